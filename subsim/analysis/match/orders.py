"""What the exact game comes to in each order within the minute, for the JSON of `match`."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

import numpy as np

from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.clock.solution import Solution, Turn, without_noise
from subsim.analysis.scale import matters
from subsim.arrays import Floats
from subsim.football.chances import Chances, Stakes
from subsim.football.clock import Minute
from subsim.football.sides import Sides
from subsim.games.tables.table import seen_by
from subsim.scenario.move import Move


@dataclass(frozen=True, kw_only=True)
class PlannedChange(Move):
    now: Minute
    in_reply: bool = False
    """Whether it waits for a change by the other bench."""

    @property
    def minute(self) -> int:
        """Minutes played when it is made."""
        return self.now.number


@dataclass(frozen=True, kw_only=True)
class OpenChange(Move):
    """A change that could be made this minute."""

    cost: float
    """The expected points given up against the plan."""
    unanswered_gain: float
    """What it adds to nobody ever changing, against a bench with no changes."""


@dataclass(frozen=True)
class Advice:
    """One bench's first change along each way that the match could go, or None if it makes none."""

    schedule: tuple[PlannedChange, ...]
    """All its changes, if no goal comes."""
    if_scores: PlannedChange | None
    if_concedes: PlannedChange | None
    if_other_switches: dict[str, PlannedChange | None]
    options: tuple[OpenChange, ...]
    in_hand_by_other_changes: tuple[float, ...]
    """The value of a change in hand when the other bench has 0, 1, 2, ... changes left."""

    @property
    def if_no_goal(self) -> PlannedChange | None:
        return next(iter(self.schedule), None)


@dataclass(frozen=True)
class OrderResult:
    """The answer for one order within the minute."""

    home: float
    away: float
    now: Sides[str]
    change_in_hand: Sides[float | None]
    advice: Sides[Advice]
    chances: Chances = field(repr=False)
    """The home side's, under both plans."""


def hand_remark(
    stakes: Stakes, order: OrderResult, player: int
) -> Literal["cannot commit", "is answered"] | None:
    """Why a change in hand is worth less than nothing, or far less than it would be against an empty bench."""
    if (value := order.change_in_hand[player]) is None:
        return None
    if value < 0 and matters(value, stakes):
        return "cannot commit"
    lost = order.advice[player].in_hand_by_other_changes[0] - value
    return "is answered" if lost >= max(value, 0) and matters(lost, stakes) else None


def in_hand_now(solution: Solution, player: int) -> float | None:
    game, held = solution.game, solution.in_hand_as_it_stands(player)
    return None if held is None else float(held[0, game.leads.index(game.situation.lead)])


def first_change(solution: Solution, player: int) -> PlannedChange | None:
    """If no goal comes."""
    return next(iter(_changes(solution, player, solution.game.starts(), solution.game.situation.lead)), None)


def exact_advice(solution: Solution, player: int) -> Advice:
    """What the solved policy does, with no rule of a plan applied."""
    game, lead = solution.game, solution.game.situation.lead
    own, other = seen_by(player, game.benches)

    def first(other_state: int, lead: int, since: int = 0, after: int | None = None) -> PlannedChange | None:
        states = seen_by(player, (own.start(), other_state))
        return next(iter(_changes(solution, player, states, lead, since, after)), None)

    moved, replies = _first_turns(solution)[1 - player].to, dict[str, PlannedChange | None]()
    for state, move in other.open_moves(game.minutes[0]).items():
        if move.switches + len(move.subs) == 1 and move.name not in replies:
            replies[move.name] = first(state, lead, after=1 - player)
    if_scores, if_concedes = (first(moved, lead + goal, since=1) for goal in seen_by(player, (1, -1)))
    schedule = _changes(solution, player, game.starts(), lead)
    return Advice(schedule, if_scores, if_concedes, replies, *_values(solution, player))


def planned_advice(solution: Solution, advice: Recommendation) -> Advice:
    """The same, filled from the recommendation's plan."""
    game = solution.game
    lead = (game.situation.lead - game.level) * (-1 if advice.player else 1)

    def changes(lead: int) -> tuple[PlannedChange, ...]:
        return tuple(
            PlannedChange(**vars(row.move), now=row.first) for row in advice.plan if row.lead == lead
        )

    replies = {
        theirs.name: PlannedChange(**vars(ours), now=minute or game.minutes[0]) if ours else None
        for theirs, ours, minute in advice.replies
    }
    if_scores, if_concedes = (next(iter(changes(lead + goal)), None) for goal in (1, -1))
    return Advice(changes(lead), if_scores, if_concedes, replies, *_values(solution, advice.player))


def _first_turns(solution: Solution) -> Sides[Turn]:
    both = islice(solution.quiet_turns(solution.game.starts(), solution.game.situation.lead), 2)
    return Sides(*sorted(both, key=lambda turn: turn.player))


def _changes(
    solution: Solution,
    player: int,
    states: tuple[int, int],
    lead: int,
    since: int = 0,
    after: int | None = None,
) -> tuple[PlannedChange, ...]:
    game, changes, other_was = solution.game, [], states[1 - player]
    own, other = seen_by(player, game.benches)
    for turn in solution.quiet_turns(states, lead, since, after):
        if turn.player == player and turn.to != turn.states[player]:
            now, state = game.minutes[turn.at], turn.states[player]
            crossed = now.in_extra_time and not game.minutes[0].in_extra_time
            unmoved = int(other.extended[other_was]) if crossed else other_was
            unprompted = solution.act(turn.at, player, *seen_by(player, (state, unmoved)), lead)
            changes.append(
                PlannedChange(**vars(own.move(state, turn.to, now)), now=now, in_reply=unprompted != turn.to)
            )
    return tuple(changes)


def _values(solution: Solution, player: int) -> tuple[tuple[OpenChange, ...], tuple[float, ...]]:
    """The changes that a plan may make now, and the value of a change in hand by the other bench's count."""
    game, turn, opening = solution.game, _first_turns(solution)[player], solution.opening
    (own, other), column = seen_by(player, game.benches), game.leads.index(game.situation.lead)
    chosen = (opening.before_reply if player == solution.leader else opening.before_play)[..., column]
    points: Floats = game.points(chosen.astype(float), player).swapaxes(0, player)
    costs = without_noise(points[turn.to, turn.states[1 - player]] - points[:, turn.states[1 - player]])
    gains = without_noise(points[:, other.start(0)] - points[own.start(0), other.start(0)])
    is_open = game.bounds[player].at(game.minutes[0]).is_open[own.start(), 1:, column] | (
        own.bench.habit is not None
    )
    options = tuple(
        OpenChange(**vars(move), cost=float(costs[to]), unanswered_gain=float(gains[to]))
        for (to, move), allowed in zip(own.open_moves(game.minutes[0]).items(), is_open, strict=False)
        if allowed
    )
    if (held := solution.in_hand(player)) is None:
        return options, ()
    # A count that was not solved for takes the value of the nearest above it. A usual bench has one for all.
    counts = range(max(*other.counts, game.scenario.bench[1 - player].changes) + 1)
    return options, tuple(
        held[0, :, column].take(np.searchsorted(other.counts, counts), mode="clip").tolist()
    )
