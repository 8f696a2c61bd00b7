"""The heat map of each team's chance of each finishing place."""

from matplotlib.axes import Axes

from subsim.analysis.league.forecast import Forecast
from subsim.render.common.numbers import fixed
from subsim.render.drawing.caption import Caption
from subsim.render.drawing.colour import ink_on
from subsim.render.drawing.frame import Align, Chart, Frame
from subsim.render.drawing.layout import Box
from subsim.render.drawing.panel import Panel
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import SMALL, SMALL_STRONG
from subsim.render.league import rule_words, words

ROW, COLUMN, HEAD, GAP = 15, 20, 28, 6
WIDEST_NAME = 170


def draw_league(found: Forecast, look: FigureStyle, ax: Axes | None = None) -> Chart:
    league, count = found.league, len(found.league.teams)
    order = sorted(league.order, key=lambda team: (league.group_numbers[team], -found.expected_points[team]))
    names = [SMALL_STRONG.wrap(league.printed[team], WIDEST_NAME) for team in order]
    row = max(ROW, *(SMALL_STRONG.height(name) + 2 for name in names))
    name_room = max(map(SMALL_STRONG.width, names)) + GAP
    point_room = SMALL.width("Final") + GAP
    left = name_room + 2 * point_room + GAP
    frame = Frame(look, ax, _caption(found), lambda _: HEAD + row * count, left + COLUMN * count)
    body, theme = frame.body, frame.theme
    panel = Panel(frame, body.inset(left=left, top=HEAD), (0.5, count + 0.5), (count + 0.5, 0.5))
    edges = [body.x + name_room + point_room * column for column in (1, 2)]
    frame.text(edges[1], body.y, "Points", SMALL, theme.muted, "right", "top")
    for x, heading in zip(edges, ("Now", "Final"), strict=True):
        frame.text(x, panel.box.y - 2, heading, SMALL, theme.muted, "right", "bottom")
    for line, (team, name) in enumerate(zip(order, names, strict=True), 1):
        y, style = panel.y(line), SMALL_STRONG if team in found.asked else SMALL
        frame.text(body.x, y, name, style)
        for x, points in zip(
            edges, (str(league.standings.points[team]), fixed(found.expected_points[team], 1)), strict=True
        ):
            frame.text(x, y, points, style, None, "right")
        for place, chance in enumerate(found.places[team].tolist(), 1):
            _draw_cell(panel, place, line, chance, words.place_cell(found, team, place))
    _draw_places(panel, found)
    return frame.chart(words.relegation_sentence(found))


def _caption(found: Forecast) -> Caption:
    title = words.title_sentence(found) if found.team is None else words.team_sentence(found, found.team)
    league, sentences = found.league, [rule_words.zones_sentence(found.zones)]
    if found.with_gain:
        sentences.insert(0, f"{words.gain_sentence(found, found.with_gain)}.")
    sentences.append("Each cell is the chance of that place, in percent. Final points are those expected.")
    if league.unbroken_ties and not league.to_go:
        sentences.append("Teams marked = are level.")
    rules = [
        *rule_words.schedule_sentences(league),
        rule_words.venues_sentence(league),
        rule_words.ties_sentence(league),
        rule_words.deductions_sentence(league),
    ]
    source = " ".join([*filter(None, rules), words.source_line(found)])
    return Caption(title, " ".join(sentences), source, setting=words.setting(league))


def _draw_cell(panel: Panel, place: int, line: int, chance: float, shown: str) -> None:
    frame, theme = panel.frame, panel.frame.theme
    if not shown:
        return
    # Most chances are small, and a square root keeps them apart.
    shade = theme.tint(theme.teams.home, max(0, 1.1 * chance**0.5 - 0.1))
    corner, far = panel.at((place - 0.5, line - 0.5)), panel.at((place + 0.5, line + 0.5))
    frame.rectangle(Box(*corner, far[0] - corner[0], far[1] - corner[1]).padded(-0.4), shade)
    frame.text(*panel.at((place, line)), shown, SMALL, ink_on(shade), "center")


def _draw_places(panel: Panel, found: Forecast) -> None:
    frame, zones, box = panel.frame, found.zones, panel.box
    for place in range(1, zones.teams + 1):
        frame.text(panel.x(place), box.y - 2, str(place), SMALL_STRONG, None, "center", "bottom")
        y = panel.y(place - 0.5)
        frame.line([(frame.body.x, y), (box.right, y)], frame.theme.faint, layer=1)
    if zones.top > 1:
        _mark_zone(panel, zones.top, zones.aim(1, zones.top).heading, box.x + 2, "left")
    if zones.play_off:
        _mark_zone(panel, zones.last_safe, "", box.right, "right")
    if zones.relegated:
        _mark_zone(panel, zones.teams - zones.relegated, zones.going_down.heading, box.right - 2, "right")


def _mark_zone(panel: Panel, last: int, label: str, x: float, align: Align) -> None:
    frame, edge = panel.frame, panel.x(last + 0.5)
    frame.line([(edge, frame.body.y + HEAD / 2), (edge, panel.box.bottom)], frame.theme.muted)
    frame.text(x, frame.body.y, label, SMALL, frame.theme.muted, align, "top")
