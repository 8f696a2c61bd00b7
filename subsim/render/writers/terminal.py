"""A document as lines for a terminal. Nothing here reads markup, so users' names stay text."""

import shutil
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from subsim.render.document import (
    Block,
    Bullets,
    Document,
    Paragraph,
    Role,
    Section,
    Subheading,
    Table,
    Verbatim,
)

WIDEST, NARROWEST = 100, 40
INDENT, GAP = "  ", "   "
NARROWEST_COLUMN = 16
_STYLES: dict[Role, str] = {"answer": "bold", "advice": "bold", "source": "dim", "hint": "dim"}


class StyledLine(NamedTuple):
    text: str
    style: str = ""
    """In rich's words, like "bold"."""


_BLANK = StyledLine("")


def terminal_text(document: Document) -> str:
    return "\n".join(line.text for line in terminal_lines(document))


def screen_width() -> int:
    return max(NARROWEST, min(WIDEST, shutil.get_terminal_size((WIDEST, 24)).columns))


def terminal_lines(document: Document) -> list[StyledLine]:
    width = screen_width()
    lines: list[StyledLine] = []
    for section in document.sections:
        if lines:
            lines.append(_BLANK)
        lines += _section(section, width)
    return lines


def _section(section: Section, width: int) -> Iterator[StyledLine]:
    if section.heading:
        yield from _block(Subheading(section.heading), width, 0)
    labels = [cell_len(one.label) for one in section.blocks if isinstance(one, Paragraph)]
    for before, block in zip([None, *section.blocks], section.blocks, strict=False):
        if before is not None and (isinstance(before, Table) or isinstance(block, Table | Subheading)):
            yield _BLANK
        yield from _block(block, width, max(labels, default=0))


def _block(block: Block, width: int, label_width: int) -> Iterator[StyledLine]:
    style = _STYLES.get(block.role, "")
    match block:
        case Paragraph():
            opening = set_cell_size(block.label, label_width + 2) if block.label else ""
            yield from _hanging(opening, " ".join([block.text, *block.links]), width, style)
        case Bullets():
            for item in block.items:
                yield from _hanging(f"{INDENT}- ", f"{item.label} {item.text}", width, style)
        case Subheading():
            yield from _hanging("", block.text, width, "bold underline")
        case Verbatim():
            yield from (StyledLine(line, style) for line in block.text.split("\n"))
        case Table():
            yield from _table(block, width)


def _hanging(opening: str, text: str, width: int, style: str) -> Iterator[StyledLine]:
    """The first line follows `opening`, and the rest stand under it."""
    for line in _wrapped(text, max(NARROWEST_COLUMN, width - cell_len(opening))):
        yield StyledLine(opening + line, style)
        opening = " " * cell_len(opening)


def _wrapped(text: str, width: int) -> list[str]:
    """By width on screen, which textwrap does not know for Chinese or Japanese names."""
    lines: list[str] = []
    for word in filter(None, text.replace("\n", " ").split(" ")):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _table(table: Table, width: int) -> Iterator[StyledLine]:
    """One that is too wide has its words wrapped, and then its columns carried over to further tables."""
    widths = _column_widths(table, width)
    for number, columns in enumerate(_column_groups(widths, width)):
        if number:
            yield _BLANK
        yield from _laid_out(table, {column: widths[column] for column in columns})


def _room_for(widths: Sequence[int]) -> int:
    return len(INDENT) + sum(widths) + len(GAP) * (len(widths) - 1)


def _column_widths(table: Table, width: int) -> list[int]:
    columns = list(zip(*filter(None, [table.header, *table.rows]), strict=True))
    widths = [max(map(cell_len, cells)) for cells in columns]
    if _room_for(widths) <= width:
        return widths
    spare = []
    for at, cells in enumerate(columns):
        longest_word = max(cell_len(word) for cell in cells for word in cell.split(" "))
        whole = max(cell_len(row[at]) for row in table.rows) if at in table.numbers else NARROWEST_COLUMN
        spare.append(max(0, widths[at] - max(longest_word, whole)))
    while _room_for(widths) > width and any(spare):
        roomiest = spare.index(max(spare))
        widths[roomiest] -= 1
        spare[roomiest] -= 1
    return widths


def _column_groups(widths: Sequence[int], width: int) -> list[list[int]]:
    """Each group fits the width, and opens with the first column, which names the rows."""
    groups = [[0]]
    for column in range(1, len(widths)):
        if len(groups[-1]) > 1 and _room_for([widths[one] for one in (*groups[-1], column)]) > width:
            groups.append([0])
        groups[-1].append(column)
    return groups


def _laid_out(table: Table, widths: dict[int, int]) -> Iterator[StyledLine]:
    """The lines of these columns, each at its width."""
    from rich.console import Console
    from rich.table import Table as RichTable
    from rich.text import Text

    grid = RichTable.grid(padding=(0, len(GAP), 0, 0))
    for column, width in widths.items():
        grid.add_column(width=width, justify="right" if column in table.numbers else "left", overflow="fold")
    for row in filter(None, [table.header, *table.rows]):
        grid.add_row(*(Text(row[column]) for column in widths), style="bold" if row is table.header else "")
    for pieces in Console(width=_room_for(list(widths.values()))).render_lines(grid):
        is_header = any(piece.style and piece.style.bold for piece in pieces)
        yield StyledLine(
            (INDENT + "".join(piece.text for piece in pieces)).rstrip(), "bold" if is_header else ""
        )
