"""A publication's own look, as it was typed. `files/style.py` reads it and `render/drawing/` applies it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from subsim.errors import Place

BASES = ("light", "dark")
COLOUR_NAMES = (
    *("home", "away", "draw"),
    *("second", "first", "no_difference", "home_first", "away_first"),
    *("attack", "defend", "in_hand", "toss_up", "nothing", "red_card", "muted"),
)
"""Every colour that has one meaning. `tactics` is a list, and is kept apart."""


@dataclass(frozen=True)
class HouseStyle:
    """Colours are `#rrggbb`. Whatever is left out comes from the base."""

    base: str | None = None
    """None for whichever suits the background."""
    background: str | None = None
    text: str | None = None
    colours: Mapping[str, str] = field(default_factory=dict)
    tactics: tuple[str, ...] = ()
    font: str | None = None
    font_place: Place | None = None
    """Where the font was named, since only drawing can tell whether it is installed."""
    logo: bytes | None = field(default=None, repr=False)
    """A PNG."""
