"""A cell of a workbook or a DataFrame, as the text that a person would have typed."""

import datetime
import numbers
import re
from collections.abc import Sequence

from subsim.files.syntax.nodes import number_text

NumberedRow = tuple[int, Sequence[str]]
_BLANKS = ("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "–", "?", "unknown")


class _Marked(str):
    """Text whose type says what the cell held, and outlasts trimming."""

    def strip(self, chars: str | None = None, /) -> str:
        return self


class DateText(_Marked):
    """A workbook cell that holds a date, as ISO text."""


class FormulaText(_Marked):
    """A workbook cell that holds a formula with no saved value, as it was typed."""


def is_blank(text: str) -> bool:
    return text.lower() in _BLANKS


def cell_text(value: object, number_format: str = "") -> str:
    if isinstance(value, datetime.date):
        return DateText(value.isoformat()[:10])
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        if "%" in number_format and "%" in re.sub(r'"[^"]*"|\\.', "", number_format):
            return f"{float(value) * 100:.15g}%"
        # A spreadsheet drops the plus of an American price, unless the cell's format shows one.
        shows_plus = number_format.lstrip('\\"').startswith("+") and float(value) >= 100
        return f"+{number_text(value)}" if shows_plus else number_text(value)
    return "" if value is None else str(value)
