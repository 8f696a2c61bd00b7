"""The log of one match, typed from a match report as YAML, CSV or xlsx, or given as a dict."""

import datetime
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from subsim.errors import Place, SubsimError, SubsimWarning, located, quoted, warn
from subsim.files.kinds import LOG, check_kind
from subsim.files.matches.cards import with_bookings
from subsim.files.matches.checks import SHARE_ALIKE, with_events
from subsim.files.matches.layouts import EVENTS, RESULTS, layout_of
from subsim.files.matches.log_events import (
    EVENT_KEYS,
    EVENT_SPELLINGS,
    LateReading,
    read_events,
    teams_named,
)
from subsim.files.scenarios.laws import LAW_KEYS as SCENARIO_LAW_KEYS
from subsim.files.scenarios.overrides import NO_SETTINGS, overlaid
from subsim.files.scenarios.scenario import ALIASES, SETTING_KEYS
from subsim.files.scenarios.settings import Fields, yes_or_no
from subsim.files.syntax.csv_writer import unguarded
from subsim.files.syntax.nodes import Entries, Items, Node, Scalar, fields_of, from_python, name_of, text_of
from subsim.files.syntax.sheet import Sheet, is_sheet, read_sheet
from subsim.files.syntax.sheet_cells import DateText
from subsim.files.syntax.text import PathArgument, ending, folded_key, tidy
from subsim.files.syntax.values import check_version, score_of
from subsim.files.syntax.yaml_reader import parse_yaml, read_yaml
from subsim.football.clock import NORMAL_TIME, USUAL_ADDED_TIME, Minute, parse_minute
from subsim.football.competitions import has_extra_time, is_knock_out, is_league, is_tournament
from subsim.football.law_history import had_golden_goals
from subsim.football.record import Event, MatchRecord, goals_of
from subsim.football.sides import SIDES, Sides
from subsim.football.vocabulary import bare
from subsim.scenario.scenario import DEFAULT_TEAMS
from subsim.scenario.table import TABLE_KINDS

GAP_KEYS = ("missing_from", "no_chances_from")
RECORD_KEYS = ("events", "date", "competition", "season", "stage", "shoot_out", "terms", *GAP_KEYS)
LAW_KEYS = ("changes", "extra_time_change", "golden_goal")
TIE_KEYS = ("first_leg", "away_goals")
_SETTINGS = [key for key in SETTING_KEYS if key not in SCENARIO_LAW_KEYS]
LOG_KEYS = (*RECORD_KEYS, *LAW_KEYS, *TIE_KEYS, "expected_goals", "ratings", *TABLE_KINDS, *_SETTINGS)
LOG_ALIASES = {
    **ALIASES,
    "shootout": "shoot_out",
    "penalties": "shoot_out",
    "final_score": "score",
    "changes_allowed": "changes",
}
_SEVERAL_FIGURES = (
    "odds",
    "expected_goals",
    "points",
    "score",
    "first_leg",
    "aggregate",
    "shoot_out",
    "date",
)
_ROUND = re.compile(r"\b(round|leg|group)\b|finals?\b|\blast [0-9]", re.IGNORECASE)
_EXAMPLE = "the bundled belgium-japan.yaml"
_MATCH_COLUMNS = ("home", "away", "date", "competition", "neutral", "extra_time", "odds", *LAW_KEYS)
_NAME_COLUMNS = ("scorer", "in", "out", "player_in", "player_out", "player_on", "player_off")
"""A sheet may have several, as with `scorer` for its goals and `player` for its cards."""
_OPTIONAL_COLUMNS = (*EVENT_KEYS[1:], *_NAME_COLUMNS, *_MATCH_COLUMNS, "match_id")
_YAML_ENDINGS = (".yaml", ".yml", ".txt")


@dataclass(frozen=True, eq=False)
class Log:
    record: MatchRecord
    fields: Fields
    """Its other keys: those of a scenario, and their short forms."""
    places: Mapping[Event, Place] = field(default_factory=dict)
    """Where its events were typed."""


def is_log(path: PathArgument) -> bool:
    """YAML with `events`, or a sheet of one match's events that has no `match_id`."""
    if not Path(path).is_file():
        return False
    with warnings.catch_warnings(action="ignore", category=SubsimWarning):
        if not is_sheet(path):
            return ending(path) in _YAML_ENDINGS and has_events(read_yaml(path))
        try:
            sheet = _sheet(path)
            if (
                "type" not in sheet.columns
                or bare(sheet.headings.get("match_id", "")) == "matchid"
                or layout_of(path) not in (EVENTS, RESULTS, None)
            ):
                return False
            return "match_id" not in sheet.columns or len({cells[-1] for _, cells in sheet.rows} - {""}) < 2
        except SubsimError:
            return False


def _sheet(path: PathArgument) -> Sheet:
    return read_sheet(path, ("minute",), _OPTIONAL_COLUMNS, spellings=EVENT_SPELLINGS)


def has_events(document: Node) -> bool:
    return isinstance(document, Entries) and any(
        folded_key(key.text) == "events" for key, _ in document.entries
    )


def read_log(source: PathArgument | Mapping[str, Any], settings: Node = NO_SETTINGS) -> Log:
    """`settings` replace the log's own keys."""
    if isinstance(source, Mapping):
        name, document = "log", from_python(source, Place("dict"))
    elif is_sheet(source):
        name, document = _stem(source), _document_of(_sheet(source))
    else:
        name, document = _stem(source), read_yaml(source)
    check_kind(document, LOG)
    if not has_events(document):
        cure = "List the goals, red cards and changes under events, as in belgium-japan.yaml."
        raise SubsimError("this is not a match log, since it has no events", cure, document.place)
    fields = fields_of(overlaid(document, settings), "a match log", LOG_KEYS, _EXAMPLE, LOG_ALIASES)
    check_version(fields.get("version"))
    return _log(tidy(name), fields, Place(document.place.file))


def _stem(path: PathArgument) -> str:
    return Path(Path(path).name.removesuffix(".gz")).stem


def _log(name: str, fields: Fields, place: Place) -> Log:
    def named(key: str) -> str:
        return name_of(fields[key], f"the {key}") if key in fields else ""

    listed = fields.get("events", Items((), place))
    if not isinstance(listed, Items):
        cure = "Start each on its own line with a dash, like - {minute: 48, side: away, type: goal}."
        raise SubsimError("events should be a list", cure, listed.place)
    credit, links = _credit(text_of(fields["source"], "the source") if "source" in fields else "")
    is_share_alike = any("/licenses/by-sa/" in link for link in links)
    teams, is_home_known = _teams(fields, listed)
    record = MatchRecord(
        id=name,
        teams=teams,
        score=None,
        date=_date(fields["date"]) if "date" in fields else None,
        competition=named("competition"),
        season=named("season"),
        stage=named("stage"),
        neutral=yes_or_no(fields["neutral"], "neutral") if "neutral" in fields else not is_home_known,
        credit=credit,
        links=links,
        terms=text_of(fields["terms"], "the terms") if "terms" in fields else SHARE_ALIKE * is_share_alike,
        place=place,
        missing_from=_minute(fields, "missing_from"),
        no_chances_from=_minute(fields, "no_chances_from"),
    )
    stated = _stated_extra_time(fields)
    placed, yellows = read_events(listed, record.teams, stated, _late_reading(record, fields))
    events = [event for event, _ in placed]
    score = _final_score(events, fields.get("score"))
    kicks = _shoot_out(fields, score) if "shoot_out" in fields else None
    if stated is None:
        is_sure_to_have_it = has_extra_time(record) and (is_tournament(record.competition) or record.is_final)
        stated = kicks is not None and is_sure_to_have_it
    extra_time = stated or any(event.minute.in_extra_time for event in events)
    record = replace(record, score=score, shoot_out=kicks, extra_time=extra_time)
    others = {key: node for key, node in fields.items() if key not in (*RECORD_KEYS, "score")}
    return Log(with_bookings(with_events(record, events), yellows), others, dict(placed))


def _minute(fields: Fields, key: str) -> Minute | None:
    if key not in fields:
        return None
    with located(fields[key].place):
        return parse_minute(text_of(fields[key], key))


def _stated_extra_time(fields: Fields) -> bool | None:
    if "extra_time" in fields:
        return yes_or_no(fields["extra_time"], "extra_time")
    return True if "golden_goal" in fields and yes_or_no(fields["golden_goal"], "golden_goal") else None


def _late_reading(record: MatchRecord, fields: Fields) -> LateReading:
    """What the log's other keys show of its plain minutes past 90."""
    if not (is_knock_out(record) or fields.keys() & {"shoot_out", "first_leg", "aggregate"}):
        return LateReading(may_have_extra_time=not is_league(record))
    last_added = Minute(NORMAL_TIME + (0 if had_golden_goals(record) else USUAL_ADDED_TIME))
    first_leg = score_of(fields["first_leg"], "first_leg") if "first_leg" in fields else Sides(0, 0)
    return LateReading(True, last_added, None if "aggregate" in fields else first_leg.away - first_leg.home)


def _credit(source: str) -> tuple[str, tuple[str, ...]]:
    """Web addresses at the end of a source are its links."""
    words, links = source.split(), []
    while words[1:] and re.match("https?://", words[-1]):
        links.append(words.pop().rstrip(",;"))
    return " ".join(words).rstrip(",;:"), tuple(reversed(links))


def _shoot_out(fields: Fields, goals: Sides[int]) -> Sides[int]:
    """It must have a winner, and follow a level score."""
    kicks, place = score_of(fields["shoot_out"], "the shoot-out"), fields["shoot_out"].place
    if kicks.home == kicks.away:
        raise SubsimError("the shoot-out has no winner", "Give its final score, home first.", place)
    lead, cure = goals.home - goals.away, "Check the goals. For a second leg, add first_leg: H-A."
    cause = f"there is a shoot-out, but the match ended {goals.home}-{goals.away}"
    is_level = lead == 0
    if key := next((key for key in ("first_leg", "aggregate") if key in fields), None):
        home, away = score_of(fields[key], key)
        is_level = lead + home - away == 0 or (key == "aggregate" and home == away >= max(goals))
        cause = "there is a shoot-out, but the sides were not level on aggregate"
        cure = "Check the goals, and that first_leg has today's home side first."
    if not is_level:
        raise SubsimError(cause, cure, place)
    return kicks


def _date(node: Node) -> datetime.date:
    """Loads pandas, unless the date is written year first."""
    text = text_of(node, "the date")
    with suppress(ValueError):
        return datetime.date.fromisoformat(text)
    from subsim.files.matches.dates import not_a_date, read_dates

    with located(node.place):
        if (date := read_dates([text], node.place.file).get(text)) is None:
            raise not_a_date(text)
    return date


def _teams(fields: Fields, events: Items) -> tuple[Sides[str], bool]:
    """The teams, and whether it is known which was at home. One that is not named may be named by its events."""
    typed = [name_of(fields[side], f"the {side} team") if side in fields else None for side in SIDES]
    others = teams_named(events, [name for name in typed if name])
    if typed.count(None) != len(others):
        return Sides(*(name or default for name, default in zip(typed, DEFAULT_TEAMS, strict=True))), True
    if not any(typed) and "neutral" not in fields:
        warn(
            f"nothing says who was at home, so the first side is taken to be {quoted(others[0])}, on a neutral ground.",
            Place(events.place.file),
            "To say so, add home: NAME (in a sheet, a column called home), or pass --set home=NAME.",
        )
    return Sides(*(name or others.pop(0) for name in typed)), any(typed)


def _final_score(events: list[Event], typed: Node | None) -> Sides[int]:
    goals = goals_of(events)
    if typed is not None and (stated := score_of(typed)) != goals:
        cause = f"the score is {stated.home}-{stated.away}, but the goals add up to {goals.home}-{goals.away}"
        cure = (
            "Give the final score, home first and before any shoot-out, and an own goal to the side credited."
        )
        raise SubsimError(cause, cure, typed.place)
    return goals


def _document_of(sheet: Sheet) -> Entries:
    """Keys of the whole match may stand in rows above the header, or in columns of their own."""
    place, keys, events = Place(sheet.file, sheet.header_line), {}, []
    for line, cells in sheet.above:
        key, *values = [cell for cell in cells if cell.strip()] or [""]
        if not values:
            key, _, value = key.partition(":")
            values = [value]
        name = folded_key(key.strip("#: ")).removesuffix("_team")
        if (known := LOG_ALIASES.get(name, name)) in LOG_KEYS:
            keys[name] = _cell(_value_among(values, known), name, Place(sheet.file, line))
    for line, cells in sheet.rows:
        here, entries = Place(sheet.file, line), []
        for column, text in zip(sheet.columns, cells, strict=True):
            if text and column in _MATCH_COLUMNS:
                first = keys.setdefault(column, cell := _cell(text, column, here))
                if (
                    isinstance(first, Scalar)
                    and isinstance(cell, Scalar)
                    and bare(first.text) != bare(cell.text)
                ):
                    cause = f"{column} is {quoted(text)} here, but {quoted(first.text)} on line {first.place.line}"
                    raise SubsimError(cause, "Keep one match to a log.", here)
            elif text and column != "match_id":
                entries.append((Scalar(column, here), _cell(text, column, here)))
        # A lone cell of words is a note under the table.
        if len(entries) > 1 or (entries and (entries[0][0].text != "minute" or cells[0][:1].isdigit())):
            events.append(Entries(tuple(entries), here))
    if not events:
        raise SubsimError("there are no events", "Add a row for each goal, red card and change.", place)
    keys["events"] = Items(tuple(events), place)
    return Entries(tuple((Scalar(key, node.place), node) for key, node in keys.items()), place)


def _value_among(cells: list[str], key: str) -> str:
    """The value in the cells that follow a key, without any remarks beside it."""
    if key in _SEVERAL_FIGURES:
        figures = [cell for cell in cells if re.search("[0-9]", cell) or folded_key(cell) in ("evens", "evs")]
        return "; ".join(figures) if figures[1:] else (figures or cells)[0]
    if key == "competition":
        # An unquoted comma parts a round from its competition.
        return ", ".join([cells[0], *(cell.strip() for cell in cells[1:] if _ROUND.search(cell))])
    return cells[0]


def _cell(text: str, key: str, place: Place) -> Node:
    if isinstance(text, DateText) and key != "date":
        cause = f"the spreadsheet has turned this {key} into a date"
        raise SubsimError(cause, "Format the cell as text, and type it again.", place)
    if key not in (*EVENT_KEYS, *SIDES) and text.strip().startswith(("[", "{")):
        return parse_yaml(text, place.file)
    return Scalar(unguarded(text.strip()), place)
