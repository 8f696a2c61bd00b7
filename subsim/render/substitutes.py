"""Who comes on in a change, and for whom: by name where the scenario has names, and otherwise by position."""

from subsim.football.record import POSITIONS, Position
from subsim.render.common.numbers import listed, spelled
from subsim.scenario.bench import Sub
from subsim.scenario.move import Move, Pick

ROLES: dict[Position, str] = {"GK": "goalkeeper", "DF": "defender", "MF": "midfielder", "FW": "forward"}
_BY_STEPS = {
    1: ("a forward for a midfielder", 1),
    2: ("a forward for a defender", 1),
    3: ("two forwards for a defender and a midfielder", 2),
    4: ("two forwards for two defenders", 2),
    -1: ("a defender for a midfielder", 1),
    -2: ("a defender for a forward", 1),
    -3: ("two defenders for a forward and a midfielder", 2),
    -4: ("two defenders for two forwards", 2),
}
"""With no team sheet: who moves the side so far, and in how many changes."""


def who_comes_on(move: Move) -> str:
    """`a forward for a defender, and one more fresh player`, `Winger or Striker for a defender`."""
    picks = move.picks
    parts, fresh = list(map(_pick_words, picks)), move.changes - sum(pick.how_many for pick in picks)
    if move.steps in _BY_STEPS and not any(pick.steps for pick in picks):
        words, changes = _BY_STEPS[move.steps]
        parts, fresh = [words, *parts], fresh - changes
    if move.subs:
        parts.append(named_subs(move, off=True))
    if (fresh := fresh - len(move.subs)) > 0:
        parts.append(fresh_players(fresh, more=bool(parts)))
    has_a_choice = any(len(_by_replaced(pick)) > 1 for pick in picks)
    mark, (*others, last) = ";" if has_a_choice else ",", parts
    return f"{f'{mark} '.join(others)}{mark} and {last}" if others else last


def named_subs(move: Move, *, off: bool) -> str:
    """Those with a typed effect."""
    return listed([f"{sub.on} for {sub.off}" if off and sub.off else sub.on for sub in move.subs])


def fresh_players(count: int, *, more: bool = False) -> str:
    if count == 1:
        return "one more fresh player" if more else "a fresh player"
    return f"{spelled(count)} more fresh players" if more else f"{spelled(count)} fresh players"


def _pick_words(pick: Pick) -> str:
    groups = _by_replaced(pick).items()
    left = ", whoever is left," if pick.some_used else ""
    if pick.how_many == 1:
        return ", or ".join(
            f"{listed([sub.on for sub in players], 'or')}{left} for {who}" for who, players in groups
        )
    named = [
        f"{listed([sub.on for sub in players])}{', each' if len(players) > 1 else ''} for {who}"
        for who, players in groups
    ]
    if pick.how_many == len(pick.players):
        return listed(named)
    return f"any {spelled(pick.how_many)} of {', or '.join(named)}"


def _by_replaced(pick: Pick) -> dict[str, list[Sub]]:
    groups: dict[str, list[Sub]] = {}
    for sub in pick.players:
        groups.setdefault(_replaced(sub, pick.steps), []).append(sub)
    return groups


def _replaced(sub: Sub, steps: int) -> str:
    assert sub.position
    return sub.off or f"a {ROLES[POSITIONS[POSITIONS.index(sub.position) - steps]]}"
