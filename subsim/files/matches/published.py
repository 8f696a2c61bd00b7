"""From a publisher's rows to a match's events. An odd row costs only what it spoils."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from subsim.errors import SubsimError, quoted
from subsim.files.matches.cards import with_bookings, with_doubts_on_cards
from subsim.files.matches.checks import with_events, with_row_lost, without_events
from subsim.files.matches.vocabulary import OWN_GOAL, PENALTY, SECOND_YELLOW, TYPES, YELLOW, reason_in
from subsim.football.clock import KICK_OFF, NORMAL_TIME, WITH_EXTRA_TIME, Minute, parse_minute, running_minute
from subsim.football.competitions import is_league, is_tournament, leg_of
from subsim.football.record import Event, MatchRecord, Position, change_minute
from subsim.football.sides import Side, Sides

VENUE_NOTE = "The source does not say who was at home, so the ground is taken to be neutral."
_LATEST = WITH_EXTRA_TIME + 15


class Row(NamedTuple):
    """One event, in our words."""

    kind: str
    minute: str
    side: Side | None
    """None for a team that did not play."""
    player: str
    """Who scored, was shown a card or came on."""
    other: str
    """Who assisted or went off."""
    positions: tuple[Position | None, Position | None] = (None, None)
    why: str = ""


@lru_cache(maxsize=1024)
def minute_in(text: str) -> Minute | None:
    try:
        minute = parse_minute(text)
    except SubsimError:
        return None
    return max(minute, Minute(1)) if minute.played <= _LATEST else None


@cache
def is_on_neutral_ground(competition: str, stage: str) -> bool:
    """For a source that lists a home team even at a tournament or a final."""
    match = MatchRecord("", Sides("", ""), None, competition=competition, stage=stage)
    return is_tournament(competition) or (match.is_final and leg_of(match) is None)


def with_rows(match: MatchRecord, rows: Iterable[Row], seen_playing: Collection[str] = ()) -> MatchRecord:
    """The finished record. Within a minute, rows keep their order. A plain minute past 90 is in extra time."""
    timed = [(row, minute_in(row.minute)) for row in rows]
    if not timed:
        return without_events(match, "none are listed")
    ran_on = any(minute and minute.in_extra_time for _, minute in timed) and not is_league(match)
    if ran_on or (match.shoot_out and is_tournament(match.competition)):
        match = replace(match, extra_time=True)
    if match.neutral:
        match = replace(match, notes=(*match.notes, VENUE_NOTE))
    end = WITH_EXTRA_TIME if match.extra_time else NORMAL_TIME
    events: list[Event] = []
    yellows: list[Event] = []
    for row, minute in timed:
        if minute and minute.played > end:
            minute = running_minute(minute.played, end)
        if row.kind not in TYPES:
            match = with_row_lost(
                match, "red", minute or KICK_OFF, f"{quoted(row.kind)} is not understood", "An event"
            )
        elif minute and row.side:
            (yellows if row.kind == YELLOW else events).append(_event(row, minute, row.side))
        elif row.kind != YELLOW:
            why = "its team did not play" if minute else f"its minute is {quoted(row.minute)}"
            if TYPES[row.kind] == "goal":
                return without_events(match, f"a goal cannot be read, since {why}")
            match = with_row_lost(match, TYPES[row.kind], minute or KICK_OFF, why)
    try:
        match = with_events(match, events)
    except SubsimError as error:
        return without_events(match, error.cause)
    booked_twice = [row.player for row, _ in timed if row.kind == SECOND_YELLOW]
    return with_bookings(with_doubts_on_cards(match, [*seen_playing, *booked_twice]), yellows)


def _event(row: Row, minute: Minute, side: Side) -> Event:
    if TYPES[row.kind] == "sub":
        reason = reason_in(row.kind, row.why)
        return Event(
            change_minute(minute), side, "sub", "", row.player, row.other, *row.positions, reason=reason
        )
    if TYPES[row.kind] == "red":
        return Event(minute, side, "red", row.player)
    # Some publishers give a penalty's assist to the player fouled, or to the opponent who handled.
    assist = row.other if row.kind == "goal" else ""
    return Event(
        minute,
        side,
        "goal",
        row.player,
        own_goal=row.kind == OWN_GOAL,
        penalty=row.kind == PENALTY,
        assist=assist,
    )


def in_likely_order(rows: Sequence[Row]) -> list[Row]:
    """For a source with none within a minute: changes come last, unless the newcomer has a part in that minute."""
    parts = {
        (row.minute, name) for row in rows if row.kind != "sub" for name in (row.player, row.other) if name
    }
    return sorted(
        rows, key=lambda row: 1 if row.kind != "sub" else 0 if (row.minute, row.player) in parts else 2
    )
