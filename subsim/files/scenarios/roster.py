"""Whom a name in a bench's keys stands for."""

import re
from collections.abc import Iterable

from subsim.errors import SubsimError, did_you_mean, quoted
from subsim.files.scenarios.squad import line_in, name_key
from subsim.files.syntax.nodes import Node, Scalar, name_of
from subsim.files.syntax.text import tidy
from subsim.football.players import Player

_WITH_POSITION = re.compile(r"(.+?)\s*\(\s*([^()]*?)\s*\)")


def without_position(text: str) -> str:
    found = _WITH_POSITION.fullmatch(text)
    return found[1] if found and line_in(found[2]) else text


def nearest(typed: str, names: Iterable[str]) -> str:
    """A question that offers the names that hold this one, as a full name does a surname, or else the closest."""
    names = list(names)
    words = set(map(name_key, typed.split()))
    holding = [name for name in names if words <= set(map(name_key, name.split()))]
    return f"Did you mean {' or '.join(map(quoted, holding[:3]))}?" if holding else did_you_mean(typed, names)


class Roster:
    """The squad, if there is one, and the players who are typed with a position, as in `Nine (FW)`.

    A typed position overrules the squad's, since it is where he plays today.
    """

    def __init__(self, squad: tuple[Player, ...], mentions: Iterable[Node]) -> None:
        self.has_squad = bool(squad)
        self._players = {name_key(player.name): player for player in squad}
        placed: dict[str, str] = {}
        for node in mentions:
            found = _WITH_POSITION.fullmatch(tidy(node.text)) if isinstance(node, Scalar) else None
            if not found or not (position := line_in(found[2])) or name_key(found[0]) in self._players:
                continue
            key = name_key(found[1])
            if placed.setdefault(key, position) != position:
                cause = f"{quoted(found[1])} is given two positions, {placed[key]} and {position}"
                raise SubsimError(cause, "Keep the one that he plays today.", node.place)
            if key in self._players or not squad:
                known = self._players.get(key, Player(found[1], position))
                self._players[key] = known._replace(position=position)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self._players.values())

    def find(self, name: str) -> Player | None:
        return self._players.get(name_key(name)) or self._players.get(name_key(without_position(name)))

    def player(self, node: Node, other_cure: str = "") -> Player:
        name = name_of(node, "a player")
        if player := self.find(name):
            return player
        if self.has_squad:
            name = without_position(name)
            guess = nearest(name, (player.name for player in self.players))
            cure = f"{guess} Spell him as the squad does, or add him to it.".lstrip()
            raise SubsimError(f"{quoted(name)} is not in the squad", cure, node.place)
        if found := _WITH_POSITION.fullmatch(name):
            cause = f"the position of {quoted(found[1])} is {quoted(found[2])}"
            raise SubsimError(cause, "Write GK, DF, MF or FW.", node.place)
        cure = f"Add GK, DF, MF or FW, like {name} (MF). {other_cure}".rstrip()
        raise SubsimError(f"{quoted(name)} has no position", cure, node.place)
