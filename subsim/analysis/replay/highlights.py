"""What is worth telling of a replayed match."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, pairwise
from typing import NamedTuple

from subsim.analysis.replay.course import early_reshuffles
from subsim.analysis.replay.result import JudgedWindow, Replay, custom_for
from subsim.analysis.replay.timeline import Incident
from subsim.analysis.replay.verdicts import Delay, Grade
from subsim.football.chances import Chances, expected_points
from subsim.football.clock import HALF_TIME, NORMAL_TIME, Minute
from subsim.games.tables.table import PLAYERS

UNLIKELY = Fraction(1, 3)
MOST_TOLD = 2
CHANGES_OF_A_FULL_LOG = 3
"""A log with fewer may list only those that interested its writer."""


class Idle(NamedTuple):
    """A bench that made no change in normal time."""

    player: int
    minutes_behind: int
    lead_at_the_break: int
    usual: Minute | None
    """When benches at that lead typically make their first."""
    costliest: Delay | None
    """Of the spells in which a switch was due, starting in normal time."""


def _idle(replay: Replay, player: int) -> Idle:
    chronicle = replay.chronicle
    leads = [chronicle.own_lead(player, chronicle.after(Minute(played))) for played in range(NORMAL_TIME)]
    lead, custom = (
        chronicle.own_lead(player, chronicle.after(HALF_TIME)),
        custom_for(chronicle, player, HALF_TIME),
    )
    usual = custom.usual(1, lead, HALF_TIME) if custom else None
    met_late = (one.grade.overdue for one in replay.changes if one.grade and one.grade.overdue)
    spells = (
        one for one in (*replay.due, *met_late) if one.player == player and not one.first.now.in_extra_time
    )
    costliest = max(spells, key=lambda due: due.cost.mid, default=None)
    return Idle(player, sum(one < 0 for one in leads), lead, usual.median if usual else None, costliest)


def second_half_goal_before(replay: Replay, change: JudgedWindow) -> Minute | None:
    """When the score that the change met came about, if that was after half-time."""
    score = change.window.before.score
    since = next((one.now for one in replay.incidents if any(score) and one.score == score), None)
    return since if since is not None and since > HALF_TIME else None


class Unspent(NamedTuple):
    """A bench that lost with several changes unused."""

    player: int


class Extreme(NamedTuple):
    """The winner's lowest point or, in a draw, the highest that either side reached."""

    chance: Fraction
    player: int
    now: Minute
    is_low: bool


def is_full_log(replay: Replay) -> bool:
    return sum(replay.record.count("sub")) >= CHANGES_OF_A_FULL_LOG and replay.record.missing_from is None


def main_story(replay: Replay) -> Idle | Unspent | Delay | JudgedWindow | None:
    """What stood out in the benches' work, if anything did. Of calls made or missed, a firm one counts double."""
    idle = [
        player
        for player in replay.players
        if replay.record.sure_laws.changes
        and replay.scenario.bench[player].changes
        and all(change.now.in_extra_time for change in replay.changes_of(player))
    ]
    if len(idle) == 1 and is_full_log(replay):
        return _idle(replay, idle[0])
    calls: dict[Delay | JudgedWindow, float] = {
        due: 2 * due.cost.mid for due in replay.due if not due.is_guess
    }
    for change in replay.changes:
        if (grade := told_as_a_call(replay, change)) and grade.is_telling:
            calls[change] = abs(grade.gain.mid) * (2 if grade.firm else 1)
    largest, low = sorted(calls, key=calls.__getitem__, reverse=True), comeback_of(replay)
    beaten = (one for one in replay.players if replay.chronicle.own_lead(one, replay.chronicle.end) < 0)
    stories: Iterator[Unspent | Delay | JudgedWindow] = chain(
        (one for one in largest if low and one.player == low.player and isinstance(one, JudgedWindow)),
        (one for one in largest if calls[one] >= replay.toss_up),
        (one for one in replay.changes if one.is_slow),
        (Unspent(one) for one in beaten if is_full_log(replay) and replay.unused[one] > 1),
        largest,
        (one for one in replay.changes if told_as_a_call(replay, one)),
        (one for one in replay.changes if one.is_first and one.pace in ("earlier", "later")),
    )
    return next(stories, None)


def told_as_a_call(replay: Replay, change: JudgedWindow) -> Grade | None:
    """Its grade, unless the gain is too small to print, or the purpose is a guess.

    A toss-up is told only where the user typed the tactic.
    """
    grade, window = change.grade, change.window
    if not (grade and grade.is_switch) or window.is_guess or abs(grade.gain.mid) < replay.toss_up / 2:
        return None
    return grade if grade.is_telling or window.reading != "positions" else None


def telling_changes(replay: Replay) -> list[JudgedWindow]:
    """Those whose players did something, early reshuffles and the biggest calls: the most telling first."""
    gains = {one: abs(grade.gain.mid) for one in replay.changes if (grade := told_as_a_call(replay, one))}
    calls, early = sorted(gains, key=gains.__getitem__)[-MOST_TOLD:], early_reshuffles(replay.chronicle)
    decider = replay.course.decider and replay.course.decider.event

    def weight(change: JudgedWindow) -> tuple[int, bool, bool, bool, float]:
        own = [one for one in replay.deeds if one.change in change.window.events]
        goals = sum(2 * len(one.goals) + len(one.assists) for one in own)
        is_decisive = any(decider in one.goals for one in own)
        return (
            goals + is_decisive,
            is_decisive,
            change.window in early,
            bool(own),
            gains[change] if change in calls else 0,
        )

    return sorted((one for one in replay.changes if any(weight(one))), key=weight, reverse=True)


def chance_of_aim(replay: Replay, player: int, chances: Chances) -> Fraction:
    """Of winning the match or, in a cup, the tie."""
    if replay.scenario.knockout:
        return expected_points(chances, replay.scenario.points)[player]
    return chances.for_side(player).win


def extreme_of(replay: Replay) -> Extreme | None:
    """None if it is not worth telling."""
    chronicle = replay.chronicle
    if replay.record.unsure_from is not None or chronicle.chances_end is not None:
        return None
    lead = chronicle.own_lead(0, chronicle.end)
    found = [
        Extreme(chance_of_aim(replay, player, point.chances), player, point.now, is_low=lead != 0)
        for point in replay.timeline[1:-1]
        if point.chances
        for player in ([int(lead < 0)] if lead else PLAYERS)
    ]
    if not lead:
        ahead = (one for one in found if chronicle.own_lead(one.player, chronicle.after(one.now)) > 0)
        highest = max(ahead, default=None)
        return highest if highest and highest.chance > 1 - UNLIKELY else None
    lowest = min(found)
    was_behind = chronicle.own_lead(lowest.player, chronicle.after(lowest.now)) < 0
    if was_behind:
        return lowest if lowest.chance < UNLIKELY else None
    return lowest if lowest.chance < UNLIKELY / 2 and lowest.now > HALF_TIME else None


def comeback_of(replay: Replay) -> Extreme | None:
    """The lowest point of winners who were behind at it."""
    low, chronicle = extreme_of(replay), replay.chronicle
    return (
        low if low and low.is_low and chronicle.own_lead(low.player, chronicle.after(low.now)) < 0 else None
    )


class Swing(NamedTuple):
    """What a minute's goals and cards did to one side's chance."""

    player: int
    causes: list[Incident]
    before: Fraction
    after: Fraction

    @property
    def now(self) -> Minute:
        return self.causes[0].now


def biggest_swing(replay: Replay) -> Swing | None:
    """For either side, up or down. None if the record cannot give every one."""
    if replay.chronicle.chances_end is not None:
        return None
    swings = [
        Swing(
            player, causes, *(chance_of_aim(replay, player, one) for one in (before.chances, after.chances))
        )
        for before, after in pairwise(replay.timeline)
        if before.chances and after.chances
        if (causes := [one for one in replay.incidents if one.now == after.now and one.event.type != "sub"])
        # In a cup the two sides' are the same size, and the first is kept.
        for player in (causes[0].player, 1 - causes[0].player)
    ]
    return max(swings, key=lambda swing: abs(swing.after - swing.before), default=None)
