"""The options that save rows and figures, checked before any work starts."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from subsim.api.answer import FIGURE_FORMATS, Answer, Lettering, style
from subsim.api.progress import stage
from subsim.cli.common.console import note
from subsim.cli.common.options import path_option
from subsim.files.output import prepare_file, write_files

if TYPE_CHECKING:
    from collections.abc import Callable

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle

Contents = Mapping[Path, bytes | str]


@dataclass(frozen=True)
class Style:
    theme: Annotated[
        str, Option(metavar="light|dark|FILE", help="The colours, or a house style in a YAML file.")
    ] = "light"
    size: Annotated[str, Option(metavar="SIZE", help="article, square, wide, or pixels, like 1200x675.")] = (
        "article"
    )
    title: Annotated[str | None, Option(metavar="TEXT", help="Your own headline; '' for none.")] = None
    subtitle: Annotated[str | None, Option(metavar="TEXT", help="Your own line under it.")] = None
    credit: Annotated[str | None, Option(metavar="TEXT", help="A credit line at the foot.")] = None
    font: Annotated[str | None, Option(metavar="NAME", help="An installed font.")] = None

    def lettering(self) -> Lettering:
        return {"title": self.title, "subtitle": self.subtitle, "credit": self.credit, "font": self.font}

    def look(self) -> "FigureStyle":
        return style(self.theme, self.size, **self.lettering())

    def prepare_figure(self, path: Path | None) -> None:
        if path or (self.theme, self.size) != (Style.theme, Style.size):
            self.look()  # Refuses a bad theme, size or font now.
        if path:
            prepare_file(path, [f".{ending}" for ending in FIGURE_FORMATS])

    def figure(self, path: Path | None, draw: "Callable[[FigureStyle], Chart]") -> Contents:
        if path is None:
            return {}
        from subsim.render.drawing.frame import figure_bytes

        stage("Drawing")
        return {path: figure_bytes(draw(self.look()).figure, path.suffix[1:].lower())}


@dataclass(frozen=True)
class Plot(Style):
    plot: Annotated[Path | None, path_option("FILE.png", "Draw it, as PNG, SVG or PDF.")] = None

    def prepare(self) -> None:
        self.prepare_figure(self.plot)

    def save(self, result: Answer, others: Contents | None = None) -> None:
        """Write all that was asked for, or nothing."""
        files = {**(others or {}), **self.figure(self.plot, result.draw)}
        write_files(files)
        for path in files:
            note(f"Wrote {path}")


@dataclass(frozen=True)
class Outputs(Plot):
    out: Annotated[Path | None, path_option("FILE.csv", "Save the rows.")] = None

    def prepare(self) -> None:
        if self.out:
            prepare_file(self.out, (".csv",))
        super().prepare()

    def save(self, result: Answer, others: Contents | None = None) -> None:
        rows = {self.out: result.csv()} if self.out else {}
        super().save(result, {**rows, **(others or {})})
