"""A document as Markdown, in which the user's text stays text."""

import html
import re
import textwrap
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from subsim.render.document import (
    Block,
    Bullets,
    Document,
    Figure,
    Paragraph,
    Section,
    Subheading,
    Table,
    Verbatim,
)
from subsim.render.writers.html import LOGO, Image


def escaped(text: str) -> str:
    """For text that may open a line, where a sign or a number would start a list."""
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", re.sub(r"^[-+=]", r"\\\g<0>", _escaped_in_line(text)))


def _escaped_in_line(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]#|~$^]", r"\\\g<0>", html.escape(" ".join(text.splitlines()), quote=False))
    # Braces start templates on blogs, and bare addresses turn into links.
    return re.sub(r"[{}@]|:(?=//)|(?<=www)\.", lambda found: f"&#{ord(found[0])};", text.strip())


def markdown_article(document: Document, images: Mapping[str, Image]) -> str:
    parts = [
        document.title and f"# {escaped(document.title)}",
        document.kicker and f"*{escaped(document.kicker)}*",
        document.standfirst and f"**{escaped(document.standfirst)}**",
    ]
    for section in document.without_role("hint", "source").sections:
        parts += _section(section, images)
    parts += (_block(block, images) for block in document.with_role("source").blocks())
    parts.append(_image(images[LOGO]) if LOGO in images else "")
    return "\n\n".join(filter(None, parts)) + "\n"


def _section(section: Section, images: Mapping[str, Image]) -> list[str]:
    blocks = [_block(block, images) for block in section.blocks]
    if section.folded:
        return [f"<details>\n<summary>{html.escape(section.heading)}</summary>", *blocks, "</details>"]
    return [section.heading and f"## {escaped(section.heading)}", *blocks]


def _block(block: Block, images: Mapping[str, Image]) -> str:
    match block:
        case Figure():
            return _image(images[block.name])
        case Bullets():
            return "\n".join(f"- {_paragraph(item)}" for item in block.items)
        case Table():
            return _table(block)
        case Subheading():
            return f"### {escaped(block.text)}"
        case Verbatim():
            return textwrap.indent(block.text, "    ")
        case Paragraph():
            return f"> {_paragraph(block)}" if block.role == "note" else _paragraph(block)


def _image(image: Image) -> str:
    return f"![{escaped(image.alt)}]({quote(image.address)})"


def _paragraph(paragraph: Paragraph) -> str:
    label = paragraph.label and f"**{escaped(paragraph.label)}**"
    text = f"*{escaped(paragraph.text)}*" if paragraph.role == "source" else escaped(paragraph.text)
    links = (f"<{quote(link, safe=':/?=&#%')}>" for link in paragraph.links)
    return " ".join(filter(None, [label, text, *links]))


def _table(table: Table) -> str:
    def line(cells: Sequence[str]) -> str:
        return f"| {' | '.join(map(_escaped_in_line, cells))} |"

    columns = range(len(table.rows[0]))
    rule = "".join("--:|" if column in table.numbers else "---|" for column in columns)
    return "\n".join([line(table.header or ["" for _ in columns]), f"|{rule}", *map(line, table.rows)])
