"""What is worth telling of a replayed match."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, pairwise
from typing import NamedTuple

from subsim.analysis.replay.result import JudgedWindow, Replay, custom_for
from subsim.analysis.replay.verdicts import Delay, Grade
from subsim.football.chances import Chances, expected_points
from subsim.football.clock import HALF_TIME, NORMAL_TIME, Minute
from subsim.football.record import Event
from subsim.football.sides import SIDES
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


def main_story(replay: Replay) -> Idle | Unspent | Delay | JudgedWindow | Extreme | None:
    """What mattered most. Of calls made or missed, a firm one counts double."""
    is_full_log = sum(replay.record.count("sub")) >= CHANGES_OF_A_FULL_LOG
    idle = [
        player
        for player in replay.players
        if replay.record.sure_laws.changes
        and replay.scenario.bench[player].changes
        and replay.record.missing_from is None
        and all(change.now.in_extra_time for change in replay.changes_of(player))
    ]
    if len(idle) == 1 and is_full_log:
        return _idle(replay, idle[0])
    calls: dict[Delay | JudgedWindow, float] = {due: 2 * due.cost.mid for due in replay.due}
    for change in replay.changes:
        if (grade := change.grade) and grade.is_telling:
            calls[change] = abs(grade.gain.mid) * (2 if grade.firm else 1)
    largest, low = sorted(calls, key=calls.__getitem__, reverse=True), comeback_of(replay)
    beaten = (one for one in replay.players if replay.chronicle.own_lead(one, replay.chronicle.end) < 0)
    stories: Iterator[Unspent | Delay | JudgedWindow | Extreme] = chain(
        (one for one in largest if low and one.player == low.player and isinstance(one, JudgedWindow)),
        (one for one in largest if calls[one] >= replay.toss_up),
        (one for one in replay.changes if one.is_slow),
        (Unspent(one) for one in beaten if is_full_log and replay.unused[one] > 1),
        (one for one in largest if calls[one] >= replay.toss_up / 2),
        (one for one in replay.changes if one.window.reading == "typed" and one.window.is_switch),
        [low] if low and low.player in replay.players and is_full_log else [],
        (one for one in replay.changes if one.is_first and one.window.has_a_choice),
        (one for one in replay.changes if one.window.has_a_choice),
        replay.changes,
    )
    return next(stories, None)


def told_as_a_call(change: JudgedWindow) -> Grade | None:
    """Its grade, if that says more than its timing does. A toss-up does only where the user typed the tactic."""
    grade = change.grade
    return (
        grade
        if grade and grade.is_switch and (grade.is_telling or change.window.reading != "positions")
        else None
    )


def telling_changes(replay: Replay) -> list[JudgedWindow]:
    """The few calls that were most right or wrong, and the main story, in order of play."""
    sizes = {
        at: abs(one.grade.gain.mid)
        for at, one in enumerate(replay.changes)
        if one.grade and one.grade.is_telling
    }
    largest, story = sorted(sizes, key=lambda at: -sizes[at])[:MOST_TOLD], main_story(replay)
    return [
        one
        for at, one in enumerate(replay.changes)
        if at in largest or (one is story and told_as_a_call(one))
    ]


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
        return max(found) if max(found).chance > 1 - UNLIKELY else None
    lowest = min(found)
    was_behind = chronicle.own_lead(lowest.player, chronicle.after(lowest.now)) < 0
    return lowest if lowest.chance < UNLIKELY and (lowest.now > HALF_TIME or was_behind) else None


def comeback_of(replay: Replay) -> Extreme | None:
    """The lowest point of winners who were behind at it."""
    low, chronicle = extreme_of(replay), replay.chronicle
    return (
        low if low and low.is_low and chronicle.own_lead(low.player, chronicle.after(low.now)) < 0 else None
    )


class Swing(NamedTuple):
    """What a goal did to its side's chance."""

    player: int
    now: Minute
    before: Fraction
    after: Fraction


def goals_behind(replay: Replay, swing: Swing) -> list[Event]:
    own = (one for one in replay.record.events or () if one.side == SIDES[swing.player])
    return [one for one in own if one.type == "goal" and one.minute == swing.now]


def biggest_swing(replay: Replay) -> Swing | None:
    """None unless there were several goals."""
    swings = [
        Swing(
            player,
            after.now,
            *(chance_of_aim(replay, player, one) for one in (before.chances, after.chances)),
        )
        for before, after in pairwise(replay.timeline)
        if before.chances and after.chances
        for player in PLAYERS
        if after.score[player] > before.score[player] and replay.chronicle.is_sure_of(after.now)
    ]
    return max(swings, key=lambda swing: swing.after - swing.before) if len(swings) > 1 else None
