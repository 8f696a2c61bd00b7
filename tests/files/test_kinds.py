"""A file that is given to the wrong command is told what it looks like, and where it belongs."""

from functools import partial

import pytest

import subsim
from tests.support import LEAD, SCENARIOS

STYLE = "base: dark\nfont: serif\n"


@pytest.mark.parametrize(
    ("command", "file", "words"),
    [
        ("run", "belgium-japan.yaml", "makes this a match log, not a scenario. Use subsim replay"),
        ("match", "season.yaml", "makes this a season file, not a scenario. Use subsim season"),
        ("replay", "saturday.yaml", "makes this a scenario, not a match log. Use subsim run"),
        ("season", "belgium-japan.yaml", "makes this a match log"),
        ("run", "saturday-squad.csv", "looks like a squad table, but a scenario is needed"),
        ("replay", "saturday-squad.csv", "looks like a squad table, but real matches are needed"),
        ("league", "saturday-squad.csv", "looks like a squad table, but real matches are needed"),
    ],
)
def test_a_file_of_another_kind(cli, command, file, words):
    assert words in cli(command, SCENARIOS / file).refusal


@pytest.mark.parametrize("command", ["run", "season", "replay"])
def test_a_house_style_is_sent_to_theme(cli, write, command):
    refusal = cli(command, write("house.yaml", STYLE)).refusal
    assert "makes this a house style" in refusal
    assert "Give it to --theme." in refusal


def test_a_scenario_is_no_theme(cli):
    assert "a scenario, not a house style" in cli("sweep", LEAD, "--plot", "a.png", "--theme", LEAD).refusal


def test_a_stray_key_in_a_scenario_is_only_that(cli, write):
    scenario = write("mine.yaml", LEAD.read_text() + "font: serif\n")
    assert '"font" is not a key of a scenario' in cli("run", scenario).refusal


@pytest.mark.parametrize(
    "call",
    [
        partial(subsim.load, minute=70, score="0-1"),
        partial(subsim.baseline, 70, "0-1"),
        partial(subsim.replay, SCENARIOS / "belgium-japan.yaml"),
    ],
)
def test_a_models_path_is_told_how_to_be_loaded(call):
    with pytest.raises(subsim.SubsimError, match=r"a str is not a model.*load_model"):
        call(model="mine.json")
