"""The standard tactics by plain recursion on the rules as docs/benches.md states them, with every player told apart.

From the product it takes only the clock, the fitted numbers, and the goal rates with usual changes divided out.
"""

import math
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from subsim.goals.changes import FRESH_FROM
from tests.match.plain_match import TIE, mixed, put

LINES = {"DF": 0, "MF": 1, "FW": 2}
SCORES = [(home, away) for home in range(6) for away in range(6 - home)]


class Bench(NamedTuple):
    changes: int
    windows: int
    shape: int = 0
    fresh: int = 0
    used: frozenset = frozenset()
    short: bool = False


class PlainStandard:
    """Home decides first. A side's sheet is a list of positions, or None for a bench that names nobody."""

    def __init__(self, game, sheets=(None, None), bounded=True):
        self.game, self.scenario, self.sheets = game, game.scenario, sheets
        self.bounded, self.effects = bounded, game.scenario.table.changes
        terms = self.scenario.model.known_teams
        self.short = math.exp(terms["a_man_down"]), math.exp(terms["a_man_up"])
        for name in ("value", "replied", "played", "injured", "lawful"):
            setattr(self, name, cache(getattr(self, name)))

    def now(self):
        benches = tuple(Bench(one.changes, one.windows) for one in (side.bench for side in self.game.benches))
        return self.value(0, self.game.situation.lead, benches)

    def lawful(self, side, bench, is_break):
        """Each change, as (how many, the new shape, who has come on)."""
        found, sheet = set(), self.sheets[side]
        for count in range(1, bench.changes + 1) if bench.windows or is_break else ():
            if sheet is None:
                found |= {
                    (count, shape, bench.used)
                    for shape in (0, 2, -2)
                    if abs(shape - bench.shape) <= 2 * count
                }
                continue
            for on in combinations(set(range(len(sheet))) - bench.used, count):
                for offs in product(LINES.values(), repeat=count):
                    shape = bench.shape + sum(LINES[sheet[at]] for at in on) - sum(offs)
                    if abs(shape) <= 2:
                        found.add((count, shape, bench.used | frozenset(on)))
        return found

    def options(self, side, at, lead, bench):
        now, own_lead = self.game.minutes[at], -lead if side else lead
        made, most = 5 - bench.changes, self.scenario.table.usual.most(now, own_lead)
        is_past = made > most or (made == most and bench.changes == self.scenario.bench[side].changes)
        lawful = self.lawful(side, bench, now.is_break)
        for count, shape, used in lawful:
            is_new = shape != bench.shape
            is_fewest = count == min(other for other, to, _ in lawful if to == shape)
            steps_out = shape % 2 and shape * (shape - bench.shape) > 0
            suits = not steps_out or (shape < bench.shape) == (own_lead > 0)
            in_time = now.period > 1 and (made + count <= most or (is_past and is_new and is_fewest))
            if (in_time and suits) or not self.bounded:
                windows = bench.windows - (not now.is_break)
                yield Bench(
                    bench.changes - count,
                    windows,
                    shape,
                    bench.fresh + count * (now >= FRESH_FROM),
                    used,
                    bench.short,
                )

    def best(self, side, at, lead, benches, then):
        hold = then(at, lead, benches)
        options = [
            then(at, lead, put(benches, side, new)) for new in self.options(side, at, lead, benches[side])
        ]
        best = max(options, key=lambda points: (round(points[side], 12), -points[1 - side]), default=hold)
        return best if best[side] > hold[side] + TIE else hold

    def value(self, at, lead, benches):
        return self.best(0, at, lead, benches, self.replied)

    def replied(self, at, lead, benches):
        return self.best(1, at, lead, benches, self.played)

    def played(self, at, lead, benches):
        now, leads = self.game.minutes[at], self.game.leads
        goals = self.game.truth.baseline(now, leads)[:, leads.index(lead)].tolist()
        for side, bench in enumerate(benches):
            effects = [self.effects.after(bench.shape), *[self.short] * bench.short]
            for scored, conceded in effects + [self.effects.per_substitute] * (
                bench.fresh if now.period > 1 else 0
            ):
                goals[side], goals[1 - side] = goals[side] * scored, goals[1 - side] * conceded
        outcomes = []
        for home, away in SCORES:
            chance = math.prod(
                math.exp(-mean) * mean**n / math.factorial(n)
                for mean, n in zip(goals, (home, away), strict=True)
            )
            new_lead = max(leads[0], min(leads[-1], lead + home - away))
            outcomes.append((chance, self.injured(at, new_lead, benches)))
        return mixed(outcomes)

    def injured(self, at, lead, benches):
        is_late = self.game.minutes[at] >= FRESH_FROM

        def outcomes(side):
            bench, rate = benches[side], self.game.benches[side].injury_rate
            replaced = bench._replace(
                changes=bench.changes - 1, windows=bench.windows - 1, fresh=bench.fresh + is_late
            )
            hurt = replaced if bench.changes and bench.windows else bench._replace(short=True)
            return [(1 - rate, bench), (rate, hurt)] if rate else [(1, bench)]

        final, ends = ((3, 0) if lead > 0 else (0, 3) if lead else (1, 1)), self.game.steps[at].whistle
        if ends == 1:
            return final
        on = [
            (p * q * (1 - ends), self.value(at + 1, lead, (h, a)))
            for p, h in outcomes(0)
            for q, a in outcomes(1)
        ]
        return mixed([(ends, final), *on])
