"""The verdict along one line. For a shift of chances the segments are exact, and in percentage points."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from subsim.analysis.sweep.dials import Dial
from subsim.analysis.sweep.directions import BEYOND_FLIP, PLAUSIBLE_SHIFT, Cell, Direction, cell_keys
from subsim.analysis.sweep.family import ZERO, along_directions
from subsim.analysis.sweep.geometry import centre
from subsim.analysis.table.orders import ORDER_KEYS
from subsim.football.sides import SIDES, Sides
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import Verdict, kind_of
from subsim.scenario.scenario import Scenario


class CurvePoint(NamedTuple):
    at: float
    hold_value: Sides[float]


@dataclass(frozen=True)
class Stretch:
    """A stretch with the same verdict and the same moves."""

    start: Fraction
    end: Fraction
    includes_start: bool
    includes_end: bool
    prefers: Sides[Verdict]
    cells: tuple[Cell, Cell]
    hold_at_start: Sides[Fraction]
    hold_at_end: Sides[Fraction]
    curve: tuple[CurvePoint, ...] = field(default=(), repr=False, compare=False)
    """Along a typed number: points to draw, from end to end."""

    def holds(self, amount: Fraction | int) -> bool:
        on_edge = (amount == self.start and self.includes_start) or (amount == self.end and self.includes_end)
        return on_edge or self.start < amount < self.end


@dataclass(frozen=True)
class LineSweep:
    scenario: Scenario
    direction: Direction | Dial
    pieces: tuple[Stretch, ...]

    @property
    def dial(self) -> Dial | None:
        return self.direction if isinstance(self.direction, Dial) else None

    @property
    def typed(self) -> Fraction:
        return Fraction(f"{self.dial.typed:.6f}") if self.dial else ZERO

    @cached_property
    def today(self) -> Stretch:
        return next(piece for piece in self.pieces if piece.holds(self.typed))

    def distance(self, piece: Stretch) -> Fraction:
        return max(piece.start - self.typed, self.typed - piece.end, ZERO)

    def number(self, amount: Fraction) -> float:
        return self.dial.number(float(amount)) if self.dial else float(amount)

    def window(self) -> tuple[float, float]:
        """The plausible values, widened to take in the nearest flip."""
        low, high = self.dial.plausible if self.dial else (-PLAUSIBLE_SHIFT, PLAUSIBLE_SHIFT)
        typed = float(self.typed)
        others = [one for one in self.pieces if one.prefers != self.today.prefers]
        if nearest := min(others, key=self.distance, default=None):
            beyond = typed + BEYOND_FLIP * float(self.distance(nearest)) * (1 if nearest.end > typed else -1)
            low, high = min(low, beyond), max(high, beyond)
        return max(low, float(self.pieces[0].start)), min(high, float(self.pieces[-1].end))

    def segments(self, player: int | None = None) -> list[list[Stretch]]:
        """Runs of pieces in which one side's verdict, or by default both, stays the same."""
        runs = groupby(self.pieces, lambda piece: piece.prefers if player is None else piece.prefers[player])
        return [list(run) for _, run in runs]

    def nearest_other_verdict(self) -> tuple[int, list[Stretch]] | None:
        """A side, and the nearest run that alters its verdict. A single point gives way to a run as near."""
        runs = [
            (player, run)
            for player in PLAYERS
            for run in self.segments(player)
            if run[0].prefers[player] != self.today.prefers[player]
        ]
        return min(
            runs,
            key=lambda one: (min(map(self.distance, one[1])), one[1][0].start == one[1][-1].end),
            default=None,
        )

    def rows(self) -> list[dict[str, object]]:
        return [
            {
                "segment": number,
                "from": self.number(piece.start),
                "to": self.number(piece.end),
                "includes_from": piece.includes_start,
                "includes_to": piece.includes_end,
                **{f"prefers_{side}": verdict for side, verdict in zip(SIDES, piece.prefers, strict=True)},
                "kind": kind_of(*piece.prefers),
                **{
                    f"{order}_{key}": tactic
                    for order, cell in zip(ORDER_KEYS, piece.cells, strict=True)
                    for key, tactic in cell_keys(self.scenario, cell).items()
                },
                **{
                    f"hold_value_{side}_{end}": float(values[player])
                    for player, side in enumerate(SIDES)
                    for end, values in (("from", piece.hold_at_start), ("to", piece.hold_at_end))
                },
            }
            for number, segment in enumerate(self.segments(), 1)
            for piece in segment
        ]


def sweep_line(scenario: Scenario, direction: Direction) -> LineSweep:
    family = along_directions(scenario, [direction])
    axis = ((Fraction(-2), ZERO), (Fraction(2), ZERO))
    shapes = sorted((face.shape for face in family.faces(axis)), key=centre)
    solved = [(shape, family.outcome(centre(shape))) for shape in shapes]
    pieces = []
    for (prefers, cells), run in groupby(solved, lambda pair: (pair[1].prefers, pair[1].cells)):
        covered = [shape for shape, _ in run]
        start, end = min(covered[0]), max(covered[-1])
        closed = (len(covered[0]) == 1, len(covered[-1]) == 1)
        at_start, at_end = (family.outcome(point, cells).hold_value for point in (start, end))
        pieces.append(Stretch(start[0] * 100, end[0] * 100, *closed, prefers, cells, at_start, at_end))
    return LineSweep(scenario, direction, tuple(pieces))
