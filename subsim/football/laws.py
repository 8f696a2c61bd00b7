"""The laws of substitution: the one statement of what a bench may do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from subsim.football.clock import Minute


class Allowance(NamedTuple):
    """The changes that a bench may still make, and the stoppages in play that it may use for them."""

    changes: int
    windows: int


class HasAllowance(Protocol):
    """A bench, in whatever form its user keeps it."""

    @property
    def changes(self) -> int: ...

    @property
    def windows(self) -> int: ...


@dataclass(frozen=True)
class Laws:
    """Today's, unless told otherwise. Where a method takes `now`, None means some moment in open play."""

    changes: int = 5
    windows: int = 3
    extra_time_change: bool = True
    """Whether extra time brings each bench one more change, and one more window."""
    concussion_substitutes: bool = True
    """Whether a side's first concussed player is replaced outside the allowance."""
    golden_goal: bool = False
    """Whether the first goal of extra time ends the match."""

    def allowance(self, now: Minute | None = None) -> Allowance:
        """What a bench has by now, if it has made no change."""
        at_kick_off = Allowance(self.changes, self.windows)
        return self.entering_extra_time(at_kick_off) if now and now.in_extra_time else at_kick_off

    def windows_used(self, now: Minute | None) -> int:
        """By any number of changes made together. A break uses none."""
        return 0 if now and now.is_break else 1

    def has_window(self, bench: HasAllowance, now: Minute | None) -> bool:
        return bench.windows >= self.windows_used(now)

    def may_change(self, bench: HasAllowance, now: Minute | None, changes: int = 1) -> bool:
        return bench.changes >= changes and self.has_window(bench, now)

    def chances_to_change(self, bench: HasAllowance, minutes: Iterable[Minute]) -> int:
        """How many separate times a bench could still make changes in these minutes, had it enough players."""
        return bench.windows + sum(self.windows_used(now) == 0 for now in minutes)

    def after_changes(self, bench: HasAllowance, now: Minute | None, changes: int = 1) -> Allowance:
        """Never less than nothing, since real records break the count."""
        return Allowance(max(0, bench.changes - changes), max(0, bench.windows - self.windows_used(now)))

    def entering_extra_time(self, bench: HasAllowance) -> Allowance:
        """Whatever was not used is carried over."""
        return _one_more(bench) if self.extra_time_change else Allowance(bench.changes, bench.windows)

    def after_concussion(
        self, bench: HasAllowance, other: HasAllowance, now: Minute | None
    ) -> tuple[Allowance, Allowance]:
        """Both allowances, once `bench` has replaced a concussed player: it uses nothing, and `other` gains one."""
        if self.concussion_substitutes:
            return Allowance(bench.changes, bench.windows), _one_more(other)
        return self.after_changes(bench, now), Allowance(other.changes, other.windows)

    def goal_ends_match(self, now: Minute) -> bool:
        return self.golden_goal and now.in_extra_time


def _one_more(bench: HasAllowance) -> Allowance:
    return Allowance(bench.changes + 1, bench.windows + 1)


TODAYS_LAWS = Laws()
