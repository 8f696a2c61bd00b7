"""The ends of a table's ranges at which a tactic looks best and worst beside a bench's others.

Each corner takes a solved game. On the standard tactics four cover all that matters. On a typed table they are
picked by a plain measure: the goals scored and conceded in the tactic's cells against those in the rest, weighted
by what a goal at each end is worth just then.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from subsim.analysis.replay.values import MIDDLE, Corner, Rules
from subsim.arrays import Floats
from subsim.goals.changes import FRESH_LEGS
from subsim.scenario.table import ATTACK, DEFEND, TypedTable

ROUNDS = 4
STEPS_IN_E, MOST_STEPS = 8, 16
"""The ratio of the two goals' worth is rounded on a log scale, so that moments can share corners."""


class Ends(NamedTuple):
    worst: Corner
    best: Corner


@lru_cache(maxsize=64)
def standard_corners(rules: Rules) -> tuple[Corner, ...]:
    """Attacking at its best with defending at its worst, and the reverse; each with fresh legs at both ends."""
    return tuple(
        _with_best(rules.scenario.table, {tactic, legs})
        for tactic in (ATTACK, DEFEND)
        for legs in (FRESH_LEGS, "")
    )


def _with_best(table: TypedTable, changes: set[str]) -> Corner:
    """These changes score the most and concede the least that they might, and the others do the opposite."""
    return tuple(
        float(one.high if (one.key[0] in changes) == (one.key[1] == "scored") else one.low)
        for one in table.ranges
        if one.key
    )


def ends_for(rules: Rules, player: int, tactic: int, scoring: float, conceding: float) -> Ends:
    """`scoring` and `conceding` are what the bench gains and loses if the goals at that end go up in proportion."""
    if not rules.scenario.table.ranges:
        return Ends(MIDDLE, MIDDLE)
    tiny = 1e-12
    steps = round(STEPS_IN_E * math.log((abs(scoring) + tiny) / (abs(conceding) + tiny)))
    return _ends(rules, player, tactic, max(-MOST_STEPS, min(MOST_STEPS, steps)))


@lru_cache(maxsize=1024)
def with_other_bench_reversed(rules: Rules, player: int, corner: Corner) -> Corner:
    """The measure cannot foresee which reply the other bench will choose, so its ranges are tried both ways."""
    count = len(rules.scenario.tactics[player])
    return tuple(
        float(one.low if value == float(one.high) else one.high)
        if len({cell[player] for cell in one.scales}) == count
        else value
        for one, value in zip(rules.scenario.table.ranges, corner, strict=True)
    )


@lru_cache(maxsize=1024)
def _ends(rules: Rules, player: int, tactic: int, steps: int) -> Ends:
    table, count = rules.scenario.needed_goals_table(), len(rules.scenario.tactics[player])
    by_tactic = np.where(np.arange(count) == tactic, 1, -1 / max(1, count - 1))
    by_scorer = np.where(np.arange(2) == player, math.exp(steps / STEPS_IN_E), -1)
    weights = np.expand_dims(by_tactic, 1 - player)[..., None] * by_scorer
    low, mid, high = np.array([(one.low, one.mid, one.high) for one in table.ranges], float).T

    def slopes(values: Floats) -> Floats:
        """How the measure moves as each range goes from its low end to its high one."""
        alone = np.eye(len(values), dtype=bool)
        raised, lowered = (table.goals_with(np.where(alone, end, values)) for end in (high, low))
        return np.asarray(((raised - lowered) * weights).sum(axis=(1, 2, 3)))

    corners = []
    for direction in (-1, 1):
        values = mid
        for _ in range(ROUNDS):
            values = np.where(direction * slopes(values) > 0, high, low)
        corners.append(tuple(values.tolist()))
    return Ends(*corners)
