"""How sure: the share of draws with each verdict, and the spread of the value of moving second."""

from itertools import chain, pairwise

from matplotlib.axes import Axes

from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.sweep.uncertainty import Uncertainty
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import Verdict
from subsim.render.common.numbers import clipped, percent
from subsim.render.common.terms import terms_of
from subsim.render.drawing.caption import VERDICT_LABELS, scenario_caption
from subsim.render.drawing.frame import Chart, Frame
from subsim.render.drawing.layout import Box
from subsim.render.drawing.pair import paired_frame
from subsim.render.drawing.panel import TICK_ROOM, Panel, stacked_bar
from subsim.render.drawing.theme import FigureStyle, Theme
from subsim.render.drawing.typeset import SMALL, SMALL_STRONG, TextStyle
from subsim.render.recommendation import bench_headline
from subsim.render.uncertainty import words

ROOM_FOR_BOLD = 360
BAR_ROW, SPREAD_HEIGHT, ROW_TITLE = 30, 84, 12
Parts = list[tuple[float, str, str]]


def draw_uncertainty(found: Uncertainty, look: FigureStyle, ax: Axes | None = None) -> Chart:
    scenario, theme = found.scenario, look.theme
    tallest = max(max(one.histogram) for one in found.sides) or 1
    rows = [_bars(found, player, theme) for player in PLAYERS]
    with_spread = not found.about_switches
    subtitle, x_title = "The share of the tables that give each answer.", ""
    note = f"{found.draws:,} random tables. {words.noise_sentence(found.noise)}"
    if with_spread:
        subtitle = "The share of the tables that give each answer, and what moving second is worth in them."
        x_title = f"What moving second is worth, in {terms_of(scenario).unit}"
        if any(one.shares["either"] > tallest for one in found.sides):
            note += " The grey bar at zero is cut short."
    elif found.by_range:
        subtitle = f"Each test tries other plausible numbers. {words.ranking_sentence(found)}"
        note = words.noise_sentence(found.noise)
    caption = scenario_caption(scenario, words.uncertainty_headline(found), subtitle, note=note)
    colours = theme.team_colours(scenario.colours)
    title_room = ROW_TITLE if found.about_switches or found.misjudged else 0
    bars_height = len(rows[0]) * (BAR_ROW + title_room)
    height = bars_height + SPREAD_HEIGHT if with_spread else bars_height
    frame, boxes = paired_frame(look, ax, caption, scenario.teams, colours, height, x_title)
    for player, box in enumerate(boxes):
        style = SMALL_STRONG if box.width > ROOM_FOR_BOLD else TextStyle(8)
        for number, (title, parts) in enumerate(rows[player].items()):
            top = box.y + number * (BAR_ROW + title_room)
            if title_room:
                frame.text(box.x, top, _one_line(title, box.width), SMALL, theme.muted, va="top")
            stacked_bar(frame, Box(box.x, top + title_room + 13, box.width, 12), parts, style, 8)
        if with_spread:
            _draw_spread(frame, box.inset(top=bars_height + 3), found, player, tallest)
    ranking = None if found.by_range else words.ranking_sentence(found)
    return frame.chart(" ".join(filter(None, [ranking, words.misjudged_sentence(found)])))


def _one_line(title: str, width: float) -> str:
    return title if SMALL.width(title) <= width else f"{SMALL.wrap(title, width - 12).splitlines()[0]}..."


def _part(share: float, colour: str, label: str) -> tuple[float, str, str]:
    return share, colour, f"{label} {percent(share, 0)}"


def _bars(found: Uncertainty, player: int, theme: Theme) -> dict[str, Parts]:
    def verdicts(shares: dict[Verdict, float]) -> Parts:
        return [
            _part(shares[one], theme.verdict(one), label)
            for one, label in VERDICT_LABELS.items()
            if shares[one]
        ]

    bars = {}
    if found.about_switches and found.advice:
        bars[bench_headline(found.scenario, found.advice[player])] = _advice_parts(
            found, found.advice[player], theme
        )
    elif found.about_switches:
        bars["The switch that pays"] = _switch_parts(found, player, theme)
    if not found.by_range:
        bars["The better order"] = verdicts(found.sides[player].shares)
    if found.misjudged:
        bars["The better order, if each bench misjudges the table"] = verdicts(found.misjudged[player].shares)
    return bars


def _advice_parts(found: Uncertainty, advice: Recommendation, theme: Theme) -> Parts:
    if advice not in found.advised:
        return [(1, theme.neutral, "No choice to make")]
    shares = [(advice.sure, theme.in_hand, "Holds in"), (1 - advice.sure, theme.neutral, "Fails in")]
    return [_part(round(share, 2), colour, label) for share, colour, label in shares if share]


def _switch_parts(found: Uncertainty, player: int, theme: Theme) -> Parts:
    """The two likeliest by name, and any more together."""
    scenario, shares = found.scenario, found.sides[player].tactics
    colours = theme.tactic_colours(chain(*scenario.tactics))
    likeliest = sorted((one for one, share in enumerate(shares) if share), key=lambda one: -shares[one])
    rest, parts = likeliest[2:] if len(likeliest) > 3 else [], []
    for tactic in likeliest[: len(likeliest) - len(rest)]:
        name = scenario.tactics[player][tactic]
        if tactic == scenario.bench[player].playing:
            parts.append(_part(shares[tactic], theme.neutral, "No switch"))
        else:
            parts.append(_part(shares[tactic], colours[name], clipped(name, 14)))
    if rest:
        parts.append(_part(sum(shares[one] for one in rest), theme.muted, "Others"))
    return parts


def _draw_spread(frame: Frame, box: Box, found: Uncertainty, player: int, tallest: float) -> None:
    theme, side, scale = frame.theme, found.sides[player], terms_of(found.scenario).scale
    edges = [edge * scale for edge in found.bin_edges]
    width = edges[1] - edges[0]
    panel = Panel(frame, box.inset(4, 18, 4, TICK_ROOM), (edges[0], edges[-1]), (0, tallest))
    bars = [
        (a + width / 14, b - width / 14, share)
        for (a, b), share in zip(pairwise(edges), side.histogram, strict=True)
    ]
    panel.bars([(-width / 4, width / 4, min(tallest, side.shares["either"]))], theme.neutral)
    panel.bars([bar for bar in bars if bar[0] < 0], theme.hurry)
    panel.bars([bar for bar in bars if bar[0] > 0], theme.wait)
    panel.level()
    left, right, y = panel.x(side.low * scale), panel.x(side.high * scale), panel.box.y - 5
    frame.line([(left, y + 3), (left, y), (right, y), (right, y + 3)], theme.ink)
    frame.text_near(
        (left + right) / 2, y - 8, f"9 in 10: {words.interval_text(found, player)}", SMALL, None, box
    )
    panel.x_ticks()
