"""The directions worth drawing when the user names none: those that lead to the nearest flips."""

from subsim.analysis.sweep.directions import Cell, Direction, all_cells
from subsim.analysis.sweep.nearest import Flip, NearestFlips
from subsim.analysis.sweep.segments import LineSweep, sweep_line
from subsim.analysis.sweep.typed import sweep_dials
from subsim.scenario.scenario import Scenario


def telling_directions(found: NearestFlips) -> tuple[Direction, Direction]:
    """Two that span a map. A flip to the opposite order says more than one to indifference."""
    scenario = found.scenario
    flips = sorted(found.flips, key=lambda flip: flip.prefers == "either")
    options = [_towards(flip, scenario) for flip in flips]
    options += [_from_likeliest(scenario, cell, 1) for cell in all_cells(scenario)]
    first = options[0]
    if other := next((option for option in options if option.cell != first.cell), None):
        return first, other
    return first, _from_likeliest(scenario, first.cell, 2)


def telling_cell(found: NearestFlips) -> Cell:
    """The one that is nearest to any flip."""
    return found.flips[0].cell if found.flips else (0, 0)


def telling_line(found: NearestFlips) -> LineSweep:
    """Along the typed goal number that is nearest to flipping the order, or else along a shift of chances."""
    if found.typed_flips:
        return sweep_dials(found.scenario, [found.typed_flips[0].dial])[0]
    direction = _towards(found.flips[0], found.scenario) if found.flips else telling_directions(found)[0]
    return sweep_line(found.scenario, direction)


def _towards(flip: Flip, scenario: Scenario) -> Direction:
    typed = scenario.chances[flip.cell[0]][flip.cell[1]]
    order = sorted(range(3), key=lambda outcome: flip.example[outcome] - typed[outcome])
    return Direction(flip.cell, order[0], order[-1])


def _from_likeliest(scenario: Scenario, cell: Cell, step: int) -> Direction:
    chances = scenario.chances[cell[0]][cell[1]]
    source = chances.index(max(chances))
    return Direction(cell, source, (source + step) % 3)
