"""The steady goal rates that a cell's chances imply, given the score and the time left.

SciPy is slow to load, so it is imported only when chances are to be turned into rates.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from subsim.arrays import Floats
from subsim.errors import Problems, SubsimError, quoted
from subsim.football.chances import Chances
from subsim.football.clock import NORMAL_TIME
from subsim.football.sides import Sides
from subsim.football.situation import Situation
from subsim.goals.rates import STEADY
from subsim.goals.strength import rates_under
from subsim.scenario.bench import Belief
from subsim.scenario.scenario import Scenario

MOST_PER_90 = 50
UNREAL = 2
"""Scoring is unreal past this many times the real rate. Sides can shut a match down, so the floor is its square."""
GOALS = np.arange(160)
RatesGrid = tuple[tuple[Sides[float], ...], ...]


def goal_cells(scenario: Scenario) -> Floats:
    """[side, home tactic, away tactic]: the multipliers on `scenario.rates`, typed or implied."""
    return np.array(scenario.goal_cells or implied_rates(scenario), float).transpose(2, 0, 1)


def believed_cells(scenario: Scenario, belief: Belief) -> Floats:
    believed = replace(scenario, table=belief.table)
    if scenario.goal_cells:
        # A table of goals may since have been moved to another minute and score, but chances cannot be.
        believed = replace(believed, now=belief.now, score=belief.score)
    return goal_cells(believed)


class UnrealScoring(NamedTuple):
    tactics: Sides[str]
    goals: float
    """Both sides', per 90 minutes."""
    real_goals: float

    def refusal(self, scenario: Scenario) -> SubsimError:
        """For whatever would need the clock."""
        return SubsimError(
            f"the {scenario.table.kind} for {quoted('/'.join(self.tactics), 210)} imply {self.goals:.1f} goals a "
            f"match, where real ones have {self.real_goals:.1f}, so they say nothing of later minutes",
            "Type a rates or effects table, or use the standard tactics.",
            scenario.place,
        )


def unreal_scoring(scenario: Scenario) -> UnrealScoring | None:
    """The present pair of tactics if its typed chances imply unreal scoring, or else the first pair whose do."""
    if scenario.table.chances is None or scenario.model is None:
        return None
    situation, goals = scenario.needed_situation("playing out the match"), goal_cells(scenario).sum(axis=0)
    usual = sum(rates_under(situation, scenario.model).per_90(situation.clock, situation.now, situation.lead))
    for row, column in [(scenario.bench.home.playing, scenario.bench.away.playing), *np.ndindex(goals.shape)]:
        if not usual / UNREAL**2 <= goals[row, column] <= usual * UNREAL:
            tactics = Sides(scenario.tactics.home[row], scenario.tactics.away[column])
            return UnrealScoring(tactics, float(goals[row, column]), usual)
    return None


def implied_rates(scenario: Scenario) -> RatesGrid:
    """Goals per 90 minutes for every cell. Names every cell that has none."""
    situation, problems = scenario.needed_situation("playing out the match"), Problems()
    rates = []
    for home, line in zip(scenario.tactics.home, scenario.chances, strict=True):
        row = []
        for away, chances in zip(scenario.tactics.away, line, strict=True):
            try:
                row.append(rates_for(chances, situation))
            except SubsimError as error:
                cause = f"no goal rates give {quoted(f'{home}/{away}', 210)}: {error.cause}"
                problems.add(SubsimError(cause, f"{error.cure} Or type a rates table.", scenario.place))
        rates.append(tuple(row))
    problems.raise_any()
    return tuple(rates)


def rates_for(chances: Chances, situation: Situation) -> Sides[float]:
    lead = situation.lead + situation.carried_lead
    if lead >= 0:
        return Sides(*_rates(float(chances.win), float(chances.loss), lead, _endings(situation)))
    return Sides(*_rates(float(chances.loss), float(chances.win), -lead, _endings(situation))[::-1])


class Endings(NamedTuple):
    """The play still to come, in shares of 90 minutes. At steady rates its steps add up to one Poisson count."""

    lengths: Floats
    chances: Floats
    extra_time: float


def _endings(situation: Situation) -> Endings:
    steps = situation.clock.steps(situation.now)
    before = [step for step in steps if step.start.in_extra_time == situation.now.in_extra_time]
    lengths = np.cumsum([STEADY.length(step.start) for step in before]) / NORMAL_TIME
    whistles = np.array([step.whistle for step in before])
    chances = whistles * np.cumprod([1, *(1 - whistles[:-1])])
    return Endings(lengths[chances > 0], chances[chances > 0], (len(steps) - len(before)) / NORMAL_TIME)


def _swing_at_most(swing: int, scored: Floats, conceded: Floats) -> Floats:
    """For each pair of expected goals, the chance that those scored less those conceded are `swing` or fewer."""
    from scipy.special import gammaln, pdtr, xlogy

    goals = GOALS[GOALS + swing >= 0, None]
    conceding = np.exp(xlogy(goals, conceded) - conceded - gammaln(goals + 1))
    return np.asarray((conceding * pdtr(goals + swing, scored)).sum(axis=0))


def _rates(win: float, loss: float, lead: int, endings: Endings) -> tuple[float, float]:
    """For the side that is ahead or level, and then the other.

    More goals against must be met by more goals for to keep the win chance, and then the loss chance rises.
    """
    from scipy.optimize import brentq

    most, extra = MOST_PER_90, np.array([endings.extra_time])

    def at_whistle(margin: int, scored: float, conceded: float) -> float:
        by_length = _swing_at_most(margin - lead, scored * endings.lengths, conceded * endings.lengths)
        return float(endings.chances @ by_length)

    def at_most(margin: int, scored: float, conceded: float) -> float:
        """The chance that the final lead is `margin` (0 or -1) or less."""
        if not endings.extra_time:
            return at_whistle(margin, scored, conceded)
        behind = at_whistle(-1, scored, conceded)
        level = at_whistle(0, scored, conceded) - behind
        return behind + level * float(_swing_at_most(margin, scored * extra, conceded * extra)[0])

    def rising_root(function: Callable[[float], float], low: float, high: float) -> float:
        if function(low) >= 0:
            return low
        return high if function(high) <= 0 else float(brentq(function, low, high, xtol=1e-14))

    def scored_for(conceded: float) -> float:
        return rising_root(lambda scored: 1 - at_most(0, scored, conceded) - win, 0, most)

    if win == 1 and lead:
        raise SubsimError(
            "a certain result says nothing of how often the leaders score", "Leave the others a chance."
        )
    fewest = rising_root(lambda conceded: at_most(0, 0, conceded) - (1 - win), 0, most) if lead else 0
    if (floor := at_most(-1, 0, fewest)) > loss + 1e-10 and fewest < most:
        raise SubsimError(
            f"if the leaders fail to win {1 - win:.1%} of the time, they lose at least {floor:.2%} of the time, "
            f"even if they never score again, and the cell says {loss:.2%}",
            "Move some of the draw chance to their defeat.",
        )
    conceded = rising_root(lambda conceded: at_most(-1, scored_for(conceded), conceded) - loss, fewest, most)
    scored = scored_for(conceded)
    if max(abs(1 - at_most(0, scored, conceded) - win), abs(at_most(-1, scored, conceded) - loss)) > 1e-9:
        raise SubsimError(
            f"a draw this rare, or a swing this large, in the time left needs over {MOST_PER_90} goals per 90 minutes",
            "Raise the draw chance, or check the minute and the score.",
        )
    return scored, conceded
