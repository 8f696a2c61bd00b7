"""Where along each slider the advice flips. Each try is the form as the page would send it from that stop."""

import time
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np

from subsim.analysis.advice.flips import MINUTES_APART, Told, flips_between, gists, told_in
from subsim.analysis.table.beliefs import solve_beliefs
from subsim.analysis.table.switches import tries_for_a_cell
from subsim.files.scenarios.prices import implied_chance
from subsim.football.sides import Sides
from subsim.games.tables.analysis import solve_orders
from subsim.games.tables.verdict import Verdict
from subsim.render.common.terms import terms_of
from subsim.render.recommendation import bench_headline
from subsim.render.verdict.words import headline
from subsim.scenario.scenario import Scenario
from subsim.web.fields import Form, cell_fields, cell_of
from subsim.web.form import read_form
from subsim.web.sliders import Slider, sliders_of
from subsim.web.table import FormTable

SECONDS_A_REPLY = 0.3
"""No further slider is begun after this, so that an edit never waits long behind marks that it makes stale."""
SLOWEST_TRY = 2.5
"""In seconds of processor time. A slider takes about ten tries."""
EVEN_TRIES = 5


class _Shown(NamedTuple):
    """What the page says at one stop."""

    told: Sides[Told]
    prefers: Sides[Verdict] | None
    """None with the standard tactics, where the order of play is no part of the answer."""


def _shown(form: Form) -> _Shown:
    scenario = read_form(form)
    if scenario.table.shapes:
        return _Shown(told_in(scenario), None)
    beliefs = solve_beliefs(scenario)
    orders = beliefs.really if beliefs else solve_orders(scenario.payoff_table())
    return _Shown(told_in(scenario), Sides(*orders.prefers))


def marks_of(form: Form, fields: Sequence[str]) -> dict[str, Any]:
    """For the first few of these sliders, the stretches of each that share their advice."""
    marks, deadline = {}, time.monotonic() + SECONDS_A_REPLY
    for field in fields:
        # The first move of a cell's slider turns the standard tactics into a table of their rounded figures.
        marks[field] = _marks(
            FormTable.of(form).editable().put_in(form) if field.startswith("cell.") else form, field
        )
        if time.monotonic() > deadline:
            break
    return marks


@lru_cache(maxsize=2)
def _shown_today(fields: tuple[tuple[str, str], ...]) -> tuple[_Shown, float]:
    """With the seconds that it took."""
    start = time.process_time()
    return _shown(dict(fields)), time.process_time() - start


def _marks(form: Form, field: str) -> dict[str, Any]:
    scenario = read_form(form)
    slider = sliders_of(form, scenario).get(field)
    if slider is None or (field == "minute" and scenario.goal_cells is None):
        return {"stretches": [], "why": "The table is as typed, so it does not follow the clock."}
    today, seconds = _shown_today(tuple(form.items()))
    if seconds > SLOWEST_TRY:
        return {
            "stretches": [],
            "why": "There is too much match left to play out at every stop, so it has no marks.",
        }
    stops = slider.stops()
    here = stops.index(slider.value)

    @cache
    def shown_at(at: int) -> _Shown:
        return today if at == here else _shown({**form, **slider.written_at(stops[at])})

    def answer_at(at: int) -> object:
        return gists(shown_at(at).told), shown_at(at).prefers

    if scenario.goal_cells is None and slider.cell:
        chances = np.array([_chances({**form, **slider.written_at(stop)}, slider) for stop in stops])
        flips = list(flips_between(answer_at, tries_for_a_cell(scenario, slider.cell, chances)))
        return {"stretches": _stretches(scenario, slider, shown_at, [0, *flips, len(stops)])}
    # Each try solves the rest of the match, so only the nearest flip on each side is looked for.
    tries = _tries(slider, stops)
    downwards, upwards = [at for at in reversed(tries) if at <= here], [at for at in tries if at >= here]
    below, above = (list(islice(flips_between(answer_at, way), 1)) for way in (downwards, upwards))
    return {"stretches": _stretches(scenario, slider, shown_at, [*(below or [0]), *(above or [len(stops)])])}


def _tries(slider: Slider, stops: list[float]) -> list[int]:
    if slider.labels:
        return sorted({*range(0, len(stops), MINUTES_APART), stops.index(slider.value), len(stops) - 1})
    inside = slider.plausible or np.linspace(slider.low, slider.high, EVEN_TRIES)
    values = (slider.low, slider.value, slider.high, *inside)
    return sorted({int(np.abs(np.array(stops) - value).argmin()) for value in values})


def _chances(form: Form, slider: Slider) -> list[float]:
    """In proportion, for the slider's cell of a table of chances or odds."""
    assert slider.cell is not None
    if form["kind"] == "odds":
        return [float(implied_chance(price, "a price")) for price in cell_of(form, *slider.cell).items]
    return [float(form[field]) for field in cell_fields("chances", *slider.cell)]


def _stretches(
    scenario: Scenario, slider: Slider, shown_at: Callable[[int], _Shown], edges: list[int]
) -> list[dict[str, Any]]:
    """Each runs from one edge up to the stop before the next."""
    stops = slider.stops()
    earlier, later = ("Back to", "On to") if slider.labels else ("Down to", "Up to")

    def beyond(lead_in: str, own: int, other: int) -> dict[str, Any] | None:
        if not 0 <= other < len(stops):
            return None
        label = slider.label(stops[other])
        news = _news(scenario, shown_at(own), shown_at(other))
        return {"value": stops[other], "at": label, "words": f"{lead_in} {label} → {news}"}

    return [
        {
            "from": stops[start],
            "to": stops[end - 1],
            "below": beyond(earlier, start, start - 1),
            "above": beyond(later, end - 1, end),
        }
        for start, end in pairwise(edges)
    ]


def _news(scenario: Scenario, here: _Shown, there: _Shown) -> str:
    changed = (now for was, now in zip(here.told, there.told, strict=True) if was.gist != now.gist)
    sentences = [f"{bench_headline(scenario, told.advice)}." for told in changed]
    if there.prefers and there.prefers != here.prefers:
        sentences.append(f"{headline(there.prefers, scenario.teams, terms_of(scenario))}.")
    return " ".join(sentences)
