"""A match solved for each bench, and all that is read from those two solutions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from subsim.analysis.advice.cards import Cards, bench_cards
from subsim.analysis.advice.courses import Courses
from subsim.analysis.advice.last_change import LastChange, last_change_of
from subsim.analysis.advice.recommend import recommend_from, recommend_on
from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.clock.forwards import Trial, play_forwards
from subsim.analysis.clock.game import joint_game, with_usual_bench
from subsim.analysis.clock.opponents import game_for_a_change_in_hand, games_of
from subsim.analysis.clock.solution import Plans, Solution, exact_chances, injuries_only, solve
from subsim.analysis.match.opponents import Disagreement, HabitAnswer, disagreement, habit_answer
from subsim.analysis.match.orders import OrderResult, exact_advice, in_hand_now, planned_advice
from subsim.analysis.table.orders import Result
from subsim.analysis.table.orders import solve as solve_table
from subsim.errors import SubsimError, quoted, suggestion
from subsim.football.chances import Chances, expected_points
from subsim.football.sides import SIDES, Sides
from subsim.games.tables.table import PLAYERS
from subsim.scenario.implied import UnrealScoring, unreal_scoring
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

if TYPE_CHECKING:
    import pandas as pd


class UsualPlay(NamedTuple):
    """Chances are the home side's."""

    chances: Chances
    """If each bench changes as usual, or by its habit."""
    with_plan: Sides[Chances]
    """If this bench takes its advice."""
    points: Sides[float]
    gain: Sides[float]
    """What its advice adds to a bench's own `points` from usual play."""


@dataclass(frozen=True)
class MatchResult:
    scenario: Scenario = field(repr=False)
    solutions: Sides[Solution] = field(repr=False)
    """The one that each bench is advised by, in which it decides first within each minute."""

    @cached_property
    def unreal_scoring(self) -> UnrealScoring | None:
        return unreal_scoring(self.scenario)

    @cached_property
    def table(self) -> Result:
        """The three orders of play, with the clock stopped."""
        return solve_table(self.scenario)

    @cached_property
    def recommendation(self) -> Sides[Recommendation]:
        """By the table, if the goal rates that its chances imply are unreal."""
        if self.unreal_scoring:
            return recommend_on(self.scenario, None)
        return Sides(*map(recommend_from, self.solutions))

    @cached_property
    def usual_play(self) -> UsualPlay | None:
        """On the standard tactics: each bench's advice against changing as real benches do."""
        if not isinstance(self.scenario.table, StandardTactics):
            return None
        game = (self._joint(0) or self.solutions.home).game
        for player, bench in enumerate(self.scenario.bench):
            game = with_usual_bench(game, player) if bench.habit is None else game
        usual, best = solve(game, 0), [advice.options[0] for advice in self.recommendation]
        with_plan = (
            exact_chances(play_forwards(solution, [Trial(option.course)]).chances[:, 0, 0])
            for solution, option in zip(self.solutions, best, strict=True)
        )
        gains = (
            0.0 if bench.habit is not None else option.points - points
            for bench, option, points in zip(self.scenario.bench, best, usual.expected, strict=True)
        )
        return UsualPlay(usual.chances, Sides(*with_plan), usual.expected, Sides(*gains))

    @cached_property
    def last_change(self) -> Sides[LastChange | None]:
        """On the standard tactics: what each plan gains by keeping its last change, if it does."""
        if not isinstance(self.scenario.table, StandardTactics):
            return Sides(None, None)
        return Sides(
            *(
                None if advice.forecast else last_change_of(Courses(solution, solution.game.situation.lead))
                for solution, advice in zip(self.solutions, self.recommendation, strict=True)
            )
        )

    @cached_property
    def orders(self) -> tuple[OrderResult, OrderResult]:
        first = self._order(0)
        return first, self._order(1) if self._joint(0) is not self._joint(1) else first

    @property
    def home_first(self) -> OrderResult:
        return self.orders[0]

    @property
    def away_first(self) -> OrderResult:
        return self.orders[1]

    @cached_property
    def insurance(self) -> Sides[float | None] | None:
        """With injuries: what a change in hand would be worth if changes were only ever forced."""
        forced = [injuries_only(solution.game) for solution in self._valued_in(0)]
        if not any(forced):
            return None
        return Sides(*(in_hand_now(only, player) if only else 0.0 for player, only in enumerate(forced)))

    @cached_property
    def habit_answers(self) -> Sides[HabitAnswer | None]:
        """For each order. On the standard tactics both are that of the bench which answers."""
        if isinstance(self.scenario.table, StandardTactics):
            answer = habit_answer(self.solutions[self.scenario.bench.home.habit is not None])
            return Sides(answer, answer)
        return Sides(*map(habit_answer, self.solutions))

    @cached_property
    def disagreements(self) -> Sides[Disagreement | None]:
        """For each order."""
        return Sides(*map(disagreement, self.solutions))

    def plans(self, leader: int) -> Plans:
        """Both benches on their solved plans, in one game."""
        if joint := self._joint(leader):
            return joint
        game = joint_game(self.scenario, values_a_change=True)
        return Plans(game, leader, Sides(*(own.policy_in(game, own.leader) for own in self.solutions)))

    def cards(self, leader: int = 0) -> Cards:
        if self.unreal_scoring:
            raise self.unreal_scoring.refusal(self.scenario)
        return bench_cards(self.solutions, self._valued_in(leader))

    def rate_rows(self) -> list[dict[str, object]]:
        """Each cell's goals per 90 minutes of play, over the rest of the match at this score."""
        game, (home, away) = self.solutions.home.game, self.scenario.tactics
        clock, now, lead = game.situation.clock, game.situation.now, game.situation.lead
        rates = game.cells * np.array(self.scenario.rates.per_90(clock, now, lead))[:, None, None]
        return [
            {"home_tactic": home[row], "away_tactic": away[column]}
            | dict(zip(SIDES, rates[:, row, column].tolist(), strict=True))
            for row in range(len(home))
            for column in range(len(away))
        ]

    def rates_df(self) -> "pd.DataFrame":
        """The goals per 90 minutes that each cell states or implies."""
        import pandas as pd

        return pd.DataFrame(self.rate_rows())

    def cards_df(self, leader: str = "home") -> "pd.DataFrame":
        """Each side's advice and the value of its change in hand, by minute and score."""
        import pandas as pd

        return pd.DataFrame(self.cards(player_called(leader)).rows())

    def _joint(self, leader: int) -> Solution | None:
        """The solution for one order in which neither bench is a usual one, if there is any."""
        in_order = (self.solutions[leader], self.solutions[1 - leader])
        return next((solution for solution in in_order if not solution.game.plays_as_usual), None)

    def _valued_in(self, leader: int) -> Sides[Solution]:
        """The solution behind the value of each bench's changes, in one order."""
        if isinstance(self.scenario.table, StandardTactics):
            return self._against_usual_benches
        return Sides(self.solutions[leader], self.solutions[leader])

    @cached_property
    def _against_usual_benches(self) -> Sides[Solution]:
        if not any(bench.habit is not None for bench in self.scenario.bench):
            return self.solutions
        return Sides(*(solve(game_for_a_change_in_hand(self.scenario, player), player) for player in PLAYERS))

    def _order(self, leader: int) -> OrderResult:
        scenario, solutions = self.scenario, self._valued_in(leader)
        if isinstance(scenario.table, StandardTactics):
            advice = Sides(*map(planned_advice, solutions, self.recommendation))
        else:
            advice = Sides(*map(exact_advice, solutions, PLAYERS))
        if joint := self._joint(leader):
            chances, points = joint.chances, joint.expected
        else:
            chances = exact_chances(
                play_forwards(self.plans(leader), [Trial(None)], unreached=1e-9).chances[:, 0, 0]
            )
            points = Sides(*map(float, expected_points(chances, scenario.points)))
        now = (
            first.tactic
            if (first := own.if_no_goal) and first.now == scenario.now
            else tactics[bench.playing]
            for own, tactics, bench in zip(advice, scenario.tactics, scenario.bench, strict=True)
        )
        return OrderResult(
            *points, Sides(*now), Sides(*map(in_hand_now, solutions, PLAYERS)), advice, chances
        )


def player_called(side: str) -> int:
    if side not in SIDES:
        raise SubsimError(f"{quoted(str(side))} is not a side", suggestion(str(side), SIDES))
    return int(side == "away")


def solve_match_with_progress(scenario: Scenario, on_progress: Callable[[float], None]) -> MatchResult:
    """Play the rest of the match out minute by minute, with both benches free to change."""
    games, steps_done = games_of(scenario, values_a_change=True), count(1)
    steps = len(PLAYERS) * len(games.home.steps) * (3 if any(bench.belief for bench in scenario.bench) else 1)

    def on_step() -> None:
        on_progress(min(1, next(steps_done) / steps))

    return MatchResult(scenario, Sides(*(solve(game, player, on_step) for player, game in enumerate(games))))
