"""What `match` says on the standard tactics, against its own numbers."""

import json
import random
import re

import pytest

import subsim
from subsim.render.document import Table
from subsim.render.substitutes import who_comes_on
from subsim.scenario.move import Move, Swap
from tests.screens import LONG_NAMES, assert_reads_at_once, said

SIDES = ("home", "away")


def swap(on, off, positions, **more):
    return Swap(tuple(on.split()), tuple(off.split()), tuple(positions.split()), **more)


@pytest.mark.parametrize(
    ("changes", "steps", "picks", "words"),
    [
        (1, 2, [], "a forward for a defender"),
        (3, -2, [], "a defender for a forward, and two more fresh players"),
        (2, 4, [], "two forwards for two defenders"),
        (2, 0, [], "two fresh players"),
        (1, 2, [swap("Winger Striker", "", "FW DF")], "Winger or Striker for a defender"),
        (1, 2, [swap("", "Two Three", "FW DF")], "a forward for a defender (Two or Three)"),
        (2, 0, [swap("A", "", "MF MF"), swap("B", "", "MF MF")], "A and B for two midfielders"),
        (2, 0, [swap("A B C", "X Y Z", "MF MF")] * 2, "two of A, B and C for two midfielders (X, Y or Z)"),
        (
            2,
            -2,
            [swap("Stopper", "Ten", "DF FW"), swap("A", "Six", "MF MF")],
            "Stopper for Ten, and A for Six",
        ),
        (1, 0, [swap("A B", "Six", "MF MF", some_used=True)], "A or B, whoever is left, for Six"),
    ],
)
def test_who_comes_on(changes, steps, picks, words):
    move = Move(tactic="", changes=changes, switches=bool(steps), subs=(), picks=tuple(picks), steps=steps)
    assert who_comes_on(move) == words


def standard(**keys):
    return subsim.solve_match(subsim.from_dict({"effects": "standard", **keys}))


@pytest.mark.parametrize("command", ["run", "match"])
def test_the_first_line_says_when_the_benches_are_the_usual_ones(cli, command):
    state = "--minute", "70", "--score", "0-1"
    assert "usual" in cli(command, *state).out.splitlines()[0]
    assert "usual" not in cli(command, *state, "--changes", "2-1").out.splitlines()[0]


def test_the_json_has_the_benches_and_the_effects_as_used(cli):
    answer = cli(
        "match", "--minute", "80", "--score", "0-1", "--changes", "2-1", "--windows", "1-1", "--json"
    ).json
    assert answer["bench"] == {"home": {"changes": 2, "windows": 1}, "away": {"changes": 1, "windows": 1}}
    assert list(answer["change_effects"]) == ["-2", "-1", "1", "2", "fresh_legs"]
    assert all(
        low < middle < high for one in answer["change_effects"].values() for low, middle, high in one.values()
    )
    assert answer["last_change"]["home"] is None
    assert "change_effects" not in cli("match", "70min-lead.yaml", "--json").json


@pytest.mark.parametrize(("score", "side"), [("0-1", 0), ("1-0", 1)])
def test_a_side_told_to_attack_sees_its_own_chances_rise(score, side):
    result = standard(minute=72, score=score, bench={one: {"changes": 2} for one in SIDES})
    assert result.recommendation[side].tactic == "attack"
    blocks = result.document().shown(details=True).blocks()
    (table,) = [one for one in blocks if isinstance(one, Table) and "With the advice" in one.header]
    usual, planned = ([float(one) for one in cell.split("/")] for cell in table.rows[side][1:3])
    baseline = subsim.baseline(minute=72, score=score).chances.for_side(side)
    assert usual == pytest.approx([100 * float(one) for one in baseline], abs=0.06)
    assert planned[0] > usual[0]
    gain = (3 * (planned[0] - usual[0]) + planned[1] - usual[1]) / 100
    assert result.usual_play.gain[side] == pytest.approx(gain, abs=0.004)


def test_a_minute_that_only_the_bound_sets_is_not_one_to_wait_for():
    """With four changes made by 62 and no injuries to fear, nothing but the bound puts off the fifth."""
    result = standard(minute=62, score="1-0", bench={"home": {"changes": 1}}, injuries="none")
    advice = result.recommendation.home
    assert (advice.action, advice.is_bound) == ("later", True)
    assert f"by about minute {advice.until}" in said(result, "advice", side="home")
    assert advice.minute not in said(result, "advice", side="home")


def test_a_team_sheets_plan_names_all_whom_the_numbers_cannot_tell_apart():
    subs = ["Stopper (DF)", "Runner (MF)", "Winger (FW)", "Striker (FW)"]
    result = standard(minute=75, score="0-1", bench={"home": {"changes": 1, "subs": subs}})
    assert "attack now: Winger or Striker for a defender." in said(result, "advice", side="home")
    (pick,) = json.loads(json.dumps(result.to_dict()))["home_first"]["advice"]["home"]["if_no_goal"][
        "from_sheet"
    ]
    assert pick == {"any_of": ["Winger", "Striker"], "how_many": 1, "steps": 2}


def test_typed_effects_are_not_passed_off_as_fitted():
    keys = {"minute": 80, "score": "0-1"}
    assert "typed" not in said(standard(**keys), "source")
    assert "typed" in said(standard(**keys, change_effects={"attack": {"scored": 1.3}}), "source")


def test_fitted_fresh_legs_are_doubted_once():
    """With no doubt left in any range, nothing else makes the advice unsure."""
    exact = {"scored": [1.1, 1.1], "conceded": [1, 1]}
    effects = {
        "attack": exact,
        "defend": exact | {"scored": [0.9, 0.9]},
        "fresh_legs": exact | {"scored": [1.01, 1.01]},
    }
    result = standard(minute=75, score="0-1", change_effects=effects, bench={"home": {"changes": 2}})
    assert result.recommendation.home.sure == 1


@pytest.mark.parametrize("seed", range(10))
def test_first_screens_fit_whatever_the_match(seed):
    draw = random.Random(seed)
    keys = {
        "minute": draw.randint(60, 88),
        "score": f"{draw.randint(0, 2)}-{draw.randint(0, 2)}",
        "effects": "standard",
        "bench": {side: {"changes": draw.randint(1, 2)} for side in SIDES},
        **draw.choice([{}, LONG_NAMES]),
        **draw.choice([{}, {"red_cards": "1-0"}, {"points": [1, 1, 0]}]),
    }
    for solve in (subsim.solve, subsim.solve_match):
        result = solve(subsim.from_dict(keys))
        assert_reads_at_once(result)
        assert len(re.findall(" should | can ", said(result, "advice"))) == 2


def test_a_change_planned_for_extra_time_is_not_called_no_change_at_all():
    result = standard(minute=89, score="1-1", extra_time=True, injuries=0.01)
    advice = result.recommendation.home
    assert (advice.action, advice.plan[0].first.in_extra_time) == ("stay", True)
    assert "no change before extra time" in said(result, "advice", side="home")


def test_a_plan_has_no_rows_for_after_the_last_change():
    spent, kept = (
        str(subsim.solve_match(subsim.load(minute=minute, score="0-1", changes=changes)))
        for minute, changes in ((83, "1-0"), (70, "3-0"))
    )
    assert "Home should attack now" in spent
    assert "then level" not in spent
    assert "then level" in kept


def test_benches_in_different_shapes_have_each_option_under_its_own_heading():
    benches = {"home": {"playing": "attack"}, "away": {"playing": "defend"}}
    result = subsim.solve_match(subsim.load(minute=80, score="1-1", changes="2-2", bench=benches))
    header, home = str(result).partition("Expected points")[2].splitlines()[:2]
    headings = ["Same shape", "Attack", "Usual shape", "Defend", "No change", "A usual bench"]
    assert re.split(r"\s{2,}", header.strip()) == headings
    points = {option.option: option.points for option in result.recommendation.home.options}
    for heading, option in (("Same shape", "attack"), ("Usual shape", "as is"), ("Defend", "defend")):
        shown = home[: len("  Expected points") + header.index(heading) + len(heading)].split()[-1]
        assert float(shown) == pytest.approx(points[option], abs=0.005)
