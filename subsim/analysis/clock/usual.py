"""A bench that changes as real ones do, and what that does to its side's goals.

The baseline already holds those changes. The match game divides them out before it counts a bench's own.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np

from subsim.arrays import Floats
from subsim.football.clock import END_OF_NORMAL_TIME, HALF_TIME, Minute
from subsim.football.laws import Allowance, Laws
from subsim.football.situation import Situation
from subsim.goals.changes import MOST_STEPS, ChangeEffects
from subsim.goals.process import step_matrices
from subsim.goals.rates import GoalRates
from subsim.goals.usual import UsualChanges

NET_STEPS = range(-2 * MOST_STEPS, 2 * MOST_STEPS + 1)
SPELL = 5
"""Multipliers are averaged over so many minutes, which lets those steps share their work."""
_TRACE = 1e-9


@dataclass(frozen=True)
class UsualBench:
    """From the minute, the score and the changes that this bench really has."""

    customs: UsualChanges
    rates: GoalRates
    situation: Situation
    laws: Laws
    player: int
    left: Allowance
    injury_rate: float
    fresh_from: Minute
    leads: range

    def multipliers(
        self,
        changes: ChangeEffects,
        legs: tuple[float, float],
        tired_from: Minute,
        short: tuple[float, float],
    ) -> dict[Minute, Floats]:
        """For each minute, [scored or conceded, lead]."""
        by_steps = np.array([changes.after(steps) for steps in NET_STEPS])
        by_men_and_steps = np.array([(1, 1), short])[:, None] * by_steps
        found: dict[Minute, Floats] = {}
        for spell, shares in _with_fresh_legs(self, legs, tired_from):
            found |= dict.fromkeys(spell, (shares * by_men_and_steps).sum(axis=(1, 2)).T)
        return found


@lru_cache(maxsize=16)
def _with_fresh_legs(
    bench: UsualBench, legs: tuple[float, float], tired_from: Minute
) -> list[tuple[list[Minute], Floats]]:
    """For each spell, [lead, short or not, net steps, scored or conceded]: the shares, times what fresh legs do."""
    (shares, fresh), minutes, found = _shares(bench), bench.situation.clock.minutes(bench.situation.now), []
    for (_, is_tired), run in groupby(minutes, lambda now: (_spell(now), now >= tired_from)):
        spell = list(run)
        steps = slice(minutes.index(spell[0]), minutes.index(spell[-1]) + 1)
        effects = np.exp(np.log(legs) * fresh[steps, ..., None] * is_tired)
        found.append((spell, (shares[steps, ..., None] * effects).sum(axis=3).mean(axis=0)))
    return found


def _spell(now: Minute) -> tuple[int, int]:
    """So few changes are made in the first half that it is one spell."""
    return now.period, 0 if now < HALF_TIME else now.played // SPELL


@lru_cache(maxsize=16)
def _shares(bench: UsualBench) -> tuple[Floats, Floats]:
    """[step, lead, short or not, changes made from now, net steps]: the chance of standing there, given the lead, and
    how many of those changes then brought fresh legs, on average.

    Windows are not counted, since real benches' rates of change allow for them. A bench with none waits.
    """
    situation, laws, leads = bench.situation, bench.laws, np.array(bench.leads)
    standings = np.sign(leads + situation.carried_lead) * (-1 if bench.player else 1)
    minutes, left = situation.clock.minutes(situation.now), bench.left
    made_before = laws.allowance(situation.now).changes - left.changes
    counts = laws.allowance(minutes[-1]).changes - made_before + 1
    # The second layer is the first, weighted by the changes that were made too early to bring fresh legs.
    mass, made = np.zeros((len(leads), 2, 2, counts, len(NET_STEPS))), np.arange(counts)[:, None]
    # A trace at every other lead gives each one an answer from the first step.
    mass[:, 0, 0, 0, NET_STEPS.index(0)] = np.where(leads == situation.lead, 1, _TRACE)
    shares, fresh, moves = [], [], {}
    for now in minutes:
        if now == END_OF_NORMAL_TIME and now != situation.now:
            left = laws.entering_extra_time(left)
            mass = np.multiply.outer(np.where(standings, _TRACE, 1), mass[standings == 0][0])
        for standing in (-1, 0, 1) if laws.has_window(left, now) else ():
            chances = tuple(
                bench.customs.chances(now, standing, made_before + so_far) for so_far in range(left.changes)
            )
            change = _changing(chances, bench.customs.steps(now, standing), counts)
            at = standings == standing
            mass[at] = (mass[at].reshape(-1, len(change)) @ change).reshape(-1, *mass.shape[1:])
        if now < bench.fresh_from:
            mass[:, 1] = mass[:, 0] * made
        shares.append(mass[:, 0] / mass[:, 0].sum(axis=(1, 2, 3), keepdims=True))
        fresh.append(made - mass[:, 1] / np.maximum(mass[:, 0], np.finfo(float).tiny))
        no_cover = slice(left.changes if left.windows else 0, None)
        hurt = mass[:, :, 0, no_cover] * bench.injury_rate
        mass[:, :, 0, no_cover] -= hurt
        mass[:, :, 1, no_cover] += hurt
        if (stretch := bench.rates.stretch(now)) not in moves:
            moves[stretch] = step_matrices(bench.rates.goals(now, leads)).T
        mass = (moves[stretch] @ mass.reshape(len(leads), -1)).reshape(mass.shape)
    return np.array(shares), np.array(fresh)


@lru_cache(maxsize=256)
def _changing(chances: tuple[tuple[float, ...], ...], step_shares: tuple[float, ...], counts: int) -> Floats:
    """One step's matrix on (changes made, net steps). `chances` is [made so far][made now], while any are left."""
    size, places = len(NET_STEPS), np.arange(len(NET_STEPS))
    one_change = np.zeros((size, size))
    for steps, share in enumerate(step_shares, -MOST_STEPS):
        one_change[places, np.clip(places + steps, 0, size - 1)] += share
    powers = [np.linalg.matrix_power(one_change, count) for count in range(counts)]
    matrix = np.zeros((counts, size, counts, size))
    for made in range(counts):
        for count, chance in enumerate(chances[made] if made < len(chances) else (1.0,)):
            possible = max(0, min(count, len(chances) - made))
            matrix[made, :, made + possible] += chance * powers[possible]
    return matrix.reshape(counts * size, -1)
