"""A league's matches, from the season files that analysts hold or any other source of matches."""

import datetime
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any

from subsim.errors import SubsimError, quoted
from subsim.files.league import openfootball
from subsim.files.league.campaigns import with_seasons
from subsim.files.league.cut_off import CutOff
from subsim.files.league.football_data import OPTIONAL_COLUMNS, read_football_data
from subsim.files.league.layouts import LAYOUTS, MAIN_LAYOUT, Layout
from subsim.files.league.worksheets import joined_sheets
from subsim.files.matches.checks import Faults, without_repeats
from subsim.files.matches.log import is_log
from subsim.files.matches.rows import MOST_BYTES
from subsim.files.matches.sources import read_matches
from subsim.files.syntax.sheet import (
    HEADER_WITHIN_ROWS,
    NoHeaderError,
    Sheet,
    frame_sheet,
    read_sheet,
    under_header,
)
from subsim.files.syntax.sheet_cells import NumberedRow
from subsim.files.syntax.text import read_bytes, read_text
from subsim.football.record import MatchRecord

_OTHER_LAYOUTS = (
    " In place of the goals, one column called score will do, with cells like 2-1. Also read: a football-data.co.uk "
    "season file (HomeTeam, AwayTeam, FTHG, FTAG), an openfootball fixture list, and any source of replay."
)

Table = Callable[[Sequence[str], Sequence[str]], Sheet]
"""Opens a table, given its required and optional columns."""


def read_league_matches(
    source: Any, *, as_of: datetime.date | None = None, skip_bad: bool = False
) -> list[MatchRecord]:
    """`source` is a path, a DataFrame or a record, or a list of them."""
    cut_off = CutOff(as_of, Faults(skip_bad))
    others: list[Any] = []
    published: list[list[MatchRecord]] = []
    for one in source if isinstance(source, list | tuple) else [source]:
        if (matches := _read_published(one, cut_off)) is None:
            others.append(one)
        else:
            published.append(matches)
    parts = [*with_seasons(published), *others]
    cut_off.faults.report()
    cut_off.later_faults.report()
    try:
        return read_matches(parts, skip_bad=skip_bad) if parts else []
    except NoHeaderError as error:
        if "home_goals" in error.cure:
            error.cure += _OTHER_LAYOUTS
        raise


def _read_published(source: Any, cut_off: CutOff) -> list[MatchRecord] | None:
    """None for a source in neither layout."""
    is_file = isinstance(source, str | PathLike) and Path(source).is_file()
    if is_file and Path(source).suffix.lower() == ".json":
        text = read_text(source, MOST_BYTES)
        if openfootball.MARK not in text:
            return None
        return _each_once(openfootball.read_openfootball(text, str(source), cut_off), cut_off)
    sheets = {
        title: _each_once(
            read_football_data(table(layout.columns, OPTIONAL_COLUMNS), layout, cut_off), cut_off
        )
        for title, table in _tables_in(source, is_file).items()
        if (layout := _layout_of(table))
    }
    return joined_sheets({title: matches for title, matches in sheets.items() if matches}) if sheets else None


def _each_once(matches: Sequence[MatchRecord], cut_off: CutOff) -> list[MatchRecord]:
    kept = []
    for faults in (cut_off.faults, cut_off.later_faults):
        kept += without_repeats(
            (match for match in matches if cut_off.faults_on(match.date) is faults), faults
        )
    return kept


def _tables_in(source: Any, is_file: bool) -> dict[str, Table]:
    """By title: each visible sheet of a workbook, or the one table of any other file or a DataFrame."""
    if hasattr(source, "itertuples"):
        return {"": partial(frame_sheet, source)}
    if not is_file or is_log(Path(source)):
        return {}
    if not zipfile.is_zipfile(source):
        return {"": partial(read_sheet, source, most_bytes=MOST_BYTES)}
    from subsim.files.syntax.workbook import read_workbook

    sheets = read_workbook(read_bytes(source, MOST_BYTES), str(source), MOST_BYTES).visible
    return {
        title: _worksheet(lines, f"{source}, sheet {quoted(title)}" if len(sheets) > 1 else str(source))
        for title, lines in sheets.items()
    }


def _worksheet(lines: Iterator[NumberedRow], place: str) -> Table:
    top = list(islice(lines, HEADER_WITHIN_ROWS))
    return lambda required, optional: under_header({"": chain(top, lines)}, place, required, optional)[1]


def _layout_of(table: Table) -> Layout | None:
    """The first layout that the table's header has, if any."""

    # Each look reads the file, so ask about each heading once.
    @cache
    def has(columns: tuple[str, ...]) -> bool:
        try:
            with warnings.catch_warnings(action="ignore"):
                table(columns, ())
        except SubsimError:
            return False
        return True

    for layout in LAYOUTS:
        if has(layout.teams) and has(layout.goals) and has(layout.columns):
            return layout
    # Half of these headings give the layout away, so that a missing one can be named.
    return MAIN_LAYOUT if has(MAIN_LAYOUT.teams) or has(MAIN_LAYOUT.goals) else None
