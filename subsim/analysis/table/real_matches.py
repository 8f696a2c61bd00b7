"""A scenario's table beside real matches: what they give in its situation, and how often that arises."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

import numpy as np

from subsim.football.chances import Chances
from subsim.football.clock import Clock, Minute
from subsim.football.sides import Sides
from subsim.football.situation import NO_RED_CARDS
from subsim.goals.model import HOME_MATCHES
from subsim.goals.process import play_from, scores_at
from subsim.goals.rates import GoalRates
from subsim.goals.strength import rates_under
from subsim.scenario.scenario import Scenario

FAR_OFF = Fraction(5, 100)
MOST_GOALS, PARTS = 25, 10**6
"""Implied shares are whole millionths, for scores up to so many goals a side."""


@dataclass(frozen=True)
class RealityCheck:
    chances: Chances
    source: str
    gap: Fraction
    """How far the real win, draw or loss chance lies outside the span of the table's cells, at most."""

    @property
    def far_off(self) -> bool:
        return self.gap > FAR_OFF


def check_against_real_matches(scenario: Scenario) -> RealityCheck | None:
    situation, model = scenario.situation, scenario.model
    if situation is None or model is None:
        return None
    real = play_from(situation, rates_under(situation, model)).exact_chances()
    by_outcome = zip(*(cell for row in scenario.chances for cell in row), strict=True)
    gaps = [max(min(typed) - one, one - max(typed)) for one, typed in zip(real, by_outcome, strict=True)]
    return RealityCheck(real, model.source, max(*gaps, Fraction(0)))


def score_shares(scenario: Scenario) -> dict[Sides[int], Fraction]:
    """The share of league matches that stand at each score at the scenario's minute, commonest first.

    They follow from the teams' strength where that is given, and are otherwise counted in real matches. With red
    cards, they are the share that have those too.
    """
    situation, model = scenario.situation, scenario.model
    if situation is None or model is None or situation.now.in_extra_time:
        return {}
    if situation.strength:
        full_sides = replace(situation, red_cards=NO_RED_CARDS)
        shares = _implied_shares(rates_under(full_sides, model), situation.clock, situation.now)
    else:
        shares = {
            score: times / HOME_MATCHES for score, times in model.score_frequencies(situation.now).items()
        }
    if not any(situation.red_cards):
        return dict(shares)
    with_cards = {}
    for score, share in shares.items():
        there = replace(situation, score=score)
        if seen := model.count(there):
            with_cards[score] = share * seen / model.count(replace(there, red_cards=NO_RED_CARDS))
    return with_cards


@lru_cache(maxsize=256)
def _implied_shares(rates: GoalRates, clock: Clock, now: Minute) -> Mapping[Sides[int], Fraction]:
    chances = scores_at(rates, clock, now, most=MOST_GOALS)[..., 0]
    parts = {Sides(*score): round(float(chances[score]) * PARTS) for score in np.ndindex(chances.shape)}
    commonest, *others = sorted((score for score in parts if parts[score]), key=lambda score: -parts[score])
    # The commonest takes up the rounding, so that the shares make whole matches.
    parts[commonest] = PARTS - sum(parts[score] for score in others)
    return {score: Fraction(parts[score], PARTS) for score in (commonest, *others)}


def season_times(scenario: Scenario) -> Fraction | None:
    """How often the situation arises in a side's home (or away) half of a season: as typed, or else as it really does.

    Cup ties have no real figure.
    """
    if scenario.times is not None:
        return scenario.times
    if scenario.now is None or scenario.score is None or scenario.model is None or scenario.knockout:
        return None
    return score_shares(scenario).get(scenario.score, Fraction(0)) * scenario.matches / 2
