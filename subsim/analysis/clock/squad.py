"""Who can come on, and what a number of changes made together can do to a side's tactic and line-up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from subsim.football.clock import Minute
from subsim.scenario.bench import LIKE_FOR_LIKE, Bench
from subsim.scenario.move import Pick

_SPLITS: dict[int, list[tuple[int, ...]]] = {1: [(1,)], 2: [(2,), (1, 1)], 3: [(2, 1)], 4: [(2, 2)]}
"""How one or two substitutes can share so many steps, the plainest way first."""
_SPARED = ("MF", "FW", "DF")
"""The order in which like-for-like changes draw on equally full positions. Midfielders change the shape least."""
Subs = tuple[int, ...]
"""Places in the bench's list."""


class Entry(NamedTuple):
    """A listed player who comes on."""

    sub: int
    steps: int = 0
    """How far up the pitch he moves the side."""


class Way(NamedTuple):
    """One way to use a number of changes. Any beyond its entries name nobody."""

    tactic: int
    entries: tuple[Entry, ...]

    def subs_with(self, made: Subs) -> Subs:
        return tuple(sorted((*made, *(entry.sub for entry in self.entries))))


@dataclass(frozen=True, eq=False)
class Squad:
    bench: Bench
    now: Minute
    tactics: tuple[str, ...]
    shapes: tuple[int, ...]
    """On the standard tactics, how many steps up the pitch each is."""
    is_whole: bool
    """Whether nobody but the listed players can come on by choice."""
    has_fresh_legs: bool
    watched: frozenset[str]
    """Players that a habit names."""
    _ways: dict[object, list[Way]] = field(default_factory=dict, init=False, repr=False)

    def ways(self, tactic: int, made: Subs, changes: int, ready: Subs) -> list[Way]:
        """All that just so many changes can do, after the subs in `made` have come on."""
        if (key := (tactic, made, changes, ready)) not in self._ways:
            free = self._free(ready, made)
            self._ways[key] = [
                Way(new_tactic, switch + rest)
                for new_tactic in self._in_order(tactic)
                for cost, switch in self._switches(tactic, new_tactic, free)
                for rest in self._others(changes - cost, self._free(free, [entry.sub for entry in switch]))
            ]
        return self._ways[key]

    def picks(self, way: Way, made: Subs, ready: Subs) -> tuple[Pick, ...]:
        """Who from a team sheet comes on, each with those who would do equally well."""
        placed = [entry for entry in way.entries if self.bench.subs[entry.sub].position]
        counts = Counter((self._kinds[entry.sub], entry.steps) for entry in placed)
        picks = []
        for (kind, steps), count in counts.items():
            # Players of one kind who go on for different jobs are shared out between those jobs.
            busy = {entry.sub for entry in placed if entry.steps != steps}
            alike = [sub for sub in ready if self._kinds[sub] == kind and sub not in busy]
            players = tuple(self.bench.subs[sub] for sub in alike)
            picks.append(Pick(players, count, steps, some_used=not set(alike).isdisjoint(made)))
        return tuple(picks)

    def lasting(self, made: Subs) -> Subs:
        """Those who still matter once the bench can change no more."""
        return tuple(sub for sub in made if sub in self.named)

    @cached_property
    def goes_like_for_like(self) -> bool:
        by_default = bool(self.shapes) or (self.has_fresh_legs and not self.bench.subs)
        return by_default or self._habit_plays(LIKE_FOR_LIKE)

    def _in_order(self, tactic: int) -> list[int]:
        """Of changes that tie, the first is made. So on the standard tactics the nearest shape goes first."""
        tactics = range(len(self.tactics))
        if not self.shapes:
            return list(tactics)
        if self.bench.habit is not None:
            return [new for new in tactics if new == tactic or self._habit_plays(self.tactics[new])]
        return sorted(tactics, key=lambda new: abs(self.shapes[new] - self.shapes[tactic]))

    def _switches(self, tactic: int, new_tactic: int, free: Subs) -> list[tuple[int, tuple[Entry, ...]]]:
        """Each way to reach a tactic: the changes that it takes, and the listed players among them."""
        if new_tactic == tactic:
            return [(0, ())]
        if not self.shapes:
            return [(self.bench.cost_of(new_tactic), ())]
        shift = self.shapes[new_tactic] - self.shapes[tactic]
        splits = [tuple(steps if shift > 0 else -steps for steps in split) for split in _SPLITS[abs(shift)]]
        if self.bench.has_team_sheet:
            possible = next(filter(None, (list(self._taking(split, free)) for split in splits)), [])
            return [(len(entries), entries) for entries in possible]
        if self.is_whole and not self._habit_plays(*self.tactics):
            return []
        return [(max(len(splits[0]), self.bench.cost_of(new_tactic)), ())]

    def _taking(self, split: tuple[int, ...], free: Subs) -> Iterator[tuple[Entry, ...]]:
        """Players to make these steps, with the first free one standing for his kind."""
        if not split:
            yield ()
            return
        able = [sub for sub in reversed(free) if split[0] in self.bench.subs[sub].steps]
        for sub in sorted({self._kinds[sub]: sub for sub in able}.values()):
            for others in self._taking(split[1:], self._free(free, [sub])):
                yield Entry(sub, split[0]), *others

    def _others(self, spare: int, free: Subs) -> Iterator[tuple[Entry, ...]]:
        """Changes beyond a switch's cost go on named subs or, where that is open, like for like."""
        named = [sub for sub in free if sub in self.named and self._keeps_shape(sub)]
        for count in range(spare + 1):
            for chosen in combinations(named, count):
                if any(second in self._clashes[first] for first, second in combinations(chosen, 2)):
                    continue
                alike = self._like_for_like(spare - count, self._free(free, chosen))
                if alike is not None:
                    yield tuple(map(Entry, (*chosen, *alike)))

    def _like_for_like(self, count: int, free: Subs) -> Subs | None:
        """The listed players who fill so many changes, from the fullest positions. None if they cannot be filled."""
        if not count or (self.goes_like_for_like and not self.is_whole):
            return ()
        subs = self.bench.subs
        able = [sub for sub in free if 0 in subs[sub].steps]
        if not able:
            return () if self._habit_plays(LIKE_FOR_LIKE) and not self.bench.has_team_sheet else None
        left = Counter(subs[sub].position for sub in able)
        first = min(able, key=lambda sub: (-left[subs[sub].position], _SPARED.index(subs[sub].position)))
        others = self._like_for_like(count - 1, self._free(free, [first]))
        return None if others is None else (first, *others)

    def _keeps_shape(self, sub: int) -> bool:
        return not self.bench.subs[sub].position or 0 in self.bench.subs[sub].steps

    def _free(self, subs: Subs, used: Subs | list[int]) -> Subs:
        return tuple(sub for sub in subs if self._clashes[sub].isdisjoint(used))

    def _habit_plays(self, *names: str) -> bool:
        return any(name in rule.play for rule in self.bench.habit or () for name in names)

    @cached_property
    def named(self) -> set[int]:
        """The subs that a change can bring on for their own sake."""
        subs = enumerate(self.bench.subs)
        return {at for at, sub in subs if not sub.position or sub.on in self.watched or sub.is_early}

    @cached_property
    def _kinds(self) -> list[object]:
        """Equal for players whom the numbers cannot tell apart."""
        return [
            at
            if at in self.named or len(self._clashes[at]) > 1
            else (sub.position, sub.off_position, max(sub.since, self.now))
            for at, sub in enumerate(self.bench.subs)
        ]

    @cached_property
    def _clashes(self) -> list[set[int]]:
        subs = self.bench.subs
        return [{at for at, other in enumerate(subs) if sub.shares_a_player(other)} for sub in subs]
