"""Logs as people type them."""

import openpyxl
import pytest

import subsim
from subsim.files.matches.log import is_log, read_log
from subsim.files.matches.sources import read_matches
from subsim.football.clock import END_OF_NORMAL_TIME, HALF_TIME, Minute
from tests.replay.logs import goal, sub
from tests.support import LEAD

HEAD = "home: Köln\naway: Mainz\nevents:\n"
YAML = (
    HEAD
    + """\
  - {minute: 12, side: away, type: goal, player: Burkardt}
  - {minute: 46, side: home, type: sub, on: Selke, off: Ljubicic, tactic: attack}
  - {minute: 46, side: home, type: sub, on: Alidou, off: Kainz, tactic: attack}
  - {minute: 70, side: away, type: red, player: Kohr}
  - {minute: 90+4, side: home, type: goal, player: Selke}
"""
)
ROWS = [
    ["Minute", "Team", "Event", "Player", "On", "Off", "Tactic"],
    ["12'", "Mainz", "Goal", "Burkardt", "", "", ""],
    [30, "Mainz", "Yellow card", "Kohr", "", "", ""],
    ["HT", "Koln", "Substitution", "", "Selke & Alidou", "Ljubicic & Kainz", "attack"],
    [70, "Mainz", "Yellow card", "Kohr", "", "", ""],
    ["90+4", "Köln", "goal", "Selke", "", "", ""],
]
ABOVE = [["Köln v Mainz, from the match report"], ["Home team", "Köln"], ["Away:", "Mainz"], []]


def csv(rows, separator=","):
    return "\n".join(separator.join(map(str, row)) for row in rows)


def facts(path):
    record = read_log(path).record
    return record.teams, record.score, record.events


def test_the_log_is_read(write):
    teams, score, events = facts(write("log.yaml", YAML))
    assert (teams, score) == (("Köln", "Mainz"), (1, 1))
    assert [event[:3] for event in events] == [
        (Minute(12), "away", "goal"),
        *[(HALF_TIME, "home", "sub")] * 2,
        (Minute(70), "away", "red"),
        (Minute(90, 4), "home", "goal"),
    ]
    assert read_matches(write("log.yaml", YAML))[0].events == events


@pytest.mark.parametrize(
    "text",
    [
        csv([*ABOVE, *ROWS, ["Typed on Sunday"]]),
        csv([*ABOVE, ROWS[0], *ROWS[:0:-1]], ";"),
        csv([[*ROWS[0], "home", "away"], [*ROWS[1], "Köln", "Mainz"], *ROWS[2:]]),
    ],
)
def test_a_csv_gives_the_same_record(text, write):
    assert is_log(write("log.csv", text))
    assert facts(write("log.csv", text)) == facts(write("log.yaml", YAML))


def test_a_workbook_gives_the_same_record(write, tmp_path):
    book = openpyxl.Workbook()
    for row in [*ABOVE, ["odds", 2.1, 3.4, 3.6], *ROWS]:
        book.active.append(row)
    book.save(tmp_path / "log.xlsx")
    assert facts(tmp_path / "log.xlsx") == facts(write("log.yaml", YAML))
    assert subsim.replay(tmp_path / "log.xlsx", changes=0).scenario.strength.odds.win == pytest.approx(
        0.4543, abs=1e-4
    )


def test_it_says_whom_it_takes_to_be_at_home(write):
    with pytest.warns(subsim.SubsimWarning, match='taken to be "Mainz"'):
        assert facts(write("log.csv", csv(ROWS).replace("Koln", "Köln")))[0] == ("Mainz", "Köln")


def test_other_files_are_no_logs(write):
    assert not any(map(is_log, [LEAD, write("events.csv", "match_id,minute,side,type\n1,5,home,goal")]))


@pytest.mark.parametrize(
    ("keys", "others", "minutes"),
    [
        ({"extra_time": False}, [], [Minute(90, 1), Minute(90, 4)]),
        ({"extra_time": True}, [], [END_OF_NORMAL_TIME, Minute(94)]),
        ({}, [], [Minute(90, 1), Minute(90, 4)]),
        ({}, [goal(122, "away")], [END_OF_NORMAL_TIME, Minute(94), Minute(120, 2)]),
    ],
)
@pytest.mark.filterwarnings("ignore:.*minutes past 90")
def test_plain_minutes_past_90(keys, others, minutes):
    record = read_log({"events": [sub(91, "home"), goal(94, "home"), *others], **keys}).record
    assert [event.minute for event in record.events] == minutes


@pytest.mark.parametrize(
    ("line", "cause", "cure"),
    [
        (
            "- {minute: 80, side: away, type: goal, score: 1-1}",
            "goals so far make it 0-2",
            "no goal is missing",
        ),
        ("- {minute: 80, side: home, type: sub, on: selke}", "brought on twice", "add an initial"),
        ("- {minute: 80, side: home, type: sub, on: Kainz}", "has already played (half-time, line 6)", ""),
        ("- {minute: 80, side: away, type: sub, off: Kohr}", "has already left the pitch", ""),
        ("- {minute: 80, side: home, type: goal, player: Kainz}", '"Kainz" scores', ""),
        ("- {minute: 80, side: Munich, type: goal}", 'the side is "Munich"', "Köln, Mainz, home, away"),
        ("- {minute: 80, side: home, type: gaol}", 'the type is "gaol"', 'Did you mean "goal"?'),
        (
            "- {minute: 80, side: home, type: sub, tactic: atack}",
            '"atack" is not one',
            'Did you mean "attack"?',
        ),
        ("- {minute: 46, side: home, type: sub, tactic: defend}", "two tactics", ""),
        ("- {minute: 80, side: home, type: sub, on: [A, B], off: C}", "2 come on, but 1 go off", ""),
        ("- {minute: 80, side: home}", "has no type", ""),
        ("- {minute: 80+2, side: home, type: goal}", 'the minute is "80+2"', "only to 45"),
        ("- {minute: 800, side: home, type: goal}", "after the end of the match", ""),
        ("- {minute: HT, side: home, type: goal}", "a goal at half-time", "45+2"),
        (
            "- {minute: 80, side: home, type: goal, plyer: A}",
            '"plyer" is not a key',
            'Did you mean "player"?',
        ),
    ],
)
def test_a_bad_event_gets_its_line_cause_and_cure(line, cause, cure, cli, write):
    write("log.yaml", f"{YAML}  {line}\n")
    refusal = cli("replay", "log.yaml").refusal
    assert "log.yaml, line 9: " in refusal
    assert cause in refusal
    assert cure in refusal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (YAML + "score: 2-1", "line 9: the score is 2-1, but the goals add up to 1-1"),
        (YAML + "red_cards: 0-1", "line 9: red_cards does not say when"),
        (YAML + "chances: {a: {b: [50, 30, 20]}}", "holds for one minute only"),
        (
            HEAD
            + "  - {minute: 5, side: home, type: goal}\n  - {minute: 100, side: home, type: goal}\nextra_time: true",
            "line 5: .* not level after 90",
        ),
        (LEAD.read_text(), "makes this a scenario, not a match log"),
        ("home: Ashby\naway: Elmton", "not a match log, since it has no events"),
        (HEAD + "  - {minute: 5, side: home, type: goal}\n" * 201, "the limit for one match is 200"),
    ],
)
def test_a_bad_log_is_refused(text, message, write):
    with pytest.raises(subsim.SubsimError, match=message):
        subsim.replay(write("log.yaml", text))


def test_two_names_after_one_key_get_the_cure(write):
    path = write("log.yaml", HEAD + "  - {minute: 65, side: home, type: sub, on: Selke, Alidou}\n")
    with pytest.raises(subsim.SubsimError, match=r'line 4: a comma parts "Alidou" from on.*in brackets'):
        read_log(path)
