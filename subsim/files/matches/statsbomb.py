"""StatsBomb's files: a match's events and line-ups, read through kloppy, and its entry in `matches/`."""

import io
import json
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from subsim.errors import Place, SubsimError
from subsim.files.matches.checks import without_events
from subsim.files.matches.kloppy_events import VENUE_NOTE, read_dataset
from subsim.files.syntax.json_reader import MOST_JSON_BYTES, parse_json
from subsim.files.syntax.text import read_bytes, read_text, tidy
from subsim.football.competitions import is_tournament
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides

EVENT_KEYS = {"possession", "play_pattern", "period"}
LINEUP_KEYS = {"team_id", "lineup"}
_FRAME = ("Starting XI", "Half Start", "Half End", "Tactical Shift")
_DECISIVE = ("Substitution", "Own Goal Against", "Player Off")
_CARDS = ("foul_committed", "bad_behaviour")
_KNOWN_CARDS = ("Red Card", "Second Yellow", "Yellow Card")

Json = dict[str, Any]


def read_match(path: Path, events: list[Any]) -> MatchRecord:
    """`events` is the parsed file."""
    place = Place(str(path))
    try:
        from kloppy import statsbomb
    except ImportError:
        cure = "Install it, with pip install kloppy."
        raise SubsimError("StatsBomb's files are read with kloppy, which is missing", cure, place) from None
    lineups_text = read_text(lineups_path := _lineups_of(path), MOST_JSON_BYTES)
    lineups = parse_json(lineups_text, str(lineups_path))
    needed = [_alone(event) for event in events if _is_needed(event)]
    try:
        dataset = statsbomb.load(io.BytesIO(json.dumps(needed).encode()), io.BytesIO(lineups_text.encode()))
        nicknames = {
            str(one["player_id"]): one.get("player_nickname") for team in lineups for one in team["lineup"]
        }
    except Exception as error:  # kloppy lets through whatever a missing field raises
        cause = f"kloppy cannot read it with {lineups_path.name} ({type(error).__name__}: {tidy(str(error))[:100]})"
        raise SubsimError(cause, "Check that both files are whole, and of one match.", place) from None
    match = replace(read_dataset(dataset, place, nicknames, is_whole=True), id=tidy(_id_of(path)))
    return _with_entry(match, entry) if (entry := _entry_of(path)) else match


def _id_of(events: Path) -> str:
    return Path(events.name.removesuffix(".gz")).stem


def _text(entry: Any, *keys: str) -> str:
    for key in keys:
        entry = entry.get(key) if isinstance(entry, dict) else None
    return "" if entry is None else tidy(str(entry))


def _is_needed(event: Any) -> bool:
    """Most passes and shots decide nothing here, so an odd one must not stop kloppy."""
    return (
        _text(event, "type", "name") in (*_FRAME, *_DECISIVE)
        or _text(event, "shot", "outcome", "name") == "Goal"
        or _text(event, "pass", "goal_assist") == "True"
        or any(_text(event, key, "card", "name") in _KNOWN_CARDS for key in _CARDS)
    )


def _alone(event: Json) -> Json:
    """Without its ties to the events and players that are left out."""
    kept = {key: value for key, value in event.items() if key != "related_events"}
    if "shot" in kept:
        kept["shot"] = {key: value for key, value in kept["shot"].items() if key != "freeze_frame"}
    return kept


def _lineups_of(events: Path) -> Path:
    names = [events.name.replace(old, new) for old in ("events", "event") for new in ("lineups", "lineup")]
    paths = (events.absolute().parent.parent / "lineups" / events.name, *map(events.with_name, names))
    for path in (Path(str(one).removesuffix(".gz") + packed) for one in paths for packed in ("", ".gz")):
        if path.is_file() and not path.samefile(events):
            return path
    raise SubsimError(
        "the line-ups of these StatsBomb events are missing",
        "Keep them as events/ID.json and lineups/ID.json, or as NAME_event.json and NAME_lineup.json.",
        Place(str(events)),
    )


def _entry_of(events: Path) -> Json | None:
    """From matches/COMPETITION/SEASON.json. A broken file there costs only the dates of its own matches."""
    for path in sorted((events.absolute().parent.parent / "matches").glob("*/*.json*")):
        with suppress(SubsimError):
            if _id_of(events).encode() not in read_bytes(path, MOST_JSON_BYTES):
                continue
            season = parse_json(read_text(path, MOST_JSON_BYTES), str(path))
            for entry in season if isinstance(season, list) else ():
                if _text(entry, "match_id") == _id_of(events):
                    return dict(entry)
    return None


def _with_entry(match: MatchRecord, entry: Json) -> MatchRecord:
    competition, stage = (
        _text(entry, "competition", "competition_name"),
        _text(entry, "competition_stage", "name"),
    )
    match = replace(match, competition=competition, season=_text(entry, "season", "season_name"), stage=stage)
    with suppress(ValueError):
        match = replace(match, date=date.fromisoformat(_text(entry, "match_date")))
    if is_tournament(competition) or stage == "Regular Season":
        hosts = _text(entry, "stadium", "country", "name")
        neutral = is_tournament(competition) and not (hosts and match.teams.home.startswith(hosts))
        match = replace(match, neutral=neutral, notes=tuple(one for one in match.notes if one != VENUE_NOTE))
    stated = Sides(entry.get("home_score", ""), entry.get("away_score", ""))
    if all(isinstance(goals, int) for goals in stated) and sorted(stated) != sorted(match.count("goal")):
        home, away = match.count("goal")
        why = f"it ended {stated.home}-{stated.away}, but its goals add up to {home}-{away}"
        return without_events(replace(match, score=stated, events=None), why)
    return match
