"""What one cell of a table holds: chances, odds, goal rates or effects."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from subsim.errors import SubsimError, located, warn
from subsim.exact import parse_number, without_float_noise
from subsim.files.scenarios.prices import KEEP_THE_PLUS, has_lost_its_sign, implied_chances, is_american
from subsim.files.syntax.nodes import Node, text_of
from subsim.files.syntax.values import is_percentage, number_of, parts_of, with_decimal_point, without_percent
from subsim.football.chances import OUTCOMES, Chances, Stakes, in_proportion
from subsim.football.sides import SIDES, Sides

ROUNDING = Fraction(1, 100)
UNNOTICEABLE = Fraction(1, 10**9)
MOST_GOALS_PER_90 = 50
LEAST_DRAW_TO_OUTSIDER = Fraction(1, 3)
LARGEST_EFFECT = 10
LARGEST_STAKE = 10**9
_PRICES_CURE = "If these are prices, give every cell as prices, and in YAML call the table odds."


@lru_cache(maxsize=4096)
def typed_chance(text: str) -> Fraction:
    number = with_decimal_point(without_percent(text))
    return without_float_noise(parse_number(number, cure="Write it like 67, 67%, 0.67 or 2/3."))


def are_chances(texts: Iterable[str]) -> bool:
    """Whether they are numbers that total 100, or 1, but for rounding."""
    try:
        total = sum(map(typed_chance, texts), Fraction(0))
    except SubsimError:
        return False
    return abs(total - 1) <= ROUNDING or abs(total - 100) <= 100 * ROUNDING


def as_shares(typed: Sequence[tuple[Fraction, bool]]) -> tuple[list[Fraction], bool]:
    """Shares of 1, from numbers that each say whether they had a % sign; and whether all were read as percentages.

    Bare numbers are percentages or probabilities, whichever brings the total nearer to 100%.
    """
    as_percentages = [value / 100 for value, _ in typed]
    as_probabilities = [value / 100 if marked else value for value, marked in typed]
    closest = min(as_percentages, as_probabilities, key=lambda values: abs(float(sum(values)) - 1))
    return closest, closest is as_percentages


def chances_of(node: Node, what: str) -> Chances:
    """Percentages or probabilities, told apart by their total."""
    parts = parts_of(node, what, OUTCOMES, "[67, 20, 13] or [0.67, 0.20, 0.13]")
    typed: list[tuple[Fraction, bool]] = []
    for outcome, part in zip(OUTCOMES, parts, strict=True):
        about = f"the {outcome} chance of {what}"
        text = text_of(part, about)
        with located(part.place, about):
            value = typed_chance(text)
        if value < 0:
            cure = _PRICES_CURE if is_american(text) else "Give a chance of 0 or more."
            raise SubsimError(f"{about} is negative: {text}", cure, part.place)
        typed.append((value, is_percentage(text)))
    shares, in_percent = as_shares(typed)
    total = sum(shares, Fraction(0))
    shown = f"{float(total * 100):.6g}%" if in_percent else f"{float(total):.6g}"
    if abs(total - 1) > ROUNDING:
        cure = "Make win, draw and loss add up to 100, or to 1."
        if all(value > 1 for value, _ in typed) and sum(1 / value for value, _ in typed) > Fraction(95, 100):
            cure += f" {_PRICES_CURE}"
        elif all(has_lost_its_sign(str(value)) for value, _ in typed):
            cure += f" {KEEP_THE_PLUS}"
        raise SubsimError(f"the chances of {what} total {shown}", cure, node.place)
    if abs(total - 1) > UNNOTICEABLE:
        warn(f"the chances of {what} total {shown}, so they were rescaled to 100%.", node.place)
    return in_proportion(shares)


def odds_of(node: Node, what: str) -> Chances:
    """Home, draw and away prices, with the margin taken off in proportion."""
    parts = parts_of(node, what, ("home", "draw", "away"), "[1.40, 4.75, 8.00]")
    return in_proportion(implied_chances(parts, what, node.place))


def pre_match_odds_of(node: Node, what: str) -> Chances:
    """As `odds_of`. With a whole match to play, every result is possible and a draw is never far the longest."""
    chances = odds_of(node, what)
    if not all(chances):
        raise SubsimError(f"{what} give a result no chance", "Give each a chance above 0.", node.place)
    if chances.draw < LEAST_DRAW_TO_OUTSIDER * min(chances.win, chances.loss):
        cause = f"{what} price the draw far longer than either side, which no bookmaker does"
        raise SubsimError(cause, "Give home, draw and away, in that order.", node.place)
    return chances


def rates_of(node: Node, what: str) -> Sides[Fraction]:
    parts = parts_of(node, what, SIDES, "[1.5, 1.2]")
    return Sides(*(number_of(part, f"a goal rate of {what}", 0, MOST_GOALS_PER_90) for part in parts))


def effects_of(node: Node, what: str) -> Sides[Fraction]:
    parts = parts_of(node, what, SIDES, "[0.8, 1.1]")
    return Sides(*(number_of(part, f"a multiplier of {what}", 0, LARGEST_EFFECT) for part in parts))


def stakes_of(node: Node, what: str = "points") -> Stakes:
    parts = parts_of(node, what, OUTCOMES, "[3, 1, 0]")
    cure = "Give what a win, a draw and a loss are worth, like [3, 1, 0], each within a billion."
    stakes = Stakes(*(number_of(part, what, -LARGEST_STAKE, LARGEST_STAKE, cure) for part in parts))
    if not stakes.win >= stakes.draw >= stakes.loss:
        warn(f"{what} make a worse result worth more; the order is a side's own win, draw, loss.", node.place)
    return stakes
