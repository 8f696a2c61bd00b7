"""The one way to read real matches, whatever their layout."""

import datetime
import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from os import PathLike
from pathlib import Path
from typing import Any

from subsim.errors import Place, SubsimError, warn
from subsim.files.matches import kloppy_events, schochastics, statsbomb, world_cup
from subsim.files.matches.checks import Faults, note_stray_dates, without_repeats
from subsim.files.matches.layouts import (
    EVENTS,
    SOCCERDATA,
    SQUAD,
    SQUAD_USE,
    TACTICS,
    TRANSFERMARKT,
    TRANSFERMARKT_EVENTS,
    TRANSFERMARKT_GAMES,
    WORLD_CUP,
    Layout,
    lacking,
    layout_of,
    place_of,
    read_as,
)
from subsim.files.matches.log import is_log, read_log
from subsim.files.matches.own_layout import RESULT_COLUMNS, read_own_layout
from subsim.files.matches.rows import has_columns, read_rows, sheet_in
from subsim.files.matches.seasons import with_half_time_read
from subsim.files.matches.soccerdata import read_soccerdata
from subsim.files.matches.transfermarkt import Pick, read_transfermarkt
from subsim.files.syntax.json_reader import MOST_JSON_BYTES, parse_json
from subsim.files.syntax.sheet import NoHeaderError, is_sheet
from subsim.files.syntax.text import ending, read_text
from subsim.football.record import MatchRecord

Progress = Callable[[float], None]

_FOLDER_TABLES = ("matches", "events", "goals", "substitutions", "bookings", "squads", "player_appearances")
_OTHER_SUFFIXES = (".json", ".yaml", ".yml")
_ENTRIES_SAMPLED = 5
_UNKNOWN = "this holds no matches in a layout that subsim knows"
_LAYOUTS = (
    "Give a folder with matches.csv and events.csv, a typed match log, a folder of Transfermarkt's tables or of the "
    "World Cup database, soccerdata's FBref events, a schochastics season file or a StatsBomb events file. "
    "For league, a table with home, away, home_goals and away_goals will do too, as will a football-data.co.uk "
    "season file or an openfootball fixture list."
)


def _ignore(share: float) -> None:
    pass


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Records hold no cycles, and searching them for some as they pile up is slow."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_no_garbage_collection()
def read_matches(
    source: Any,
    *,
    events: Any = None,
    skip_bad: bool = False,
    salvage: bool = False,
    on_progress: Progress = _ignore,
    pick: Pick | None = None,
) -> list[MatchRecord]:
    """Every match and fixture of a source, or of a list of sources, in date order.

    A source is a folder or file in any layout of docs/match-data.md, a DataFrame of matches (with another as
    `events`), a kloppy event dataset, or a record. See `Faults` for `skip_bad` and `salvage`. A lone source
    that is too large to read whole asks `pick` which of its matches matter.
    """
    sources = list(source) if isinstance(source, list | tuple) else [source]
    if events is not None and len(sources) != 1:
        raise SubsimError("events go with one table of matches", "Join the tables first, with pandas.concat.")
    faults, matches = Faults(skip_bad, salvage=salvage), []
    tables, others = _soccerdata_among(sources if events is None else [*sources, events])
    if tables and events is not None and others:
        cure = "Give the table of read_schedule with it, or give it alone."
        raise lacking(tables[0][1], tables[0][0], "the other table is not soccerdata's", cure)
    if tables:
        matches += without_repeats(read_soccerdata(tables, faults, on_progress), faults)
    for done, one in enumerate(others if tables else sources):

        def report(share: float, done: int = done) -> None:
            on_progress((done + share) / len(sources))

        if isinstance(one, MatchRecord):
            matches.append(one)
        else:
            found = _read_source(one, events, faults, report, None if sources[1:] else pick)
            matches += with_half_time_read(without_repeats(found, faults))
    faults.report(nothing_left=not matches)
    if not matches:
        place = Place(str(source)) if isinstance(source, str | PathLike) else None
        raise SubsimError("there are no matches", "Give a source that lists at least one.", place)
    if sources[1:]:
        matches = without_repeats(matches)
    matches.sort(key=lambda match: match.date or datetime.date.max)
    note_stray_dates(matches)
    return matches


def _soccerdata_among(sources: Sequence[Any]) -> tuple[list[tuple[Layout, Any]], list[Any]]:
    """Its tables, which are read together, and the other sources."""
    tables, others = [], []
    for source in sources:
        is_folder = isinstance(source, str | PathLike) and os.path.isdir(source)
        parts = _files_in(Path(source)) if is_folder else [source]
        found = [(layout, part) for part in parts if (layout := table_layout(part)) and layout in SOCCERDATA]
        if (
            is_folder
            and found
            and sheet_in(Path(source), "matches") not in (None, *(part for _, part in found))
        ):
            found = []
        tables += found
        if not found:
            others.append(source)
        elif len(found) < len(parts):
            unread = next(part for part in parts if part not in (one for _, one in found))
            warn(
                "only soccerdata's tables are read from this folder, so this is passed over.",
                place_of(unread),
            )
    return tables, others


def table_layout(source: Any) -> Layout | None:
    """Of a DataFrame, or of a file that may hold a table. None for any other source."""
    is_file = isinstance(source, str | PathLike) and os.path.isfile(source)
    is_table = hasattr(source, "itertuples") or (is_file and ending(source) not in _OTHER_SUFFIXES)
    return layout_of(source) if is_table else None


def _read_source(
    source: Any, events: Any, faults: Faults, on_progress: Progress, pick: Pick | None
) -> list[MatchRecord]:
    if kloppy_events.is_dataset(source):
        return [kloppy_events.read_dataset(source)]
    if hasattr(source, "itertuples") or events is not None:
        return _read_table(source, events, faults, on_progress, pick)
    if not isinstance(source, str | PathLike):
        cure = "Give a path, a DataFrame of matches or a kloppy event dataset."
        raise SubsimError(f"a {type(source).__name__} is not a source of matches", cure)
    path = Path(source)
    if os.path.isdir(path):
        return _read_folder(path, faults, on_progress, pick)
    if not os.path.exists(path):
        raise SubsimError("there is no such file or folder", "Check the name.", Place(str(path)))
    if ending(path) == ".json":
        if (matches := _read_json(path, faults, strict=True)) is None:
            raise SubsimError(_UNKNOWN, _LAYOUTS, Place(str(path)))
        return matches
    if is_log(path) or ending(path) in _OTHER_SUFFIXES:
        return [read_log(path).record]
    # One table of a folder stands for the folder.
    layout, stem = layout_of(path), path.name.lower().partition(".")[0]
    if layout in TRANSFERMARKT or (layout in (None, SQUAD) and stem in ("players", "clubs", "competitions")):
        games = path if layout is TRANSFERMARKT_GAMES else sheet_in(path.parent, "games")
        listed = path if layout is TRANSFERMARKT_EVENTS else sheet_in(path.parent, "game_events")
        if games:
            return read_transfermarkt(games, listed, faults, on_progress, pick)
    elif stem in _FOLDER_TABLES and (
        results := path if stem == "matches" else sheet_in(path.parent, "matches")
    ):
        return _read_tables(results, faults, on_progress, pick)
    return _read_table(path, None, faults, on_progress, pick)


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$")))
    except OSError as error:
        cause = f"it cannot be opened ({error.strerror})"
        raise SubsimError(cause, "Check that you may.", Place(str(folder))) from None
    return [path for path in paths if path.is_file() and _may_hold_matches(path)]


def _may_hold_matches(path: Path) -> bool:
    """An empty notes.txt beside the tables is no fault."""
    with suppress(SubsimError):
        return ending(path) in _OTHER_SUFFIXES or is_sheet(path)
    return False


def _read_folder(folder: Path, faults: Faults, on_progress: Progress, pick: Pick | None) -> list[MatchRecord]:
    place, files = Place(str(folder)), _files_in(folder)
    if results := sheet_in(folder, "matches"):
        return _read_tables(results, faults, on_progress, pick)
    for table in filter(None, (sheet_in(folder, stem) for stem in ("games", "game_events"))):
        if layout_of(table) in TRANSFERMARKT:
            return _read_source(table, None, faults, on_progress, pick)
    # StatsBomb and the World Cup database keep their files one level down.
    for inner in (folder / "events", folder / "data-csv"):
        if inner.is_dir() and not inner.is_symlink():
            return _read_folder(inner, faults, on_progress, pick)
    if (events := sheet_in(folder, "events")) and not is_log(events):
        raise SubsimError("there is no matches.csv in this folder", "Add it, plain or gzipped.", place)
    matches = []
    for done, path in enumerate(files):
        on_progress(done / len(files))
        with faults.at(Place(str(path))):
            if (found := _read_among_others(path, faults)) is None:
                warn("it is passed over, as it is in no layout that subsim knows.", Place(str(path)))
            matches += found or []
    if not matches:
        faults.report(nothing_left=True)
        raise SubsimError(
            "there is no matches.csv in this folder, and no other file of matches", _LAYOUTS, place
        )
    return matches


def _read_among_others(path: Path, faults: Faults) -> list[MatchRecord] | None:
    """None for a file that holds no matches by itself."""
    if ending(path) == ".json":
        return _read_json(path, faults, strict=False)
    if is_log(path):
        return [read_log(path).record]
    if ending(path) not in _OTHER_SUFFIXES and has_columns(path, RESULT_COLUMNS, "match_columns"):
        return read_own_layout(path, None, faults, _ignore)
    return None


def _read_tables(
    results: Path, faults: Faults, on_progress: Progress, pick: Pick | None
) -> list[MatchRecord]:
    events = sheet_in(results.parent, "events")
    if events is None and (layout_of(results) is WORLD_CUP or has_columns(results, world_cup.MATCH_COLUMNS)):
        with read_as(WORLD_CUP):
            return world_cup.read_world_cup(results.parent, faults)
    return _read_table(results, events, faults, on_progress, pick)


def _read_table(
    source: Any, events: Any, faults: Faults, on_progress: Progress, pick: Pick | None
) -> list[MatchRecord]:
    """A table that should list matches. One that lists something else is told what it lacks."""
    layout = table_layout(source)
    if layout is TRANSFERMARKT_GAMES:
        return read_transfermarkt(source, events, faults, on_progress, pick)
    if layout in TRANSFERMARKT:
        raise lacking(
            source,
            layout,
            "its games are missing",
            "Keep games.csv beside it. In Python, give the games, with events=.",
        )
    if layout is WORLD_CUP:
        raise lacking(
            source, layout, "its folder is missing", "Give the folder with matches.csv and the other tables."
        )
    if layout is TACTICS:
        raise lacking(source, layout, "real matches are needed", "To solve it, use subsim run.")
    if layout is SQUAD:
        raise lacking(source, layout, "real matches are needed", SQUAD_USE)
    if layout is EVENTS:
        with read_as(layout):
            read_rows(source, ("minute", "side", "type"), lenient=True, topic=layout.topic)
        cure = "Keep it as events.csv beside a matches.csv. In Python, give the matches, with events=."
        raise lacking(source, layout, "the table of its matches is missing", cure)
    try:
        with nullcontext() if events is not None or layout is None else read_as(layout):
            return read_own_layout(source, events, faults, on_progress)
    except NoHeaderError as error:
        if layout is None and error.place and error.place.file == place_of(source).file:
            raise SubsimError(
                f"{_UNKNOWN}: no column is headed like a team, a score or a minute", _LAYOUTS, error.place
            ) from None
        if "home_goals" in error.cause:
            error.cure += " In place of the goals, one column called score will do, with cells like 2-1."
        raise


def _read_json(path: Path, faults: Faults, *, strict: bool) -> list[MatchRecord] | None:
    text = read_text(path, MOST_JSON_BYTES)
    document = parse_json(text, str(path))
    opening = document[:_ENTRIES_SAMPLED] if isinstance(document, list) else []
    keys = {key for entry in opening if isinstance(entry, dict) for key in entry}
    if keys >= schochastics.KEYS:
        return schochastics.read_season(document, text, str(path), faults)
    if keys >= statsbomb.EVENT_KEYS:
        return [statsbomb.read_match(path, document)]
    if keys >= statsbomb.LINEUP_KEYS and strict:
        cure = "Give the match's events file alone: its line-ups are found from that."
        raise SubsimError("these are StatsBomb line-ups", cure, Place(str(path)))
    if strict and '"team1"' in text:
        cause = (
            "this looks like an openfootball fixture list, but the minutes of goals and changes are needed"
        )
        raise SubsimError(cause, "It has only results, which are enough for subsim league.", Place(str(path)))
    for name, marks in (
        ("a schochastics season", schochastics.KEYS),
        ("StatsBomb events", statsbomb.EVENT_KEYS),
    ):
        if strict and len(keys & marks) > 1:
            cause = f"this looks like {name}, but its entries have no {', '.join(sorted(marks - keys))}"
            raise SubsimError(cause, "Download it again.", Place(str(path)))
    return [] if keys >= statsbomb.LINEUP_KEYS else None
