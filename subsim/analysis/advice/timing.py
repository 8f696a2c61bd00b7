"""A bench's next change: which is best, and the stretch of minutes in which it is nearly so."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from subsim.analysis.advice.courses import Courses, Kind, Place, Wait
from subsim.analysis.clock.forwards import Change, Course
from subsim.analysis.scale import at_stake
from subsim.football.clock import HALF_TIME

NEARLY, NEARLY_OF_GAIN = 1 / 600, 1 / 5
"""A change is nearly at its best within this share of what is at stake (0.005 league points), and of its own gain."""


class Due(NamedTuple):
    """A change at its best minute."""

    place: Place
    to: int
    gain: float
    """Then, over making no more changes until a goal."""

    @property
    def change(self) -> Change:
        return Change(self.place.at, self.to)


class Timing(NamedTuple):
    best: Due
    first: Place
    to: int
    """The change as it is best made in that first step."""
    last: int
    is_bound: bool
    """Whether only the bound on plans keeps it from being made sooner."""


def best_change(courses: Courses, place: Place, tactic: int | None = None) -> Due | None:
    """The first change of the best course from here, to any tactic or to this one. None is to make no change."""
    waits, never = courses.waits(place)
    best, least = None, never
    # From the last minute back, since a bench holds unless a change gains.
    for wait in reversed(_in_usual_time(courses, waits)):
        for kind, offer in courses.offers(wait.place).items():
            loss = wait.loss_with(offer.loss)
            if tactic in (None, kind.tactic) and loss < least - wait.chance * courses.least_gain:
                best, least = Due(wait.place, offer.to, (never - loss) / wait.chance), loss
    # A limit must be met, in another shape if need be.
    return best_change(courses, place) if best is None and tactic is not None and math.isinf(never) else best


def course_after(courses: Courses, place: Place, to: int) -> Course:
    """A change, and the best of those after it that keep its tactic."""
    changes, following = [Change(place.at, to)], courses.after(place, to)
    while following and (due := best_change(courses, following, courses.kind(following.own).tactic)):
        changes.append(due.change)
        following = courses.after(due.place, due.to)
    return tuple(changes)


def timing_of(courses: Courses, place: Place, best: Due, *, is_next: bool = True) -> Timing:
    """For a change that is still to come at this place. `is_next` is false for those later in a plan."""
    waits, kind = _in_usual_time(courses, courses.waits(place)[0]), courses.kind(best.to)
    at_best, nearly = waits[best.place.at - place.at], near_enough(courses)
    least = at_best.loss_with(courses.offers(best.place)[kind].loss)

    def loss(wait: Wait, to: int) -> float:
        """As it is seen when the two courses part."""
        return (wait.loss_with(courses.loss(wait.place, to)) - least) / max(wait.chance, at_best.chance)

    allowed = min(nearly, NEARLY_OF_GAIN * best.gain)
    offered = list(_offered(courses, waits, kind))
    runs = groupby(offered, lambda offer: loss(*offer) <= allowed)
    near = next(run for run in (list(run) for _, run in runs) if (at_best, best.to) in run)
    first, to = near[0]
    since = waits[0] if is_next else waits[max(0, first.place.at - place.at - 1)]
    is_lawful = best.to in courses.bench.menu(courses.game.minutes[since.place.at]).options[place.own]
    has_opened = courses.game.minutes[since.place.at] >= HALF_TIME
    is_bound = first != since and is_lawful and has_opened and loss(since, best.to) <= allowed
    if is_bound and is_next and offered[0][0] == since:
        # The bound limits how many come on, so it is no reason to put off a change that fewer can make now. Where
        # that would waste a window, one more than the bound allows may come on.
        fewer, states = offered[0][1], courses.bench.states
        if loss(since, fewer) <= nearly:
            first, to, is_bound = since, fewer, False
        elif states[fewer].changes - states[best.to].changes == 1:
            first, to, is_bound = since, best.to, False
    return Timing(best, first.place, to, near[-1][0].place.at, is_bound)


def near_enough(courses: Courses) -> float:
    return NEARLY * float(at_stake(courses.game.scenario.points[courses.player]))


def _offered(courses: Courses, waits: list[Wait], kind: Kind) -> Iterator[tuple[Wait, int]]:
    return ((wait, offer.to) for wait in waits if (offer := courses.offers(wait.place).get(kind)))


def _in_usual_time(courses: Courses, waits: list[Wait]) -> list[Wait]:
    """Nothing is planned for added minutes that most matches never reach, unless the match is already there."""
    game = courses.game
    return [
        waits[0],
        *(wait for wait in waits[1:] if game.scenario.usually_reaches(game.minutes[wait.place.at])),
    ]
