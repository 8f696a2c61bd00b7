"""One bench's turn, in every state at once: what it chooses, and what follows from its choices.

A case is a state of the other bench and a lead.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from subsim.analysis.clock.benches import HOLD, Menu
from subsim.analysis.clock.bounds import Group
from subsim.arrays import Floats, Indices

WORTH_A_CHANGE, WORTH_A_CHANGE_IN_LARGE_GAMES = 1e-12, 5e-7
Choices = NDArray[np.uint8]
"""`HOLD`, or the number of an option on the minute's menu."""


def best_choices(
    groups: list[Group], own: Floats, other: Callable[[Indices, Indices], Floats] | None
) -> Choices:
    """Hold unless a change gains. Of equally good changes, take the worst for the other side, then the smallest.

    `own` is the bench's points, as [own state, case]. `other` looks up the other side's, by state and case. A large
    game goes without, since its ties are mostly rounding.
    """
    choices = np.full(own.shape, HOLD, np.uint8)
    least = WORTH_A_CHANGE if other else WORTH_A_CHANGE_IN_LARGE_GAMES
    for states, numbers, options, bars, may_hold in groups:
        offered = own[options]
        if bars is not None:
            offered.reshape(*options.shape, -1, bars.shape[-1])[...] += bars.astype(own.dtype)
        holding = own[states] + least
        holding[~may_hold] = -np.inf
        among_best = offered > np.maximum(offered.max(axis=0) - least, holding)
        # Bytes wrap around, so the greatest negated number is the smallest, and holding stays 0.
        chosen = -(among_best * -numbers[..., None]).max(axis=0)
        # Ties are rare, so the other side's points are looked up for those alone.
        if other and len(options) > 1 and (are_tied := among_best.sum(axis=0, dtype=np.uint8) > 1).any():
            tied, cases = np.divmod(np.flatnonzero(are_tied), are_tied.shape[1])
            conceded = np.where(among_best[:, tied, cases], other(options[:, tied], cases), np.inf)
            harshest = conceded <= conceded.min(axis=0) + least
            chosen[tied, cases] = numbers[harshest.argmax(axis=0), tied]
        choices[states] = chosen
    return choices


def after_choices(menu: Menu, choices: Choices, player: int, values: Floats) -> Floats:
    """Give each case the values of the state that the bench chooses. Both end in [home state, away state, lead]."""
    here = np.flatnonzero(choices != HOLD)
    if not len(here):
        return values
    stride = choices[0].size if player == 0 else choices.shape[2]
    states = here // stride % len(menu.options)
    there = here + stride * (
        menu.leads_to.take(states * menu.leads_to.shape[1] + choices.take(here)) - states
    )
    values = values.copy()
    for layer in values.reshape(len(values), -1):
        layer[here] = layer.take(there)
    return values
