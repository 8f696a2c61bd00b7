"""Rows that do not count: matches with no teams yet, and those after the day."""

import datetime
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.checks import Faults
from subsim.files.syntax.text import folded
from subsim.football.sides import Sides

T = TypeVar("T")
MONTHS = 12
_EITHER_ORDER = re.compile(r"[0-9]{1,2}[-/.][0-9]{1,2}[-/.]")
_NO_TEAM_YET = ("n.n", "tba", "tbc", "tbd", "?")


def awaits_teams(names: Iterable[str]) -> bool:
    """Play-offs and the rounds after a split are listed before anyone knows who is in them."""
    return any(folded(name).strip(" .[]") in _NO_TEAM_YET for name in names)


def note_awaiting(places: Sequence[Place]) -> None:
    if places:
        warn(f"matches whose teams are not yet known ({len(places)}) are left out.", places[0])


@dataclass(frozen=True)
class CutOff:
    """No result on or after `as_of` is used, so no fault in one is a reason to refuse a file."""

    as_of: datetime.date | None
    faults: Faults
    later_faults: Faults = field(default_factory=lambda: Faults(skip_bad=True))

    def is_past(self, day: datetime.date | None) -> bool:
        return bool(self.as_of and day and day >= self.as_of)

    def check_order(self, dates: Mapping[str, datetime.date], file: str) -> None:
        """A lone date shows nothing of whether its day or month comes first, and that may decide if it counts."""
        days = set(dates.values())
        if len(days) == 1 and all(map(_EITHER_ORDER.match, dates)) and (day := days.pop()).day <= MONTHS:
            swapped = day.replace(month=day.day, day=day.month)
            if self.is_past(day) != self.is_past(swapped):
                cause = f"the date {quoted(next(iter(dates)))} may be before {self.as_of} or after it"
                raise SubsimError(cause, f"Write it as {day} or {swapped}.", Place(file))

    def faults_on(self, day: datetime.date | None) -> Faults:
        return self.later_faults if self.is_past(day) else self.faults

    def score_on(
        self, day: datetime.date | None, read: Callable[[T], Sides[int] | None], given: T
    ) -> Sides[int] | None:
        try:
            return read(given)
        except SubsimError:
            if self.is_past(day):
                return None
            raise
