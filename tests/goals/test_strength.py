import numpy as np
import pandas as pd
import pytest

import subsim
from subsim.analysis.league.ratings import chances_before
from subsim.files.matches.sources import read_matches
from subsim.files.model import bundled_model
from subsim.football.clock import KICK_OFF
from subsim.goals.process import play_out
from subsim.goals.rates import GoalRates
from subsim.goals.strength import MANY, strength_factors
from tests.support import SHARED, needs_shared

# 2,280 Premier League matches, 2015-21, grouped by Bet365's prices (football-data.co.uk).
PREMIER_LEAGUE = pd.DataFrame(
    [
        (515, [2.50, 3.3, 3.0], 2.56),
        (548, [2.10, 3.5, 3.6], 2.45),
        (472, [1.75, 3.8, 5.0], 2.77),
        (362, [1.50, 4.5, 7.0], 2.95),
        (269, [1.29, 6.0, 11], 3.01),
        (114, [1.16, 8.5, 19], 3.37),
    ],
    columns=["matches", "odds", "goals"],
)


def at_kick_off(chances):
    model = bundled_model()
    factors = strength_factors(model, chances)
    return play_out(GoalRates(model, teams_known=True), model.clock(), [KICK_OFF], 0, factors)


def goals_given(odds):
    return sum(subsim.baseline(0, "0-0", odds=odds).goals_to_come)


@pytest.mark.parametrize(("groups", "within"), [(slice(None), 0.04), (slice(-2, None), 0.08)])
def test_real_odds_give_the_goals_that_came(groups, within):
    real = PREMIER_LEAGUE[groups]
    assert real.matches @ real.odds.map(goals_given) == pytest.approx(real.matches @ real.goals, rel=within)


@pytest.mark.parametrize("neutral", [False, True])
def test_the_odds_keep_their_balance_and_nearly_their_draw(neutral):
    win, draw, loss = subsim.baseline(0, "0-0", odds=[1.6, 4, 8], neutral=neutral).chances
    assert win - loss == pytest.approx(1 / 1.6 - 1 / 8, abs=1e-6)
    assert draw == pytest.approx(1 / 4, abs=0.015)


def test_a_short_draw_still_means_few_goals():
    assert goals_given([2.75, 2.87, 2.87]) < 2.3 < 3 < goals_given([2.55, 3.9, 2.5])


def test_any_chances_get_sensible_rates_and_the_same_ones_among_many():
    corners = [*np.eye(3), *(1 - np.eye(3)) / 2]
    chances = np.vstack([corners, np.random.default_rng(0).dirichlet([0.5] * 3, MANY - len(corners))])
    found, goals = at_kick_off(chances)
    balance = np.clip(chances[:, 0] - chances[:, 2], -0.99, 0.99)
    assert found[:, 0] - found[:, 2] == pytest.approx(balance, abs=1e-5)
    assert 1.2 < goals.sum(axis=1).min() < goals.sum(axis=1).max() < 7
    assert at_kick_off(np.vstack([chances, chances])).chances[:MANY] == pytest.approx(found, abs=1e-5)


@needs_shared
def test_our_own_ratings_give_the_goals_that_came():
    matches = read_matches(SHARED / "matches/leagues-2023-24")
    leagues = [
        [match for match in matches if match.competition == name]
        for name in sorted({match.competition for match in matches})
    ]
    chances = np.vstack([chances_before(league, bundled_model()) for league in leagues])
    real = np.array([sum(match.score) for league in leagues for match in league])
    expected, lopsided = at_kick_off(chances).goals.sum(axis=1), chances.max(axis=1) > 0.65
    assert expected.sum() == pytest.approx(real.sum(), rel=0.05)
    assert expected[lopsided].sum() == pytest.approx(real[lopsided].sum(), rel=0.12)
