"""A replay claims no more than its source shows, and says where that has gaps."""

import pytest

import subsim
from subsim.files.matches.sources import read_matches
from tests.replay.logs import QUICK, played, sub

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
MATCHES = "match_id,date,home,away,home_goals,away_goals,competition\n"


def made(side, *minutes, **more):
    return [sub(minute, side, **more) for minute in minutes]


def all_said(result):
    return " ".join([*subsim.describe(result, details=True).split(), *result.notes])


@pytest.fixture
def table(write):
    def folder(match, events, columns="minute,side,type"):
        write("m/events.csv", f"match_id,{columns}\n" + "".join(f"1,{row}\n" for row in events))
        return write("m/matches.csv", f"{MATCHES}1,2024-09-14,Ashby,Elmton,{match}\n").parent

    return folder


CONCUSSED = made("home", 30, reason="concussion")
THREE_AWAY, FIVE_AWAY = made("away", 58, 70, 80), made("away", 58, 58, 70, 70, 80)


@pytest.mark.parametrize(
    ("competition", "date", "events", "unused"),
    [
        ("National League", "2022-10-08", made("home", 60, 70, 80) + THREE_AWAY, (0, 0)),
        ("County League", "2024-10-08", made("home", 60, 70, 80) + THREE_AWAY, (0, 0)),
        ("County League", "2024-10-08", made("home", 60, 60, 70, 80) + THREE_AWAY, (0, 0)),
        ("County League", "2024-10-08", made("home", 60, 70, 80) + FIVE_AWAY, (2, 0)),
        ("Premier League", "2024-10-08", made("home", 60, 70, 80) + THREE_AWAY, (2, 2)),
        ("UEFA Euro", "2021-06-15", CONCUSSED + made("home", 60, 60, 75, 75) + FIVE_AWAY, (0, 0)),
        ("Serie A", "2024-10-08", CONCUSSED + made("home", 60, 60, 75, 75) + FIVE_AWAY, (0, 0)),
        ("Premier League", "2025-01-18", CONCUSSED + made("home", 60, 60, 75, 75) + FIVE_AWAY, (1, 1)),
        (
            "Premier League",
            "2025-01-18",
            CONCUSSED
            + made("home", 38, reason="concussion")
            + made("home", 60, 60, 75, 85)
            + FIVE_AWAY
            + made("away", 80),
            (0, 0),
        ),
    ],
)
def test_a_change_is_unused_only_if_the_bench_is_known_to_have_had_it(competition, date, events, unused):
    assert played(*events, competition=competition, date=date, **QUICK).unused == unused


@pytest.mark.parametrize("count", [6, 8, 11])
def test_a_match_that_allowed_more_changes_is_said_to_have(count, write):
    result = played(*made("home", *range(50, 50 + 3 * count, 3)), *THREE_AWAY, date="2026-09-05")
    assert (result.to_dict()["laws"]["changes"], result.unused) == (count, (0, 0))
    assert "allowed more than the usual five" in all_said(result)
    assert "concussion" not in all_said(result)
    assert subsim.load(write("moment.yaml", result.scenario_text(49))).bench.home.changes == 5


def test_more_than_five_changes_can_be_typed():
    assert played(*THREE_AWAY, changes=8).unused == (8, 5)


def test_the_trial_of_a_change_in_extra_time():
    keys = {
        "competition": "UEFA Women's Euro",
        "stage": "semi-final",
        "date": "2017-08-03",
        "shoot_out": "3-0",
    }
    result = played(*made("home", 60, 75, 88, 100), *THREE_AWAY, **keys, **QUICK)
    assert all(change.window.is_allowed for change in result.changes)
    assert result.unused == (0, 1)
    assert "three changes a side, and one more in extra time" in all_said(result)


def test_a_source_that_lists_no_changes_is_not_taken_to_mean_that_none_were_made(table):
    result = subsim.replay(table("0,1,League", ["20,away,goal"]), **QUICK)
    found = result.to_dict()
    assert "The source lists no changes." in str(result)
    assert found["due"] == []
    assert found["unused"] == {"home": 0, "away": 0}


@pytest.mark.parametrize(
    ("match", "second_goal"),
    [("2,0,Premier League", "home"), ("1,1,Premier League", "away"), ("2,0,", "home")],
)
def test_one_mistyped_minute_does_not_send_a_match_to_extra_time(table, match, second_goal):
    folder = table(match, ["20,home,goal", f"50,{second_goal},goal", "117,away,sub", "93,home,sub"])
    result = subsim.replay(folder, **QUICK)
    found = result.to_dict()
    assert (found["extra_time"], found["knockout"], found["subs"]) == (False, False, {"home": 1, "away": 0})
    assert "events.csv, line 4" in result.notes[0]
    with pytest.raises(subsim.SubsimError, match="line 4: minute 117 is after the end"):
        read_matches(folder)


def test_a_mistyped_goal_leaves_the_result_standing(table):
    (match,) = read_matches(table("2,0,League", ["20,home,goal", "117,home,goal"]), salvage=True)
    assert (match.score, match.events) == ((2, 0), None)


@pytest.mark.parametrize(("minute", "keys"), [(117, {"competition": "Premier League"}), (103, {})])
def test_a_logs_plain_minute_past_100_needs_extra_time(minute, keys):
    with pytest.raises(subsim.SubsimError, match=f"minute {minute} is past 100"):
        played(sub(minute, "home"), **keys)


def test_there_are_no_chances_once_a_red_card_may_have_come(table):
    result = subsim.replay(table("1,0,League", ["20,home,goal", "60,hoem,red", "70,away,sub"]), **QUICK)
    found = result.to_dict()
    known = [point["minute"] for point in found["timeline"][:-1] if point["chances"]]
    assert (known[-1], found["changes"][0]["chances"]) == ("59", None)
    assert "no chances from minute 60" in all_said(result)
    assert result.plot()


@pytest.mark.parametrize(
    ("on", "off", "count"),
    [
        ("Smith, Jones", "Brown, Green", None),
        ("Smith, Jones", "", None),
        ("Smith, J.", "Brown, A. B.", 1),
        ("Smith, John", "Brown", 1),
        ("Smith & Jones", "Brown & Green", 2),
    ],
)
def test_names_with_a_comma_are_refused_unless_their_number_is_plain(table, on, off, count):
    folder = table("0,0,League", [f'60,away,sub,"{on}","{off}"'], "minute,side,type,player_on,player_off")
    for read in (
        lambda: played(sub(60, "away", on=on, off=off), **QUICK).record,
        lambda: read_matches(folder)[0],
    ):
        if count:
            assert read().count("sub").away == count
        else:
            with pytest.raises(subsim.SubsimError, match="could be one player or several"):
                read()


def test_remarks_beside_a_sheets_keys_are_no_part_of_them(write):
    above = "home,Ashby,Remarks\naway,Elmton,checked\ndate,2024-09-14,checked\nodds,2.1,3.4,3.6,checked\n"
    log = write("log.csv", f"{above}competition,Cup, final,checked\nminute,side,type\n31,Elmton,goal\n")
    result = subsim.replay(log, **QUICK)
    assert (result.record.teams, result.record.competition) == (("Ashby", "Elmton"), "Cup, final")
    assert result.scenario.strength == played(odds=[2.1, 3.4, 3.6]).scenario.strength


def test_a_rating_left_unsure_by_years_without_a_match_stops_none(write):
    rows = [("1950-06-10", "A", "B", 7, 2), ("1950-06-11", "C", "D", 2, 7), ("2018-06-12", "B", "D", 7, 6)]
    goals = [
        f"{at},{5 + 6 * nth},{side},goal\n"
        for at, (*_, home, away) in enumerate(rows)
        for nth, side in enumerate(["home"] * home + ["away"] * away)
    ]
    write("m/events.csv", "match_id,minute,side,type\n" + "".join(goals))
    results = "".join(f"{at},{','.join(map(str, row))},Cup\n" for at, row in enumerate(rows))
    review = subsim.replay(write("m/matches.csv", MATCHES + results).parent, **QUICK)
    assert [replay.before is not None for replay in review.replays] == [True] * 3
