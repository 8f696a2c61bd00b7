"""What a real match was played for: league points, a place in the next round, or half of a tie."""

from typing import Literal, NamedTuple

from subsim.football.clock import END_OF_NORMAL_TIME
from subsim.football.competitions import away_goals_rule, has_extra_time, is_knock_out, leg_of, win_points
from subsim.football.record import LawBasis, MatchRecord
from subsim.football.sides import Sides

Unsettled = Literal["first leg", "other leg", "win points", "away goals"]
"""Why nobody can say what each result was worth: a leg was to come, or one of the other three is not known."""


class PlayedFor(NamedTuple):
    win_points: int | None = None
    """None in a cup tie, or where they were typed or are not known."""
    is_tie: bool = False
    extra_time: bool = False
    """Whether a level score would have led to it."""
    first_leg: Sides[int] | None = None
    """Today's sides' goals in it."""
    away_goals: bool = False
    away_goals_from: LawBasis = "competition"
    unsettled: Unsettled | None = None


def played_for(
    record: MatchRecord,
    first_leg: Sides[int] | None,
    away_goals: bool | None,
    *,
    has_points: bool,
    is_typed_tie: bool,
) -> PlayedFor:
    """From the record, and from whatever was typed: its first leg, the rule, its points, or that it was a cup tie."""
    if first_leg is not None:
        return _second_leg(record, first_leg, away_goals)
    if has_points:
        return PlayedFor()
    is_decider = is_typed_tie or record.extra_time or record.shoot_out is not None
    leg = leg_of(record)
    if leg in ("first", "second") or (leg and not is_decider):
        return PlayedFor(unsettled="first leg" if leg == "first" else "other leg")
    if is_decider or is_knock_out(record):
        home, away = record.count("goal")
        return PlayedFor(is_tie=True, extra_time=home != away and has_extra_time(record))
    points = win_points(record)
    return PlayedFor(points, unsettled=None if points else "win points")


def tie_lead(first_leg: Sides[int], score: Sides[int], away_goals: bool) -> int:
    """The home side's on aggregate. A lead on away goals counts as one goal, since one goal overturns it."""
    lead = first_leg.home + score.home - first_leg.away - score.away
    if lead or not away_goals:
        return lead
    return (first_leg.home > score.away) - (first_leg.home < score.away)


def _second_leg(record: MatchRecord, first_leg: Sides[int], typed: bool | None) -> PlayedFor:
    counted, basis = _away_goals(record, first_leg) if typed is None else (typed, "typed")
    is_decided = tie_lead(first_leg, record.count("goal"), bool(counted)) != 0
    return PlayedFor(
        is_tie=True,
        extra_time=is_decided and has_extra_time(record),
        first_leg=first_leg,
        away_goals=bool(counted),
        away_goals_from=basis,
        unsettled="away goals" if counted is None else None,
    )


def _away_goals(record: MatchRecord, first_leg: Sides[int]) -> tuple[bool | None, LawBasis]:
    """Whether they counted, or None if nothing shows it. How the tie ended overrules its competition's rule."""

    def would_decide(score: Sides[int]) -> bool:
        return not tie_lead(first_leg, score, False) and bool(tie_lead(first_leg, score, True))

    rule = away_goals_rule(record)
    at_90, at_the_end = (would_decide(record.count("goal", until)) for until in (END_OF_NORMAL_TIME, None))
    if rule is False:
        return False, "competition"
    if at_90 and record.went_to_extra_time:
        # The League Cup counted them only after extra time, which the chances cannot follow.
        return None if at_the_end and not record.shoot_out else False, "match"
    if at_the_end:
        return not record.shoot_out, "match"
    if rule is None and record.shoot_out:
        return False, "assumed"
    return rule, "competition"
