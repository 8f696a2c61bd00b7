"""Rules for a bench to follow in place of its solved plan: `shut up shop at 75`, `away: attack from 70 when behind`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from subsim.analysis.clock.benches import HOLD
from subsim.analysis.clock.game import MatchGame
from subsim.analysis.clock.habits import choice_for
from subsim.errors import SubsimError, quoted, suggestion, warn
from subsim.football.clock import KICK_OFF, Minute, parse_minute
from subsim.football.sides import SIDES, Sides
from subsim.games.tables.table import seen_by
from subsim.scenario.bench import LIKE_FOR_LIKE, STANDINGS, HabitRule, first_hidden, standings_of

_SIDE = re.compile(r"(home|away)\s*:\s*")
_VERB = re.compile(r"(?:change to|switch to|go|play|bring on) ")
_CLAUSE = re.compile(r",? (at|from|after|when|if|against) ")
_KEYS = {
    "at": "minute",
    "from": "minute",
    "after": "minute",
    "when": "when",
    "if": "when",
    "against": "against",
}
_ANY_CHANGE = ("change", "switch")
_CURE = 'Write it like "change at minute 75", "away: all-out from 80 when behind" or "home: never".'


@dataclass(frozen=True)
class Rule:
    """A bench's rules, in order. With none, it never changes."""

    parts: tuple[HabitRule, ...] = ()


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def parse_rules(game: MatchGame, texts: Iterable[str]) -> Sides[Rule | None]:
    """A rule that names no side is the home bench's."""
    typed: tuple[list[str], list[str]] = ([], [])
    for text in map(_folded, texts):
        side = _SIDE.match(text)
        typed[bool(side and side[1] == "away")].append(text[side.end() :] if side else text)
    return Sides(*(_rules_of(game, player, own) if own else None for player, own in enumerate(typed)))


def _rules_of(game: MatchGame, player: int, texts: list[str]) -> Rule:
    if game.benches[player].only:
        cure = "Put the rule in its habit, or take the habit out."
        raise SubsimError(f"the {SIDES[player]} bench has both a habit and a rule", cure)
    if {"never", "never change"} & set(texts):
        if len(texts) > 1:
            cause = f"the {SIDES[player]} bench has a rule to never change, and another"
            raise SubsimError(cause, 'Remove one, or start the other with "home:" or "away:".')
        return Rule()
    parts = tuple(_rule_of(game, player, text) for text in texts)
    first, bench = min(parts, key=lambda rule: rule.since), game.benches[player]
    if first.once and choice_for(first, bench, bench.menu(first.since), bench.start(now=first.since)) <= HOLD:
        raise _cannot_change(player)
    if (hidden := first_hidden(parts, game.scenario.tactics[player])) is not None:
        warn(
            f"the rule {quoted(texts[hidden])} never applies, since an earlier one always holds. Put it first."
        )
    return Rule(parts)


def _rule_of(game: MatchGame, player: int, text: str) -> HabitRule:
    own, other = (
        [*one.tactics, *(sub.on for sub in one.bench.subs)] for one in seen_by(player, game.benches)
    )
    what, clauses = _split(text, own + other)
    keys = {_KEYS[word]: value for word, value in clauses}
    if not keys or len(keys) < len(clauses):
        raise SubsimError(f"{quoted(text)} is not a rule", _CURE)
    since = _minute_of(game, keys["minute"]) if "minute" in keys else KICK_OFF
    at = game.minutes.index(since) if "minute" in keys else 0
    if what in _ANY_CHANGE and what not in map(_folded, own):
        play = _any_change(game, player, at)
    else:
        play = _names_in(what, [*own, LIKE_FOR_LIKE], f"{SIDES[player]} tactics")
        _check_open(game, player, play)
    return HabitRule(
        play,
        since,
        standings_of(keys["when"]) if "when" in keys else STANDINGS,
        _name_of(keys["against"], other, f"{SIDES[1 - player]} tactics") if "against" in keys else None,
        once=[word for word, _ in clauses] == ["at"],
    )


def _check_open(game: MatchGame, player: int, play: tuple[str, ...]) -> None:
    """The game holds only the changes that its benches could want, and a rule comes after it is solved."""
    bench = game.benches[player]
    alike = {sub.on for at, sub in enumerate(bench.bench.subs) if at not in bench.squad.named}
    known = {name for lineup in bench.lineups for name in bench.names_in(lineup)} - alike
    if bench.squad.goes_like_for_like:
        known.add(LIKE_FOR_LIKE)
    is_wider = bench.shapes or LIKE_FOR_LIKE in play
    if is_wider and bench.bench.changes and (missing := [name for name in play if name not in known]):
        cause = f"the solved match has no change of its own for {quoted(missing[0])}"
        raise SubsimError(cause, f"Give the {SIDES[player]} bench that rule as its habit.")


def _split(text: str, names: Sequence[str]) -> tuple[str, list[tuple[str, str]]]:
    """What to play, and each condition's first word and the rest. A name may itself hold such a word."""
    awkward = sorted((name for name in map(_folded, names) if _CLAUSE.search(name)), key=len, reverse=True)
    hidden = {name.replace(" ", "_"): name for name in awkward}
    for joined, name in hidden.items():
        text = text.replace(name, joined)
    what, *pieces = _CLAUSE.split(text)
    if what not in (*hidden, *map(_folded, names)) and (verb := _VERB.match(what)):
        what = what[verb.end() :]
    return hidden.get(what, what), [
        (word, hidden.get(value, value)) for word, value in zip(pieces[::2], pieces[1::2], strict=True)
    ]


def _minute_of(game: MatchGame, text: str) -> Minute:
    minute = game.situation.clock.decision_at(parse_minute(text.removeprefix("the ")))
    if minute not in game.minutes:
        cure = f"Give one from {game.minutes[0]} to {game.minutes[-1]}."
        raise SubsimError(f"minute {minute} is not still to come", cure)
    return minute


def _names_in(text: str, names: Sequence[str], what: str) -> tuple[str, ...]:
    parts = [text] if text in map(_folded, names) else re.split(r" and | \+ |, ", text)
    return tuple(_name_of(part, names, what) for part in parts)


def _name_of(text: str, names: Sequence[str], what: str) -> str:
    for name in names:
        if _folded(name) == text:
            return name
    raise SubsimError(f"{quoted(text)} is not one of the {what}", suggestion(text, names))


def _any_change(game: MatchGame, player: int, at: int) -> tuple[str, ...]:
    """The other tactic that is best against the one that the other side has now; failing that, the first change."""
    bench = game.benches[player]
    moves = list(bench.open_moves(game.minutes[at]).values())
    if not moves:
        raise _cannot_change(player)
    against, other = game.scenario.payoff_table().own_payoffs(player), game.scenario.bench[1 - player].playing
    moves = [move for move in moves if move.tactic in bench.table_tactics]
    best = max(moves, key=lambda move: (move.switches, against[bench.tactics.index(move.tactic)][other]))
    return tuple(sub.on for sub in best.subs) or (best.tactic,)


def _cannot_change(player: int) -> SubsimError:
    cure = "Check its changes, windows and costs, and that it is not playing that already."
    return SubsimError(f"the {SIDES[player]} bench cannot make that change", cure)
