"""Matches and their events as arrays, on a clock of slots: one for each minute, added minutes included."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache

import numpy as np

from subsim.arrays import Floats, Integers, Mask
from subsim.errors import SubsimError, warn
from subsim.football.clock import HALF, HALF_TIME, NORMAL_TIME, Minute
from subsim.football.record import POSITIONS, Event, MatchRecord, Position
from subsim.football.sides import SIDES

GOAL, RED, SUB = range(3)
ADDED_SLOTS = 20
"""Later added minutes share the last."""
HALF_SLOTS = HALF + ADDED_SLOTS
SLOTS = 2 * HALF_SLOTS
UNKNOWN = -1
_POSITIONS: dict[Position | None, int] = {None: UNKNOWN, **{name: at for at, name in enumerate(POSITIONS)}}
_TYPES = {"goal": GOAL, "red": RED, "sub": SUB}


def slot_of(minute: Minute) -> int:
    """Where an event of normal time falls. One at half-time falls in minute 46."""
    if minute == HALF_TIME:
        return HALF_SLOTS
    return minute.played - 1 + ADDED_SLOTS * (minute.played > HALF) + min(minute.added, ADDED_SLOTS)


def slots_played(minutes: int) -> int:
    """45 minutes played is half-time, so it takes in the first half's added time. 92 is 90+2."""
    return minutes + ADDED_SLOTS * (minutes >= HALF)


@dataclass(frozen=True)
class History:
    """Matches are in date order, and a match's events in order of play. Side 0 is home."""

    days: Integers
    competitions: Integers
    teams: Integers
    """[match, side]"""
    neutral: Integers
    odds: Floats
    """[match, home draw away]: decimal prices, or NaN."""
    event_match: Integers
    event_slot: Integers
    event_side: Integers
    event_type: Integers
    event_shift: Integers
    """How many lines forward a substitution moves its side; 0 where a position is unknown."""
    event_players: Integers
    """[event, 2]: who came on and who went off or was sent off, or who scored (not a penalty) and who assisted."""
    event_positions: Integers
    """[event, 2]: of the players on and off, as places in `POSITIONS`. Here and above, some are `UNKNOWN`."""
    bookings: Integers
    """[booking, match slot player]"""

    def __len__(self) -> int:
        return len(self.days)

    def first(self, count: int) -> "History":
        kept = self.event_match < count
        cut = History(
            *(
                getattr(self, one.name)[kept if one.name.startswith("event_") else slice(count)]
                for one in fields(self)
            )
        )
        return replace(cut, bookings=self.bookings[self.bookings[:, 0] < count])

    def tally(self, event_type: int, slots: int = SLOTS) -> Integers:
        """[match, side]: the goals, red cards or changes in the first so many slots."""
        when, sides = self._by_type[event_type]
        return np.bincount(sides[when < slots], minlength=2 * len(self)).reshape(-1, 2)

    def so_far(self, amounts: Integers | Mask, slots: range) -> Integers:
        """[match, side, slot]: the total of an amount for each event, going into each of these slots."""
        counted = (self.event_slot < slots[-1]) & (amounts != 0)
        first_felt = np.maximum(0, self.event_slot + 1 - slots.start)
        totals = np.zeros((len(self), 2, len(slots)), np.int16)
        np.add.at(
            totals,
            (self.event_match[counted], self.event_side[counted], first_felt[counted]),
            amounts[counted],
        )
        return totals.cumsum(axis=-1, dtype=np.int16)

    @cached_property
    def _by_type(self) -> dict[int, tuple[Integers, Integers]]:
        """The slot of each event, and its side as 2 x match + side."""
        sides = 2 * self.event_match + self.event_side
        return {
            one: (self.event_slot[self.event_type == one], sides[self.event_type == one])
            for one in _TYPES.values()
        }


def history_of(records: Sequence[MatchRecord]) -> History:
    """Normal time of the matches that have events. One with no date counts as the latest."""
    matches = _fit_for_use(records)
    latest = max((match.date for match in matches if match.date), default=datetime.date.min)
    matches.sort(key=lambda match: match.date or latest)
    names = [[team.casefold() for team in match.teams] for match in matches]
    competitions = [match.competition.casefold() for match in matches]
    teams = np.unique(names, return_inverse=True)[1].reshape(-1, 2)
    events, bookings = _event_numbers(matches, teams)
    owners, slots, sides, types, shifts = events[:, :5].T.astype(int)
    return History(
        np.array([(match.date or latest).toordinal() for match in matches]),
        np.unique(competitions, return_inverse=True)[1],
        teams,
        np.array([match.neutral for match in matches], int),
        np.array([match.odds or (np.nan,) * 3 for match in matches]),
        *(owners, slots, sides, types, shifts),
        events[:, 5:7].copy(),
        events[:, 7:].astype(np.int8),
        bookings,
    )


def _event_numbers(matches: Sequence[MatchRecord], teams: Integers) -> tuple[Integers, Integers]:
    """The events and the bookings of normal time, a row each. Names recur, so a player is a name at a club."""
    players: dict[tuple[int, str], int] = {}
    clubs = teams.tolist()

    def player(match: int, side: int, name: str) -> int:
        return players.setdefault((clubs[match][side], name), len(players)) if name else UNKNOWN

    def event_rows() -> Iterator[tuple[int, ...]]:
        for at, match in enumerate(matches):
            for event in match.events or ():
                side, (first, second) = SIDES.index(event.side), _names(event)
                yield (
                    *(
                        at,
                        _slot(event.minute, event.minute_known),
                        side,
                        _TYPES[event.type],
                        event.shift or 0,
                    ),
                    *(player(at, side, first), player(at, side, second)),
                    *(_POSITIONS[event.on_position], _POSITIONS[event.off_position]),
                )

    booking_rows = (
        (at, _slot(card.minute, True), player(at, SIDES.index(card.side), card.player))
        for at, match in enumerate(matches)
        for card in match.bookings
    )
    events, bookings = np.fromiter(event_rows(), (np.int32, 9)), np.fromiter(booking_rows, (np.int32, 3))
    return events[events[:, 1] < SLOTS], bookings[bookings[:, 1] < SLOTS]


def _names(event: Event) -> tuple[str, str]:
    if event.type == "goal":
        return "" if event.penalty or event.own_goal else event.player, event.assist
    return event.on, event.player if event.is_card else event.off


@lru_cache(maxsize=1000)
def _slot(minute: Minute, is_known: bool) -> int:
    slot = SLOTS if minute.in_extra_time else slot_of(minute)
    if not is_known and slot < slots_played(NORMAL_TIME):
        # Only the earliest minute is known, so halfway from there to the end is wrong by least.
        slot = slot_of(Minute((minute.played + NORMAL_TIME + 1) // 2))
    return max(0, slot)


def _fit_for_use(records: Sequence[MatchRecord]) -> list[MatchRecord]:
    usable = [match for match in records if match.played and match.events is not None]
    if not usable:
        raise SubsimError(
            "there are no played matches with the minutes of their goals",
            "Give a folder with events.csv beside matches.csv, or events= beside a DataFrame of matches.",
            records[0].place if records else None,
        )
    for some, fate in (
        ([match for match in records if not match.played], "left out as unplayed"),
        (
            [match for match in records if match.played and match.events is None],
            "left out for want of events",
        ),
        (
            [match for match in usable if match.went_to_extra_time],
            f"fitted to {NORMAL_TIME} minutes, without extra time",
        ),
    ):
        if some:
            others = f" and {len(some) - 1:,} more are" if some[1:] else " is"
            warn(f"{some[0].name}{others} {fate}.", some[0].place)
    return usable
