"""The states that a bench can be in, and the changes that the laws allow from each."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.roster import PLACES, starters_of, substitutes_of
from subsim.analysis.clock.squad import Opening, Squad, Subs, Used, Way
from subsim.analysis.clock.team_sheet import TeamSheet
from subsim.arrays import Floats, Indices
from subsim.errors import TooLargeError
from subsim.football.clock import END_OF_NORMAL_TIME, HALF_TIME, KICK_OFF, Minute
from subsim.football.laws import Allowance, Laws
from subsim.goals.players import PlayerEffects
from subsim.scenario.bench import NO_EFFECT, Bench
from subsim.scenario.move import Move
from subsim.scenario.table import SINGLE_STEPS

HOLD = 0
"""The choice of making no change. Choices from 1 up are the changes open, fewest players first."""
MOST_OPTIONS = 255
MOST_BENCH_STATES, MOST_SHEET_STATES = 2500, 40_000


class Lineup(NamedTuple):
    """All about a side that bears on the goal rates."""

    tactic: int
    fresh: int = 0
    """Changes from now on that bring fresh legs. Forced ones count only on the standard tactics."""
    subs: Subs = ()
    short: bool = False
    output: float = 0.0
    """Goals and assists per 90 gained by the choice of players."""
    booked: int = 0


class State(NamedTuple):
    lineup: Lineup
    changes: int
    windows: int
    """Never more than the changes, since spare windows are no use."""
    used: Used = Used()


def state_of(lineup: Lineup, changes: int, windows: int) -> State:
    return State(lineup, changes, min(windows, changes))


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
    players: PlayerEffects | None = None
    fresh_from: Minute = KICK_OFF
    """A player who comes on before this brings no fresh legs."""
    by_choice: bool = True
    """Without this, only injuries make changes."""
    others: tuple[State, ...] = ()
    """Further states to start from."""
    only: frozenset[State] | None = None
    """Set where no other state can come about."""
    _seen: dict[State, State] = field(default_factory=dict, init=False, repr=False)
    """One copy of each, since very many moves lead to the same state."""
    _menus: dict[Opening, Menu] = field(default_factory=dict, init=False, repr=False)
    _found_moves: dict[tuple[State, Opening], dict[State, Way]] = field(
        default_factory=dict, init=False, repr=False
    )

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
        bench, now = self.bench, self.minutes[0]
        is_full = bool(self.shapes) and len({sub.on for sub in bench.subs}) >= self.laws.changes
        if not (bench.has_team_sheet and self.players):
            return Squad(bench, self.tactics, self.shapes, is_full, self._legs_matter)
        is_whole = is_full or any(sub.position for sub in bench.subs)
        starters = starters_of(bench, self.players, self.shapes[bench.playing])
        substitutes = substitutes_of(bench, self.players, starters, now, is_whole=is_whole)
        return TeamSheet(
            bench, self.tactics, self.shapes, is_whole, True, starters, substitutes, self.watched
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
            subs=tuple(
                subs[sub] for sub in way.subs if sub not in was.lineup.subs and not subs[sub].position
            ),
            picks=self.squad.swaps(way, was.used),
            steps=self.shapes[way.tactic] - self.shapes[was.lineup.tactic] if self.shapes else 0,
        )

    def open_moves(self, now: Minute) -> dict[int, Move]:
        """The changes open to the bench if it has made none, by the state that each leads to."""
        start = self.start(now=now)
        return {to: self.move(start, to, now) for to in self.menu(now).options[start]}

    def menu(self, now: Minute) -> Menu:
        if (opening := self._openings[now]) not in self._menus:
            # A state that comes about only later is never asked about this minute, so its moves may be left out.
            known = self._moves if self.only else lambda *key: self._found_moves.get(key, {})
            moves = (known(state, opening) for state in self.states)
            options = [[self.index[to] for to in each if to in self.index] for each in moves]
            self._menus[opening] = Menu(options)
        return self._menus[opening]

    def names_in(self, lineup: Lineup) -> set[str]:
        """Its tactic, and the players brought on."""
        return {self.tactics[lineup.tactic], *(self.bench.subs[sub].on for sub in lineup.subs)}

    @cached_property
    def states(self) -> list[State]:
        """Those of one line-up stand together, and so do line-ups with equally many."""
        starts = {*map(self._start, self.counts), *self.others}
        found = set(self.only or self._reached(starts))
        runs = [list(run) for _, run in groupby(sorted(found), lambda state: state.lineup)]
        return [state for run in sorted(runs, key=len) for state in run]

    @cached_property
    def index(self) -> dict[State, int]:
        return {state: at for at, state in enumerate(self.states)}

    @cached_property
    def lineups(self) -> list[Lineup]:
        return list(dict.fromkeys(state.lineup for state in self.states))

    @cached_property
    def rows(self) -> Indices:
        """[line-up]: its tactic in the table. That of a single step is the shape that the side started with."""
        return np.array(
            [lineup.tactic * (lineup.tactic < len(self.table_tactics)) for lineup in self.lineups]
        )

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

    def injured(self, now: Minute) -> Indices:
        """[state]: the state after an injury."""
        return self._injured[self._openings[now].has_fresh_legs]

    @cached_property
    def sent_off(self) -> Indices:
        """[state]: the state after a booked player's red card."""
        return self._after(self._after_red_card)

    @cached_property
    def red_card_rates(self) -> Floats | None:
        """[state]: its chance a minute. None if nobody is booked."""
        if not (self.players and self.bench.booked):
            return None
        return np.array([state.lineup.booked * self.players.sent_off for state in self.states])

    @cached_property
    def _injured(self) -> dict[bool, Indices]:
        kinds = {opening.has_fresh_legs for opening in self._openings.values()}
        return {is_fresh: self._after(partial(self._after_injury, is_fresh=is_fresh)) for is_fresh in kinds}

    def _after(self, event: Callable[[State], State]) -> Indices:
        """[state]. A state that cannot meet the event stays as it is."""
        return np.array([self.index.get(event(state), at) for at, state in enumerate(self.states)])

    @cached_property
    def extended(self) -> Indices:
        """[state]: the state on going into extra time. One that only extra time can reach stays as it is."""
        return self._after(self._in_extra_time)

    @cached_property
    def _starts(self) -> dict[tuple[int, bool], int]:
        """By the number of changes, and whether extra time has brought its own."""
        starts = {(count, False): self.index[self._start(count)] for count in self.counts}
        return starts | {(count, True): int(self.extended[starts[count, False]]) for count in self.counts}

    def _start(self, changes: int) -> State:
        return state_of(
            Lineup(self.bench.playing, booked=len(self.bench.booked)), changes, self.bench.windows
        )

    @cached_property
    def _with_extra(self) -> set[Minute]:
        """The minutes in which a bench has extra time's change on top of those that it starts with."""
        return {now for now in self.minutes if now.in_extra_time and not self.minutes[0].in_extra_time}

    @cached_property
    def _openings(self) -> dict[Minute, Opening]:
        subs = list(enumerate(self.bench.subs))
        return {
            now: Opening(
                now if now.is_break else None,
                tuple(at for at, sub in subs if sub.since <= now),
                self._legs_matter and now >= self.fresh_from,
            )
            for now in self.minutes
        }

    def _reached(self, starts: set[State]) -> set[State]:
        """All that follows from these states, one run of like minutes after another."""
        found, most = starts, MOST_SHEET_STATES if self.bench.has_team_sheet else MOST_BENCH_STATES
        runs = groupby(self.minutes, lambda now: (self._openings[now], now.in_extra_time))
        for (opening, _), (now, *_) in runs:
            if now == END_OF_NORMAL_TIME and now != self.minutes[0]:
                found |= set(map(self._in_extra_time, found))
            pending = list(found)
            while pending:
                state = pending.pop()
                following = set(moves := self._moves(state, opening))
                if self.injury_rate:
                    following.add(self._after_injury(state, opening.has_fresh_legs))
                if state.lineup.booked:
                    following.add(self._after_red_card(state))
                if len(moves) > MOST_OPTIONS or len(found) > most:
                    raise TooLargeError(
                        f"a bench has too many ways to use its changes: the limits are {MOST_OPTIONS} at one "
                        f"time, and {most:,} states",
                        "List fewer subs, tactics, bookings or limits, or give it fewer changes.",
                    )
                pending += following - found
                found |= following
        return found

    def _after_injury(self, state: State, is_fresh: bool) -> State:
        if not self.laws.may_change(state, None):
            return state._replace(lineup=state.lineup._replace(short=True, booked=0))
        lineup = state.lineup._replace(fresh=state.lineup.fresh + (is_fresh and bool(self.shapes)))
        return self._state(lineup, self.laws.after_changes(state, None), state.used)

    def _after_red_card(self, state: State) -> State:
        """The changes that are left count for little beside the missing man, so they are not followed."""
        return self._state(state.lineup._replace(short=True, booked=0), Allowance(0, 0), state.used)

    def _in_extra_time(self, state: State) -> State:
        return self._state(state.lineup, self.laws.entering_extra_time(state), state.used)

    def _state(self, lineup: Lineup, left: Allowance, used: Used) -> State:
        """A side that cannot change again need not remember whom it has used."""
        can_change = self.minutes[-1].in_extra_time or (
            left.changes > 0 and (left.windows > 0 or self._may_pause)
        )
        state = State(lineup, left.changes, min(left), used if can_change else self.squad.lasting(used))
        return self._seen.setdefault(state, state)

    def _moves(self, state: State, opening: Opening) -> dict[State, Way]:
        """The states that it can change to, fewest changes first, each with the first way there."""
        if (moves := self._found_moves.get((state, opening))) is None:
            moves = self._found_moves[state, opening] = {}
            if not (self.by_choice and state.changes and self.laws.has_window(state, opening.pause)):
                return moves
            tactic, fresh, subs, short, output, booked = state.lineup
            left = [
                self.laws.after_changes(state, opening.pause, count) for count in range(state.changes + 1)
            ]
            for way in self.squad.ways(tactic, subs, state.used, opening, state.changes):
                legs, gained = (
                    fresh + way.changes * opening.has_fresh_legs,
                    round(output + way.output, PLACES),
                )
                lineup = Lineup(way.tactic, legs, way.subs, short, gained, max(0, booked - way.booked))
                moves.setdefault(self._state(lineup, left[way.changes], way.used), way)
        return moves

    @cached_property
    def _may_pause(self) -> bool:
        """Whether a plan could use its last window within ten minutes of a break that is still to come."""
        return self.minutes[0] < HALF_TIME and self.bench.windows < self.laws.windows

    @cached_property
    def _legs_matter(self) -> bool:
        return bool(self.shapes) or self.bench.fresh_legs != NO_EFFECT
