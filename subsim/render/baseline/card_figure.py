"""The break-even card: what attacking and defending must do to pay, by minute and lead."""

import math
from bisect import bisect_right
from dataclasses import replace
from typing import NamedTuple

from matplotlib.axes import Axes

from subsim.arrays import Floats
from subsim.football.sides import Sides
from subsim.goals.break_even import ATTACK, DEFEND, BreakEven, BreakEvenCard
from subsim.render.baseline.words import (
    assumption_sentences,
    break_even_rows,
    change_text,
    limit_text,
    whole_percent,
)
from subsim.render.common.scenario_words import lead_label
from subsim.render.drawing.caption import Caption, setting_line
from subsim.render.drawing.colour import ink_on
from subsim.render.drawing.frame import Chart, Frame
from subsim.render.drawing.grid_plot import LABEL_ROOM, ROW_HEIGHT
from subsim.render.drawing.layout import Box
from subsim.render.drawing.pair import paired_frame
from subsim.render.drawing.panel import TICK_ROOM, Panel
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import SMALL, SMALL_STRONG
from subsim.scenario.scenario import Scenario

BANDS = (5, 10, 20, 40, 80)
"""The percentages at which a cell's shade deepens."""
QUESTION_ROOM = 15


class _Question(NamedTuple):
    words: str
    colour: str
    sign: int
    """Whether its numbers count more goals conceded, or fewer."""


def card_headline(card: BreakEvenCard, now: Sides[BreakEven], teams: Sides[str]) -> str:
    """The question that the side behind faces, or the home side if they are level."""
    lead = card.situation.lead + card.situation.carried_lead
    player = int(lead > 0)
    if (limit := now[player].attack) is None:
        return "What attacking and defending must do to pay"
    return f"To score {change_text(ATTACK)} when {lead_label(-abs(lead))}, {teams[player]} can afford to " + (
        "concede hardly any more" if whole_percent(limit) == "<1" else f"concede {limit_text(limit)}"
    )


def draw_break_even(
    card: BreakEvenCard, now: Sides[BreakEven], scenario: Scenario, look: FigureStyle, ax: Axes | None = None
) -> Chart:
    """`now` is the break-even at the scenario's own minute and score."""
    theme, situation = look.theme, card.situation
    questions = (
        _Question(f"Attack, scoring {change_text(ATTACK)}: % more it may concede", theme.attack, 1),
        _Question(f"Defend, scoring {change_text(DEFEND)}: % less it must concede", theme.defend, -1),
    )
    source = scenario.model.source if scenario.model else "real matches"
    who = "for teams of this strength" if situation.strength else "with the teams unknown"
    sources = [f"Goal rates are fitted on {source}, {who}.", *assumption_sentences(situation)]
    if situation.carried_lead:
        sources.append("Leads are on aggregate.")
    subtitle = "What a change must do to pay, if it is never reversed."
    if any(map(math.isnan, card.conceded.flat)):
        subtitle += " Dash: no break-even."
    headline = card_headline(card, now, scenario.teams)
    caption = Caption(headline, subtitle, " ".join(sources), setting=setting_line(scenario))
    each = len(questions) * (QUESTION_ROOM + len(card.leads) * ROW_HEIGHT + TICK_ROOM + 4)
    colours = theme.team_colours(scenario.colours)
    is_shown = situation.now in card.minutes and situation.lead + situation.carried_lead in card.leads
    x_title = "Minutes played (boxed: now)" if is_shown else "Minutes played"
    frame, boxes = paired_frame(look, ax, caption, scenario.teams, colours, each, x_title)
    for player, sign in enumerate((1, -1)):
        for question, conceded, box in zip(
            questions, card.conceded[player], boxes[player].rows(2), strict=True
        ):
            frame.text(box.x, box.y, question.words, SMALL_STRONG, theme.readable(question.colour), va="top")
            _draw_numbers(
                frame, box.inset(LABEL_ROOM, QUESTION_ROOM, 0, TICK_ROOM + 4), card, conceded, question, sign
            )
    said = (
        f"If {team} {change} and score {scored}, it pays if they concede: {conceded}."
        for team, own in zip(scenario.teams, now, strict=True)
        for change, scored, conceded in break_even_rows(own)
    )
    return frame.chart(" ".join(said))


def _draw_numbers(
    frame: Frame, box: Box, card: BreakEvenCard, conceded: Floats, question: _Question, side_sign: int
) -> None:
    theme, situation, count = frame.theme, card.situation, len(card.minutes)
    panel = Panel(frame, box, (0, count), (min(card.leads) - 0.5, max(card.leads) + 0.5))
    style = replace(SMALL, size=min(SMALL.size, box.width / count / 2.5))
    cells: dict[str, list[list[tuple[float, float]]]] = {}
    for home_lead, row in zip(card.leads, conceded.T, strict=True):
        y = side_sign * home_lead
        frame.text(box.x - 5, panel.y(y), lead_label(y), SMALL, theme.muted, "right")
        for x, (minute, multiplier) in enumerate(zip(card.minutes, row, strict=True)):
            text, shade = "–", theme.faint
            if not math.isnan(multiplier):
                size = question.sign * (multiplier - 1) * 100
                text = whole_percent(multiplier) if size < 999.5 else f"{size / 1000:.0f}k"
                shade = theme.tint(question.colour, bisect_right(BANDS, round(size)) / len(BANDS))
            corners = [(x + 0.02, y - 0.46), (x + 0.98, y - 0.46), (x + 0.98, y + 0.46), (x + 0.02, y + 0.46)]
            cells.setdefault(shade, []).append(corners)
            frame.text(*panel.at((x + 0.5, y)), text, style, ink_on(shade), "center")
            if (minute, home_lead) == (situation.now, situation.lead + situation.carried_lead):
                frame.line([panel.at(corner) for corner in corners + corners[:2]], theme.ink, 1.6, layer=9)
    for shade, polygons in cells.items():
        panel.fill(polygons, shade)
    for x, minute in enumerate(card.minutes):
        label = minute.label if len(minute.label) <= 4 else str(minute.played)
        colour = theme.ink if minute.is_break else theme.muted
        frame.text(
            panel.x(x + 0.5),
            box.bottom + 3,
            label,
            replace(style, bold=minute.is_break),
            colour,
            "center",
            "top",
        )
        if minute.is_break:
            frame.line([(panel.x(x), box.y), (panel.x(x), box.bottom + 12)], theme.ink, 0.9, dotted=True)
