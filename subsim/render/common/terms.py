"""The words and units that fit a scenario, a cup tie or a plain game."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from subsim.render.common.numbers import Number, fixed, plain
from subsim.scenario.scenario import Scenario


@dataclass(frozen=True)
class Terms:
    player: str = "bench"
    players: str = "benches"
    move: str = "tactic"
    holding: str = "Moving second"
    unit: str = "points"
    """What a difference is counted in."""
    measure: str = "expected points"
    """What a payoff is."""
    scale: int = 1
    places: int | None = 3
    """The decimals of every figure. A plain game has none fixed, since its payoffs are mostly whole."""

    @property
    def rounded(self) -> "Terms":
        """For a first screen, where two decimals of a point are enough."""
        return replace(self, places=self.places - 1) if self.places and self.scale == 1 else self

    def showing(self, pairs: Iterable[tuple[Number, Number]]) -> "Terms":
        """Rounded as for a first screen, unless that would hide or misstate the gap within one of these pairs."""
        short = self.rounded
        spoilt = (
            short.gap(high, low) != short.figure(high - low) or not float(short.gap(high, low))
            for high, low in pairs
            if high != low
        )
        if not any(spoilt) or self.places is None:
            return short
        return self if short != self else replace(self, places=self.places + 1)

    def adding_up(self, parts: Sequence[Number]) -> "Terms":
        """With more decimals if need be, so that the printed parts add up to their total as these terms print it."""
        if self.places is None:
            return self
        finer = [replace(self, places=self.places + more) for more in range(3)]
        total = self.figure(sum(parts))
        sums = (sum(Fraction(terms.figure(part)) for part in parts) / self.scale for terms in finer)
        return next(
            (terms for terms, shown in zip(finer, sums, strict=True) if self.figure(shown) == total), self
        )

    def printed_gap(self, payoff: Number, other: Number) -> Number:
        """`payoff` less `other` as they are printed, unless that would hide a difference.

        A plain game's stays exact, since a third is better known as 0.333 than as 0.334.
        """
        if self.places is None:
            return payoff - other
        return Fraction(self.gap(payoff, other)) / self.scale or payoff - other

    def gap(self, high: Number, low: Number) -> str:
        """The difference of two payoffs as they are printed."""
        return self.figure((Fraction(self.figure(high)) - Fraction(self.figure(low))) / self.scale)

    def gap_amount(self, high: Number, low: Number) -> str:
        return self.amount(self.printed_gap(high, low))

    @property
    def heading(self) -> str:
        """For a column or an axis of payoffs without their sign."""
        return f"{self.measure.capitalize()}, %" if self.scale == 100 else self.measure.capitalize()

    def level(self, payoff: Number) -> str:
        """Expected points, or a chance of going through."""
        return f"{self.figure(payoff)}%" if self.scale == 100 else self.figure(payoff)

    def figure(self, value: Number) -> str:
        """For a column, whose heading gives the unit."""
        return plain(value) if self.places is None else fixed(value * self.scale, self.places)

    def bare(self, difference: Number) -> str:
        """For a sentence, where a difference that is not zero must not read as zero."""
        shown = self.figure(difference)
        if difference and self.places is not None and not float(shown):
            return f"under {fixed(10**-self.places, self.places)}" if difference > 0 else "just under 0"
        return shown

    def signed(self, difference: Number) -> str:
        shown = self.figure(difference)
        return f"+{shown}" if float(shown) > 0 else shown

    def amount(self, difference: Number) -> str:
        return f"{self.bare(difference)} {self.unit}".strip()

    def span(self, low: Number, high: Number, *, levels: bool = False) -> str:
        show = self.level if levels else self.bare
        return show(low) if show(low) == show(high) else f"{show(low)} to {show(high)}"


LEAGUE = Terms()
KNOCKOUT = Terms(unit="percentage points", measure="chance of going through", scale=100, places=1)
AIM = replace(KNOCKOUT, measure="chance of its aim")
PLAIN_GAME = Terms("player", "players", "move", "Waiting", "", "payoffs", places=None)


def terms_of(scenario: Scenario) -> Terms:
    if scenario.knockout:
        return KNOCKOUT
    if scenario.aims:
        return AIM
    # Stakes far from a league's move the decimals with them.
    at_stake = max(max(stakes) - min(stakes) for stakes in scenario.points) or 1
    return replace(LEAGUE, places=max(0, 3 - math.floor(math.log10(2 * at_stake))))


def named(move: str) -> str:
    return f'"{move}"'
