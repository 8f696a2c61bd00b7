"""Benches ranked by the minutes that they gave to substitutes, beside their rivals' at the same scores."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from subsim.arrays import Floats, Integers
from subsim.football.clock import HALF, NORMAL_TIME
from subsim.football.record import MatchRecord
from subsim.football.sides import SIDES, Side

CONFIDENCE = 0.95
WIDEST_LEAD = 2
FEWEST_IN_A_COMPETITION = 10
"""Competitions with fewer matches are pooled."""


class RankedBench(NamedTuple):
    """One bench's place. Minutes are for a match, summed over its substitutes."""

    team: str
    """Or its manager, in a ranking of managers."""
    rank: int
    matches: int
    minutes: float
    extra: float
    """Beyond what the competition's benches gave at the same minutes and scores."""
    margin: float | None
    """Half the width of its interval. None if no bench has two matches."""
    places: tuple[int, int]
    """The best and the worst place of the benches that cannot be told apart from it."""

    @property
    def interval(self) -> tuple[float, float] | None:
        return None if self.margin is None else (self.extra - self.margin, self.extra + self.margin)

    @property
    def differs_from_the_rest(self) -> bool:
        return self.margin is not None and abs(self.extra) > self.margin


@dataclass(frozen=True)
class Ranking:
    benches: tuple[RankedBench, ...]
    """From the most minutes to the fewest."""
    competitions: int

    @property
    def tells_any_apart(self) -> bool:
        return any(one.places != (1, len(self.benches)) for one in self.benches)

    def of(self, team: str) -> RankedBench | None:
        return next((one for one in self.benches if one.team == team), None)


def ranking_of(
    records: Sequence[MatchRecord], benches_of: Callable[[MatchRecord], Sequence[str]] = attrgetter("teams")
) -> Ranking:
    """Matches whose changes are not all known are left out. A bench with no name counts only towards the usual."""
    whole = [record for record in records if record.events is not None and record.missing_from is None]
    counts = Counter(record.competition for record in whole)
    pools: dict[Hashable, list[MatchRecord]] = defaultdict(list)
    for record in whole:
        is_alone = counts[record.competition] >= FEWEST_IN_A_COMPETITION
        pools[record.competition if is_alone else None, record.laws.changes].append(record)
    by_team: dict[str, list[Floats]] = defaultdict(list)
    for pool in pools.values():
        teams = (team for record in pool for team in benches_of(record))
        for team, minutes_and_extra in zip(teams, _minutes_and_extra(pool), strict=True):
            by_team[team].append(minutes_and_extra)
    competitions = {
        record.competition for record in whole if counts[record.competition] >= FEWEST_IN_A_COMPETITION
    }
    return Ranking(
        _ranked({team: np.array(rows) for team, rows in by_team.items() if team}), len(competitions)
    )


def _minutes_and_extra(records: Sequence[MatchRecord]) -> Floats:
    """[bench, minutes given or the extra], with each match's home bench before its away one."""
    benches = [(record, side) for record in records for side in SIDES]
    given = np.array([_minutes_given(*bench) for bench in benches])
    leads = np.array([_leads(*bench) for bench in benches]).clip(-WIDEST_LEAD, WIDEST_LEAD)
    cells = (leads + WIDEST_LEAD) * NORMAL_TIME + np.arange(NORMAL_TIME)
    usual = np.bincount(cells.ravel(), given.ravel()) / np.bincount(cells.ravel()).clip(min=1)
    return np.column_stack([given.sum(axis=1), (given - usual[cells]).sum(axis=1)])


def _minutes_given(record: MatchRecord, side: Side) -> Floats:
    """[minutes played]: the rest of the 90, for each player brought on by choice from half-time."""
    given = np.zeros(NORMAL_TIME)
    for event in record.events or ():
        is_chosen = event.type == "sub" and event.side == side and not event.is_forced
        if is_chosen and event.minute.period == 2 and event.minute.played < NORMAL_TIME:
            given[event.minute.played] += NORMAL_TIME - event.minute.played
    return given


def _leads(record: MatchRecord, side: Side) -> Integers:
    """[minutes played]: the side's own, going into that minute, or at half-time."""
    leads = np.zeros(NORMAL_TIME, int)
    for event in record.events or ():
        if event.type == "goal":
            known_from = HALF if event.minute.period == 1 else event.minute.played + 1
            leads[known_from:] += 1 if event.side == side else -1
    return leads


def _ranked(by_team: dict[str, Floats]) -> tuple[RankedBench, ...]:
    teams = sorted(by_team, key=lambda team: (-round(by_team[team][:, 1].mean(), 9), team.casefold()))
    extras = [by_team[team][:, 1] for team in teams]
    means, margins = np.array([one.mean() for one in extras]), _margins(extras)
    apart = np.zeros((len(teams), len(teams)), bool)
    if margins is not None and teams[1:] and _differ_at_all(extras):
        apart = np.abs(means[:, None] - means) > np.hypot(margins[:, None], margins) + 1e-9
    benches = []
    for at, team in enumerate(teams):
        alike = np.flatnonzero(~apart[at]) + 1
        benches.append(
            RankedBench(
                team,
                rank=at + 1,
                matches=len(extras[at]),
                minutes=float(by_team[team][:, 0].mean()),
                extra=float(means[at]),
                margin=None if margins is None else float(margins[at]),
                places=(int(alike[0]), int(alike[-1])),
            )
        )
    return tuple(benches)


def _match_to_match(extras: Sequence[Floats]) -> tuple[float, int]:
    """The variance of a bench's matches about its own mean, pooled over all, and its degrees of freedom."""
    freedom = sum(len(one) - 1 for one in extras)
    return sum(one.var() * len(one) for one in extras) / max(1, freedom), freedom


def _margins(extras: Sequence[Floats]) -> Floats | None:
    from scipy.special import stdtrit

    variance, freedom = _match_to_match(extras)
    if not freedom:
        return None
    return np.asarray(
        stdtrit(freedom, (1 + CONFIDENCE) / 2) * np.sqrt(variance / np.array([*map(len, extras)]))
    )


def _differ_at_all(extras: Sequence[Floats]) -> bool:
    """An analysis of variance. Without it, the first and the last of twenty equal benches would seem to differ."""
    from scipy.special import fdtri

    variance, freedom = _match_to_match(extras)
    overall = np.concatenate(extras).mean()
    between = sum(len(one) * (one.mean() - overall) ** 2 for one in extras) / (len(extras) - 1)
    return bool(between > variance * fdtri(len(extras) - 1, freedom, CONFIDENCE))
