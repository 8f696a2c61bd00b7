"""Which of the changes that the laws allow a plan may make. Habits and real benches are not held to this.

On the standard tactics a plan stays where there is evidence: it makes no change in the first half, and no more by any
minute than nine in ten real benches at that score.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from subsim.analysis.clock.benches import HOLD, BenchStates, Menu
from subsim.arrays import Floats, Indices
from subsim.football.clock import HALF_TIME, Minute
from subsim.goals.changes import MOST_STEPS
from subsim.goals.usual import UsualChanges

Marks = NDArray[np.bool_]


class Group(NamedTuple):
    """States that have equally many changes to weigh. Arrays are [option, state]."""

    states: Indices
    choices: NDArray[np.uint8]
    leads_to: Indices
    bars: Floats | None
    """[option, state, 1, lead]: minus infinity where that change is not open, or None if all are."""


@dataclass(frozen=True, eq=False)
class OpenChanges:
    menu: Menu
    is_open: Marks
    """[state, choice, lead]. To hold is always open."""
    tactics: list[int]
    """Each state's."""
    _keeping: dict[int, tuple[Indices, Indices]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def groups(self) -> list[Group]:
        weighed = np.asarray(self.is_open.any(axis=2))
        weighed[:, HOLD] = False
        counts, groups = weighed.sum(axis=1), []
        for count in set(counts.tolist()) - {0}:
            states = np.flatnonzero(counts == count)
            choices = np.nonzero(weighed[states])[1].reshape(len(states), count).T
            is_open = self.is_open[states, choices]
            bars = None if is_open.all() else np.where(is_open, 0, -np.inf)[:, :, None]
            groups.append(Group(states, choices.astype(np.uint8), self.menu.leads_to[states, choices], bars))
        return groups

    def keeping_tactic(self, column: int) -> tuple[Indices, Indices]:
        """At one lead, the states that each state can hold in or change to with no switch, and where its run starts."""
        if column not in self._keeping:
            keeps = self.is_open[..., column] & (_added(self.menu, self.tactics) == 0)
            counts = keeps.sum(axis=1)
            self._keeping[column] = self.menu.leads_to[keeps], counts.cumsum() - counts
        return self._keeping[column]


@dataclass(frozen=True, eq=False)
class Bounds:
    bench: BenchStates
    own_leads: tuple[int, ...]
    """On aggregate, for each lead that the game follows."""
    usual: UsualChanges | None
    """None sets no bound on the timing."""
    opens_at: Minute = HALF_TIME
    _found: dict[object, OpenChanges] = field(default_factory=dict, init=False, repr=False)

    def at(self, now: Minute) -> OpenChanges:
        if now not in self._found:
            self._found[now] = self._at(now)
        return self._found[now]

    def _at(self, now: Minute) -> OpenChanges:
        """Runs of minutes share one answer."""
        menu, is_early, usual = self.bench.menu(now), now < self.opens_at, self.usual
        most = tuple(usual.most(max(now, HALF_TIME), lead) for lead in self.own_leads) if usual else ()
        if (key := (menu, is_early, most)) not in self._found:
            is_change = menu.leads_to != np.arange(len(menu.options))[:, None]
            is_open = np.repeat(is_change[..., None], len(self.own_leads), axis=2)
            if usual:
                is_open &= self._in_time(menu, np.array(most), is_early)
            is_open[:, HOLD] = True
            self._found[key] = OpenChanges(
                menu, is_open, [state.lineup.tactic for state in self.bench.states]
            )
        return self._found[key]

    def _in_time(self, menu: Menu, most: Indices, is_early: bool) -> Marks:
        """[state, choice, lead]"""
        states, subs = self.bench.states, self.bench.bench.subs
        fresh = np.array([one.lineup.fresh for one in states])[:, None, None]
        made, used = self.bench.made_before + fresh, _added(menu, fresh.ravel().tolist())[..., None]
        # A bench that comes to us with its changes made did not get there by this plan.
        is_past = (made > most) | ((made == most) & (fresh == 0))
        in_time: Marks = (made + used <= most) | (is_past & self._changes_shape_alone(menu, used[..., 0]))
        if is_early:
            early = _added(menu, [sum(subs[at].is_early for at in one.lineup.subs) for one in states])
            return np.broadcast_to(early[..., None] == used, in_time.shape)
        return in_time

    def _changes_shape_alone(self, menu: Menu, used: Indices) -> Marks:
        """[state, choice, lead]: the fewest changes that reach a shape, or one sub with a typed effect."""
        states, subs = self.bench.states, self.bench.bench.subs
        shapes = [self.bench.shapes[one.lineup.tactic] for one in states]
        shape, shift, is_fewest = (
            np.array(shapes)[menu.leads_to],
            _added(menu, shapes),
            np.full(used.shape, False),
        )
        for one in set(shapes):
            reaches = (shape == one) & (shift != 0)
            is_fewest |= reaches & (used == np.where(reaches, used, np.inf).min(axis=1, keepdims=True))
        # One step hardly alters a side, so against the run of the score it would only be a way to get fresh legs on.
        suits_score = (shift[..., None] < 0) == (np.array(self.own_leads) > 0)
        is_tactic = (shape % MOST_STEPS == 0)[..., None]
        typed = _added(menu, [sum(not subs[at].position for at in one.lineup.subs) for one in states])
        alone: Marks = (
            is_fewest[..., None] & (is_tactic | suits_score) | ((typed == 1) & (used == 1))[..., None]
        )
        return alone


def _added(menu: Menu, by_state: list[int]) -> Indices:
    """[state, choice]: what a choice adds to a count."""
    counts = np.array(by_state)
    added: Indices = counts[menu.leads_to] - counts[:, None]
    return added
