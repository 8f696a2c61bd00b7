"""The chances through a match, with the home side's goals, cards and changes above and the away side's below."""

import math
from bisect import bisect_right
from typing import Literal, NamedTuple

import numpy as np
from matplotlib.axes import Axes

from subsim.analysis.replay.highlights import chance_of_aim, told_as_a_call
from subsim.analysis.replay.result import Replay
from subsim.errors import SubsimError
from subsim.football.clock import BREAKS, END_OF_NORMAL_TIME, Minute
from subsim.football.record import Event
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.render.common.numbers import listed
from subsim.render.common.scenario_words import score_text
from subsim.render.drawing.caption import Caption, KeyItem
from subsim.render.drawing.colour import blend
from subsim.render.drawing.frame import LEAST_WIDTH, MARGIN, Chart, Frame
from subsim.render.drawing.layout import Box
from subsim.render.drawing.panel import LEFT, RIGHT, TICK_ROOM, Panel
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import SMALL, SMALL_STRONG, TextStyle
from subsim.render.move_words import minute_words
from subsim.render.replay import method, names, story
from subsim.render.replay.flags import STANDOFF, Flag, Label, height_of, is_crossed, stacked
from subsim.render.replay.headline import headline

PLOT_HEIGHT, LOW_PLOT = 150, 90
"""A page of a fixed shape asks for little, and the plot takes whatever is left."""
LANE_GAP, LINE, MARK = 6, 2, 5
TICK_EVERY = 15
WIDER, TALLEST_SHAPE = (440, 520, 620), 1.15
"""A crowded match gets a wider page."""


class Mark(NamedTuple):
    at: float
    """Along the minutes that were played."""
    kind: Literal["goal", "red", "injury", "sub"]
    text: str

    @property
    def style(self) -> TextStyle:
        return SMALL if self.kind == "sub" else SMALL_STRONG


def draw_timeline(replay: Replay, look: FigureStyle, ax: Axes | None = None, *, title: str = "") -> Chart:
    if replay.before is None:
        raise SubsimError(
            "this match has no chances to draw",
            " ".join(method.stakes_sentences(replay)),
            hint=method.stakes_hint(replay),
        )
    scenario, last = replay.scenario, len(replay.timeline) - 1
    colours = look.theme.team_colours(scenario.colours)
    marks = [_marks(replay, player) for player in PLAYERS]

    def lanes(width: float) -> list[list[Flag]]:
        plot = width - LEFT - RIGHT
        labels = ([Label(mark.at / last * plot, mark.text, mark.style) for mark in own] for own in marks)
        return [stacked(own, -LEFT, plot + RIGHT) for own in labels]

    def height(width: float) -> float:
        return (
            (LOW_PLOT if look.size.keeps_shape else max(PLOT_HEIGHT, width / 3))
            + TICK_ROOM
            + sum(LANE_GAP + height_of(flags) for flags in lanes(width))
        )

    def has_room(width: float) -> bool:
        tallest = max(width, LEAST_WIDTH - 2 * MARGIN) * TALLEST_SHAPE
        return height(width) <= tallest and not any(map(is_crossed, lanes(width)))

    widths = (min(look.size.width, LEAST_WIDTH) - 2 * MARGIN, LEAST_WIDTH - 2 * MARGIN, *WIDER)
    frame = Frame(look, ax, _caption(replay, look, title), height, next(filter(has_room, widths), widths[-1]))
    flags = lanes(frame.body.width)
    above, below = (LANE_GAP + height_of(own) for own in flags)
    panel = Panel(frame, frame.body.inset(LEFT, above, RIGHT, below + TICK_ROOM), (0, last))
    _draw_axes(panel, replay)
    curves = [
        [
            float(chance_of_aim(replay, player, one.chances)) if one.chances else np.nan
            for one in replay.timeline
        ]
        for player in PLAYERS
    ]
    if not scenario.knockout:
        draws = [
            (at, point.chances.draw if point.chances else np.nan) for at, point in enumerate(replay.timeline)
        ]
        panel.curve(draws, _draw_colour(look), 1.3)
    _draw_curves(panel, curves, colours)
    for player in PLAYERS:
        _draw_lane(panel, marks[player], flags[player], curves[player], colours[player], upwards=player == 0)
    _draw_on_curves(panel, marks, curves, colours)
    return frame.chart(" ".join([*story.result_sentences(replay), *story.goal_sentences(replay)]))


def _caption(replay: Replay, look: FigureStyle, title: str) -> Caption:
    scenario, theme = replay.scenario, look.theme
    (home, away), colours = scenario.teams, theme.team_colours(scenario.colours)
    if scenario.knockout:
        measure = f"Each side's chance of {names.aim(replay)}"
        key = [KeyItem(home, colours.home, "line"), KeyItem(away, colours.away, "line")]
    else:
        measure = (
            "The chance of each result on aggregate" if scenario.carried_lead else "The chance of each result"
        )
        key = [
            KeyItem(f"{home} win", colours.home, "line"),
            KeyItem("Draw", _draw_colour(look), "line"),
            KeyItem(f"{away} win", colours.away, "line"),
        ]
    if replay.chronicle.windows:
        key.append(KeyItem("Change", theme.muted, "ring"))
    if any(one.event.is_card for one in replay.incidents):
        key.append(KeyItem("Red card", theme.red_card))
    if replay.chronicle.has_extra_time:
        key.append(KeyItem("Extra time", theme.faint))
    subtitle = f"{measure}, minute by minute."
    if end := replay.chronicle.chances_end:
        subtitle += f" The record cannot give it from {minute_words(end)}."
    if not title and (extreme := story.extreme_title(replay)):
        subtitle += f" {extreme}."
    setting = " · ".join(names.setting_parts(replay.chronicle))
    return Caption(
        title or headline(replay),
        subtitle,
        method.figure_source(replay, is_brief=look.size.keeps_shape or bool(title)),
        key,
        setting,
    )


def _along(replay: Replay, now: Minute) -> float:
    return bisect_right(replay.chronicle.minutes, now) - 1


def _marks(replay: Replay, player: int) -> list[Mark]:
    own = (one for one in replay.incidents if one.player == player and one.event.type != "sub")
    marks = [
        Mark(
            _along(replay, one.now),
            "injury" if one.event.reason else one.event.type,
            _event_text(one.event, one.score),
        )
        for one in own
    ]
    verdicts = {
        change.now: names.verdict_label(change)
        for change in replay.changes_of(player)
        if told_as_a_call(replay, change)
    }
    for window in (one for one in replay.chronicle.windows if one.player == player):
        text = f"{names.marked(window.now)} {listed(names.names_on(window.events))}"
        if all(event.on for event in window.events):
            text += " on"
        if verdict := verdicts.get(window.now):
            text += f" ({verdict})"
        marks.append(Mark(_along(replay, window.now), "sub", text))
    return sorted(marks, key=lambda mark: mark.at)


def _event_text(event: Event, score: Sides[int]) -> str:
    minute = names.marked(event.minute)
    event = event._replace(player=names.player_name(event.player))
    if event.type == "red" and not event.is_card:
        return f"{minute} {event.player or 'A player'} off injured"
    if event.type == "red":
        return f"{minute} {event.player} sent off" if event.player else f"{minute} Red card"
    if event.own_goal and not event.player:
        return f"{minute} Own goal, {score_text(score)}"
    how = " (own goal)" if event.own_goal else " (pen)" if event.penalty else ""
    return f"{minute} {event.player or 'Goal'}{how}, {score_text(score)}"


def _draw_colour(look: FigureStyle) -> str:
    return blend(look.theme.draw, look.theme.muted, 0.35)


def _draw_curves(panel: Panel, curves: list[list[float]], colours: Sides[str]) -> None:
    """The gap between the sides is tinted for whichever is the likelier."""
    along, (home, away) = np.arange(len(curves[0])), np.array(curves)
    for colour, is_likelier in zip(colours, (home >= away, away >= home), strict=True):
        panel.ax.fill_between(along, home, away, is_likelier.tolist(), True, color=colour, alpha=0.11, lw=0)
    for curve, colour in zip(curves[::-1], colours[::-1], strict=True):
        panel.curve(list(enumerate(curve)), colour, LINE)
    # Dashes show the away side where the home side's line would hide it.
    hidden = np.where(np.abs(home - away) < 0.004, away, np.nan)
    panel.ax.plot(along, hidden, color=colours.away, lw=LINE * panel.frame.scale, dashes=(2.5, 2.5))


def _draw_axes(panel: Panel, replay: Replay) -> None:
    frame, box, theme, minutes = panel.frame, panel.box, panel.frame.theme, replay.chronicle.minutes
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = panel.y(share)
        frame.line([(box.x, y), (box.right, y)], theme.muted if share == 0 else theme.faint, 0.7, layer=1)
        frame.text(box.x - 4, y, f"{share:.0%}", SMALL, theme.muted, "right")
    for pause in (pause for pause in BREAKS if pause < minutes[-1]):
        x = panel.x(_along(replay, pause))
        frame.line([(x, box.y), (x, box.bottom)], theme.neutral, 0.8, layer=1)
        if pause == END_OF_NORMAL_TIME:
            frame.rectangle(Box(x, box.y, box.right - x, box.height), theme.faint, 0.5)
    for at, minute in enumerate(minutes):
        if minute.played and not minute.added and minute.played % TICK_EVERY == 0:
            panel.x_tick(at, names.marked(minute))


def _draw_lane(
    panel: Panel, marks: list[Mark], flags: list[Flag], curve: list[float], colour: str, *, upwards: bool
) -> None:
    frame, box = panel.frame, panel.box
    stem = blend(colour, frame.theme.paper, 0.55)
    edge, foot = (box.y, box.y) if upwards else (box.bottom, box.bottom + TICK_ROOM)
    for mark, flag in zip(marks, flags, strict=True):
        has_chance = not np.isnan(curve[int(mark.at)])
        x, on_curve = panel.x(mark.at), panel.y(curve[int(mark.at)]) if has_chance else edge
        top = foot - LANE_GAP - flag.reach - flag.height if upwards else foot + LANE_GAP + flag.reach
        head = top + mark.style.height() / 2
        # Below the plot, a stem skips the row of minutes.
        frame.line([(x, on_curve), (x, edge)], stem, 0.6, layer=4)
        frame.line([(x, foot), (x, head)], stem, 0.6, layer=4)
        _draw_mark(frame, mark, x, head, colour)
        ink = frame.theme.ink if mark.kind == "sub" else colour
        if flag.flies_left:
            words_box = frame.text(x - STANDOFF, top, flag.text, mark.style, ink, "right", "top")
            frame.rectangle(words_box, frame.theme.paper, layer=5)
        else:
            frame.text(x + STANDOFF, top, flag.text, mark.style, ink, "left", "top")


def _draw_on_curves(
    panel: Panel, marks: list[list[Mark]], curves: list[list[float]], colours: Sides[str]
) -> None:
    """A change's ring is left out where it would touch a goal or a card. Its stem and label still show it."""
    placed = [
        (mark, (panel.x(mark.at), panel.y(chance)), colours[player])
        for player in PLAYERS
        for mark in marks[player]
        if not np.isnan(chance := curves[player][int(mark.at)])
    ]
    taken = [point for mark, point, _ in placed if mark.kind != "sub"]
    for mark, point, colour in placed:
        if mark.kind != "sub" or all(math.dist(point, other) >= MARK + 1.5 for other in taken):
            _draw_mark(panel.frame, mark, *point, colour)


def _draw_mark(frame: Frame, mark: Mark, x: float, y: float, colour: str) -> None:
    if mark.kind == "red":
        frame.rectangle(Box(x - 2.6, y - 3.8, 5.2, 7.6), frame.theme.red_card, 15)
    elif mark.kind == "injury":
        frame.dot(x, y, colour, 6, marker="+")
    else:
        frame.dot(x, y, colour, MARK, hollow=mark.kind == "sub")
