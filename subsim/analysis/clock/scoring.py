"""The goal rates of every pair of line-ups, by one table, and what a step of play does to the lead."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

import numpy as np

from subsim.analysis.clock.assumptions import fresh_legs, short_handed
from subsim.analysis.clock.benches import BenchStates, Block
from subsim.analysis.clock.usual import UsualBench
from subsim.arrays import Floats, Indices
from subsim.football.clock import Minute
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.goals.changes import MOST_STEPS, ChangeEffects
from subsim.goals.process import step_matrices
from subsim.goals.rates import GoalRates
from subsim.scenario.bench import NO_EFFECT
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import GoalsTable, StandardTactics

NEITHER: Sides[UsualBench | None] = Sides(None, None)
MOST_KEPT = 100_000
"""Matrices with no more entries than this are kept for the game's other solutions."""


@dataclass(frozen=True, eq=False)
class Scoring:
    scenario: Scenario
    """With the table that these rates come from."""
    cells: Floats
    benches: Sides[BenchStates]
    tired_from: Sides[Minute]
    usual: Sides[UsualBench | None] = NEITHER
    """The usual benches whose changes the baseline holds, and this game counts afresh."""
    output_end: int = 1
    """Whether the players' output counts at the low end of its range, in the middle or at the high end."""
    _effects: dict[tuple[bool, ...], list[Floats]] = field(default_factory=dict, init=False, repr=False)
    _baselines: dict[tuple[Minute, range], Floats] = field(default_factory=dict, init=False, repr=False)
    _plays: dict[object, Floats] = field(default_factory=dict, init=False, repr=False)

    def under(self, table: GoalsTable) -> "Scoring":
        """With other values for the numbers of the same table."""
        cells = np.array(table.goals, float).transpose(2, 0, 1)
        return replace(self, scenario=replace(self.scenario, table=table), cells=cells)

    @property
    def changes(self) -> ChangeEffects | None:
        table = self.scenario.table
        return table.changes if isinstance(table, StandardTactics) else None

    def baseline(self, now: Minute, leads: range) -> Floats:
        """[side, lead]: the goals in the step for each unit of a cell."""
        if (now, leads) not in self._baselines:
            usual = math.prod(by_minute[now] for by_minute in self._usual_multipliers)
            self._baselines[now, leads] = self._rates.goals(now, np.array(leads)) / usual
        return self._baselines[now, leads]

    def factors(self, now: Minute) -> Floats:
        """[side, home line-up, away line-up]: the multipliers on the baseline."""
        home, away = (np.arange(len(bench.lineups)) for bench in self.benches)
        return self.factors_of(now, home[:, None], away[None])

    def factors_of(self, now: Minute, home: Indices, away: Indices) -> Floats:
        """[side, ...]: the same for these pairs of line-ups."""
        if (tired := self.tired(now)) not in self._effects:
            self._effects[tired] = [self._own_effects(player, tired[player]) for player in PLAYERS]
        (ours, theirs), (rows, columns) = self._effects[tired], (bench.rows for bench in self.benches)
        home, away = np.broadcast_arrays(home, away)
        # What the away side scores, the home side concedes.
        factors: Floats = self.cells[:, rows[home], columns[away]] * ours[:, home] * theirs[::-1, away]
        return factors

    def goals(self, now: Minute, leads: range) -> Floats:
        """[side, home line-up, away line-up, lead]: the goals expected in the step."""
        return self.factors(now)[..., None] * self.baseline(now, leads)[:, None, None]

    def tired(self, now: Minute) -> tuple[bool, ...]:
        return tuple(now >= minute for minute in self.tired_from)

    @cached_property
    def _rates(self) -> GoalRates:
        return self.scenario.rates

    @cached_property
    def _usual_multipliers(self) -> list[dict[Minute, Floats]]:
        """Each [side, lead]"""
        found = []
        for player, usual in enumerate(self.usual):
            if usual and self.changes:
                short = short_handed(self.scenario, player) if usual.injury_rate else (1, 1)
                legs = fresh_legs(self.scenario, player, self.changes)
                own = usual.multipliers(self.changes, legs, self.tired_from[player], short)
                found.append({now: pair[::-1] for now, pair in own.items()} if player else own)
        return found

    def _own_effects(self, player: int, tired: bool) -> Floats:
        """[scored or conceded, line-up]"""
        bench, legs = self.benches[player], fresh_legs(self.scenario, player, self.changes)
        tactics, fresh, subs, short, output, _ = zip(*bench.lineups, strict=True)
        effects = np.power.outer(legs, np.array(fresh) * tired)
        for number, sub in enumerate(bench.bench.subs):
            if sub.effect != NO_EFFECT:
                effects *= np.power.outer(np.array(sub.effect, float), [number in on for on in subs])
        if any(short):
            effects *= np.power.outer(short_handed(self.scenario, player), short)
        if self.changes:
            # A single step is not in the table. It multiplies the goals of a side that plays as it is.
            single = [self.changes.after(steps) if steps % MOST_STEPS else (1, 1) for steps in bench.shapes]
            effects *= np.array(single)[list(tactics)].T
        if bench.players:
            effects[0] *= np.exp(bench.players.output[self.output_end] * np.array(output))
        return np.asarray(effects)


@dataclass
class Play:
    """Carries values back through steps of play. Runs of steps have the same rates, so it keeps the last."""

    scoring: Scoring
    leads: range
    _last: dict[object, Floats] = field(default_factory=dict)

    def before(self, now: Minute, after: Floats) -> Floats:
        """From values [..., home state, away state, lead] after the step, to what is expected before it."""
        return self._after_goals(self._matrices(now, after.dtype), after)

    def _matrices(self, now: Minute, precision: np.dtype[np.floating]) -> Floats:
        """[home line-up, away line-up, next lead, lead]"""
        kept = self.scoring._plays
        key = self.scoring.baseline(now, self.leads).tobytes(), self.scoring.tired(now)
        if key in kept:
            return kept[key]
        if key not in self._last:
            matrices = step_matrices(self.scoring.goals(now, self.leads)).swapaxes(-1, -2)
            self._last = {key: np.ascontiguousarray(matrices, precision)}
            if matrices.size <= MOST_KEPT:
                kept |= self._last
        return self._last[key]

    def _after_goals(self, matrices: Floats, after: Floats) -> Floats:
        before = np.empty(after.shape, after.dtype)
        for home, away in self._blocks:
            by_lineup = (len(after), *home.shape, *away.shape, len(self.leads))
            np.matmul(
                after[:, home.states, away.states].reshape(by_lineup),
                matrices[home.lineups, None, away.lineups],
                out=before[:, home.states, away.states].reshape(by_lineup),
            )
        return before

    @cached_property
    def _blocks(self) -> list[tuple[Block, Block]]:
        return list(product(self.scoring.benches.home.blocks, self.scoring.benches.away.blocks))
