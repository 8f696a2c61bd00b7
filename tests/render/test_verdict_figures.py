import numpy as np
import pytest

import subsim
from tests.render.artists import drawn
from tests.render.worked import LEAD_TABLE, LIGHT, played, points
from tests.support import LEAD, SCENARIOS, scenario_of

HOME, AWAY = LIGHT.teams
CELLS = [cell for row in LEAD_TABLE for cell in row]
RACE = [[(55, 0, 45), (10, 90, 0)], [(0, 90, 10), (45, 0, 55)]]


@pytest.fixture(scope="module")
def result():
    return subsim.solve(subsim.load(LEAD))


def in_reading_order(things):
    return sorted(things, key=lambda one: (round(one.low), one.left))


def test_table_bars_run_home_win_draw_away_win(result):
    page = drawn(subsim.plot_table(result))
    colours = [page.key_colour(label) for label in ("Home win", "Draw", "Away win")]
    assert colours == [HOME, LIGHT.draw, AWAY]
    bars = in_reading_order(shape for shape in page.shapes if shape.height == pytest.approx(13))
    assert [bar.colour for bar in bars] == colours * 4
    widths = np.reshape([bar.width for bar in bars], (4, 3))
    assert 100 * widths / widths.sum(axis=1, keepdims=True) == pytest.approx(np.array(CELLS))
    shown = [label.text for label in page.labels if label.text.endswith("%")]
    assert shown == [f"{chance}%" for cell in CELLS for chance in cell]


def test_table_fills_each_sides_best_replies(result):
    page = drawn(subsim.plot_table(result))
    for row, column in np.ndindex(2, 2):
        own = points(LEAD_TABLE[row][column])
        instead = points(LEAD_TABLE[1 - row][column])[0], points(LEAD_TABLE[row][1 - column])[1]
        for side, colour in enumerate(LIGHT.teams):
            label = page.label(f"{own[side]:.2f}")
            assert page.colour_at(label.x, label.y) == (colour if own[side] > instead[side] else LIGHT.faint)
            assert label.x == pytest.approx(page.label(("patient", "all-out")[column]).x, abs=60)
            assert label.y == pytest.approx(page.label(("keep going", "shut up shop")[row]).y, abs=25)


def test_trees_pick_out_the_best_replies_and_the_path_played(result):
    page = drawn(subsim.plot_trees(result))

    def numbers_beside(x, y):
        near = [
            one for one in page.labels if 0 < one.x - x < 60 and abs(one.y - y) < 5 and one.text[0].isdigit()
        ]
        return [(one.text, one.colour) for one in near]

    def coloured(both):
        return [(f"{float(value):.2f}", colour) for value, colour in zip(both, LIGHT.teams, strict=True)]

    thick = [numbers_beside(*line.points[-1]) for line in page.lines if line.width == 3]
    assert [one for one in thick if one] == [coloured(played(LEAD_TABLE, leader)) for leader in (0, 1)]
    ringed = [numbers_beside(dot.x, dot.y) for dot in page.dots if dot.hollow]
    # Away answer each row, then Home each column.
    assert [one for one in ringed if one] == [coloured(points(CELLS[at])) for at in (0, 3, 2, 1)]


@pytest.mark.parametrize(("grid", "shade"), [(LEAD_TABLE, LIGHT.wait), (RACE, LIGHT.hurry)])
def test_orders_put_each_dot_at_its_value_on_equal_scales(grid, shade):
    page = drawn(subsim.solve(scenario_of(grid)).plot())
    for side, panel in enumerate(page.panels):
        first, second = sorted((dot for dot in panel.dots if not dot.hollow), key=lambda dot: -dot.y)
        wanted = [float(played(grid, leader)[side]) for leader in (side, 1 - side)]
        assert [first.x, second.x] == pytest.approx(wanted)
        assert first.colour == second.colour == LIGHT.teams[side]
        gap = wanted[1] - wanted[0]
        words = f"Moving second {'gains' if gap > 0 else 'costs'} {abs(gap):.2f} points"
        assert {page.colour_at(one.x, one.y) for one in page.labels if one.text == words} == {shade}
    home, away = (np.ptp(one.axes.get_xlim()) / one.axes.bbox.width for one in page.panels)
    assert home == pytest.approx(away)


def test_orders_have_an_axis_and_one_number_style(result):
    page = drawn(result.plot())
    # Mixing, Home get (2.21 * 2.02 - 2.28 * 2.34) / (2.21 + 2.02 - 2.28 - 2.34).
    assert [dot.x for dot in page.panels[0].dots if dot.hollow] == pytest.approx([0.871 / 0.39])
    assert page.label("2.22").x < page.label("2.23").x < page.label("2.26").x
    assert {len(one.text) for one in page.labels if one.text[:2] in ("2.", "0.")} == {4}
    assert page.label("Expected points")


def test_a_cup_tie_is_in_percentages_to_the_same_decimals():
    page = drawn(subsim.plot_table(subsim.solve(subsim.load(SCENARIOS / "cup-tie.yaml"))))
    numbers = [one.text for one in page.labels if one.text.endswith("%") and "." in one.text]
    assert len(numbers) == 8
    assert len({len(text.partition(".")[2]) for text in numbers}) == 1


@pytest.mark.parametrize("plot", [subsim.plot_trees, subsim.Result.plot])
def test_a_first_mover_that_stays_as_it_is_is_not_said_to_change(result, plot):
    words = drawn(plot(result)).words.lower()
    assert "committing first" in words
    assert "chang" not in words
