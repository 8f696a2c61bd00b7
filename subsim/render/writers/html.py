"""A document as HTML. Every value is escaped on the way in, so users' names stay text."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import jinja2
from markupsafe import Markup

from subsim.render.document import Document, section

if TYPE_CHECKING:
    from subsim.render.drawing.theme import FigureStyle

LOGO = "logo"


class Image(NamedTuple):
    address: str
    alt: str


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("subsim.render.writers", "."),
        autoescape=True,
        trim_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters["kind"] = lambda block: type(block).__name__
    return templates


def html_fragment(document: Document, images: Mapping[str, Image] | None = None) -> Markup:
    """The sections alone, for a notebook or the page. Each block has its role, and its side, as classes."""
    template = _templates().get_template("sections.html.jinja")
    return Markup(template.render(document=document.without_role("hint"), images=images))


def html_article(document: Document, images: Mapping[str, Image], look: "FigureStyle") -> str:
    """A whole page that needs no other file. The image called `LOGO`, if there is one, heads it."""
    from subsim.render.drawing.fonts import css_family

    template = _templates().get_template("article.html.jinja")
    return template.render(
        document=document,
        body=html_fragment(document.without_role("source"), images),
        foot=html_fragment(Document([section(*document.with_role("source").blocks())])),
        theme=look.theme,
        font=look.font and Markup(css_family(look.font)),
        logo=images.get(LOGO),
    )
