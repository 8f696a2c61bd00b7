"""How far each tactic of a table is from paying, against the tactic that the other side is playing."""

import math
from dataclasses import dataclass
from fractions import Fraction

from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS, seen_by
from subsim.goals.break_even import affordable
from subsim.scenario.scenario import Scenario


@dataclass(frozen=True)
class TacticGap:
    """A switch held to the end and never answered. The multipliers are None for a table of chances or odds."""

    tactic: str
    gain: Fraction
    """In expected points, over staying as it is."""
    scored: float | None = None
    conceded: float | None = None
    break_even: float | None = None
    """The most that `conceded` could be with the switch still paying; None too if no such number exists."""

    @property
    def pays(self) -> bool:
        return self.gain > 0


def tactic_gaps(scenario: Scenario) -> Sides[tuple[TacticGap, ...]]:
    standing = scenario.bench.home.playing, scenario.bench.away.playing
    payoffs = scenario.payoff_table().payoffs
    switches = [
        (player, seen_by(player, (tactic, standing[1 - player])))
        for player in PLAYERS
        for tactic in range(len(scenario.tactics[player]))
        if tactic != standing[player]
    ]
    gaps: Sides[list[TacticGap]] = Sides([], [])
    for (player, cell), multipliers in zip(switches, _multipliers(scenario, standing, switches), strict=True):
        gain = payoffs[cell[0]][cell[1]][player] - payoffs[standing[0]][standing[1]][player]
        gaps[player].append(TacticGap(scenario.tactics[player][cell[player]], gain, *multipliers))
    return Sides(tuple(gaps.home), tuple(gaps.away))


def _multipliers(
    scenario: Scenario, standing: tuple[int, int], switches: list[tuple[int, tuple[int, int]]]
) -> list[tuple[float | None, ...]]:
    """For each switch: goals scored, goals conceded and the break-even, as multiples of the present ones."""
    cells, situation = scenario.goal_cells, scenario.situation
    if cells is None or situation is None or not switches or not all(cells[standing[0]][standing[1]]):
        return [()] * len(switches)
    before, players = cells[standing[0]][standing[1]], [player for player, _ in switches]
    scored, conceded = [], []
    for player, (row, column) in switches:
        after = cells[row][column]
        scored.append(float(after[player] / before[player]))
        conceded.append(float(after[1 - player] / before[1 - player]))
    rates, count = scenario.rates.scaled(*map(float, before)), len(switches)
    limits = affordable(
        situation, rates, scenario.points, [situation.now] * count, [situation.lead] * count, players, scored
    )
    return list(
        zip(scored, conceded, [None if math.isnan(one) else float(one) for one in limits], strict=True)
    )
