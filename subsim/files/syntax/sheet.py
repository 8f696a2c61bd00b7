"""Rows under a header, from CSV or xlsx as spreadsheets and people save them."""

import csv
import io
import itertools
import re
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.syntax.sheet_cells import NumberedRow, cell_text
from subsim.files.syntax.text import (
    MEGABYTE,
    MOST_BYTES,
    PathArgument,
    decode,
    ending,
    folded_key,
    read_bytes,
    read_start,
    read_text,
    tidy,
)
from subsim.football.vocabulary import bare

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
HEADER_WITHIN_ROWS = 50
_DELIMITERS = ",;\t|"
_NOTE = re.compile(r"\W*(notes?|sources?|nb) ?:", re.IGNORECASE)
_TEXT_FILE_BYTES = 20 * MEGABYTE
_TOP_BYTES = 32_000
ZIPPED = b"PK\x03\x04"

Spellings = Mapping[str, Sequence[str]]
"""For some columns, the bare headings that stand for them, the likeliest first."""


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
    headings: Mapping[str, str] = field(default_factory=dict)
    """As the file spells them, for `columns` and every other."""

    @property
    def rows(self) -> Iterator[NumberedRow]:
        return self.read(False)


def read_sheet(
    path: PathArgument,
    required: Sequence[str],
    optional: Sequence[str] = (),
    most_bytes: int = MOST_BYTES,
    spellings: Spellings | None = None,
) -> Sheet:
    """Find the header, past any title, and skip empty rows and other columns."""
    file, data = str(path), read_bytes(path, most_bytes)
    if data.startswith(ZIPPED):
        return _from_workbook(data, file, required, optional, most_bytes, spellings)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "this is an old .xls workbook, or one with a password"
        raise SubsimError(cause, "Save it as .xlsx or CSV, with no password.", Place(file))
    return under_header(text_readings(data, file), file, required, optional, spellings)[1]


def text_readings(data: bytes, file: str) -> dict[str, Iterator[NumberedRow]]:
    """The rows as each delimiter would give them."""
    text = decode(data, file)
    return {delimiter: _csv_lines(text, delimiter, file) for delimiter in _DELIMITERS}


def top_rows(source: Any) -> list[Sequence[str]]:
    """Those that may be the header of a path or a DataFrame, on any sheet or with any delimiter."""
    if hasattr(source, "itertuples"):
        return [[str(name) for name in (*source.index.names, *source.columns) if name is not None]]
    file, start = str(source), read_start(source, _TOP_BYTES)
    if start.startswith(ZIPPED):
        from subsim.files.syntax.workbook import read_workbook

        readings = list(
            read_workbook(read_bytes(source, _TEXT_FILE_BYTES), file, _TEXT_FILE_BYTES).visible.values()
        )
    else:
        readings = list(text_readings(start, file).values())
    with warnings.catch_warnings(action="ignore"):
        return [cells for lines in readings for _, cells in itertools.islice(lines, HEADER_WITHIN_ROWS)]


def _from_workbook(
    data: bytes,
    file: str,
    required: Sequence[str],
    optional: Sequence[str],
    most_bytes: int,
    spellings: Spellings | None,
) -> Sheet:
    from subsim.files.syntax.workbook import read_workbook

    book = read_workbook(data, file, most_bytes)
    try:
        title, sheet = under_header(book.visible, file, required, optional, spellings, name_closest=True)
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


def frame_sheet(
    frame: Any, required: Sequence[str], optional: Sequence[str] = (), spellings: Spellings | None = None
) -> Sheet:
    """A DataFrame as a sheet, its rows numbered as in the CSV that it would save as."""
    if not hasattr(frame, "itertuples"):
        raise SubsimError(f"a DataFrame is needed, not {type(frame).__name__}", "For a dict, use from_dict.")
    frame = frame.reset_index(drop=not any(frame.index.names))
    texts = zip(*(_column_texts(column) for _, column in frame.items()), strict=True)
    lines = enumerate(itertools.chain([[str(name) for name in frame.columns]], texts), 1)
    return under_header({"": lines}, "DataFrame", required, optional, spellings)[1]


def _column_texts(column: Any) -> Iterator[str]:
    # The array keeps 32-bit floats as they are; the column itself would widen them, noise and all.
    return ("" if gap else cell_text(cell) for cell, gap in zip(column.array, column.isna(), strict=True))


def is_sheet(path: PathArgument) -> bool:
    """By its ending. A .txt may be YAML too, so it must have a header, as Excel's Unicode Text has."""
    suffix = ending(path)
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
    spellings: Spellings | None = None,
    name_closest: bool = False,
) -> tuple[str, Sheet]:
    """Take the first reading (a delimiter, or a worksheet) that has a row with every required heading."""
    closest_line, closest_missing, where = 1, list(required), ""
    for title, lines in readings.items():
        above: list[NumberedRow] = []
        for number, cells in itertools.islice(lines, HEADER_WITHIN_ROWS):
            typed = [_column_key(cell) for cell in cells]
            keys = _in_our_words(typed, (*required, *optional), spellings) if spellings else typed
            missing = [name for name in required if name not in keys]
            if len(missing) < len(closest_missing):
                closest_line, closest_missing = (
                    number,
                    [_as_its_twin(name, typed, spellings or {}) for name in missing],
                )
                where = f" of the sheet {quoted(title)}" if name_closest else ""
            if missing:
                above.append((number, cells))
                continue
            columns = (*required, *(name for name in optional if name in keys))
            for name in columns:
                if keys.count(name) > 1:
                    cause = f"the column {quoted(name)} is repeated"
                    raise SubsimError(cause, "Remove or rename one of them.", Place(file, number))
            body = partial(_body, lines, typed, [keys.index(name) for name in columns], file)
            return title, Sheet(
                file, number, columns, body, tuple(above), dict(zip(keys, cells, strict=True))
            )
    raise NoHeaderError(
        f"the header{where} has no column called {', '.join(closest_missing)}",
        f"One of the first {HEADER_WITHIN_ROWS} rows must name the columns {', '.join(required)}"
        + (", or their usual other names." if spellings else "."),
        Place(file, closest_line),
    )


def _in_our_words(keys: list[str], wanted: Sequence[str], spellings: Spellings) -> list[str]:
    """A column that is not there by its own name takes its likeliest other spelling that is."""
    for name in wanted:
        spare = {bare(key): key for key in keys if key not in wanted}
        found = next((spare[one] for one in spellings.get(name, (bare(name),)) if one in spare), None)
        if found and name not in keys:
            keys = [name if key == found else key for key in keys]
    return keys


def _as_its_twin(name: str, keys: list[str], spellings: Spellings) -> str:
    """A table with `FTHG` lacks `ftag`, and not `away_goals`."""
    twin = re.sub("home|away", lambda side: "home" if side[0] == "away" else "away", name)
    pairs = zip(spellings.get(name, ())[1:], spellings.get(twin, ())[1:], strict=False)
    return next((own for own, other in pairs if other in map(bare, keys)), name)


def _body(
    lines: Iterator[NumberedRow], keys: list[str], positions: list[int], file: str, lenient: bool
) -> Iterator[NumberedRow]:
    columns = tuple(keys[at] for at in positions)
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
