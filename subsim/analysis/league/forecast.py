"""The chance of each finishing place, and how a few more points or one result would move it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from subsim.analysis.league.aims import Aim, Zones
from subsim.analysis.league.ranking import DRAW_POINTS
from subsim.analysis.league.ratings import Ratings
from subsim.analysis.league.scores import RESULTS, WIDEST
from subsim.analysis.league.simulation import play_seasons
from subsim.analysis.league.table import League
from subsim.arrays import Floats, Integers
from subsim.errors import SubsimError, TooLargeError, warn
from subsim.football.sides import Sides

USUAL_SEASONS, MOST_SEASONS = 100_000, 10_000_000
NEARLY_SETTLED = 0.005
LEAST_AT_STAKE = 0.001
"""Results that move a side's chance by less than this leave it nothing to play for."""


class AimShift(NamedTuple):
    aim: Aim
    before: float
    after: float
    error: float
    """The standard error of the difference, from simulation alone."""

    @property
    def difference(self) -> float:
        return self.after - self.before

    @property
    def stands_out(self) -> bool:
        return abs(self.difference) > 2 * self.error


@dataclass(frozen=True)
class WithGain:
    team: int
    points: float
    expected_points: float
    moves: Integers = field(repr=False)
    """[place without the gain, place with it]: seasons, each played both ways with the same luck."""

    @property
    def places(self) -> Floats:
        return np.asarray(self.moves.sum(axis=0) / self.moves.sum())

    def shift(self, aim: Aim) -> AimShift:
        seasons, both = self.moves.sum(), self.moves[aim.columns, aim.columns].sum()
        before, after = self.moves[aim.columns].sum(), self.moves[:, aim.columns].sum()
        variance = (before + after - 2 * both) / seasons - ((after - before) / seasons) ** 2
        return AimShift(aim, float(before / seasons), float(after / seasons), math.sqrt(variance / seasons))


@dataclass(frozen=True)
class FixtureStakes:
    fixture: int
    aims: Sides[Aim]
    chances: Sides[tuple[float, ...]]
    """Each side's chance of its aim after its own win, draw and loss."""


@dataclass(frozen=True, eq=False)
class Forecast:
    league: League = field(repr=False)
    ratings: Ratings = field(repr=False)
    zones: Zones = field(repr=False)
    seasons: int
    seed: int
    chances: Floats = field(repr=False)
    """[fixture, home win draw loss]"""
    expected_points: Floats = field(repr=False)
    """[team]: worked out, and simulated only for matches that wait on a split."""
    places: Floats = field(repr=False)
    """[team, place]"""
    team: int | None = field(repr=False)
    """The one that was asked about."""
    with_gain: WithGain | None = field(default=None, repr=False)
    stakes: FixtureStakes | None = field(default=None, repr=False)
    team_aims: tuple[Aim, ...] = field(default=(), repr=False)
    """Its own aim first: as given, or else the usual one that is most in the balance."""
    from_season: bool = field(default=False, repr=False)
    """Whether the gain was worked out from a season's situations, not typed."""

    def chance(self, team: int, aim: Aim) -> float:
        return min(1.0, round(float(self.places[team, aim.columns].sum()), 12))

    def settled(self, team: int, aim: Aim) -> bool | None:
        """Whether it is met, if that is certain and not merely so in every season simulated."""
        return None if self.league.rules.is_open_ended else aim.is_met(self.league.reach(team))

    def settled_after(self, fixture: int, team: int, aim: Aim, result: str) -> bool | None:
        """The same, after the team's own win, draw or loss."""
        reach = self.league.reach_after(fixture, team, result)
        return None if self.league.rules.is_open_ended else aim.is_met(reach)

    @property
    def asked(self) -> set[int]:
        """The teams that the question names."""
        pair = self.league.fixtures[self.stakes.fixture] if self.stakes else ()
        return {team for team in (self.team, *pair) if team is not None}

    @property
    def shifts(self) -> list[AimShift]:
        """What the gain does to each of the team's aims."""
        return [self.with_gain.shift(aim) for aim in self.team_aims] if self.with_gain else []

    @property
    def in_danger(self) -> list[int]:
        """Those likeliest to go down, and the next."""
        if not self.zones.relegated or self.league.is_unrated:
            return []
        risks = {team: self.chance(team, self.zones.going_down) for team in range(self.zones.teams)}
        return sorted(filter(risks.get, risks), key=lambda team: -risks[team])[: self.zones.relegated + 1]

    def likely_places(self, team: int) -> list[int]:
        """The best and worst of the places that hold nine seasons in ten."""
        return [1 + int(at) for at in self.places[team].cumsum().searchsorted([0.05, 0.95])]

    def doubt(self, team: int, aim: Aim) -> float:
        return 0.5 - abs(self.chance(team, aim) - 0.5)

    def closest_aim(self, team: int) -> Aim:
        """Of the usual aims, the one that is most in the balance. Failing any, the nearest to its likeliest place."""
        likeliest = 1 + int(self.places[team].argmax())
        return max(self.zones.usual_aims, key=lambda aim: (self.doubt(team, aim), -abs(aim.last - likeliest)))


def points_to_come(pairs: Integers, ratings: Ratings, win_points: int) -> Floats:
    """[team]"""
    by_result_and_side = np.array([[win_points, 0], [DRAW_POINTS, DRAW_POINTS], [0, win_points]])
    points = (ratings.chances(pairs) @ by_result_and_side).ravel()
    return np.bincount(pairs.ravel(), points, ratings.teams).astype(float)


def quality_for(team: int, gain: float, league: League, ratings: Ratings) -> float:
    """The rise in a team's quality that adds the points. They come from its opponents, as real points do."""
    from scipy.optimize import brentq

    name, left = league.printed[team], int(league.matches_left[team])
    if not left:
        raise SubsimError(f"{name} has no matches left to gain points in", "Give an earlier --as-of.")
    own = league.pairs[(league.pairs == team).any(axis=1)]
    win_points = league.rules.win_points
    usual, widest = points_to_come(own, ratings, win_points)[team], float(WIDEST[0])

    def gained(rise: float) -> float:
        return float(points_to_come(own, ratings.stronger(team, rise), win_points)[team] - usual)

    least, most = math.ceil(gained(-widest) * 10) / 10, math.floor(gained(widest) * 10) / 10
    if not gained(-widest) <= gain <= gained(widest):
        cause = f"{name} expects {usual:.1f} of the {win_points * left} points left, and cannot gain {gain:g}"
        raise SubsimError(cause, f"Give a gain from {least:g} to {most:g}.")
    return float(brentq(lambda rise: gained(rise) - gain, -widest, widest, xtol=1e-9))


def forecast(
    league: League,
    ratings: Ratings,
    zones: Zones,
    *,
    seasons: int = USUAL_SEASONS,
    seed: int = 0,
    team: int | None = None,
    gain: float | None = None,
    fixture: int | None = None,
    aims: Mapping[int, Aim] | None = None,
    on_progress: Callable[[float], None] = lambda _: None,
) -> Forecast:
    """`gain` is for `team`. `aims` are by team, and the usual ones stand in where there is none."""
    _check(seasons, seed)
    count, aims = len(league.teams), aims or {}
    rise = quality_for(team, gain, league, ratings) if team is not None and gain else 0.0
    scores = ratings.scores(league.pairs)
    finishes, moves = np.zeros((2, count, count), int)
    after_result, after_split = np.zeros((2, 3, count), int), np.zeros(count, int)
    for batch in play_seasons(league, ratings, seasons, seed, rise):
        places, added = batch.as_played()
        after_split += added.sum(axis=1)
        finishes += [np.bincount(own, minlength=count) for own in places]
        if team is not None and gain is not None:
            with_gain = batch.with_stronger(team, rise).places[team]
            np.add.at(moves, (places[team], with_gain), 1)
        if fixture is not None:
            for result, giving_it in enumerate(scores[fixture] * RESULTS.T):
                imposed = batch.with_scores(fixture, giving_it / giving_it.sum()).places
                for side, one in enumerate(league.fixtures[fixture]):
                    after_result[side, result] += np.bincount(imposed[one], minlength=count)
        on_progress(finishes[0].sum() / seasons)
    to_come = points_to_come(league.pairs, ratings, league.rules.win_points)
    expected = league.standings.points + to_come + after_split / seasons
    found = Forecast(
        league, ratings, zones, seasons, seed, scores @ RESULTS, expected, finishes / seasons, team
    )
    if team is not None:
        own_aim = aims.get(team) or found.closest_aim(team)
        found = replace(found, team_aims=tuple(dict.fromkeys([own_aim, *zones.usual_aims])))
        if gain is not None:
            found = replace(found, with_gain=WithGain(team, gain, float(expected[team]) + gain, moves))
    if fixture is not None:
        found = replace(found, stakes=_stakes(found, fixture, aims, after_result / seasons))
    return found


def _stakes(found: Forecast, fixture: int, aims: Mapping[int, Aim], places: Floats) -> FixtureStakes:
    """`places` is [side, home win draw loss, place]."""
    pair = found.league.fixtures[fixture]
    own_aims = Sides(*(aims.get(team) or _live_aim(found, team) for team in pair))
    home, away = (
        places[side, :, aim.columns].sum(axis=1).round(12).tolist() for side, aim in enumerate(own_aims)
    )
    for team, aim, chances in zip(pair, own_aims, (home, away), strict=True):
        if max(chances) - min(chances) < LEAST_AT_STAKE:
            warn(
                f"{found.league.printed[team]} have next to nothing at stake for {aim.name}, so advice from these "
                "stakes says little about how they will play.",
                cure="Give them another aim or, in a scenario, other points.",
            )
    return FixtureStakes(fixture, own_aims, Sides(tuple(home), tuple(reversed(away))))


def _live_aim(found: Forecast, team: int) -> Aim:
    """The closest of the usual aims or, if they are all but settled, the highest finish that is in the balance."""
    usual, doubt = found.closest_aim(team), partial(found.doubt, team)
    others = [found.zones.aim(1, last) for last in range(1, found.zones.teams)]
    return usual if doubt(usual) >= NEARLY_SETTLED else max([usual, *others], key=doubt)


def _check(seasons: int, seed: int) -> None:
    cure = f"Give a whole number from 1 to {MOST_SEASONS:,}."
    if not isinstance(seasons, int | np.integer) or seasons < 1:
        raise SubsimError(f"the number of seasons is {seasons!r}", cure)
    if seasons > MOST_SEASONS:
        raise TooLargeError(f"{seasons:,} seasons is past the limit", cure)
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise SubsimError(f"the seed is {seed!r}", "Give a whole number, 0 or more.")
