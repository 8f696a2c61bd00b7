"""Each match under its own laws, and no grade for what was not a choice."""

import pandas as pd
import pytest

import subsim
from tests.replay.logs import QUICK, changes, for_side, goal, played, red, sub
from tests.screens import said

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
THREE_MADE = [sub(minute, "home", tactic="same") for minute in (50, 55, 60)]


@pytest.mark.parametrize("side", ["home", "away"])
@pytest.mark.parametrize(
    ("keys", "surely_left"),
    [
        ({"date": "2014-07-13"}, 0),
        ({"date": "2019-05-01"}, 0),
        ({}, 0),
        ({"date": "2024-05-01"}, 0),
        ({"date": "2024-05-25", "competition": "FA Cup"}, 1),
    ],
)
def test_a_change_is_due_or_unused_only_if_the_bench_surely_had_it(side, keys, surely_left):
    used_up = THREE_MADE + [sub(60, "home", tactic="same")] * 2 * surely_left
    log = for_side(side, [*used_up, goal(100, "away")], QUICK | keys | {"extra_time": True})
    found = subsim.replay(log).to_dict()
    assert found["unused"][side] == surely_left
    assert any(due["from"] == "100" for due in found["due"]) == bool(surely_left)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"date": "2005-05-21"}, "assumes three changes a side, and no more in extra time, from the date"),
        ({}, "assumes five changes a side, and one more in extra time, as no date is given"),
        ({"changes": 3, "date": "2005-05-21"}, "assumes no more in extra time"),
    ],
)
def test_the_first_screen_says_which_laws_were_assumed(keys, words):
    assert words in said(played(extra_time=True, **QUICK, **keys), "source")


def test_typed_laws_are_not_called_assumed():
    assert "assumes" not in str(played(extra_time=True, changes=3, extra_time_change=False, **QUICK))


def test_a_golden_goal_ends_the_match():
    result = played(goal(100, "away"), extra_time=True, golden_goal=True, **QUICK).to_dict()
    assert (result["timeline"][-1]["minute"], result["timeline"][-1]["chances"]) == ("100", [0, 0, 1])
    assert [due for due in result["due"] if due["score"]["away"]] == []


def test_under_a_golden_goal_only_a_goalless_extra_time_goes_to_penalties():
    def chances(golden_goal):
        rows = played(extra_time=True, golden_goal=golden_goal, **QUICK).to_dict()["timeline"]
        return next(row["chances"] for row in rows if row["minute"] == "95")

    assert chances(True)[1] < chances(False)[1] - 0.03


def test_timing_is_set_against_benches_with_as_many_changes():
    model = subsim.replay("belgium-japan.yaml").scenario.model
    for allowed, custom in ((5, model.bench_timing), (3, model.three_change_timing)):
        (change,) = changes(sub(70, "home"), changes=allowed, **QUICK)
        assert change["usual"]["seen"] == sum(custom.by_minute[1, 0])
    assert changes(sub(70, "home"), changes=2, **QUICK)[0]["usual"] is None
    assert changes(sub(70, "home"), date="2021-03-01", **QUICK)[0]["usual"] is None


@pytest.mark.parametrize(("competition", "is_final"), [("Cup final", True), ("Cup semi-final", False)])
def test_a_final_is_won(competition, is_final):
    events = goal(10, "away"), sub(70, "home"), goal(80, "home"), goal(85, "home")
    text = subsim.describe(played(*events, competition=competition, extra_time=True, **QUICK), details=True)
    assert ("going through" in " ".join(text.split())) != is_final


@pytest.mark.parametrize(
    "forced",
    [
        [sub(70, "home", on="GK", off="MF")],
        [sub(70, "home", on="A (GK)", off="B")],
        [sub(70, "home", on="FW", off="GK")],
        [sub(70, "home", on="DF", off="FW", tactic="injury")],
        [sub(70, "home", on="DF", off="FW", tactic="concussion")],
        [sub(70, "home", on="GK", off="GK"), sub(70, "home", on="MF", off="MF")],
    ],
)
def test_what_was_no_choice_has_no_grade_and_leaves_the_shape_alone(forced):
    (change,) = changes(goal(60, "away"), *forced, changes=3)
    assert (change["forced"], change["verdict"], change["tactic"], change["fresh_legs"]) == (
        True,
        None,
        "as is",
        None,
    )


def test_a_concussion_substitute_uses_no_change_and_no_window(write):
    events = [sub(20, "away", tactic="concussion"), *[sub(60, "away"), sub(72, "away")] * 2, sub(80, "away")]
    result = played(*events, date="2024-09-14", competition="Premier League", **QUICK)
    assert (result.at(79).bench.away.changes, result.at(79).bench.away.windows) == (1, 1)
    assert [change.window.number for change in result.changes[1:]] == [1, 2, 3]
    assert result.unused == (6, 0)
    assert subsim.load(write("moment.yaml", result.scenario_text(30))).bench.home.changes == 5


@pytest.mark.parametrize(
    ("first", "between", "reply", "is_answer"),
    [
        ("attack", [], sub(75, "away", tactic="defend"), True),
        ("attack", [], sub(75, "away", tactic="like for like"), False),
        ("attack", [], sub(75, "away"), False),
        ("attack", [], sub(75, "away", tactic="injury"), False),
        ("attack", [], sub(70, "away", tactic="defend"), False),
        ("attack", [], sub(81, "away", tactic="defend"), False),
        ("attack", [goal(72, "away")], sub(75, "away", tactic="defend"), False),
        ("attack", [red(72, "away")], sub(75, "away", tactic="defend"), False),
        ("like for like", [], sub(75, "away", tactic="defend"), False),
    ],
)
def test_an_answer_is_a_switch_that_follows_a_switch_with_nothing_between(first, between, reply, is_answer):
    ours, theirs = changes(sub(70, "home", tactic=first), *between, reply, changes=1)
    assert (ours["answered"], theirs["answers"]) == (("75", "70") if is_answer else (None, None))


def test_a_log_that_cannot_be_played_through_costs_no_other_match(write):
    for name, tactic in (("a", "attack"), ("b", "attck"), ("c", "defend")):
        log = {
            "home": "Leeds",
            "away": f"Side {name}",
            "changes": 1,
            "events": [sub(80, "home", tactic=tactic)],
        }
        folder = write(f"logs/{name}.yaml", str(log)).parent
    review = subsim.replay(folder)
    assert [match["id"] for match in review.to_dict()["matches"]] == ["a", "c"]
    assert any("b.yaml" in note and "attck" in note for note in review.notes)


def test_a_bench_that_waited_for_extra_time_is_the_story():
    theirs = [sub(minute, "away", tactic="attack") for minute in (74, 97)]
    result = played(*theirs, sub(95, "home"), extra_time=True, changes=3)
    assert result.article().standfirst == "Leeds made no change in 90 minutes."
    assert not result.to_dict()["due"]


@pytest.mark.parametrize(
    ("keys", "last"),
    [
        ({"golden_goal": True}, "100"),
        ({"competition": "World Cup", "stage": "round of 16", "date": "2002-06-16"}, "100"),
        ({"competition": "World Cup semi-final", "date": "2014-07-09"}, "120"),
        ({"competition": "World Cup", "stage": "group stage", "date": "2022-11-25"}, "90+10"),
        ({"competition": "Premier League", "date": "2023-09-16"}, "90+10"),
    ],
)
def test_minute_100_is_extra_time_in_a_cup_tie_that_was_level(keys, last):
    assert played(goal(100, "home"), **QUICK, **keys).to_dict()["timeline"][-1]["minute"] == last


def test_an_early_golden_goal_is_not_taken_for_added_time():
    found = played(goal(95, "home"), competition="Euro 1996 final", **QUICK).to_dict()
    assert (found["extra_time"], found["timeline"][-1]["minute"]) == (True, "95")


def test_mens_and_womens_matches_are_not_pooled():
    row = {"home": "A", "away": "B", "home_goals": 1, "away_goals": 0}
    matches = pd.DataFrame([row, row]).assign(
        match_id=[1, 2], date=["2018-06-20", "2019-06-20"], competition=["World Cup", "Women's World Cup"]
    )
    events = pd.DataFrame([goal(10, "home")] * 2).assign(match_id=[1, 2])
    benches = subsim.replay(matches, events=events, **QUICK).to_dict()["benches"]
    assert [bench["team"] for bench in benches] == ["A", "A Women", "B", "B Women"]
    assert subsim.replay(matches, events=events, team="A", **QUICK).record.id == "1"


def test_a_world_cup_final_is_a_cup_tie_without_being_told():
    keys = {"competition": "World Cup final", "date": "2018-07-15", **QUICK}
    assert played(goal(20, "home"), **keys).to_dict()["knockout"]
    straight_to_penalties = played(goal(20, "home"), extra_time=False, **keys).scenario
    assert (straight_to_penalties.knockout, straight_to_penalties.conditions.clock.extra_time) == (
        True,
        False,
    )


@pytest.mark.parametrize("reason", ["cramp", "Hamstring", "a knock", "stretchered off"])
def test_an_injury_by_another_name_has_no_grade(reason):
    (change,) = played(sub(60, "home", tactic="sit", reason=reason), **QUICK).to_dict()["changes"]
    assert (change["forced"], change["verdict"]) == (True, None)


@pytest.mark.parametrize("card", [red(70, "home", player="Nine (FW)"), red("FT", "home", player="Four")])
def test_a_card_off_the_pitch_or_after_the_whistle_leaves_eleven(card):
    result = played(goal(10, "home"), sub(60, "home", on="Twelve (FW)", off="Nine (FW)"), card, **QUICK)
    assert result.to_dict()["red_cards"] == {"home": 0, "away": 0}
    assert any("not counted" in str(note) for note in result.notes)


def test_a_card_at_full_time_does_not_send_a_table_of_matches_to_extra_time():
    row = {"match_id": 1, "date": "2024-01-01", "home": "A", "away": "B", "home_goals": 1, "away_goals": 0}
    events = pd.DataFrame([goal(10, "home"), red("FT", "away")]).assign(match_id=1)
    found = subsim.replay(pd.DataFrame([row]), events=events).to_dict()
    assert (found["extra_time"], found["red_cards"]["away"]) == (False, 0)


def test_two_lines_in_a_cell_are_two_players():
    assert played(sub(60, "home", on="Nine\nEleven"), **QUICK).changes[0].window.events[1].on == "Eleven"


def test_a_change_after_a_forced_one_is_not_called_the_first():
    events = [sub(20, "home", reason="injury"), sub(55, "home")]
    text = " ".join(subsim.describe(played(*events, date="2024-01-01"), details=True).split())
    assert "first changed" not in text
    assert "Of second rounds of changes" in text
    assert "come later than Leeds'" in text


def test_a_forward_brought_on_beside_a_goalkeeper_is_still_a_choice():
    keeper = {"on": ["One (GK)"], "off": ["Two (GK)"]}
    both = {"on": ["One (GK)", "Nine (FW)"], "off": ["Two (GK)", "Four (DF)"]}
    assert not played(sub(70, "home", **keeper)).changes[0].window.has_a_choice
    assert played(sub(70, "home", **both)).changes[0].window.has_a_choice


def test_a_comeback_leads_when_no_change_stands_out():
    goals = [goal(10, "away"), goal(80, "home"), goal(85, "home")]
    subs = [sub(minute, side) for minute in (60, 70, 78) for side in ("home", "away")]
    text = " ".join(str(played(*goals, *subs, date="2018-01-01")).split())
    assert text.count("Leeds came from behind to beat Burnley 2-1") == 1


def test_a_saved_moment_says_when_its_changes_are_in_doubt():
    assert "laws are assumed" in played(**QUICK).scenario_text(60)
    assert "laws are assumed" not in played(changes=3, **QUICK).scenario_text(60)


def test_an_idle_bench_is_told_with_the_minutes_that_it_spent_behind():
    events = [goal(5, "away"), goal(68, "home"), *(sub(minute, "away") for minute in (60, 70, 80))]
    assert f"behind for {68 - 5} of those minutes" in " ".join(str(played(*events, **QUICK)).split())
