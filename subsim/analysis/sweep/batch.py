"""Many tables at once, in all three orders of play."""

import math
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from subsim.analysis.table.orders import ORDER_KEYS
from subsim.analysis.table.whole import PAYOFF_DIGITS, WholePayoffs
from subsim.arrays import Floats
from subsim.errors import SubsimError, TooLargeError, warn
from subsim.football.chances import Stakes
from subsim.football.sides import SIDES, Sides
from subsim.games.batch.nash import summarise_equilibria, support_pairs
from subsim.games.batch.orders import hold_values, solve_both_orders, verdict_codes
from subsim.games.tables.verdict import KINDS, VERDICTS, kind_of
from subsim.scenario.scenario import MOST_TACTICS

CHUNK_VALUES = 64_000
THREADS = 2


def solve_tables(
    tables: ArrayLike, points: Sides[Stakes], on_progress: Callable[[float], None] = lambda _: None
) -> dict[str, NDArray[Any]]:
    """One column of results for each name. Tactics are indices, as are verdicts and kinds."""
    array = _checked(tables)
    count = len(array)
    # Fresh memory is a quarter of the cost, and one large block comes cheaper than many columns.
    floats = iter(np.empty((list(_COLUMNS.values()).count(np.float64), count)))
    results: dict[str, NDArray[Any]] = {
        name: next(floats) if kind is np.float64 else np.empty(count, kind) for name, kind in _COLUMNS.items()
    }
    _, rows, columns, depth = array.shape
    whole = WholePayoffs(points)
    unit = _payoff_unit(array) if depth == 2 else whole.unit
    step = max(1, min(CHUNK_VALUES // (rows * columns), 2_000_000 // support_pairs(rows, columns)))

    def solve_chunk(start: int) -> str:
        """Returns the first cell that had to be rescaled, if any."""
        part, rescaled = slice(start, start + step), ""
        if depth == 2:
            home, away = np.rint(array[part].transpose(3, 1, 2, 0).copy() * unit)
        else:
            totals, rescaled = _totals(array[part], start)
            home, away = whole.of(array[part].transpose(1, 2, 3, 0), totals)
        _fill({name: column[part] for name, column in results.items()}, home, away, unit)
        return rescaled

    starts, first_rescaled = range(0, count, step), ""
    # NumPy lets go of the interpreter while it works, so a second thread helps.
    threads = min(THREADS, os.cpu_count() or 1, len(starts))
    pool = ThreadPoolExecutor(max(threads, 1))
    try:
        for done, rescaled in enumerate((pool.map if threads > 1 else map)(solve_chunk, starts), 1):
            first_rescaled = first_rescaled or rescaled
            on_progress(done / len(starts))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    if first_rescaled:
        warn(
            f"the chances of {first_rescaled} miss their total by rounding, so they and any others were rescaled."
        )
    return results


def _fill(results: dict[str, NDArray[Any]], home: Floats, away: Floats, unit: float) -> None:
    orders, together = solve_both_orders(home, away), summarise_equilibria(home, away)
    payoffs = {"hold_value": hold_values(*orders), "simultaneous": together.mean_payoffs}
    results["equilibria"][:] = together.equilibria
    for key, plays in zip(ORDER_KEYS, orders, strict=True):
        results[f"{key}_home_tactic"][:], results[f"{key}_away_tactic"][:], payoffs[key] = plays
    for player, side in enumerate(SIDES):
        results[f"prefers_{side}"][:] = verdict_codes(payoffs["hold_value"][player])
        for key, pair in payoffs.items():
            np.divide(pair[player], unit, out=results[f"{key}_{side}"])
    pairs = results["prefers_home"] * len(VERDICTS) + results["prefers_away"]
    _KIND_CODES.take(pairs, out=results["kind"], mode="clip")


_KIND_CODES = np.array([KINDS.index(kind_of(home, away)) for home in VERDICTS for away in VERDICTS], np.int8)
_COLUMNS: dict[str, type] = {
    "kind": np.int8,
    **{f"prefers_{side}": np.int8 for side in SIDES},
    **{f"hold_value_{side}": np.float64 for side in SIDES},
    **{
        f"{order}_{side}{ending}": kind
        for order in ORDER_KEYS
        for ending, kind in (("_tactic", np.int8), ("", np.float64))
        for side in SIDES
    },
    "equilibria": np.int32,
    **{f"simultaneous_{side}": np.float64 for side in SIDES},
}


def _checked(tables: ArrayLike) -> Floats:
    cure = "Give an array indexed [table, home tactic, away tactic], ending in 3 chances or 2 payoffs."
    try:
        array = np.asarray(tables)
        if array.dtype in (np.float32, np.float16):
            # Narrow floats keep only so many of the decimals typed.
            digits = np.finfo(array.dtype).precision - math.ceil(
                math.log10(max(1, np.nanmax(np.abs(array), initial=1)))
            )
            array = array.astype(np.float64).round(digits)
        array = array.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError):
        raise SubsimError("the tables are not numbers in one shape", cure) from None
    if array.ndim != 4 or array.shape[3] not in (2, 3) or 0 in array.shape[1:]:
        raise SubsimError(f"the tables have the shape {array.shape}", cure)
    if max(array.shape[1:3]) > MOST_TACTICS:
        raise TooLargeError(
            f"a side has more than the limit of {MOST_TACTICS} tactics", "Merge or remove some."
        )
    return array


def _payoff_unit(payoffs: Floats) -> float:
    largest = max(payoffs.max(initial=0), -payoffs.min(initial=0))
    if not largest < 1e100:
        raise SubsimError("a payoff is missing, infinite or past 1e100", "Give finite numbers.")
    return float(10 ** (PAYOFF_DIGITS - math.ceil(math.log10(max(largest, 1e-100)))))


def _totals(chances: Floats, start: int) -> tuple[Floats | float, str]:
    """Each cell's total, and the first cell that misses 1 or 100 by rounding. Refuses worse."""
    # A matrix product over a whole small table is several times faster than sums of three.
    count, rows, columns, _ = chances.shape
    cells = rows * columns if rows * columns <= 16 else 1
    totals = (chances.reshape(-1, 3 * cells) @ np.eye(cells).repeat(3, axis=0)).reshape(count, rows, columns)
    low, high = totals.min(), totals.max()
    for target in (1.0, 100.0):
        if target * (1 - 1e-13) <= low <= high <= target * (1 + 1e-13) and chances.min() >= 0:
            return target, ""

    def first(mask: NDArray[np.bool_]) -> str:
        table, row, column = np.argwhere(mask)[0]
        return f"tables[{start + table}, {row}, {column}]"

    if not (valid := chances.min(axis=3) >= -1e-12).all():
        raise SubsimError(f"{first(~valid)} has a negative or missing chance", "Give chances of 0 or more.")
    miss = np.minimum(np.abs(totals - 1), np.abs(totals / 100 - 1))
    if (wrong := miss > 0.01 + 1e-12).any():
        raise SubsimError(
            f"the chances of {first(wrong)} do not total 100 or 1", "Correct win, draw and loss."
        )
    return totals.transpose(1, 2, 0), first(miss > 1e-5) if (miss > 1e-5).any() else ""
