import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

import subsim
from subsim.files.scenarios.writer import scenario_keys, scenario_yaml
from subsim.goals.changes import with_ranges
from subsim.goals.hazard import Effect
from subsim.scenario.table import StandardTactics
from tests.support import ROOT, scenario_of

SEEN = {
    "1": [(0.019, 0.014), (0.046, 0.024)],
    "2": [(0.068, 0.070), (0.100, 0.089)],
    "-1": [(-0.050, 0.003), (-0.078, 0.036)],
    "-2": [(-0.113, 0.031), (-0.116, 0.069)],
    "fresh_legs": [(0.031, -0.034), (0.026, -0.022)],
}
"""Log ratios, scored and conceded, from a separate fit: of goals, and of Understat's expected goals."""


def standard(minute, score):
    return subsim.from_dict({"effects": "standard", "minute": minute, "score": score})


def test_as_is_is_the_baseline_and_the_sides_mirror_each_other():
    scenario = standard(70, "0-1")
    assert scenario.chances[0][0] == pytest.approx(subsim.baseline(70, "0-1").chances, abs=1e-11)
    cells = np.array(scenario.goal_cells, float)
    assert cells[..., 0] == pytest.approx(cells[..., 1].T)
    changes = scenario.table.changes
    assert cells[1, 0] == pytest.approx(changes.after(2))
    assert cells[1, 2] == pytest.approx(np.multiply(changes.after(2), changes.after(-2)[::-1]))


@pytest.mark.parametrize("key", SEEN)
def test_the_ranges_hold_the_published_figures_for_goals_and_expected_goals(key):
    effect = standard(70, "0-1").table.changes.by_key()[key]
    for pair in SEEN[key]:
        for (low, _, high), seen in zip(effect.values(), pair, strict=True):
            assert low < np.exp(seen) < high


def test_the_manual_has_the_bundled_figures():
    manual = (ROOT / "docs/standard-tactics.md").read_text()
    rows = [re.findall(r"[-+][\d.]+(?=%)", line) for line in manual.splitlines() if line.count("% to ") == 2]
    changes = standard(70, "0-1").table.changes
    for row, effect in zip(rows, [*changes[3::-1], changes.fresh_legs], strict=True):
        figures = [100 * (one - 1) for low, middle, high in effect for one in (middle, low, high)]
        assert list(map(float, row)) == pytest.approx(figures, abs=0.05 if "." in row[0] else 0.501)


def test_fresh_legs_and_what_defending_concedes_may_be_nothing():
    changes = standard(70, "0-1").table.changes
    assert all(low < 1 < high for low, _, high in (*changes.fresh_legs, changes.two_steps_back.conceded))
    certain = (Effect(0.5, 0.001), Effect(-0.5, 0.001))
    scored, conceded = with_ranges("fresh_legs", certain)
    assert (scored.low, conceded.high, with_ranges("two_steps_back", certain).conceded.high) == (1, 1, 1)


@pytest.mark.parametrize(("fitted", "used"), [((0.01, -0.03), (0.02, -0.02)), ((0.2, 0), (0.185, -0.015))])
def test_fresh_legs_keep_their_net_and_are_shared_evenly_unless_clearly_one_sided(fitted, used):
    effect = with_ranges("fresh_legs", tuple(Effect(end, 0.005) for end in fitted))
    assert np.log(effect.middles) == pytest.approx(used, abs=0.001)


def test_settling_the_ranges_moves_the_cells_and_every_change_alike():
    table = standard(70, "0-1").table
    settled = table.fixed_at([1.3, 1.2, 0.7, 0.8, 1.05, 0.97])
    assert np.array(settled.goals, float)[1] == pytest.approx(
        np.array([[1.3, 1.2], [1.56, 1.56], [1.04, 0.84]])
    )
    assert (settled.changes.after(3), settled.changes.after(-2)) == ((1.3, 1.2), (0.7, 0.8))
    assert (settled.changes.per_substitute, settled.ranges) == ((1.05, 0.97), ())
    one_step, two_steps = (
        settled.changes.after(steps)[0] / table.changes.after(steps)[0] for steps in (1, 2)
    )
    assert one_step**2 == pytest.approx(two_steps)


def test_typed_numbers_and_names_keep_the_ranges_and_survive_saving(write):
    typed = {"attack": {"scored": 1.3}, "fresh_legs": {"conceded": "0.9 to 1"}}
    scenario = subsim.load(minute=70, score="0-1", change_effects=typed, tactics={"away": {"defend": "Bus"}})
    fitted, own = standard(70, "0-1").table.ranges, scenario.table.ranges
    assert (own[0].mid, own[0].high / own[0].mid) == pytest.approx((1.3, fitted[0].high / fitted[0].mid))
    assert (own[1:5], own[5].low, own[5].mid) == (fitted[1:5], Fraction("0.9"), Fraction("0.95"))
    assert scenario.tactics == (("as is", "attack", "defend"), ("as is", "attack", "Bus"))
    slid = replace(scenario, table=scenario.table.with_middle(own[3], 0.85))
    again = subsim.load(write("saved.yaml", scenario_yaml(slid)))
    assert (again.table.changes, again.table.ranges, again.tactics) == (
        slid.table.changes,
        slid.table.ranges,
        slid.tactics,
    )
    assert np.array(again.table.goals, float) == pytest.approx(np.array(slid.table.goals, float))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"change_effects": {"attack": {"scored": 20}}}, "like 1.2 for 20% more"),
        ({"change_effects": {"defend": {"scored": 0}}}, "like 1.2 for 20% more"),
        ({"change_effects": {"atack": {"scored": 1}}}, 'Did you mean "attack"'),
        ({"change_effects": {"attack": {"scored": "1.4 to 1.1"}}}, "out of order"),
        ({"change_effects": {"attack": {"scored": 1}}, "rates": {"a": {"b": [1, 1]}}}, "table of its own"),
        ({"tactics": {"home": {"attack": "Defend"}}}, "two tactics are called"),
    ],
)
def test_bad_numbers_and_names_are_refused(keys, message):
    with pytest.raises(subsim.SubsimError, match=message):
        subsim.load(minute=70, score="0-1", **keys)


@pytest.mark.parametrize(
    "cell",
    [["1.1 to 1.5", 0.9], [[1.1, 1.5], 0.9], ["1.1-1.5", 0.9], [[1.1, 1.3, 1.5], 0.9], "1.1 to 1.5, 0.9"],
)
def test_a_typed_range_is_solved_at_its_middle(cell):
    table = scenario_of([[[1, 1], cell]], "effects", minute=70, score="0-0").table
    assert table.goals[0][1] == (Fraction("1.3"), Fraction("0.9"))
    assert [(one.low, one.high) for one in table.ranges] == [(Fraction("1.1"), Fraction("1.5"))]
    assert table.fixed_at([1.5]).goals == (((1, 1), (Fraction("1.5"), Fraction("0.9"))),)


@pytest.mark.parametrize(
    ("cell", "message"), [(["1.5 to 1.1", 1], "out of order"), ([[1, 2, 3, 4], 1], "4 numbers")]
)
def test_a_bad_range_is_refused(cell, message):
    with pytest.raises(subsim.SubsimError, match=message):
        scenario_of([[cell]], "effects", minute=70, score="0-0")


def test_a_typed_table_can_keep_the_standard_ranges():
    effects = {"press": {"as is": [1.1, 1]}, "Gamble": {"as is": [1.5, 1.3]}}
    scenario = subsim.load(
        minute=70, score="0-1", effects=effects, ranges="standard", tactics={"home": {"attack": "gamble"}}
    )
    table, attack = scenario.table, standard(70, "0-1").table.changes.two_steps_forward
    highest = np.array(table.fixed_at([float(one.high) for one in table.ranges]).goals, float)
    stretched = [typed * high / middle for typed, (_, middle, high) in zip((1.5, 1.3), attack, strict=True)]
    assert highest[:, 0] == pytest.approx(np.array([[1.1, 1], stretched]))
    assert not isinstance(table, StandardTactics)
    assert subsim.from_dict(scenario_keys(scenario)).table == table
