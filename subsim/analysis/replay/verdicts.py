"""What a grade is, and the ladder from a change's worth to its verdict."""

from typing import Literal, NamedTuple

from subsim.analysis.clock.benches import Lineup
from subsim.analysis.replay.states import MatchState
from subsim.analysis.scale import bands, size_of
from subsim.football.chances import Stakes
from subsim.football.clock import Minute

Verdict = Literal["right", "late", "early", "too many", "poor", "toss-up", "no switch"]
GOOD: tuple[Verdict, ...] = ("right", "late")
BAD: tuple[Verdict, ...] = ("poor", "early", "too many")
Rival = Literal["waiting", "fewer players", "another switch"]
"""The best other course."""
_IF_BEATEN_BY: dict[Rival, Verdict] = {
    "waiting": "early",
    "fewer players": "too many",
    "another switch": "poor",
}
LOPSIDED = 1.5
LOPSIDED_TO_BLAME = 4
"""On the standard tactics. Sides drop back when they are already under pressure, so the fit is hard on them."""
OFF_ZERO = 0.08
"""The share of its own range by which a worth must pass zero, on the standard tactics."""


class Span(NamedTuple):
    """Over the table's ranges, and over any tactics that are unknown. `mid` is at the middle values."""

    low: float
    mid: float
    high: float

    def leans(self, by: float = LOPSIDED) -> bool:
        """Whether it reaches well further on its middle's side of zero than on the other."""
        own, other = (self.high, -self.low) if self.mid > 0 else (-self.low, self.high)
        return own >= by * other


class Due(NamedTuple):
    """A spell in which the best plan made a change at both ends of the range, and the bench made none."""

    player: int
    first: MatchState
    until: Minute
    lineup: Lineup
    """What the best plan changed to."""
    cost: Span
    """The sum, over those minutes, of what waiting one more gave away."""
    ran_to_the_end: bool


class Grade(NamedTuple):
    """In the bench's own points."""

    gain: Span
    """Against the best other course open then: to wait, or to make another change."""
    worth: Span
    """Of the new line-up against the old, were each kept to the end."""
    verdict: Verdict
    firm: bool
    instead: Lineup | None
    """Another change that was better, if that beat waiting too."""
    overdue: Due | None
    was_bettered: bool
    """Whether another course beat it by more than a toss-up."""

    @property
    def is_telling(self) -> bool:
        return self.verdict in (*GOOD, *BAD)

    @property
    def size(self) -> float:
        """What a good call was worth, or what another cost, at the middle values."""
        return self.worth.mid if self.verdict in GOOD else min(self.worth.mid, self.gain.mid)

    @property
    def is_switch(self) -> bool:
        return self.verdict != "no switch"


class Yardstick(NamedTuple):
    stakes: Stakes
    is_standard: bool

    @property
    def toss_up(self) -> float:
        return float(bands(self.stakes)[1])

    def is_a_loss(self, span: Span) -> bool:
        return span.mid <= -self.toss_up and span.leans(LOPSIDED_TO_BLAME if self.is_standard else LOPSIDED)

    def verdict(self, worth: Span, gain: Span, rival: Rival) -> tuple[Verdict, bool]:
        """For a switch, and whether it is firm."""
        if self.is_a_loss(worth) and gain.mid < 0:
            return "poor", worth.high < 0 and gain.high < 0
        if self._was_beaten(gain):
            did_harm = self.is_standard and worth.mid <= -self.toss_up
            return "poor" if did_harm else _IF_BEATEN_BY[rival], gain.high < 0
        if self._helped(worth, gain):
            return "right", worth.low > 0 and gain.low > -self.toss_up
        return "toss-up", max(map(abs, (*gain, *worth))) < self.toss_up

    def _was_beaten(self, gain: Span) -> bool:
        """Any last change gives up a little cover for injury. That alone does not make a real switch wrong."""
        return self.is_a_loss(gain) and (not self.is_standard or size_of(-gain.mid, self.stakes) == "large")

    def _helped(self, worth: Span, gain: Span) -> bool:
        """No real switch is worth much, so on the standard tactics it is the direction that counts."""
        if not self.is_standard:
            return worth.mid >= self.toss_up and worth.leans() and gain.mid > -self.toss_up
        is_off_zero = worth.mid >= OFF_ZERO * (worth.high - worth.low)
        return size_of(worth.mid, self.stakes) != "nothing" and is_off_zero and worth.leans()
