"""What kind of table a file or a DataFrame holds, by its headings."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from typing import Any, NamedTuple

from subsim.errors import Place, SubsimError
from subsim.files.syntax.sheet import NoHeaderError, top_rows
from subsim.football.vocabulary import bare, meanings


class Layout(NamedTuple):
    name: str
    marks: str
    """Headings that give it away, with spaces between."""
    enough: int = 2
    topic: str = ""
    """The part of the vocabulary that has their other spellings, if they have any."""


TRANSFERMARKT_GAMES = Layout(
    "Transfermarkt's games", "home_club_id away_club_id home_club_goals away_club_goals"
)
TRANSFERMARKT_EVENTS = Layout(
    "Transfermarkt's game_events", "game_event_id club_id player_in_id player_assist_id"
)
TRANSFERMARKT_OTHER = Layout(
    "one of Transfermarkt's tables",
    "sub_position current_club_id player_code first_name game_lineups_id team_captain appearance_id player_club_id "
    "club_code domestic_competition_id competition_code domestic_league_code own_manager_name opponent_id "
    "market_value_in_eur from_club_id",
)
SOCCERDATA_EVENTS = Layout("soccerdata's FBref events", "game player1 player2 event_type", 3)
SOCCERDATA_LINEUPS = Layout("soccerdata's FBref line-ups", "game jersey_number is_starter", 3)
SOCCERDATA_SCHEDULE = Layout("soccerdata's FBref schedule", "game home_team away_team match_report", 4)
WORLD_CUP = Layout(
    "a table of the World Cup database", "key_id tournament_id family_name minute_label knockout_stage"
)
TACTICS = Layout("a scenario's table of tactics", "home away win draw loss", 4)
EVENTS = Layout("a list of events", "minute side type player_on player_off", 2, "event_columns")
RESULTS = Layout("a table of results", "home away home_goals away_goals", 1, "match_columns")
SQUAD = Layout("a squad table", "name player position pos")
SQUAD_USE = "Name it in a scenario, under bench.home.squad or bench.away.squad."
SOCCERDATA = (SOCCERDATA_SCHEDULE, SOCCERDATA_EVENTS, SOCCERDATA_LINEUPS)
TRANSFERMARKT = (TRANSFERMARKT_GAMES, TRANSFERMARKT_EVENTS, TRANSFERMARKT_OTHER)
_WHOLE_RESULTS = RESULTS._replace(enough=4)
_IN_ORDER = (*TRANSFERMARKT, *SOCCERDATA, WORLD_CUP, _WHOLE_RESULTS, TACTICS, EVENTS, RESULTS, SQUAD)


def layout_of(source: Any) -> Layout | None:
    """The first that one of the top rows fits. A file that cannot be read has none: its reader will say why."""
    return RESULTS if (layout := _first_fit(source)) is _WHOLE_RESULTS else layout


def _first_fit(source: Any) -> Layout | None:
    rows: list[set[str]] = []
    with suppress(SubsimError):
        rows = [set(map(bare, row)) for row in top_rows(source)]
    for layout in _IN_ORDER:
        ours = meanings(layout.topic) if layout.topic else {bare(one): one for one in layout.marks.split()}
        if any(len({*map(ours.get, row)} & {*layout.marks.split()}) >= layout.enough for row in rows):
            return layout
    return None


def holds_matches(source: Any) -> bool:
    """A scenario's table has columns called home and away too, so those alone do not show it."""
    layout = _first_fit(source)
    return layout is not None and layout not in (TACTICS, RESULTS, SQUAD)


@contextmanager
def refusing_matches(path: Any) -> Iterator[None]:
    """For a reader of scenarios, whose columns would mean nothing to someone who gave it real matches."""
    try:
        yield
    except NoHeaderError:
        if (layout := layout_of(path)) is SQUAD:
            raise lacking(path, SQUAD, "a scenario is needed", SQUAD_USE) from None
        if layout and holds_matches(path):
            raise lacking(
                path, layout, "a scenario is needed", "For real matches, use subsim replay or subsim league."
            ) from None
        raise


def place_of(source: Any) -> Place:
    return Place(str(source) if isinstance(source, str | PathLike) else "DataFrame")


def lacking(source: Any, layout: Layout, what: str, cure: str) -> SubsimError:
    return SubsimError(f"this looks like {layout.name}, but {what}", cure, place_of(source))


@contextmanager
def read_as(layout: Layout) -> Iterator[None]:
    """Say what a table was taken for, if it lacks a column."""
    try:
        yield
    except NoHeaderError as error:
        if not error.cause.startswith("this looks"):
            error.cause = f"this looks like {layout.name}, but {error.cause}"
        raise
