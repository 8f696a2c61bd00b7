"""The form's table, and the edits that change its shape or its kind."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from typing import Self, cast
from urllib.parse import parse_qsl, urlencode

import numpy as np

from subsim.errors import SubsimError
from subsim.files.scenarios.overrides import overlaid
from subsim.files.scenarios.standard import standard_table_of
from subsim.files.syntax.nodes import Entries, from_python
from subsim.files.syntax.text import folded, tidy
from subsim.football.chances import Chances
from subsim.football.sides import SIDES, Side, Sides
from subsim.goals.strength import rates_under
from subsim.render.common.numbers import decimal, plain
from subsim.scenario.implied import implied_rates
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import STANDARD_TACTICS, PairGrid, Range, TypedTable
from subsim.web import stamps
from subsim.web.fields import (
    FIXED_KINDS,
    MORE,
    USUAL_BENCHES,
    Field,
    Form,
    Tactic,
    cell_fields,
    kind_of,
    tactics_of,
)
from subsim.web.form import NUMBERS, START, playing_of, read_form
from subsim.web.more import more_of, more_text, more_with_new_names, without

LONGEST_PRICE = 1000
ASIDE = "aside"
"""The field that keeps a typed table while another is in use, and the choice that brings it back."""
_AS_CONVERTED = "table.converted"
"""A checksum of a table that the page made from another. Until it is edited, nothing in it is the user's own."""
_OF_THE_TABLE = ("kind", "tactic.", "cell.", "playing.", "source", "table.")


@dataclass(frozen=True)
class FormTable:
    """All of it is text, as typed. Cells are indexed by home tactic, away tactic and part."""

    kind: str
    tactics: Sides[list[Tactic]]
    cells: list[list[list[str]]]

    @classmethod
    def of(cls, form: Form) -> Self:
        kind = kind_of(form)
        home, away = tactics = Sides(*(tactics_of(form, side) for side in SIDES))
        if kind == "standard":
            return cls(kind, tactics, cell_texts(_standard_goals(form)))
        cells = [
            [[form.get(name, "") for name in cell_fields(kind, row, column)] for column in range(len(away))]
            for row in range(len(home))
        ]
        return cls(kind, tactics, cells)

    def fields(self) -> dict[str, str]:
        fields = {"kind": self.kind}
        for side, tactics in zip(SIDES, self.tactics, strict=True):
            for at, one in enumerate(tactics):
                name = f"tactic.{side}.{at}"
                fields |= {name: one.name, f"{name}.was": one.was, f"{name}.standard": one.standard}
        for row, line in enumerate(self.cells):
            for column, cell in enumerate(line):
                fields |= dict(zip(cell_fields(self.kind, row, column), cell, strict=True))
        return fields

    def put_in(self, form: Form) -> Form:
        rest = {name: text for name, text in form.items() if not name.startswith(("tactic.", "cell."))}
        return (
            rest
            | self.fields()
            | ({USUAL_BENCHES: "usual"} if "standard" in (self.kind, form.get("kind")) else {})
        )

    def checksum(self) -> str:
        return str(zlib.crc32(repr([self.cells, [one.name for own in self.tactics for one in own]]).encode()))

    def converted_from(self, form: Form) -> Form:
        return {**self.put_in(form), _AS_CONVERTED: self.checksum()}

    def editable(self) -> Self:
        return replace(self, kind="adjusted") if self.kind == "standard" else self

    def keeping(self, side: Side, kept: Sequence[int], tactics: list[Tactic]) -> Self:
        """With these of one side's rows or columns, as these tactics."""
        if side == "away":
            cells = [[row[at] for at in kept] for row in self.cells]
            return replace(self.editable(), tactics=Sides(self.tactics.home, tactics), cells=cells)
        cells = [self.cells[at] for at in kept]
        return replace(self.editable(), tactics=Sides(tactics, self.tactics.away), cells=cells)


def _standard_goals(form: Form) -> PairGrid:
    """They follow the standard tactics' own numbers, as long as those can be read."""
    for fields in (form, {**START, **{name: form.get(name, "") for name in NUMBERS}}):
        with suppress(SubsimError):
            return read_form(fields).needed_goal_cells()
    return standard_table_of().goals or ()


def cell_texts(goals: Sequence[Sequence[Sequence[Fraction | float]]]) -> list[list[list[str]]]:
    return [[list(map(decimal, cell)) for cell in row] for row in goals]


def typed_ranges(table: TypedTable) -> dict[tuple[int, int, int], Range]:
    """By row, column and scoring side. The standard tactics' ranges belong to no one cell."""
    return {one.scales[0]: one for one in table.ranges if not one.key}


def ends_of(span: Range) -> tuple[Fraction, ...]:
    """As it is typed: with its middle only if that is off centre."""
    is_centred = span.low + span.high == 2 * span.mid
    return (span.low, span.high) if is_centred else (span.low, span.mid, span.high)


def with_tactic_added(form: Form, side: Side) -> Form:
    """It starts as a copy of the first, so that the scenario stays whole."""
    tactics = tactics_of(form, side)
    if not tactics:
        return form
    taken = {folded(one.name) for one in tactics}
    name = next(name for number in count(len(tactics) + 1) if (name := f"tactic {number}") not in taken)
    rows = [*range(len(tactics)), 0]
    return FormTable.of(form).keeping(side, rows, [*tactics, Tactic(name, name)]).put_in(form)


def with_tactic_removed(form: Form, side: Side, removed: int) -> Form:
    tactics, playing = tactics_of(form, side), playing_of(form, side)
    kept = [at for at in range(len(tactics)) if at != removed]
    table = FormTable.of(form).keeping(side, kept, [tactics[at] for at in kept])
    in_play = {f"playing.{side}": str(kept.index(playing) or "") if playing in kept else ""}
    return _standard_if_unchanged(table, {**table.put_in(form), **in_play})


def _standard_if_unchanged(table: FormTable, form: Form) -> Form:
    """So that to add a tactic and then remove it leaves all as it was, fresh legs and players included."""
    is_whole = all(tuple(one.standard for one in own) == STANDARD_TACTICS for own in table.tactics)
    standard = {**form, "kind": "standard"}
    is_same = table.kind == "adjusted" and is_whole and FormTable.of(standard).cells == table.cells
    return standard if is_same else form


def settled_names(form: Form) -> Form:
    """The fields that change when More takes up the tactics' new names. It waits until they are good ones."""
    fields: dict[str, str] = {}
    for side in SIDES:
        tactics = tactics_of(form, side)
        if len({folded(one.name) for one in tactics if tidy(one.name)}) < len(tactics):
            return {}
        fields |= {f"tactic.{side}.{at}.was": one.name for at, one in enumerate(tactics)}
    with suppress(SubsimError):
        return fields | {MORE: more_with_new_names(form)}
    return {}


def with_table_of(form: Form, other: Form) -> Form:
    """Its table, with the source and the tactics in play that go with it. A typed one is put aside."""
    own, others = ({k: v for k, v in one.items() if k.startswith(_OF_THE_TABLE)} for one in (form, other))
    rest = {name: text for name, text in form.items() if name not in own}
    if kind_of(form) in ("standard", "none") or form.get(_AS_CONVERTED) == FormTable.of(form).checksum():
        return rest | others
    return rest | others | {ASIDE: urlencode(own)}


def with_kind(form: Form, kind: str) -> Form:
    """The same table, as nearly as another kind can say it."""
    if kind == ASIDE:
        return with_table_of(
            {**form, ASIDE: ""}, dict(parse_qsl(form.get(ASIDE, ""), keep_blank_values=True))
        )
    if kind_of({"kind": kind}) in ("standard", "none"):
        return with_table_of(form, {"kind": kind})
    table = FormTable.of(form)
    if kind == "effects" and table.kind in ("standard", "adjusted"):
        return with_table_of(form, replace(table, kind=kind).converted_from(form))
    scenario = read_form({**form, **stamps.tables_own_moment(form)})
    if kind in ("chances", "odds"):
        written = _percentages if kind == "chances" else _prices
        cells = [[written(cell) for cell in row] for row in scenario.chances]
    else:
        cells = cell_texts(_goals(scenario, kind))
    tactics = table.tactics if table.kind != "none" else plain_tactics(scenario)
    converted = FormTable(kind, tactics, cells).converted_from(form)
    return with_table_of(form, stamps.with_table_for_now(converted) if scenario.goal_cells else converted)


def carried_over(form: Form) -> Form:
    """With all chances and odds, true or believed, as the goals per 90 that they imply where they were typed."""
    scenario, more = read_form({**form, **stamps.tables_own_moment(form)}), more_of(form)
    carried = dict(with_kind(form, "rates") if kind_of(form) in FIXED_KINDS else form)
    for side, bench in zip(SIDES, scenario.bench, strict=True):
        if bench.belief and bench.belief.table.chances:
            cells, (home, away) = (
                cell_texts(implied_rates(replace(scenario, table=bench.belief.table))),
                scenario.tactics,
            )
            rates = {name: dict(zip(away, row, strict=True)) for name, row in zip(home, cells, strict=True)}
            believed = from_python({"beliefs": {side: {"rates": rates}}}, Field(MORE))
            more = cast(Entries, overlaid(without(more, [("beliefs", side)]), believed))
            carried[MORE] = more_text(more)
    return stamps.with_table_for_now(carried)


def plain_tactics(scenario: Scenario) -> Sides[list[Tactic]]:
    roles = scenario.table.roles or [[None] * len(names) for names in scenario.tactics]
    return Sides(
        *(
            [Tactic(name, name, role or "") for name, role in zip(names, own, strict=True)]
            for names, own in zip(scenario.tactics, roles, strict=True)
        )
    )


def _percentages(chances: Chances) -> list[str]:
    win, not_lost = (round(100 * share, 1) for share in (chances.win, chances.win + chances.draw))
    return [plain(share) for share in (win, not_lost - win, 100 - not_lost)]


def _prices(chances: Chances) -> list[str]:
    least = Fraction(1, LONGEST_PRICE)
    return [decimal(1 / min(max(chance, least), 1 - least)) for chance in chances]


def _goals(scenario: Scenario, kind: str) -> list[list[list[float]]]:
    situation = scenario.needed_situation(f"a table of {kind}")
    moment = (situation.clock, situation.now, situation.lead)
    if scenario.goal_cells is None:
        rates = np.array(implied_rates(scenario))
    else:
        rates = np.array(scenario.goal_cells, float) * scenario.rates.per_90(*moment)
    if kind != "rates":
        if scenario.model is None:
            raise SubsimError("there is no model of real matches")
        rates /= rates_under(situation, scenario.model).per_90(*moment)
    goals: list[list[list[float]]] = rates.tolist()
    return goals
