"""A bench's plan: its changes and their minutes, at this score and at those that a goal or two would bring."""

from collections.abc import Iterator

from subsim.analysis.advice.courses import Courses, Place
from subsim.analysis.advice.recommendation import PlanRow, Reply
from subsim.analysis.advice.timing import Due, Timing, best_change, near_enough, timing_of
from subsim.analysis.clock.forwards import Change
from subsim.analysis.clock.game import PLANNED_GOALS
from subsim.football.clock import END_OF_NORMAL_TIME


def timings(courses: Courses, place: Place | None, *, is_forecast: bool = False) -> Iterator[Timing]:
    """Each change from here to the whistle if the score stands, with the one before it made in its first minute."""
    if place and is_forecast:
        for there, to in courses.walk(place, courses.solved(place)):
            if to != there.own:
                yield Timing(Due(there, to, 0), there, to, there.at, is_bound=False)
        return
    is_next, has_switched = True, False
    while place and (due := best_change(courses, place) if is_next else _later(courses, place, has_switched)):
        yield (timing := timing_of(courses, place, due, is_next=is_next))
        has_switched |= courses.kind(timing.to).tactic != courses.kind(place.own).tactic
        place, is_next = courses.after(timing.first, timing.to), False


def _later(courses: Courses, place: Place, has_switched: bool) -> Due | None:
    """A new tactic is kept until a goal. After changes that kept the shape, a switch must clearly pay."""
    keeping = best_change(courses, place, courses.kind(place.own).tactic)
    free = None if has_switched else best_change(courses, place)
    is_clear = free is not None and free.gain - (keeping.gain if keeping else 0) > near_enough(courses)
    return free if is_clear else keeping


def row_of(courses: Courses, timing: Timing, since: int = 0) -> PlanRow:
    game, first = courses.game, timing.first
    return PlanRow(
        courses.own_lead,
        game.minutes[first.at],
        game.minutes[timing.last],
        courses.bench.move(first.own, timing.to, game.minutes[first.at]),
        first.at == since,
        timing.is_bound,
        not courses.bench.states[timing.to].changes,
    )


def plan_of(present: Courses, *, is_forecast: bool) -> tuple[PlanRow, ...]:
    """The present score first. The rows for other scores suppose that a change which is due now has been made."""
    game, start = present.game, present.start()
    rows = _rows(present, start, is_forecast)
    first = next(timings(present, start, is_forecast=is_forecast), None)
    afterwards = present.after(start, first.to if first and first.first == start else start.own)
    if afterwards and not game.scenario.laws.goal_ends_match(game.minutes[0]):
        sign = -1 if present.player else 1
        for goals in sorted(range(-PLANNED_GOALS, PLANNED_GOALS + 1), key=abs)[1:]:
            rows += _rows(Courses(present.solution, present.lead + sign * goals), afterwards, is_forecast)
    return tuple(rows)


def planned(courses: Courses, place: Place, *, is_forecast: bool = False) -> list[Timing]:
    """Beyond the advice itself, changes that would start in added time are the solver's last flickers."""
    found = list(timings(courses, place, is_forecast=is_forecast))
    is_urgent = bool(found) and (place.at == 0 or found[0].first == place)
    return found[:is_urgent] + [timing for timing in found[is_urgent:] if not _is_added(courses, timing)]


def _rows(courses: Courses, place: Place, is_forecast: bool) -> list[PlanRow]:
    game, found = courses.game, planned(courses, place, is_forecast=is_forecast)
    if courses.lead == game.level and END_OF_NORMAL_TIME in game.minutes[place.at + 1 :]:
        *_, (end, own) = courses.walk(place, tuple(Change(timing.first.at, timing.to) for timing in found))
        extra_time = Place(
            end.at + 1, int(courses.bench.extended[own]), int(courses.other.extended[end.other])
        )
        found += timings(courses, extra_time, is_forecast=is_forecast)
    return [row_of(courses, timing, place.at) for timing in found]


def _is_added(courses: Courses, timing: Timing) -> bool:
    minute = courses.game.minutes[timing.first.at]
    return bool(minute.added) and not minute.is_break


def replies_of(courses: Courses, *, is_forecast: bool) -> tuple[Reply, ...]:
    """To each switch that the other bench could make now, and each of its named changes on its own."""
    game, start, replies = courses.game, courses.start(), dict[str, Reply]()
    for state, theirs in courses.other.open_moves(game.minutes[0]).items():
        if theirs.switches + len(theirs.subs) == 1 and theirs.name not in replies:
            timing = next(timings(courses, start._replace(other=state), is_forecast=is_forecast), None)
            row = timing and row_of(courses, timing)
            replies[theirs.name] = Reply(
                theirs, row.move if row else None, row.first if row and not row.at_once else None
            )
    return tuple(replies.values())
