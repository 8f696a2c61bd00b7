"""The options that say what to read and how to print. A dataclass here is a group: see `groups`."""

import re
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from subsim.api.loading import load_with
from subsim.errors import Place, SubsimError, quoted
from subsim.exact import parse_number
from subsim.files.model import load_model
from subsim.files.scenarios.overrides import NO_SETTINGS, in_full, overlaid, parse_assignments
from subsim.files.syntax.nodes import Node, from_python
from subsim.goals.model import GoalModel
from subsim.scenario.scenario import Scenario


def count(text: str | int) -> int:
    """A whole number, also as `1e7` or `10,000,000`."""
    with suppress(SubsimError):
        number = parse_number(re.sub(r"[,_](?=[0-9]{3}(?![0-9]))", "", str(text)))
        if number.denominator == 1:
            return int(number)
    raise BadParameter(f"{quoted(str(text))} is not a whole number, like 1000 or 1e6.")


def path_option(metavar: str, about: str) -> Any:
    """subsim checks paths itself, and says how to put them right."""
    return Option(metavar=metavar, help=about, readable=False)


AsJson = Annotated[bool, Option("--json", help="Print one JSON object instead of text.")]
Details = Annotated[bool, Option("--details", help="Add the working to the first screen.")]
Force = Annotated[bool, Option("--force", help="Let --out replace a YAML file that is there.")]
Seed = Annotated[int, Option(metavar="N", help="The same seed gives the same result.")]
Model = Annotated[Path | None, path_option("MODEL.json", "Use your own model of real matches.")]
Assignments = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Replace a scenario key, like season.times=3. Repeatable."),
]
Changes = Annotated[
    str | None,
    Option(metavar="H-A", help="The changes that each bench has left, if not as is usual by then."),
]
Windows = Annotated[str | None, Option(metavar="H-A", help="The stoppages that each may still use for them.")]
Spread = Annotated[
    float | None, Option(metavar="S", help="Each chance may be off by up to S points. Default: 3.")
]
SampleSize = Annotated[
    float | None, Option(metavar="N", help="Instead, treat each cell as estimated from N matches.")
]


def open_model(path: Path | None) -> GoalModel | None:
    return load_model(path) if path else None


@dataclass(frozen=True)
class MatchOptions:
    """The state of a match, and how its teams were rated."""

    minute: Annotated[str | None, Option(metavar="M", help="Minutes already played, like 70 or 90+2.")] = None
    score: Annotated[str | None, Option(metavar="H-A", help="Home first, like 1-0.")] = None
    red_cards: Annotated[str | None, Option(metavar="H-A", help="Home first, like 0-1.")] = None
    odds: Annotated[str | None, Option(metavar="H,D,A", help="The prices before kick-off.")] = None
    expected_goals: Annotated[
        str | None, Option(metavar="H,A", help="Or the goals expected before kick-off.")
    ] = None
    added_time: Annotated[str | None, Option(metavar="N|real", help="The minutes added at the end.")] = None
    extra_time: Annotated[bool, Option("--extra-time", help="A cup tie: level means extra time.")] = False
    neutral: Annotated[bool, Option("--neutral", help="No home advantage.")] = False
    changes: Changes = None
    windows: Windows = None

    def keys(self) -> dict[str, Any]:
        """The options that were given, as `load` takes them."""
        given = {one.name: getattr(self, one.name) for one in fields(MatchOptions)}
        return {key: value for key, value in given.items() if value not in (None, False)}


@dataclass(frozen=True)
class Source(MatchOptions):
    """FILE and the settings over it. With no file, the moment and the standard tactics make the scenario."""

    file: Annotated[str | None, Argument(metavar="FILE")] = None
    assignments: Assignments = None
    model: Model = None

    def settings(self) -> Node:
        flags: Node = NO_SETTINGS
        for key, value in self.keys().items():
            flags = overlaid(flags, from_python({key: value}, Place(f"--{key.replace('_', '-')}")))
        return overlaid(parse_assignments(self.assignments or ()), in_full(flags))

    def scenario(self) -> Scenario:
        return load_with(self.file, self.settings(), open_model(self.model))
