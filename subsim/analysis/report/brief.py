"""What a bench's brief holds: its plan, and its next change after a red card or once a new shape has paid off."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from subsim.analysis.advice.courses import Courses, Place
from subsim.analysis.advice.plan import planned, row_of
from subsim.analysis.advice.recommendation import PlanRow, Recommendation
from subsim.analysis.advice.timing import Timing, best_change, course_after
from subsim.analysis.clock.game import PLANNED_GOALS
from subsim.analysis.clock.opponents import games_of
from subsim.analysis.clock.solution import Solution, solve
from subsim.analysis.scale import size_of
from subsim.errors import TooLargeError
from subsim.football.clock import Minute
from subsim.football.sides import Sides

EARLIEST_CARD = Minute(30)
"""A brief from before this minute supposes the card here, since one in the first minutes is rare."""
MOST_RED_CARDS = 4


class ScorePlan(NamedTuple):
    leads: tuple[int, ...]
    """The bench's own, on aggregate. Scores that call for the same changes in the same minutes share a plan."""
    rows: tuple[PlanRow, ...]
    before: tuple[PlanRow, ...] = ()
    """The changes that it supposes to have been made."""
    is_close: bool = False
    """Whether it starts with a switch, and keeping the tactic would do about as well."""


class CardPlans(NamedTuple):
    """The next change after one more red card, at the present score and a goal either side."""

    loser: int
    at: Minute
    scores: tuple[ScorePlan, ...]


class Brief(NamedTuple):
    present: ScorePlan
    others: tuple[ScorePlan, ...]
    turned: ScorePlan | None
    """The next change if the side goes forward and scores, or drops back and concedes."""
    cards: tuple[CardPlans, ...]
    """Empty if the scenario's numbers do not follow a red card."""


def brief_of(solution: Solution, advice: Recommendation) -> Brief:
    """For the solution's leader, whose recommendation this is."""
    courses, scenario = _courses(solution, 0), solution.game.scenario
    timings, lead = planned(courses, courses.start()), courses.own_lead
    present = ScorePlan((lead,), tuple(row for row in advice.plan if row.lead == lead))
    is_due = advice.action == "now"
    # A change that leaves no other to make would leave every other score with nothing to say.
    made = present.rows[:1] if is_due and _can_change_after(courses, timings[0]) else ()

    def at_score(goals: int) -> ScorePlan:
        rows = tuple(row for row in advice.plan if row.lead == lead + goals)
        if is_due and not made:
            other = _courses(solution, goals)
            rows = tuple(row_of(other, timing) for timing in planned(other, other.start()))
        return ScorePlan((lead + goals,), rows, made)

    reach = 0 if scenario.laws.goal_ends_match(solution.game.situation.now) else PLANNED_GOALS
    others = (_merged([at_score(way * goals) for goals in range(1, reach + 1)]) for way in (-1, 1))
    return Brief(
        present,
        tuple(plan for plans in others for plan in plans),
        _turned(solution, timings, present) if reach and not made else None,
        _card_plans(solution, timings[0] if made else None, made, min(reach, 1)),
    )


def _courses(solution: Solution, goals: int) -> Courses:
    """With the solution's leader so many goals better off than now."""
    return Courses(solution, solution.game.situation.lead + (-goals if solution.leader else goals))


def _can_change_after(courses: Courses, timing: Timing) -> bool:
    game, state = courses.game, courses.bench.states[timing.to]
    later = game.minutes[timing.first.at + 1 :]
    return any(now.in_extra_time > game.minutes[0].in_extra_time for now in later) or any(
        game.scenario.laws.may_change(state, now) for now in later
    )


def _turned(solution: Solution, timings: list[Timing], present: ScorePlan) -> ScorePlan | None:
    """Only where the plan's first change alters the shape, and the next one would alter it back."""
    if not (timings and (steps := present.rows[0].move.steps)):
        return None
    place = _courses(solution, 0).after(timings[0].first, timings[0].to)
    plan = _next_change(_courses(solution, 1 if steps > 0 else -1), place, present.rows[:1])
    return plan if any(row.move.switches for row in plan.rows) else None


def _card_plans(
    solution: Solution, made: Timing | None, before: tuple[PlanRow, ...], reach: int
) -> tuple[CardPlans, ...]:
    game, player = solution.game, solution.leader
    scenario, plans = game.scenario, []
    if scenario.table.kind != "effects" or not (scenario.model and scenario.model.knows_red_cards):
        return ()
    at = game.situation.now if made else max(game.situation.now, EARLIEST_CARD)

    def reply(courses: Courses) -> ScorePlan:
        if made is None:
            return _next_change(courses, courses.start(), ())
        state = courses.bench.states.index(game.benches[player].states[made.to])
        return _next_change(courses, courses.after(courses.start(), state), before)

    for loser in (side for side in (player, 1 - player) if scenario.red_cards[side] < MOST_RED_CARDS):
        cards = Sides(*(count + (side == loser) for side, count in enumerate(scenario.red_cards)))
        with suppress(TooLargeError):
            with_card = replace(scenario, now=at, conditions=replace(scenario.conditions, red_cards=cards))
            short = solve(games_of(with_card)[player], player)
            scores = [reply(_courses(short, goals)) for goals in range(-reach, reach + 1)]
            plans.append(CardPlans(loser, at, _merged(scores)))
    return tuple(plans)


def _next_change(courses: Courses, place: Place | None, before: tuple[PlanRow, ...]) -> ScorePlan:
    if place is None or not (found := planned(courses, place)):
        return ScorePlan((courses.own_lead,), (), before)
    row = row_of(courses, found[0], place.at)
    return ScorePlan(
        (row.lead,), (row,), before, row.move.switches and _gains_nothing(courses, place, found[0])
    )


def _gains_nothing(courses: Courses, place: Place, timing: Timing) -> bool:
    """Whether a switch is no better than the best course that keeps the tactic."""
    keeping = best_change(courses, place, courses.kind(place.own).tactic)
    kept = course_after(courses, keeping.place, keeping.to) if keeping else ()
    switched = course_after(courses, timing.best.place, timing.best.to)
    gain = courses.points(switched, place) - courses.points(kept, place)
    return size_of(max(0.0, gain), courses.game.scenario.points[courses.player]) == "nothing"


def _merged(plans: list[ScorePlan]) -> tuple[ScorePlan, ...]:
    """Neighbours with the same changes become one, in the minutes that suit both."""
    merged = plans[:1]
    for plan in plans[1:]:
        last = merged[-1]
        shared = tuple(filter(None, map(_shared_row, last.rows, plan.rows)))
        if len(shared) == len(last.rows) == len(plan.rows) and last.is_close == plan.is_close:
            merged[-1] = last._replace(leads=(*last.leads, *plan.leads), rows=shared)
        else:
            merged.append(plan)
    return tuple(merged)


def _shared_row(row: PlanRow, other: PlanRow) -> PlanRow | None:
    later, last = max(row, other, key=lambda one: (one.first, not one.is_bound)), min(row.last, other.last)
    is_same = row.move == other.move and row.first.is_break == other.first.is_break and later.first <= last
    return later._replace(last=last) if is_same else None
