"""What `run` recommends on the clock, as one number moves. Each value tried solves the rest of the match."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from subsim.analysis.advice.recommend import clock_games, recommend
from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.sweep.dials import Dial, minute_dial
from subsim.analysis.sweep.segments import LineSweep
from subsim.analysis.table.switches import little_at_stake
from subsim.exact import from_float
from subsim.football.clock import HALF_TIME, NORMAL_TIME
from subsim.football.sides import Sides
from subsim.football.situation import Strength
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

WHOLE_REACH = 1.5
MINUTES_APART = 5
LEADS = (1, 0, -1)


def percent_change(multiplier: float) -> int:
    """Multipliers are tried, and named, in whole percents."""
    return round(100 * (multiplier - 1))


def gist(advice: Recommendation, timed: bool = True) -> tuple[object, ...]:
    """Which change, and whether now or later. The exact minute and the number of players may differ."""
    named = advice.move.subs if advice.move else ()
    return advice.action if timed or not advice.move else None, advice.tactic, named


class Spell(NamedTuple):
    """Values from `low` to `high` that give the same advice."""

    low: float
    high: float
    advice: Sides[Recommendation]


class AdviceFlip(NamedTuple):
    line: "AdviceLine"
    player: int
    spell: Spell
    """All the values, next to each other, that give this bench the new advice."""

    @property
    def gap(self) -> float:
        """How far off it is, as a share of the way from the present value to the end of those tried."""
        typed, spells = self.line.dial.typed, self.line.spells
        if self.spell.low > typed:
            return (self.spell.low - typed) / (spells[-1].high - typed)
        return (typed - self.spell.high) / (typed - spells[0].low)


@dataclass(frozen=True)
class AdviceLine:
    dial: Dial
    spells: tuple[Spell, ...]
    as_it_stands: Sides[Recommendation]
    timed: bool = True
    """Whether a change now and the same change later count as different advice."""
    ends_only: bool = False
    """A large game takes seconds to solve, so the values in between are not tried."""

    @property
    def today(self) -> Spell:
        return next(one for one in self.spells if one.low <= self.dial.typed <= one.high)

    def spells_of(self, player: int) -> list[Spell]:
        """Joined wherever only the other bench's advice changes."""
        return _joined(self.spells, lambda both: gist(both[player], self.timed))

    def flips(self) -> Iterator[AdviceFlip]:
        """For each bench, the nearest other advice below the present value, and above it."""
        for player in range(2):
            for before, after in pairwise(self.spells_of(player)):
                if after.low <= self.dial.typed <= after.high:
                    yield AdviceFlip(self, player, before)
                elif before.low <= self.dial.typed <= before.high:
                    yield AdviceFlip(self, player, after)


def nearest_advice_flips(lines: Sequence[AdviceLine]) -> list[AdviceFlip]:
    return sorted((flip for line in lines for flip in line.flips()), key=lambda flip: flip.gap)


def is_settled(scenario: Scenario, advice: Iterable[Recommendation]) -> bool:
    """Whether nothing that either bench does is worth anything, as in a rout."""
    return little_at_stake(scenario) and all(one.size == "nothing" for one in advice)


def follows_advice(scenario: Scenario, line: LineSweep) -> bool:
    """On a typed table, only if the order never flips. One cell of the standard tactics is nothing to the clock."""
    if line.dial is None or scenario.goal_cells is None:
        return False
    return (
        line.dial.kind != "goals"
        if isinstance(scenario.table, StandardTactics)
        else len(line.segments()) == 1
    )


def advice_lines(scenario: Scenario, dials: Sequence[Dial]) -> list[AdviceLine]:
    today = recommend(scenario)
    return [advice_line(scenario, dial, today=today) for dial in dials]


def advice_line(
    scenario: Scenario, dial: Dial, whole: bool = False, today: Sides[Recommendation] | None = None
) -> AdviceLine:
    """Two values that give the same advice are taken to have no other between them."""
    values = sorted({*_values(dial, whole), dial.typed})
    typed = values.index(dial.typed)
    # Standard plans keep to the pace of real benches, so "later" is seldom more than a few minutes away.
    timed = not isinstance(scenario.table, StandardTactics)

    def gists(both: Sides[Recommendation]) -> object:
        return [gist(one, timed) for one in both]

    ends_only = bool((games := clock_games(scenario)) and games.home.is_large)
    finest = len(values) if ends_only else 1

    @cache
    def advice_at(at: int) -> Sides[Recommendation]:
        if at == typed:
            return today or recommend(scenario)
        return recommend(_turned(scenario, dial, values[at]))

    def tried(low: int, high: int) -> set[int]:
        if high - low <= finest or gists(advice_at(low)) == gists(advice_at(high)):
            return {low, high}
        return tried(low, (low + high) // 2) | tried((low + high) // 2, high)

    # The minute brings other benches with it, so advice can come and go between two that agree.
    firsts = {0, typed, len(values) - 1, *(range(0, len(values), 2 * MINUTES_APART) if dial.minutes else ())}
    places = sorted({typed}.union(*(tried(*ends) for ends in pairwise(sorted(firsts)))))
    spells = _joined([Spell(values[at], values[at], advice_at(at)) for at in places], gists)
    return AdviceLine(dial, tuple(spells), advice_at(typed), timed, ends_only)


def lines_by_lead(scenario: Scenario) -> dict[int, AdviceLine]:
    """For each of the home side's leads, every few minutes of the second half. Each spell is one minute."""
    dial, today, lines = minute_dial(scenario), recommend(scenario), {}
    places = [
        at
        for at, now in enumerate(dial.minutes)
        if now == HALF_TIME
        or (now > HALF_TIME and now.number < NORMAL_TIME and now.played % MINUTES_APART == 0)
    ]
    for lead in LEADS:
        in_match = lead - scenario.carried_lead
        score = Sides(max(in_match, 0), max(-in_match, 0))
        lines[lead] = AdviceLine(
            dial,
            tuple(Spell(at, at, recommend(scenario.at(dial.minutes[at], score))) for at in places),
            today,
        )
    return lines


def _joined(spells: Sequence[Spell], key: Callable[[Sides[Recommendation]], object]) -> list[Spell]:
    runs = (list(run) for _, run in groupby(spells, lambda one: key(one.advice)))
    return [Spell(run[0].low, run[-1].high, run[0].advice) for run in runs]


def _values(dial: Dial, whole: bool) -> list[float]:
    if dial.minutes:
        now = dial.minutes[round(dial.typed)]
        first = dial.minutes[0] if whole else min(now, HALF_TIME)
        same_phase = [
            (at, one) for at, one in enumerate(dial.minutes) if one.in_extra_time == now.in_extra_time
        ]
        return [at for at, one in same_phase if one >= first and (one.is_break or not one.added)]
    if dial.kind == "strength":
        tenths = range(math.ceil(dial.low * 10), math.floor(dial.high * 10) + 1)
        return [one / 10 for one in tenths if one != round(dial.typed * 10)]
    (low, high), reach = dial.plausible, WHOLE_REACH if whole else 1
    if dial.scorer:
        hundredths = range(math.ceil(100 * low / reach), math.floor(100 * high * reach) + 1)
        return [one / 100 for one in hundredths]
    percents = range(percent_change(low / reach), percent_change(high * reach) + 1)
    return [(100 + one) / 100 for one in percents if one != percent_change(dial.typed)]


def _turned(scenario: Scenario, dial: Dial, value: float) -> Scenario:
    if dial.minutes:
        return scenario.at(dial.minutes[round(value)], scenario.needed_situation("varying the minute").score)
    if dial.range:
        return replace(scenario, table=scenario.needed_goals_table().with_middle(dial.range, value))
    if dial.is_goals and dial.goals_at:
        rows = dial.goals_at(np.array([value]))[..., 0].tolist()
        cells = tuple(tuple(Sides(*map(from_float, cell)) for cell in row) for row in rows)
        return replace(scenario, table=replace(scenario.needed_goals_table(), goals=cells))
    goals = Sides(*(from_float(round((dial.total_goals + edge) / 2, 6)) for edge in (value, -value)))
    return replace(scenario, conditions=replace(scenario.conditions, strength=Strength(expected_goals=goals)))


def usual_change(lines: Mapping[int, AdviceLine], player: int, own_lead: int) -> tuple[Recommendation, bool]:
    """The commonest advice to a bench with this lead, and whether it gets that at every minute."""
    told = [one.advice[player] for one in lines[-own_lead if player else own_lead].spells]
    kinds = Counter(gist(one, timed=False) for one in told)
    return max(told, key=lambda one: kinds[gist(one, timed=False)]), len(kinds) == 1
