"""Squads and house styles in the form, and what an upload may not open."""

import io
import re

import pytest

import subsim
from subsim.web.form import START, read_form
from subsim.web.squads import rows_of
from subsim.web.uploads import first_form
from tests.support import LEAD, SCENARIOS
from tests.web.test_labels import FILES_WORDS

SATURDAY, SQUAD = SCENARIOS / "saturday.yaml", SCENARIOS / "saturday-squad.csv"
ELEVEN = "Gloves, Overlap, Rock, Tower, Shuttle, Anchor, Engine, Playmaker, Dribbler, Target, Sprinter"
BENCHES = [
    f"{{squad: SQUAD, eleven: [{ELEVEN}], booked: [engine]}}",
    f"{{squad: SQUAD, changes: 2, eleven: [{ELEVEN}], subs: [Utility (MF), Poacher for Target]}}",
    "{booked: [Six (MF)], off_by: {Nine (FW): 70}, subs: [Ten (FW), {on: Kid (MF), off: Six, from: 75}]}",
    "{squad: {Nine: {Pos: FW, Min: '1,500', Gls: 6, Ast: 1}, Six: MF}, subs: [Nine, {on: X, effect: [1.1, 1]}]}",
]


@pytest.mark.parametrize("bench", BENCHES)
def test_a_files_players_go_to_their_rows_and_download_whole(bench, site, write):
    path = write(
        "a.yaml", f"minute: 62\nscore: 0-1\nbench: {{away: {bench.replace('SQUAD', repr(str(SQUAD)))}}}"
    )
    form = first_form(path)
    assert form["more"] == ""
    assert read_form(form) == subsim.load(path)
    assert subsim.load(write("b.yaml", site.post("download/scenario.yaml", form).data)) == subsim.load(path)


def test_a_line_ups_usual_bench_follows_the_minute(recwarn):
    assert read_form(first_form(SATURDAY) | {"minute": "62"}) == subsim.load(SATURDAY, minute=62)


def test_a_newer_table_keeps_what_was_said_of_each_player(site):
    newer = site.upload("new.csv", b"Player,Pos,Min,Gls,Ast\nTARGET,FW,1240,9,1\nSigning,MF,0,0,0").json[
        "squad"
    ]
    form = site.ask("squad/take", first_form(SATURDAY), squad=newer, side="home")["form"]
    target, signing = rows_of(form, "home").values()
    assert (target["goals"], target["role"], target["off_by"], "role" in signing) == (
        "9",
        "pitch",
        "70",
        False,
    )


def test_a_squad_with_no_side_goes_to_the_one_that_has_its_players_or_none(site):
    ours, theirs = (
        site.upload("a.csv", table).json["squad"] for table in (SQUAD.read_bytes(), b"name,pos\nA,FW")
    )
    assert not rows_of(site.ask("squad/take", first_form(SATURDAY), squad=ours)["form"], "away")
    assert rows_of(site.ask("squad/take", first_form(SATURDAY), squad=theirs)["form"], "away")


@pytest.mark.parametrize(
    ("edit", "field"),
    [
        ({"player.home.3.role": ""}, "player.home"),
        ({"red.home": "1"}, "player.home"),
        ({"player.home.0.position": "DF"}, "player.home"),
        ({"player.home.3.name": ""}, "player.home.3.name"),
        ({"player.home.3.name": "gloves"}, "player.home.3.name"),
        ({"player.home.3.position": ""}, "player.home.3.position"),
        ({"player.home.3.goals": "many"}, "player.home.3.goals"),
        ({"player.home.9.keep_on": "true"}, "player.home.9.off_by"),
        ({"player.home.9.off_by": "soon"}, "player.home.9.off_by"),
        ({"changes.home": "0"}, "player.home.9.name"),
        ({"sub.home.0.on": "Nobody"}, "sub.home.0.on"),
        ({"sub.home.0.on": "Poacher", "sub.home.0.off": "Anchor"}, "sub.home.0.off"),
        ({"sub.home.0.on": "Poacher", "sub.home.0.off": "Winger"}, "sub.home.0.off"),
        ({"kind": "adjusted"}, "kind"),
    ],
)
def test_a_mistake_about_a_player_is_put_at_his_field_in_the_pages_words(edit, field, site):
    problems = site.problems(first_form(SATURDAY) | edit)
    assert list(problems) == [field]
    assert not re.search(FILES_WORDS, problems[field])


def test_an_upload_opens_no_file_of_the_servers(site, write):
    for named in (SQUAD, SQUAD.name, f"../{SQUAD.name}"):
        scenario = f"minute: 80\nscore: 0-1\nbench: {{home: {{squad: '{named}'}}}}".encode()
        files = [(io.BytesIO(scenario), "a.yaml"), (io.BytesIO(b"name,pos\nA,FW"), "other.csv")]
        assert "second file" in site.client.post("/open", data={"file": files}).text
    assert (
        "cannot be opened"
        in site.problems({**START, "more": f"bench: {{home: {{squad: '{SQUAD}'}}}}"})["more"]
    )
    logo = SCENARIOS.parent / "tests/files/version-1/logo.png"
    style = site.upload("house.yaml", f"logo: '{logo}'".encode()).json["style"]["style"]
    assert "<image" not in site.post("download/orders.svg", site.open(LEAD), style=style).text
    house = write("house.yaml", "background: pink")
    assert site.post("download/orders.svg", site.open(LEAD), theme=str(house)).status_code == 400


def test_believed_chances_hold_for_one_moment_too(site, write):
    text = (
        "minute: 70\nscore: 1-0\nrates: {a: {x: [1, 1]}}\nbeliefs: {away: {chances: {a: {x: [70, 22, 8]}}}}"
    )
    form = site.open(write("a.yaml", text))
    assert list(site.problems(form | {"minute": "85"})) == ["table.for"]
    carried = site.ask("table/carry", form | {"minute": "85"})["form"]
    rates = [float(one) for one in read_form(carried).bench.away.belief.table.goals[0][0]]
    again = subsim.from_dict({"minute": 70, "score": "1-0", "rates": {"a": {"x": rates}}})
    assert list(map(float, again.chances[0][0])) == pytest.approx([0.70, 0.22, 0.08], abs=1e-3)


def test_chances_with_no_moment_hold_for_the_first_that_they_are_given(site, write):
    form = site.open(write("a.yaml", "chances: {a: {x: [70, 22, 8]}}"))
    form |= {"minute": "70", "score.home": "1", "score.away": "0"}
    form |= site.ask("table/names", form)["fields"]
    assert list(site.problems(form | {"minute": "85"})) == ["table.for"]
