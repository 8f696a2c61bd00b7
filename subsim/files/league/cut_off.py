"""Rows that do not count: matches cancelled or put off, those with no teams yet, and those after the day."""

import datetime
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.checks import Faults
from subsim.files.matches.rows import is_blank
from subsim.files.syntax.text import folded
from subsim.football.sides import Sides

T = TypeVar("T")
MONTHS = 12
_CANCELLED = ("cancelled", "canceled", "canc", "cancl", "void", "annulled")
_UNFINISHED = (
    *("postponed", "postp", "ppd", "pst", "scheduled", "timed", "not started", "notstarted", "ns", "tbd"),
    *(
        "fixture",
        "upcoming",
        "incomplete",
        "abandoned",
        "abd",
        "aban",
        "suspended",
        "susp",
        "interrupted",
        "int",
    ),
    *("live", "in play", "in progress", "inprogress", "playing", "paused", "1h", "ht", "2h", "et", "bt"),
    *("first half", "half time", "halftime", "second half", "delayed"),
)
_FINISHED = (
    *("ft", "f", "full time", "fulltime", "finished", "final", "ended", "complete", "completed", "closed"),
    *(
        "played",
        "result",
        "done",
        "awarded",
        "awd",
        "wo",
        "walkover",
        "walk over",
        "forfeit",
        "technical loss",
    ),
    *("aet", "ap", "pen", "ft pen", "after extra time", "after penalties"),
    *("finished after extra time", "finished after penalty"),
)
_EITHER_ORDER = re.compile(r"[0-9]{1,2}[-/.][0-9]{1,2}[-/.]")
_NO_TEAM_YET = ("n.n", "tba", "tbc", "tbd", "?")


def is_cancelled(status: str) -> bool:
    return _bare(status) in _CANCELLED


def is_not_played(status: str) -> bool:
    """Some sources give such a match the score 0-0."""
    return _bare(status) in (*_CANCELLED, *_UNFINISHED)


def is_finished(status: str) -> bool:
    """With no status, a score speaks for itself."""
    return is_blank(status) or _bare(status) in _FINISHED


def check_statuses(scored: Sequence[tuple[str, Place]]) -> None:
    """Notes an unknown status beside a score, or refuses it where it may be the file's word for finished."""
    unknown = [
        (status, place) for status, place in scored if not is_finished(status) and not is_not_played(status)
    ]
    if not unknown:
        return
    status, place = unknown[0]
    fact, cure = (
        f"the status {quoted(status)} is not known to mean finished",
        "Write FT for a finished match.",
    )
    if not any(_bare(status) in _FINISHED for status, _ in scored):
        raise SubsimError(fact, cure, place)
    warn(f"{fact}, so such matches ({len(unknown)}) count as still to play.", place, cure)


def awaits_teams(names: Iterable[str]) -> bool:
    """Play-offs and the rounds after a split are listed before anyone knows who is in them."""
    return any(_bare(name) in _NO_TEAM_YET for name in names)


def note_awaiting(places: Sequence[Place]) -> None:
    if places:
        warn(f"matches whose teams are not yet known ({len(places)}) are left out.", places[0])


def _bare(cell: str) -> str:
    return (
        folded(cell)
        .strip(" .[]")
        .replace("_", " ")
        .replace("-", " ")
        .removeprefix("match ")
        .removeprefix("status ")
    )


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
