"""Files in, files out and edits between, each against the command line."""

import pytest

import subsim
from subsim.web.form import START, read_form
from tests.support import LEAD, SCENARIOS

HIDDEN_KEYS = """
home: "São Paulo: B"
away: "#1 <b>"
minute: 90+1
score: 1-1
aggregate: 2-2
extra_time: yes
from_level: 0.55
red_cards: {away: 1}
strength: {odds: [4/5, "+260", 4.5]}
added_time: {3: 20%, 8: 80%}
colours: {home: "#c8102e"}
fresh_legs: [1.03, 0.98]
bench:
  home: {playing: press, changes: 2, windows: 1, costs: {sit: 2}}
  away:
    changes: 3
    habit:
      - {play: press, when: level, against: press}
beliefs:
  home:
    effects: {sit: {sit: [1, 1], press: [1, 1]}, press: {sit: [1.5, 1], press: [1.5, 1]}}
effects:
  sit: {sit: [1, 1], press: [1.1 to 1.4, 4/3]}
  press: {sit: [[1.1, 1.2, 1.6], 1.3], press: "1.5, 1.5"}
"""
FILES = {
    "hidden.yaml": HIDDEN_KEYS,
    "goals.yaml": "minute: 45\nscore: 0-0\nneutral: true\nstrength: {xg: [2, 1]}\neffects: standard",
    "points.yaml": "points: {away: [1, 1, 0]}\nchances: {a: {b: [2/3, 1/6, 1/6]}, c: {b: [50%, 49, 1]}}",
    "prices.csv": "home;away;win;draw;loss\na;b;-150;+260;+400\nc;b;+110;+200;+300\n",
    "ranges.yaml": "minute: 70\nscore: 0-1\nranges: standard\neffects: {a: {x: [1, 1]}, attack: {x: [1 to 2, 1]}}",
    "numbers.yaml": "minute: 85\nscore: 0-1\neffects: standard\ntactics: {away: {defend: park the bus}}\n"
    "change_effects: {attack: {scored: 1.2}, fresh_legs: {conceded: [0.9, 0.98, 1]}}\n"
    "bench: {away: {playing: park the bus}}",
    "sheet.yaml": "minute: 85\nscore: 0-1\nbench: {home: {subs: [Nine (FW), {on: Four (df), off: Ten (FW)}]}}",
    "subs.yaml": "minute: 60\nscore: 0-0\nbench: {home: {subs: [{on: Striker, off: Holder, effect: [1.15, 1.1]}]}}",
}
BUNDLED = ("70min-lead.yaml", "70min-lead-table.csv", "cup-tie.yaml", "second-leg.yaml", "three-shapes.yaml")


def figures(document):
    """Notes name a file and line on the command line, and a field on the page."""
    return {key: value for key, value in document.items() if key != "notes"}


def downloaded(site, form, write):
    return write("download.yaml", site.post("download/scenario.yaml", form).data)


@pytest.mark.parametrize("name", [*FILES, *BUNDLED])
def test_a_file_gives_the_command_lines_answer_and_downloads_whole(name, site, cli, write):
    path = write(name, FILES[name]) if name in FILES else SCENARIOS / name
    form = site.open(path)
    assert figures(site.result(form)) == figures(cli("run", path, "--json").json)
    assert subsim.load(downloaded(site, form, write)) == subsim.load(path)


def test_fields_mean_what_the_options_do(site, cli, write):
    typed = {"red.away": "1", "odds.home": "1,8", "odds.draw": "3.6", "odds.away": "7/2", "changes.away": "0"}
    form = {
        **START,
        **typed,
        "stakes": "cup",
        "extra_time": "true",
        "first_leg.home": "2",
        "first_leg.away": "1",
    }
    options = "--minute 70 --score 0-1 --red-cards 0-1 --odds 1.8,3.6,4.5 --extra-time --set aggregate=2-2"
    expected = cli("run", *options.split(), "--set", "bench.away.changes=0", "--json").json
    assert site.result(form) == expected == cli("run", downloaded(site, form, write), "--json").json


@pytest.mark.parametrize(
    ("field", "text", "old", "new"),
    [
        ("minute", "seventy", "minute: 70", "minute: seventy"),
        ("score.away", "-1", "score: 1-0", "score: [1, -1]"),
        ("cell.0.1.0", "x", "[70, 18, 12]", "[x, 18, 12]"),
        ("away", "home", "minute: 70", "away: home"),
        ("changes.home", "9", "minute: 70", "bench: {home: {changes: 9}}"),
    ],
)
def test_a_bad_value_gets_the_command_lines_words_at_its_field(field, text, old, new, site, cli, write):
    said = cli("run", write("bad.yaml", LEAD.read_text().replace(old, new))).refusal
    ((place, message),) = site.problems({**site.open(LEAD), field: text}).items()
    assert place == field
    assert " ".join(said.split()).endswith(f": {message}")


def test_every_bad_cell_is_named_and_the_other_keys_by_their_line(site):
    form = site.open(LEAD)
    assert set(site.problems({**form, "cell.0.0.0": "90", "cell.1.1.2": ""})) == {"cell.0.0", "cell.1.1.2"}
    assert site.problems({**form, "more": "injuries: none\nadded_time: soon"})["more"].startswith(
        "line 2: added_time"
    )


def test_the_other_keys_cannot_contradict_a_field(site):
    for more in ("Minute: 5", "bench: {home: {playing: attack}}"):
        assert "place of its own" in site.problems({**START, "more": more})["more"]


@pytest.mark.parametrize(
    ("more", "typed", "field"),
    [
        ("bench: {home: {changes: 2}}", {"changes.home": "3"}, "changes.home"),
        ("bench: {away: {windows: 1}}", {"windows.away": "2"}, "windows.away"),
        ("bench: {home: {substitutes: [Nine (FW)]}}", {"sub.home.0.on": "Ten (FW)"}, "sub.home"),
        (
            "strength: {expected_goals: [2, 1]}",
            {"odds.home": "2", "odds.draw": "3", "odds.away": "4"},
            "odds",
        ),
        ("change_effects: {attack: {scored: 1.2}}", {"does.attack.scored": "1.3"}, "does.attack.scored"),
    ],
)
def test_a_key_in_more_counts_until_its_field_is_filled_and_then_both_are_marked(more, typed, field, site):
    assert read_form({**START, "more": more}) != read_form(START)
    assert set(site.problems({**START, "more": more, **typed})) == {"more", field}


def test_a_key_left_blank_in_more_takes_nothing_from_its_field():
    form = {**START, "changes.home": "1"}
    assert read_form({**form, "more": "minute:\nbench:"}) == read_form(form)


def test_a_renamed_standard_tactic_is_still_the_one_that_a_habit_plays():
    form = {**START, "more": "bench: {away: {habit: [{play: defend}]}}", "tactic.away.2": "park the bus"}
    assert read_form(form).bench.away.habit[0].play == ("park the bus",)


def test_the_usual_benches_are_written_into_a_download(site, write):
    usual = subsim.load(minute=70, score="0-1")
    assert usual.bench.home.changes > 1
    assert subsim.load(downloaded(site, START, write)) == read_form(START) == usual


def test_substitutes_are_typed_in_rows(site):
    rows = {
        "sub.home.0.on": "Nine",
        "sub.home.0.on.position": "FW",
        "sub.home.2.on": "Four",
        "sub.home.2.conceded": "0.8",
    }
    subs = ["Nine (FW)", {"on": "Four", "effect": [1, 0.8]}]
    assert (
        read_form(START | rows).bench
        == subsim.load(minute=70, score="0-1", bench={"home": {"subs": subs}}).bench
    )
    assert set(site.problems({**START, "sub.away.1.off": "Ten"})) == {"sub.away.1.on"}


@pytest.mark.parametrize("is_adjusted", [False, True])
def test_a_standard_tactic_keeps_its_ranges_under_another_name(is_adjusted, site):
    form = (site.ask("table/add", START, side="away") if is_adjusted else site.ask("form", {}))["form"]
    before, after = read_form(form), read_form({**form, "tactic.home.1": "two up front"})
    assert after.tactics.home == ("as is", "two up front", "defend")
    assert before.table.ranges
    assert after.table == before.table


def test_a_typed_table_is_put_aside_with_its_source_and_comes_back(site):
    form = typed = site.open(LEAD) | {"playing.home": "1"}
    for kind in ("standard", "effects", "rates", "standard"):
        form = site.ask("table/kind", form, kind=kind)["form"]
    assert (read_form(form).source, read_form(form).bench.home.playing) == (None, 0)
    assert read_form(site.ask("table/kind", form, kind="aside")["form"]) == read_form(typed)


def test_a_spreadsheet_replaces_the_table_and_nothing_else(site):
    match = {
        **START,
        "home": "Ashby",
        "odds.home": "2",
        "odds.draw": "3",
        "odds.away": "4",
        "changes.home": "2",
    }
    sheet = SCENARIOS / "70min-lead-table.csv"
    form = site.ask("table/sheet", match, sheet=site.open(sheet))["form"]
    assert form.items() >= (match | {"kind": "chances"}).items()
    assert read_form(form).chances == subsim.load(sheet).chances


def test_removing_a_tactic_keeps_the_one_in_play(site, write):
    form = site.ask("table/remove", {**START, "playing.away": "2"}, side="away", at=1)["form"]
    scenario = subsim.load(downloaded(site, form, write))
    assert (scenario.tactics.away, scenario.bench.away.playing) == (("as is", "defend"), 1)
    assert (
        scenario.goal_cells[0][1]
        == subsim.from_dict({"minute": 1, "score": "0-0", "effects": "standard"}).goal_cells[0][2]
    )


def test_a_rename_reaches_only_that_sides_other_keys(site, write):
    form = {**site.open(write("hidden.yaml", HIDDEN_KEYS)), "tactic.home.1": "go"}
    scenario = subsim.load(downloaded(site, form, write))
    settled = form | site.ask("table/names", form)["fields"]
    assert (read_form(settled), "against: go" in settled["more"]) == (scenario, True)
    (rule,) = scenario.bench.away.habit
    assert (scenario.tactics.home, rule.play, rule.against) == (("sit", "go"), ("press",), "go")


@pytest.mark.parametrize(
    ("start", "kind"),
    [("standard", "chances"), ("standard", "odds"), ("standard", "effects"), ("lead", "rates")],
)
def test_another_kind_of_table_gives_nearly_the_same_chances(start, kind, site):
    form = START if start == "standard" else site.open(LEAD)
    before, after = site.result(form), site.result(site.ask("table/kind", form, kind=kind)["form"])
    assert after["table_kind"] == kind
    for old, new in zip(before["table"], after["table"], strict=True):
        assert new["chances"] == pytest.approx(old["chances"], abs=1e-3)


def test_a_moment_is_the_one_that_replay_saves(site, cli, write):
    log = site.open(SCENARIOS / "belgium-japan.yaml")
    cli("replay", "belgium-japan.yaml", "--at", "81", "--out", "moment.yaml")
    form = site.ask("moment", log, minute="81")["form"]
    assert subsim.load(downloaded(site, form, write)) == subsim.load("moment.yaml")
    assert form["log"] == log["log"]


def test_an_event_opens_as_it_stood_and_an_injury_is_no_red_card(site, write):
    events = [
        "{minute: 30, side: home, type: sub, on: Ash}",
        "{minute: 30, side: away, type: red, player: Brute}",
        "{minute: 78, side: home, type: off injured, player: Shaw}",
    ]
    log = site.open(write("log.yaml", f"home: Harbour\naway: Moor\nevents: [{', '.join(events)}]"))
    listed = site.ask("moments", log)["html"]
    assert "Off injured for Harbour: Shaw" in listed
    assert "Red card for Harbour" not in listed
    assert 'data-moment="30" data-score="0-0" data-cards="0-0"' in listed
    for cards, red_cards in (("0-0", (0, 0)), ("0-1", (0, 1))):
        form = site.ask("moment", log, minute="30", score="0-0", cards=cards)["form"]
        assert subsim.load(downloaded(site, form, write)).red_cards == red_cards


def test_a_figure_and_the_report_download(site):
    form = site.open(LEAD)
    assert site.post("download/orders.png", form).data.startswith(b"\x89PNG")
    assert b"#16181d" in site.post("download/orders.svg", form, theme="dark").data
    assert "Haraguchi" in site.post("download/report.html", site.open(SCENARIOS / "belgium-japan.yaml")).text


def test_a_change_written_on_one_line_fills_both_players_fields(site, write):
    file = write("a.yaml", "minute: 80\nscore: 0-1\nbench: {home: {subs: [Nine (FW) for Two (DF)]}}")
    form = site.open(file)
    parts = ("on", "on.position", "off", "off.position")
    assert [form[f"sub.home.0.{part}"] for part in parts] == ["Nine", "FW", "Two", "DF"]
