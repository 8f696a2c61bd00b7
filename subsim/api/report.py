"""`subsim report`: the write-up of a scenario, or of a replayed match."""

from pathlib import Path
from typing import Protocol, Unpack, runtime_checkable

from subsim.analysis.advice.recommendation import forecast_of
from subsim.analysis.report.findings import Findings
from subsim.analysis.table.noise import Noise, noise_model
from subsim.api.answer import Lettering, style
from subsim.api.plot import Written
from subsim.api.progress import stage
from subsim.errors import SubsimError, gathered_notes, quoted, suggestion
from subsim.files.bundled import bundled_match, own_match
from subsim.files.matches.layouts import holds_matches
from subsim.files.matches.log import is_log
from subsim.files.output import prepare_file, write_files
from subsim.files.style import ThemeArgument
from subsim.files.syntax.sheet import is_sheet
from subsim.files.syntax.text import PathArgument, ending, read_start
from subsim.football.sides import SIDES
from subsim.render.document import Document
from subsim.scenario.scenario import Scenario


@runtime_checkable
class Story(Protocol):
    """A result that can write itself up."""

    @property
    def notes(self) -> tuple[str, ...]: ...

    def article(self) -> Document: ...


def names_matches(name: str) -> bool:
    """Whether a file holds real matches, and no scenario."""
    path = own_match(name) or bundled_match(name)
    if path is None or path.is_dir():
        return path is not None
    if ending(path) == ".json":
        # A provider's events are a list. A scenario saved as JSON is a mapping.
        return read_start(path, 100).lstrip().startswith(b"[")
    return is_log(path) or (is_sheet(path) and holds_matches(path))


def write_report(
    scenario: Scenario | Story,
    path: PathArgument,
    *,
    brief: str | None = None,
    spread: float | None = None,
    sample_size: float | None = None,
    theme: ThemeArgument = "light",
    size: str = "article",
    **lettering: Unpack[Lettering],
) -> Written:
    """Write an article as one HTML page, or as Markdown with images. Returns the files written.

    Args:
        scenario: What to write about: a scenario, or what `replay` returned.
        path: A name that ends in .html or .md.
        brief: "home", "away" or a team's name, for that bench's plan on one page in place of the article.
        spread, sample_size: As for `assess_uncertainty`.
        theme, size, lettering: As for `plot_table`. The title and subtitle head the article.

    >>> [path.name for path in subsim.write_report(subsim.load("70min-lead.yaml"), "piece.html")]
    ['piece.html']
    """
    from subsim.render.writers.publish import REPORT_SUFFIXES, report_files

    look, noise = style(theme, size, **lettering), noise_model(spread, sample_size)
    prepare_file(Path(path), REPORT_SUFFIXES)
    article, notes = _written_up(scenario, noise, brief)
    files = report_files(article, look, Path(path), stage("Drawing figures"))
    write_files(files)
    return Written(files, notes)


def report_page(scenario: Scenario | Story, theme: ThemeArgument = "light", brief: str | None = None) -> str:
    """The HTML that `write_report` would save."""
    from subsim.render.writers.publish import html_text

    return html_text(_written_up(scenario, noise_model(None, None), brief)[0], style(theme, "article"))


def _written_up(
    subject: Scenario | Story, noise: Noise, brief: str | None = None
) -> tuple[Document, tuple[str, ...]]:
    from subsim.render.report.brief_article import brief_article
    from subsim.render.report.scenario_article import scenario_article

    if isinstance(subject, Story):
        if brief is not None or noise != noise_model(None, None):
            cure = "Leave them out, or save one moment as a scenario with subsim replay --at."
            raise SubsimError(
                "a brief, a spread and a sample size are for a scenario, not a real match", cure
            )
        return subject.article(), subject.notes
    if not isinstance(subject, Scenario):
        cure = "Pass a scenario, or what replay returned."
        raise SubsimError(f"a {type(subject).__name__} cannot be written up", cure)
    with gathered_notes(subject) as notes:
        findings = Findings(subject, noise, stage)
        article = (
            scenario_article(findings) if brief is None else brief_article(findings, _bench(subject, brief))
        )
    return article.with_notes(notes), tuple(notes)


def _bench(scenario: Scenario, name: str) -> int:
    """The side that a brief is for."""
    known = [*SIDES, *scenario.teams]
    folded = [one.casefold() for one in known]
    if (wanted := str(name).strip().casefold()) not in folded:
        raise SubsimError(f"{quoted(str(name))} is not a side of this match", suggestion(str(name), known))
    player = folded.index(wanted) % 2
    if not scenario.bench[player].changes:
        raise SubsimError(
            f"{scenario.teams[player]} has no changes left to plan", "Give it some under bench."
        )
    if forecast_of(scenario, player):
        cause = f"{scenario.teams[player]} is given a habit or numbers of its own, so its plan is no advice"
        raise SubsimError(cause, "Take those out of the scenario, or write the brief for the other bench.")
    return player
