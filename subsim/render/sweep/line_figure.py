"""What moving second is worth along a sweep, with the flips marked at their places."""

from itertools import chain, groupby, pairwise
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from subsim.analysis.sweep.directions import Direction
from subsim.analysis.sweep.segments import LineSweep, Stretch
from subsim.arrays import Floats
from subsim.games.tables.table import PLAYERS
from subsim.render.common.terms import terms_of
from subsim.render.drawing.caption import VERDICT_LABELS, KeyItem, scenario_caption
from subsim.render.drawing.colour import blend
from subsim.render.drawing.frame import Chart
from subsim.render.drawing.layout import Box, spread
from subsim.render.drawing.pair import paired_frame
from subsim.render.drawing.panel import TICK_ROOM, Panel, padded, tick_labels, ticks
from subsim.render.drawing.theme import FigureStyle, Theme
from subsim.render.drawing.typeset import SMALL, SMALL_STRONG
from subsim.render.sweep import words
from subsim.render.sweep.order_words import pairing
from subsim.render.sweep.typed_words import value_text

THINNEST = 2.0
MOST_FLIPS_NAMED = 4
MINUTES_BETWEEN_TICKS = 15


class _Trace(NamedTuple):
    """The part of a stretch that is in view, for one side."""

    piece: Stretch
    xs: Floats
    ys: Floats
    meaning: KeyItem


def draw_line(sweep: LineSweep, look: FigureStyle, ax: Axes | None = None, *, whole: bool = False) -> Chart:
    scenario, theme, terms = sweep.scenario, look.theme, terms_of(sweep.scenario)
    low, high = (float(sweep.pieces[0].start), float(sweep.pieces[-1].end)) if whole else sweep.window()
    traces = [_traces(sweep, player, (low, high), theme) for player in PLAYERS]
    subtitle = f"What moving second is worth, in {terms.unit}."
    if isinstance(sweep.direction, Direction):
        subtitle += f" The chance that moves is in {pairing(scenario, sweep.direction.cell)}."
    caption = scenario_caption(
        scenario,
        words.line_headline(sweep),
        subtitle,
        [
            *sorted({trace.meaning for trace in chain(*traces)}),
            KeyItem("As it stands", theme.ink, "ring"),
        ],
    )
    colours = theme.team_colours(scenario.colours)
    frame, boxes = paired_frame(look, ax, caption, scenario.teams, colours, 116, words.axis_text(sweep))
    limits = padded([0, *(y for trace in chain(*traces) for y in trace.ys)], 0.15)
    left = max(map(SMALL.width, tick_labels(ticks(limits, 8)))) + 8
    for box, own in zip(boxes, traces, strict=True):
        panel = Panel(
            frame, box.inset(left, 15, 6, TICK_ROOM), (low, high) if low < high else (-1, 1), limits
        )
        _draw_traces(panel, own, sweep)
        _draw_flips(panel, own, sweep)
        panel.y_ticks()
        _draw_x_ticks(panel, sweep)
    return frame.chart(" ".join(words.line_sentence(sweep, player) for player in PLAYERS))


def _traces(sweep: LineSweep, player: int, view: tuple[float, float], theme: Theme) -> list[_Trace]:
    scenario, traces = sweep.scenario, []
    # Each minute reaches halfway to the next.
    half = 0.5 if sweep.dial and sweep.dial.minutes else 0
    for piece in sweep.pieces:
        start, end = max(view[0], float(piece.start) - half), min(view[1], float(piece.end) + half)
        if start > end or (start == end and piece.start < piece.end):
            continue
        points = [(point.at, point.hold_value[player]) for point in piece.curve]
        straight = [(piece.start, piece.hold_at_start[player]), (piece.end, piece.hold_at_end[player])]
        known, values = np.array(points or straight, float).T
        xs = np.array([start, *known[(known > start) & (known < end)], end])
        meaning = KeyItem(VERDICT_LABELS[piece.prefers[player]], theme.verdict(piece.prefers[player]))
        traces.append(_Trace(piece, xs, np.interp(xs, known, values) * terms_of(scenario).scale, meaning))
    return traces


def _draw_traces(panel: Panel, traces: list[_Trace], sweep: LineSweep) -> None:
    frame, theme, typed = panel.frame, panel.frame.theme, float(sweep.typed)
    panel.level()
    for piece, xs, ys, meaning in traces:
        points = list(zip(xs, ys, strict=True))
        panel.fill([[(xs[0], 0), *points, (xs[-1], 0)]], blend(meaning.colour, theme.paper, 0.3))
        panel.curve(points, theme.ink, 1.4)
        if piece is sweep.today:
            frame.dot(*panel.at((typed, float(np.interp(typed, xs, ys)))), theme.ink, 7, hollow=True)
    for before, after in pairwise(traces):
        jump = [(before.xs[-1], before.ys[-1]), (after.xs[0], after.ys[0])]
        frame.line([panel.at(point) for point in jump], theme.ink, dotted=True)


def _draw_flips(panel: Panel, traces: list[_Trace], sweep: LineSweep) -> None:
    frame, theme = panel.frame, panel.frame.theme
    runs = [list(run) for _, run in groupby(traces, lambda trace: trace.meaning)]
    # The strip shows every answer, however thin its stretch or small its value.
    for run in sorted(runs, key=lambda run: run[0].xs[0] - run[-1].xs[-1]):
        left, right = panel.x(run[0].xs[0]), panel.x(run[-1].xs[-1])
        width = max(right - left, THINNEST if right > left else THINNEST / 2)
        strip = Box((left + right - width) / 2, panel.box.bottom - 5, width, 5)
        frame.rectangle(strip, run[0].meaning.colour, layer=9)
    starts = {run[0].piece.start: run[0].xs[0] for run in runs[1:]}
    flips = sorted(sorted(starts, key=lambda flip: abs(flip - sweep.typed))[:MOST_FLIPS_NAMED])
    if sweep.dial:
        # Going back in time, the answer first differs a minute before the stretch starts.
        back = 1 if sweep.dial.minutes else 0
        labels = [value_text(sweep.dial, flip - back * (flip <= sweep.typed)) for flip in flips]
    else:
        labels = [words.chance_text(sweep, flip) for flip in flips]
    labels[:-1] = [f"{label}," for label in labels[:-1]]
    number_widths = [SMALL_STRONG.width(label) for label in labels]
    labels[:1] = [f"Flips at {label}" for label in labels[:1]]
    sizes = [SMALL_STRONG.width(label) + 7 for label in labels]
    wanted, top = [panel.x(starts[flip]) for flip in flips], panel.box.y
    over_numbers = [
        x - (SMALL_STRONG.width("Flips at ") / 2 if at == 0 else 0) for at, x in enumerate(wanted)
    ]
    centres = spread(over_numbers, sizes, panel.box.x, panel.box.right)
    for x, centre, label, width in zip(wanted, centres, labels, number_widths, strict=True):
        placed = frame.text(centre, top - 6, label, SMALL_STRONG, theme.ink, "center", "bottom")
        number_x = placed.right - width / 2
        frame.line([(number_x, top - 6), (x, top + 2), (x, panel.box.bottom - 5)], theme.muted, 0.6)


def _draw_x_ticks(panel: Panel, sweep: LineSweep) -> None:
    if not (sweep.dial and sweep.dial.minutes):
        panel.x_ticks(origin=float(words.origin(sweep)))
        return
    for place, minute in enumerate(sweep.dial.minutes):
        if minute.is_break or (not minute.added and minute.played % MINUTES_BETWEEN_TICKS == 0):
            panel.x_tick(place, minute.label)
