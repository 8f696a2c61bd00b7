import csv
from dataclasses import replace
from fractions import Fraction

import pytest

import subsim
from tests.screens import STRAINING, assert_reads_at_once
from tests.support import LEAD, lead_with

DIRECTION = "keep going/patient/draw-to-win"


def test_an_example_from_the_json_gives_its_verdict_when_typed_in(cli, write):
    flips = cli("sweep", LEAD, "--json").json["nearest"]
    assert [flip["distance"] for flip in flips] == sorted(flip["distance"] for flip in flips)
    for flip in (
        flip for flip in flips if (flip["home_tactic"], flip["away_tactic"]) == ("shut up shop", "all-out")
    ):
        write("a.yaml", lead_with("[60, 22, 18]", str(flip["example"])))
        assert cli("run", "a.yaml", "--json").json["prefers"][flip["side"]] == flip["prefers"]
    assert (
        'No change to "shut up shop/patient" can make Home want to commit first'
        in cli("sweep", LEAD, "--details").words
    )


def test_segments(cli, tmp_path):
    segments = cli("sweep", LEAD, "--vary", "Keep Going / PATIENT / draw to win", "--json").json["segments"]
    assert [(one["from"], one["to"], one["prefers"]["home"]) for one in segments] == [
        (-67, 3.5, "second"),
        (3.5, 3.5, "either"),
        (3.5, 5, "first"),
        (5, 20, "either"),
    ]
    assert (
        "between 70.5% and 72% Home would rather commit first, and Away move second"
        in cli("sweep", LEAD, "--vary", DIRECTION, "--plot", "a.pdf").words
    )
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "options",
    [("--cell", "shut up shop/all-out"), ("--vary", DIRECTION, "--vary", "keep going/patient/loss-to-win")],
)
def test_a_maps_shares_total_one(cli, options):
    assert sum(cli("sweep", LEAD, *options, "--json").json["shares"].values()) == pytest.approx(1)
    assert "as it stands" in cli("sweep", LEAD, *options).out


def test_saved_rows_keep_names_as_text(cli, write, tmp_path):
    write("a.yaml", lead_with("patient", "=1+1"))
    assert cli("sweep", "a.yaml", "--out", "rows.csv").code == 0
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text().splitlines()))
    assert (len(rows), {row["away_tactic"] for row in rows}) == (16, {"'=1+1", "all-out"})


@pytest.mark.parametrize("name", [*STRAINING, LEAD])
def test_every_first_screen_reads_at_once(name):
    scenario = subsim.from_dict(STRAINING[name]) if name in STRAINING else subsim.load(name)
    cell = "/".join(own[-1] for own in scenario.tactics)
    requests = [{}, {"cell": cell}, {"vary": f"{cell}/draw-to-win", "whole_range": True}]
    if scenario.goal_cells:
        requests += [{"vary": f"{cell}/away-goals"}, {"vary": "minute"}, {"situations": True}]
    results = [subsim.sweep(scenario, **request) for request in requests]
    results += [subsim.assess_uncertainty(scenario, draws=500, misjudge=flag) for flag in (False, True)]
    results.append(subsim.solve_season(subsim.season_of(replace(scenario, times=Fraction(2)), "both")))
    for result in results:
        assert_reads_at_once(result)
        assert len(subsim.describe(result, details=True)) > len(subsim.describe(result))


def test_the_nearest_flip_leads_and_a_rout_has_none_worth_naming(cli):
    words = cli("sweep", LEAD, "--cell", "keep going/patient").words
    assert "out by 1.7 percentage points" in words
    assert "Little is at stake" in cli("sweep", "real-70min-lead.yaml", "--score", "6-0").words
    for command in ("sweep", "uncertainty"):
        assert "Little is at stake" in cli(command, "--minute", 85, "--score", "6-0").words


def test_ranges_are_called_assumed(cli):
    assert (
        "assumed to lie anywhere in its range"
        in cli("uncertainty", "--minute", 70, "--score", "0-1", "--draws", 99).words
    )


def test_a_table_of_chances_varies_the_minute_by_its_implied_rates(cli, write):
    cells = "{a: {x: [75, 20, 5], y: [77, 18, 5]}, b: {x: [78, 19, 3], y: [72, 22, 6]}}"
    write("a.yaml", f"minute: 70\nscore: 1-0\nchances: {cells}")
    answer = cli("sweep", "a.yaml", "--vary", "minute", "--json").json
    (now,) = [one for one in answer["segments"] if one["from"] <= 70 <= one["to"]]
    assert now["prefers"] == cli("run", "a.yaml", "--json").json["prefers"]
    assert "steady goal rates" in answer["notes"][0]


def test_many_tables(cli):
    assert "Use subsim sweep" in cli("run", "many-tables.csv").refusal
    tables = cli("sweep", "many-tables.csv", "--json").json["tables"]
    assert [one["kind"] for one in tables] == ["stand-off", "order does not matter", "race"]
    assert tables[0]["away_first"] == {
        "home_tactic": "keep going",
        "away_tactic": "all-out",
        "home": 2.28,
        "away": 0.54,
    }


def test_uncertainty_keys(cli):
    answer = cli("uncertainty", LEAD, "--draws", "2e4", "--json").json
    assert answer["draws"] == 20_000
    assert sum(answer["prefers"]["away"].values()) == pytest.approx(1)
    assert (
        answer["hold_value"]["home"]["low"]
        < answer["hold_value"]["home"]["mean"]
        < answer["hold_value"]["home"]["high"]
    )
    assert answer["simultaneous"]["home"] == pytest.approx(67 / 30, abs=0.01)
    assert "Monte Carlo error" in cli("uncertainty", LEAD, "--draws", 1000, "--details").words


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("sweep", "--cell", "keep going/patent"), 'Did you mean "keep going/patient"'),
        (("sweep", "--vary", "keep going/patient/draw-to-wim"), "loss-to-draw"),
        (("sweep", "--vary", DIRECTION, "--vary", "keep going/patient/win-to-draw"), "same line"),
        (("sweep", "--vary", "keep going/patient/home-goals"), "no goal numbers"),
        (("sweep", "--vary", "keep going/patient/goals"), "home-goals"),
        (("sweep", "--vary", "minute", "--vary", DIRECTION), "only shifts of chances"),
        (("sweep", "--vary", "minuet"), 'Did you mean "minute"'),
        (("sweep", "--vary", "minute"), "Type a rates or effects table"),
        (("sweep", "--vary", "strength"), "say nothing of later minutes"),
        (("sweep", "--out", "a.txt"), "End the name in .csv"),
        (("uncertainty", "--draws", "1e12"), "limit"),
        (("uncertainty", "--spread", "nan"), "the spread is nan"),
        (("uncertainty", "--spread", 3, "--sample-size", 9), "one of them"),
    ],
)
def test_refusals(cli, arguments, cause):
    assert cause in cli(arguments[0], LEAD, *arguments[1:]).refusal


def test_an_interrupt_while_saving_leaves_the_old_file(cli, write, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    write("rows.csv", "old")
    monkeypatch.setattr("os.replace", interrupt)
    assert cli("sweep", LEAD, "--out", "rows.csv").code == 130
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("rows.csv", "old")]
