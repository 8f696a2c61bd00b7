import numpy as np
import pytest

import subsim
from tests.render.artists import drawn
from tests.render.worked import LEAD_TABLE, LIGHT, moving_second
from tests.support import LEAD, SCENARIOS

SPREAD = 3


@pytest.fixture(scope="module")
def values():
    """[side, table], for tables with every chance within the spread of the typed one."""
    draw = np.random.default_rng(1)
    moves = np.round(draw.uniform(-SPREAD, SPREAD, (24_000, 2)) * 1024) / 1024
    moves = np.column_stack([moves, -moves.sum(axis=1)])
    moves = moves[abs(moves[:, 2]) <= SPREAD][:12_000].reshape(-1, 2, 2, 3)
    return np.array([moving_second(grid.tolist()) for grid in LEAD_TABLE + moves]).T


@pytest.fixture(scope="module")
def page():
    return drawn(subsim.assess_uncertainty(subsim.load(LEAD), spread=SPREAD, draws=20_000).plot())


def test_each_verdicts_bar_is_as_long_as_its_share(page, values):
    bars = [shape for shape in page.shapes if shape.height == pytest.approx(12)]
    for top, side in zip(sorted({bar.low for bar in bars}), values, strict=True):
        widths = {bar.colour: bar.width for bar in bars if bar.low == top}
        for colour, sign in ((LIGHT.hurry, -1), (LIGHT.neutral, 0), (LIGHT.wait, 1)):
            share = widths.get(colour, 0) / sum(widths.values())
            assert share == pytest.approx(np.mean(np.sign(side) == sign), abs=0.025)


def test_the_histogram_and_its_bracket_follow_the_draws(page, values):
    for panel, side in zip(page.panels, values, strict=True):
        gains, losses = panel.filled(LIGHT.wait), panel.filled(LIGHT.hurry)
        assert all(bar.left > 0 for bar in gains)
        assert all(bar.right < 0 for bar in losses)
        for edge in (bar.left for bar in gains[1::5]):
            beyond = sum(bar.height for bar in gains if bar.left >= edge)
            assert beyond == pytest.approx(np.mean(side > edge), abs=0.025)
    assert page.panels[0].filled(LIGHT.hurry)
    brackets = [line.points for line in page.lines if len(line.points) == 4]
    for panel, bracket, side in zip(page.panels, brackets, values, strict=True):
        ends = (page.axes.transData - panel.axes.transData).transform(bracket)[[0, -1], 0]
        assert ends == pytest.approx(np.quantile(side, [0.05, 0.95]), abs=0.006)
    assert page.panels[0].axes.get_xlim() == page.panels[1].axes.get_xlim()


def test_each_switchs_bar_is_as_long_as_its_share():
    result = subsim.assess_uncertainty(subsim.load(SCENARIOS / "two-goal-cushion.yaml"), draws=4000, spread=2)
    page, shares = drawn(result.plot()), result.to_dict()["best_tactic"]
    bars = [shape for shape in page.shapes if shape.height == pytest.approx(12)]
    for top, side in zip(sorted({bar.low for bar in bars})[::2], shares.values(), strict=True):
        widths = {bar.colour: bar.width for bar in bars if bar.low == top}
        stays, switches = side.values()
        assert 0 < switches < 1
        assert widths[LIGHT.neutral] / sum(widths.values()) == pytest.approx(stays, abs=0.005)


def test_the_advices_bar_is_as_long_as_run_is_sure():
    scenario = subsim.load(minute=70, score="0-1")
    page = drawn(subsim.assess_uncertainty(scenario, draws=200).plot())
    bars = [shape for shape in page.shapes if shape.height == pytest.approx(12)]
    tops = sorted({bar.low for bar in bars})
    for top, advice in zip(tops[:: len(tops) // 2], subsim.solve(scenario).recommendation, strict=True):
        widths = {bar.colour: bar.width for bar in bars if bar.low == top}
        assert widths[LIGHT.in_hand] / sum(widths.values()) == pytest.approx(advice.sure, abs=0.005)
