"""A bench's recommendation with the clock stopped: each tactic is taken up now, kept to the end, and answered."""

from functools import partial

import numpy as np

from subsim.analysis.advice.doubt import Doubt, doubt_over
from subsim.analysis.advice.recommendation import NO_CHANGE, WAIT, Option, Recommendation, Reply, obstacle_of
from subsim.analysis.table.draws import plausible_payoffs
from subsim.analysis.table.switches import (
    Commitments,
    believed_ranks,
    by_habit,
    commitments,
    open_switches,
    ranks,
)
from subsim.analysis.table.whole import WholePayoffs
from subsim.arrays import Floats
from subsim.games.ties import choose
from subsim.scenario.move import Move
from subsim.scenario.scenario import Scenario


def by_the_table(scenario: Scenario, player: int) -> Recommendation:
    """The bench is advised by the main table, against one that goes by its habit or by the table that it believes."""
    if scenario.bench[player].habit is not None:
        return _by_habit(scenario, player)
    found = commitments(
        scenario, player, ranks(scenario.payoff_table()), believed_ranks(scenario, 1 - player)
    )
    own, other, tactics, answers = (column[:, 0].tolist() for column in found.answered)
    # Each option's number is its row in `_payoffs`. Of equal ones, the worst for the other side comes first.
    numbers = sorted(range(len(own)), key=lambda number: (-own[number], other[number]))
    options = [_option(scenario, player, tactics[number], answers[number]) for number in numbers]
    waited = None if found.waiting is None else float(found.waiting.own[0])
    if found.waiting is not None and waited is not None and waited > max(own) and len(own) > 1:
        ending = _option(scenario, player, int(found.waiting.tactic[0]), int(found.waiting.other_tactic[0]))
        numbers, options = [len(own), *numbers], [Option(WAIT, ending.points, answer=ending.answer), *options]
    move = options[0].move
    return Recommendation(
        player=player,
        basis="table",
        action="none" if len(own) == 1 else "now" if move else "stay",
        options=tuple(options),
        stakes=scenario.points[player],
        move=move,
        at=scenario.now if move else None,
        commits=waited is not None and waited < max(own),
        obstacle=obstacle_of(scenario, player) if len(own) == 1 else None,
        find_replies=partial(_replies, scenario, player),
        find_doubt=partial(
            _doubt, scenario, player, options[0].points - options[:2][-1].points, *numbers[:2]
        ),
    )


def _by_habit(scenario: Scenario, player: int) -> Recommendation:
    """What the habit comes to, once the other bench has done as it is advised."""
    other, facing = 1 - player, scenario.bench[1 - player].playing
    if scenario.bench[other].habit is None and (theirs := by_the_table(scenario, other).tactic):
        facing = scenario.tactics[other].index(theirs)
    tactic, rule = by_habit(scenario, player, facing)
    option = _option(scenario, player, tactic, facing)
    later = rule.since if rule and scenario.now is not None and rule.since > scenario.now else None
    return Recommendation(
        player=player,
        basis="table",
        action="stay" if option.move is None else "later" if later else "now",
        options=(option,),
        stakes=scenario.points[player],
        move=option.move,
        at=(later or scenario.now) if option.move else None,
        forecast="habit",
    )


def _option(scenario: Scenario, player: int, tactic: int, answer: int) -> Option:
    move, points = _switch(scenario, player, tactic), scenario.payoff_table().view(player)[tactic][answer][0]
    return Option(
        move.tactic if move else NO_CHANGE, float(points), move, _switch(scenario, 1 - player, answer)
    )


def _switch(scenario: Scenario, player: int, tactic: int) -> Move | None:
    bench = scenario.bench[player]
    if tactic == bench.playing:
        return None
    return Move(
        tactic=scenario.tactics[player][tactic], changes=bench.cost_of(tactic), switches=True, subs=()
    )


def _replies(scenario: Scenario, player: int) -> tuple[Reply, ...]:
    tactics, payoffs = (
        [scenario.bench[player].playing, *open_switches(scenario, player)],
        scenario.payoff_table().view(player),
    )
    if len(tactics) == 1 or scenario.bench[1 - player].habit is not None:
        return ()
    return tuple(
        Reply(
            move,
            _switch(scenario, player, tactics[choose([payoffs[ours][theirs] for ours in tactics], 0)]),
            None,
        )
        for theirs in open_switches(scenario, 1 - player)
        if (move := _switch(scenario, 1 - player, theirs))
    )


def _doubt(scenario: Scenario, player: int, gain: float, best: int, rival: int) -> Doubt:
    """In each drawn table the other bench chooses its answers afresh."""
    drawn, believed = plausible_payoffs(scenario, player), believed_ranks(scenario, 1 - player)
    if believed:
        believed = np.broadcast_to(believed[0], drawn[0].shape), np.broadcast_to(believed[1], drawn[0].shape)
    payoffs = _payoffs(commitments(scenario, player, drawn, believed))
    return doubt_over(gain, (payoffs[best] - payoffs[rival]) / WholePayoffs(scenario.points).unit)


def _payoffs(found: Commitments) -> list[Floats]:
    return [*found.answered.own, *([found.waiting.own] if found.waiting else [])]
