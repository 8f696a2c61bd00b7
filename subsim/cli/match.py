"""`subsim match`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from subsim.analysis.match.simulation import check_simulation
from subsim.api.match import simulate_match, solve_match
from subsim.cli.common.console import show
from subsim.cli.common.options import (
    AsJson,
    Details,
    Seed,
    Source,
    count,
    path_option,
)
from subsim.cli.common.outputs import Outputs
from subsim.errors import SubsimError
from subsim.football.sides import Side

EXAMPLES = (
    "subsim match --minute 60 --score 0-1",
    "subsim match named-changes.yaml",
    "subsim match full-match.yaml --out cards.csv --plot cards.png --plot-value value.png",
    "subsim match real-70min-lead.yaml --simulate 100000 --seed 1 --rule 'change at minute 75'",
)


def command(
    *,
    source: Source,
    leader: Annotated[
        Side, Option(case_sensitive=False, help="Who decides first within each minute.")
    ] = "home",
    simulate: Annotated[
        int | None, Option(parser=count, metavar="N", help="Also play N matches at random.")
    ] = None,
    seed: Seed = 0,
    rule: Annotated[
        list[str] | None,
        Option(
            "--rule",
            metavar="RULE",
            help="Like 'away: all-out from 80 when behind' or 'home: never'. Repeatable.",
        ),
    ] = None,
    plot_value: Annotated[Path | None, path_option("FILE.png", "Draw the value of a change in hand.")] = None,
    outputs: Outputs,
    details: Details = False,
    as_json: AsJson = False,
) -> None:
    """Say when to change, and what a change in hand is worth.

    Solves the rest of the match minute by minute. --out saves and --plot draws the bench cards.
    """
    if simulate is not None:
        check_simulation(simulate, seed)
    elif rule:
        raise SubsimError(
            "a rule is only for simulated matches",
            "Add --simulate 100000. Or, for the best answer to it, make it a habit: --set bench.away.habit=never.",
        )
    scenario = source.scenario()
    outputs.prepare()
    outputs.prepare_figure(plot_value)
    result = solve_match(scenario, leader=leader)
    if simulate:
        result = simulate_match(result, simulate, seed=seed, rules=rule or (), leader=leader).match
    outputs.save(result, outputs.figure(plot_value, result.draw_in_hand))
    show(result, as_json, details)
