"""The verdict as one typed number moves, and the nearest values at which it flips.

The solver only compares payoffs, so the answer can change only where two of them cross. Every crossing is found on a
fine grid, and one table is solved between each two.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby, pairwise

import numpy as np

from subsim.analysis.sweep.best_tactics import tactics_at
from subsim.analysis.sweep.dials import Dial
from subsim.analysis.sweep.directions import Cell
from subsim.analysis.sweep.segments import CurvePoint, LineSweep, Stretch
from subsim.analysis.sweep.situations import TOO_SMALL, payoffs_by_situation
from subsim.analysis.table.surface import Surface, scenario_surface
from subsim.analysis.table.whole import WholePayoffs
from subsim.arrays import Floats, Mask
from subsim.football.sides import Sides
from subsim.games.batch.orders import hold_values, solve_both_orders
from subsim.games.tables.verdict import Verdict, verdict_of
from subsim.scenario.scenario import Scenario

GRID = 601
THINNEST = 1e-4
"""Crossings closer than this count as one."""
JUST_PAST = 1e-3
PayoffsAt = Callable[[Floats], Floats]
"""From values of a dial to payoffs [side, row, column, value], in the units of `WholePayoffs`."""


@dataclass(frozen=True)
class TypedFlip:
    """The nearest value of a dial, one way, at which the verdict flips."""

    dial: Dial
    at: float
    until: float
    """How far beyond `at` the change lasts."""
    after: Stretch
    scenario: Scenario = field(repr=False, compare=False)

    @cached_property
    def best_tactic(self) -> Sides[str]:
        """What the advice has each bench play just past the flip."""
        step = 0 if self.dial.minutes else np.clip((self.until - self.at) / 2, -JUST_PAST, JUST_PAST)
        return tactics_at(self.scenario, self.dial, self.at + float(step))

    @property
    def change(self) -> float:
        """For a goal number, as a share of what was typed (or of 1, from 0). Otherwise in the dial's own unit."""
        return (self.at - self.dial.typed) / (self.dial.typed or 1 if self.dial.is_goals else 1)

    @property
    def plausible(self) -> bool:
        return self.dial.plausible[0] <= self.at <= self.dial.plausible[1]


def sweep_dials(scenario: Scenario, dials: Sequence[Dial]) -> list[LineSweep]:
    """Many dials share the work of the goal process. A lone one gets curves to draw."""
    ends = [dial.goals_at(np.array([dial.low, dial.high])) for dial in dials if dial.goals_at]
    surface = scenario_surface(scenario, np.zeros(2), np.max(ends, axis=(0, 1, 2, 4))) if ends else None
    unit, sweeps = WholePayoffs(scenario.points).unit, []
    for dial in dials:
        if dial.goals_at is None or surface is None:
            payoffs_at = _by_minute(scenario, dial)
            spans = [(float(place), float(place)) for place in range(len(dial.minutes))]
        else:
            payoffs_at, moving = _by_surface(dial.goals_at, dial, surface)
            # The typed value is a span of its own, since two cells may tie just there.
            spans = sorted([(dial.typed, dial.typed), *pairwise(_edges(dial, payoffs_at, moving, unit))])
        pieces = _stretches(dial, payoffs_at, spans, unit)
        sweeps.append(LineSweep(scenario, dial, tuple(pieces)))
        if len(dials) == 1:
            return [_with_curves(sweeps[0], dial, payoffs_at, unit)]
    return sweeps


def ranked_flips(sweeps: Sequence[LineSweep]) -> tuple[TypedFlip, ...]:
    """Goal numbers by the share that they must move, then the minute, then strength."""
    flips = [flip for sweep in sweeps for flip in _nearest_flips(sweep)]
    order = {"minute": 1, "strength": 2}
    return tuple(sorted(flips, key=lambda flip: (order.get(flip.dial.kind, 0), round(abs(flip.change), 6))))


def _nearest_flips(sweep: LineSweep) -> Iterator[TypedFlip]:
    """The one above the typed value, and the one below."""
    assert sweep.dial is not None
    for below, above in pairwise(sweep.segments()):
        if sweep.today in below:
            yield TypedFlip(sweep.dial, float(above[0].start), float(above[-1].end), above[0], sweep.scenario)
        elif sweep.today in above:
            yield TypedFlip(
                sweep.dial, float(below[-1].end), float(below[0].start), below[-1], sweep.scenario
            )


def _by_minute(scenario: Scenario, dial: Dial) -> PayoffsAt:
    payoffs = payoffs_by_situation(
        scenario, dial.minutes, [scenario.needed_situation("varying the minute").lead]
    )
    return lambda places: payoffs[..., np.rint(places).astype(int)]


def _by_surface(goals_at: Callable[[Floats], Floats], dial: Dial, surface: Surface) -> tuple[PayoffsAt, Mask]:
    """Also says which cells move."""
    ends = goals_at(np.array([dial.low, dial.high]))
    moving = (ends[..., 0] != ends[..., 1]).any(axis=2)
    still = surface(ends[..., 0].reshape(-1, 2).T).reshape(2, *moving.shape, 1)

    def payoffs_at(values: Floats) -> Floats:
        payoffs = np.repeat(still, len(values), axis=-1)
        goals = goals_at(values)[moving].swapaxes(0, 1)
        payoffs[:, moving] = surface(goals.reshape(2, -1)).reshape(goals.shape)
        return payoffs

    return payoffs_at, moving


def _edges(dial: Dial, payoffs_at: PayoffsAt, moving: Mask, unit: float) -> list[float]:
    """The dial's ends, its typed value, and every value at which a side's payoffs in two cells cross."""
    grid = np.linspace(dial.low, dial.high, GRID)
    by_cell, crossings = payoffs_at(grid).reshape(2, -1, GRID), []
    for cell in np.flatnonzero(moving):
        above = by_cell > by_cell[:, cell, None]
        side, rival, step = np.unravel_index(np.flatnonzero(np.diff(above)), (2, moving.size, GRID - 1))
        here, there = (by_cell[side, rival, at] - by_cell[side, cell, at] for at in (step, step + 1))
        real = np.abs(here - there) > TOO_SMALL * unit / GRID
        crossings += (grid[step] + (grid[1] - grid[0]) * here / (here - there))[real].tolist()
    fixed, kept = (dial.low, dial.typed, dial.high), [dial.low]
    for crossing in sorted(crossings):
        if min(crossing - kept[-1], abs(crossing - dial.typed), dial.high - crossing) > THINNEST:
            kept.append(crossing)
    return sorted({*kept, *fixed})


def _stretches(
    dial: Dial, payoffs_at: PayoffsAt, spans: list[tuple[float, float]], unit: float
) -> Iterator[Stretch]:
    home, away = np.rint(payoffs_at(np.mean(spans, axis=1)))
    home_first, away_first = solve_both_orders(home, away)
    values = np.array(hold_values(home_first, away_first)) / unit
    signs = np.sign(values).astype(int) * (np.abs(values) >= TOO_SMALL)
    played = [home_first.row, home_first.column, away_first.row, away_first.column]
    states = np.vstack([signs, *played]).T.tolist()
    runs = [list(places) for _, places in groupby(range(len(spans)), states.__getitem__)]
    ends = payoffs_at(np.ravel([(spans[places[0]][0], spans[places[-1]][1]) for places in runs])) / unit
    for number, places in enumerate(runs):
        state, run = states[places[0]], [spans[place] for place in places]
        prefers, cells = Sides(*map(verdict_of, state[:2])), ((state[2], state[3]), (state[4], state[5]))
        start, end = run[0][0], run[-1][1]
        closed = (start != dial.typed or run[0][1] == start, end == dial.high or run[-1][0] == end)
        holds = _hold_values(prefers, cells, ends[..., 2 * number : 2 * number + 2]).round(9).T.tolist()
        at_start, at_end = (Sides(*map(Fraction, pair)) for pair in holds)
        limits = (Fraction(f"{start:.6f}"), Fraction(f"{end:.6f}"))
        yield Stretch(*limits, *closed, prefers, cells, at_start, at_end)


def _hold_values(prefers: Sides[Verdict], cells: tuple[Cell, Cell], payoffs: Floats) -> Floats:
    """[side, value], when these cells are played."""
    (home_first, away_first), (home, away) = cells, payoffs
    values = np.array([home[away_first] - home[home_first], away[home_first] - away[away_first]])
    values[[verdict == "either" for verdict in prefers]] = 0
    return values


def _with_curves(sweep: LineSweep, dial: Dial, payoffs_at: PayoffsAt, unit: float) -> LineSweep:
    grid = np.arange(len(dial.minutes)) if dial.minutes else np.linspace(dial.low, dial.high, GRID)
    pieces = []
    for piece in sweep.pieces:
        start, end = float(piece.start), float(piece.end)
        values = np.array([start, *grid[(grid > start) & (grid < end)], end])
        holds = _hold_values(piece.prefers, piece.cells, payoffs_at(values) / unit)
        points = zip(values.tolist(), holds.T.tolist(), strict=True)
        curve = tuple(CurvePoint(at, Sides(*hold)) for at, hold in points)
        pieces.append(replace(piece, curve=curve))
    return replace(sweep, pieces=tuple(pieces))
