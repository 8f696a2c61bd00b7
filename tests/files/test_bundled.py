"""The user's own file beats a bundled one."""

import pytest

from tests.support import SCENARIOS, lead_with

MINE = lead_with("70 minutes, 1-0 up at home", "My own")


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("cup-tie", "cup-tie.yaml"),
        ("cup-tie", "cup-tie.yml"),
        ("cup-tie", "Cup-Tie.YAML"),
        ("cup-tie.yaml", "cup-tie.yml"),
        ("cup-tie.yaml", "cup-tie.yaml.txt"),
        ("scenarios/cup-tie", "scenarios/cup-tie.yaml"),
        ("derby", "derby.yaml"),
    ],
)
def test_a_name_means_the_users_own_file_first(cli, write, typed, saved):
    write(saved, MINE)
    write("cup-tie.csv", "an,output\n")
    assert cli("run", typed, "--json").json["name"] == "My own"


def test_an_own_table_beats_a_bundled_scenario_unless_the_ending_says_which(cli, write):
    write("cup-tie.csv", (SCENARIOS / "70min-lead-table.csv").read_text())
    assert "shut up shop" in cli("run", "cup-tie").words
    assert "Harbour City" in cli("run", "cup-tie.yaml").words


@pytest.mark.parametrize("saved", ["plans/cup-tie.yaml", "cup-tie.yaml"])
def test_a_season_finds_the_users_own_scenario(cli, write, saved):
    write(saved, MINE)
    write("plans/year.yaml", "situations: [{scenario: cup-tie, side: home, times: 2}]")
    assert "Home 1-0 Away after 70" in cli("season", "plans/year.yaml").words
