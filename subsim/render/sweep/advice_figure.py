"""The recommendation along each number, or by minute and score, as a strip of colour for each."""

from collections.abc import Callable, Sequence
from itertools import cycle, pairwise
from typing import NamedTuple

from matplotlib.axes import Axes

from subsim.analysis.advice.flips import Told
from subsim.analysis.sweep.advice_lines import AdviceLine, Spell, by_own_lead, nearest_advice_flips
from subsim.games.tables.table import PLAYERS
from subsim.render.common.scenario_words import lead_label
from subsim.render.drawing.caption import KeyItem, scenario_caption
from subsim.render.drawing.colour import blend
from subsim.render.drawing.frame import Chart, Frame, text_box
from subsim.render.drawing.layout import Box
from subsim.render.drawing.pair import paired_frame
from subsim.render.drawing.panel import Panel
from subsim.render.drawing.theme import FigureStyle, Theme
from subsim.render.drawing.typeset import SMALL
from subsim.render.sweep import advice_words as words
from subsim.render.sweep.typed_words import row_label
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import ATTACK, DEFEND

ROW, STRIP_TOP, STRIP_HEIGHT = 41, 12, 11


class _Strip(NamedTuple):
    label: str
    line: AdviceLine
    spells: Sequence[Spell]
    marked: float | None


def draw_advice_lines(
    scenario: Scenario, lines: Sequence[AdviceLine], look: FigureStyle, ax: Axes | None = None
) -> Chart:
    if lines[0].home_lead is not None:
        return _draw_by_lead(scenario, lines, look, ax)
    telling = [line for line in lines if len(line.spells) > 1] or lines

    def strips(player: int) -> list[_Strip]:
        return [
            _Strip(row_label(line.dial, scenario), line, line.spells_of(player), line.dial.typed)
            for line in telling
        ]

    subtitle = "What each bench should do as one number moves, with the others as they are."
    if lines[1:] and not words.nothing_to_test(scenario, lines) and (flips := nearest_advice_flips(lines)):
        subtitle = f"{words.flip_headline(scenario, flips[0])}. {subtitle}"
    return _draw(scenario, words.lines_headline(scenario, lines), subtitle, strips, look, ax)


def _draw_by_lead(
    scenario: Scenario, lines: Sequence[AdviceLine], look: FigureStyle, ax: Axes | None
) -> Chart:
    def strips(player: int) -> list[_Strip]:
        return [
            _Strip(f"When {lead_label(lead)}", line, line.spells_of(player), None)
            for lead, line in by_own_lead(lines, player).items()
        ]

    subtitle = "Each bench's next change at each minute, if its side has kept its shape so far."
    return _draw(scenario, words.situations_headline(scenario, lines), subtitle, strips, look, ax)


def _colours(told: Sequence[Told], theme: Theme) -> dict[str, str]:
    """By the words for each change."""
    moves = {words.change_words(advice): advice.move for _, advice in told}
    names = {
        label: label if move.subs else move.tactic
        for label, move in moves.items()
        if move and (move.switches or move.subs)
    }
    standard, others = (
        {ATTACK: theme.attack, DEFEND: theme.defend},
        cycle([*theme.tactics, theme.wait, theme.hurry]),
    )
    colours = {name: standard.get(name) or next(others) for name in sorted(set(names.values()))}
    return {
        label: colours[names[label]] if label in names else theme.in_hand if move else theme.faint
        for label, move in moves.items()
    }


def _draw(
    scenario: Scenario,
    title: str,
    subtitle: str,
    strips: Callable[[int], list[_Strip]],
    look: FigureStyle,
    ax: Axes | None,
) -> Chart:
    theme, both = look.theme, [strips(player) for player in PLAYERS]
    told = [spell.told[one] for one in PLAYERS for strip in both[one] for spell in strip.spells]
    strong = _colours(told, theme)

    def meaning(told: Told) -> KeyItem:
        """A change that can wait is a paler shade of the same one made now."""
        colour = strong[words.change_words(told.advice)]
        shade = blend(colour, theme.paper, 0.6) if told.gist.action == "later" else colour
        return KeyItem(words.gist_words(told), shade)

    key = sorted(set(map(meaning, told)))
    if both[0][0].marked is not None:
        key.append(KeyItem("as it stands", theme.ink, "ring"))
    caption = scenario_caption(scenario, title, subtitle, key)
    colours, x_title = (
        theme.team_colours(scenario.colours),
        "Minutes played" if both[0][0].line.dial.minutes else "",
    )
    frame, boxes = paired_frame(look, ax, caption, scenario.teams, colours, ROW * len(both[0]), x_title)
    for player, box in zip(PLAYERS, boxes, strict=True):
        for strip, row in zip(both[player], box.rows(len(both[player])), strict=True):
            shades = [meaning(spell.told[player]).colour for spell in strip.spells]
            _draw_strip(frame, row, strip, shades)
    return frame.chart()


def _draw_strip(frame: Frame, row: Box, strip: _Strip, shades: Sequence[str]) -> None:
    spells, dial, theme = strip.spells, strip.line.dial, frame.theme
    frame.text(row.x, row.y, strip.label, SMALL, va="top")
    low, high = spells[0].low, spells[-1].high
    margin = (high - low) / 30 or 1
    edges = [
        low - margin,
        *((before.high + after.low) / 2 for before, after in pairwise(spells)),
        high + margin,
    ]
    panel = Panel(
        frame, Box(row.x + 8, row.y + STRIP_TOP, row.width - 16, STRIP_HEIGHT), (edges[0], edges[-1])
    )
    for (left, right), shade in zip(pairwise(edges), shades, strict=True):
        panel.bars([(left, right, 1)], shade)
    ticks = [low, high, *(end for spell in spells for end in (spell.low, spell.high))]
    if strip.marked is not None:
        frame.dot(*panel.at((strip.marked, 0.5)), theme.ink, 6, hollow=True)
        ticks.insert(0, strip.marked)
    for value in dict.fromkeys(ticks):
        label = dial.minutes[round(value)].label if dial.minutes else words.value_text(dial, value)
        if frame.is_free(
            text_box(panel.x(value), panel.box.bottom + 4, f" {label} ", SMALL, "center", "top")
        ):
            panel.x_tick(value, label)
