import numpy as np
import pytest

import subsim
from tests.render.artists import drawn
from tests.render.worked import LEAD_TABLE, LIGHT
from tests.support import scenario_of

# The chances of 0, 1, 2 and 3 points, in the cell that Home reach in each order.
SECOND, FIRST = [0.12, 0.18, 0, 0.70], [0.13, 0.20, 0, 0.67]


@pytest.fixture(scope="module")
def page():
    scenario = scenario_of(LEAD_TABLE, season={"times": 2, "matches": 38}, minute=70, score="1-0")
    return drawn(subsim.solve_season(subsim.season_of(scenario)).plot())


def test_the_gain_the_ceiling_and_the_luck_share_one_scale(page):
    luck = np.sqrt(2 * (0.18 + 9 * 0.70 - 2.28**2))
    bars = [shape for shape in page.shapes if shape.height == pytest.approx(13)]
    widths = np.array([bar.width for bar in bars])
    assert widths / widths[0] * 0.14 == pytest.approx([2 * 0.07, 38 * 0.07, luck])
    assert bars[0].colour == LIGHT.wait
    for bar, text in zip(bars, ("+0.14 points", "+2.66 points", f"±{luck:.2f} points"), strict=True):
        assert bar.holds(page.label(text).x - 6, page.label(text).y - 3)


@pytest.mark.parametrize(
    ("label", "colour", "match"),
    [("Moving second", LIGHT.wait, SECOND), ("Committing first", LIGHT.hurry, FIRST)],
)
def test_each_total_has_a_bar_as_tall_as_its_chance(page, label, colour, match):
    assert page.key_colour(label) == colour
    heights = {round(bar.points[:, 0].mean()): bar.height for bar in page.panels[0].filled(colour)}
    wanted = {total: 100 * chance for total, chance in enumerate(np.convolve(match, match)) if chance}
    assert heights == pytest.approx(wanted)
