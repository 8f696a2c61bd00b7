"""The goal rates of every pair of line-ups, by one table, and what a step of play does to the lead."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

import numpy as np

from subsim.analysis.clock.assumptions import fresh_legs, short_handed
from subsim.analysis.clock.benches import BenchStates, Block, Lineup
from subsim.analysis.clock.usual import UsualBench
from subsim.arrays import Floats
from subsim.football.clock import Minute
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.goals.changes import ChangeEffects
from subsim.goals.process import step_matrices
from subsim.goals.rates import GoalRates
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import GoalsTable, StandardTactics

NEITHER: Sides[UsualBench | None] = Sides(None, None)
MOST_KEPT = 1_000_000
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
    _factors: dict[tuple[bool, ...], Floats] = field(default_factory=dict, init=False, repr=False)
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
        if (tired := self.tired(now)) not in self._factors:
            rows, columns = ([_row(bench, lineup) for lineup in bench.lineups] for bench in self.benches)
            home, away = (self._own_effects(player, tired[player]) for player in PLAYERS)
            # What the away side scores, the home side concedes.
            self._factors[tired] = self.cells[:, rows][:, :, columns] * home[:, :, None] * away[::-1, None, :]
        return self._factors[tired]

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
        typed, effects = [tuple(map(float, sub.effect)) for sub in bench.bench.subs], []
        for lineup in bench.lineups:
            parts = [(1.0, 1.0), *(typed[sub] for sub in lineup.subs)]
            if tired:
                parts.append((legs[0] ** lineup.fresh, legs[1] ** lineup.fresh))
            if lineup.short:
                parts.append(short_handed(self.scenario, player))
            if self.changes and _row(bench, lineup) != lineup.tactic:
                parts.append(self.changes.after(bench.shapes[lineup.tactic]))
            effects.append([math.prod(end) for end in zip(*parts, strict=True)])
        return np.array(effects).T


def _row(bench: BenchStates, lineup: Lineup) -> int:
    """A single step is not in the table. It multiplies the goals of a side that plays as it is."""
    return lineup.tactic if lineup.tactic < len(bench.table_tactics) else 0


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
