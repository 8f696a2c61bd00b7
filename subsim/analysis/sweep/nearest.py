"""For every cell, the smallest change that gives each side each other verdict."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, cached_property

from subsim.analysis.sweep.advice_lines import AdviceLine, follows_advice, telling_lines
from subsim.analysis.sweep.dials import typed_dials
from subsim.analysis.sweep.directions import Cell, all_cells, cell_keys
from subsim.analysis.sweep.family import WHOLE_CELL, Family
from subsim.analysis.sweep.geometry import Point, between, centre, closest
from subsim.analysis.sweep.lattice import Lattice
from subsim.analysis.sweep.reasons import reason_for_change
from subsim.analysis.sweep.typed import TypedFlip, ranked_flips, sweep_dials
from subsim.analysis.table.noise import USUAL_SPREAD
from subsim.football.chances import OUTCOMES, Chances, expected_points
from subsim.football.sides import SIDES, Sides
from subsim.games.tables.analysis import Orders, solve_orders
from subsim.games.tables.table import PLAYERS, Table
from subsim.games.tables.verdict import VERDICTS, Verdict
from subsim.scenario.scenario import Scenario

CLOSE_ENOUGH = Fraction(1, 1000)


@dataclass(frozen=True)
class Flip:
    cell: Cell
    player: int
    prefers: Verdict
    distance: Fraction
    """The infimum, in percentage points, of the largest change among the cell's three chances."""
    example: Chances
    at_example: Sides[Verdict]
    whole_example: Chances | None
    whole_count: int
    """How many of the 5,151 whole-percent cells give this verdict."""
    reason: str


@dataclass(frozen=True)
class NearestFlips:
    scenario: Scenario
    prefers: Sides[Verdict]
    advice_lines: tuple[AdviceLine, ...]
    """Empty unless it is the advice that could flip. The order's flips then wait until they are asked for."""
    find_flips: Callable[[], tuple[Flip, ...]] = field(repr=False, compare=False)
    find_typed_flips: Callable[[], tuple[TypedFlip, ...]] = field(repr=False, compare=False)

    @property
    def flips(self) -> tuple[Flip, ...]:
        """Nearest first."""
        return self.find_flips()

    @property
    def typed_flips(self) -> tuple[TypedFlip, ...]:
        """For a rates or effects table, the nearest flips along each typed number, ranked."""
        return self.find_typed_flips()

    @cached_property
    def never(self) -> list[tuple[Cell, int, Verdict]]:
        reached = {(flip.cell, flip.player, flip.prefers) for flip in self.flips}
        wanted = (
            (cell, *goal) for cell in all_cells(self.scenario) for goal in _other_verdicts(self.prefers)
        )
        return [goal for goal in wanted if goal not in reached]

    @property
    def is_close(self) -> bool:
        """Whether an ordinary error in one number would flip a verdict."""
        if self.typed_flips:
            return any(one.plausible and one.dial.is_goals for one in self.typed_flips)
        return any(flip.distance <= USUAL_SPREAD for flip in self.flips)

    def rows(self) -> list[dict[str, object]]:
        """The flips, then the verdicts that a cell can never give, with no distance."""

        def start(cell: Cell, player: int, verdict: Verdict) -> dict[str, object]:
            return cell_keys(self.scenario, cell) | {"side": SIDES[player], "prefers": verdict}

        def spread(prefix: str, chances: Chances | None) -> dict[str, object]:
            return {
                f"{prefix}_{name}": chances and float(chances[at] * 100) for at, name in enumerate(OUTCOMES)
            }

        def numbers(flip: Flip | None) -> dict[str, object]:
            return {
                "distance": flip and float(flip.distance),
                **spread("example", flip.example if flip else None),
                **spread("whole", flip.whole_example if flip else None),
                "whole_count": flip.whole_count if flip else 0,
                "reason": flip.reason if flip else "This cell can never give this verdict.",
            }

        reached = [start(flip.cell, flip.player, flip.prefers) | numbers(flip) for flip in self.flips]
        return reached + [start(*never) | numbers(None) for never in self.never]


def find_nearest_flips(
    scenario: Scenario, on_progress: Callable[[float], None] = lambda _: None
) -> NearestFlips:
    prefers = Sides(*solve_orders(scenario.payoff_table()).prefers)
    typed = cache(lambda: ranked_flips(sweep_dials(scenario, typed_dials(scenario))))
    if len(all_cells(scenario)) > 1 and follows_advice(scenario, order_matters=set(prefers) != {"either"}):
        return NearestFlips(
            scenario, prefers, telling_lines(scenario), cache(lambda: _by_cell(scenario)), typed
        )
    flips, _ = _by_cell(scenario, on_progress), typed()
    return NearestFlips(scenario, prefers, (), lambda: flips, typed)


def _by_cell(scenario: Scenario, on_progress: Callable[[float], None] = lambda _: None) -> tuple[Flip, ...]:
    table, cells = scenario.payoff_table(), all_cells(scenario)
    orders, flips = solve_orders(table), list[Flip]()
    for done, cell in enumerate(cells, 1):
        flips += _flips_of(Family(scenario, table, {cell: WHOLE_CELL}), cell, orders)
        on_progress(done / len(cells))
    return tuple(
        sorted(flips, key=lambda flip: (flip.distance, flip.player, flip.cell, VERDICTS.index(flip.prefers)))
    )


def _other_verdicts(prefers: Sequence[Verdict]) -> list[tuple[int, Verdict]]:
    return [(player, verdict) for player in PLAYERS for verdict in VERDICTS if verdict != prefers[player]]


def _flips_of(family: Family, cell: Cell, orders: Orders) -> Iterator[Flip]:
    scenario, faces = family.scenario, family.faces()
    typed = scenario.chances[cell[0]][cell[1]]
    today = (typed.win, typed.draw)
    verdicts = [family.outcome(centre(face.shape)).prefers for face in faces]
    nearest = {
        at: closest(face.shape, today, largest_change)
        for at, face in enumerate(faces)
        if verdicts[at] != orders.prefers
    }
    lattice = Lattice([*family.limits, *family.cuts], faces, today)
    for player, verdict in _other_verdicts(orders.prefers):
        wanted = [at for at, prefers in enumerate(verdicts) if prefers[player] == verdict]
        if not wanted:
            continue
        best = min(wanted, key=lambda at: (nearest[at][0], -len(faces[at].shape)))
        distance, touching = nearest[best]
        # Short decimals can be typed back in. Some exact ties have none, and then a fraction has to do.
        roomy = [at for at in wanted if len(faces[at].shape) >= min(3, len(faces[best].shape))]
        decimals = (lattice.nearest_around(touching, 10**places, roomy) for places in (3, 4, 5, 6))
        example = next(
            (one for one in decimals if one and largest_change(one, today) <= distance + CLOSE_ENOUGH), None
        )
        if example is None:
            inside = family.outcome(touching).prefers[player] == verdict
            example = touching if inside else between(touching, centre(faces[best].shape), CLOSE_ENOUGH)
        whole, count = lattice.nearest_whole_percent(wanted)
        changed = _with_cell(family.table, cell, scenario, _chances(example))
        after = solve_orders(changed)
        examples = (_chances(example), Sides(*after.prefers), whole and _chances(whole), count)
        reason = reason_for_change(changed, orders, after, cell, player)
        yield Flip(cell, player, verdict, distance * 100, *examples, reason)


def _with_cell(table: Table, cell: Cell, scenario: Scenario, chances: Chances) -> Table:
    payoffs = [list(line) for line in table.payoffs]
    payoffs[cell[0]][cell[1]] = expected_points(chances, scenario.points)
    return replace(table, payoffs=tuple(map(tuple, payoffs)))


def _chances(point: Point) -> Chances:
    return Chances(*point, 1 - point[0] - point[1])


def largest_change(point: Point, today: Point) -> Fraction:
    """The largest change among a cell's three chances, from its win and draw."""
    win, draw = point[0] - today[0], point[1] - today[1]
    return max(abs(win), abs(draw), abs(win + draw))
