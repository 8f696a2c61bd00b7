"""`subsim season`."""

from dataclasses import replace
from typing import Annotated, Literal

from typer import Option

from subsim.analysis.season.building import USUAL_MOMENT, season_at_every_score, season_of
from subsim.analysis.season.totals import Season
from subsim.api.season import load_season, solve_season, solve_season_in_hand, solve_season_last_change
from subsim.cli.common.console import show
from subsim.cli.common.options import AsJson, Details, Source, open_model
from subsim.cli.common.outputs import Outputs
from subsim.errors import Place, SubsimError
from subsim.files.bundled import find_file
from subsim.files.scenarios.season import holds_scenario
from subsim.files.syntax.nodes import keys_of
from subsim.scenario.scenario import Scenario

EXAMPLES = (
    "subsim season",
    "subsim season --minute 60 --odds 1.8,3.6,4.5",
    "subsim season season.yaml --plot season.png",
    "subsim season real-70min-lead.yaml --measure change-in-hand",
    "subsim season real-70min-lead.yaml --side both",
    "subsim season real-70min-lead.yaml --league E0.csv --team luton",
)
SOLVERS = {
    "last-change": solve_season_last_change,
    "moving-second": solve_season,
    "hold-value": solve_season,
    "change-in-hand": solve_season_in_hand,
}


def command(
    *,
    source: Source,
    side: Annotated[
        Literal["home", "away", "both"] | None,
        Option(
            case_sensitive=False,
            help="Which matches count. Default: home with a FILE or a score, or else both.",
        ),
    ] = None,
    measure: Annotated[
        Literal["last-change", "moving-second", "hold-value", "change-in-hand"] | None,
        Option(
            case_sensitive=False,
            metavar="WHAT",
            help="What to add up: last-change (keeping it; the default with no FILE), moving-second (also "
            "hold-value; the default with one), or change-in-hand (having one change more).",
        ),
    ] = None,
    league: Annotated[
        str | None,
        Option(metavar="FILE", help="Play the --team's own fixtures in this league, at its ratings."),
    ] = None,
    team: Annotated[str | None, Option(metavar="NAME", help="Whose season in the --league.")] = None,
    as_of: Annotated[
        str | None, Option(metavar="DATE", help="Rate the league's teams before this day.")
    ] = None,
    competition: Annotated[
        str | None, Option(metavar="NAME", help="Which league, if the --league file has several.")
    ] = None,
    meetings: Annotated[
        int | None, Option(metavar="N", help="How often each pair meets, if it lists only results.")
    ] = None,
    split: Annotated[
        int | None, Option(metavar="N", help="Then the top N and the rest play on apart.")
    ] = None,
    win_points: Annotated[
        int | None,
        Option(metavar="N", help="The league's points for a win. By default, its own at the time."),
    ] = None,
    outputs: Outputs,
    details: Details = False,
    as_json: AsJson = False,
) -> None:
    """Add up what holding back is worth over a season.

    Alone, it gives the figure to quote: what keeping the last change after 70 minutes gains against making it
    then, at the scores where that pays, over all 38 matches. FILE is a season file, or one scenario of your own.
    """
    given = keys_of(source.settings())
    has_no_score = source.file is None and "score" not in given
    if has_no_score:
        missing = [f"{key}={value}" for key, value in USUAL_MOMENT.items() if key not in given]
        source = replace(source, assignments=[*missing, *(source.assignments or ())])
    typed = _situations(source, side)
    outputs.prepare()
    if league is not None and team is not None:
        from subsim.api.league import load_league, season_in_league

        rivals = load_league(
            league,
            as_of=as_of,
            competition=competition,
            meetings=meetings,
            split=split,
            win_points=win_points,
        )
        season = season_in_league(typed, rivals, team, side or "both", model=open_model(source.model))
    elif any(
        option is not None for option in (league, team, as_of, competition, meetings, split, win_points)
    ):
        raise SubsimError("a team's own season needs its league and its name", "Give --league and --team.")
    elif isinstance(typed, Season):
        season = typed
    elif has_no_score:
        season = season_at_every_score(typed, side or "both")
    else:
        season = season_of(typed, side or "home")
    result = SOLVERS[measure or ("moving-second" if source.file else "last-change")](season)
    outputs.save(result)
    show(result, as_json, details)


def _situations(source: Source, side: str | None) -> Scenario | Season:
    if source.file is None or holds_scenario(path := find_file(source.file)):
        return source.scenario()
    if side or source.assignments or source.keys():
        cause = "--side and --set are for a scenario, as are --minute and the like"
        raise SubsimError(cause, "Edit the season file instead.", Place(str(path)))
    return load_season(path, model=open_model(source.model))
