"""A flip is told by an example: one value, easy to say, that gives the other answer."""

import math
from fractions import Fraction

from subsim.football.chances import Chances
from subsim.render.common.numbers import Number, chances_text, plain

MOST_PLACES = 4
_RESULTS = ("won", "drew", "lost")


def round_value(near: Number, far: Number, *, closed: bool = False, places: int = 0) -> str:
    """The first value from `near` towards `far` that has few decimals, without its sign.

    It is one of those two ends only if the stretch is `closed`, or no more than a point.
    """
    start, end = (round(Fraction(value), 6) for value in (near, far))
    way = 1 if end > start else -1
    for decimals in range(places, MOST_PLACES + 1):
        scaled = way * start * 10**decimals
        is_closed = closed or start == end
        value = Fraction(math.ceil(scaled) if is_closed else math.floor(scaled) + 1, 10**decimals)
        if value < way * end or (is_closed and value == way * end):
            return plain(abs(value), MOST_PLACES)
    return f"about {plain(abs(start), 2)}"


def _places(chances: Chances) -> int | None:
    """As many as typing them back in needs, if a few will do."""
    exact = (n for n in range(5) if all((chance * 10 ** (n + 2)).denominator == 1 for chance in chances))
    return next(exact, None)


def example_text(chances: Chances) -> str:
    places = _places(chances)
    return f"about {chances_text(chances, 2)}" if places is None else chances_text(chances, places)


def _chance_text(chances: Chances, outcome: int) -> str:
    places, chance = _places(chances), 100 * chances[outcome]
    return f"about {plain(chance, 2)}%" if places is None else f"{plain(chance, places)}%"


def won_and_lost(chances: Chances) -> str:
    return f"won {_chance_text(chances, 0)} of the time and lost {_chance_text(chances, 2)}"


def supposed(typed: Chances, example: Chances) -> str:
    """To follow "If Home". It names one chance, where another stays as it was."""
    kept = [at for at in range(3) if typed[at] == example[at]]
    if len(kept) != 1:
        return won_and_lost(example)
    told = 2 if kept == [0] else 0
    return (
        f"{_RESULTS[told]} {_chance_text(example, told)} of the time instead of {_chance_text(typed, told)}, "
        f"and {_RESULTS[kept[0]]} as often as before"
    )
