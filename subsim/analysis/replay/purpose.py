"""What a change was for: as typed, or as the players' positions show."""

from collections.abc import Sequence

from subsim.analysis.replay.states import Dugout, Force, Purpose
from subsim.errors import SubsimError, quoted, suggestion
from subsim.football.clock import HALF_TIME, Minute
from subsim.football.record import Event, means_shoot_out
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import AS_IS, ATTACK, DEFEND, STANDARD_TACTICS

LIKE_FOR_LIKE, INJURY, SHOOT_OUT = "like for like", "injury", "shoot-out"
PENALTIES_NEAR = {False: Minute(88), True: Minute(115)}
"""From when a level side may be picking its takers, without extra time and with it."""
FULL_SWITCH = 2
"""The steps of attack or defend."""
_OTHER_WORDS = {
    **dict.fromkeys(("same", "unchanged", "fresh legs", "no switch"), LIKE_FOR_LIKE),
    **dict.fromkeys(("attacking", "offensive"), ATTACK),
    **dict.fromkeys(("defending", "defensive"), DEFEND),
}


def force_of(events: Sequence[Event], *, is_short: bool, are_penalties_near: bool) -> Force | None:
    """`is_short`: the side has had a red card."""
    if reason := next((event.reason for event in events if event.reason), None):
        return reason
    typed = [event.tactic for event in events if event.tactic]
    if any(map(means_shoot_out, typed)) or (are_penalties_near and not typed):
        return "shoot-out"
    if any(event.is_forced for event in events):
        return "goalkeeper"
    # Most changes before the break are for injuries, unless they reshape the side or cover for a player sent off.
    is_explained = is_short or typed or any(one.by_choice for one in events) or abs(_shift(events) or 0) > 1
    return "perhaps injury" if events[0].minute < HALF_TIME and not is_explained else None


def purpose_of(
    scenario: Scenario, player: int, bench: Dugout, events: Sequence[Event], own_lead: int
) -> Purpose | None:
    """Of changes made by choice. None if it is not known."""
    if typed := next((event.tactic for event in events if event.tactic), ""):
        return _as_typed(scenario, player, typed)
    if len(scenario.tactics[player]) == 1:
        return Purpose("table")
    if (shift := _shift(events)) is None:
        return None
    if not shift:
        return Purpose("positions")
    if abs(shift) == 1 and not _is_borne_out(events, shift, own_lead):
        return None
    steps = max(-FULL_SWITCH, min(FULL_SWITCH, _steps_of(scenario, player, bench) + shift))
    tactic = tactic_named(scenario, player, ATTACK if steps > 0 else DEFEND if steps < 0 else AS_IS)
    return None if tactic is None else Purpose("positions", tactic, steps)


def tactic_named(scenario: Scenario, player: int, name: str) -> int | None:
    """The standard tactics answer to their own names, whatever a log calls them."""
    names = [one.casefold() for one in scenario.tactics[player]]
    if name in names:
        return names.index(name)
    return STANDARD_TACTICS.index(name) if scenario.table.shapes and name in STANDARD_TACTICS else None


def _steps_of(scenario: Scenario, player: int, bench: Dugout) -> int:
    """On the standard tactics a side's moves add up. A typed table has no shapes in between, so each stands alone."""
    if not (scenario.table.shapes and bench.is_known):
        return 0
    return (0, FULL_SWITCH, -FULL_SWITCH)[bench.tactic] if bench.steps is None else bench.steps


def _shift(events: Sequence[Event]) -> int | None:
    shifts = [event.shift for event in events]
    return None if None in shifts else sum(filter(None, shifts))


def _is_borne_out(events: Sequence[Event], shift: int, own_lead: int) -> bool:
    """Wingers are listed in either line, so a move of one line needs the score, or a defender, to confirm it."""
    if own_lead:
        return shift * own_lead < 0
    return sum((one.on_position == "DF") - (one.off_position == "DF") for one in events) * shift < 0


def _as_typed(scenario: Scenario, player: int, typed: str) -> Purpose:
    word = typed.casefold()
    if tactic_named(scenario, player, word) is None:
        word = word.replace("-", " ")
        word = _OTHER_WORDS.get(word, word)
    if (tactic := tactic_named(scenario, player, word)) is not None or word == LIKE_FOR_LIKE:
        return Purpose("typed", tactic)
    cure = suggestion(typed, (*scenario.tactics[player], LIKE_FOR_LIKE, INJURY, SHOOT_OUT))
    raise SubsimError(f"{quoted(typed)} is not one of the side's tactics", cure)
