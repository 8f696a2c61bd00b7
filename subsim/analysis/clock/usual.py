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
    leads: range

    @property
    def shares(self) -> Floats:
        """[step, lead, short or not, changes made from now, net steps]: where it stands, given the lead."""
        return _shares(self)

    def multipliers(
        self,
        changes: ChangeEffects,
        legs: tuple[float, float],
        tired_from: Minute,
        short: tuple[float, float],
    ) -> dict[Minute, Floats]:
        """For each minute, [scored or conceded, lead]."""
        shares, minutes = self.shares, self.situation.clock.minutes(self.situation.now)
        by_steps = np.array([changes.after(steps) for steps in NET_STEPS])
        # Each is [short or not, changes made, net steps, scored or conceded].
        by_men = np.array([(1, 1), short])[:, None, None]
        by_legs = np.array([np.power(legs, made) for made in range(shares.shape[3])])[:, None]
        untired, tired = by_men * np.ones_like(by_legs) * by_steps, by_men * by_legs * by_steps
        found: dict[Minute, Floats] = {}
        for (_, is_tired), run in groupby(minutes, lambda now: (_spell(now), now >= tired_from)):
            spell = list(run)
            first = minutes.index(spell[0])
            mean = np.tensordot(
                shares[first : first + len(spell)].mean(axis=0), tired if is_tired else untired, 3
            )
            found |= dict.fromkeys(spell, mean.T)
        return found


def _spell(now: Minute) -> tuple[int, int]:
    """So few changes are made in the first half that it is one spell."""
    return now.period, 0 if now < HALF_TIME else now.played // SPELL


@lru_cache(maxsize=16)
def _shares(bench: UsualBench) -> Floats:
    """Windows are not counted, since real benches' rates of change allow for them. A bench with none waits."""
    situation, laws, leads = bench.situation, bench.laws, np.array(bench.leads)
    standings = np.sign(leads + situation.carried_lead) * (-1 if bench.player else 1)
    minutes, left = situation.clock.minutes(situation.now), bench.left
    made_before = laws.allowance(situation.now).changes - left.changes
    counts = laws.allowance(minutes[-1]).changes - made_before + 1
    mass = np.zeros((len(leads), 2, counts, len(NET_STEPS)))
    # A trace at every other lead gives each one an answer from the first step.
    mass[:, 0, 0, NET_STEPS.index(0)] = np.where(leads == situation.lead, 1, _TRACE)
    shares, moves = [], {}
    for now in minutes:
        if now == END_OF_NORMAL_TIME and now != situation.now:
            left = laws.entering_extra_time(left)
            mass = np.multiply.outer(np.where(standings, _TRACE, 1), mass[standings == 0][0])
        for standing in (-1, 0, 1) if laws.has_window(left, now) else ():
            chances = tuple(
                bench.customs.chances(now, standing, made_before + made) for made in range(left.changes)
            )
            change = _changing(chances, bench.customs.steps(now, standing), counts)
            at = standings == standing
            mass[at] = (mass[at].reshape(-1, len(change)) @ change).reshape(-1, *mass.shape[1:])
        shares.append(mass / mass.sum(axis=(1, 2, 3), keepdims=True))
        no_cover = slice(left.changes if left.windows else 0, None)
        hurt = mass[:, 0, no_cover] * bench.injury_rate
        mass[:, 0, no_cover] -= hurt
        mass[:, 1, no_cover] += hurt
        if (stretch := bench.rates.stretch(now)) not in moves:
            moves[stretch] = step_matrices(bench.rates.goals(now, leads)).T
        mass = (moves[stretch] @ mass.reshape(len(leads), -1)).reshape(mass.shape)
    return np.array(shares)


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
