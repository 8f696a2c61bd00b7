from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from subsim.analysis.verdict.advice import advice_of

import subsim
from tests.support import LEAD, SCENARIOS, chance_grids, scenario_of


def standard(minute, score, **keys):
    return subsim.from_dict({"minute": minute, "score": score, "effects": "standard", **keys})


def calls(scenario):
    return [(own.now.action, own.now.tactic, own.now.margin) for own in advice_of(scenario)]


def test_the_main_example_by_hand():
    """Shutting up shop meets all-out (2.02 against 2.21); going all-out is left alone (0.54 against 0.59)."""
    scenario = subsim.load(LEAD)
    assert calls(scenario) == [
        ("wait", "keep going", Fraction("0.19")),
        ("wait", "patient", Fraction("0.05")),
    ]
    home, away = advice_of(scenario)
    reply = away.if_other_switches["shut up shop"]
    assert (reply.action, reply.tactic, reply.margin) == ("switch", "all-out", Fraction("0.34"))
    assert (home.met_with, away.met_with) == ({"shut up shop": "all-out"}, {})


@pytest.mark.parametrize("bench", [{"changes": 0}, {"windows": 0}, {"costs": {"all-out": 2}}])
def test_a_bench_that_cannot_switch_cannot_answer(bench):
    scenario = subsim.load(LEAD, bench={"away": bench})
    assert calls(scenario) == [("switch", "shut up shop", Fraction("0.13")), ("no switch open", "patient", 0)]
    assert not any(own.if_other_switches for own in advice_of(scenario))


def test_half_time_needs_no_window():
    actions = [calls(standard(minute, "0-1", bench={"home": {"windows": 0}}))[0][0] for minute in ("HT", 60)]
    assert actions == ["switch", "no switch open"]


def test_advice_starts_from_the_tactic_being_played():
    scenario = subsim.load(LEAD, bench={"home": {"playing": "shut up shop"}, "away": {"playing": "all-out"}})
    assert calls(scenario)[0] == ("switch", "keep going", Fraction("2.21") - Fraction("2.02"))


def test_benches_that_each_want_the_other_to_switch_wait():
    """A switch gives 1.28 against 1.23, but the other's gives 1.49."""
    assert (
        calls(subsim.load(SCENARIOS / "level-race.yaml"))
        == [("outwait", "pack midfield", Fraction("0.21"))] * 2
    )


def test_nothing_matters_in_a_rout():
    assert {own.now.firmness for own in advice_of(standard(80, "6-0"))} == {"toss-up"}


@settings(max_examples=60)
@given(chance_grids())
def test_the_venue_does_not_change_the_advice(grid):
    mirrored = [[cell[::-1] for cell in column] for column in zip(*grid, strict=True)]
    here, there = calls(scenario_of(grid)), calls(scenario_of(mirrored))[::-1]
    assert [(action, name[1:], margin) for action, name, margin in here] == [
        (action, name[1:], margin) for action, name, margin in there
    ]


@settings(max_examples=60)
@given(chance_grids())
def test_answers_are_the_best_and_a_switch_always_gains(grid):
    home = advice_of(scenario_of(grid)).home
    points = [[Fraction(3 * win + draw, 100) for win, draw, _ in row] for row in grid]
    assert home.now.margin > 0 if home.now.action == "switch" else home.now.margin >= 0
    for tactic, reply in home.if_other_switches.items():
        against = [row[int(tactic[1:])] for row in points]
        assert against[int(reply.tactic[1:])] == max(against)
        assert reply.margin == abs(max(against[1:]) - against[0])


def test_the_range_of_a_gain_is_that_of_solving_every_corner():
    effects = {"a": {"x": [1, 1]}, "b": {"x": ["1.1 to 1.6", "1.0 to 1.5"]}}
    scenario = subsim.from_dict({"minute": 70, "score": "0-1", "effects": effects})
    gains = []
    for corner in product((1.1, 1.6), (1.0, 1.5)):
        stay, switch = subsim.solve(replace(scenario, table=scenario.table.fixed_at(corner))).table
        gains.append(float(switch.home - stay.home))
    assert advice_of(scenario).home.margin_range == pytest.approx((min(gains), max(gains)))


@pytest.mark.parametrize(("conceded", "firmness"), [("1.0 to 1.2", "clear"), ([1, 1.1, 5], "probably")])
def test_a_large_gain_is_clear_only_if_it_holds_across_the_ranges(conceded, firmness):
    effects = {"a": {"x": [1, 1]}, "b": {"x": [1.5, conceded]}}
    now = advice_of(subsim.from_dict({"minute": 70, "score": "0-1", "effects": effects})).home.now
    assert (now.action, now.margin > 0.03, now.firmness) == ("switch", True, firmness)


@pytest.mark.parametrize(
    ("both_switch", "firmness"), [([39.9, 20.2, 39.9], "toss-up"), ([30, 40, 30], "clear")]
)
def test_fear_of_an_answer_holds_a_paying_switch_back(both_switch, firmness):
    """Each switch beats staying against either tactic, but both together give 1.399 or 1.3 points for 1.4."""
    scenario = scenario_of([[[40, 20, 40], [20, 20, 60]], [[60, 20, 20], both_switch]])
    assert {(own.now.action, own.now.firmness) for own in advice_of(scenario)} == {("wait", firmness)}


def test_a_bench_is_advised_against_what_the_other_believes():
    """Away thinks that all-out never pays, so shutting up shop goes unanswered: 2.34 against 2.21."""
    believed = {
        "keep going": {"patient": [67, 20, 13], "all-out": [74, 16, 10]},
        "shut up shop": {"patient": [70, 24, 6], "all-out": [76, 18, 6]},
    }
    scenario = subsim.load(
        SCENARIOS / "70min-lead.yaml", beliefs={"away": {"chances": believed}, "aware": True}
    )
    assert calls(scenario)[0] == ("switch", "shut up shop", Fraction("0.13"))
    result = subsim.solve(scenario)
    assert (result.hold_value.home, result.to_dict()["if_agreed"]["hold_value"]["home"]) == (
        Fraction("-0.06"),
        0.07,
    )
    assert subsim.solve_season(subsim.season_of(scenario)).shares[0].per_match == Fraction("-0.06")


def test_mirror_images_are_equally_firm_when_a_range_ends_at_no_gain():
    keys = {"neutral": True, "extra_time": True}
    here, there = (
        advice_of(standard(80, "1-1", bench={side: {"playing": "defend"}}, **keys))
        for side in ("home", "away")
    )
    assert [own.now.firmness for own in here] == [own.now.firmness for own in there[::-1]]
