"""Matches replayed: each window with what needs no assumptions, and its grade."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from subsim.analysis.replay.chronicle import Chronicle
from subsim.analysis.replay.course import Course, course_of
from subsim.analysis.replay.deeds import Deeds, deeds_of
from subsim.analysis.replay.facts import Asked, Facts, facts_of
from subsim.analysis.replay.grades import Judged, graded
from subsim.analysis.replay.solving import kick_offs
from subsim.analysis.replay.states import Force, Window
from subsim.analysis.replay.strength import graded_as
from subsim.analysis.replay.timeline import Incident, TimelinePoint, incidents_of, timeline_of
from subsim.analysis.replay.verdicts import Delay, Grade, Span
from subsim.analysis.scale import bands
from subsim.football.chances import Chances
from subsim.football.clock import HALF_TIME, KICK_OFF, Minute
from subsim.football.law_history import FIVE, FIVE_USUAL, THREE
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides
from subsim.goals.break_even import BreakEven
from subsim.goals.changes import FRESH_FROM
from subsim.goals.timing import BenchTiming, UsualTiming
from subsim.scenario.scenario import Scenario

SLOW = 0.9
ANSWER_WITHIN = 10
"""In minutes."""

Pace = Literal["half-time", "after a red card", "first half", "earlier", "usual", "later"]
"""When a change came, beside the middle half of real benches' at that score."""
NoGrade = (
    Force
    | Literal["beyond the laws", "match ungraded", "record unsure", "tactics unknown", "purpose unknown"]
)


@dataclass(frozen=True, eq=False)
class JudgedWindow:
    window: Window
    chances: Chances | None
    """The home side's, by the baseline, as the change was made."""
    break_even: BreakEven
    fresh_legs: Span | None
    usual: UsualTiming | None
    half_time_share: float | None
    """For a change at half-time, the share of benches at that lead that make one."""
    answers: Minute | None
    """The other bench's switch that this one answered."""
    answered: Minute | None
    is_sure: bool
    """Whether the record has all that had happened by then."""
    is_match_graded: bool
    grade: Grade | None

    @property
    def player(self) -> int:
        return self.window.player

    @property
    def now(self) -> Minute:
        return self.window.now

    @property
    def pace(self) -> Pace | None:
        if self.window.is_forced:
            return None
        if self.now == HALF_TIME:
            return "half-time"
        if self.now < HALF_TIME:
            return "after a red card" if self.window.before.red_cards[self.player] else "first half"
        if self.usual is None:
            return None
        early, late = self.usual.middle_half
        return "earlier" if self.now < early else "later" if self.now > late else "usual"

    @property
    def is_first(self) -> bool:
        return self.window.bench_before.made == 0

    @property
    def is_slow(self) -> bool:
        """Whether it was the bench's first, and came later than nine in ten at that score."""
        is_late = self.is_first and self.pace == "later"
        return is_late and self.usual is not None and self.usual.share_earlier >= SLOW

    @property
    def why_no_grade(self) -> NoGrade:
        window = self.window
        if window.force:
            return window.force
        if not self.is_match_graded:
            return "match ungraded"
        if not window.is_allowed:
            return "beyond the laws"
        if not self.is_sure:
            return "record unsure"
        return "tactics unknown" if window.is_like_for_like else "purpose unknown"


@dataclass(frozen=True, eq=False, repr=False)
class Replay:
    chronicle: Chronicle
    changes: tuple[JudgedWindow, ...]
    due: tuple[Delay, ...]
    """Spells in which a change was due. Those that ended with it being made belong to its grade."""
    players: tuple[int, ...]
    """The benches that are judged."""
    before: Chances | None
    """The home side's at kick-off."""

    @property
    def record(self) -> MatchRecord:
        return self.chronicle.record

    @property
    def scenario(self) -> Scenario:
        return self.chronicle.scenario

    @property
    def has_verdicts(self) -> bool:
        return any(change.grade and change.grade.is_switch for change in self.changes)

    @property
    def toss_up(self) -> float:
        """The least gain that matters."""
        return float(bands(self.scenario.points[self.players[0]])[1])

    def changes_of(self, player: int) -> list[JudgedWindow]:
        return [change for change in self.changes if change.player == player]

    @cached_property
    def timeline(self) -> list[TimelinePoint]:
        return timeline_of(self.chronicle)

    @cached_property
    def incidents(self) -> list[Incident]:
        return incidents_of(self.chronicle)

    @cached_property
    def course(self) -> Course:
        return course_of(self.chronicle)

    @cached_property
    def deeds(self) -> list[Deeds]:
        return deeds_of(self.record)

    @property
    def unused(self) -> Sides[int]:
        """The changes that each bench surely had left at the final whistle. 0 if the record may lack some."""
        if self.record.missing_from is not None or not self.chronicle.windows:
            return Sides(0, 0)
        return Sides(*(bench.surely.changes for bench in self.chronicle.end.benches))

    @property
    def may_have_had_more(self) -> bool:
        return any(bench.in_doubt and bench.changes for bench in self.chronicle.end.benches)

    @property
    def first_mover(self) -> int | None:
        """None if nobody changed, or both did in the same minute."""
        windows = self.chronicle.windows
        first = {window.player for window in windows if window.now == windows[0].now}
        return first.pop() if len(first) == 1 else None


def replays_of(
    chronicles: Sequence[Chronicle], players: Sequence[tuple[int, ...]], on_progress: Callable[[float], None]
) -> list[Replay]:
    """Judge these benches of each match. Matches share whatever work they can."""
    windows = [
        [window for window in chronicle.windows if window.player in judged]
        for chronicle, judged in zip(chronicles, players, strict=True)
    ]
    asked = [Asked(chronicle, chronicle.after(KICK_OFF)) for chronicle in chronicles]
    asked += (
        _asked(chronicle, window)
        for chronicle, own in zip(chronicles, windows, strict=True)
        for window in own
    )
    facts = iter(facts_of(asked))
    befores = [next(facts).chances for _ in chronicles]
    all_benches = [
        [] if chronicle.why_ungraded else [Judged(chronicle, kick_off, player) for player in judged]
        for chronicle, kick_off, judged in zip(
            chronicles, kick_offs(graded_as(chronicles, befores)), players, strict=True
        )
    ]
    graded([bench for benches in all_benches for bench in benches], on_progress)
    replays = []
    for chronicle, judged, benches, own, before in zip(
        chronicles, players, all_benches, windows, befores, strict=True
    ):
        grades = {bench.player: bench.grades for bench in benches}
        changes = [
            _judged(chronicle, one, next(facts), grades.get(one.player, {}).get(one.now)) for one in own
        ]
        due = sorted((one for bench in benches for one in bench.due), key=lambda one: one.first.now)
        replays.append(Replay(chronicle, tuple(changes), tuple(due), judged, before))
    return replays


def _asked(chronicle: Chronicle, window: Window) -> Asked:
    brings_fresh_legs = window.now >= FRESH_FROM and not window.is_forced and chronicle.is_sure_of(window.now)
    return Asked(chronicle, window.before, window.player, len(window.events) if brings_fresh_legs else 0)


def _judged(chronicle: Chronicle, window: Window, facts: Facts, grade: Grade | None) -> JudgedWindow:
    lead, now = chronicle.own_lead(window.player, window.before), window.now
    custom = custom_for(chronicle, window.player, now)
    return JudgedWindow(
        window,
        *facts,
        usual=custom.usual(window.number, lead, now) if custom else None,
        half_time_share=custom.half_time_share(lead) if custom and now == HALF_TIME else None,
        answers=max((other.now for other in chronicle.windows if _answers(window, other)), default=None),
        answered=min((other.now for other in chronicle.windows if _answers(other, window)), default=None),
        is_sure=chronicle.is_sure_of(now),
        is_match_graded=chronicle.why_ungraded is None,
        grade=grade,
    )


def custom_for(chronicle: Chronicle, player: int, now: Minute) -> BenchTiming | None:
    """That of real benches with as many changes. A match from when three and five were both common gets neither."""
    record, model, changes = (
        chronicle.record,
        chronicle.scenario.model,
        chronicle.scenario.bench[player].changes,
    )
    is_row_lost = record.missing_from is not None and now >= record.missing_from
    if model is None or is_row_lost:
        return None
    if changes == FIVE and (
        record.date is None or record.date >= FIVE_USUAL or record.sure_laws.changes > THREE
    ):
        return model.bench_timing
    return model.three_change_timing if changes == THREE else None


def _answers(reply: Window, first: Window) -> bool:
    """A switch of tactics soon after the other bench's, with no goal or red card between to explain it."""
    is_soon_after = first.now < reply.now and reply.now.number - first.now.number <= ANSWER_WITHIN
    are_switches = reply.player != first.player and first.is_switch and reply.is_switch
    return is_soon_after and are_switches and reply.before.same_state_as(first.before)
