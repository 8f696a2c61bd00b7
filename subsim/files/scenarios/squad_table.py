"""A squad table, as a club keeps it or FBref exports it, turned into the mapping that a scenario holds in place."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from subsim.errors import Place, SubsimError, TooLargeError, located, warn
from subsim.files.bundled import find_file
from subsim.files.syntax.nodes import Entries, Node, Scalar
from subsim.files.syntax.sheet import ZIPPED, text_readings, under_header
from subsim.files.syntax.sheet_cells import NumberedRow, is_blank
from subsim.files.syntax.text import MOST_BYTES, folded_key, read_bytes, tidy
from subsim.football.sides import SIDES
from subsim.football.vocabulary import bare

MOST_PLAYERS = 60
FIGURES = ("minutes", "goals", "assists", "penalties")
A_PLAYER = "{position: FW, minutes: 1500, goals: 6, assists: 1}"
SPELLINGS = {
    "name": ("name", "player", "playername", "fullname"),
    "position": ("position", "pos", "positions", "role"),
    "minutes": ("minutes", "min", "mins", "minutesplayed", "minsplayed", "playingtimemin"),
    "goals": ("goals", "gls", "goalsscored", "performancegls", "g"),
    "assists": ("assists", "ast", "assist", "performanceast", "a"),
    "penalties": ("penalties", "pk", "pens", "penaltygoals", "penaltiesscored", "performancepk"),
}
_AGAIN_PER_90 = ("gls", "ast", "pk")
_TOTALS = re.compile(r"\b(totals?|sum|average|mean)\b|^\W*(provided by|generated)\b", re.IGNORECASE)
_TO_A_SQUAD = (("bench",), SIDES, ("squad",))
SQUAD_DEPTH = len(_TO_A_SQUAD)


def squad_entries(table: str | bytes, file: str) -> Entries:
    """Each player's name and figures, with the line that he is on. Bytes may be a workbook."""
    sheet = under_header(_readings(table, file), file, ("name", "position"), FIGURES, SPELLINGS)[1]
    players: list[tuple[Scalar, Node]] = []
    for line, (name, position, *figures) in sheet.rows:
        place = Place(file, line)
        if is_blank(position) and (not name or _TOTALS.search(name)):
            continue
        if is_blank(position) and all(is_blank(figure) or figure == "0" for figure in figures):
            warn(f"{tidy(name)[:60]} has no position, and is left out of the squad.", place)
            continue
        check_size(len(players) + 1, place)
        cells = zip(sheet.columns[1:], (position, *figures), strict=True)
        given = tuple((Scalar(key, place), Scalar(text, place)) for key, text in cells if not is_blank(text))
        # FBref's older exports follow a name with a backslash and its address.
        players.append((Scalar(name.partition("\\")[0], place), Entries(given, place)))
    return Entries(tuple(players), Place(file, sheet.header_line))


def check_size(players: int, place: Place) -> None:
    if players > MOST_PLAYERS:
        cause = f"the squad has more than the limit of {MOST_PLAYERS} players"
        raise TooLargeError(cause, "Keep only one club's players in it.", place)


def _readings(table: str | bytes, file: str) -> dict[str, Iterator[NumberedRow]]:
    data = table.encode(errors="replace") if isinstance(table, str) else table
    if data.startswith(ZIPPED):
        from subsim.files.syntax.workbook import read_workbook

        readings = read_workbook(data, file, MOST_BYTES).visible
    else:
        readings = text_readings(data, file)
    return {title: map(_without_rates, lines) for title, lines in readings.items()}


def _without_rates(row: NumberedRow) -> NumberedRow:
    """FBref gives its counts first, and then the same headings again for the rates per 90."""
    line, cells = row
    keys = [bare(cell) for cell in cells]
    is_rate = [key in _AGAIN_PER_90 and keys.index(key) < at for at, key in enumerate(keys)]
    return line, [f"{cell} per 90" if rate else cell for cell, rate in zip(cells, is_rate, strict=True)]


def frame_text(frame: Any) -> str:
    """A DataFrame as CSV, under the lowest of each column's headings."""
    flat = frame.reset_index(drop=not any(frame.index.names))
    levels = (column if isinstance(column, tuple) else (column,) for column in flat.columns)
    headings = [next(filter(None, map(str, reversed(column))), "") for column in levels]
    return str(flat.set_axis(headings, axis="columns").to_csv(index=False))


def is_file_name(node: Node) -> bool:
    """As against a table that is pasted in place."""
    return isinstance(node, Scalar) and "\n" not in node.text.strip()


def not_from_here(place: Place) -> SubsimError:
    cure = f"Write it in place, like squad: {{Nine: {A_PLAYER}}}."
    return SubsimError("a squad's file cannot be opened from here", cure, place)


def with_squads_opened(node: Node, folder: Path | None, depth: int = 0) -> Node:
    """A scenario's keys, with each squad that names a file in place. Nothing else opens one.

    With no folder, as for an upload, a file's name is refused.
    """
    if depth == SQUAD_DEPTH:
        if not (isinstance(node, Scalar) and is_file_name(node)) or is_blank(node.text.strip(" ~")):
            return node
        if folder is None:
            raise not_from_here(node.place)
        with located(node.place):
            path = find_file(node.text.strip().replace("\\", "/"), folder)
        if path.suffix.lower() in (".xls", ".ods"):
            raise SubsimError(
                "this kind of workbook cannot be read", "Save it as .xlsx or CSV.", Place(str(path))
            )
        return squad_entries(read_bytes(path), str(path))
    if not isinstance(node, Entries):
        return node
    entries = (
        (
            key,
            with_squads_opened(value, folder, depth + 1)
            if folded_key(key.text) in _TO_A_SQUAD[depth]
            else value,
        )
        for key, value in node.entries
    )
    return Entries(tuple(entries), node.place)
