"""Lines and maps in plain words. A headline has no full stop."""

from fractions import Fraction

import numpy as np

from subsim.analysis.sweep.dials import Dial
from subsim.analysis.sweep.directions import Direction
from subsim.analysis.sweep.maps import FlipMap
from subsim.analysis.sweep.segments import LineSweep, Stretch
from subsim.analysis.sweep.situations import SituationMap
from subsim.analysis.sweep.typed import ranked_flips
from subsim.analysis.table.switches import little_at_stake
from subsim.football.chances import OUTCOMES
from subsim.render.common.numbers import fixed, percent, plain
from subsim.render.common.scenario_words import lead_label
from subsim.render.common.terms import terms_of
from subsim.render.sweep.example_words import supposed, won_and_lost
from subsim.render.sweep.order_words import LITTLE_AT_STAKE, PREFERENCES, consequence, pairing, stance
from subsim.render.sweep.typed_words import (
    axis_label,
    dial_label,
    moved_chance,
    result_name,
    typed_flip_headline,
    values_text,
)
from subsim.scenario.scenario import Scenario


def typed_chance(direction: Direction, scenario: Scenario) -> Fraction:
    """In percent, of the result that the direction adds to. A reader is shown that chance, and not the shift."""
    return 100 * scenario.chances[direction.cell[0]][direction.cell[1]][direction.target]


def direction_text(direction: Direction, scenario: Scenario) -> str:
    home, away = scenario.teams
    gains = (f"{home} win", "Draw", f"{away} win")[direction.target]
    loses = (f"{home} wins", "draws", f"{away} wins")[direction.source]
    return f"{gains} % in {pairing(scenario, direction.cell)}, in place of {loses}"


def map_axes(found: FlipMap) -> list[tuple[str, Fraction]]:
    """Each axis's label, and what to add to the map's coordinates along it."""
    scenario = found.scenario
    if not found.directions:
        return [(f"Chance of {result_name(one, scenario)}, %", Fraction(0)) for one in (0, 1)]
    first, second = found.directions
    overlap = first.target in (second.source, second.target) or second.target == first.source
    if first.cell == second.cell and overlap:
        shifts = (f"from {OUTCOMES[one.source]} to {OUTCOMES[one.target]}" for one in found.directions)
        return [(f"Percentage points moved {shift}", Fraction(0)) for shift in shifts]
    return [(direction_text(one, scenario), typed_chance(one, scenario)) for one in found.directions]


def axis_text(sweep: LineSweep) -> str:
    if isinstance(sweep.direction, Direction):
        return direction_text(sweep.direction, sweep.scenario)
    return axis_label(sweep.direction, sweep.scenario)


def origin(sweep: LineSweep) -> Fraction:
    """What to add to the line's own values, to give those that are shown."""
    direction = sweep.direction
    return typed_chance(direction, sweep.scenario) if isinstance(direction, Direction) else Fraction(0)


def chance_text(sweep: LineSweep, shift: Fraction) -> str:
    """To one decimal, as the nearest flips are, unless that would run two of this line's flips together."""
    edges = {origin(sweep) + one for one in (Fraction(0), *(run[0].start for run in sweep.segments()))}
    places = 1 if len({round(edge, 1) for edge in edges}) == len(edges) else 2
    return f"{plain(origin(sweep) + shift, places)}%"


def stretch_text(sweep: LineSweep, first: Stretch, last: Stretch) -> str:
    if sweep.dial:
        return values_text(sweep.dial, first.start, last.end)
    start, end = chance_text(sweep, first.start), chance_text(sweep, last.end)
    if first.start == last.end:
        return f"exactly {start}"
    if first.includes_start:
        return f"{start} to {end}" if last.includes_end else f"{start} to under {end}"
    return f"over {start}, up to {end}" if last.includes_end else f"between {start} and {end}"


def line_sentence(sweep: LineSweep, player: int) -> str:
    parts = [
        f"{PREFERENCES[run[0].prefers[player]]} at {stretch_text(sweep, run[0], run[-1])}"
        for run in sweep.segments(player)
    ]
    return f"{sweep.scenario.teams[player]} {'; '.join(parts)}."


def line_headline(sweep: LineSweep) -> str:
    """An example from the nearest stretch with another answer."""
    scenario, direction = sweep.scenario, sweep.direction
    if little_at_stake(scenario):
        return LITTLE_AT_STAKE
    if isinstance(direction, Dial):
        if flips := ranked_flips([sweep]):
            return typed_flip_headline(flips[0], scenario)
        whole = values_text(direction, direction.low, direction.high)
        return f"{stance(sweep.today.prefers, scenario.teams)}, as {dial_label(direction, scenario)} runs from {whole}"
    if (nearest := sweep.nearest_other_verdict()) is None:
        return f"{stance(sweep.today.prefers, scenario.teams)}, however far these chances shift"
    player, run = nearest
    then = f"{scenario.teams[player]} {PREFERENCES[run[0].prefers[player]]}"
    if all(len(set(piece.prefers)) == 1 for piece in run):
        then = consequence(run[0].prefers, scenario.teams)
    near, far = (origin(sweep) + end for end in sorted((run[0].start, run[-1].end), key=abs))
    return f"If {moved_chance(scenario, direction.target, origin(sweep), near, far, closed=False)}, {then}"


def share_text(share: Fraction) -> str:
    return percent(share, 0) if share else "exact ties only"


def distance_text(distance: Fraction) -> str:
    return fixed(distance, 3 if 0 < distance < 0.1 else 1)


def map_headline(found: FlipMap) -> str:
    today = stance(found.prefers_today, found.scenario.teams)
    if (nearest := found.nearest_flip()) is None:
        return f"{today}, whatever these chances are"
    distance, _ = nearest
    if not distance:
        return f"{today}, but the least error in these chances could change that"
    return f"{today}, unless these chances are out by {distance_text(distance)} percentage points or more"


def map_example(found: FlipMap) -> str | None:
    """A table near today's that gives another answer."""
    if (nearest := found.nearest_flip()) is None:
        return None
    scenario, region = found.scenario, nearest[1]
    (first, *others), home = found.example_in(region).items(), scenario.teams.home
    (row, column), chances = first
    opening = f"Take {pairing(scenario, (row, column))}."
    change = supposed(scenario.chances[row][column], chances)
    for cell, chances in others:
        change += f", and with {pairing(scenario, cell)} {won_and_lost(chances)}"
    return f"{opening} If {home} {change}, {consequence(region.prefers, scenario.teams)}."


def map_subject(found: FlipMap) -> str:
    cells = " and in ".join(dict.fromkeys(pairing(found.scenario, cell) for cell in found.cells))
    reach = (
        "all that is possible" if found.reach is None else f"errors of up to {found.reach} percentage points"
    )
    return f"The map covers {reach} in {cells}."


def map_subtitle(found: FlipMap) -> str:
    cells = ", and in ".join(dict.fromkeys(pairing(found.scenario, cell) for cell in found.cells))
    return map_example(found) or f"Who would want to change first, if the chances were different in {cells}."


def situations_headline(found: SituationMap) -> str:
    scenario, values = found.scenario, np.abs(found.hold_value)
    player, minute, column = place = tuple(map(int, np.unravel_index(values.argmax(), values.shape)))
    order = "Moving second" if found.hold_value[place] > 0 else "Committing first"
    lead = lead_label(-found.leads[column] if player else found.leads[column])
    return (
        f"{order} is worth most to {scenario.teams[player]} when {lead} {found.minutes[minute].phrase}: "
        f"{terms_of(scenario).rounded.amount(values[place])}"
    )
