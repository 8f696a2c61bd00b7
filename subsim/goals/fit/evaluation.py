"""Score forecasts forward in time: coefficients from before a date, and form from before each match."""

import datetime
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

import numpy as np

from subsim.arrays import Floats, Integers
from subsim.errors import SubsimError
from subsim.football.chances import OUTCOMES
from subsim.football.clock import NORMAL_TIME, Minute
from subsim.goals.fit.exposure import exposure_of, slot_lengths
from subsim.goals.fit.form import Evidence, running_form
from subsim.goals.fit.history import GOAL, RED, SLOTS, History, slots_played
from subsim.goals.fit.model import fit_history
from subsim.goals.fit.newton import moment_design
from subsim.goals.hazard import MOST_LEAD
from subsim.goals.model import GoalModel
from subsim.goals.process import play_out
from subsim.goals.rates import GoalRates
from subsim.goals.strength import strength_factors

MINUTE = 70
CHECKED_MINUTES = (15, 30, 45, 60, 70, 80, 89)
CHECKED_LEADS = range(-2, 3)
CHECKED_ADDED_TIME = tuple(Minute(NORMAL_TIME, added) for added in (2, 4, 6))
FEWEST_IN_A_GROUP = 20


@dataclass(frozen=True)
class Group:
    """Forecasts of one result that belong together, beside how often it happened."""

    outcome: str
    matches: int
    forecast: float
    observed: float

    @property
    def error(self) -> float:
        """The standard error of the observed share, if the forecast is right."""
        return math.sqrt(self.forecast * (1 - self.forecast) / self.matches)


@dataclass(frozen=True)
class Skill:
    """One way of forecasting at minute 70, beside a look-up by lead on the same matches."""

    matches: int
    score: float
    """The mean ranked probability score; lower is better."""
    by_lead: float
    error: float
    """The standard error of the difference between the two."""

    @property
    def gain(self) -> float:
        return 1 - self.score / self.by_lead if self.by_lead else 0.0

    @property
    def gain_error(self) -> float:
        return self.error / self.by_lead if self.by_lead else 0.0


@dataclass(frozen=True)
class Evaluation:
    test_from: datetime.date
    source: str
    with_form: Skill
    teams_unknown: Skill
    with_odds: Skill | None
    """On the matches that have pre-match odds."""
    calibration: tuple[Group, ...] = field(repr=False)
    """Of the forecasts with form."""
    baseline: dict[tuple[int, int], tuple[Group, ...]] = field(repr=False)
    """The teams-unknown baseline by minute and lead."""
    late_draws: dict[Minute, Group] = field(repr=False)
    """The same from level in added time. The real share includes matches that had already ended."""

    @property
    def matches(self) -> int:
        return self.with_form.matches

    @property
    def baseline_miss(self) -> tuple[float, float] | None:
        """The mean gap between the baseline's chances and the real shares, and what luck alone would give."""
        if not (groups := [group for three in self.baseline.values() for group in three]):
            return None
        miss = fmean(abs(group.observed - group.forecast) for group in groups)
        return miss, fmean(group.error for group in groups) * math.sqrt(2 / math.pi)


def ranked_probability_scores(chances: Floats, happened: Floats) -> Floats:
    scores: Floats = ((chances - happened).cumsum(axis=1)[:, :2] ** 2).mean(axis=1)
    return scores


def earlier_matches(history: History, test_from: datetime.date) -> int:
    count = int(np.searchsorted(history.days, test_from.toordinal()))
    if not 0 < count < len(history):
        first, last = (datetime.date.fromordinal(int(day)) for day in history.days[[0, -1]])
        cause = f"there are no matches {'from' if count else 'before'} {test_from}"
        raise SubsimError(cause, f"Choose a date after {first} and up to {last}.")
    return count


def _lead(history: History, minute: int | None = None) -> Integers:
    goals = history.tally(GOAL, SLOTS if minute is None else slots_played(minute))
    return goals[:, 0] - goals[:, 1]


def forecasts_from(history: History, model: GoalModel, start: int) -> Floats:
    """The chances at minute 70 of each match from `start` on, from its score, red cards and both teams' form."""
    factors = running_form(history, *_evidence(history, model, start))[start:]
    return _forecasts(history, model, np.arange(start, len(history)), factors)


def _forecasts(history: History, model: GoalModel, matches: Integers, factors: Floats | None) -> Floats:
    """With no `factors` on the two sides' goals, the teams are unknown."""
    cards, leads = history.tally(RED, slots_played(MINUTE))[matches], _lead(history, MINUTE)[matches]
    men = (cards[:, 1] - cards[:, 0]) * model.knows_red_cards
    neutral = history.neutral[matches]
    chances = np.empty((len(matches), 3))
    for extra, ground in set(zip(men.tolist(), neutral.tolist(), strict=True)):
        rates = GoalRates(model, factors is not None, extra, bool(ground))
        cases = (men == extra) & (neutral == ground)
        scales = (1.0, 1.0) if factors is None else factors[cases]
        chances[cases] = play_out(rates, model.clock(), [Minute(MINUTE)], leads[cases], scales).chances
    return chances


def _factors_from_odds(history: History, model: GoalModel, start: int) -> Floats:
    """[match, side], and NaN before `start` and where there are no odds."""
    implied, factors = 1 / history.odds, np.full((len(history), 2), np.nan)
    priced = ~np.isnan(implied[:, 0]) & (np.arange(len(history)) >= start)
    for ground in np.unique(history.neutral[priced]).tolist():
        cases = priced & (history.neutral == ground)
        chances = implied[cases] / implied[cases].sum(axis=1, keepdims=True)
        factors[cases] = strength_factors(model, chances, neutral=bool(ground))
    return factors


def _evidence(history: History, model: GoalModel, known: int) -> tuple[Evidence, Evidence]:
    """For whole matches, and up to minute 70. Added time is weighed by the first `known` matches only."""
    coefficients, found = model.known_teams, []
    for slots in (SLOTS, slots_played(MINUTE)):
        lengths = slot_lengths(history.first(known)) * (np.arange(SLOTS) < slots)
        exposure = exposure_of(history, lengths)
        rates = np.exp(moment_design(exposure, list(coefficients)) @ list(coefficients.values()))
        found.append(
            Evidence(history.tally(GOAL, slots).astype(float), (exposure.minutes @ rates).reshape(-1, 2))
        )
    return found[0], found[1]


def evaluate(history: History, test_from: datetime.date) -> Evaluation:
    start = earlier_matches(history, test_from)
    model, later = fit_history(history.first(start)), np.arange(start, len(history))
    happened = np.eye(3)[1 - np.sign(_lead(history))]
    by_lead = ranked_probability_scores(_look_up(history, happened, start), happened)

    def skill(matches: Integers, chances: Floats) -> Skill:
        ours, theirs = ranked_probability_scores(chances, happened[matches]), by_lead[matches]
        error = (theirs - ours).std() / math.sqrt(len(matches))
        return Skill(len(matches), float(ours.mean()), float(theirs.mean()), float(error))

    with_form, factors = forecasts_from(history, model, start), _factors_from_odds(history, model, start)
    priced = np.flatnonzero(~np.isnan(factors[:, 0]))
    at_a_home_ground = later[history.neutral[later] == 0]
    by_situation = partial(_baseline_groups, history, model, at_a_home_ground, happened)
    return Evaluation(
        test_from,
        model.source,
        skill(later, with_form),
        skill(later, _forecasts(history, model, later, None)),
        skill(priced, _forecasts(history, model, priced, factors[priced])) if len(priced) else None,
        _calibration(with_form, happened[later]),
        {
            (minute, lead): groups
            for minute in CHECKED_MINUTES
            for lead, groups in by_situation(Minute(minute), CHECKED_LEADS).items()
        },
        {
            minute: groups[OUTCOMES.index("draw")]
            for minute in CHECKED_ADDED_TIME
            if minute.added < model.clock().longest_added_time
            for groups in by_situation(minute, [0]).values()
        },
    )


def _look_up(history: History, happened: Floats, start: int) -> Floats:
    """For each match, how those before `start` ended from its lead at minute 70."""
    leads = np.clip(_lead(history, MINUTE), -MOST_LEAD, MOST_LEAD) + MOST_LEAD
    # A lead never seen before is taken to stand.
    counts = 1e-9 * np.eye(3)[1 - np.sign(np.arange(-MOST_LEAD, MOST_LEAD + 1))]
    np.add.at(counts, leads[:start], happened[:start])
    shares: Floats = counts / counts.sum(axis=1, keepdims=True)
    return shares[leads]


def _calibration(chances: Floats, happened: Floats) -> tuple[Group, ...]:
    tenths = np.minimum(9, chances * 10 // 1)
    return tuple(
        _group(at, chances[inside], happened[inside])
        for at in range(3)
        for tenth in range(10)
        if (inside := tenths[:, at] == tenth).sum() >= min(FEWEST_IN_A_GROUP, len(happened) / 10)
    )


def _group(outcome: int, chances: Floats, happened: Floats) -> Group:
    return Group(
        OUTCOMES[outcome],
        len(happened),
        float(chances[:, outcome].mean()),
        float(happened[:, outcome].mean()),
    )


def _baseline_groups(
    history: History,
    model: GoalModel,
    matches: Integers,
    happened: Floats,
    minute: Minute,
    leads: Sequence[int],
) -> dict[int, tuple[Group, ...]]:
    clock, standing = model.clock(), _lead(history, minute.number)[matches]
    outlook = play_out(GoalRates(model), clock, [clock.decision_at(minute)], leads)
    return {
        lead: tuple(_group(at, chances[None], happened[there]) for at in range(3))
        for lead, chances in zip(leads, outlook.chances, strict=True)
        if len(there := matches[standing == lead]) >= FEWEST_IN_A_GROUP
    }
