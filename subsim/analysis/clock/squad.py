"""What a number of changes made together can do to a side whose players have no positions."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from subsim.football.clock import Minute
from subsim.goals.changes import MOST_STEPS
from subsim.scenario.bench import LIKE_FOR_LIKE, Bench
from subsim.scenario.move import Swap

Subs = tuple[int, ...]
"""Places in the bench's list."""


class Used(NamedTuple):
    """The players of a team sheet who have come on and gone off, by their places in it."""

    on: tuple[int, ...] = ()
    off: tuple[int, ...] = ()


class Opening(NamedTuple):
    """What a minute allows."""

    pause: Minute | None
    """The break that it is, or None in open play."""
    ready: Subs
    has_fresh_legs: bool
    """Whether a player who comes on now brings them."""


class Way(NamedTuple):
    """One way to use a number of changes."""

    changes: int
    tactic: int
    subs: Subs
    """The named subs who are on afterwards."""
    used: Used = Used()
    """Afterwards."""
    pairs: tuple[tuple[int, int], ...] = ()
    """Who from a team sheet comes on, and for whom."""
    output: float = 0.0
    booked: int = 0
    """What it adds to the side's output, and how many booked players it takes off."""


@dataclass(frozen=True, eq=False)
class Squad:
    bench: Bench
    tactics: tuple[str, ...]
    shapes: tuple[int, ...]
    """On the standard tactics, how many steps up the pitch each is."""
    is_whole: bool
    """Whether nobody but the listed players can come on by choice."""
    has_fresh_legs: bool
    _ways: dict[object, list[Way]] = field(default_factory=dict, init=False, repr=False)

    def ways(self, tactic: int, subs: Subs, used: Used, opening: Opening, most: int) -> list[Way]:
        """All that up to so many changes can do, fewest first."""
        if (key := (tactic, subs, opening.ready, most)) not in self._ways:
            self._ways[key] = [
                Way(changes, new, tuple(sorted(subs + named)))
                for changes in range(1, most + 1)
                for new, cost in self._switches(tactic)
                for named in self._named_subs(changes - cost, subs, opening.ready)
            ]
        return self._ways[key]

    def swaps(self, way: Way, before: Used) -> tuple[Swap, ...]:
        """Who from a team sheet comes on, and for whom."""
        return ()

    def limits(self, used: Used) -> list[Minute]:
        """The minutes by which players who are still on must come off."""
        return []

    def can_meet_limits(self, used: Used) -> bool:
        """Whether there is still someone to replace each of those players."""
        return True

    def lasting(self, used: Used) -> Used:
        """What still matters once the bench can change no more."""
        return Used()

    @cached_property
    def named(self) -> set[int]:
        """The subs that a change can bring on for their own sake."""
        return set(range(len(self.bench.subs)))

    @cached_property
    def goes_like_for_like(self) -> bool:
        by_default = not self.is_whole if self.shapes else self.has_fresh_legs and not self.bench.subs
        return by_default or self._habit_plays(LIKE_FOR_LIKE)

    def open_tactics(self, tactic: int) -> list[int]:
        """Of changes that tie, the first is made. So on the standard tactics the nearest shape goes first."""
        tactics = range(len(self.tactics))
        if not self.shapes:
            return list(tactics)
        if self.bench.habit is not None:
            return [new for new in tactics if new == tactic or self._habit_plays(self.tactics[new])]
        return sorted(tactics, key=lambda new: abs(self.shapes[new] - self.shapes[tactic]))

    def _switches(self, tactic: int) -> Iterator[tuple[int, int]]:
        """Each tactic that it can reach, with the changes that it takes."""
        for new in self.open_tactics(tactic):
            if new == tactic:
                yield new, 0
            elif not self.shapes:
                yield new, self.bench.cost_of(new)
            elif not self.is_whole or self._habit_plays(*self.tactics):
                players = -(-abs(self.shapes[new] - self.shapes[tactic]) // MOST_STEPS)
                yield new, max(players, self.bench.cost_of(new))

    def _named_subs(self, spare: int, made: Subs, ready: Subs) -> Iterator[Subs]:
        """Changes beyond a switch's cost go on named subs or, where that is open, like for like."""
        free = [sub for sub in ready if self.clashes[sub].isdisjoint(made)]
        for count in range(spare + 1):
            if count == spare or self.goes_like_for_like:
                for chosen in combinations(free, count):
                    if not any(second in self.clashes[first] for first, second in combinations(chosen, 2)):
                        yield chosen

    def _habit_plays(self, *names: str) -> bool:
        return any(name in rule.play for rule in self.bench.habit or () for name in names)

    @cached_property
    def clashes(self) -> list[set[int]]:
        """For each sub, those who share a player with it, itself among them."""
        subs = self.bench.subs
        return [{at for at, other in enumerate(subs) if sub.shares_a_player(other)} for sub in subs]
