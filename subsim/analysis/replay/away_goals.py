"""The chances in a second leg where away goals count, so that the score matters as well as the lead."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from subsim.analysis.replay.states import MatchState
from subsim.arrays import Floats
from subsim.football.chances import Chances, from_floats
from subsim.football.clock import END_OF_NORMAL_TIME, Clock, Minute
from subsim.football.sides import Sides
from subsim.football.stakes import tie_lead
from subsim.goals.process import goal_chances, most_goals
from subsim.goals.rates import GoalRates

GOALS_FOLLOWED = 20
"""Beyond those already scored, for each side."""


def chances_with_away_goals(
    rates: GoalRates, clock: Clock, first_leg: Sides[int], moments: Sequence[MatchState]
) -> list[Chances]:
    """At each moment, the home side's chances of winning the tie, of a shoot-out, and of losing it."""
    size = max(max(moment.score) for moment in moments) + GOALS_FOLLOWED
    tallies = np.arange(size)
    leads = tallies[:, None] - tallies
    standing = np.array(
        [[tie_lead(first_leg, Sides(home, away), True) for away in range(size)] for home in range(size)]
    )
    results = np.array([standing > 0, standing == 0, standing < 0], float)

    @cache
    def chances_from(now: Minute) -> Floats:
        """[win draw loss, home goals, away goals]"""
        step, at_the_whistle = clock.steps(now)[0], results
        if step.extra_time_if_level:
            at_the_whistle = np.where(standing == 0, chances_from(END_OF_NORMAL_TIME), results)
        playing_on = 0.0 if step.then is None else chances_from(step.then)
        after = step.whistle * at_the_whistle + (1 - step.whistle) * playing_on
        return _before_the_step(after, rates.goals(now, leads.ravel()).reshape(2, size, size))

    return [from_floats(*chances_from(moment.now)[:, *moment.score].tolist()) for moment in moments]


def _before_the_step(after: Floats, goals: Floats) -> Floats:
    """`goals` are those expected in the step, as [side, home goals, away goals]."""
    counts, size = most_goals(float(goals.max())), after.shape[1]
    scoring, padded = goal_chances(goals, counts), np.pad(after, [(0, 0), (0, counts), (0, counts)], "edge")
    before = np.zeros(after.shape)
    for home, away in product(range(counts), repeat=2):
        before += scoring[home, 0] * scoring[away, 1] * padded[:, home : home + size, away : away + size]
    return before
