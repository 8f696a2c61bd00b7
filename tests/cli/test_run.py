import subprocess
import sys
from importlib.metadata import version

import pytest

from subsim.cli.common.program import COMMANDS
from tests.support import LEAD, lead_with


def test_the_main_example_opens_with_its_answer(cli):
    ran = cli("run", "70min-lead.yaml")
    assert ran.words.startswith("Home 1-0 Away after 70 minutes. Both benches should wait")
    assert "bundled example" in ran.err
    for words in (
        "Moving second is worth 0.07 points to Home and 0.05 to Away",
        'Home first 2.21 0.59 "keep going", answered by "patient"',
        'Away first 2.28 0.54 "all-out", answered by "keep going"',
        '"shut up shop" 13%',
        '"all-out" 33%',
        "0.20 points for Home",
        "about 8 in 10",
        "made-up numbers",
    ):
        assert words in ran.words


def test_details_have_the_theory(cli):
    ran = cli("run", "70min-lead.yaml", "--details")
    for words in (
        "The advice brings 2.280 and that brings 2.210",
        "ceiling, if it came up in all 38 matches, moving second is worth 2.660",
        "both would wait. Waiting then is worth 0.023 points",
        'not credible: after "shut up shop", keeping it earns 0.420 against 0.760',
        "at least 2.210, or 2.233 by mixing",
        "87.2% (34/39)",
        "The table is far off",
    ):
        assert words in ran.words


def test_the_json_keys(cli):
    answer = cli("run", "70min-lead.yaml", "--json").json
    first = {"home_tactic": "keep going", "away_tactic": "patient", "home": 2.21, "away": 0.59}
    assert answer["table"][0] == first | {"chances": [0.67, 0.2, 0.13]}
    assert answer["home_first"].items() >= first.items()
    assert answer["away_first"]["plan"] == {"patient": "shut up shop", "all-out": "keep going"}
    assert answer["simultaneous"][0]["away_mix"] == {"patient": 2 / 3, "all-out": 1 / 3}
    assert answer["prefers"] == {"home": "second", "away": "second"}
    assert answer["season"]["expected"] == {"home": 0.196, "away": 0.14}
    assert cli("run", "70min-lead-table.csv", "--json").json["season"]["expected"] is None


def test_a_tie_gives_the_range(cli, write):
    write("a.yaml", lead_with("[70, 24, 6]", "[66, 24, 10]"))
    assert cli("run", "a.yaml", "--json").json["away_first"]["home"] == 2.22
    assert "Home 2.220 to 2.280 with Away first" in cli("run", "a.yaml", "--details").words


def test_a_range_of_equilibria_is_called_one(cli, write):
    write("a.yaml", "chances: {a: {x: [50, 30, 20], y: [50, 30, 20]}}")
    assert "Equilibria 1 and 2 are the ends of a range" in cli("run", "a.yaml", "--details").words


def test_the_users_file_wins_over_the_bundled_one(cli, write):
    write("70min-lead.yaml", lead_with("[60, 22, 18]", "[64, 34, 2]"))
    ran = cli("run", "70min-lead.yaml")
    assert "Committing first is worth" in ran.words
    assert not ran.err


def test_set_replaces_keys(cli):
    answer = cli("run", LEAD, "--set", "season.matches=46", "--set", "points=[1, 0.5, 0]", "--json").json
    assert (answer["season"]["every_match"]["home"], answer["season"]["times"]) == (0.92, 2.8)
    assert '--set "minuet=3"' in cli("run", LEAD, "--set", "minuet=3").refusal


def test_names_cannot_drive_the_terminal(cli, write):
    write("a.yaml", lead_with("patient", '"\\e[31m[bold]red"'))
    ran = cli("run", "a.yaml")
    assert "[bold]red" in ran.out
    assert "\x1b" not in ran.out + cli("run", "\x1b[2J.yaml").refusal


def test_new_writes_a_scenario_that_runs_and_overwrites_nothing(cli, tmp_path):
    assert cli("new").code == 0
    assert [cli(command, "scenario.yaml").code for command in ("run", "match")] == [0, 0]
    (tmp_path / "scenario.yaml").write_text("mine")
    assert "already exists" in cli("new").refusal
    assert (tmp_path / "scenario.yaml").read_text() == "mine"


def test_every_listed_example_runs(cli):
    examples = cli("examples", "--json").json["examples"]
    assert len(examples) >= 6
    assert [one for one in examples if cli(one["command"], one["file"]).code] == []


@pytest.mark.parametrize("command", [(), *((name,) for name in COMMANDS)])
def test_help_shows_examples(cli, command):
    assert "Examples:" in cli(*command, "--help").out


@pytest.mark.parametrize(
    ("command", "order"),
    [
        ("--help", [" run ", " match ", " replay ", " report ", " fit ", " game "]),
        ("examples", ["subsim run", "subsim match", "subsim replay", "subsim game", "centipede"]),
    ],
)
def test_the_football_comes_first(cli, command, order):
    out = cli(command).out
    assert sorted(order, key=lambda words: out.index(f" {words}" if command == "--help" else words)) == order


def test_version(cli):
    assert cli("--version").out == f"subsim {version('subsim')}\n"


def test_run_loads_no_heavy_library():
    code = f"import sys; from subsim.cli.app import main; main(['run', {str(LEAD)!r}]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"pandas", "scipy", "matplotlib", "openpyxl"} & set(loaded.split())
