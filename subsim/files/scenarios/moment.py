"""Typed chances hold for one moment of a match, so settings may not move it from under them."""

from subsim.errors import SubsimError
from subsim.files.scenarios.clock import decision_minute
from subsim.files.scenarios.settings import Fields, red_cards_of
from subsim.files.syntax.nodes import Entries, Node, is_blank, text_of
from subsim.files.syntax.text import folded_key
from subsim.files.syntax.values import score_of
from subsim.football.situation import NO_RED_CARDS
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import TABLE_KINDS

_CURE = (
    "Type the chances for the new moment in the file, or use a rates or effects table, which holds for any. "
    "With no file, the standard tactics are used."
)


def check_same_moment(scenario: Scenario, document: Node, settings: Node) -> None:
    """Refuse `settings` that gave `scenario` another minute, score or card than its file has chances for.

    A file with no minute and no score is for whichever moment it is given.
    """
    typed, given = _filled(document), _filled(settings)
    cards = red_cards_of(typed["red_cards"]) if "red_cards" in typed else NO_RED_CARDS
    if (
        "rates" in typed
        and scenario.table.kind == "rates"
        and "rates" not in given
        and cards != scenario.red_cards
    ):
        cure = "Type the rates with the card in the file, or use an effects table, which follows red cards."
        raise SubsimError(
            "the file's goal rates were typed for other numbers of players", cure, settings.place
        )
    if typed.keys().isdisjoint(("minute", "score")) or not _keeps_typed_chances(scenario, typed, given):
        return
    if moved := _moved(scenario, typed, given):
        cause = (
            f"the file's chances were typed for {' and '.join(moved.values())}, and do not follow the match"
        )
        raise SubsimError(cause, _CURE, given[next(iter(moved))].place)


def _moved(scenario: Scenario, typed: Fields, given: Fields) -> dict[str, str]:
    """Each given key that changes the moment, with what the file has for it, in words."""
    moved = {}
    if "minute" in given and "minute" in typed and not _is_now(typed["minute"], scenario):
        moved["minute"] = f"minute {text_of(typed['minute'], 'the minute')}"
    score = score_of(typed["score"]) if "score" in typed else None
    if "score" in given and score and score != scenario.score:
        moved["score"] = f"a score of {score.home}-{score.away}"
    cards = red_cards_of(typed["red_cards"]) if "red_cards" in typed else NO_RED_CARDS
    if "red_cards" in given and cards != scenario.red_cards:
        moved["red_cards"] = f"red cards of {cards.home}-{cards.away}" if any(cards) else "no red cards"
    total = score_of(typed["aggregate"], "the aggregate") if "aggregate" in typed else score
    if "aggregate" in given and total:
        new_total = score_of(given["aggregate"], "the aggregate")
        if total.home - total.away != new_total.home - new_total.away:
            moved["aggregate"] = f"{total.home}-{total.away} in all"
    return moved


def _is_now(minute: Node, scenario: Scenario) -> bool:
    try:
        return decision_minute(minute, scenario.conditions.clock) == scenario.now
    except SubsimError:
        return False


def _keeps_typed_chances(scenario: Scenario, typed: Fields, given: Fields) -> bool:
    """Whether any cell of chances or odds, true or believed, is still the file's."""
    keys: list[str] = [kind for kind in TABLE_KINDS if scenario.table.chances and kind in typed]
    if "beliefs" in typed and any(bench.belief and bench.belief.table.chances for bench in scenario.bench):
        keys.append("beliefs")
    return any(not _replaces(given.get(key), typed[key]) for key in keys)


def _replaces(new: Node | None, old: Node) -> bool:
    if isinstance(new, Entries) and isinstance(old, Entries):
        inner = _filled(new)
        return all(_replaces(inner.get(key), value) for key, value in _filled(old).items() if key != "aware")
    return new is not None


def _filled(node: Node) -> Fields:
    entries = node.entries if isinstance(node, Entries) else ()
    return {folded_key(key.text): value for key, value in entries if not is_blank(value)}
