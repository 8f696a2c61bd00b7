"""A scenario's table, of whichever kind, with any ranges typed in it."""

import re
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from subsim.errors import Place, SubsimError, quoted
from subsim.files.model import real_changes, real_players
from subsim.files.scenarios.cells import chances_of, effects_of, odds_of, rates_of
from subsim.files.scenarios.grid import RawCell, build_grid, nested_cells
from subsim.files.scenarios.overrides import is_table
from subsim.files.scenarios.settings import Fields
from subsim.files.syntax.nodes import Items, Node, Scalar, is_blank, text_of
from subsim.files.syntax.text import folded
from subsim.files.syntax.values import parts_of
from subsim.football.sides import SIDES, Sides
from subsim.scenario.table import (
    STANDARD_TACTICS,
    TABLE_KINDS,
    ChancesTable,
    GoalsTable,
    Range,
    TableKind,
    TypedTable,
    standard_table,
)

_BETWEEN = re.compile(r"(?<=[0-9])\s*(?:to|\.{2,3}|…|[-–—])\s*(?=[0-9.])")


class NamedTable(NamedTuple):
    tactics: Sides[tuple[str, ...]]
    table: TypedTable
    place: Place


def table_among(fields: Fields) -> NamedTable | None:
    """The one table that these keys hold, if any. The standard one is as the bundled model has it."""
    kinds = [kind for kind in TABLE_KINDS if kind in fields]
    if not kinds:
        return None
    if len(kinds) > 1:
        cause = f"there are {len(kinds)} tables: {', '.join(kinds)}"
        if "odds" in kinds and not is_table(fields["odds"]):
            cure = "Prices before kick-off go under strength, like strength: {odds: [1.8, 3.6, 4.5]}."
            raise SubsimError("odds is a kind of table, and there is one already", cure, fields["odds"].place)
        raise SubsimError(cause, "Keep exactly one.", fields[kinds[1]].place)
    node = fields[kinds[0]]
    if kinds == ["effects"] and isinstance(node, Scalar) and ":" not in node.text:
        if folded(text_of(node, "effects")) != "standard":
            cure = "Write effects: standard, or a table like as is: {as is: [1, 1]}."
            raise SubsimError(f"effects is {quoted(node.text)}", cure, node.place)
        return NamedTable(
            Sides(STANDARD_TACTICS, STANDARD_TACTICS),
            standard_table(*real_changes(None), real_players(None)),
            node.place,
        )
    return table_of_cells(kinds[0], nested_cells(node, kinds[0]), node.place)


def table_of_cells(kind: TableKind, cells: list[RawCell], place: Place) -> NamedTable:
    if kind in ("chances", "odds"):
        grid = build_grid(cells, chances_of if kind == "chances" else odds_of, place)
        return NamedTable(grid.tactics, ChancesTable(kind, grid.cells), place)
    spans = build_grid(cells, partial(_low_mid_high, kind), place)
    ranges = [
        Range(f"{home}/{away}: {SIDES[side]} goals", low, mid, high, ((row, column, side),))
        for row, home in enumerate(spans.tactics.home)
        for column, away in enumerate(spans.tactics.away)
        for side, (low, mid, high) in enumerate(zip(*spans.cells[row][column], strict=True))
        if low < high
    ]
    goals = tuple(tuple(cell[1] for cell in row) for row in spans.cells)
    return NamedTable(spans.tactics, GoalsTable(kind, goals, tuple(ranges)), place)


def _low_mid_high(kind: TableKind, node: Node, what: str) -> list[Sides[Fraction]]:
    """Each of a cell's two numbers may be a range: `1.1 to 1.4`, `[1.1, 1.4]` or `[1.1, 1.2, 1.4]`."""
    read = rates_of if kind == "rates" else effects_of
    if isinstance(node, Scalar) and not _BETWEEN.search(node.text):
        return [read(node, what)] * 3
    if isinstance(node, Scalar):
        node = Scalar(_BETWEEN.sub("..", node.text), node.place)
    home, away = (
        range_ends(part, what) for part in parts_of(node, what, SIDES, "[0.8, 1.1] or [0.7 to 0.9, 1.1]")
    )
    low, typed_mid, high = (
        read(Items((home[at % len(home)], away[at % len(away)]), node.place), what) for at in (0, 1, -1)
    )
    middles = []
    for side, ends in enumerate((home, away)):
        middles.append(typed_mid[side] if len(ends) == 3 else (low[side] + high[side]) / 2)
        if not low[side] <= middles[side] <= high[side] or 0 == middles[side] < high[side]:
            cure = "Give the lowest first, like 1.1 to 1.4, and any middle value above 0."
            raise SubsimError(f"a range of {what} is out of order", cure, ends[0].place)
    return [low, Sides(*middles), high]


def range_ends(part: Node, what: str) -> list[Node]:
    if isinstance(part, Items):
        ends = list(part.items)
    elif isinstance(part, Scalar) and not is_blank(part):
        ends = [Scalar(end, part.place) for end in _BETWEEN.split(part.text)]
    else:
        ends = [part]
    if not 1 <= len(ends) <= 3:
        raise SubsimError(
            f"a range of {what} has {len(ends)} numbers", "Write it like 1.1 to 1.4.", part.place
        )
    return ends
