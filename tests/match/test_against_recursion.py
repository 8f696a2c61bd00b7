"""Each part of the game against plain recursion, and against simulation."""

import math
import random

import pytest

import subsim
from tests.match.plain_match import PlainMatch, mixed
from tests.support import scenario_of

INJURIES = {"injuries": 0.05, "short_handed": [0.55, 1.65]}


def rates_from(seed, rows=2, columns=2):
    draw = random.Random(seed)
    return [[[draw.randint(5, 40) / 10 for _ in "ha"] for _ in range(columns)] for _ in range(rows)]


def table(rates):
    return {"rates": {f"h{i}": {f"a{j}": cell for j, cell in enumerate(row)} for i, row in enumerate(rates)}}


def solved(rates, keys):
    return subsim.solve_match(scenario_of(rates, "rates", **keys))


def close(value):
    return pytest.approx(value, abs=1e-8)


def assert_simulation_agrees(result):
    played = subsim.simulate_match(result, 40_000, seed=1)
    for estimate, exact in zip(played.points, (result.home_first.home, result.home_first.away), strict=True):
        assert abs(estimate.mean - exact) < 4 * estimate.error


def assert_agrees(rates, keys, leaders=(0, 1)):
    result = solved(rates, keys)
    for leader in leaders:
        plain, order = PlainMatch(rates, keys, leader), result.orders[leader]
        assert (order.home, order.away) == close(plain.now())
        assert order.change_in_hand.home == close(plain.now()[0] - plain.now(fewer=(1, 0))[0])
    assert_simulation_agrees(result)
    return result


@pytest.mark.parametrize("seed", range(4))
def test_costs_windows_stakes_and_fresh_legs(seed):
    keys = {
        "minute": 87,
        "score": [0, seed % 2],
        "bench": {
            "home": {"playing": "h1", "changes": 3, "windows": 1 + seed % 2, "costs": {"h0": 1 + seed // 2}},
            "away": {"changes": 1 + seed // 2},
        },
        "points": {"away": [1, 1, 0] if seed == 1 else [3, 1, 0]},
        "fresh_legs": {"home": {"effect": [1.1, 0.95] if seed % 2 else [1, 1], "from": 89}},
    }
    assert_agrees(rates_from(seed, 3), keys)


def test_half_time_uses_no_window():
    keys = {"minute": 44, "score": [0, 0], "bench": {"home": {"windows": 0}, "away": {"windows": 0}}}
    assert assert_agrees(rates_from(3), keys, [1]).away_first.change_in_hand.home > 0


def test_an_unknown_whistle():
    keys = {"minute": 86, "score": [0, 1], "added_time": {0: 0.1, 2: 0.4, 6: 0.5}}
    assert_agrees(rates_from(5), keys)


def test_extra_time_brings_a_change_and_a_window():
    bench = {"home": {"changes": 1, "windows": 0}, "away": {"changes": 0}}
    keys = {"minute": 88, "score": [1, 1], "added_time": {1: 0.5, 3: 0.5}, "extra_time": True, "bench": bench}
    rates = [[[1, 1]], [[2.5, 2.2]], [[0.3, 0.4]]]
    result = assert_agrees(rates, keys, [0])
    assert result.home_first.change_in_hand.home > 0


@pytest.mark.parametrize("seed", range(2))
def test_injuries(seed):
    bench = {"home": {"changes": 2, "windows": 1 + seed}}
    keys = {"minute": 88, "score": [seed, 0], "bench": bench, **INJURIES}
    result = assert_agrees(rates_from(seed), keys, [seed])
    forced = PlainMatch(rates_from(seed), keys, follows=[lambda side, _, __, benches: benches[side]] * 2)
    assert result.insurance.home == close(forced.now()[0] - forced.now(fewer=(1, 0))[0])


@pytest.mark.parametrize("injuries", [{}, INJURIES])
def test_named_changes(injuries):
    subs = [
        {"on": "A", "off": "X", "effect": [1.5, 1.3], "from": 91},
        {"on": "B", "off": "X", "effect": [0.6, 0.5]},
        {"on": "C", "off": "Y", "effect": [1.2, 1.1]},
    ]
    bench = {"home": {"changes": 2, "windows": 1 + bool(injuries), "subs": subs}}
    result = assert_agrees(rates_from(2, 1), {"minute": 89, "score": [0, 1], "bench": bench, **injuries}, [0])
    assert {sub.on for change in result.home_first.advice.home.schedule for sub in change.subs} == {"A", "C"}


@pytest.mark.parametrize("leader", [0, 1])
def test_a_habit(leader):
    habit = [
        {"play": "a1", "from": 93, "when": "behind"},
        {"play": "a0", "against": "h1"},
        {"play": "a1", "when": "level"},
    ]
    bench = {"away": {"changes": 2, "habit": habit}}
    rates = [[[4.3, 3.9], [5.2, 4.1]], [[0.8, 1.6], [4.1, 4.7]]]
    keys = {"minute": 84, "score": [1, 0], "bench": bench}
    perfect = PlainMatch(rates, keys, leader)
    answer = PlainMatch(rates, keys, leader, (None, perfect.habit))

    def points(*follows):
        return PlainMatch(rates, keys, leader, follows).now()[0]

    result = solved(rates, keys)
    order, found = result.orders[leader], result.habit_answers[leader]
    assert (order.home, order.away) == close(answer.now())
    assert found.worth_of_knowing == close(answer.now()[0] - points(perfect.choice, perfect.habit))
    assert found.loss_if_perfect == close(perfect.now()[0] - points(answer.choice, perfect.choice))
    assert result.to_dict()[("home_first", "away_first")[leader]]["habit"] | {
        "worth_of_knowing": 0,
        "loss_if_perfect": 0,
    } == {
        "answering": "home",
        "best_answer": {
            "against_habit": close(answer.now()[0]),
            "against_perfect": close(points(answer.choice, perfect.choice)),
        },
        "usual_plan": {
            "against_habit": close(points(perfect.choice, perfect.habit)),
            "against_perfect": close(perfect.now()[0]),
        },
        "worth_of_knowing": 0,
        "loss_if_perfect": 0,
    }
    assert min(found.worth_of_knowing, found.loss_if_perfect) > 1e-4
    assert_simulation_agrees(result)


@pytest.mark.parametrize("aware", [False, True])
@pytest.mark.parametrize("home_errs", [False, True])
def test_beliefs(aware, home_errs):
    truth, keys = rates_from(11), {"minute": 85, "score": [1, 1]}
    believed = (rates_from(12) if home_errs else truth, rates_from(13))
    beliefs = {"away": table(believed[1]), "aware": aware} | (
        {"home": table(believed[0])} if home_errs else {}
    )
    result = solved(truth, keys | {"beliefs": beliefs})

    def as_seen(tables, leader):
        return [PlainMatch(own, keys, leader, believed=tables if aware else None) for own in tables]

    def really(tables, leader):
        return PlainMatch(truth, keys, leader, [one.choice for one in as_seen(tables, leader)]).now()

    for leader, order in enumerate(result.orders):
        found, real = result.disagreements[leader], really(believed, leader)
        assert (order.home, order.away) == close(real)
        assert found.if_agreed.points == close(PlainMatch(truth, keys, leader).now())
        assert found.expects.away.points.away == close(as_seen(believed, leader)[1].now()[1])
        corrected = really((believed[0], truth), leader)
        assert found.error_costs.away == close((corrected[0] - real[0], corrected[1] - real[1]))
        assert abs(found.error_costs.away.away) > 1e-4
    assert_simulation_agrees(result)


def test_a_change_is_set_against_none_until_the_next_goal():
    leader = 0
    rates, keys = [[[1, 1], [0.7, 0.6]], [[3, 2], [2, 1.5]]], {"minute": 80, "score": [0, 1]}
    plain = PlainMatch(rates, keys, leader)

    class Staying(PlainMatch):
        def played(self, minute, lead, benches):
            no_goal = math.exp(-sum(self.goals(rates, minute, benches)))
            then = [one.whistled(minute + 1, lead, benches) for one in (self, plain)]
            return mixed([(1, plain.played(minute, lead, benches)), (no_goal, then[0]), (-no_goal, then[1])])

    staying = Staying(rates, keys, leader, (lambda side, _, __, benches: benches[side], plain.choice))
    advice = solved(rates, keys).recommendation.home
    assert (advice.tactic, advice.worth) == ("h1", close(plain.now()[0] - staying.now()[0]))
