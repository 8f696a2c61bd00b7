"""Advice by the table: one story with the three orders of play."""

from fractions import Fraction

import pytest
from hypothesis import given, settings

import subsim
from subsim.analysis.advice.recommend import recommend_on
from tests.screens import said
from tests.support import LEAD, SCENARIOS, chance_grids, scenario_of


def options(scenario):
    return [
        [(option.option, option.points) for option in own.options] for own in recommend_on(scenario, None)
    ]


def calls(scenario):
    return [(own.action, own.tactic, own.worth) for own in recommend_on(scenario, None)]


def test_the_main_example_by_hand():
    """Shutting up shop meets all-out, and going all-out is left alone. Each gains if the other goes first."""
    scenario = subsim.load(LEAD)
    assert options(scenario) == [
        [("wait", 2.28), ("no change", 2.21), ("shut up shop", 2.02)],
        [("wait", 0.59), ("all-out", 0.54), ("no change", 0.42)],
    ]
    assert calls(scenario) == [("stay", None, 0.07), ("stay", None, 0.05)]
    (reply,) = recommend_on(scenario, None).away.replies
    assert (reply.to.tactic, reply.move.tactic) == ("shut up shop", "all-out")


@pytest.mark.parametrize(
    "bench", [{"changes": 0}, {"windows": 0}, {"costs": {"all-out": 2}}, {"habit": "never"}]
)
def test_a_bench_that_cannot_or_will_not_switch_cannot_answer(bench):
    result = subsim.solve(subsim.load(LEAD, bench={"away": bench}))
    assert calls(result.scenario)[0] == ("now", "shut up shop", 0.13)
    assert not any(own.replies or own.move for own in result.recommendation[1:])
    assert "Moving second" not in str(result)
    assert result.hold_value.home == Fraction("0.07")


def test_a_habit_answers_as_it_says():
    """All-out comes whatever Home do, so keeping going gives 2.28 and shutting up shop 2.02."""
    scenario = subsim.load(
        LEAD, bench={"away": {"habit": [{"play": "all-out", "from": 80, "when": "behind"}]}}
    )
    assert options(scenario)[0] == [("no change", 2.28), ("shut up shop", 2.02)]
    assert calls(scenario)[1] == ("later", "all-out", 0)


def test_half_time_needs_no_window():
    def action(minute):
        keys = {"minute": minute, "score": "0-1", "bench": {"home": {"windows": 0}}}
        return calls(scenario_of([[[20, 20, 60]], [[30, 20, 50]]], **keys))[0][0]

    assert [action("HT"), action(60)] == ["now", "none"]


def test_advice_starts_from_the_tactic_being_played():
    scenario = subsim.load(
        LEAD, bench={"home": {"playing": "shut up shop"}, "away": {"changes": 0, "playing": "all-out"}}
    )
    assert calls(scenario)[0] == ("now", "keep going", 0.26)


def test_a_race_says_what_to_commit_to_even_if_it_is_in_play():
    """Packing midfield first gives 1.49, against 1.28 for giving way."""
    result = subsim.solve(subsim.load(SCENARIOS / "level-race.yaml"))
    assert calls(result.scenario) == [("stay", None, 0.21)] * 2
    assert said(result, "advice").startswith(
        'Each bench should commit to "pack midfield" first, and be seen to stick'
    )
    assert "now or never" in said(result, "answer")
    assert "wait" not in str(result)


@settings(max_examples=80)
@given(chance_grids())
def test_the_advice_is_the_better_order_of_play(grid):
    result = subsim.solve(scenario_of(grid))
    plays = (result.home_first, result.away_first)
    for player, advice in enumerate(result.recommendation):
        first, second = ((play.home, play.away)[player] for play in (plays[player], plays[1 - player]))
        assert advice.options[0].points == float(max(first, second))
        assert (advice.options[0].option == "wait") == (result.prefers[player] == "second")
        if advice.action != "none" and result.prefers[player] != "second":
            tactic = (plays[player].home_tactic, plays[player].away_tactic)[player]
            assert (advice.tactic or result.scenario.tactics[player][0]) == tactic
            assert advice.commits == (result.prefers[player] == "first")


def test_a_bench_is_advised_against_what_the_other_believes():
    """Away thinks that all-out never pays, so shutting up shop goes unanswered: 2.34 against 2.21."""
    believed = {
        "keep going": {"patient": [67, 20, 13], "all-out": [74, 16, 10]},
        "shut up shop": {"patient": [70, 24, 6], "all-out": [76, 18, 6]},
    }
    scenario = subsim.load(
        SCENARIOS / "70min-lead.yaml", beliefs={"away": {"chances": believed}, "aware": True}
    )
    assert calls(scenario)[0] == ("now", "shut up shop", 0.13)
    result = subsim.solve(scenario)
    assert (result.hold_value.home, result.to_dict()["if_agreed"]["hold_value"]["home"]) == (
        Fraction("-0.06"),
        0.07,
    )
    assert subsim.solve_season(subsim.season_of(scenario)).shares[0].per_match == Fraction("-0.06")


def test_what_only_the_clock_can_count_sends_real_chances_to_the_clock():
    keys = {"minute": 70, "score": "1-0"}
    scenarios = (
        scenario_of([[[77, 19, 4]], [[80, 17, 3]]], **keys, **more) for more in ({}, {"injuries": "real"})
    )
    assert [subsim.solve(scenario).recommendation.home.basis for scenario in scenarios] == ["table", "clock"]


def test_a_card_cannot_be_laid_over_typed_goal_rates(cli):
    assert "typed for other numbers of players" in cli("run", "full-match.yaml", "--red-cards", "1-0").refusal
