"""What a change in hand, or keeping the last change, adds up to over a season."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache

import numpy as np

from subsim.analysis.advice.courses import Courses
from subsim.analysis.advice.doubt import doubt_of
from subsim.analysis.advice.last_change import LastChange, Split, kept_from_now
from subsim.analysis.clock.assumptions import injury_rate
from subsim.analysis.clock.game import MatchGame
from subsim.analysis.clock.opponents import game_for_a_change_in_hand, games_of
from subsim.analysis.clock.solution import Solution, injuries_only, solve
from subsim.analysis.season.totals import Season, SeasonResult, add_up
from subsim.errors import SubsimError
from subsim.football.chances import Chances
from subsim.football.sides import SIDES, Side
from subsim.football.situation import Conditions, score_with_lead
from subsim.games.tables.table import PLAYERS
from subsim.scenario.implied import unreal_scoring
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

CLOSE = 1
"""Scores with a wider margin would be most of a league's solves, for about a tenth of its total."""
SETTLED = 4
"""In a league's season, any wider margin is solved as this one."""
Outcome = tuple[LastChange | None, tuple[Chances, Chances]]
"""The kept change if keeping it pays, and the home side's chances with it kept and with it made."""


def solve_season_in_hand(season: Season) -> SeasonResult:
    """Sum the value of a change in hand over a season's situations, with home leading within each minute."""
    for entry in season.entries:
        if unreal := unreal_scoring(entry.scenario):
            raise unreal.refusal(entry.scenario)
    result = _added_up(season, lambda game: solve(game, 0))
    if not any(injury_rate(entry.scenario, player) for entry in season.entries for player in PLAYERS):
        return result
    only_forced = _added_up(
        season, lambda game: injuries_only(game) or solve(game.with_benches(by_choice=False), 0)
    )
    return replace(result, insurance=only_forced.hold_value)


def solve_season_last_change(season: Season) -> SeasonResult:
    """Sum what keeping the last change gains, at the scores where that pays. At the others it is made at once."""
    solved, middle_fixtures = cache(_kept_and_made), _middle_fixtures(season)
    outcomes: dict[object, Outcome] = {}

    def outcome(scenario: Scenario, player: int) -> Outcome:
        lead = scenario.needed_situation("keeping a change").lead
        case = scenario.conditions if season.exclusive else scenario, lead, player
        if case not in outcomes:
            if abs(lead) > CLOSE and (middle := middle_fixtures.get(SIDES[player])):
                score = score_with_lead(max(-SETTLED, min(lead, SETTLED)))
                scenario = replace(scenario, conditions=middle, score=score)
            outcomes[case] = solved(_as_played(scenario, player), player)
        return outcomes[case]

    result = add_up(season, "last_change", lambda scenario, player: outcome(scenario, player)[1])
    held = [
        (float(entry.times), kept)
        for entry in season.entries
        if (kept := outcome(entry.scenario, SIDES.index(entry.side))[0])
    ]
    split = sum((times * np.array(kept.split) for times, kept in held), np.zeros(len(Split._fields)))
    result = replace(result, split=Split(*split.tolist()))
    if season.team:
        return result
    # Players' output is the last range, and only a bench with records has it.
    shifts = np.zeros((max((len(kept.shifts) for _, kept in held), default=1), 2))
    for times, kept in held:
        shifts[: len(kept.shifts)] += times * kept.shifts
    doubt = doubt_of(float(result.hold_value), shifts)
    return replace(result, range=(doubt.low, doubt.high))


def _middle_fixtures(season: Season) -> dict[Side, Conditions]:
    """At each venue, the fixture of middling odds. Empty unless the season is every score of a team's fixtures."""
    win_chances: dict[Side, dict[Conditions, Fraction]] = {}
    for entry in season.entries if season.team and season.exclusive else ():
        if (strength := entry.scenario.strength) and strength.odds:
            win_chances.setdefault(entry.side, {})[entry.scenario.conditions] = strength.odds.win
    return {side: sorted(wins, key=wins.__getitem__)[len(wins) // 2] for side, wins in win_chances.items()}


def _kept_and_made(scenario: Scenario, player: int) -> Outcome:
    solution = solve(games_of(scenario)[player], player)
    kept = kept_from_now(Courses(solution, solution.game.situation.lead))
    return kept, kept.chances if kept else (solution.chances, solution.chances)


def _as_played(scenario: Scenario, player: int) -> Scenario:
    """With the benches that are usual at its score, and nothing that would tell two scores with one lead apart."""
    if not isinstance(scenario.table, StandardTactics):
        cause = "keeping the last change is valued only on the standard tactics"
        cure = "Use effects: standard, or --measure change-in-hand for a table of your own."
        raise SubsimError(cause, cure, scenario.place)
    situation = scenario.needed_situation("keeping a change")
    there = replace(scenario.at(situation.now, score_with_lead(situation.lead)), name="")
    if not scenario.laws.may_change(there.bench[player], situation.now, 1):
        raise SubsimError(f"the {SIDES[player]} bench has no change to keep", "Give it one.", scenario.place)
    return there


def _added_up(season: Season, solved: Callable[[MatchGame], Solution]) -> SeasonResult:
    def with_and_without_a_change(scenario: Scenario, player: int) -> tuple[Chances, Chances]:
        if not scenario.bench[player].changes:
            cause = f"the {SIDES[player]} bench has no change in hand to value"
            raise SubsimError(cause, "Give it one.", scenario.place)
        solution = solved(game_for_a_change_in_hand(scenario, player))
        return solution.chances, solution.with_one_change_fewer(player)

    return add_up(season, "change_in_hand", with_and_without_a_change)
