"""Who comes on in a change, for whom and why: by name where the scenario has names, and otherwise by position."""

from collections.abc import Sequence
from itertools import groupby

from subsim.football.record import Position
from subsim.render.common.numbers import listed, spelled
from subsim.scenario.move import Move, Swap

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
    """`a forward for a defender, and one more fresh player`, `Winger or Striker for Three, and Twelve for Six`."""
    parts = [_swaps_words(list(alike)) for _, alike in groupby(_together(move.picks), _whom_for)]
    fresh = move.changes - len(move.picks) - len(move.subs)
    if move.steps in _BY_STEPS and not move.picks:
        words, changes = _BY_STEPS[move.steps]
        parts, fresh = [words], fresh - changes
    if move.subs:
        parts.append(named_subs(move, off=True))
    if fresh > 0:
        parts.append(fresh_players(fresh, more=bool(parts)))
    mark, (*others, last) = (
        ";" if any(len(pick.on) > 2 or pick.some_used for pick in move.picks) else ",",
        parts,
    )
    return f"{f'{mark} '.join(others)}{mark} and {last}" if others else last


def named_subs(move: Move, *, off: bool) -> str:
    """Those with a typed effect."""
    return listed([f"{sub.on} for {sub.off}" if off and sub.off else sub.on for sub in move.subs])


def fresh_players(count: int, *, more: bool = False) -> str:
    if count == 1:
        return "one more fresh player" if more else "a fresh player"
    return f"{spelled(count)} more fresh players" if more else f"{spelled(count)} fresh players"


def on_words(swap: Swap) -> str:
    """`Fourteen`, `Winger or Striker`, `a forward`."""
    if not swap.on:
        return f"a {ROLES[swap.positions[0]]}" if swap.positions else "a fresh player"
    return listed(swap.on, "or") + (", whoever is left" if swap.some_used else "")


def off_words(swap: Swap) -> str:
    """`Three`, `Six, Seven or Eight`, `a defender`. Empty if nothing is known of him."""
    return listed(swap.off, "or") or (f"a {ROLES[swap.positions[1]]}" if swap.positions else "")


def why(swap: Swap) -> str:
    """`a forward for a defender; 0.6 goals and assists a 90`, `Six is booked`, `fresh legs`."""
    if swap.positions is None:
        return "the effect typed for him" if swap.on else "fresh legs"
    reasons, (ours, theirs), goes = [], swap.outputs, listed(swap.off, "or")
    if swap.limit is not None:
        reasons.append(f"{goes} must be off by {swap.limit}")
    if swap.is_booked:
        reasons.append(f"{goes} is booked")
    if swap.steps:
        reasons.append("a {} for a {}".format(*map(ROLES.get, swap.positions)))
    reasons = reasons or ["fresh legs"]
    if ours is not None and swap.positions[0] != "GK":
        reasons.append(
            f"{ours:.2f} goals and assists a 90" + ("" if theirs is None else f", against {theirs:.2f}")
        )
    return "; ".join(reasons)


def _whom_for(swap: Swap) -> object:
    return swap.off, swap.positions and swap.positions[1]


def _together(swaps: Sequence[Swap]) -> list[Swap]:
    """Those that draw on one line stand next to each other, in their first's place."""
    lines = list(map(_whom_for, swaps))
    return sorted(swaps, key=lambda swap: lines.index(_whom_for(swap)))


def _swaps_words(swaps: list[Swap]) -> str:
    """Changes that take off players of one line, who cannot be told apart."""
    first, count = swaps[0], len(swaps)
    assert first.positions
    if not (first.off or any(swap.on or swap.steps for swap in swaps)):
        return _several(count, first.positions[0], "fresh ")
    comers = [_comers(swap, len(list(same))) for swap, same in groupby(swaps)]
    goers = _several(count, first.positions[1])
    if len(first.off) == 1:
        goers = first.off[0]
    elif first.off:
        goers += f" ({listed(first.off, 'or')})"
    return f"{listed(comers)}{',' if swaps[-1].some_used and swaps[-1].on else ''} for {goers}"


def _comers(swap: Swap, count: int) -> str:
    if count == 1:
        return on_words(swap)
    assert swap.positions
    return f"{spelled(count)} of {listed(swap.on)}" if swap.on else _several(count, swap.positions[0])


def _several(count: int, position: Position, kind: str = "") -> str:
    return f"a {kind}{ROLES[position]}" if count == 1 else f"{spelled(count)} {kind}{ROLES[position]}s"
