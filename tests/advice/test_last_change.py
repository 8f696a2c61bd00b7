"""Keeping the last change, against a plain recursion that shares only the goal rates and the clock."""

import math
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest

import subsim
from subsim.api.season import solve_season_last_change
from subsim.goals.hazard import MEN_TERMS
from subsim.render.match.last_change import last_change_paragraph
from tests.screens import assert_reads_at_once, said

INJURIES = 0.003


class OneChange:
    """The home side's points, with one change and then none. Shapes are steps up the pitch."""

    def __init__(self, scenario, injuries, follows=None):
        """With `follows`, it makes the choices of that recursion and not its own."""
        self.chooser = follows or self
        self.steps, self.injuries = scenario.situation.clock.steps(scenario.now), injuries
        self.rates, self.effects = scenario.rates, scenario.table.changes
        self.ten_men = np.exp([scenario.model.known_teams[term] for term in MEN_TERMS])
        self.spent, self.best, self.waiting = cache(self.spent), cache(self.best), cache(self.waiting)
        self.regardless, self.is_due = cache(self.regardless), cache(self.is_due)

    def play(self, at, lead, factors, unhurt, hurt, after_goal=None):
        """`unhurt`, `hurt` and `after_goal` give the points from the next step, by the lead."""
        step, total = self.steps[at], 0
        scored, conceded = self.rates.goals(step.start, np.array([lead]))[:, 0] * factors
        injury = self.injuries * min(1, self.rates.length(step.start))
        for ours, theirs in product(range(4), repeat=2):
            chance = scored**ours * conceded**theirs * math.exp(-scored - conceded)
            then = max(-4, min(4, lead + ours - theirs))
            points = step.whistle * (3 if then > 0 else 1 if then == 0 else 0)
            if step.whistle < 1:
                going_on = after_goal if after_goal and (ours or theirs) else unhurt
                points += (1 - step.whistle) * ((1 - injury) * going_on(then) + injury * hurt(then))
            total += chance / math.factorial(ours) / math.factorial(theirs) * points
        return total

    def spent(self, at, lead, shape, short=False):
        factors = np.array(self.effects.after(shape)) * self.effects.per_substitute
        return self.play(
            at,
            lead,
            factors * self.ten_men if short else factors,
            lambda then: self.spent(at + 1, then, shape, short),
            lambda then: self.spent(at + 1, then, shape, True),
        )

    def made(self, at, lead):
        return max((self.spent(at, lead, shape), shape) for shape in (-2, 0, 2))

    def held(self, at, lead, quiet):
        def forced(then):
            return self.spent(at + 1, then, 0)

        return self.play(at, lead, 1, quiet, forced, lambda then: self.best(at + 1, then))

    def best(self, at, lead):
        if self.chooser.is_due(at, lead):
            return self.spent(at, lead, self.chooser.made(at, lead)[1])
        return self.held(at, lead, lambda then: self.best(at + 1, then))

    def is_due(self, at, lead):
        return self.made(at, lead)[0] > self.held(at, lead, lambda then: self.best(at + 1, then)) + 1e-12

    def waiting(self, at, lead, until):
        if at == until:
            return self.best(at, lead)
        return self.held(at, lead, lambda then: self.waiting(at + 1, then, until))

    def regardless(self, at, lead, until, shape):
        if at == until:
            return self.spent(at, lead, shape)
        return self.play(at, lead, 1, lambda then: self.regardless(at + 1, then, until, shape), lambda _: 0)


def one_left(minute, score, **keys):
    return subsim.load(minute=minute, score=score, changes="1-1", **keys)


def holdings(scenario):
    return subsim.solve_match(scenario).last_change


def against_the_baseline(scenario):
    """The recursion leaves the usual bench's changes in the baseline, and has no bound on plans."""
    return replace(scenario, table=replace(scenario.table, usual=None))


@pytest.mark.parametrize(("minute", "score"), [(62, "1-0"), (70, "1-0"), (80, "1-0"), (65, "2-0")])
def test_the_gain_and_its_parts_against_a_plain_recursion(minute, score):
    scenario = one_left(minute, score, injuries=INJURIES, added_time=4)
    real, unhurt, lead = OneChange(scenario, INJURIES), OneChange(scenario, 0), scenario.situation.lead
    turn = next(at for at in range(len(real.steps)) if real.is_due(at, lead))
    made, shape = real.made(0, lead)
    gain = real.waiting(0, lead, turn) - made
    legs = unhurt.regardless(0, lead, turn, shape) - unhurt.spent(0, lead, shape)
    if_unhurt = OneChange(scenario, 0, follows=real).waiting(0, lead, turn) - unhurt.spent(0, lead, shape)

    found = holdings(against_the_baseline(scenario)).home
    assert found.gain == pytest.approx(gain, abs=1e-5)
    assert found.split == pytest.approx((gain - if_unhurt, if_unhurt - legs, legs), abs=2e-5)
    assert scenario.now < found.turns_at <= real.steps[turn].start
    assert holdings(scenario).home.gain == pytest.approx(gain, abs=0.002)


def test_the_range_holds_nine_in_ten_of_the_plausible_numbers():
    """With one number in doubt, its ends are the gains with that number a twentieth in from each end."""
    exact = {change: {"scored": [1, 1], "conceded": [1, 1]} for change in ("attack", "defend")}

    def scenario(scored):
        effects = exact | {"fresh_legs": {"scored": scored, "conceded": [1, 1]}}
        return against_the_baseline(
            one_left(70, "1-0", injuries=INJURIES, added_time=4, change_effects=effects)
        )

    found, middle = holdings(scenario([1.0, 1.05, 1.1])).home, OneChange(scenario([1.05, 1.05]), INJURIES)
    turn = next(at for at in range(len(middle.steps)) if middle.is_due(at, 1))
    ends = [OneChange(scenario([scored, scored]), INJURIES, follows=middle) for scored in (1.095, 1.005)]
    gains = [end.waiting(0, 1, turn) - end.spent(0, 1, 0) for end in ends]
    assert (found.doubt.low, found.doubt.high) == pytest.approx(gains, abs=0.015 * (gains[1] - gains[0]))


def test_a_plan_that_makes_the_last_change_now_or_with_others_keeps_none():
    assert holdings(one_left(85, "0-1")).home is None
    assert holdings(subsim.load(minute=70, score="1-0", changes="3-3", windows="1-1")) == (None, None)
    sheet = {"home": {"changes": 2, "subs": ["Anchor (MF)", "Runner (MF)"]}}
    result = subsim.solve_match(subsim.from_dict({"minute": 75, "score": "0-1", "bench": sheet}))
    rows = [row.move.changes for row in result.recommendation.home.plan if row.lead == -1]
    assert (result.last_change.home is None) == (rows == [2])


def test_with_no_effects_the_gain_is_all_cover():
    idle = {change: {"scored": 1, "conceded": 1} for change in ("attack", "defend", "fresh_legs")}
    found = holdings(one_left(70, "1-0", change_effects=idle)).home
    assert found.gain > 0
    assert found.turns_at is None
    assert found.split == pytest.approx((found.gain, 0, 0), abs=1e-6)


def test_a_match_and_its_mirror_image_agree():
    home = holdings(one_left(70, "1-0", neutral=True)).home
    away = holdings(one_left(70, "0-1", neutral=True)).away
    assert (away.gain, *away.split, *away.doubt[:3]) == pytest.approx(
        (home.gain, *home.split, *home.doubt[:3]), abs=1e-6
    )


def test_the_sentence_gives_the_plans_minute():
    result = subsim.solve_match(one_left(70, "1-0"))
    sentence = last_change_paragraph(result.scenario, [result.last_change.home]).text
    assert f"until about minute {result.recommendation.home.minute}," in sentence
    assert f"{result.last_change.home.gain:.3f} points" in sentence


def test_only_a_bench_with_a_change_on_the_standard_tactics_has_one_to_keep():
    assert holdings(subsim.load(minute=70, score="1-0", changes="0-2")).home is None
    assert holdings(subsim.load(minute=70, score="0-1", effects={"a": {"b": [1, 1]}})) == (None, None)


def test_a_season_adds_up_the_matches_from_a_minute_and_a_score(cli):
    answer = cli("season", "--minute", 70, "--score", "0-1", "--changes", "1-1", "--json").json
    assert answer["measure"] == "last_change"
    assert sum(one["times"] for one in answer["situations"]) == pytest.approx(19)
    assert sum(answer["split"].values()) == pytest.approx(answer["hold_value"], abs=1e-6)
    assert answer["range"]["low"] < answer["hold_value"] < answer["range"]["high"]
    for score in ("1-0", "2-0"):
        (row,) = [one for one in answer["situations"] if one["scenario"].startswith(score)]
        assert row["per_match"] == pytest.approx(holdings(one_left(70, score)).home.gain, abs=1e-4)


@pytest.mark.parametrize(("minute", "side"), [(60, "both"), (70, "away")])
def test_a_seasons_screen_gives_the_total_with_its_sign(minute, side):
    result = solve_season_last_change(subsim.season_of(one_left(minute, "0-1"), side))
    assert_reads_at_once(result)
    verb = "costs" if result.hold_value < 0 else "is worth"
    assert f"{verb} {abs(float(result.hold_value)):.2f} points a season" in said(result, "answer")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("real-70min-lead.yaml", "--measure", "last-change"), "only on the standard tactics"),
        (("--minute", 70, "--score", "0-1", "--changes", "0-1"), "no change to keep"),
        (("season.yaml", "--minute", 70), "are for a scenario"),
    ],
)
def test_refusals(cli, arguments, cause):
    assert cause in cli("season", *arguments).refusal
