import pytest

import subsim
from subsim.football.clock import (
    END_OF_NORMAL_TIME,
    EXTRA_TIME_INTERVAL,
    HALF_TIME,
    Clock,
    Minute,
    parse_minute,
)
from tests.support import scenario_of

CUP = Clock(((2, 0.25), (4, 0.75)), extra_time=True)


@pytest.mark.parametrize(
    ("text", "minute"),
    [
        ("70", Minute(70)),
        ("70'", Minute(70)),
        ("70.0", Minute(70)),
        ("70th minute", Minute(70)),
        ("90 + 2", Minute(90, 2)),
        ("90’+2’", Minute(90, 2)),
        ("45+1", Minute(45, 1)),
        ("120+1", Minute(120, 1)),
        ("Half time", HALF_TIME),
        ("HT", HALF_TIME),
    ],
)
def test_minutes_as_people_write_them(text, minute):
    assert parse_minute(text) == minute


@pytest.mark.parametrize("text", ["", "late", "70+2", "-5", "69.5", "90+99"])
def test_what_is_no_minute_is_refused(text):
    with pytest.raises(subsim.SubsimError, match="the minute is"):
        parse_minute(text)


def test_a_cup_tie_runs_in_order_and_every_minute_reads_back():
    minutes = CUP.minutes()
    assert list(minutes) == sorted(minutes)
    assert len(minutes) == 90 + 4 + 30
    assert [one for one in minutes if one.is_break] == [HALF_TIME, END_OF_NORMAL_TIME, EXTRA_TIME_INTERVAL]
    assert tuple(CUP.decision_at(parse_minute(str(one))) for one in minutes) == minutes


def test_the_whistle_is_conditional_on_play_going_on():
    whistles = {str(step.start): step.whistle for step in CUP.steps() if step.whistle}
    assert whistles == {"90+1": 0.25, "90+3": 1, "119": 1}


@pytest.mark.parametrize(
    ("keys", "now"),
    [
        ({"minute": 45}, HALF_TIME),
        ({"minute": "45+1"}, Minute(45, 1)),
        ({"minute": 93}, Minute(90, 3)),
        ({"minute": 93, "extra_time": True}, Minute(93)),
        ({"minute": "90+3", "extra_time": "yes"}, Minute(90, 3)),
        ({"minute": 105, "extra_time": True}, EXTRA_TIME_INTERVAL),
        ({"minute": "90+7", "added_time": {3: "20%", 5: "50%", 8: "30%"}}, Minute(90, 7)),
    ],
)
def test_what_a_scenarios_minute_means(keys, now):
    assert scenario_of([[[1, 1]]], "rates", score="0-0", **keys).now == now


@pytest.mark.parametrize(
    "typed",
    [{3: "20%", 8: "80%"}, {8: 80, 3: 20}, {"90+3": 0.2, "90+8": 0.8}, "3:20%,8:80%", "{3: 0.2, 8: 80%}"],
)
def test_added_time_however_it_is_typed(typed):
    assert scenario_of([[[50, 30, 20]]], added_time=typed).conditions.clock.added_time == ((3, 0.2), (8, 0.8))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("added_time: {3: 20%, 5: 50%}", "total 70%"),
        ("added_time: lots", "whole minutes, real, or"),
        ("added_time: {3: 50%, 90+3: 50%}", "3 minutes twice"),
        ("extra_time: maybe", "true or false"),
        ("minute: 100", "add extra_time: true"),
        ("minute: 90+5", "from 0 to 90+4. Or raise added_time."),
    ],
)
def test_a_bad_clock_gets_its_line_and_cure(cli, write, line, message):
    refusal = cli("run", write("a.yaml", f"chances: {{a: {{b: [50, 30, 20]}}}}\n{line}\n")).refusal
    assert "line 2" in refusal
    assert message in " ".join(refusal.split())


def test_a_cure_names_no_key_that_the_command_lacks(cli):
    assert "added_time" not in cli("new", "--minute", 200, "--score", "0-0").refusal
