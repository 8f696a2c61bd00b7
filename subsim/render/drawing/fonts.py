"""Which installed fonts a figure can use."""

import difflib
import re
from contextlib import suppress
from functools import cache

from matplotlib.font_manager import findSystemFonts, fontManager

from subsim.errors import SubsimError, quoted

SANS, SERIF = "DejaVu Sans", "STIXGeneral"
"""Both ship with matplotlib, so a figure looks the same everywhere."""

_GENERIC = {"sans-serif": SANS, "serif": "DejaVu Serif", "monospace": "DejaVu Sans Mono"}
_EAST_ASIAN = (
    "Noto Sans CJK JP",
    "Noto Sans CJK SC",
    "Hiragino Sans",
    "PingFang SC",
    "Microsoft YaHei",
    "Yu Gothic",
    "Malgun Gothic",
    "Arial Unicode MS",
)


def _families() -> dict[str, str]:
    return {font.name.casefold(): font.name for font in fontManager.ttflist} | _GENERIC


@cache
def east_asian_fonts() -> list[str]:
    installed = _families()
    return [name for name in _EAST_ASIAN if name.casefold() in installed]


@cache
def nearest_weight(family: str, weight: int) -> int:
    """Asking for a weight that a family lacks would put a warning on the user's screen."""
    faces = (font for font in fontManager.ttflist if font.name == family)
    weights = [font.weight for font in faces if isinstance(font.weight, int)]
    return min(weights, key=lambda found: abs(found - weight), default=weight)


def css_family(family: str) -> str:
    """For a web page, whose reader may not have the font: a generic family goes by its generic name."""
    generic = {installed: name for name, installed in _GENERIC.items()}
    escaped = re.sub(r"[^\w ]", lambda found: f"\\{ord(found[0]):x} ", family)
    return generic.get(family) or f'"{escaped}", system-ui, sans-serif'


def installed_font(typed: str) -> str:
    """The family's name as matplotlib spells it."""
    wanted = " ".join(typed[:200].split()).casefold()
    if wanted not in _families():
        # matplotlib lists fonts once and keeps the list, so it misses any that was installed later.
        for path in sorted(set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}):
            with suppress(OSError, RuntimeError):
                fontManager.addfont(path)
    families = _families()
    if wanted not in families:
        nearest = difflib.get_close_matches(wanted, families, n=3, cutoff=0)
        raise SubsimError(
            f"The font {quoted(typed)} is not installed",
            f"The nearest names are {', '.join(quoted(families[name]) for name in nearest)}. "
            "Install it, pick one of those, or ask for serif, sans-serif or monospace.",
        )
    return families[wanted]
