"""Rows under a header, from CSV or xlsx as spreadsheets and people save them."""

import csv
import io
import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.syntax.sheet_cells import NumberedRow, cell_text
from subsim.files.syntax.text import (
    MEGABYTE,
    MOST_BYTES,
    PathArgument,
    decode,
    folded_key,
    read_bytes,
    read_text,
    tidy,
    unpacks_too_large,
)

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
HEADER_WITHIN_ROWS = 50
_DELIMITERS = ",;\t|"
_NOTE = re.compile(r"\W*(notes?|sources?|nb) ?:", re.IGNORECASE)
_TEXT_FILE_BYTES = 20 * MEGABYTE


class NoHeaderError(SubsimError):
    """No row names all the required columns."""


@dataclass(frozen=True)
class Sheet:
    """Its rows can be read once. Each is its line and its cells, trimmed, in the order of `columns`."""

    file: str
    header_line: int
    columns: tuple[str, ...]
    """The required columns, then those of the optional ones that are there."""
    read: Callable[[bool], Iterator[NumberedRow]]
    """The rows. Given True, one with too many values gets a note, and is not refused."""
    above: tuple[NumberedRow, ...] = ()
    """The rows before the header, untrimmed."""

    @property
    def rows(self) -> Iterator[NumberedRow]:
        return self.read(False)


def read_sheet(
    path: PathArgument, required: Sequence[str], optional: Sequence[str] = (), most_bytes: int = MOST_BYTES
) -> Sheet:
    """Find the header, past any title, and skip empty rows and other columns. Gzipped CSV is unpacked."""
    file, data = str(path), read_bytes(path, most_bytes)
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data, file, required, optional, most_bytes)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "this is an old .xls workbook, or one with a password"
        raise SubsimError(cause, "Save it as .xlsx or CSV, with no password.", Place(file))
    if data.startswith(b"\x1f\x8b"):
        data = _gunzipped(data, file, most_bytes)
    text = decode(data, file)
    readings = {delimiter: _csv_lines(text, delimiter, file) for delimiter in _DELIMITERS}
    return under_header(readings, file, required, optional)[1]


def _from_workbook(
    data: bytes, file: str, required: Sequence[str], optional: Sequence[str], most_bytes: int
) -> Sheet:
    from subsim.files.syntax.workbook import read_workbook

    book = read_workbook(data, file, most_bytes)
    try:
        title, sheet = under_header(book.visible, file, required, optional, name_closest=True)
    except SubsimError as error:
        if book.hidden:
            error.cure += f" Hidden sheets are not read: {', '.join(quoted(one) for one in book.hidden[:5])}."
        raise
    if title != book.open_sheet:
        warn(
            f"the sheet {quoted(title)} is used, since the open one, {quoted(book.open_sheet)}, "
            f"does not show the columns {', '.join(required)}.",
            Place(file),
        )
    return sheet


def frame_sheet(frame: Any, required: Sequence[str], optional: Sequence[str] = ()) -> Sheet:
    """A DataFrame as a sheet, its rows numbered as in the CSV that it would save as."""
    if not hasattr(frame, "itertuples"):
        raise SubsimError(f"a DataFrame is needed, not {type(frame).__name__}", "For a dict, use from_dict.")
    frame = frame.reset_index(drop=not any(frame.index.names))
    texts = zip(*(_column_texts(column) for _, column in frame.items()), strict=True)
    lines = enumerate(itertools.chain([[str(name) for name in frame.columns]], texts), 1)
    return under_header({"": lines}, "DataFrame", required, optional)[1]


def _column_texts(column: Any) -> Iterator[str]:
    # The array keeps 32-bit floats as they are; the column itself would widen them, noise and all.
    return ("" if gap else cell_text(cell) for cell, gap in zip(column.array, column.isna(), strict=True))


def is_sheet(path: PathArgument) -> bool:
    """By its ending. A .txt may be YAML too, so it must have a header, as Excel's Unicode Text has."""
    suffix = Path(path).suffix.lower()
    if suffix == ".txt":
        lines = read_text(path, _TEXT_FILE_BYTES).split("\n", HEADER_WITHIN_ROWS)[:HEADER_WITHIN_ROWS]
        return any(map(_looks_like_header, lines))
    return suffix in SHEET_SUFFIXES


def _looks_like_header(line: str) -> bool:
    might_be_yaml = line.startswith(" ") or re.search(r"[:\[\]{}]|^\t*(#|- )", line)
    return not might_be_yaml and sum(cell.strip('" ')[:1].isalpha() for cell in re.split("[,;\t]", line)) >= 3


def _column_key(heading: str) -> str:
    """`Win %`, `win (%)` and `Home tactic` head the columns `win` and `home`."""
    return folded_key(re.sub(r"(?i)[ _]*(\(%\)|%|(?<=[ _])tactic)$", "", tidy(heading[:200])))


def under_header(
    readings: Mapping[str, Iterator[NumberedRow]],
    file: str,
    required: Sequence[str],
    optional: Sequence[str],
    name_closest: bool = False,
) -> tuple[str, Sheet]:
    """Take the first reading (a delimiter, or a worksheet) that has a row with every required heading."""
    closest_line, closest_missing, where = 1, list(required), ""
    for title, lines in readings.items():
        above: list[NumberedRow] = []
        for number, cells in itertools.islice(lines, HEADER_WITHIN_ROWS):
            keys = [_column_key(cell) for cell in cells]
            missing = [name for name in required if name not in keys]
            if len(missing) < len(closest_missing):
                closest_line, closest_missing = number, missing
                where = f" of the sheet {quoted(title)}" if name_closest else ""
            if missing:
                above.append((number, cells))
                continue
            columns = (*required, *(name for name in optional if name in keys))
            for name in columns:
                if keys.count(name) > 1:
                    cause = f"the column {quoted(name)} is repeated"
                    raise SubsimError(cause, "Remove or rename one of them.", Place(file, number))
            return title, Sheet(
                file, number, columns, partial(_body, lines, keys, columns, file), tuple(above)
            )
    raise NoHeaderError(
        f"the header{where} has no column called {', '.join(closest_missing)}",
        f"One of the first {HEADER_WITHIN_ROWS} rows must name the columns {', '.join(required)}.",
        Place(file, closest_line),
    )


def _body(
    lines: Iterator[NumberedRow], keys: list[str], columns: tuple[str, ...], file: str, lenient: bool
) -> Iterator[NumberedRow]:
    positions = [keys.index(name) for name in columns]
    width = len(keys)
    # Pasted tables repeat their header. Two letters rule most rows out at little cost.
    header_starts = {spell(columns[0][:2]) for spell in (str.lower, str.upper, str.capitalize)}
    for number, cells in lines:
        if cells and ":" in cells[0] and _NOTE.match(cells[0]):
            continue
        if len(cells) < width:
            cells = [*cells, *[""] * (width - len(cells))]
        elif len(cells) > width and any(cell.strip()[:1].isdigit() for cell in cells[width:]):
            cause = f"the row has {len(cells)} values under {width} headings"
            cure = "Write decimals with a point, put quotes round a name with a comma, or add the heading."
            if not lenient:
                raise SubsimError(cause, cure, Place(file, number))
            warn(f"{cause}, so only the first {width} are read.", Place(file, number), cure)
        picked = [cells[at].strip() for at in positions]
        if not all(picked) and (not any(picked) or cells[0].startswith("#")):
            continue
        if picked[0][:2] in header_starts and tuple(map(_column_key, picked)) == columns:
            continue
        yield number, picked


def _csv_lines(text: str, delimiter: str, file: str) -> Iterator[NumberedRow]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        cause = f"this is not valid CSV ({error})"
        raise SubsimError(cause, "Close the quote that opens here.", Place(file, start)) from None


def _gunzipped(data: bytes, file: str, most_bytes: int) -> bytes:
    import gzip
    import zlib

    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most_bytes + 1)
    except (OSError, EOFError, zlib.error):
        raise SubsimError("the gzipped file is damaged", "Compress it again.", Place(file)) from None
    if len(unpacked) > most_bytes:
        raise unpacks_too_large(file, most_bytes)
    return unpacked
