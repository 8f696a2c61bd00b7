"""Solve a scenario, and hand the answer back in football's terms."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from subsim.analysis.scale import matters
from subsim.analysis.table.beliefs import Beliefs, solve_beliefs
from subsim.analysis.table.draws import plausible_payoffs
from subsim.analysis.table.real_matches import RealityCheck, check_against_real_matches, season_times
from subsim.analysis.table.switches import open_switches
from subsim.football.chances import OUTCOMES, Chances
from subsim.football.sides import SIDES, Sides
from subsim.games.batch.orders import hold_values, solve_both_orders
from subsim.games.tables.analysis import Analysis, analyse
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import Kind, Verdict, verdict_of
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    import pandas as pd

ORDER_KEYS = ("home_first", "away_first")


@dataclass(frozen=True)
class Play:
    """A pair of tactics and each side's expected points from it."""

    home_tactic: str
    away_tactic: str
    chances: Chances
    home: Fraction
    away: Fraction


@dataclass(frozen=True)
class MixedPlay:
    """An equilibrium of simultaneous play: the chance of each tactic, and the expected points."""

    home_mix: dict[str, Fraction]
    away_mix: dict[str, Fraction]
    home: Fraction
    away: Fraction


@dataclass(frozen=True)
class SeasonValue:
    every_match: Sides[Fraction]
    """A ceiling: no situation arises in every match."""
    expected: Sides[Fraction] | None
    times: Fraction | None


@dataclass(frozen=True)
class Result:
    """A solved scenario. Numbers are exact fractions; the DataFrames hold floats."""

    scenario: Scenario = field(repr=False)
    prefers: Sides[Verdict]
    hold_value: Sides[Fraction]
    kind: Kind
    analysis: Analysis = field(repr=False)
    reality: RealityCheck | None = field(repr=False)
    beliefs: Beliefs | None = field(default=None, repr=False)
    """Set if the benches disagree about the table. The two orders are then what would really happen."""

    def play(self, row: int, column: int) -> Play:
        tactics, payoffs = self.scenario.tactics, self.analysis.table.payoffs[row][column]
        return Play(tactics.home[row], tactics.away[column], self.scenario.chances[row][column], *payoffs)

    @property
    def home_first(self) -> Play:
        return self.play(*self.analysis.orders.led_by[0].cell)

    @property
    def away_first(self) -> Play:
        return self.play(*self.analysis.orders.led_by[1].cell)

    @property
    def table(self) -> tuple[Play, ...]:
        rows, columns = map(len, self.scenario.tactics)
        return tuple(self.play(row, column) for row in range(rows) for column in range(columns))

    @property
    def simultaneous(self) -> tuple[MixedPlay, ...]:
        home, away = self.scenario.tactics
        return tuple(
            MixedPlay(
                dict(zip(home, one.mixes[0], strict=True)),
                dict(zip(away, one.mixes[1], strict=True)),
                *one.payoffs,
            )
            for one in self.analysis.equilibria
        )

    @property
    def season(self) -> SeasonValue:
        times = season_times(self.scenario)
        home, away = self.hold_value
        return SeasonValue(
            Sides(home * self.scenario.matches, away * self.scenario.matches),
            None if times is None else Sides(home * times, away * times),
            times,
        )

    @cached_property
    def share_same_order(self) -> float:
        """Of the plausible tables, those in which each bench prefers the order that it does in this one."""
        drawn = np.sign(hold_values(*solve_both_orders(*plausible_payoffs(self.scenario))))
        return float(np.mean((np.sign(np.array(self.hold_value, float)) == drawn.T).all(axis=1)))

    @property
    def every_switch_is_open(self) -> bool:
        """Whether both benches could, and would, pick any tactic, as the three orders suppose."""
        scenario = self.scenario
        return all(
            bench.habit is None and len(open_switches(scenario, player)) + 1 == len(scenario.tactics[player])
            for player, bench in enumerate(scenario.bench)
        )

    @property
    def hangs_on_a_tie(self) -> bool:
        """Whether another way of breaking ties would change a bench's preference, and by enough to matter."""
        spans = map(self.analysis.orders.hold_value_range, PLAYERS)
        return any(
            verdict_of(low) != verdict_of(high) and matters(high - low, stakes)
            for (low, high), stakes in zip(spans, self.scenario.points, strict=True)
        )

    def table_df(self) -> "pd.DataFrame":
        """One row for each pair of tactics: the chances and both sides' expected points."""
        return _frame([_play_row(play) for play in self.table])

    def orders_df(self) -> "pd.DataFrame":
        """Both sides' points in each order of play, with a row for each simultaneous equilibrium."""
        rows: list[dict[str, object]] = [
            {"order": order, **_tactics(play), **_points(play)}
            for order, play in zip(ORDER_KEYS, (self.home_first, self.away_first), strict=True)
        ]
        for mixed in self.simultaneous:
            certain = {
                f"{side}_tactic": next((tactic for tactic, chance in mix.items() if chance == 1), None)
                for side, mix in zip(SIDES, (mixed.home_mix, mixed.away_mix), strict=True)
            }
            rows.append({"order": "simultaneous", **certain, **_points(mixed)})
        return _frame(rows)

    def plans_df(self) -> "pd.DataFrame":
        """The reply to every first move in both orders, and whether it is the one played."""
        return _frame(
            [
                {"order": order, **_play_row(self.play(*led.cell_after(move))), "played": move == led.move}
                for order, led in zip(ORDER_KEYS, self.analysis.orders.led_by, strict=True)
                for move in range(len(led.replies))
            ]
        )

    def equilibria_df(self) -> "pd.DataFrame":
        """One row for each equilibrium, side and tactic."""
        return _frame(
            [
                {"equilibrium": number, "side": side, "tactic": tactic, "probability": float(chance)}
                | _points(mixed)
                for number, mixed in enumerate(self.simultaneous, 1)
                for side, mix in zip(SIDES, (mixed.home_mix, mixed.away_mix), strict=True)
                for tactic, chance in mix.items()
            ]
        )


def solve(scenario: Scenario) -> Result:
    """Solve a scenario exactly in all three orders of play."""
    analysis, beliefs = analyse(scenario.payoff_table()), solve_beliefs(scenario)
    if beliefs:
        analysis = replace(analysis, orders=beliefs.really)
    orders, reality = analysis.orders, check_against_real_matches(scenario)
    prefers, hold_value = Sides(*orders.prefers), Sides(*orders.hold_values)
    return Result(scenario, prefers, hold_value, orders.kind, analysis, reality, beliefs)


def _tactics(play: Play) -> dict[str, object]:
    return {"home_tactic": play.home_tactic, "away_tactic": play.away_tactic}


def _points(play: Play | MixedPlay) -> dict[str, object]:
    return {"home": float(play.home), "away": float(play.away)}


def _play_row(play: Play) -> dict[str, object]:
    return _tactics(play) | dict(zip(OUTCOMES, map(float, play.chances), strict=True)) | _points(play)


def _frame(rows: list[dict[str, object]]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows)
