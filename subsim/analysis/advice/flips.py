"""Where the advice changes as one number moves: the one search, for `sweep` and for the page's sliders."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from subsim.analysis.advice.doubt import Doubt
from subsim.analysis.advice.recommend import clock_games, recommend_from, recommend_one
from subsim.analysis.advice.recommendation import WAIT, Action, Recommendation, forecast_of
from subsim.football.clock import HALF_TIME, KICK_OFF
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.scenario.move import Move
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    from subsim.analysis.clock.game import MatchGame

MINUTES_APART = 8
"""The minute brings other benches with it, so advice can come and go between two far minutes that agree."""


class Gist(NamedTuple):
    """What makes two pieces of advice the same. The exact minute and the number of fresh players may differ."""

    action: Action | Literal["change"]
    """A "change" is fresh legs at any minute, or a standard switch that is due as soon as a plan allows it."""
    tactic: str | None
    subs: tuple[object, ...]
    commits: bool
    waits: bool
    """By the table, with no switch: whether to be seen to stick with the tactic in play, or to wait and answer."""


class Told(NamedTuple):
    """What one bench is told at one value."""

    gist: Gist
    advice: Recommendation
    """Without its plan and its doubt, which would hold on to the whole solved match."""


class Glance(NamedTuple):
    """A gist, for less than the whole advice costs. It holds on to the solved match, to tell the rest if asked."""

    gist: Gist
    told: Callable[[], Told]


def told_in(scenario: Scenario) -> Sides[Told]:
    games = clock_games(scenario)
    return Sides(*(glance_at(scenario, games, player).told() for player in PLAYERS))


def told_to(scenario: Scenario, player: int) -> Told:
    return glance_at(scenario, clock_games(scenario), player).told()


def glance_at(scenario: Scenario, games: "Sides[MatchGame] | None", player: int) -> Glance:
    """`games` are the scenario's `clock_games`. A change is known before its rivals are weighed, which takes longer."""

    def told(advice: Recommendation) -> Told:
        return Told(_gist(scenario, advice), _bare(advice))

    if games is None:
        found = told(recommend_one(scenario, player, "table"))
        return Glance(found.gist, lambda: found)
    from subsim.analysis.advice.courses import Courses
    from subsim.analysis.advice.plan import row_of, timings
    from subsim.analysis.clock.solution import solve

    solution = solve(games[player], player)
    courses = Courses(solution, solution.game.situation.lead)
    in_full = cache(lambda: told(recommend_from(solution)))
    if forecast_of(scenario, player) or not (timing := next(timings(courses, courses.start()), None)):
        return Glance(in_full().gist, in_full)
    row = row_of(courses, timing)
    return Glance(
        _gist_of_change(scenario, row.move, "now" if row.at_once else "later", row.is_bound), in_full
    )


def _gist(scenario: Scenario, advice: Recommendation) -> Gist:
    move, waits = advice.move, advice.options[0].option == WAIT
    if move is None or advice.forecast:
        return Gist(
            advice.action, advice.tactic, move.subs if move else (), advice.commits and not move, waits
        )
    return _gist_of_change(scenario, move, advice.action, advice.is_bound)._replace(waits=waits)


def _gist_of_change(scenario: Scenario, move: Move, action: Action, is_bound: bool) -> Gist:
    # Plans on the standard tactics keep to the pace of real benches. A wait for that alone is no other advice.
    is_held_up = is_bound and (scenario.now or KICK_OFF) >= HALF_TIME
    is_due = bool(scenario.table.shapes) and (action == "now" or is_held_up)
    return Gist("change" if is_due or move.like_for_like else action, move.tactic, move.subs, False, False)


def _bare(advice: Recommendation) -> Recommendation:
    return replace(advice, find_plan=tuple, find_replies=tuple, find_doubt=Doubt, find_for_league_points=None)


def flips_between(answer_at: Callable[[int], object], tries: Iterable[int]) -> Iterator[int]:
    """The place of each value whose answer differs from that of the one below it, in the order of the tries.

    Two tries that agree are taken to have no flip between them. Nothing is solved until it is needed.
    """
    for start, end in pairwise(tries):
        if answer_at(start) == answer_at(end):
            continue
        if abs(end - start) == 1:
            yield max(start, end)
        else:
            yield from flips_between(answer_at, (start, (start + end) // 2, end))


def nearest_flip(answers: Sequence[Callable[[int], object]], tries: Sequence[int]) -> int | None:
    """The place nearest the first try at which any of these answers has changed, if there is one.

    Each answer is looked for only up to where another has been seen to flip, so the benches' tries are not doubled.
    """
    for start, end in pairwise(tries):
        found = None
        for answer_at in answers:
            flip = next(flips_between(answer_at, (start, end)), None)
            if flip is not None:
                found = end = flip - (end < start)
        if found is not None:
            return found
    return None
