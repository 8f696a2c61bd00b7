"""A folder of the Fjelstul World Cup Database: matches, goals, substitutions, bookings and squads."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.cards import before_the_whistle, not_counted, with_bookings, with_doubts_on_cards
from subsim.files.matches.checks import (
    SHARE_ALIKE,
    Faults,
    with_events,
    with_gap,
    with_row_lost,
    without_events,
)
from subsim.files.matches.dates import Dates, read_dates
from subsim.files.matches.rows import YES, note_unknown_positions, read_rows, score_in, sheet_in
from subsim.files.syntax.sheet_cells import is_blank
from subsim.files.syntax.text import folded, tidy
from subsim.football.clock import (
    KICK_OFF,
    MOST_ADDED_TIME,
    NORMAL_TIME,
    USUAL_ADDED_TIME,
    WITH_EXTRA_TIME,
    Minute,
    parse_minute,
    running_minute,
)
from subsim.football.record import POSITIONS, Event, MatchRecord, Position, change_minute, goals_of
from subsim.football.sides import SIDES, Side, Sides
from subsim.football.vocabulary import position_of

CREDIT = "data adapted from The Fjelstul World Cup Database, © 2023 Joshua C. Fjelstul, Ph.D. (CC BY-SA 4.0)"
LINKS = ("https://github.com/jfjelstul/worldcup", "https://creativecommons.org/licenses/by-sa/4.0/")
MATCH_COLUMNS = ("match_id", "home_team_name", "away_team_name", "home_team_score", "away_team_score")
_MORE_MATCH_COLUMNS = (
    "match_date",
    "tournament_id",
    "tournament_name",
    "country_name",
    "knockout_stage",
    "extra_time",
)
_SHOOT_OUT_COLUMNS = ("home_team_score_penalties", "away_team_score_penalties")
_PLAYER_COLUMNS = ("tournament_id", "team_name", "player_id", "family_name", "given_name")
_MINUTE_COLUMNS = ("minute_regulation", "minute_stoppage")
_FLAGS = {
    "goals": ("own_goal", "penalty"),
    "bookings": ("sending_off", "yellow_card", "second_yellow_card"),
    "substitutions": ("coming_on",),
}
PLAYERS_A_SIDE = 11
_FIRST_CARDS = 1970
_EIGHTY_MINUTES = 1991

Squads = dict[tuple[str, str], "_Player"]


class _Player(NamedTuple):
    name: str
    position: Position | None = None


class _Happening(NamedTuple):
    """A row of goals, bookings or substitutions."""

    minute: Minute
    side: Side
    player_id: str
    player: _Player
    flags: set[str]


class _Fixture(NamedTuple):
    record: MatchRecord
    had_extra_time: bool


def read_world_cup(folder: Path, faults: Faults) -> list[MatchRecord]:
    fixtures, squads = _fixtures(_needed(folder, "matches"), faults), _squads(folder)
    rows: dict[str, list[tuple[str, Any]]] = defaultdict(list)
    for table, flags in _FLAGS.items():
        required = ("match_id", "minute_label", *_PLAYER_COLUMNS, *flags)
        for row in read_rows(_needed(folder, table), required, _MINUTE_COLUMNS, lenient=True).each():
            rows[row.match_id].append((table, row))
    played = _appearances(folder)
    return [_finished(fixture, rows[key], squads, played.get(key)) for key, fixture in fixtures.items()]


def _finished(
    fixture: _Fixture, rows: list[tuple[str, Any]], squads: Squads, played: set[str] | None
) -> MatchRecord:
    """`played` has the ids of those who took part, if the folder shows that."""
    match = fixture.record
    if not match.played:
        return match
    found: dict[str, list[_Happening]] = {table: [] for table in _FLAGS}
    yellows = []
    for table, row in rows:
        if table == "bookings" and _is_set(row.yellow_card):
            with suppress(SubsimError):
                card = _happening(row, fixture, squads, ())
                yellows.append(Event(card.minute, card.side, "red", card.player.name))
        if table == "bookings" and not _is_set(row.sending_off):
            continue
        try:
            found[table].append(_happening(row, fixture, squads, _FLAGS[table]))
        except SubsimError as error:
            if table == "goals":
                return without_events(match, f"a goal cannot be read, since {error.cause}")
            match = with_row_lost(match, "red" if table == "bookings" else "sub", KICK_OFF, error.cause)
    goals = [
        Event(
            one.minute,
            one.side,
            "goal",
            one.player.name,
            own_goal="own_goal" in one.flags,
            penalty="penalty" in one.flags,
        )
        for one in found["goals"]
    ]
    cards, card_notes = _cards(found["bookings"], played)
    cards, whistle_notes = (cards, []) if fixture.had_extra_time else before_the_whistle(cards)
    changes, change_notes = _changes(found["substitutions"], match)
    try:
        goals = _level_after_90(goals) if fixture.had_extra_time else goals
        match = with_events(match, [*goals, *cards, *changes], [*card_notes, *whistle_notes, *change_notes])
    except SubsimError as error:
        return without_events(match, error.cause)
    match = with_bookings(match, yellows)
    booked_twice = [one.player.name for one in found["bookings"] if "second_yellow_card" in one.flags]
    return _with_its_era(match if played else with_doubts_on_cards(match, booked_twice))


def _level_after_90(goals: list[Event]) -> list[Event]:
    """Of a match that had extra time. Older labels do not mark added time, so a goal at 92 may have forced it."""
    for added in range(USUAL_ADDED_TIME + 1):
        read = [
            goal._replace(minute=running_minute(goal.minute.played, NORMAL_TIME))
            if NORMAL_TIME < goal.minute.played <= NORMAL_TIME + added
            else goal
            for goal in goals
        ]
        home, away = goals_of(goal for goal in read if not goal.minute.in_extra_time)
        if home == away:
            return read
    raise SubsimError("it had extra time, but its goals do not make it level after 90 minutes")


def _with_its_era(match: MatchRecord) -> MatchRecord:
    year = match.date.year if match.date else _FIRST_CARDS
    if year < _FIRST_CARDS:
        return replace(
            match, notes=(*match.notes, f"The database lists no sendings-off before {_FIRST_CARDS}.")
        )
    if year == _EIGHTY_MINUTES:
        note = f"Matches lasted 80 minutes in {year}, so this one has no chances or grades."
        return with_gap(replace(match, no_chances_from=KICK_OFF), KICK_OFF, note)
    return match


def _cards(bookings: list[_Happening], played: set[str] | None) -> tuple[list[Event], list[str]]:
    cards, notes = [], []
    for one in bookings:
        is_known = "yellow_card" not in one.flags
        card = Event(one.minute, one.side, "red", one.player.name, minute_known=is_known)
        if played and one.player_id not in played:
            notes.append(not_counted(card, "who was on the bench"))
            continue
        cards.append(card)
        if not is_known:
            notes.append(
                f"The database has one minute, {one.minute}, for both of {one.player.name}'s cards, "
                "so the minute of the sending-off is unknown."
            )
    return cards, notes


def _changes(rows: list[_Happening], match: MatchRecord) -> tuple[list[Event], list[str]]:
    """Each is two rows. A side's players go off in the order that others come on, even if the minutes differ."""
    events, notes = [], []
    for side, team in zip(SIDES, match.teams, strict=True):
        once = {(one.player_id, "coming_on" in one.flags): one for one in rows if one.side == side}
        windows: dict[Minute, tuple[list[_Player], list[_Player]]] = defaultdict(lambda: ([], []))
        for (_, is_coming_on), one in once.items():
            on, off = windows[change_minute(one.minute)]
            (on if is_coming_on else off).append(one.player)
        waiting_on: list[_Player] = []
        waiting_off: list[_Player] = []
        is_balanced = sum(len(on) - len(off) for on, off in windows.values()) == 0
        for minute, (on, off) in sorted(windows.items()):
            if is_balanced:
                on, off = waiting_on + on, waiting_off + off
                pairs = min(len(on), len(off))
                on, waiting_on, off, waiting_off = on[:pairs], on[pairs:], off[:pairs], off[pairs:]
            events += _paired(minute, side, on, off)
            if on[1:]:
                notes.append(
                    f"The database does not say who replaced whom for {team} ({minute}): they are paired by position."
                )
    return events, notes


def _needed(folder: Path, stem: str) -> Path:
    if (path := sheet_in(folder, stem)) is None:
        cause = f"this folder of the World Cup database has no {stem}.csv"
        raise SubsimError(cause, "Add it, from the database's data-csv folder.", Place(str(folder)))
    return path


def _fixtures(path: Path, faults: Faults) -> dict[str, _Fixture]:
    rows = read_rows(
        path, (*MATCH_COLUMNS, *_MORE_MATCH_COLUMNS), (*_SHOOT_OUT_COLUMNS, "stage_name"), lenient=True
    )
    dates, fixtures = read_dates(rows.cells.match_date, rows.file), {}
    for row in rows.each():
        with faults.at(place := Place(rows.file, row.Index), forgiven=True):
            if row.match_id in fixtures:
                cause = f"the match_id {quoted(row.match_id)} is repeated"
                raise SubsimError(cause, "Remove one of its rows.")
            fixtures[row.match_id] = _Fixture(_match(row, dates, place), _is_set(row.extra_time))
    return fixtures


def _match(row: Any, dates: Dates, place: Place) -> MatchRecord:
    teams, date = Sides(tidy(row.home_team_name), tidy(row.away_team_name)), dates.get(row.match_date)
    notes = [] if date else [f"Its date, {quoted(row.match_date)}, cannot be read."]
    hosts = folded(row.country_name)
    score = score_in({name: getattr(row, name) for name in ("home_team_score", "away_team_score")})
    # A tie that ended level after 90 minutes went straight to penalties.
    had_a_winner = score is None or score.home != score.away
    kicks = None
    with suppress(SubsimError):
        kicks = score_in({name: getattr(row, name) for name in _SHOOT_OUT_COLUMNS})
    return MatchRecord(
        tidy(row.match_id),
        teams,
        score,
        date,
        competition=tidy(row.tournament_name.lstrip("0123456789")),
        season=str(date.year) if date else row.tournament_id.removeprefix("WC-"),
        stage=tidy(row.stage_name),
        neutral=hosts != folded(teams.home),
        hosts_second=hosts == folded(teams.away),
        extra_time=_is_set(row.extra_time) or (_is_set(row.knockout_stage) and had_a_winner),
        shoot_out=kicks if kicks and any(kicks) else None,
        notes=tuple(notes),
        credit=CREDIT,
        links=LINKS,
        terms=SHARE_ALIKE,
        place=place,
    )


def _is_set(flag: str) -> bool:
    return flag.lower() in YES


def _appearances(folder: Path) -> dict[str, set[str]]:
    """By match, the ids of all who played."""
    played = defaultdict(set)
    if path := sheet_in(folder, "player_appearances"):
        for row in read_rows(path, ("match_id", "player_id"), lenient=True).each():
            played[row.match_id].add(row.player_id)
    return {match: ids for match, ids in played.items() if len(ids) >= 2 * PLAYERS_A_SIDE}


def _squads(folder: Path) -> Squads:
    """By tournament and id. Team-mates who share a family name keep their given names."""
    if (path := sheet_in(folder, "squads")) is None:
        warn("positions are unknown.", Place(str(folder)), "Add squads.csv, from the database.")
        return {}
    table = read_rows(path, (*_PLAYER_COLUMNS, "position_code"), lenient=True)
    note_unknown_positions(table, "position_code")
    rows = list(table.each())
    namesakes = Counter((row.tournament_id, row.team_name, row.family_name) for row in rows)
    return {
        (row.tournament_id, row.player_id): _Player(
            _name(row, in_full=namesakes[row.tournament_id, row.team_name, row.family_name] > 1),
            position_of(row.position_code),
        )
        for row in rows
    }


def _name(row: Any, *, in_full: bool) -> str:
    has_given_name = in_full and row.given_name != "not applicable"
    return tidy(f"{row.given_name} {row.family_name}" if has_given_name else row.family_name)


def _happening(row: Any, fixture: _Fixture, squads: Squads, flags: Sequence[str]) -> _Happening:
    team, teams = folded(row.team_name), [folded(name) for name in fixture.record.teams]
    if team not in teams:
        raise SubsimError(f"{quoted(tidy(row.team_name))} did not play in the match")
    minute = _minute(row)
    end = WITH_EXTRA_TIME if fixture.had_extra_time else NORMAL_TIME
    if minute.played > end:
        minute = Minute(end, minute.played - end + minute.added)
    if minute.added > MOST_ADDED_TIME and not minute.is_break:
        raise SubsimError(f"minute {quoted(row.minute_label)} is after the end of the match")
    return _Happening(
        max(minute, Minute(1)),
        SIDES[teams.index(team)],
        row.player_id,
        squads.get((row.tournament_id, row.player_id)) or _Player(_name(row, in_full=True)),
        {flag for flag in flags if _is_set(getattr(row, flag))},
    )


def _minute(row: Any) -> Minute:
    """A few labels carry a remark, such as `69' (penalty.)`. The columns of numbers are clean."""
    numbers = f"{row.minute_regulation}+{'0' if is_blank(row.minute_stoppage) else row.minute_stoppage}"
    for text in (row.minute_label, numbers, row.minute_label.partition("(")[0]):
        with suppress(SubsimError):
            return parse_minute(text)
    raise SubsimError(f"its minute is {quoted(row.minute_label)}")


def _paired(minute: Minute, side: Side, on: list[_Player], off: list[_Player]) -> list[Event]:
    """Back to front, which is the pairing nearest to like for like. The net shift is the same for any."""

    def depth(player: _Player) -> int:
        return POSITIONS.index(player.position or "MF")

    pairs = zip_longest(sorted(on, key=depth), sorted(off, key=depth), fillvalue=_Player(""))
    return [
        Event(minute, side, "sub", "", new.name, old.name, new.position, old.position) for new, old in pairs
    ]
