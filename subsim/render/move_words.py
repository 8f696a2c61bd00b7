"""A change and its minutes, in a coach's words."""

from typing import NamedTuple

from subsim.football.clock import Minute
from subsim.render.common.numbers import listed, spelled
from subsim.render.common.terms import named
from subsim.render.substitutes import fresh_players, named_subs, who_comes_on
from subsim.scenario.move import Move
from subsim.scenario.table import AS_IS, ATTACK, DEFEND, SINGLE_STEPS


class Verb(NamedTuple):
    plain: str
    ing: str


PUSH_UP = Verb("push up a little", "pushing up a little")
DROP_BACK = Verb("drop back a little", "dropping back a little")
_STANDARD_SWITCHES = {
    ATTACK: Verb("attack", "attacking"),
    DEFEND: Verb("defend", "defending"),
    AS_IS: Verb("go back to their usual shape", "going back to their usual shape"),
}


def move_words(move: Move, *, off: bool = True) -> str:
    """In short, to follow "should": `attack`, `switch to "press"`, `bring on Striker for Holder`."""
    return " and ".join(part.plain for part in _parts(move, off))


def doing_words(move: Move) -> str:
    """`attacking`, `switching to "press"`, `bringing on Striker`."""
    return " and ".join(part.ing for part in _parts(move, off=False))


def move_in_full(move: Move, when: str = "") -> str:
    """With who comes on: `attack now: a forward for a defender, and one more fresh player`."""
    if not move.switches and when and len(move.picks) > 1:
        return f"make {spelled(move.changes)} changes {when}: {who_comes_on(move)}"
    if not move.switches:
        return f"bring on {who_comes_on(move)} {when}".rstrip()
    if move.steps:
        return f"{_switch(move).plain} {when}".rstrip() + f": {who_comes_on(move)}"
    return f"{move_words(move)} {when}".rstrip()


def _parts(move: Move, off: bool) -> list[Verb]:
    parts = [_switch(move)] if move.switches else []
    if players := _fresh_legs(move) if move.like_for_like else named_subs(move, off=off):
        parts.append(Verb(f"bring on {players}", f"bringing on {players}"))
    return parts


def _fresh_legs(move: Move) -> str:
    """By name, where that is short."""
    names = [pick.on[0] for pick in move.picks if len(pick.on) == 1]
    return listed(names) if len(names) == move.changes <= 2 else fresh_players(move.changes)


def _switch(move: Move) -> Verb:
    """Only a switch between the standard tactics has steps."""
    verb = Verb(f"switch to {named(move.tactic)}", f"switching to {named(move.tactic)}")
    if move.steps and move.tactic in SINGLE_STEPS:
        return PUSH_UP if move.steps > 0 else DROP_BACK
    if move.steps:
        return _STANDARD_SWITCHES.get(move.tactic, verb)
    if move.changes > 1 and not move.subs:
        return Verb(*(f"{form} with {spelled(move.changes)} changes" for form in verb))
    return verb


def at_words(minute: Minute) -> str:
    """`at minute 70`, `at 90+2`, `at half-time`."""
    return minute.phrase if minute.added else f"at minute {minute}"


def minute_words(minute: Minute) -> str:
    """To follow "from", "by" or "until": `minute 70`, `90+2`, `half-time`, `the end of normal time`."""
    if minute.is_break and minute.in_extra_time:
        return f"the {minute}"
    return str(minute) if minute.added else f"minute {minute}"


def stretch_words(first: Minute, last: Minute) -> str:
    """`between minutes 60 and 72`, `between half-time and minute 60`, `at minute 80`."""
    if first == last:
        return at_words(first)
    if first.added:
        return f"between {minute_words(first)} and {minute_words(last)}"
    return f"between minutes {first} and {last}"
