"""What a bench's habit or its wrong numbers come to."""

from dataclasses import dataclass
from typing import NamedTuple

from subsim.analysis.clock.forwards import Trial, play_forwards
from subsim.analysis.clock.game import with_usual_bench
from subsim.analysis.clock.solution import Plans, Solution, as_seen, habits_in, play_out, solve
from subsim.analysis.match.orders import PlannedChange, first_change
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS, seen_by
from subsim.scenario.table import StandardTactics


@dataclass(frozen=True)
class HabitAnswer:
    """The points of the bench that faces a habit: with each of its two plans, against each kind of opponent.

    On the standard tactics, the opponent without its habit changes as real benches do. Otherwise it plays its best.
    """

    player: int
    answer_against_habit: float
    usual_against_habit: float
    """The usual plan is the one made for the opponent without its habit."""
    answer_against_perfect: float
    usual_against_perfect: float

    @property
    def worth_of_knowing(self) -> float:
        return self.answer_against_habit - self.usual_against_habit

    @property
    def loss_if_perfect(self) -> float:
        return self.usual_against_perfect - self.answer_against_perfect


class Outcome(NamedTuple):
    """Both sides' points, and their first changes if no goal comes."""

    points: Sides[float]
    first_changes: Sides[PlannedChange | None]


@dataclass(frozen=True)
class Disagreement:
    really: Outcome
    if_agreed: Outcome
    expects: Sides[Outcome]
    """How each bench sees the match going, by its own numbers."""
    error_costs: Sides[Sides[float] | None]
    """For each bench with wrong numbers: what each side would gain if that bench alone had the right ones."""


def habit_answer(answer: Solution) -> HabitAnswer | None:
    """None unless just one bench has a habit."""
    game, free = answer.game, [bench.habit is None for bench in answer.game.scenario.bench]
    if free.count(True) != 1:
        return None
    player = free.index(True)
    without = with_usual_bench(game, 1 - player) if isinstance(game.scenario.table, StandardTactics) else game
    usual = solve(without, answer.leader, habits=Sides(None, None))

    def points(own: Solution, facing: Solution) -> float:
        policies = Sides(*seen_by(player, (own.policy_in(facing.game, player), facing.policies[1 - player])))
        if game.is_large:
            played = play_forwards(Plans(facing.game, answer.leader, policies), [Trial(None)])
            return float(facing.game.points(played.chances, player)[0, 0])
        return play_out(facing.game, answer.leader, Sides(*policies)).expected[player]

    return HabitAnswer(
        player, answer.expected[player], points(usual, answer), points(answer, usual), usual.expected[player]
    )


def disagreement(really: Solution) -> Disagreement | None:
    """None if both benches believe the main table."""
    game, leader = really.game, really.leader
    truth, beliefs = game.truth, game.beliefs
    if beliefs == (truth, truth):
        return None
    agreed = _outcome(solve(game, leader, beliefs=Sides(truth, truth)))

    def expects(player: int) -> Outcome:
        seen = as_seen(game, player, beliefs, habits_in(game))
        if beliefs[player] is truth and beliefs[1 - player] not in seen:
            return agreed
        return _outcome(play_out(game, leader, seen, beliefs[player]))

    def error_cost(player: int) -> Sides[float] | None:
        if beliefs[player] is truth:
            return None
        corrected, other = agreed.points, beliefs[1 - player]
        if other is not truth:
            corrected = solve(game, leader, beliefs=Sides(*seen_by(player, (truth, other)))).expected
        return Sides(*(better - real for better, real in zip(corrected, really.expected, strict=True)))

    return Disagreement(
        _outcome(really), agreed, Sides(*map(expects, PLAYERS)), Sides(*map(error_cost, PLAYERS))
    )


def _outcome(solution: Solution) -> Outcome:
    return Outcome(solution.expected, Sides(*(first_change(solution, player) for player in PLAYERS)))
