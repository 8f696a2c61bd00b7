"""What a match was played for, and no figure where a true one cannot be worked out."""

import math
from itertools import product
from pathlib import Path

import pytest

import subsim
from subsim.analysis.replay.away_goals import chances_with_away_goals
from subsim.analysis.replay.states import MatchState
from subsim.football.clock import Clock, Minute
from subsim.football.sides import Sides
from subsim.goals.rates import STEADY
from tests.replay.logs import QUICK, goal, played, sub

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
THREE_NIL = [goal(6, "home"), goal(58, "home"), goal(82, "home"), sub(85, "home", tactic="defend")]
IN_EUROPE = {"competition": "Champions League", "stage": "quarter-final"}


def screen(result):
    return " ".join(subsim.describe(result, details=True).split())


@pytest.mark.parametrize(
    "keys",
    [
        {"competition": "FA Cup", "stage": "final"},
        {"competition": "DFB-Pokal"},
        {"competition": "County Cup", "stage": "Third round"},
        {"competition": "Champions League final"},
        {"competition": "Championship", "stage": "Play-off final"},
        {"competition": "Africa Cup of Nations", "stage": "Round of 16"},
    ],
)
@pytest.mark.parametrize("late", [[], [goal(50, "away"), goal(97, "home"), sub(100, "home")]])
def test_a_knock_out_round_is_replayed_as_with_extra_time(keys, late):
    events, keys = [goal(20, "home"), sub(80, "away"), *late], keys | QUICK | {"date": "2025-05-17"}
    found = played(*events, **keys).to_dict()
    assert (found["knockout"], found["extra_time"]) == (True, bool(late))
    assert found["timeline"] == played(*events, extra_time=True, **keys).to_dict()["timeline"]


@pytest.mark.parametrize(
    "keys",
    [
        {"competition": "World Cup", "stage": "final round"},
        {"competition": "Champions League", "stage": "group stage"},
        {"competition": "World Cup qualifying", "stage": "third round"},
        {"competition": "Premier League", "stage": "final day"},
        {"competition": "Belgian Pro League", "stage": "Championship play-offs"},
    ],
)
def test_other_rounds_are_played_for_points(keys):
    assert not played(goal(20, "home"), **keys, **QUICK).scenario.knockout


def test_a_drawn_tie_that_went_to_a_replay_had_no_extra_time():
    found = played(competition="FA Cup", stage="third round", date="2015-01-03", **QUICK).to_dict()
    assert (found["knockout"], found["extra_time"]) == (True, False)


def test_a_table_of_matches_has_cup_ties_too(write):
    write("m/events.csv", "match_id,minute,side,type\n1,97,home,goal\n")
    header = "match_id,date,home,away,home_goals,away_goals,competition,stage"
    folder = write("m/matches.csv", f"{header}\n1,2024-05-25,Ash,Elm,1,0,FA Cup,final\n").parent
    found = subsim.replay(folder, **QUICK).to_dict()
    assert (found["knockout"], found["timeline"][-1]["minute"]) == (True, "120")


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ({"date": "1975-09-13"}, 2),
        ({"date": "1990-06-10", "competition": "World Cup", "stage": "group stage"}, 2),
        ({"date": "1985-09-14", "competition": "English First Division"}, 3),
        ({"date": "1975-09-13", "points": [3, 1, 0]}, 3),
        ({"date": "1985-09-14"}, None),
    ],
)
def test_what_a_win_was_worth(keys, points):
    found = played(goal(20, "home"), sub(70, "home", tactic="sit"), **keys, **QUICK).to_dict()
    assert found["timeline"][-1]["expected_points"] == (points and {"home": points, "away": 0})
    assert (found["changes"][0]["verdict"] is None) == (points is None)


@pytest.mark.parametrize(
    ("keys", "counted"),
    [
        (IN_EUROPE | {"date": "2018-04-10"}, True),
        (IN_EUROPE | {"date": "2022-04-12"}, False),
        (IN_EUROPE | {"date": "2018-04-10", "away_goals": False}, False),
        (IN_EUROPE | {"date": "2018-04-10", "shoot_out": "4-3"}, False),
        ({"competition": "Championship", "stage": "play-off semi-final", "date": "2018-05-14"}, False),
        ({"competition": "Cup", "date": "2010-04-10"}, True),
        ({"away_goals": True}, True),
    ],
)
def test_away_goals_decide_where_they_did(keys, counted):
    result = played(*THREE_NIL[:3], first_leg="1-4", **keys, **QUICK)
    found = result.to_dict()
    assert found["laws"]["away_goals"] is counted
    assert found["timeline"][-1]["chances"] == ([1, 0, 0] if counted else [0, 1, 0])
    assert ("level on aggregate" in screen(result)) != counted


def test_a_side_ahead_on_away_goals_is_likely_to_go_through_and_gets_no_grade():
    result = played(*THREE_NIL, first_leg="1-4", date="2018-04-10", **IN_EUROPE)
    (change,) = result.to_dict()["changes"]
    assert 0.8 < change["chances"][0] < 0.95
    assert (change["verdict"], change["fresh_legs"], change["break_even"]["attack"]) == (None, None, None)
    assert "Leeds were ahead on away goals" in screen(result)
    with pytest.raises(subsim.SubsimError, match="cannot count away goals"):
        result.at(60)


@pytest.mark.parametrize(("first_leg", "score"), [((1, 4), (3, 0)), ((1, 1), (0, 0)), ((0, 1), (1, 0))])
def test_the_chances_with_away_goals_are_those_of_two_poisson_counts(first_leg, score):
    def outcomes(home, away, mean):
        """The chances of each (standing, score) after both sides score `mean` goals on average."""
        for more in product(range(12), repeat=2):
            now = home + more[0], away + more[1]
            ours, theirs = (now[0] + first_leg[0], first_leg[0]), (now[1] + first_leg[1], now[1])
            chance = math.prod(math.exp(-mean) * mean**goals / math.factorial(goals) for goals in more)
            yield (ours < theirs) - (ours > theirs) + 1, now, chance

    expected = [0.0] * 3
    for result, at_90, chance in outcomes(*score, 35 / 90):
        for final, _, then in outcomes(*at_90, 30 / 90) if result == 1 else [(result, None, 1)]:
            expected[final] += chance * then
    moment = MatchState(Minute(60), Sides(*score), Sides(0, 0), None)
    (found,) = chances_with_away_goals(STEADY, Clock(extra_time=True), Sides(*first_leg), [moment])
    assert [float(chance) for chance in found] == pytest.approx(expected, abs=1e-6)


def test_a_tie_whose_rule_is_not_known_is_shown_without_chances(tmp_path):
    result = played(*THREE_NIL, first_leg="1-0", competition="Cup", date="2010-04-10")
    found = result.to_dict()
    assert (found["before"], found["changes"][0]["chances"], found["ungraded"]) == (None, None, "away goals")
    assert [point["chances"] for point in found["timeline"] if point["chances"]] == [[1, 0, 0]]
    assert "%" not in screen(result).replace("+%", "")
    assert "away_goals=true" in str(result)
    assert result.to_frame().win.isna().all()
    assert subsim.write_report(result, tmp_path / "piece.md")
    with pytest.raises(subsim.SubsimError, match="no chances to draw"):
        result.plot()


@pytest.mark.parametrize(
    ("stage", "why"),
    [("semi-final, first leg", "first leg"), ("semi-final, 2nd leg", "other leg"), ("last 16", "other leg")],
)
def test_half_of_a_tie_has_the_chances_of_the_match_and_no_grades(stage, why):
    found = played(*THREE_NIL, competition="Champions League", stage=stage, date="2024-04-30").to_dict()
    assert (found["ungraded"], found["knockout"], found["changes"][0]["verdict"]) == (why, False, None)
    assert found["before"] == played().to_dict()["before"]
    assert found["timeline"][0]["expected_points"] is None


def test_a_moment_replaces_a_typed_file_only_with_force(cli, write):
    mine, saving = (
        write("mine.yaml", "minute: 70\n"),
        ("replay", "belgium-japan.yaml", "--at", 60, "--out", "mine.yaml"),
    )
    assert "--force" in cli(*saving).refusal
    assert Path(mine).read_text() == "minute: 70\n"
    assert cli(*saving, "--force").code == 0
    assert subsim.load(mine).score == (0, 2)


def test_a_plain_minute_is_added_time_up_to_100_in_a_tie_that_ended_in_90():
    result = played(goal("90+16", "home"), competition="Cup final", **QUICK)
    assert result.at(93).now == Minute(90, 3)
    with pytest.raises(subsim.SubsimError, match="the minute is 105"):
        result.at(105)
