"""The verdict over two directions, or over all that one cell could hold, as exact polygons."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from subsim.analysis.sweep.directions import (
    BEYOND_FLIP,
    PLAUSIBLE_SHIFT,
    Cell,
    Direction,
    parse_cell,
    parse_direction,
)
from subsim.analysis.sweep.family import ONE, WHOLE_CELL, ZERO, Family, along_directions
from subsim.analysis.sweep.geometry import (
    Linear,
    Point,
    Shape,
    area,
    between,
    carve,
    centre,
    closest,
    hull,
    is_within,
    merged,
)
from subsim.analysis.sweep.nearest import CLOSE_ENOUGH, largest_change
from subsim.errors import SubsimError
from subsim.football.chances import Chances
from subsim.football.sides import Sides
from subsim.games.tables.verdict import Kind, Verdict, kind_of
from subsim.scenario.scenario import Scenario

STEPS_AROUND = 5


@dataclass(frozen=True)
class Region:
    prefers: Sides[Verdict]
    share: Fraction
    shapes: tuple[Shape, ...]
    """Convex polygons; also lines and points, where the verdict holds only on an exact tie."""

    @property
    def kind(self) -> Kind:
        return kind_of(*self.prefers)


@dataclass(frozen=True)
class FlipMap:
    """Coordinates are percentage points: the two amounts shifted, or one cell's win and draw."""

    scenario: Scenario
    over: Cell | tuple[Direction, Direction]
    outline: Shape
    regions: tuple[Region, ...]
    today: Point
    prefers_today: Sides[Verdict]
    reach: int | None = None
    """How far a zoomed map goes each way from today's table."""

    @property
    def directions(self) -> list[Direction]:
        return [one for one in self.over if isinstance(one, Direction)]

    @property
    def cells(self) -> list[Cell]:
        indices = [one for one in self.over if isinstance(one, int)]
        return [(indices[0], indices[1])] if indices else [one.cell for one in self.directions]

    @property
    def _measure(self) -> Callable[[Point, Point], Fraction]:
        return _larger_shift if self.directions else largest_change

    def example_in(self, region: Region) -> dict[Cell, Chances]:
        """The chances that change, for a table in the region that is near today's and, if it can be, short to type."""
        shape = min(
            region.shapes, key=lambda shape: (closest(shape, self.today, self._measure)[0], -len(shape))
        )
        touching = closest(shape, self.today, self._measure)[1]
        for places in (1, 2, 3):
            x, y = (round(value, places) for value in touching)
            steps = [Fraction(step, 10**places) for step in range(-STEPS_AROUND, STEPS_AROUND + 1)]
            points = ((x + across, y + up) for across, up in product(steps, repeat=2))
            if inside := [point for point in points if is_within(point, shape)]:
                return self._chances_at(
                    min(
                        inside,
                        key=lambda point: (self._measure(point, self.today), math.dist(point, self.today)),
                    )
                )
        return self._chances_at(between(touching, centre(shape), CLOSE_ENOUGH))

    def _chances_at(self, point: Point) -> dict[Cell, Chances]:
        x, y = point[0] / 100, point[1] / 100
        if not self.directions:
            return {self.cells[0]: Chances(x, y, 1 - x - y)}
        changed: dict[Cell, list[Fraction]] = {}
        for (row, column), shift, amount in zip(self.cells, self.directions, (x, y), strict=True):
            if amount:
                chances = changed.setdefault((row, column), list(self.scenario.chances[row][column]))
                chances[shift.source] -= amount
                chances[shift.target] += amount
        return {cell: Chances(*chances) for cell, chances in changed.items()}

    def nearest_flip(self) -> tuple[Fraction, Region] | None:
        """The least that the most-moved chance, or the larger of the two shifts, must change."""
        found = [
            (min(closest(shape, self.today, self._measure)[0] for shape in region.shapes), region)
            for region in self.regions
            if region.prefers != self.prefers_today
        ]
        return min(found, key=lambda pair: (pair[0], -pair[1].share), default=None)

    def zoomed(self) -> "FlipMap":
        """The part near today's table, out to beyond the nearest flip, with each verdict's share of that."""
        nearest = self.nearest_flip()
        reach = max(PLAUSIBLE_SHIFT, math.ceil(BEYOND_FLIP * nearest[0]) if nearest else 0)
        (x, y), limits = self.today, []
        for sign in (ONE, -ONE):
            limits += [Linear(reach - sign * x, sign, ZERO), Linear(reach - sign * y, ZERO, sign)]

        def inside(shape: Shape) -> list[Shape]:
            faces = [
                face.shape for face in carve(shape, limits) if min(len(face.shape), 3) == min(len(shape), 3)
            ]
            return faces[:1]

        (outline,), regions = inside(self.outline), []
        for region in self.regions:
            if shapes := tuple(part for shape in region.shapes for part in inside(shape)):
                regions.append(Region(region.prefers, sum(map(area, shapes)) / area(outline), shapes))
        regions.sort(key=lambda region: (-region.share, region.prefers))
        return replace(self, outline=outline, regions=tuple(regions), reach=reach)

    def kind_shares(self) -> dict[Kind, Fraction]:
        shares: dict[Kind, Fraction] = {}
        for region in self.regions:
            shares[region.kind] = shares.get(region.kind, ZERO) + region.share
        return shares

    def rows(self) -> list[dict[str, object]]:
        whole = area(self.outline)
        return [
            {
                "kind": region.kind,
                "prefers_home": region.prefers.home,
                "prefers_away": region.prefers.away,
                "region_share": float(region.share),
                "share": float(area(shape) / whole),
                "corners": [[float(x), float(y)] for x, y in shape],
            }
            for region in self.regions
            for shape in region.shapes
        ]


def _larger_shift(point: Point, today: Point) -> Fraction:
    return max(abs(point[0] - today[0]), abs(point[1] - today[1]))


def map_cell(scenario: Scenario, cell: Cell) -> FlipMap:
    win, draw, _ = scenario.chances[cell[0]][cell[1]]
    return _mapped(Family(scenario, scenario.payoff_table(), {cell: WHOLE_CELL}), cell, (win, draw))


def map_directions(scenario: Scenario, first: Direction, second: Direction) -> FlipMap:
    if first.cell == second.cell and {first.source, first.target} == {second.source, second.target}:
        raise SubsimError(
            "the two directions run along the same line", "Change one of them, or give just one."
        )
    return _mapped(along_directions(scenario, [first, second]), (first, second), (ZERO, ZERO))


def _mapped(family: Family, over: Cell | tuple[Direction, Direction], today: Point) -> FlipMap:
    shapes: dict[Sides[Verdict], list[Shape]] = {}
    for face in family.faces():
        in_percent = tuple((x * 100, y * 100) for x, y in face.shape)
        shapes.setdefault(family.outcome(centre(face.shape)).prefers, []).append(in_percent)
    outline = hull(point for group in shapes.values() for shape in group for point in shape)
    if not (whole := area(outline)):
        raise SubsimError(
            "one direction has no room to move: both of its chances are zero", "Choose another."
        )
    regions = []
    for prefers, group in shapes.items():
        foreign = [shape for other, others in shapes.items() if other != prefers for shape in others]
        regions.append(Region(prefers, sum(map(area, group)) / whole, tuple(merged(group, foreign))))
    regions.sort(key=lambda region: (-region.share, region.prefers))
    marker = (today[0] * 100, today[1] * 100)
    return FlipMap(family.scenario, over, outline, tuple(regions), marker, family.outcome(today).prefers)


def map_named(scenario: Scenario, over: str | Sequence[str]) -> FlipMap:
    """Over a cell, or two directions, as users write them."""
    if isinstance(over, str):
        return map_cell(scenario, parse_cell(scenario, over))
    if len(over) != 2:
        raise SubsimError(f"a map has two directions, not {len(over)}", "Give two, or one cell.")
    return map_directions(scenario, *(parse_direction(scenario, text) for text in over))
