"""A bench's habit."""

import re

from subsim.errors import SubsimError, located, warn
from subsim.files.scenarios.bench_players import items_of, minute_from
from subsim.files.scenarios.roster import without_position
from subsim.files.scenarios.squad import name_key
from subsim.files.syntax.nodes import Items, Node, Scalar, fields_of, text_of
from subsim.files.syntax.text import folded
from subsim.files.syntax.values import index_of
from subsim.football.clock import KICK_OFF
from subsim.football.sides import SIDES
from subsim.scenario.bench import (
    LIKE_FOR_LIKE,
    MOST_RULES,
    STANDINGS,
    USUAL_TIRING,
    HabitRule,
    first_hidden,
    standings_of,
)
from subsim.scenario.scenario import Scenario

_RULE = "{play: all-out, from: 75, when: behind}"
_LIKE_FOR_LIKE = re.compile(r"like[ -]for[ -]like(?:,? (?:from|after) (.+))?")


def habit_of(node: Node, scenario: Scenario, player: int) -> tuple[HabitRule, ...]:
    if isinstance(node, Scalar) and text_of(node, "a habit").lower() in (
        "never",
        "never change",
        "never changes",
    ):
        return ()
    example = f"{_RULE}, or habit: like for like from 60, or habit: never"
    items = (node,) if _like_for_like(node) else items_of(node, "habit", example, MOST_RULES)
    rules = tuple(_rule_of(item, scenario, player) for item in items)
    if (hidden := first_hidden(rules, scenario.tactics[player])) is not None:
        warn("this rule never applies, since an earlier one always holds. Put it first.", items[hidden].place)
    return rules


def _rule_of(node: Node, scenario: Scenario, player: int) -> HabitRule:
    if in_words := _like_for_like(node):
        since = minute_from(Scalar(in_words[1], node.place), scenario) if in_words[1] else USUAL_TIRING
        return HabitRule((LIKE_FOR_LIKE,), since)
    given = fields_of(node, "a habit's rule", ("play", "from", "when", "against"), _RULE)
    if "play" not in given:
        raise SubsimError('a rule has no "play"', f"Write it like {_RULE}.", node.place)
    typed = given["play"].items if isinstance(given["play"], Items) else [given["play"]]
    play = tuple(_tactic_or_player(one, scenario, player, LIKE_FOR_LIKE) for one in typed)
    is_alike = LIKE_FOR_LIKE in play
    if not play or len(set(play) & set(scenario.tactics[player])) > 1 or (is_alike and len(play) > 1):
        cure = "Name one tactic, players to bring on, or both; or like for like on its own."
        raise SubsimError("a rule must say one thing to play", cure, given["play"].place)
    when = STANDINGS
    if standing := given.get("when"):
        parts = standing.items if isinstance(standing, Items) else [standing]
        with located(standing.place):
            when = standings_of(" or ".join(text_of(part, "when") for part in parts))
    usual_start = USUAL_TIRING if is_alike and LIKE_FOR_LIKE not in scenario.tactics[player] else KICK_OFF
    return HabitRule(
        play,
        minute_from(given["from"], scenario) if "from" in given else usual_start,
        when,
        _tactic_or_player(given["against"], scenario, 1 - player) if "against" in given else None,
    )


def _like_for_like(node: Node) -> re.Match[str] | None:
    return _LIKE_FOR_LIKE.fullmatch(folded(node.text)) if isinstance(node, Scalar) else None


def _tactic_or_player(node: Node, scenario: Scenario, player: int, *more: str) -> str:
    bench = scenario.bench[player]
    names = list(dict.fromkeys([*scenario.tactics[player], *(sub.on for sub in bench.subs), *more]))
    if more and (in_words := _like_for_like(node)) and not in_words[1]:
        return LIKE_FOR_LIKE
    if bench.has_team_sheet and isinstance(node, Scalar):
        typed = without_position(node.text)
        spelt = [name for name in names if name_key(name) == name_key(typed)]
        node = Scalar(spelt[0] if len(spelt) == 1 else typed, node.place)
    return names[index_of(node, names, f"{SIDES[player]} {'option' if bench.subs else 'tactic'}")]
