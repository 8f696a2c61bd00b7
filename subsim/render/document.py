"""What a result says, as a tree. Screens, notebooks, the page and articles are all written from it.

Its text is finished and unescaped. Whoever wants a part of it asks by role, and never reads the words.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from subsim.errors import fact_of
from subsim.football.sides import Side

if TYPE_CHECKING:
    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle

Role = Literal["text", "situation", "answer", "advice", "options", "plan", "note", "source", "hint"]
"""What a block is for.

- situation: which match, and which moment of it.
- answer: the answer to the question that was asked.
- advice: what a bench should do, from its recommendation.
- options: the courses open to a bench, side by side.
- plan: what it should do later, by score and minute.
- note: something that changes how the rest should be read.
- source: where the numbers come from. An article gathers these at its foot.
- hint: what to type next. Only a terminal shows it.
"""
Detail = Literal["always", "first screen", "details"]
"""Whether a part is always shown, only without `--details`, or only with it."""
MOST_WORDS = 120
"""On a first screen, outside its tables."""


@dataclass(frozen=True)
class Part:
    _: KW_ONLY
    role: Role = "text"
    detail: Detail = "always"
    side: Side | None = None
    """The bench that it is about, if it is about one."""


@dataclass(frozen=True)
class Paragraph(Part):
    text: str
    label: str = ""
    """A word or two that stand out before the text."""
    links: Sequence[str] = ()
    """Web addresses that follow the text, such as a licence's."""
    shorter: Sequence[str] = field(default=(), kw_only=True)
    """Ever shorter texts to stand for it on a first screen that has too many words. The last may be empty."""

    def __bool__(self) -> bool:
        return bool(self.text)


@dataclass(frozen=True)
class Bullets(Part):
    items: Sequence[Paragraph]

    def __bool__(self) -> bool:
        return bool(self.items)


@dataclass(frozen=True)
class Table(Part):
    header: Sequence[str]
    """Empty for a table with no header."""
    rows: Sequence[Sequence[str]]
    numbers: Collection[int] = ()
    """The columns that hold numbers, and so stand to the right."""

    def __bool__(self) -> bool:
        return bool(self.rows)


@dataclass(frozen=True)
class Subheading(Part):
    text: str


@dataclass(frozen=True)
class Verbatim(Part):
    """Text to copy, such as a path or a file's contents. Its lines and spaces stay as they are."""

    text: str


@dataclass(frozen=True)
class Figure(Part):
    name: str
    """What it is saved under."""
    draw: Callable[["FigureStyle"], "Chart"] = field(repr=False)


Block = Paragraph | Bullets | Table | Subheading | Verbatim | Figure


@dataclass(frozen=True)
class Section:
    """Blocks that belong together. A terminal leaves a blank line between two sections."""

    blocks: Sequence[Block]
    heading: str = ""
    detail: Detail = "always"
    folded: bool = False
    """Whether it stays shut, in an article or on the page, until the reader opens it."""


@dataclass(frozen=True)
class Document:
    sections: Sequence[Section]
    working: Callable[[], Iterable[Section]] = field(default=tuple, repr=False)
    """Sections that close the details, made only if those are asked for."""
    _: KW_ONLY
    title: str = ""
    kicker: str = ""
    """A short line above the title."""
    standfirst: str = ""
    one_page: bool = False
    """Whether it is set tight, to print on one sheet."""

    def shown(self, details: bool) -> "Document":
        """The first screen, or the whole with its working. Writers are given one or the other."""
        hidden = "first screen" if details else "details"
        sections = [*self.sections, *self.working()] if details else self.sections
        kept = replace(self, sections=[one for one in sections if one.detail != hidden], working=tuple)
        kept = kept._keeping(lambda block: block.detail != hidden)
        return kept if details or self.title else kept._fitted()

    def word_count(self) -> int:
        """Outside its tables."""
        texts = [one.heading for one in self.sections]
        for block in self.blocks():
            for part in block.items if isinstance(block, Bullets) else [block]:
                if isinstance(part, Paragraph):
                    texts += [part.label, part.text]
        return len(" ".join(texts).split())

    def _fitted(self) -> "Document":
        """From the bottom up, each paragraph takes its next shorter text in turn, until the screen is short enough."""
        excess, texts = self.word_count() - MOST_WORDS, {id(one): one.text for one in self.paragraphs()}
        for turn in range(max((len(one.shorter) for one in self.paragraphs()), default=0)):
            for one in reversed(self.paragraphs()):
                if excess > 0 and turn < len(one.shorter):
                    excess -= len(texts[id(one)].split()) - len(one.shorter[turn].split())
                    texts[id(one)] = one.shorter[turn]

        def fitted(block: Block) -> Block:
            return replace(block, text=texts[id(block)]) if isinstance(block, Paragraph) else block

        sections = [replace(one, blocks=list(map(fitted, one.blocks))) for one in self.sections]
        return replace(self, sections=sections)._keeping(bool)

    def blocks(self) -> Iterator[Block]:
        return (block for one in self.sections for block in one.blocks)

    def with_role(self, *roles: Role) -> "Document":
        return self._keeping(lambda block: block.role in roles)

    def without_role(self, *roles: Role) -> "Document":
        return self._keeping(lambda block: block.role not in roles)

    def paragraphs(self) -> list[Paragraph]:
        return [block for block in self.blocks() if isinstance(block, Paragraph)]

    def figures(self) -> list[Figure]:
        return [block for block in self.blocks() if isinstance(block, Figure)]

    def with_notes(self, notes: Iterable[str]) -> "Document":
        """Their facts close the first section, since they change how the rest should be read."""
        first, *rest = self.sections or [Section([])]
        said = {one.text for one in self.with_role("note").paragraphs()}
        facts = dict.fromkeys(map(fact_of, notes))
        noted = [Paragraph(fact, "Note:", role="note") for fact in facts if fact not in said]
        return replace(self, sections=[replace(first, blocks=[*first.blocks, *noted]), *rest])

    def _keeping(self, wanted: Callable[[Block], bool]) -> "Document":
        sections = (replace(one, blocks=list(filter(wanted, one.blocks))) for one in self.sections)
        return replace(self, sections=[one for one in sections if one.blocks])


def paragraph(
    *sentences: str | None,
    role: Role = "text",
    detail: Detail = "always",
    side: Side | None = None,
    label: str = "",
    shorter: Iterable[Iterable[str | None]] = (),
) -> Paragraph:
    """Whole sentences, of which any may be missing."""
    text, *others = (" ".join(filter(None, one)) for one in (sentences, *shorter))
    return Paragraph(text, label, role=role, detail=detail, side=side, shorter=others)


def section(
    *blocks: Block | None, heading: str = "", detail: Detail = "always", folded: bool = False
) -> Section:
    """Blocks that are missing or empty are left out, and a section with none is never shown."""
    return Section([block for block in blocks if block], heading, detail, folded)
