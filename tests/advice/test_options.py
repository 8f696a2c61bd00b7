"""Options and stretches, against a plain recursion that plays each course out."""

import math
from functools import cache
from itertools import product

import pytest

import subsim

RATES = {"as is": (1.3, 1.2), "chase": (2.3, 2.4), "shut": (0.6, 0.7)}
END = 95


def after_a_minute(tactic, lead, then):
    """`then` is given the lead, and whether anyone scored."""
    ours, theirs = (rate / 90 for rate in RATES[tactic])
    return sum(
        math.exp(-ours - theirs) * ours**scored * theirs**conceded / math.factorial(scored) / math.factorial(conceded)
        * then(lead + scored - conceded, scored or conceded)
        for scored, conceded in product(range(5), repeat=2)
    )  # fmt: skip


@cache
def best(minute, lead, tactic, changes):
    if minute == END or abs(lead) > 7:
        return 3 if lead > 0 else 1 if lead == 0 else 0
    courses = [(tactic, changes), *((new, changes - 1) for new in RATES if changes and new != tactic)]
    return max(
        after_a_minute(new, lead, lambda then, _, state=(new, left): best(minute + 1, then, *state))
        for new, left in courses
    )


@cache
def course(minute, lead, switch_at, new, changes, tactic="as is"):
    """It switches in one minute, if ever, and does nothing else until a goal."""
    if minute == END:
        return best(minute, lead, tactic, changes)
    if minute == switch_at:
        tactic, changes = new, changes - 1

    def then(next_lead, any_goal):
        if any_goal:
            return best(minute + 1, next_lead, tactic, changes)
        return course(minute + 1, lead, switch_at, new, changes, tactic)

    return after_a_minute(tactic, lead, then)


def advice_at(minute, lead, changes):
    keys = {"minute": minute, "score": [max(lead, 0), max(-lead, 0)], "bench": {"home": {"changes": changes}}}
    rates = {name: {"as is": list(pair)} for name, pair in RATES.items()}
    return subsim.solve(subsim.from_dict(keys | {"rates": rates})).recommendation.home


@pytest.mark.parametrize(
    ("minute", "lead", "changes"), [(50, -1, 1), (50, 0, 1), (46, 1, 2), (80, -1, 2), (50, 0, 2)]
)
def test_each_option_takes_its_tactic_up_at_the_same_minute_and_keeps_it_until_a_goal(minute, lead, changes):
    advice, minutes = advice_at(minute, lead, changes), range(minute, END)
    points = {
        (at, new): course(minute, lead, at, new, changes) for at in minutes for new in ("chase", "shut")
    }
    at, new = max(points, key=points.get)
    expected = {name: points[at, name] for name in ("chase", "shut")} | {
        "no change": course(minute, lead, None, None, changes)
    }
    assert {option.option: option.points for option in advice.options} == pytest.approx(expected, abs=1e-7)

    def loss(other):
        parting = min(at, other)
        return course(parting, lead, at, new, changes) - course(parting, lead, other, new, changes)

    gain = course(at, lead, at, new, changes) - course(at, lead, None, None, changes)
    near = [other for other in minutes if loss(other) <= min(0.005, gain / 5)]
    assert (advice.tactic, advice.at.number, advice.last.number) == (new, near[0], near[-1])


def test_a_bench_that_should_stay_is_weighed_against_each_switch_now():
    rates = {"as is": {"as is": list(RATES["as is"])}, "chase": {"as is": list(RATES["chase"])}}
    advice = subsim.solve(
        subsim.from_dict({"minute": 85, "score": "1-0", "rates": rates})
    ).recommendation.home
    assert (advice.action, advice.until, [option.option for option in advice.options]) == (
        "stay",
        None,
        ["no change", "chase"],
    )
    assert advice.options[1].points == pytest.approx(course(85, 1, 85, "chase", 1), abs=1e-7)


def test_an_attack_takes_no_credit_for_fresh_legs():
    idle = {"scored": 1, "conceded": 1}
    scenario = subsim.load(minute=70, score="0-0", change_effects={"attack": idle, "defend": idle})
    advice = subsim.solve(scenario).recommendation.home
    points = {option.option: option.points for option in advice.options}
    assert points["attack"] == pytest.approx(points["as is"], abs=1e-8)
    assert points["as is"] > points["no change"] + 0.005
    assert advice.is_too_close
