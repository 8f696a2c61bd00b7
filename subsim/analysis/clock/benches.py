"""The states that a bench can be in, and the changes that the laws allow from each."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.squad import Squad, Subs, Way
from subsim.arrays import Indices
from subsim.errors import TooLargeError
from subsim.football.clock import HALF_TIME, Minute
from subsim.football.laws import Allowance, Laws
from subsim.scenario.bench import NO_EFFECT, Bench
from subsim.scenario.move import Move
from subsim.scenario.table import SINGLE_STEPS

HOLD = 0
"""The choice of making no change. Choices from 1 up are the changes open, fewest players first."""
MOST_OPTIONS = 255
MOST_BENCH_STATES = 2500


class Lineup(NamedTuple):
    """All about a side that bears on the goal rates."""

    tactic: int
    fresh: int = 0
    """Changes made from now on, where fresh legs matter. Forced ones count only on the standard tactics."""
    subs: Subs = ()
    short: bool = False


class State(NamedTuple):
    lineup: Lineup
    changes: int
    windows: int
    """Never more than the changes, since spare windows are no use."""


def state_of(lineup: Lineup, changes: int, windows: int) -> State:
    return State(lineup, changes, min(windows, changes))


class Opening(NamedTuple):
    """What a minute allows."""

    pause: Minute | None
    """The break that it is, or None in open play."""
    subs: Subs


@dataclass(frozen=True, eq=False)
class Menu:
    """The changes open to every state in one minute."""

    options: list[list[int]]
    """For each state, the states that it can change to."""

    @cached_property
    def leads_to(self) -> Indices:
        """[state, choice]: the state that follows."""
        leads_to = np.tile(np.arange(len(self.options))[:, None], 1 + max(map(len, self.options)))
        for state, options in enumerate(self.options):
            leads_to[state, 1 : 1 + len(options)] = options
        return leads_to


class Block(NamedTuple):
    """A run of line-ups that have equally many states, and the run of those states."""

    lineups: slice
    states: slice
    shape: tuple[int, int]
    """The line-ups, and the states of each."""


@dataclass(frozen=True, eq=False)
class BenchStates:
    """All that a bench can come to in these minutes, from each of the numbers of changes in `counts`."""

    bench: Bench
    laws: Laws
    table_tactics: tuple[str, ...]
    minutes: tuple[Minute, ...]
    counts: tuple[int, ...]
    injury_rate: float = 0
    table_shapes: tuple[int, ...] = ()
    """On the standard tactics, how many steps up the pitch each is."""
    single_steps: bool = False
    """Whether it can play one step forward or back, as well as the standard tactics."""
    watched: frozenset[str] = frozenset()
    """Players that a habit names."""
    by_choice: bool = True
    """Without this, only injuries make changes."""
    others: tuple[State, ...] = ()
    """Further states to start from."""
    only: frozenset[State] | None = None
    """Set where no other state can come about."""
    _menus: dict[Opening, Menu] = field(default_factory=dict, init=False, repr=False)
    _found_moves: dict[tuple[State, Opening], dict[State, Way]] = field(
        default_factory=dict, init=False, repr=False
    )

    @property
    def made_before(self) -> int:
        """The changes made before the first of these minutes."""
        return self.laws.allowance(self.minutes[0]).changes - self.bench.changes

    @cached_property
    def tactics(self) -> tuple[str, ...]:
        return (*self.table_tactics, *SINGLE_STEPS) if self.single_steps else self.table_tactics

    @cached_property
    def shapes(self) -> tuple[int, ...]:
        return (*self.table_shapes, *SINGLE_STEPS.values()) if self.single_steps else self.table_shapes

    def in_the_table(self, tactic: int) -> int:
        """A single step counts as the tactic that it leads towards."""
        return tactic if tactic < len(self.table_tactics) else self.shapes.index(2 * self.shapes[tactic])

    @cached_property
    def squad(self) -> Squad:
        is_full = bool(self.shapes) and len({sub.on for sub in self.bench.subs}) >= self.laws.changes
        is_whole = is_full or self.bench.has_team_sheet
        return Squad(
            self.bench, self.minutes[0], self.tactics, self.shapes, is_whole, self._legs_matter, self.watched
        )

    def start(self, changes: int | None = None, now: Minute | None = None) -> int:
        """The bench as it is or with these changes, had it made none by `now`."""
        return self._starts[self.bench.changes if changes is None else changes, now in self._with_extra]

    def move(self, before: int, after: int, now: Minute) -> Move:
        """The change from one state to another, in football's terms."""
        was, then, opening = self.states[before], self.states[after], self._openings[now]
        way, subs = self._moves(was, opening)[then], self.bench.subs
        return Move(
            tactic=self.tactics[way.tactic],
            changes=was.changes - then.changes,
            switches=way.tactic != was.lineup.tactic,
            subs=tuple(subs[entry.sub] for entry in sorted(way.entries) if not subs[entry.sub].position),
            picks=self.squad.picks(way, was.lineup.subs, opening.subs),
            steps=self.shapes[way.tactic] - self.shapes[was.lineup.tactic] if self.shapes else 0,
        )

    def open_moves(self, now: Minute) -> dict[int, Move]:
        """The changes open to the bench if it has made none, by the state that each leads to."""
        start = self.start(now=now)
        return {to: self.move(start, to, now) for to in self.menu(now).options[start]}

    def menu(self, now: Minute) -> Menu:
        if (opening := self._openings[now]) not in self._menus:
            # A state that only normal time holds is never asked about a break in extra time, and has no such moves.
            moves = (self._moves(state, opening) for state in self.states)
            options = [[self.index[to] for to in each if to in self.index] for each in moves]
            self._menus[opening] = Menu(options)
        return self._menus[opening]

    def names_in(self, lineup: Lineup) -> set[str]:
        """Its tactic, and the players brought on."""
        return {self.tactics[lineup.tactic], *(self.bench.subs[sub].on for sub in lineup.subs)}

    @cached_property
    def states(self) -> list[State]:
        """Those of one line-up stand together, and so do line-ups with equally many."""
        found = set(self.only or self._reached([*map(self._start, self.counts), *self.others], False))
        if self.minutes[-1].in_extra_time and not self.only:
            found |= self._reached(
                found if self.minutes[0].in_extra_time else map(self._in_extra_time, found), True
            )
        runs = [list(run) for _, run in groupby(sorted(found), lambda state: state.lineup)]
        return [state for run in sorted(runs, key=len) for state in run]

    @cached_property
    def index(self) -> dict[State, int]:
        return {state: at for at, state in enumerate(self.states)}

    @cached_property
    def lineups(self) -> list[Lineup]:
        return list(dict.fromkeys(state.lineup for state in self.states))

    @cached_property
    def lineup_of(self) -> Indices:
        """[state]"""
        positions = {lineup: at for at, lineup in enumerate(self.lineups)}
        return np.array([positions[state.lineup] for state in self.states])

    @cached_property
    def blocks(self) -> list[Block]:
        blocks, lineup, state = [], 0, 0
        for size, run in groupby(np.bincount(self.lineup_of).tolist()):
            count = len(list(run))
            blocks.append(
                Block(slice(lineup, lineup + count), slice(state, state + count * size), (count, size))
            )
            lineup, state = lineup + count, state + count * size
        return blocks

    @cached_property
    def injured(self) -> Indices:
        """[state]: the state after an injury."""
        return np.array(
            [self.index.get(self._after_injury(state), at) for at, state in enumerate(self.states)]
        )

    @cached_property
    def extended(self) -> Indices:
        """[state]: the state on going into extra time. One that only extra time can reach stays as it is."""
        return np.array(
            [self.index.get(self._in_extra_time(state), at) for at, state in enumerate(self.states)]
        )

    @cached_property
    def _starts(self) -> dict[tuple[int, bool], int]:
        """By the number of changes, and whether extra time has brought its own."""
        starts = {(count, False): self.index[self._start(count)] for count in self.counts}
        return starts | {(count, True): int(self.extended[starts[count, False]]) for count in self.counts}

    def _start(self, changes: int) -> State:
        return state_of(Lineup(self.bench.playing), changes, self.bench.windows)

    @cached_property
    def _with_extra(self) -> set[Minute]:
        """The minutes in which a bench has extra time's change on top of those that it starts with."""
        return {now for now in self.minutes if now.in_extra_time and not self.minutes[0].in_extra_time}

    @cached_property
    def _openings(self) -> dict[Minute, Opening]:
        subs = list(enumerate(self.bench.subs))
        return {
            now: Opening(now if now.is_break else None, tuple(at for at, sub in subs if sub.since <= now))
            for now in self.minutes
        }

    def _reached(self, starts: Iterable[State], to_the_end: bool) -> set[State]:
        """All that follows from these states in normal time, or `to_the_end`."""
        minutes = [now for now in self.minutes if to_the_end or not now.in_extra_time]
        openings, found = {self._openings[now] for now in minutes}, set(starts)
        pending = list(found)
        while pending:
            state = pending.pop()
            following = {self._after_injury(state)} if self.injury_rate else set()
            for opening in openings:
                following.update(moves := self._moves(state, opening))
                if len(moves) > MOST_OPTIONS or len(found) > MOST_BENCH_STATES:
                    raise TooLargeError(
                        f"a bench has too many ways to use its changes: the limits are {MOST_OPTIONS} at one "
                        f"time, and {MOST_BENCH_STATES:,} states",
                        "List fewer subs or tactics, or give it fewer changes.",
                    )
            pending += following - found
            found |= following
        return found

    def _after_injury(self, state: State) -> State:
        if not self.laws.may_change(state, None):
            return state._replace(lineup=state.lineup._replace(short=True))
        lineup = state.lineup._replace(fresh=state.lineup.fresh + 1) if self.shapes else state.lineup
        return self._state(lineup, self.laws.after_changes(state, None))

    def _in_extra_time(self, state: State) -> State:
        return self._state(state.lineup, self.laws.entering_extra_time(state))

    def _state(self, lineup: Lineup, left: Allowance) -> State:
        """A side that cannot change again need not remember whom it has used."""
        can_change = self.minutes[-1].in_extra_time or (
            left.changes > 0 and (left.windows > 0 or self._may_pause)
        )
        if not can_change:
            lineup = lineup._replace(subs=self.squad.lasting(lineup.subs))
        return State(lineup, left.changes, min(left))

    def _moves(self, state: State, opening: Opening) -> dict[State, Way]:
        """The states that it can change to, fewest changes first, each with the first way there."""
        if (state, opening) not in self._found_moves:
            moves = self._found_moves[state, opening] = {}
            is_open, lineup = self.by_choice and self.laws.has_window(state, opening.pause), state.lineup
            for used in range(1, state.changes + 1) if is_open else ():
                left = self.laws.after_changes(state, opening.pause, used)
                fresh = lineup.fresh + (used if self._legs_matter else 0)
                for way in self.squad.ways(lineup.tactic, lineup.subs, used, opening.subs):
                    after = Lineup(way.tactic, fresh, way.subs_with(lineup.subs), lineup.short)
                    moves.setdefault(self._state(after, left), way)
        return self._found_moves[state, opening]

    @cached_property
    def _may_pause(self) -> bool:
        """Whether a plan could use its last window within ten minutes of a break that is still to come."""
        return self.minutes[0] < HALF_TIME and self.bench.windows < self.laws.windows

    @cached_property
    def _legs_matter(self) -> bool:
        return bool(self.shapes) or self.bench.fresh_legs != NO_EFFECT
