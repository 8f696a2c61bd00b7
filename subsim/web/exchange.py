"""What a request holds, and the reply that makes the whole form again."""

from collections.abc import Sequence
from typing import Any

from flask import abort, request

from subsim.files.scenarios.squad_table import FIGURES
from subsim.files.style import parse_style
from subsim.football.record import POSITIONS
from subsim.football.sides import SIDES, Side
from subsim.house_style import BASES, HouseStyle
from subsim.scenario.scenario import MOST_TACTICS
from subsim.web import squads, stamps, table
from subsim.web.address import VERSION, VERSION_FIELD
from subsim.web.fields import CELL_PARTS, STYLE, Form
from subsim.web.table import FormTable
from subsim.web.templating import html

Reply = dict[str, Any]


def sent(key: str, kind: type, default: Any = None) -> Any:
    body = request.get_json()
    value = body.get(key, default) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"The request needs {key}.")
    return value


def sent_form(key: str = "form") -> Form:
    form: Form = sent(key, dict)
    if not all(isinstance(text, str) for text in form.values()):
        abort(400, "A form holds only text.")
    # A browser's text may hold half of a surrogate pair, which no file could.
    return {name: text.encode(errors="replace").decode() for name, text in form.items()}


def sent_side() -> Side:
    return next((side for side in SIDES if side == sent("side", str)), None) or abort(400, "No such side.")


def sent_theme() -> HouseStyle:
    """Only a base's name or a style's text is taken from a request, so that it can name no file."""
    if text := sent(STYLE, str, ""):
        return parse_style(text, "the house style")
    return (
        HouseStyle(base) if (base := sent("theme", str, "light")) in BASES else abort(400, "No such theme.")
    )


def laid_out(form: Form, notes: Sequence[str] = (), adding: Side | None = None) -> Reply:
    """The fields, and the parts of the page that are made to hold them. `adding` gets a row for a first player."""
    form = stamps.with_moment_settled({**form, **table.settled_names(form), VERSION_FIELD: VERSION})
    shown = FormTable.of(form)
    counts = [squads.row_count(form, side) or int(side == adding) for side in SIDES]
    return {
        "form": shown.put_in(form),
        "table": html("table", table=shown, parts=CELL_PARTS[shown.kind], most=MOST_TACTICS),
        "squads": html("squads", counts=counts, positions=POSITIONS, figures=FIGURES),
        "notes": notes,
    }
