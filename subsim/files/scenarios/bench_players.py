"""A bench's named changes, or its team sheet."""

import re
from dataclasses import replace
from fractions import Fraction

from subsim.errors import SubsimError, TooLargeError, quoted
from subsim.files.matches.vocabulary import LINES
from subsim.files.scenarios.clock import decision_minute
from subsim.files.scenarios.settings import Fields
from subsim.files.syntax.nodes import Entries, Items, Node, Scalar, fields_of, keys_of, name_of
from subsim.files.syntax.text import folded
from subsim.files.syntax.values import number_of, parts_of
from subsim.football.clock import HALF_TIME, Minute
from subsim.football.record import Position
from subsim.scenario.bench import (
    MOST_SUBS,
    NO_EFFECT,
    Multipliers,
    Sub,
)
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

MOST_EFFECT = 5
_SUB = "{on: Striker, off: Holder, effect: [1.15, 1.10], from: 55}"
_WITH_POSITION = re.compile(r"(.+?)\s*\(\s*([^()]*?)\s*\)")
_FOR = re.compile(r"(?<=\))\s+for\s+", re.IGNORECASE)
# YAML 1.1 libraries load the keys on and off as booleans.
_SUB_ALIASES = {"true": "on", "false": "off", "effects": "effect"}


def multipliers_of(node: Node, what: str, example: str, most: int) -> Multipliers:
    parts = parts_of(node, what, ("scored", "conceded"), example)
    scored, conceded = (number_of(part, f"a {what} multiplier", Fraction(1, most), most) for part in parts)
    return scored, conceded


def minute_from(node: Node, scenario: Scenario) -> Minute:
    return decision_minute(node, scenario.conditions.clock)


def is_team_sheet(node: Node) -> bool:
    """Whether any of these subs is to be known by position, having no effect typed."""
    items = node.items if isinstance(node, Items) else (node,)
    return any(keys_of(item).isdisjoint(("effect", "effects")) for item in items)


def without_position(text: str) -> str:
    found = _WITH_POSITION.fullmatch(text)
    return found[1] if found and found[2].upper() in LINES else text


def subs_of(node: Node, scenario: Scenario, player: int) -> tuple[Sub, ...]:
    spellings: dict[str, str] = {}
    tactics, has_positions = set(map(folded, scenario.tactics[player])), is_team_sheet(node)

    def player_of(typed: Node) -> str:
        name = name_of(typed, "a player")
        name = without_position(name) if has_positions else name
        if folded(name) in tactics:
            raise SubsimError(f"{quoted(name)} is both a player and a tactic", "Rename one.", typed.place)
        return spellings.setdefault(folded(name), name)

    subs: list[Sub] = []
    for item in items_of(node, "subs", f"Striker (FW), or - {_SUB}", MOST_SUBS):
        given = _sub_fields(item)
        sub = Sub(player_of(given["on"]), player_of(given["off"]) if "off" in given else None, NO_EFFECT)
        if "effect" in given:
            sub = replace(
                sub, effect=multipliers_of(given["effect"], "sub's effect", "[1.15, 1.10]", MOST_EFFECT)
            )
        else:
            sub = _by_position(sub, given, scenario)
        if "from" in given:
            since = minute_from(given["from"], scenario)
            sub = replace(
                sub, since=since, is_early=since < HALF_TIME and isinstance(scenario.table, StandardTactics)
            )
        if sub.on == sub.off:
            raise SubsimError(f"{quoted(sub.on)} is both on and off in one sub", "Change one.", item.place)
        if any((sub.on, sub.off) == (other.on, other.off) for other in subs):
            raise SubsimError(f"the sub of {quoted(sub.on)} is listed twice", "Remove one.", item.place)
        subs.append(sub)
    return tuple(subs)


def _sub_fields(item: Node) -> Fields:
    """From `{on: ..., off: ...}`, `Striker (FW)` or `Striker (FW) for Holder (MF)`."""
    if isinstance(item, Scalar):
        players = _FOR.split(item.text, maxsplit=1)
        return {key: Scalar(text, item.place) for key, text in zip(("on", "off"), players, strict=False)}
    given = fields_of(item, "a sub", ("on", "off", "effect", "from"), _SUB, _SUB_ALIASES)
    if "on" not in given:
        raise SubsimError('a sub has no "on"', f"Write it like {_SUB}.", item.place)
    return given


def _by_position(sub: Sub, given: Fields, scenario: Scenario) -> Sub:
    if not isinstance(scenario.table, StandardTactics):
        cure = f"Type one, like {_SUB}. Positions are enough only with effects: standard."
        raise SubsimError(f'a sub has no "effect": {quoted(sub.on)}', cure, given["on"].place)
    position, off_position = _position(given["on"]), _position(given["off"]) if "off" in given else None
    return replace(sub, position=position, off_position=off_position)


def _position(node: Node) -> Position:
    name = name_of(node, "a player")
    if not (found := _WITH_POSITION.fullmatch(name)):
        cure = f"Add GK, DF, MF or FW, like {name} (MF). Or type the sub's effect."
        raise SubsimError(f"{quoted(name)} has no position", cure, node.place)
    if found[2].upper() not in LINES:
        raise SubsimError(
            f"the position of {quoted(found[1])} is {quoted(found[2])}", "Write GK, DF, MF or FW.", node.place
        )
    return LINES[found[2].upper()]


def items_of(node: Node, what: str, example: str, most: int) -> tuple[Node, ...]:
    """A list, or one item on its own."""
    if isinstance(node, Scalar):
        raise SubsimError(f"{what} should be a list", f"Write each item like - {example}.", node.place)
    items = (node,) if isinstance(node, Entries) else node.items
    if len(items) > most:
        raise TooLargeError(
            f"{what} has {len(items)} items, past the limit of {most}", "List fewer.", node.place
        )
    return items
