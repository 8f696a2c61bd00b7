"""The same words mean the same in every reader, any source may be gzipped, and a refusal says what a file is."""

import gzip
import json
import zipfile
from collections import Counter

import pandas as pd
import pytest

import subsim
from subsim.files.matches.log import read_log
from subsim.files.matches.sources import read_matches
from subsim.football.vocabulary import position_of, spellings, usual_name
from tests.records.test_publishers import SEASON

RESULT = {"Game ID": 1, "Date": "2025-09-13", "HomeTeam": "Ash", "visitor": "Elm", "Score": "1–0"}


def both_ways(*events):
    """The match from a log, and from two tables."""
    events = [
        {"Min": 13, "Team": "Ash", "Event": "Goal"},
        *({"Min": 61, "Team": "Elm"} | one for one in events),
    ]
    yield read_log({"home": "Ash", "away": "Elm", "events": events}).record
    yield read_matches(pd.DataFrame([RESULT]), events=pd.DataFrame(events).assign(game_id=1))[0]


@pytest.mark.parametrize(
    "topic", ["match_columns", "event_columns", "events", "positions", "statuses", "competitions"]
)
def test_no_spelling_has_two_meanings(topic):
    counts = Counter(spelling for all_of in spellings(topic).values() for spelling in set(all_of))
    assert [spelling for spelling, count in counts.items() if count > 1] == []


def test_positions_and_competitions():
    typed = ["Centre-Forward", "RCB", "defensive midfield", "FW,MF", "Defender - Left-Back", "Libero", "FW,?"]
    assert list(map(position_of, typed)) == ["FW", "DF", "MF", "FW", "DF", None, None]
    assert {usual_name(name) for name in ("ENG-Premier League", "EPL", "premier-league")} == {
        "Premier League"
    }
    assert usual_name("Russian Premier League") == "Russian Premier League"


def test_events_that_change_nothing_are_passed_over():
    words = ["Missed Penalty", "Goal Disallowed", "corner", "subst", "Yellowcard", "Redcard"]
    listed = [{"Event": word, "Player In" if word == "subst" else "Player": word} for word in words]
    for match in both_ways(*listed, {"Event": "Half Time", "Min": "?", "Team": ""}):
        assert ([one.type for one in match.events], len(match.bookings)) == (["goal", "sub", "red"], 1)


@pytest.mark.parametrize(
    ("on", "off", "read"),
    [
        ("14 Webb (Forward)", "4. Rowe (Defender)", ("Webb", "Rowe", 2)),
        ("Nash (14) [RW]", "#4 Pike (c) (Centre-Back)", ("Nash", "Pike", 2)),
        ("Nash (DM)", "Pike (captain, ST)", ("Nash", "Pike", -1)),
        ("7 Silva (MF)", "20 Silva (MF)", ("7 Silva", "20 Silva", 0)),
        ("Cam", "Player 2", ("Cam", "Player 2", None)),
    ],
)
def test_names_pasted_from_a_team_sheet(on, off, read):
    for match in both_ways({"Event": "sub", "In": on, "Out": off}):
        assert (match.events[1].on, match.events[1].off, match.events[1].shift) == read


def test_a_word_that_is_not_understood_is_named():
    matches = both_ways({"Event": "sub", "In": "Webb (Trequartista)"})
    for _ in range(2):
        with pytest.warns(subsim.SubsimWarning, match='"Trequartista" is not a position'):
            assert next(matches).events[1].on == "Webb (Trequartista)"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("log.yaml", "events: [{minute: 9, side: home, type: goal}]"),
        ("log.csv", "minute,side,type\n9,home,goal\n"),
        ("season.json", json.dumps(SEASON)),
    ],
)
def test_any_source_may_be_gzipped(tmp_path, name, text):
    (tmp_path / "packed").mkdir()
    (tmp_path / name).write_text(text)
    (packed := tmp_path / "packed" / f"{name}.gz").write_bytes(gzip.compress(text.encode()))
    plain, *others = (
        [(one.id, one.events) for one in read_matches(path)]
        for path in (tmp_path / name, packed, packed.parent)
    )
    assert others == [plain, plain]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "league,season,game,team,player1,player2,event_type",
            "soccerdata's FBref events, but .* called minute",
        ),
        (
            "game_id,club_id,player_in_id,minute,type",
            "Transfermarkt's game_events, but its games are missing",
        ),
        ("match_id,minute,side,type", "a list of events, but the table of its matches is missing"),
        ("team,type,player", "a list of events, but .* called minute"),
        ("Date,Home,Away,HomeGoals", "a table of results, but .* called away_goals"),
        ("home,away,win,draw,loss", "table of tactics.*subsim run"),
        ("key_id,tournament_id,minute_label", "World Cup database, but its folder is missing"),
        ("apples,pears", "no column is headed like a team, a score or a minute"),
    ],
)
def test_a_refused_file_is_told_what_it_looks_like(tmp_path, text, said):
    (path := tmp_path / "mine.csv").write_text(f"{text}\n1,2\n")
    with pytest.raises(subsim.SubsimError, match=said):
        subsim.replay(path)


def test_a_log_may_name_scorers_and_culprits_in_columns_of_their_own(tmp_path):
    (tmp_path / "log.csv").write_text(
        "minute,side,type,scorer,player\n9,home,goal,Pike,\n20,away,red,,Shaw\n"
    )
    (tmp_path / "notes.txt").write_text("")
    assert [event.player for event in read_matches(tmp_path)[0].events] == ["Pike", "Shaw"]


def test_an_archive_is_to_be_unpacked(tmp_path):
    with zipfile.ZipFile(tmp_path / "archive.zip", "w") as archive:
        archive.writestr("games.csv", "game_id")
    with pytest.raises(subsim.SubsimError, match="Unpack it, and give the folder"):
        subsim.replay(tmp_path / "archive.zip")
