"""Sweeps over a typed number, in plain words."""

from subsim.analysis.sweep.dials import Dial
from subsim.analysis.sweep.directions import Cell, cell_name
from subsim.analysis.sweep.typed import TypedFlip
from subsim.render.common.numbers import Number, fixed, plain
from subsim.render.common.terms import named
from subsim.render.sweep.order_words import consequence, pairing
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import Range


def _goals_label(scenario: Scenario, cell: Cell, side: int) -> str:
    number = "goal rate" if scenario.table_kind == "rates" else "goal multiplier"
    return f"the {number} for {scenario.teams[side]} in {pairing(scenario, cell)}"


def range_label(assumed: Range, scenario: Scenario) -> str:
    if assumed.key:
        return f"the multiplier for {assumed.name}"
    row, column, side = assumed.scales[0]
    return _goals_label(scenario, (row, column), side)


def result_name(outcome: int, scenario: Scenario) -> str:
    home, away = scenario.teams
    return (f"a win for {home}", "a draw", f"a win for {away}")[outcome]


def dial_label(dial: Dial, scenario: Scenario) -> str:
    if dial.shift:
        return f"the chance of {result_name(dial.shift.target, scenario)} in {pairing(scenario, dial.shift.cell)}"
    if dial.scorer:
        return _goals_label(scenario, *dial.scorer)
    if dial.range:
        return range_label(dial.range, scenario)
    return "the minute" if dial.minutes else f"{scenario.teams.home}'s edge in goals before kick-off"


def row_label(dial: Dial, scenario: Scenario) -> str:
    """Short enough for a table."""
    if dial.shift:
        result = (f"{scenario.teams.home} win", "Draw", f"{scenario.teams.away} win")[dial.shift.target]
        return f"{result} in {cell_name(scenario, dial.shift.cell)}"
    if dial.scorer:
        cell, side = dial.scorer
        return f"{scenario.teams[side]} goals in {cell_name(scenario, cell)}"
    return f"{scenario.teams.home} edge in goals" if dial.kind == "strength" else dial.name


def axis_label(dial: Dial, scenario: Scenario) -> str:
    if dial.minutes:
        return "Minutes played, at this score"
    if dial.kind == "strength":
        home, away = scenario.teams
        return (
            f"Expected goals before kick-off, {home} less {away}, out of {fixed(dial.total_goals, 2)} in all"
        )
    return f"Values of {dial_label(dial, scenario)}"


def value_text(dial: Dial, value: Number) -> str:
    if dial.minutes:
        return str(dial.minutes[round(value)])
    return f"+{plain(value)}" if dial.kind == "strength" and value > 0 else plain(value)


def values_text(dial: Dial, *ends: Number) -> str:
    return " to ".join(dict.fromkeys(value_text(dial, end) for end in sorted(ends)))


def switch_text(scenario: Scenario, player: int, tactic: int) -> str:
    return (
        "no switch" if tactic == scenario.bench[player].playing else named(scenario.tactics[player][tactic])
    )


def _edge(goals: float) -> str:
    return f"{plain(abs(goals))} goals {'better' if goals > 0 else 'worse'}"


def _supposing(flip: TypedFlip, scenario: Scenario) -> str:
    dial, (home, away) = flip.dial, scenario.teams
    if dial.minutes:
        first, last = (dial.minutes[round(end)] for end in sorted((flip.at, flip.until)))
        return (
            f"At this score {first.phrase}"
            if first == last
            else f"At this score from minute {first} to {last}"
        )
    if dial.kind == "strength":
        return f"If {home} were from {_edge(flip.at)} to {_edge(flip.until)} than {away} before kick-off"
    values, typed = values_text(dial, flip.at, flip.until), value_text(dial, dial.typed)
    return f"If {dial_label(dial, scenario)} were {values} and not {typed}"


def typed_flip_headline(flip: TypedFlip, scenario: Scenario) -> str:
    return f"{_supposing(flip, scenario)}, {consequence(flip.after.prefers, scenario.teams)}"
