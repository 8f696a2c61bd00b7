"""The tactic that the advice has each bench play, at a sweep's flips and in its situations.

That is the one it is told to switch to there and then, or else the one in play.
"""

from collections.abc import Sequence
from dataclasses import replace

from subsim.analysis.advice.cards import entries_at
from subsim.analysis.advice.courses import Courses
from subsim.analysis.advice.flips import told_in
from subsim.analysis.advice.recommend import clock_games
from subsim.analysis.clock.solution import solve
from subsim.analysis.sweep.advice_lines import turned
from subsim.analysis.sweep.dials import Dial, as_goal_rates
from subsim.analysis.table.switches import paying_switches
from subsim.arrays import Floats
from subsim.football.clock import Minute
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.scenario.move import Move
from subsim.scenario.scenario import Scenario

BySituation = dict[tuple[Minute, int], Sides[str]]
"""By minute and the home side's lead in this match."""


def tactics_at(scenario: Scenario, dial: Dial, value: float) -> Sides[str]:
    both = told_in(turned(as_goal_rates(scenario), dial, value))
    return _played(scenario, [advice.move if advice.action == "now" else None for _, advice in both])


def tactics_by_situation(
    scenario: Scenario, minutes: Sequence[Minute], leads: Sequence[int], payoffs: Floats
) -> BySituation:
    """From the bench cards of a match solved from kick-off or, if the advice goes by the table, from `payoffs`."""
    if (games := clock_games(scenario.at(minutes[0], Sides(0, 0)))) is None:
        situations = [(minute, lead) for minute in minutes for lead in leads]
        switches = paying_switches(scenario, *payoffs)
        return {
            situation: Sides(*(scenario.tactics[player][switches[player][at]] for player in PLAYERS))
            for at, situation in enumerate(situations)
        }
    solutions = [solve(replace(game, asked_leads=tuple(leads)), player) for player, game in enumerate(games)]
    game, found = solutions[0].game, {}
    for lead in leads:
        both = (entries_at(Courses(solution, game.followed(lead))) for solution in solutions)
        for minute, *entries in zip(game.minutes, *both, strict=True):
            found[minute, lead] = _played(scenario, [entry.move for entry in entries])
    return found


def _played(scenario: Scenario, due: Sequence[Move | None]) -> Sides[str]:
    benches = zip(due, scenario.tactics, scenario.bench, strict=True)
    return Sides(*(move.tactic if move else names[bench.playing] for move, names, bench in benches))
