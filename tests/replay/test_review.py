"""Teams rated from earlier days, and the table of benches."""

import datetime
import random
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import subsim
from subsim.analysis.replay.ranking import ranking_of
from subsim.analysis.replay.strength import rated_chances
from subsim.files.matches.sources import read_matches
from subsim.files.model import bundled_model
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides
from tests.render.legibility import assert_legible, words_of
from tests.replay.logs import QUICK, goal, season, sub
from tests.screens import assert_reads_at_once, said
from tests.support import SHARED, needs_shared

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")


def league(minute_of, teams=6, seed=0, scores=lambda home, away: []):
    """Each bench brings on four players at the minute that `minute_of` gives its team, and names no positions."""
    draw, (matches, _), events = random.Random(seed), season(teams), []
    for at, match in matches.iterrows():
        goals = scores(match.home, match.away)
        matches.loc[at, ["home_goals", "away_goals"]] = [goals.count("home"), goals.count("away")]
        own = [goal(10, side) for side in goals]
        for side in ("home", "away"):
            is_behind = bool(goals) and side not in goals
            own += [sub(minute_of(match[side], is_behind) + draw.randint(-6, 6), side)] * 4
        events += [{"match_id": match.match_id, **event} for event in own]
    return matches, pd.DataFrame(events)


def ranked(matches, events):
    return {one.team: one for one in ranking_of(read_matches(matches, events=events)).benches}


def by_habit(team, is_behind):
    return {"Team B": 56, "Team E": 82}.get(team, 70)


@pytest.fixture(scope="module")
def review():
    matches, events = league(by_habit)
    return subsim.replay(matches, events=events)


def test_the_measure_and_its_interval_match_a_plain_calculation():
    matches, events = league(by_habit)
    benches = events.merge(matches, on="match_id")
    benches["team"] = benches.home.where(benches.side == "home", benches.away)
    minutes = (90 - benches.minute).groupby([benches.team, benches.match_id]).sum()
    extra = minutes.groupby("team").mean() - minutes.mean()
    margin = stats.t.ppf(0.975, 54) * np.sqrt(minutes.groupby("team").var().mean() / 10)
    for team, bench in ranked(matches, events).items():
        assert bench.interval == pytest.approx((extra[team] - margin, extra[team] + margin))
        assert bench.rank == extra.rank(ascending=False)[team]


def test_a_bench_that_was_only_behind_more_often_does_not_stand_out():
    def scores(home, away):
        return ["away"] if home == "Team A" or (away != "Team A" and home < away) else ["home"]

    benches = ranked(*league(lambda team, is_behind: 56 if is_behind else 80, scores=scores))
    assert benches["Team A"].minutes > benches["Team C"].minutes + 30
    assert {bench.places for bench in benches.values()} == {(1, 6)}


def test_equal_benches_are_seldom_told_apart():
    leagues = (league(lambda *_: 70, teams=5, seed=seed) for seed in range(20))
    assert sum(ranking_of(read_matches(one, events=events)).tells_any_apart for one, events in leagues) <= 3


def test_the_headline_table_json_and_figure_agree(review):
    table, benches = review.to_frame(), {one["team"]: one for one in review.to_dict()["benches"]}
    assert said(review, "answer").endswith("Team B gave substitutes the most time, and Team E the least.")
    assert list(table["rank"]) == [benches[team]["rank"] for team in table.team] == [1, 2, 3, 4, 5, 6]
    assert (benches["Team B"]["could_rank"], benches["Team A"]["could_rank"]) == ([1, 1], [2, 5])
    assert_reads_at_once(review)
    figure, axes = review.plot()
    assert_legible(figure, axes)
    assert all(
        words in words_of(axes) for words in ("1. Team B", "6. Team E", f"{table.extra_minutes[0]:+.0f}")
    )
    assert len(review.changes_frame()) == 60


def test_a_source_with_no_positions_gets_timing_and_fresh_legs(review):
    benches = {one["team"]: one for one in review.to_dict()["benches"]}
    early, late = benches["Team B"], benches["Team E"]
    assert (early["share_graded"], early["verdicts"]) == (0, {})
    assert early["minutes_late"] < 0 < late["minutes_late"]
    assert late["fresh_legs"]["mid"] < 0 < early["fresh_legs"]["mid"]
    assert early["fresh_legs"]["low"] <= 0


def test_one_bench_keeps_its_rank_among_all():
    matches, events = league(by_habit)
    one = subsim.replay(matches, events=events, team="Team E")
    assert [bench["rank"] for bench in one.to_dict()["benches"]] == [6]
    assert one.article().title == "Team E ranked 6th of 6 for the time given to substitutes"
    assert_reads_at_once(one)


def test_a_competition_can_be_picked():
    matches, events = league(by_habit, teams=4)
    matches.loc[(matches.home == "Team D") | (matches.away == "Team D"), "competition"] = "Shield"
    found = subsim.replay(matches, events=events, competition="league", **QUICK).to_dict()
    assert [bench["team"] for bench in found["benches"]] == ["Team A", "Team B", "Team C"]


def test_a_match_is_rated_from_earlier_days_only():
    def befores(routs_from):
        matches, events = league(by_habit, teams=4)
        routs = matches[routs_from:][matches.home[routs_from:] == "Team B"].index
        matches.loc[routs, "home_goals"] = 4
        goals = pd.DataFrame([{"match_id": f"m{at}", **goal(5, "home")} for at in routs for _ in range(4)])
        found = subsim.replay(matches, events=pd.concat([goals, events]), **QUICK).to_dict()["matches"]
        alone = subsim.replay(matches, events=pd.concat([goals, events]), match="m5", **QUICK).to_dict()
        assert alone["before"] == pytest.approx(found[5]["before"]) == alone["timeline"][0]["chances"]
        return [match["before"][0] for match in found]

    early, late = befores(3), befores(5)
    assert early[:4] == pytest.approx(late[:4])
    assert early[5] > late[5] + 0.05


def test_each_match_of_a_long_list_keeps_its_own_odds_and_impossible_ones_cost_only_themselves():
    matches, events = season(teams=9, odds=True)
    matches.loc[5, ["home_odds", "draw_odds", "away_odds"]] = [2, 900, 2]
    review = subsim.replay(matches, events=events, effects={"on": {"on": [1, 1]}})
    chances = 1 / matches[["home_odds", "draw_odds", "away_odds"]].drop(5).to_numpy()
    chances /= chances.sum(axis=1, keepdims=True)
    befores = [match["before"] for match in review.to_dict()["matches"]]
    gaps = [win - loss for win, _, loss in befores[:5] + befores[6:]]
    assert gaps == pytest.approx(chances[:, 0] - chances[:, 2], abs=1e-3)
    assert befores[5][1] > 0.15
    assert any("odds" in note for note in review.notes)


@needs_shared
def test_ratings_forecast_the_second_half_of_a_real_season():
    source = SHARED / "providers/schochastics/england_premier-league-2023-2024.json"
    records = read_matches(source)
    rated = rated_chances(records, records, bundled_model())
    leads = np.array([one.score.home - one.score.away for one in records[190:]])
    misses = (
        np.cumsum(np.array([rated[id(one)] for one in records[190:]], float), axis=1)[:, :2]
        - np.c_[leads > 0, leads >= 0]
    )
    assert (misses**2).mean() <= 0.183


def test_hosts_who_are_listed_second_keep_their_home_advantage():
    first = MatchRecord("1", Sides("Ash", "Elm"), Sides(1, 1), datetime.date(2018, 6, 14), neutral=True)
    second = replace(first, id="2", date=datetime.date(2018, 6, 20), hosts_second=True)
    at_home = replace(second, teams=Sides("Elm", "Ash"), neutral=False, hosts_second=False)
    listed_second, listed_first = (
        rated_chances([match], [first, match], bundled_model())[id(match)] for match in (second, at_home)
    )
    assert listed_second == listed_first.for_side(1)
    assert listed_second.loss > listed_second.win + 0.05
