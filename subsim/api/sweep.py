"""`subsim sweep`: where the verdict flips."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from subsim.analysis.advice.flips import told_in
from subsim.analysis.sweep.advice_lines import AdviceLine, advice_line, follows_advice, lines_by_lead
from subsim.analysis.sweep.choices import telling_cell, telling_line
from subsim.analysis.sweep.dials import chance_dial, names_a_dial, parse_dial
from subsim.analysis.sweep.directions import parse_direction
from subsim.analysis.sweep.maps import FlipMap, map_cell, map_named
from subsim.analysis.sweep.nearest import NearestFlips, find_nearest_flips
from subsim.analysis.sweep.segments import LineSweep, sweep_line
from subsim.analysis.sweep.situations import SituationMap, map_situations
from subsim.analysis.sweep.typed import sweep_dials
from subsim.analysis.table.ignored_keys import warn_of_unheeded
from subsim.api.answer import Answer, Json, Records
from subsim.api.progress import stage
from subsim.errors import SubsimError, gathered_notes
from subsim.render.document import Document
from subsim.render.sweep.advice_documents import advice_line_document, by_lead_document
from subsim.render.sweep.documents import line_document, map_document, situations_document
from subsim.render.sweep.json_keys import (
    advice_json,
    advice_rows,
    line_json,
    map_json,
    nearest_json,
    situations_json,
    typed_rows,
)
from subsim.render.sweep.nearest_document import nearest_document
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle


def _draw_advice(
    scenario: Scenario, lines: Sequence[AdviceLine], look: "FigureStyle", ax: "Axes | None"
) -> "Chart":
    from subsim.render.sweep.advice_figure import draw_advice_lines

    return draw_advice_lines(scenario, lines, look, ax)


@dataclass(frozen=True)
class NearestResult(Answer, NearestFlips):
    """What `sweep` returns with no option."""

    whole_range: bool = False

    def json(self) -> Json:
        return nearest_json(self) | {"advice": advice_json(self.advice_lines)}

    def document(self) -> Document:
        return nearest_document(self)

    def records(self) -> Records:
        return advice_rows(self.advice_lines) or typed_rows(self) or self.rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        if self.advice_lines:
            return _draw_advice(self.scenario, self.advice_lines, look, ax)
        if self.typed_flips:
            return LineResult.of(telling_line(self), whole_range=self.whole_range).draw(look, ax)
        found = map_cell(self.scenario, telling_cell(self))
        return MapResult.of(found, whole_range=self.whole_range).draw(look, ax)


@dataclass(frozen=True)
class LineResult(Answer, LineSweep):
    """What `sweep` returns for one thing to vary."""

    whole_range: bool = False
    advice_lines: tuple[AdviceLine, ...] = ()

    def json(self) -> Json:
        return line_json(self) | {"advice": advice_json(self.advice_lines)}

    def document(self) -> Document:
        if self.advice_lines:
            return advice_line_document(self, *self.advice_lines)
        return line_document(self, self.whole_range)

    def records(self) -> Records:
        return advice_rows(self.advice_lines) or self.rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.sweep.line_figure import draw_line

        if self.advice_lines:
            return _draw_advice(self.scenario, self.advice_lines, look, ax)
        return draw_line(self, look, ax, whole=self.whole_range)


@dataclass(frozen=True)
class MapResult(Answer, FlipMap):
    """What `sweep` returns for a cell, or for two shifts."""

    whole_range: bool = False

    def json(self) -> Json:
        return map_json(self)

    def document(self) -> Document:
        return map_document(self, self.whole_range)

    def records(self) -> Records:
        return self.rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.sweep.map_figure import draw_map

        return draw_map(self, look, ax, whole=self.whole_range)


@dataclass(frozen=True)
class SituationsResult(Answer, SituationMap):
    """What `sweep` returns for the situations."""

    advice_lines: tuple[AdviceLine, ...] = ()

    def json(self) -> Json:
        return situations_json(self) | {"advice": advice_json(self.advice_lines)}

    def document(self) -> Document:
        return by_lead_document(self, self.advice_lines) if self.advice_lines else situations_document(self)

    def records(self) -> Records:
        return advice_rows(self.advice_lines) or self.rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.sweep.situations_figure import draw_situations

        if self.advice_lines:
            return _draw_advice(self.scenario, self.advice_lines, look, ax)
        return draw_situations(self, look, ax)


def sweep(
    scenario: Scenario,
    *,
    vary: str | Sequence[str] = (),
    cell: str | None = None,
    situations: bool = False,
    whole_range: bool = False,
) -> Answer:
    """Find where the advice, or the better order of play, flips. With no option: the nearest flips.

    Args:
        scenario: The table to vary.
        vary: A shift such as `keep going/patient/draw-to-win`, or two of them for a map. Or one typed number:
            `keep going/patient/home-goals` (or `away-goals`), `minute` or `strength`.
        cell: A cell such as `shut up shop/all-out`, to map every win, draw and loss that it could hold.
        situations: Whether to map minute and score, for a rates or effects table.
        whole_range: Whether the text and the figure show all that is possible, not just what is plausible.

    >>> found = subsim.sweep(subsim.load("70min-lead.yaml"), vary="keep going/patient/draw-to-win")
    >>> found.to_dict()["direction"]
    'keep going/patient/draw-to-win'
    """
    directions = [vary] if isinstance(vary, str) else vary
    if len(directions) > 2 or bool(directions) + (cell is not None) + situations > 1:
        cure = "Give one or two --vary, one --cell, or --situations."
        raise SubsimError("that asks for more than one sweep", cure)
    with gathered_notes(scenario) as notes:
        found = _swept(scenario, directions, cell, situations, whole_range)
        if isinstance(found, MapResult) or not found.advice_lines:
            _check_the_order_is_sound(scenario)
    return found.of(found, notes)


def _swept(
    scenario: Scenario, directions: Sequence[str], cell: str | None, situations: bool, whole_range: bool
) -> NearestResult | LineResult | MapResult | SituationsResult:
    if situations:
        stage("Mapping")
        mapped = map_situations(scenario)
        lines = lines_by_lead(scenario) if follows_advice(scenario, mapped.order_matters) else ()
        return SituationsResult.of(mapped, advice_lines=lines)
    if any(names_a_dial(scenario, text) for text in directions):
        if len(directions) > 1:
            cure = "Vary a goal number, the minute or strength alone; --situations maps minute and score."
            raise SubsimError("only shifts of chances make a map", cure)
        with_goals, dial = parse_dial(scenario, directions[0])
        (line,) = sweep_dials(with_goals, [dial])
        # The clock goes by what the standard tactics' changes do, and not by their cells.
        moves_the_advice = scenario.goal_cells and not (scenario.table.shapes and dial.scorer)
        lines = ()
        if moves_the_advice and follows_advice(scenario, len(line.segments()) > 1):
            lines = (advice_line(scenario, dial, told_in(scenario), whole_range),)
        return LineResult.of(line, scenario=scenario, whole_range=whole_range, advice_lines=lines)
    if len(directions) == 1:
        shift, lines = parse_direction(scenario, directions[0]), ()
        if scenario.goal_cells is None and follows_advice(scenario, order_matters=True):
            lines = (advice_line(scenario, chance_dial(scenario, shift), told_in(scenario), whole_range),)
        return LineResult.of(sweep_line(scenario, shift), whole_range=whole_range, advice_lines=lines)
    if directions or cell is not None:
        return MapResult.of(
            map_named(scenario, directions if cell is None else cell), whole_range=whole_range
        )
    return NearestResult.of(find_nearest_flips(scenario, stage("Finding flips")), whole_range=whole_range)


def _check_the_order_is_sound(scenario: Scenario) -> None:
    """With beliefs, `run` gives another order of play than the main table's, which is all that can be swept."""
    if any(bench.belief for bench in scenario.bench):
        raise SubsimError(
            "this sweep is of the order of play between benches that both know the table, and one has beliefs",
            "Take the beliefs out, or use sweep with no option, which tests the advice.",
            scenario.place,
        )
    if not scenario.table.shapes and max(map(len, scenario.tactics)) > 1:
        warn_of_unheeded(scenario, "the order of play")
