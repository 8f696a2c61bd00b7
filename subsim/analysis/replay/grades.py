"""The grade of each change, and the spells in which one was due, over the whole range of the table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.benches import Lineup, State
from subsim.analysis.replay.corners import ends_for, standard_corners, with_other_bench_reversed
from subsim.analysis.replay.course import Course
from subsim.analysis.replay.states import Dugout, MatchState, Window
from subsim.analysis.replay.timeline import baseline_rates
from subsim.analysis.replay.values import (
    MIDDLE,
    SHAPES,
    Corner,
    Question,
    Rules,
    Weighing,
    answers,
    question,
)
from subsim.analysis.replay.verdicts import Due, Grade, Rival, Span, Yardstick
from subsim.football.clock import HALF_TIME, Minute
from subsim.football.sides import Sides
from subsim.games.tables.table import seen_by
from subsim.goals.rates import STEADY
from subsim.scenario.table import StandardTactics

Answers = Mapping[Question, Weighing]
NOTHING = 1e-9


class _Case(NamedTuple):
    """The questions that grade a window on one set of assumptions."""

    before: Question
    after: Question
    kept_old: Question
    kept_new: Question


class _Outcome(NamedTuple):
    gain: float
    worth: float
    rival: State | None
    """The best other change, if it beats waiting."""


@dataclass(eq=False)
class Judged:
    """One side of one match. It asks its questions in two rounds: at the middle values, and then at the ends."""

    course: Course
    rules: Rules
    player: int
    grades: dict[Minute, Grade] = field(default_factory=dict)
    due: list[Due] = field(default_factory=list)
    _cases: dict[Minute, list[_Case]] = field(default_factory=dict)
    _spells: list[tuple[list[MatchState], Lineup, Sequence[Corner]]] = field(default_factory=list)

    def __post_init__(self) -> None:
        own = [window for window in self.course.windows if window.player == self.player]
        self._changed_at = {self.rules.step_of(window.now) for window in own}
        self._graded = [
            window
            for window in own
            if window.after.is_known and window.is_allowed and not window.is_forced
            if self.course.is_sure_of(window.now)
        ]
        self._is_standard = isinstance(self.course.scenario.table, StandardTactics)
        self._yardstick = Yardstick(self.course.scenario.points[self.player], self._is_standard)
        unchanged = groupby(self._waiting(), lambda moment: (moment.score, moment.red_cards, moment.benches))
        self._waits = [list(moments) for _, moments in unchanged]

    def first_questions(self) -> Iterator[Question]:
        for window in self._graded:
            yield from self._case(window, MIDDLE, window.before)
            yield from self._next_goal(window.before)
        for moments in self._waits:
            yield from map(self._ask, moments)
            yield from self._next_goal(moments[-1])

    def second_questions(self, found: Answers) -> Iterator[Question]:
        for window in self._graded:
            cases = product((MIDDLE, *self._corners(found, window)), self._possible(window.before))
            self._cases[window.now] = [self._case(window, corner, moment) for corner, moment in cases]
            yield from (asked for case in self._cases[window.now] for asked in case)
        for waits in self._waits:
            costs = [(moment, *_cost_of_waiting(found[self._ask(moment)])) for moment in waits]
            moments = [moment for moment, cost, _ in costs if cost > NOTHING]
            _, _, best = max(costs, key=lambda one: one[1])
            if (
                best
                and self._could_be_due(waits[0], best)
                and sum(cost for _, cost, _ in costs) >= self._yardstick.toss_up
            ):
                ends = self._ends(found, waits[-1], best.lineup.tactic)
                self._spells.append((moments, self.rules.in_the_table(best.lineup), ends))
                yield from (self._ask(moment, corner) for moment in moments for corner in ends)

    def conclude(self, found: Answers) -> None:
        self.due = [due for spell in self._spells if (due := self._due(found, *spell))]
        for window in self._graded:
            self.grades[window.now] = grade = self._grade(found, window)
            if grade.overdue:
                self.due.remove(grade.overdue)

    def _waiting(self) -> Iterator[MatchState]:
        """Each step in which the bench surely could have changed and did not, while its tactic was known."""
        course = self.course
        for now in self.rules.minutes:
            if now >= course.surely_until or not course.is_sure_of(now):
                return
            moment = course.after(now)
            own = moment.benches[self.player].surely
            could_change = course.scenario.laws.may_change(own, now)
            # Real benches make next to no change by choice in the first half, so nothing is known of one.
            is_too_soon = self._is_standard and now < HALF_TIME
            if (
                self._was_played(now)
                and could_change
                and not is_too_soon
                and own.is_known
                and now not in self._changed_at
            ):
                yield moment.with_bench(self.player, own)

    def _could_be_due(self, moment: MatchState, best: State) -> bool:
        """Real fresh legs may do nothing, so on the standard tactics they are never called due."""
        own, new = moment.benches[self.player], self.rules.in_the_table(best.lineup)
        return not self._is_standard or new.tactic != own.tactic or new.subs != own.subs

    def _was_played(self, now: Minute) -> bool:
        return not now.added or now.is_break or now in self.course.minutes

    def _ask(self, moment: MatchState, corner: Corner = MIDDLE, own: Dugout | None = None) -> Question:
        return question(self.rules, corner, self.player, moment, own)

    def _case(self, window: Window, corner: Corner, before: MatchState) -> _Case:
        old, new = before.benches[self.player], window.after
        # Fresh legs come with any change, so a switch is set against the same change made like for like.
        unswitched = old._replace(brought_on=new.brought_on) if self._is_standard else old
        spent = (position._replace(changes=0, windows=0) for position in (unswitched, new))
        return _Case(*(self._ask(before, corner, position) for position in (old, new, *spent)))

    def _possible(self, moment: MatchState) -> Iterator[MatchState]:
        """The moment as it is taken to be, and then with every other tactic for a side whose own is unknown."""
        choices = (
            [
                bench,
                *(
                    bench._replace(tactic=at, steps=None)
                    for at in range(len(tactics))
                    if not bench.is_known and at != bench.tactic
                ),
            ]
            for bench, tactics in zip(moment.benches, self.course.scenario.tactics, strict=True)
        )
        return (moment._replace(benches=Sides(*benches)) for benches in product(*choices))

    def _next_goal(self, moment: MatchState) -> list[Question]:
        """As it stands, after an away goal, and after a home goal."""
        asked = self._ask(moment)
        return [] if self._is_standard else [asked._replace(lead=asked.lead + swing) for swing in (0, -1, 1)]

    def _ends(self, found: Answers, moment: MatchState, tactic: int) -> Sequence[Corner]:
        if self._is_standard:
            return standard_corners(self.rules)
        scenario = self.course.scenario
        standing, after_away, after_home = (found[asked].hold for asked in self._next_goal(moment))
        rates = baseline_rates(scenario, moment.red_cards) if scenario.table.kind == "effects" else STEADY
        home, away = rates.goals(self.rules.step_of(moment.now), np.array([moment.lead]))[:, 0]
        swings = (home * (after_home - standing), away * (after_away - standing))
        return ends_for(self.rules, self.player, tactic, *seen_by(self.player, swings))

    def _corners(self, found: Answers, window: Window) -> set[Corner]:
        """Those of the new tactic, and those of the tactics that it replaced."""
        if self._is_standard:
            return set(standard_corners(self.rules))
        former = (self.course.scenario.bench[self.player].playing, window.bench_before.tactic)
        ends = {
            end
            for tactic in {*former, window.after.tactic}
            for end in self._ends(found, window.before, tactic)
        }
        return (ends | {with_other_bench_reversed(self.rules, self.player, end) for end in ends}) - {MIDDLE}

    def _due(
        self, found: Answers, moments: list[MatchState], lineup: Lineup, ends: Sequence[Corner]
    ) -> Due | None:
        def cost(moment: MatchState, corner: Corner) -> float:
            return _cost_of_waiting(found[self._ask(moment, corner)], lineup.tactic)[0]

        corners = (MIDDLE, *ends)
        clear = [moment for moment in moments if all(cost(moment, one) > NOTHING for one in corners)]
        totals = [sum(cost(moment, corner) for moment in clear) for corner in corners]
        if not clear or totals[0] < self._yardstick.toss_up:
            return None
        later = (now for now in self.rules.minutes if now > clear[-1].now and self._was_played(now))
        until = next(later, self.course.surely_until)
        ran_to_the_end = (
            until >= self.course.surely_until and self.course.after(until).score == clear[0].score
        )
        return Due(self.player, clear[0], until, lineup, _span(totals), ran_to_the_end)

    def _grade(self, found: Answers, window: Window) -> Grade:
        cases = self._cases[window.now]
        outcomes = [_outcome(found, case, self._is_standard) for case in cases]
        gain, worth = _span([one.gain for one in outcomes]), _span([one.worth for one in outcomes])
        old, new = (asked.states[self.player] for asked in (cases[0].kept_old, cases[0].kept_new))
        made, rival = cases[0].after.states[self.player], outcomes[0].rival
        instead = self.rules.in_the_table(rival.lineup) if rival and gain.mid <= 0 else None
        grade = Grade(gain, worth, "no switch", False, instead, None, self._yardstick.is_a_loss(gain))
        if new.lineup == old.lineup:
            return grade
        verdict, firm = self._yardstick.verdict(worth, gain, _kind_of(rival, made))
        if verdict == "right" and (met := [due for due in self.due if self._is_met_by(due, window)]):
            return grade._replace(verdict="late", firm=firm, overdue=met[0])
        return grade._replace(verdict=verdict, firm=firm)

    def _is_met_by(self, due: Due, window: Window) -> bool:
        return (
            due.first.same_state_as(window.before)
            and due.until == self.rules.step_of(window.now)
            and due.lineup.tactic == window.after.tactic
        )


def _span(values: Sequence[float]) -> Span:
    """The first is the middle."""
    return Span(min(values), values[0], max(values))


def _cost_of_waiting(weighing: Weighing, tactic: int | None = None) -> tuple[float, State | None]:
    """Beside the best change, or the best to this tactic; and that change."""
    open_now = [state for state in weighing.changes if tactic in (None, state.lineup.tactic)]
    best = max(open_now, key=weighing.changes.__getitem__, default=None)
    cost = weighing.changes[best] - weighing.hold if best else 0
    return (cost, best) if cost > NOTHING else (0, None)


def _is_leaner(other: State, made: State) -> bool:
    """Whether it is the same switch with fewer players."""
    return other.lineup._replace(fresh=0) == made.lineup._replace(fresh=0) and other.changes > made.changes


def _kind_of(rival: State | None, made: State) -> Rival:
    if rival is None:
        return "waiting"
    return "fewer players" if _is_leaner(rival, made) else "another switch"


def _is_a_rival(other: State, made: State, is_standard: bool) -> bool:
    """On the standard tactics it must go another way with as many players, or fresh legs would drown the shape."""
    if _is_leaner(other, made):
        return True
    if not is_standard:
        return other.lineup != made.lineup
    is_same_way = np.sign(SHAPES[other.lineup.tactic]) == np.sign(SHAPES[made.lineup.tactic])
    return other.changes == made.changes and (not is_same_way or other.lineup.subs != made.lineup.subs)


def _outcome(found: Answers, case: _Case, is_standard: bool) -> _Outcome:
    made, weighing = case.after.states[case.after.player], found[case.before]
    others = {one: points for one, points in weighing.changes.items() if _is_a_rival(one, made, is_standard)}
    cost, rival = _cost_of_waiting(Weighing(weighing.hold, others))
    worth = found[case.kept_new].hold - found[case.kept_old].hold
    return _Outcome(found[case.after].hold - weighing.hold - cost, worth, rival)


def graded(
    courses: Sequence[Course],
    all_rules: Sequence[Rules],
    players: Sequence[Sequence[int]],
    on_progress: Callable[[float], None],
) -> list[list[Judged]]:
    """These benches of each match, with their grades and spells filled in."""
    matches = [
        [Judged(course, rules, player) for player in judged]
        for course, rules, judged in zip(courses, all_rules, players, strict=True)
    ]
    benches = [bench for match in matches for bench in match]
    first_share = 0.2
    found = answers(
        (asked for bench in benches for asked in bench.first_questions()),
        lambda done: on_progress(first_share * done),
    )
    found |= answers(
        (asked for bench in benches for asked in bench.second_questions(found) if asked not in found),
        lambda done: on_progress(first_share + (1 - first_share) * done),
    )
    for bench in benches:
        bench.conclude(found)
    return matches
