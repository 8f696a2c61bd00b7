"""`subsim league`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from subsim.cli.common.console import show
from subsim.cli.common.options import AsJson, Details, Force, Model, Seed, count, open_model, path_option
from subsim.cli.common.outputs import Plot
from subsim.errors import SubsimError, quoted
from subsim.exact import parse_number
from subsim.files.output import prepare_file
from subsim.files.syntax.values import with_decimal_point

EXAMPLES = (
    "subsim league E0.csv --as-of 2024-01-01 --plot places.png",
    "subsim league E0.csv --team luton --gain 0.3 --deduct everton=8",
    "subsim league E0.csv --match 'Luton v Everton' --aim luton=1-17 --out tie.yaml",
)


def _number(text: str) -> float:
    return float(parse_number(with_decimal_point(text), cure="Give points, like 6 or 0.3."))


def _by_team(typed: list[str] | None, example: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in typed or ():
        team, _, value = (part.strip() for part in text.rpartition("="))
        if not team or not value:
            raise SubsimError(f"{quoted(text)} is not a team and a value", f"Write it like {example}.")
        if team in found:
            raise SubsimError(f"{quoted(team)} is named twice", f"Name it once, like {example}.")
        found[team] = value
    return found


def command(
    *,
    files: Annotated[list[str], Argument(metavar="FILE", help="The season, and any earlier ones.")],
    as_of: Annotated[str | None, Option(metavar="DATE", help="Use only matches before this day.")] = None,
    competition: Annotated[
        str | None, Option(metavar="NAME", help="Which league, if there are several.")
    ] = None,
    deduct: Annotated[
        list[str] | None, Option(metavar="TEAM=POINTS", help="A points deduction. Repeatable.")
    ] = None,
    meetings: Annotated[
        int | None, Option(metavar="N", help="How often each pair meets, if only results are listed.")
    ] = None,
    split: Annotated[
        int | None, Option(metavar="N", help="Then the top N and the rest play on apart, with their points.")
    ] = None,
    tie_break: Annotated[
        Literal["goal-difference", "head-to-head"] | None,
        Option(case_sensitive=False, help="What splits teams that are level on points."),
    ] = None,
    win_points: Annotated[
        int | None, Option(metavar="N", help="Points for a win. By default, the competition's at the time.")
    ] = None,
    team: Annotated[str | None, Option(metavar="NAME", help="The team to lead with.")] = None,
    gain: Annotated[str | None, Option(metavar="POINTS", help="Points that it would add.")] = None,
    season: Annotated[
        str | None, Option(metavar="FILE", help="Or what moving second adds, from a season or scenario file.")
    ] = None,
    match: Annotated[
        str | None, Option(metavar="'HOME v AWAY'", help="A fixture whose stakes to give.")
    ] = None,
    aim: Annotated[
        list[str] | None, Option(metavar="TEAM=1-17", help="The places that a side plays for.")
    ] = None,
    top: Annotated[int | None, Option(metavar="N", help="The places in the top group.")] = None,
    relegated: Annotated[int | None, Option(metavar="N", help="How many go down.")] = None,
    seasons: Annotated[int, Option(metavar="N", parser=count, help="How often to play the rest.")] = 100_000,
    seed: Seed = 0,
    model: Model = None,
    skip_bad: Annotated[bool, Option("--skip-bad", help="List bad rows and leave them out.")] = False,
    out: Annotated[
        Path | None, path_option("FILE", "Save the table as .csv, or the --match as .yaml.")
    ] = None,
    force: Force = False,
    plot: Plot,
    details: Details = False,
    as_json: AsJson = False,
) -> None:
    """Each team's chance of the title, the top four and staying up.

    FILE is a football-data.co.uk season file, an openfootball fixture list, or any table of results.
    Well-known leagues bring their own rules. For others, it says what it assumed, or asks.
    """
    from subsim.api.league import forecast_league, load_league

    deductions = {name: _number(points) for name, points in _by_team(deduct, "--deduct Everton=8").items()}
    aims = _by_team(aim, "--aim 'Luton=1-17'")
    if out:
        prepare_file(out, (".csv", ".yaml", ".yml"), force=force)
    plot.prepare()
    source = files if files[1:] else files[0]
    league = load_league(
        source,
        as_of=as_of,
        competition=competition,
        deductions=deductions,
        meetings=meetings,
        split=split,
        tie_break=tie_break,
        win_points=win_points,
        skip_bad=skip_bad,
    )
    result = forecast_league(
        league,
        seasons=seasons,
        seed=seed,
        team=team,
        gain=None if gain is None else _number(gain),
        season=season,
        match=match,
        aims=aims,
        top=top,
        relegated=relegated,
        model=open_model(model),
    )
    saved = {out: result.csv() if out.suffix.lower() == ".csv" else result.scenario_text()} if out else {}
    plot.save(result, saved)
    show(result, as_json, details)
