"""`subsim run`."""

from collections.abc import Sequence

import click

from subsim.cli.console import show
from subsim.cli.options import examples, json_option, open_scenario, scenario_input
from subsim.files.bundled import find_file
from subsim.football.verdict import solve
from subsim.render.run_json import run_json
from subsim.render.run_text import describe


@click.command(
    "run",
    epilog=examples(
        "subsim run 70min-lead.yaml",
        "subsim run 70min-lead.yaml --set 'points=[1, 0.5, 0]' --json",
        "subsim run 70min-lead-table.csv --set home=Leeds --set season.times=3",
    ),
)
@scenario_input
@json_option
def command(file: str, assignments: Sequence[str], as_json: bool) -> None:
    """Say whether each bench should change first or wait.

    FILE is a YAML scenario, a CSV or xlsx table, or the name of a bundled example.
    """
    result = solve(open_scenario(find_file(file), assignments))
    show(as_json, lambda: run_json(result), lambda: describe(result))
