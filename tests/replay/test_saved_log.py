"""A match saved as a log replays to the same result."""

from pathlib import Path

import pandas as pd
import pytest

import subsim
from tests.replay.logs import QUICK, crowded, goal, red, season, sub
from tests.support import SCENARIOS, SHARED, needs_shared

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
ODD_NAMES = [
    sub(60, "home", on=["Salt & Pepper (FW)"], off=["O'Neil, Jo: #x (DF)"]),
    sub("HT", "away", on="MF", off="DF", reason="concussion"),
    red(20, "away", type="yellow", player="Köln 東京"),
    red(70, "away", type="yellow", player="Köln 東京"),
    red(80, "home", type="off injured", player="yes"),
    goal("90+3", "away", player="=1+1 (og)"),
    goal("45+2", "home", player="Fox (pen)"),
]


def settled(result):
    """All but what says where the match and its laws came from."""
    found = result.to_dict()
    del found["laws"]["from"]
    return {key: value for key, value in found.items() if key not in ("id", "notes")}


def assert_replays_alike(result, write):
    again = subsim.replay(write("saved.yaml", result.log_text()))
    assert settled(again) == settled(result)
    assert again.record.events == result.record.events


@pytest.mark.parametrize(
    "log",
    [
        SCENARIOS / "belgium-japan.yaml",
        crowded(1, effects={"on": {"on": [1, 1]}}),
        {"home": "A: b", "away": "[C]", "events": ODD_NAMES, "odds": [2.1, 3.4, 3.6], **QUICK},
        {"events": [goal(10, "home")], "aggregate": "1-1", "shoot_out": "3-4", "date": "2024-04-10", **QUICK},
        {"events": [], "competition": "World Cup", "stage": "final", "extra_time": False, "shoot_out": "3-4"},
        {"events": [sub(30, "home", reason="tactical"), sub(80, "home", reason="penalties")], **QUICK},
    ],
)
def test_a_typed_log(log, write):
    assert_replays_alike(subsim.replay(log), write)


def test_a_match_keeps_the_laws_and_ratings_that_its_season_gave_it(write):
    matches, events = season(teams=5)
    result = subsim.replay(matches, events=events, match="m15")
    assert (result.chronicle.is_rated, result.record.laws_from.changes) == (True, "season")
    assert_replays_alike(result, write)
    assert not subsim.replay(write("priced.yaml", result.log_text()), odds=[2, 3.5, 4]).chronicle.is_rated


def test_namesakes_are_told_apart_and_gaps_are_kept(write):
    matches = pd.DataFrame(
        [{"match_id": 1, "date": "2024-09-14", "home": "A", "away": "B", "home_goals": 0, "away_goals": 0}]
    )
    rows = [(60, "Garcia", "Ash"), (70, "Garcia", "Elm"), ("soon", "Oak", "Yew")]
    events = pd.DataFrame(rows, columns=["minute", "player_on", "player_off"]).assign(
        match_id=1, side="home", type="sub"
    )
    result = subsim.replay(matches, events=events, **QUICK)
    again = subsim.replay(write("saved.yaml", result.log_text()))
    assert [one["on"] for one in again.to_dict()["changes"]] == [["Garcia"], ["Garcia II"]]
    assert again.record.missing_from == result.record.missing_from is not None


def test_the_command_keeps_the_credit_and_replaces_a_file_only_by_force(cli):
    saving = ("replay", SCENARIOS / "belgium-japan.yaml", "--out", "mine.yaml")
    cli(*saving)
    text = Path("mine.yaml").read_text()
    assert "Fjelstul" in text
    assert "- {minute: 65, side: home, type: sub, on: Fellaini, off: Mertens, tactic: attack}\n" in text
    Path("mine.yaml").write_text(corrected := text.replace("tactic: attack", "reason: injury"))
    assert subsim.replay("mine.yaml").to_dict()["changes"][0]["forced"]
    assert "--force" in cli(*saving).refusal
    assert Path("mine.yaml").read_text() == corrected
    cli(*saving, "--force")
    assert Path("mine.yaml").read_text() == text


@needs_shared
@pytest.mark.parametrize(
    ("source", "match"),
    [
        ("worldcup-2018", "Russia v Croatia"),
        ("worldcup-2018", "Germany v Sweden"),
        ("transfermarkt", "Uruguay v Ghana"),
        ("schochastics/england_premier-league-2023-2024.json", "Newcastle v Liverpool"),
    ],
)
def test_published_matches(source, match, write):
    assert_replays_alike(subsim.replay(SHARED / "providers" / source, match=match), write)
