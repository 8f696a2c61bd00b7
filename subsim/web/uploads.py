"""What a file that is opened or dropped turns out to be: a house style, a squad table, or a match."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from subsim.errors import SubsimError, fact_of, gathered_notes
from subsim.files.matches.log import is_log
from subsim.files.style import parse_style
from subsim.files.syntax.nodes import keys_of
from subsim.files.syntax.sheet import NoHeaderError, is_sheet
from subsim.files.syntax.text import read_bytes, read_text
from subsim.files.syntax.yaml_reader import read_yaml
from subsim.web import logs
from subsim.web.fields import STYLE, STYLE_NAME, Form
from subsim.web.form import START
from subsim.web.opening import as_a_file
from subsim.web.squads import rows_in, with_rows

_STYLE_KEYS = {"base", "background", "text", "font", "logo", "colours", "colors"}
_MATCH_KEYS = {"minute", "score", "bench", "events", "effects", "rates", "chances", "odds"}


class Upload(NamedTuple):
    kind: str
    """A `match` replaces every field. A `sheet`, a `squad` or a `style` replaces only its own."""
    form: Form
    """A squad is the home side's here."""
    notes: list[str]


def uploaded(name: str, data: bytes, is_squad: bool, beside: Sequence[tuple[str, bytes]] = ()) -> Upload:
    """`is_squad` says that it was meant for one, so that its faults are named as a squad's."""
    with as_a_file(name, data, beside) as path:
        return _squad(path) if is_squad else opened(path)


def opened(path: Path) -> Upload:
    if is_sheet(path) and not is_log(path):
        with suppress(NoHeaderError):
            return _squad(path)
    elif _is_style(path):
        with gathered_notes() as notes:
            parse_style(text := read_text(path), path.name)
        return Upload("style", {STYLE: text, STYLE_NAME: path.name}, list(map(fact_of, notes)))
    form, notes, is_table = logs.opened(path)
    return Upload("sheet" if is_table else "match", form, notes)


def first_form(path: Path) -> Form:
    """What the page starts with, given this file."""
    kind, form, _ = opened(path)
    return {**START, **form} if kind in ("squad", "style") else form


def _squad(path: Path) -> Upload:
    rows, notes = rows_in(read_bytes(path), path.name)
    return Upload("squad", with_rows({}, "home", rows), notes)


def _is_style(path: Path) -> bool:
    with suppress(SubsimError):
        keys = keys_of(read_yaml(path))
        return bool(keys & _STYLE_KEYS) and not keys & _MATCH_KEYS
    return False
