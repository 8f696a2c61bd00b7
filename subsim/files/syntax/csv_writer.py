"""CSV that a spreadsheet opens as it was meant: no name runs as a formula, or turns into a date or a time."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

_MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    "|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_CHANGED_BY_SPREADSHEETS = re.compile(
    rf"""\s*(?:
        (?!-[0-9./]+$) [=+\-@].*                    # a formula, but not a negative number
      | (?![0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}$)       # a real date may be one
        [0-9]+ (?:\ ?[-/:]\ ?[0-9]+){{1,2}}         # 1-0, 4-4-2, 2/3, 2:1
      | [0-9]+\.[0-9]+\.[0-9]+                      # 4.4.2
      | 0[0-9]+ | [0-9]+e[0-9]+ | [0-9]{{12,}}      # 007, 1e5, a long id
      | [0-9]+[-\ ]{_MONTH} | {_MONTH}[-\ ]?[0-9]+  # 1 May, Mar-10
    )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_OTHER_SEPARATOR = re.compile("[;\t\r]")


def csv_text(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A header and rows. Text that a spreadsheet would change gets an apostrophe in front."""
    return _joined(columns, (list(map(_field, row)) for row in rows))


def frame_csv_text(frame: "pd.DataFrame") -> str:
    """As `csv_text`, without the index, and quickly: each distinct value of a column is written out once."""
    import numpy as np

    fields = []
    for _, column in frame.items():
        codes, values = column.factorize(use_na_sentinel=False)
        fields.append(np.array([_field(value) for value in values.tolist()], object)[codes])
    return _joined([str(name) for name in frame.columns], zip(*fields, strict=True))


def unguarded(text: str) -> str:
    """A cell of our own CSV, without the apostrophe that `csv_text` gave it."""
    return text[1:] if text.startswith("'") and _CHANGED_BY_SPREADSHEETS.fullmatch(text, 1) else text


def _joined(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    file = io.StringIO()
    plain = csv.writer(file, lineterminator="\n")
    # Where semicolons or tabs are the separator, what follows a bare one would start a cell.
    in_quotes = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in chain([list(map(_field, columns))], rows):
        (in_quotes if _OTHER_SEPARATOR.search("".join(row)) else plain).writerow(row)
    text = file.getvalue()
    # Excel reads accents rightly only after a byte-order mark.
    return text if text.isascii() else "\ufeff" + text


def _field(value: Any) -> str:
    if value is None or (isinstance(value, float) and value != value):
        return ""
    return "'" + value if isinstance(value, str) and _CHANGED_BY_SPREADSHEETS.fullmatch(value) else str(value)
