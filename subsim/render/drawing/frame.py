"""The page that every figure is drawn on: a title, a key, a body and a source line.

Text is measured before it is placed, and the page grows until its body fits, so nothing overlaps or is clipped.
Everything is drawn in one axes, which may be the caller's. No global setting is read for colour or type, and
none is changed.
"""

import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch, Rectangle
from matplotlib.patheffects import Normal
from PIL import Image

from subsim.render.drawing.caption import Caption
from subsim.render.drawing.direction import marked, reads_from_right
from subsim.render.drawing.layout import Box
from subsim.render.drawing.theme import FigureStyle, Size
from subsim.render.drawing.typeset import BODY, SMALL, SMALL_STRONG, SOURCE, STRONG, TITLE, TextStyle

MARGIN = 16
LEAST_WIDTH = 400
KEY_ROW = 15
LOGO_WIDTH, LOGO_HEIGHT, LOGO_GAP = 96, 24, 12
TEXT_LAYER = 20
Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "center", "bottom"]
_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}
_SAVE_SETTINGS: dict[Any, Any] = {
    "svg.hashsalt": "subsim",
    "svg.fonttype": "path",
    "svg.image_inline": True,
    "pdf.fonttype": 42,
    "savefig.bbox": "standard",
    # Hinting takes time, and does nothing for type at this many pixels.
    "text.hinting": "no_hinting",
}
_SAVE_OPTIONS: dict[str, dict[str, Any]] = {
    "svg": {"metadata": {"Date": None}},
    "pdf": {"metadata": {"CreationDate": None}},
    "png": {"pil_kwargs": {"compress_level": 4}},
}


class Page(Figure):
    """A figure that a notebook can show without pyplot."""

    def _repr_png_(self) -> bytes:
        return figure_bytes(self, "png")


def figure_bytes(figure: Figure, file_format: str) -> bytes:
    """The same figure always gives the same bytes."""
    buffer = io.BytesIO()
    with matplotlib.rc_context(_SAVE_SETTINGS):
        figure.savefig(buffer, format=file_format, dpi="figure", **_SAVE_OPTIONS[file_format])
    return buffer.getvalue()


class Chart(NamedTuple):
    figure: Figure
    axes: Axes
    alt: str


class _Paragraph(NamedTuple):
    text: str
    style: TextStyle
    colour: str
    gap: float
    from_right: bool

    @property
    def height(self) -> float:
        return self.style.height(self.text) + self.gap


class Frame:
    def __init__(
        self,
        look: FigureStyle,
        ax: Axes | None,
        caption: Caption,
        height: Callable[[float], float],
        width: float = 0,
    ) -> None:
        """`width` is the least that the body needs, and `height` what it needs at a given width."""
        self.theme, self._look = look.theme, look
        self._caption = replace(
            caption,
            title=caption.title if look.title is None else look.title,
            subtitle=caption.subtitle if look.subtitle is None else look.subtitle,
        )
        self._taken: list[Box] = []
        self._logo = Image.open(io.BytesIO(look.logo)) if look.logo else None
        size = look.size
        given = None if ax is None else [side * 72 / ax.figure.dpi for side in ax.get_window_extent().size]
        shape = given[1] / given[0] if given else size.height / size.width
        page_width = max(max(given[0], LEAST_WIDTH) if given else size.width, width + 2 * MARGIN)
        while (needed := self._needed_height(page_width, height)) > page_width * shape:
            if not (given or size.keeps_shape):
                break
            page_width *= 1.02
        page_height = max(needed, page_width * shape if given or size.keeps_shape else size.height)
        self.page = Box(0, 0, page_width, page_height)
        # A caller's figure may have few pixels, at which type runs wider than it measures.
        self.scale = 0.93 * given[0] / page_width if given else 1.0
        self.ax = ax or self._new_axes(size)
        self.ax.set(xlim=(0, page_width), ylim=(page_height, 0))
        self.ax.set_axis_off()
        self.rectangle(self.page, self.theme.paper, layer=0)
        self.body = self._draw_caption()

    def _new_axes(self, size: Size) -> Axes:
        across = size.pixels if size.exact_height else max(size.pixels, 2 * round(self.page.width))
        dpi = across * 72 / self.page.width
        down = size.exact_height or round(self.page.height * dpi / 72)
        # The canvas rounds down to whole pixels.
        inches = ((across + 0.01) / dpi, (down + 0.01) / dpi)
        figure = Page(figsize=inches, dpi=dpi, facecolor=self.theme.paper)
        figure.set_layout_engine("none")
        FigureCanvasAgg(figure)
        return figure.add_axes((0, 0, 1, 1))

    def _key_boxes(self, width: float) -> list[tuple[Box, str]]:
        boxes: list[tuple[Box, str]] = []
        x = y = bottom = 0.0
        for item in self._caption.key:
            label = SMALL.wrap(item.label, width - 18)
            if x and x + 18 + SMALL.width(label) > width:
                x, y = 0, bottom
            boxes.append(
                (Box(x, y, 18 + SMALL.width(label), SMALL.height(label) + KEY_ROW - SMALL.height()), label)
            )
            x, bottom = boxes[-1][0].right + 10, max(bottom, boxes[-1][0].bottom)
        return boxes

    def _paragraphs(self, width: float) -> tuple[list[_Paragraph], list[_Paragraph]]:
        """The wrapped text above the key, and below the body."""
        caption, look, theme = self._caption, self._look, self.theme

        beside_logo = width - (self._logo_size()[0] + LOGO_GAP if self._logo else 0)

        def paragraph(text: str | None, style: TextStyle, colour: str, gap: float) -> list[_Paragraph]:
            if not text:
                return []
            face = style.in_family(look.font)
            room = beside_logo if style is SOURCE else width
            wrapped = face.balanced(text, room) if style is TITLE else face.wrap(text, room)
            by_writer = text in (look.title, look.subtitle, look.credit, *look.series)
            return [_Paragraph(wrapped, face, colour, gap, by_writer and reads_from_right(text))]

        return (
            paragraph(look.series[0], STRONG, theme.ink, 1)
            + paragraph(look.series[1], SMALL, theme.ink, 3)
            + paragraph(caption.setting, SMALL_STRONG, theme.muted, 3)
            + paragraph(caption.title, TITLE, theme.ink, 2)
            + paragraph(caption.subtitle, BODY, theme.muted, 0),
            paragraph(caption.source, SOURCE, theme.muted, 0) + paragraph(look.credit, SOURCE, theme.ink, 0),
        )

    def _heights(self, width: float) -> tuple[float, float, float]:
        head, foot = (sum(one.height for one in part) for part in self._paragraphs(width))
        key = max((box.bottom + 4 for box, _ in self._key_boxes(width)), default=0)
        return head + 8, key, max(foot, self._logo_size()[1]) + 12

    def _logo_size(self) -> tuple[float, float]:
        if self._logo is None:
            return 0, 0
        scale = min(LOGO_WIDTH / self._logo.width, LOGO_HEIGHT / self._logo.height)
        return self._logo.width * scale, self._logo.height * scale

    def _draw_logo(self, logo: Image.Image, inner: Box) -> Box:
        """In the bottom right corner. Returns the box that it takes."""
        width, height = self._logo_size()
        box = Box(inner.right - width, inner.bottom - height, width, height)
        extent = (box.x, box.right, box.bottom, box.y)
        self.ax.imshow(
            logo, extent=extent, origin="upper", aspect="auto", interpolation="auto", zorder=TEXT_LAYER
        )
        self.reserve(box)
        return box

    def _needed_height(self, page_width: float, height: Callable[[float], float]) -> float:
        width = page_width - 2 * MARGIN
        return sum(self._heights(width)) + height(width) + 1.5 * MARGIN

    def _draw_caption(self) -> Box:
        inner = self.page.inset(MARGIN, 0.75 * MARGIN, MARGIN, 0.75 * MARGIN)
        head, key, foot = self._heights(inner.width)
        foot_right = self._draw_logo(self._logo, inner).x - LOGO_GAP if self._logo else inner.right
        above, below = self._paragraphs(inner.width)
        foot_top = inner.bottom - sum(paragraph.height for paragraph in below)
        for y, right, part in ((inner.y, inner.right, above), (foot_top, foot_right, below)):
            for one in part:
                align: Align = "right" if one.from_right else "left"
                x = right if one.from_right else inner.x
                self._write(x, text_box(x, y, one.text, one.style, align, "top"), one, align)
                y += one.height
        for item, (box, label) in zip(self._caption.key, self._key_boxes(inner.width), strict=True):
            x, y = inner.x + box.x, inner.y + head + box.y
            middle = y + SMALL.height() / 2
            if item.mark == "patch":
                self.rectangle(Box(x, middle - 4.5, 13, 9), item.colour)
            elif item.mark == "ring":
                self.dot(x + 6.5, middle, item.colour, 7, hollow=True)
            else:
                self.line(
                    [(x, middle), (x + 13, middle)],
                    item.colour,
                    2.2 if item.mark == "line" else 1,
                    item.mark == "dots",
                )
            self.text(x + 17, y, label, SMALL, va="top")
        return inner.inset(top=head + key, bottom=foot)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        style: TextStyle = BODY,
        colour: str | None = None,
        ha: Align = "left",
        va: VerticalAlign = "center",
    ) -> Box:
        box = text_box(x, y, text, style, ha, va)
        self._write(x, box, _Paragraph(text, style, colour or self.theme.ink, 0, False), ha)
        return box

    def _write(self, x: float, box: Box, paragraph: _Paragraph, ha: Align) -> None:
        style = paragraph.style
        for number, line in enumerate(paragraph.text.split("\n")):
            directed = marked(line, from_right=paragraph.from_right)
            self.ax.text(
                x,
                box.y + number * style.height() + 0.95 * style.size,
                directed,
                # As PDF text, the direction marks would shift the spaces. As outlines they do not.
                path_effects=[Normal()] if directed != line else [],
                fontproperties=style.fitted(self._look.font, line).font(line, self.scale),
                color=paragraph.colour,
                ha=ha,
                va="baseline",
                parse_math=False,
                usetex=False,
                zorder=TEXT_LAYER,
            )
        self._taken.append(box)

    def reserve(self, box: Box) -> None:
        self._taken.append(box)

    def is_free(self, box: Box) -> bool:
        return self.page.holds(box) and not any(box.padded(1).overlaps(other) for other in self._taken)

    def first_free(
        self, spots: Iterable[tuple[float, float]], text: str, style: TextStyle, within: Box
    ) -> Box | None:
        """Where centred text would go, at the first spot that leaves it clear of all else."""
        boxes = (text_box(x, y, text, style, "center") for x, y in spots)
        return next((box for box in boxes if within.holds(box) and self.is_free(box)), None)

    def text_near(
        self, x: float, y: float, text: str, style: TextStyle, colour: str | None, within: Box
    ) -> Box:
        """Centred on x, or as near as stays inside the box."""
        half = style.width(text) / 2
        return self.text(max(within.x + half, min(within.right - half, x)), y, text, style, colour, "center")

    def rectangle(self, box: Box, colour: str, layer: float = 2) -> None:
        self.ax.add_artist(Rectangle((box.x, box.y), box.width, box.height, fc=colour, lw=0, zorder=layer))

    def pill(self, box: Box, colour: str, edge: str = "none", layer: float = 12) -> None:
        shape = "round,pad=0,rounding_size=3"
        self.ax.add_artist(
            FancyBboxPatch(
                box[:2], box.width, box.height, shape, fc=colour, ec=edge, lw=self.scale, zorder=layer
            )
        )

    def line(
        self,
        points: Sequence[tuple[float, float]],
        colour: str,
        width: float = 0.8,
        dotted: bool = False,
        layer: float = 8,
    ) -> None:
        xs, ys = zip(*points, strict=True)
        self.ax.add_artist(
            Line2D(
                xs,
                ys,
                lw=width * self.scale,
                ls=":" if dotted else "-",
                color=colour,
                solid_capstyle="butt",
                zorder=layer,
            )
        )

    def dot(
        self, x: float, y: float, colour: str, size: float = 8, *, hollow: bool = False, marker: str = "o"
    ) -> None:
        face = self.theme.paper if hollow else colour
        self.ax.add_artist(
            Line2D(
                [x],
                [y],
                marker=marker,
                ms=size * self.scale,
                mfc=face,
                mec=colour,
                mew=1.3 * self.scale,
                zorder=14,
            )
        )

    def chart(self, details: str = "") -> Chart:
        """The finished figure, with a description for readers who cannot see it."""
        figure = self.ax.figure
        parts = (self._caption.setting, self._caption.title, self._caption.subtitle, details)
        alt = " ".join(part if part[-1] in ".?!" else f"{part}." for part in parts if part)
        return Chart(figure if isinstance(figure, Figure) else figure.figure, self.ax, alt)


def text_box(
    x: float, y: float, text: str, style: TextStyle, ha: Align = "left", va: VerticalAlign = "center"
) -> Box:
    width, height = style.width(text), style.height(text)
    return Box(x - width * _SHARE[ha], y - height * _SHARE[va], width, height)
