"""`subsim league`: from points to places."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from subsim.analysis.league.aims import zones_of
from subsim.analysis.league.fixtures import find_fixture, meetings_of
from subsim.analysis.league.forecast import USUAL_SEASONS, Forecast, forecast
from subsim.analysis.league.names import find_team
from subsim.analysis.league.ratings import Ratings, rate_teams
from subsim.analysis.league.schedule import GivenRules, league_from
from subsim.analysis.league.seasons import in_competition
from subsim.analysis.league.table import League
from subsim.analysis.season.building import season_in_fixtures
from subsim.analysis.season.totals import Season, solve_season
from subsim.api.answer import Answer, Json, Records
from subsim.api.loading import from_dict
from subsim.api.progress import stage
from subsim.errors import Place, SubsimError, gathered_notes, located, quoted, warn
from subsim.exact import parse_number
from subsim.files.bundled import find_file
from subsim.files.league.sources import read_league_matches
from subsim.files.matches.dates import parse_date
from subsim.files.model import chosen_model
from subsim.files.output import prepare_file, write_files
from subsim.files.scenarios.scenario import read_scenario
from subsim.files.scenarios.season import holds_scenario, load_season
from subsim.files.scenarios.writer import scenario_yaml
from subsim.files.syntax.text import PathArgument, tidy
from subsim.football.chances import LEAGUE_POINTS, Stakes
from subsim.football.sides import SIDES
from subsim.goals.model import GoalModel
from subsim.render.document import Document
from subsim.render.league import words
from subsim.render.league.json_keys import league_json, team_rows
from subsim.render.league.screen import league_document
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle

Situations = Season | Scenario | PathArgument


@dataclass(frozen=True, eq=False)
class LeagueResult(Answer, Forecast):
    """What `forecast_league` returns. `to_frame()` is the table, with a column for each finishing place."""

    def json(self) -> Json:
        return league_json(self)

    def document(self) -> Document:
        return league_document(self)

    def records(self) -> Records:
        return team_rows(self)

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.league.figure import draw_league

        return draw_league(self, look, ax)

    def fixtures_df(self) -> "pd.DataFrame":
        """Each fixture left, with the home side's win, draw and loss chances."""
        import pandas as pd

        rows = [one | one["chances"] for one in self.json()["fixtures"]]
        frame = pd.DataFrame(rows, columns=["home", "away", "win", "draw", "loss"])
        return frame.assign(source=self.league.credit) if self.league.credit else frame

    def scenario(self) -> Scenario:
        """The `match` at kick-off, with its stakes as `points`, both sides' strength and the standard tactics."""
        if (stakes := self.stakes) is None:
            raise SubsimError("a scenario is written for one fixture", "Name it with --match 'HOME v AWAY'.")
        home, away = (self.league.printed[team] for team in self.league.fixtures[stakes.fixture])
        win, _, loss = (100 * self.chances[stakes.fixture]).round(2).tolist()
        return from_dict(
            {
                "name": f"{home} v {away}",
                "source": words.stakes_source(self),
                "home": home,
                "away": away,
                "minute": 0,
                "score": "0-0",
                "effects": "standard",
                "aims": [aim.name for aim in stakes.aims],
                "points": dict(zip(SIDES, map(list, stakes.chances), strict=True)),
                "strength": {"odds": [f"{share:.2f}%" for share in (win, 100 - win - loss, loss)]},
            }
        )

    def scenario_text(self) -> str:
        """`scenario()`, as its file."""
        return scenario_yaml(self.scenario(), words.SCENARIO_COMMENTS)

    def write_scenario(self, path: PathArgument, *, force: bool = False) -> None:
        """Save `scenario()`, for `subsim.load` or any command. `force` lets it replace a file."""
        prepare_file(Path(path), (".yaml", ".yml"), force=force)
        write_files({Path(path): self.scenario_text()})


def load_league(
    source: Any,
    *,
    as_of: str | datetime.date | None = None,
    competition: str | None = None,
    deductions: Mapping[str, float] | None = None,
    meetings: int | None = None,
    split: int | None = None,
    tie_break: Literal["goal-difference", "head-to-head"] | None = None,
    win_points: int | None = None,
    skip_bad: bool = False,
) -> League:
    """Read a season so far. The rules that you leave out come from the file, or from the competition if it is known.

    Args:
        source: A football-data.co.uk file, an openfootball fixture list, anything that `replay` reads, a
            DataFrame, or a list of these. The latest season counts, and the two before it inform the ratings.
        as_of: Matches on or after this day count as unplayed, and nothing about them is used.
        competition: Which league, where the source has several.
        deductions: Points taken away, by team.
        meetings: How often each pair meets, where the source lists only matches played.
        split: After those meetings, this many at the top and the rest play on among themselves, keeping
            their points. They meet once more, unless the rounds or the competition show otherwise.
        tie_break: What splits teams that are level on points.
        win_points: Points for a win. By default, what the competition gave at the time.
        skip_bad: Whether to leave bad rows out, with a warning for each.

    >>> import pandas as pd
    >>> results = pd.DataFrame({"home": ["Ash", "Elm"], "away": ["Oak", "Ash"], "home_goals": 2, "away_goals": 1})
    >>> len(subsim.load_league(results, meetings=2, deductions={"oak": 3}).fixtures)
    4
    """
    with located(Place("as of")):
        day = None if as_of is None else parse_date(str(as_of))
    is_path = isinstance(source, str | PathLike)
    with gathered_notes() as notes:
        records = read_league_matches(
            source, as_of=day, skip_bad=skip_bad, on_progress=stage("Reading the matches")
        )
        with located(Place(str(source) if is_path else "the matches")):
            name = tidy(Path(source).stem) if is_path else "The league"
            deducted = {} if deductions is None else deductions
            given = GivenRules(meetings, split, tie_break, win_points)
            chosen = in_competition(records, competition)
            league = league_from(chosen, name, day, deducted, given)
    return replace(league, notes=tuple(notes))


def forecast_league(
    league: Any,
    *,
    seasons: int = USUAL_SEASONS,
    seed: int = 0,
    team: str | None = None,
    gain: float | None = None,
    season: Situations | None = None,
    match: str | tuple[str, str] | None = None,
    aims: Mapping[str, str | int] | None = None,
    top: int | None = None,
    relegated: int | None = None,
    model: GoalModel | None = None,
) -> LeagueResult:
    """Rate the teams and play out the rest of the season: expected points, and the chance of each place.

    Args:
        league: From `load_league`, or any source that it reads.
        seasons, seed: How many times to play the rest. The same seed gives the same answer.
        team: The team to lead with, named loosely.
        gain: Points that it would add in the matches left. The result has its places with them too.
        season: Instead of `gain`, a season, a scenario or the file of either: what moving second adds in those matches.
        match: A fixture, like "Leeds v Burnley" or a pair of names, whose stakes are wanted.
        aims: By team, like `{"Leeds": "1-17"}`. The default is the usual aim that is most in the balance.
        top, relegated: How many places make the top group and go down. By default, the competition's own.
        model: Your own model of real matches, in place of the bundled one.

    >>> import pandas as pd
    >>> results = pd.DataFrame({"home": ["Ash", "Elm"], "away": ["Oak", "Ash"], "home_goals": 2, "away_goals": 1})
    >>> league = subsim.load_league(results, meetings=2)
    >>> found = subsim.forecast_league(league, seasons=2000, team="oak", gain=1).to_dict()
    >>> found["with_gain"]["places"][0] > found["teams"][-1]["places"][0]
    True
    """
    league = league if isinstance(league, League) else load_league(league)
    if gain is not None and season is not None:
        raise SubsimError("a gain and a season both say how many points are added", "Give one of them.")
    if team is None and (gain is not None or season is not None):
        raise SubsimError("nothing says whose gain it is", "Name the team with --team.")
    own = None if team is None else find_team(str(team), league.teams)
    fixture = None if match is None else find_fixture(match, league)
    zones = zones_of(len(league.teams), top, relegated, league.rules)
    named = {find_team(name, league.teams): zones.parse(str(aim)) for name, aim in (aims or {}).items()}
    if len(named) < len(aims or {}):
        raise SubsimError("one team has two aims", "Give one aim for each side.")
    for stray in named.keys() - {own, *(() if fixture is None else league.fixtures[fixture])}:
        cure = "An aim is for the --team, or for a side of the --match."
        raise SubsimError(f"{quoted(league.printed[stray])} has an aim but is not asked about", cure)
    with gathered_notes(league) as notes:
        stage("Rating the teams")
        ratings = rate_teams(league, chosen_model(model))
        if own is not None and season is not None:
            gain = _moving_second(_situations(season, model), league, ratings, own)
        found = forecast(
            league,
            ratings,
            zones,
            seasons=seasons,
            seed=seed,
            team=own,
            gain=None if gain is None else _points(gain),
            fixture=fixture,
            aims=named,
            on_progress=stage("Playing the seasons"),
        )
    return LeagueResult.of(found, notes, from_season=season is not None)


def season_in_league(
    situations: Situations,
    league: Any,
    team: str,
    side: Literal["home", "away", "both"] = "both",
    *,
    model: GoalModel | None = None,
) -> Season:
    """A team's own season, for `solve_season`: all its fixtures, played or not, each at both sides' ratings.

    Args:
        situations: A season, a scenario, or the file of either.
        league: From `load_league`, or any source that it reads.
        team: Named loosely.
        side: Its home matches, its away ones, or both.
        model: Your own model of real matches, in place of the bundled one.

    >>> import pandas as pd
    >>> results = pd.DataFrame({"home": ["Ash", "Elm"], "away": ["Oak", "Ash"], "home_goals": 2, "away_goals": 1})
    >>> league = subsim.load_league(results, meetings=2)
    >>> subsim.solve_season(subsim.season_in_league("real-70min-lead.yaml", league, "ash")).season.matches
    4
    """
    if side not in (*SIDES, "both"):
        raise SubsimError(f"{side!r} is not a side", "Give home, away or both.")
    league = league if isinstance(league, League) else load_league(league)
    own, typed = find_team(str(team), league.teams), _situations(situations, model)
    if league.rules.win_points != LEAGUE_POINTS.win:
        _check_points(typed, league)
    with gathered_notes(league, typed) as notes:
        stage("Rating the teams")
        meetings = meetings_of(own, league, rate_teams(league, chosen_model(model)), played_too=True)
        if league.awaits_split or league.rules.unknown_split:
            warn("the matches after the split are left out, since who plays whom is not known.")
        chosen = [meeting for meeting in meetings if side in (meeting.side, "both")]
        season = season_in_fixtures(typed, league.printed[own], chosen)
    return replace(season, notes=tuple(notes))


def _points(gain: float) -> float:
    with located(Place("gain")):
        return float(parse_number(str(gain), cure="Give points, like 0.3."))


def _situations(given: Situations, model: GoalModel | None) -> Season | Scenario:
    if isinstance(given, Season | Scenario):
        return given
    path = find_file(given)
    return read_scenario(path, model=model) if holds_scenario(path) else load_season(path, model=model)


def _check_points(typed: Season | Scenario, league: League) -> None:
    win = league.rules.win_points
    stakes = Stakes(Fraction(win), Fraction(1), Fraction(0))
    for scenario in [typed] if isinstance(typed, Scenario) else [entry.scenario for entry in typed.entries]:
        if scenario.points != (stakes, stakes):
            cause = f"{quoted(scenario.name)} is not played for league points, so it adds none to the table"
            raise SubsimError(cause, f"Give it this league's points: [{win}, 1, 0].", scenario.place)


def _moving_second(typed: Season | Scenario, league: League, ratings: Ratings, team: int) -> float:
    """The points that moving second adds in a team's fixtures left."""
    _check_points(typed, league)
    stage("Solving each fixture")
    season = season_in_fixtures(typed, league.printed[team], meetings_of(team, league, ratings))
    return float(solve_season(season).hold_value) if season.entries else 0.0
