"""FBref's matches as soccerdata gives them: the tables of `read_events`, `read_schedule` and `read_lineup`."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import permutations
from typing import Any

from subsim.errors import Place, SubsimError, quoted
from subsim.files.matches.checks import Faults
from subsim.files.matches.dates import read_dates
from subsim.files.matches.layouts import (
    SOCCERDATA_EVENTS,
    SOCCERDATA_LINEUPS,
    SOCCERDATA_SCHEDULE,
    Layout,
    lacking,
    read_as,
)
from subsim.files.matches.published import Row, is_on_neutral_ground, minute_in, with_rows
from subsim.files.matches.rows import note_unknown_positions, read_rows, score_in
from subsim.files.matches.status import is_cancelled, is_not_played
from subsim.files.matches.vocabulary import KICK, NOTHING, OWN_GOAL, TYPES, kind_of
from subsim.files.syntax.sheet_cells import is_blank
from subsim.files.syntax.text import folded, tidy
from subsim.football.clock import KICK_OFF
from subsim.football.competitions import is_tournament, season_name
from subsim.football.record import MatchRecord, Position
from subsim.football.sides import SIDES, Side, Sides
from subsim.football.vocabulary import bare, decoded, position_of

CREDIT = "data from FBref (Sports Reference), by way of soccerdata"
LINKS = ("https://fbref.com", "https://github.com/probberechts/soccerdata")
STAGE_NOTE = "The events do not give its round, so a tie that ended in 90 minutes is judged in league points."
_COLUMNS = {
    SOCCERDATA_SCHEDULE: (
        ("game", "home_team", "away_team", "score"),
        ("league", "season", "round", "notes"),
    ),
    SOCCERDATA_EVENTS: (
        ("game", "team", "minute", "player1", "player2", "event_type"),
        ("league", "season", "score"),
    ),
    SOCCERDATA_LINEUPS: (("game", "player", "position"), ()),
}
_GAME = re.compile(r"(?:([0-9]{4}-[0-9]{2}-[0-9]{2}) )?(.*)")
_SO_FAR = re.compile(r"([0-9]{1,2}):([0-9]{1,2})\b")
_KICKS = re.compile(r"\(([0-9]{1,2})\).*\(([0-9]{1,2})\)")
_LONGEST_GAME = 200

Listed = dict[str, list[tuple[Any, Place]]]
"""A table's rows by game."""


def read_soccerdata(
    tables: Sequence[tuple[Layout, Any]], faults: Faults, on_progress: Callable[[float], None]
) -> list[MatchRecord]:
    """Any number of each table, as paths or DataFrames. The events or the schedule alone will do."""
    if all(layout is SOCCERDATA_LINEUPS for layout, _ in tables):
        cure = "Give the table of read_events too, in the same folder or as a second source."
        raise lacking(tables[0][1], SOCCERDATA_LINEUPS, "the events are missing", cure)
    schedule, events, lineups = (_by_game(tables, layout) for layout in _COLUMNS)
    spellings: dict[str, str] = {}
    games, matches = {**events, **schedule}, []
    dates = read_dates((game[:10] for game in games), "")
    for done, (game, ((first, place), *_)) in enumerate(games.items()):
        on_progress(done / len(games))
        rows = [row for row, _ in events.get(game, ())]
        with faults.at(place, forgiven=True):
            if game in schedule:
                match = _scheduled(first, dates.get(game[:10]), place)
            else:
                match = _match(first, _teams_in(game, rows), dates.get(game[:10]), place)
                match = replace(match, notes=(STAGE_NOTE,)) if is_tournament(match.competition) else match
            positions = {tidy(row.player): position_of(row.position) for row, _ in lineups.get(game, ())}
            teams = Sides(*(spellings.setdefault(folded(team), team) for team in match.teams))
            match = replace(match, teams=teams, neutral=is_on_neutral_ground(match.competition, match.stage))
            is_replayable = rows and (match.played or game not in schedule)
            matches.append(_with_events(match, rows, positions) if is_replayable else match)
    return matches


def _by_game(tables: Sequence[tuple[Layout, Any]], layout: Layout) -> Listed:
    """Downloads that overlap repeat rows, which count once."""
    listed, seen = defaultdict(list), set()
    for source in (source for own, source in tables if own is layout):
        with read_as(layout):
            rows = read_rows(source, *_COLUMNS[layout], lenient=True)
        if layout is SOCCERDATA_LINEUPS:
            note_unknown_positions(rows, "position")
        for row in rows.each():
            if row[1:] not in seen:
                seen.add(row[1:])
                listed[tidy(row.game)[:_LONGEST_GAME]].append((row, Place(rows.file, row.Index)))
    return listed


def _match(row: Any, teams: Sides[str], date: datetime.date | None, place: Place) -> MatchRecord:
    if not all(teams) or teams.home == teams.away:
        raise SubsimError("a match needs two different teams", "Fill them in.")
    competition = decoded(tidy(row.league), "soccerdata")
    season = tidy(row.season) if is_tournament(competition) else season_name(tidy(row.season), date)
    return MatchRecord(
        tidy(row.game), teams, None, date, None, competition, season, credit=CREDIT, links=LINKS, place=place
    )


def _scheduled(row: Any, date: datetime.date | None, place: Place) -> MatchRecord:
    kicks = _KICKS.fullmatch(row.score)
    return replace(
        _match(row, Sides(tidy(row.home_team), tidy(row.away_team)), date, place),
        score=None if is_not_played(row.notes) else score_in({"score": row.score}),
        shoot_out=kicks and Sides(int(kicks[1]), int(kicks[2])),
        stage="" if is_blank(row.round) else tidy(row.round),
        cancelled=is_cancelled(row.notes),
        in_fixture_list=True,
    )


def _teams_in(game: str, rows: Sequence[Any]) -> Sides[str]:
    """`HOME-AWAY`, cut at the hyphen that best fits the teams of its events."""
    names = _GAME.sub(r"\2", game, count=1)
    cuts = [
        Sides(names[:at].strip(), names[at + 1 :].strip()) for at, sign in enumerate(names) if sign == "-"
    ]
    if not cuts:
        raise SubsimError(f"the game is {quoted(game)}", "Write it like 2025-09-13 Ashby-Elmton.")
    return max(cuts, key=lambda teams: _sides_of(rows, teams)[0])


def _sides_of(rows: Sequence[Any], teams: Sides[str]) -> tuple[float, dict[str, Side]]:
    """The best fit, and each name's side in it. Events spell out a name that the schedule cuts to `Wolves`."""
    names = [name for name, _ in Counter(bare(row.team) for row in rows if row.team).most_common(2)]

    def fits() -> Iterator[tuple[float, dict[str, Side]]]:
        for order in permutations(SIDES):
            sides = dict(zip(names, order, strict=False))
            pairs = ((name, bare(getattr(teams, side))) for name, side in sides.items())
            yield sum(SequenceMatcher(None, *pair).ratio() for pair in pairs), sides

    return max(fits(), key=lambda fit: fit[0])


def _so_far(row: Any) -> Sides[int]:
    found = _SO_FAR.match(row.score)
    return Sides(int(found[1]), int(found[2])) if found else Sides(0, 0)


def _in_order_of_play(row: Any) -> object:
    """Minutes are sorted as text. Within one, the running score shows what came before a goal."""
    return minute_in(row.minute) or KICK_OFF, sum(_so_far(row)), TYPES.get(kind_of(row.event_type)) != "goal"


def _with_events(
    match: MatchRecord, listed: list[Any], positions: Mapping[str, Position | None]
) -> MatchRecord:
    _, sides = _sides_of(listed, match.teams)
    rows, goals, kicks = [], Counter[Side | None](), Counter[Side | None]()
    for one in sorted(listed, key=_in_order_of_play):  # type: ignore[arg-type]
        kind, side = kind_of(one.event_type), sides.get(bare(one.team))
        if kind == OWN_GOAL and sum(_so_far(one)) == goals.total() + 1:
            side = "home" if _so_far(one).home > goals["home"] else "away"
        if kind == KICK:
            kicks[side] += 1
        elif kind != NOTHING:
            goals[side] += TYPES.get(kind) == "goal"
            player, other = ("" if is_blank(name) else tidy(name) for name in (one.player1, one.player2))
            rows.append(
                Row(kind, one.minute, side, player, other, (positions.get(player), positions.get(other)))
            )
    if not match.played:
        in_play = (_so_far(one) for one in listed if "shootout" not in one.event_type)
        score = max([*in_play, Sides(goals["home"], goals["away"])], key=sum)
        match = replace(match, score=score, shoot_out=Sides(kicks["home"], kicks["away"]) if kicks else None)
    return with_rows(match, rows, [name for name, position in positions.items() if position])
