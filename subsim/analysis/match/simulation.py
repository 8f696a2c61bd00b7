"""Playing matches at random under the solved plans, or under fixed rules."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from subsim.analysis.clock.benches import HOLD
from subsim.analysis.clock.game import MatchGame
from subsim.analysis.clock.habits import habit_policy
from subsim.analysis.clock.induction import Conduct, Policy
from subsim.analysis.clock.solution import Plans, Solution, play_out
from subsim.analysis.match.orders import PlannedChange, first_change
from subsim.analysis.match.rules import Rule, parse_rules
from subsim.arrays import Indices
from subsim.errors import SubsimError, TooLargeError
from subsim.football.chances import OUTCOMES
from subsim.football.clock import END_OF_NORMAL_TIME, Minute
from subsim.football.sides import SIDES, Sides
from subsim.games.tables.table import PLAYERS, seen_by

if TYPE_CHECKING:
    import pandas as pd

MOST_MATCHES = 10_000_000
CHUNK = 100_000
K = TypeVar("K")


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float
    """One Monte Carlo standard error."""


@dataclass(frozen=True)
class Simulation:
    """Matches played at random, as `simulate_match` returns them."""

    matches: int
    seed: int
    leader: str
    rules: Sides[Rule | None]
    results: dict[str, Estimate]
    """The home side's shares of wins, draws and losses."""
    points: Sides[Estimate]
    changed: Sides[Estimate]
    """The share of matches in which the bench made any change by choice."""
    first_change: Sides[Estimate | None]
    """The mean minute of its first change, when it made one."""
    change_minutes: Sides[dict[int, Estimate]] = field(repr=False)
    """The share of matches with a change by choice in each minute."""
    change_clock: Sides[dict[Minute, Estimate]] = field(repr=False)
    """The same, with added time told apart from extra time."""
    short_handed: Sides[Estimate]
    """The share of matches in which an injury, or a booked player's second card, left the side one short."""
    best_answer: Sides[float | None]
    """For a bench on its solved plan that faces a rule: the points that it would expect if it knew the rule."""
    best_answer_change: Sides[PlannedChange | None] = field(repr=False)
    """Its first change then, if no goal comes."""

    def changes_df(self) -> "pd.DataFrame":
        """For each side and minute, the share of matches with a change then."""
        import pandas as pd

        by_side = zip(SIDES, self.change_minutes, strict=True)
        rows = [
            (side, minute, one.mean, one.error) for side, shares in by_side for minute, one in shares.items()
        ]
        return pd.DataFrame(rows, columns=["side", "minute", "share", "error"])


def check_simulation(matches: int, seed: int) -> None:
    if matches > MOST_MATCHES:
        raise TooLargeError(f"{matches:,} matches is past the limit of {MOST_MATCHES:,}", "Ask for fewer.")
    if matches < 1 or seed < 0:
        raise SubsimError(
            "the matches or the seed are too few or negative", "Give at least 1 match, and a seed from 0 up."
        )


def simulate(
    plans: Plans, matches: int, seed: int, texts: Iterable[str], on_progress: Callable[[float], None]
) -> Simulation:
    check_simulation(matches, seed)
    game, random, rules = plans.game, np.random.default_rng(seed), parse_rules(plans.game, texts)
    policies = Sides(
        *(habit_policy(game, at, rule.parts) if rule else plans.policies[at] for at, rule in enumerate(rules))
    )
    tally = _Tally(game)
    for start in range(0, matches, CHUNK):
        _play(game, plans.leader, policies, min(CHUNK, matches - start), random, tally)
        on_progress(min(1, (start + CHUNK) / matches))

    def share(count: int) -> Estimate:
        return _estimate([1, 0], np.array([count, matches - count]))

    def shares(keys: Iterable[K], counts: Indices) -> dict[K, Estimate]:
        totals = Counter[K]()
        for key, count in zip(keys, counts.tolist(), strict=True):
            totals[key] += count
        return {key: share(min(count, matches)) for key, count in totals.items() if count}

    stakes, results, numbers = game.scenario.points, tally.results, [now.number for now in game.minutes]
    answers = [_best_answer(plans, player, rules, policies) for player in PLAYERS]
    return Simulation(
        matches,
        seed,
        SIDES[plans.leader],
        rules,
        {outcome: share(count) for outcome, count in zip(OUTCOMES, results, strict=True)},
        Sides(_estimate(map(float, stakes.home), results), _estimate(map(float, stakes.away), results[::-1])),
        Sides(*(share(counts.sum()) for counts in tally.first_changes)),
        Sides(*(_estimate(numbers, counts) if counts.any() else None for counts in tally.first_changes)),
        Sides(*(shares(numbers, counts) for counts in tally.changes)),
        Sides(*(shares(game.minutes, counts) for counts in tally.changes)),
        Sides(*map(share, tally.short_handed)),
        Sides(*(one.expected[player] if one else None for player, one in enumerate(answers))),
        Sides(*(first_change(one, player) if one else None for player, one in enumerate(answers))),
    )


def _best_answer(
    plans: Plans, player: int, rules: Sides[Rule | None], policies: Sides[Policy]
) -> Solution | None:
    game = plans.game
    if rules[player] or not rules[1 - player] or game.scenario.bench[player].habit is not None:
        return None
    pair: tuple[Conduct, Conduct] = (game.beliefs[player], policies[1 - player])
    conducts = Sides(*seen_by(player, pair))
    return play_out(game, plans.leader, conducts)


def _estimate(values: Iterable[float], counts: Indices) -> Estimate:
    listed = np.array(list(values))
    mean = float(np.average(listed, weights=counts))
    return Estimate(mean, math.sqrt(np.average((listed - mean) ** 2, weights=counts) / counts.sum()))


class _Tally:
    """Counts of matches. Changes are by [side, step]."""

    def __init__(self, game: MatchGame) -> None:
        self.results, self.short_handed = np.zeros(3, int), np.zeros(2, int)
        self.changes, self.first_changes = np.zeros((2, 2, len(game.steps)), int)


def _play(
    game: MatchGame,
    leader: int,
    policies: Sides[Policy],
    count: int,
    random: np.random.Generator,
    tally: _Tally,
) -> None:
    states = np.repeat(np.array(game.starts())[:, None], count, axis=1)
    leads, unchanged = np.full(count, game.situation.lead), np.full((2, count), True)
    playing = np.arange(count)
    for at, step in enumerate(game.steps):
        if at and step.start == END_OF_NORMAL_TIME:
            playing = np.flatnonzero(leads == game.level)
            states[:, playing] = [
                one.extended[states[side, playing]] for side, one in enumerate(game.benches)
            ]
        now = states[:, playing]
        columns = np.clip(leads[playing] - game.leads.start, 0, len(game.leads) - 1)
        for player in (leader, 1 - leader):
            choices = policies[player][at][now[0], now[1], columns]
            now[player] = game.benches[player].menu(step.start).leads_to[now[player], choices]
            changing = playing[choices != HOLD]
            tally.changes[player, at] += len(changing)
            tally.first_changes[player, at] += unchanged[player, changing].sum()
            unchanged[player, changing] = False
        home, away = (one.lineup_of[now[side]] for side, one in enumerate(game.benches))
        goals = (
            game.truth.factors_of(step.start, home, away)
            * game.truth.baseline(step.start, game.leads)[:, columns]
        )
        scored, conceded = random.poisson(goals)
        leads[playing] += scored - conceded
        for player, leads_to, risks in game.mishaps[step.start]:
            struck = random.random(len(playing)) < risks[now[player]]
            now[player, struck] = leads_to[now[player, struck]]
        states[:, playing] = now
        if 0 < step.whistle < 1:
            playing = playing[random.random(len(playing)) >= step.whistle]
    tally.results += np.bincount(1 - np.sign(leads - game.level), minlength=3)
    for player, bench in enumerate(game.benches):
        tally.short_handed[player] += np.array([one.lineup.short for one in bench.states])[
            states[player]
        ].sum()
