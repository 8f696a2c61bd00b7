"""The page's fields.

A form is flat text, as the address holds it: `minute`, `score.home`, `tactic.away.1`, `cell.0.1.2`. Each value
takes its field's name as its place, so the readers of scenario files check it, and an error names its field.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from subsim.errors import Place, SubsimError, TooLargeError, quoted, suggestion
from subsim.files.syntax.nodes import Entries, Items, Node, Scalar, is_blank
from subsim.files.syntax.text import folded
from subsim.football.chances import OUTCOMES
from subsim.football.sides import SIDES, Side
from subsim.scenario.scenario import MOST_TACTICS
from subsim.scenario.table import STANDARD_TACTICS

Form = Mapping[str, str]
PRICES = ("home", "draw", "away")
MORE = "more"
"""The field that holds, as YAML, every key that has no field of its own."""
STYLE, STYLE_NAME = "style", "style.name"
"""A house style's text, and the name of its file."""
CELL_PARTS: dict[str, Sequence[str]] = {
    "standard": SIDES,
    "adjusted": SIDES,
    "effects": SIDES,
    "rates": SIDES,
    "chances": OUTCOMES,
    "odds": PRICES,
    "none": (),
}
"""By kind of table. `adjusted` is the standard tactics once edited, and `none` leaves it all to named subs."""
FIXED_KINDS = ("chances", "odds")
"""Their figures are for one moment, and do not follow the match."""
USUAL_BENCHES = "table.benches"
"""Set for a table that began as the standard tactics. Under it, a blank bench is still a usual one."""
NEEDS_STANDARD = "kind"
"""The field at fault where players are known by position, and the table has no figures for that."""
_FIELD_WORDS = {
    "off_by": '"Off by"',
    "is in keep_on": "is to be kept on",
    "keep_on": '"Keep on"',
    "off names": '"Off" names',
    "fresh_legs's": "fresh legs'",
    "[3, 1, 0]": "3, 1, 0",
}
"""The page's words for a file's, in the readers' messages. Users' own text is in quotes, and is left alone."""
_FILE_WORD = re.compile(f'"[^"]*"|({"|".join(map(re.escape, _FIELD_WORDS))})')


class Field(Place):
    """A place on the page. A message stands beside it, so it need not be named."""


class Tactic(NamedTuple):
    name: str
    was: str
    """What the other keys call it. They catch up with a new name only once that is finished."""
    standard: str = ""
    """The standard tactic whose ranges it has, whatever it is called."""


def kind_of(form: Form) -> str:
    kind = form.get("kind", "standard")
    if kind not in CELL_PARTS:
        cause = f"{quoted(kind)} is not a kind of table"
        raise SubsimError(cause, suggestion(kind, CELL_PARTS), Field("kind"))
    return kind


def tactics_of(form: Form, side: Side) -> list[Tactic]:
    if kind_of(form) == "standard":
        usual = {f"tactic.{side}.{at}": name for at, name in enumerate(STANDARD_TACTICS)}
        return [
            Tactic(form.get(one, name), form.get(f"{one}.was", name), name) for one, name in usual.items()
        ]
    fields = list(takewhile(form.__contains__, (f"tactic.{side}.{at}" for at in count())))
    if len(fields) > MOST_TACTICS:
        cause = f"there are more than the limit of {MOST_TACTICS} tactics"
        raise TooLargeError(cause, "Merge or remove some.", Field("table"))
    unclaimed = set(STANDARD_TACTICS).difference(form.get(f"{one}.standard") for one in fields)
    tactics = []
    for one in fields:
        was = form.get(f"{one}.was") or form[one]
        by_name = folded(was) if folded(was) in unclaimed else ""
        tactics.append(Tactic(form[one], was, form.get(f"{one}.standard") or by_name))
    return tactics


def cell_fields(kind: str, row: int, column: int) -> list[str]:
    return [f"cell.{row}.{column}.{part}" for part in range(len(CELL_PARTS[kind]))]


def cell_of(form: Form, row: int, column: int) -> Items:
    names = cell_fields(kind_of(form), row, column)
    parts = tuple(Scalar(form.get(name, "").strip(), Field(name)) for name in names)
    return Items(parts, Field(f"cell.{row}.{column}"))


def typed(form: Form, name: str) -> Scalar | None:
    value = Scalar(form.get(name, "").strip(), Field(name))
    return None if is_blank(value) else value


def mapping(values: Mapping[str, Node | None], field: str = "") -> Entries | None:
    """Of the values that were given; None if there are none."""
    entries = tuple((Scalar(key, node.place), node) for key, node in values.items() if node is not None)
    return Entries(entries, Field(field) if field else entries[0][1].place) if entries else None


def several(form: Form, group: str, parts: Sequence[str], blank: str = "") -> Items | None:
    """Fields that are filled in together or not at all."""
    names = [f"{group}.{part}" for part in parts]
    if not any(typed(form, name) for name in names):
        return None
    return Items(tuple(typed(form, name) or Scalar(blank, Field(name)) for name in names), Field(group))


def problems_of(error: SubsimError) -> list[dict[str, str]]:
    problems = list(map(_problem, (error, *error.others)))
    return [problem for at, problem in enumerate(problems) if problem not in problems[:at]]


def _problem(error: SubsimError) -> dict[str, str]:
    """Without its hint, and with the field that it is about. Only an uploaded file is named."""
    place, field = error.place, ""
    if place and (isinstance(place, Field) or place.file == MORE):
        field = place.file
        place = Place(f"line {place.line}") if place.line else None
    message = str(SubsimError(error.cause, error.cure, place))
    if field not in ("", MORE):
        message = _FILE_WORD.sub(lambda found: _FIELD_WORDS.get(found[1], found[0]), message)
    return {"field": field, "message": message}
