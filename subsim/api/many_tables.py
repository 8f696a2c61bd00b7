"""`subsim sweep` on many tables at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from subsim.analysis.sweep import batch
from subsim.analysis.table.orders import ORDER_KEYS
from subsim.api.answer import Answer, Json
from subsim.api.progress import stage
from subsim.errors import Place, SubsimError, gathered_notes
from subsim.files.bundled import find_file
from subsim.files.scenarios.many_tables import read_tables
from subsim.files.scenarios.settings import points_of
from subsim.files.syntax.csv_writer import frame_csv_text
from subsim.files.syntax.nodes import Node, fields_of, from_python
from subsim.files.syntax.text import PathArgument
from subsim.football.chances import LEAGUE_STAKES, Stakes
from subsim.football.sides import SIDES, Sides
from subsim.games.tables.verdict import KINDS, VERDICTS
from subsim.render.document import Document
from subsim.render.sweep.documents import many_tables_document
from subsim.render.sweep.json_keys import many_tables_json
from subsim.render.sweep.screen import MOST_ROWS

if TYPE_CHECKING:
    import pandas as pd

    from subsim.files.scenarios.table_arrays import ManyTables


@dataclass(frozen=True, eq=False)
class TablesResult(Answer):
    """What `sweep_tables` returns."""

    frame: "pd.DataFrame" = field(repr=False)

    def json(self) -> Json:
        return many_tables_json(self.records())

    def document(self) -> Document:
        return many_tables_document(_rows(self.frame.head(MOST_ROWS)), self.frame["kind"].tolist())

    def records(self) -> list[dict[str, Any]]:
        return _rows(self.frame)

    def csv(self) -> str:
        return frame_csv_text(self.frame)

    def to_frame(self) -> "pd.DataFrame":
        return self.frame.copy()


def _rows(frame: "pd.DataFrame") -> list[dict[str, Any]]:
    names = list(frame.columns)
    columns = [frame[name].tolist() for name in names]
    return [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]


def sweep_tables(
    path: PathArgument, *, points: Sequence[Any] | Mapping[str, Any] = (3, 1, 0)
) -> TablesResult:
    """Solve every table of a spreadsheet, as `subsim sweep` does.

    Args:
        path: A CSV or xlsx file with the columns table, home, away, win, draw and loss.
        points: What a win, a draw and a loss are worth, as in a scenario.

    >>> len(subsim.sweep_tables("many-tables.csv").to_frame())
    3
    """
    result = solve_if_many(path, from_python({"points": points}, Place("settings")))
    if result is None:
        raise SubsimError("there is no table column", "Add one, or use load for one table.", Place(str(path)))
    return result


def solve_if_many(name: PathArgument, settings: Node, *, varied: bool = False) -> TablesResult | None:
    """None if the file is one scenario. So is a file of one named table, when it is to be `varied` or drawn."""
    path = find_file(name)
    with gathered_notes() as notes:
        tables = read_tables(path, stage("Reading tables"))
        if tables is None or (varied and len(tables) == 1):
            return None
        if varied:
            cause = "a file of many tables can be solved, but not varied or drawn"
            cure = "Leave out the sweep and --plot, or put one table in a file of its own."
            raise SubsimError(cause, cure, Place(str(path)))
        given = fields_of(settings, "the settings of many tables", ("points",), "points=[3, 1, 0]")
        points = points_of(given["points"]) if given else LEAGUE_STAKES
        frame = _named_frame(tables, points, stage("Solving tables"))
    return TablesResult(frame, notes=tuple(notes))


def _named_frame(
    tables: "ManyTables", points: Sides[Stakes], on_progress: Callable[[float], None]
) -> "pd.DataFrame":
    """Rows as `solve_batch` gives them, in the file's order, with names for the tables and their tactics."""
    import pandas as pd

    parts: list[pd.DataFrame] = []
    for shape in tables.shapes:
        count, before = len(shape.positions), sum(map(len, parts))

        def report(done: float, count: int = count, before: int = before) -> None:
            on_progress((before + done * count) / len(tables))

        part = _batch_frame(shape.chances, points, report)
        part.insert(0, "table", tables.names[shape.positions])
        for order in ORDER_KEYS:
            for side, tactics in zip(SIDES, shape.tactics, strict=True):
                column = f"{order}_{side}_tactic"
                part[column] = tactics[np.arange(count), part[column].to_numpy()]
        parts.append(part.set_axis(pd.Index(shape.positions)))
    return pd.concat(parts).sort_index().reset_index(drop=True)


def solve_batch(
    tables: ArrayLike, *, points: Sequence[Any] | Mapping[str, Any] = (3, 1, 0)
) -> "pd.DataFrame":
    """Solve many tables in all three orders of play, one row each.

    Tactics come back as indices, and simultaneous play as the mean over extreme equilibria.

    Args:
        tables: Indexed [table, home tactic, away tactic], ending in win, draw and loss, or in both payoffs.
        points: What a win, a draw and a loss are worth, as in a scenario.

    >>> pennies = [[(1, -1), (-1, 1)], [(-1, 1), (1, -1)]]
    >>> subsim.solve_batch([pennies])["hold_value_home"].tolist()
    [2.0]
    """
    return _batch_frame(tables, points_of(from_python(points, Place("points"))))


def _batch_frame(
    tables: ArrayLike, points: Sides[Stakes], on_progress: Callable[[float], None] = lambda _: None
) -> "pd.DataFrame":
    import pandas as pd

    columns: dict[str, Any] = batch.solve_tables(tables, points, on_progress)
    for name, labels in (("kind", KINDS), ("prefers_home", VERDICTS), ("prefers_away", VERDICTS)):
        columns[name] = pd.Categorical.from_codes(columns[name], pd.Index(labels), validate=False)
    return pd.DataFrame(columns, copy=False)
