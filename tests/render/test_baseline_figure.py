import numpy as np
import pytest
from matplotlib.colors import to_rgb

import subsim
from subsim.render.drawing.theme import SIZES
from tests.render.artists import drawn
from tests.render.legibility import LONG_TEAMS, assert_legible
from tests.render.worked import LEAD_TABLE, LIGHT
from tests.support import scenario_of

COLUMNS = ["0", "15", "30", "HT", "60", "70", "80", "85", "90"]


@pytest.fixture(scope="module")
def page():
    return drawn(subsim.plot_break_even(scenario_of(LEAD_TABLE, minute=70, score="0-1")))


def number_at(page, panel, column, lead):
    x, y = (panel.axes.transData - page.axes.transData).transform((COLUMNS.index(column) + 0.5, lead))
    (label,) = [one for one in page.labels if abs(one.x - x) < 2 and abs(one.y - y) < 6]
    return label.text


@pytest.mark.parametrize(("column", "lead"), [("70", 1), ("70", 0), ("HT", -1), ("70", -1), ("85", -1)])
def test_each_number_is_the_baselines_break_even(page, column, lead):
    score = f"{max(lead, 0)}-{max(-lead, 0)}"
    found = subsim.baseline(minute=column, score=score, added_time=5).break_even
    for side, own in enumerate(found):
        attack, defend = (
            number_at(page, panel, column, -lead if side else lead) for panel in page.panels[2 * side :][:2]
        )
        assert attack == f"{100 * own.attack - 100:.0f}"
        assert defend == ("–" if own.defend is None else f"{100 - 100 * own.defend:.0f}")


def test_the_headline_and_the_box_are_for_the_match_as_it_stands(page):
    number = number_at(page, page.panels[0], "70", -1)
    assert f"To score 10% more when 1 down, Home can afford to concede {number}% more" in page.words
    for panel, lead in zip(page.panels, (-1, -1, 1, 1), strict=True):
        (box,) = [line.points for line in panel.lines if line.width == 1.6]
        assert box[:4].mean(axis=0) == pytest.approx((COLUMNS.index("70") + 0.5, lead))


def test_larger_numbers_have_deeper_shades_of_their_questions_hue(page):
    for panel, hue in zip(page.panels, (LIGHT.attack, LIGHT.defend) * 2, strict=True):
        shades = [panel.colour_at(COLUMNS.index("70") + 0.5, lead) for lead in (1, 0, -1)]
        assert (np.diff([sum(to_rgb(shade)) for shade in shades]) < 0).all()
        assert np.argmax(to_rgb(shades[-1])) == np.argmax(to_rgb(hue))


@pytest.mark.parametrize("size", SIZES)
def test_a_card_with_extra_time_and_long_names_is_legible(size):
    scenario = subsim.from_dict(
        {"effects": "standard", "minute": 88, "score": "1-1", "extra_time": True, **LONG_TEAMS}
    )
    assert_legible(*subsim.plot_break_even(scenario, size=size))
