"""The slow parts of the page, each a command's text or figure. These run in the workers."""

import base64
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, cast

from subsim.api.answer import Answer, style
from subsim.api.baseline import baseline_of
from subsim.api.match import MatchResult, solve_match
from subsim.api.report import report_page
from subsim.api.run import solve
from subsim.api.sweep import sweep
from subsim.api.uncertainty import assess_uncertainty
from subsim.errors import SubsimError, quoted, suggestion
from subsim.files.style import ThemeArgument
from subsim.football.sides import Side
from subsim.render.drawing.frame import Chart, figure_bytes
from subsim.render.drawing.theme import FigureStyle
from subsim.render.report.figures import CLOCK_FIGURES
from subsim.render.verdict.orders_figure import draw_orders
from subsim.render.verdict.table_figure import draw_table
from subsim.render.verdict.trees_figure import draw_trees
from subsim.scenario.scenario import Scenario
from subsim.web.fields import Form
from subsim.web.form import read_form
from subsim.web.logs import LOG, replay_of
from subsim.web.templating import html

PHONE_WIDTH = 290
"""In points. A figure is drawn this narrow for a phone, so that it need not shrink, type and all."""
WIDEST_ON_A_PHONE = 340
"""One that cannot be drawn within this scrolls, since it would have to shrink too far to be read."""
_COMMANDS: dict[str, Callable[[Scenario], Answer]] = {
    "run": solve,
    "match": solve_match,
    "baseline": baseline_of,
    "uncertainty": assess_uncertainty,
    "sweep": sweep,
}


class _Figure(NamedTuple):
    command: str
    draw: Callable[[Any, FigureStyle], Chart] = lambda result, look: result.draw(look)


_FIGURES = {
    "table": _Figure("run", draw_table),
    "orders": _Figure("run", draw_orders),
    "trees": _Figure("run", draw_trees),
    "bench-cards": _Figure("match"),
    "change-in-hand": _Figure("match", MatchResult.draw_in_hand),
    "break-even": _Figure("baseline"),
    "uncertainty": _Figure("uncertainty"),
    "sweep": _Figure("sweep"),
    "replay": _Figure("replay"),
}


def _result(command: str, form: Form) -> Answer:
    if command == "replay":
        return replay_of(form)
    if command not in _COMMANDS:
        raise SubsimError(f"{quoted(command)} is not a command", suggestion(command, _COMMANDS))
    return _remembered(command, tuple(form.items()))


@lru_cache(maxsize=4)
def _remembered(command: str, fields: tuple[tuple[str, str], ...]) -> Answer:
    """A text and its figures come from one result."""
    return _COMMANDS[command](read_form(dict(fields)))


def text_html(command: str, form: Form) -> str:
    """Without what the page shows above it."""
    result = _result(command, form)
    above = ("situation", "answer") if command == "replay" else ("situation",)
    first, whole = (result.document().shown(details).without_role(*above) for details in (False, True))
    return html("text", first=first.with_notes(result.notes), whole=whole if whole != first else None)


def _chart(name: str, form: Form, look: FigureStyle) -> Chart:
    if name not in _FIGURES:
        raise SubsimError(f"{quoted(name)} is not a figure", suggestion(name, _FIGURES))
    command, draw = _FIGURES[name]
    return draw(_result(command, form), look)


def figure_html(name: str, form: Form, theme: ThemeArgument, is_narrow: bool) -> str:
    """Nothing for a figure of the clock where the advice has no minutes, since the text beside it says why."""
    if name in CLOCK_FIGURES and cast(MatchResult, _result("match", form)).unreal_scoring:
        return "<span hidden></span>"
    look = style(theme, "article")
    chart = _chart(
        name, form, replace(look, size=replace(look.size, width=PHONE_WIDTH)) if is_narrow else look
    )
    image = base64.b64encode(figure_bytes(chart.figure, "svg")).decode()
    points = round(72 * chart.figure.get_figwidth())
    return html(
        "figure", name=name, image=image, alt=chart.alt, points=points, is_wide=points > WIDEST_ON_A_PHONE
    )


def figure_file(name: str, form: Form, theme: ThemeArgument, file_format: str) -> bytes:
    return figure_bytes(_chart(name, form, style(theme, "article")).figure, file_format)


def report_file(form: Form, theme: ThemeArgument, brief: Side | None = None) -> bytes:
    return report_page(replay_of(form) if LOG in form else read_form(form), theme, brief).encode()
