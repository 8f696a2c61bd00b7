"""Whether moving second still pays when each bench misjudges the table on its own.

Each bench draws a table, takes it for the truth and thinks that the other bench shares it. The typed table scores
what they then do.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from subsim.analysis.scale import bands
from subsim.analysis.table.draws import AWAY_VIEW, HOME_VIEW, TableDraws
from subsim.arrays import Floats, Integers
from subsim.football.sides import Sides
from subsim.games.batch.orders import pick_best, solve_both_orders
from subsim.games.tables.analysis import solve_orders
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import VERDICTS, Verdict, verdict_of
from subsim.scenario.scenario import Scenario

Payoffs = tuple[Floats, Floats]


@dataclass(frozen=True)
class Misjudged:
    """What really follows for one side."""

    shares: dict[Verdict, float]
    mean: float
    mean_error: float
    low: float
    high: float
    """The value of moving second, with a 90% interval."""
    if_agreed: float
    """The same for two benches that both know the table."""
    first: float
    second: float
    """Its mean payoff from committing first, and from moving second."""
    prefers: Verdict
    """On average. A toss-up counts as no difference."""


def cells_played(home_view: Payoffs, away_view: Payoffs) -> tuple[Integers, Integers]:
    """With home first and with away first, each as row times columns plus column."""
    columns, each = home_view[0].shape[1], np.arange(home_view[0].shape[2])
    row = solve_both_orders(*home_view)[0].row.astype(np.int64)
    column = solve_both_orders(*away_view)[1].column.astype(np.int64)
    away_reply = pick_best(away_view[1][row, :, each].T, away_view[0][row, :, each].T)[0]
    home_reply = pick_best(home_view[0][:, column, each], home_view[1][:, column, each])[0]
    return row * columns + away_reply, home_reply.astype(np.int64) * columns + column


def misjudge(
    scenario: Scenario, tables: TableDraws, draws: int, on_progress: Callable[[float], None]
) -> Sides[Misjudged]:
    table = scenario.payoff_table()
    truth = [cell for line in table.payoffs for cell in line]
    counts = np.zeros(len(truth) ** 2, np.int64)
    for home_view, away_view in zip(
        tables.chunks(HOME_VIEW, draws), tables.chunks(AWAY_VIEW, draws), strict=True
    ):
        home_first, away_first = cells_played(home_view.payoffs, away_view.payoffs)
        counts += np.bincount(home_first * len(truth) + away_first, minlength=len(counts))
        on_progress(int(counts.sum()) / draws)
    seen = np.flatnonzero(counts)
    weights, played = counts[seen] / draws, [divmod(pair, len(truth)) for pair in seen.tolist()]
    sides = []
    for player, agreed in zip(PLAYERS, solve_orders(table).hold_values, strict=True):
        exact = [(truth[cells[player]][player], truth[cells[1 - player]][player]) for cells in played]
        verdicts = np.array([verdict_of(second - first) for first, second in exact])
        values = np.array([second - first for first, second in exact], float)
        mean = float(weights @ values)
        low, high = np.quantile(values, (0.05, 0.95), weights=weights, method="inverted_cdf").tolist()
        shares = {verdict: int(counts[seen][verdicts == verdict].sum()) / draws for verdict in VERDICTS}
        error = float(np.sqrt(weights @ (values - mean) ** 2 / draws))
        first, second = (weights @ np.array(exact, float)).tolist()
        prefers = "either" if abs(mean) < bands(scenario.points[player])[1] else verdict_of(mean)
        sides.append(Misjudged(shares, mean, error, low, high, float(agreed), first, second, prefers))
    return Sides(*sides)
