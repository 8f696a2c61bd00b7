"""Each verdict, and the words for it, against a plain recursion, for the home bench and for the away one."""

import pytest

import subsim
from tests.replay.logs import QUICK, for_side, goal, red, sub
from tests.replay.recursion import cost_of_waiting, playing
from tests.screens import said

pytestmark = [
    pytest.mark.parametrize("side", ["home", "away"]),
    pytest.mark.filterwarnings("ignore::subsim.SubsimWarning"),
]
BAND = 0.01


def judged(side, *events, starting="usual", **keys):
    """Leeds' last change, and the screen's answer."""
    keys = QUICK | {"bench": {"home": {"playing": starting}}} | keys
    result = subsim.replay(for_side(side, events, keys))
    found = result.to_dict()
    assert found["changes"][-1]["side"] == side
    return found["changes"][-1], said(result, "answer")


def test_too_many_is_the_right_switch_with_a_change_wasted(side):
    both = [sub(50, "home", tactic="push")] * 2
    change, answer = judged(side, goal(49, "away"), *both, changes=2)
    wasted = playing(50, -1, "push", 1) - playing(50, -1, "push", 0)
    assert wasted > BAND
    assert playing(50, -1, "push", 1) > playing(50, -1, "usual", 2)
    assert (change["verdict"], change["gain"]["mid"]) == ("too many", pytest.approx(-wasted, abs=1e-5))
    assert "too little on the bench" in answer


def test_poor_is_a_switch_that_helps_when_another_would_have_helped_more(side):
    change, answer = judged(
        side, goal(79, "away"), sub(80, "home", tactic="usual"), starting="sit", changes=1
    )
    missed = playing(80, -1, "push", 0) - playing(80, -1, "usual", 0)
    assert min(missed, change["worth"]["mid"]) > BAND
    assert (change["verdict"], change["gain"]["mid"]) == ("poor", pytest.approx(-missed, abs=1e-5))
    assert "poor call" in answer


def test_early_is_a_switch_that_helps_when_waiting_would_have_helped_more(side):
    change, answer = judged(side, sub(50, "home", tactic="push"), changes=1)
    waiting = playing(50, 0, "usual", 1)
    assert waiting > max(playing(50, 0, tactic, 0) for tactic in ("push", "sit"))
    assert change["gain"]["mid"] == pytest.approx(playing(50, 0, "push", 0) - waiting, abs=1e-5)
    assert change["verdict"] == "early"
    assert "too early" in answer


def test_late_costs_each_minute_for_which_the_change_was_due(side):
    change, answer = judged(side, goal(60, "away"), sub(80, "home", tactic="push"))
    waited = cost_of_waiting(60, 80, -1)
    assert (change["verdict"], change["overdue"]["from"]) == ("late", "60")
    assert change["overdue"]["cost"]["mid"] == pytest.approx(waited, abs=1e-5)
    assert "late" in answer


@pytest.mark.parametrize("between", [goal(80, "away"), red(80, "away"), red(80, "home")], ids=str)
def test_a_change_that_follows_a_goal_or_a_card_at_once_is_not_late(side, between):
    change, _ = judged(side, goal(50, "away"), between, sub(80, "home", tactic="push"))
    assert (change["verdict"], change["overdue"]) == ("right", None)


def test_a_change_is_not_late_for_an_earlier_spell_at_the_same_lead(side):
    goals = [goal(50, "away"), goal(70, "home"), goal(80, "away")]
    change, _ = judged(side, *goals, sub(80, "home", tactic="push"))
    assert (change["verdict"], change["overdue"]) == ("right", None)


def test_a_switch_that_matters_little_is_a_toss_up(side):
    goals = [goal(minute, "away") for minute in (10, 20, 30)]
    change, _ = judged(side, *goals, sub(88, "home", tactic="push"))
    assert 0 < playing(88, -3, "push", 0) - playing(88, -3, "usual", 0) < BAND
    assert change["verdict"] == "toss-up"


def standard(side, *events, **keys):
    other = {"home": "away", "away": "home"}
    turned = [one | {"side": other[one["side"]]} if side == "away" else one for one in events]
    return subsim.replay({"date": "2024-09-14", "neutral": True, "events": turned, **keys}).to_dict()


@pytest.mark.parametrize(
    ("scorer", "on", "off", "verdicts"),
    [
        ("away", "FW", "DF", {"right"}),
        ("away", "FW", "MF", {"right"}),
        ("away", "DF", "FW", {"poor"}),
        ("home", "DF", "FW", {"toss-up", "poor"}),
        ("home", "FW", "DF", {"toss-up", "poor"}),
        ("away", "MF", "MF", {"no switch"}),
    ],
)
def test_the_standard_tactics_make_sense_as_football(side, scorer, on, off, verdicts):
    found = standard(side, goal(30, scorer), sub(65, "home", on=on, off=off), changes=3)
    assert found["changes"][0]["verdict"] in verdicts
    # Only the side that is behind can have left a switch unmade, and one that defends a deficit surely has.
    behind = side if scorer == "away" else {"home": "away", "away": "home"}[side]
    assert {(one["side"], one["tactic"]) for one in found["due"]} <= {(behind, "attack")}
    assert found["due"] or (scorer, on) != ("away", "DF")


def test_a_switch_is_worth_its_shape_and_its_fresh_legs_are_counted_apart(side):
    (one,), (two,) = (
        standard(side, goal(30, "away"), *[sub(65, "home", on="FW", off="DF"), *more], changes=3)["changes"]
        for more in ([], [sub(65, "home", on="MF", off="MF")])
    )
    player = ["home", "away"].index(side)
    table = subsim.load(minute=65, score=["0-1", "1-0"][player], neutral=True).chances
    attacking, as_is = (table[0][1] if player else table[1][0]), table[0][0]
    gain = sum(
        points * (new - old)
        for points, new, old in zip(
            (3, 1, 0), attacking.for_side(player), as_is.for_side(player), strict=True
        )
    )
    assert one["worth"]["mid"] == pytest.approx(float(gain), rel=0.15)
    assert two["worth"]["mid"] == pytest.approx(one["worth"]["mid"], rel=0.05)
    assert two["fresh_legs"]["mid"] == pytest.approx(2 * one["fresh_legs"]["mid"], rel=0.05)
