"""`subsim replay`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from subsim.cli.common.console import note, show
from subsim.cli.common.options import (
    AsJson,
    Assignments,
    Details,
    Force,
    MatchOptions,
    Model,
    Source,
    open_model,
    path_option,
)
from subsim.cli.common.outputs import Plot
from subsim.errors import SubsimError
from subsim.files.output import YAML_ENDINGS, prepare_file

if TYPE_CHECKING:
    from subsim.api.replay import ReplayResult, ReviewResult

EXAMPLES = (
    "subsim replay belgium-japan.yaml --plot match.png",
    "subsim replay belgium-japan.yaml --at 65 --out moment.yaml",
    "subsim replay my-league --competition 'Premier League' --plot benches.png",
    "subsim replay my-league --match 'Leeds v Burnley' --odds 2.1,3.4,3.6",
    "subsim replay my-league --match 'Leeds v Burnley' --out match.yaml",
    "subsim replay my-league --team Leeds --out changes.csv",
    "subsim replay transfermarkt --competition GB1 --season 2023 --by manager",
)


def replayed(
    source: str | list[str],
    *,
    match: str | None,
    team: str | None,
    assignments: list[str] | None,
    model: Path | None,
    moment: MatchOptions | None = None,
    season: str | None = None,
    competition: str | None = None,
    skip_bad: bool = False,
    one_only: bool = False,
    by: str = "team",
) -> "ReplayResult | ReviewResult":
    """`moment` holds the options that describe the match, such as its odds."""
    from subsim.api.replay import Choice, replay_source

    settings = replace(Source(**vars(moment or MatchOptions())), assignments=assignments).settings()
    choice = Choice(match, team, season, competition, one_only, by)
    return replay_source(source, choice, settings, open_model(model), skip_bad=skip_bad)


def command(
    *,
    sources: Annotated[
        list[str], Argument(metavar="SOURCE...", help="A match log, or a folder or file of matches.")
    ],
    match: Annotated[str | None, Option(metavar="ID|'HOME v AWAY'", help="One match of several.")] = None,
    team: Annotated[str | None, Option(metavar="NAME", help="Judge this bench only.")] = None,
    season: Annotated[str | None, Option(metavar="NAME", help="One season of several.")] = None,
    competition: Annotated[str | None, Option(metavar="NAME", help="One competition of several.")] = None,
    by: Annotated[str, Option(metavar="team|manager", help="Whose benches to rank.")] = "team",
    at: Annotated[
        str | None, Option(metavar="MINUTE", help="The moment that --out saves as a scenario.")
    ] = None,
    odds: Annotated[str | None, Option(metavar="H,D,A", help="The prices before kick-off.")] = None,
    expected_goals: Annotated[str | None, Option(metavar="H,A", help="Or the goals expected then.")] = None,
    added_time: Annotated[str | None, Option(metavar="N|real", help="The minutes added at the end.")] = None,
    extra_time: Annotated[bool, Option("--extra-time", help="A cup tie: level means extra time.")] = False,
    neutral: Annotated[bool, Option("--neutral", help="No home advantage.")] = False,
    assignments: Assignments = None,
    model: Model = None,
    skip_bad: Annotated[bool, Option("--skip-bad", help="List bad rows and leave them out.")] = False,
    out: Annotated[
        Path | None, path_option("FILE", "Save the changes as .csv, or the match or moment as .yaml.")
    ] = None,
    force: Force = False,
    plot: Plot,
    details: Details = False,
    as_json: AsJson = False,
) -> None:
    """Play a real match back, and judge its changes on what was known at the time.

    Given a season, it ranks the benches; with --team, it reviews one. SOURCE is a log that you typed as YAML, CSV
    or xlsx; a folder with matches.csv and events.csv; Transfermarkt's tables; soccerdata's FBref events; the World
    Cup database; a schochastics season file; or StatsBomb events.
    """
    from subsim.api.replay import ReplayResult

    is_yaml = out is not None and out.suffix.lower() in YAML_ENDINGS
    if at is not None and out is None:
        raise SubsimError("--at saves a moment as a scenario", "Name the file, like --out moment.yaml.")
    if out:
        prepare_file(out, (".csv", *YAML_ENDINGS) if at is None else YAML_ENDINGS, force=force)
    plot.prepare()
    result = replayed(
        sources if sources[1:] else sources[0],
        match=match,
        team=team,
        assignments=assignments,
        model=model,
        moment=MatchOptions(
            odds=odds,
            expected_goals=expected_goals,
            added_time=added_time,
            extra_time=extra_time,
            neutral=neutral,
        ),
        season=season,
        competition=competition,
        skip_bad=skip_bad,
        one_only=is_yaml,
        by=by,
    )
    if out and at is not None and isinstance(result, ReplayResult):
        plot.save(result, {out: result.scenario_text(at)})
        note(" ".join([*result.moment_notes(at), f"Try: subsim match {out}"]))
    elif out and is_yaml and isinstance(result, ReplayResult):
        plot.save(result, {out: result.log_text()})
        note(f"Correct any position or reason, and try: subsim replay {out}")
    else:
        plot.save(result, {out: result.csv()} if out else {})
    show(result, as_json, details)
