from pathlib import Path

import pandas as pd
import pytest

import subsim
from tests.league.seasons import meeting_twice, results, season, twenty_teams
from tests.render.artists import drawn
from tests.render.legibility import assert_legible
from tests.screens import said
from tests.support import SCENARIOS

SO_FAR = season(played=7)
FIXTURE = season().iloc[-1]
MATCH = f"{FIXTURE.HomeTeam} v {FIXTURE.AwayTeam}"


@pytest.fixture
def league(cli, write):
    write("E0.csv", SO_FAR.to_csv(index=False))
    return lambda *options: cli("league", "E0.csv", "--meetings", "2", "--seasons", "4000", *options)


def test_python_gives_what_the_command_does(league):
    result = subsim.forecast_league(meeting_twice(SO_FAR), seasons=4000, team="wolves", gain=0.5)
    assert league("--team", "wolves", "--gain", "0,5", "--json").json == result.to_dict()
    assert league("--team", "wolves", "--gain", "0.5", "--out", "table.csv").out.strip() == subsim.describe(
        result
    )
    pd.testing.assert_frame_equal(pd.read_csv("table.csv"), result.to_frame())
    assert result.fixtures_df()[["win", "draw", "loss"]].sum(axis=1).tolist() == pytest.approx([1] * 9)


def test_the_details_have_the_rules_and_the_fixtures(league):
    assert "Each pair meets twice, as given" in league().words
    details = league("--details")
    assert "goal difference, then goals scored, then lots" in details.words
    assert FIXTURE.HomeTeam in details.out.partition("Home win")[2]


def test_only_arithmetic_makes_a_chance_certain():
    decided = results("Ash 1-0 Elm", "Elm 0-1 Ash", "Ash 1-0 Oak", "Oak 0-1 Ash")
    assert said(subsim.forecast_league(meeting_twice(decided), seasons=10), "answer") == "Ash are champions."
    unlikely = subsim.forecast_league(meeting_twice(results("Ash 15-0 Elm")), seasons=10)
    assert "favourites for the title: over 99%" in said(unlikely, "answer")


def test_a_gain_lost_in_noise_is_not_sold():
    words = " ".join(
        str(subsim.forecast_league(meeting_twice(SO_FAR), seasons=300, team="wolves", gain=0.002)).split()
    )
    assert "makes no measurable difference" in words


def test_a_season_files_value_is_scaled_to_the_matches_left(league):
    left = season()[len(SO_FAR) :]
    at_home, away = ((left[column] == "Wolves").sum() for column in ("HomeTeam", "AwayTeam"))
    found = league("--team", "wolves", "--season", SCENARIOS / "season.yaml", "--json").json
    assert found["with_gain"]["gain"] == pytest.approx((0.196 * at_home + 0.105 * away) / 19)
    (wolves,) = [team for team in found["teams"] if team["team"] == "Wolves"]
    assert found["with_gain"]["expected_points"] == pytest.approx(
        wolves["expected_points"] + found["with_gain"]["gain"]
    )


def test_a_fixture_is_written_with_its_stakes_and_strength(league):
    aims = ("--aim", f"{FIXTURE.HomeTeam}=top two", "--aim", f"{FIXTURE.AwayTeam}=1-4")
    found = league("--match", MATCH, *aims, "--out", "tie.yaml", "--json").json
    scenario = subsim.load("tie.yaml")
    assert [(aim["first"], aim["last"]) for aim in found["match"]["aims"].values()] == [(1, 2), (1, 4)]
    assert scenario.aims == ("the top two", "the top four")
    assert scenario.teams == (FIXTURE.HomeTeam, FIXTURE.AwayTeam)
    assert [list(map(float, own)) for own in scenario.points] == [
        list(own.values()) for own in found["stakes"].values()
    ]
    # A scenario keeps the odds' balance between the sides, and pulls their total of goals towards the usual.
    (win, draw, loss), rated = map(float, scenario.chances[0][0]), found["match"]["chances"]
    assert win - loss == pytest.approx(rated["win"] - rated["loss"], abs=1e-3)
    assert draw == pytest.approx(rated["draw"], abs=0.02)


def test_names_stay_text_in_what_is_written(tmp_path):
    names = ['="A": #1', "{b}'s"]
    frame = pd.DataFrame({"home": names[:1], "away": names[1:], "home_goals": 1, "away_goals": 1})
    result = subsim.forecast_league(meeting_twice(frame), seasons=100, match=f"{names[1]} v {names[0]}")
    result.write_scenario(tmp_path / "tie.yaml")
    assert list(subsim.load(tmp_path / "tie.yaml").teams) == names[::-1]
    assert '\n"=' not in result.csv()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--team", "man"], "Choose from: Man City, Man United."),
        (["--gain", "1"], "Name the team"),
        (["--team", "wolves", "--gain", "30"], "cannot gain 30"),
        (["--team", "wolves", "--gain", "1", "--season", "season.yaml"], "Give one of them"),
        (["--team", "wolves", "--season", "cup-tie.yaml"], "not played for league points"),
        (["--match", "Man United v Köln"], "--as-of 2023-08-13"),
        (["--match", "Wolves"], "not a fixture"),
        (["--match", MATCH, "--aim", f"{FIXTURE.HomeTeam}=1-17"], "places from 1 to 6"),
        (["--aim", "wolves=1"], "is not asked about"),
        (["--out", "tie.yaml"], "--match"),
        (["--out", "E0.csv"], "E0.csv"),
        (["--deduct", "wolves=1.5"], "whole points"),
        (["--deduct", "wolves"], "Everton=8"),
        (["--as-of", "soon"], "not a date"),
        (["--seasons", "0"], "from 1 to"),
        (["--seasons", "1e9"], "past the limit"),
        (["--seed", "-1"], "0 or more"),
        (["--relegated", "6"], "from 0 to 5"),
    ],
)
def test_refusals(league, options, message):
    assert message in league(*options).refusal
    assert Path("E0.csv").read_text() == SO_FAR.to_csv(index=False)


def test_the_heat_map_puts_each_chance_in_its_teams_row_and_its_places_column():
    result = subsim.forecast_league(twenty_teams(), seasons=2000)
    figure, axes = result.plot()
    page = drawn((figure, axes))
    assert_legible(figure, axes)
    heading = next(label for label in page.labels if label.text == "Final")
    columns = {
        label.x: int(label.text) for label in page.labels if label.y == heading.y and label.x > heading.x
    }
    for team in result.to_dict()["teams"]:
        y = next(label.y for label in page.labels if label.text == team["team"])
        row = {label.x: label.text for label in page.labels if label.y == pytest.approx(y)}
        shown = {columns[x]: text for x, text in row.items() if x in columns}
        chances = dict(enumerate(team["places"], 1))
        assert shown == {place: f"{100 * chance:.0f}" for place, chance in chances.items() if chance > 0.005}
        assert row[heading.x] == f"{team['expected_points']:.1f}"
        darkness = {columns[x]: -int(page.colour_at(x, y)[1:3], 16) for x in row if x in columns}
        assert darkness[max(chances, key=chances.get)] == max(darkness.values())


def test_a_side_with_the_usual_aims_settled_plays_for_its_place_or_is_said_to_have_no_stake():
    league = subsim.load_league(twenty_teams(played=36))
    table = subsim.forecast_league(league, seasons=2000).to_dict()
    middle = table["teams"][9]["team"]
    fixture = next(one for one in table["fixtures"] if middle in (one["home"], one["away"]))
    side, match = "home" if fixture["home"] == middle else "away", f"{fixture['home']} v {fixture['away']}"
    with pytest.warns(subsim.SubsimWarning, match=f"{middle} have next to nothing at stake for the title"):
        subsim.forecast_league(league, seasons=2000, match=match, aims={middle: "title"})
    stakes = subsim.forecast_league(league, seasons=2000, match=match).to_dict()["stakes"][side]
    assert stakes["win"] > stakes["loss"] + 0.1


def test_a_finished_season_is_told_in_the_past_tense():
    assert "Elm finished 2nd, with 1 point." in str(
        subsim.forecast_league(meeting_twice(results("Ash 1-0 Elm", "Elm 0-0 Ash")), team="elm")
    )
