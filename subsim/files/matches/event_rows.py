"""The rows of an events file in our own layout."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache, partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.cards import second_yellows
from subsim.files.matches.checks import Faults
from subsim.files.matches.players import (
    BETWEEN_PLAYERS,
    has_shirt_number,
    may_be_two,
    note_unknown,
    player_in,
    without_shirt_numbers,
)
from subsim.files.matches.rows import Rows, read_rows, whole_number
from subsim.files.matches.vocabulary import (
    DEPARTURE,
    KICK,
    NOTHING,
    OWN_GOAL,
    PENALTY,
    SECOND_YELLOW,
    TYPES,
    YELLOW,
    kind_of,
    reason_in,
)
from subsim.files.syntax.sheet_cells import is_blank
from subsim.files.syntax.text import folded, tidy
from subsim.football.clock import (
    BREAKS,
    HALF,
    KICK_OFF,
    NORMAL_TIME,
    PERIOD_ENDS,
    WITH_EXTRA_TIME,
    Minute,
    parse_minute,
    period_span,
    running_minute,
)
from subsim.football.record import Event, EventType, MatchRecord, Position, change_minute
from subsim.football.sides import SIDES, Side
from subsim.football.vocabulary import bare, meanings, position_of

if TYPE_CHECKING:
    import pandas as pd

REQUIRED = ("match_id", "minute", "side", "type")
OPTIONAL = ("period", "added", "on", "off", "player", "player_on", "player_off", "tactic", "reason", "assist")
SHOOT_OUT = Minute(WITH_EXTRA_TIME + 1)
"""Stands for the time of every kick, until they are taken out of the events."""
MOST_ADDED, LAST_PLAIN_MINUTE = 40, 150
FEWEST_TO_SHOW_A_STYLE = 2

_fold, _split = lru_cache(maxsize=100_000)(folded), lru_cache(maxsize=100_000)(BETWEEN_PLAYERS.split)


class ListedEvents(NamedTuple):
    """The events of a file by match. A plain minute past 90 is left as it stands, since it can mean two things."""

    events: dict[str, list[Event]]
    marks_added_time: bool
    lost: dict[str, list["LostRow"]]
    late_places: dict[tuple[str, Event], Place]
    """Where each event past 90 minutes stands."""
    yellows: dict[str, list[Event]]


class LostRow(NamedTuple):
    """A change or a red card that could not be read."""

    type: EventType
    since: Minute
    line: int


def match_key(text: str) -> str:
    """A spreadsheet may turn the id 007 into 7 or 7.0 in just one of the files."""
    return found[1] if (found := re.fullmatch(r"0*([0-9]+)(?:[.,]0+)?", text)) else folded(text)


def read_events(source: Any, matches: dict[str, MatchRecord | None], faults: Faults) -> ListedEvents:
    """`matches` has None for those whose own row is bad."""
    rows = read_rows(source, REQUIRED, OPTIONAL, lenient=faults.salvage, topic="event_columns")
    cells = rows.cells.assign(
        key=rows.cells.match_id.map(cache(match_key)), kind=rows.cells.type.map(kind_of)
    )
    cells = cells[cells.kind != NOTHING].copy()
    rows = Rows(rows.file, cells)
    cells["typed"] = rows.parsed(("minute", "added"), _typed_minute, faults)
    cells["side"] = _sides(rows, matches, faults)
    if faults.salvage:
        for column in ("on", "off"):
            positions = rows.parsed(
                (column,), lambda text: "" if is_blank(text) else _position(text) or "", faults
            )
            cells[column] = positions.reindex(cells.index, fill_value="")
    rows = Rows(rows.file, cells.dropna())
    parse = partial(_event, _counts_from_zero(rows))
    details = ("on", "off", "player", "player_on", "player_off", "tactic", "reason", "assist")
    cells["event"] = rows.parsed(("typed", "period", "side", "kind", *details), parse, faults)
    _without_commas_between_names(Rows(rows.file, cells), faults)
    lost = _lost_rows(cells)
    cells = cells.dropna()
    if plain := _with_plain_names(Rows(rows.file, cells)):
        renamed: list[Any] = [*map(plain.get, cells.index, cells.event)]
        cells = cells.assign(event=renamed)
    by_match: dict[str, list[Event]] = {}
    is_yellow = cells.kind == YELLOW
    late_places: dict[tuple[str, Event], Place] = {}
    for line, key, event in zip(
        *(column[~is_yellow].tolist() for column in (cells.index, cells.key, cells.event)), strict=True
    ):
        events = _one_for_each_player(event) if event.on else [event]
        by_match.setdefault(key, []).extend(events)
        if event.minute.played > NORMAL_TIME:
            late_places |= {(key, each): Place(rows.file, line) for each in events}
    yellows = defaultdict(list)
    for key, card in zip(cells.key[is_yellow].tolist(), cells.event[is_yellow].tolist(), strict=True):
        yellows[key].append(card)
    for key, cautions in yellows.items():
        by_match.setdefault(key, []).extend(second_yellows(cautions))
    for key, cards in cells[cells.kind == SECOND_YELLOW].groupby("key").event:
        _count_once(by_match[str(key)], list(cards))
    if len(unnamed := cells.index[is_yellow & (cells.player == "")]):
        cure = "Write a second one as red, or add a player column."
        warn("yellow cards with no player are ignored.", Place(rows.file, unnamed[0]), cure)
    marks_added_time = any(minute.added and not minute.is_break for minute in cells.typed.unique())
    return ListedEvents(by_match, marks_added_time, lost, late_places, yellows)


def _with_plain_names(rows: Rows) -> dict[int, Event]:
    """By line, the events of matches that have shirt numbers, without them. Notes brackets that are not understood."""
    cells, numbered = rows.cells, set()
    for column in ("player", "assist", "player_on", "player_off"):
        names = cells[column].drop_duplicates()
        for line, name in zip(names.index, names, strict=True):
            note_unknown(player_in(name), Place(rows.file, line))
        numbered |= set(cells.key[cells[column].isin([*filter(has_shirt_number, names)])])
    plain: dict[int, Event] = {}
    for _, events in cells.event[cells.key.isin(numbered)].groupby(cells.key):
        plain.update(zip(events.index, without_shirt_numbers(list(events)), strict=True))
    return plain


def _one_for_each_player(change: Event) -> list[Event]:
    """A row's one pair of positions cannot say whose they are, so a double change has only those in its names."""
    coming, going = (_split(names) for names in (change.on, change.off))
    if not coming[1:]:
        return [change]
    pairs = (map(player_in, pair) for pair in zip_longest(coming, going, fillvalue=""))
    return without_shirt_numbers(
        [
            change._replace(on=on.name, off=off.name, on_position=on.position, off_position=off.position)
            for on, off in pairs
        ]
    )


def _without_commas_between_names(rows: Rows, faults: Faults) -> None:
    """Leave out the event of each row such as `Smith, Jones`, unless the file writes its names `Smith, John`."""
    cells = rows.cells
    has_comma = cells.player_on.map(cache(may_be_two)).astype(bool)
    if 2 * has_comma.sum() > (cells.player_on != "").sum() > FEWEST_TO_SHOW_A_STYLE:
        return
    is_counted = (cells.player_off != "") & ~cells.player_off.map(cache(may_be_two)).astype(bool)
    for line in cells.index[has_comma & ~is_counted]:
        cause = f"{quoted(cells.player_on[line])} could be one player or several"
        cure = "Give each player a row, and write a name with no comma."
        faults.add(SubsimError(cause, cure), Place(rows.file, line))
        cells.loc[line, "event"] = None


def _lost_rows(cells: "pd.DataFrame") -> dict[str, list[LostRow]]:
    """The bad rows that decide something. A lost goal is not among them, as it shows in the score."""
    bad: Iterable[Any] = cells[cells.event.isna()].itertuples()
    yellows = cells[(cells.kind == YELLOW) & (cells.player != "")]
    cautions = Counter(zip(yellows.key, yellows.player.map(_fold), strict=True))
    lost = defaultdict(list)
    for row in bad:
        kind = _likely_kind(row.kind) or ("sub" if row.on or row.player_on else None)
        if kind and TYPES[kind] != "goal" and (kind != YELLOW or cautions[row.key, _fold(row.player)] > 1):
            since = min(row.typed, Minute(NORMAL_TIME)) if isinstance(row.typed, Minute) else KICK_OFF
            lost[row.key].append(LostRow(TYPES[kind], since, row.Index))
    return lost


@lru_cache(maxsize=1024)
def _likely_kind(kind: str) -> str | None:
    """What a misspelt type stands for. A corner or a shot stands for nothing."""
    nearest = get_close_matches(bare(kind)[:40].removesuffix("card"), meanings("events"), n=1, cutoff=0.65)
    return next((meant for word in nearest if (meant := meanings("events")[word]) in TYPES), None)


def _count_once(events: list[Event], second_cautions: list[Event]) -> None:
    """Some lists follow a second yellow card with a row for the red."""
    for card in set(second_cautions):
        if events.count(card) > second_cautions.count(card):
            events.remove(card)


def _sides(rows: Rows, matches: dict[str, MatchRecord | None], faults: Faults) -> "pd.Series[Any]":
    def side_of(key: str, identity: str, text: str) -> Side | None:
        if key not in matches:
            cause = f"the event is of an unknown match, {quoted(identity)}"
            raise SubsimError(cause, "Add the match, or correct the id.")
        if (match := matches[key]) is None:
            return None
        for names in (SIDES, [_fold(team) for team in match.teams], ("h", "a")):
            if _fold(text) in names:
                return SIDES[names.index(_fold(text))]
        cure = f"Write home or away, or {' or '.join(match.teams)}."
        raise SubsimError(f"the side is {quoted(text)}", cure)

    return rows.parsed(("key", "match_id", "side"), side_of, faults)


def _typed_minute(text: str, added_text: str) -> Minute:
    minute = parse_minute(text)
    if minute.played > LAST_PLAIN_MINUTE:
        raise SubsimError(f"the minute is {quoted(text)}", "Write it like 70 or 90+3.")
    if (
        minute.added
        or is_blank(added_text)
        or not (added := whole_number(added_text, "added", 0, MOST_ADDED))
    ):
        return minute
    for played in (minute.played, minute.played - added):
        if played in PERIOD_ENDS:
            return Minute(played, added)
    raise SubsimError(f"there is added time at minute {minute}", "Add it only to minute 45, 90, 105 or 120.")


def _counts_from_zero(rows: Rows) -> bool:
    """Whether 69:30 is 69. One 0 among minutes that are otherwise as reports give them is just an early goal."""
    cells = rows.cells
    seen, changes = cells.typed.value_counts().to_dict(), cells.typed[cells.kind.map(TYPES.get) == "sub"]
    if not (zeros := seen.get(Minute(0), 0)):
        return False
    changes_at = changes.value_counts().to_dict()
    from_zero = (
        5 * zeros >= seen.get(Minute(1), 0)
        and changes_at.get(Minute(HALF + 1), 0) <= changes_at.get(Minute(HALF), 0)
        and not (Minute(NORMAL_TIME) in seen and any(minute.added for minute in cells.typed))
    )
    reading = (
        "so minutes are taken to count from 0, and 1 is added to each" if from_zero else "read as minute 1"
    )
    line = next(line for line, minute in zip(cells.index, cells.typed, strict=True) if minute == Minute(0))
    warn(f"there is a minute 0, {reading}. Reports count from 1: 69:30 is 70.", Place(rows.file, line))
    return from_zero


def _event(from_zero: bool, typed: Minute, period: str, side: Side, kind: str, *details: str) -> Event:
    if kind not in TYPES:
        raise SubsimError(f"the type is {quoted(kind)}", "Write goal, red or sub.")
    on, off, player, player_on, player_off, tactic, why, assist = (
        "" if is_blank(one) else tidy(one) for one in details
    )
    minute = typed if typed.added else Minute(max(1, typed.played + from_zero))
    if kind == KICK:
        minute = SHOOT_OUT
    elif not is_blank(period):
        minute = _in_period(minute, whole_number(period, "the period", 1, 5))
    elif minute.played > WITH_EXTRA_TIME:
        minute = running_minute(minute.played, WITH_EXTRA_TIME)
    if TYPES[kind] == "sub":
        minute = minute if minute.in_extra_time else change_minute(minute)
        if not _split(player_on)[1:]:
            new, old = player_in(player_on), player_in(player_off)
            player_on, player_off, on, off = (
                new.name,
                old.name,
                on or new.position or "",
                off or old.position or "",
            )
        change = Event(minute, side, "sub", "", player_on, player_off, _position(on), _position(off), tactic)
        return change._replace(reason=reason_in(kind, tactic, why))
    if kind == DEPARTURE:
        return Event(minute, side, "red", player_in(player or player_off).name, reason="injury")
    if minute.is_break and TYPES[kind] == "goal":
        raise SubsimError(f"there is a goal {minute.phrase}", "Give its minute, like 45+2.")
    who = player_in(player)
    if TYPES[kind] == "red":
        return Event(minute, side, "red", who.name)
    own_goal, penalty = (how == kind or how in who.marks for how in (OWN_GOAL, PENALTY))
    return Event(
        minute, side, "goal", who.name, own_goal=own_goal, penalty=penalty, assist=player_in(assist).name
    )


def _in_period(minute: Minute, period: int) -> Minute:
    """Given its period, a plain minute past the period's end is added time."""
    if period > len(PERIOD_ENDS):
        return SHOOT_OUT
    start, end = period_span(period)
    if minute in BREAKS:
        return minute
    if minute.added and minute.played != end:
        raise SubsimError(f"minute {minute} is not in period {period}", "Correct the minute or the period.")
    if minute.played < start or minute.played > end + MOST_ADDED:
        cause = f"minute {minute} is not in period {period}"
        raise SubsimError(cause, "Count minutes from the start of the match.")
    if minute.played > end:
        return running_minute(minute.played, end)
    return max(minute, Minute(start + 1))


def _position(text: str) -> Position | None:
    if text and not position_of(text):
        cure = "Write GK, DF, MF or FW, or leave it blank. Names go under player_on and player_off."
        raise SubsimError(f"the position is {quoted(text)}", cure)
    return position_of(text)
