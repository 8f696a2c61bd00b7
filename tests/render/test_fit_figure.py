from types import SimpleNamespace

import pytest

from subsim.goals.fit.evaluation import Group
from subsim.render.drawing.look import figure_style
from subsim.render.fit.calibration_figure import draw_calibration
from tests.render.artists import drawn


def test_each_group_stands_at_its_forecast_and_its_real_share():
    groups = (Group("win", 100, 0.8, 0.7), Group("draw", 400, 0.2, 0.25), Group("loss", 25, 0.1, 0.04))
    test = SimpleNamespace(
        calibration=groups,
        matches=525,
        test_from="2020-08-01",
        source="a league",
        with_form=SimpleNamespace(gain=0.02),
    )
    page = drawn(draw_calibration(test, figure_style()))
    (panel,) = page.panels
    # Two standard errors of a binomial share: 8, 4 and 12 points, the last cut off at zero.
    wanted = {"Home win": (80, 70, 62, 78), "Draw": (20, 25, 21, 29), "Away win": (10, 4, 0, 16)}
    for label, numbers in wanted.items():
        (dot,) = [dot for dot in panel.dots if dot.colour == page.key_colour(label)]
        (bar,) = [line for line in panel.lines if line.colour == dot.colour]
        assert (dot.x, dot.y, *bar.points[:, 1]) == pytest.approx(numbers, abs=1e-6)
