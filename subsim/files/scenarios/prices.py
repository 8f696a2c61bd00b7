"""Bookmakers' prices, in any of the ways that they are quoted."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from subsim.errors import Place, SubsimError, located, warn
from subsim.exact import parse_number
from subsim.files.syntax.nodes import Node, Scalar, text_of
from subsim.files.syntax.text import folded
from subsim.files.syntax.values import is_percentage, with_decimal_point, without_percent

_CURE = "Write prices like 1.40, 2/5, +150 or -240, or chances like 45%."
KEEP_THE_PLUS = 'An American price needs its sign: "+150", in quotes in Python and as text in a spreadsheet.'
_AMERICAN = re.compile(r"([-+−–]) ?([1-9][0-9]{2,8}|[1-9][0-9]{0,2},[0-9]{3})(\.[0-9]{1,20})?")
_UNSIGNED_HUNDREDS = re.compile(r"[1-9][0-9]{2,}(\.0*)?")
USUAL_BOOK = (Fraction(95, 100), Fraction(130, 100))
"""The best prices of several bookmakers may total a little under 100%; the widest margins are about 25%."""


def is_american(text: str) -> bool:
    """`+150` or `-240`: signed, and at least 100."""
    return bool(_AMERICAN.fullmatch(folded(text)))


def has_lost_its_sign(text: str) -> bool:
    """Whether it may be an American price whose plus a spreadsheet or Python has dropped."""
    return bool(_UNSIGNED_HUNDREDS.fullmatch(text))


def has_idle_plus(text: str) -> bool:
    """`+2.5`: signed, but too small to be American."""
    return folded(text).startswith("+") and not is_american(text) and not is_percentage(text)


def note_idle_plus(file: str) -> None:
    """With no line and no price in it, so that a file gets one note however many it has."""
    warn("a plus before a price under 100 is ignored, so +2.5 is the decimal price 2.5.", Place(file))


def implied_chance(node: Node, what: str) -> Fraction:
    """The chance at which one price is fair: 2/5 for `2.5`, `6/4`, `+150` or `40%`."""
    chance = _fair_chance(node, what)
    if has_idle_plus(text_of(node, what)):
        note_idle_plus(node.place.file)
    return chance


def _fair_chance(node: Node, what: str) -> Fraction:
    text = folded(text_of(node, what))
    if text in ("evens", "evs", "even", "ev"):
        return Fraction(1, 2)
    if american := _AMERICAN.fullmatch(text):
        amount = Fraction(american[2].replace(",", "") + (american[3] or ""))
        return (100 if american[1] == "+" else amount) / (amount + 100)
    with located(node.place, what):
        value = parse_number(with_decimal_point(without_percent(text_of(node, what))), cure=_CURE)
    if text.endswith("%"):
        if not 0 <= value <= 100:
            raise SubsimError(f"{what} is {text}", "Give a chance from 0 to 100%.", node.place)
        return value / 100
    if value <= 0:
        raise SubsimError(f"{what} is {'negative' if value else 'zero'}: {text}", _CURE, node.place)
    if text.startswith("+") and value >= 100:
        cure = "Write an American price like +150, and other prices with no sign."
        raise SubsimError(f"{what} is {text}", cure, node.place)
    if re.search("[/⁄]", text) and not (isinstance(node, Scalar) and node.is_number):
        return 1 / (value + 1)
    if value <= 1:
        raise SubsimError(f"{what} is {text}, but a decimal price must be above 1", _CURE, node.place)
    return 1 / value


@lru_cache(maxsize=4096)
def priced_chance(text: str) -> float:
    """`implied_chance` of a cell that may hold anything: NaN for a percentage, and for what is no price."""
    try:
        return math.nan if is_percentage(text) else float(_fair_chance(Scalar(text, Place("")), ""))
    except SubsimError:
        return math.nan


def implied_chances(prices: Sequence[Node], what: str, place: Place) -> list[Fraction]:
    """One for each price of a book, margin and all, if they make a book that a bookmaker could offer."""
    texts = [text_of(price, what) for price in prices]
    unsigned = [text for text in texts if has_lost_its_sign(text)]
    if unsigned and any(map(is_american, texts)):
        cause = f"the prices of {what} are American but for {unsigned[0]}, which is decimal as it has no sign"
        raise SubsimError(cause, KEEP_THE_PLUS, place)
    if any(map(is_american, texts)) and (small := [text for text in texts if has_idle_plus(text)]):
        cure = "An American price is +100 or more. Write other prices with no sign."
        raise SubsimError(f"the prices of {what} are American but for {small[0]}", cure, place)
    chances = [implied_chance(price, f"a price of {what}") for price in prices]
    book = sum(chances)
    if not USUAL_BOOK[0] <= book <= USUAL_BOOK[1]:
        total, low, high = (f"{float(share) * 100:.3g}%" for share in (book, *USUAL_BOOK))
        cause = f"the prices of {what} imply chances that total {total}, and real ones total {low} to {high}"
        raise SubsimError(cause, _cure_for_book(texts, chances), place)
    return chances


def _cure_for_book(texts: Sequence[str], chances: Sequence[Fraction]) -> str:
    if all(map(has_lost_its_sign, texts)):
        return KEEP_THE_PLUS
    if all(map(is_percentage, texts)):
        return "Make them add up to 100%."
    if all(chances) and 98 <= sum(1 / chance for chance in chances) <= 102:
        return "If they are percentages, add % to each."
    return "Check each price, and its decimal point: home, draw and away, like 2.1, 3.4, 3.6."
