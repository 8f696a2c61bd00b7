"""A plotting area on a frame, with scales and ticks."""

import math
from collections.abc import Callable, Iterator, Sequence

from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator

from subsim.render.common.numbers import Number, fixed, plain
from subsim.render.drawing.colour import ink_on
from subsim.render.drawing.frame import Frame, text_box
from subsim.render.drawing.layout import Box, spread
from subsim.render.drawing.typeset import SMALL, SMALL_STRONG, TextStyle

Range = tuple[Number, Number]
TICK_ROOM = 16
LEFT, RIGHT = 30, 8


def padded(values: Sequence[Number], share: float = 0.08) -> tuple[float, float]:
    low, high = float(min(values)), float(max(values))
    margin = (high - low) * share or max(0.05, abs(high) / 20)
    return low - margin, high + margin


def ticks(limits: Range, most: int, *, whole: bool = False) -> list[float]:
    low, high = sorted(map(float, limits))
    found = MaxNLocator(max(1, most), steps=[1, 2, 5, 10], integer=whole).tick_values(low, high)
    return [
        float(f"{tick:.10g}")
        for tick in found
        if low - 1e-9 * (high - low) <= tick <= high + 1e-9 * (high - low)
    ]


def tick_labels(values: Sequence[float]) -> list[str]:
    """All to the same decimals."""
    places = max((len(plain(value, 9).partition(".")[2]) for value in values), default=0)
    return [fixed(value, places) for value in values]


class Panel:
    """`ax` is a child of the frame's axes, in the data's own units."""

    def __init__(self, frame: Frame, box: Box, xs: Range, ys: Range = (0, 1)) -> None:
        self.frame, self.box = frame, box
        self.xs, self.ys = (float(xs[0]), float(xs[1])), (float(ys[0]), float(ys[1]))
        page = frame.page
        bounds = (
            box.x / page.width,
            1 - box.bottom / page.height,
            box.width / page.width,
            box.height / page.height,
        )
        self.ax = frame.ax.inset_axes(bounds, xlim=self.xs, ylim=self.ys, zorder=5)
        self.ax.set_axis_off()

    def x(self, value: Number) -> float:
        return self.box.x + (float(value) - self.xs[0]) / (self.xs[1] - self.xs[0]) * self.box.width

    def y(self, value: Number) -> float:
        return self.box.bottom - (float(value) - self.ys[0]) / (self.ys[1] - self.ys[0]) * self.box.height

    def at(self, point: Range) -> tuple[float, float]:
        return self.x(point[0]), self.y(point[1])

    def x_ticks(
        self,
        show: Callable[[float], str] | None = None,
        *,
        grid: bool = False,
        whole: bool = False,
        origin: float = 0,
    ) -> None:
        """`origin` is the value to show where the data's is zero."""
        found = ticks((self.xs[0] + origin, self.xs[1] + origin), int(self.box.width // 42), whole=whole)
        for tick, label in zip(found, map(show, found) if show else tick_labels(found), strict=True):
            self.x_tick(tick - origin, label, grid=grid)

    def x_tick(self, value: Number, label: str, *, grid: bool = False) -> None:
        frame, theme, x, y = self.frame, self.frame.theme, self.x(value), self.box.bottom
        if grid:
            frame.line([(x, self.box.y), (x, y)], theme.faint, layer=1)
        frame.line([(x, y), (x, y + 3)], theme.muted, 0.6)
        if frame.is_free(text_box(x, y + 4, label, SMALL, "center", "top")):
            frame.text(x, y + 4, label, SMALL, theme.muted, "center", "top")

    def y_ticks(
        self, show: Callable[[float], str] | None = None, *, whole: bool = False, origin: float = 0
    ) -> None:
        frame, theme = self.frame, self.frame.theme
        found = ticks(
            (self.ys[0] + origin, self.ys[1] + origin), max(3, int(self.box.height // 22)), whole=whole
        )
        for tick, label in zip(found, map(show, found) if show else tick_labels(found), strict=True):
            x, y = self.box.x, self.y(tick - origin)
            frame.line([(x - 2, y), (self.box.right, y)], theme.faint, layer=1)
            if frame.is_free(text_box(x - 4, y, label, SMALL, "right")):
                frame.text(x - 4, y, label, SMALL, theme.muted, "right")

    def level(self, value: Number = 0) -> None:
        self.frame.line(
            [(self.box.x, self.y(value)), (self.box.right, self.y(value))], self.frame.theme.muted, 0.7
        )

    def fill(
        self, polygons: Sequence[Sequence[Range]], colour: str, outline: float = 0, layer: float = 1
    ) -> None:
        """One path for all the polygons, so that no seam shows between neighbours."""
        rings = [[(float(x), float(y)) for x, y in (*polygon, polygon[0])] for polygon in polygons]
        if rings:
            path = Path.make_compound_path(*(Path(ring, closed=True) for ring in rings))
            width = outline * self.frame.scale
            self.ax.add_artist(
                PathPatch(
                    path,
                    fc=colour,
                    ec=colour,
                    lw=width,
                    joinstyle="round",
                    zorder=layer,
                    clip_on=False,
                    snap=False,
                )
            )

    def bars(self, spans: Sequence[tuple[Number, Number, Number]], colour: str) -> None:
        """Each span is (left, right, height)."""
        self.fill([[(a, 0), (b, 0), (b, height), (a, height)] for a, b, height in spans if height], colour)

    def curve(self, points: Sequence[Range], colour: str, width: float = 1.8) -> None:
        xs, ys = ([float(value) for value in axis] for axis in zip(*points, strict=True))
        self.ax.plot(
            xs, ys, "-", color=colour, lw=width * self.frame.scale, clip_on=False, solid_capstyle="round"
        )


def titles_height(width: float, x_title: str, y_title: str) -> float:
    return SMALL.wrapped_height(y_title, width) + SMALL.wrapped_height(x_title, width) + TICK_ROOM + 13


def titled_plot(frame: Frame, x_title: str, y_title: str) -> Box:
    """Write the axis titles, the upright one level and on top, and return the room left for the plot."""
    body = frame.body
    top = frame.text(body.x, body.y, SMALL.wrap(y_title, body.width), SMALL, va="top")
    bottom = frame.text(
        body.middle_x, body.bottom, SMALL.wrap(x_title, body.width), SMALL, None, "center", "bottom"
    )
    return body.inset(LEFT, top.height + 10, RIGHT, bottom.height + TICK_ROOM + 3)


def _around(anchor: tuple[float, float], half_width: float) -> Iterator[tuple[float, float]]:
    for distance in range(16, 260, 10):
        for step in range(12):
            angle = math.tau * (step - 1.5) / 12
            yield (
                anchor[0] + (distance + half_width) * math.cos(angle),
                anchor[1] + distance * math.sin(angle),
            )


def call_out(panel: Panel, anchor: tuple[float, float], text: str, shade: str) -> None:
    frame = panel.frame
    spots = _around(anchor, SMALL_STRONG.width(text) / 2)
    if box := frame.first_free(spots, text, SMALL_STRONG, panel.box.padded(-3)):
        frame.line([anchor, (box.middle_x, box.middle_y)], frame.theme.ink, 0.7, layer=11)
        frame.pill(box.inset(-3, -1.5, -3, -1.5), shade, frame.theme.ink)
        frame.text(box.middle_x, box.middle_y, text, SMALL_STRONG, ink_on(shade), "center")
        frame.reserve(box.padded(6))


def stacked_bar(
    frame: Frame, box: Box, parts: Sequence[tuple[float, str, str]], style: TextStyle, gap: float
) -> None:
    """Each part is a share of the box, its colour, and a label to stand above it."""
    theme, x, middles = frame.theme, box.x, []
    for share, colour, _ in parts:
        width = box.width * share
        # The smallest part is on top, and never too thin to see.
        frame.rectangle(Box(x, box.y, max(width, 0.5 * (share > 0)), box.height), colour, 3 - share)
        middles.append(x + width / 2)
        x += width
    centres = spread(middles, [style.width(label) + gap for _, _, label in parts], box.x - 4, box.right + 4)
    for centre, (_, colour, label) in zip(centres, parts, strict=True):
        ink = theme.muted if colour in (theme.draw, theme.neutral) else theme.readable(colour)
        frame.text(centre, box.y - 8, label, style, ink, "center")
