"""One odd row costs only what it spoils, and the record marks what was no choice or is not known."""

import json
import warnings
from pathlib import Path

import pytest

import subsim
from subsim.files.bundled import bundled_files
from subsim.files.matches.log import read_log
from subsim.files.matches.log_scenario import kick_off
from subsim.files.matches.log_sources import read_logs
from subsim.files.matches.sources import read_matches
from subsim.files.scenarios.overrides import NO_SETTINGS
from subsim.football.clock import HALF_TIME, KICK_OFF, Minute
from tests.fit.league import saved
from tests.records.test_publishers import PLAYER, incident, season_match

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")


def logs(source):
    return read_logs(source, NO_SETTINGS, None, False, lambda share: None)


def records(source):
    return [log.record for log in logs(source)]


def listed(match):
    return match.events and [f"{event.type} {event.minute}" for event in match.events]


MATCHES = "match_id,date,home,away,home_goals,away_goals,neutral\n"
MATCHES += "1,2024-08-03,Ash,Elm,1,0,\n2,2024-08-10,Elm,Oak,0,1,\n"
EVENTS = "match_id,minute,side,type,on,player\n"
EVENTS += "1,9,home,goal,,\n1,60,away,sub,FW,\n2,20,away,goal,,\n2,70,home,sub,DF,\n"
WHOLE = ["goal 9", "sub 60"]


@pytest.mark.parametrize(
    ("row", "events", "missing_from"),
    [
        ("1,??,home,yellow,,Fir", WHOLE, None),
        ("1,30,home,bicycle,,", WHOLE, None),
        ("9,30,home,goal,,", WHOLE, None),
        ("1,80,home,sub,libero,", [*WHOLE, "sub 80"], None),
        ("1,80,nobody,sub,,", WHOLE, Minute(80)),
        ("1,75,home,rde,,", WHOLE, Minute(75)),
        ("1,late,home,sub,,", WHOLE, KICK_OFF),
        ("1,5,home,yellow,,Fir\n1,??,home,yellow,,Fir", WHOLE, KICK_OFF),
        ("1,30,home,goal,,", None, None),
    ],
)
def test_an_odd_event_in_our_own_layout(tmp_path, row, events, missing_from):
    folder = saved(tmp_path, MATCHES, f"{EVENTS}{row}\n")
    with pytest.warns(subsim.SubsimWarning, match=r"line \d+: left out"):
        odd, other = records(folder)
    assert (listed(odd), odd.missing_from, odd.score) == (events, missing_from, (1, 0))
    assert (listed(other), other.unsure_from, other.notes) == (["goal 20", "sub 70"], None, ())
    with pytest.raises(subsim.SubsimError, match="--skip-bad"):
        read_matches(folder)


@pytest.mark.parametrize(("old", "new"), [("1,0,\n", "1,0,perhaps\n"), ("2024-08-03", "August")])
def test_a_match_does_without_an_odd_detail(tmp_path, old, new):
    found = records(saved(tmp_path, MATCHES.replace(old, new), EVENTS))
    assert {match.id: listed(match) for match in found} == {"1": WHOLE, "2": ["goal 20", "sub 70"]}


def test_a_surplus_value_loses_no_match(tmp_path):
    folder = saved(tmp_path, MATCHES, f"{EVENTS}1,80,home,sub,,,4\n")
    with pytest.warns(subsim.SubsimWarning, match="line 6: the row has 7 values"):
        assert [listed(match) for match in records(folder)] == [[*WHOLE, "sub 80"], ["goal 20", "sub 70"]]


def test_records_are_not_read_a_second_time():
    match = typed({"type": "sub", "minute": 45}, {"type": "sub", "minute": 45, "side": "away"})
    assert read_matches([match]) == [match]


def test_a_bad_log_in_a_folder_loses_no_other(tmp_path):
    (tmp_path / "bad.yaml").write_text("events: [{minute: x, side: home, type: goal}]")
    with pytest.raises(subsim.SubsimError, match=r"bad\.yaml, line 1: the minute"):
        records(tmp_path)
    (tmp_path / "good.yaml").write_text("events: [{minute: 9, side: home, type: goal}]")
    assert [match.id for match in records(tmp_path)] == ["good"]


GOAL, CHANGE = incident(9, "home", "Goal", "Oak"), incident(60, "away", "Substitution", player_in="Yew")


@pytest.mark.parametrize(
    ("odd", "events", "unsure_from"),
    [
        (incident("?", "home", "Yellow Card", "Fir"), WHOLE, None),
        (incident(70, "", "Yellow Card", "Fir"), WHOLE, None),
        (incident("?", "home", "Substitution"), WHOLE, Minute(60)),
        (incident("?", "home", "Red Card", "Oak"), ["goal 9", "sub 60", "red 60"], Minute(60)),
        (incident(70, "home", "Substitution") | {"minute": "73:00"}, [*WHOLE, "sub 73"], None),
        (incident("?", "away", "Goal"), None, None),
    ],
)
def test_an_odd_incident_in_a_season_file(tmp_path, odd, events, unsure_from):
    first, second = (
        season_match("2024-05-12", (1, 0), GOAL, CHANGE, odd),
        season_match("2024-05-19", (1, 0), GOAL, CHANGE),
    )
    broken = [None, second | {"GH": "many", "date": "2024-05-26"}, second]
    (path := tmp_path / "season.json").write_text(json.dumps([*broken, second, first], indent=1))
    match, other = read_matches(path)
    assert (listed(match), match.unsure_from, listed(other), other.notes) == (events, unsure_from, WHOLE, ())


def world_cup(folder, goals="", bookings="", substitutions="", matches="", appearances=()):
    row = f"match_id,minute_label,minute_regulation,minute_stoppage,{PLAYER}"
    tables = {
        "matches": "match_id,match_date,tournament_id,tournament_name,country_name,stage_name,knockout_stage,"
        "extra_time,home_team_name,away_team_name,home_team_score,away_team_score\n"
        f"A,2006-07-09,W,2006 FIFA World Cup,Oz,final,1,0,Ash,Elm,1,0\n"
        f"B,2006-07-10,W,Cup,Oz,,0,0,Fir,Yew,0,0\n{matches}",
        "goals": f"{row},own_goal,penalty\n{goals or 'A,9,9,0,W,Ash,9,Nine,N,0,0'}",
        "bookings": f"{row},yellow_card,second_yellow_card,sending_off\n{bookings}",
        "substitutions": f"{row},coming_on\n{substitutions}",
        "player_appearances": "match_id,player_id\n" + "".join(f"A,{player}\n" for player in appearances),
    }
    for name, text in tables.items():
        (folder / f"{name}.csv").write_text(text)
    match, other = read_matches(folder)
    assert (other.events, other.notes, match.is_final) == ((), (), True)
    return match


@pytest.mark.parametrize(
    ("rows", "events", "unsure_from"),
    [
        ({"goals": "A,69' (penalty.),69,0,W,Ash,9,Nine,N,0,1"}, ["goal 69"], None),
        ({"bookings": "A,5',5,0,W,Elm,8,Eight,E,1,0,0,7"}, ["goal 9"], None),
        ({"goals": "A,92',92,0,W,Ash,9,Nine,N,0,0"}, ["goal 90+2"], None),
        ({"goals": "A,?,NA,NA,W,Ash,9,Nine,N,0,0"}, None, None),
        ({"bookings": "A,?,NA,NA,W,Pine,8,Eight,E,1,0,0"}, ["goal 9"], None),
        ({"bookings": "A,?,NA,NA,W,Elm,8,Eight,E,0,0,1"}, ["goal 9"], KICK_OFF),
        ({"bookings": "A,17',17,0,W,Elm,8,Eight,E,1,1,1"}, ["goal 9", "red 17"], Minute(17)),
        ({"substitutions": "A,60',60,0,W,Elm,1,a,a,0\nA,61',61,0,W,Elm,2,b,b,1"}, ["goal 9", "sub 61"], None),
        (
            {"substitutions": "A,91',91,0,W,Elm,1,a,a,0\n" + "A,91',91,0,W,Elm,2,b,b,1\n" * 2},
            ["goal 9", "sub 90+1"],
            None,
        ),
        ({"matches": "C,2006-07-11,W,Cup,Oz,,0,0,Fir,Yew,w/o,0"}, ["goal 9"], None),
    ],
)
def test_an_odd_row_of_the_world_cup_database(tmp_path, rows, events, unsure_from):
    match = world_cup(tmp_path, **rows)
    assert (listed(match), match.unsure_from) == (events, unsure_from)


@pytest.mark.parametrize(
    ("appearances", "short", "note"),
    [((), 1, "cannot show that Bo Birch (47)"), (range(22), 0, "on the bench"), (range(10, 32), 1, "")],
)
def test_a_card_for_someone_who_may_not_have_been_playing(tmp_path, appearances, short, note):
    match = world_cup(tmp_path, bookings="A,47',47,0,W,Elm,30,Birch,Bo,0,0,1", appearances=appearances)
    assert match.count("red") == (0, short)
    assert note in match.notes[0] if note else not match.notes


@pytest.mark.parametrize(
    ("minutes", "read"),
    [
        ([45, 45, 45, 70], ["half-time"] * 3 + ["70"]),
        ([45, 46, 46, 46], ["45"] + ["half-time"] * 3),
        ([45, 45, 44, 43], ["45", "45", "44", "43"]),
    ],
)
def test_45_is_half_time_only_in_a_source_that_writes_it_so(tmp_path, minutes, read):
    matches = "".join(f"{at},2024-09-0{at + 1},Ash,Elm,1,0,\n" for at in range(4))
    events = "".join(
        f"{at},{minute},away,sub,,\n{at},45+2,home,goal,,\n" for at, minute in enumerate(minutes)
    )
    found = read_matches(
        saved(tmp_path, MATCHES.split("\n")[0] + "\n" + matches, EVENTS.split("\n")[0] + "\n" + events)
    )
    assert [str(event.minute) for match in found for event in match.events if event.type == "sub"] == read
    assert (found[0].events[0].type == "goal") == (read[0] == "half-time")


def test_a_match_with_no_changes_among_many_that_have_them_is_marked(tmp_path):
    season = [
        season_match(f"2024-04-{day}", (1, 0), GOAL, *([CHANGE] if day > 10 else [])) for day in range(10, 22)
    ]
    (path := tmp_path / "season.json").write_text(json.dumps(season))
    assert [match.missing_from for match in records(path)] == [KICK_OFF] + [None] * 11


def typed(*events, **keys):
    return read_log({"events": [{"minute": 60, "side": "home", **event} for event in events], **keys}).record


@pytest.mark.parametrize(
    ("keys", "reason", "is_forced"),
    [
        ({"tactic": "attack"}, None, False),
        ({"tactic": "concussion"}, "concussion", True),
        ({"type": "concussion substitute"}, "concussion", True),
        ({"reason": "hamstring injury"}, "injury", True),
        ({"on": "Thirteen (GK)", "off": "One (MF)"}, None, True),
        ({"on": "Nine (FW)", "off": "One (keeper)"}, None, True),
    ],
)
def test_a_change_that_was_no_choice(keys, reason, is_forced):
    (change,) = typed({"type": "sub", **keys}).events
    assert (change.reason, change.is_forced) == (reason, is_forced)


def test_a_log_has_players_lost_without_a_card_and_cards_that_lose_none():
    match = typed(
        {"type": "off injured", "player": "Three"},
        {"type": "red", "player": "Smith (manager)"},
        {"type": "yellow", "player": "Four", "minute": "late on"},
    )
    assert [(event.player, event.type, event.is_card) for event in match.events] == [("Three", "red", False)]
    assert "Smith (manager), who was not playing" in match.notes[0]


@pytest.mark.parametrize("between", [" / ", "/", " + ", "+", " | ", " & ", "; ", " and "])
def test_two_players_in_one_cell(between):
    match = typed({"type": "sub", "on": f"Nine (FW){between}Saint-Just", "off": f"Six (DF/MF){between}Seven"})
    assert [(event.on, event.off) for event in match.events] == [
        ("Nine", "Six"),
        ("Saint-Just", "Seven"),
    ]


@pytest.mark.parametrize(
    ("keys", "refusal"),
    [
        ({}, "ended 1-0.*first_leg"),
        ({"first_leg": "1-0"}, "not level on aggregate"),
        ({"first_leg": "0-1", "shoot_out": "3-3"}, "no winner"),
        ({"first_leg": "1-2"}, None),
        ({"aggregate": "2-2"}, None),
    ],
)
def test_a_shoot_out_follows_a_level_score(keys, refusal):
    keys = {"shoot_out": "4-3", **keys}
    if refusal is None:
        assert typed({"type": "goal"}, **keys).shoot_out == (4, 3)
    else:
        with pytest.raises(subsim.SubsimError, match=refusal):
            typed({"type": "goal"}, **keys)


def test_the_bundled_log_and_the_database_carry_the_same_notice(tmp_path):
    (log,), published = logs(bundled_files()["belgium-japan.yaml"]), world_cup(tmp_path)
    assert (log.record.credit, log.record.links, log.record.terms) == (
        published.credit,
        published.links,
        published.terms,
    )
    source = kick_off(log, None).source
    assert "© 2023 Joshua C. Fjelstul" in source
    assert "https://creativecommons.org/licenses/by-sa/4.0/" in source


def test_a_stored_log_of_version_1_opens_whole():
    with warnings.catch_warnings(action="error"):
        (log,) = logs(Path(__file__).parents[1] / "files/version-1/log.yaml")
    match, scenario = log.record, kick_off(log, None)
    assert (match.score, match.shoot_out, match.count("sub"), match.count("red")) == (
        (2, 1),
        (4, 3),
        (2, 2),
        (0, 1),
    )
    assert [(event.minute, event.shift) for event in match.events if event.tactic == "attack"] == [
        (HALF_TIME, 2),
        (HALF_TIME, 0),
    ]
    assert (scenario.carried_lead, scenario.bench.home.changes, scenario.source) == (-1, 3, "a match report")


@pytest.mark.parametrize(("equaliser", "events"), [(92, ["goal 9", "goal 90+2", "goal 110"]), (99, None)])
def test_a_world_cup_tie_was_level_before_its_extra_time(tmp_path, equaliser, events):
    world_cup(tmp_path)
    results, goals = tmp_path / "matches.csv", tmp_path / "goals.csv"
    results.write_text(results.read_text().replace("1,0,Ash,Elm,1,0", "1,1,Ash,Elm,1,2"))
    late = "".join(f"\nA,{minute},{minute},0,W,Elm,7,Seven,S,0,0" for minute in (equaliser, 110))
    goals.write_text(goals.read_text() + late)
    assert listed(read_matches(tmp_path)[0]) == events


@pytest.mark.parametrize(("flags", "end"), [("1,0,1", Minute(31)), ("1,1,1", Minute(31)), ("0,0,1", None)])
def test_a_red_card_that_shares_a_row_with_a_yellow_has_no_known_minute(tmp_path, flags, end):
    match = world_cup(tmp_path, bookings=f"A,31',31,0,W,Elm,8,Eight,E,{flags}")
    assert (match.count("red"), match.chances_end) == ((0, 1), end)
