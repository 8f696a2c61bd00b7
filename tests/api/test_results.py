"""A function's result is its command's answer."""

import json
import pickle
import shlex
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import subsim
from tests.support import SCENARIOS, lead_with

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
LEAD, REAL = "70min-lead.yaml", "real-70min-lead.yaml"
DIRECTION = "keep going/patient/draw-to-win"


def lead():
    return subsim.load(LEAD)


CALLS = {
    f"run {LEAD}": lambda: subsim.solve(lead()),
    "run --minute 80 --score 0-1 --odds 1.8,3.6,4.5 --neutral": lambda: subsim.solve(
        subsim.load(minute=80, score="0-1", odds=[1.8, 3.6, 4.5], neutral=True)
    ),
    f"run {REAL} --minute 85 --red-cards 0-1 --added-time '{{3: 50%, 6: 50%}}' --extra-time": lambda: (
        subsim.solve(
            subsim.load(REAL, minute=85, red_cards="0-1", added_time={3: "50%", 6: "50%"}, extra_time=True)
        )
    ),
    "season season.yaml": lambda: subsim.solve_season(subsim.load_season("season.yaml")),
    f"match {LEAD}": lambda: subsim.solve_match(lead()),
    f"match {REAL} --leader away": lambda: subsim.solve_match(subsim.load(REAL), leader="away"),
    f"match {LEAD} --simulate 1e3": lambda: subsim.simulate_match(subsim.solve_match(lead()), 1000),
    f"sweep {LEAD}": lambda: subsim.sweep(lead()),
    f"sweep {LEAD} --vary '{DIRECTION}'": lambda: subsim.sweep(lead(), vary=DIRECTION),
    f"sweep {LEAD} --cell 'keep going/patient'": lambda: subsim.sweep(lead(), cell="keep going/patient"),
    f"sweep {REAL} --situations": lambda: subsim.sweep(subsim.load(REAL), situations=True),
    "sweep many-tables.csv": lambda: subsim.sweep_tables("many-tables.csv"),
    f"uncertainty {LEAD} --draws 500 --seed 2": lambda: subsim.assess_uncertainty(lead(), draws=500, seed=2),
    "baseline --minute 90+2 --score 1-1 --extra-time": lambda: subsim.baseline(
        "90+2", "1-1", extra_time=True
    ),
    "fit my-league": lambda: subsim.fit_model("my-league"),
    "examples": subsim.list_examples,
}


@pytest.mark.parametrize("line", CALLS)
def test_a_result_is_what_its_command_prints(line, cli):
    result, arguments = CALLS[line](), shlex.split(line)
    assert result.to_dict() == json.loads(json.dumps(result.to_dict())) == cli(*arguments, "--json").json
    assert subsim.describe(result) + "\n" == cli(*arguments).out
    assert result._repr_html_().count("<tr>") == 1 + min(40, len(result.to_frame())) > 1
    if line != "examples":
        assert getattr(subsim, type(result).__name__) is type(result)


@pytest.mark.parametrize(
    "line", [f"run {LEAD}", f"sweep {LEAD}", "season season.yaml", f"match {REAL} --leader away"]
)
def test_a_result_plots_itself(line):
    figure, ax = CALLS[line]().plot(title="My words")
    assert ax in figure.axes
    assert "My words" in [text.get_text() for text in ax.texts]


@pytest.mark.parametrize("name", ["classics/entry.yaml", "classics/chicken.yaml", "classics/quantities.yaml"])
def test_a_game_keeps_its_fractions(name, cli):
    result = subsim.solve_game(subsim.load_game(name))
    as_floats = json.dumps(
        result.to_dict(), default=lambda one: float(one) if isinstance(one, Fraction) else list(one)
    )
    assert json.loads(as_floats) == cli("game", name, "--json").json
    assert subsim.describe(result) + "\n" == cli("game", name).out
    assert "<td>" in result._repr_html_()


def test_a_result_survives_pickling():
    result = subsim.solve(lead())
    assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()


def test_names_stay_text_in_a_notebook():
    scenario = subsim.from_dict({"home": "<i>A&B", "chances": {"<b>press": {"sit": [50, 30, 20]}}})
    page = subsim.solve(scenario)._repr_html_()
    assert "&lt;b&gt;press" in page
    assert "<b>" not in page
    assert "<i>" not in page


def test_only_a_result_can_be_described():
    with pytest.raises(subsim.SubsimError, match="a Scenario is not a result"):
        subsim.describe(lead())


def test_summary_ranking_and_figure_share_one_sample(monkeypatch):
    sure = subsim.assess_uncertainty(lead(), draws=500, seed=3)
    monkeypatch.setattr("subsim.api.uncertainty.assess", lambda *_: pytest.fail("sampled again"))
    assert sure.ranking_df().to_dict("records") == sure.to_dict()["cells"]
    figure, _ = sure.plot(title="How sure?")
    assert "How sure?" in [text.get_text() for text in figure.findobj(lambda one: hasattr(one, "get_text"))]


@pytest.mark.parametrize("command", ["run", "match", "season", "sweep", "uncertainty", "game"])
def test_a_note_reaches_the_json(command, cli, write):
    write("off.yaml", lead_with("[67,", "[68,"))
    ran = cli(command, "off.yaml", "--json")
    (note,) = [one for one in ran.json["notes"] if "rescaled" in one]
    assert ran.err.count(note) == 1
    assert note in subsim.solve(subsim.load("off.yaml")).to_dict()["notes"]


def test_a_report_cannot_replace_what_python_read(write):
    path = write("mine.yaml", (SCENARIOS / LEAD).read_text())
    Path("piece.html").symlink_to(path)
    with pytest.raises(subsim.SubsimError, match="would replace the input"):
        subsim.write_report(subsim.load(path), "piece.html")
    assert path.read_text() == (SCENARIOS / LEAD).read_text()


def test_no_public_name_loads_pandas_or_matplotlib():
    code = "import sys; from subsim import *; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"pandas", "matplotlib"} & set(loaded.split())
