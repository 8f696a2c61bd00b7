"""Scorers, assists and bookings, from each source that has them."""

import json

import pandas as pd
import pytest

from subsim.files.matches.log import read_log
from subsim.files.matches.sources import read_matches
from subsim.football.clock import Minute
from tests.support import SHARED, needs_shared

EVENTS = [
    {"minute": 20, "side": "home", "type": "yellow", "player": "Oak"},
    {"minute": 30, "side": "away", "type": "goal", "player": "Fir", "assist": "Yew"},
    {"minute": 60, "side": "home", "type": "yellow", "player": "Oak"},
    {"minute": 93, "side": "away", "type": "yellow", "player": "Yew"},
]
RESULT = {"match_id": 1, "date": "2024-05-19", "home": "Ash", "away": "Elm", "home_goals": 0, "away_goals": 1}


@pytest.mark.parametrize("as_a_log", [False, True])
def test_a_first_yellow_is_a_booking_and_a_second_is_a_red(as_a_log):
    if as_a_log:
        match = read_log({"events": EVENTS}).record
    else:
        (match,) = read_matches(pd.DataFrame([RESULT]), events=pd.DataFrame(EVENTS).assign(match_id=1))
    assert [(one.type, one.player, one.assist) for one in match.events] == [
        ("goal", "Fir", "Yew"),
        ("red", "Oak", ""),
    ]
    assert match.bookings == ((Minute(20), "home", "Oak"), (Minute(90, 3), "away", "Yew"))


@needs_shared
def test_the_publishers_assists_and_bookings_are_all_kept():
    (path,) = (SHARED / "providers/schochastics").iterdir()
    incidents = [one for entry in json.loads(path.read_text()) for one in entry["incident"]["incidents"]]
    goals = [one for one in incidents if one.get("home_score") and one.get("assist_player_name")]
    assert sum(bool(one.assist) for match in read_matches(path) for one in match.events) == len(goals)
    folder = SHARED / "providers/worldcup-2018"
    cards = pd.read_csv(folder / "bookings.csv")
    assert sum(len(match.bookings) for match in read_matches(folder)) == cards.yellow_card.sum()
