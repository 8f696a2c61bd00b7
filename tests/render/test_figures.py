from functools import cache

import matplotlib
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import subsim
from subsim.analysis.report.findings import Findings
from subsim.analysis.table.noise import noise_model
from subsim.render.drawing.frame import figure_bytes
from subsim.render.drawing.look import figure_style
from subsim.render.drawing.theme import SIZES
from subsim.render.report import figures
from tests.render.legibility import LONG_TEAMS, assert_legible, awkward_scenario, words_of
from tests.support import LEAD, SCENARIOS, scenario_of

CASES = {
    "lead": lambda: subsim.load(LEAD),
    "cup": lambda: subsim.load(SCENARIOS / "cup-tie.yaml"),
    "race": lambda: subsim.load(SCENARIOS / "level-race.yaml"),
    "certain": lambda: scenario_of([[[100, 0, 0]]], season={"times": 1}),
    "1x3": lambda: awkward_scenario(1, 3),
    "2x2": lambda: awkward_scenario(2, 2, minute=70, score="1-0"),
    "5x5": lambda: awkward_scenario(5, 5),
}


@cache
def figures_of(case):
    findings = Findings(CASES[case](), noise_model(None, None))
    return {
        name: draw
        for name, draw in figures.figures_of(findings).items()
        if not figures.obstacle(findings, name)
    }


@pytest.mark.parametrize(
    ("case", "size"),
    [*((case, "article") for case in CASES), ("2x2", "square"), ("cup", "wide"), ("5x5", "wide")],
)
def test_nothing_overlaps_or_is_clipped(case, size):
    for draw in figures_of(case).values():
        assert_legible(*draw(figure_style("light", size))[:2])


def test_every_figure_has_its_setting_and_source_and_takes_a_writers_words():
    look = figure_style(title="My title", subtitle="My subtitle", credit="My credit", font="DejaVu Serif")
    for name, draw in figures_of("lead").items():
        axes = draw(look).axes
        assert words_of(axes).startswith("Home 1-0 Away · after 70 minutes My title My subtitle")
        assert ("fitted on" if name == "break-even" else "made-up numbers") in words_of(axes)
        assert "My credit" in words_of(axes)
        assert {text.get_fontname() for text in axes.texts} == {"DejaVu Serif"}


def test_a_callers_axes_are_used_and_global_settings_left_alone():
    before = dict(matplotlib.rcParams)
    figure = Figure(figsize=(22, 10), dpi=100)
    FigureCanvasAgg(figure)
    scenario = subsim.load(LEAD)
    result, season = (
        subsim.solve(scenario),
        subsim.solve_season(subsim.load_season(SCENARIOS / "season.yaml")),
    )
    calls = [
        (subsim.plot_table, result),
        (subsim.plot_trees, result),
        (result.plot,),
        (subsim.sweep(scenario, vary="keep going/patient/draw-to-win").plot,),
        (subsim.sweep(scenario, cell="shut up shop/all-out").plot,),
        (subsim.assess_uncertainty(scenario).plot,),
        (season.plot,),
    ]
    for (plot, *arguments), ax in zip(calls, figure.subplots(2, 4).flat, strict=False):
        assert plot(*arguments, ax=ax, theme="dark") == (figure, ax)
        assert_legible(figure, ax)
    assert dict(matplotlib.rcParams) == before


@pytest.mark.parametrize(("ending", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_the_same_input_gives_the_same_bytes(ending, start):
    one, other = (figure_bytes(figures_of("2x2")["sweep"](figure_style()).figure, ending) for _ in range(2))
    assert one == other
    assert one.startswith(start)


@pytest.mark.parametrize(("size", "shape"), [("square", 1), ("wide", 16 / 9)])
def test_sizes_keep_their_shape(size, shape):
    width, height = figures_of("5x5")["table"](figure_style(size=size)).figure.get_size_inches()
    assert width / height == pytest.approx(shape, rel=0.002)


@pytest.mark.parametrize("size", SIZES)
def test_figures_by_minute_and_score(size):
    table = {
        "défense très basse à cinq $_^$ WWWWWWWWW": [0.9, 0.7],
        "all in": [2.4, 2.1],
        "as is": [1.4, 1.2],
    }
    rates = {home: {"x": cell, "y" * 40: [cell[0] * 1.3, cell[1] * 1.2]} for home, cell in table.items()}
    scenario = subsim.from_dict({"rates": rates, "minute": 0, "score": "0-0", **LONG_TEAMS})
    result = subsim.solve_match(scenario)
    assert_legible(*result.plot(size=size))
    assert_legible(*subsim.plot_change_in_hand(result, size=size))
    assert_legible(*subsim.sweep(scenario, situations=True).plot(size=size))
