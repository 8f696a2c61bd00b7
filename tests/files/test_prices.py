from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest

import subsim
from tests.support import SCENARIOS, lead_with, scenario_of

pytestmark = pytest.mark.filterwarnings("error::subsim.SubsimWarning")


def fair(*decimal_prices):
    implied = [1 / Fraction(price) for price in decimal_prices]
    return tuple(chance / sum(implied) for chance in implied)


# 240 staked wins 100, and 100 staked wins 350 or 600.
FAVOURITE = fair("340/240", "4.5", "7")


def chances(cell):
    return scenario_of([[cell]], "odds").chances[0][0]


@pytest.mark.parametrize(
    "cell",
    ["[-240, +350, +600]", "[−240, ＋350, + 600]", "-240/+350/+600", "-240 +350 +600", "[-240, 7/2, 7.0]"],
)
def test_american_prices_in_yaml(write, cell):
    assert subsim.load(write("a.yaml", f"odds:\n  a:\n    b: {cell}\n")).chances[0][0] == FAVOURITE


def test_three_plus_prices():
    assert [round(float(one) * 100, 1) for one in chances(["+150", "+230", "+180"])] == [37.7, 28.6, 33.7]


@pytest.mark.parametrize("first", [-240, -240.0, np.int64(-240), "-240", Decimal(-240)])
def test_a_negative_number_from_python_is_american(first):
    assert chances([first, "+350", "+600"]) == FAVOURITE


def test_american_prices_on_the_command_line(cli):
    baseline = ("baseline", "--minute", "0", "--score", "0-0", "--json", "--odds")
    assert cli(*baseline, "-250,+350,+600").json == cli(*baseline, "1.4,4.5,7").json
    run = ("run", SCENARIOS / "real-70min-lead.yaml", "--json", "--set")
    decimal = cli(*run, "strength.odds=[1.4, 4.5, 7]").json
    assert cli(*run, "strength.odds=-250,+350,+600").json == decimal
    assert cli(*run, "strength={odds: [-250, +350, +600]}").json == decimal


def test_american_prices_in_a_sheet(write, tmp_path):
    path = write("a.csv", "home,away,win,draw,loss\na,b,-240,+350,+600\n")
    assert subsim.load(path).chances[0][0] == FAVOURITE
    book = openpyxl.Workbook()
    for row in (["home", "away", "win", "draw", "loss"], ["a", "b", -240, 350, 600]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(subsim.SubsimError, match=r"line 2: .* American but for 350"):
        subsim.load(tmp_path / "a.xlsx")
    for cell in book.active[2][2:]:
        cell.number_format = r"\+0;\-0"
    book.save(tmp_path / "a.xlsx")
    assert subsim.load(tmp_path / "a.xlsx").chances[0][0] == FAVOURITE


def test_fractions_are_decimal_prices_from_python_and_fractional_ones_as_text():
    assert chances([Fraction("2.1"), Fraction(10, 3), 3.75]) == fair("2.1", "10/3", "3.75")
    assert chances(["11/10", "7/3", "11/4"]) == fair("2.1", "10/3", "3.75")


def test_percentages_are_chances():
    assert chances(["50%", "30 %", "20%"]) == (Fraction(1, 2), Fraction(3, 10), Fraction(1, 5))
    assert chances(["55%", "55%", "0%"]) == (Fraction(1, 2), Fraction(1, 2), 0)


@pytest.mark.parametrize(
    ("odds", "total", "cure"),
    [
        ("45,28,27", "9.5%", "add %"),
        ("21,3.4,3.6", "62%", "decimal point"),
        ("150,230,190", "1.63%", "needs its sign"),
        ("1.2,1.5,2", "200%", "decimal point"),
        ("45%,28%,17%", "90%", "add up to 100%"),
    ],
)
def test_a_book_that_nobody_could_offer_is_refused_wherever_it_is_typed(cli, write, odds, total, cure):
    moment, listed = ("--minute", 70, "--score", "0-1"), odds.replace(",", ", ")
    for arguments in (
        ("baseline", *moment, "--odds", odds),
        ("run", *moment, "--set", f"strength.odds={odds}"),
        ("run", write("a.yaml", f"odds:\n  a:\n    b: [{listed}]\n")),
        ("replay", SCENARIOS / "belgium-japan.yaml", "--odds", odds),
    ):
        refusal = cli(*arguments).refusal
        assert f"total {total}," in refusal
        assert cure in refusal
    with pytest.raises(subsim.SubsimError, match=f"row 0: .* total {total}"):
        subsim.baselines(pd.DataFrame([{"minute": 70, "score": "0-1", "odds": odds}]))


@pytest.mark.parametrize("prices", [("2.1", "4", "4.2"), ("1.7", "2.9", "3.1")], ids=["96%", "126%"])
def test_the_best_prices_and_the_widest_margins_are_real_books(prices):
    assert chances(list(prices)) == fair(*prices)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ([-240, 350, 600], "American but for 350"),
        (["+50", "-240", "+600"], "is \\+100 or more"),
        ([-2.4, 3, 4], "negative"),
        ([0.5, 0.3, 0.2], "above 1.*45%"),
        (["0%", "0%", "0%"], "total 0%"),
        (["120%", "0%", "0%"], "0 to 100%"),
    ],
)
def test_impossible_prices_are_refused(cell, words):
    with pytest.raises(subsim.SubsimError, match=words):
        chances(cell)


@pytest.mark.parametrize(
    ("old", "new", "cure"),
    [
        ("[67, 20", "[x, 20", "like 67, 67%, 0.67 or 2/3"),
        ("[67, 20, 13]", "[1.4, 4.5, 7]", "If these are prices"),
        ("score: 1-0", "score: [x, 0]", "a whole number from 0 to 30"),
        ("score: 1-0", "score: 1-0\nfrom_level: x", "like 55% or 0.55"),
        ("score: 1-0", "score: 1-0\nstrength: {odds: [x, 3, 4]}", "prices like 1.40"),
        ("score: 1-0", "score: 1-0\nstrength: {expected_goals: [x, 1]}", "a number from 0 to"),
    ],
)
def test_each_cure_fits_its_field(write, old, new, cure):
    with pytest.raises(subsim.SubsimError, match=cure):
        subsim.load(write("a.yaml", lead_with(old, new)))


@pytest.mark.parametrize("prices", ["2,4,4", "2.00,4.00,4.00", "evens,3/1,3/1"])
def test_decimal_and_fractional_prices_in_a_sheet(write, prices):
    with pytest.warns(subsim.SubsimWarning, match="read as a bookmaker's prices"):
        scenario = subsim.load(write("a.csv", f"home,away,win,draw,loss\na,b,{prices}\n"))
    assert scenario.chances[0][0] == (0.5, 0.25, 0.25)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,b,50,30,20\na,c,2,3,5", "line 3: .* total 10%"),
        ("a,b,45%,30%,30%", "total 105%"),
        ("a,b,150,230,180", "American price needs its sign"),
    ],
)
def test_mistyped_chances_are_not_taken_for_prices(write, rows, message):
    with pytest.raises(subsim.SubsimError, match=message):
        subsim.load(write("a.csv", f"home,away,win,draw,loss\n{rows}\n"))


def test_the_cure_for_points_speaks_of_points():
    with pytest.raises(subsim.SubsimError, match=r"a win, a draw and a loss are worth, like \[3, 1, 0\]"):
        subsim.from_dict({"chances": {"a": {"b": [50, 30, 20]}}, "points": [3, "x", 0]})


def test_a_plus_before_a_decimal_price_is_ignored_with_one_note(cli, write):
    with pytest.warns(subsim.SubsimWarning, match="decimal price 2.5"):
        scenario = scenario_of([[["+2.5", "+3.2", 3], ["+6/4", "3.2", "+3"]]], "odds")
    assert scenario.chances[0] == (fair("2.5", "3.2", 3),) * 2
    assert len(scenario.notes) == 1
    situation = ("baseline", "--minute", 70, "--score", "0-1", "--json", "--odds")
    signed = cli(*situation, "+2.5,3.2,3")
    assert signed.json["chances"] == cli(*situation, "2.5,3.2,3").json["chances"]
    assert "decimal price 2.5" in signed.err
    rows = "table,home,away,win,draw,loss\nt,a,b,{0}2.5,3.2,3\nu,a,b,3,3.2,{0}2.5\n"
    signed, plain = (
        cli("sweep", write("t.csv", rows.format(sign)), "--out", f"o{len(sign)}.csv") for sign in ("+", "")
    )
    assert Path("o1.csv").read_text() == Path("o0.csv").read_text()
    assert (signed.err.count("decimal price"), plain.err.count("decimal price")) == (1, 0)


@pytest.mark.parametrize(("odds", "words"), [("2,100,2", "draw far longer"), ("70%,30%,0%", "no chance")])
def test_before_kick_off_every_result_has_a_fair_chance(cli, odds, words):
    assert words in cli("baseline", "--minute", 70, "--score", "0-1", "--odds", odds).refusal
    with pytest.raises(subsim.SubsimError, match=words):
        subsim.baselines(pd.DataFrame([{"minute": 70, "score": "0-1", "odds": odds}]))
    assert sum(chances(odds)) == 1
