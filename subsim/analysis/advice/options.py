"""A bench's options side by side: each tactic that it can play, and no change."""

import math
from itertools import pairwise

from subsim.analysis.advice.courses import Courses, Wait
from subsim.analysis.advice.recommendation import NO_CHANGE, PLACES, Option
from subsim.analysis.advice.timing import Due, best_change, course_after
from subsim.analysis.clock.forwards import Course
from subsim.scenario.move import Move


def options_of(courses: Courses, advised: Due | None) -> tuple[Option, ...]:
    """Best first. Each other tactic is taken up when the advised change is best made, or now if there is none."""
    start, bench = courses.start(), courses.bench
    waits = courses.waits(start)[0][advised.place.at if advised else 0 :]
    found = [
        _option(courses, advised and course_after(courses, advised.place, advised.to)),
        _option(courses, None),
    ]
    for tactic in range(len(bench.tactics)):
        if tactic != bench.bench.playing:
            found.append(_option(courses, _taking_up(courses, waits, tactic)))
        elif due := best_change(courses, start, tactic):
            found.append(_option(courses, course_after(courses, due.place, due.to)))
    if not any(option.course for option in found):
        # With one tactic, and no change that pays, there is still the best change now to weigh.
        found.append(_option(courses, _taking_up(courses, waits, bench.bench.playing)))
    if advised and math.isinf(advised.gain):
        found = [option for option in found if option.course]
    best: dict[str, Option] = {}
    for option in [found[0], *sorted(found[1:], key=lambda option: -option.points)]:
        best.setdefault(option.option, option)
    return tuple(best.values())


def forecast_option(courses: Courses) -> Option:
    """What a bench with a habit or wrong numbers will do."""
    return _option(courses, courses.solved(courses.start()))


def _taking_up(courses: Courses, waits: list[Wait], tactic: int) -> Course | None:
    """In the first of these steps in which a plan may."""
    for wait in waits:
        if offers := [offer for kind, offer in courses.offers(wait.place).items() if kind.tactic == tactic]:
            return course_after(courses, wait.place, min(offers).to)
    return None


def answer_to(courses: Courses, course: Course, before: int | None = None) -> Move | None:
    """The other bench's first change along a course, or in its steps before one."""
    places = [place for place, _ in courses.walk(courses.start(), course)][
        : None if before is None else before + 1
    ]
    for place, following in pairwise(places):
        if following.other != place.other:
            return courses.other.move(place.other, following.other, courses.game.minutes[place.at])
    return None


def _option(courses: Courses, course: Course | None) -> Option:
    course, bench = course or (), courses.bench
    points, answer = round(courses.points(course), PLACES), answer_to(courses, course)
    if not course:
        return Option(NO_CHANGE, points, None, answer)
    move = bench.move(courses.start().own, course[0].to, courses.game.minutes[course[0].at])
    tactic = bench.in_the_table(courses.kind(course[0].to).tactic)
    return Option(bench.table_tactics[tactic], points, move, answer, course)
