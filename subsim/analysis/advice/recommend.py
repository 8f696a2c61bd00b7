"""Both benches' recommendations, by the clock or by the table.

The clock's solver is loaded only when it is needed, so that a table of chances is answered at once.
"""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from subsim.analysis.advice.by_table import by_the_table
from subsim.analysis.advice.recommendation import Basis, Recommendation
from subsim.analysis.table.ignored_keys import unheeded_keys
from subsim.errors import SubsimError, TooLargeError, warn
from subsim.football.chances import LEAGUE_STAKES
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    from subsim.analysis.clock.game import MatchGame
    from subsim.analysis.clock.solution import Solution


def clock_games(scenario: Scenario) -> "Sides[MatchGame] | None":
    """The games to go by, or None to go by the table. If the clock's cannot be solved, a note says so."""
    needs_clock = unheeded_keys(scenario, heeded=("beliefs", "habit")) or any(
        bench.habit for bench in scenario.bench
    )
    if scenario.situation is None or not (scenario.goal_cells or needs_clock):
        return None
    from subsim.analysis.clock.opponents import games_of
    from subsim.scenario.implied import unreal_scoring

    try:
        return None if unreal_scoring(scenario) else games_of(scenario)
    except TooLargeError as error:
        fact = (
            "the rest of the match is too large to play out, so the advice goes by the table, not the clock."
        )
        warn(fact, cure=error.cure)
    except SubsimError as error:
        warn(f"the advice goes by the table, not the clock, since {error.cause}.", cure=error.cure)
    return None


def recommend_on(scenario: Scenario, games: "Sides[MatchGame] | None") -> Sides[Recommendation]:
    if games is None:
        return Sides(*(_with_stakes(scenario, by_the_table(scenario, player)) for player in PLAYERS))
    from subsim.analysis.clock.solution import solve

    return Sides(*(recommend_from(solve(game, player)) for player, game in enumerate(games)))


def recommend_from(solution: "Solution") -> Recommendation:
    """For the bench that decides first in a match that is solved already."""
    from subsim.analysis.advice.by_clock import by_the_clock

    return _with_stakes(solution.game.scenario, by_the_clock(solution))


def _with_stakes(scenario: Scenario, advice: Recommendation) -> Recommendation:
    if scenario.points == LEAGUE_STAKES or advice.forecast or advice.action == "none":
        return advice
    in_a_league = replace(scenario, points=LEAGUE_STAKES, knockout=False, aims=None)
    return replace(
        advice, find_for_league_points=partial(recommend_one, in_a_league, advice.player, advice.basis)
    )


def recommend_one(scenario: Scenario, player: int, basis: Basis) -> Recommendation:
    if basis == "table":
        return by_the_table(scenario, player)
    from subsim.analysis.clock.opponents import games_of
    from subsim.analysis.clock.solution import solve

    return recommend_from(solve(games_of(scenario)[player], player))
