"""Head-to-head and splits, in the table and in each simulated season, against a plain loop."""

from collections import Counter

import numpy as np
import pytest

import subsim
from subsim.analysis.league.ratings import rate_teams
from subsim.analysis.league.scores import SCORES
from subsim.analysis.league.simulation import play_seasons
from subsim.files.model import bundled_model
from tests.league.seasons import CLUBS, plain_order, round_robins, rows_of, with_split

TIE_BREAKS = ("goal-difference", "head-to-head")


def in_order(keys, teams):
    return [keys[team] for team in teams] == list(keys.values())


@pytest.mark.parametrize("tie_break", TIE_BREAKS)
def test_the_table(tie_break):
    differing = 0
    for seed in range(12):
        frame = round_robins(2, seed=seed)
        league = subsim.load_league(frame, meetings=2, tie_break=tie_break)
        orders = [plain_order(rows_of(frame), CLUBS, by_mutual) for by_mutual in (False, True)]
        assert in_order(orders[TIE_BREAKS.index(tie_break)], [CLUBS[team] for team in league.order])
        differing += list(orders[0]) != list(orders[1])
    assert differing >= 2


@pytest.mark.parametrize("tie_break", TIE_BREAKS)
@pytest.mark.parametrize(("again", "weeks"), [(0, 9), (1, 9), (2, 12), (1, 15)])
def test_each_simulated_season(tie_break, again, weeks):
    by_mutual = tie_break == "head-to-head"
    frame = with_split(2, again, head_to_head=by_mutual)[0] if again else round_robins(2)
    rules = {"split": 4} if again else {"meetings": 2}
    league = subsim.load_league(frame, as_of=frame.date[4 * weeks], tie_break=tie_break, **rules)
    assert league.awaits_split == bool(again and weeks < 14)
    (batch,) = play_seasons(league, rate_teams(league, bundled_model()), 150, seed=3)
    two_nil = np.eye(len(SCORES))[SCORES.index((2, 0))]
    for imposed, finish in ((None, batch.as_played()), ((2, 0), batch.with_scores(0, two_nil))):
        for season in range(150):
            scores = [SCORES[drawn[season]] for drawn in batch._scores]
            scores[0] = imposed or scores[0]
            played = [(*match.teams, *match.score) for match in league.results]
            played += [
                (CLUBS[h], CLUBS[a], *score) for (h, a), score in zip(league.fixtures, scores, strict=False)
            ]
            simulated = [CLUBS[team] for team in finish.places[:, season].argsort()]
            upper = simulated[:4] if again else ()
            before = plain_order(played[:56], CLUBS, by_mutual)
            assert not again or min(before[team] for team in upper) >= max(
                before[team] for team in simulated[4:]
            )
            for ((h, a), _), score in zip(
                league.possible_fixtures, scores[len(league.fixtures) :], strict=True
            ):
                if (CLUBS[h] in upper) == (CLUBS[a] in upper):
                    played.append((CLUBS[h], CLUBS[a], *score))
            assert set(Counter(team for match in played for team in match[:2]).values()) == {14 + 3 * again}
            keys = plain_order(played, CLUBS, by_mutual, upper)
            assert in_order(keys, simulated)


@pytest.mark.parametrize("seed", range(4))
def test_no_place_is_ruled_out_that_either_tie_break_goes_on_to_give(seed):
    for by_mutual in (False, True):
        frame, final = with_split(2, seed=seed, head_to_head=by_mutual)
        for day in [*frame.date.unique()[9:], None]:
            league = subsim.load_league(frame, as_of=day, split=4)
            assert all(place in league.reach(CLUBS.index(team)) for place, team in enumerate(final, 1))


def test_points_expected_after_a_split_are_as_many_as_are_played_for():
    frame = with_split(2)[0]
    found = subsim.forecast_league(subsim.load_league(frame, as_of=frame.date[48], split=4), seasons=4000)
    to_come = found.expected_points - found.league.standings.points
    assert found.league.to_go == 8 + 12
    assert to_come.sum() / 20 == pytest.approx(3 - found.chances[:, 1].mean(), abs=0.05)
    assert ((to_come > 0) & (to_come < 3 * 5)).all()


def test_the_groups_listed_do_not_leak_into_a_forecast_from_before_the_split():
    frame = with_split(2)[0]
    leagues = [
        subsim.load_league(frame, as_of=frame.date[40], split=4),
        subsim.load_league(frame[:40], meetings=2, split=4),
    ]
    listed, typed = (subsim.forecast_league(one, seasons=500).to_dict()["teams"] for one in leagues)
    assert listed == typed
