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
    may_hold: Marks


@dataclass(frozen=True, eq=False)
class OpenChanges:
    menu: Menu
    is_open: Marks
    """[state, choice, lead]."""
    tactics: Indices
    """Each state's."""
    _keeping: dict[int, tuple[Indices, Indices]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def may_hold(self) -> Marks:
        """[state]: false only where a player's minutes are up."""
        return self.is_open[:, HOLD, 0]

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
            groups.append(
                Group(
                    states,
                    choices.astype(np.uint8),
                    self.menu.leads_to[states, choices],
                    bars,
                    self.may_hold[states],
                )
            )
        return groups

    def keeping_tactic(self, column: int) -> tuple[Indices, Indices]:
        """At one lead, the states that each state can hold in or change to with no switch, and where its run starts."""
        if column not in self._keeping:
            keeps = self.is_open[..., column] & (_added(self.menu, self.tactics) == 0)
            keeps |= self.is_open[..., column] & ~keeps.any(axis=1, keepdims=True)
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
    _by_menu: dict[Menu, tuple[Marks, Marks]] = field(default_factory=dict, init=False, repr=False)

    def at(self, now: Minute) -> OpenChanges:
        if now not in self._found:
            self._found[now] = self._at(now)
        return self._found[now]

    def _at(self, now: Minute) -> OpenChanges:
        """Runs of minutes share one answer."""
        menu, is_early, usual = self.bench.menu(now), now < self.opens_at, self.usual
        most = tuple(usual.most(max(now, HALF_TIME), lead) for lead in self.own_leads) if usual else ()
        due = tuple(limit <= now for _, limit in self.bench.bench.off_by)
        if (key := (menu, is_early, most, due)) not in self._found:
            is_change = menu.leads_to != np.arange(len(menu.options))[:, None]
            is_open = np.repeat(is_change[..., None], len(self.own_leads), axis=2)
            if usual:
                is_open &= (
                    self._typed_as_early(menu) if is_early else self._in_time(menu, now, np.array(most))
                )
            is_open[:, HOLD] = True
            if due and self.bench.bench.habit is None:
                is_open = self._within_limits(menu, now, is_change, is_open)
            self._found[key] = OpenChanges(menu, is_open, self._tactics)
        return self._found[key]

    def _typed_as_early(self, menu: Menu) -> Marks:
        """[state, choice, 1]: changes of only such subs as are typed to be ready in the first half."""
        subs = self.bench.bench.subs
        early = np.array([sum(subs[at].is_early for at in one.subs) for one in self.bench.lineups])
        is_early: Marks = _added(menu, early[self.bench.lineup_of]) == -_added(menu, self._left)
        return is_early[..., None]

    def _in_time(self, menu: Menu, now: Minute, most: Indices) -> Marks:
        """[state, choice, lead]"""
        left, used = self._left[:, None, None], -_added(menu, self._left)
        made = self.bench.laws.allowance(now).changes - left
        # A bench that comes to us with its changes made did not get there by this plan.
        is_past = (made > most) | ((made == most) & (left == self.bench.bench.changes))
        if menu not in self._by_menu:
            self._by_menu[menu] = self._changes_shape_alone(menu, used), self._suits_the_score(menu)
        changes_shape_alone, suits_the_score = self._by_menu[menu]
        in_time: Marks = (used[..., None] <= most - made) | (is_past & changes_shape_alone)
        return in_time & suits_the_score

    def _within_limits(self, menu: Menu, now: Minute, is_change: Marks, is_open: Marks) -> Marks:
        """A plan keeps the means to replace each player with a limit, and does so once his minutes are up."""
        overdue = np.array([sum(limit <= now for limit in waiting) for waiting in self._limits])
        is_safe = ~self._stranded[menu.leads_to] | self._stranded[:, None]
        # The best is to leave the fewest overdue, then to strand nobody, then to use the fewest changes.
        urgency = np.where(is_change, 2 * overdue[menu.leads_to] + ~is_safe, np.inf)
        meets = is_change & (urgency == urgency.min(axis=1, keepdims=True)) & (_added(menu, overdue) < 0)
        within: Marks = is_open & np.where(meets.any(axis=1, keepdims=True), meets, is_safe)[..., None]
        if not meets.any():
            return within
        # What only a limit allows keeps the shape in the first half, and suits the score after it, if the bench can.
        is_early = now < self.opens_at
        oddness = abs(_added(menu, self._shapes))[..., None] if is_early else ~self._suits_the_score(menu)
        oddness = np.where(meets[..., None], oddness, np.inf)
        least_odd = oddness == oddness.min(axis=1, keepdims=True)
        within |= least_odd & self._fewest_for_each_shape(menu, meets)[..., None]
        return within

    def _fewest_for_each_shape(self, menu: Menu, among: Marks) -> Marks:
        """[state, choice]: of these changes, those that reach their shape with the fewest players."""
        shape, used = self._shapes[menu.leads_to], -_added(menu, self._left)
        is_fewest = np.full(used.shape, False)
        for steps in set(self.bench.shapes):
            reaches = among & (shape == steps)
            is_fewest |= reaches & (used == np.where(reaches, used, np.inf).min(axis=1, keepdims=True))
        return is_fewest

    def _changes_shape_alone(self, menu: Menu, used: Indices) -> Marks:
        """[state, choice, 1]: the fewest changes that reach a shape, or one sub with a typed effect."""
        is_fewest = self._fewest_for_each_shape(menu, _added(menu, self._shapes) != 0)
        subs = self.bench.bench.subs
        typed = np.array([sum(not subs[at].position for at in one.subs) for one in self.bench.lineups])
        alone: Marks = is_fewest | ((_added(menu, typed[self.bench.lineup_of]) == 1) & (used == 1))
        return alone[..., None]

    def _suits_the_score(self, menu: Menu) -> Marks:
        """[state, choice, lead]: one step hardly alters a side, so against the score it would only get players on."""
        shape, shift = self._shapes[menu.leads_to, None], _added(menu, self._shapes)[..., None]
        is_a_step_out = (shape % MOST_STEPS != 0) & (shape * shift > 0)
        suits: Marks = ~is_a_step_out | ((shift < 0) == (np.array(self.own_leads) > 0))
        return suits

    @cached_property
    def _tactics(self) -> Indices:
        return np.array([state.lineup.tactic for state in self.bench.states])

    @cached_property
    def _shapes(self) -> Indices:
        return np.take(self.bench.shapes, self._tactics)

    @cached_property
    def _left(self) -> Indices:
        return np.array([state.changes for state in self.bench.states])

    @cached_property
    def _limits(self) -> list[list[Minute]]:
        """[state]: those of the players who are still on."""
        return [self.bench.squad.limits(state.used) for state in self.bench.states]

    @cached_property
    def _stranded(self) -> Marks:
        """[state]: whether it lacks the changes, window or substitutes for its limited players."""
        squad = self.bench.squad
        return np.array(
            [
                bool(waiting)
                and not (
                    state.windows and state.changes >= len(waiting) and squad.can_meet_limits(state.used)
                )
                for state, waiting in zip(self.bench.states, self._limits, strict=True)
            ]
        )


def _added(menu: Menu, counts: Indices) -> Indices:
    """[state, choice]: what a choice adds to each state's count."""
    added: Indices = counts[menu.leads_to] - counts[:, None]
    return added
