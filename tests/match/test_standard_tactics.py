"""The match on the standard tactics: against plain recursion, against the baseline, and as a coach would read it."""

import random
from itertools import accumulate, groupby, pairwise

import numpy as np
import pytest

import subsim
from subsim.analysis.clock import game as games
from subsim.analysis.clock.game import joint_game
from subsim.analysis.clock.opponents import games_of
from subsim.analysis.clock.solution import solve
from subsim.football.clock import HALF_TIME, Minute
from subsim.goals.changes import FRESH_FROM
from tests.match.plain_standard import PlainStandard
from tests.support import scenario_of

STRONG = {
    "attack": {"scored": 1.5, "conceded": 1.55},
    "defend": {"scored": 0.68, "conceded": 0.7},
    "fresh_legs": {"scored": 1.1, "conceded": 0.97},
}


def standard(minute, score, home=None, away=None, **keys):
    bench = {"home": home or {"changes": 5}, "away": away or {"changes": 5}}
    return subsim.from_dict({"minute": minute, "score": score, "effects": "standard", "bench": bench, **keys})


def solved(scenario, player=0):
    return solve(games_of(scenario)[player], player)


def schedule(solution, player):
    """The minute and the change, for each that the solved policy makes while no goal comes."""
    game = solution.game
    turns = solution.quiet_turns(game.starts(), game.situation.lead)
    return [
        (
            game.minutes[turn.at],
            game.benches[player].move(turn.states[player], turn.to, game.minutes[turn.at]),
        )
        for turn in turns
        if turn.player == player and turn.to != turn.states[player]
    ]


@pytest.mark.parametrize(
    ("minute", "score", "changes", "keys"),
    [
        (76, "0-1", (2, 1), {"injuries": "none"}),
        (70, "1-1", (2, 0), {"injuries": "none", "change_effects": STRONG}),
        (84, "1-0", (2, 1), {"injuries": 0.02, "change_effects": STRONG}),
        (43, "1-0", (1, 0), {}),
    ],
)
def test_against_plain_recursion(minute, score, changes, keys):
    plans = solved(standard(minute, score, *({"changes": one} for one in changes), added_time=2, **keys))
    assert plans.expected == pytest.approx(PlainStandard(plans.game).now(), abs=1e-7)


def test_the_recursion_would_notice_the_bound_missing():
    keys = {
        "added_time": 0,
        "injuries": "none",
        "change_effects": STRONG,
        "strength": {"expected_goals": [2, 1]},
    }
    plans = solved(standard(70, "1-1", {"changes": 3}, {"changes": 0}, **keys))
    assert plans.expected == pytest.approx(PlainStandard(plans.game).now(), abs=1e-7)
    assert PlainStandard(plans.game, bounded=False).now()[0] > plans.expected.home + 1e-5


@pytest.mark.parametrize("sheet", [["DF", "DF", "MF", "MF", "FW", "FW"], ["DF", "MF", "MF", "MF", "FW"]])
def test_kinds_of_player_lose_nothing_against_telling_each_apart(sheet):
    home = {"changes": 2, "subs": [f"P{at} ({position})" for at, position in enumerate(sheet)]}
    plans = solved(
        standard(80, "0-1", home, {"changes": 0}, added_time=2, injuries="none", change_effects=STRONG)
    )
    assert plans.expected == pytest.approx(PlainStandard(plans.game, (sheet, None)).now(), abs=1e-7)


def test_the_simulation_agrees():
    result = subsim.solve_match(standard(60, "1-1", {"changes": 4}, {"changes": 3}, change_effects=STRONG))
    played = subsim.simulate_match(result, 60_000, seed=1)
    for estimate, exact in zip(played.points, (result.home_first.home, result.home_first.away), strict=True):
        assert abs(estimate.mean - exact) < 4 * estimate.error


def test_the_short_cuts_change_nothing(monkeypatch):
    scenario = standard(35, "0-1", {"changes": 3}, {"changes": 2, "habit": "like for like"})
    quick = solved(scenario)
    monkeypatch.setattr(games, "STANDARD_MARGIN", 8)
    assert solved(scenario).expected == pytest.approx(quick.expected, abs=2e-4)
    monkeypatch.setattr(games, "MOST_EXACT_STATES", 0)
    assert solved(scenario).expected == pytest.approx(quick.expected, abs=2e-4)


def usual_matches(scenario, rates, count=100_000):
    """The home side's results when both benches draw their changes as real ones do, and those changes count."""
    draw, usual, effects = np.random.default_rng(1), scenario.table.usual, scenario.table.changes
    made = np.array([[5 - bench.changes] * count for bench in scenario.bench])
    fresh, steps = np.zeros((2, 2, count), int)
    leads, playing = np.full(count, scenario.situation.lead), np.full(count, True)
    by_steps = np.array([effects.after(net) for net in range(-10, 11)])
    for step in scenario.conditions.clock.steps(scenario.now):
        now, goals = step.start, rates(step.start, leads)
        for side, standing in enumerate((np.sign(leads) + 1, 1 - np.sign(leads))):
            chances = np.array(
                [[usual.chances(now, lead, so_far) for so_far in range(6)] for lead in (-1, 0, 1)]
            )
            shares = np.cumsum([usual.steps(now, lead) for lead in (-1, 0, 1)], axis=1)
            luck = draw.random(count)
            who = np.flatnonzero(luck > chances[standing, made[side], 0])
            many = (luck[who, None] > chances.cumsum(axis=2)[standing[who], made[side, who]]).sum(axis=1)
            each = np.repeat(who, np.minimum(many, 5 - made[side, who]))
            np.add.at(
                steps[side], each, (draw.random((len(each), 1)) > shares[standing[each]]).sum(axis=1) - 2
            )
            np.add.at(made[side], each, 1)
            np.add.at(fresh[side], each, int(now >= FRESH_FROM))
            legs = np.power.outer(effects.per_substitute, np.arange(6))
            own = by_steps[steps[side] + 10].T * legs[:, fresh[side]]
            goals = goals * (own[::-1] if side else own)
        scored, conceded = draw.poisson(goals)
        leads += (scored - conceded) * playing
        playing &= draw.random(count) >= step.whistle
    return np.bincount(1 - np.sign(leads)) / count


@pytest.mark.parametrize(
    ("minute", "score", "changes", "keys"),
    [
        (30, "0-0", (5, 5), {"strength": {"odds": [1.3, 5.5, 10]}}),
        (45, "2-0", (5, 5), {"strength": {"odds": [6, 4.2, 1.55]}}),
        (60, "0-1", (4, 5), {}),
        (70, "1-0", (1, 5), {}),
        (83, "1-1", (2, 2), {}),
        (60, "0-1", (4, 5), {"change_effects": STRONG}),
    ],
)
def test_two_benches_that_change_as_usual_give_back_the_baseline(minute, score, changes, keys):
    scenario = standard(minute, score, *({"changes": one} for one in changes), injuries="none", **keys)
    game, strength = joint_game(scenario), keys.get("strength")
    baseline = np.array(subsim.baseline(minute, score, strength=strength).chances, float)
    assert np.array(subsim.solve_match(scenario).usual_play.chances, float) == pytest.approx(
        baseline, abs=1e-4
    )

    def divided(now, leads):
        return game.truth.baseline(now, game.leads).take(leads - game.leads[0], axis=1, mode="clip")

    # The division is by a mean, which effects several times the real ones strain.
    assert usual_matches(scenario, divided) == pytest.approx(
        baseline, abs=0.008 if "change_effects" in keys else 0.005
    )
    if "change_effects" in keys:
        assert usual_matches(scenario, scenario.rates.goals, 30_000) != pytest.approx(baseline, abs=0.015)


@pytest.mark.parametrize(("minute", "score"), [(60, "0-1"), (70, "1-0"), (80, "2-2")])
def test_a_plan_gains_on_a_usual_bench_and_more_changes_gain_more(minute, score):
    scenarios = (
        standard(minute, score, {"changes": changes}, {"changes": 3}, injuries="none")
        for changes in (0, 1, 3)
    )
    gains = [subsim.solve_match(scenario).usual_play.gain.home for scenario in scenarios]
    assert gains[0] == pytest.approx(0, abs=1e-4)
    assert gains[0] < gains[1] < gains[2] < 0.1


@pytest.mark.parametrize("seed", range(4))
def test_plans_are_ones_that_a_coach_could_follow(seed):
    draw = random.Random(seed)
    minute, changes = [(20, 5), (45, 5), (62, 4), (70, 3)][seed]
    keys = {"strength": {"expected_goals": [draw.uniform(0.8, 2.2) for _ in "ha"]}}
    scenario = standard(
        minute,
        "0-0",
        {"changes": changes},
        {"changes": changes},
        **keys,
        **({"change_effects": STRONG} if seed % 2 else {}),
    )
    for advice in subsim.solve(scenario).recommendation:
        rows = [row for row in advice.plan if row.lead == 0]
        assert rows
        assert sum(row.move.switches for row in rows) <= 1
        for row, made in zip(rows, accumulate(row.move.changes for row in rows), strict=True):
            assert row.first >= HALF_TIME
            assert 5 - changes + made <= scenario.table.usual.most(row.first, 0) + rows[0].at_once


def test_a_bench_past_the_bound_may_change_its_shape_and_no_more():
    past = standard(61, "0-1", {"changes": 1}, {"changes": 1}, injuries="none")
    (now, move), (later, like_for_like) = (schedule(solved(past, player), player)[0] for player in (0, 1))
    assert (now, move.tactic) == (Minute(61), "attack")
    assert like_for_like.like_for_like
    assert past.table.usual.most(later, 1) == 5


@pytest.mark.parametrize(
    ("home", "keys", "first"),
    [
        ({}, {}, "half-time"),
        ({}, {"red_cards": "0-1"}, "30"),
        ({"subs": [{"on": "A", "effect": [1.5, 1]}]}, {}, "half-time"),
        ({"subs": [{"on": "A", "effect": [1.5, 1], "from": 35}]}, {}, "35"),
        ({"subs": [{"on": "A", "effect": [1.5, 1], "from": 0}]}, {}, "30"),
        ({}, {"fresh_legs": {"effect": [1.2, 0.9], "from": 40}}, "40"),
    ],
)
def test_only_a_red_card_or_a_typed_minute_opens_the_first_half(home, keys, first):
    scenario = standard(
        30,
        "0-2",
        {"changes": 5, **home},
        {"changes": 0},
        change_effects=STRONG | {"fresh_legs": {"scored": 1}},
        injuries="none",
        **keys,
    )
    assert str(schedule(solved(scenario), 0)[0][0]) == first


def test_going_from_defend_to_attack_takes_two_changes():
    def first(changes):
        home = {"playing": "defend", "changes": changes}
        return schedule(solved(standard(85, "0-1", home, {"changes": 0})), 0)[0][1]

    assert [(one.tactic, one.changes, one.steps) for one in map(first, (1, 2))] == [
        ("as is", 1, 2),
        ("attack", 2, 4),
    ]


def test_typed_fresh_legs_stand_in_for_the_fitted_ones():
    def changes(**keys):
        return schedule(
            solved(standard(80, "1-0", {"changes": 2}, {"changes": 0}, injuries="none", **keys)), 0
        )

    assert changes()
    assert not changes(fresh_legs=[1, 1])


def soon_dropped(minutes):
    return any(later - earlier <= 10 for earlier, later in pairwise(minutes))


def test_a_typed_table_keeps_its_values_and_gets_a_plan_that_can_be_followed():
    bench = {"home": {"changes": 3}, "away": {"changes": 3}}
    found = 0
    for seed in range(6):
        rates = np.random.default_rng(seed).uniform(0.6, 2.5, (3, 3, 2)).round(2).tolist()
        result = subsim.solve_match(scenario_of(rates, "rates", minute=75, score="1-1", bench=bench))
        for player, advice in enumerate(result.recommendation):
            exact = result.orders[player].advice[player].schedule
            found += soon_dropped([one.minute for one in exact if one.switches])
            for _, rows in groupby(advice.plan, key=lambda row: row.lead):
                assert not soon_dropped([row.first.number for row in rows if row.move.switches])
    assert found


@pytest.mark.parametrize("changes", [(3, 0), (0, 2), (1, 1)])
def test_a_cup_tie_after_half_time(changes):
    scenario = standard(
        86, "0-1", *({"changes": one} for one in changes), extra_time=True, aggregate="2-2", added_time=2
    )
    result = subsim.solve_match(scenario)
    played = subsim.simulate_match(result, 20_000, seed=1).points.home
    assert abs(played.mean - result.home_first.home) < 4 * played.error
    usual, planned = result.usual_play.chances, result.usual_play.with_plan.home
    assert -0.002 < (planned.win - planned.loss) - (usual.win - usual.loss) < 0.06
