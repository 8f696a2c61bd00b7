"""The events of a typed match log."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from subsim.analysis.league.names import find_team
from subsim.errors import Place, Problems, SubsimError, TooLargeError, located, quoted, suggestion, warn
from subsim.files.matches.cards import second_yellows
from subsim.files.matches.players import (
    BETWEEN_PLAYERS,
    Player,
    may_be_two,
    note_unknown,
    player_in,
    without_shirt_numbers,
)
from subsim.files.matches.vocabulary import (
    DEPARTURE,
    KICK,
    NOTHING,
    OWN_GOAL,
    PENALTY,
    TYPES,
    YELLOW,
    kind_of,
    reason_in,
)
from subsim.files.scenarios.settings import MOST_RED_CARDS, Fields, yes_or_no
from subsim.files.syntax.nodes import Entries, Items, Node, Scalar, fields_of, is_blank, name_of, text_of
from subsim.files.syntax.text import folded, folded_key
from subsim.files.syntax.values import score_of
from subsim.football.clock import (
    END_OF_NORMAL_TIME,
    HALF,
    LATEST_PLAIN_MINUTE,
    MOST_ADDED_TIME,
    NORMAL_TIME,
    WITH_EXTRA_TIME,
    Minute,
    parse_minute,
)
from subsim.football.record import POSITIONS, Event, Position, change_minute, goals_of, means_shoot_out
from subsim.football.sides import SIDES, Side, Sides
from subsim.football.vocabulary import meaning, position_of, spellings

EVENT_KEYS = (
    "minute",
    "side",
    "type",
    "player",
    "assist",
    "on",
    "off",
    "tactic",
    "reason",
    "score",
    "on_position",
    "off_position",
    "minute_known",
)
MOST_EVENTS = 200
LAST_PLAIN_ADDED = Minute(LATEST_PLAIN_MINUTE)
"""A plain minute past this is not taken for added time, unless the log says that there was no extra time."""
SURELY_EXTRA_TIME = Minute(105)

_AS_A_KEY = {"player_on": "on", "player_off": "off"}
EVENT_SPELLINGS = {_AS_A_KEY.get(name, name): others for name, others in spellings("event_columns").items()}
"""In a log, `on` and `off` hold names."""
_EXAMPLE = "{minute: 65, side: home, type: sub, on: Fellaini, off: Mertens}"
_SIDE_WORDS: dict[str, Side] = {"home": "home", "h": "home", "away": "away", "a": "away"}
_LINE_BREAK = re.compile(r"[\s,;&/+]*\n[\s,;&/+]*")


class _Typed(NamedTuple):
    event: Event
    item: int
    """Its place in the list, which a double change shares."""
    place: Place
    score: Sides[int] | None
    is_yellow: bool


class LateReading(NamedTuple):
    """What is known of a match's plain minutes past 90, if its log does not say that there was extra time."""

    may_have_extra_time: bool = True
    last_added: Minute | None = None
    """For a cup tie that was level, the last that is read as added time."""
    level_at: int | None = 0
    """The home side's lead that made it level, if that is known."""


def teams_named(events: Items, known: Sequence[str]) -> list[str]:
    """The other names that stand for a side, in the order typed."""
    found: dict[str, str] = {}
    for node in (one for one in events.items if kind_of(_texts(one).get("type", "")) != NOTHING):
        for key, value in node.entries if isinstance(node, Entries) else ():
            if _key(key.text) == "side" and isinstance(value, Scalar):
                found.setdefault(folded(value.text), text_of(value, "the side"))
    return [name for key, name in found.items() if key and key not in (*_SIDE_WORDS, *map(folded, known))]


def read_events(
    listed: Items, teams: Sides[str], extra_time: bool | None, late_reading: LateReading
) -> tuple[list[tuple[Event, Place]], list[Event]]:
    """The events in order of play, and the yellow cards. `extra_time` is None if the log does not say."""
    if len(listed.items) > MOST_EVENTS:
        cause = f"there are {len(listed.items):,} events, and the limit for one match is {MOST_EVENTS}"
        raise TooLargeError(cause, "Keep only its goals, red cards and changes.", listed.place)
    problems, typed = Problems(), []
    for item, node in enumerate(listed.items):
        try:
            typed += _read_event(item, node, teams)
        except SubsimError as error:
            if _is_lone_caution(node, listed):
                warn(f"a yellow card that decides nothing is left out, since {error.cause}.", error.place)
            else:
                problems.add(error)
    problems.raise_any()
    plain = without_shirt_numbers([one.event for one in typed])
    typed = [one._replace(event=event) for one, event in zip(typed, plain, strict=True)]
    typed = _on_the_clock(typed, _had_extra_time(typed, late_reading) if extra_time is None else extra_time)
    # Live reports list the latest first.
    minutes = [one.event.minute for one in typed]
    if minutes == sorted(minutes, reverse=True) and len(set(minutes)) > 2:
        typed.sort(key=lambda one: -one.item)
    yellows = [one.event for one in typed if one.is_yellow]
    typed = _without_cautions(sorted(typed, key=lambda one: one.event.minute))
    if at_45 := [one for one in typed if one.event.type == "sub" and one.event.minute == Minute(HALF)]:
        cure = "If it was made at half-time, write HT."
        warn(
            "the change at 45 is read as made before the break, and as using a window.", at_45[0].place, cure
        )
    _check_score(typed, problems)
    for side, team in zip(SIDES, teams, strict=True):
        _check_players([one for one in typed if one.event.side == side], team, problems)
    problems.raise_any()
    return [(one.event, one.place) for one in typed], yellows


def _key(typed: str) -> str:
    """Our word for one of an event's keys, or else the key as it is."""
    column = meaning("event_columns", typed) or ""
    return key if (key := _AS_A_KEY.get(column, column)) in EVENT_KEYS else folded_key(typed)


def _texts(event: Node) -> dict[str, str]:
    entries = event.entries if isinstance(event, Entries) else ()
    return {_key(key.text): value.text for key, value in entries if isinstance(value, Scalar)}


def _is_lone_caution(node: Node, listed: Items) -> bool:
    def cautioned(event: Node) -> str | None:
        keys = _texts(event)
        return folded(keys.get("player", "")) if kind_of(keys.get("type", "")) == YELLOW else None

    player = cautioned(node)
    return player == "" or (player is not None and [*map(cautioned, listed.items)].count(player) == 1)


def _read_event(item: int, node: Node, teams: Sides[str]) -> list[_Typed]:
    if (kind := kind_of(_texts(node).get("type", ""))) in (NOTHING, KICK):
        if kind == KICK:
            warn(
                "the kicks of a shoot-out are passed over.",
                Place(node.place.file),
                "Give its score under shoot_out.",
            )
        return []
    _refuse_bare_names(node)
    typed_keys = [key.text for key, _ in node.entries] if isinstance(node, Entries) else []
    aliases = {folded_key(key): _key(key) for key in typed_keys if _key(key) != folded_key(key)}
    fields = fields_of(node, "an event", EVENT_KEYS, _EXAMPLE, aliases)
    for key in ("minute", "side", "type"):
        if key not in fields:
            raise SubsimError(
                f"the event has no {key}", "Give every event a minute, a side and a type.", node.place
            )
    with located(fields["minute"].place):
        minute = parse_minute(text_of(fields["minute"], "the minute"))
    side, typed_kind = _side(fields["side"], teams), text_of(fields["type"], "the type")
    if kind not in TYPES:
        cure = suggestion(kind, ("goal", "red", "sub"))
        raise SubsimError(f"the type is {quoted(typed_kind)}", cure, fields["type"].place)
    event = Event(max(minute, Minute(1)), side, TYPES[kind])
    if "minute_known" in fields:
        event = event._replace(minute_known=yes_or_no(fields["minute_known"], "minute_known"))
    if "assist" in fields and event.type != "goal":
        cause = f"assist belongs to a goal, but the type is {typed_kind}"
        raise SubsimError(cause, "Move it to its goal.", node.place)
    if event.type == "sub":
        events = _changes(_with_reason(event, kind, fields), fields)
    elif kind == DEPARTURE and "on" not in fields:
        named = fields.get("player") or fields.get("off")
        events = [
            event._replace(player=name, reason="injury") for name, _ in _players(named, None) or [("", None)]
        ]
    elif misplaced := [key for key in ("on", "off", "tactic") if key in fields]:
        cause = f"{misplaced[0]} belongs to a change, but the type is {typed_kind}"
        raise SubsimError(cause, "Make the type sub, or name a scorer or culprit under player.", node.place)
    elif event.type == "goal" and minute.is_break:
        raise SubsimError(f"there is a goal {minute.phrase}", "Give its minute, like 45+2.", node.place)
    else:
        player, assist = (_named(fields, key) for key in ("player", "assist"))
        own_goal, penalty = (how == kind or how in player.marks for how in (OWN_GOAL, PENALTY))
        events = [event._replace(player=player.name, assist=assist.name, own_goal=own_goal, penalty=penalty)]
    score = score_of(fields["score"]) if "score" in fields else None
    return [_Typed(one, item, node.place, score, kind == YELLOW) for one in events]


def _named(fields: Fields, key: str) -> Player:
    if key not in fields:
        return Player("")
    note_unknown(player := player_in(name_of(fields[key], f"the {key}")), fields[key].place)
    return player


def _refuse_bare_names(node: Node) -> None:
    """In {on: Piroe, Gnonto}, YAML takes the second name for a key."""
    for (key, _), (name, value) in pairwise(node.entries if isinstance(node, Entries) else ()):
        is_bare = is_blank(value) and _key(name.text) not in EVENT_KEYS
        if is_bare and ":" not in name.text and _key(key.text) in ("on", "off"):
            cause = f"a comma parts {quoted(name.text)} from {key.text}"
            cure = f"Put several players in brackets, like {key.text}: [Fellaini, Chadli]."
            raise SubsimError(cause, cure, name.place)


def _side(node: Node, teams: Sides[str]) -> Side:
    text = text_of(node, "the side")
    if side := _SIDE_WORDS.get(folded(text)):
        return side
    try:
        return SIDES[find_team(text, teams)]
    except SubsimError:
        choices = {name.casefold(): name for name in (*teams, *SIDES)}.values()
        raise SubsimError(f"the side is {quoted(text)}", suggestion(text, choices), node.place) from None


def _with_reason(change: Event, kind: str, fields: Fields) -> Event:
    tactic, why = (
        text_of(fields[key], f"the {key}") if key in fields else "" for key in ("tactic", "reason")
    )
    if reason := reason_in(kind, tactic, why):
        return change._replace(reason=reason)
    if means_shoot_out(why):
        return change._replace(tactic=why)
    if why and not folded(why).startswith("tactic"):
        cure = "Write injury or concussion if it was forced."
        warn(f"the change for {quoted(why)} is taken to have been a choice.", fields["reason"].place, cure)
    return change._replace(by_choice=bool(why))


def _changes(event: Event, fields: Fields) -> list[Event]:
    """One for each player who comes on."""
    coming = _players(fields.get("on") or fields.get("player"), fields.get("on_position"))
    going = _players(fields.get("off"), fields.get("off_position"))
    _refuse_commas(fields, coming, going)
    if coming and going and len(coming) != len(going):
        cause = f"{len(coming)} come on, but {len(going)} go off"
        raise SubsimError(cause, "List as many under on as under off.", fields["off"].place)
    tactic = name_of(fields["tactic"], "the tactic") if "tactic" in fields else event.tactic
    nobody = ("", None)
    pairs = list(zip_longest(coming, going, fillvalue=nobody)) or [(nobody, nobody)]
    return [
        event._replace(on=on, off=off, on_position=on_position, off_position=off_position, tactic=tactic)
        for (on, on_position), (off, off_position) in pairs
    ]


def _refuse_commas(
    fields: Fields, coming: list[tuple[str, Position | None]], going: list[tuple[str, Position | None]]
) -> None:
    """`Smith, Jones` may be two players, and `Smith, John` one. A list, or the other half of the change, can say."""
    on = fields.get("on") or fields.get("player")
    for node, own, others in ((on, coming, going), (fields.get("off"), going, coming)):
        is_counted = len(others) == len(own) and not any(may_be_two(name) for name, _ in others)
        if isinstance(node, Scalar) and not is_counted and any(may_be_two(name) for name, _ in own):
            cure = "Put & between two players. Write one player's name with no comma."
            raise SubsimError(f"{quoted(node.text.strip())} could be one player or several", cure, node.place)


def _players(names: Node | None, position: Node | None) -> list[tuple[str, Position | None]]:
    """From `Fellaini`, `Fellaini (MF)`, `MF` or a list of those."""
    typed = _position(text_of(position, "the position"), position.place) if position else None
    if names is None:
        return [("", typed)] if typed else []
    if isinstance(names, Items):
        texts = [name_of(one, "a player") for one in names.items]
    else:
        if isinstance(names, Scalar):
            names = Scalar(_LINE_BREAK.sub(" & ", names.text.strip()), names.place)
        whole = name_of(names, "the player")
        texts = (
            [""]
            if folded(whole) == "n/a"
            else [text for text in BETWEEN_PLAYERS.split(whole) if text] or [""]
        )
    players = [player_in(text) for text in texts]
    for player in players:
        note_unknown(player, names.place)
    return [(player.name, player.position or typed) for player in players]


def _position(text: str, place: Place) -> Position:
    if position := position_of(text):
        return position
    raise SubsimError(f"the position is {quoted(text)}", suggestion(text, POSITIONS), place)


def _had_extra_time(typed: list[_Typed], reading: LateReading) -> bool:
    """For a log that does not say. A minute that could as well be either is refused."""
    if not (late := [one for one in typed if one.event.minute > END_OF_NORMAL_TIME]):
        return False
    home, away = goals_of(one.event for one in typed if one not in late)
    last = max(late, key=lambda one: one.event.minute)
    minute, was_level = last.event.minute, reading.level_at in (None, home - away)
    if reading.last_added and minute > (reading.last_added if was_level else LAST_PLAIN_ADDED):
        return True
    if minute <= LAST_PLAIN_ADDED:
        if was_level and reading.may_have_extra_time:
            warn("minutes past 90 are read as added time.", late[0].place, "If not, add extra_time: true.")
        return False
    if reading.may_have_extra_time and minute > SURELY_EXTRA_TIME:
        warn("minutes past 90 are read as extra time.", late[0].place, "To be sure, add extra_time: true.")
        return True
    cure = f"Correct it, write added time like 90+{min(minute.played - NORMAL_TIME, 15)}, or add extra_time: true."
    raise SubsimError(
        f"minute {minute} is past 100, and nothing says that there was extra time", cure, last.place
    )


def _on_the_clock(typed: list[_Typed], extra_time: bool) -> list[_Typed]:
    """A plain minute past 90 is in extra time if there was any, and otherwise in added time."""
    placed = []
    for one in typed:
        minute, end = one.event.minute, WITH_EXTRA_TIME if extra_time else NORMAL_TIME
        if minute.played > end and not minute.added:
            minute = Minute(end, min(minute.played - end, MOST_ADDED_TIME + 1))
        if minute.played > end or (minute.added > MOST_ADDED_TIME and not minute.is_break):
            cure = "Write it like 67 or 90+3."
            if not extra_time:
                cure += " For a cup tie, add extra_time: true."
            raise SubsimError(f"minute {one.event.minute} is after the end of the match", cure, one.place)
        if minute == END_OF_NORMAL_TIME and not extra_time:
            if one.event.type == "red":
                warn("a card after the final whistle is not counted.", one.place)
                continue
            raise SubsimError("this is at the end of the match", "Give its minute, like 90+5.", one.place)
        minute = change_minute(minute) if one.event.type == "sub" else minute
        placed.append(one._replace(event=one.event._replace(minute=minute)))
    return placed


def _without_cautions(typed: list[_Typed]) -> list[_Typed]:
    second = second_yellows(one.event for one in typed if one.is_yellow)
    sent_off = {
        (one.event.side, folded(one.event.player))
        for one in typed
        if not one.is_yellow and one.event.type == "red"
    }
    counted = [card for card in second if (card.side, folded(card.player)) not in sent_off]
    return [one for one in typed if not one.is_yellow or one.event in counted]


def _check_score(typed: list[_Typed], problems: Problems) -> None:
    for at, one in enumerate(typed):
        score = goals_of(earlier.event for earlier in typed[: at + 1])
        if one.score is not None and one.score != score:
            given, counted = (f"{home}-{away}" for home, away in (one.score, score))
            cause = f"the score is given as {given}, but the goals so far make it {counted}"
            cure = (
                "Check that no goal is missing. Write home first, and give an own goal to the side credited."
            )
            problems.add(SubsimError(cause, cure, one.place))
            return


def _check_players(typed: list[_Typed], team: str, problems: Problems) -> None:
    """One side's events. A player comes on once, goes off once, and scores only in between."""
    came_on: dict[str, _Typed] = {}
    left: dict[str, _Typed] = {}
    seen: dict[str, _Typed] = {}
    tactics: dict[Minute, str] = {}

    def refuse(one: _Typed, name: str, does: str, earlier: _Typed, did: str) -> None:
        line = f", line {earlier.place.line}" if earlier.place.line else ""
        cause = f"{quoted(name)} {does}, but {did} ({earlier.event.minute}{line})"
        cure = "Correct the name, the side or the minute. If two players share a name, add an initial."
        problems.add(SubsimError(cause, cure, one.place))

    for count, one in enumerate(typed, 1):
        event = one.event
        on, off, player = map(folded, (event.on, event.off, "" if event.own_goal else event.player))
        if on and on == off:
            problems.add(
                SubsimError(f"{quoted(event.on)} comes on and goes off", "Correct one name.", one.place)
            )
        elif on in came_on:
            refuse(one, event.on, "is brought on twice: here", came_on[on], "also before")
        elif on in left or on in seen:
            refuse(one, event.on, "is brought on", left.get(on) or seen[on], "has already played")
        elif off in left:
            refuse(one, event.off, "is taken off", left[off], "has already left the pitch")
        elif player in left and event.type == "goal" and left[player].event.minute < event.minute:
            refuse(one, event.player, "scores", left[player], "has already left the pitch")
        if on:
            came_on[on] = one
        if gone := off or (player if event.type == "red" else ""):
            left.setdefault(gone, one)
        if player and not any(later.event.minute == event.minute for later in typed[count:]):
            seen[player] = one
        is_chosen = event.tactic and not reason_in(event.tactic)
        if is_chosen and folded(first := tactics.setdefault(event.minute, event.tactic)) != folded(
            event.tactic
        ):
            cause = f"{team}'s changes in this minute have two tactics, {quoted(first)} and {quoted(event.tactic)}"
            problems.add(SubsimError(cause, "Give the one that the side plays afterwards.", one.place))
    if len(cards := [one for one in typed if one.event.type == "red"]) > MOST_RED_CARDS:
        cause = f"{team} have {len(cards)} red cards, and could not have played on"
        problems.add(SubsimError(cause, "Leave out cards for those off the pitch.", cards[-1].place))
