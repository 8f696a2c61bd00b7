"""From a writer's choice of theme, size and words to the style that every figure is drawn in."""

import re

from subsim.errors import SubsimError, TooLargeError, located, quoted, suggestion
from subsim.house_style import HouseStyle
from subsim.render.drawing.fonts import installed_font
from subsim.render.drawing.house import house_theme, logo_on
from subsim.render.drawing.theme import SIZES, FigureStyle, Size

LONGEST_CAPTION = 500
FEWEST_PIXELS, MOST_PIXELS = 100, 8000
_PIXELS = re.compile(r"([0-9]{1,9}) ?(?:px)? ?[x×*] ?([0-9]{1,9}) ?(?:px)?")


def figure_style(
    theme: str | HouseStyle = "light",
    size: str = "article",
    *,
    title: str | None = None,
    subtitle: str | None = None,
    credit: str | None = None,
    font: str | None = None,
) -> FigureStyle:
    """`theme` is a house style or the name of a base. `font` overrules the house's."""
    house = HouseStyle(theme) if isinstance(theme, str) else theme
    for what, text in (("title", title), ("subtitle", subtitle), ("credit", credit)):
        if text and len(text) > LONGEST_CAPTION:
            raise SubsimError(f"The {what} has {len(text):,} characters", f"Cut it to {LONGEST_CAPTION}.")
    colours = house_theme(house)
    family = installed_font(font) if font else _house_font(house)
    logo = house.logo and logo_on(house.logo, colours.paper)
    return FigureStyle(colours, _size_of(size), title, subtitle, credit, family, logo)


def _house_font(house: HouseStyle) -> str | None:
    if house.font is None or house.font_place is None:
        return house.font and installed_font(house.font)
    with located(house.font_place):
        return installed_font(house.font)


def _size_of(typed: str) -> Size:
    text = str(typed).strip().lower()
    if text in SIZES:
        return SIZES[text]
    found = _PIXELS.fullmatch(text)
    if not found:
        cure = f"{suggestion(text, SIZES)} Or give the width and height in pixels, like 1200x675."
        raise SubsimError(f"{quoted(str(typed))} is not a size", cure)
    width, height = map(int, found.groups())
    cure = f"Give a width and a height from {FEWEST_PIXELS} to {MOST_PIXELS} pixels."
    if max(width, height) > MOST_PIXELS:
        raise TooLargeError(f"the size {width}x{height} is too large", cure)
    if min(width, height) < FEWEST_PIXELS:
        raise SubsimError(f"the size {width}x{height} is too small", cure)
    # At least as much room as a square figure has across, and as a wide one has down.
    points = max(SIZES["square"].width, SIZES["wide"].height * width / height)
    return Size(points, points * height / width, width, exact_height=height)
