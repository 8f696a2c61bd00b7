"""Where the recommendation changes as one number of a scenario is stepped through a list of values."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from subsim.analysis.advice.recommend import recommend
from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.sweep.directions import Cell
from subsim.analysis.sweep.on_the_clock import gist
from subsim.analysis.table.beliefs import solve_beliefs
from subsim.analysis.table.whole import WholePayoffs
from subsim.arrays import Floats
from subsim.football.sides import Sides
from subsim.games.tables.analysis import solve_orders
from subsim.games.tables.verdict import Verdict
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics


class Told(NamedTuple):
    """What the benches are told, and whether each would sooner move first or second."""

    advice: Sides[Recommendation]
    prefers: Sides[Verdict] | None
    """None with the standard tactics, where the order of play is no part of the answer."""

    def changed_from(self, before: "Told") -> list[Recommendation]:
        pairs = zip(before.advice, self.advice, strict=True)
        return [now for was, now in pairs if gist(was) != gist(now)]

    def is_like(self, other: "Told") -> bool:
        return self.prefers == other.prefers and not self.changed_from(other)


def told_in(scenario: Scenario) -> Told:
    """Without the parts of the advice that are worked out on demand, which hold on to a whole solved match."""
    settled = [one.name for one in fields(Recommendation) if one.compare]
    advice = Sides(
        *(Recommendation(**{name: getattr(one, name) for name in settled}) for one in recommend(scenario))
    )
    if isinstance(scenario.table, StandardTactics):
        return Told(advice, None)
    beliefs = solve_beliefs(scenario)
    orders = beliefs.really if beliefs else solve_orders(scenario.payoff_table())
    return Told(advice, Sides(*orders.prefers))


def flips_between(told_at: Callable[[int], Told], tries: Iterable[int]) -> Iterator[int]:
    """The place of each value that is told otherwise than the one below it, in the order of the tries.

    Two tries that agree are taken to have no flip between them. Nothing is solved until it is needed.
    """
    for start, end in pairwise(tries):
        if told_at(start).is_like(told_at(end)):
            continue
        if abs(end - start) == 1:
            yield max(start, end)
        else:
            yield from flips_between(told_at, (start, (start + end) // 2, end))


def tries_for_a_cell(scenario: Scenario, cell: Cell, chances: Floats) -> list[int]:
    """For each of `chances`, [value, win draw loss], in one cell of a table. These tries miss no flip.

    The table's advice only ever compares payoffs, so it can change only where the cell's pass another's.
    """
    whole = WholePayoffs(scenario.points)
    fixed = whole.of(np.array(scenario.chances, float)[..., None])
    moving = whole.of(chances.T[None, None], chances.sum(axis=1))
    gaps = []
    for own, others in zip(moving, fixed, strict=True):
        rest = np.delete(others.reshape(-1), np.ravel_multi_index(cell, others.shape[:2]))
        gaps.append(own.reshape(1, -1) - rest.reshape(-1, 1))
    passes = np.flatnonzero(np.diff(np.sign(np.concatenate(gaps))).any(axis=0))
    return sorted({0, *passes.tolist(), *(passes + 1).tolist(), len(chances) - 1})
