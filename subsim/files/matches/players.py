"""Players as they are pasted from a team sheet: `14 Webb (c) (Centre-Forward)`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from subsim.errors import Place, quoted, warn
from subsim.files.syntax.text import folded
from subsim.football.record import POSITIONS, Event, Position
from subsim.football.vocabulary import meaning, position_of

_SEPARATORS = (
    r"\s*[;&]\s*",
    r"\s+(?:[/+|]|and)\s+",
    r"(?<=[\w)])\s*[/|]\s*(?=\w)",
    r"(?<=[^\W\d]|\))\+(?=[^\W\d])",
)
BETWEEN_PLAYERS = re.compile(rf"(?:{'|'.join(_SEPARATORS)})(?![^()]*\))")
"""Not inside brackets, where a slash parts two positions."""
_COMMA_BETWEEN_NAMES = re.compile(r",(?![^()]*\))(?!\s*(?:(?:[^\W\d]\b[.\s-]*)+|[JS]n?r\.?|)\s*(?:$|\())")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]|©")
_NUMBER = r"(?:#|[Nn]o\.? ?)?[0-9]{1,2}"
_SHIRT = re.compile(rf"^{_NUMBER}[.:]?(?: -)? (?=[^\W\d])|(?<=.) (?:\({_NUMBER}\)|#[0-9]{{1,2}})$")


class Player(NamedTuple):
    name: str
    """With any shirt number, and any brackets that are not understood."""
    position: Position | None = None
    marks: frozenset[str] = frozenset()
    unknown: str = ""
    """The first words in brackets that are not understood."""


@lru_cache(maxsize=100_000)
def player_in(text: str) -> Player:
    """`FW` alone gives a player with no name. Any other word may be a name, as Cam and Striker are."""
    if text.upper() in POSITIONS:
        return Player("", position_of(text))
    positions: list[Position] = []
    marks, unknown = set(), []

    def read(found: re.Match[str]) -> str:
        kept = []
        for part in re.split("[,;]", found[1] or "c"):
            if position := position_of(part):
                positions.append(position)
            elif (mark := meaning("marks", part)) and mark != "not playing":
                marks.add(mark)
            else:
                kept.append(part.strip())
                is_known = re.fullmatch(_NUMBER, kept[-1]) or says_not_playing(part)
                unknown.extend([] if is_known else kept[-1:])
        return f"({', '.join(kept)})" if kept else ""

    name = " ".join(_BRACKETS.sub(read, text).split())
    return Player(name, next(iter(positions), None), frozenset(marks), next(iter(unknown), ""))


def note_unknown(player: Player, place: Place) -> None:
    if player.unknown:
        fact = f"{quoted(player.unknown)} is not a position that is known, so it stays in the player's name."
        warn(fact, place, "For a position, write GK, DF, MF or FW.")


@lru_cache(maxsize=100_000)
def says_not_playing(name: str) -> bool:
    """As `Smith (manager)` does."""
    return any(meaning("marks", word) == "not playing" for word in re.findall(r"\w+", name))


def may_be_two(name: str) -> bool:
    """Whether it has a comma that is followed by more than initials."""
    return bool(_COMMA_BETWEEN_NAMES.search(name))


def has_shirt_number(name: str) -> bool:
    return bool(_SHIRT.search(name))


def without_shirt_numbers(events: Sequence[Event]) -> list[Event]:
    """Of one match. Team-mates whom only their numbers tell apart keep them."""
    shirts = defaultdict(set)
    for event in events:
        for name in (event.player, event.assist, event.on, event.off):
            if (found := _SHIRT.search(name)) and not event.own_goal:
                shirts[event.side, folded(_SHIRT.sub("", name))].add(re.sub("[^0-9]", "", found[0]))

    def plain(event: Event, name: str) -> str:
        without = _SHIRT.sub("", name)
        return name if len(shirts[event.side, folded(without)]) > 1 else without

    return [
        one._replace(
            player=plain(one, one.player),
            assist=plain(one, one.assist),
            on=plain(one, one.on),
            off=plain(one, one.off),
        )
        for one in events
    ]
