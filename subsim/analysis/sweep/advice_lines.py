"""What `run` recommends as one number moves. Each value tried is solved afresh."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, pairwise, product
from typing import NamedTuple

import numpy as np

from subsim.analysis.advice.flips import MINUTES_APART, Told, flips_between, told_in, told_to
from subsim.analysis.advice.recommend import clock_games
from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.sweep.dials import Dial, chance_dial, goals_dial, minute_dial, range_dial
from subsim.analysis.sweep.directions import SHIFTS, Cell, Direction, all_cells
from subsim.analysis.table.ignored_keys import unheeded_keys
from subsim.analysis.table.switches import little_at_stake, tries_for_a_cell
from subsim.exact import from_float
from subsim.football.chances import Chances
from subsim.football.clock import HALF_TIME, NORMAL_TIME
from subsim.football.sides import Sides
from subsim.football.situation import Strength
from subsim.games.tables.table import PLAYERS, seen_by
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import ChancesTable

WHOLE_REACH = 1.5
MOST_CELLS = 4
VALUES_IN_LARGE_GAMES = 4
"""Each takes seconds to solve."""
SITUATIONS_APART = 5
LEADS = (1, 0, -1)


def percent_change(multiplier: float) -> int:
    """Multipliers are tried, and named, in whole percents."""
    return round(100 * (multiplier - 1))


class Spell(NamedTuple):
    """Values from `low` to `high` that give the same advice."""

    low: float
    high: float
    told: Sides[Told]


class AdviceFlip(NamedTuple):
    line: "AdviceLine"
    player: int
    spell: Spell
    """All the values, next to each other, that give this bench the new advice."""

    @property
    def is_only_timing(self) -> bool:
        before, after = (told[self.player].gist for told in (self.line.as_it_stands, self.spell.told))
        return before._replace(action=after.action) == after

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
    as_it_stands: Sides[Told]
    home_lead: int | None = None
    """Set for a line by minute at another score than the present one. It is on aggregate in a second leg."""

    @property
    def today(self) -> Spell:
        return next(one for one in self.spells if one.low <= self.dial.typed <= one.high)

    def spells_of(self, player: int) -> list[Spell]:
        """Joined wherever only the other bench's advice changes."""
        return _joined(self.spells, lambda both: both[player].gist)

    def flips(self) -> Iterator[AdviceFlip]:
        """For each bench, the nearest other advice either way; and another change, if that was only in the timing."""
        for player in PLAYERS:
            spells = self.spells_of(player)
            below = [
                AdviceFlip(self, player, spell) for spell in spells[::-1] if spell.high < self.dial.typed
            ]
            above = [AdviceFlip(self, player, spell) for spell in spells if spell.low > self.dial.typed]
            for flips in (below, above):
                yield from flips[:1]
                if flips and flips[0].is_only_timing:
                    yield from [flip for flip in flips if not flip.is_only_timing][:1]


def nearest_advice_flips(lines: Sequence[AdviceLine]) -> list[AdviceFlip]:
    """Those to another change come first."""
    flips = (flip for line in lines for flip in line.flips())
    return sorted(flips, key=lambda flip: (flip.is_only_timing, flip.gap))


def is_settled(scenario: Scenario, advice: Iterable[Recommendation]) -> bool:
    """Whether nothing that either bench does is worth anything, as in a rout."""
    return little_at_stake(scenario) and all(one.size == "nothing" for one in advice)


def follows_advice(scenario: Scenario, order_matters: bool) -> bool:
    """Whether a sweep is of the advice. It is of the order of play only where that is the whole story."""
    if scenario.goal_cells is None:
        return any(bench.habit is not None or bench.belief for bench in scenario.bench)
    return bool(scenario.table.shapes or unheeded_keys(scenario)) or not order_matters


def telling_lines(scenario: Scenario) -> tuple[AdviceLine, ...]:
    """Along the standard tactics' ranges, or else the numbers of the cells that the advice is likeliest to rest on."""
    today = told_in(scenario)
    cells = list(dict.fromkeys([*_cells_compared(scenario, today), *all_cells(scenario)]))[:MOST_CELLS]
    if scenario.table.shapes:
        dials = [range_dial(scenario, number) for number in scenario.table.ranges]
    elif scenario.goal_cells:
        dials = [goals_dial(scenario, cell, side) for cell in cells for side in PLAYERS]
    else:
        shifts = (SHIFTS["draw-to-win"], SHIFTS["draw-to-loss"])
        dials = [chance_dial(scenario, Direction(cell, *shift)) for cell in cells for shift in shifts]
    return tuple(advice_line(scenario, dial, today) for dial in dials)


def _cells_compared(scenario: Scenario, both: Sides[Told]) -> Iterator[Cell]:
    """Where each bench's best option leads once it is answered, and then its next best."""
    for rank, (_, advice) in product((0, 1), both):
        for option in advice.options[rank : rank + 1]:
            moves = seen_by(advice.player, (option.move, option.answer))
            row, column = (
                names.index(move.tactic) if move and move.tactic in names else bench.playing
                for names, bench, move in zip(scenario.tactics, scenario.bench, moves, strict=True)
            )
            yield row, column


def advice_line(scenario: Scenario, dial: Dial, today: Sides[Told], whole: bool = False) -> AdviceLine:
    values = _values(dial, whole)
    if (games := clock_games(scenario)) and games.home.is_large:
        values = np.quantile(values, np.linspace(0, 1, VALUES_IN_LARGE_GAMES), method="nearest").tolist()
    values = sorted({*values, dial.typed})
    typed = values.index(dial.typed)

    @cache
    def told_at(player: int, at: int) -> Told:
        return today[player] if at == typed else told_to(turned(scenario, dial, values[at]), player)

    def starts(player: int) -> list[int]:
        """Each bench has a solution of its own, so only the one whose advice flips is solved again."""
        return [0, *flips_between(lambda at: told_at(player, at).gist, sorted(tries))]

    tries = {0, typed, len(values) - 1, *(range(0, len(values), MINUTES_APART) if dial.minutes else ())}
    if dial.shift:
        chances = np.array([_shifted(scenario, dial.shift, value) for value in values], float)
        tries.update(tries_for_a_cell(scenario, dial.shift.cell, chances))
    both, spells = [starts(player) for player in PLAYERS], []
    for start, end in pairwise(sorted({*both[0], *both[1], len(values)})):
        told = (told_at(player, max(at for at in both[player] if at <= start)) for player in PLAYERS)
        spells.append(Spell(values[start], values[end - 1], Sides(*told)))
    return AdviceLine(dial, tuple(spells), today)


def lines_by_lead(scenario: Scenario) -> tuple[AdviceLine, ...]:
    """For each of `LEADS`, every few minutes of the second half. Each spell is one minute."""
    dial, today, lines = minute_dial(scenario), told_in(scenario), []
    places = [
        at
        for at, now in enumerate(dial.minutes)
        if now == HALF_TIME
        or (now > HALF_TIME and now.number < NORMAL_TIME and now.played % SITUATIONS_APART == 0)
    ]
    for lead in LEADS:
        in_match = lead - scenario.carried_lead
        score = Sides(max(in_match, 0), max(-in_match, 0))
        spells = tuple(Spell(at, at, told_in(scenario.at(dial.minutes[at], score))) for at in places)
        lines.append(AdviceLine(dial, spells, today, lead))
    return tuple(lines)


def by_own_lead(lines: Sequence[AdviceLine], player: int) -> dict[int, AdviceLine]:
    """From `lines_by_lead`, with the bench behind first."""
    return dict(zip(sorted(LEADS), lines if player else lines[::-1], strict=True))


def _joined(spells: Sequence[Spell], key: Callable[[Sides[Told]], object]) -> list[Spell]:
    runs = (list(run) for _, run in groupby(spells, lambda spell: key(spell.told)))
    return [Spell(run[0].low, run[-1].high, run[0].told) for run in runs]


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
    if dial.shift:
        low, high = (dial.low, dial.high) if whole else dial.plausible
        return [half / 2 for half in range(math.ceil(2 * low), math.floor(2 * high) + 1)]
    (low, high), reach = dial.plausible, WHOLE_REACH if whole else 1
    if dial.scorer:
        hundredths = range(math.ceil(100 * low / reach), math.floor(100 * high * reach) + 1)
        return [one / 100 for one in hundredths]
    percents = range(percent_change(low / reach), percent_change(high * reach) + 1)
    return [(100 + one) / 100 for one in percents if one != percent_change(dial.typed)]


def _shifted(scenario: Scenario, shift: Direction, percent: float) -> Chances:
    chances = list(scenario.chances[shift.cell[0]][shift.cell[1]])
    both = chances[shift.source] + chances[shift.target]
    chances[shift.target] = min(both, from_float(percent) / 100)
    chances[shift.source] = both - chances[shift.target]
    return Chances(*chances)


def turned(scenario: Scenario, dial: Dial, value: float) -> Scenario:
    """The scenario with the dial at this value."""
    if dial.minutes:
        return scenario.at(dial.minutes[round(value)], scenario.needed_situation("varying the minute").score)
    if dial.shift:
        grid, (row, column) = list(map(list, scenario.chances)), dial.shift.cell
        grid[row][column] = _shifted(scenario, dial.shift, value)
        return replace(scenario, table=ChancesTable("chances", tuple(map(tuple, grid))))
    if dial.range:
        return replace(scenario, table=scenario.needed_goals_table().with_middle(dial.range, value))
    if dial.is_goals and dial.goals_at:
        rows = dial.goals_at(np.array([value]))[..., 0].tolist()
        cells = tuple(tuple(Sides(*map(from_float, cell)) for cell in row) for row in rows)
        return replace(scenario, table=replace(scenario.needed_goals_table(), goals=cells))
    goals = Sides(*(from_float(round((dial.total_goals + edge) / 2, 6)) for edge in (value, -value)))
    return replace(scenario, conditions=replace(scenario.conditions, strength=Strength(expected_goals=goals)))
