"""Figures with one coloured cell for each minute and lead."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import groupby

import numpy as np
from matplotlib.axes import Axes

from subsim.arrays import Floats
from subsim.football.clock import Minute
from subsim.render.common.numbers import fixed
from subsim.render.common.scenario_words import lead_label
from subsim.render.drawing.caption import Caption, KeyItem
from subsim.render.drawing.colour import ink_on
from subsim.render.drawing.frame import Frame
from subsim.render.drawing.layout import Box
from subsim.render.drawing.pair import paired_frame
from subsim.render.drawing.panel import TICK_ROOM, Panel, tick_labels, ticks
from subsim.render.drawing.theme import FigureStyle, Theme
from subsim.render.drawing.typeset import SMALL

ROW_HEIGHT = 14
LABEL_ROOM = 44
Cell = tuple[str, str]
"""A colour, and a label to write on a long enough run of it."""


def grid_frame(
    look: FigureStyle,
    ax: Axes | None,
    caption: Caption,
    headings: Sequence[str],
    rows: int,
    colours: Sequence[str] = (),
) -> tuple[Frame, list[Box]]:
    """A frame with a box under each heading: one for each side, or for one alone."""
    frame, boxes = paired_frame(
        look,
        ax,
        caption,
        headings,
        colours or [look.theme.ink] * 2,
        rows * ROW_HEIGHT + TICK_ROOM,
        "Minutes played",
    )
    return frame, [box.inset(LABEL_ROOM, 0, 6, TICK_ROOM) for box in boxes]


def draw_grid(
    frame: Frame,
    box: Box,
    minutes: Sequence[Minute],
    own_leads: Sequence[int],
    cell: Callable[[int, int], Cell],
    now: tuple[Minute, int] | None,
) -> None:
    """`cell` takes the positions of a minute and a lead. `now` is the minute and own lead to ring.

    Each minute is one unit wide, counted on from the first's number.
    """
    first = minutes[0].number
    panel = Panel(frame, box, (first, first + len(minutes)), (min(own_leads) - 0.5, max(own_leads) + 0.5))
    for column, lead in enumerate(own_leads):
        frame.text(box.x - 5, panel.y(lead), lead_label(lead), SMALL, frame.theme.muted, "right")
        end, low, high = first, lead - 0.46, lead + 0.46
        for (colour, label), run in groupby(cell(row, column) for row in range(len(minutes))):
            start, end = end, end + len(list(run))
            panel.fill([[(start, low), (end, low), (end, high), (start, high)]], colour, 0.2)
            if label and SMALL.width(label) + 26 < panel.x(end) - panel.x(start):
                middle = panel.at(((start + end) / 2, lead))
                frame.rectangle(frame.text(*middle, label, SMALL, ink_on(colour), "center"), colour, layer=9)
    if now and now[1] in own_leads:
        place = first + min(bisect_left(minutes, now[0]), len(minutes) - 1)
        frame.dot(*panel.at((place + 0.5, now[1])), frame.theme.ink, 6, hollow=True)
    _draw_clock(panel, dict(enumerate(minutes, first)))


def _draw_clock(panel: Panel, minutes: dict[int, Minute]) -> None:
    """Breaks are marked first, so that any label which has to give way is an ordinary minute's."""
    for x, minute in minutes.items():
        if minute.is_break:
            ends = [panel.at((x, y)) for y in panel.ys]
            panel.frame.line(ends, panel.frame.theme.ink, 0.9, dotted=True)
            panel.x_tick(x, minute.label)
    step = next((step for step in (1, 5) if panel.x(step) - panel.x(0) > 32), 15)
    for x, minute in minutes.items():
        if not minute.is_break and minute.number % step == 0 and (step < 15 or not minute.added):
            panel.x_tick(x, minute.label)


def value_scale(
    values: Floats, theme: Theme, hue: str | None = None
) -> tuple[Callable[[float], str], list[KeyItem]]:
    """A few bands of colour: one hue for gains, another for losses, and grey for next to nothing.

    Without a `hue` for the gains, the values are those of moving second.
    """
    largest = float(np.abs(values).max(initial=0))
    if not largest:
        return (lambda _: theme.faint), [KeyItem("Nothing", theme.faint)]
    step = ticks((0, largest), 4)[1]
    bands, floor = int(np.ceil(largest / step - 1e-9)), step / 20

    def band(value: float) -> int:
        return 0 if abs(value) < floor else int(np.sign(value)) * min(bands, int(abs(value) // step) + 1)

    def colour(at: int) -> str:
        gain, loss = (hue, theme.muted) if hue else (theme.wait, theme.hurry)
        return theme.tint(gain if at > 0 else loss, abs(at) / bands) if at else theme.faint

    places = len(tick_labels([step])[0].partition(".")[2])

    def label(at: int) -> str:
        ends = sorted((at * step, (at - np.sign(at)) * step))
        return " to ".join(fixed(end, places) for end in ends) if at else "Next to nothing"

    return (lambda value: colour(band(value))), [
        KeyItem(label(at), colour(at)) for at in sorted(set(map(band, values.flat)))
    ]
