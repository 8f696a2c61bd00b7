"""A league's matches, from the season files that analysts hold or any other source of matches."""

import datetime
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any

from subsim.errors import SubsimError, quoted
from subsim.files.league import openfootball
from subsim.files.league.campaigns import with_seasons
from subsim.files.league.cut_off import CutOff
from subsim.files.league.football_data import OPTIONAL_COLUMNS, read_football_data
from subsim.files.league.worksheets import joined_sheets
from subsim.files.matches.checks import Faults, without_repeats
from subsim.files.matches.layouts import SOCCERDATA, TRANSFERMARKT, WORLD_CUP
from subsim.files.matches.log import is_log
from subsim.files.matches.own_layout import RESULT_COLUMNS, SCORE_COLUMNS
from subsim.files.matches.rows import MOST_BYTES
from subsim.files.matches.sources import read_matches, table_layout
from subsim.files.syntax.sheet import (
    HEADER_WITHIN_ROWS,
    ZIPPED,
    Sheet,
    frame_sheet,
    read_sheet,
    under_header,
)
from subsim.files.syntax.sheet_cells import NumberedRow
from subsim.files.syntax.text import ending, read_bytes, read_start, read_text
from subsim.football.record import MatchRecord
from subsim.football.vocabulary import spellings

_SPELLINGS = spellings("match_columns")

Table = Callable[[Sequence[str], Sequence[str]], Sheet]
"""Opens a table, given its required and optional columns."""


def read_league_matches(
    source: Any,
    *,
    as_of: datetime.date | None = None,
    skip_bad: bool = False,
    on_progress: Callable[[float], None] = lambda _: None,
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
    return (
        read_matches(parts, skip_bad=skip_bad, on_progress=on_progress, pick=lambda all_of: (all_of, ()))
        if parts
        else []
    )


def _read_published(source: Any, cut_off: CutOff) -> list[MatchRecord] | None:
    """None for a source in neither layout."""
    is_file = isinstance(source, str | PathLike) and Path(source).is_file()
    if is_file and ending(source) == ".json":
        text = read_text(source, MOST_BYTES)
        if openfootball.MARK not in text:
            return None
        return _each_once(openfootball.read_openfootball(text, str(source), cut_off), cut_off)
    sheets = {
        title: _each_once(read_football_data(table(columns, OPTIONAL_COLUMNS), columns[2:], cut_off), cut_off)
        for title, table in _tables_in(source, is_file).items()
        if (columns := _columns_of(table))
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
    if table_layout(source) in (*TRANSFERMARKT, *SOCCERDATA, WORLD_CUP):
        return {}
    if hasattr(source, "itertuples"):
        return {"": partial(frame_sheet, source, spellings=_SPELLINGS)}
    if not is_file or is_log(Path(source)):
        return {}
    if read_start(source, len(ZIPPED)) != ZIPPED:
        return {"": partial(read_sheet, source, most_bytes=MOST_BYTES, spellings=_SPELLINGS)}
    from subsim.files.syntax.workbook import read_workbook

    sheets = read_workbook(read_bytes(source, MOST_BYTES), str(source), MOST_BYTES).visible
    return {
        title: _worksheet(lines, f"{source}, sheet {quoted(title)}" if len(sheets) > 1 else str(source))
        for title, lines in sheets.items()
    }


def _worksheet(lines: Iterator[NumberedRow], place: str) -> Table:
    top = list(islice(lines, HEADER_WITHIN_ROWS))
    return lambda required, optional: under_header(
        {"": chain(top, lines)}, place, required, optional, _SPELLINGS
    )[1]


def _columns_of(table: Table) -> Sequence[str] | None:
    """The teams' and the score's, if the table's header has them."""
    for columns in (RESULT_COLUMNS, SCORE_COLUMNS):
        with suppress(SubsimError), warnings.catch_warnings(action="ignore"):
            table(columns, ())
            return columns
    return None
