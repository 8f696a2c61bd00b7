"""A league as it stands: its teams, results, table and the fixtures left."""

import datetime
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, groupby
from typing import NamedTuple

import numpy as np

from subsim.analysis.league.ranking import merit, mutual_merit, places_under, points_for, tiers
from subsim.analysis.league.rules import Rules, TieBreak
from subsim.arrays import Integers
from subsim.football.clubs import club_name
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides


class Standings(NamedTuple):
    """Each is [team]. Points are after deductions."""

    played: Integers
    points: Integers
    goal_difference: Integers
    goals: Integers

    @property
    def merits(self) -> Integers:
        return merit(self.points, self.goal_difference, self.goals)


@dataclass(frozen=True)
class League:
    """A season so far. Made by `load_league`. Teams are in order of name, and are numbered in that order."""

    name: str
    teams: tuple[str, ...] = field(repr=False)
    results: tuple[MatchRecord, ...] = field(repr=False)
    fixtures: tuple[Sides[int], ...] = field(repr=False)
    """Those left, as pairs of team numbers, apart from any that wait on a split."""
    inferred: int = 0
    """How many of them were not listed, but follow from the rules."""
    as_of: datetime.date | None = None
    deductions: Mapping[str, int] = field(default_factory=dict)
    earlier: tuple[MatchRecord, ...] = field(default=(), repr=False)
    """Results of the seasons before, which bear on the ratings only."""
    credit: str = ""
    notes: tuple[str, ...] = field(default=(), repr=False)
    rules: Rules = field(default=Rules(), repr=False)
    groups: tuple[int, ...] = field(default=(), repr=False)
    """Each team's, from 0 at the top, once the table has split."""
    unlisted: tuple[Sides[int], ...] = field(default=(), repr=False)
    """The fixtures that `inferred` counts."""

    @cached_property
    def printed(self) -> tuple[str, ...]:
        """The teams' names for a reader. Data keeps the source's own."""
        names = list(map(club_name, self.teams))
        return tuple(
            name if names.count(name) == 1 else own for name, own in zip(names, self.teams, strict=True)
        )

    @cached_property
    def played_pairs(self) -> Integers:
        """[result, side]"""
        number = {team: at for at, team in enumerate(self.teams)}
        return np.array([number[team] for match in self.results for team in match.teams], int).reshape(-1, 2)

    @cached_property
    def _scores(self) -> Integers:
        return np.array([match.score for match in self.results], int).reshape(-1, 2)

    @cached_property
    def standings(self) -> Standings:
        scored, conceded = self._scores, self._scores[:, ::-1]

        def total(values: Integers) -> Integers:
            return np.bincount(self.played_pairs.ravel(), values.ravel(), len(self.teams)).astype(int)

        deducted = [self.deductions.get(team, 0) for team in self.teams]
        points = total(points_for(scored, conceded, self.rules.win_points)) - deducted
        return Standings(total(np.ones_like(scored)), points, total(scored - conceded), total(scored))

    @cached_property
    def mutual_merits(self) -> Integers:
        """[team, opponent]"""
        merits = np.zeros((len(self.teams),) * 2, int)
        pairs, scores = self.played_pairs, self._scores
        np.add.at(
            merits, (pairs, pairs[:, ::-1]), mutual_merit(scores, scores[:, ::-1], self.rules.win_points)
        )
        return merits

    @property
    def group_numbers(self) -> Integers:
        return np.array(self.groups or [0] * len(self.teams))

    def places_by(self, tie_break: TieBreak | None) -> Integers:
        """[team], from 0. Teams that are level on everything share a place."""
        merits, groups = self.standings.merits[:, None], self.group_numbers[:, None]
        return places_under(tie_break, merits, groups, self.mutual_merits)[:, 0]

    @cached_property
    def order(self) -> list[int]:
        """Top first. Teams that are level on everything stay in order of name."""
        return [int(team) for team in self.places_by(self.rules.tie_break).argsort(kind="stable")]

    @property
    def is_unrated(self) -> bool:
        return not self.results and not self.earlier

    @property
    def pairs(self) -> Integers:
        """[fixture, side]"""
        return np.array(self.fixtures, int).reshape(-1, 2)

    @property
    def awaits_split(self) -> bool:
        return bool(self.rules.split) and not self.groups

    @cached_property
    def possible_fixtures(self) -> list[tuple[Sides[int], int]]:
        """Each match that a split may bring, and which of that pair's further meetings it is, from 0."""
        if not self.awaits_split:
            return []
        hosted = Counter(Sides(*pair) for pair in (*self.played_pairs.tolist(), *self.fixtures))
        legs = range(max(group.meetings for group in self.rules.split))
        return [
            (next_meeting(*pair, hosted), leg)
            for pair in combinations(range(len(self.teams)), 2)
            for leg in legs
        ]

    @property
    def to_go(self) -> int:
        groups = self.rules.split if self.awaits_split else ()
        return len(self.fixtures) + sum(one.teams * (one.teams - 1) // 2 * one.meetings for one in groups)

    @cached_property
    def matches_left(self) -> Integers:
        """[team], among `fixtures`."""
        return np.bincount(self.pairs.ravel(), minlength=len(self.teams))

    @cached_property
    def most_matches_left(self) -> Integers:
        groups = self.rules.split if self.awaits_split else ()
        return self.matches_left + max(((one.teams - 1) * one.meetings for one in groups), default=0)

    @cached_property
    def _surely_above(self) -> Integers:
        """[team, other]. Until the season is over only points count, and so they do with no known tie-break."""
        least = tiers(self.standings.points, self.group_numbers)
        above = least[:, None] > least + self.rules.win_points * self.most_matches_left
        if self.to_go or not self.rules.tie_break:
            return above.astype(int)
        places = self.places_by(self.rules.tie_break)
        by_tie_break = places[:, None] < places
        for place in self.rules.deciders:
            by_tie_break[self.order[place - 1], self.order[place]] = False
        return np.asarray(above | by_tie_break, int)

    def reach(self, team: int) -> range:
        """Places, from 1, outside which a team is ruled out. Not all those inside need be possible."""
        return range(
            1 + self._surely_above[:, team].sum(), 1 + len(self.teams) - self._surely_above[team].sum()
        )

    def reach_after(self, fixture: int, team: int, result: str) -> range:
        """By points alone, after the team's own win, draw or loss in one of its fixtures."""
        pair = self.fixtures[fixture]
        goals = [int(result == ("win" if one == team else "loss")) for one in pair]
        match = MatchRecord("", Sides(*(self.teams[one] for one in pair)), Sides(*goals))
        fixtures = self.fixtures[:fixture] + self.fixtures[fixture + 1 :]
        rules = replace(self.rules, tie_break=None)
        return replace(self, results=(*self.results, match), fixtures=fixtures, rules=rules).reach(team)

    @cached_property
    def unbroken_ties(self) -> list[list[int]]:
        """Teams that have finished level on points, and that no known rule puts in order."""
        if self.to_go and self.rules.tie_break:
            return []
        tier = tiers(self.standings.points, self.group_numbers)
        finished = [team for team in self.order if not self.most_matches_left[team]]
        level = (list(teams) for _, teams in groupby(finished, lambda team: tier[team]))
        ties = ([team for team in teams if len(self.reach(team)) > 1] for teams in level)
        return [teams for teams in ties if len(teams) > 1]


def next_meeting(one: int, other: int, hosted: Counter[Sides[int]]) -> Sides[int]:
    """At the ground that the pair has used less, or else of the team with fewer home matches. Adds it to `hosted`."""

    def turns(pair: Sides[int]) -> tuple[int, int]:
        return hosted[pair], sum(count for met, count in hosted.items() if met.home == pair.home)

    pair = min(Sides(one, other), Sides(other, one), key=turns)
    hosted[pair] += 1
    return pair
