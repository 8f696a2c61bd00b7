"""What the table and the sentences claim, against the numbers."""

import re

import pytest

import subsim
from subsim.render.document import Table
from tests.league.seasons import meeting_twice, results, season, twenty_teams
from tests.screens import assert_reads_at_once, said

pytestmark = pytest.mark.filterwarnings("ignore:.*next to nothing at stake")
LONG_NAMES = [f"Borussia Wolverhampton {letter}" for letter in "ABCDEFGHIJKL"]


def tables(result):
    return [block for block in result.document().shown(False).blocks() if isinstance(block, Table)]


def percentages(text):
    return [float(number) / 100 for number in re.findall(r"([\d.]+)%", text)]


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        pytest.param(
            "Ash 1-0 Elm, Elm 0-0 Ash, Ash 1-0 Oak, Oak 0-0 Ash, Elm 9-0 Oak, Oak 0-9 Elm",
            ["Ash", "Elm", "Oak"],
            id="points before goal difference",
        ),
        pytest.param(
            "Ash 0-0 Elm, Elm 0-0 Ash, Ash 5-4 Oak, Oak 4-5 Ash, Elm 2-0 Oak, Oak 0-2 Elm",
            ["Elm", "Ash", "Oak"],
            id="goal difference before goals",
        ),
        pytest.param(
            "Ash 0-0 Elm, Elm 0-0 Ash, Ash 1-0 Oak, Oak 0-1 Ash, Elm 3-2 Oak, Oak 2-3 Elm",
            ["Elm", "Ash", "Oak"],
            id="goals scored, not fewest conceded or the alphabet",
        ),
    ],
)
def test_the_table_and_the_simulation_rank_alike(lines, order):
    found = subsim.forecast_league(
        subsim.load_league(results(*lines.split(", ")), meetings=2, tie_break="goal-difference"), seasons=200
    )
    teams = found.to_dict()["teams"]
    assert [one["team"] for one in teams] == [row[1] for row in tables(found)[0].rows] == order
    assert [one["places"] for one in teams] == [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    assert said(found, "answer") == f"{order[0]} are champions."


@pytest.mark.parametrize("last_two", [("Ash", "Oak"), ("Oak", "Ash")])
def test_goals_still_to_come_count_for_goal_difference_first(last_two):
    """Elm have 8 points, +2 and 32 goals. A win takes Ash to 8 points and at least +4, on far fewer goals."""
    played = ["Ash 0-0 Elm", "Elm 0-0 Ash", "Elm 15-14 Oak", "Oak 14-15 Elm"]
    played.append("Oak 0-3 Ash" if last_two[0] == "Ash" else "Ash 3-0 Oak")
    found = subsim.forecast_league(
        meeting_twice(results(*played)), seasons=2000, match=last_two, aims={"Ash": "title"}
    )
    side = "home" if last_two[0] == "Ash" else "away"
    assert found.to_dict()["stakes"][side] == {"win": 1, "draw": 0, "loss": 0}
    assert said(found, "answer", side=side).startswith("Ash need the win")


@pytest.mark.parametrize("seed", range(3))
def test_the_headline_and_table_name_the_right_teams(seed):
    found = subsim.forecast_league(twenty_teams(seed), seasons=2000)
    teams = found.to_dict()["teams"]
    first, second, *_ = sorted(teams, key=lambda one: -one["places"][0])
    headline = said(found, "answer")
    assert re.findall(r"Team \w", headline) == [first["team"], second["team"]]
    assert percentages(headline) == pytest.approx([first["places"][0], second["places"][0]], abs=0.0051)
    risks = sorted(teams, key=lambda one: -sum(one["places"][17:]))[:4]
    danger = said(found, "text")
    assert re.findall(r"Team \w", danger) == [one["team"] for one in risks]
    assert percentages(danger) == pytest.approx([sum(one["places"][17:]) for one in risks], abs=0.0051)
    (table,) = tables(found)
    assert table.header[-3:] == ["Title", "Top four", "Staying up"]
    for row, team in zip(table.rows, teams, strict=True):
        shown = percentages(" ".join(row).replace("yes", "100%").replace("no", "0%"))
        assert shown == pytest.approx([sum(team["places"][:last]) for last in (1, 4, 17)], abs=0.0101)


@pytest.mark.parametrize(("gain", "words"), [(1, ("more", "lifts")), (-1, ("fewer", "cuts"))])
def test_a_gain_is_told_the_right_way_round(gain, words):
    found = subsim.forecast_league(meeting_twice(season(played=5)), seasons=4000, team="wolves", gain=gain)
    aim, headline = found.to_dict()["with_gain"]["aims"][0], said(found, "answer")
    assert all(word in headline for word in (*words, aim["aim"]))
    assert percentages(headline) == pytest.approx([aim["without"]], abs=0.0051)
    size = float(re.search(r"([\d.]+) percentage points", headline)[1])
    assert size == pytest.approx(100 * abs(aim["with"] - aim["without"]), rel=0.05)
    one_in = float(re.search(r"one season in (\d+)", said(found, "text"))[1])
    assert one_in == pytest.approx(1 / abs(aim["change"]), rel=0.06)


def test_each_sides_stakes_are_worded_from_its_own_numbers():
    shares = {
        "need the win": (0, 0.2),
        "less than usual": (0.2, 1 / 3),
        "the usual stakes": (0.28, 0.39),
        "more than usual": (1 / 3, 0.8),
        "need only a draw": (0.8, 1),
    }
    seen = set()
    for seed, played in ((1, 7), (2, 7), (0, 9), (1, 9)):
        league = meeting_twice(season(seed=seed, played=played))
        for pair in league.fixtures:
            found = subsim.forecast_league(league, seasons=1000, match=[league.teams[team] for team in pair])
            keys = found.to_dict()
            for side, stakes in keys["stakes"].items():
                sentence, (win, draw, loss) = said(found, "answer", side=side), stakes.values()
                assert keys["match"][side] in sentence
                assert ("no difference" in sentence) == (win - loss < 0.001)
                for claim, (least, most) in shares.items():
                    if claim in sentence:
                        seen.add(claim)
                        assert least <= (draw - loss) / (win - loss) <= most
                        assert percentages(sentence) == pytest.approx(
                            [(draw - loss) / (win - loss)], abs=0.0051
                        )
    assert seen == set(shares)


def test_nine_seasons_in_ten_fall_in_the_places_named():
    found = subsim.forecast_league(twenty_teams(), seasons=2000, team="Team J")
    best, worst = map(int, re.search(r"finish (\d+)\w\w to (\d+)", said(found, "text")).groups())
    places = next(one["places"] for one in found.to_dict()["teams"] if one["team"] == "Team J")
    assert sum(places[best - 1 : worst]) >= 0.9 > sum(places[best : worst - 1])


@pytest.mark.parametrize(
    "question",
    [{}, {"team": LONG_NAMES[5]}, {"team": LONG_NAMES[5], "gain": 0.3}, {"match": LONG_NAMES[:2]}],
)
def test_first_screens_read_at_once(question):
    league = meeting_twice(season(LONG_NAMES, played=8), as_of="2023-09-10")
    assert_reads_at_once(subsim.forecast_league(league, seasons=500, **question))
