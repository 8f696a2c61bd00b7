"""Which figures `plot` says to use."""

import re
from pathlib import Path

from tests.support import LEAD


def recommended(ran):
    return re.findall(r"(?m)^  (\S+)\.svg ", ran.out)


def test_a_table_of_chances_names_four_and_quietly_leaves_out_those_of_an_unreal_clock(cli):
    ran = cli("plot", LEAD, "--out", "figures", "--format", "svg")
    written = {path.stem for path in Path("figures").iterdir()}
    assert len(written) == ran.out.count("Wrote ") == 9
    assert recommended(ran) == ["table", "orders", "sweep", "uncertainty"]
    assert not written & {"bench-cards", "change-in-hand"}
    assert ("No minutes are given" in ran.words, ran.err) == (True, "")


def test_a_figure_of_an_unreal_clock_is_refused_by_name(cli):
    refusal = cli("plot", LEAD, "--out", "figures", "--only", "table,bench-cards").refusal
    assert "Type a rates or effects table" in refusal
    assert not list(Path().glob("figures/*"))


def test_on_the_clock_the_bench_cards_come_first(cli):
    ran = cli(
        "plot", "--minute", 84, "--score", "0-1", "--added-time", 3, "--out", "figures", "--format", "svg"
    )
    names = recommended(ran)
    assert names[0] == "bench-cards"
    assert len(names) in (3, 4)
    assert all(Path(f"figures/{name}.svg").is_file() for name in names)
    assert "No minutes" not in ran.words


def test_figures_that_were_asked_for_need_no_advice(cli):
    assert cli("plot", LEAD, "--out", "figures", "--only", "table").out == "Wrote figures/table.png\n"
