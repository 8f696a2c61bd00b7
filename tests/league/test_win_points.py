"""Seasons in which a win was worth two points."""

import pandas as pd
import pytest

import subsim
from tests.league.seasons import CLUBS, meeting_twice, results, round_robins
from tests.screens import said
from tests.support import SCENARIOS

# Ashby win three and lose three. Elmton win two and draw three, which is as good at three points and better at two.
SEASON = results(
    *["Ashby 1-0 Elmton", "Elmton 1-0 Ashby", "Ashby 5-0 Oakham", "Oakham 1-0 Ashby", "Ashby 5-0 Yewdale"],
    *["Yewdale 1-0 Ashby", "Elmton 1-0 Oakham", "Oakham 0-0 Elmton", "Elmton 0-0 Yewdale"],
    *["Yewdale 0-0 Elmton", "Oakham 0-0 Yewdale", "Yewdale 1-1 Oakham"],
)


def played_in(year, competition=""):
    return SEASON.assign(date=pd.date_range(f"{year}-08-16", periods=12, freq="7D"), competition=competition)


@pytest.mark.parametrize(
    ("year", "competition", "given", "points"),
    [
        (1975, "First Division", None, [6, 7]),
        (1980, "English First Division", None, [6, 7]),
        (1981, "English First Division", None, [9, 9]),
        (1993, "Serie A", None, [6, 7]),
        (1994, "Serie A", None, [9, 9]),
        (1995, "", None, [9, 9]),
        (1988, "", 2, [6, 7]),
        (1975, "", 3, [9, 9]),
    ],
)
def test_a_win_is_worth_what_it_was_then(year, competition, given, points):
    league = meeting_twice(played_in(year, competition), win_points=given)
    assert league.standings.points[:2].tolist() == points


def test_where_the_date_leaves_it_open_it_asks(cli, write):
    file = write("old.csv", played_in(1988).to_csv(index=False))
    assert "--win-points 2 or --win-points 3" in cli("league", file, "--meetings", "2").refusal
    assert "from 2 to 5" in cli("league", file, "--meetings", "2", "--win-points", "0").refusal
    found = cli("league", file, "--meetings", "2", "--win-points", "2", "--json").json
    assert (found["rules"]["win_points"], found["teams"][0]["team"], found["teams"][0]["places"][0]) == (
        2,
        "Elmton",
        1,
    )


def test_the_matches_left_are_played_for_two_points():
    """Elmton and Ashby have 6 points each, and Ashby the better goal difference. Only Elmton play again."""
    league = meeting_twice(played_in(1975).drop(9))
    found = subsim.forecast_league(league, seasons=500, match="Yewdale v Elmton", aims={"Elmton": "title"})
    assert found.expected_points.sum() == pytest.approx(2 * 12)
    assert found.to_dict()["stakes"]["away"] == {"win": 1, "draw": 1, "loss": 0}
    assert "A win is worth two points." in said(found, "situation")
    assert "a draw is worth 50% of a win" in said(found, "text")


def test_simulated_wins_are_worth_two_points():
    """Elmton and Yewdale are three points behind, with one match left between them."""
    frame = results(
        "Ashby 1-0 Elmton", "Elmton 0-0 Ashby", "Ashby 0-0 Yewdale", "Yewdale 0-0 Ashby", "Elmton 0-0 Yewdale"
    )
    league = meeting_twice(frame, win_points=2, deductions={"Yewdale": 1})
    assert league.standings.points.tolist() == [5, 2, 2]
    assert subsim.forecast_league(league, seasons=500).places[:, 0].tolist() == [1, 0, 0]


def test_a_gain_in_three_point_matches_is_not_added_to_a_two_point_table():
    league = meeting_twice(round_robins(2, year=1975)[:40])
    with pytest.raises(subsim.SubsimError, match=r"points: \[2, 1, 0\]"):
        subsim.forecast_league(league, team=CLUBS[0], season=SCENARIOS / "season.yaml")
    with pytest.raises(subsim.SubsimError, match=r"points: \[2, 1, 0\]"):
        subsim.season_in_league(SCENARIOS / "season.yaml", league, CLUBS[0])
    then = subsim.from_dict(
        {"minute": 70, "score": "1-0", "effects": {"a": {"b": [1, 1]}}, "points": [2, 1, 0]}
    )
    assert subsim.season_in_league(then, league, CLUBS[0]).matches == 14
