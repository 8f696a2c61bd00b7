"""A bench's named changes, or its team sheet."""

import re
from dataclasses import replace
from fractions import Fraction

from subsim.errors import SubsimError, TooLargeError, quoted
from subsim.files.scenarios.clock import decision_minute
from subsim.files.scenarios.roster import Roster, without_position
from subsim.files.scenarios.settings import Fields
from subsim.files.syntax.nodes import Entries, Items, Node, Scalar, fields_of, keys_of, name_of
from subsim.files.syntax.text import folded
from subsim.files.syntax.values import number_of, parts_of
from subsim.football.clock import HALF_TIME, Minute
from subsim.scenario.bench import (
    MOST_SUBS,
    NO_EFFECT,
    Multipliers,
    Sub,
)
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

MOST_EFFECT = 5
MOST_WITH_EFFECTS = 12
_SUB = "{on: Striker, off: Holder, effect: [1.15, 1.10], from: 55}"
_PLAIN_FOR = re.compile(r"\sfor\s", re.IGNORECASE)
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


def sub_items(node: Node | None) -> tuple[Node, ...]:
    return () if node is None else items_of(node, "subs", f"Striker (FW), or - {_SUB}", MOST_SUBS)


def subs_of(node: Node, scenario: Scenario, player: int, roster: Roster | None = None) -> tuple[Sub, ...]:
    """With no roster, each name carries its own position."""
    spellings: dict[str, str] = {}
    tactics = set(map(folded, scenario.tactics[player]))
    has_positions = roster is not None or is_team_sheet(node)

    def player_of(typed: Node) -> str:
        name = name_of(typed, "a player")
        known = roster.find(name) if roster else None
        name = known.name if known else without_position(name) if has_positions else name
        if folded(name) in tactics:
            raise SubsimError(f"{quoted(name)} is both a player and a tactic", "Rename one.", typed.place)
        return spellings.setdefault(folded(name), name)

    subs: list[Sub] = []
    for item in sub_items(node):
        given = sub_fields(item, has_squad=bool(roster and roster.has_squad))
        sub = Sub(player_of(given["on"]), player_of(given["off"]) if "off" in given else None, NO_EFFECT)
        if "effect" in given:
            sub = replace(
                sub, effect=multipliers_of(given["effect"], "sub's effect", "[1.15, 1.10]", MOST_EFFECT)
            )
        else:
            sub = _by_position(sub, given, scenario, roster)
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
    if (typed := sum(sub.position is None for sub in subs)) > MOST_WITH_EFFECTS:
        cause = f"subs has {typed} items with an effect, past the limit of {MOST_WITH_EFFECTS}"
        raise TooLargeError(cause, "List fewer.", node.place)
    return tuple(subs)


def sub_fields(item: Node, *, has_squad: bool) -> Fields:
    """From `{on: ..., off: ...}`, `Striker (FW)` or `Striker (FW) for Holder (MF)`."""
    if isinstance(item, Scalar):
        players = (_PLAIN_FOR if has_squad else _FOR).split(item.text, maxsplit=1)
        return {key: Scalar(text, item.place) for key, text in zip(("on", "off"), players, strict=False)}
    given = fields_of(item, "a sub", ("on", "off", "effect", "from"), _SUB, _SUB_ALIASES)
    if "on" not in given:
        raise SubsimError('a sub has no "on"', f"Write it like {_SUB}.", item.place)
    return given


def _by_position(sub: Sub, given: Fields, scenario: Scenario, roster: Roster | None) -> Sub:
    if not isinstance(scenario.table, StandardTactics):
        cure = f"Type one, like {_SUB}. Positions are enough only with effects: standard."
        raise SubsimError(f'a sub has no "effect": {quoted(sub.on)}', cure, given["on"].place)
    on, *off = (
        (roster or Roster((), [given[key]])).player(given[key], "Or type the sub's effect.")
        for key in ("on", "off")
        if key in given
    )
    return replace(sub, position=on.position, off_position=off[0].position if off else None, record=on.record)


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
