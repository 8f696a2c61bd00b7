"""Play out the rest of a season many times, a batch at a time. Each season draws its own ratings.

A match is one look-up. Ratings are rounded to a grid far finer than their uncertainty, and each point of the grid
holds `TICKETS` scores in proportion to their chances. A fixture's luck is the number of the ticket that it draws.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from subsim.analysis.league import ranking
from subsim.analysis.league.ratings import Ratings
from subsim.analysis.league.scores import AWAY_GOALS, HOME_GOALS, SCORES
from subsim.analysis.league.table import League
from subsim.arrays import Floats, Integers
from subsim.football.sides import Sides

BATCH = 8192
TICKETS = 1024
QUALITY_STEP, OPENNESS_STEP = 0.025, 0.08
FURTHEST_SD = 4.5
NOT_PLAYED = len(SCORES)
"""A score that adds nothing, for a pair that a split has parted."""

Scores = NDArray[np.uint8] | Integers
_GOALS = Sides((HOME_GOALS, AWAY_GOALS), (AWAY_GOALS, HOME_GOALS))


class _Worth(NamedTuple):
    """What each score adds to each side's merit, in the table and head to head. Each is [score]."""

    merits: Sides[Integers]
    mutual_merits: Sides[Integers]


@cache
def _worth_of_scores(win_points: int) -> _Worth:
    merits, mutual_merits = [], []
    for own, other in _GOALS:
        points = ranking.points_for(own, other, win_points)
        merits.append(np.append(ranking.merit(points, own - other, own), 0))
        mutual_merits.append(np.append(ranking.mutual_merit(own, other, win_points), 0))
    return _Worth(Sides(*merits), Sides(*mutual_merits))


class Finish(NamedTuple):
    """Each is [team, season]."""

    places: Integers
    """From 0 for the champions."""
    points_after_split: Integers
    """From matches that were waiting on it."""


def tickets_for(chances: Floats) -> NDArray[np.uint8]:
    """From [..., score] to each case's `TICKETS` scores, end to end."""
    counts = np.diff(np.rint(chances.cumsum(axis=-1) * TICKETS).astype(int), prepend=0).ravel()
    return np.repeat(np.resize(np.arange(len(SCORES), dtype=np.uint8), len(counts)), counts)


class _Grid:
    """A match's tickets start at its home team's offset plus its away team's."""

    def __init__(self, ratings: Ratings, widened: float) -> None:
        furthest = np.abs(ratings.mean) + FURTHEST_SD * np.sqrt(ratings.covariance.diagonal())
        quality, openness = furthest[:-2].reshape(2, -1).max(axis=1) + furthest[-2:] / 2
        self._most_quality = math.ceil((quality + widened) / QUALITY_STEP)
        self._most_openness = math.ceil(openness / OPENNESS_STEP)
        gaps = np.arange(-2 * self._most_quality, 2 * self._most_quality + 1) * QUALITY_STEP
        opens = np.arange(-2 * self._most_openness, 2 * self._most_openness + 1) * OPENNESS_STEP
        self._row = len(opens) * TICKETS
        self.tickets = tickets_for(ratings.law.chances(np.stack(np.meshgrid(gaps, opens, indexing="ij"), -1)))

    def offsets(self, quality: Floats, openness: Floats) -> Integers:
        """`quality` is negative for the away side, so that the two add up to the gap."""
        rows = np.rint(quality / QUALITY_STEP).astype(int) + self._most_quality
        columns = np.rint(openness / OPENNESS_STEP).astype(int) + self._most_openness
        return np.asarray(rows * self._row + columns * TICKETS)


@dataclass
class Batch:
    """Seasons played out, which can be replayed with the same luck and one thing changed."""

    league: League
    grid: _Grid
    drawn: Floats
    """[rating, season]"""
    luck: NDArray[np.uint16]
    """[fixture, season], with the fixtures that a split may bring at the end."""
    merits: Integers
    """[team, season]"""
    coins: NDArray[np.uint16]
    """[season]: a bit for a tie-break that is not known, and one for each play-off between level teams."""

    def __post_init__(self) -> None:
        self._worth = _worth_of_scores(self.league.rules.win_points)
        self._at_home, self._away = self._offsets(slice(len(self.league.teams)))
        self._pairs = [*self.league.fixtures, *(pair for pair, _ in self.league.possible_fixtures)]
        self._scores = [
            self._score(fixture, self._at_home, self._away) for fixture in range(len(self._pairs))
        ]
        for pair, scores in zip(self.league.fixtures, self._scores, strict=False):
            self._enter(self.merits, pair, scores)

    def as_played(self) -> Finish:
        return self._finish({})

    def with_stronger(self, team: int, by: float) -> Finish:
        """Had one team's quality been this much higher in its fixtures left."""
        at_home, away = self._at_home.copy(), self._away.copy()
        at_home[team], away[team] = self._offsets(team, by)
        own = [fixture for fixture, pair in enumerate(self.league.fixtures) if team in pair]
        return self._finish({fixture: self._score(fixture, at_home, away) for fixture in own})

    def with_scores(self, fixture: int, chances: Floats) -> Finish:
        """Had one fixture's score been drawn from these chances."""
        return self._finish({fixture: tickets_for(chances)[self.luck[fixture]]})

    def _offsets(self, teams: int | slice, stronger: float = 0.0) -> tuple[Integers, Integers]:
        home_edge, level = self.drawn[-2:] / 2
        qualities, opennesses = self.drawn[:-2].reshape(2, len(self.league.teams), -1)
        quality, openness = qualities[teams] + stronger, opennesses[teams] + level
        at_home = self.grid.offsets(home_edge + quality, openness)
        away = self.grid.offsets(home_edge - quality, openness)
        return at_home, away

    def _score(self, fixture: int, at_home: Integers, away: Integers) -> Scores:
        home_team, away_team = self._pairs[fixture]
        drawn: Integers = at_home[home_team] + away[away_team] + self.luck[fixture]
        return self.grid.tickets.take(drawn)

    def _finish(self, changed: Mapping[int, Scores]) -> Finish:
        league, merits = self.league, self.merits.copy() if changed else self.merits
        scores = self._scores[: len(league.fixtures)]
        for fixture, new in changed.items():
            for team, table in zip(league.fixtures[fixture], self._worth.merits, strict=True):
                merits[team] += table.take(new) - table.take(scores[fixture])
            scores[fixture] = new
        groups, added = league.group_numbers[:, None], np.zeros((len(merits), 1), int)
        if league.awaits_split:
            sizes, meetings = np.array(league.rules.split).T
            groups = np.arange(len(sizes)).repeat(sizes)[self._places(merits, scores, groups)]
            further, added = meetings[groups], np.zeros_like(merits)
            for (pair, leg), drawn in zip(league.possible_fixtures, self._scores[len(scores) :], strict=True):
                meet = (groups[pair.home] == groups[pair.away]) & (further[pair.home] > leg)
                scores.append(np.where(meet, drawn, np.intp(NOT_PLAYED)))
                self._enter(added, pair, scores[-1])
            merits = merits + added
        places = self._places(merits, scores, groups)
        for bit, place in enumerate(league.rules.deciders, 1):
            upper, lower, points = places == place - 1, places == place, ranking.points_in(merits)
            are_level = (points * upper).sum(axis=0) == (points * lower).sum(axis=0)
            places = np.where(are_level & self._coin(bit), places + upper - lower, places)
        return Finish(places, ranking.points_in(added))

    def _places(self, merits: Integers, scores: Sequence[Scores], groups: Integers) -> Integers:
        league = self.league
        to_come = (
            ranking.MutualResult(team, opponent, own, worth)
            for pair, own in zip(self._pairs, scores, strict=False)
            for team, opponent, worth in zip(pair, reversed(pair), self._worth.mutual_merits, strict=True)
        )
        places = ranking.places_under(league.rules.tie_break, merits, groups, league.mutual_merits, to_come)
        if league.rules.tie_break is None and league.unbroken_ties:
            # Otherwise a guess at the tie-break would pass for a certainty.
            other_way = ranking.places_under("head-to-head", merits, groups, league.mutual_merits, to_come)
            return np.where(self._coin(0), other_way, places)
        return places

    def _coin(self, bit: int) -> NDArray[np.bool_]:
        return np.asarray(self.coins & (1 << bit), bool)

    def _enter(self, merits: Integers, pair: Sides[int], scores: Scores) -> None:
        # Converting once is faster than letting each look-up do it.
        at = np.asarray(scores, int)
        merits[pair.home] += self._worth.merits.home.take(at)
        merits[pair.away] += self._worth.merits.away.take(at)


def play_seasons(
    league: League, ratings: Ratings, seasons: int, seed: int, widened: float = 0.0
) -> Iterator[Batch]:
    """`widened` is the most by which a replay will change a team's quality. It does not alter the seasons."""
    random, grid = np.random.default_rng(seed), _Grid(ratings, abs(widened))
    tosses = np.random.default_rng([seed, 1])
    teams, fixtures = len(league.teams), len(league.fixtures) + len(league.possible_fixtures)
    # The team's number comes last of all, so that no two are ever level.
    so_far = league.standings.merits + np.arange(teams)
    spread = np.linalg.cholesky(ratings.covariance + 1e-12 * np.eye(len(ratings.mean)))
    furthest = FURTHEST_SD * np.sqrt(ratings.covariance.diagonal())[:, None]
    for done in range(0, seasons, BATCH):
        size = min(BATCH, seasons - done)
        errors = spread @ random.standard_normal((len(spread), size))
        drawn = ratings.mean[:, None] + np.clip(errors, -furthest, furthest)
        luck = _small_numbers(random, fixtures, size) % TICKETS
        lots = _small_numbers(random, teams, size).astype(int) * ranking.TEAMS
        yield Batch(league, grid, drawn, luck, so_far[:, None] + lots, _small_numbers(tosses, 1, size)[0])


def _small_numbers(random: np.random.Generator, rows: int, size: int) -> NDArray[np.uint16]:
    """Sixteen random bits each. Four from one draw is several times faster than a draw for each."""
    words = random.integers(2**64, size=(rows, -(-size // 4)), dtype=np.uint64)
    return words.view(np.uint16)[:, :size]
