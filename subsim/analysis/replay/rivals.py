"""The courses that a real bench's choice is weighed against, and what it gains on each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from subsim.analysis.advice.courses import Courses, Kind, Place
from subsim.analysis.advice.doubt import doubt_of, plausible_rates, shifts_in, unranged_in
from subsim.analysis.advice.recommendation import PLACES
from subsim.analysis.clock.forwards import Change, Course, Played, Start, Trial, play_forwards
from subsim.analysis.replay.verdicts import Comparison, Rival, Span
from subsim.analysis.scale import matters
from subsim.football.sides import Sides
from subsim.games.tables.table import seen_by

UNREACHED = 1e-6
"""A gain is exact, but how far the ranges move it is worked out without injuries or places less likely than this."""


class Pair(NamedTuple):
    """Two courses from one place."""

    courses: Courses
    place: Place
    ours: Course
    theirs: Course
    gain: float

    def trials(self) -> list[Trial]:
        at, *states = self.place
        start = Start(at, *seen_by(self.courses.player, (states[0], states[1])), self.courses.lead)
        return [Trial(course, injuries=False, start=start) for course in (self.ours, self.theirs)]


def kept_pair(courses: Courses, place: Place, ours: int, theirs: int) -> Pair:
    """Moving to each of two states, and keeping its tactic until a goal."""
    ours_kind, theirs_kind = courses.kind(ours), courses.kind(theirs)
    if ours_kind.tactic == theirs_kind.tactic and ours_kind != theirs_kind:
        # Only named subs part the two, so neither makes another change: it would bring on the same players.
        made, other = ((Change(place.at, to),) for to in (ours, theirs))
        return Pair(courses, place, made, other, courses.points(made, place) - courses.points(other, place))
    gain = courses.loss(place, theirs) - courses.loss(place, ours)
    return Pair(courses, place, courses.kept(place, ours), courses.kept(place, theirs), gain)


def unswitched(courses: Courses, place: Place, made: int) -> int:
    """The state after the same changes in the same shape. Where fresh legs do nothing, that is to make none."""
    states = courses.bench.states
    old, new = states[place.own].lineup, states[made].lineup
    alike = states[made]._replace(lineup=old._replace(fresh=new.fresh))
    return courses.bench.index.get(alike, place.own) if new.fresh > old.fresh else place.own


def rival_of(courses: Courses, place: Place, made: int) -> tuple[Rival, int, Pair]:
    """The next best course to a change, with the state that it moves to now.

    That is another tactic with as many fresh legs, unless a better way to the same tactic gained what matters.
    """
    bench, kept = courses.bench, unswitched(courses, place, made)
    options = bench.menu(courses.game.minutes[place.at]).options[place.own]
    tactics = {*range(len(bench.table_tactics))} - {table_kind(courses, end).tactic for end in (made, kept)}
    switches = [
        to
        for to in options
        if courses.kind(to).tactic in tactics
        and bench.states[to].lineup.fresh == bench.states[made].lineup.fresh
    ]
    others = [kept] * (kept != made) + sorted(switches, key=partial(courses.loss, place))[:1]
    pairs = {to: kept_pair(courses, place, made, to) for to in others or [place.own]}
    to = min(pairs, key=lambda to: pairs[to].gain)
    wasted = min(_better_ways(courses, place, made, options, is_apt=pairs[to].gain >= 0), default=None)
    if wasted and wasted[0] < pairs[to].gain:
        gain, rival, to = wasted
        return (
            rival,
            to,
            Pair(courses, place, _then_best(courses, place, made), _then_best(courses, place, to), gain),
        )
    if to in switches:
        return "another switch", to, pairs[to]
    return "waiting" if courses.kind(to) == courses.kind(made) else "same tactic", to, pairs[to]


def _better_ways(
    courses: Courses, place: Place, made: int, options: list[int], *, is_apt: bool
) -> Iterator[tuple[float, Rival, int]]:
    """Those to the same tactic, each with the change's gain on it, which is a loss, and its state.

    `is_apt` says that no other tactic was better now.
    """
    states, stakes, kind = (
        courses.bench.states,
        courses.game.scenario.points[courses.player],
        courses.kind(made),
    )
    losses = {
        to: courses.step_loss(place, to) for to in (made, *options) if courses.kind(to).tactic == kind.tactic
    }
    for to, loss in losses.items():
        if is_apt and loss < losses[made] and matters(loss - losses[made], stakes):
            spared = states[to].changes - states[made].changes
            if courses.kind(to) == kind and spared > 0:
                yield loss - losses[made], "fewer players", to
            elif courses.kind(to) != kind and spared >= 0:
                yield loss - losses[made], "another switch", to
    # Only if no number of players or steps made it the time to change, or the advice then could be "now".
    waiting = courses.step_loss(place, place.own)
    alike = (to for to in (made, *options) if table_kind(courses, to) == table_kind(courses, made))
    if all(waiting < courses.step_loss(place, to) for to in alike) and matters(
        waiting - losses[made], stakes
    ):
        later = {table_kind(courses, change.to) for change in _then_best(courses, place, place.own)}
        if is_apt or table_kind(courses, made) in later:
            yield waiting - losses[made], "waiting", place.own


def table_kind(courses: Courses, state: int) -> Kind:
    """With a single step counted as the tactic that it leads towards."""
    kind = courses.kind(state)
    return kind._replace(tactic=courses.bench.in_the_table(kind.tactic))


def _then_best(courses: Courses, place: Place, to: int) -> Course:
    return Change(place.at, to), *courses.solved(courses.after(place, to))


def compared(pairs: Sequence[Pair]) -> dict[Pair, Comparison]:
    """Pairs from one solution, all played forwards together under the plausible rates."""
    if not (pairs := list(dict.fromkeys(pairs))):
        return {}
    solution = pairs[0].courses.solution
    game, player, found = solution.game, solution.leader, {}
    played = play_forwards(
        solution, [trial for pair in pairs for trial in pair.trials()], plausible_rates(game), UNREACHED
    )
    for number, pair in enumerate(pairs):
        both, lead, gain = (
            slice(2 * number, 2 * number + 2),
            pair.courses.lead,
            round(pair.gain, PLACES) + 0.0,
        )
        own = Played(played.chances[:, both], played.time_shares[both])
        # A number with no range is off by a spread in the chances as they stood then.
        then = replace(
            game.scenario, now=game.minutes[pair.place.at], score=Sides(max(0, lead), max(0, -lead))
        )
        doubt = doubt_of(
            gain, shifts_in(game, player, own), unranged_in(replace(game, scenario=then), player, own)
        )
        span = Span(min(gain, doubt.low), gain, max(gain, doubt.high))
        found[pair] = Comparison(span, round(doubt.sure, 2), game.scenario.points[player])
    return found
