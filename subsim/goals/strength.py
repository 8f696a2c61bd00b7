"""The goal rates of a match: the model's, scaled to the teams' stated strength.

A match has a `gap`, which raises the home side's log goal rate and lowers the away side's, and an `openness`, which
raises both. Expected goals fix the two. Odds fix the balance, which is the chance of a home win less that of an away
win, but only hint at the openness: docs/real-matches.md says why, and how well that works.
"""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from subsim.arrays import Floats, Mask
from subsim.errors import SubsimError
from subsim.football.clock import KICK_OFF
from subsim.football.situation import Conditions, Strength
from subsim.goals.model import GoalModel
from subsim.goals.polynomial import Polynomial
from subsim.goals.process import Outlook, play_out
from subsim.goals.rates import GoalRates

Measures = Callable[[Floats], Floats]
"""From matches [case, gap and openness] to two numbers each: the first rises with the gap, the second with openness."""

DRAW_SHORTFALL = 0.009
"""With the usual number of goals, the model draws about this much more often than prices say."""
DRAW_PER_OPENNESS = 1 / 16
"""The draw may miss its price by this much for each unit of openness, which pulls the goals towards the usual."""
WIDEST_BALANCE, WIDEST_OPENNESS = 0.99, 0.7
"""Odds count as no more extreme than this. The openness gives half or twice the usual goals."""

SETTLED, NUDGE, LONGEST_STEP, MOST_STEPS = 1e-3, 1e-5, 0.7, 25
"""A search ends with a step shorter than `SETTLED`, which leaves an error of about its square."""
LOWEST_LOG, HIGHEST_LOG = -4, 2.5
"""The limits of a side's log multiplier."""
MANY = 64
USUAL_REACH, DEGREES = np.array([1.4, 0.75]), [17, 9]
"""Past `MANY` cases, a polynomial of these degrees stands in for the model within this gap and openness."""


def rates_under(conditions: Conditions, model: GoalModel) -> GoalRates:
    cards, strength = conditions.red_cards, conditions.strength
    rates = GoalRates(model, strength is not None, cards.away - cards.home, conditions.neutral)
    return rates.scaled(*_factors_of(model, strength, conditions.neutral)) if strength else rates


def no_such_strength() -> SubsimError:
    return SubsimError(
        "no goal rates give those expected goals", "Give each side's for a whole match, like 1.6 and 1.1."
    )


@lru_cache(maxsize=256)
def _factors_of(model: GoalModel, strength: Strength, neutral: bool) -> tuple[float, float]:
    stated = np.array([strength.odds or strength.expected_goals], float)
    home, away = strength_factors(model, stated, neutral=neutral)[0].tolist()
    if np.isnan(home):
        raise no_such_strength()
    return home, away


def strength_factors(model: GoalModel, stated: Floats, *, neutral: bool = False) -> Floats:
    """[case, side]: multipliers on the teams-known rates.

    `stated` is [case, win draw loss] or [case, each side's expected goals], before kick-off. Any chances get the
    nearest sensible rates. Expected goals that no rates give get NaN.
    """
    by_odds = stated.shape[1] == 3
    measures: Measures = partial(_odds_measures if by_odds else _goal_measures, model, neutral)
    if len(stated) > MANY:
        measures = _interpolated(measures)
    if by_odds:
        win, draw, loss = stated.T
        balance = np.clip(win - loss, -WIDEST_BALANCE, WIDEST_BALANCE)
        wanted = np.column_stack([np.arctanh(balance), -(draw + DRAW_SHORTFALL)])
        matches, _ = _newton(measures, wanted, WIDEST_OPENNESS)
    else:
        matches, unsettled = _newton(measures, _gap_and_openness(stated), np.inf)
        matches[unsettled] = np.nan
    return np.exp(_side_logs(matches))


def _side_logs(matches: Floats) -> Floats:
    gap, openness = matches.T
    return np.column_stack([openness + gap, openness - gap])


def _gap_and_openness(goals: Floats) -> Floats:
    home, away = np.log(goals).T
    return np.column_stack([(home - away) / 2, (home + away) / 2])


def _at_kick_off(model: GoalModel, neutral: bool, matches: Floats) -> Outlook:
    rates = GoalRates(model, teams_known=True, neutral=neutral)
    return play_out(rates, model.clock(), [KICK_OFF], 0, np.exp(_side_logs(matches)))


def _goal_measures(model: GoalModel, neutral: bool, matches: Floats) -> Floats:
    return _gap_and_openness(_at_kick_off(model, neutral, matches).goals)


def _odds_measures(model: GoalModel, neutral: bool, matches: Floats) -> Floats:
    win, draw, loss = _at_kick_off(model, neutral, matches).chances.T
    # The arctanh of the balance, which is near linear in the gap. Written so, it is finite when a win is certain.
    balance = np.log((2 * win + draw) / (2 * loss + draw)) / 2
    return np.column_stack([balance, DRAW_PER_OPENNESS * matches[:, 1] - draw])


def _interpolated(exact: Measures) -> Measures:
    polynomial = Polynomial(exact, USUAL_REACH, DEGREES)

    def measures(matches: Floats) -> Floats:
        found = polynomial(matches)
        if (outside := (np.abs(matches) > USUAL_REACH).any(axis=1)).any():
            found[outside] = exact(matches[outside])
        return found

    return measures


def _newton(measures: Measures, wanted: Floats, widest_openness: float) -> tuple[Floats, Mask]:
    """The matches with the wanted measures, and whether each search failed, and holds only its last try.

    Where the openness reaches its limit, the first measure alone is met.
    """
    matches, failed, moving = np.zeros(wanted.shape), np.ones(len(wanted), bool), np.arange(len(wanted))
    nudges = np.array([[0, 0], [NUDGE, 0], [0, NUDGE]])
    for _ in range(MOST_STEPS):
        if not len(moving):
            break
        tried = matches[moving]
        here, wider, opener = measures((tried + nudges[:, None]).reshape(-1, 2)).reshape(3, -1, 2)
        short, by_gap, by_openness = (wanted[moving] - here).T, (wider - here).T, (opener - here).T
        with np.errstate(divide="ignore", invalid="ignore"):
            # The openness moves first, allowing for the gap's answer, so that the gap can make up for a limit.
            knock_on = by_gap[1] / by_gap[0]
            opening = NUDGE * (short[1] - knock_on * short[0]) / (by_openness[1] - knock_on * by_openness[0])
            opening = opening.clip(-LONGEST_STEP, LONGEST_STEP)
            opening = opening.clip(-widest_openness - tried[:, 1], widest_openness - tried[:, 1])
            widening = (NUDGE * short[0] - by_openness[0] * opening) / by_gap[0]
        steps = np.column_stack([widening.clip(-LONGEST_STEP, LONGEST_STEP), opening])
        logs = _side_logs(tried + steps)
        in_reach = ((logs >= LOWEST_LOG) & (logs <= HIGHEST_LOG)).all(axis=1)
        settled = np.abs(steps).max(axis=1) < SETTLED
        matches[moving[in_reach]] += steps[in_reach]
        failed[moving[settled]] = False
        moving = moving[in_reach & ~settled]
    return matches, failed
