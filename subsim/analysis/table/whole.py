"""Payoffs as whole numbers, so that arrays of tables compare exactly."""

from fractions import Fraction

import numpy as np

from subsim.arrays import Floats
from subsim.exact import common_denominator
from subsim.football.chances import Chances, Stakes, expected_points
from subsim.football.sides import Sides

PAYOFF_DIGITS = 12
ROUNDS_EXACTLY_BELOW = 2**48
GRIDS = (99 * 101 * 7 * 10**7, 99 * 10**7, 10**7, 10**4)
"""Chances count in steps of the finest of these that the stakes leave room for. The first holds seven decimal
places, thirds and sevenths, and whole percents rescaled from a total of 99 or 101."""


class WholePayoffs:
    """Turns chances into payoffs counted in whole numbers of `1 / unit`, so that typed decimals keep their ties."""

    def __init__(self, points: Sides[Stakes]) -> None:
        scale = common_denominator(value for stakes in points for value in stakes)
        largest = max(abs(value) for stakes in points for value in stakes) or Fraction(1)
        units = (scale * grid for grid in GRIDS if largest * scale * grid < ROUNDS_EXACTLY_BELOW)
        self.unit = float(next(units, 10**PAYOFF_DIGITS / largest))
        certain = [Chances(*(Fraction(at == outcome) for at in range(3))) for outcome in range(3)]
        self.weights = np.array([expected_points(one, points) for one in certain], float).T * self.unit

    def of(self, chances: Floats, totals: Floats | float = 1.0) -> tuple[Floats, Floats]:
        """From chances indexed [row, column, outcome, table] to each side's payoffs, [row, column, table]."""
        rows, columns, _, count = chances.shape
        payoffs = np.empty((2, rows, columns, count))
        uniform = isinstance(totals, float)
        np.matmul(
            self.weights / totals if uniform else self.weights, chances, out=payoffs.transpose(1, 2, 0, 3)
        )
        if not uniform:
            payoffs /= totals
        home, away = np.rint(payoffs, out=payoffs)
        return home, away
