import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import subsim
from tests.support import LEAD, SCENARIOS, lead_with

CLEAN = LEAD.read_text()
CSV = (SCENARIOS / "70min-lead-table.csv").read_text()
CELL = "[67, 20, 13]"
ROWS = [line.split(",") for line in CSV.splitlines()]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (CELL, "[67%, 20 %, 13%]"),
        (CELL, "[0.67, .2, 13/100]"),
        (CELL, "[67, 020, 013]"),
        (CELL, '["0,67", "0,20", "0,13"]'),
        (CELL, "{Draw: 20, WIN: 67, loss: 13}"),
        (CELL, "67/20/13"),
        (CELL, "[0.67, 0.2, 0.12999999999999995]"),
        ("score: 1-0", "score: 1:0"),
        ("score: 1-0", "Score : 1 – 0"),
        ("minute: 70", "minute: 70'"),
        ("patient: [70", "' PATIENT ': [70"),
        ("\n", "\t\t\n"),
        ("\n", "\r\n"),
        ("  ", "\t"),
        ("  ", "\u00a0\u00a0"),
    ],
)
def test_yaml_as_people_type_it(write, old, new):
    assert subsim.load(write("a.yaml", lead_with(old, new))) == subsim.load(LEAD)


@pytest.mark.parametrize("name", ["433", "4-4-2", "no", "off", "null", "010", "2:1", "守り", "هجوم"])
def test_tactic_names_stay_text(write, name):
    assert subsim.load(write("a.yaml", lead_with("patient", name))).tactics.away[0] == name


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(";".join([*row[:2], *(f"{n},0" if n.isdigit() else n for n in row[2:])]) for row in ROWS),
        "Derby day, second half\n\n" + CSV.replace("\n", "\n,,,,\n\n"),
        "\n".join(",".join(["note", *reversed(row), ""]) for row in ROWS),
        "sep=\t\n" + CSV.replace(",", "\t"),
        CSV.replace("home,away,win,draw,loss", "Home tactic , AWAY,Win %,Draw (%),loss"),
    ],
)
def test_csv_as_spreadsheets_save_it(write, text):
    scenario, clean = subsim.load(write("a.csv", text)), subsim.load(LEAD)
    assert (scenario.tactics, scenario.chances) == (clean.tactics, clean.chances)


@pytest.mark.filterwarnings("ignore:.*the sheet")
def test_a_workbook_with_a_cover_sheet_and_percent_cells(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    sheet.append(["A title"])
    sheet.append(ROWS[0])
    for row in ROWS[1:]:
        sheet.append([*row[:2], *(int(n) / 100 for n in row[2:])])
        for cell in sheet[sheet.max_row][2:]:
            cell.number_format = "0%"
    book.save(tmp_path / "a.xlsx")
    assert subsim.load(tmp_path / "a.xlsx").chances == subsim.load(LEAD).chances
    sheet["A3"] = datetime.date(2002, 4, 4)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(subsim.SubsimError, match=r"line 3: a tactic is the date"):
        subsim.load(tmp_path / "a.xlsx")


def test_a_rounding_miss_is_rescaled_with_a_warning(write):
    with pytest.warns(subsim.SubsimWarning, match='line 8: the chances of "keep going/patient" total 99%'):
        scenario = subsim.load(write("a.yaml", lead_with(CELL, "[33, 33, 33]")))
    assert [chance * 3 for chance in scenario.chances[0][0]] == [1, 1, 1]


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.yaml", lead_with(CELL, "[67, 20, 15]"), 8, "total 102%"),
        ("a.yaml", lead_with(CELL, "[0.67%, 0.2%, 0.13%]"), 8, "total 1%"),
        ("a.yaml", lead_with(CELL, "[90, 20, -10]"), 8, "negative"),
        ("a.yaml", lead_with(CELL, "[67, nan, 13]"), 8, "not a number"),
        ("a.yaml", lead_with(CELL, "[0,67, 0,20, 0,13]"), 8, "ambiguous"),
        ("a.yaml", lead_with(CELL, "[1e999999999, 20, 13]"), 8, "too large"),
        ("a.yaml", lead_with(CELL, "[67, 20, 13"), 8, "Close the bracket"),
        ("a.yaml", lead_with("    all-out: [60, 22, 18]", ""), 10, '"shut up shop/all-out" is missing'),
        ("a.yaml", lead_with("all-out: [70", "Patient: [70"), 9, "repeated"),
        ("a.yaml", CLEAN + "minute: 71", 13, "repeated"),
        ("a.yaml", CLEAN + "pionts: [3, 1, 0]", 13, 'Did you mean "points"'),
        ("a.yaml", CLEAN + "odds: {a: {b: [2, 3, 6]}}", 13, "2 tables"),
        ("a.yaml", CLEAN + "strength: {odds: [2, 100, 2]}", 13, "draw far longer than either side"),
        ("a.yaml", CLEAN + "version: 2", 13, "Upgrade"),
        ("a.yaml", CLEAN + "colours:\n  home: #ff0000", 14, "quotes"),
        ("a.yaml", lead_with("minute: 70", "minute: 95"), 3, "the match is over"),
        ("a.yaml", "", 1, "empty"),
        ("a.yaml", b"\x89PNG\x00\x01\x02", 1, "binary"),
        ("a.yaml", "[" * 5000, 1, "nesting"),
        ("a.yaml", "a: &a [*a]", 1, "itself"),
        ("a.yaml", ALIAS_BOMB, 10, "alias"),
        (
            "a.yaml",
            "chances:\n" + "".join(f"  t{n}: {{a: [1, 0, 0]}}\n" for n in range(13)),
            14,
            "12 home tactics",
        ),
        ("a.csv", CSV + "keep going,patient,67,20,13", 6, "repeated"),
        ("a.csv", CSV.replace("67,20,13", "0,67,0,20,0,13"), 2, "8 values under 5 headings"),
        ("a.csv", CSV.replace("loss", "lost"), 1, "no column called loss"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_refusals_name_line_and_cause(cli, write, name, content, line, cause):
    write(name, content)
    message = cli("run", name).refusal
    assert f"{name}, line {line}: " in message
    assert cause in message


def test_an_oversized_file_is_refused(write):
    with pytest.raises(subsim.SubsimError, match="limit of 1 MB"):
        subsim.load(write("a.yaml", CLEAN + "#" * 1_000_000))


def test_every_bad_cell_is_reported_at_once(cli, write):
    write("a.yaml", lead_with("[70, ", "[80, "))
    assert cli("run", "a.yaml").refusal.count("total 110%") == 2


@pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
@pytest.mark.parametrize("suffix", [".yaml", ".csv"])
@given(data=st.data())
def test_damaged_files_raise_only_our_error(tmp_path, suffix, data):
    text = CLEAN if suffix == ".yaml" else CSV
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.text(st.sampled_from("[]{}:,-&*!|>'\"%#?\\\n\t 019e./\x00é"), max_size=6))
    path = tmp_path / f"a{suffix}"
    path.write_text(text[:start] + patch + text[start + data.draw(st.integers(0, 8)) :])
    try:
        chances = subsim.load(path).chances
    except subsim.SubsimError as error:
        message = str(error)
    else:
        message = path.name
        assert all(sum(cell) == 1 for row in chances for cell in row)
    assert path.name in message


@pytest.mark.parametrize(
    ("key", "in_file", "on_top"),
    [
        ("strength", "{expected_goals: [1.7, 1.0]}", {"odds": [1.8, 3.6, 4.5]}),
        ("added_time", "{3: 50%, 5: 50%}", {4: "50%", 8: "50%"}),
    ],
)
def test_a_strength_or_an_added_time_replaces_the_files_whole(write, key, in_file, on_top):
    plain = "name: a\nminute: 70\nscore: 1-0\neffects: standard\n"
    replaced = subsim.load(write("a.yaml", f"{plain}{key}: {in_file}"), **{key: on_top})
    assert replaced.conditions == subsim.load(write("b.yaml", plain), **{key: on_top}).conditions


@pytest.mark.parametrize("key", ["fresh_legs", "short_handed", "injuries"])
def test_a_bad_value_for_both_benches_is_reported_once(key):
    with pytest.raises(subsim.SubsimError) as caught:
        subsim.load(LEAD, **{key: "x"})
    (line,) = str(caught.value).splitlines()
    assert key in line
