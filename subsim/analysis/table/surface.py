"""Both sides' payoffs as a polynomial in a cell's two goal numbers, for trying very many of them.

The goal process is smooth in its rates, so interpolating at Chebyshev points matches it to about eleven digits
(Trefethen, Approximation Theory and Approximation Practice, 2013).
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import chebyshev

from subsim.analysis.table.whole import WholePayoffs
from subsim.arrays import Floats
from subsim.errors import warn
from subsim.goals.process import play_from
from subsim.scenario.scenario import Scenario

DEGREES = (7, 11, 17, 25, 37, 55)
SETTLED = 1e-10
"""The last coefficients' size, as a share of the largest payoff, at which the degree is high enough."""
ROUGH = 1e-5


@dataclass(frozen=True)
class Surface:
    low: Floats
    width: Floats
    """Both are [side]: the box of goal numbers in which the surface holds."""
    coefficients: Floats
    """[side paid, degree in home goals, degree in away goals]"""

    def __call__(self, goals: Floats) -> Floats:
        """From goal numbers [side, case] to payoffs [side, case], in the units of `WholePayoffs`."""
        scaled = (goals - self.low[:, None]) / self.width[:, None] * 2 - 1
        home, away = (chebyshev.chebvander(one, self.coefficients.shape[-1] - 1).T for one in scaled)
        payoffs: Floats = np.einsum("sht,ht->st", self.coefficients @ away, home)
        return payoffs


def fit_surface(payoffs_of: Callable[[Floats], Floats], low: Floats, high: Floats) -> Surface:
    """A surface can itself be `payoffs_of`, and gives a cheaper one for a smaller box."""
    width = np.maximum(high - low, 1e-9)
    for degree in DEGREES:
        nodes = chebyshev.chebpts1(degree + 1)
        points = np.array(np.meshgrid(nodes, nodes, indexing="ij")).reshape(2, -1)
        values = payoffs_of(low[:, None] + (points + 1) / 2 * width[:, None])
        inverse = np.linalg.inv(chebyshev.chebvander(nodes, degree))
        coefficients = inverse @ values.reshape(2, len(nodes), len(nodes)) @ inverse.T
        last = max(np.abs(coefficients[:, -1]).max(), np.abs(coefficients[:, :, -1]).max())
        if last <= SETTLED * np.abs(values).max():
            break
    if last > ROUGH * np.abs(values).max():
        warn("the goal numbers span so much that values between them are good to only about three digits.")
    return Surface(low, width, coefficients)


def scenario_surface(scenario: Scenario, low: Floats, high: Floats) -> Surface:
    situation = scenario.needed_situation(f"a table of {scenario.table_kind}")
    whole = WholePayoffs(scenario.points)
    return fit_surface(
        lambda goals: whole.weights @ play_from(situation, scenario.rates, goals.T).chances.T, low, high
    )
