"""What substitutes did once they were on. These are facts of the record, and play no part in any grade."""

from collections.abc import Iterable
from typing import NamedTuple

from subsim.football.record import Event, MatchRecord
from subsim.football.sides import Side


class Deeds(NamedTuple):
    """Of the player whom one change brought on."""

    change: Event
    goals: tuple[Event, ...]
    assists: tuple[Event, ...]
    own_goals: tuple[Event, ...]
    red_card: Event | None

    @property
    def name(self) -> str:
        return self.change.on


def deeds_of(record: MatchRecord) -> list[Deeds]:
    """One for each named substitute who did any of these things, in the order that they came on."""
    events, found = record.events or (), []
    others = [event for event in events if event.type != "sub"]
    # A source may list one change twice.
    arrivals = {(one.side, one.on.casefold()): one for one in reversed(events) if one.on}
    for (side, name), change in reversed(arrivals.items()):
        since = [one for one in others if one.minute >= change.minute]
        theirs = [one for one in since if one.player.casefold() == name]
        deeds = Deeds(
            change,
            tuple(one for one in theirs if one.type == "goal" and one.side == side and not one.own_goal),
            tuple(one for one in since if one.side == side and one.assist.casefold() == name),
            tuple(one for one in theirs if one.own_goal and one.side != side),
            next((one for one in theirs if one.is_card and one.side == side), None),
        )
        if any(deeds[1:]):
            found.append(deeds)
    return found


def may_hide_deeds(record: MatchRecord, side: Side) -> bool:
    """Whether the side scored after bringing on a player who is not named."""
    own = [event for event in record.events or () if event.side == side]
    since = next((one.minute for one in own if one.type == "sub" and not one.on), None)
    return since is not None and any(one.type == "goal" and one.minute >= since for one in own)


class Named(NamedTuple):
    """Whether a source names enough players for substitutes' goals, and their assists, to be counted."""

    goals: bool
    assists: bool


def share_named(records: Iterable[MatchRecord]) -> float:
    """Of the scorers and the players who came on."""
    events = (event for record in records for event in record.events or ())
    named = [bool(one.on or one.player) for one in events if one.type != "red" and not one.own_goal]
    return sum(named) / len(named) if named else 1


def named_in(records: Iterable[MatchRecord]) -> Named:
    events = [event for record in records for event in record.events or ()]
    goals = [event for event in events if event.type == "goal" and not event.own_goal]
    has_substitutes = any(event.on for event in events)
    return Named(
        has_substitutes and (not goals or any(goal.player for goal in goals)),
        has_substitutes and (not goals or any(goal.assist for goal in goals)),
    )
