"""Squads, elevens and what the coach says of his players, as they are read and written."""

import io

import pandas as pd
import pytest

import subsim
from subsim.files.scenarios.squad import read_squad
from subsim.files.scenarios.writer import scenario_yaml
from subsim.football.clock import HALF_TIME, Minute
from subsim.football.players import Player, Record
from subsim.web.form import START, read_form
from subsim.web.opening import scenario_form
from subsim.web.uploads import uploaded
from tests.support import SCENARIOS

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")

FBREF = """\
,,,,Playing Time,Playing Time,Performance,,,,Per 90 Minutes,Per 90 Minutes,Per 90 Minutes,,-additional
Player,Nation,Pos,Age,MP,Min,Gls,Ast,PK,PKatt,Gls,Ast,PK,Matches,-9999
Nïne Øne,no NOR,"FW,MF",25-101,20,"1,530",9,2,3,4,0.53,0.12,0.18,Matches,aa11
Six,eng ENG,MFDF,30-002,12,900,0,1,0,0,0.00,0.10,0.00,Matches,bb22
Youth,eng ENG,DF,17-300,0,,,,,,,,,Matches,cc33
Squad Total,,,26.1,20,"1,800",9,3,3,4,0.45,0.15,0.15,,-9999
Opponent Total,,,27.0,20,"1,800",30,20,2,2,1.50,1.00,0.10,,-9999
"""
FBREF_PLAYERS = (
    Player("Nïne Øne", "FW", Record(1530, 9, 2, 3)),
    Player("Six", "MF", Record(900, 0, 1, 0)),
    Player("Youth", "DF"),
)
NAMES = [
    "One",
    "Two",
    "Three",
    "Four",
    "Five",
    "Six",
    "Seven",
    "Eight",
    "Nine",
    "Ten",
    "Eleven",
    "Twelve",
    "Fourteen",
    "Fifteen",
    "Sixteen",
]
LINES = dict(
    zip(
        NAMES,
        ["GK", "DF", "DF", "DF", "DF", "MF", "MF", "MF", "FW", "FW", "FW", "MF", "FW", "DF", "GK"],
        strict=True,
    )
)
SQUAD = {
    name: {"position": line, "minutes": 900, "goals": at % 5, "assists": 1}
    for at, (name, line) in enumerate(LINES.items())
}
ELEVEN = NAMES[:11]
PLACED = [f"{name} ({LINES[name]})" for name in ELEVEN]
FULL = {"squad": SQUAD, "eleven": ELEVEN, "subs": NAMES[11:]}


def scenario(home, minute=0, **keys):
    return subsim.from_dict({"minute": minute, "score": "0-0", "bench": {"home": home}, **keys})


def workbook(text):
    saved = io.BytesIO()
    pd.read_csv(io.StringIO(text), header=None, dtype=str).to_excel(saved, header=False, index=False)
    return saved.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text.encode("utf-16"),
        lambda text: "--- Please cite us.\n\n" + text.replace("Six,", "Six\\Six-Six,"),
        lambda text: text.partition("\n")[2],
        lambda text: pd.read_csv(io.StringIO(text), header=None).to_csv(sep="\t", header=False, index=False),
        lambda text: text.replace('"1,530"', "1.530"),
        lambda text: text.replace('"1,530"', "1\u202f530"),
        workbook,
    ],
)
def test_fbrefs_table_reads_as_exported(saved):
    assert read_squad(saved(FBREF)) == FBREF_PLAYERS


@pytest.mark.parametrize(
    "how", [{"header": [0, 1]}, {"header": 1, "thousands": ","}, {"header": 1, "index_col": 0}]
)
def test_a_squad_may_be_a_frame(how):
    frame = pd.read_csv(io.StringIO(FBREF), **how)
    bench = subsim.load(
        minute=60, score="0-0", bench={"away": {"squad": frame, "subs": ["nine one"]}}
    ).bench.away
    assert [(sub.on, sub.position, sub.record) for sub in bench.subs] == [FBREF_PLAYERS[0]]


def test_a_squad_is_found_beside_its_scenario_and_errors_have_its_lines(tmp_path):
    (tmp_path / "rovers.csv").write_text(FBREF)
    file = tmp_path / "match.yaml"
    file.write_text("minute: 60\nscore: 0-0\nbench:\n  home:\n    squad: rovers.csv\n    booked: six\n")
    assert subsim.load(file).bench.home.starters == (FBREF_PLAYERS[1],)
    (tmp_path / "rovers.csv").write_text(FBREF.replace("MFDF", "Libero?"))
    with pytest.raises(subsim.SubsimError, match=r'rovers.csv, line 4: the position of "Six"'):
        subsim.load(file)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("A,FW,900,-1,0,0", "negative"),
        ("A,FW,900,0.45,0,0", "whole number"),
        ("A,FW,900,2,0,3", "more penalties than goals"),
        ("A,FW,0,2,0,0", "2 goals and assists in 0 minutes"),
        ("A,FW,20,12,3,0", "15 goals and assists in 20 minutes"),
        ("A,,900,1,0,0", "has no position"),
        ("Á,FW,,,,\na,MF,,,,", "line 3: .* listed twice in the squad .he is on line 2 too"),
        ("\n".join(f"P{at},FW,,,," for at in range(61)), "limit of 60 players"),
    ],
)
def test_impossible_squads_are_refused(row, cause):
    with pytest.raises(subsim.SubsimError, match=cause):
        read_squad("name,position,minutes,goals,assists,penalties\n" + row)


def test_half_a_record_is_no_record():
    with pytest.warns(subsim.SubsimWarning, match="with no minutes"):
        players = read_squad("name,position,minutes,goals\nA,FW,900,\nB,FW,,4")
    assert [one.record for one in players] == [None, None]


def test_every_key_is_read():
    subs = ["twelve", "FOUR TEEN for nine", {"on": "Fífteen", "from": 70}]
    keys = {"subs": subs, "booked": ["six"], "keep_on": "Ten, Two", "off_by": {"nine": 45}}
    bench = scenario(FULL | keys).bench.home
    assert [one.name for one in bench.starters] == ELEVEN
    assert bench.has_eleven
    assert bench.starters[8] == Player("Nine", "FW", Record(900, 3, 1))
    assert [(sub.on, sub.position, sub.off, sub.off_position, sub.since.played) for sub in bench.subs] == [
        ("Twelve", "MF", None, None, 0),
        ("Fourteen", "FW", "Nine", "FW", 0),
        ("Fifteen", "DF", None, None, 70),
    ]
    assert (bench.booked, bench.keep_on, bench.off_by) == (("Six",), ("Ten", "Two"), (("Nine", HALF_TIME),))


def test_a_typed_position_overrules_the_squads():
    bench = scenario(FULL | {"subs": ["Twelve (FW)"]}).bench.home
    assert (bench.subs[0].position, bench.subs[0].record) == ("FW", Record(900, 1, 1))


def test_with_no_eleven_those_named_are_the_known_starters():
    bench = scenario({"booked": ["Six (MF)"], "off_by": {"six": 60, "Nine (Striker)": 70}}).bench.home
    assert (bench.starters, bench.has_eleven) == ((Player("Six", "MF"), Player("Nine", "FW")), False)


def test_the_rest_of_the_squad_is_the_bench():
    found = scenario({"squad": SQUAD, "eleven": ELEVEN})
    assert [sub.on for sub in found.bench.home.subs] == NAMES[11:]
    assert "the rest of the squad, 4 in all" in found.notes[0]


def test_a_line_up_has_the_changes_of_a_usual_bench():
    assert [(one.changes, one.windows) for one in scenario(FULL).bench] == [(5, 3)] * 2
    later, usual = scenario(FULL, 75), subsim.load(minute=75, score="0-0")
    assert later.bench.home.changes == usual.bench.home.changes < 5
    assert all(later.bench_assumed)
    assert scenario(FULL | {"changes": 2}).bench.home.changes == 2
    assert scenario({"subs": ["Nine (FW)"]}).bench.home.changes == 1


@pytest.mark.parametrize(
    ("home", "message"),
    [
        (FULL | {"subs": ["Twelv"]}, '"Twelv" is not in the squad. Did you mean "Twelve"'),
        ({"squad": {"Al Able": "FW"}, "subs": ["Able"]}, 'Did you mean "Al Able"'),
        (FULL | {"subs": ["nine"]}, '"Nine" is in the eleven and on the bench'),
        (FULL | {"subs": ["Twelve", "twélve"]}, "listed twice"),
        (FULL | {"eleven": [*ELEVEN[:10], "ten"]}, '"Ten" is listed twice in eleven'),
        (FULL | {"eleven": ELEVEN[:10]}, "has 10 players, not 11"),
        (FULL | {"eleven": NAMES[1:12], "subs": []}, "no keeper"),
        (FULL | {"eleven": [*ELEVEN[:10], "Sixteen"], "subs": []}, '2 keepers: "One" and "Sixteen"'),
        (FULL | {"booked": ["Twelve"]}, 'booked names "Twelve", who is not on the pitch'),
        (FULL | {"subs": ["Twelve for Fourteen"]}, 'off names "Fourteen", who is not on the pitch'),
        ({"eleven": PLACED, "keep_on": ["Tenn"]}, 'not on the pitch. Did you mean "Ten"'),
        ({"subs": ["A (FW)"], "off_by": {"A": 70}}, "on the bench and not on the pitch"),
        ({"booked": ["Six"]}, '"Six" has no position'),
        ({"eleven": PLACED, "booked": ["Six (FW)"]}, "two positions"),
        (FULL | {"keep_on": ["Ten"], "off_by": {"Ten": 70}}, "in both keep_on and off_by"),
        (FULL | {"keep_on": ["Ten"], "subs": ["Twelve for Ten"]}, "who is in keep_on"),
        (
            FULL | {"changes": 1, "off_by": {"Ten": 70, "Six": 80}},
            "limits 2 players, and the bench has 1 change",
        ),
        (FULL | {"windows": 0, "off_by": {"Ten": 30}}, "no window left"),
        (
            FULL | {"subs": ["Sixteen", {"on": "Twelve", "from": 71}], "off_by": {"Ten": 70}},
            "no substitute is ready",
        ),
        (FULL | {"subs": ["Twelve"], "off_by": {"Ten": 70, "Six": 80}}, '"Six" cannot be off by 80'),
        (
            FULL
            | {"windows": 1, "subs": [{"on": "Twelve", "from": 50}, {"on": "Fourteen", "from": 75}]}
            | {"off_by": {"Ten": 70, "Six": 80}},
            "no window left",
        ),
    ],
)
def test_a_line_up_that_cannot_be_is_refused(home, message):
    with pytest.raises(subsim.SubsimError, match=message):
        scenario(home)


def test_limits_can_be_met_at_half_time_or_together():
    limits = {"off_by": {"Ten": 70, "Six": 80}}
    assert scenario(FULL | limits | {"windows": 0}).bench.home.off_by[1] == ("Six", Minute(80))
    assert len(scenario(FULL | limits | {"windows": 1}, 60).bench.home.off_by) == 2


def test_red_cards_shorten_the_eleven():
    assert len(scenario(FULL | {"eleven": ELEVEN[:10]}, red_cards={"home": 1}).bench.home.starters) == 10
    with pytest.raises(subsim.SubsimError, match="has 11 players, not 10, after 1 red card"):
        scenario(FULL, red_cards={"home": 1})


def test_a_line_up_is_refused_beside_a_typed_table():
    with pytest.raises(subsim.SubsimError, match="booked needs the standard tactics"):
        scenario({"booked": ["Six (MF)"]}, rates={"a": {"b": [1, 1]}})


@pytest.mark.parametrize(
    "home",
    [
        FULL | {"booked": ["Six"], "keep_on": ["Ten"], "off_by": {"Nine": "half-time"}},
        FULL | {"subs": [{"on": "Twelve", "off": "Six", "effect": [1.1, 1]}, "Fourteen (MF) for Ten"]},
        FULL | {"subs": []},
        {"squad": SQUAD | {f"Youth {at}": "MF" for at in range(20)}, "eleven": ELEVEN},
        {"squad": SQUAD, "subs": ["Twelve for Six"], "booked": ["Two"]},
        {"eleven": PLACED, "subs": [f"Sub {at} (MF)" for at in range(15)], "booked": ["Six"]},
        {"off_by": {"Nine (FW)": 70}},
    ],
)
def test_a_written_line_up_reads_back_the_same(home, tmp_path):
    first = subsim.from_dict(
        {"minute": 20, "score": "0-0", "bench": {"home": home, "away": {"changes": 1, "windows": 3}}}
    )
    (file := tmp_path / "again.yaml").write_text(scenario_yaml(first))
    assert subsim.load(file) == first


def test_a_copy_of_the_example_brings_its_squad(tmp_path):
    copy = subsim.load(subsim.new_scenario(tmp_path / "mine.yaml", example="saturday").file)
    assert (copy.bench, copy.notes) == (subsim.load(SCENARIOS / "saturday.yaml").bench, ())


def test_the_page_holds_a_squad_in_place_and_opens_no_file_that_it_is_sent():
    file = SCENARIOS / "saturday.yaml"
    form, _ = scenario_form(file)
    assert read_form(form).bench == subsim.load(file).bench
    keys = f"bench: {{home: {{squad: '{SCENARIOS / 'saturday-squad.csv'}'}}}}"
    with pytest.raises(subsim.SubsimError, match="cannot be opened from here"):
        read_form({**START, "more": keys})
    with pytest.raises(subsim.SubsimError, match="cannot be opened from here"):
        uploaded("mine.yaml", f"minute: 0\nscore: 0-0\n{keys}".encode(), is_squad=False)


def test_a_log_has_no_line_up():
    log = {
        "events": [{"minute": 9, "side": "home", "type": "goal"}],
        "bench": {"home": {"booked": "Six (MF)"}},
    }
    with pytest.raises(subsim.SubsimError, match="a log's bench cannot have"):
        subsim.replay(log)
