"""Benches that disagree about the table, when each chooses once: what each does, and what really follows."""

from dataclasses import dataclass, replace
from fractions import Fraction

from subsim.football.sides import Sides
from subsim.games.tables.analysis import Orders, solve_orders
from subsim.games.tables.sequential import Sequential, solve_sequential
from subsim.games.tables.table import PLAYERS, Table, seen_by
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import GoalsTable

Cell = tuple[int, int]


@dataclass(frozen=True)
class Expectation:
    """How a bench sees one order of play going."""

    cell: Cell
    points: Fraction
    """Its own, by its own table."""


@dataclass(frozen=True)
class Beliefs:
    really: Orders
    """Each bench chooses by its own table, and the main table scores the outcome."""
    if_agreed: Orders
    expects: tuple[Sides[Expectation], Sides[Expectation]]
    """With home committing first, then away."""
    error_costs: tuple[Sides[Sides[Fraction] | None], Sides[Sides[Fraction] | None]]
    """In each order, for each bench with wrong numbers: what each side would gain if it alone had the right ones."""

    def surprised(self, leader: int, player: int) -> bool:
        """Whether the other bench plays something that this one did not expect."""
        return self.expects[leader][player].cell[1 - player] != self.really.led_by[leader].cell[1 - player]


def as_believed(scenario: Scenario, player: int) -> Scenario:
    """The scenario with this bench's own table in place of the true one."""
    belief = scenario.bench[player].belief
    return scenario if belief is None else replace(scenario, table=belief.table)


def believed_table(scenario: Scenario, player: int) -> Table:
    believed, belief = as_believed(scenario, player), scenario.bench[player].belief
    has_moved = belief and (belief.now, belief.score) != (scenario.now, scenario.score)
    if belief and belief.table.chances and scenario.goal_cells and has_moved:
        from subsim.scenario.implied import believed_cells

        goals = believed_cells(scenario, belief).transpose(1, 2, 0).tolist()
        cells = tuple(tuple(Sides(*map(Fraction, cell)) for cell in row) for row in goals)
        believed = replace(scenario, table=GoalsTable("rates", cells))
    return believed.payoff_table()


def solve_beliefs(scenario: Scenario) -> Beliefs | None:
    """None if both benches believe the main table."""
    if not any(bench.belief for bench in scenario.bench):
        return None
    truth, aware = scenario.payoff_table(), scenario.bench.home.aware
    tables = Sides(*(believed_table(scenario, player) for player in PLAYERS))
    really = orders_played(truth, tables, aware)

    def expectation(leader: int, player: int) -> Expectation:
        plan = solve_sequential(_as_seen(tables, aware, player), leader)
        return Expectation(plan.cell, plan.payoffs[player])

    def error_cost(leader: int, player: int) -> Sides[Fraction] | None:
        if scenario.bench[player].belief is None:
            return None
        corrected = _really(truth, Sides(*seen_by(player, (truth, tables[1 - player]))), aware, leader)
        return Sides(
            *(new - old for new, old in zip(corrected.payoffs, really.led_by[leader].payoffs, strict=True))
        )

    expects = [Sides(*(expectation(leader, player) for player in PLAYERS)) for leader in PLAYERS]
    costs = [Sides(*(error_cost(leader, player) for player in PLAYERS)) for leader in PLAYERS]
    return Beliefs(really, solve_orders(truth), (expects[0], expects[1]), (costs[0], costs[1]))


def orders_played(truth: Table, tables: Sides[Table], aware: bool) -> Orders:
    """Both orders of play, when each bench chooses by its own table and the true one scores the outcome."""
    return Orders((_really(truth, tables, aware, 0), _really(truth, tables, aware, 1)))


def _as_seen(tables: Sides[Table], aware: bool, player: int) -> Table:
    """The game that a bench thinks it is in."""
    if not aware:
        return tables[player]
    payoffs = tuple(
        tuple((home[0], away[1]) for home, away in zip(*rows, strict=True))
        for rows in zip(tables.home.payoffs, tables.away.payoffs, strict=True)
    )
    return replace(tables.home, payoffs=payoffs)


def _really(truth: Table, tables: Sides[Table], aware: bool, leader: int) -> Sequential:
    move = solve_sequential(_as_seen(tables, aware, leader), leader).move
    replies = solve_sequential(_as_seen(tables, aware, 1 - leader), leader).replies
    row, column = seen_by(leader, (move, replies[move]))
    return Sequential(leader, move, replies, truth.payoffs[row][column], (truth.payoffs[row][column],))
