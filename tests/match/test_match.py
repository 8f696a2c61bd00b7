import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import skellam

import subsim
from tests.support import LEAD, SCENARIOS, lead_with, scenario_of


def benches(home, away):
    return {"home": {"changes": home}, "away": {"changes": away}}


def skellam_chances(lead, home, away, minutes):
    swing = skellam(home * minutes / 90, away * minutes / 90)
    return [swing.sf(-lead), swing.pmf(-lead), swing.cdf(-lead - 1)]


@pytest.mark.parametrize(
    ("changes", "points"),
    [
        ((0, 0), (2.2100, 0.5900)),
        ((1, 0), (2.3697, 0.4466)),
        ((0, 1), (2.2081, 0.5914)),
        ((1, 1), (2.2081, 0.5914)),
        ((2, 1), (2.2595, 0.5502)),
    ],
)
def test_the_lead_scenario(changes, points):
    order = subsim.solve_match(subsim.load(LEAD, bench=benches(*changes))).home_first
    assert (order.home, order.away) == pytest.approx(points, abs=5e-5)


def test_the_json_and_the_implied_rates(cli):
    answer = cli("match", LEAD, "--json").json
    rates = [one[side] for one in answer["rates"] for side in ("home", "away")]
    assert rates == pytest.approx([4.31, 3.91, 5.17, 4.11, 0.75, 1.57, 4.13, 4.67], abs=0.005)
    order = answer["home_first"]
    assert order["now"] == {"home": "keep going", "away": "patient"}
    assert order["change_in_hand"]["home"] == pytest.approx(0, abs=5e-5)
    assert order["advice"]["home"]["in_hand_by_other_changes"][0] == pytest.approx(0.1597, abs=1e-4)
    alone = cli("match", LEAD, "--set", "bench.away.changes=0", "--json").json["home_first"]
    assert alone["change_in_hand"]["away"] is None
    # Shutting up shop for good is worth the table's 2.34, against 2.3697 for waiting.
    assert alone["advice"]["home"]["options"][0]["cost"] == pytest.approx(2.3697 - 2.34, abs=1e-4)


@settings(max_examples=15)
@given(st.integers(0, 94), st.integers(-3, 3), st.floats(0.3, 6), st.floats(0.3, 6))
def test_with_no_changes_it_is_skellam_both_ways(minute, lead, home, away):
    situation = {"minute": minute, "score": [max(lead, 0), max(-lead, 0)], "bench": benches(0, 0)}
    scenario = scenario_of([[[home, away]]], "rates", **situation)
    win, draw, loss = skellam_chances(lead, home, away, 95 - minute)
    order = subsim.solve_match(scenario).away_first
    assert scenario.chances[0][0] == pytest.approx((win, draw, loss), abs=1e-10)
    assert (order.home, order.away) == pytest.approx((3 * win + draw, 3 * loss + draw), abs=1e-9)
    if min(win, loss) > 1e-4:
        implied = subsim.solve_match(scenario_of([[[win, draw, loss]]], **situation)).rates_df()
        assert implied[["home", "away"]].iloc[0].tolist() == pytest.approx([home, away], rel=1e-4)


def test_half_time_needs_no_window():
    bench = {"home": {"windows": 0}}
    advice = subsim.solve_match(
        scenario_of([[[1, 1]], [[2, 1]]], "rates", minute=30, score="0-0", bench=bench)
    ).home_first.advice
    assert (advice.home.if_no_goal.minute, advice.home.if_no_goal.tactic, advice.home.options) == (
        45,
        "h1",
        (),
    )


def test_fresh_legs_come_on_together_when_nothing_else_is_at_stake():
    bench = {"home": {"changes": 3, "windows": 1}, "away": {"changes": 0}}
    scenario = scenario_of([[[1, 1]]], "rates", minute=60, score="0-0", bench=bench, fresh_legs=[1.1, 0.9])
    order = subsim.solve_match(scenario).home_first
    win, draw, _ = skellam_chances(0, 1.1**3, 0.9**3, 35)
    assert (order.advice.home.if_no_goal.changes, order.home) == (3, pytest.approx(3 * win + draw))


def test_a_second_leg_counts_the_aggregate():
    order = subsim.solve_match(subsim.load(SCENARIOS / "second-leg.yaml", bench=benches(0, 0))).home_first
    win, draw, _ = skellam_chances(-1, 1.5, 1.0, 35)
    assert (order.home, order.away) == pytest.approx((win + 0.55 * draw, 1 - win - 0.55 * draw))


@pytest.mark.parametrize("name", ["second-leg", "full-match"])
def test_the_simulation_agrees(name):
    result = subsim.solve_match(subsim.load(SCENARIOS / f"{name}.yaml"))
    played = subsim.simulate_match(result, 60_000, seed=1, leader="away")
    for estimate, exact in zip(played.points, (result.away_first.home, result.away_first.away), strict=True):
        assert abs(estimate.mean - exact) < 4 * estimate.error
    assert subsim.simulate_match(result, 500, seed=2) == subsim.simulate_match(result, 500, seed=2)


def test_a_rule_is_followed(cli):
    rules = ("--rule", "change at minute 75", "--rule", "Away: never")
    played = cli("match", LEAD, "--simulate", 50_000, *rules, "--json").json["simulation"]
    assert played["change_minutes"] == {"home": {"75": {"mean": 1, "error": 0}}, "away": {}}
    win = skellam_chances(1, (5 * 4.31 + 20 * 0.75) / 25, (5 * 3.91 + 20 * 1.57) / 25, 25)[0]
    assert played["results"]["win"]["mean"] == pytest.approx(win, abs=0.008)
    assert 'changing to "shut up shop" at minute 75' in cli("match", LEAD, "--simulate", 10, *rules).words


def lead_as_rates(**keys):
    """The main example's implied rates, typed as such."""
    rates = subsim.solve_match(subsim.load(LEAD)).rates_df().set_index(["home_tactic", "away_tactic"])
    table = {
        home: {away: list(cell) for away, cell in row.droplevel(0).iterrows()}
        for home, row in rates.groupby(level=0)
    }
    return {"minute": 70, "score": "1-0", "rates": table, **keys}


def test_the_cards_as_csv(cli, write, tmp_path):
    write("a.yaml", json.dumps(lead_as_rates(bench={"away": {"changes": 0}})))
    assert "Away cannot change: no changes are left" in cli("match", "a.yaml", "--out", "a.csv").words
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    (now,) = [row for row in rows if (row["side"], row["minute"], row["home_lead"]) == ("home", "70", "1")]
    assert (len(rows), now["tactic"], float(now["change_in_hand"])) == (
        2 * 25 * 7,
        "keep going",
        pytest.approx(0.1597, abs=1e-4),
    )


def test_a_season_of_changes_in_hand(cli, write):
    real = SCENARIOS / "real-70min-lead.yaml"
    write("a.yaml", real.read_text() + "bench: {away: {changes: 0}}")
    write("s.yaml", "situations: [{scenario: a.yaml, side: home, times: 2}]")
    answer = cli("season", "s.yaml", "--measure", "change-in-hand", "--json").json
    with_it, without = (
        cli("match", real, "--changes", changes, "--json").json["home_first"]["home"]
        for changes in ("1-0", "0-0")
    )
    assert with_it > without
    assert answer["hold_value"] == pytest.approx(2 * (with_it - without))


def test_a_cell_with_no_rates_is_named(cli, write):
    write("a.yaml", lead_with("[70, 24, 6]", "[70, 29, 1]").replace("[60, 22, 18]", "[60, 0, 40]"))
    message = cli("match", "a.yaml").refusal
    assert (
        '"shut up shop/patient": if the leaders fail to win 30.0% of the time, they lose at least 5.03%'
        in message
    )
    assert '"shut up shop/all-out": a draw this rare' in message


def test_an_oversized_game_is_refused():
    scenario = scenario_of(
        [[[1, 1]] * 12] * 12, "rates", minute=0, score="0-0", bench=benches(5, 5), fresh_legs=[1.1, 1]
    )
    with pytest.raises(subsim.SubsimError, match="the limits are"):
        subsim.solve_match(scenario)


def test_the_cards_and_the_changes_as_dataframes():
    result = subsim.solve_match(subsim.from_dict(lead_as_rates()))
    now = result.cards_df().set_index(["side", "minute", "home_lead"]).loc["away", 70, 1]
    assert (now.tactic, now.change_in_hand) == ("patient", pytest.approx(0.5914 - 0.4466, abs=1e-4))
    played = subsim.simulate_match(result, 100, rules=["change at minute 75", "Away: never"])
    assert played.changes_df().to_dict("records") == [{"side": "home", "minute": 75, "share": 1, "error": 0}]
