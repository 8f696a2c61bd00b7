"""The page's sliders: where each can stop, and what it writes in the form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from subsim.analysis.sweep.directions import Cell
from subsim.files.scenarios.prices import USUAL_BOOK, implied_chance
from subsim.files.scenarios.standard import standard_table_of
from subsim.goals.changes import FRESH_LEGS
from subsim.render.common.numbers import plain
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import Range, StandardTactics
from subsim.web.fields import Form, cell_fields, cell_of, kind_of
from subsim.web.form import NUMBERS
from subsim.web.table import ends_of, typed_ranges

TRADES_WITH = (1, 2, 1)
"""Win and loss take their chance from the draw, and the draw from the loss."""
_TRACKS = {
    "shape": ((0.6, 1.6, 0.01), (0.25, 4, 0.05)),
    "legs": ((0.9, 1.1, 0.005), (0.5, 2, 0.02)),
    "effects": ((0.4, 2, 0.01), (0, 4, 0.02), (0, 10, 0.05)),
    "rates": ((0, 4, 0.02), (0, 10, 0.05), (0, 50, 0.25)),
    "odds": ((1.02, 4, 0.02), (1.1, 12, 0.1), (1.5, 40, 0.25), (5, 1000, 5)),
}
"""(lowest, highest, step). A slider has the first that holds its value with room to spare."""
_CHANCE_STEP = 0.5


@dataclass(frozen=True)
class Slider:
    """static/writing.js writes what `written_at` does, from the fields as they stand at that moment."""

    field: str
    low: float
    high: float
    step: float
    value: float
    cell: Cell | None = None
    labels: Sequence[str] = ()
    """What to write at each stop, where that is not a number."""
    ends: Sequence[float] = ()
    """Of a typed range, which moves in proportion."""
    chances: Sequence[float] = ()
    """Of its cell, in percent, if it trades with one of them."""
    plausible: Sequence[float] = ()
    """The range that real matches leave, wherever the slider has been moved to."""

    def stops(self) -> list[float]:
        """Its present value is one, though that may lie between two steps."""
        steps = int(round((self.high - self.low) / self.step, 6))
        return sorted({*(round(self.low + at * self.step, 6) for at in range(steps + 1)), self.value})

    def label(self, stop: float) -> str:
        return self.labels[round(stop)] if self.labels else _text(stop)

    def written_at(self, stop: float) -> Form:
        if self.chances and self.cell:
            fields, chances = cell_fields("chances", *self.cell), list(self.chances)
            moved = fields.index(self.field)
            chances[moved], chances[TRADES_WITH[moved]] = stop, self.high - stop
            return dict(zip(fields, map(_text, chances), strict=True))
        if self.ends:
            return {self.field: " to ".join(_text(end * stop / self.value) for end in self.ends)}
        return {self.field: self.label(stop)}

    def json(self, form: Form) -> dict[str, Any]:
        fields = cell_fields("chances", *self.cell) if self.chances and self.cell else [self.field]
        return {
            "min": self.low,
            "max": self.high,
            "step": self.step,
            "value": self.value,
            "labels": self.labels,
            "ends": self.ends,
            "chances": self.chances,
            "plausible": self.plausible,
            "tradesWith": fields[TRADES_WITH[fields.index(self.field)]] if self.chances else None,
            "readFrom": {field: form.get(field, "") for field in fields},
        }


def _text(number: float) -> str:
    return plain(number, 4)


def sliders_of(form: Form, scenario: Scenario) -> dict[str, Slider]:
    """By the field that each sits beside."""
    minutes = scenario.conditions.clock.minutes()
    now = sum(minute < scenario.now for minute in minutes) if scenario.now is not None else 0
    sliders = [Slider("minute", 0, len(minutes) - 1, 1, now, labels=list(map(str, minutes)))]
    sliders += (_number_slider(field, number, form) for field, number in numbers_of(scenario).items())
    for cell in product(range(len(scenario.tactics.home)), range(len(scenario.tactics.away))):
        fields = cell_fields(kind_of(form), *cell)
        if scenario.table.kind == "chances":
            sliders += _chance_sliders(scenario, cell, fields)
        elif scenario.table.kind == "odds":
            sliders += _price_sliders(cell, fields, form)
        else:
            sliders += _goal_sliders(scenario, cell, fields)
    return {slider.field: slider for slider in sliders}


def numbers_of(scenario: Scenario) -> dict[str, Range]:
    """The standard tactics' own numbers, by field."""
    ranges = {one.key: one for one in scenario.table.ranges}
    return {
        field: ranges[key]
        for field, key in NUMBERS.items()
        if isinstance(scenario.table, StandardTactics) and key in ranges
    }


def _track(kind: str, value: float) -> tuple[float, float, float]:
    tracks = _TRACKS[kind]
    roomy = (one for one in tracks if one[0] <= value <= one[1] - (one[1] - one[0]) / 10)
    return next(roomy, tracks[-1] if value > tracks[0][0] else min(tracks))


def _number_slider(field: str, number: Range, form: Form) -> Slider:
    value, is_a_range = float(number.mid), " to " in form.get(field, "")
    seen = next(one for one in standard_table_of().ranges if one.key == number.key)
    return Slider(
        field,
        *_track("legs" if NUMBERS[field][0] == FRESH_LEGS else "shape", value),
        value,
        ends=list(map(float, ends_of(number))) if is_a_range else (),
        plausible=(float(seen.low), float(seen.high)),
    )


def _goal_sliders(scenario: Scenario, cell: Cell, fields: list[str]) -> Iterator[Slider]:
    ranges, (row, column) = typed_ranges(scenario.table), cell
    for scorer, field in enumerate(fields):
        value, span = float(scenario.needed_goal_cells()[row][column][scorer]), ranges.get((*cell, scorer))
        ends = list(map(float, ends_of(span))) if span else ()
        yield Slider(field, *_track(scenario.table.kind, value), value, cell, ends=ends)


def _chance_sliders(scenario: Scenario, cell: Cell, fields: list[str]) -> Iterator[Slider]:
    row, column = cell
    now = [float(100 * chance) for chance in scenario.chances[row][column]]
    for field, own, traded in zip(fields, now, TRADES_WITH, strict=True):
        yield Slider(field, 0, round(own + now[traded], 9), _CHANCE_STEP, own, cell, chances=now)


def _price_sliders(cell: Cell, fields: list[str], form: Form) -> Iterator[Slider]:
    """Each stops where its cell would no longer be a real book."""
    chances = [float(implied_chance(typed, "a price")) for typed in cell_of(form, *cell).items]
    for field, chance in zip(fields, chances, strict=True):
        price, others = round(1 / max(chance, 1e-9), 6), sum(chances) - chance
        low, high, step = _track("odds", price)
        stops = (round(low + at * step, 6) for at in range(round((high - low) / step) + 1))
        real = [stop for stop in stops if USUAL_BOOK[0] < others + 1 / stop < USUAL_BOOK[1]] or [price]
        yield Slider(field, real[0], real[-1], step, price, cell)
