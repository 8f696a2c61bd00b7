"""How sure the verdict is: solve many tables drawn around the typed one."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, partial

import numpy as np

from subsim.analysis.advice.recommend import clock_games, recommend_on
from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.scale import bands
from subsim.analysis.sweep.directions import all_cells, cell_keys
from subsim.analysis.sweep.misjudging import Misjudged, misjudge
from subsim.analysis.sweep.ranking import CellWeight, RangeWeight, rank_by_gain, rank_cells, rank_ranges
from subsim.analysis.sweep.tally import (
    RANKING_DRAWS,
    SideSummary,
    Tally,
    counts_of,
    mean_and_error,
    moments_of,
)
from subsim.analysis.table.draws import SUMMARY, DrawnTables, TableDraws, chunk_sizes, plausible_payoffs
from subsim.analysis.table.ignored_keys import unheeded_keys
from subsim.analysis.table.noise import USUAL_SPREAD, Noise
from subsim.analysis.table.real_matches import season_times
from subsim.analysis.table.switches import open_switches, paying_switches
from subsim.arrays import Floats
from subsim.errors import SubsimError, TooLargeError
from subsim.exact import from_float
from subsim.football.sides import SIDES, Sides
from subsim.games.batch.nash import summarise_equilibria, support_pairs
from subsim.games.tables.analysis import solve_orders
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import Verdict
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import Range, StandardTactics

USUAL_DRAWS = 100_000
MOST_DRAWS = 25_000_000
MOST_CELL_DRAWS = 400_000_000
RANKING_WORK = 100_000_000
SIMULTANEOUS_WORK = 40_000_000
RANGED_SIMULTANEOUS_WORK = 20_000
"""Cells with no range can tie in every draw, and then each table needs the exact solver."""
FEWEST_SIMULTANEOUS = 10
OUTPUT = "goals scored with one more goal or assist a 90"
LEAST_SETTLED = 0.005


@dataclass(frozen=True)
class AtOnce:
    """Each side's mean payoff when the two change at once."""

    means: Sides[float]
    errors: Sides[float]
    draws: int


@dataclass(frozen=True)
class Uncertainty:
    scenario: Scenario
    noise: Noise
    draws: int
    seed: int
    typed_verdict: Sides[Verdict]
    advice: Sides[Recommendation] | None
    """What `run` recommends, if these are the errors by which it says how sure it is."""
    sides: Sides[SideSummary]
    bin_edges: tuple[float, ...]
    ranking: tuple[CellWeight, ...]
    range_ranking: tuple[RangeWeight, ...]
    """Only one of the two rankings is filled, as the noise is over cells or ranges."""
    ranking_draws: int
    times: Fraction | None
    misjudged: Sides[Misjudged] | None
    solve_at_once: Callable[[], AtOnce] = field(repr=False, compare=False)

    @cached_property
    def at_once(self) -> AtOnce:
        return self.solve_at_once()

    @property
    def advised(self) -> list[Recommendation]:
        """For the benches that have a choice to make."""
        return [one for one in self.advice or () if one.action != "none" and not one.forecast]

    @property
    def about_switches(self) -> bool:
        """Whether the doubt to lead with is about what to do, since the order of play is not the whole story."""
        scenario = self.scenario
        is_weighed = any(any(side.tactics) for side in self.sides)
        can_choose = self.advised if self.advice else any(open_switches(scenario, side) for side in PLAYERS)
        is_moot = set(self.typed_verdict) == {"either"} or scenario.table.shapes or unheeded_keys(scenario)
        return bool(is_weighed and can_choose and is_moot)

    @property
    def by_range(self) -> list[Recommendation]:
        """The advice whose gain is shown at each end of each range, which is then all the question."""
        return [advice for advice in self.advised if self.about_switches and advice.doubt.by_range]

    @cached_property
    def ranges(self) -> tuple[Range, ...]:
        """The table's, and then that of players' output if any advice rests on it."""
        table = self.scenario.table
        if not isinstance(table, StandardTactics) or all(
            len(advice.doubt.by_range) == len(table.ranges) for advice in self.by_range
        ):
            return table.ranges
        low, middle, high = (from_float(round(math.exp(end), 3)) for end in table.players.output)
        return (*table.ranges, Range(OUTPUT, low, middle, high, (), ("output", "scored")))

    def gains(self, advice: Recommendation) -> list[tuple[float, float]]:
        """At the two ends of each of `ranges`. Output does nothing for a bench with no records."""
        gains = advice.doubt.by_range
        return [*gains, *[(advice.worth, advice.worth)] * (len(self.ranges) - len(gains))]

    def moves_the_advice(self, at: int) -> bool:
        """Whether a range makes more than next to no difference to what any bench's advice gains."""
        swings = ((self.gains(advice)[at], advice.stakes) for advice in self.by_range)
        return any(abs(high - low) >= bands(stakes)[1] / 2 for (low, high), stakes in swings)

    @property
    def most_telling(self) -> CellWeight | RangeWeight | None:
        """What is most worth pinning down, if anything stands out from the sampling error."""
        top = (self.range_ranking or self.ranking)[0]
        return top if top.settles > max(2 * top.settles_error, LEAST_SETTLED) else None

    def share_error(self, share: float) -> float:
        return math.sqrt(share * (1 - share) / self.draws)

    def interval(self, player: int, times: Fraction | int | None = 1) -> dict[str, float | None]:
        """The value of moving second in one match, or in `times` of them."""
        summary = self.sides[player]
        values = {"mean": summary.mean, "low": summary.low, "high": summary.high}
        return {key: None if times is None else value * float(times) for key, value in values.items()}

    def rows(self) -> list[dict[str, object]]:
        scales = {"hold_value": 1, "season": self.times, "every_match": self.scenario.matches}
        return [
            {
                "side": SIDES[player],
                **self._advice_columns(player),
                **{str(verdict): share for verdict, share in summary.shares.items()},
                "share_error": max(map(self.share_error, summary.shares.values())),
                **{
                    f"{name}_{key}": value
                    for name, times in scales.items()
                    for key, value in self.interval(player, times).items()
                },
                "simultaneous": self.at_once.means[player],
                "draws": self.draws,
                **self._misjudged_columns(player),
            }
            for player, summary in enumerate(self.sides)
        ]

    def _advice_columns(self, player: int) -> dict[str, object]:
        if self.advice is None:
            tactics = zip(self.scenario.tactics[player], self.sides[player].tactics, strict=True)
            tactic, share = max(tactics, key=lambda pair: pair[1])
            return {"best_tactic": tactic, "best_tactic_share": share} if share else {}
        advice = self.advice[player]
        return {
            "action": advice.action,
            "tactic": advice.tactic,
            "next_best": advice.rival and advice.rival.option,
            "worth": advice.worth,
            "sure": advice.sure,
        }

    def _misjudged_columns(self, player: int) -> dict[str, float]:
        if self.misjudged is None:
            return {}
        side = self.misjudged[player]
        values = {"hold_value_mean": side.mean, "hold_value_low": side.low, "hold_value_high": side.high}
        return {f"misjudged_{key}": value for key, value in (*side.shares.items(), *values.items())}

    def ranking_rows(self) -> list[dict[str, object]]:
        return [
            cell_keys(self.scenario, weight.cell)
            | {"settles": weight.settles, "settles_error": weight.settles_error}
            | {f"if_as_typed_{side}": share for side, share in zip(SIDES, weight.if_as_typed, strict=True)}
            for weight in self.ranking
        ]

    def range_rows(self) -> list[dict[str, object]]:
        return [
            {"name": one.range.name, "low": float(one.range.low), "mid": float(one.range.mid)}
            | {"high": float(one.range.high), "settles": one.settles, "settles_error": one.settles_error}
            | {
                f"worth_{SIDES[advice.player]}_{end}": gain
                for advice in self.by_range
                for end, gain in zip(
                    ("low", "high"), self.gains(advice)[self.ranges.index(one.range)], strict=True
                )
            }
            for one in self.range_ranking
        ]


def _at_once_moments(drawn: DrawnTables, count: int, unit: float) -> Floats:
    payoffs = summarise_equilibria(*(side[..., :count] for side in drawn.payoffs)).mean_payoffs
    return np.array([moments_of(side / unit) for side in payoffs])


def _at_once(moments: Floats, draws: int) -> AtOnce:
    means, errors = zip(*(mean_and_error(side, draws) for side in moments), strict=True)
    return AtOnce(Sides(*means), Sides(*errors), draws)


def _at_once_redrawn(tables: TableDraws, draws: int, supports: int, noise: Noise) -> AtOnce:
    """Past 2x2, equilibria cost far more than the verdict, so they may use only the first draws."""
    work = RANGED_SIMULTANEOUS_WORK if noise.over_ranges else SIMULTANEOUS_WORK
    wanted = min(draws, max(FEWEST_SIMULTANEOUS, work // max(supports, supports**2 // 5000)))
    if supports < 20 and not noise.over_ranges:
        wanted = draws
    # The sizes come first, so that no chunk is drawn past the last one needed.
    chunks = zip(chunk_sizes(wanted), tables.chunks(SUMMARY, draws), strict=False)
    return _at_once(
        sum((_at_once_moments(drawn, count, tables.whole.unit) for count, drawn in chunks), np.zeros((2, 2))),
        wanted,
    )


def _tactic_shares(scenario: Scenario, advice: Recommendation) -> Floats:
    """From the very draws that say how sure the advice is. By the clock, those weigh just the best two options."""
    player, names = advice.player, scenario.tactics[advice.player]
    if advice.basis == "table":
        tactics = paying_switches(scenario, *plausible_payoffs(scenario, player))[player]
        return np.asarray(counts_of(tactics, len(names)) / len(tactics))
    shares = np.zeros(len(names))
    for option, share in zip(advice.options, (advice.doubt.sure, 1 - advice.doubt.sure), strict=False):
        shares[names.index(option.option) if option.option in names else scenario.bench[player].playing] += (
            share
        )
    return shares


def _check_request(scenario: Scenario, draws: int, seed: int) -> None:
    most = min(MOST_DRAWS, MOST_CELL_DRAWS // len(all_cells(scenario)))
    if draws < 1:
        raise SubsimError(f"the number of draws is {draws}", "Ask for at least 1; the default is 100,000.")
    if draws > most:
        raise TooLargeError(
            f"{draws:,} draws is past the limit of {most:,} for a table this size", "Ask for fewer."
        )
    if seed < 0:
        raise SubsimError(f"the seed is {seed}", "Give a whole number from 0 up.")


def assess(
    scenario: Scenario,
    noise: Noise,
    draws: int = USUAL_DRAWS,
    seed: int = 0,
    on_progress: Callable[[float], None] = lambda _: None,
    *,
    misjudged: bool = False,
) -> Uncertainty:
    _check_request(scenario, draws, seed)
    noise = noise.suited_to(scenario.table)
    tables, main_share = TableDraws(scenario, noise, seed), 0.3 if misjudged else 0.9
    tally, games = Tally(draws, tables.whole.unit), clock_games(scenario)
    is_usual = noise == Noise(None if scenario.table.ranges else USUAL_SPREAD, None)
    advice = recommend_on(scenario, games) if is_usual else None
    tactics = [
        _tactic_shares(scenario, advice[player]) if advice else np.zeros(len(names))
        for player, names in enumerate(scenario.tactics)
    ]
    supports, together = support_pairs(*map(len, scenario.tactics)), np.zeros((2, 2))
    # Small tables' equilibria cost less than drawing them again. Others wait to be asked for.
    in_passing = supports <= support_pairs(2, 2)
    for drawn in tables.chunks(SUMMARY, draws):
        tally.add(drawn)
        # Drawn tables say nothing of advice that goes by the clock.
        if advice is None and games is None:
            for counts, chosen in zip(tactics, paying_switches(scenario, *drawn.payoffs), strict=True):
                counts += counts_of(chosen, len(counts))
        if in_passing:
            together += _at_once_moments(drawn, draws, tables.whole.unit)
        on_progress(main_share * tally.done / draws)
    typed, edges = solve_orders(scenario.payoff_table()), tally.bin_edges()
    tactics = [own / (own.sum() or 1) for own in tactics]
    by_cell: tuple[CellWeight, ...] = ()
    by_range: tuple[RangeWeight, ...] = ()
    if noise.over_ranges:
        answers = np.concatenate(tally.answers)
        ranking_draws = len(answers)
        by_range = rank_ranges(scenario.table.ranges, np.hstack(tally.slices), answers)
    else:
        ranking_draws = min(draws, RANKING_DRAWS, RANKING_WORK // len(all_cells(scenario)) ** 2)
        by_cell = rank_cells(scenario, tables, ranking_draws, typed.prefers)
    if_misjudged = None
    if misjudged:
        if_misjudged = misjudge(scenario, tables, draws, lambda done: on_progress(0.3 + 0.7 * done))
    found = Uncertainty(
        scenario=scenario,
        noise=noise,
        draws=draws,
        seed=seed,
        typed_verdict=Sides(*typed.prefers),
        advice=advice,
        sides=Sides(*(tally.summary(player, edges, tactics[player]) for player in PLAYERS)),
        bin_edges=tuple(edges.tolist()),
        ranking=by_cell,
        range_ranking=by_range,
        ranking_draws=ranking_draws,
        times=season_times(scenario),
        misjudged=if_misjudged,
        solve_at_once=partial(_at_once, together, draws)
        if in_passing
        else partial(_at_once_redrawn, tables, draws, supports, noise),
    )
    if least_sure := min(found.by_range, key=lambda advice: advice.sure, default=None):
        shifts = np.array(found.gains(least_sure)) - least_sure.worth
        return replace(found, range_ranking=rank_by_gain(found.ranges, shifts))
    return found
