"""A house style, made into a theme and a logo that can be read on its background."""

import io
from dataclasses import replace

import numpy as np
from PIL import Image

from subsim.football.sides import SIDES, Sides
from subsim.house_style import HouseStyle
from subsim.render.drawing.colour import blend, contrast, distance, is_dark, standing_out
from subsim.render.drawing.theme import THEMES, Theme

# The least contrast with the background, by what a colour is for. Those for text and marks are the WCAG's.
HEADLINE, TEXT, MARK, PATCH, QUIET, WASH = 12, 4.5, 3.0, 1.7, 1.35, 1.1
SAME_KIT = 0.15
"""The distance within which two colours would be taken for one."""
OUTLINE_SAMPLE = 500


def house_theme(house: HouseStyle) -> Theme:
    suited = THEMES["dark" if house.background and is_dark(house.background) else "light"]
    base = THEMES[house.base] if house.base else suited
    paper = house.background or base.paper
    ink = house.text or base.ink
    if contrast(ink, paper) < TEXT:
        ink = standing_out(house.text or suited.ink, paper, HEADLINE)
    if (paper, ink) != (base.paper, base.ink):
        base = _on_ground(base, paper, ink)

    def seen(typed: str | None, usual: str, least: float) -> str:
        """The bases' own colours were chosen for their own backgrounds."""
        colour = typed or usual
        if contrast(colour, paper) >= least or not (typed or house.background):
            return colour
        # A patch that has to move anyway goes further, since figures also use tints of it.
        return standing_out(colour, paper, MARK if least == PATCH else least)

    def named(name: str, usual: str, least: float) -> str:
        return seen(house.colours.get(name), usual, least)

    own_tactics = [seen(colour, colour, PATCH) for colour in house.tactics]
    other_tactics = [seen(None, colour, PATCH) for colour in base.tactics[len(own_tactics) :]]
    return replace(
        base,
        muted=named("muted", base.muted, TEXT),
        faint=named("nothing", base.faint, WASH),
        neutral=named("no_difference", base.neutral, QUIET),
        teams=_teams(base, Sides(*map(house.colours.get, SIDES))),
        draw=named("draw", base.draw, QUIET),
        wait=named("second", base.wait, MARK),
        hurry=named("first", base.hurry, MARK),
        agreed=Sides(*(named(f"{side}_first", base.agreed[at], PATCH) for at, side in enumerate(SIDES))),
        in_hand=named("in_hand", base.in_hand, MARK),
        toss_up=named("toss_up", base.toss_up, WASH),
        attack=named("attack", base.attack, MARK),
        defend=named("defend", base.defend, MARK),
        tactics=(*own_tactics, *other_tactics),
        red_card=named("red_card", base.red_card, MARK),
    )


def _on_ground(base: Theme, paper: str, ink: str) -> Theme:
    """The greys are steps from the paper to the ink, so they take the tint of both."""
    return replace(
        base,
        paper=paper,
        ink=ink,
        muted=standing_out(blend(ink, paper, 0.28), paper, TEXT),
        faint=blend(paper, ink, 0.08),
        neutral=blend(paper, ink, 0.23),
        toss_up=blend(paper, base.agreed.home, 0.35),
    )


def _teams(base: Theme, typed: Sides[str | None]) -> Sides[str]:
    """A pair that the house chose is kept, unless the two are all but the same."""
    if typed.home and typed.away:
        pair = Sides(base.readable(typed.home), base.readable(typed.away))
        if distance(*pair) > SAME_KIT:
            return pair
    return base.team_colours(typed)


def logo_on(png: bytes, paper: str) -> bytes:
    """The logo as it is, or on a plate of white or black if much of its outline would be lost in the paper."""
    logo = Image.open(io.BytesIO(png))
    pixels = np.asarray(logo)
    inked = pixels[..., 3] > 127
    if inked.all():
        return png  # It has a ground of its own.
    around = np.pad(inked, 1)
    inside = around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:]
    outline = pixels[inked & ~inside][:, :3].tolist()
    sample = outline[:: 1 + len(outline) // OUTLINE_SAMPLE]
    lost = sum(contrast(f"#{bytes(rgb).hex()}", paper) < PATCH for rgb in sample)
    if lost <= len(sample) / 3:
        return png
    margin = max(1, min(logo.size) // 6)
    size = (logo.width + 2 * margin, logo.height + 2 * margin)
    plate = Image.new("RGBA", size, "white" if is_dark(paper) else "black")
    plate.alpha_composite(logo, (margin, margin))
    plated = io.BytesIO()
    plate.save(plated, "PNG")
    return plated.getvalue()
