"""An event dataset of any provider, from kloppy, which is an optional extra."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from subsim.errors import Place, SubsimError
from subsim.files.matches.cards import not_counted, with_bookings
from subsim.files.matches.checks import with_events, with_row_lost
from subsim.files.matches.vocabulary import reason_in
from subsim.files.syntax.text import tidy
from subsim.football.clock import PERIOD_ENDS, Minute, period_span, running_minute
from subsim.football.record import Event, MatchRecord, Position, Reason, change_minute, goals_of
from subsim.football.sides import SIDES, Side, Sides
from subsim.football.vocabulary import position_of

STATSBOMB_CREDIT = "data from StatsBomb"
STATSBOMB_LINKS = ("https://github.com/statsbomb/open-data",)
STATSBOMB_TERMS = "StatsBomb asks for its name and logo on anything published."
SETTLING_SECONDS = 300
"""A substitute holds the old player's position in the data until the new formation is logged."""
MOST_ADDED = 45
_OPTA_INJURY, _OPTA_RETIRED = 41, "player retired"
_TYPE_A_LOG = "Type the match as a log: see docs/logs.md."
_LOAD_OR_TYPE = "Load the whole match with no filter, or type it as a log: see docs/logs.md."
VENUE_NOTE = "The data does not say if the ground was neutral, so the first team is taken to be at home."


def is_dataset(source: object) -> bool:
    return any(kind.__module__.startswith("kloppy.") for kind in type(source).__mro__)


def read_dataset(
    dataset: Any,
    place: Place | None = None,
    nicknames: Mapping[str, str | None] | None = None,
    *,
    is_whole: bool = False,
) -> MatchRecord:
    """Refuses data that would give a wrong match. One that `is_whole` is known to have lost nothing to a filter."""
    place = place or Place("kloppy dataset")
    if fault := _fault_of(dataset, is_whole):
        raise SubsimError(*fault, place)
    about = dataset.metadata
    nicknames = nicknames or {}
    listed = list(_decisive(dataset, nicknames))
    events = [event for period, event in listed if period <= len(PERIOD_ENDS)]
    strays = [event for event in events if event.minute.added > MOST_ADDED and not event.minute.is_break]
    if any(event.type == "goal" for event in strays):
        raise SubsimError("a goal's time is far outside its period", _TYPE_A_LOG, place)
    score = goals_of(events)
    kicks = goals_of(event for period, event in listed if period > len(PERIOD_ENDS))
    stated = about.score and (about.score.home, about.score.away)
    if (
        stated
        and None not in stated
        and stated not in (score, (score.home + kicks.home, score.away + kicks.away))
    ):
        cause = f"the match ended {stated[0]}-{stated[1]}, but kloppy's goals make {score.home}-{score.away}"
        raise SubsimError(cause, _LOAD_OR_TYPE, place)
    names = {_side(team): tidy(team.name or "") for team in about.teams}
    match = MatchRecord(
        tidy(str(about.game_id or 1)),
        Sides(*(names.get(side) or side.title() for side in SIDES)),
        score,
        about.date.date() if hasattr(about.date, "date") else None,
        extra_time=any(period.id in (3, 4) for period in about.periods),
        shoot_out=kicks if any(kicks) else None,
        notes=(VENUE_NOTE,),
        place=place,
    )
    if getattr(about.provider, "name", "") == "STATSBOMB":
        match = replace(match, credit=STATSBOMB_CREDIT, links=STATSBOMB_LINKS, terms=STATSBOMB_TERMS)
    for stray in strays:
        start, _ = period_span(stray.minute.period)
        match = with_row_lost(match, stray.type, Minute(start), "its time is far outside its period")
    off_the_pitch = [
        not_counted(
            Event(_minute(card), _side(card.team), "red", _name(card.player, {}) or "staff"),
            "who was not playing",
        )
        for card in dataset.events
        if _is_sending_off(card) and not _has_played(card)
    ]
    yellows = (
        Event(_minute(card), _side(card.team), "red", _name(card.player, nicknames))
        for card in dataset.events
        if card.event_type.name == "CARD" and card.card_type.name == "FIRST_YELLOW" and _has_played(card)
    )
    match = with_events(match, [event for event in events if event not in strays], off_the_pitch)
    return with_bookings(match, yellows)


def _decisive(dataset: Any, nicknames: Mapping[str, str | None]) -> Iterator[tuple[int, Event]]:
    """Each with its period. An assist is marked on the pass, and belongs to that side's next goal."""
    assists: dict[Side, str] = {}
    for one in dataset.events:
        if _is_marked(one, "ASSIST"):
            assists[_side(one.team)] = _name(one.player, nicknames)
        if event := _event(one, nicknames):
            assist = assists.pop(event.side, "") if event.type == "goal" else ""
            yield one.period.id, event._replace(assist=assist)


def _is_marked(event: Any, qualifier: str) -> bool:
    return any(getattr(one.value, "name", "") == qualifier for one in event.qualifiers or ())


def _fault_of(dataset: Any, is_whole: bool) -> tuple[str, str] | None:
    """A cause and its cure."""
    if not hasattr(dataset, "events"):
        return f"a {type(dataset).__name__} has no events", "Load the provider's event data."
    if getattr(dataset.metadata.provider, "name", "") == "WYSCOUT":
        return "kloppy drops Wyscout's substitutions, and its own goals (v2) or cards (v3)", _TYPE_A_LOG
    kinds = {event.event_type.name for event in dataset.events}
    whole = "Load the whole match, with no filter and no event_types."
    if not {1, 2} <= {event.period.id for event in dataset.events}:
        return "a half is missing", whole
    if is_whole:
        return None
    if "SUBSTITUTION" not in kinds:
        return (
            "there are no substitutions, so they were filtered out or kloppy drops them",
            _LOAD_OR_TYPE,
        )
    if "SHOT" not in kinds or not kinds & {"CARD", "PASS"}:
        return "the goals or cards have been filtered out", whole
    if len({_side(event.team) for event in dataset.events if event.team}) < len(SIDES):
        return "one team's events are missing", whole
    return None


def _side(team: Any, *, other: bool = False) -> Side:
    return "home" if (team.ground.name == "HOME") != other else "away"


def _minute(event: Any) -> Minute:
    """kloppy's clock starts again in each period."""
    start, end = period_span(min(event.period.id, len(PERIOD_ENDS)))
    return running_minute(start + 1 + max(0, int(event.timestamp.total_seconds() // 60)), end)


def _name(player: Any, nicknames: Mapping[str, str | None]) -> str:
    return tidy(nicknames.get(player.player_id) or str(player)) if player else ""


def _event(event: Any, nicknames: Mapping[str, str | None]) -> Event | None:
    result = getattr(event.result, "name", "")
    if result in ("GOAL", "OWN_GOAL"):
        # An own goal is listed under the side that conceded it.
        own_goal = result == "OWN_GOAL"
        side, scorer = _side(event.team, other=own_goal), _name(event.player, nicknames)
        return Event(
            _minute(event), side, "goal", scorer, own_goal=own_goal, penalty=_is_marked(event, "PENALTY")
        )
    if _is_sending_off(event) and _has_played(event):
        return Event(_minute(event), _side(event.team), "red", _name(event.player, nicknames))
    if _leaves_for_good(event):
        return Event(
            _minute(event), _side(event.team), "red", _name(event.player, nicknames), reason="injury"
        )
    if event.event_type.name == "SUBSTITUTION":
        new, old = event.replacement_player, event.player
        return Event(
            change_minute(_minute(event)),
            _side(event.team),
            "sub",
            on=_name(new, nicknames),
            off=_name(old, nicknames),
            on_position=_position(new, event, SETTLING_SECONDS),
            off_position=_position(old, event, 0),
            reason=_reason(event.raw_event),
        )
    return None


def _is_sending_off(event: Any) -> bool:
    return event.event_type.name == "CARD" and event.card_type.name in ("RED", "SECOND_YELLOW")


def _leaves_for_good(event: Any) -> bool:
    """kloppy has no word for it, so it is read from StatsBomb's or Opta's own event."""
    if isinstance(event.raw_event, dict):
        return bool((event.raw_event.get("player_off") or {}).get("permanent"))
    return bool(event.event_name == _OPTA_RETIRED)


def _reason(raw_change: Any) -> Reason | None:
    if isinstance(raw_change, dict):
        outcome = (raw_change.get("substitution") or {}).get("outcome") or {}
        return reason_in(str(outcome.get("name", "")))
    return "injury" if _OPTA_INJURY in getattr(raw_change, "qualifiers", ()) else None


def _held(player: Any, event: Any, seconds_later: float) -> list[Any]:
    """The positions that a player has held, up to a while after an event."""
    until = (event.period.id, event.timestamp.total_seconds() + seconds_later)
    changes = player.positions.items.items() if player else ()
    return [
        held for time, held in changes if held and (time.period.id, time.timestamp.total_seconds()) <= until
    ]


def _has_played(card: Any) -> bool:
    """Staff and unused substitutes get red cards too."""
    return card.player is not None and bool(card.player.starting or _held(card.player, card, 0))


def _position(player: Any, event: Any, seconds_later: float) -> Position | None:
    position = next(reversed(_held(player, event, seconds_later)), None)
    while position is not None and not position_of(position.name):
        position = position.parent
    return None if position is None else position_of(position.name)
