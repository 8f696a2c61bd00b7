"""The verdict of a rates or effects table at every minute and lead."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from subsim.analysis.scale import bands
from subsim.analysis.sweep.best_tactics import BySituation, tactics_by_situation
from subsim.analysis.table.whole import WholePayoffs
from subsim.arrays import Floats
from subsim.football.clock import Minute
from subsim.football.sides import SIDES, Sides
from subsim.football.situation import USUAL_MATCHES
from subsim.games.batch.orders import hold_values, solve_both_orders
from subsim.games.tables.verdict import kind_of, verdict_of
from subsim.goals.process import play_out
from subsim.scenario.scenario import Scenario

LEADS = range(-3, 4)
TOO_SMALL = 1e-9
"""Late in a settled match every cell is the same but for rounding."""


@dataclass(frozen=True)
class SituationMap:
    scenario: Scenario
    minutes: tuple[Minute, ...]
    leads: range
    """The home side's, in this match."""
    hold_value: Floats
    """[side, minute, lead]"""
    times: Floats
    """[minute, lead]: how often a home side is there in a season, in real league matches."""
    find_best_tactics: Callable[[], BySituation] = field(repr=False, compare=False)
    """Only the rows hold them, and they take a solve of the whole match."""

    @property
    def order_matters(self) -> bool:
        """Whether moving second is more than a toss-up anywhere."""
        most = np.abs(self.hold_value).max(axis=(1, 2))
        return any(one >= bands(stakes)[1] for one, stakes in zip(most, self.scenario.points, strict=True))

    def rows(self) -> list[dict[str, object]]:
        rows, best_tactics = [], self.find_best_tactics()
        for minute, column in np.ndindex(self.times.shape):
            values = self.hold_value[:, minute, column].tolist()
            prefers = Sides(*map(verdict_of, values))
            best = best_tactics.get((self.minutes[minute], self.leads[column]), (None, None))
            rows.append(
                {
                    "minute": self.minutes[minute].number,
                    "home_lead": self.leads[column],
                    "kind": kind_of(*prefers),
                }
                | {f"prefers_{side}": verdict for side, verdict in zip(SIDES, prefers, strict=True)}
                | {f"hold_value_{side}": value for side, value in zip(SIDES, values, strict=True)}
                | {"times": float(self.times[minute, column]), "clock": str(self.minutes[minute])}
                | {f"best_tactic_{side}": tactic for side, tactic in zip(SIDES, best, strict=True)}
            )
        return rows


def payoffs_by_situation(scenario: Scenario, minutes: Sequence[Minute], leads: Sequence[int]) -> Floats:
    """[side, row, column, each lead of each minute], in the units of `WholePayoffs`."""
    cells, situation = scenario.needed_goal_cells(), scenario.needed_situation("a map of situations")
    starts, leads = [minute for minute in minutes for _ in leads], [*leads] * len(minutes)
    outlooks = {
        cell: play_out(
            scenario.rates, situation.clock, starts, leads, tuple(map(float, cell)), situation.carried_lead
        )
        for cell in {cell for row in cells for cell in row}
    }
    chances = np.array([[outlooks[cell].chances.T for cell in row] for row in cells])
    payoffs: Floats = WholePayoffs(scenario.points).weights @ chances
    return np.moveaxis(payoffs, 2, 0)


def map_situations(scenario: Scenario) -> SituationMap:
    minutes = scenario.conditions.clock.minutes()
    payoffs = np.rint(payoffs_by_situation(scenario, minutes, LEADS))
    values = np.array(hold_values(*solve_both_orders(*payoffs))) / WholePayoffs(scenario.points).unit
    values[np.abs(values) < TOO_SMALL] = 0
    times = np.zeros((len(minutes), len(LEADS)))
    for row, minute in enumerate(minutes):
        for score, often in scenario.model.score_frequencies(minute).items() if scenario.model else ():
            if score.home - score.away in LEADS:
                times[row, LEADS.index(score.home - score.away)] += often * scenario.matches / USUAL_MATCHES
    best_tactics = cache(lambda: tactics_by_situation(scenario, minutes, LEADS, payoffs))
    return SituationMap(scenario, minutes, LEADS, values.reshape(2, *times.shape), times, best_tactics)
