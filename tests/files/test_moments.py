"""Chances hold for the moment that they were typed for, and a minute must be one that can be meant."""

import pytest

import subsim
from tests.support import LEAD, SCENARIOS, lead_with


@pytest.mark.parametrize(
    ("key", "value", "typed_for"),
    [
        ("minute", "85", "minute 70"),
        ("score", "0-3", "a score of 1-0"),
        ("score", "2-1", "a score of 1-0"),
        ("red_cards", "1-0", "no red cards"),
        ("aggregate", "1-3", "1-0 in all"),
    ],
)
def test_another_moment_cannot_be_laid_over_typed_chances(cli, key, value, typed_for):
    words = f"chances were typed for {typed_for}"
    for command in ("run", "match", "sweep", "uncertainty", "season"):
        assert words in cli(command, LEAD, "--set", f"{key}={value}").refusal
    if key != "aggregate":
        flag = f"--{key.replace('_', '-')}"
        assert f"{flag}: the file's {words}" in cli("run", LEAD, flag, value).refusal
    with pytest.raises(subsim.SubsimError, match=words):
        subsim.load(LEAD, **{key: value})


def test_nor_over_odds_or_one_new_cell_or_believed_chances(cli, write):
    assert "typed for minute 80" in cli("run", SCENARIOS / "cup-tie.yaml", "--minute", 60).refusal
    one_cell = "chances.keep going.patient=[80, 15, 5]"
    assert "typed for minute 70" in cli("run", LEAD, "--minute", 85, "--set", one_cell).refusal
    believed = (
        "minute: 70\nscore: 1-0\nrates: {a: {b: [1, 1]}}\nbeliefs: {away: {chances: {a: {b: [70, 20, 10]}}}}"
    )
    assert "typed for minute 70" in cli("run", write("a.yaml", believed), "--minute", 85).refusal


def test_the_same_moment_may_be_given_again_in_other_words():
    assert subsim.load(LEAD, minute="70'", score=[1, 0], red_cards="0-0") == subsim.load(LEAD)
    assert subsim.load(SCENARIOS / "three-shapes.yaml", minute="HT").minute == 45


def test_a_table_with_no_moment_takes_the_one_that_it_is_given(write):
    bare = write("a.yaml", "chances: {a: {b: [70, 20, 10]}}")
    for file in (bare, SCENARIOS / "70min-lead-table.csv"):
        assert subsim.load(file, minute=85, score="2-0").minute == 85
    assert subsim.load(write("b.yaml", lead_with("minute: 70", "")), minute=85).minute == 85


def test_new_chances_may_come_with_a_new_moment_and_goal_rates_follow_it(write):
    file = write("a.yaml", "minute: 70\nscore: 1-0\nchances: {a: {b: [70, 20, 10]}}")
    assert subsim.load(file, score="2-0", chances={"a": {"b": [100, 0, 0]}}).chances[0][0] == (1, 0, 0)
    assert subsim.load(SCENARIOS / "real-70min-lead.yaml", minute=85, score="0-3").chances[0][0].loss > 0.99


@pytest.mark.parametrize("minute", [101, 105, 119])
@pytest.mark.parametrize("more", [(), ("--added-time", 30)])
def test_a_plain_minute_past_100_needs_extra_time(cli, minute, more):
    moment = ("baseline", "--minute", minute, "--score", "1-1", *more)
    refusal = cli(*moment).refusal
    assert f"write 90+{minute - 90}" in refusal
    assert "--extra-time" in refusal
    assert cli(*moment, "--extra-time", "--json").json["minute"] == minute


def test_long_added_time_is_written_as_such():
    assert str(subsim.load(minute=100, score="1-1").now) == "90+10"
    assert str(subsim.load(minute="90+15", score="1-1", added_time=20).now) == "90+15"
