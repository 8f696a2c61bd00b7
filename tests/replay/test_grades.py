"""Grades against a plain recursion, and over the ranges."""

import random
from dataclasses import replace

import pytest

import subsim
from subsim.analysis.replay.playing import chronicle_of
from subsim.analysis.replay.result import replays_of
from tests.replay.logs import QUICK, TABLE, changes, goal, played, red, sub
from tests.replay.recursion import best, cost_of_waiting, kept, playing
from tests.screens import said


@pytest.mark.parametrize(
    ("scorer", "minute", "tactic", "verdict"),
    [
        ("away", 50, "push", "right"),
        ("away", 80, "push", "late"),
        ("away", 75, "sit", "poor"),
        ("home", 85, "push", "poor"),
    ],
)
def test_gain_and_worth_match_a_plain_recursion(scorer, minute, tactic, verdict):
    (change,) = changes(goal(49, scorer), sub(minute, "home", tactic=tactic), **QUICK)
    lead = 1 if scorer == "home" else -1
    other = next(name for name in TABLE if name not in ("usual", tactic))
    made, usual, third = (
        kept(minute, lead, tactic, 2),
        kept(minute, lead, "usual", 3),
        kept(minute, lead, other, 2),
    )
    assert change["gain"]["mid"] == pytest.approx(made - max(usual, third), abs=1e-5)
    assert change["worth"]["mid"] == pytest.approx(made - usual, abs=1e-5)
    assert change["against"] == ("same tactic" if usual > third else "another switch")
    assert (change["verdict"], change["firm"]) == (verdict, True)


def test_a_like_for_like_change_costs_what_its_window_was_worth():
    keys = QUICK | {"changes": 1}
    (change,) = changes(sub(50, "home", tactic="like for like"), **keys)
    assert change["gain"]["mid"] == pytest.approx(
        playing(50, 0, "usual", 0) - best(50, 0, "usual", 1), abs=1e-5
    )
    assert (change["verdict"], change["tactic"]) == ("no switch", "usual")


def test_a_change_that_was_due_costs_each_minute_of_waiting():
    result = played(goal(60, "away"), goal(80, "home"), **QUICK).to_dict()
    due = next(one for one in result["due"] if one["score"] == {"home": 0, "away": 1})
    waited = cost_of_waiting(60, 80, -1)
    assert (due["side"], due["from"], due["until"], due["tactic"]) == ("home", "60", "80", "push")
    assert due["cost"]["mid"] == pytest.approx(waited, abs=1e-5)


def test_nothing_is_due_in_added_time_that_may_not_have_been_played():
    due = played(goal(85, "away"), **QUICK).to_dict()["due"][-1]
    waited = cost_of_waiting(85, 90, -1)
    assert (due["until"], due["cost"]["mid"]) == ("90", pytest.approx(waited, abs=1e-5))


def test_what_came_later_changes_no_grade():
    opening = [goal(30, "away"), sub(70, "home", tactic="attack")]
    (quiet,) = changes(*opening)
    eventful = changes(
        *opening, goal(70, "home"), red(75, "away"), sub(85, "home", tactic="defend"), goal(88, "away")
    )[0]
    for key in ("gain", "worth", "break_even", "chances"):
        assert eventful[key] == pytest.approx(quiet[key], abs=1e-5)
    assert eventful["verdict"] == quiet["verdict"] == "late"


def test_the_range_is_that_of_tables_solved_one_by_one():
    def change(conceded):
        table = {"on": {"same": [1, 1]}, "push": {"same": [1.4, conceded]}}
        (found,) = changes(goal(79, "away"), sub(80, "home", tactic="push"), effects=table, changes=1)
        return found

    ranged = change("2.2 to 3.0")
    middle = float(played(effects={"on": {"same": [1, "2.2 to 3.0"]}}).scenario.table.ranges[0].mid)
    low, high = (change(middle + 0.9 * (end - middle))["worth"]["mid"] for end in (3.0, 2.2))
    slack = 0.1 * (high - low)
    assert (ranged["worth"]["low"], ranged["worth"]["high"]) == pytest.approx((low, high), abs=slack)


@pytest.mark.parametrize(("conceded", "firm"), [("1.0 to 1.2", True), ("1.0 to 5.5", False)])
def test_a_verdict_is_firm_only_if_it_holds_over_nine_tenths_of_the_range(conceded, firm):
    table = {"on": {"same": [1, 1]}, "push": {"same": [1.4, conceded]}}
    (change,) = changes(goal(79, "away"), sub(80, "home", tactic="push"), effects=table)
    assert (change["verdict"], change["firm"], change["worth"]["low"] > 0) == ("right", firm, firm)


@pytest.mark.parametrize(
    ("minute", "on", "off", "tactic"),
    [
        (70, "FW", "DF", "attack"),
        (70, "FW", "MF", "attack"),
        (70, "DF", "FW", "defend"),
        (70, "MF", "MF", "as is"),
    ],
)
def test_a_tactic_is_read_from_positions_and_said_to_be(minute, on, off, tactic):
    result = played(goal(60, "away"), sub(minute, "home", on=f"A ({on})", off=f"B ({off})"), changes=1)
    (change,) = result.to_dict()["changes"]
    assert (change["tactic"], change["tactic_from"], change["on"]) == (tactic, "positions", ["A"])
    assert "from the players' listed positions" in said(result, "text", details=True)


@pytest.mark.parametrize(
    "change",
    [
        sub(70, "home", on="A"),
        sub(70, "home", on="MF", off="FW"),
        sub(20, "home", on="DF", off="DF"),
        sub(70, "home", tactic="injury"),
    ],
)
def test_no_grade_where_the_purpose_is_unknown_or_forced(change):
    (found,) = changes(goal(10, "away"), change, changes=1)
    assert (found["gain"], found["verdict"], found["firm"]) == (None, None, None)
    assert found["break_even"]["attack"] > 1.1


def test_after_an_unknown_change_nothing_is_due_and_the_doubt_is_told():
    result = played(goal(50, "away"), sub(51, "home"), sub(85, "home", tactic="push"), **QUICK)
    assert result.changes[1].grade.verdict == "right"
    assert "their last known tactic is assumed" in said(result, "text", details=True)
    assert [due for due in result.to_dict()["due"] if due["score"]["away"]] == []


def test_injuries_make_the_last_change_dearer():
    def cost(injuries):
        return -changes(sub(50, "home", tactic="same"), changes=1, injuries=injuries)[0]["gain"]["mid"]

    assert cost(0.01) > cost("none") + 0.03


def test_named_subs_are_graded_by_their_effects():
    striker = {"on": "Striker", "off": "Holder", "effect": ["13/7", 2]}
    keys = {"rates": {"usual": TABLE["usual"]}, "added_time": 4, "bench": {"home": {"subs": [striker]}}}
    result = played(goal(79, "away"), sub(80, "home", on="Striker", off="Holder"), **keys)
    grade, for_good = result.changes[0].grade, playing(80, -1, "push", 0)
    # Without him until a goal is better than never, and worse than with every tactic to choose from after it.
    assert for_good - kept(80, -1, "usual", 1) < grade.gain.mid < for_good - playing(80, -1, "usual", 0)
    assert (grade.verdict, grade.rival) == ("right", "same tactic")
    later = result.at(85)
    assert (list(map(float, later.goal_cells[0][0])), later.bench.home.subs) == (TABLE["push"]["same"], ())


def test_the_other_benchs_habit_counts():
    table = {tactic: {"on": TABLE[tactic]["same"], "shut": [0.1, 0.1]} for tactic in ("usual", "sit", "push")}
    events, keys = (goal(79, "away"), sub(80, "home", tactic="push")), {"rates": table, "added_time": 4}
    (against_best,), (against_habit,) = (
        changes(*events, **keys),
        changes(*events, **keys, bench={"away": {"habit": "never"}}),
    )
    worth = kept(80, -1, "push", 2) - kept(80, -1, "usual", 3)
    assert against_habit["worth"]["mid"] == pytest.approx(worth, abs=1e-5)
    assert against_best["worth"]["mid"] < worth / 3


def test_beliefs_are_said_to_be_left_out():
    with pytest.warns(subsim.SubsimWarning, match="beliefs"):
        assert "no account of beliefs" in played(**QUICK, beliefs={"away": {"rates": TABLE}}).notes[0]


def test_a_table_of_chances_is_carried_through_the_match_by_its_goal_rates():
    keys = {"minute": 70, "added_time": 4, "bench": QUICK["bench"]}
    chances = subsim.from_dict(keys | {"score": "0-1", "rates": TABLE}).chances
    table = {name: {"same": list(row[0])} for name, row in zip(TABLE, chances, strict=True)}
    with pytest.warns(subsim.SubsimWarning, match="goal rates"):
        (change,) = changes(goal(49, "away"), sub(80, "home", tactic="push"), chances=table, **keys)
    assert change["worth"]["mid"] == pytest.approx(
        kept(80, -1, "push", 2) - kept(80, -1, "usual", 3), abs=1e-4
    )


def test_a_firm_verdict_holds_for_tables_inside_the_range():
    result, draw = (
        played(
            goal(85, "away"),
            sub(86, "home", tactic="defend"),
            changes=1,
            change_effects={"defend": {"scored": "0.6 to 0.8"}},
        ),
        random.Random(4),
    )
    table, grade = result.scenario.table, result.changes[0].grade
    assert (grade.verdict, grade.firm) == ("poor", True)
    for _ in range(8):
        inside = table.fixed_at([draw.uniform(float(one.low), float(one.high)) for one in table.ranges])
        chronicle = chronicle_of(result.record, replace(result.scenario, table=inside), {})
        assert replays_of([chronicle], [(0,)], lambda _: None)[0].changes[0].grade.verdict == "poor"


@pytest.mark.parametrize(("typed", "after"), [({}, None), ({"tactic": "defend"}, "defend")])
def test_defending_that_was_only_read_from_positions_lapses_once_the_side_is_behind(typed, after):
    shutting = sub(70, "home", on="DF", off="FW", **typed)
    first, second = changes(shutting, goal(80, "away"), sub(82, "home", on="MF", off="MF"), changes=2)
    assert (first["tactic"], second["tactic"]) == ("defend", after)


def test_an_early_change_after_a_red_card_is_not_taken_for_an_injury():
    result = played(red(3, "home"), sub(31, "home", on="DF", off="MF"), changes=1)
    (change,) = result.to_dict()["changes"]
    assert (change["forced"], change["tactic"]) == (False, "defend")
    assert "forced" not in subsim.describe(result, details=True)


def test_a_second_attacker_is_not_called_like_for_like():
    pushes = (sub(minute, "home", on="FW", off="DF") for minute in (70, 80))
    result = played(goal(60, "away"), *pushes, changes=2)
    assert "like for like" not in " ".join(subsim.describe(result, details=True).split())


def test_words_of_match_reports_give_the_same_grades():
    plain = [
        goal(50, "away", type="penalty"),
        sub(70, "home", on="A (FW)", off="B (DF)"),
        sub(80, "away", tactic="defend"),
    ]
    as_reported = [
        goal(50, "away", type="Goal (pen)"),
        sub(70, "home", type="Substitute", **{"in": "A (LW)", "out": "B (rb)"}),
        sub(80, "away", tactic="Defensive"),
    ]
    assert changes(*as_reported, changes=1) == changes(*plain, changes=1)


@pytest.mark.parametrize(
    ("minute", "on", "off", "tactic"),
    [
        (60, "FW", "MF", None),
        (60, "MF", "FW", None),
        (60, "MF", "DF", "attack"),
        ("45+2", "MF", "DF", "as is"),
    ],
)
def test_at_level_one_line_shows_a_tactic_only_with_a_defender_after_the_break(minute, on, off, tactic):
    (change,) = changes(sub(minute, "home", on=on, off=off), changes=1)
    assert (change["tactic"], change["gain"] is not None) == (tactic, tactic == "attack")
