"""An article and its figures as the contents of files."""

import base64
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from subsim.render.document import Document, paragraph, section
from subsim.render.drawing.frame import figure_bytes
from subsim.render.drawing.theme import FigureStyle
from subsim.render.writers.html import LOGO, Image, html_article
from subsim.render.writers.markdown import markdown_article

REPORT_SUFFIXES = (".html", ".htm", ".md", ".markdown")
Progress = Callable[[float], None]


def report_files(
    article: Document, look: FigureStyle, path: Path, on_progress: Progress = lambda _: None
) -> dict[Path, bytes | str]:
    """One self-contained HTML file, or Markdown with its images beside it, by the path's ending."""
    if path.suffix.lower().startswith(".htm"):
        return {path: html_text(article, look, on_progress)}
    article = _signed(article, look)
    drawn = _drawn(article, look, "png", on_progress)
    if look.logo and not drawn:
        drawn[LOGO] = look.logo, "Logo"  # Otherwise every figure carries it.
    places = {name: path.with_name(f"{path.stem}-{name}.png") for name in drawn}
    images = {name: Image(places[name].name, alt) for name, (_, alt) in drawn.items()}
    text = markdown_article(article, images)
    return {path: text, **{places[name]: image for name, (image, _) in drawn.items()}}


def html_text(article: Document, look: FigureStyle, on_progress: Progress = lambda _: None) -> str:
    article = _signed(article, look)
    images = {
        name: Image(f"data:image/svg+xml;base64,{base64.b64encode(image).decode()}", alt)
        for name, (image, alt) in _drawn(article, look, "svg", on_progress).items()
    }
    if look.logo:
        images[LOGO] = Image(f"data:image/png;base64,{base64.b64encode(look.logo).decode()}", "Logo")
    return html_article(article, images, look)


def _signed(article: Document, look: FigureStyle) -> Document:
    """With a writer's own title, subtitle and credit."""
    signature = section(
        paragraph("Worked out with subsim.", role="source"), paragraph(look.credit, role="source")
    )
    return replace(
        article,
        sections=[*article.shown(details=False).sections, signature],
        title=article.title if look.title is None else look.title,
        standfirst=article.standfirst if look.subtitle is None else look.subtitle,
    )


def _drawn(
    article: Document, look: FigureStyle, file_format: str, on_progress: Progress
) -> dict[str, tuple[bytes, str]]:
    """Each figure and its alt text. A writer's title and subtitle head the piece, not its figures."""
    figures, drawn = article.figures(), {}
    for figure in figures:
        chart = figure.draw(replace(look, title=None, subtitle=None))
        drawn[figure.name] = figure_bytes(chart.figure, file_format), chart.alt
        on_progress(len(drawn) / len(figures))
    return drawn
