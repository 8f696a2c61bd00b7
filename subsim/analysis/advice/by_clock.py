"""A bench's recommendation, read from its solution."""

from functools import partial

from subsim.analysis.advice.courses import Courses
from subsim.analysis.advice.doubt import (
    Doubt,
    doubt_of,
    played_in_doubt,
    shifts_in,
    unranged_in,
)
from subsim.analysis.advice.options import answer_to, forecast_option, options_of
from subsim.analysis.advice.plan import plan_of, replies_of, row_of, timings
from subsim.analysis.advice.recommendation import Option, Recommendation, forecast_of, obstacle_of
from subsim.analysis.clock.solution import Solution


def by_the_clock(solution: Solution) -> Recommendation:
    """For the bench that decides first in this solution."""
    game, player = solution.game, solution.leader
    courses, forecast = Courses(solution, game.situation.lead), forecast_of(game.scenario, player)
    is_forecast = forecast is not None
    timing = next(timings(courses, courses.start(), is_forecast=is_forecast), None)
    options = (
        (forecast_option(courses),) if is_forecast else options_of(courses, timing.best if timing else None)
    )
    advice = partial(
        Recommendation,
        player=player,
        basis="clock",
        options=options,
        stakes=game.scenario.points[player],
        forecast=forecast,
        find_plan=partial(plan_of, courses, is_forecast=is_forecast),
        find_replies=partial(replies_of, courses, is_forecast=is_forecast),
        find_doubt=partial(_doubt, solution, *options[:2]),
    )
    if timing:
        row = row_of(courses, timing)
        return advice(
            action="now" if row.at_once else "later",
            move=row.move,
            at=row.first,
            last=row.last,
            is_bound=row.is_bound,
            follows=answer_to(courses, (), before=timing.first.at),
        )
    bench, now = courses.bench, game.minutes[0]
    # A habit's bench holds only the states that it can reach.
    could_change = bench.laws.may_change(bench.bench, now) if bench.only else bench.open_moves(now)
    if len(options) > 1 or (is_forecast and could_change):
        return advice(action="stay")
    return advice(action="none", obstacle=obstacle_of(game.scenario, player))


def _doubt(solution: Solution, best: Option, rival: Option) -> Doubt:
    game, player = solution.game, solution.leader
    played = played_in_doubt(solution, best.course, rival.course)
    return doubt_of(
        best.points - rival.points, shifts_in(game, player, played), unranged_in(game, player, played)
    )
