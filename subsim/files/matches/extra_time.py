"""What plain minutes past 90 mean: added time (93 for 90+3), extra time, or the kicks of a shoot-out."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from subsim.files.matches.cards import before_the_whistle
from subsim.files.matches.checks import with_events
from subsim.files.matches.event_rows import SHOOT_OUT, ListedEvents
from subsim.football.clock import END_OF_NORMAL_TIME, NORMAL_TIME, USUAL_ADDED_TIME, WITH_EXTRA_TIME, Minute
from subsim.football.competitions import is_knock_out, is_league
from subsim.football.record import Event, MatchRecord, change_minute, goals_of
from subsim.football.sides import Sides

USUAL_END, LATEST_END = Minute(100), Minute(110)
"""Added time seldom runs past the first, and next to never past the second."""
EXTRA_TIME_NOTE = "Its minutes past 90 are read as extra time."
SHOOT_OUT_NOTE = "Its last goals are read as a shoot-out, and are left out of the score."


class LateMinutes(NamedTuple):
    """What a whole file shows about its plain minutes past 90."""

    has_extra_time: bool
    has_plain_added_time: bool


def late_minutes_of(listed: ListedEvents) -> LateMinutes:
    """Two thirds of extra time comes after minute 100, and next to none of added time does."""
    level: list[list[Minute]] = []
    decided: list[list[Minute]] = []
    for events in listed.events.values():
        if late := [event.minute for event in events if event.minute.in_extra_time]:
            (level if _level_before(events, END_OF_NORMAL_TIME) else decided).append(late)
    minutes = [minute for late in level for minute in late]
    return LateMinutes(
        4 * sum(minute > USUAL_END for minute in minutes) > len(minutes),
        not listed.marks_added_time and any(max(late) <= USUAL_END for late in decided),
    )


def stray_events(match: MatchRecord, events: list[Event]) -> list[Event]:
    """Those at a minute that only extra time has, in a match where nothing else suggests that there was any."""
    late = [event for event in events if event.minute > USUAL_END and not event.minute.is_break]
    if not late or is_knock_out(match) or any(_without_kicks(events)[1]):
        return []
    # Added time often reaches 95, so only later minutes bear extra time out.
    least = USUAL_END if is_league(match) else Minute(NORMAL_TIME + USUAL_ADDED_TIME)
    is_alone = len({event.minute for event in events if event.minute > least}) == 1
    could_not_go_on = is_league(match) or not _level_before(events, END_OF_NORMAL_TIME)
    return late if is_alone and could_not_go_on and late[0].minute > LATEST_END else []


def with_late_minutes_read(
    match: MatchRecord,
    events: list[Event],
    late_minutes: LateMinutes,
    stated: bool | None,
    remarks: Iterable[str] = (),
) -> MatchRecord:
    """The record with its events. `stated` is the match's own extra_time cell, if it has one."""
    if all(event.minute.played < NORMAL_TIME for event in events):
        return with_events(match, events, remarks)
    events, card_notes = (events, []) if stated else before_the_whistle(events)
    notes = [*remarks, *card_notes]
    events, kicks = _without_kicks(events)
    if any(kicks):
        with_kicks = Sides(*map(sum, zip(goals_of(events), kicks, strict=True)))
        match = replace(
            match, shoot_out=kicks, score=goals_of(events) if match.score == with_kicks else match.score
        )
        notes.append(SHOOT_OUT_NOTE)
    if stated or (stated is None and _looks_like_extra_time(match, events, late_minutes)):
        if match.score == goals_of(event for event in events if not event.minute.in_extra_time):
            match = replace(match, score=goals_of(events))
        match = replace(match, extra_time=True)
        events = [
            one._replace(minute=change_minute(one.minute)) if one.type == "sub" else one for one in events
        ]
        notes += [] if stated else [EXTRA_TIME_NOTE]
    else:
        events = [_in_added_time(event) if event.minute.in_extra_time else event for event in events]
    return with_events(match, events, notes)


def _level_before(events: list[Event], minute: Minute) -> bool:
    home, away = goals_of(event for event in events if event.minute < minute)
    return home == away


def _without_kicks(events: list[Event]) -> tuple[list[Event], Sides[int]]:
    first_kick = _first_kick(events)
    kicks = [one for one in events if one.minute >= (first_kick if one.type == "goal" else SHOOT_OUT)]
    return [event for event in events if event not in kicks], goals_of(kicks)


def _first_kick(events: list[Event]) -> Minute:
    """From level, three goals from minute 120, or four in plain minutes from 90 to 100, are a shoot-out."""
    goals = [event.minute for event in events if event.type == "goal"]
    if SHOOT_OUT in goals:
        return SHOOT_OUT
    last = Minute(WITH_EXTRA_TIME)
    if sum(minute >= last for minute in goals) >= 3 and _level_before(events, last):
        return last
    last = Minute(NORMAL_TIME)
    late = [minute for minute in goals if minute >= last]
    are_plain = all(minute <= USUAL_END and not minute.added for minute in late)
    return last if len(late) >= 4 and are_plain and _level_before(events, last) else SHOOT_OUT


def _looks_like_extra_time(match: MatchRecord, events: list[Event], late_minutes: LateMinutes) -> bool:
    late = [event.minute for event in events if event.minute.in_extra_time]
    if not late:
        return False
    if max(late) > LATEST_END or any(minute.added for minute in late):
        return True
    was_level = _level_before(events, END_OF_NORMAL_TIME)
    if was_level and is_knock_out(match) and max(late) > Minute(NORMAL_TIME + USUAL_ADDED_TIME):
        return True
    if is_league(match) or not late_minutes.has_extra_time:
        return False
    if max(late) > USUAL_END:
        return was_level or len(set(late)) > 1
    return was_level and not late_minutes.has_plain_added_time


def _in_added_time(event: Event) -> Event:
    added = event.minute.played - NORMAL_TIME + (0 if event.minute.is_break else event.minute.added)
    return event._replace(minute=Minute(NORMAL_TIME, added))
