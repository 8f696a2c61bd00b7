"""House style files: the background, text, font, logo and colours of figures and articles."""

import io
import os
from collections.abc import Mapping
from pathlib import Path

from subsim.errors import Place, Problems, SubsimError, TooLargeError, located, quoted, suggestion, warn
from subsim.files.bundled import own_match
from subsim.files.kinds import STYLE, check_kind
from subsim.files.syntax.nodes import Items, Node, entries_of, fields_of, from_python, is_blank, text_of
from subsim.files.syntax.text import MEGABYTE, PathArgument, folded, folded_key, read_bytes
from subsim.files.syntax.values import check_version, colour_of, index_of
from subsim.files.syntax.yaml_reader import parse_yaml, read_yaml
from subsim.house_style import BASES, COLOUR_NAMES, HouseStyle

ThemeArgument = PathArgument | Mapping[str, object] | HouseStyle
MOST_LOGO_BYTES = 10 * MEGABYTE
MOST_LOGO_PIXELS = 25_000_000
KEPT_LOGO_SIZE = (1200, 300)
"""Enough for print, and small enough to stand in every figure of an article."""

_KEYS = ("base", "background", "text", "font", "logo", "colours", "version")
_EXAMPLE = 'background: "#fff1e5"'
_COLOURS_EXAMPLE = '{home: "#0f5499", away: maroon}'
_LOGO_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def style_of(theme: ThemeArgument) -> HouseStyle:
    """The style that `--theme` or `theme=` means: a base's name, a file, or a file's keys as a dictionary."""
    if isinstance(theme, HouseStyle):
        return theme
    if isinstance(theme, Mapping):
        return _style(from_python(theme, Place("theme")), Path())
    if isinstance(theme, str) and folded(theme) in BASES:
        return HouseStyle(folded(theme))
    if not isinstance(theme, str | os.PathLike):
        cure = 'Pass "light", "dark", the path of a style file, or a dictionary.'
        raise SubsimError(f"a {type(theme).__name__} is not a theme", cure)
    path = own_match(theme) if str(theme) else None
    if path is None and not Path(theme).suffix:
        cure = f"{suggestion(str(theme), BASES)} Or give a style file, like house.yaml."
        raise SubsimError(f"{quoted(str(theme))} is not a theme", cure)
    path = path or Path(theme)
    return _style(read_yaml(path), path.parent)


def parse_style(text: str, name: str) -> HouseStyle:
    """The style in a file's text. No file is opened, so a logo is left out, with a note."""
    return _style(parse_yaml(text, name), None)


def _style(document: Node, folder: Path | None) -> HouseStyle:
    """A logo's path is taken from `folder`."""
    check_kind(document, STYLE)
    _check_version_first(document)
    fields = fields_of(document, "a house style", _KEYS, _EXAMPLE, {"colors": "colours"})
    problems = Problems()
    base = font = logo = None
    with problems.gathered():
        base = BASES[index_of(fields["base"], BASES, "base")] if "base" in fields else None
    typed = _colour_nodes(document, ("background", "text"))
    if "colours" in fields:
        with problems.gathered():
            names = (*COLOUR_NAMES, "tactics")
            fields_of(fields["colours"], "colours", names, _COLOURS_EXAMPLE)
            typed |= _colour_nodes(fields["colours"], names)
    colours: dict[str, str] = {}
    tactics: tuple[str, ...] = ()
    for name, node in typed.items():
        with problems.gathered():
            if name == "tactics":
                tactics = tuple(map(_colour, node.items if isinstance(node, Items) else [node]))
            else:
                colours[name] = _colour(node)
    with problems.gathered():
        font = text_of(fields["font"], "the font") if "font" in fields else None
    with problems.gathered():
        logo = _logo(fields["logo"], folder) if "logo" in fields else None
    problems.raise_any()
    background, text = colours.pop("background", None), colours.pop("text", None)
    font_place = fields["font"].place if font else None
    return HouseStyle(base, background, text, colours, tactics, font, font_place, logo)


def _check_version_first(document: Node) -> None:
    """A later version's file should be told to upgrade, and not that its new keys are wrong."""
    for key, value in entries_of(document, "a house style", _EXAMPLE):
        if folded_key(key.text) == "version" and not is_blank(value):
            check_version(value)


def _colour_nodes(mapping: Node, names: tuple[str, ...]) -> dict[str, Node]:
    """With the blank ones kept, since a blank colour is nearly always a code that lacks its quotes."""
    entries = ((folded_key(key.text), value) for key, value in entries_of(mapping, "colours", _EXAMPLE))
    return {name: value for name, value in entries if name in names}


def _colour(node: Node) -> str:
    if is_blank(node):
        cure = 'Put quotes round a code, since # starts a comment: "#fff1e5".'
        raise SubsimError("a colour is blank", cure, node.place)
    return colour_of(node)


def _logo(node: Node, folder: Path | None) -> bytes | None:
    name = text_of(node, "the logo").replace("\\", "/")
    if folder is None:
        warn("The logo is left out, since it is in a file of its own.", node.place)
        return None
    path = own_match(name, folder)
    if path is None:
        cure = "Check the name, which is taken from the style file's folder."
        raise SubsimError(f"there is no logo called {folder / name}", cure, node.place)
    data = read_bytes(path, MOST_LOGO_BYTES)
    with located(node.place, f"the logo {quoted(name)}"):
        return _as_png(data)


def _as_png(data: bytes) -> bytes:
    """Upright, with no clear margin, and no larger than is needed."""
    from PIL import Image, ImageOps

    too_large = TooLargeError(f"it has more than {MOST_LOGO_PIXELS:,} pixels", "Save a smaller copy.")
    try:
        with Image.open(io.BytesIO(data), formats=_LOGO_FORMATS) as opened:
            fits = opened.width * opened.height <= MOST_LOGO_PIXELS
            image = ImageOps.exif_transpose(opened).convert("RGBA") if fits else None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise SubsimError("it is not a PNG, JPEG, GIF or WebP image", "Save it as a PNG.") from None
    if image is None:
        raise too_large
    image = image.crop(image.getbbox())
    image.thumbnail(KEPT_LOGO_SIZE)
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
