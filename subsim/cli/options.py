"""Arguments and options that several commands share."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from subsim.exact import parse_number
from subsim.files.overrides import parse_assignments
from subsim.files.scenario import read_scenario
from subsim.football.scenario import Scenario

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)


def count(text: str | int) -> int:
    """A whole number, also as `1e7` or `10,000,000`."""
    number = parse_number(re.sub(r"[,_](?=[0-9]{3}(?![0-9]))", "", str(text)))
    if number.denominator != 1:
        raise ValueError(f"{text} is not a whole number.")
    return int(number)


seed_option = click.option(
    "--seed", type=int, default=0, metavar="N", help="The same seed gives the same result."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of text.")
set_option = click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="KEY=VALUE",
    help="Replace a scenario key, like season.times=3. Repeatable.",
)


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def scenario_input(function: F) -> F:
    """FILE and the options that `open_scenario` takes."""
    return click.argument("file")(set_option(function))


def open_scenario(path: Path, assignments: Sequence[str]) -> Scenario:
    return read_scenario(path, parse_assignments(assignments))
