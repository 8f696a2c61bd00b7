"""A verdict follows its numbers, and agrees with the advice at that moment."""

import random
from itertools import permutations

import pytest

import subsim
from subsim.analysis.replay.verdicts import Comparison, Span
from subsim.football.chances import LEAGUE_STAKES
from tests.replay.logs import TABLE, goal, played, red, season, sub

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
LEANINGS = {"right": 1, "late": 1, "toss-up": 0, "poor": -1, "early": -1, "too many": -1}


def strength(verdict, firm):
    """From -2, for a firm blame, to 2."""
    return LEANINGS[verdict] * (1 + firm)


def check_order(calls):
    for (gain, sure, word), (other_gain, other_sure, other_word) in permutations(calls, 2):
        assert not (gain >= other_gain and sure >= other_sure and word < other_word)


@pytest.mark.parametrize(
    ("gain", "sure", "word", "firm"),
    [
        (0.003, 0.9, "right", True),
        (0.003, 0.89, "right", False),
        (0.003, 0.65, "right", False),
        (0.08, 0.64, "toss-up", False),
        (0.0004, 1, "toss-up", True),
        (-0.009, 0, "toss-up", True),
        (-0.011, 0.1, "poor", True),
        (-0.011, 0.35, "poor", False),
        (-0.08, 0.36, "toss-up", False),
    ],
)
def test_the_word_changes_at_the_lines_that_the_manual_gives(gain, sure, word, firm):
    comparison = Comparison(Span(gain, gain, gain), sure, LEAGUE_STAKES.home)
    assert (comparison.word, comparison.firm) == (word, firm)


def test_a_larger_gain_that_is_no_less_sure_never_gets_a_weaker_word():
    draw, calls = random.Random(1), []
    for _ in range(400):
        gain, sure = draw.choice([-1, 1]) * 10 ** draw.uniform(-4, -1), draw.randint(0, 100) / 100
        comparison = Comparison(Span(gain, gain, gain), sure, LEAGUE_STAKES.home)
        calls.append((gain, sure, strength(comparison.word, comparison.firm)))
    check_order(calls)


def test_a_seasons_verdicts_follow_from_the_figures_beside_them():
    matches, events = season(teams=7, seed=2)
    rows = subsim.replay(matches.assign(date="2023-08-01"), events=events).changes_frame()
    rows = rows[rows.verdict.isin(LEANINGS)]
    calls = [(row.gain_mid, row.sure, strength(row.verdict, row.firm)) for row in rows.itertuples()]
    for gain, sure, word in calls:
        praise = (gain > 0.0005) * ((sure >= 0.65) + (sure >= 0.9))
        blame = (gain <= -0.01) * ((sure <= 0.35) + (sure <= 0.1))
        assert word == praise - blame
    assert {-1, 0, 1} <= {word for *_, word in calls}
    check_order(calls)


def made_up_call(seed):
    """A match with one typed switch, on the standard tactics or, for odd seeds, on a random table."""
    draw = random.Random(seed)
    side, minute, keys = draw.choice(["home", "away"]), draw.randint(50, 88), {}
    if seed % 2:
        rates = {
            own: {other: [round(draw.uniform(0.7, 2.4), 2) for _ in "ha"] for other in TABLE} for own in TABLE
        }
        keys = {"rates": rates, "added_time": 4, "changes": draw.randint(1, 2)}
    tactic = draw.choice([*TABLE][1:] if keys else ["attack", "defend"])
    events = [goal(draw.randint(1, 45), draw.choice(["home", "away"])) for _ in range(draw.randint(0, 2))]
    events += [red(40, draw.choice(["home", "away"]))] * (not keys and draw.random() < 0.2)
    events += [sub(minute, side, tactic=tactic)] * (1 if keys else draw.randint(1, 3))
    return played(*events, **keys), side, minute, tactic


@pytest.mark.parametrize("seed", range(16))
def test_the_advice_at_that_moment_does_not_contradict_the_verdict(seed):
    result, side, minute, tactic = made_up_call(seed)
    (change,) = result.to_dict()["changes"]
    advice = getattr(subsim.solve_match(result.at(minute)).recommendation, side)
    if change["verdict"] in ("right", "late"):
        assert advice.tactic == tactic or advice.is_too_close
    if change["verdict"] == "poor":
        assert (advice.tactic, advice.action) != (tactic, "now")
    if change["verdict"] == "early":
        assert (advice.tactic, advice.action) != (tactic, "now")


@pytest.mark.parametrize(("side", "scorer"), [("home", "away"), ("away", "home")])
def test_the_advised_change_gains_what_the_advice_says_and_is_as_sure(side, scorer):
    advice = getattr(subsim.solve_match(played(goal(30, scorer)).at(75)).recommendation, side)
    assert (advice.action, advice.tactic) == ("now", "attack")
    made = [sub(75, side, tactic="attack")] * advice.move.changes
    (change,) = played(goal(30, scorer), *made).to_dict()["changes"]
    assert change["gain"]["mid"] == pytest.approx(advice.worth, rel=0.1)
    assert change["sure"] == pytest.approx(advice.sure, abs=0.03)


def test_an_opponent_that_has_left_its_habit_is_taken_as_it_stands():
    events = goal(30, "away"), sub(60, "away", tactic="defend"), sub(75, "home", tactic="attack")
    result = played(*events, changes=1, bench={"away": {"habit": "never"}})
    advice = subsim.solve_match(result.at(75)).recommendation.home
    assert result.changes[1].window.before.benches.away.tactic == 2
    assert (result.changes[1].grade.verdict, advice.tactic) == ("right", "attack")


def test_a_single_step_is_not_early_when_the_advice_is_to_attack_now():
    earlier = [sub(minute, "home", tactic="as is") for minute in (60, 70)]
    result = played(goal(30, "away"), *earlier, sub(85, "home", on="FW", off="MF"))
    advice = subsim.solve_match(result.at(85)).recommendation.home
    assert (advice.action, advice.tactic, result.changes[-1].grade.verdict) == ("now", "attack", "right")
