"""Scenarios from files, dicts and DataFrames, with the notes raised in reading them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from subsim.errors import Place, gathered_notes
from subsim.files.bundled import find_file
from subsim.files.scenarios.grid import TABLE_COLUMNS
from subsim.files.scenarios.overrides import in_full
from subsim.files.scenarios.scenario import (
    UNNAMED,
    read_scenario,
    scenario_of,
    sheet_scenario,
    standard_scenario,
)
from subsim.files.scenarios.squad_table import SQUAD_DEPTH, frame_text, with_squads_opened
from subsim.files.syntax.nodes import Node, from_python
from subsim.files.syntax.sheet import frame_sheet
from subsim.files.syntax.text import PathArgument
from subsim.goals.model import GoalModel
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    import pandas as pd

    from subsim.analysis.season.totals import Season

P = ParamSpec("P")
Read = TypeVar("Read", bound="Scenario | Season")


def with_notes(read: Callable[P, Read], *args: P.args, **kwargs: P.kwargs) -> Read:
    with gathered_notes() as notes:
        found = read(*args, **kwargs)
    return replace(found, notes=tuple(dict.fromkeys((*found.notes, *notes))))


def load(path: PathArgument | None = None, *, model: GoalModel | None = None, **settings: Any) -> Scenario:
    """Read a scenario, or with no path make one from a minute and a score, with the standard tactics.

    Args:
        path: A YAML scenario, or a CSV or xlsx table; a bundled one, if no such file is there.
        model: Your own model of real matches, in place of the bundled one.
        settings: Scenario keys, which replace a file's. `odds` and `expected_goals` rate the teams before
            kick-off, and `changes` and `windows`, like "3-2", say what each bench has left. With no path, they
            have what real benches usually have by then.

    >>> subsim.load(minute=70, score="0-1", odds=[1.8, 3.6, 4.5]).tactics.home
    ('as is', 'attack', 'defend')
    >>> subsim.load("70min-lead.yaml", home="Leeds").teams.home
    'Leeds'
    """
    return load_with(path, _document(settings, Place("settings")), model)


def load_with(path: PathArgument | None, settings: Node, model: GoalModel | None) -> Scenario:
    """`load`, for settings that each know where they were typed."""
    file = None if path is None else find_file(path)

    def read() -> Scenario:
        keys = with_squads_opened(in_full(settings), Path())
        return standard_scenario(keys, model) if file is None else read_scenario(file, keys, model)

    return with_notes(read)


def _document(keys: Mapping[str, Any], place: Place) -> Node:
    return from_python(_with_frames_as_text(keys), place)


def _with_frames_as_text(value: Any, depth: int = SQUAD_DEPTH) -> Any:
    if not depth:
        return frame_text(value) if hasattr(value, "itertuples") else value
    if isinstance(value, Mapping):
        return {key: _with_frames_as_text(inner, depth - 1) for key, inner in value.items()}
    return value


def from_dict(scenario: Mapping[str, Any], *, model: GoalModel | None = None) -> Scenario:
    """Build a scenario from a dict.

    Args:
        scenario: The keys of a scenario file.
        model: As for `load`.

    >>> subsim.from_dict({"minute": 70, "score": "0-1", "effects": "standard"}).tactics.home
    ('as is', 'attack', 'defend')
    """
    keys = _document(scenario, Place("dict"))
    return with_notes(lambda: scenario_of(with_squads_opened(keys, Path()), UNNAMED, model))


def from_frame(frame: "pd.DataFrame", *, model: GoalModel | None = None, **settings: Any) -> Scenario:
    """Build a scenario from a DataFrame.

    Args:
        frame: With the columns home, away, win, draw and loss.
        model, settings: As for `load`.

    >>> import pandas as pd
    >>> frame = pd.DataFrame([{"home": "press", "away": "sit in", "win": 50, "draw": 30, "loss": 20}])
    >>> subsim.from_frame(frame, minute=70, score="0-0").tactics.away
    ('sit in',)
    """
    typed = in_full(from_python(settings, Place("settings")))
    return with_notes(lambda: sheet_scenario(frame_sheet(frame, TABLE_COLUMNS), UNNAMED, typed, model))
