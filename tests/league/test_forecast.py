import tracemalloc
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

import subsim
from subsim.analysis.league.aims import zones_of
from subsim.analysis.league.forecast import forecast
from subsim.analysis.league.ratings import rate_teams
from subsim.analysis.league.scores import RESULTS, SCORES, score_law
from subsim.files.model import bundled_model
from subsim.football.clock import KICK_OFF
from subsim.goals.process import play_out
from subsim.goals.rates import GoalRates
from tests.league.seasons import meeting_twice, qualities, results, season, twenty_teams, without_odds

MODEL = bundled_model()
TINY = meeting_twice(results("Ash 1-0 Elm", "Elm 2-1 Oak", "Oak 1-0 Ash", "Elm 0-0 Ash"))
HALF_WAY = subsim.load_league(twenty_teams())


def test_the_table_of_scores_is_the_goal_process():
    matches = np.random.default_rng(0).uniform(-1, 1, (20, 2)) * [1.2, 0.4]
    factors = np.exp(matches[:, [1]] + matches[:, [0]] * [1, -1])
    exact = play_out(GoalRates(MODEL, teams_known=True), MODEL.clock(), [KICK_OFF], 0, factors).chances
    assert score_law(MODEL).chances(matches) @ RESULTS == pytest.approx(exact, abs=5e-4)


def enumerated(ratings, only=None):
    """[team, place] over every pair of scores in TINY's two fixtures, and 3,000 draws of the ratings."""
    drawn = np.random.default_rng(0).multivariate_normal(ratings.mean, ratings.covariance, 1500)
    drawn = np.vstack([drawn, 2 * ratings.mean - drawn])
    quality, openness, (home_edge, level) = drawn.T[:3], drawn.T[3:6], drawn.T[6:]
    first, second = (
        ratings.law.chances(
            np.column_stack([quality[h] - quality[a] + home_edge, openness[h] + openness[a] + level])
        )
        for h, a in TINY.fixtures
    )
    if only is not None:
        forced = first.mean(axis=0) * RESULTS[:, only]
        first = np.broadcast_to(forced / forced.sum(), first.shape)
    joint, places = first.T @ second / len(drawn), np.zeros((3, 3))
    for pair in zip(*np.nonzero(joint > 1e-8), strict=True):
        rows = [[4, 0, 1], [4, 0, 2], [3, 0, 2]]
        for (home, away), (scored, conceded) in zip(TINY.fixtures, (SCORES[at] for at in pair), strict=True):
            for team, own, other in ((home, scored, conceded), (away, conceded, scored)):
                gained = [3 if own > other else own == other, own - other, own]
                rows[team] = [old + new for old, new in zip(rows[team], gained, strict=True)]
        for team, row in enumerate(rows):
            above, level_with = sum(other > row for other in rows), rows.count(row)
            places[team, above : above + level_with] += joint[pair] / level_with
    return places


def test_places_gain_and_stakes_against_enumeration():
    ratings, zones = rate_teams(TINY, MODEL), zones_of(3)
    aims = {0: zones.aim(1, 1), 2: zones.aim(1, 2)}
    found = forecast(TINY, ratings, zones, seasons=400_000, team=2, gain=0.4, fixture=0, aims=aims)
    assert found.places == pytest.approx(enumerated(ratings), abs=0.003)

    def oak_points(rise):
        (_, draw, win), (home_win, home_draw, _) = ratings.stronger(2, rise).chances(TINY.pairs)
        return 3 + 3 * (win + home_win) + draw + home_draw

    rises = np.linspace(0, 0.5, 51)
    rise = np.interp(found.expected_points[2] + 0.4, [oak_points(one) for one in rises], rises)
    assert found.with_gain.places == pytest.approx(enumerated(ratings.stronger(2, rise))[2], abs=0.003)
    after = [enumerated(ratings, result) for result in range(3)]
    assert found.stakes.chances.home == pytest.approx([one[0, 0] for one in after], abs=0.003)
    assert found.stakes.chances.away == pytest.approx([one[2, :2].sum() for one in after[::-1]], abs=0.003)


def test_ties_go_by_goal_difference_then_goals_then_lots():
    def title_chances(*lines):
        return subsim.forecast_league(meeting_twice(results(*lines)), seasons=4000).places[:, 0].tolist()

    assert title_chances("Ash 1-0 Elm", "Elm 2-0 Ash") == [0, 1]
    assert title_chances("Ash 1-0 Elm", "Elm 1-0 Ash") == pytest.approx([0.5, 0.5], abs=0.03)
    draws = ["Ash 0-0 Elm", "Elm 0-0 Ash", "Ash 0-0 Oak", "Oak 1-1 Ash", "Elm 2-2 Oak", "Oak 0-0 Elm"]
    assert title_chances(*draws) == [0, 0, 1]


def test_chances_add_up_and_the_seed_fixes_them():
    plain, again, other = (subsim.forecast_league(HALF_WAY, seasons=9001, seed=seed) for seed in (1, 1, 2))
    asked = subsim.forecast_league(
        HALF_WAY, seasons=9001, seed=1, team="Team Q", gain=5, match="Team T v Team A"
    )
    assert plain.to_dict() == again.to_dict() != other.to_dict()
    assert asked.to_dict()["teams"] == plain.to_dict()["teams"]
    assert [*plain.places.sum(axis=0), *plain.places.sum(axis=1)] == pytest.approx([1] * 40)
    found = plain.to_dict()
    for team in found["teams"]:
        to_come = [
            3 * one["chances"][result] + one["chances"]["draw"]
            for one, (side, result) in product(found["fixtures"], (("home", "win"), ("away", "loss")))
            if one[side] == team["team"]
        ]
        assert team["expected_points"] == pytest.approx(team["points"] + sum(to_come))


def test_a_small_gain_stands_out_and_its_error_is_honest():
    league = meeting_twice(season(played=5))
    ratings, zones = rate_teams(league, MODEL), zones_of(6)
    runs = [forecast(league, ratings, zones, seasons=8000, seed=seed, team=1, gain=0.1) for seed in range(30)]
    changes = [run.shifts[0] for run in runs]
    error = np.mean([one.error for one in changes])
    assert np.std([one.difference for one in changes], ddof=1) == pytest.approx(error, rel=0.35)
    assert error < np.sqrt(2) * np.std([one.before for one in changes]) / 3
    assert all(one.stands_out and one.difference > 0 for one in changes)
    nothing = forecast(league, ratings, zones, seasons=2000, team=1, gain=0)
    assert nothing.with_gain.places.tolist() == nothing.places[1].tolist()


def test_odds_bring_the_ratings_nearer_the_truth_and_their_spread_covers_it():
    misses, spreads = [], []
    for prepare in (without_odds, lambda frame: frame):
        rated = [rate_teams(subsim.load_league(prepare(twenty_teams(seed))), MODEL) for seed in range(3)]
        misses.append(np.std([one.mean[:20] - qualities(20) for one in rated]))
        spreads.append(np.sqrt(rated[0].covariance.diagonal()[:20].mean()))
    assert misses[1] < misses[0] / 2
    assert misses[0] == pytest.approx(spreads[0], rel=0.35)
    assert misses[1] < spreads[1] < spreads[0]


def test_uncertain_ratings_widen_the_places():
    ratings = rate_teams(subsim.load_league(without_odds(twenty_teams(played=4))), MODEL)
    sure = replace(ratings, covariance=ratings.covariance / 100)
    league = subsim.load_league(twenty_teams(played=4))
    doubting, certain = (
        forecast(league, one, zones_of(20), seasons=5000).places[:, 0].max() for one in (ratings, sure)
    )
    assert doubting < certain - 0.05


def test_memory_does_not_grow_with_the_seasons():
    ratings, peaks = rate_teams(HALF_WAY, MODEL), []
    for seasons in (25_000, 100_000):
        tracemalloc.start()
        forecast(HALF_WAY, ratings, zones_of(20), seasons=seasons)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.05 * peaks[0]


def test_a_teams_own_fixtures_give_its_own_points():
    league = meeting_twice(season(), as_of="2023-09-10")
    as_is = subsim.from_dict({"minute": 70, "score": "1-0", "effects": {"a": {"b": [1, 1]}}})
    ratings = rate_teams(league, MODEL)
    own = league.teams.index("Köln")
    others = [other for other in range(6) if other != own]
    home, away = (
        ratings.chances(np.array(pairs)) for pairs in ([(own, o) for o in others], [(o, own) for o in others])
    )
    result = subsim.solve_season(subsim.season_in_league(as_is, league, "Köln"))
    # A scenario pulls the total of goals towards the usual, which moves each draw by up to a point in a hundred.
    assert float(result.holding_back.mean) == pytest.approx(
        (home @ [3, 1, 0] + away @ [0, 1, 3]).sum(), abs=0.1
    )
    assert (result.season.counted, sum(share.entry.times for share in result.shares)) == ((5, 5), 10)
