"""What every command's result can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack

from subsim.errors import SubsimError
from subsim.files.style import ThemeArgument, style_of
from subsim.files.syntax.csv_writer import csv_text
from subsim.render.common.json_text import json_ready
from subsim.render.document import Document
from subsim.render.writers.terminal import terminal_text

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle

FIGURE_FORMATS = ("png", "svg", "pdf")

Json = Mapping[str, Any]
Records = Sequence[Mapping[str, Any]]
Drawn = tuple["Figure", "Axes"]


class Lettering(TypedDict, total=False):
    """A writer's own words on a figure, and its font."""

    title: str | None
    subtitle: str | None
    credit: str | None
    font: str | None


@dataclass(frozen=True, eq=False, repr=False)
class Answer(ABC):
    """A result gives its `json`, `document` and `records`, and `draw` if it has a figure. The rest follows."""

    notes: tuple[str, ...] = field(default=(), kw_only=True, repr=False, compare=False)
    """Whatever changes how the result should be read."""

    @classmethod
    def of(cls, found: Any, notes: Iterable[str] = (), **more: Any) -> Self:
        """From the analysis's dataclass that this class also extends."""
        values = {one.name: getattr(found, one.name) for one in fields(found) if one.init}
        values["notes"] = tuple(dict.fromkeys((*notes, *getattr(found, "notes", ()))))
        return cls(**values | more)

    @abstractmethod
    def json(self) -> Json:
        """The command's JSON, which may still hold fractions, arrays and pairs of sides."""

    @abstractmethod
    def document(self) -> Document:
        """What the command says."""

    @abstractmethod
    def records(self) -> Records:
        """The main table: what a notebook shows and `--out` saves."""

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        """The figure that `--plot` saves."""
        raise SubsimError("this result has no figure", "Leave out --plot.")

    def plot(
        self,
        ax: "Axes | None" = None,
        *,
        theme: ThemeArgument = "light",
        size: str = "article",
        **lettering: Unpack[Lettering],
    ) -> Drawn:
        """Draw the result's main figure, and return the figure and its axes.

        Args:
            ax: Axes to draw on. By default a new figure is made.
            theme: "light", "dark", the path of a house style's file, or its keys as a dictionary.
            size: "article", "square", "wide", or pixels, like "1200x675".
            lettering: Your own `title`, `subtitle`, `credit` or `font`.
        """
        chart = self.draw(style(theme, size, **lettering), ax)
        return chart.figure, chart.axes

    def csv(self) -> str:
        """The main table, as `--out` saves it."""
        records = self.records()
        return csv_text(list(records[0]), (list(record.values()) for record in records))

    def noted_json(self) -> dict[str, Any]:
        keys = self.json()
        return {**keys, "notes": tuple(dict.fromkeys((*keys.get("notes", ()), *self.notes)))}

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        keys: dict[str, Any] = json_ready(self.noted_json())
        return keys

    def to_frame(self) -> "pd.DataFrame":
        """The main table, as a DataFrame."""
        import pandas as pd

        return pd.DataFrame(self.records())

    def __str__(self) -> str:
        return describe(self)

    def _repr_html_(self) -> str:
        from subsim.render.writers.notebook import notebook_html

        return notebook_html(self.document().shown(details=False).with_notes(self.notes), self.records())


def describe(result: Answer, details: bool = False) -> str:
    """The text that a result's command prints.

    Args:
        result: What `solve`, `solve_match`, `sweep` or any other command's function returned.
        details: Whether to add what `--details` adds.

    >>> "0.07" in subsim.describe(subsim.solve(subsim.load("70min-lead.yaml")), details=True)
    True
    """
    if not isinstance(result, Answer):
        cure = "Pass what solve, solve_match, sweep or the like returned."
        raise SubsimError(f"a {type(result).__name__} is not a result", cure)
    return terminal_text(result.document().shown(details))


def style(theme: ThemeArgument, size: str, **lettering: Unpack[Lettering]) -> "FigureStyle":
    """Loads matplotlib, so call it only when there is something to draw."""
    from subsim.render.drawing.look import figure_style

    return figure_style(style_of(theme), size, **lettering)
