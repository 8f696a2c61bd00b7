"""The typed numbers that a sweep can turn: a goal number, a chance, the minute, and the sides' strength."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
from numpy.polynomial import Chebyshev, chebyshev

from subsim.analysis.sweep.directions import (
    PLAUSIBLE_SHIFT,
    Cell,
    Direction,
    all_cells,
    cell_name,
    loose,
    parse_cell,
)
from subsim.arrays import Floats
from subsim.errors import SubsimError, quoted, warn
from subsim.exact import from_float
from subsim.football.clock import KICK_OFF, Minute
from subsim.football.sides import SIDES, Sides
from subsim.goals.process import play_out
from subsim.goals.rates import GoalRates
from subsim.goals.strength import rates_under, strength_factors
from subsim.scenario.implied import implied_rates, unreal_scoring
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import GoalsTable, Range

REACH, MOST_ADDED = 3, 6
"""A goal number runs from 0 to this many times what was typed, or this much more if that is less."""
PLAUSIBLE_SHARE = 0.4
WIDEST_SUPREMACY, PLAUSIBLE_SUPREMACY = 0.8, 0.75
"""As a share of the match's expected goals; and in goals, either side of today's."""
FEWEST_GOALS, MOST_GOALS = 0.1, 8
STRENGTH_NODES = 7
_GOALS = re.compile(r"(home|away)[ _-]goals")


@dataclass(frozen=True)
class Dial:
    name: str
    """What `--vary` calls it."""
    kind: Literal["goals", "assumption", "chance", "minute", "strength"]
    typed: float
    low: float
    high: float
    plausible: tuple[float, float]
    goals_at: Callable[[Floats], Floats] | None = field(default=None, compare=False, repr=False)
    """From values of the dial to the table's goal numbers, [row, column, side, value]. None for the minute."""
    range: Range | None = None
    """The range that was typed or assumed for it."""
    scorer: tuple[Cell, int] | None = None
    shift: Direction | None = None
    """For a chance, whose values are in percent."""
    minutes: tuple[Minute, ...] = ()
    """The minute's values are places in this list, since extra time and added time share their numbers."""
    total_goals: float = 0.0
    """Strength is the home side's expected goals less the away side's before kick-off, with this total."""

    @property
    def is_goals(self) -> bool:
        return self.kind in ("goals", "assumption")

    def number(self, value: float) -> float:
        return self.minutes[round(value)].number if self.minutes else value


def names_a_dial(scenario: Scenario, text: str) -> bool:
    ending = loose(text).rpartition("/")[2]
    known = ("minute", "strength", *(loose(one.name) for one in scenario.table.ranges))
    return loose(text) in known or "goal" in ending


def parse_dial(scenario: Scenario, text: str) -> tuple[Scenario, Dial]:
    """The dial, and the scenario that it turns: a table of chances becomes the goal rates that they imply."""
    name = loose(text)
    if name in ("minute", "strength"):
        scenario = _with_goals(scenario, name)
        return scenario, minute_dial(scenario) if name == "minute" else _strength_dial(scenario)
    for one in scenario.table.ranges:
        if name == loose(one.name):
            return scenario, range_dial(scenario, one)
    cell, _, ending = text.rpartition("/")
    if not (found := _GOALS.fullmatch(loose(ending))) or not cell:
        example = f"{cell_name(scenario, (0, 0))}/home-goals"
        raise SubsimError(f"{quoted(text)} does not name a goal number", f"Write it like {quoted(example)}.")
    if scenario.goal_cells is None:
        raise SubsimError(
            f"a table of {scenario.table_kind} has no goal numbers to vary",
            "Shift its chances, as with draw-to-win, or use a rates or effects table.",
            scenario.place,
        )
    return scenario, goals_dial(scenario, parse_cell(scenario, cell), SIDES.index(found[1]))


def typed_dials(scenario: Scenario) -> list[Dial]:
    """Every number behind a rates or effects table. The standard tactics have assumptions in place of cells."""
    if scenario.goal_cells is None:
        return []
    if scenario.table.shapes and scenario.table.ranges:
        dials = [range_dial(scenario, one) for one in scenario.table.ranges]
    else:
        dials = [goals_dial(scenario, cell, side) for cell in all_cells(scenario) for side in (0, 1)]
    dials.append(minute_dial(scenario))
    if scenario.table_kind == "effects":
        # With no room to vary the strength, the other numbers still have their flips.
        with suppress(SubsimError):
            dials.append(_strength_dial(scenario))
    return dials


def _with_goals(scenario: Scenario, name: str) -> Scenario:
    scenario.needed_situation(f"varying the {name}")
    if unreal := unreal_scoring(scenario):
        raise unreal.refusal(scenario)
    if name == "strength" and scenario.table_kind != "effects":
        warn(
            "the table is taken to hold at today's strength, and its goal rates to scale as real matches' do."
        )
    if scenario.goal_cells is None:
        kind = scenario.table_kind
        warn(f"a table of {kind} holds for one moment, so this uses the steady goal rates that it implies.")
    return as_goal_rates(scenario)


def as_goal_rates(scenario: Scenario) -> Scenario:
    """With a table of chances replaced by the goal rates that they imply."""
    if scenario.goal_cells is not None:
        return scenario
    goals = tuple(tuple(Sides(*map(from_float, cell)) for cell in row) for row in implied_rates(scenario))
    return replace(scenario, table=GoalsTable("rates", goals))


def _turning(scenario: Scenario, per_unit: dict[tuple[int, int, int], float]) -> Callable[[Floats], Floats]:
    typed = np.array(scenario.goal_cells, float)[..., None]

    def goals_at(values: Floats) -> Floats:
        goals = np.repeat(typed, len(values), axis=-1)
        for place, amount in per_unit.items():
            goals[place] = amount * values
        return goals

    return goals_at


def goals_dial(scenario: Scenario, cell: Cell, side: int) -> Dial:
    place = (*cell, side)
    typed = float(scenario.needed_goal_cells()[cell[0]][cell[1]][side])
    own = next((one for one in scenario.table.ranges if not one.key and one.scales == (place,)), None)
    high = max(min(REACH * typed, typed + MOST_ADDED), float(own.high) if own else 0, 1)
    margin = PLAUSIBLE_SHARE * typed or 0.5
    plausible = (float(own.low), float(own.high)) if own else (max(0, typed - margin), typed + margin)
    name = f"{cell_name(scenario, cell)}/{SIDES[side]}-goals"
    goals_at = _turning(scenario, {place: 1.0})
    return Dial(name, "goals", typed, 0, high, plausible, goals_at, own, (cell, side))


def range_dial(scenario: Scenario, assumed: Range) -> Dial:
    if not assumed.key:
        ((row, column, side),) = assumed.scales
        return goals_dial(scenario, (row, column), side)
    cells, typed = scenario.needed_goal_cells(), float(assumed.mid)
    per_unit = {
        (row, column, side): float(cells[row][column][side]) / typed for row, column, side in assumed.scales
    }
    plausible = (float(assumed.low), float(assumed.high))
    return Dial(
        assumed.name,
        "assumption",
        typed,
        0,
        REACH * typed,
        plausible,
        _turning(scenario, per_unit),
        assumed,
    )


def chance_dial(scenario: Scenario, shift: Direction) -> Dial:
    chances = scenario.chances[shift.cell[0]][shift.cell[1]]
    typed, high = (
        float(100 * chances[shift.target]),
        float(100 * (chances[shift.target] + chances[shift.source])),
    )
    plausible = (max(0, typed - PLAUSIBLE_SHIFT), min(high, typed + PLAUSIBLE_SHIFT))
    return Dial(shift.name(scenario), "chance", typed, 0, high, plausible, shift=shift)


def minute_dial(scenario: Scenario) -> Dial:
    situation = scenario.needed_situation("varying the minute")
    minutes = tuple(sorted({*situation.clock.minutes(), situation.now}))
    last = len(minutes) - 1
    return Dial("minute", "minute", minutes.index(situation.now), 0, last, (0, last), minutes=minutes)


def _strength_dial(scenario: Scenario) -> Dial:
    if (model := scenario.model) is None:
        raise SubsimError("varying the strength needs a model of real matches", "Load the scenario with one.")
    neutral = scenario.conditions.neutral
    at_kick_off = GoalRates(model, True, 0, neutral, rates_under(scenario.conditions, model).factors)
    expected = play_out(at_kick_off, model.clock(), [KICK_OFF], 0).goals[0]
    if scenario.strength and scenario.strength.expected_goals:
        expected = np.array(scenario.strength.expected_goals, float)
    total, typed = float(expected.sum()), float(expected[0] - expected[1])
    widest = max(abs(typed), min(WIDEST_SUPREMACY * total, total - 2 * FEWEST_GOALS, 2 * MOST_GOALS - total))
    no_room = SubsimError(
        "the sides expect too few or too many goals to vary their strength", "Check the strength."
    )
    if widest < FEWEST_GOALS:
        raise no_room

    def expected_at(supremacy: Floats) -> Floats:
        return np.array([total + supremacy, total - supremacy]) / 2

    # A side's multiplier is nearly in proportion to its expected goals, so a few nodes fix the rest.
    nodes = widest * chebyshev.chebpts2(STRENGTH_NODES)
    per_goal = strength_factors(model, expected_at(nodes).T, neutral=neutral).T / expected_at(nodes)
    if np.isnan(per_goal).any():
        raise no_room
    curves = [Chebyshev.fit(nodes, side, STRENGTH_NODES - 1) for side in per_goal]

    def factors(supremacy: Floats) -> Floats:
        return np.asarray([curve(supremacy) for curve in curves] * expected_at(supremacy))

    def goals_at(values: Floats) -> Floats:
        ratios = factors(values) / factors(np.array([typed]))
        return np.asarray(np.array(scenario.goal_cells, float)[..., None] * ratios)

    plausible = (max(-widest, typed - PLAUSIBLE_SUPREMACY), min(widest, typed + PLAUSIBLE_SUPREMACY))
    return Dial("strength", "strength", typed, -widest, widest, plausible, goals_at, total_goals=total)
