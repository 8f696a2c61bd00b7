"""How a table may be wrong: anywhere within its ranges, or in one of two ways that move each cell's chances."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from subsim.arrays import Floats
from subsim.errors import SubsimError, warn
from subsim.exact import common_denominator, from_float
from subsim.football.chances import Chances
from subsim.scenario.table import TypedTable

USUAL_SPREAD = 3.0
Sampler = Callable[[np.random.Generator, int], Floats]
"""Gives [outcome, draw]."""


@dataclass(frozen=True)
class Noise:
    """At most one field is set. With neither, the table's own ranges are drawn over."""

    spread: float | None
    sample_size: float | None

    @property
    def over_ranges(self) -> bool:
        return self.spread is None and self.sample_size is None

    def suited_to(self, table: TypedTable) -> "Noise":
        """The usual spread, for a table that has no ranges."""
        if self.over_ranges and not table.ranges:
            return Noise(USUAL_SPREAD, None)
        if table.ranges and not self.over_ranges:
            warn("the table's ranges are not drawn over, since its chances were given an error of their own.")
        return self

    def sampler(self, chances: Chances) -> Sampler:
        if self.spread is not None:
            return _uniform_nearby(chances, from_float(self.spread) / 100)
        return _dirichlet(chances, self.sample_size or 0)


def noise_model(spread: float | None, sample_size: float | None) -> Noise:
    if spread is not None and sample_size is not None:
        raise SubsimError("a spread and a sample size are two different noise models", "Give one of them.")
    if sample_size is not None:
        if not 1 <= sample_size <= 1e12:
            raise SubsimError(
                f"the sample size is {sample_size:g}", "Give the matches behind each cell, from 1 up."
            )
        return Noise(None, sample_size)
    if spread is not None and not 1e-6 <= spread <= 100:
        raise SubsimError(
            f"the spread is {spread:g}", "Give percentage points above 0 and up to 100, like 3."
        )
    return Noise(spread, None)


def _dirichlet(chances: Chances, sample_size: float) -> Sampler:
    def sample(random: np.random.Generator, count: int) -> Floats:
        weights = np.array([random.standard_gamma(float(chance) * sample_size, count) for chance in chances])
        weights /= weights.sum(axis=0)
        return weights

    return sample


def _uniform_nearby(chances: Chances, spread: Fraction) -> Sampler:
    """The cells within reach form a polygon. Sampling its triangles wastes no draws, even in a corner."""
    whole = common_denominator([*chances, spread])
    polygon = _within_reach([int(chance * whole) for chance in chances], int(spread * whole), whole)
    corners = np.array([[win / whole, draw / whole] for win, draw in polygon])
    spokes = (corners[1:] - corners[0]).T.copy()
    areas = spokes[0, :-1] * spokes[1, 1:] - spokes[1, :-1] * spokes[0, 1:]
    thresholds = np.cumsum(areas / areas.sum())[:-1, None]

    def sample(random: np.random.Generator, count: int) -> Floats:
        pick, one, other = drawn = random.random((3, count))
        triangle = (pick > thresholds).view(np.int8).sum(axis=0, dtype=np.int8).astype(np.intp)
        near, far = np.minimum(one, other), np.abs(one - other)
        for outcome, start, lengths in zip(drawn, corners[0], spokes, strict=False):
            np.multiply(near, lengths.take(triangle, mode="clip"), out=outcome)
            outcome += start
            outcome += far * lengths[1:].take(triangle, mode="clip")
        np.subtract(1 - drawn[0], drawn[1], out=drawn[2])
        return drawn

    return sample


def _within_reach(chances: list[int], spread: int, whole: int) -> list[tuple[int, int]]:
    """The corners as (win, draw), in whole numbers. A seed's draws depend on which corner comes first."""
    floors = [(outcome, 1, 0) for outcome in range(3)]
    for outcome, chance in enumerate(chances):
        floors += [(outcome, 1, chance - spread), (outcome, -1, -chance - spread)]
    polygon = [(x * whole, y * whole) for x, y in ((-2, -2), (2, -2), (2, 2), (-2, 2))]
    for outcome, sign, floor in floors:
        room = [sign * (win, draw, whole - win - draw)[outcome] - floor for win, draw in polygon]
        kept = []
        for at, (x, y) in enumerate(polygon):
            here, there = room[at], room[(at + 1) % len(polygon)]
            next_x, next_y = polygon[(at + 1) % len(polygon)]
            if here >= 0:
                kept.append((x, y))
            if here * there < 0:
                kept.append(
                    (x + here * (next_x - x) // (here - there), y + here * (next_y - y) // (here - there))
                )
        polygon = kept
    return polygon
