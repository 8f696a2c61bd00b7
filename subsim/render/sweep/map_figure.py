"""Flip maps: the kind of game over two directions, or over one cell's triangle of chances."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.path import Path

from subsim.analysis.sweep.geometry import area, centre, edges
from subsim.analysis.sweep.maps import FlipMap, Region
from subsim.render.drawing.caption import KeyItem, scenario_caption
from subsim.render.drawing.colour import ink_on
from subsim.render.drawing.frame import LEAST_WIDTH, MARGIN, Chart, Frame, text_box
from subsim.render.drawing.layout import Box
from subsim.render.drawing.panel import LEFT, RIGHT, Panel, call_out, titled_plot, titles_height
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import SMALL_STRONG
from subsim.render.sweep import words
from subsim.render.sweep.order_words import stance

PLOT_HEIGHT = 235
SLIVER = 0.02
Spot = tuple[float, float]


def draw_map(found: FlipMap, look: FigureStyle, ax: Axes | None = None, *, whole: bool = False) -> Chart:
    scenario, theme, headline = found.scenario, look.theme, words.map_headline(found)
    subtitle = words.map_subtitle(found)
    found = found if whole else found.zoomed()
    (x_label, x_origin), (y_label, y_origin) = words.map_axes(found)
    solid = [region for region in found.regions if region.share]
    labels = {one: stance(one.prefers, scenario.teams) for one in solid}
    limits = [(min(axis), max(axis)) for axis in zip(*found.outline, strict=True)]

    plot_height = PLOT_HEIGHT * (0.8 if look.size.keeps_shape else 1)
    # The key depends on which labels fit, so that is judged on the smallest plot that any page gives.
    least = Box(0, 0, LEAST_WIDTH - 2 * MARGIN - LEFT - RIGHT, plot_height)
    fitted = {one: _inside(one, labels[one], least, limits, found) for one in solid}
    keyed = [one for one in solid if fitted[one] is None]
    items = [KeyItem(f"{at}. {labels[one]}", theme.kind(one.prefers)) for at, one in enumerate(keyed, 1)]

    notes = []
    if area(found.outline) < math.prod(high - low for low, high in limits):
        notes.append("The blank part is impossible, since a chance would be below zero.")
    if solid[-1].share < SLIVER:
        notes.append("The thinnest regions are drawn a little wider.")
    caption = scenario_caption(scenario, headline, subtitle, items, " ".join(notes))
    frame = Frame(look, ax, caption, lambda width: plot_height + titles_height(width, x_label, y_label))
    panel = Panel(frame, titled_plot(frame, x_label, y_label), *limits)
    for layer, region in enumerate(solid):
        polygons = [shape for shape in region.shapes if len(shape) > 2]
        panel.fill(polygons, theme.kind(region.prefers), 1.4 if region.share < SLIVER else 0.1, layer)
    for region, fit in fitted.items():
        if fit:
            shade = theme.kind(region.prefers)
            placed = frame.text(*panel.at(fit[0]), fit[1], SMALL_STRONG, ink_on(shade), "center")
            frame.rectangle(placed, shade, layer=9)
    today = panel.at(found.today)
    frame.dot(*today, theme.ink, 8, hollow=True)
    frame.reserve(Box(*today, 0, 0).padded(5))
    anchors = [panel.at(centre(max(region.shapes, key=area))) for region in keyed]
    for anchor in anchors:
        frame.reserve(Box(*anchor, 0, 0).padded(3))
    # A label must not hide where the answer changes.
    others = [shape for region in solid if region.prefers != found.prefers_today for shape in region.shapes]
    for start, end in (edge for shape in others for edge in edges(shape)):
        for x, y in np.linspace(panel.at(start), panel.at(end), 24):
            frame.reserve(Box(x, y, 0, 0).padded(2))
    call_out(panel, today, "As it stands", theme.paper)
    for number, (region, anchor) in enumerate(zip(keyed, anchors, strict=True), 1):
        call_out(panel, anchor, f" {number} ", theme.kind(region.prefers))
    panel.x_ticks(origin=float(x_origin))
    panel.y_ticks(origin=float(y_origin))
    return frame.chart(f"{'; '.join(labels.values())}.")


def _inside(
    region: Region, label: str, plot: Box, limits: list[tuple[Fraction, Fraction]], found: FlipMap
) -> tuple[Spot, str] | None:
    """A place for the label well inside the region and clear of today's marker, in the data's units."""
    (x_low, x_high), (y_low, y_high) = limits
    per_x, per_y = plot.width / float(x_high - x_low), plot.height / float(y_high - y_low)
    polygons = [
        [(float(x) * per_x, float(y) * per_y) for x, y in shape] for shape in region.shapes if len(shape) > 2
    ]
    paths = [Path(polygon) for polygon in polygons]
    today = Box(float(found.today[0]) * per_x, float(found.today[1]) * per_y, 0, 0).padded(12)
    middle = np.array(centre(max(region.shapes, key=area)), float) * (per_x, per_y)
    spots = np.array(
        [
            (float(x_low) * per_x + x, float(y_low) * per_y + y)
            for x in range(0, int(plot.width), 6)
            for y in range(0, int(plot.height), 6)
        ]
    )
    spots = spots[np.argsort(np.hypot(*(spots - middle).T), kind="stable")]
    for width in (130, 95, 70):
        text = SMALL_STRONG.wrap(label, width)
        size = text_box(0, 0, text, SMALL_STRONG).padded(4)
        probes = np.array(
            list(product(np.linspace(-0.5, 0.5, 7) * size.width, np.linspace(-0.5, 0.5, 4) * size.height))
        )
        points = (spots[:, None] + probes + 1e-6).reshape(-1, 2)
        covered = (
            np.any([path.contains_points(points) for path in paths], axis=0)
            .reshape(len(spots), -1)
            .all(axis=1)
        )
        for x, y in spots[covered]:
            if not text_box(x, y, text, SMALL_STRONG, "center").overlaps(today):
                return (x / per_x, y / per_y), text
    return None
