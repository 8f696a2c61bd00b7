"""What a plan gains by keeping its last change, against making it with the one before, or now if there is none.

A change that is kept is still made at once for an injury, and at the best moment after a goal.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from subsim.analysis.advice.courses import Courses, Kind, Place
from subsim.analysis.advice.doubt import Doubt, doubt_of, played_in_doubt, shifts_in
from subsim.analysis.advice.plan import planned
from subsim.analysis.advice.timing import best_change, timing_of
from subsim.analysis.clock.forwards import Change, Course, Played, Trial, play_forwards
from subsim.analysis.clock.solution import Solution, exact_chances
from subsim.arrays import Floats
from subsim.football.chances import Chances
from subsim.football.clock import Minute


class Split(NamedTuple):
    """The parts of what keeping the last change gains, which add up to it."""

    cover: float
    """What the risk of an injury adds."""
    answer: float
    """With no injuries, what it adds to be free to react to a goal."""
    fresh_legs: float
    """With neither, the cost of putting off the same change, and any new shape that comes with it."""


@dataclass(frozen=True)
class LastChange:
    """Values are the bench's own points, from now."""

    solution: Solution = field(repr=False, compare=False)
    kept: Course
    made: Course
    gain: float
    turns_at: Minute | None
    """The first minute of the plan's stretch for it. None if it is kept to the whistle."""

    @property
    def player(self) -> int:
        return self.solution.leader

    @cached_property
    def chances(self) -> tuple[Chances, Chances]:
        """The home side's, with the change kept and with it made."""
        return exact_chances(self._plain.chances[:, 0, 0]), exact_chances(self._plain.chances[:, 1, 0])

    @cached_property
    def split(self) -> Split:
        points = self.solution.game.points(self._plain.chances[..., 0], self.player)
        _, if_unhurt, if_nothing_happens = (points[::2] - points[1::2]).tolist()
        return Split(self.gain - if_unhurt, if_unhurt - if_nothing_happens, if_nothing_happens)

    @cached_property
    def shifts(self) -> Floats:
        """[range, low or high]: how far each end of a fitted range moves the gain."""
        return shifts_in(
            self.solution.game, self.player, played_in_doubt(self.solution, self.kept, self.made)
        )

    @cached_property
    def doubt(self) -> Doubt:
        return doubt_of(self.gain, self.shifts)

    @cached_property
    def _plain(self) -> Played:
        """Both courses as they are, then with no injuries, and then with no answer to a goal either."""
        conditions = ((True, True), (False, True), (False, False))
        trials = [Trial(course, *condition) for condition in conditions for course in (self.kept, self.made)]
        return play_forwards(self.solution, trials)


def last_change_of(courses: Courses) -> LastChange | None:
    """None if the plan makes it now or together with others, or leaves several unused."""
    game, bench, start = courses.game, courses.bench, courses.start()
    timings = planned(courses, start)
    changes = [Change(timing.first.at, timing.to) for timing in timings]
    spent = bench.states[changes[-1].to if changes else start.own]
    if timings and not spent.changes and bench.states[timings[-1].first.own].changes == 1:
        last = timings.pop()
        if last.first == start:
            return None
        kept, turns_at, kind = (
            (*changes[:-1], last.best.change),
            game.minutes[last.first.at],
            courses.kind(last.to),
        )
    elif spent.changes == 1 and spent.windows:
        kept, turns_at, kind = tuple(changes), None, courses.kind(changes[-1].to if changes else start.own)
    else:
        return None
    place, before = (timings[-1].first, changes[: len(timings) - 1]) if timings else (start, [])
    return _against_making_it(courses, kept, turns_at, before, place, kind)


def kept_from_now(courses: Courses) -> LastChange | None:
    """With the other changes made now, or all kept if one window is left. None if keeping does not pay."""
    bench, start = courses.bench, courses.start()
    kept: Course = ()
    place = start
    lawful = bench.menu(courses.game.minutes[0]).options[start.own]
    if sparing := [to for to in lawful if bench.states[to].changes == 1 and bench.states[to].windows]:
        to = min(sparing, key=lambda to: courses.loss(start, to))
        kept, place = (Change(0, to),), courses.after(start, to) or start
    due = best_change(courses, place, courses.kind(place.own).tactic if kept else None)
    if due and due.place == start:
        return None
    turns_at = courses.game.minutes[timing_of(courses, place, due, is_next=False).first.at] if due else None
    kind = courses.kind(due.to if due else place.own)
    return _against_making_it(courses, (*kept, *([due.change] if due else [])), turns_at, [], start, kind)


def _against_making_it(
    courses: Courses,
    kept: Course,
    turns_at: Minute | None,
    before: list[Change],
    place: Place,
    kind: Kind,
) -> LastChange | None:
    """The other course makes the changes in `before`, and then all that are left at this place.

    None if the same change cannot be made so soon, or is better made then.
    """
    bench = courses.bench
    lawful = bench.menu(courses.game.minutes[place.at]).options[place.own]
    spending = [to for to in lawful if not bench.states[to].changes and courses.kind(to) == kind]
    if not spending:
        return None
    to = min(spending, key=lambda to: courses.loss(place, to))
    made = (*before, Change(place.at, to))
    gain = courses.points(kept) - courses.points(made)
    return LastChange(courses.solution, kept, made, gain, turns_at) if gain >= 0 else None
