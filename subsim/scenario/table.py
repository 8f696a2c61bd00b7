"""The three kinds of table: typed chances, typed goal rates, and the standard tactics."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from typing import ClassVar, Literal, NamedTuple, Self

import numpy as np

from subsim.arrays import Floats
from subsim.exact import from_float
from subsim.football.chances import Chances
from subsim.football.sides import Sides
from subsim.goals.changes import ADJUSTABLE, FRESH_LEGS, GOAL_ENDS, ChangeEffects, GoalEnd, Multiplier
from subsim.goals.players import PlayerEffects
from subsim.goals.usual import UsualChanges

TableKind = Literal["chances", "odds", "rates", "effects"]
TABLE_KINDS: tuple[TableKind, ...] = ("chances", "odds", "rates", "effects")
ChancesGrid = tuple[tuple[Chances, ...], ...]
PairGrid = tuple[tuple[Sides[Fraction], ...], ...]
Roles = Sides[tuple[str | None, ...]]

AS_IS, ATTACK, DEFEND = STANDARD_TACTICS = ("as is", "attack", "defend")
STANDARD_STEPS = (0, 2, -2)
"""How far up the pitch each is, from the shape that the side started with."""
SINGLE_STEPS = {"one step forward": 1, "one step back": -1}
"""The shapes that a team sheet adds to the standard tactics."""
_WHEN = {ATTACK: "when attacking", DEFEND: "when defending", FRESH_LEGS: "with fresh legs"}


class Range(NamedTuple):
    """A number that is known only roughly. The table holds `mid`."""

    name: str
    low: Fraction
    mid: Fraction
    high: Fraction
    scales: tuple[tuple[int, int, int], ...]
    """The (row, column, scoring side) of each goal rate that moves in proportion to it."""
    key: tuple[str, GoalEnd] | None = None
    """Which number of the standard tactics it is, like ("attack", "scored"). Others are in their cell's units."""


class TypedTable:
    """One of the three kinds below. Grids are indexed by home tactic, then away tactic."""

    kind: TableKind
    chances: ChancesGrid | None = None
    goals: PairGrid | None = None
    ranges: tuple[Range, ...] = ()
    roles: Roles | None = None
    usual: UsualChanges | None = None
    """What real benches do, where the table is measured against that."""
    shapes: ClassVar[tuple[int, ...]] = ()
    """How many steps up the pitch each tactic is, where that is known."""


@dataclass(frozen=True)
class ChancesTable(TypedTable):
    """Typed chances or odds. They hold for one minute and score."""

    kind: TableKind
    chances: ChancesGrid = field()


@dataclass(frozen=True)
class GoalsTable(TypedTable):
    """Goals per 90 minutes, or multipliers on the baseline's. They carry over to any minute and score."""

    kind: TableKind
    goals: PairGrid = field()
    ranges: tuple[Range, ...] = ()
    roles: Roles | None = None
    """Which standard tactic each of a side's is, whatever it is called, if the table has the standard ranges."""

    def goals_with(self, values: Floats) -> Floats:
        """From a value for each range, [draw, range], to the cells that they make, [draw, row, column, side]."""
        goals = np.tile(np.array(self.goals, float), (len(values), 1, 1, 1))
        for number, drawn in zip(self.ranges, values.T, strict=True):
            for row, column, side in number.scales:
                goals[:, row, column, side] *= drawn / float(number.mid)
        return goals

    def fixed_at(self, values: Sequence[float]) -> Self:
        """The table with each range settled at a value."""
        rows = self.goals_with(np.array([values], float))[0].round(12).tolist()
        goals = tuple(tuple(Sides(*map(from_float, cell)) for cell in row) for row in rows)
        return replace(self, goals=goals, ranges=())

    def at_range_ends(self) -> Iterator[Self]:
        """The table at the low end and then the high end of each range, with the others at their middles."""
        for moved in self.ranges:
            for end in (moved.low, moved.high):
                yield self.fixed_at([float(end if number == moved else number.mid) for number in self.ranges])

    def with_middle(self, moved: Range, value: float) -> Self:
        """The table with one number set, and its range moved in proportion."""
        fixed = self.fixed_at([value if number == moved else float(number.mid) for number in self.ranges])
        ends = Multiplier(float(moved.low), float(moved.mid), float(moved.high)).moved_to(value)
        low, mid, high = map(from_float, ends)
        new = moved._replace(low=low, mid=mid, high=high)
        return replace(fixed, ranges=tuple(new if number == moved else number for number in self.ranges))

    def with_standard_ranges(self, roles: Roles, changes: ChangeEffects) -> Self:
        """With the standard tactics' ranges, in proportion, on those of them that it has."""
        ranges = [number for number in _standard_ranges(changes, roles) if number.scales]
        return replace(self, ranges=(*self.ranges, *ranges), roles=roles if ranges else None)


@dataclass(frozen=True, kw_only=True)
class StandardTactics(GoalsTable):
    """As is, attack and defend, sized by real matches. Its cells hold the shapes alone, without fresh legs."""

    changes: ChangeEffects
    players: PlayerEffects = field(repr=False)
    usual: UsualChanges | None = field(default=None, compare=False, repr=False)
    changes_typed: bool = field(default=False, compare=False, repr=False)
    """Whether any of `changes` is the user's own, and not as fitted."""
    shapes = STANDARD_STEPS

    def fixed_at(self, values: Sequence[float]) -> Self:
        changes = self.changes
        for number, value in zip(self.ranges, values, strict=True):
            if number.key:
                moved = changes.multiplier(*number.key).moved_to(float(value))
                changes = changes.with_multiplier(*number.key, moved)
        return replace(super().fixed_at(values), changes=changes)

    def with_middle(self, moved: Range, value: float) -> Self:
        return replace(super().with_middle(moved, value), changes_typed=True)


def standard_table(
    changes: ChangeEffects, usual: UsualChanges | None, players: PlayerEffects
) -> StandardTactics:
    roles: Roles = Sides(STANDARD_TACTICS, STANDARD_TACTICS)
    shapes = [[from_float(end) for end in changes.after(steps)] for steps in STANDARD_STEPS]
    goals = tuple(
        tuple(Sides(scored * leaked, conceded * taken) for taken, leaked in shapes)
        for scored, conceded in shapes
    )
    ranges = _standard_ranges(changes, roles)
    return StandardTactics("effects", goals, ranges, roles, changes=changes, players=players, usual=usual)


def table_of(kind: TableKind, chances: ChancesGrid | None, goals: PairGrid | None) -> TypedTable:
    """From whichever grid is given."""
    return GoalsTable(kind, goals) if goals else ChancesTable(kind, chances or ())


def _standard_ranges(changes: ChangeEffects, roles: Roles) -> tuple[Range, ...]:
    """One for each number, which both benches share."""
    cells = list(product(*(range(len(own)) for own in roles)))
    ranges = []
    for change, end in product(ADJUSTABLE, GOAL_ENDS):
        scales = tuple(
            (cell[0], cell[1], player if end == "scored" else 1 - player)
            for player, cell in product((0, 1), cells)
            if roles[player][cell[player]] == change
        )
        low, mid, high = map(from_float, changes.multiplier(change, end))
        ranges.append(Range(f"goals {end} {_WHEN[change]}", low, mid, high, scales, (change, end)))
    return tuple(ranges)
