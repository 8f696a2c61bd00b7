"""Running counts of many solved tables, so that no more than a chunk of them is held at once."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from subsim.analysis.sweep.ranking import slices_of
from subsim.analysis.table.draws import DrawnTables
from subsim.arrays import Codes, Floats, Integers
from subsim.games.batch.orders import hold_values, solve_both_orders, verdict_codes
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import VERDICTS, Verdict

BINS = 40
RANKING_DRAWS = 100_000


@dataclass(frozen=True)
class SideSummary:
    """One side's verdict and value of moving second over the draws."""

    shares: dict[Verdict, float]
    mean: float
    mean_error: float
    low: float
    high: float
    histogram: tuple[float, ...]
    """The share of draws in each of `Uncertainty.bin_edges`, leaving out those at exactly zero."""
    tactics: tuple[float, ...]
    """How often each tactic is the one to play. All are 0 if the errors drawn cannot tell."""


class Tally:
    """What is kept of the draws as they are solved."""

    def __init__(self, draws: int, unit: float) -> None:
        self.done, self._unit = 0, unit
        self._values = np.empty((2, draws), np.float32)
        self._verdicts, self._moments = np.zeros((2, len(VERDICTS)), int), np.zeros((2, 2))
        self.slices: list[Codes] = []
        self.answers: list[Integers] = []
        """For ranking the ranges: one number for both verdicts."""

    def add(self, drawn: DrawnTables) -> None:
        values = np.array(hold_values(*solve_both_orders(*drawn.payoffs)))
        codes, count = verdict_codes(values), values.shape[1]
        values /= self._unit
        self._values[:, self.done : self.done + count] = values
        for player in PLAYERS:
            self._verdicts[player] += counts_of(codes[player], len(VERDICTS))
            self._moments[player] += moments_of(values[player])
        if len(drawn.places) and self.done < RANKING_DRAWS:
            self.slices.append(slices_of(drawn.places))
            self.answers.append(np.ravel_multi_index(tuple(codes), (len(VERDICTS),) * 2))
        self.done += count

    def bin_edges(self) -> Floats:
        """Zero is an edge, so that no bar mixes gains with losses."""
        low, high = min(float(self._values.min()), 0), max(float(self._values.max()), 0)
        width = (high - low) / BINS or 0.01
        return np.array(
            [step * width for step in range(math.floor(low / width) - 1, math.ceil(high / width) + 2)]
        )

    def summary(self, player: int, edges: Floats, tactics: Floats) -> SideSummary:
        values = self._values[player]
        values.sort()
        low, high = (float(f"{end:.7g}") for end in _quantiles(values, (0.05, 0.95)))
        shares = dict(zip(VERDICTS, (self._verdicts[player] / self.done).tolist(), strict=True))
        mean, error = mean_and_error(self._moments[player], self.done)
        return SideSummary(shares, mean, error, low, high, _histogram(values, edges), tuple(tactics.tolist()))


def counts_of(codes: Codes, kinds: int) -> Integers:
    """Several times quicker than np.bincount, for a few kinds."""
    return np.array([np.count_nonzero(codes == kind) for kind in range(kinds)])


def moments_of(values: Floats) -> tuple[float, float]:
    return float(values.sum()), float(np.square(values).sum())


def mean_and_error(moments: Floats, count: int) -> tuple[float, float]:
    mean, square = (moments / count).tolist()
    return mean, math.sqrt(max(0.0, square - mean**2) / count)


def _quantiles(ordered: NDArray[np.float32], levels: tuple[float, ...]) -> list[float]:
    places = (divmod(level * (len(ordered) - 1), 1) for level in levels)
    return [float(np.quantile(ordered[int(below) : int(below) + 2], [part])[0]) for below, part in places]


def _histogram(ordered: NDArray[np.float32], edges: Floats) -> tuple[float, ...]:
    """Zero is an edge, and draws at exactly zero are left out."""
    below, up_to = (np.searchsorted(ordered, edges.astype(np.float32), side) for side in ("left", "right"))
    counts = below[1:] - np.where(edges == 0, up_to, below)[:-1]
    return tuple((counts / len(ordered)).tolist())
