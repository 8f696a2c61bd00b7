"""Sweeps over a typed number, against scenarios with that number typed in."""

import copy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import subsim
from subsim.analysis.table.switches import paying_switches
from subsim.analysis.table.whole import WholePayoffs
from subsim.football.clock import END_OF_NORMAL_TIME
from subsim.games.tables.analysis import solve_orders
from tests.support import chance_grids, scenario_of

CELLS = {"keep": {"wait": [1, 1], "push": [1.7, 1.15]}, "shut": {"wait": [0.6, 0.75], "push": [0.8, 1.15]}}
EFFECTS = {"minute": 70, "score": "1-0", "effects": CELLS, "strength": {"expected_goals": [1.3, 1.7]}}
RATES = {"minute": 70, "score": "1-0", "rates": CELLS}


def prefers(typed):
    return dict(
        zip(("home", "away"), solve_orders(subsim.from_dict(typed).payoff_table()).prefers, strict=True)
    )


def with_number(typed, name, value):
    if name == "strength":
        return typed | {"strength": {"expected_goals": [1.5 + value / 2, 1.5 - value / 2]}}
    changed = copy.deepcopy(typed)
    row, column, side = name.split("/")
    changed["rates" if "rates" in typed else "effects"][row][column][side == "away-goals"] = value
    return changed


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (EFFECTS, "keep/push/home-goals"),
        (EFFECTS | {"extra_time": True}, "shut/wait/away-goals"),
        (RATES, "keep/wait/away-goals"),
        (EFFECTS, "strength"),
    ],
)
def test_flips_are_located_to_a_thousandth(typed, name):
    segments = subsim.sweep(subsim.from_dict(typed), vary=name).to_dict()["segments"]
    assert len(segments) > 1
    for segment in segments:
        inset = min(0.001, (segment["to"] - segment["from"]) / 2)
        for value in (segment["from"] + inset, segment["to"] - inset):
            assert prefers(with_number(typed, name, value)) == segment["prefers"]


@pytest.mark.parametrize("typed", [EFFECTS, RATES | {"extra_time": True}])
def test_the_minutes_segments_hold_at_both_ends(typed):
    segments = subsim.sweep(subsim.from_dict(typed), vary="minute").to_dict()["segments"]
    assert segments[0]["from"] == 0
    assert len(segments) > 1
    for segment in segments:
        for end in ("from_clock", "to_clock"):
            # Nobody can be ahead as extra time starts.
            if segment[end] != str(END_OF_NORMAL_TIME):
                assert prefers(typed | {"minute": segment[end]}) == segment["prefers"]


def test_a_tie_at_the_typed_value_is_a_segment_of_its_own():
    cells = {"keep": {"wait": [1, 1], "push": [1, 1]}, "shut": {"wait": [0.6, 0.5], "push": [0.8, 1.5]}}
    typed = RATES | {"rates": cells}
    segments = subsim.sweep(subsim.from_dict(typed), vary="keep/push/away-goals").to_dict()["segments"]
    holding = [
        one
        for one in segments
        if one["from"] < 1 < one["to"]
        or (one["from"] == 1 and one["includes_from"])
        or (one["to"] == 1 and one["includes_to"])
    ]
    assert [one["prefers"] for one in holding] == [prefers(typed)]


def test_the_plain_sweep_ranks_the_typed_numbers_by_their_nearest_flips():
    flips = subsim.sweep(subsim.from_dict(EFFECTS)).to_dict()["typed"]
    goals = [flip for flip in flips if flip["vary"].endswith("goals")]
    assert {"minute", "strength"} < {flip["vary"] for flip in flips}
    assert [abs(flip["change"]) for flip in goals] == sorted(abs(flip["change"]) for flip in goals)
    for flip in (flip for flip in goals if flip["flips_verdict"]):
        step = np.sign(flip["change"]) * 0.001
        assert prefers(with_number(EFFECTS, flip["vary"], flip["at"] + step)) == flip["prefers"]
        assert prefers(with_number(EFFECTS, flip["vary"], flip["at"] - step)) != flip["prefers"]


HABITS = ["never", [{"when": "behind", "play": "a0"}, {"against": "h0", "play": "a1"}]]


@given(st.data(), chance_grids(most=3), st.sampled_from(["home", "away"]))
def test_the_switches_of_many_tables_are_those_that_run_advises(data, grid, side):
    believed = {
        f"h{row}": {f"a{column}": list(grid[-1 - row][column]) for column in range(len(line))}
        for row, line in enumerate(grid)
    }
    habit = data.draw(st.sampled_from(HABITS if len(grid[0]) > 1 else HABITS[:1]))
    last = {"home": f"h{len(grid) - 1}", "away": f"a{len(grid[0]) - 1}"}[side]
    extras = [
        {},
        {"bench": {side: {"changes": 0}}},
        {"bench": {side: {"playing": last}}},
        {"beliefs": {side: {"chances": believed}}},
        {"bench": {"away": {"habit": habit}}},
        {"bench": {"home": {"habit": "never"}, "away": {"habit": habit}}},
    ]
    scenario = scenario_of(grid, minute=70, score="1-0", **data.draw(st.sampled_from(extras)))
    payoffs = WholePayoffs(scenario.points).of(
        np.array(scenario.chances, float)[..., None].repeat(2, axis=-1)
    )
    found = paying_switches(scenario, *payoffs)
    for names, bench, tactics, advice in zip(
        scenario.tactics, scenario.bench, found, subsim.solve(scenario).recommendation, strict=True
    ):
        assert [names[tactic] for tactic in tactics] == [advice.tactic or names[bench.playing]] * 2


def test_the_order_in_a_second_leg_goes_by_the_aggregate():
    tie = RATES | {"aggregate": "2-1", "score": "2-0"}
    scenario = subsim.from_dict(tie)
    expected = subsim.solve(scenario).to_dict()["hold_value"]
    assert expected["home"] > 0.001
    cells = subsim.sweep(scenario, situations=True).to_dict()["situations"]
    (cell,) = [cell for cell in cells if (cell["clock"], cell["home_lead"]) == ("70", 2)]
    assert cell["hold_value"] == pytest.approx(expected, abs=1e-6)
    curve = [point for piece in subsim.sweep(scenario, vary="minute").pieces for point in piece.curve]
    now = scenario.situation.clock.minutes().index(scenario.now)
    assert next(point for point in curve if point.at == now).hold_value.home == pytest.approx(
        expected["home"]
    )


def test_the_file_of_a_plain_sweep_has_the_typed_numbers_of_its_screen():
    result = subsim.sweep(subsim.from_dict(EFFECTS))
    nearest = result.to_frame().iloc[0]
    assert f"{nearest['at']:.3f}".rstrip("0") in str(result)
    assert prefers(with_number(EFFECTS, nearest["vary"], (nearest["at"] + nearest["until"]) / 2)) == {
        side: nearest[f"prefers_{side}"] for side in ("home", "away")
    }


def test_a_strength_with_no_room_leaves_the_other_numbers():
    scenario = subsim.from_dict(EFFECTS | {"strength": {"expected_goals": [0.05, 0.05]}})
    assert "keep/wait/away-goals" in {flip["vary"] for flip in subsim.sweep(scenario).to_dict()["typed"]}
    with pytest.raises(subsim.SubsimError, match="too few or too many goals"):
        subsim.sweep(scenario, vary="strength")
