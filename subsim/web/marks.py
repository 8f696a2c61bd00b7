"""Where along each slider the advice flips. Each try is the scenario that the page would have at that stop."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from subsim.analysis.advice.flips import (
    MINUTES_APART,
    Gist,
    Glance,
    flips_between,
    glance_at,
    nearest_flip,
)
from subsim.analysis.advice.recommend import clock_games
from subsim.analysis.clock.game import MatchGame
from subsim.analysis.sweep.advice_lines import follows_advice
from subsim.analysis.sweep.dials import goals_dial
from subsim.analysis.table.beliefs import solve_beliefs
from subsim.analysis.table.switches import tries_for_a_cell
from subsim.errors import SubsimError
from subsim.files.scenarios.prices import implied_chance
from subsim.football.clock import HALF_TIME
from subsim.football.sides import Sides
from subsim.games.tables.analysis import solve_orders
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import Verdict
from subsim.render.common.terms import terms_of
from subsim.render.recommendation import bench_headline
from subsim.render.verdict.words import headline
from subsim.scenario.implied import goal_cells
from subsim.scenario.scenario import Scenario
from subsim.web.fields import Form, cell_fields, cell_of
from subsim.web.form import read_form
from subsim.web.sliders import Slider, numbers_of, sliders_of
from subsim.web.table import FormTable

SECONDS_A_REPLY = 0.3
"""No further slider is begun after this, so that an edit never waits long behind marks that it makes stale."""
SLOWEST_TRY = 2.5
"""In seconds of processor time. A slider takes about ten tries."""
KEPT_SOLUTIONS = 4
"""A flip is worded from one of the last few tries."""
NEAR = 1e-9
Beyond = dict[str, Any] | None
"""A flip: its value, its label and its words."""


class _Line:
    """What the page says at each stop of one slider. Nothing is worked out until it is asked for, or twice."""

    def __init__(self, form: Form, slider: Slider) -> None:
        self.form, self.slider, self.stops = form, slider, slider.stops()
        self.here, self.today = self.stops.index(slider.value), _today(tuple(form.items()))
        self._match = lru_cache(maxsize=4)(self._read)
        self._glance = lru_cache(maxsize=KEPT_SOLUTIONS)(self._solved)
        self.gist, self.prefers = cache(self._gist), cache(self._prefers)

    @property
    def answers(self) -> list[Callable[[int], object]]:
        """All that may flip."""
        benches = [partial(self.gist, player) for player in PLAYERS]
        return [*benches, self.prefers] if self.today.order_is_marked else list(benches)

    def _read(self, at: int) -> tuple[Scenario, Sides[MatchGame] | None]:
        scenario, games = self.today.scenario, self.today.games
        if games and (number := numbers_of(scenario).get(self.slider.field)):
            # The standard tactics' numbers alter only the goal rates, so the form need not be read again.
            moved = replace(scenario, table=scenario.needed_goals_table().with_middle(number, self.stops[at]))
            cells = goal_cells(moved)
            return moved, Sides(*(replace(game, scenario=moved, cells=cells) for game in games))
        scenario = read_form({**self.form, **self.slider.written_at(self.stops[at])})
        return scenario, clock_games(scenario)

    def _solved(self, player: int, at: int) -> Glance:
        return glance_at(*self._match(at), player)

    def _gist(self, player: int, at: int) -> Gist | None:
        """None at a stop that the page would refuse, such as a minute too late to meet a player's limit."""
        with suppress(SubsimError):
            return self.today.gists[player] if at == self.here else self._glance(player, at).gist
        return None

    def _prefers(self, at: int) -> Sides[Verdict]:
        scenario = self.today.scenario if at == self.here else self._match(at)[0]
        beliefs = solve_beliefs(scenario)
        return Sides(*(beliefs.really if beliefs else solve_orders(scenario.payoff_table())).prefers)

    def news(self, own: int, other: int) -> str:
        """What is said at the other stop, and not at this one."""
        if self.gist(0, other) is None:
            return "The match cannot be as typed there."
        scenario = self.today.scenario
        changed = (player for player in PLAYERS if self.gist(player, own) != self.gist(player, other))
        sentences = [
            bench_headline(scenario, self._glance(player, other).told().advice) for player in changed
        ]
        if self.today.order_is_marked and self.prefers(own) != self.prefers(other):
            sentences.append(headline(self.prefers(other), scenario.teams, terms_of(scenario)))
        return " ".join(f"{sentence}." for sentence in sentences)


class _Today(NamedTuple):
    scenario: Scenario
    games: Sides[MatchGame] | None
    gists: list[Gist]
    seconds: float
    order_is_marked: bool
    """Whether the order of play is part of the answer, as it is for `sweep`."""


@lru_cache(maxsize=2)
def _today(fields: tuple[tuple[str, str], ...]) -> _Today:
    scenario, start = read_form(dict(fields)), time.process_time()
    games = clock_games(scenario)
    gists = [glance_at(scenario, games, player).gist for player in PLAYERS]
    order_is_marked = games is None or not follows_advice(scenario, order_matters=True)
    return _Today(scenario, games, gists, time.process_time() - start, order_is_marked)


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


def _marks(form: Form, field: str) -> dict[str, Any]:
    today = _today(tuple(form.items()))
    scenario, slider = today.scenario, sliders_of(form, today.scenario).get(field)
    if slider is None or (field == "minute" and scenario.goal_cells is None):
        return {"stretches": [], "why": "The table is as typed, so it does not follow the clock."}
    if today.seconds > SLOWEST_TRY:
        return {
            "stretches": [],
            "why": "There is too much match left to play out at every stop, so it has no marks.",
        }
    line = _Line(form, slider)
    if scenario.goal_cells is None and slider.cell:
        chances = np.array([_chances({**form, **slider.written_at(stop)}, slider) for stop in line.stops])
        tries = list(tries_for_a_cell(scenario, slider.cell, chances))
        flips = sorted({at for answer_at in line.answers for at in flips_between(answer_at, tries)})
        ends = pairwise([0, *flips, len(line.stops)])
        return {
            "stretches": [
                _stretch(line, start, end - 1, _beyond(line, start, start - 1), _beyond(line, end - 1, end))
                for start, end in ends
            ]
        }
    # Each try solves the rest of the match, so only the nearest flip on each side is looked for.
    tries = _tries(scenario, line)
    first, below = _reach(line, [at for at in reversed(tries) if at <= line.here], -1)
    last, above = _reach(line, [at for at in tries if at >= line.here], 1)
    return {"stretches": [_stretch(line, first, last, below, above)]}


def _reach(line: _Line, tries: list[int], way: int) -> tuple[int, Beyond]:
    """The last stop that has today's advice, and what lies beyond it."""
    flip = nearest_flip(line.answers, tries)
    return (tries[-1], None) if flip is None else (flip - way, _beyond(line, line.here, flip))


def _tries(scenario: Scenario, line: _Line) -> list[int]:
    """They take in the ends that `sweep` tries, so no mark stands where it finds that the advice holds."""
    slider, stops = line.slider, np.array(line.stops)
    if slider.labels:
        # A plan on the standard tactics starts at half-time, unless a card or a player's minutes hurry it.
        is_hurried = any(scenario.red_cards) or any(one.subs or one.off_by for one in scenario.bench)
        first = slider.labels.index(str(HALF_TIME)) if scenario.table.shapes and not is_hurried else 0
        return sorted({0, *range(first, len(stops), MINUTES_APART), line.here, len(stops) - 1})
    if slider.cell:
        ends = goals_dial(scenario, slider.cell, int(slider.field[-1])).plausible
    else:
        number = numbers_of(scenario)[slider.field]
        ends = (round(float(number.low), 2), round(float(number.high), 2))
    # Outwards, where the slider has no stop at an end.
    low, high = np.searchsorted(stops, [ends[0] + NEAR, ends[1] - NEAR]) - [1, 0]
    return sorted({0, max(0, int(low)), line.here, min(len(stops) - 1, int(high)), len(stops) - 1})


def _chances(form: Form, slider: Slider) -> list[float]:
    """In proportion, for the slider's cell of a table of chances or odds."""
    assert slider.cell is not None
    if form["kind"] == "odds":
        return [float(implied_chance(price, "a price")) for price in cell_of(form, *slider.cell).items]
    return [float(form[field]) for field in cell_fields("chances", *slider.cell)]


def _stretch(line: _Line, first: int, last: int, below: Beyond, above: Beyond) -> dict[str, Any]:
    return {"from": line.stops[first], "to": line.stops[last], "below": below, "above": above}


def _beyond(line: _Line, own: int, other: int) -> Beyond:
    """None past the end of the slider."""
    if not 0 <= other < len(line.stops):
        return None
    lead_in = (("Back to", "On to") if line.slider.labels else ("Down to", "Up to"))[other > own]
    label = line.slider.label(line.stops[other])
    return {"value": line.stops[other], "at": label, "words": f"{lead_in} {label} → {line.news(own, other)}"}
