"""Sweeps over a typed number, in plain words."""

from subsim.analysis.sweep.dials import Dial
from subsim.analysis.sweep.directions import Cell, cell_name
from subsim.analysis.sweep.typed import TypedFlip
from subsim.render.common.numbers import Number, fixed, plain
from subsim.render.common.terms import named
from subsim.render.move_words import minute_words
from subsim.render.sweep.example_words import round_value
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


def moved_chance(
    scenario: Scenario, outcome: int, typed: Number, near: Number, far: Number, closed: bool
) -> str:
    """`Home's chance of winning rose from 67% to 69%`. The values are in percent."""
    home, away = scenario.teams
    chance = (f"{home}'s chance of winning", "the chance of a draw", f"{away}'s chance of winning")[outcome]
    before, after = plain(typed, 1), round_value(near, far, closed=closed)
    if before == after:
        before = plain(typed, 3)
    exactly = "exactly " if near == far and not closed and after[0].isdigit() else ""
    return f"{chance} {'rose' if far > typed else 'fell'} from {before}% to {exactly}{after}%"


def supposing(dial: Dial, scenario: Scenario, near: float, far: float, *, closed: bool = False) -> str:
    """`If Away scored 9% fewer goals in ...`: an example from the stretch, whose end nearer today's is `near`."""
    home, away = scenario.teams
    if dial.minutes:
        return f"At this score {_minutes_text(dial, near, far)}"
    if dial.shift:
        moved = moved_chance(scenario, dial.shift.target, dial.typed, near, far, closed)
        return f"If {moved} in {pairing(scenario, dial.shift.cell)}"
    if dial.kind == "strength":
        goals = round_value(near, far, closed=closed, places=1)
        if goals == "0":
            return f"If {home} and {away} were evenly matched before kick-off"
        better = home if (near or far) > 0 else away
        return f"If {better} were the better side by {goals} goal{'' if goals == '1' else 's'} a match"
    if dial.scorer and dial.typed:
        (cell, side), ends = dial.scorer, (100 * (end / dial.typed - 1) for end in (near, far))
        change = f"{round_value(*ends, closed=closed)}% {'more' if far > dial.typed else 'fewer'}"
        return f"If {scenario.teams[side]} scored {change} goals in {pairing(scenario, cell)}"
    example = round_value(near, far, closed=closed, places=2)
    return f"If {dial_label(dial, scenario)} were {example} instead of {value_text(dial, dial.typed)}"


def _minutes_text(dial: Dial, *ends: float) -> str:
    start, end = sorted(map(round, ends))
    first, last = (minute_words(dial.minutes[at]) for at in (start, end))
    if start == end:
        return f"at {first}"
    if end == dial.high:
        return f"from {first} on"
    return f"up to {last}" if start == dial.low else f"from {first} to {last}"


def typed_flip_headline(flip: TypedFlip, scenario: Scenario) -> str:
    then = consequence(flip.after.prefers, scenario.teams)
    return f"{supposing(flip.dial, scenario, flip.at, flip.until)}, {then}"
