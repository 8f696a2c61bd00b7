"""A DataFrame of situations, one to a row, read by the same rules as a scenario's keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from subsim.arrays import Floats, Integers
from subsim.errors import Place, Problems, SubsimError, TooLargeError, located, quoted
from subsim.files.scenarios.cells import pre_match_odds_of
from subsim.files.scenarios.clock import check_was_level, decision_minute
from subsim.files.scenarios.settings import red_cards_of
from subsim.files.syntax.nodes import Node, from_python
from subsim.files.syntax.text import folded_key
from subsim.files.syntax.values import score_of
from subsim.football.clock import END_OF_NORMAL_TIME, Clock, Minute
from subsim.football.sides import Sides

T = TypeVar("T")
MOST_ROWS = 1_000_000
COLUMNS: dict[str, list[tuple[str, ...]]] = {
    "minute": [],
    "score": [("home_goals", "away_goals"), ("home_score", "away_score")],
    "red_cards": [("home_red_cards", "away_red_cards"), ("home_reds", "away_reds")],
    "odds": [("home_odds", "draw_odds", "away_odds"), ("odds_home", "odds_draw", "odds_away")],
}
"""Each value is one column, or one of these sets of columns."""
TELLTALES = {"odds": {"odds"}, "red_cards": {"red", "reds"}}


@dataclass(frozen=True)
class SituationRows:
    minutes: Sequence[Minute]
    leads: Integers
    home_extra_men: Integers
    odds: Floats
    """[row, win draw loss], less the margin; NaN where there are none."""


def row_place(frame: pd.DataFrame, position: int) -> Place:
    return Place(f"DataFrame, row {frame.index[position]}")


def read_situations(frame: pd.DataFrame, clock: Clock) -> SituationRows:
    if not isinstance(frame, pd.DataFrame):
        cause = f"a DataFrame is needed, not {type(frame).__name__}"
        raise SubsimError(cause, "For one situation, use baseline.")
    if len(frame) > MOST_ROWS:
        raise TooLargeError(f"there are more than the limit of {MOST_ROWS:,} rows", "Pass them in parts.")
    frame = frame.rename(columns=lambda name: folded_key(str(name)))
    minutes = _read(frame, "minute", lambda node: decision_minute(node, clock))
    scores = np.array(_read(frame, "score", score_of), int).reshape(-1, 2)
    for position, now in enumerate(minutes):
        if now == END_OF_NORMAL_TIME:
            with located(row_place(frame, position)):
                check_was_level(now, Sides(*scores[position].tolist()), 0)
    cards = np.array(_read(frame, "red_cards", red_cards_of, blank=(0, 0)), int).reshape(-1, 2)
    odds = _read(
        frame, "odds", lambda node: [*map(float, pre_match_odds_of(node, "the odds"))], blank=[np.nan] * 3
    )
    return SituationRows(minutes, scores @ [1, -1], cards @ [-1, 1], np.array(odds, float).reshape(-1, 3))


def _columns(frame: pd.DataFrame, key: str, *, needed: bool) -> list[str]:
    for names in [(key,), *COLUMNS[key]]:
        present = [name for name in names if name in frame.columns]
        if repeated := [name for name in present if list(frame.columns).count(name) > 1]:
            raise SubsimError(f"the column {quoted(repeated[0])} is repeated", "Remove one of them.")
        if len(present) == len(names):
            return present
        if present:
            missing = ", ".join(name for name in names if name not in present)
            raise SubsimError(f"there is a column {quoted(present[0])}, but not {missing}", "Add it.")
    others = "".join(f", or {' and '.join(names)}" for names in COLUMNS[key][:1])
    # A column that is nearly ours, left unread, would change every answer in silence.
    near = [name for name in frame.columns if TELLTALES.get(key, set()) & set(name.split("_"))]
    if needed or near:
        cause = (
            f"the column {quoted(near[0])} is not one that is read" if near else f"there is no column {key}"
        )
        raise SubsimError(cause, f"Give a column called {key}{others}.", Place("DataFrame"))
    return []


def _read(frame: pd.DataFrame, key: str, read: Callable[[Node], T], blank: T | None = None) -> list[T]:
    """Each distinct value is read once."""
    if not (names := _columns(frame, key, needed=blank is None)) and blank is not None:
        return [blank] * len(frame)
    cells = frame[names].astype(object).where(frame[names].notna(), "").to_numpy().tolist()
    problems, values, known = Problems(), [], dict[str, Any]()
    for position, row in enumerate(cells):
        if (text := repr(row)) not in known:
            known[text] = blank
            if blank is None or any(not isinstance(cell, str) or cell for cell in row):
                with problems.gathered():
                    known[text] = read(
                        from_python(row if len(row) > 1 else row[0], row_place(frame, position))
                    )
        values.append(known[text])
    problems.raise_any()
    return values
