import math

import numpy as np
import pytest

import subsim
from tests.render.artists import drawn
from tests.render.worked import LIGHT, moving_second, steady_chances, verdicts, with_cells
from tests.support import LEAD, SCENARIOS, scenario_of

DRAW_TO_WIN, WIN_TO_DRAW = "keep going/patient/draw-to-win", "keep going/all-out/win-to-draw"
KINDS = {
    ("second", "second"): LIGHT.wait,
    ("first", "first"): LIGHT.hurry,
    ("either", "either"): LIGHT.neutral,
    ("first", "second"): LIGHT.agreed.home,
    ("second", "first"): LIGHT.agreed.away,
}


def shifted(to_win, to_draw=0):
    """Sixty-fourths add up without rounding."""
    to_win, to_draw = round(to_win * 64) / 64, round(to_draw * 64) / 64
    return with_cells({(0, 0): (67 + to_win, 20 - to_win, 13), (0, 1): (70 - to_draw, 18 + to_draw, 12)})


def test_the_line_is_the_value_of_moving_second():
    page = drawn(subsim.sweep(subsim.load(LEAD), vary=DRAW_TO_WIN).plot())
    colours = {"second": "Move second", "first": "Commit first", "either": "No difference"}
    assert [page.key_colour(label) for label in colours.values()] == [LIGHT.wait, LIGHT.hurry, LIGHT.neutral]
    for side, panel in enumerate(page.panels):
        pieces = [line.points for line in panel.lines if line.width == 1.4 and np.ptp(line.points[:, 0])]
        assert sum(np.ptp(piece[:, 0]) for piece in pieces) == pytest.approx(np.ptp(panel.axes.get_xlim()))
        for x, y in (piece.mean(axis=0) for piece in pieces):
            assert y == pytest.approx(moving_second(shifted(x))[side], abs=1e-3)
            on_page = (panel.axes.transData - page.axes.transData).transform((x, panel.axes.get_ylim()[0]))
            strip = page.colour_at(on_page[0], on_page[1] - 2)
            assert strip == page.key_colour(colours[verdicts(shifted(x))[side]])
        (today,) = panel.dots
        assert (today.x, today.y) == pytest.approx((0, (0.07, 0.05)[side]), abs=1e-9)


def assert_regions(panel, grid_at, today):
    checked = set()
    for shape in panel.shapes:
        middle = shape.points.mean(axis=0)
        prefers = verdicts(grid_at(*middle))
        assert shape.colour == KINDS[prefers]
        checked.add(prefers)
    assert len(checked) >= 3
    assert [(dot.x, dot.y) for dot in panel.dots if dot.hollow] == [pytest.approx(today, abs=1e-9)]


def test_a_cells_map_colours_each_region_by_its_verdicts():
    (panel,) = drawn(
        subsim.sweep(subsim.load(LEAD), cell="keep going/patient", whole_range=True).plot()
    ).panels
    assert_regions(panel, lambda win, draw: with_cells({(0, 0): (win, draw, 100 - win - draw)}), (67, 20))
    assert sum(shape.area for shape in panel.shapes) == pytest.approx(100 * 100 / 2)


def test_a_map_is_zoomed_on_the_table_and_headed_by_its_nearest_flip():
    page = drawn(subsim.sweep(subsim.load(LEAD), cell="keep going/patient").plot())
    (panel,) = page.panels
    assert_regions(panel, lambda win, draw: with_cells({(0, 0): (win, draw, 100 - win - draw)}), (67, 20))
    assert (panel.axes.get_xlim(), panel.axes.get_ylim()) == ((57, 77), (10, 30))
    # The square, less the corner in which win and draw pass 100.
    assert sum(shape.area for shape in panel.shapes) == pytest.approx(20 * 20 - 7 * 7 / 2)
    assert "out by 1.7 percentage points" in page.words


def test_a_typed_rate_is_drawn_over_its_own_values():
    rates = [[(1.4, 1.0), (2.2, 1.3)], [(1.0, 0.5), (0.7, 1.3)]]
    scenario = scenario_of([list(map(list, row)) for row in rates], "rates", minute=70, score="1-0")
    name = f"{scenario.tactics.home[0]}/{scenario.tactics.away[1]}/home-goals"
    page = drawn(subsim.sweep(scenario, vary=name, whole_range=True).plot())
    assert "moving second is worth" in page.words
    for side, panel in enumerate(page.panels):
        assert panel.axes.get_xlim() == pytest.approx((0, 6.6))
        for line in (line.points for line in panel.lines if line.width == 1.4):
            x, y = line[len(line) // 2]
            cells = [[rates[0][0], (x, 1.3)], rates[1]]
            expected = moving_second([[steady_chances(cell, 25, 1) for cell in row] for row in cells])
            assert y == pytest.approx(expected[side], abs=1e-4)


def test_the_headlines_flip_is_in_view_and_marked_with_the_same_rounding():
    result = subsim.sweep(subsim.load(SCENARIOS / "real-70min-lead.yaml"))
    nearest, page = result.typed_flips[0], drawn(result.plot())
    low, high = page.panels[0].axes.get_xlim()
    assert low < nearest.at < high
    shown = f"{nearest.at:.3f}"
    assert f"Flips at {shown}" in page.words
    assert f"scored {math.ceil(100 * (1 - nearest.at))}% fewer goals" in page.words
    assert str(result).count(shown) == 1


def test_axes_and_flips_show_the_chance_itself_and_not_its_shift():
    scenario = subsim.load(LEAD)
    line, flat = (
        drawn(subsim.sweep(scenario, vary=one).plot()) for one in (DRAW_TO_WIN, [DRAW_TO_WIN, WIN_TO_DRAW])
    )
    assert "Flips at 72%" in line.words
    for page, axis, label, shift in (
        (line, 0, "70", 70 - 67),
        (flat, 0, "70", 70 - 67),
        (flat, 1, "24", 24 - 18),
    ):
        tick = next(one for one in page.labels if one.text == label)
        place = (page.axes.transData - page.panels[0].axes.transData).transform((tick.x, tick.y))
        assert place[axis] == pytest.approx(shift, abs=0.4)


def test_a_map_of_two_directions_colours_each_region_by_its_verdicts():
    (panel,) = drawn(subsim.sweep(subsim.load(LEAD), vary=[DRAW_TO_WIN, WIN_TO_DRAW]).plot()).panels
    assert_regions(panel, shifted, (0, 0))


def test_each_situation_has_the_colour_of_its_value():
    rates = [[(1.4, 1.0), (2.2, 1.3)], [(1.0, 0.5), (0.7, 1.3)]]
    scenario = scenario_of([list(map(list, row)) for row in rates], "rates", minute=70, score="1-0")
    page = drawn(subsim.sweep(scenario, situations=True).plot())
    bands = {
        page.key_colour(one.text): [float(end) for end in one.text.split(" to ")]
        for one in page.labels
        if one.text.count(" ") == 2 and " to " in one.text and one.text[-1].isdigit()
    }
    seen = set()
    for minute, lead in ((minute, lead) for minute in (10, 30, 60, 75, 88) for lead in (-2, -1, 0, 1, 2)):
        values = moving_second([[steady_chances(cell, 95 - minute, lead) for cell in row] for row in rates])
        for side, panel in enumerate(page.panels):
            colour = panel.colour_at(minute + 0.5, -lead if side else lead)
            nothing = min(high - low for low, high in bands.values()) / 20
            low, high = (-nothing, nothing) if colour == LIGHT.faint else bands[colour]
            assert low <= values[side] <= high
            seen.add(colour)
    assert len(seen) >= 3
    assert [(one.dots[0].x, one.dots[0].y) for one in page.panels] == [
        pytest.approx((70.5, y)) for y in (1, -1)
    ]
