"""The two scales that every answer is put on: what a gain is worth, and how sure it is."""

from fractions import Fraction
from typing import Literal

from subsim.football.chances import Stakes

Size = Literal["large", "modest", "small", "nothing"]
Sureness = Literal["sure", "likely", "open"]
LARGE, MODEST, NOTHING = Fraction(1, 100), Fraction(1, 300), Fraction(1, 6000)
"""As shares of what is at stake: 0.03, 0.01 and 0.0005 league points."""
SURE, LIKELY = 0.9, 0.65
"""Shares of the plausible numbers."""


def at_stake(stakes: Stakes) -> Fraction:
    """The gap between a side's best result and its worst."""
    return max(stakes) - min(stakes)


def bands(stakes: Stakes) -> tuple[Fraction, Fraction]:
    """The least gains that count as large and as modest."""
    return LARGE * at_stake(stakes), MODEST * at_stake(stakes)


def size_of(worth: Fraction | float, stakes: Stakes) -> Size:
    """How big a gain is, whether or not it is sure."""
    large, modest = bands(stakes)
    if worth <= NOTHING * at_stake(stakes):
        return "nothing"
    if worth < modest:
        return "small"
    return "modest" if worth < large else "large"


def matters(difference: Fraction | float, stakes: Stakes) -> bool:
    """Whether a gain or a loss is at least modest."""
    return size_of(max(difference, -difference), stakes) in ("modest", "large")


def sureness_of(share: float) -> Sureness:
    """From the share of the plausible numbers that leave a gain a gain."""
    if share >= SURE:
        return "sure"
    return "likely" if share >= LIKELY else "open"
