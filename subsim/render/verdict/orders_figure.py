"""The three orders of play compared for each side, with the value of moving second called out."""

from matplotlib.axes import Axes

from subsim.analysis.table.orders import Result
from subsim.games.tables.table import PLAYERS
from subsim.render.common.numbers import Number
from subsim.render.drawing.caption import scenario_caption
from subsim.render.drawing.colour import ink_on
from subsim.render.drawing.frame import Chart, Frame
from subsim.render.drawing.layout import Box
from subsim.render.drawing.pair import paired_frame
from subsim.render.drawing.panel import TICK_ROOM, Panel
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import BODY, SMALL_STRONG, STRONG
from subsim.render.verdict.order_words import order_pairs, order_terms
from subsim.render.verdict.words import headline, hold_sentence

ROWS = ("Committing first", "Both at once", "Moving second")
CALLOUT_ROOM = 22
MOST_DOTS = 40


def _payoffs(result: Result, player: int) -> list[list[Number]]:
    led_by = result.analysis.orders.led_by
    together = sorted({one.payoffs[player] for one in result.analysis.equilibria})
    return [[led_by[player].payoffs[player]], [*together], [led_by[1 - player].payoffs[player]]]


def draw_orders(result: Result, look: FigureStyle, ax: Axes | None = None) -> Chart:
    scenario, terms = result.scenario, order_terms(result)
    sides = [_payoffs(result, player) for player in PLAYERS]
    several = any(rows[1][1:] for rows in sides)
    subtitle = (
        f"Each side's {terms.measure}, by who commits to a tactic first. Both axes have the same scale."
    )
    if several:
        subtitle += " Choosing at once can settle in several ways."
    caption = scenario_caption(scenario, headline(result.prefers, scenario.teams, terms), subtitle)
    colours = look.theme.team_colours(scenario.colours)
    frame, boxes = paired_frame(look, ax, caption, scenario.teams, colours, 100, terms.heading)
    values = [[value for row in rows for value in row] for rows in sides]
    show = terms.level
    spread = float(max(max(side) - min(side) for side in values)) * terms.scale or 0.1 * terms.scale
    # The axes run on past the dots, far enough to hold their labels.
    label_room = max(STRONG.width(show(value)) for side in values for value in side) + 10
    left_room = label_room if several else 12
    for player, box in enumerate(boxes):
        plot = box.inset(max(map(BODY.width, ROWS)) + 8, 0, 0, TICK_ROOM)
        per_point = spread / (plot.width - left_room - label_room)
        low = float(max(values[player]) + min(values[player])) * terms.scale / 2 - spread / 2
        panel = Panel(frame, plot, (low - left_room * per_point, low + spread + label_room * per_point))
        lines = plot.inset(bottom=CALLOUT_ROOM).rows(len(ROWS))
        for label, row, line in zip(ROWS, sides[player], lines, strict=True):
            frame.text(box.x, line.middle_y, label, BODY)
            xs = [panel.x(value * terms.scale) for value in row]
            _draw_row(
                frame, xs, line.middle_y, [show(value) for value in row], colours[player], label == ROWS[1]
            )
        _draw_gap(panel, result, player, lines)
        panel.level()
        panel.x_ticks(grid=True)
    return frame.chart(hold_sentence(result.analysis.orders, scenario.teams, terms))


def _draw_row(frame: Frame, xs: list[float], y: float, labels: list[str], colour: str, at_once: bool) -> None:
    frame.line([(xs[0], y), (xs[-1], y)], colour, 1.2)
    for x in [*xs[: -1 : 1 + len(xs) // MOST_DOTS], xs[-1]]:
        frame.dot(x, y, colour, 7 if at_once else 9, hollow=at_once)
    style = BODY if at_once else STRONG
    placed = [frame.text(xs[-1] + 8, y, labels[-1], style, colour)]
    if xs[1:]:
        placed.append(frame.text(xs[0] - 8, y, labels[0], style, colour, "right"))
    for box in placed:
        frame.rectangle(box, frame.theme.paper, layer=10)


def _draw_gap(panel: Panel, result: Result, player: int, lines: list[Box]) -> None:
    frame, terms = panel.frame, order_terms(result)
    shade, y = frame.theme.verdict(result.prefers[player]), lines[-1].bottom + CALLOUT_ROOM / 2 - 1
    first, _, second = (panel.x(row[0] * terms.scale) for row in _payoffs(result, player))
    frame.line([(first, lines[0].middle_y), (first, y), (second, y), (second, lines[2].middle_y)], shade, 1.2)
    if result.prefers[player] == "either":
        worth = "gains nothing"
    else:
        gap = terms.gap_amount(*order_pairs(result)[player])
        worth = f"{'gains' if result.prefers[player] == 'second' else 'costs'} {gap}"
    callout = f"Moving second {worth}"
    room = panel.box.inset(left=min(6, panel.box.width - SMALL_STRONG.width(callout) - 6), right=6)
    placed = frame.text_near((first + second) / 2, y, callout, SMALL_STRONG, ink_on(shade), room)
    frame.pill(placed.inset(-5, -2, -5, -2), shade)
