"""A season file of github.com/schochastics/football-data, from its `data/goals_time2`."""

import re
from collections.abc import Iterator
from typing import Any

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.cards import not_counted, second_yellows, with_bookings, with_doubts_on_cards
from subsim.files.matches.checks import Faults, with_row_lost, without_events
from subsim.files.matches.dates import Dates, read_dates
from subsim.files.matches.event_rows import LAST_PLAIN_MINUTE
from subsim.files.matches.extra_time import LateMinutes, with_late_minutes_read
from subsim.files.matches.rows import score_in
from subsim.files.matches.vocabulary import NOTHING, TYPES, YELLOW, kind_of
from subsim.files.syntax.json_reader import lines_with
from subsim.files.syntax.text import tidy
from subsim.football.clock import Minute, parse_minute
from subsim.football.record import Event, EventType, MatchRecord, change_minute
from subsim.football.sides import SIDES, Sides

CREDIT = "data from schochastics/football-data (ODC-By 1.0)"
LINKS = ("https://github.com/schochastics/football-data", "https://opendatacommons.org/licenses/by/1-0/")
KEYS = {"home", "away", "GH", "GA"}
_SEASON = re.compile(r"(.*?)-?((?:\d{4}-)?\d{4})?")
_CARDS = ("yellow card", "red card")
_LATE_MINUTES = LateMinutes(has_extra_time=True, has_plain_added_time=True)
"""Play-offs have extra time. A stray plain minute just past 90 is not enough to show it."""
_FOULS = re.compile("tripping|roughing|holding|foul|serious foul|elbowing|diving|handling", re.IGNORECASE)
"""Reasons for a card that only someone on the pitch can give."""

Json = dict[str, Any]


def read_season(entries: list[Any], text: str, file: str, faults: Faults) -> list[MatchRecord]:
    """`entries` is the parsed `text`, newest match first."""
    if not all(isinstance(entry, dict) for entry in entries):
        faults.add(SubsimError("an entry is not a match"), Place(file), forgiven=True)
        entries = [entry for entry in entries if isinstance(entry, dict)]
    dates, staff = read_dates((_text(entry, "date") for entry in entries), file), _staff(entries)
    lines, matches = iter(lines_with(text, '"GH"')), []
    for entry in entries:
        place = Place(file, next(lines, None) if "GH" in entry else None)
        with faults.at(place, forgiven=True):
            matches.append(_with_incidents(_result(entry, dates, place), _incidents(entry), staff))
    words = {_kind(incident) for entry in entries for incident in _incidents(entry)}
    for word in sorted(words):
        if not word.startswith("penalty") and kind_of(word) not in (*TYPES, NOTHING):
            warn(f"incidents of the type {quoted(word)} are not understood, and are left out.", Place(file))
    return matches[::-1]


def _text(entry: Json, key: str) -> str:
    return "" if entry.get(key) is None else tidy(str(entry[key]))


def _incidents(entry: Json) -> list[Json]:
    listed = entry["incident"].get("incidents") if isinstance(entry.get("incident"), dict) else None
    return [one for one in listed if isinstance(one, dict)] if isinstance(listed, list) else []


def _kind(incident: Json) -> str:
    return _text(incident, "incident_type").lower()


def _staff(entries: list[Json]) -> set[str]:
    """Those shown a card for no stated reason, who all season never score, assist, go on or off, or foul."""
    incidents = [incident for entry in entries for incident in _incidents(entry)]
    cards = [incident for incident in incidents if _kind(incident) in _CARDS]
    unexplained = [_text(card, "player_name") for card in cards if not card.get("card_reason")]
    if 2 * len(unexplained) > len(cards):
        return set()
    players = {
        _text(incident, key)
        for incident in incidents
        if incident.get("card_reason") or _kind(incident) not in _CARDS
        for key in ("player_name", "assist_player_name", "player_in", "player_out")
    }
    return set(unexplained) - players - {""}


def _result(entry: Json, dates: Dates, place: Place) -> MatchRecord:
    teams, date = Sides(_text(entry, "home"), _text(entry, "away")), dates.get(_text(entry, "date"))
    if not all(teams):
        raise SubsimError("a match needs two teams", "Fill them in.")
    score = score_in({key: _text(entry, key) for key in ("GH", "GA")})
    league = _SEASON.fullmatch(_text(entry, "league"))
    competition, season = league.groups("") if league else ("", "")
    return MatchRecord(
        f"{date or teams.away}-{teams.home}",
        teams,
        score,
        date,
        None,
        competition,
        season,
        notes=() if date else (f"Its date, {quoted(_text(entry, 'date'))}, cannot be read.",),
        credit=CREDIT,
        links=LINKS,
        place=place,
    )


def _with_incidents(match: MatchRecord, incidents: list[Json], staff: set[str]) -> MatchRecord:
    if not match.played:
        return match
    if not incidents:
        return without_events(match, "none are listed")
    events: list[Event] = []
    yellows: list[Event] = []
    for incident, minute, is_known in _timed(incidents):
        if (event_type := _type_of(incident)) is None:
            continue
        side = next((side for side in SIDES if side == _text(incident, "team").lower()), None)
        is_yellow = kind_of(_kind(incident)) == YELLOW
        if side is None or not (is_known or event_type == "red"):
            key = "team" if side is None else "minute"
            why = f"its {key} is {quoted(_text(incident, key))}"
            if event_type == "goal":
                return without_events(match, f"a goal cannot be read, since {why}")
            if not is_yellow:
                match = with_row_lost(match, event_type, minute, why)
        else:
            event = _event(incident, Event(minute, side, event_type, minute_known=is_known))
            (yellows if is_yellow else events).append(event)
    kept, notes = [], []
    for event in [*second_yellows(yellows), *events]:
        if event.type == "red" and event.player in staff:
            notes.append(not_counted(event, "who seems not to be a player"))
            continue
        if not event.minute_known:
            notes.append(
                f"The minute of {event.player}'s red card cannot be read. It was {event.minute} or later."
            )
        kept.append(event)
    foulers = {_text(one, "player_name") for one in incidents if _FOULS.match(_text(one, "card_reason"))}
    try:
        match = with_doubts_on_cards(with_late_minutes_read(match, kept, _LATE_MINUTES, None, notes), foulers)
    except SubsimError as error:
        return without_events(match, error.cause)
    return with_bookings(match, (card for card in yellows if card.player not in staff))


def _timed(incidents: list[Json]) -> Iterator[tuple[Json, Minute, bool]]:
    """They are listed in order, so one whose minute is not known came no earlier than the last."""
    minute = Minute(1)
    for incident in incidents:
        read = _minute(_text(incident, "minute"))
        minute = read or minute
        yield incident, minute, read is not None


def _minute(text: str) -> Minute | None:
    """A few are written as on a clock: 73:00."""
    if clock := re.fullmatch("([0-9]{1,3}):([0-5][0-9])", text):
        text = str(int(clock[1]) + (clock[2] != "00"))
    try:
        minute = parse_minute(text)
    except SubsimError:
        return None
    return max(Minute(1), minute) if minute.played <= LAST_PLAIN_MINUTE else None


def _type_of(incident: Json) -> EventType | None:
    """A penalty that was scored carries the new score, and a missed one carries none."""
    if _kind(incident).startswith("penalty"):
        return "goal" if _text(incident, "home_score") else None
    return TYPES.get(kind_of(_kind(incident)))


def _event(incident: Json, bare: Event) -> Event:
    if bare.type == "sub":
        minute = bare.minute if bare.minute.in_extra_time else change_minute(bare.minute)
        return bare._replace(
            minute=minute, on=_text(incident, "player_in"), off=_text(incident, "player_out")
        )
    kind = _kind(incident)
    return bare._replace(
        player=_text(incident, "player_name"),
        own_goal=kind == "own goal",
        penalty="penalty" in kind,
        assist=_text(incident, "assist_player_name"),
    )
