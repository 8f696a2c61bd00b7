"""Files saved in released formats must open whole in every later release. Never edit those in version-*/."""

import json
import math
from fractions import Fraction
from pathlib import Path

import pytest

import subsim
from subsim.football.clock import Minute
from subsim.goals.changes import CHANGE_NAMES

STORED = Path(__file__).parent / "version-1"


def test_a_scenario_and_its_season():
    season = subsim.load_season(STORED / "season.yaml")
    ((scenario, side, times),) = [(one.scenario, one.side, one.times) for one in season.entries]
    assert (season.matches, side, times) == (46, "away", 1.5)
    assert (scenario.teams, scenario.colours) == (("Reds", "Blues"), ("#c8102e", "#000080"))
    assert (scenario.situation.clock.longest_added_time, scenario.carried_lead, scenario.red_cards) == (
        4,
        -2,
        (0, 1),
    )
    assert (scenario.points.home.draw, scenario.strength.expected_goals.home) == (
        Fraction("0.55"),
        Fraction("1.7"),
    )
    bench = scenario.bench.home
    assert (bench.playing, bench.changes, bench.windows, bench.costs) == (1, 3, 2, (2, 1))
    assert (bench.fresh_legs[0], scenario.goal_cells[1][0]) == (Fraction("1.03"), (1.5, 1.25))


def test_a_game():
    assert subsim.solve_game(subsim.load_game(STORED / "game.yaml")).payoffs == (1, 0.75)


def test_a_model():
    stored, model = json.loads((STORED / "model.json").read_text()), subsim.load_model(STORED / "model.json")
    assert (model.known_teams, model.situations) == (stored["known_teams"], stored["situations"])
    assert subsim.baseline(0, "0-0", model=model).seen == stored["matches"]


def test_a_model_with_added_time_injuries_and_bench_timing():
    path = STORED.with_name("version-2") / "model.json"
    stored, model = json.loads(path.read_text()), subsim.load_model(path)
    assert {str(minutes): chance for minutes, chance in model.added_time.items()} == stored["added_time"]
    assert (model.injury_rate, list(model.links)) == (stored["injury_rate"], stored["links"])
    assert model.bench_timing.matches == stored["bench_timing"]["matches"]


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_model_borrows_what_changes_do(version):
    model = subsim.load_model(STORED.with_name(f"version-{version}") / "model.json")
    with pytest.warns(subsim.SubsimWarning, match="borrows the bundled"):
        scenario = subsim.load(minute=70, score="0-1", model=model)
    bundled = subsim.load(minute=70, score="0-1")
    assert (scenario.table, scenario.bench, len(scenario.notes)) == (bundled.table, bundled.bench, 1)
    assert not subsim.baseline(70, "0-1", model=model).notes


def test_a_model_with_what_follows_a_change_and_what_benches_do(tmp_path):
    path = STORED.with_name("version-3") / "model.json"
    stored, model = json.loads(path.read_text()), subsim.load_model(path)
    assert (
        model.change_estimates["fresh_legs"][1]._asdict()
        == stored["change_estimates"]["fresh_legs"]["conceded"]
    )
    assert list(model.usual_changes.behind.most_changes) == stored["usual_changes"]["behind"]["most_changes"]
    assert model.usual_changes.chances(Minute(70), 0, 1)[1:] == tuple(
        stored["usual_changes"]["level"]["changing"][6][1]
    )
    assert model.three_change_timing.matches == stored["three_change_timing"]["matches"]
    for part, damage in (("change_estimates", {"fresh_legs": {}}), ("usual_changes", {"behind": {}})):
        (tmp_path / "m.json").write_text(json.dumps(stored | {part: damage}))
        with pytest.raises(subsim.SubsimError, match=f"{part} is missing or damaged"):
            subsim.load_model(tmp_path / "m.json")


def test_a_figure_for_substitutes_at_any_minute_is_kept_and_is_not_taken_for_late_ones(tmp_path):
    stored = json.loads((STORED.with_name("version-3") / "model.json").read_text())
    precise = {"scored": {"estimate": 0.07, "se": 0.001}, "conceded": {"estimate": 0, "se": 0.001}}
    stored["change_estimates"] = dict.fromkeys(CHANGE_NAMES, precise)
    (tmp_path / "old.json").write_text(json.dumps(stored))
    subsim.save_model(subsim.load_model(tmp_path / "old.json"), tmp_path / "again.json")
    bundled = subsim.load(minute=70, score="0-1").table
    for name in ("old.json", "again.json"):
        model = subsim.load_model(tmp_path / name)
        with pytest.warns(subsim.SubsimWarning, match="figures for what fresh legs do"):
            table = subsim.load(minute=70, score="0-1", model=model).table
        assert (table.changes.fresh_legs, table.players) == (bundled.changes.fresh_legs, bundled.players)
        assert (table.changes.after(2), model.change_estimates["fresh_legs"][0].estimate) == (
            (1.073, 1),
            0.07,
        )


def test_a_model_with_players():
    path = STORED.with_name("version-4") / "model.json"
    stored, model = json.loads(path.read_text()), subsim.load_model(path)
    table, players = subsim.load(minute=70, score="0-1", model=model).table, stored["player_estimates"]
    assert table.players.output[1] == round(players["output"]["estimate"], 3)
    assert table.players.per_90("FW", None) == pytest.approx(players["usual_output"]["FW"])
    assert (table.players.sent_off, model.fresh_from) == (players["sent_off"], Minute(stored["fresh_from"]))
    net = [end["estimate"] for end in stored["change_estimates"]["fresh_legs"].values()]
    scored, conceded = table.changes.per_substitute
    assert math.log(scored / conceded) == pytest.approx(net[0] - net[1], abs=0.002)
