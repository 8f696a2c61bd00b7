"""The state of a match, and what a model of real matches can say about it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from subsim.football.chances import Chances
from subsim.football.sides import Sides

NORMAL_TIME = 90
USUAL_ADDED_TIME = 5
USUAL_MATCHES = 38
NO_RED_CARDS = Sides(0, 0)

GoalsInMinute = Callable[[int, int], tuple[float, float]]
"""From (minutes already played, home lead in this match) to each side's expected goals in the next minute."""


@dataclass(frozen=True)
class Strength:
    """How the teams were rated before kick-off. Exactly one field is set."""

    odds: Chances | None = None
    expected_goals: Sides[Fraction] | None = None


@dataclass(frozen=True)
class Situation:
    minute: int
    score: Sides[int]
    added_time: int = USUAL_ADDED_TIME
    red_cards: Sides[int] = NO_RED_CARDS
    strength: Strength | None = None
    carried_lead: int = 0
    """The home side's lead from the first leg, which counts towards the result but not the score."""

    @property
    def end(self) -> int:
        return NORMAL_TIME + self.added_time

    @property
    def lead(self) -> int:
        """The home side's lead in this match alone."""
        return self.score.home - self.score.away
