"""`subsim plot`: every figure of a scenario, as files."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from subsim.analysis.report.findings import Findings
from subsim.analysis.table.noise import noise_model
from subsim.api.answer import FIGURE_FORMATS, Answer, Drawn, Json, Lettering, Records, style
from subsim.api.baseline import baseline_of
from subsim.api.progress import stage
from subsim.errors import SubsimError, gathered_notes, quoted, suggestion, warn
from subsim.files.output import prepare_folder, write_files
from subsim.files.style import ThemeArgument
from subsim.files.syntax.text import PathArgument
from subsim.render.common.numbers import listed
from subsim.render.document import Document
from subsim.render.report.files_document import files_document
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Written(list[Path], Answer):
    """The files written, as a list of paths."""

    def __init__(
        self,
        paths: Iterable[Path],
        notes: Iterable[str] = (),
        telling: Sequence[Path] = (),
        why_no_minutes: str | None = None,
    ) -> None:
        list.__init__(self, paths)
        self._advice = telling, why_no_minutes
        Answer.__init__(self, notes=tuple(notes))

    def json(self) -> Json:
        return {"files": [str(path) for path in self]}

    def document(self) -> Document:
        return files_document(self, *self._advice)

    def records(self) -> Records:
        return [{"file": str(path)} for path in self]


def plot_break_even(
    scenario: Scenario,
    ax: "Axes | None" = None,
    *,
    theme: ThemeArgument = "light",
    size: str = "article",
    **lettering: Unpack[Lettering],
) -> Drawn:
    """What attacking and defending must do to pay, by minute and lead, for both sides.

    Args:
        scenario: One with a minute and a score. Its table plays no part.
        ax, theme, size, lettering: As for `plot_table`.

    >>> figure, ax = subsim.plot_break_even(subsim.load("70min-lead.yaml"))
    """
    return baseline_of(scenario).plot(ax, theme=theme, size=size, **lettering)


def write_figures(
    scenario: Scenario,
    folder: PathArgument,
    *,
    format: str = "png",
    only: Iterable[str] | str = (),
    spread: float | None = None,
    sample_size: float | None = None,
    theme: ThemeArgument = "light",
    size: str = "article",
    **lettering: Unpack[Lettering],
) -> Written:
    """Draw every figure of a scenario, ready to publish. Returns the files written.

    Args:
        scenario: What to draw.
        folder: Where to write; made if need be.
        format: "png", "svg" or "pdf".
        only: The figures to draw, like "bench-cards". Default: all that the scenario can give.
        spread, sample_size: As for `assess_uncertainty`.
        theme, size, lettering: As for `plot_table`. With several figures, each keeps its own headline, and your
            title and subtitle stand above it.

    >>> written = subsim.write_figures(subsim.load("70min-lead.yaml"), "figures", format="svg")
    >>> "table.svg" in [path.name for path in written]
    True
    """
    from subsim.render.drawing.frame import figure_bytes
    from subsim.render.report.figures import CLOCK_FIGURES, figures_of, no_minutes_sentence

    if format not in FIGURE_FORMATS:
        raise SubsimError(f"{quoted(format)} is not a format", suggestion(format, FIGURE_FORMATS))
    look = style(theme, size, **lettering)
    findings = Findings(scenario, noise_model(spread, sample_size), stage)
    figures = figures_of(findings)
    chosen = _figure_names(only, list(figures))
    prepare_folder(Path(folder))
    files: dict[Path, bytes] = {}
    with gathered_notes(scenario) as notes:
        unreal = CLOCK_FIGURES if findings.unreal_scoring else ()
        wanted = chosen or [name for name in figures if name not in unreal]
        names = _drawable(findings, wanted, insist=bool(chosen))
        for name in names:
            stage("Drawing figures")(len(files) / len(names))
            chart = figures[name](look.for_series() if names[1:] else look)
            files[Path(folder, f"{name}.{format}")] = figure_bytes(chart.figure, format)
        telling = [] if chosen else findings.telling_figures
    write_files(files)
    paths = {path.stem: path for path in files}
    why_no_minutes = None if chosen else no_minutes_sentence(findings)
    return Written(files, notes, [paths[name] for name in telling], why_no_minutes)


def _drawable(findings: Findings, names: list[str], *, insist: bool) -> list[str]:
    """Those that the scenario can give, with one note for each reason why others are left out."""
    from subsim.render.report.figures import obstacle

    obstacles = {name: error for name in names if (error := obstacle(findings, name))}
    by_reason: dict[str, list[str]] = {}
    for name, error in obstacles.items():
        if insist:
            raise SubsimError(f"{name} cannot be drawn, since {error.cause}", error.cure, hint=error.hint)
        if name != "season" or not findings.scenario.knockout:
            by_reason.setdefault(f"{error.cause}. {error.cure} {error.hint}".strip(), []).append(name)
    for reason, missing in by_reason.items():
        warn(
            f"the {listed(missing)} {'figures are' if missing[1:] else 'figure is'} left out, since {reason}"
        )
    return [name for name in names if name not in obstacles]


def _figure_names(only: Iterable[str] | str, known: list[str]) -> list[str]:
    texts = [only] if isinstance(only, str) else only
    names = [name.strip().lower() for text in texts for name in text.split(",")]
    for name in names:
        if name not in known:
            raise SubsimError(f"{quoted(name)} is not a figure", suggestion(name, known))
    return list(dict.fromkeys(names))
