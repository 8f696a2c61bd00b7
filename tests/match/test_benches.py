"""Injuries, named changes, habits and beliefs, as a user types and reads them."""

import warnings
from fractions import Fraction

import pytest
from scipy.stats import skellam

import subsim
from subsim.analysis.table.beliefs import solve_beliefs
from subsim.analysis.table.ignored_keys import unheeded_keys
from tests.support import LEAD, SCENARIOS, scenario_of

SUB = {"on": "Striker", "off": "Holder", "effect": [1.5, 1.1]}
LATE = {"minute": 80, "score": "0-1"}


def example(name, **settings):
    return subsim.load(SCENARIOS / f"{name}.yaml", **settings)


def test_a_change_kept_for_an_injury():
    without, with_one = (
        subsim.solve_match(example("injury-cover", bench={"home": {"changes": count}})) for count in (0, 1)
    )
    assert (without.home_first.home, with_one.home_first.home) == pytest.approx((1.3543, 1.3885), abs=5e-5)
    split = with_one.to_dict()["home_first"]["change_in_hand_split"]["home"]
    assert split == pytest.approx({"insurance": 1.3885 - 1.3543, "tactics": 0}, abs=1e-4)


def test_a_season_of_insurance(write):
    write("a.yaml", (SCENARIOS / "injury-cover.yaml").read_text())
    season = subsim.load_season(write("s.yaml", "situations: [{scenario: a.yaml, side: home, times: 3}]"))
    assert float(subsim.solve_season_in_hand(season).insurance) == pytest.approx(
        3 * (1.3885 - 1.3543), abs=3e-4
    )


def test_only_the_standard_tactics_have_injuries_by_default():
    def injuries(**keys):
        return subsim.solve_match(subsim.from_dict(LATE | keys)).to_dict()["injuries"]

    standard = subsim.from_dict(LATE | {"effects": "standard"})
    assert injuries(effects="standard")["away"]["rate"] == standard.model.injury_rate > 0
    assert injuries(effects="standard", injuries="none") is injuries(effects={"a": {"b": [1, 1]}}) is None
    assert injuries(effects="standard", injuries={"home": "0.4%"})["home"]["rate"] == 0.004


def test_subs_need_no_table_and_come_on_together_to_save_a_window():
    subs = [SUB, {"on": "Winger", "off": "Back", "effect": [1.3, 1], "from": 82}]
    keys = LATE | {"bench": {"home": {"changes": 2, "windows": 1, "subs": subs}}}
    result = subsim.solve_match(subsim.from_dict(keys))
    (change,) = result.to_dict()["home_first"]["advice"]["home"]["schedule"]
    assert (change["minute"], change["on"], change["off"]) == (82, ["Striker", "Winger"], ["Holder", "Back"])
    assert "bring on Striker for Holder and Winger for Back at minute 82" in " ".join(str(result).split())


def test_subs_that_share_a_player_exclude_each_other_whatever_the_case():
    subs = [SUB, {"on": "Winger", "off": "holder", "effect": [1.3, 1]}]
    result = subsim.solve_match(subsim.from_dict(LATE | {"bench": {"home": {"changes": 2, "subs": subs}}}))
    assert [option.name for option in result.home_first.advice.home.options] == ["Striker", "Winger"]


def test_too_many_subs_are_refused():
    subs = [{"on": f"On {at}", "off": f"Off {at}", "effect": [1.1, 1]} for at in range(8)]
    bench = {"changes": 5, "subs": subs}
    with pytest.raises(subsim.SubsimError, match="the limits are"):
        subsim.solve_match(
            subsim.from_dict({"minute": 45, "score": "0-0", "bench": {"home": bench, "away": bench}})
        )


@pytest.mark.parametrize(
    ("kind", "legs", "minute"),
    [
        ("rates", [1.1, 0.9], 40),
        ("effects", [1.1, 0.9], 60),
        ("rates", {"effect": [1.1, 0.9], "from": 70}, 70),
    ],
)
def test_fresh_legs_wait_for_the_starters_to_tire(kind, legs, minute):
    scenario = scenario_of([[[1, 1]]], kind, minute=40, score="0-0", fresh_legs=legs)
    assert subsim.solve_match(scenario).home_first.advice.home.if_no_goal.minute == minute


def test_the_answer_to_a_bench_that_never_changes_beats_the_solved_plan():
    usual = subsim.simulate_match(subsim.solve_match(subsim.load(LEAD)), 100, rules="away: never")
    answer = subsim.solve_match(subsim.load(LEAD, bench={"away": {"habit": "never"}}))
    assert answer.home_first.home == pytest.approx(usual.best_answer.home) == pytest.approx(2.3697, abs=1e-4)
    assert usual.best_answer_change.home == answer.home_first.advice.home.if_no_goal
    told = subsim.simulate_match(subsim.solve_match(example("real-70min-lead")), 100, rules="away: never")
    assert 'Knowing the rule, Home should switch to "shut up shop"' in " ".join(str(told).split())
    assert answer.to_dict()["home_first"]["habit"]["worth_of_knowing"] == pytest.approx(
        2.3697 - 2.21, abs=1e-3
    )


def test_a_habit_can_bring_players_on():
    subs = [SUB, {"on": "Winger", "effect": [1, 1]}, {"on": "Kid", "effect": [1, 1]}]
    habit = [{"play": ["Striker", "Winger"], "from": 82}, {"play": "Kid", "from": 88}]
    scenario = subsim.from_dict(LATE | {"bench": {"home": {"changes": 3, "subs": subs, "habit": habit}}})
    schedule = subsim.solve_match(scenario).home_first.advice.home.schedule
    assert [(change.minute, change.name) for change in schedule] == [(82, "Striker + Winger"), (88, "Kid")]


def test_rules_take_a_habits_conditions():
    habit = [
        {"play": "all-out", "from": 80, "when": "behind"},
        {"play": "patient", "against": "shut up shop"},
    ]
    rules = ["away: all-out at 80 when behind", "away: go patient against shut up shop", "shut up shop at 85"]
    bench = {"away": {"changes": 2}}
    by_rule = subsim.simulate_match(subsim.solve_match(subsim.load(LEAD, bench=bench)), 2000, rules=rules)
    bench["away"]["habit"] = habit
    by_habit = subsim.simulate_match(
        subsim.solve_match(subsim.load(LEAD, bench=bench)), 2000, rules=rules[2:]
    )
    assert (by_rule.results, by_rule.change_minutes) == (by_habit.results, by_habit.change_minutes)
    assert 0 < by_rule.change_minutes.away[80].mean < 1


def test_rules_for_set_minutes_all_fire():
    result = subsim.solve_match(subsim.load(LEAD, bench={"home": {"changes": 2}}))
    played = subsim.simulate_match(result, 10, rules=["change at 75", "keep going at 90+2"])
    assert {str(now): one.mean for now, one in played.change_clock.home.items()} == {"75": 1, "90+2": 1}


def test_a_name_may_hold_a_word_of_the_grammar():
    rates = {"as is": {"as is": [1, 1]}, "five at the back": {"as is": [1, 2]}}
    result = subsim.solve_match(subsim.from_dict(LATE | {"rates": rates}))
    assert subsim.simulate_match(result, 10, rules="five at the back at 85").first_change.home.mean == 85


def test_a_rule_that_can_never_apply_is_noted():
    habit = [{"play": "patient", "from": 75}, {"play": "all-out", "from": 85, "when": "behind"}]
    with pytest.warns(subsim.SubsimWarning, match="never applies"):
        subsim.load(LEAD, bench={"away": {"habit": habit}})


def test_beliefs_when_each_bench_chooses_once():
    # Away never answers with all-out, so Home can shut up shop for 2.34 if it knows that, and keeps going if not.
    believed = {
        "keep going": {"patient": [67, 20, 13], "all-out": [74, 16, 10]},
        "shut up shop": {"patient": [70, 24, 6], "all-out": [76, 18, 6]},
    }
    aware, unaware = (
        solve_beliefs(subsim.load(LEAD, beliefs={"away": {"chances": believed}, "aware": one}))
        for one in (True, False)
    )
    assert aware.really.led_by[0].payoffs == (Fraction("2.34"), Fraction("0.42"))
    assert aware.error_costs[0] == (None, (Fraction("-0.13"), Fraction("0.17")))
    assert unaware.really.led_by[0].payoffs == (Fraction("2.21"), Fraction("0.59"))
    assert [unaware.surprised(0, player) for player in (0, 1)] == [False, True]


def test_a_believed_table_may_be_of_another_kind_and_order():
    rates = {"h1": {"a0": [2, 2]}, "H0": {"a0": [1, 1]}}
    scenario = scenario_of([[[1, 1]], [[2, 2]]], "effects", **LATE, beliefs={"home": {"rates": rates}})
    assert scenario.bench.home.belief.table.goals == (((1, 1),), ((2, 2),))
    assert unheeded_keys(scenario) == ["beliefs"]


def test_first_half_added_time_costs_a_window():
    def first_change(minute):
        scenario = scenario_of(
            [[[1, 1]], [[2, 1]]], "effects", minute=minute, score="0-0", bench={"home": {"windows": 0}}
        )
        advice = subsim.solve_match(scenario).home_first.advice.home
        return len(advice.options), str(advice.if_no_goal.now)

    assert (first_change("45+1"), first_change("half-time")) == ((0, "half-time"), (1, "half-time"))


def test_goal_rates_mean_the_same_on_both_sides_of_half_time():
    rates = [
        subsim.solve_match(scenario_of([[[1, 1]]], "effects", minute=minute, score="1-0")).rates_df().home[0]
        for minute in (44, 45, 46)
    ]
    assert max(rates) < 1.03 * min(rates)


@pytest.mark.parametrize("extra_time", [False, True])
def test_implied_rates_follow_the_clock(extra_time):
    def chances(lead, minutes):
        swing = skellam(1.8 * minutes / 90, 1.1 * minutes / 90)
        return swing.sf(-lead), swing.pmf(-lead), swing.cdf(-lead - 1)

    win, draw, loss = (
        0.25 * short + 0.75 * long for short, long in zip(chances(-1, 12), chances(-1, 18), strict=True)
    )
    if extra_time:
        won, level, lost = chances(0, 30)
        win, draw, loss = win + draw * won, draw * level, loss + draw * lost
    keys = LATE | {"added_time": {2: 0.25, 8: 0.75}, "extra_time": extra_time}
    with warnings.catch_warnings(action="ignore"):
        implied = subsim.solve_match(scenario_of([[[win, draw, loss]]], **keys)).rates_df()
    assert implied[["home", "away"]].iloc[0].tolist() == pytest.approx([1.8, 1.1], rel=1e-5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("injuries: 4", "injuries is 4"),
        ("injuries: often", 'injuries is "often"'),
        ("bench: {home: {subs: [{on: A, off: B}]}}", 'a sub has no "effect"'),
        ("bench: {home: {subs: [{on: A, off: a, effect: [1, 1]}]}}", "both on and off"),
        ("bench: {home: {subs: [{on: A, effect: [15, 10]}]}}", "multiplier is 15"),
        ("bench: {away: {habit: [{play: allout}]}}", 'Did you mean "all-out"?'),
        ("bench: {away: {habit: [{play: all-out, when: late}]}}", "Write behind, level or ahead"),
        ("bench: {away: {habit: [{play: all-out, from: 130}]}}", "the match is over"),
        ("beliefs: {away: {rates: {keep going: {patient: [1, 1]}}}}", 'lacks the home tactic "shut up shop"'),
    ],
)
def test_bad_bench_keys_are_named_with_their_line(cli, write, text, cause):
    write("a.yaml", LEAD.read_text() + text)
    message = cli("match", "a.yaml").refusal
    assert cause in message
    assert f"a.yaml, line {len(LEAD.read_text().splitlines()) + 1}" in message


def test_a_bench_with_no_table_is_a_scenario_to_every_command(cli, write):
    write("a.yaml", "minute: 85\nscore: 0-1\nbench: {home: {subs: [{on: A, off: B, effect: [1.2, 1.1]}]}}")
    assert cli("season", "a.yaml", "--measure", "change-in-hand", "--json").json["hold_value"] > 0
    assert cli("game", "a.yaml").code == 0
