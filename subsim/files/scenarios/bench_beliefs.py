"""The tables that the benches believe, where they differ from the scenario's."""

from dataclasses import replace
from typing import TypeVar

from subsim.errors import SubsimError, located, quoted, suggestion
from subsim.files.scenarios.settings import yes_or_no
from subsim.files.scenarios.table import NamedTable, table_among
from subsim.files.syntax.nodes import Node, fields_of
from subsim.files.syntax.text import folded
from subsim.football.sides import SIDES, Sides
from subsim.scenario.bench import Belief
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import TABLE_KINDS, table_of

T = TypeVar("T")
_EXAMPLE = "{away: {chances: ...}, aware: false}"


def read_beliefs(scenario: Scenario, node: Node) -> Scenario:
    given = fields_of(node, "beliefs", (*SIDES, "aware"), _EXAMPLE)
    aware = "aware" in given and yes_or_no(given["aware"], "aware")
    benches = (
        replace(bench, belief=_belief(given[side], side, scenario) if side in given else None, aware=aware)
        for side, bench in zip(SIDES, scenario.bench, strict=True)
    )
    return replace(scenario, bench=Sides(*benches))


def _belief(node: Node, side: str, scenario: Scenario) -> Belief:
    what = f"what the {side} bench believes"
    typed = table_among(fields_of(node, what, TABLE_KINDS, "{chances: ...}"))
    if typed is None:
        raise SubsimError(f"{what} has no table", f"Give one of: {', '.join(TABLE_KINDS)}.", node.place)
    if typed.table.goals and scenario.situation is None:
        cause = f"a believed table of {typed.table.kind} needs the minute and the score"
        raise SubsimError(cause, "Add them, like minute: 70 and score: 1-0.", node.place)
    with located(typed.place):
        rows, columns = (_positions(typed, scenario, player) for player in (0, 1))

    def in_order(grid: tuple[tuple[T, ...], ...]) -> tuple[tuple[T, ...], ...]:
        return tuple(tuple(grid[row][column] for column in columns) for row in rows)

    kind, chances, goals = typed.table.kind, typed.table.chances, typed.table.goals
    table = table_of(kind, in_order(chances) if chances else None, in_order(goals) if goals else None)
    return Belief(table, scenario.now, scenario.score)


def _positions(typed: NamedTable, scenario: Scenario, player: int) -> list[int]:
    """Where each of the scenario's tactics stands in the believed table."""
    main, believed = scenario.tactics[player], list(map(folded, typed.tactics[player]))
    for name in typed.tactics[player]:
        if folded(name) not in map(folded, main):
            cause = f"{quoted(name)} is in a believed table, but is not one of the {SIDES[player]} tactics"
            raise SubsimError(cause, suggestion(name, main))
    for name in main:
        if folded(name) not in believed:
            cause = f"a believed table lacks the {SIDES[player]} tactic {quoted(name)}"
            raise SubsimError(cause, "Give it the same tactics as the main table.")
    return [believed.index(folded(name)) for name in main]
