import re

import numpy as np
import pandas as pd
import pytest

import subsim
from subsim.files.model import bundled_model
from subsim.football.sides import Sides
from tests.support import LEAD, SCENARIOS, lead_with

REAL = SCENARIOS / "real-70min-lead.yaml"


def test_one_up_at_seventy_matches_the_published_count(cli):
    answer = cli("baseline", "--minute", "70'", "--score", "1:0", "--json").json
    assert answer["chances"] == pytest.approx([0.779, 0.188, 0.033], abs=0.015)
    assert round(answer["times"], 1) == 2.8


def test_expected_goals_are_reproduced_at_kick_off():
    assert subsim.baseline(0, "0-0", strength={"expected_goals": [0.8, 2.4]}).goals_to_come == pytest.approx(
        (0.8, 2.4), rel=1e-3
    )


def test_a_red_card_hurts_and_an_unknown_leader_is_likely_the_stronger_side():
    assert (
        subsim.baseline(60, "0-0", red_cards="1-0").chances.win < subsim.baseline(60, "0-0").chances.win - 0.1
    )
    average = {"expected_goals": list(subsim.baseline(0, "0-0").goals_to_come)}
    assert (
        subsim.baseline(45, "0-1").chances.loss
        > subsim.baseline(45, "0-1", strength=average).chances.loss + 0.02
    )


def test_each_further_red_card_costs_as_much_again():
    found = [subsim.baseline(89, "5-0", red_cards=[cards, 0]) for cards in range(5)]
    scored, conceded = zip(*(case.goals_to_come for case in found), strict=True)
    terms = bundled_model().unknown_teams
    assert np.diff(np.log(scored)) == pytest.approx([terms["a_man_down"]] * 4, abs=0.02)
    assert np.diff(np.log(conceded)) == pytest.approx([terms["a_man_up"]] * 4, abs=0.02)
    frame = pd.DataFrame({"minute": 60, "score": "0-0", "red_cards": ["2-0", "3-0", "4-0"]})
    losses = subsim.baselines(frame)["loss"]
    assert (losses.diff()[1:] > 0.05).all()
    worst = subsim.baseline(60, "0-0", red_cards="4-0")
    assert losses[2] == pytest.approx(worst.chances.loss)
    assert "assumed to cost as much" in " ".join(worst.json()["assumptions"])


def test_a_neutral_ground_favours_nobody():
    win, _, loss = subsim.baseline(20, "0-0", neutral=True).chances
    assert win == pytest.approx(loss, abs=1e-11)


def test_the_first_halfs_added_time_is_still_to_play():
    to_come = [sum(subsim.baseline(minute, "0-0").goals_to_come) for minute in (44, "45+1", 45, 46)]
    assert to_come == sorted(set(to_come), reverse=True)


def test_extra_time_is_said_to_be_assumed(cli):
    words = cli("baseline", "--minute", 100, "--score", "1-1", "--extra-time").words
    assert "assumed" in words
    assert "eal matches" not in words


def test_run_sets_a_table_beside_real_matches(cli, write):
    ran = cli("run", LEAD, "--details").words
    real = subsim.baseline(70, "1-0", added_time=5).chances
    claimed = float(re.search(r"no cell comes within ([0-9.]+)", ran)[1])
    assert claimed <= 100 * (real.win - 0.7) < claimed + 0.1
    assert "far off" not in cli("run", REAL).words
    write("a.yaml", lead_with(", times: 2.8", ""))
    assert cli("run", "a.yaml", "--json").json["season"]["expected"]["home"] == pytest.approx(
        0.07 * 19 * 4854 / 32423, rel=0.02
    )


def test_a_starter_for_a_situation_runs(cli):
    assert cli("new", "--minute", 75, "--score", "0-1").code == 0
    answer = cli("run", "scenario.yaml", "--json").json
    assert (answer["minute"], answer["table"][0]["chances"]) == (75, answer["baseline"]["chances"])


@pytest.mark.parametrize("name", ["real-70min-lead", "second-leg"])
def test_situations_agree_with_solving_each_one(name):
    scenario = subsim.load(SCENARIOS / f"{name}.yaml")
    rows = subsim.sweep(scenario, situations=True).to_dict()["situations"]
    rows.sort(key=lambda row: row["hold_value"]["home"])
    for row in (rows[at] for at in (0, 200, 400, -30, -1)):
        there = scenario.at(row["minute"], Sides(max(row["home_lead"], 0), max(-row["home_lead"], 0)))
        assert tuple(row["hold_value"].values()) == pytest.approx(subsim.solve(there).hold_value, abs=1e-8)


def test_a_season_weights_the_scores_at_its_minute(cli):
    answer = cli("season", REAL, "--json").json
    shares = {one["scenario"][:3]: one for one in answer["situations"]}
    assert sum(one["times"] for one in answer["situations"]) == pytest.approx(19)
    assert shares["1-0"]["hold_value"] == pytest.approx(
        cli("run", REAL, "--json").json["season"]["expected"]["home"]
    )
    assert answer["hold_value"] > shares["1-0"]["hold_value"] > 0
    assert "one minute and score only" in cli("sweep", LEAD, "--situations").refusal
