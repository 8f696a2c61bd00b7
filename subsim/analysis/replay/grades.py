"""The grade of each change, and the spells in which a switch was due."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from subsim.analysis.advice.courses import Courses
from subsim.analysis.clock.benches import Lineup
from subsim.analysis.clock.solution import Solution
from subsim.analysis.replay.chronicle import Chronicle
from subsim.analysis.replay.rivals import Pair, compared, kept_pair, rival_of, table_kind, unswitched
from subsim.analysis.replay.solving import KickOff, Setting, solutions
from subsim.analysis.replay.states import MatchState, Window
from subsim.analysis.replay.verdicts import Delay, Grade, Span
from subsim.analysis.scale import matters
from subsim.football.clock import HALF_TIME, Minute
from subsim.games.tables.table import seen_by

NO_GAIN = Span(0, 0, 0)
CoursesAt = Callable[[int], Courses]
"""A solution's, at a home lead."""


@dataclass(eq=False)
class Judged:
    """One side of one match."""

    chronicle: Chronicle
    kick_off: KickOff
    player: int
    grades: dict[Minute, Grade] = field(default_factory=dict)
    due: list[Delay] = field(default_factory=list)

    def windows(self) -> Iterator[Window]:
        """Those that can be graded."""
        for window in self.chronicle.windows:
            is_known_choice = window.after.is_known and window.is_allowed and not window.is_forced
            if window.player == self.player and is_known_choice and self.chronicle.is_sure_of(window.now):
                yield window

    def waits(self) -> Iterator[list[MatchState]]:
        """The runs of steps with no change, goal or card in which it surely could have switched."""
        for _, moments in groupby(
            self._waiting(), lambda moment: (moment.score, moment.red_cards, moment.benches)
        ):
            yield list(moments)

    def _waiting(self) -> Iterator[MatchState]:
        chronicle = self.chronicle
        changed_at = {
            self.kick_off.step_of(own.now) for own in chronicle.windows if own.player == self.player
        }
        for now in self.kick_off.minutes:
            if now >= chronicle.surely_until or not chronicle.is_sure_of(now):
                return
            # Real benches make next to no change by choice in the first half, so nothing is known of one.
            is_too_soon = chronicle.scenario.table.usual and now < HALF_TIME
            if self.was_played(now) and not is_too_soon and now not in changed_at:
                moment = chronicle.after(now)
                own = moment.benches[self.player].surely
                if own.is_known and chronicle.scenario.laws.may_change(own, now):
                    yield moment.with_bench(self.player, own)

    def was_played(self, now: Minute) -> bool:
        return not now.added or now.is_break or now in self.chronicle.minutes

    def settle_delays(self) -> None:
        """A spell that ended with its switch being rightly made belongs to that change's grade."""
        for window in self.windows():
            grade, now = self.grades[window.now], self.kick_off.step_of(window.now)
            for delay in self.due if grade.verdict == "right" else ():
                is_met = delay.until == now and delay.lineup.tactic == window.after.tactic
                if is_met and delay.first.same_state_as(window.before):
                    self.grades[window.now] = grade._replace(overdue=delay)
                    self.due.remove(delay)


def graded(benches: Sequence[Judged], on_progress: Callable[[float], None]) -> None:
    """Fill in their grades and spells. Benches share whatever solutions they can."""
    moments: dict[Setting, list[MatchState]] = defaultdict(list)
    windows: dict[Setting, list[tuple[Judged, Window]]] = defaultdict(list)
    waits: dict[Setting, list[tuple[Judged, list[MatchState]]]] = defaultdict(list)
    for bench in benches:
        for window in bench.windows():
            setting = Setting.of(bench.kick_off, bench.player, window.before)
            windows[setting].append((bench, window))
            moments[setting] += window.before, _after(window), _like_for_like(window)
        for run in bench.waits():
            setting = Setting.of(bench.kick_off, bench.player, run[0])
            waits[setting].append((bench, run))
            moments[setting].append(run[0])
    for done, (setting, solution) in enumerate(zip(moments, solutions(moments), strict=True)):
        on_progress(done / len(moments))
        courses_at = _courses_in(solution)
        _grade(setting, courses_at, windows[setting])
        _find_delays(setting, courses_at, waits[setting])
    for bench in benches:
        bench.settle_delays()


def _courses_in(solution: Solution) -> CoursesAt:
    at_lead = cache(partial(Courses, solution))
    return lambda lead: at_lead(solution.game.followed(lead))


def _after(window: Window) -> MatchState:
    return window.before.with_bench(window.player, window.after)


def _like_for_like(window: Window) -> MatchState:
    old = window.bench_before
    alike = window.after._replace(tactic=old.tactic, steps=old.steps, subs=old.subs)
    return window.before.with_bench(window.player, alike)


def _lineup(courses: Courses, state: int) -> Lineup:
    lineup = courses.bench.states[state].lineup
    return lineup._replace(tactic=courses.bench.in_the_table(lineup.tactic))


def _grade(setting: Setting, courses_at: CoursesAt, windows: list[tuple[Judged, Window]]) -> None:
    weighed, pairs = [], list[Pair]()
    for _, window in windows:
        courses = courses_at(window.before.lead)
        place, made = (
            setting.place(courses.game, window.before),
            setting.place(courses.game, _after(window)).own,
        )
        is_switch = courses.kind(made) != courses.kind(place.own)
        rival, to, pair = rival_of(courses, place, made)
        kept = unswitched(courses, place, made)
        shapes = (
            (pair if rival == "same tactic" else kept_pair(courses, place, made, kept)) if is_switch else None
        )
        weighed.append((pair, shapes, rival, _lineup(courses, to)))
        pairs += filter(None, (pair, shapes))
    found = compared(pairs)
    for (bench, window), (pair, shapes, rival, instead) in zip(windows, weighed, strict=True):
        worth = found[shapes].gain if shapes else NO_GAIN
        bench.grades[window.now] = Grade(found[pair], rival, instead, worth, is_switch=shapes is not None)


class _Spell(NamedTuple):
    """The moments of one wait at which the best plan switched."""

    bench: Judged
    moments: list[MatchState]
    lineup: Lineup
    shapes: Pair
    """The switch at the first of them, beside keeping the tactic."""


def _find_delays(
    setting: Setting, courses_at: CoursesAt, waits: list[tuple[Judged, list[MatchState]]]
) -> None:
    """A switch was due if it surely beat both keeping the tactic and the wait, each by what matters."""
    spells = [
        spell for bench, run in waits if (spell := _spell(setting, courses_at(run[0].lead), bench, run))
    ]
    found = compared([spell.shapes for spell in spells])
    waiting = [(spell, _beside_waiting(spell)) for spell in spells if found[spell.shapes].firm]
    found |= compared([pair for _, pair in waiting])
    for (bench, moments, lineup, shapes), pair in waiting:
        if found[pair].firm and matters(pair.gain, found[pair].stakes):
            chronicle, first = bench.chronicle, moments[0]
            later = (now for now in bench.kick_off.minutes if now > moments[-1].now and bench.was_played(now))
            until = next(later, chronicle.surely_until)
            ran_to_the_end = until >= chronicle.surely_until and chronicle.after(until).score == first.score
            cost = found[min(pair, shapes, key=lambda rival: rival.gain)].gain
            bench.due.append(Delay(bench.player, first, until, lineup, cost, ran_to_the_end))


def _spell(setting: Setting, courses: Courses, bench: Judged, run: list[MatchState]) -> _Spell | None:
    """None unless the switch would have mattered."""
    game, start, due = courses.game, setting.place(courses.game, run[0]), []
    states, standing = seen_by(bench.player, (start.own, start.other)), table_kind(courses, start.own)
    for moment in run:
        at = game.minutes.index(moment.now, start.at)
        to = courses.solution.act(at, bench.player, *states, courses.lead)
        if to != start.own and table_kind(courses, to) != standing:
            due.append((moment, start._replace(at=at), to))
    if not due:
        return None
    _, place, to = due[0]
    kept = unswitched(courses, place, to)
    if not matters(
        max(0, courses.loss(place, kept) - courses.loss(place, to)), game.scenario.points[bench.player]
    ):
        return None
    return _Spell(
        bench, [moment for moment, *_ in due], _lineup(courses, to), kept_pair(courses, place, to, kept)
    )


def _beside_waiting(spell: _Spell) -> Pair:
    """The best plan from a spell's start, beside making no change until its end."""
    courses, place = spell.shapes.courses, spell.shapes.place
    (waits, lost), last = courses.waits(place), courses.game.minutes.index(spell.moments[-1].now)
    resumed = next((wait for wait in waits if wait.place.at > last), None)
    theirs = courses.solved(resumed.place) if resumed else ()
    return Pair(courses, place, courses.solved(place), theirs, resumed.lost if resumed else lost)
