"""What is most worth pinning down: a cell of the table, or one of its ranges.

Doubt is the chance that two draws disagree, and pinning a thing down makes both draws share it. The part of the
doubt that this removes is Sobol's first-order index ("Global sensitivity indices for nonlinear mathematical models
and their Monte Carlo estimates", 2001).
"""

import math
from dataclasses import dataclass

import numpy as np

from subsim.analysis.sweep.directions import Cell, all_cells
from subsim.analysis.table.draws import RANKING, TableDraws, chunk_sizes
from subsim.arrays import Codes, Floats, Integers
from subsim.football.sides import Sides
from subsim.games.batch.one_cell import hold_values_by_cell
from subsim.games.batch.orders import hold_values, solve_both_orders, verdict_codes
from subsim.games.tables.verdict import VERDICTS, Verdict
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import Range

SLICES, BATCHES = 20, 8


@dataclass(frozen=True)
class CellWeight:
    cell: Cell
    settles: float
    """The share of the doubt about the pair of verdicts that knowing this cell would remove, on average."""
    settles_error: float
    if_as_typed: Sides[float]
    """The share of draws that keep each side's verdict when this cell is exactly as typed."""


@dataclass(frozen=True)
class RangeWeight:
    range: Range
    settles: float
    """The share of the doubt about both verdicts, or about the advice's gain, that knowing this number would remove."""
    settles_error: float


def _verdicts(home: Floats, away: Floats) -> Codes:
    return np.array([verdict_codes(value) for value in hold_values(*solve_both_orders(home, away))])


def rank_cells(
    scenario: Scenario, tables: TableDraws, draws: int, typed_verdict: tuple[Verdict, Verdict]
) -> tuple[CellWeight, ...]:
    """By the pick-and-freeze estimator."""
    cells, draw = all_cells(scenario), tables.stream(RANKING)
    typed = tables.whole.of(np.array(scenario.chances, float)[..., None])
    typed_codes = np.array([VERDICTS.index(verdict) for verdict in typed_verdict])[:, None, None]
    disagreements, gains, kept = 0, np.zeros((len(cells), 2)), np.zeros((len(cells), 2))
    for count in chunk_sizes(draws):
        one, other = draw(count).payoffs, draw(count).payoffs
        reference = _verdicts(*one)
        agreed = (reference == _verdicts(*other)).all(axis=0)
        disagreements += int((~agreed).sum())
        shared, as_typed = (
            np.array([verdict_codes(value).reshape(len(cells), -1) for value in values])
            for values in hold_values_by_cell(other, one, typed)
        )
        gained = (shared == reference[:, None]).all(axis=0).view(np.int8) - agreed
        gains += np.column_stack([gained.sum(axis=1), np.count_nonzero(gained, axis=1)])
        kept += (as_typed == typed_codes).sum(axis=2).T
    doubt = disagreements / draws or 1
    weights = []
    for cell, (gain, square), same in zip(cells, (gains / draws).tolist(), kept / draws, strict=True):
        error = math.sqrt(max(0.0, square - gain**2) / draws)
        weights.append(CellWeight(cell, max(0.0, gain / doubt), error / doubt, Sides(*same.tolist())))
    return tuple(sorted(weights, key=lambda weight: -weight.settles))


def slices_of(places: Floats) -> Codes:
    return (places * SLICES).astype(np.int8)


def rank_ranges(ranges: tuple[Range, ...], slices: Codes, answers: Integers) -> tuple[RangeWeight, ...]:
    """From draws already solved: two that fall in the same slice of a range count as sharing it."""
    kinds, answers = np.unique(answers, return_inverse=True)
    batch = np.arange(len(answers)) % BATCHES
    doubt = 1 - _agreement(np.bincount(answers)[None])
    weights = []
    for one, own in zip(ranges, slices, strict=True):
        keys = (batch * SLICES + own) * len(kinds) + answers
        counts = np.bincount(keys, minlength=BATCHES * SLICES * len(kinds)).reshape(BATCHES, SLICES, -1)
        whole, *parts = (
            _agreement(part) - _agreement(part.sum(axis=0)[None]) for part in (counts.sum(axis=0), *counts)
        )
        error = float(np.std(parts, ddof=1)) / math.sqrt(BATCHES)
        weights.append(RangeWeight(one, max(0.0, whole / (doubt or 1)), error / (doubt or 1)))
    return tuple(sorted(weights, key=lambda weight: -weight.settles))


def rank_by_gain(ranges: tuple[Range, ...], shifts: Floats) -> tuple[RangeWeight, ...]:
    """From how far each end of each range moves a gain. These add up, so each index is a share of the variance."""
    low, high = shifts.T
    variances = (low**2 + high**2) / 6 - ((low + high) / 4) ** 2
    shares = (variances / (variances.sum() or 1)).tolist()
    weights = (RangeWeight(number, share, 0.0) for number, share in zip(ranges, shares, strict=True))
    return tuple(sorted(weights, key=lambda weight: -weight.settles))


def _agreement(counts: Integers) -> float:
    """From counts [group, answer]: the chance that two different draws of one group give the same answer."""
    sizes = counts.sum(axis=1)
    pairs = int((sizes * (sizes - 1)).sum())
    return int((counts * (counts - 1)).sum()) / pairs if pairs else 1.0
