"""What follows a change, and what benches usually do, on matches simulated with known answers."""

import re
from dataclasses import replace

import numpy as np
import pytest

import subsim
from subsim.football.clock import HALF_TIME, Clock, Minute
from subsim.goals.changes import CHANGE_NAMES
from subsim.goals.fit.changes import fit_changes
from subsim.goals.fit.history import GOAL, SUB, UNKNOWN, History, slot_of
from subsim.goals.fit.usual import usual_changes
from tests.fit.league import league, saved
from tests.screens import assert_reads_at_once, said
from tests.support import ROOT

TRUTH = dict(
    zip(CHANGE_NAMES, [(-0.3, -0.2), (-0.15, 0.05), (0.1, 0.0), (0.25, 0.35), (0.05, -0.04)], strict=True)
)
CHANCE_OF_A_CHANGE = np.array([0.14, 0.08, 0.05])
"""In each minute from 47, when behind, level and ahead."""


def simulated(matches, seed):
    """Trailing sides score more, change sooner and go forward; strong ones change more. Neither is an effect.

    Only substitutes from minute 60 bring fresh legs.
    """
    random = np.random.default_rng(seed)
    quality = random.normal(0, 0.25, (matches, 2))
    form = np.exp(quality - quality[:, ::-1])
    goals, steps, made, fresh = np.zeros((4, matches, 2), int)
    by_steps = np.insert([TRUTH[name] for name in CHANGE_NAMES[:4]], 2, 0, axis=0)
    events = []
    for minute in range(1, 91):
        standing = np.sign(goals - goals[:, ::-1])
        effect = by_steps[np.clip(steps, -2, 2) + 2] + fresh[..., None] * np.array(TRUTH["fresh_legs"])
        scored = random.random(form.shape) < 0.018 * form * np.exp(
            effect[..., 0] + effect[:, ::-1, 1] - 0.15 * standing
        )
        changing = (
            (random.random(form.shape) < CHANCE_OF_A_CHANGE[standing + 1] * np.exp(quality))
            & (made < 5)
            & (minute > 46)
        )
        shift = changing * np.rint(random.normal(-0.4 * standing, 0.8)).clip(-2, 2).astype(int)
        for kind, happened in ((GOAL, scored), (SUB, changing)):
            match, side = np.nonzero(happened)
            events.append(
                np.broadcast_arrays(
                    match, slot_of(Minute(minute)), side, kind, shift[happened] * (kind == SUB)
                )
            )
        goals, steps, made = goals + scored, steps + shift, made + changing
        fresh = fresh + changing * (minute >= 60)
    zeros, events = np.zeros(matches, int), np.hstack(events)
    nobody = np.full((events.shape[1], 2), UNKNOWN)
    by_match = (zeros, zeros, np.zeros((matches, 2), int), zeros, np.zeros((matches, 3)))
    return History(*by_match, *events, nobody, nobody, np.zeros((0, 3), int)), form.ravel()


def misses(found):
    return np.array(
        [
            (one.estimate - truth) / one.se
            for name in TRUTH
            for one, truth in zip(found[name], TRUTH[name], strict=True)
        ]
    )


def test_known_effects_are_recovered():
    found = fit_changes(*simulated(30_000, 0)).changes
    assert np.abs(misses(found)).max() < 3
    assert max(one.se for pair in found.values() for one in pair) < 0.03


def test_the_errors_are_as_large_as_the_misses():
    assert np.std(
        [misses(fit_changes(*simulated(1500, seed)).changes) for seed in range(12)]
    ) == pytest.approx(1, abs=0.2)


def test_without_positions_only_fresh_legs_are_estimated(cli, tmp_path):
    folder = saved(tmp_path / "data", *league(rounds=38, details=False))
    answer = cli("fit", folder, "--out", "m.json", "--json").json
    assert [key for key, effect in answer["change_effects"].items() if effect] == ["fresh_legs"]
    assert "no positions" in answer["not_estimated"]["two_steps_back"]
    assert_reads_at_once(model := subsim.load_model("m.json"))
    with pytest.warns(subsim.SubsimWarning, match="borrows.*attacking and defending"):
        own = subsim.load(minute=70, score="0-1", model=model).table.changes
    assert own.after(2) == subsim.load(minute=70, score="0-1").table.changes.after(2)
    assert list(own.fresh_legs.scored) == answer["change_effects"]["fresh_legs"]["scored"]


def test_usual_changes_are_those_that_were_simulated():
    history, _ = simulated(6000, 1)
    usual = usual_changes(history, np.ones(len(history)))
    for lead, chance in zip((-2, 0, 1), CHANCE_OF_A_CHANGE, strict=True):
        assert usual.chances(Minute(56), lead, 1) == pytest.approx(
            [1 - chance, chance, 0, 0, 0, 0], abs=0.012
        )
        assert np.dot(usual.steps(Minute(70), lead), range(-2, 3)) == pytest.approx(
            -0.4 * np.sign(lead), abs=0.06
        )
    assert usual.chances(HALF_TIME, 0, 0)[0] == usual.chances(Minute(80), 0, 5)[0] == 1
    so_far = slot_of(Minute(71))
    goals, made = history.tally(GOAL, so_far), history.tally(SUB, so_far)
    counted = np.quantile(made[goals < goals[:, ::-1]], [0.5, 0.9]).tolist()
    assert [usual.made(Minute(70), -1), usual.most(Minute(70), -1)] == counted
    assert usual_changes(replace(history, event_type=history.event_type * 0), np.ones(len(history))) is None


def test_the_bundled_benches_are_as_counted_in_2023_24():
    usual = subsim.load(minute=0, score="0-0").table.usual
    counted = {
        -1: [(1, 2), (1, 3), (2, 3), (2, 4), (3, 4), (4, 5)],
        0: [(0, 1), (0, 2), (1, 3), (2, 3), (2, 4), (3, 4)],
        1: [(0, 1), (0, 2), (1, 3), (1, 3), (2, 4), (3, 5)],
    }
    for lead, pairs in counted.items():
        assert [
            (usual.made(now, lead), usual.most(now, lead)) for now in map(Minute, (46, 60, 65, 70, 75, 80))
        ] == pairs
        most = [usual.most(now, lead) for now in Clock(extra_time=True).minutes()]
        assert most == sorted(most)
        made = np.eye(6)[0]
        for now in Clock().minutes():
            made = sum(
                share * np.roll(usual.chances(now, lead, count), count) for count, share in enumerate(made)
            )
        assert made @ np.arange(6) == pytest.approx(4.3, abs=0.35)


def test_the_screen_opens_with_what_followed_a_change_as_the_json_has_it():
    model = subsim.load_model(ROOT / "subsim/data/baseline.json")
    effects = model.to_dict()["change_effects"]
    for tactic, key in (("attack", "2"), ("defend", "-2")):
        shown = re.search(
            rf"to {tactic}, sides scored (\d+)% (\w+) and conceded (\d+)% (\w+)(.*?)\.", said(model, "answer")
        ).groups()
        for end, size, way in (("scored", *shown[:2]), ("conceded", *shown[2:4])):
            change = int(size) / (100 if way == "more" else -100)
            assert 1 + change == pytest.approx(effects[key][end][1], abs=0.005)
        in_doubt = [low <= 1 <= high for low, _, high in effects[key].values()]
        assert ("could be chance" in shown[4], "both" in shown[4]) == (any(in_doubt), all(in_doubt))


def test_figures_that_could_be_luck_give_way_to_the_bundled_ones(tmp_path):
    model = subsim.fit_model(saved(tmp_path / "data", *league(rounds=8)))
    assert min(error for _, error in model.change_estimates["one_step_forward"]) > 0.1
    with pytest.warns(subsim.SubsimWarning, match="borrows"):
        used = subsim.load(minute=70, score="0-1", model=model).table.changes
    assert used.one_step_forward == subsim.load(minute=70, score="0-1").table.changes.one_step_forward
