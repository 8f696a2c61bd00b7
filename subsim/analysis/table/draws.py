"""Random tables around the typed one, as whole payoffs indexed [row, column, draw]."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from subsim.analysis.table.noise import Noise
from subsim.analysis.table.surface import fit_surface, scenario_surface
from subsim.analysis.table.whole import WholePayoffs
from subsim.arrays import Floats
from subsim.football.sides import Sides
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import ChancesTable

CHUNK = 8192
DRAWS, SEED = 10_000, 0
"""For how sure an answer is, where the user chooses neither."""
SUMMARY, RANKING, HOME_VIEW, AWAY_VIEW = range(4)
"""Each use of a seed has its own stream, so that asking for one leaves the others as they were."""


class DrawnTables(NamedTuple):
    payoffs: tuple[Floats, Floats]
    places: Floats
    """[range, draw]: the share of the range's draws that lie below the value drawn."""


class TableDraws:
    def __init__(self, scenario: Scenario, noise: Noise, seed: int) -> None:
        self.whole, self._seed = WholePayoffs(scenario.points), seed
        self._draw = (
            _over_ranges(scenario) if noise.over_ranges else _cell_by_cell(scenario, noise, self.whole)
        )

    def stream(self, use: int) -> Callable[[int], DrawnTables]:
        random = np.random.default_rng([self._seed, use])
        return lambda count: self._draw(random, count)

    def chunks(self, use: int, draws: int) -> Iterator[DrawnTables]:
        return map(self.stream(use), chunk_sizes(draws))


Draw = Callable[[np.random.Generator, int], DrawnTables]


def plausible_payoffs(scenario: Scenario, player: int = 0) -> tuple[Floats, Floats]:
    """Home's and away's in the usual draws. A match gets the same ones for a bench as its mirror image does."""
    noise = Noise(None, None).suited_to(scenario.table)
    if not player or noise.over_ranges:
        return TableDraws(scenario, noise, SEED).stream(SUMMARY)(DRAWS).payoffs
    mirrored = tuple(
        tuple(cell.for_side(player) for cell in column) for column in zip(*scenario.chances, strict=True)
    )
    mirror = replace(scenario, table=ChancesTable("chances", mirrored), points=Sides(*scenario.points[::-1]))
    away, home = plausible_payoffs(mirror)
    return home.swapaxes(0, 1), away.swapaxes(0, 1)


def across_range(places: Floats, low: Floats | float, high: Floats | float) -> Floats:
    """From places between 0 and 1 to values: half fall evenly from `low` up to 0, and half from 0 up to `high`."""
    offsets = 2 * places - 1
    values: Floats = np.maximum(offsets, 0) * high - np.minimum(offsets, 0) * low
    return values


def chunk_sizes(draws: int) -> list[int]:
    return [min(CHUNK, draws - start) for start in range(0, draws, CHUNK)]


def _cell_by_cell(scenario: Scenario, noise: Noise, whole: WholePayoffs) -> Draw:
    samplers = [[noise.sampler(cell) for cell in row] for row in scenario.chances]

    def draw(random: np.random.Generator, count: int) -> DrawnTables:
        home, away = np.empty((2, len(samplers), len(samplers[0]), count))
        for row, line in enumerate(samplers):
            for column, sample in enumerate(line):
                home[row, column], away[row, column] = whole.of(sample(random, count)[None, None])
        return DrawnTables((home, away), np.empty((0, count)))

    return draw


def _over_ranges(scenario: Scenario) -> Draw:
    table = scenario.needed_goals_table()
    low, mid, high = np.array([(one.low, one.mid, one.high) for one in table.ranges], float).T[..., None]
    lowest, highest = table.goals_with(np.hstack([low, high]).T)
    overall = scenario_surface(scenario, lowest.min(axis=(0, 1)), highest.max(axis=(0, 1)))
    typed = np.rint(overall(lowest.reshape(-1, 2).T)).reshape(2, *lowest.shape[:2], 1)
    uncertain = np.argwhere((lowest != highest).any(axis=2)).tolist()
    surfaces = {
        (row, column): fit_surface(overall, lowest[row, column], highest[row, column])
        for row, column in uncertain
    }

    def draw(random: np.random.Generator, count: int) -> DrawnTables:
        places = random.random((len(mid), count))
        shares = 1 + across_range(places, low / mid - 1, high / mid - 1)
        goals = np.repeat(np.array(table.goals, float)[..., None], count, axis=-1)
        for one, share in zip(table.ranges, shares, strict=True):
            for place in one.scales:
                goals[place] *= share
        payoffs = np.repeat(typed, count, axis=-1)
        for (row, column), surface in surfaces.items():
            payoffs[:, row, column] = np.rint(surface(goals[row, column]))
        return DrawnTables((payoffs[0], payoffs[1]), places)

    return draw
