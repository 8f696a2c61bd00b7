"""Where the advice changes as one number moves: the one search, for `sweep` and for the page's sliders."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from subsim.analysis.advice.doubt import Doubt
from subsim.analysis.advice.recommend import clock_games, recommend_one
from subsim.analysis.advice.recommendation import WAIT, Action, Recommendation
from subsim.football.clock import HALF_TIME, KICK_OFF
from subsim.football.sides import Sides
from subsim.scenario.scenario import Scenario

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


def told_in(scenario: Scenario) -> Sides[Told]:
    return Sides(told_to(scenario, 0), told_to(scenario, 1))


def told_to(scenario: Scenario, player: int) -> Told:
    advice = recommend_one(scenario, player, "clock" if clock_games(scenario) else "table")
    return Told(_gist(scenario, advice), _bare(advice))


def _gist(scenario: Scenario, advice: Recommendation) -> Gist:
    move, waits = advice.move, advice.options[0].option == WAIT
    gist = Gist(advice.action, advice.tactic, move.subs if move else (), advice.commits and not move, waits)
    if move is None or advice.forecast:
        return gist
    # Plans on the standard tactics keep to the pace of real benches. A wait for that alone is no other advice.
    is_held_up = advice.is_bound and (scenario.now or KICK_OFF) >= HALF_TIME
    is_due = bool(scenario.table.shapes) and (advice.action == "now" or is_held_up)
    return gist._replace(action="change") if is_due or move.like_for_like else gist


def _bare(advice: Recommendation) -> Recommendation:
    return replace(advice, find_plan=tuple, find_replies=tuple, find_doubt=Doubt, find_for_league_points=None)


def gists(both: Sides[Told]) -> tuple[Gist, Gist]:
    return both.home.gist, both.away.gist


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
