"""Fit what follows a change: a Poisson hazard for minutes 50 to 90, with errors clustered by match.

It holds the minute, the score, the venue, red cards and both teams' form, and asks what each side's net steps and
fresh substitutes add to its goals and to its opponent's, and what the output that it has gained adds to its own.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from subsim.arrays import Floats, Integers
from subsim.football.clock import NORMAL_TIME, Minute
from subsim.goals.changes import CHANGE_NAMES, FRESH_FROM, MOST_STEPS, STEPS
from subsim.goals.fit.history import GOAL, RED, SUB, History, slot_of
from subsim.goals.hazard import MOST_LEAD, MOST_MEN, Effect

FIRST_MINUTE = 50
BAND_MINUTES = 5
MOST_SUBSTITUTES = 6
FEWEST_GOALS = 20
"""At each end, with a change of that kind on the pitch."""
RIDGE = 0.25
FITTED_SLOTS = range(slot_of(Minute(FIRST_MINUTE)), slot_of(Minute(NORMAL_TIME)) + 2)
"""With one more, going into which the goals of the last are known."""
_THOUSANDTHS = 1000


class _State(NamedTuple):
    """Whole numbers from 0, from the point of view of the side that may score."""

    band: Integers
    venue: Integers
    lead: Integers
    men: Integers
    own_steps: Integers
    other_steps: Integers
    own_substitutes: Integers
    other_substitutes: Integers


_SIZES = (
    (NORMAL_TIME - FIRST_MINUTE) // BAND_MINUTES + 1,
    3,
    2 * MOST_LEAD + 1,
    2 * MOST_MEN + 1,
    *(2 * MOST_STEPS + 1,) * 2,
    *(MOST_SUBSTITUTES + 1,) * 2,
)


class ChangeFit(NamedTuple):
    changes: dict[str, tuple[Effect, Effect]]
    """Log ratios on goals scored and conceded, for each kind of change that was seen often enough."""
    amounts: list[Effect]
    """The log ratio on goals scored for a unit of each further amount. Empty if no change could be estimated."""


def fit_changes(
    history: History, team_factors: Floats, amounts: Sequence[Floats] = (), fresh_from: Minute = FRESH_FROM
) -> ChangeFit:
    """Each of `amounts` is from `on_the_pitch`, and is fitted together with the changes."""
    codes, goals = _side_minutes(history, fresh_from)
    distinct, state_of = np.unique(codes, return_inverse=True)
    state_of, states = state_of.reshape(len(history), -1), _State(*np.unravel_index(distinct, _SIZES))
    by_state = np.bincount(state_of.ravel(), goals.ravel())
    columns = {
        name: pair
        for name, pair in _change_columns(states).items()
        if all(by_state[column > 0].sum() >= FEWEST_GOALS for column in pair)
    }
    if not columns:
        return ChangeFit({}, [])
    changes = [sparse.csr_array(np.column_stack(pair).astype(float)) for pair in columns.values()]
    design = sparse.csr_array(sparse.hstack([*changes, *_controls(states)]))
    form = team_factors.reshape(-1, 2, 1) * (goals.mean() / team_factors.mean())
    effects = _clustered_poisson(design, state_of, amounts, np.broadcast_to(form, goals.shape), goals)
    return ChangeFit(
        {name: (effects[2 * at], effects[2 * at + 1]) for at, name in enumerate(columns)},
        effects[design.shape[1] :],
    )


def on_the_pitch(history: History, by_event: Floats) -> Floats:
    """[match, side, minute]: the total that a side's events have brought, going into each minute fitted."""
    whole = np.rint(by_event * _THOUSANDTHS).astype(int)
    return history.so_far(whole, FITTED_SLOTS)[..., :-1] / np.float32(_THOUSANDTHS)


def _side_minutes(history: History, fresh_from: Minute) -> tuple[Integers, Integers]:
    """[match, side, minute]: the state going into the minute, as one number, and the goals scored in it."""
    slots = FITTED_SLOTS
    goals, reds = (history.so_far(history.event_type == kind, slots) for kind in (GOAL, RED))
    substitutes = history.so_far(
        (history.event_type == SUB) & (history.event_slot >= slot_of(fresh_from)), slots
    )
    steps = np.clip(history.so_far(history.event_shift, slots), -MOST_STEPS, MOST_STEPS) + MOST_STEPS
    substitutes = np.minimum(substitutes, MOST_SUBSTITUTES)
    state = _State(
        np.minimum(np.arange(len(slots)), len(slots) - 3) // BAND_MINUTES,
        np.where(history.neutral[:, None], 1, [2, 0])[..., None],
        np.clip(goals - goals[:, ::-1], -MOST_LEAD, MOST_LEAD) + MOST_LEAD,
        np.clip(reds[:, ::-1] - reds, -MOST_MEN, MOST_MEN) + MOST_MEN,
        steps,
        steps[:, ::-1],
        substitutes,
        substitutes[:, ::-1],
    )
    return np.ravel_multi_index(state, _SIZES)[..., :-1].astype(np.int32), np.diff(goals)


def _change_columns(states: _State) -> dict[str, list[Integers]]:
    """On goals scored and conceded. What a side concedes is what its opponent scores."""
    shapes = (states.own_steps - MOST_STEPS, states.other_steps - MOST_STEPS)
    steps = [[(shape == one).astype(int) for shape in shapes] for one in STEPS]
    return dict(zip(CHANGE_NAMES, [*steps, [states.own_substitutes, states.other_substitutes]], strict=True))


def _controls(states: _State) -> list[sparse.csr_array]:
    """The lead's effect drifts with the clock, as the number of substitutes does, so each lead has its own slope."""
    rows = np.arange(len(states.band))

    def indicators(levels: Integers, values: Floats | float = 1.0) -> sparse.csr_array:
        return sparse.csr_array((np.broadcast_to(values, len(rows)), (rows, levels)))

    drift = indicators(states.lead, states.band / _SIZES[0] - 0.5)
    return [*map(indicators, (states.band, states.venue, states.lead, states.men)), drift]


def _clustered_poisson(
    design: sparse.csr_array, state_of: Integers, amounts: Sequence[Floats], form: Floats, goals: Integers
) -> list[Effect]:
    """The terms of `design`, which is [state, term], and then `amounts`. A slight ridge keeps them finite.

    The other arrays have a row for each match. An amount takes too many values to be part of the state.
    """
    states, (count, terms) = state_of.ravel(), design.shape
    flat = [amount.ravel() for amount in amounts]

    def totals(weights: Floats) -> Floats:
        """For each term, its sum over all the minutes with these weights."""
        return np.append(
            design.T @ np.bincount(states, weights, count), [weights @ amount for amount in flat]
        )

    seen = totals(goals.ravel().astype(float))
    values, moved = np.zeros(len(seen)), np.inf
    while moved > 1e-6:
        expected = (design @ values[:terms])[states]
        for value, amount in zip(values[terms:], flat, strict=True):
            expected += value * amount
        expected = (np.exp(expected, out=expected).reshape(form.shape) * form).ravel()
        information = np.zeros((len(values), len(values)))
        information[:terms, :terms] = (design.T @ (design * np.bincount(states, expected)[:, None])).toarray()
        for at, amount in enumerate(flat, terms):
            information[at] = information[:, at] = totals(expected * amount)
        information += RIDGE * np.eye(len(values))
        step = np.linalg.solve(information, seen - totals(expected) - RIDGE * values)
        moved = np.abs(step).max()
        values += step / max(1, moved)
    misses = np.subtract(goals.ravel(), expected, out=expected)
    by_state = sparse.csr_array((misses, states, np.arange(len(state_of) + 1) * state_of.shape[1]))
    by_amount = [(misses * amount).reshape(state_of.shape).sum(axis=1) for amount in flat]
    influence = np.linalg.solve(information, np.vstack([(by_state @ design).toarray().T, *by_amount]))
    return list(map(Effect, values.round(6).tolist(), np.sqrt((influence**2).sum(axis=1)).round(6).tolist()))
