"""The sheets of an xlsx workbook, as its owner sees them."""

import html
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple

from subsim.errors import Place, SubsimError, warn
from subsim.files.syntax.sheet_cells import FormulaText, NumberedRow, cell_text
from subsim.files.syntax.text import unpacks_too_large

MOST_COLUMNS = 200
UNPACKED_RATIO = 20

# Reading row by row, openpyxl tells of neither merged cells nor formulas that were never worked out.
_MERGED = re.compile(r"""<(?:\w+:)?mergeCell ref=["']([A-Z]{1,3}[0-9]+):([A-Z]{1,3}[0-9]+)""")
_HIDDEN_ROW = re.compile(r'<row r="([0-9]+)"[^<>]* hidden="(?:1|true)"')
_UNSAVED_FORMULA = re.compile(
    r'<c r="([A-Z]{1,3}[0-9]+)"(?![^<>]*t="str")[^<>]*><f[^<>]*?(?:/>|>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>'
)


@dataclass(frozen=True)
class Workbook:
    visible: dict[str, Iterator[NumberedRow]]
    """By name, with the sheet left open first."""
    open_sheet: str
    hidden: tuple[str, ...]


def read_workbook(data: bytes, file: str, most_bytes: int) -> Workbook:
    try:
        sizes = {part.filename: part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()}
    except Exception:
        raise _damaged(file) from None
    if any(name.endswith((".csv", ".gz", ".json")) for name in sizes):
        raise SubsimError(
            "this is a zip archive of other files", "Unpack it, and give the folder.", Place(file)
        )
    unpacked = sum(sizes.values())
    if unpacked > most_bytes * UNPACKED_RATIO:
        raise unpacks_too_large(file, most_bytes * UNPACKED_RATIO)
    try:
        with warnings.catch_warnings(action="ignore"):
            reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
            reader.read()
            book, parts = reader.wb, {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    except Exception:
        raise _damaged(file) from None
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    shown.sort(key=lambda sheet: sheet is not book.active)
    return Workbook(
        {sheet.title: _noted_lines(sheet, reader.archive, parts[sheet.title], file) for sheet in shown},
        book.active.title if book.active else "",
        tuple(sheet.title for sheet in book.worksheets if sheet.sheet_state != "visible"),
    )


def _damaged(file: str) -> SubsimError:
    return SubsimError("this is not a workbook that can be read", "Save it as .xlsx or CSV.", Place(file))


def _noted_lines(sheet: Any, archive: zipfile.ZipFile, part: str, file: str) -> Iterator[NumberedRow]:
    """With a note on the first row that its owner cannot see."""
    try:
        xml = archive.read(part).decode(errors="replace")
    except Exception:
        raise _damaged(file) from None
    hidden = set(map(int, _HIDDEN_ROW.findall(xml)))
    for number, cells in _lines(sheet, xml, file):
        if number in hidden and any(cells):
            warn(
                "hidden rows, such as this one, are read too. Delete any that should not count.",
                Place(file, number),
            )
            hidden.clear()
        yield number, cells


def _lines(sheet: Any, xml: str, file: str) -> Iterator[NumberedRow]:
    try:
        formulas, merges = _unsaved_formulas(xml), _merges(xml)
        carried: dict[int, tuple[str, int]] = {}
        # The size that a file states for its sheet is often wrong.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(), 1):
            if not row:
                continue
            cells = [cell_text(cell.value, cell.number_format or "") for cell in row[:MOST_COLUMNS]]
            cells += [""] * (MOST_COLUMNS - len(cells))
            for column, formula in formulas.get(number, {}).items():
                cells[column] = formula
            for column, (text, last_row) in carried.items():
                if number <= last_row:
                    cells[column] = text
            for column, last_row in merges.get(number, {}).items():
                carried[column] = cells[column], last_row
            yield number, cells
    except Exception:  # openpyxl lets through whatever its XML and zip readers raise
        raise _damaged(file) from None


def _unsaved_formulas(xml: str) -> dict[int, dict[int, str]]:
    """By row and column, each as it was typed, so that it is refused only where its value is needed."""
    formulas: dict[int, dict[int, str]] = defaultdict(dict)
    for address, formula in _UNSAVED_FORMULA.findall(xml):
        row, column = coordinate_to_tuple(address)
        if column <= MOST_COLUMNS:
            formulas[row][column - 1] = FormulaText("=" + html.unescape(formula))
    return formulas


def _merges(xml: str) -> dict[int, dict[int, int]]:
    """By row and column, the last row that a merged cell reaches down to."""
    merges: dict[int, dict[int, int]] = defaultdict(dict)
    for first, last in _MERGED.findall(xml):
        row, column = coordinate_to_tuple(first)
        if column <= MOST_COLUMNS:
            merges[row][column - 1] = coordinate_to_tuple(last)[0]
    return merges
