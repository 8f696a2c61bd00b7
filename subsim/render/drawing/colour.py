"""Sums on colours: mixing them, and whether one can be told from another."""

import math
from functools import lru_cache

from matplotlib.colors import to_hex, to_rgb

READABLE_CONTRAST = 4.0


def blend(colour: str, other: str, share: float) -> str:
    red, green, blue = (a + (b - a) * share for a, b in zip(to_rgb(colour), to_rgb(other), strict=True))
    return to_hex((red, green, blue))


def contrast(colour: str, other: str) -> float:
    """The contrast ratio of the Web Content Accessibility Guidelines."""
    dark, light = sorted(_luminance(shade) + 0.05 for shade in (colour, other))
    return light / dark


def is_dark(paper: str) -> bool:
    """Whether white stands out from it more than black does. The better of the two always passes 4.5."""
    return contrast("#ffffff", paper) > contrast("#000000", paper)


def ink_on(colour: str) -> str:
    return "#ffffff" if contrast("#ffffff", colour) >= READABLE_CONTRAST else "#111111"


@lru_cache
def standing_out(colour: str, paper: str, least: float = READABLE_CONTRAST) -> str:
    """The colour, darkened or lightened just enough to have this contrast with the paper."""
    furthest = "#ffffff" if is_dark(paper) else "#000000"
    shades = (blend(colour, furthest, step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, paper) >= least), furthest)


def distance(colour: str, other: str) -> float:
    return math.dist(to_rgb(colour), to_rgb(other))


def colour_blind_distance(colour: str, other: str) -> float:
    """Roughly how far apart two colours look to a reader who cannot tell red from green."""
    seen = [((red + 2 * green) / 3 * 1.4, blue) for red, green, blue in map(to_rgb, (colour, other))]
    return math.dist(*seen)


def clash(colour: str, other: str) -> bool:
    return distance(colour, other) < 0.4 or colour_blind_distance(colour, other) < 0.25


def _luminance(colour: str) -> float:
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in to_rgb(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
