"""The keys of a scenario that set its clock."""

from dataclasses import replace
from fractions import Fraction

from subsim.errors import SubsimError, located, quoted, warn
from subsim.files.model import bundled_model
from subsim.files.scenarios.cells import ROUNDING, as_shares
from subsim.files.scenarios.settings import Fields, yes_or_no
from subsim.files.syntax.nodes import Entries, Node, Scalar, entries_of, text_of
from subsim.files.syntax.values import is_percentage, number_of, whole_number_of
from subsim.files.syntax.yaml_reader import parse_yaml
from subsim.football.clock import (
    END_OF_NORMAL_TIME,
    MOST_ADDED_TIME,
    NORMAL_TIME,
    USUAL_ADDED_TIME,
    Clock,
    Minute,
    parse_minute,
)
from subsim.football.sides import Sides
from subsim.goals.model import GoalModel
from subsim.scenario.scenario import Scenario

_EXAMPLE = "{3: 20%, 5: 50%, 8: 30%}"


def read_clock(scenario: Scenario, fields: Fields) -> Scenario:
    model = scenario.model or bundled_model()
    clock = clock_of(fields, model, real_by_default=scenario.table.kind == "effects")
    now = decision_minute(fields["minute"], clock) if "minute" in fields else None
    return replace(scenario, now=now, conditions=replace(scenario.conditions, clock=clock))


def check_extra_time(scenario: Scenario, fields: Fields) -> Scenario:
    situation = scenario.situation
    if situation and situation.now.in_extra_time:
        with located(fields["score"].place):
            check_was_level(situation.now, situation.score, situation.carried_lead)
        now, is_level = situation.now, situation.lead + situation.carried_lead == 0
        if not is_level and now.played <= NORMAL_TIME + USUAL_ADDED_TIME:
            cure = f"For added time, write {NORMAL_TIME}+{now.played - NORMAL_TIME}."
            warn(
                f"minute {now} is read as in extra time, after a level 90 minutes.",
                fields["minute"].place,
                cure,
            )
        if scenario.laws.golden_goal and not is_level:
            cure = "Give a level score, or leave out golden_goal."
            raise SubsimError(
                "a golden goal has been scored, so the match is over", cure, fields["score"].place
            )
    return scenario


def check_was_level(now: Minute, score: Sides[int], carried_lead: int) -> None:
    """A match in extra time must have been level, on aggregate if there is one, when normal time ended."""
    if now == END_OF_NORMAL_TIME:
        was_level = score.home - score.away + carried_lead == 0
    else:
        was_level = score.home + carried_lead >= 0 and score.away - carried_lead >= 0
    if was_level:
        return
    state = f"{score.home}-{score.away} {now.phrase}"
    if carried_lead:
        cure = "Check the aggregate: it counts this match's goals too, with today's home side first."
        raise SubsimError(f"with {state}, the tie was not level after normal time, so it is over", cure)
    cause = f"it is {state}, so the match is over and there is no extra time"
    raise SubsimError(cause, "If this is a second leg, give the aggregate too.", hint="Like aggregate: 3-3.")


def clock_of(fields: Fields, model: GoalModel, *, real_by_default: bool) -> Clock:
    """From `added_time` and `extra_time`."""
    extra_time = "extra_time" in fields and yes_or_no(fields["extra_time"], "extra_time")
    node = fields.get("added_time")
    if node is None:
        return model.clock(extra_time=extra_time) if real_by_default else Clock(extra_time=extra_time)
    if isinstance(node, Scalar) and text_of(node, "added_time").lower() == "real":
        if not model.added_time:
            warn(
                f"this model has no estimate of added time, so it is {USUAL_ADDED_TIME} minutes.", node.place
            )
        return model.clock(extra_time=extra_time)
    if isinstance(node, Scalar) and ":" in node.text:
        node = parse_yaml("{" + node.text.strip().strip("{}").replace(":", ": ") + "}", node.place.file)
    return Clock(_lengths(node) if isinstance(node, Entries) else ((_length(node), 1.0),), extra_time)


def _length(node: Node) -> int:
    text = text_of(node, "added_time")
    if not any(map(str.isdigit, text)):
        cure = f"Give whole minutes, real, or the chance of each length, like {_EXAMPLE}."
        raise SubsimError(f"added_time is {quoted(text)}", cure, node.place)
    bare = Scalar(text.removeprefix(f"{NORMAL_TIME}+").rstrip("'’′"), node.place)
    return whole_number_of(bare, "added_time", 0, MOST_ADDED_TIME)


def _lengths(node: Node) -> tuple[tuple[int, float], ...]:
    """The chances may be percentages or probabilities, told apart by their total."""
    typed: dict[int, tuple[Fraction, bool]] = {}
    for key, value in entries_of(node, "added_time", _EXAMPLE):
        if (minutes := _length(key)) in typed:
            raise SubsimError(f"added_time lists {minutes} minutes twice", "Remove one of them.", key.place)
        what = f"the chance of {minutes} added minutes"
        text = text_of(value, what)
        chance = number_of(Scalar(text.rstrip("%％ "), value.place), what, 0, 100)
        typed[minutes] = chance, is_percentage(text)
    shares, _ = as_shares(list(typed.values()))
    chances = dict(zip(typed, shares, strict=True))
    if abs((total := sum(shares, Fraction(0))) - 1) > ROUNDING:
        cure = f"Make them add up to 100%, like {_EXAMPLE}."
        raise SubsimError(f"the chances of added_time total {float(total):.0%}", cure, node.place)
    return tuple(
        (minutes, float(chances[minutes] / total)) for minutes in sorted(chances) if chances[minutes]
    )


def decision_minute(node: Node, clock: Clock) -> Minute:
    """Minutes already played, of a match that is still going."""
    with located(node.place):
        typed = parse_minute(text_of(node, "the minute"))
        try:
            return clock.decision_at(typed)
        except SubsimError as error:
            # Only a file is sure to have these keys to hand.
            if node.place.line and typed.added and not typed.in_extra_time:
                error.cure += " Or raise added_time."
            elif node.place.line and not clock.extra_time and not error.hint:
                error.cure += " Or raise added_time, or add extra_time: true."
            raise
