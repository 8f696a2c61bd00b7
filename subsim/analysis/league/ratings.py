"""Team ratings for the goal model, from results and earlier odds, with their uncertainty.

As in the fit, a team has a quality and an openness, both shrunk towards the average and drifting with time. A
Kalman filter takes the matches a day at a time. Scores tell of the true ratings. Odds tell, far more sharply, of
the market's, which may misjudge a team for months: so odds narrow the uncertainty, but never to nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby

import numpy as np
from numpy.polynomial.hermite_e import hermegauss

from subsim.analysis.league.scores import RESULTS, WIDEST, ScoreLaw, score_index, score_law
from subsim.analysis.league.table import League
from subsim.arrays import Floats, Integers
from subsim.football.record import MatchRecord
from subsim.goals.fit.form import PROMOTED_QUALITY, PROMOTED_SD
from subsim.goals.fit.teams import COMPETITION_SD, OPENNESS, QUALITY, YEAR
from subsim.goals.model import GoalModel
from subsim.goals.strength import strength_factors

QUALITY_DRIFT = 0.10
"""The standard deviation of a year's change in quality."""
MISJUDGED_SD, HOME_SD, MARKET_OPENNESS_SD = 0.05, 0.03, 0.15
ODDS_NOISE = np.array([0.06, 0.12])
"""How far one match's odds stray from the market's lasting view, in gap and openness: team news, mostly."""
DAYS_A_ROUND = 7.5
REFINEMENTS = 3
QUADRATURE = (7, 3)


@dataclass(frozen=True, eq=False)
class Ratings:
    """A normal distribution of each team's quality, then each one's openness, the home edge and the league's level."""

    mean: Floats = field(repr=False)
    covariance: Floats = field(repr=False)
    law: ScoreLaw = field(repr=False)
    source: str
    """That of the goal model."""
    with_odds: int = 0
    """The matches whose odds were used."""

    @property
    def teams(self) -> int:
        return len(self.mean) // 2 - 1

    def stronger(self, team: int, by: float) -> "Ratings":
        return replace(self, mean=self.mean + by * (np.arange(len(self.mean)) == team))

    def scores(self, pairs: Integers) -> Floats:
        """[fixture, score], averaged over what the ratings may be."""
        return _scores(_loadings(pairs, self.teams), self.mean, self.covariance, self.law)

    def chances(self, pairs: Integers) -> Floats:
        """[fixture, home win draw loss]"""
        return np.asarray(self.scores(pairs) @ RESULTS)


def _scores(loadings: Floats, mean: Floats, covariance: Floats, law: ScoreLaw) -> Floats:
    if not len(loadings):
        return np.empty((0, len(RESULTS)))
    spread = np.linalg.cholesky(loadings @ covariance @ loadings.swapaxes(1, 2) + 1e-12 * np.eye(2))
    nodes, weights = _quadrature()
    return np.asarray(weights @ law.chances((loadings @ mean)[:, None] + nodes @ spread.swapaxes(1, 2)))


@cache
def _quadrature() -> tuple[Floats, Floats]:
    (gaps, gap_weights), (opens, open_weights) = (hermegauss(count) for count in QUADRATURE)
    weights = np.outer(gap_weights, open_weights).ravel()
    return np.stack(np.meshgrid(gaps, opens, indexing="ij"), axis=-1).reshape(-1, 2), weights / weights.sum()


def _loadings(pairs: Integers, teams: int) -> Floats:
    """[match, gap and openness, rating]"""
    home, away = np.eye(teams)[pairs.T]
    loadings = np.zeros((len(pairs), 2, 2 * teams + 2))
    loadings[:, 0, :teams], loadings[:, 1, teams:-2] = home - away, home + away
    loadings[:, :, -2:] = np.eye(2)
    return loadings


class _Filter:
    """Its state is the market's ratings, how far it misjudges each team, a neutral ground's gap, and its bias."""

    def __init__(
        self,
        matches: Sequence[MatchRecord],
        past: Sequence[MatchRecord],
        first_teams: Sequence[str],
        model: GoalModel,
    ) -> None:
        """`matches` are in order of play. Teams that miss the first season of `past` count as promoted."""
        names = list(dict.fromkeys((*first_teams, *(team for match in matches for team in match.teams))))
        number = {team: at for at, team in enumerate(names)}
        self.matches, self.teams, self.law = matches, len(names), score_law(model)
        self.pairs = np.array([[number[team] for team in match.teams] for match in matches], int).reshape(
            -1, 2
        )
        self.implied = _implied_by_odds(matches, model)
        founders = {team for match in past if match.season == past[0].season for team in match.teams}
        promoted = np.array([bool(founders) and team not in founders for team in names])
        ones, rated = np.ones(self.teams), 2 * self.teams + 2
        quality = np.where(promoted, PROMOTED_SD, QUALITY.sd) ** 2 - MISJUDGED_SD**2
        league = [HOME_SD**2, COMPETITION_SD**2]
        variances = [
            quality,
            ones * OPENNESS.sd**2,
            league,
            ones * MISJUDGED_SD**2,
            [0, MARKET_OPENNESS_SD**2],
        ]
        self.covariance = np.diag(np.concatenate(variances))
        self.mean = np.zeros(len(self.covariance))
        self.mean[: self.teams], self.mean[-2] = PROMOTED_QUALITY * promoted, self.law.even_gap
        # From the state to the true ratings, and to those that the odds show.
        self.true, self.priced = np.eye(rated, len(self.mean)), np.eye(rated, len(self.mean))
        self.true[: self.teams, rated:-2] = np.eye(self.teams)
        self.priced[-1, -1] = 1

    def days(self) -> Iterator[Integers]:
        """Each day's matches, yielded before their odds and scores are taken in."""
        last_day = None
        for day, group in groupby(range(len(self.matches)), lambda at: self.matches[at].date):
            if day and last_day:
                self.drift(max(0, (day - last_day).days))
            last_day, today = day or last_day, np.array(list(group))
            yield today
            if len(priced := today[~np.isnan(self.implied[today, 0])]):
                self._see_odds(priced)
            if scores := {at: score_index(*score) for at in today if (score := self.matches[at].score)}:
                self._see_scores(np.array(list(scores)), np.array(list(scores.values())))

    def loadings(self, matches: Integers, view: Floats) -> Floats:
        """[match, gap and openness, state]"""
        loadings = _loadings(self.pairs[matches], self.teams) @ view
        neutral = [self.matches[at].neutral for at in matches]
        loadings[neutral, 0, 2 * self.teams], loadings[neutral, 0, -2] = 0, 1
        return loadings

    def drift(self, days: float) -> None:
        years, teams = days / YEAR, self.teams
        kept, added = np.ones(len(self.mean)), np.zeros(len(self.mean))
        added[:teams] = QUALITY_DRIFT**2 * years
        kept[teams : 2 * teams] = OPENNESS.yearly_correlation**years
        added[teams : 2 * teams] = OPENNESS.sd**2 * (1 - kept[teams] ** 2)
        self.mean, self.covariance = self.mean * kept, self.covariance * np.outer(kept, kept) + np.diag(added)

    def _see_odds(self, matches: Integers) -> None:
        loadings, implied = self.loadings(matches, self.priced), self.implied[matches]
        precision = np.diag(ODDS_NOISE**-2.0)
        self.mean, self.covariance = self._updated(
            loadings, precision, (implied - loadings @ self.mean) @ precision
        )

    def _see_scores(self, played: Integers, scores: Integers) -> None:
        """Fisher scoring, a few times over, since the chance of a score is not normal in the ratings."""
        loadings, guess = self.loadings(played, self.true), self.mean
        for _ in range(REFINEMENTS):
            matches = np.clip(loadings @ guess, -WIDEST, WIDEST)
            slopes = self.law.slopes(matches)
            information = (slopes * self.law.chances(matches)[:, None]) @ slopes.swapaxes(1, 2)
            moved = information @ (matches - loadings @ self.mean)[..., None]
            pull = slopes[np.arange(len(scores)), :, scores] + moved[..., 0]
            guess, covariance = self._updated(loadings, information, pull)
        self.mean, self.covariance = guess, covariance

    def _updated(self, loadings: Floats, information: Floats, pull: Floats) -> tuple[Floats, Floats]:
        """`pull` is the slope of the evidence's log chance at the present mean, and `information` its curvature."""
        flat, weighed = (one.reshape(-1, len(self.mean)) for one in (loadings, information @ loadings))
        if len(flat) > len(self.mean):
            covariance = np.linalg.solve(
                np.eye(len(self.mean)) + self.covariance @ flat.T @ weighed, self.covariance
            )
        else:
            # The same by Woodbury's identity, which is quicker for a day's few matches.
            reach = self.covariance @ flat.T
            covariance = self.covariance - reach @ np.linalg.solve(
                np.eye(len(flat)) + weighed @ reach, weighed @ self.covariance
            )
        return self.mean + covariance @ flat.T @ pull.ravel(), (covariance + covariance.T) / 2


def rate_teams(league: League, model: GoalModel) -> Ratings:
    state = _Filter((*league.earlier, *league.results), league.earlier, league.teams, model)
    for _ in state.days():
        pass
    # A walk's average over the rest of the season strays as far as the walk does in a third of it.
    state.drift(DAYS_A_ROUND * float(league.most_matches_left.mean()) / 3)
    ours = np.arange(len(league.teams))
    true, with_odds = (
        state.true[[*ours, *(ours + state.teams), -2, -1]],
        int(np.isfinite(state.implied[:, 0]).sum()),
    )
    return Ratings(true @ state.mean, true @ state.covariance @ true.T, state.law, model.source, with_odds)


def chances_before(matches: Sequence[MatchRecord], model: GoalModel) -> Floats:
    """[match, home win draw loss] for one competition, each from earlier days only. NaN for a match with no date."""
    days = {at: match.date for at, match in enumerate(matches) if match.date}
    in_order = np.array(sorted(days, key=days.__getitem__), int)
    dated = [matches[at] for at in in_order]
    state, chances = _Filter(dated, dated, (), model), np.full((len(matches), 3), np.nan)
    for today in state.days():
        chances[in_order[today]] = (
            _scores(state.loadings(today, state.true), state.mean, state.covariance, state.law) @ RESULTS
        )
    return chances


def _implied_by_odds(matches: Sequence[MatchRecord], model: GoalModel) -> Floats:
    """[match, gap and openness], or NaN. The bookmaker's margin comes off in proportion."""
    implied = np.full((len(matches), 2), np.nan)
    priced = [at for at, match in enumerate(matches) if match.odds]
    if priced:
        chances = 1 / np.array([matches[at].odds for at in priced])
        home, away = np.log(strength_factors(model, chances / chances.sum(axis=1, keepdims=True))).T
        implied[priced] = np.column_stack([home - away, home + away]) / 2
    return implied
