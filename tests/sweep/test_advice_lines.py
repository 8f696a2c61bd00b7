"""Sweeps of the advice say what `run` recommends when the number is typed in."""

import csv
import re
import statistics

import pytest

import subsim
from tests.render.artists import drawn
from tests.render.worked import LEAD_TABLE
from tests.screens import assert_reads_at_once, said
from tests.support import SCENARIOS, scenario_of
from tests.sweep.test_claims import tables_of

LATE = {"minute": 84, "score": "0-1", "added_time": 3}
WORDS = {"attack": "attack", "defend": "defend", "as is": "fresh legs", None: "make no change"}


def advised(**keys):
    return subsim.solve(subsim.load(**LATE | keys)).recommendation


def assert_agrees(stretch, both):
    for side, run in zip(("home", "away"), both, strict=True):
        assert stretch[side]["tactic"] == run.tactic
        if stretch[side]["action"] == "change":
            assert run.action == "now" or run.is_bound or run.move.like_for_like
        else:
            assert stretch[side]["action"] == run.action


def typed_in(name, value):
    change = "attack" if "attacking" in name else "defend" if "defending" in name else "fresh_legs"
    return {"change_effects": {change: {name.split()[1]: value}}}


@pytest.fixture(scope="module")
def nearest():
    return subsim.sweep(subsim.load(**LATE))


def test_each_stretch_has_runs_advice_at_both_ends(nearest):
    stretches = nearest.to_dict()["advice"]
    assert len({one["vary"] for one in stretches}) == 6 < len(stretches)
    for one in stretches:
        for end in {one["from"], one["to"]}:
            assert_agrees(one, advised(**typed_in(one["vary"], end)))


def test_the_nearest_flip_is_true_at_both_its_ends(nearest):
    assert_reads_at_once(nearest)
    claim = nearest.document().with_role("answer").paragraphs()[1].text
    pattern = r"If a side (scores|concedes) (.*) (when \w+|with each substitute), (.*?\.)"
    verb, span, when, rest = re.match(pattern, claim).groups()
    ends = [
        int(size) * (-1 if way == "less" else 1)
        for size, way in re.findall(r"(\d+)%(?=.*?(less|more))", span)
    ]
    side, name = int("Away" in rest), f"goals {verb[:-1]}d {when}"
    assert ends
    for end in ends:
        advice = advised(**typed_in(name, (100 + end) / 100))[side]
        assert advice.tactic != advised()[side].tactic
        assert WORDS[advice.tactic] in rest


def test_the_figure_has_the_colour_of_the_advice(nearest):
    line = next(one for one in nearest.advice_lines if one.dial.name == "goals scored when attacking")
    page = drawn(subsim.sweep(nearest.scenario, vary=line.dial.name).plot())
    result_rows = {row["from"]: row for row in nearest.records() if row["vary"] == line.dial.name}
    for player, panel in enumerate(page.panels):
        for spell in line.spells:
            label = result_rows[spell.low][("advice_home", "advice_away")[player]]
            assert panel.colour_at((spell.low + spell.high) / 2, 0.1) == page.key_colour(label)


def test_strength_has_runs_advice_at_both_ends():
    result = subsim.sweep(subsim.load(**LATE), vary="strength")
    assert_reads_at_once(result)
    for one, end in ((one, end) for one in result.to_dict()["advice"] for end in ("from", "to")):
        goals = [round(value, 6) for value in one[f"{end}_expected_goals"].values()]
        assert_agrees(one, advised(expected_goals=goals))


def test_the_situations_have_runs_advice():
    result = subsim.sweep(subsim.load(**LATE), situations=True)
    assert_reads_at_once(result)
    cells = result.to_dict()["advice"]
    for one in (one for one in cells if one["from"] == 80):
        score = {1: "1-0", 0: "0-0", -1: "0-1"}[one["home_lead"]]
        assert_agrees(one, advised(minute=80, score=score))
    headline = said(result, "answer")
    for lead, label in ((-1, "1 down"), (0, "level"), (1, "1 up")):
        commonest = statistics.mode(one["home"]["tactic"] for one in cells if one["home_lead"] == lead)
        assert any(WORDS[commonest] in clause and label in clause for clause in headline.split(","))


def rates_table(home_goals):
    """Away's switch is good whatever Home does, so the order of play is no issue."""
    rates = {"on": {"on": [home_goals, 1.0], "tight": [0.9, 0.8]}}
    return subsim.from_dict({"minute": 75, "score": "0-1", "rates": rates})


@pytest.mark.parametrize("vary", [(), "on/on/home-goals"])
def test_a_typed_table_with_no_order_at_stake_follows_runs_advice(vary):
    result = subsim.sweep(rates_table(1.1), vary=vary)
    assert_reads_at_once(result)
    stretches = [one for one in result.to_dict()["advice"] if one["vary"] == "on/on/home-goals"]
    assert {one["away"]["tactic"] for one in stretches} == {None, "tight"}
    for one, end in ((one, one[end]) for one in stretches for end in ("from", "to")):
        run = subsim.solve(rates_table(end)).recommendation.away
        assert one["away"] == {"action": run.action, "tactic": run.tactic}


@pytest.mark.parametrize("asked", [{}, {"vary": "siege/mid block/home-goals"}, {"situations": True}])
def test_no_sweep_offers_a_switch_judged_with_the_clock_stopped(asked):
    result = subsim.sweep(subsim.load(SCENARIOS / "second-leg.yaml", minute=80), **asked)
    assert not any(
        "best_tactic" in piece for run in result.to_dict().get("segments", ()) for piece in run["pieces"]
    )
    assert "would pay" not in subsim.describe(result, details=True)


@pytest.mark.parametrize("first_leg", [(0, 1), (1, 0)])
def test_a_second_legs_situations_are_on_aggregate(first_leg):
    def tie(home, away):
        return {"score": f"{home}-{away}", "aggregate": f"{home + first_leg[0]}-{away + first_leg[1]}"}

    stretches = subsim.sweep(subsim.load(**LATE | tie(0, 0)), situations=True).to_dict()["advice"]
    cells = [cell for cell in stretches if cell["from"] == 80]
    assert len({(cell["home"]["tactic"], cell["away"]["tactic"]) for cell in cells}) > 1
    for cell in cells:
        tonight = cell["home_lead"] - first_leg[0] + first_leg[1]
        assert_agrees(cell, advised(minute=80, **tie(max(tonight, 0), max(-tonight, 0))))


@pytest.mark.parametrize("asked", [(), ("--vary", "minute"), ("--vary", "strength"), ("--situations",)])
def test_the_file_holds_what_the_screen_shows(asked, cli, tmp_path):
    late = ("sweep", "--minute", 84, "--score", "0-1", "--added-time", 3, *asked)
    stretches = cli(*late, "--json", "--out", "s.csv").json["advice"]
    screen = cli(*late, "--details").words
    rows = list(csv.DictReader((tmp_path / "s.csv").read_text().splitlines()))
    for row, stretch in zip(rows, stretches, strict=True):
        assert (row["vary"], float(row["from"])) == (stretch["vary"], stretch["from"])
        assert row["values"].lstrip("'") in screen
        for side in ("home", "away"):
            assert {"action": row[f"action_{side}"], "tactic": row[f"tactic_{side}"] or None} == stretch[side]
            assert row[f"advice_{side}"] in screen


def test_a_side_one_down_waits_only_for_fresh_legs_and_is_then_always_told_to_attack():
    spells = subsim.sweep(subsim.load(minute=70, score="0-1"), vary="minute").advice_lines[0].spells_of(0)
    told = [spell.told.home for spell in spells]
    assert [(one.gist.action, one.gist.tactic) for one in told] == [("later", "attack"), ("change", "attack")]
    assert (told[0].advice.at.played, told[0].advice.is_bound) == (60, False)


def test_a_sweep_keeps_no_solved_match(nearest):
    told = [side.advice for line in nearest.advice_lines for spell in line.spells for side in spell.told]
    assert {advice.plan for advice in told} == {()}


BELIEVED = {"h0": {"a0": [67, 20, 13], "a1": [80, 10, 10]}, "h1": {"a0": [70, 24, 6], "a1": [60, 22, 18]}}


@pytest.mark.parametrize(
    "keys", [{"beliefs": {"away": {"chances": BELIEVED}}}, {"bench": {"away": {"habit": "never"}}}]
)
def test_a_table_of_chances_with_beliefs_or_a_habit_follows_runs_advice(keys):
    result = subsim.sweep(scenario_of(LEAD_TABLE, **keys))
    assert_reads_at_once(result)
    stretches = result.to_dict()["advice"]
    assert len(stretches) > 8
    assert not result.notes
    for stretch, end in ((stretch, stretch[end]) for stretch in stretches for end in ("from", "to")):
        grid, name = [[list(cell) for cell in row] for row in LEAD_TABLE], stretch["vary"]
        cell, moved = grid[int(name[1])][int(name[4])], 0 if name.endswith("win") else 2
        cell[1], cell[moved] = cell[1] + cell[moved] - end, end
        assert_agrees(stretch, subsim.solve(scenario_of(grid, **keys)).recommendation)


def test_a_map_of_the_order_is_refused_with_beliefs():
    with pytest.raises(subsim.SubsimError, match="Take the beliefs out"):
        subsim.sweep(scenario_of(LEAD_TABLE, beliefs={"away": {"chances": BELIEVED}}), cell="h0/a0")


def test_uncertainty_names_the_numbers_that_matter_and_gives_runs_recommendation():
    scenario = subsim.load(**LATE)
    result = subsim.assess_uncertainty(scenario, draws=100)
    assert_reads_at_once(result)
    assert result.to_dict()["recommendation"] == subsim.solve(scenario).to_dict()["recommendation"]
    for at, number in enumerate(scenario.table.ranges):
        if any(abs(one.doubt.by_range[at][1] - one.doubt.by_range[at][0]) > 0.005 for one in result.advised):
            assert number.name in str(result)


def test_uncertaintys_screen_file_and_json_give_one_figure_and_one_biggest_unknown():
    scenario = subsim.load(**LATE)
    result, run = subsim.assess_uncertainty(scenario, draws=100), subsim.solve(scenario).recommendation
    keys, frame = result.to_dict(), result.summary_df()
    assert f"The biggest unknown is {keys['ranges'][0]['name']}." in " ".join(str(result).split())
    assert sum(row["settles"] for row in keys["ranges"]) == pytest.approx(1)
    for side, advice in zip(("home", "away"), run, strict=True):
        assert frame.loc[side, ["action", "sure"]].tolist() == [advice.action, advice.sure]
        assert f"{advice.sure:.0%} of tests" in str(result)
    assert round(keys["best_tactic"]["home"][run.home.tactic], 2) == run.home.sure


def test_the_numbers_that_change_the_advice_stand_apart_and_the_matches_are_counted_once():
    result = subsim.sweep(subsim.load(minute=70, score="0-1"))
    assert_reads_at_once(result)
    changing, standing = (one.rows for one in result.document().shown(False).blocks() if hasattr(one, "rows"))
    assert [row[0] for row in changing] == [one.dial.name for one in result.advice_lines if any(one.flips())]
    assert len(changing) + len(standing) == 6
    assert "Home should bring on fresh legs without attacking" in [row[-1] for row in changing]
    assert "not seen to concede less" in said(result, "text")
    assert (str(result).count("36,018"), str(result).count("ODC-By")) == (1, 1)


def test_the_first_line_says_what_the_benches_have_left(cli):
    late = ("--minute", 88, "--score", "0-1", "--added-time", 2)
    assert "As is usual by now" in cli("uncertainty", *late, "--draws", 99).words
    assert "Neither bench can change" in cli("sweep", *late, "--changes", "0-0").words
    stuck = cli("uncertainty", *late, "--changes", "1-1", "--windows", "0-1", "--draws", 99, "--json").json
    assert stuck["recommendation"]["home"]["action"] == "none"


def test_a_number_that_flips_both_benches_names_both():
    level = {"minute": 80, "score": "0-0"}
    at_the_low_end = advised(**level, **typed_in("goals scored when attacking", 1.0))
    assert [one.tactic for one in advised(**level)] == ["attack", "attack"]
    assert "attack" not in [one.tactic for one in at_the_low_end]
    flips = tables_of(subsim.sweep(subsim.load(**LATE | level)))[0].rows
    assert {then.split()[0] for *_, then in flips[:2]} == {"Home", "Away"}
