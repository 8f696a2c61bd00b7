"""The order of a table, for the real one and for simulated ones alike. Arrays are [team, season]."""

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from subsim.analysis.league.rules import TieBreak
from subsim.arrays import Integers

DRAW_POINTS = 1
LOTS, TEAMS = 2**16, 2**6
_FIELD = 2**14
_POINT = _FIELD * _FIELD * LOTS * TEAMS


class MutualResult(NamedTuple):
    team: int
    opponent: int
    scores: NDArray[np.uint8] | Integers
    """[season]"""
    worth: Integers
    """[score]: its `mutual_merit` for the team."""


def points_for(scored: Integers, conceded: Integers, win_points: int) -> Integers:
    return np.select([scored > conceded, scored == conceded], [win_points, DRAW_POINTS])


def merit(points: Integers, goal_difference: Integers, goals: Integers) -> Integers:
    """One number that adds up over matches and sorts as the table does. Its lowest bits are left for lots."""
    return ((points * _FIELD + goal_difference) * _FIELD + goals) * LOTS * TEAMS


def points_in(merits: Integers) -> Integers:
    return (merits + _POINT // 2) // _POINT


def mutual_merit(scored: Integers, conceded: Integers, win_points: int) -> Integers:
    """What a match adds to a head-to-head record: points first, then goal difference."""
    return points_for(scored, conceded, win_points) * _FIELD + scored - conceded


def places_by(keys: Integers) -> Integers:
    """From 0 for the highest. Teams with the same key share a place."""
    return np.array([(keys > own).sum(axis=0, dtype=np.uint8) for own in keys], int)


def tiers(points: Integers, groups: Integers) -> Integers:
    """A higher group of a split outranks any points."""
    return points - groups * _FIELD


def places_under(
    tie_break: TieBreak | None,
    merits: Integers,
    groups: Integers,
    so_far: Integers,
    to_come: Iterable[MutualResult] = (),
) -> Integers:
    """`so_far` is each team's head-to-head record against each opponent. No tie-break means goal difference."""
    if tie_break == "goal-difference alone":
        merits = merits - merits // (LOTS * TEAMS) % _FIELD * (LOTS * TEAMS)
    by_merit = places_by(merits)
    if tie_break != "head-to-head":
        return places_by(-groups * TEAMS - by_merit) if groups.any() else by_merit
    level_on = tiers(points_in(merits), groups)
    pairs = permutations(range(len(merits)), 2)
    level = {(team, other): np.flatnonzero(level_on[team] == level_on[other]) for team, other in pairs}
    records = np.zeros_like(merits)
    for (team, other), seasons in level.items():
        records[team, seasons] += so_far[team, other]
    for team, other, scores, worth in to_come:
        records[team, level[team, other]] += worth[scores[level[team, other]]]
    return places_by((level_on * 2**30 + records) * TEAMS - by_merit)
