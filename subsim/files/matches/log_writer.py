"""A match from any source as a log, which replays to the same result."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from subsim.errors import Place
from subsim.files.matches.log import LAW_KEYS, Log
from subsim.files.matches.players import BETWEEN_PLAYERS, may_be_two
from subsim.files.matches.vocabulary import DEPARTURE, OWN_GOAL, PENALTY, YELLOW
from subsim.files.syntax.nodes import Entries, Scalar, from_python
from subsim.files.syntax.text import folded, tidy
from subsim.files.syntax.yaml_writer import yaml_text
from subsim.football.chances import Chances
from subsim.football.law_history import with_laws
from subsim.football.record import Event, MatchRecord, Position
from subsim.football.sides import Sides

Keys = dict[str, Any]
_HOW_TO_CORRECT = (
    "A match log, to correct and replay. The positions are GK, DF, MF and FW. A change may also have a reason (injury, "
    "concussion, shoot-out or tactical) or a tactic (attack, defend or like for like)."
)


def log_yaml(log: Log, first_leg: Sides[int] | None, ratings: Chances | None) -> str:
    """The whole file. `first_leg` and `ratings` are as the replay settled them, since a lone log could not."""
    record, place = log.record, Place(log.record.name)
    keys = _match_keys(record) | _law_keys(record) | {"first_leg": _pair(first_leg)} | _gap_keys(record)
    if ratings:
        keys["ratings"] = [f"{Decimal(100 * one.numerator) / one.denominator:f}%" for one in ratings]
    nodes = {key: from_python(value, place) for key, value in _given(keys).items()}
    nodes |= {key: node for key, node in log.fields.items() if key not in ("aggregate", "first_leg")}
    nodes["events"] = from_python(list(_events(record)), place)
    comments = (line for note in (_HOW_TO_CORRECT, *record.notes) for line in textwrap.wrap(tidy(note), 108))
    document = Entries(tuple((Scalar(key, place), node) for key, node in nodes.items()), place)
    return "".join(f"# {line}\n" for line in comments) + yaml_text(document, rows="events")


def _given(keys: Mapping[str, Any]) -> Keys:
    return {key: value for key, value in keys.items() if value not in (None, "")}


def _pair(score: Sides[int] | None) -> str | None:
    return score and f"{score.home}-{score.away}"


def _match_keys(record: MatchRecord) -> Keys:
    return {
        "home": record.teams.home,
        "away": record.teams.away,
        "date": record.date and record.date.isoformat(),
        "competition": record.competition,
        "season": record.season,
        "stage": record.stage,
        "source": " ".join([record.credit, *record.links]).strip(),
        "terms": record.terms,
        "neutral": "true" if record.neutral else None,
        "extra_time": "true" if record.extra_time else "false" if record.shoot_out else None,
        "score": _pair(record.count("goal")),
        "shoot_out": _pair(record.shoot_out),
        "odds": record.odds,
    }


def _law_keys(record: MatchRecord) -> Keys:
    """Those that were typed, or that only the rest of its season showed."""
    (alone,) = with_laws([record], [{}])

    def is_needed(law: str) -> bool:
        own, lone = ((getattr(one.laws, law), getattr(one.sure_laws, law)) for one in (record, alone))
        return own != lone or getattr(record.laws_from, law) == "typed"

    return {law: str(getattr(record.laws, law)).lower() for law in LAW_KEYS if is_needed(law)}


def _gap_keys(record: MatchRecord) -> Keys:
    gaps = {"missing_from": record.missing_from, "no_chances_from": record.no_chances_from}
    return {key: str(since) for key, since in gaps.items() if since is not None}


def _events(record: MatchRecord) -> Iterator[Keys]:
    """In order of play. A booking comes first in its minute, so before any second card."""
    rows = [(one.minute, {"side": one.side, "type": YELLOW, "player": one.player}) for one in record.bookings]
    rows += (
        (one.minute, {"side": one.side, **_event_keys(one)})
        for one in _with_namesakes_apart(record.events or ())
    )
    for minute, keys in sorted(rows, key=lambda row: row[0]):
        yield _given({"minute": str(minute), **keys})


def _with_namesakes_apart(events: Sequence[Event]) -> Iterator[Event]:
    """A log's player comes on once and leaves once. Where a source's does more, the second is `Garcia II`."""
    earlier: Counter[tuple[str, str]] = Counter()
    has_left: dict[tuple[str, str], bool] = {}

    def named(name: str, side: str, *, arrives: bool = False, leaves: bool = False) -> str:
        if not name:
            return name
        who = (side, folded(name))
        earlier[who] += who in has_left if arrives else has_left.get(who, False)
        has_left[who] = leaves
        return f"{name} {'I' * (earlier[who] + 1)}" if earlier[who] else name

    for event in events:
        # Within a minute a source's order is not to be trusted, and a log does not check it.
        together = (one for one in events if one.minute == event.minute and one.type == "sub")
        if event.type == "sub":
            off = named(event.off, event.side, leaves=True)
            yield event._replace(off=off, on=named(event.on, event.side, arrives=True))
        elif event.own_goal or any(event.player in (one.on, one.off) for one in together):
            yield event
        else:
            yield event._replace(player=named(event.player, event.side, leaves=event.type == "red"))


def _event_keys(event: Event) -> Keys:
    keys: Keys
    if event.type == "sub":
        keys = {
            "type": "sub",
            "on": _player(event.on, event.on_position),
            "off": _player(event.off, event.off_position),
            "tactic": event.tactic,
            "reason": event.reason or ("tactical" if event.by_choice else None),
        }
    elif event.type == "goal":
        kind = OWN_GOAL if event.own_goal else PENALTY if event.penalty else "goal"
        keys = {"type": kind, "player": event.player, "assist": event.assist}
    else:
        keys = {"type": "red" if event.is_card else DEPARTURE, "player": event.player}
    return keys if event.minute_known else keys | {"minute_known": "false"}


def _player(name: str, position: Position | None) -> str | list[str]:
    """A list of one keeps a name with `&` or a comma in one piece."""
    text = f"{name} ({position})" if name and position else name or position or ""
    return [text] if BETWEEN_PLAYERS.search(name) or may_be_two(name) else text
