"""Fit the goal model to a history of matches."""

import datetime
import math
from collections.abc import Callable, Collection, Mapping, Sequence

import numpy as np

from subsim.arrays import Floats
from subsim.errors import SubsimError
from subsim.football.clock import NORMAL_TIME, USUAL_ADDED_TIME
from subsim.goals.changes import CHANGE_NAMES, FRESH_FROM, STEP_NAMES
from subsim.goals.fit.added_time import added_time_growth, added_time_lengths
from subsim.goals.fit.benches import bench_timing, five_allowed, injury_rate
from subsim.goals.fit.changes import fit_changes, on_the_pitch
from subsim.goals.fit.exposure import Exposure, exposure_of
from subsim.goals.fit.history import GOAL, RED, SLOTS, UNKNOWN, History, slots_played
from subsim.goals.fit.newton import Estimates, maximise, moment_design
from subsim.goals.fit.players import output_of, sent_off_rate
from subsim.goals.fit.teams import YEAR, team_design
from subsim.goals.fit.usual import usual_changes
from subsim.goals.hazard import (
    BANDS,
    FINER_TERMS,
    MEN_TERMS,
    SECOND_HALF_ADDED,
    SHARED_TERMS,
    STANCE_TERMS,
    Effect,
)
from subsim.goals.model import GoalModel, situation_key
from subsim.goals.players import PlayerEstimates

FEWEST_GOALS = 20
LATEST_MATCHES = 30
HALF_LIFE_YEARS = 1
PLACES = 6


def fit_history(
    history: History,
    credit: str = "",
    links: Sequence[str] = (),
    on_progress: Callable[[float], None] = lambda _: None,
) -> GoalModel:
    """Three fits: the effects to report, and forecasts for teams of known and of unknown strength."""
    if (goals := int(history.tally(GOAL).sum())) < FEWEST_GOALS:
        raise SubsimError(
            f"there are {goals} goals, too few to fit", f"Give matches with at least {FEWEST_GOALS}."
        )
    exposure, teams = exposure_of(history), team_design(history)
    missing = _not_estimable(exposure)
    reported, forecasting = (
        [name for name in (*SHARED_TERMS, *extra) if name not in missing]
        for extra in (STANCE_TERMS, FINER_TERMS)
    )
    on_progress(0.3)
    full = maximise(exposure, reported, teams)
    on_progress(0.8)
    # Teams' form comes from all their matches: weighting it too would pass their strength off as the lead's effect.
    weights = recency_weights(history)
    unknown = maximise(exposure.weighted(weights), forecasting, None)
    known = maximise(exposure.weighted(weights, full.team_factors), forecasting, None)
    added_time, growth = added_time_lengths(history, weights), added_time_growth(history, weights)
    changes, players = changes_and_players(history, full.team_factors)
    modern = five_allowed(history)
    stances = [at for at, name in enumerate(reported) if name in STANCE_TERMS]
    return GoalModel(
        ", ".join(filter(None, (f"{len(history):,} matches", _years(history), credit))),
        len(history),
        _reported_effects(full),
        _rounded({reported[at]: full.values[at] for at in stances}),
        {
            reported[at]: _rounded({reported[to]: full.covariance[at, to] for to in stances}, 2)
            for at in stances
        },
        missing | _changes_not_estimated(history, changes) | _players_not_estimated(history, players),
        _forecast_terms(unknown, growth),
        _forecast_terms(known, growth),
        _situations_by_minute(history, added_time or {USUAL_ADDED_TIME: 1.0}),
        added_time,
        injury_rate(history, weights),
        bench_timing(history, modern),
        tuple(links),
        changes,
        usual_changes(history, weights),
        bench_timing(history, ~modern),
        players,
        FRESH_FROM,
    )


def changes_and_players(
    history: History, team_factors: Floats
) -> tuple[dict[str, tuple[Effect, Effect]], PlayerEstimates]:
    """What follows each kind of change, fitted together with the players' output where that is known."""
    output, sent_off = output_of(history), sent_off_rate(history, recency_weights(history))
    changes, slopes = fit_changes(
        history, team_factors, [on_the_pitch(history, output.gained)] if output else []
    )
    if output and slopes:
        return changes, PlayerEstimates(slopes[0], output.usual, sent_off)
    return changes, PlayerEstimates(sent_off=sent_off)


def recency_weights(history: History) -> Floats:
    """The game drifts (added time has grown, for one), so a match's weight halves with each year of age.

    The latest few all count in full, so that one mistyped date cannot make the rest look old.
    """
    today = history.days[-1 - min(LATEST_MATCHES, len(history) // 10)]
    weights: Floats = 0.5 ** (np.maximum(0, today - history.days) / (HALF_LIFE_YEARS * YEAR))
    return weights


def _years(history: History) -> str:
    first, last = (datetime.date.fromordinal(int(day)) for day in history.days[[0, -1]])
    if last == datetime.date.min:
        return ""
    return f"{first.year} to {last.year}" if last.year > first.year else str(last.year)


def _forecast_terms(fit: Estimates, added_time_growth: float) -> dict[str, float]:
    terms, added_time = fit.by_name(), BANDS[SECOND_HALF_ADDED].name
    if added_time in terms:
        terms[added_time] += math.log(added_time_growth)
    return _rounded(terms)


def _rounded(values: Mapping[str, float], power: int = 1) -> dict[str, float]:
    return {name: round(float(value), power * PLACES) for name, value in values.items()}


def _reported_effects(fit: Estimates) -> dict[str, Effect]:
    """Main effects averaged over the other side's stance, which is what they would be with no interactions."""
    pairs = [at for at, name in enumerate(fit.terms) if "_x_" in name]
    transform = np.eye(len(fit.terms))
    transform[:, pairs] -= fit.covariance[:, pairs] @ np.linalg.inv(fit.covariance[np.ix_(pairs, pairs)])
    transform[pairs] = np.eye(len(fit.terms))[pairs]
    values, errors = transform @ fit.values, np.sqrt(np.diag(transform @ fit.covariance @ transform.T))
    rows = zip(fit.terms, values.round(PLACES).tolist(), errors.round(PLACES).tolist(), strict=True)
    return {name: Effect(value, error) for name, value, error in rows}


def _not_estimable(exposure: Exposure) -> dict[str, str]:
    terms = (*SHARED_TERMS, *STANCE_TERMS)
    applies = moment_design(exposure, terms) != 0
    minutes, goals = exposure.minutes.sum(axis=0) @ applies, exposure.goals.sum(axis=0) @ applies
    absent = {
        **dict.fromkeys(MEN_TERMS, "the data has no red cards"),
        **dict.fromkeys(STANCE_TERMS, "the data has no such substitutions with both positions known"),
        **{band.name: "the data marks no goals in added time" for band in BANDS if band.usual_length},
    }
    no_home = (
        {} if any(moment.home == 1 for moment in exposure.moments) else {"home": "every ground was neutral"}
    )
    return no_home | {
        name: "no goal was scored in that state" if played else absent.get(name, "it never happened")
        for name, played, scored in zip(terms, minutes, goals, strict=True)
        if not scored
    }


def _changes_not_estimated(history: History, estimated: Collection[str]) -> dict[str, str]:
    reasons = dict.fromkeys(CHANGE_NAMES, "too few goals followed such changes")
    if not history.event_shift.any():
        reasons |= dict.fromkeys(STEP_NAMES, "the data gives no positions for its substitutions")
    return {name: reason for name, reason in reasons.items() if name not in estimated}


def _players_not_estimated(history: History, players: PlayerEstimates) -> dict[str, str]:
    reasons = {
        "output": "too few goals, assists and changes have players' names and positions",
        "sent_off": "too few named players were booked and then sent off",
    }
    if (history.event_players == UNKNOWN).all():
        reasons = dict.fromkeys(reasons, "the data names no players")
    return {name: reason for name, reason in reasons.items() if getattr(players, name) is None}


def _situations_by_minute(history: History, added_time: Mapping[int, float]) -> list[dict[str, int]]:
    found = [_situations(history, minute) for minute in range(NORMAL_TIME + 1)]
    for added in range(1, max(added_time)):
        still_going = sum(chance for length, chance in added_time.items() if length > added)
        counts = _situations(history, NORMAL_TIME + added)
        found.append({key: scaled for key, count in counts.items() if (scaled := round(count * still_going))})
    return found


def _situations(history: History, minute: int) -> dict[str, int]:
    slots = min(slots_played(minute), SLOTS)
    states = np.hstack([history.tally(GOAL, slots), history.tally(RED, slots)])
    sizes = tuple(states.max(axis=0) + 1)
    codes, counts = np.unique(np.ravel_multi_index(tuple(states.T), sizes), return_counts=True)
    found: dict[str, int] = {}
    for state, count in zip(
        np.array(np.unravel_index(codes, sizes)).T.tolist(), counts.tolist(), strict=True
    ):
        for key in dict.fromkeys((situation_key(state[:2]), situation_key(state[:2], state[2:]))):
            found[key] = found.get(key, 0) + count
    return found
