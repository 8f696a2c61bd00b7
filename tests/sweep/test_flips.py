from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import subsim
from subsim.analysis.sweep.directions import Direction
from subsim.analysis.sweep.geometry import area, centre
from subsim.analysis.sweep.maps import map_cell, map_directions
from subsim.analysis.sweep.nearest import find_nearest_flips
from subsim.analysis.sweep.segments import sweep_line
from subsim.analysis.table.whole import WholePayoffs
from subsim.football.chances import Chances
from subsim.games.batch.orders import hold_values, solve_both_orders
from subsim.games.tables.analysis import solve_orders
from subsim.scenario.table import ChancesTable
from tests.support import LEAD, SCENARIOS, chance_grids, scenario_of

STAKES = st.sampled_from([[3, 1, 0], [1, 0.5, 0], {"away": [1, 1, 0]}])
WHOLE = np.array([(w, d, 100 - w - d) for w in range(101) for d in range(101 - w)])


def with_cell(scenario, row, column, chances):
    grid = [list(line) for line in scenario.chances]
    grid[row][column] = chances
    return replace(scenario, table=ChancesTable("chances", tuple(map(tuple, grid))))


def solved_with(scenario, cell, chances):
    return solve_orders(with_cell(scenario, *cell, Chances(*chances)).payoff_table())


def shifted(scenario, direction, amount):
    chances = list(scenario.chances[direction.cell[0]][direction.cell[1]])
    chances[direction.source] -= amount / 100
    chances[direction.target] += amount / 100
    return with_cell(scenario, *direction.cell, Chances(*chances))


def test_nearest_flips_of_the_lead_scenario():
    rows = subsim.sweep(subsim.load(LEAD)).to_frame().query("side == 'home' and prefers == 'first'")
    rows = rows.set_index(["home_tactic", "away_tactic"])
    assert rows["distance"].dropna().to_dict() == {
        ("keep going", "patient"): 3,
        ("keep going", "all-out"): 3,
        ("shut up shop", "all-out"): 14,
    }
    assert rows.loc[("shut up shop", "all-out"), "whole_count"] == 12
    assert "never" in rows.loc[("shut up shop", "patient"), "reason"]


@settings(max_examples=15)
@given(chance_grids(step=5), STAKES)
def test_nearest_flips_against_every_whole_percent_cell(grid, points):
    scenario = scenario_of(grid, points=points)
    found = find_nearest_flips(scenario)
    cell = (len(grid) - 1, 0)
    tables = np.tile(np.array(grid), (len(WHOLE), 1, 1, 1))
    tables[:, cell[0], cell[1]] = WHOLE

    values = hold_values(
        *solve_both_orders(*WholePayoffs(scenario.points).of(tables.transpose(1, 2, 3, 0) / 100))
    )
    signs = {"first": -1, "either": 0, "second": 1}
    for _, player, verdict in (never for never in found.never if never[0] == cell):
        assert not (np.sign(values[player]) == signs[verdict]).any()
    for flip in found.flips:
        typed = scenario.chances[flip.cell[0]][flip.cell[1]]
        assert solved_with(scenario, flip.cell, flip.example).prefers[flip.player] == flip.prefers
        reach = max(abs(a - b) for a, b in zip(flip.example, typed, strict=True)) * 100
        assert flip.distance <= reach <= flip.distance + Fraction(1, 10)
        if flip.cell == cell:
            working = WHOLE[np.sign(values[flip.player]) == signs[flip.prefers]]
            assert len(working) == flip.whole_count
            assert np.abs(working - grid[cell[0]][cell[1]]).max(axis=1).min(initial=100) >= flip.distance


def test_examples_hold_for_a_table_of_odds():
    scenario = subsim.load(SCENARIOS / "cup-tie.yaml")
    flips = find_nearest_flips(scenario).flips
    assert flips
    assert all(
        solved_with(scenario, one.cell, one.example).prefers[one.player] == one.prefers for one in flips
    )


def test_the_sliver_along_a_direction():
    sweep = sweep_line(subsim.load(LEAD), Direction((0, 0), 1, 0))
    assert [(run[0].start, run[-1].end, run[0].prefers.home) for run in sweep.segments(0)] == [
        (-67, 3.5, "second"),
        (3.5, 3.5, "either"),
        (3.5, 5, "first"),
        (5, 20, "either"),
    ]


@settings(max_examples=40)
@given(chance_grids(step=5), STAKES, st.permutations(range(3)))
def test_segments_agree_with_the_exact_solver(grid, points, outcomes):
    scenario, direction = scenario_of(grid, points=points), Direction((0, len(grid[0]) - 1), *outcomes[:2])
    pieces = sweep_line(scenario, direction).pieces
    for amount in map(Fraction, range(-grid[0][-1][outcomes[1]], grid[0][-1][outcomes[0]] + 1)):
        (piece,) = [piece for piece in pieces if piece.holds(amount)]
        orders = solve_orders(shifted(scenario, direction, amount).payoff_table())
        share = (amount - piece.start) / (piece.end - piece.start or 1)
        assert (orders.prefers, tuple(play.cell for play in orders.led_by)) == (piece.prefers, piece.cells)
        assert (
            orders.hold_values[0] == piece.hold_at_start.home * (1 - share) + piece.hold_at_end.home * share
        )


@settings(max_examples=25)
@given(chance_grids(step=5), STAKES)
def test_a_cells_map_tiles_the_triangle(grid, points):
    scenario = scenario_of(grid, points=points)
    regions = map_cell(scenario, (0, 0)).regions
    assert sum(area(shape) for region in regions for shape in region.shapes) == 100 * 100 / 2
    for region in regions:
        for shape in region.shapes:
            x, y = centre(shape)
            assert (
                solved_with(scenario, (0, 0), (x / 100, y / 100, 1 - (x + y) / 100)).prefers == region.prefers
            )


@pytest.mark.parametrize(
    "second", [Direction((1, 1), 2, 1), Direction((0, 1), 0, 2), Direction((0, 0), 2, 0)]
)
def test_a_maps_shares_match_random_points(second):
    scenario, first = subsim.load(LEAD), Direction((0, 0), 1, 0)
    amounts = np.random.default_rng(0).uniform(-1, 1, (2, 400_000))
    tables = np.tile(np.array(scenario.chances, float), (amounts.shape[1], 1, 1, 1))
    for direction, amount in zip((first, second), amounts, strict=True):
        tables[:, *direction.cell, direction.source] -= amount
        tables[:, *direction.cell, direction.target] += amount
    sampled = subsim.solve_batch(tables[tables.min(axis=(1, 2, 3)) >= 0])["kind"].value_counts(normalize=True)
    for kind, share in map_directions(scenario, first, second).kind_shares().items():
        assert sampled[kind] == pytest.approx(share, abs=0.008)


def test_a_sweep_as_a_dataframe():
    rows = subsim.sweep(subsim.load(LEAD), vary="keep going/patient/draw-to-win").to_frame()
    assert (rows["from"].min(), rows["to"].max()) == (-67, 20)
    assert rows.loc[rows.prefers_home == "first", ["from", "to"]].to_numpy().tolist() == [[3.5, 5]]


def test_a_map_as_a_dataframe():
    rows = subsim.sweep(subsim.load(LEAD), cell="shut up shop/all-out").to_frame()
    assert rows.share.sum() == pytest.approx(1)
    for corners, share in zip(rows.corners, rows.share, strict=True):
        wins, draws = np.array(corners).T
        shoelace = abs(wins @ np.roll(draws, 1) - draws @ np.roll(wins, 1)) / 2
        assert shoelace / 5000 == pytest.approx(share, abs=1e-9)
