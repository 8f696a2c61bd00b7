"""Each side's expected goals in any step of the clock, at any lead."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from subsim.arrays import Floats, Integers
from subsim.errors import SubsimError
from subsim.football.clock import NORMAL_TIME, PERIOD_ENDS, Clock, Minute
from subsim.football.laws import Laws
from subsim.football.sides import Sides
from subsim.goals.hazard import (
    ADDED_BANDS,
    BANDS,
    MOST_LEAD,
    SECOND_HALF_ADDED,
    Stretch,
    active_terms,
    bands_in_step,
)
from subsim.goals.model import GoalModel


@dataclass(frozen=True)
class GoalRates:
    """A model's rates or, with no model, one goal a side per 90 minutes; either way times `factors`."""

    model: GoalModel | None = None
    teams_known: bool = False
    home_extra_men: int = 0
    neutral: bool = False
    factors: tuple[float, float] = (1.0, 1.0)
    golden_lead: int | None = None
    """With a golden goal, the home lead that is level on aggregate. At any other, extra time has no more goals."""

    def __post_init__(self) -> None:
        if self.home_extra_men and self.model and not self.model.knows_red_cards:
            raise SubsimError(
                "this model could not estimate red cards", "Leave them out, or use the bundled model."
            )

    def scaled(self, home: float, away: float) -> "GoalRates":
        return replace(self, factors=(self.factors[0] * home, self.factors[1] * away))

    def under(self, laws: Laws, carried_lead: int) -> "GoalRates":
        return replace(self, golden_lead=-carried_lead) if laws.golden_goal else self

    def length(self, start: Minute) -> float:
        """The minutes of play in the step. Steady rates know of no added time but that after 90."""
        if self.model:
            return sum(length for _, length in bands_in_step(start))
        return float(start.is_break or start.played == NORMAL_TIME or start.played not in PERIOD_ENDS)

    def stretch(self, start: Minute) -> Hashable:
        """Equal for steps that have the same goals, so that they can share the work."""
        return bands_in_step(start) if self.model else self.length(start), start.in_extra_time

    def goals(self, start: Minute, leads: Integers) -> Floats:
        """[side, lead]: the goals expected in the step, at each of these home leads in this match."""
        if self.model is None:
            unscaled = np.full((2, len(leads)), self.length(start) / NORMAL_TIME)
        else:
            state = (self.model, self.teams_known, self.home_extra_men, self.neutral)
            by_lead = _model_goals(*state, bands_in_step(start))
            unscaled = by_lead.take(leads + MOST_LEAD, axis=1, mode="clip")
        if self.golden_lead is not None and start.in_extra_time:
            unscaled = unscaled * (leads == self.golden_lead)
        scaled: Floats = unscaled * np.array(self.factors)[:, None]
        return scaled

    def per_90(self, clock: Clock, now: Minute, lead: int) -> Sides[float]:
        """Goals per 90 minutes of play, averaged over the rest of the match were this lead to stand."""
        goals, minutes, still_playing = np.zeros(2), 0.0, 1.0
        for step in clock.steps(now):
            goals += still_playing * self.goals(step.start, np.array([lead]))[:, 0]
            minutes += still_playing * self.length(step.start)
            still_playing *= 1 - step.whistle
        return Sides(*(goals / minutes * NORMAL_TIME).tolist()) if minutes else Sides(*self.factors)


STEADY = GoalRates()


@lru_cache(maxsize=4096)
def _model_goals(
    model: GoalModel,
    teams_known: bool,
    home_extra_men: int,
    neutral: bool,
    bands: tuple[tuple[int, int], ...],
) -> Floats:
    """[side, home lead from -3 to 3]"""
    coefficients = model.known_teams if teams_known else model.unknown_teams

    def log_rate(moment: Stretch) -> float:
        return sum(coefficients.get(name, 0) * value for name, value in active_terms(moment).items())

    goals = np.zeros((2, 2 * MOST_LEAD + 1))
    for band, minutes in bands:
        fitted, share = _fitted_band(model, band)
        # The fit spreads added time's goals over its usual length; the model's own clock must give the same total.
        stretch = BANDS[band].usual_length / model.clock().mean_added_time if band == SECOND_HALF_ADDED else 1
        for side, sign in enumerate((1, -1)):
            venues = (True, False) if neutral else (side == 0,)
            for column, lead in enumerate(range(-MOST_LEAD, MOST_LEAD + 1)):
                logs = [
                    log_rate(Stretch(fitted, at_home, sign * lead, sign * home_extra_men))
                    for at_home in venues
                ]
                goals[side, column] += minutes * share * stretch * math.exp(sum(logs) / len(logs))
    return goals


def _fitted_band(model: GoalModel, band: int) -> tuple[int, float]:
    """The band whose fitted rate serves for this one, and the share of that rate to take.

    Data that marks no added time has those goals in the half's last minutes, so they are spread over both.
    """
    for added in ADDED_BANDS:
        if band in (added - 1, added) and BANDS[added].name in model.not_estimated:
            before = BANDS[added - 1]
            minutes = before.last - before.first + 1
            return added - 1, minutes / (minutes + BANDS[added].usual_length)
    return band, 1.0
