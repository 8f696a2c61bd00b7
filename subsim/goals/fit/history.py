"""Matches and their events as arrays, on a clock of slots: one for each minute, added minutes included."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache

import numpy as np

from subsim.arrays import Floats, Integers, Mask
from subsim.errors import SubsimError, warn
from subsim.football.clock import HALF, HALF_TIME, NORMAL_TIME, Minute
from subsim.football.record import Event, MatchRecord
from subsim.football.sides import SIDES

GOAL, RED, SUB = range(3)
ADDED_SLOTS = 20
"""Later added minutes share the last."""
HALF_SLOTS = HALF + ADDED_SLOTS
SLOTS = 2 * HALF_SLOTS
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

    def __len__(self) -> int:
        return len(self.days)

    def first(self, count: int) -> "History":
        kept = self.event_match < count
        return History(
            *(
                getattr(self, one.name)[kept if one.name.startswith("event_") else slice(count)]
                for one in fields(self)
            )
        )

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
    rows = [_numbers(event) for match in matches for event in match.events or ()]
    events = np.array(rows, int).reshape(-1, 4)
    owners = np.repeat(np.arange(len(matches)), [len(match.events or ()) for match in matches])
    in_normal_time = events[:, 0] < SLOTS
    return History(
        np.array([(match.date or latest).toordinal() for match in matches]),
        np.unique(competitions, return_inverse=True)[1],
        np.unique(names, return_inverse=True)[1].reshape(-1, 2),
        np.array([match.neutral for match in matches], int),
        np.array([match.odds or (np.nan,) * 3 for match in matches]),
        owners[in_normal_time],
        *events[in_normal_time].T,
    )


@lru_cache(maxsize=20_000)
def _numbers(event: Event) -> tuple[int, int, int, int]:
    slot = SLOTS if event.minute.in_extra_time else slot_of(event.minute)
    if not event.minute_known and slot < slots_played(NORMAL_TIME):
        # Only the earliest minute is known, so halfway from there to the end is wrong by least.
        slot = slot_of(Minute((event.minute.played + NORMAL_TIME + 1) // 2))
    return max(0, slot), SIDES.index(event.side), _TYPES[event.type], event.shift or 0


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
