"""The match clock: how a minute is read and written, and the steps from any minute to the final whistle."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from subsim.errors import SubsimError, quoted

HALF = 45
NORMAL_TIME = 90
WITH_EXTRA_TIME = 120
PERIOD_ENDS = (HALF, NORMAL_TIME, 105, WITH_EXTRA_TIME)
USUAL_ADDED_TIME = 5
MOST_ADDED_TIME = 30
LATEST_PLAIN_MINUTE = 100
"""With no extra time, a later minute must be written as added time, since it may be meant as extra time."""
_BREAK = 99
"""Stands for the added minutes, so that a break sorts after them all."""


class Minute(NamedTuple):
    """The minutes played: `Minute(70)`, or `Minute(90, 3)` for 90+3. They sort in the order of play.

    A report's minute is ordinal (69:30 is 70), so an event's minute is also the first at which it is known.
    """

    played: int
    added: int = 0

    @property
    def is_break(self) -> bool:
        return self.added == _BREAK

    @property
    def period(self) -> int:
        """1 and 2 are the halves, 3 and 4 those of extra time. A break belongs to the period that it opens."""
        return 1 + sum(self >= pause for pause in BREAKS)

    @property
    def in_extra_time(self) -> bool:
        return self >= END_OF_NORMAL_TIME

    @property
    def number(self) -> int:
        """As the `minute` of JSON and DataFrames: 90+2 is 92, and 45+1 is 45. Extra time starts again at 91."""
        return self.played + (self.added if self.played == NORMAL_TIME and not self.is_break else 0)

    @property
    def label(self) -> str:
        """Short enough for an axis."""
        return BREAKS[self][1] if self.is_break else str(self)

    @property
    def phrase(self) -> str:
        """To end a sentence: `after 70 minutes`, `at 90+2`, `at half-time`."""
        if self.is_break and self != HALF_TIME:
            return f"at the {self}"
        if self.added:
            return f"at {self}"
        return {0: "at kick-off", 1: "after 1 minute"}.get(self.played, f"after {self.played} minutes")

    def __str__(self) -> str:
        if self.is_break:
            return BREAKS[self][0]
        return f"{self.played}+{self.added}" if self.added else str(self.played)


KICK_OFF = Minute(0)
HALF_TIME, END_OF_NORMAL_TIME, EXTRA_TIME_INTERVAL = (Minute(end, _BREAK) for end in PERIOD_ENDS[:3])
BREAKS = {
    HALF_TIME: ("half-time", "HT"),
    END_OF_NORMAL_TIME: ("end of normal time", "FT"),
    EXTRA_TIME_INTERVAL: ("extra-time interval", "ET HT"),
}
"""Each break's name and label."""


def period_span(period: int) -> tuple[int, int]:
    """The minutes played at the start and at the end of a period, from 1 to 4."""
    return (0, *PERIOD_ENDS)[period - 1], PERIOD_ENDS[period - 1]


def running_minute(minutes: int, period_end: int) -> Minute:
    """From a clock that runs on past the end of its period: 47 in the first half is 45+2."""
    return Minute(min(minutes, period_end), max(0, minutes - period_end))


_MARK = r"\s*['’′´]?"
_MINUTE = re.compile(
    rf"(?:minute\s*)?([0-9]{{1,3}})(?:[.,]0+|st|nd|rd|th)?{_MARK}(?:\s*\+\s*([0-9]{{1,2}}){_MARK})?\s*(?:min(?:ute)?s?\.?)?"
)
_NAMED = {re.sub("[ -]", "", name.lower()): pause for pause, names in BREAKS.items() for name in names} | {
    "kickoff": KICK_OFF,
    "fulltime": END_OF_NORMAL_TIME,
}


@lru_cache(maxsize=4096)
def parse_minute(text: str) -> Minute:
    """Read `70`, `70'`, `45+1`, `90+2` or `half-time`, just as it is written."""
    typed = text.strip().lower()
    if (named := _NAMED.get(re.sub(r"[\s‐‑–-]", "", typed))) is not None:
        return named
    if not (found := _MINUTE.fullmatch(typed)):
        raise SubsimError(f"the minute is {quoted(text)}", "Write whole minutes, like 70, 90+2 or half-time.")
    minute = Minute(int(found[1]), int(found[2] or 0))
    if minute.added and minute.played not in PERIOD_ENDS:
        raise SubsimError(f"the minute is {quoted(text)}", "Add time only to 45, 90, 105 or 120, like 90+2.")
    if minute.added >= _BREAK:
        raise SubsimError(f"the minute is {quoted(text)}", "Check the added minutes.")
    return minute


class Step(NamedTuple):
    """The play between two chances to change: a minute, or the last of the first half with its added time."""

    start: Minute
    then: Minute | None
    """Where play goes on if there is no whistle; None if there is sure to be one."""
    whistle: float = 0.0
    """The chance that normal or extra time ends with this step, given that it has not ended before."""
    extra_time_if_level: bool = False
    """Whether a level score at that whistle leads on to `END_OF_NORMAL_TIME`."""


@dataclass(frozen=True)
class Clock:
    added_time: tuple[tuple[int, float], ...] = ((USUAL_ADDED_TIME, 1.0),)
    """(minutes added after 90, their chance), shortest first."""
    extra_time: bool = False
    real: bool = False
    """Whether the added time is a model's estimate, not a typed or default one."""

    @cached_property
    def mean_added_time(self) -> float:
        return sum(minutes * chance for minutes, chance in self.added_time)

    @property
    def longest_added_time(self) -> int:
        return self.added_time[-1][0]

    def decision_at(self, typed: Minute) -> Minute:
        """What a bench means by a typed minute: 45 is half-time, and 92 is 90+2 unless there is extra time."""
        now = typed
        if not (typed.added or self.extra_time) and LATEST_PLAIN_MINUTE < typed.played < WITH_EXTRA_TIME:
            raise SubsimError(
                f"the minute is {typed}, but this match has no extra time",
                f"If it is added time, write {NORMAL_TIME}+{typed.played - NORMAL_TIME}. Or turn extra time on.",
                hint="For that, add --extra-time or extra_time: true.",
            )
        if typed in (Minute(HALF), Minute(PERIOD_ENDS[2])) and (self.extra_time or typed.played == HALF):
            now = Minute(typed.played, _BREAK)
        elif not typed.added and typed.played > NORMAL_TIME and not self.extra_time:
            now = Minute(NORMAL_TIME, min(typed.played - NORMAL_TIME, _BREAK - 1))
        elif self.extra_time and typed == Minute(NORMAL_TIME, self.longest_added_time):
            now = END_OF_NORMAL_TIME
        if now.in_extra_time:
            playable = self.extra_time and (now.played < WITH_EXTRA_TIME or now.added > 0)
        else:
            playable = now < Minute(NORMAL_TIME, self.longest_added_time)
        if not playable:
            cure = f"Give a minute from 0 to {self.minutes()[-1]}."
            raise SubsimError(f"the minute is {typed}, but the match is over by then", cure)
        return now

    def steps(self, now: Minute = KICK_OFF) -> tuple[Step, ...]:
        """All that may still be played, in order. A match that has outrun the clock has one step left."""
        return _steps(self, now)

    def minutes(self, now: Minute = KICK_OFF) -> tuple[Minute, ...]:
        return tuple(step.start for step in self.steps(now))

    def _step(self, now: Minute) -> Step:
        end = PERIOD_ENDS[now.period - 1]
        if now.played < end - 1:
            return Step(now, Minute(now.played + 1))
        if end != NORMAL_TIME:
            return Step(now, None, 1.0) if end == WITH_EXTRA_TIME else Step(now, Minute(end, _BREAK))
        added = now.added + (now.played == end)
        if added >= self.longest_added_time:
            return Step(now, None, 1.0, self.extra_time)
        still_open = sum(chance for minutes, chance in self.added_time if minutes >= added)
        whistle = dict(self.added_time).get(added, 0.0) / still_open
        return Step(now, Minute(end, added), whistle, self.extra_time)


@lru_cache(maxsize=1024)
def _steps(clock: Clock, now: Minute) -> tuple[Step, ...]:
    steps = [clock._step(now)]
    while (last := steps[-1]).then is not None or last.extra_time_if_level:
        steps.append(clock._step(last.then or END_OF_NORMAL_TIME))
    return tuple(steps)
