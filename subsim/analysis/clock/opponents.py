"""Whom each bench is advised against."""

from contextlib import suppress
from dataclasses import replace

from subsim.analysis.clock.game import (
    MOST_LEADS,
    SPARE_WORK,
    MatchGame,
    joint_game,
    with_usual_bench,
    within_limits,
)
from subsim.analysis.clock.habits import within_habit
from subsim.errors import TooLargeError
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS, seen_by
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

MOST_STATES_WITH_INJURIES = 30_000_000


def games_of(scenario: Scenario, *, values_a_change: bool = False) -> Sides[MatchGame]:
    """The game that each bench is advised in.

    On the standard tactics its opponent changes as real benches do, unless a habit or beliefs say otherwise. With a
    table of the user's own, both benches play their best in one game.
    """
    has_habit = any(bench.habit is not None for bench in scenario.bench)
    has_beliefs = any(bench.belief for bench in scenario.bench)
    if has_beliefs or not isinstance(scenario.table, StandardTactics):
        game = within_limits(joint_game(scenario, values_a_change=values_a_change))
        is_plain = not (has_habit or has_beliefs or any(bench.subs for bench in scenario.bench))
        game = _with_spare_changes(game) if values_a_change and is_plain else game
        return Sides(game, game)
    game = joint_game(scenario, values_a_change=values_a_change and not has_habit)
    game = replace(game, benches=Sides(*map(within_habit, game.benches)))

    def against_a_habit(player: int) -> MatchGame:
        """The opponent's injuries treble the game and hardly move the advice, so a large one leaves them out."""
        own, other = seen_by(player, game.benches)
        if game.state_count <= MOST_STATES_WITH_INJURIES or other.bench.habit is None:
            return game
        unhurt = within_habit(replace(other, injury_rate=0, only=None))
        return replace(game, benches=Sides(*seen_by(player, (own, unhurt))))

    def faces_a_usual_bench(player: int) -> bool:
        """A habit that looks at the other bench needs the real one."""
        watches = any(rule.against for rule in scenario.bench[player].habit or ())
        return scenario.bench[1 - player].habit is None and not watches

    games = (
        with_usual_bench(game, 1 - player) if faces_a_usual_bench(player) else against_a_habit(player)
        for player in PLAYERS
    )
    return Sides(*map(within_limits, games))


def game_for_a_change_in_hand(scenario: Scenario, player: int) -> MatchGame:
    """On the standard tactics, a change is valued against a usual bench whatever the opponent's habit."""
    if isinstance(scenario.table, StandardTactics) and any(
        bench.habit is not None for bench in scenario.bench
    ):
        return with_usual_bench(joint_game(scenario, values_a_change=True), 1 - player)
    return games_of(scenario, values_a_change=True)[player]


def _with_spare_changes(game: MatchGame) -> MatchGame:
    """If it is cheap, the game with benches that have more changes than these, too."""
    most = max(game.scenario.laws.changes, *(bench.changes for bench in game.scenario.bench))
    wider = game.with_benches(counts=tuple(range(most + 1)))
    with suppress(TooLargeError):
        if game.work <= SPARE_WORK and wider.work <= SPARE_WORK and len(wider.leads) <= MOST_LEADS:
            return wider
    return game
