"""A sheet as a DataFrame of text indexed by line, and the faults found in its rows."""

import re
import warnings
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.checks import MOST_GOALS, Faults
from subsim.files.matches.status import is_not_played
from subsim.files.output import protect_input
from subsim.files.syntax.nodes import Scalar
from subsim.files.syntax.sheet import Sheet, Spellings, frame_sheet, read_sheet
from subsim.files.syntax.sheet_cells import is_blank
from subsim.files.syntax.text import MEGABYTE, unpacked
from subsim.files.syntax.values import whole_number_of
from subsim.football.sides import Sides
from subsim.football.vocabulary import position_of, spellings

if TYPE_CHECKING:
    import pandas as pd

MOST_BYTES = 300 * MEGABYTE
MOST_LARGE_ROWS = 10_000_000
_LARGE_BYTES = MEGABYTE
_ROWS_AT_ONCE = 200_000
_UNPLAYED = ("p", "pp", "postponed", "tbd", "tba", "tbc", "cancelled", "canceled", "v", "vs")
YES, _NO = ("1", "1.0", "true", "yes", "y", "x"), ("0", "0.0", "false", "no", "n")
_ENDINGS = [ending + packed for ending in (".csv", ".tsv", ".xlsx", ".txt") for packed in ("", ".gz")]
_SCORE = re.compile(
    r"(?:\([0-9]+\) ?)?([0-9]{1,2}|P) ?[-–—:] ?([0-9]{1,2}|P) ?(?:\*|awd\.?|a\.?e\.?t\.?)? ?(?:\(.*\))?"
)
"""It may be marked as awarded or after extra time, and have the half-time score or a shoot-out in brackets."""


class Rows(NamedTuple):
    file: str
    cells: "pd.DataFrame"

    def each(self) -> Iterable[Any]:
        """Rows with their cells as attributes, and their line as `Index`."""
        return self.cells.itertuples()

    def parsed(self, columns: Sequence[str], parse: Callable[..., Any], faults: Faults) -> "pd.Series[Any]":
        """`parse` of each row's cells, worked out once for rows that are alike. Bad rows go to `faults`."""
        import pandas as pd

        alike = self.cells.groupby(list(columns), sort=False).ngroup()
        firsts, found = self.cells.loc[~alike.duplicated(), list(columns)], []
        for cells in zip(*(firsts[name].tolist() for name in columns), strict=True):
            try:
                found.append(parse(*cells))
            except SubsimError as error:
                found.append(error)
        by_row = alike.map(pd.Series(found, dtype=object))
        bad = alike.isin([group for group, one in enumerate(found) if isinstance(one, SubsimError)])
        for line, fault in zip(by_row.index[bad], by_row[bad], strict=True):
            faults.add(fault, Place(self.file, line))
        return by_row[~bad]


def read_rows(
    source: Any,
    required: Sequence[str],
    optional: Sequence[str] = (),
    *,
    lenient: bool = False,
    topic: str = "",
) -> Rows:
    """From a path or a DataFrame. A missing optional column is blank. `lenient` reads past surplus values.

    `topic` is the part of the vocabulary that has the columns' other spellings.
    """
    import pandas as pd

    sheet = _sheet(source, required, optional, spellings(topic) if topic else None)
    # Most cells repeat, and holding each text once takes a third of the memory.
    shared = cache(str)
    rows = [(line, *map(shared, cells)) for line, cells in sheet.read(lenient)]
    cells = pd.DataFrame(rows, columns=["line", *sheet.columns], dtype=object).set_index("line")
    return Rows(sheet.file, _with_blank(cells, optional))


def _with_blank(cells: "pd.DataFrame", optional: Sequence[str]) -> "pd.DataFrame":
    import pandas as pd

    return cells.assign(
        **{name: pd.Series("", cells.index, object) for name in optional if name not in cells}
    )


def read_large_rows(
    source: Any,
    required: Sequence[str],
    optional: Sequence[str],
    on_progress: Callable[[float], None] | None = None,
) -> Rows:
    """As `read_rows`, for a publisher's table. A large one that is still as published is left to pandas."""
    import pandas as pd

    if isinstance(source, str | PathLike) and (size := Path(source).stat().st_size) > _LARGE_BYTES:
        protect_input(Path(source))
        with suppress(ValueError, OSError, EOFError, zlib.error), Path(source).open("rb") as file:
            wanted, parts = {*required, *optional}.__contains__, []
            text: Any = unpacked(file)
            for part in pd.read_csv(
                text, usecols=wanted, dtype=object, na_filter=False, chunksize=_ROWS_AT_ONCE
            ):
                parts.append(part)
                if not set(required) <= set(part) or len(parts) * _ROWS_AT_ONCE > MOST_LARGE_ROWS:
                    break
                if on_progress:
                    on_progress(file.tell() / size)
            else:
                cells = pd.concat(parts)
                return Rows(str(source), _with_blank(cells.set_axis(cells.index + 2), optional))
    return read_rows(source, required, optional, lenient=True)


def note_unknown_positions(rows: Rows, *columns: str) -> None:
    """In a publisher's table, which a user cannot be asked to mend."""
    for column in columns:
        for line, text in rows.cells[column].drop_duplicates().head(100).items():
            if not (is_blank(text) or text == "Missing" or position_of(text)):
                warn(f"the position {quoted(text)} is not understood.", Place(rows.file, int(str(line))))


def _sheet(source: Any, required: Sequence[str], optional: Sequence[str], others: Spellings | None) -> Sheet:
    if isinstance(source, str | PathLike):
        return read_sheet(source, required, optional, MOST_BYTES, others)
    return frame_sheet(source, required, optional, others)


def has_columns(source: Any, columns: Sequence[str], topic: str = "") -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            _sheet(source, columns, (), spellings(topic) if topic else None)
    except SubsimError:
        return False
    return True


def sheet_in(folder: Path, stem: str) -> Path | None:
    present = {path.name.lower(): path for path in folder.iterdir()}
    paths = [present[stem + ending] for ending in _ENDINGS if stem + ending in present]
    if paths[1:]:
        warn(f"{paths[0].name} is read, and {paths[1].name} is not.", Place(str(folder)))
    return paths[0] if paths else None


@cache
def whole_number(text: str, what: str, low: int, high: int) -> int:
    return whole_number_of(Scalar(text, Place("")), what, low, high)


def is_unplayed(goals: str) -> bool:
    return is_blank(goals) or goals.lower() in _UNPLAYED


def score_in(goals: dict[str, str]) -> Sides[int] | None:
    """From the home and away goals, or from one cell like 2-1, by heading. None for a match not played."""
    if all(map(is_unplayed, goals.values())) or any(map(is_not_played, goals.values())):
        return None
    if len(goals) == 1:
        (text,) = goals.values()
        if found := _SCORE.fullmatch(text):
            return score_in({"the home score": found[1], "the away score": found[2]})
        cure = "Write it home first, like 2-1. If a spreadsheet made it a date, type it again as text."
        raise SubsimError(f"the score is {quoted(text)}", cure)
    return Sides(*(whole_number(text, heading, 0, MOST_GOALS) for heading, text in goals.items()))


def yes_or_no(text: str, what: str) -> bool | None:
    if is_blank(text):
        return None
    if text.lower() not in (*YES, *_NO):
        raise SubsimError(f"{what} is {quoted(text)}", "Write yes or no, or leave it blank.")
    return text.lower() in YES
