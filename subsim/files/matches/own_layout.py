"""Our own layout: a table of matches and a table of their events, as files or DataFrames."""

import datetime
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.cards import with_bookings, with_doubts_on_cards
from subsim.files.matches.checks import Faults, lines_of, with_row_lost, without_events
from subsim.files.matches.dates import Dates, not_a_date, read_dates
from subsim.files.matches.event_rows import match_key, read_events
from subsim.files.matches.extra_time import (
    EXTRA_TIME_NOTE,
    SHOOT_OUT_NOTE,
    LateMinutes,
    late_minutes_of,
    stray_events,
    with_late_minutes_read,
)
from subsim.files.matches.rows import has_columns, read_rows, score_in, yes_or_no
from subsim.files.matches.status import check_statuses, is_cancelled, is_finished
from subsim.files.scenarios.cells import pre_match_odds_of
from subsim.files.scenarios.prices import implied_chances
from subsim.files.syntax.nodes import Items, Scalar
from subsim.files.syntax.sheet_cells import is_blank
from subsim.files.syntax.text import folded, tidy
from subsim.football.clock import KICK_OFF
from subsim.football.competitions import is_knock_out
from subsim.football.record import Event, MatchRecord
from subsim.football.sides import Sides

RESULT_COLUMNS = ("home", "away", "home_goals", "away_goals")
SCORE_COLUMNS = ("home", "away", "score")
_LINK_COLUMNS = ("match_id", "date")
_ODDS_COLUMNS = ("home_odds", "draw_odds", "away_odds")
_OPTIONAL_COLUMNS = (
    "competition",
    "season",
    "stage",
    "status",
    "neutral",
    "extra_time",
    *_ODDS_COLUMNS,
    "home_manager",
    "away_manager",
)
_TOPIC = "match_columns"
_UNLIKELY_RUN = 4
"""Real matches are goalless this many times in a row about once in 25,000 tries."""
_fold, _tidy = lru_cache(maxsize=100_000)(folded), lru_cache(maxsize=100_000)(tidy)


def read_own_layout(
    matches: Any, events: Any, faults: Faults, on_progress: Callable[[float], None]
) -> list[MatchRecord]:
    """Each of `matches` and `events` is a path or a DataFrame. With no events, there are only results."""
    by_key, stated_extra_time, unfinished = _read_results(matches, events is not None, faults)
    if events is None:
        return [match for match in by_key.values() if match]
    on_progress(0.2)
    listed = read_events(events, by_key, faults)
    on_progress(0.7)
    late_minutes, found = late_minutes_of(listed), []
    for key, match in by_key.items():
        if match is None:
            continue
        if faults.salvage:
            for row in listed.lost.get(key, ()):
                match = with_row_lost(
                    match, row.type, row.since, f"line {row.line} of the events cannot be read"
                )
        own = [] if key in unfinished else listed.events.get(key, [])
        if strays := [] if stated_extra_time[key] else stray_events(match, own):
            place = listed.late_places.get((key, strays[0]), match.place)
            why = f"minute {strays[0].minute} is after the end of the match"
            faults.add(
                SubsimError(why, "Correct it, or mark the match in a column called extra_time."), place
            )
            if strays[0].type == "goal":
                found += [without_events(match, why)] * faults.salvage
                continue
            own = [event for event in own if event not in strays]
            match = with_row_lost(match, strays[0].type, KICK_OFF, why) if faults.salvage else match
        try:
            match = _with_own_events(match, own, late_minutes, stated_extra_time[key])
            found.append(with_bookings(match, listed.yellows.get(key, ())))
        except SubsimError as error:
            faults.add(error, match.place)
            if faults.salvage:
                found.append(without_events(match, error.cause))
    _note_readings(found)
    return found


def _with_own_events(
    match: MatchRecord, events: list[Event], late_minutes: LateMinutes, extra_time: bool | None
) -> MatchRecord:
    if match.played:
        return with_doubts_on_cards(with_late_minutes_read(match, events, late_minutes, extra_time))
    if events:
        cause = f"match {quoted(match.id)} has events but no score"
        raise SubsimError(cause, "Fill in its goals, or remove its events.")
    return match


def _read_results(
    source: Any, linked: bool, faults: Faults
) -> tuple[dict[str, MatchRecord | None], dict[str, bool | None], set[str]]:
    """By key: the match, or None where its row is bad; its extra_time cell; and those whose status is unfinished."""
    has_one_score = not has_columns(source, RESULT_COLUMNS, _TOPIC) and has_columns(
        source, SCORE_COLUMNS, _TOPIC
    )
    results = SCORE_COLUMNS if has_one_score else RESULT_COLUMNS
    required = (*_LINK_COLUMNS, *results) if linked else results
    optional = [one for one in (*_LINK_COLUMNS, *_OPTIONAL_COLUMNS) if one not in required]
    rows = read_rows(source, required, optional, lenient=faults.salvage, topic=_TOPIC)
    dates = read_dates(rows.cells.date, rows.file)
    matches: dict[str, MatchRecord | None] = {}
    extra_time: dict[str, bool | None] = {}
    lines: dict[str, int | None] = {}
    spellings: dict[str, str] = {}
    statuses: dict[str, tuple[str, Place]] = {}
    for number, cells in enumerate(rows.each(), 1):
        identity, place = cells.match_id or ("" if linked else str(number)), Place(rows.file, cells.Index)
        with faults.at(place):
            key = match_key(identity)
            # Of two rows with one id, neither can be trusted to own its events.
            matches[key] = None
            if lines.setdefault(key, place.line) != place.line:
                cause = f"the match_id {quoted(identity)} is repeated: it is also on line {lines[key]}"
                raise SubsimError(cause, "Give each match its own.")
            for name, text in (("match_id", key), ("home", cells.home), ("away", cells.away)):
                if not text:
                    raise SubsimError(
                        f"{name} is empty", "Fill it in, or remove the row if it is not a match."
                    )
            if _fold(cells.home) == _fold(cells.away):
                raise SubsimError(f"{quoted(cells.home)} is both teams", "Correct one of them.")
            teams = Sides(
                *(spellings.setdefault(_fold(name), _tidy(name)) for name in (cells.home, cells.away))
            )
            score = score_in({column: getattr(cells, column) for column in results[2:]})
            match = _match(cells, tidy(identity), teams, score, dates, place)
            if match.played and cells.status:
                statuses[key] = cells.status, place
            if cells.status and not is_finished(cells.status):
                match = replace(match, score=None, cancelled=is_cancelled(cells.status))
            extra_time[key] = None
            with _detail(faults, place):
                if match.played and match.date is None and (linked or dates or cells.date):
                    raise not_a_date(cells.date)
            with _detail(faults, place):
                extra_time[key] = yes_or_no(cells.extra_time, "extra_time")
                if extra_time[key]:
                    match = replace(match, extra_time=True)
            with _detail(faults, place):
                if yes_or_no(cells.neutral, "neutral"):
                    match = replace(match, neutral=True)
            with _detail(faults, place):
                if odds := _odds((cells.home_odds, cells.draw_odds, cells.away_odds), place):
                    match = replace(match, odds=odds)
            matches[key] = match
    check_statuses(list(statuses.values()))
    return matches, extra_time, {key for key, (status, _) in statuses.items() if not is_finished(status)}


@contextmanager
def _detail(faults: Faults, place: Place) -> Iterator[None]:
    """A cell that a match can be salvaged without."""
    try:
        yield
    except SubsimError as error:
        if not faults.salvage:
            raise
        faults.add(error, place)


def _match(
    cells: Any, identity: str, teams: Sides[str], score: Sides[int] | None, dates: Dates, place: Place
) -> MatchRecord:
    return MatchRecord(
        identity,
        teams,
        score,
        dates.get(cells.date),
        competition=_tidy(cells.competition),
        season=_tidy(cells.season),
        stage="" if is_blank(cells.stage) else _tidy(cells.stage),
        managers=Sides(
            *("" if is_blank(name) else _tidy(name) for name in (cells.home_manager, cells.away_manager))
        ),
        place=place,
    )


def _odds(prices: tuple[str, str, str], place: Place) -> tuple[float, float, float] | None:
    """As decimal prices, margin and all. They must pass the checks on any odds typed for a kick-off."""
    if any(map(is_blank, prices)):
        return None
    parts = tuple(Scalar(price, place) for price in prices)
    pre_match_odds_of(Items(parts, place), "the odds")
    home, draw, away = implied_chances(parts, "the odds", place)
    return float(1 / home), float(1 / draw), float(1 / away)


def _unplayed_looking(matches: list[MatchRecord]) -> list[MatchRecord]:
    """Those with no events: all of them where the rest list changes, or else a run of them that ends the history."""
    eventful = [match for match in matches if match.events]
    empty = [match for match in matches if match.events == ()]
    with_changes = sum(any(event.type == "sub" for event in match.events or ()) for match in eventful)
    if with_changes > 0.99 * len(eventful):
        return empty
    last_day = max((match.date for match in eventful if match.date), default=datetime.date.max)
    latest = [match for match in empty if match.date and match.date > last_day]
    return latest if len(latest) >= _UNLIKELY_RUN else []


def _note_readings(matches: list[MatchRecord]) -> None:
    def note(some: list[MatchRecord], doubt: str, cure: str = "") -> None:
        if some and some[0].place:
            count = f"{len(some):,} matches" if len(some) > 1 else "1 match"
            warn(f"in {count}{lines_of(some)}, {doubt}.", Place(some[0].place.file), cure)

    note(
        [match for match in matches if EXTRA_TIME_NOTE in match.notes and not is_knock_out(match)],
        "minutes past 90 are read as extra time",
        "If they are added time, write them like 90+3.",
    )
    note(
        [match for match in matches if SHOOT_OUT_NOTE in match.notes],
        "the last goals are read as a shoot-out, and are left out of the score",
    )
    note(
        _unplayed_looking(matches),
        "the score is 0-0 with no events",
        "If a match was not played, leave its goals blank.",
    )
