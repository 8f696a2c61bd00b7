from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

import subsim
from subsim.analysis.sweep.misjudging import cells_played
from subsim.analysis.table.noise import Noise
from subsim.analysis.table.surface import scenario_surface
from subsim.analysis.table.whole import WholePayoffs
from subsim.football.chances import Chances
from tests.support import LEAD, SCENARIOS, scenario_of


def summary(scenario, **keys):
    return subsim.assess_uncertainty(scenario, **keys).summary_df()


def ranking_of(scenario, **keys):
    return subsim.assess_uncertainty(scenario, **keys).ranking_df()


def test_the_share_in_which_a_lone_switch_pays_is_how_sure_run_is():
    scenario = scenario_of([[[40, 30, 30], [39, 29, 32]]])
    advice = subsim.solve(scenario).recommendation.away
    answer = subsim.assess_uncertainty(scenario, draws=500, seed=3).to_dict()
    assert 0.6 < answer["best_tactic"]["away"]["a1"] == advice.doubt.sure < 0.95


def test_the_shares_at_a_spread_of_three():
    home = summary(subsim.load(LEAD), spread=3).loc["home"]
    assert [home["second"], home["either"], home["first"]] == pytest.approx([0.78, 0.21, 0.01], abs=0.01)
    assert home["season_high"] == pytest.approx(home["hold_value_high"] * 2.8)


def test_a_seed_fixes_the_result():
    one, same, other = (summary(subsim.load(LEAD), draws=2000, seed=seed) for seed in (5, 5, 6))
    assert one.equals(same)
    assert not one.equals(other)


@pytest.mark.parametrize("cell", [(67, 20, 13), (98, 2, 0), (100, 0, 0)])
def test_a_spread_is_uniform_as_rejection_sampling_is(cell):
    random, typed = np.random.default_rng(0), np.array(cell)[:, None] / 100
    drawn = Noise(3, None).sampler(Chances(*(Fraction(n, 100) for n in cell)))(random, 100_000)
    box = typed[:2] + random.uniform(-0.03, 0.03, (2, 800_000))
    box = np.vstack([box, 1 - box.sum(axis=0)])
    kept = box[:, ((box >= 0) & (np.abs(box - typed) <= 0.03)).all(axis=0)]
    levels = [0, 0.1, 0.5, 0.9, 1]
    assert np.quantile(drawn, levels, axis=1) == pytest.approx(np.quantile(kept, levels, axis=1), abs=4e-4)


def test_a_sample_size_against_numpys_dirichlet():
    scenario, random = subsim.load(LEAD), np.random.default_rng(0)
    cells = [
        [random.dirichlet(np.array(cell, float) * 250, 50_000) for cell in row] for row in scenario.chances
    ]
    expected = subsim.solve_batch(np.array(cells).transpose(2, 0, 1, 3))
    home = summary(scenario, sample_size=250).loc["home"]
    assert home["second"] == pytest.approx((expected["prefers_home"] == "second").mean(), abs=0.01)
    assert home["hold_value_high"] == pytest.approx(expected["hold_value_home"].quantile(0.95), abs=0.005)
    assert home["simultaneous"] == pytest.approx(expected["simultaneous_home"].mean(), abs=0.002)


def test_the_only_doubtful_cell_settles_everything():
    # Under a Dirichlet model a certain result has no spread, so all the doubt lies in the first cell.
    grid = [[[33, 34, 33], [100, 0, 0]], [[0, 100, 0], [0, 0, 100]]]
    ranking = ranking_of(scenario_of(grid), sample_size=10, draws=20_000)
    assert ranking["settles"].tolist() == pytest.approx([1, 0, 0, 0])
    assert ranking["if_as_typed_home"][0] == 1


STANDARD = {"minute": 70, "score": "0-0", "effects": "standard"}
RANGED = {
    "minute": 70,
    "score": "1-0",
    "rates": {
        "keep": {"wait": [1.4, "0.7 to 1.5"], "push": [[1.6, 2.2, 2.4], 1.3]},
        "shut": {"wait": [1, 0.5], "push": [0.7, 1.3]},
    },
}


def payoffs_at(scenario, values):
    """[row, column, side], from the goal process itself."""
    return np.array(replace(scenario, table=scenario.table.fixed_at(values)).payoff_table().payoffs, float)


def evenly_over(one, count):
    """The middles of equally likely slices of a range."""
    return np.interp(
        (np.arange(count) + 0.5) / count, (0, 0.5, 1), np.array([one.low, one.mid, one.high], float)
    )


@pytest.mark.parametrize("more", [{}, {"minute": 0}, {"extra_time": True, "red_cards": "1-0"}])
def test_the_surface_matches_the_goal_process(more):
    scenario = subsim.from_dict(STANDARD | more)
    surface = scenario_surface(scenario, np.zeros(2), np.full(2, 4.0))
    found = (
        surface(np.array(scenario.goal_cells, float).reshape(-1, 2).T) / WholePayoffs(scenario.points).unit
    )
    assert pytest.approx(np.array(scenario.payoff_table().payoffs, float).reshape(-1, 2), abs=1e-9) == found.T


def test_draws_over_typed_ranges_against_a_grid_of_tables():
    scenario = subsim.from_dict(RANGED)
    tables = [
        payoffs_at(scenario, values)
        for values in product(*(evenly_over(one, 16) for one in scenario.table.ranges))
    ]
    grid = subsim.solve_batch(tables)
    answer = subsim.assess_uncertainty(scenario).to_dict()
    assert 0.2 < answer["prefers"]["home"]["second"] < 0.8
    for side in ("home", "away"):
        assert answer["prefers"][side]["second"] == pytest.approx(
            (grid[f"prefers_{side}"] == "second").mean(), abs=0.02
        )
        assert answer["hold_value"][side]["mean"] == pytest.approx(
            grid[f"hold_value_{side}"].mean(), abs=0.002
        )
        assert answer["simultaneous"][side] == pytest.approx(grid[f"simultaneous_{side}"].mean(), abs=0.002)


def test_the_standard_tactics_against_tables_solved_one_by_one():
    scenario, random = subsim.from_dict(STANDARD), np.random.default_rng(0)
    drawn = np.array([random.permutation(evenly_over(one, 200)) for one in scenario.table.ranges]).T
    solved = subsim.solve_batch([payoffs_at(scenario, values) for values in drawn])
    answer = subsim.assess_uncertainty(scenario).to_dict()
    assert answer["prefers"]["home"]["either"] == pytest.approx(
        (solved["prefers_home"] == "either").mean(), abs=0.06
    )
    assert answer["simultaneous"]["home"] == pytest.approx(solved["simultaneous_home"].mean(), abs=0.005)


def test_a_range_that_cannot_matter_settles_nothing():
    rates = {
        "keep": {"wait": [1.4, 1]},
        "push": {"wait": [1.4, "0.5 to 1.5"]},
        "give up": {"wait": [0.1, "5 to 6"]},
    }
    ranking = ranking_of(subsim.from_dict(RANGED | {"rates": rates}), draws=20_000)
    assert ranking["name"][0].startswith("push/wait")
    assert ranking["settles"].tolist() == pytest.approx([1, 0], abs=0.01)


def test_a_spread_takes_the_place_of_ranges_and_says_so():
    with pytest.warns(subsim.SubsimWarning, match="ranges are not drawn over"):
        answer = subsim.assess_uncertainty(subsim.from_dict(RANGED), spread=1, draws=100).to_dict()
    assert (answer["noise"]["spread"], answer["ranges"], len(answer["cells"])) == (1, [], 4)


def played_plainly(views, leader):
    """Each view is [row][column] = (home's, away's). The leader foresees by its own; the follower replies by its."""

    def cell(move, reply):
        return (reply, move) if leader else (move, reply)

    def liking(view, player, at):
        return view[at[0]][at[1]][player], -view[at[0]][at[1]][1 - player]

    def answered(view, move):
        return max(
            (cell(move, reply) for reply in range(sizes[1 - leader])),
            key=lambda at: liking(view, 1 - leader, at),
        )

    sizes, own = (len(views[0]), len(views[0][0])), views[leader]
    move = max(range(sizes[leader]), key=lambda move: liking(own, leader, answered(own, move)))
    return answered(views[1 - leader], move)


def test_misjudging_benches_play_as_a_plain_search_has_them():
    views = np.random.default_rng(0).integers(4, size=(2, 2, 3, 4, 300)).astype(float)
    found = np.array(cells_played(*map(tuple, views))).T.tolist()
    for pair, cells in zip(views.transpose(4, 0, 2, 3, 1).tolist(), found, strict=True):
        assert [divmod(cell, 4) for cell in cells] == [played_plainly(pair, leader) for leader in (0, 1)]


def test_misjudging_against_an_enumeration_of_both_benches_views():
    scenario = subsim.from_dict(RANGED)
    truth = np.array(scenario.payoff_table().payoffs, float)
    grid = product(*(evenly_over(one, 12) for one in scenario.table.ranges))
    views = [payoffs_at(scenario, values).tolist() for values in grid]
    played = np.array(
        [[truth[played_plainly(pair, leader)] for leader in (0, 1)] for pair in product(views, views)]
    )
    answer = subsim.assess_uncertainty(scenario, misjudge=True).to_dict()["misjudged"]
    for player, side in enumerate(("home", "away")):
        values = played[:, 1 - player, player] - played[:, player, player]
        assert answer["hold_value"][side]["mean"] == pytest.approx(values.mean(), abs=0.004)
        assert answer["prefers"][side]["second"] == pytest.approx((values > 0).mean(), abs=0.03)
        assert answer["home_first"][side] == pytest.approx(played[:, 0, player].mean(), abs=0.004)


def test_benches_that_hardly_misjudge_get_the_typed_answer():
    plain, with_option = (
        subsim.assess_uncertainty(subsim.load(LEAD), spread=0.01, draws=500, misjudge=flag).to_dict()
        for flag in (False, True)
    )
    assert with_option["misjudged"]["hold_value"]["home"] == pytest.approx(
        {"mean": 0.07, "low": 0.07, "high": 0.07}
    )
    assert with_option | {"misjudged": None} == plain


@pytest.mark.parametrize("changes", ["1-0", "1-1"])
def test_players_output_is_one_of_the_unknowns_of_a_bench_with_records(changes):
    scenario = subsim.load(
        SCENARIOS / "saturday.yaml", minute=84, score="0-1", changes=changes, bench={"home": {"off_by": None}}
    )
    rows = subsim.assess_uncertainty(scenario, draws=100).to_dict()["ranges"]
    (output,) = [row for row in rows if "goal or assist" in row["name"]]
    fitted = subsim.solve_match(scenario).to_dict()["player_effects"]["output"]
    assert [output[end] for end in ("low", "mid", "high")] == pytest.approx(np.exp(fitted), abs=0.001)
    assert output["worth_home_low"] != output["worth_home_high"]
    assert sum(row["settles"] for row in rows) == pytest.approx(1)
