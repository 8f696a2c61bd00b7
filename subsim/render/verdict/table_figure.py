"""The table: win, draw and loss bars and both sides' points, with best replies marked."""

from matplotlib.axes import Axes

from subsim.analysis.table.orders import Result
from subsim.football.chances import Chances
from subsim.games.tables.table import PLAYERS
from subsim.render.common.numbers import chances_text, fixed
from subsim.render.common.terms import named
from subsim.render.drawing.caption import KeyItem, scenario_caption
from subsim.render.drawing.colour import ink_on
from subsim.render.drawing.frame import Chart, Frame
from subsim.render.drawing.layout import Box
from subsim.render.drawing.panel import stacked_bar
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import SMALL, STRONG, TextStyle
from subsim.render.verdict.order_words import order_terms

CELL_HEIGHT = 64
INNER_HEIGHT = 52
GAP = 5
POINTS = TextStyle(11, bold=True)


def table_headline(result: Result) -> str:
    settled = [one for one in result.analysis.equilibria if one.is_pure]
    if not settled:
        return "Every pairing leaves one bench wanting to change"
    if len(settled) > 1:
        return f"In {len(settled)} pairings, neither bench would gain by changing"
    home, away = (
        named(moves[mix.index(1)])
        for moves, mix in zip(result.scenario.tactics, settled[0].mixes, strict=True)
    )
    return f"Only with {home} against {away} would neither bench change"


def draw_table(result: Result, look: FigureStyle, ax: Axes | None = None) -> Chart:
    scenario, table, terms = result.scenario, result.analysis.table, order_terms(result)
    (home, away), colours = scenario.teams, look.theme.team_colours(scenario.colours)
    shades = look.theme.result_colours(scenario.colours)
    caption = scenario_caption(
        scenario,
        table_headline(result),
        f"Chances of each result, and below them each side's {terms.measure}. "
        "A filled number is that side's best answer to the other's tactic.",
        [KeyItem(*item) for item in zip((f"{home} win", "Draw", f"{away} win"), shades, strict=True)],
    )
    label_width = min(92, max(map(STRONG.width, (*table.rows, home)))) + 10
    payoffs, show = (
        [payoff for line in table.payoffs for cell in line for payoff in cell],
        terms.level,
    )
    least_cell = max(104, 2 * max(POINTS.width(show(payoff)) for payoff in payoffs) + 36)
    row_labels = [STRONG.wrap(name, label_width - 10) for name in table.rows]
    cell_height = max(CELL_HEIGHT, *(STRONG.height(label) + GAP for label in row_labels))

    def header_height(width: float) -> float:
        room = (width - label_width) / len(table.columns) - 2 * GAP
        tallest = max(STRONG.wrapped_height(name, room) for name in table.columns)
        across = SMALL.wrapped_height(away, width - label_width) + tallest
        return max(across, SMALL.wrapped_height(home, label_width - 10)) + 6

    frame = Frame(
        look,
        ax,
        caption,
        lambda width: header_height(width) + len(table.rows) * (cell_height + GAP),
        label_width + len(table.columns) * (least_cell + GAP),
    )
    body = frame.body
    grid = body.inset(left=label_width, top=header_height(body.width))
    frame.text(grid.middle_x, body.y, SMALL.wrap(away, grid.width), SMALL, colours.away, "center", "top")
    frame.text(body.x, grid.y - 4, SMALL.wrap(home, label_width - 10), SMALL, colours.home, va="bottom")
    room = grid.width / len(table.columns) - 2 * GAP
    for name, box in zip(table.columns, grid.columns(len(table.columns), GAP), strict=True):
        frame.text(
            box.middle_x, grid.y - 4, STRONG.wrap(name, room), STRONG, colours.away, "center", "bottom"
        )
    best = [table.best_replies(player) for player in PLAYERS]
    for row, line in enumerate(grid.rows(len(table.rows), GAP)):
        frame.text(body.x, line.middle_y, row_labels[row], STRONG, colours.home)
        for column, box in enumerate(line.columns(len(table.columns), GAP)):
            frame.pill(box, look.theme.faint, layer=1)
            # On a tall page the bar grows with its cell.
            height = max(INNER_HEIGHT, 0.6 * box.height)
            inner = Box(box.x + 7, box.middle_y - height / 2, box.width - 14, height)
            _draw_chances(frame, inner, scenario.chances[row][column], shades)
            for player, is_best in enumerate((row in best[0][column], column in best[1][row])):
                text, style = show(table.payoffs[row][column][player]), POINTS if is_best else TextStyle(11)
                half = POINTS.width(text) / 2 + 4
                x = inner.right - half if player else inner.x + half
                if is_best:
                    frame.pill(Box(x - half, inner.bottom - 18, 2 * half, 18), colours[player])
                ink = ink_on(colours[player]) if is_best else colours[player]
                frame.text(x, inner.bottom - 9, text, style, ink, "center")
    cells = [
        f"{play.home_tactic} against {play.away_tactic}: {chances_text(play.chances)}, worth "
        f"{show(play.home)} to {home} and {show(play.away)} to {away}."
        for play in result.table
    ]
    return frame.chart(" ".join(cells) if len(cells) <= 9 else "")


def _draw_chances(frame: Frame, box: Box, chances: Chances, shades: tuple[str, str, str]) -> None:
    labels = [f"{fixed(chance * 100, 0)}%" for chance in chances]
    parts = list(zip(map(float, chances), shades, labels, strict=True))
    stacked_bar(frame, Box(box.x, box.y + 14, box.width, box.height - INNER_HEIGHT + 13), parts, SMALL, 3)
