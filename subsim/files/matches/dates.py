"""Dates as people and spreadsheets write them. The whole column settles whether the day or the month comes first."""

import datetime
import re
from collections.abc import Iterable, Sequence

from subsim.errors import Place, SubsimError, quoted, warn

Dates = dict[str, datetime.date]
CLEARLY_CLOSER = 3
"""Read in the wrong order, days of one month fall in different months, and so spread many times wider."""

_TIME = re.compile(r"[T ]\s*\d{1,2}:\d{2}.*$")
_PARTS = re.compile(r"[0-9]+|(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")
_SERIAL = re.compile(r"([2-6][0-9]{4})(?:[.,][0-9]+)?")
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_YEAR_FIRST = ("%Y %m %d", "%Y%m%d")
_NAMED_MONTH = ("%d %b %Y", "%b %d %Y", "%Y %b %d", "%d %b %y", "%b %d %y")
_DAY_FIRST = ("%d %m %Y", "%d %m %y")
_MONTH_FIRST = ("%m %d %Y", "%m %d %y")


def not_a_date(text: str) -> SubsimError:
    cause = f"{quoted(text)} is not a date" if text else "the date is missing"
    return SubsimError(cause, "Write it like 2021-07-25 or 25/07/2021.")


def parse_date(text: str) -> datetime.date:
    if (date := read_dates([text], "").get(text)) is None:
        raise not_a_date(text)
    return date


def read_dates(texts: Iterable[str], file: str) -> Dates:
    """A whole column, read one way throughout. Texts that are not dates are left out."""
    distinct, place = list(dict.fromkeys(texts)), Place(file) if file else None
    cells = _in_formats(distinct, _YEAR_FIRST)
    rest = [text for text in distinct if text not in cells]
    named = _in_formats(rest, _NAMED_MONTH)
    typed = _in_one_order(rest, [*cells.values(), *named.values()], place)
    if cells and typed and _swapped_by_spreadsheet(list(cells.values()), list(typed.values())):
        cells = {text: _swapped(date) for text, date in cells.items()}
        warn(
            "the dates mix text and date cells, as when a spreadsheet swaps the day and month wherever it can. "
            "The date cells are swapped back.",
            place,
            "To be sure, write every date like 2021-07-25.",
        )
    return cells | typed | named


def _in_one_order(texts: Sequence[str], certain: list[datetime.date], place: Place | None) -> Dates:
    """Day first or month first: the order that reads more of them, or else that keeps them far closer together."""
    day_first, month_first = _in_formats(texts, _DAY_FIRST), _in_formats(texts, _MONTH_FIRST)
    if day_first.keys() != month_first.keys() or day_first == month_first:
        return max(day_first, month_first, key=len)
    by_day, by_month = (_span([*certain, *dates.values()]) for dates in (day_first, month_first))
    if not by_day and not by_month:
        text, date = next(iter(day_first.items()))
        cure = f"If the month comes first, write {month_first[text]}."
        warn(f"the date {quoted(text)} is read day first, as {date.day} {date:%B %Y}.", place, cure)
        return day_first
    if by_day * CLEARLY_CLOSER <= by_month:
        return day_first
    if by_month * CLEARLY_CLOSER <= by_day:
        return month_first
    text = next(text for text in day_first if day_first[text] != month_first[text])
    one, other = (f"{date.day} {date:%B}" for date in (day_first[text], month_first[text]))
    cause = f"the date {quoted(text)} may be {one} or {other}, and no other date shows which"
    raise SubsimError(cause, "Write the dates like 2021-07-25.", place)


def _span(dates: Sequence[datetime.date]) -> int:
    return (max(dates) - min(dates)).days


def _in_formats(texts: Sequence[str], formats: Sequence[str]) -> Dates:
    import pandas as pd

    plain = pd.Series([_plain(text) for text in texts], index=list(texts), dtype=object)
    found: Dates = {}
    for form in formats:
        # Without this, 2021 7 would pass for 20210107.
        candidates = plain[plain.str.len() == 8] if form == "%Y%m%d" else plain
        stamps = pd.to_datetime(candidates, format=form, errors="coerce").dropna()
        found = dict(zip(stamps.index, stamps.dt.date, strict=True)) | found
    return found


def _plain(text: str) -> str:
    """Just the day, month and year, with spaces between."""
    bare = _TIME.sub("", text.strip()[:100]).lower()
    if serial := _SERIAL.fullmatch(bare):
        return f"{_SPREADSHEET_EPOCH + datetime.timedelta(int(serial[1])):%Y %m %d}"
    return " ".join(_PARTS.findall(bare.removesuffix(".0")))


def _swapped(date: datetime.date) -> datetime.date:
    return date.replace(month=date.day, day=date.month)


def _swapped_by_spreadsheet(cells: list[datetime.date], typed: list[datetime.date]) -> bool:
    """A spreadsheet that expects the other order converts days up to the 12th, wrongly, and leaves the rest."""
    if any(date.day > 12 for date in cells) or any(date.day <= 12 for date in typed):
        return False

    def days_from_typed(dates: Iterable[datetime.date]) -> int:
        return sum(min(abs(date - other).days for other in typed) for date in dates)

    return days_from_typed(map(_swapped, cells[:100])) < days_from_typed(cells[:100])
