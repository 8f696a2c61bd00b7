"""Which cards leave a side a player short."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from subsim.files.matches.players import says_not_playing
from subsim.files.syntax.text import folded
from subsim.football.clock import END_OF_NORMAL_TIME, NORMAL_TIME, running_minute
from subsim.football.record import Booking, Event, MatchRecord

_fold = lru_cache(maxsize=100_000)(folded)


def second_yellows(yellows: Iterable[Event]) -> list[Event]:
    """Of cautions written as if they were red cards, those that are a named player's second."""
    seen: Counter[tuple[str, str]] = Counter()
    found = []
    for card in sorted(yellows, key=attrgetter("minute")):
        seen[who := (card.side, folded(card.player))] += 1
        if card.player and seen[who] == 2:
            found.append(card)
    return found


def with_bookings(match: MatchRecord, yellows: Iterable[Event]) -> MatchRecord:
    """A finished record, with each named player's first caution."""
    firsts: dict[tuple[str, str], Booking] = {}
    for card in sorted(yellows, key=attrgetter("minute")):
        minute = card.minute
        if minute.in_extra_time and not match.extra_time:
            minute = running_minute(minute.played, NORMAL_TIME)
        if card.player and card.minute_known and not says_not_playing(card.player):
            firsts.setdefault((card.side, _fold(card.player)), Booking(minute, card.side, card.player))
    return replace(match, bookings=tuple(firsts.values())) if firsts else match


def on_the_pitch(events: Sequence[Event]) -> tuple[Sequence[Event], list[str]]:
    """The events without the red cards that left eleven, and a note for each. A player leaves only once."""
    if not any(event.type == "red" and event.player for event in events):
        return events, []
    kept, notes, gone = [], [], set()
    for event in events:
        if event.type == "red" and event.player:
            if (who := (event.side, folded(event.player))) in gone:
                continue
            if why := _why_not_short(event, events):
                if event.is_card:
                    notes.append(not_counted(event, why))
                continue
            gone.add(who)
        kept.append(event)
    return kept, notes


def _why_not_short(card: Event, events: Sequence[Event]) -> str | None:
    if says_not_playing(card.player):
        return "who was not playing"
    name, why = folded(card.player), None
    for change in events:
        if change.type != "sub" or change.side != card.side:
            continue
        if folded(change.off) == name:
            why = "who had been taken off" if change.minute <= card.minute else "who is taken off later"
        # Two players may share a name.
        if folded(change.on) == name and change.minute <= card.minute:
            why = None
    return why


def before_the_whistle(events: list[Event]) -> tuple[list[Event], list[str]]:
    """The events without any red card at full time, unless play went on, and a note for each."""
    if any(event.minute > END_OF_NORMAL_TIME for event in events):
        return events, []
    late = [one for one in events if one.type == "red" and one.minute == END_OF_NORMAL_TIME]
    notes = [
        f"The red card for {one.player or 'a player'} after the final whistle is not counted." for one in late
    ]
    return [event for event in events if event not in late], notes


def not_counted(card: Event, why: str) -> str:
    return f"The red card ({card.minute}) for {card.player}, {why}, is not counted."


def with_doubts_on_cards(match: MatchRecord, seen_playing: Collection[str] = ()) -> MatchRecord:
    """For a source with no line-ups, where a card may have gone to someone on the bench."""
    events = match.events or ()
    doubtful = [
        f"{card.player} ({card.minute})" if card.player else f"the player sent off ({card.minute})"
        for card in events
        if card.type == "red"
        and card.is_card
        and card.player not in seen_playing
        and not _has_played(card, events)
    ]
    if not doubtful:
        return match
    note = f"The source cannot show that {' or '.join(doubtful)} was on the pitch. That is assumed."
    return replace(match, notes=(*match.notes, note))


def _has_played(card: Event, events: Sequence[Event]) -> bool:
    return bool(card.player) and any(
        event.type != "red" and event.side == card.side and card.player in (event.on, event.player)
        for event in events
    )
