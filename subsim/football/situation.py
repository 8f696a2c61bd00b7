"""The state of a match, and what a model of real matches can say about it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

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


class RealMatches(Protocol):
    """A model fitted to real matches."""

    @property
    def source(self) -> str:
        """What it was fitted on, with credit, short enough for a source line."""

    def goal_rates(self, situation: Situation) -> GoalsInMinute:
        """The rates from this situation to its end, at any lead."""

    def times(self, situation: Situation) -> float:
        """How often in 38 matches a team is the home side at this minute and score."""

    def score_frequencies(self, minute: int) -> Mapping[Sides[int], float]:
        """`times` for every score seen at this minute."""
