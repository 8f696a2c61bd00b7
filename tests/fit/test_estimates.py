"""What a fit estimates beside the goal rates, on made-up matches whose truth is known."""

import datetime
import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import subsim
from subsim.files.matches.sources import read_matches
from subsim.files.model import bundled_model
from subsim.football.clock import HALF_TIME, Minute
from subsim.football.record import Event, MatchRecord
from subsim.football.sides import SIDES, Sides
from subsim.goals.fit.added_time import added_time_lengths
from subsim.goals.fit.benches import bench_timing, five_allowed, injury_rate
from subsim.goals.fit.history import RED, history_of, slots_played
from tests.fit.league import TRUTH, league, saved
from tests.support import ROOT


def match_of(number, *events, day=0):
    match = MatchRecord(
        str(number), Sides(f"H{number % 7}", f"A{number % 5}"), None, events=tuple(sorted(events))
    )
    date = datetime.date(2022, 1, 1) + datetime.timedelta(day)
    return replace(match, score=match.count("goal"), date=date)


def changes(side, *minutes):
    return [Event(Minute(one) if isinstance(one, int) else one, side, "sub") for one in minutes]


def test_the_length_of_added_time_is_recovered_from_goals():
    random, truth = np.random.default_rng(0), {3: 0.15, 4: 0.25, 5: 0.3, 6: 0.2, 8: 0.1}
    matches = [
        match_of(
            at,
            *(
                Event(Minute(90, int(k) + 1), "home", "goal")
                for k in np.flatnonzero(random.random(length) < 0.2)
            ),
        )
        for at, length in enumerate(random.choice(list(truth), 5000, p=list(truth.values())))
    ]
    found = added_time_lengths(history_of(matches), np.ones(len(matches)))
    assert sum(found.values()) == pytest.approx(1, abs=1e-3)
    assert sum(length * chance for length, chance in found.items()) == pytest.approx(4.95, abs=0.3)
    for beyond in range(1, 10):
        still_going = [
            sum(chance for length, chance in one.items() if length > beyond) for one in (found, truth)
        ]
        assert still_going[0] == pytest.approx(still_going[1], abs=0.1)
    assert added_time_lengths(history_of(matches[:3]), np.ones(3)) is None


def test_the_injury_rate_is_early_changes_over_minutes_at_risk():
    listed = [match_of(at, *changes("home", *[20] * (at < 11), HALF_TIME, 70)) for at in range(50)]
    history = history_of([*listed, match_of(50)])
    assert injury_rate(history, np.ones(51)) == pytest.approx(11 / (50 * 2 * 44), abs=1e-6)


def test_windows_by_lead_count_only_matches_with_five_changes():
    goal = Event(Minute(30), "away", "goal")
    modern = [
        match_of(at, goal, *changes("home", HALF_TIME, 50 + at, 51 + at, 85, Minute(90, 2)), day=400)
        for at in range(21)
    ]
    history = history_of([*modern, *(match_of(at, goal, *changes("home", 55)) for at in range(30))])
    timing, others = (
        bench_timing(history, among) for among in (five_allowed(history), ~five_allowed(history))
    )
    assert (others.matches, others.usual(1, -1, Minute(53)).median) == (30, Minute(55))
    assert timing.matches == 21
    assert timing.usual(1, -1, Minute(53)) == (Minute(60), (Minute(55), Minute(65)), 3.5 / 21, 21)
    assert [timing.usual(window, -1, HALF_TIME).median for window in (2, 3)] == [Minute(85), Minute(90, 1)]
    assert (timing.usual(1, 1, Minute(60)), timing.usual(1, -1, Minute(100))) == (None, None)
    assert [timing.half_time_share(lead) for lead in (-1, 0, 1)] == [1, None, 0]


@pytest.fixture(scope="module")
def matches(tmp_path_factory):
    return read_matches(saved(tmp_path_factory.mktemp("league"), *league(rounds=150)))


def test_both_forecasting_fits_lean_on_recent_matches(matches):
    def without_away_goals(match):
        events = tuple(event for event in match.events if event[1:3] != ("away", "goal"))
        return replace(
            match, events=events, score=Sides(match.score.home, 0), date=match.date - datetime.timedelta(4000)
        )

    recent, both = subsim.fit_model(matches), subsim.fit_model([*map(without_away_goals, matches), *matches])
    assert both.effects["home"].estimate > recent.effects["home"].estimate + 0.3
    for fit in ("unknown_teams", "known_teams"):
        assert getattr(both, fit)["home"] == pytest.approx(getattr(recent, fit)["home"], abs=0.03)


@pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
def test_one_mistyped_year_and_extra_time_leave_the_forecasts_alone(matches):
    def draws(some):
        return float(subsim.baseline(0, "0-0", model=subsim.fit_model(some)).chances.draw)

    late = Event(Minute(110), "home", "goal")
    cup = [replace(one, extra_time=True, events=(*one.events, late)) for one in matches]
    assert draws(cup) == draws(matches)
    assert draws([replace(matches[0], date=datetime.date(2040, 1, 1)), *matches[1:]]) == pytest.approx(
        draws(matches), abs=0.002
    )


def test_neutral_grounds_do_not_dilute_home_advantage(matches):
    def swapped(match):
        events = tuple(event._replace(side=SIDES[event.side == "home"]) for event in match.events)
        return replace(match, teams=Sides(*match.teams[::-1]), score=Sides(*match.score[::-1]), events=events)

    neutral = [
        replace(swapped(one) if at % 2 else one, neutral=True) for at, one in enumerate(matches[:1000])
    ]
    home = subsim.fit_model([*neutral, *matches[1000:]]).effects["home"]
    assert home.estimate == pytest.approx(TRUTH["home"], abs=2 * home.se)
    assert subsim.fit_model(neutral).not_estimated["home"] == "every ground was neutral"


def test_odds_are_scored_where_matches_have_them(matches):
    def priced(match):
        """Prices that have seen the result, so that they must gain."""
        lead = match.score.home - match.score.away
        return replace(match, odds=(1.5, 4, 7) if lead > 0 else (7, 4, 1.5) if lead < 0 else (3, 3, 3))

    test = subsim.fit_model(
        [*matches[:-200], *map(priced, matches[-200:])], test_from="2021-09-01"
    ).to_dict()["test"]
    assert test["with_odds"]["matches"] == 200 < test["matches"]
    assert test["with_odds"]["gain"] > test["teams_unknown"]["gain"] + 0.15


def test_several_sources_fit_as_one(cli, tmp_path):
    results, events = (text.splitlines(keepends=True) for text in league(rounds=12, teams=8))
    for name, wanted in (("a", range(20)), ("b", range(20, 48))):
        parts = (
            [rows[0], *(row for row in rows[1:] if int(row.split(",")[0]) in wanted)]
            for rows in (results, events)
        )
        saved(tmp_path / name, *map("".join, parts))
    whole = subsim.fit_model(
        saved(tmp_path / "all", "".join(results), "".join(events)), links=["https://example.org/x"]
    )
    assert cli("fit", "b", "a", "--link", "https://example.org/x", "--json").json == whole.to_dict()
    assert "not a web address" in cli("fit", "a", "--link", "javascript:x").refusal


def test_a_version_1_model_has_no_new_estimates_and_saves_whole(tmp_path):
    old = ROOT / "tests/files/version-1/model.json"
    model = subsim.load_model(old)
    assert (model.clock().added_time, model.injury_rate, model.bench_timing) == (((5, 1.0),), None, None)
    subsim.save_model(model, tmp_path / "m.json")
    assert (
        json.loads((tmp_path / "m.json").read_text()).items()
        >= (json.loads(old.read_text()) | {"version": 4}).items()
    )


def test_the_bundled_model_links_its_source_and_plays_late_minutes():
    assert [link.split("/")[2] for link in bundled_model().links] == ["github.com", "opendatacommons.org"]
    assert 0.9 < subsim.baseline("90+15", "1-1").chances.draw < 1


def test_data_that_marks_no_added_time_still_has_goals_in_it(tmp_path):
    folder = saved(tmp_path / "data", *league(rounds=60))
    matches, events = pd.read_csv(folder / "matches.csv"), pd.read_csv(folder / "events.csv")
    marked, unmarked = (subsim.fit_model(matches, events=rows) for rows in (events, events.assign(added=0)))
    for minute, within in ((0, 0.02), (80, 0.1), ("90+1", 0.2)):
        goals = [
            sum(subsim.baseline(minute, "0-0", model=model, added_time=5).goals_to_come)
            for model in (marked, unmarked)
        ]
        assert goals[1] == pytest.approx(goals[0], rel=within)


def test_a_card_of_unknown_minute_is_fitted_halfway_from_its_earliest(tmp_path):
    match = read_matches(saved(tmp_path / "data", *league(rounds=1)))[0]
    card = Event(Minute(30), "home", "red", minute_known=False)
    history = history_of([replace(match, events=(card,))])
    assert [history.tally(RED, slots_played(minute)).sum() for minute in (59, 60)] == [0, 1]
