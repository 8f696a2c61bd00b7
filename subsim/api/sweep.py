"""`subsim sweep`: where the verdict flips."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from subsim.analysis.sweep.choices import telling_cell, telling_line
from subsim.analysis.sweep.dials import names_a_dial, parse_dial
from subsim.analysis.sweep.directions import parse_direction
from subsim.analysis.sweep.maps import FlipMap, map_cell, map_named
from subsim.analysis.sweep.nearest import NearestFlips, find_nearest_flips
from subsim.analysis.sweep.on_the_clock import AdviceLine, advice_line, follows_advice, lines_by_lead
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
from subsim.render.sweep.json_keys import advice_json, line_json, map_json, nearest_json, situations_json
from subsim.render.sweep.nearest_document import nearest_document
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle


@dataclass(frozen=True)
class NearestResult(Answer, NearestFlips):
    """What `sweep` returns with no option."""

    whole_range: bool = False

    def json(self) -> Json:
        return nearest_json(self) | advice_json((line, {}) for line in self.advice_lines)

    def document(self) -> Document:
        return nearest_document(self)

    def records(self) -> Records:
        return self.rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        if self.advice_lines:
            from subsim.render.sweep.advice_figure import draw_advice_lines

            return draw_advice_lines(self.scenario, self.advice_lines, look, ax)
        if self.order_flips:
            return LineResult.of(telling_line(self), whole_range=self.whole_range).draw(look, ax)
        found = map_cell(self.scenario, telling_cell(self))
        return MapResult.of(found, whole_range=self.whole_range).draw(look, ax)


@dataclass(frozen=True)
class LineResult(Answer, LineSweep):
    """What `sweep` returns for one thing to vary."""

    whole_range: bool = False

    @cached_property
    def advice_lines(self) -> list[AdviceLine]:
        if self.dial and follows_advice(self.scenario, self):
            return [advice_line(self.scenario, self.dial, self.whole_range)]
        return []

    def json(self) -> Json:
        return line_json(self) | advice_json((line, {}) for line in self.advice_lines)

    def document(self) -> Document:
        if self.advice_lines:
            return advice_line_document(self.scenario, *self.advice_lines)
        return line_document(self, self.whole_range)

    def records(self) -> Records:
        return self.rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.sweep.advice_figure import draw_advice_lines
        from subsim.render.sweep.line_figure import draw_line

        if self.advice_lines:
            return draw_advice_lines(self.scenario, self.advice_lines, look, ax)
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

    @cached_property
    def advice_by_lead(self) -> dict[int, AdviceLine]:
        return (
            {}
            if self.order_matters and not isinstance(self.scenario.table, StandardTactics)
            else lines_by_lead(self.scenario)
        )

    def json(self) -> Json:
        by_lead = self.advice_by_lead.items()
        return situations_json(self) | advice_json((line, {"home_lead": lead}) for lead, line in by_lead)

    def document(self) -> Document:
        if self.advice_by_lead:
            return by_lead_document(self, self.advice_by_lead)
        return situations_document(self)

    def records(self) -> Records:
        return self.rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.sweep.advice_figure import draw_by_lead
        from subsim.render.sweep.situations_figure import draw_situations

        if self.advice_by_lead:
            return draw_by_lead(self.scenario, self.advice_by_lead, look, ax)
        return draw_situations(self, look, ax)


def sweep(
    scenario: Scenario,
    *,
    vary: str | Sequence[str] = (),
    cell: str | None = None,
    situations: bool = False,
    whole_range: bool = False,
) -> Answer:
    """Find exactly where the verdict flips. With no option: the smallest change to each cell that flips it.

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

        def about_the_order(is_so: bool = True) -> None:
            if is_so and not isinstance(scenario.table, StandardTactics):
                warn_of_unheeded(scenario, "sweep")

        if situations:
            mapped = map_situations(scenario, stage("Mapping"))
            about_the_order(mapped.order_matters)
            return SituationsResult.of(mapped, notes)
        if any(names_a_dial(scenario, text) for text in directions):
            if len(directions) > 1:
                cure = "Vary a goal number, the minute or strength alone; --situations maps minute and score."
                raise SubsimError("only shifts of chances make a map", cure)
            with_goals, dial = parse_dial(scenario, directions[0])
            (line,) = sweep_dials(with_goals, [dial])
            about_the_order(not follows_advice(scenario, line))
            return LineResult.of(line, notes, scenario=scenario, whole_range=whole_range)
        about_the_order(bool(directions) or cell is not None)
        if len(directions) == 1:
            line = sweep_line(scenario, parse_direction(scenario, directions[0]))
            return LineResult.of(line, notes, whole_range=whole_range)
        if directions or cell is not None:
            found = map_named(scenario, directions if cell is None else cell)
            return MapResult.of(found, notes, whole_range=whole_range)
        flips = find_nearest_flips(scenario, stage("Finding flips"))
        about_the_order(not flips.follows_advice)
        if flips.follows_advice:
            stage("Playing out the match for each value")
        return NearestResult.of(flips, notes, whole_range=whole_range)
