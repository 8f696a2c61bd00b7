"""What a grade is, and the word for a gain on the two scales."""

from typing import Literal, NamedTuple

from subsim.analysis.clock.benches import Lineup
from subsim.analysis.replay.states import MatchState
from subsim.analysis.scale import matters, size_of, sureness_of
from subsim.football.chances import Stakes
from subsim.football.clock import Minute

Judgement = Literal["right", "late", "early", "too many", "poor", "toss-up", "no switch"]
GOOD: tuple[Judgement, ...] = ("right", "late")
BAD: tuple[Judgement, ...] = ("poor", "early", "too many")
Rival = Literal["same tactic", "another switch", "waiting", "fewer players"]
"""The course that a change is weighed against."""


class Span(NamedTuple):
    """`mid` is at the middle values of the table's ranges."""

    low: float
    mid: float
    high: float


class Comparison(NamedTuple):
    """What one course gains on another, in the bench's own points."""

    gain: Span
    """Nine in ten of the plausible numbers put it between its ends."""
    sure: float
    """The share of them in which it is a gain."""
    stakes: Stakes

    @property
    def agreeing(self) -> float:
        """The share in which a gain stays a gain, or a loss a loss."""
        return self.sure if self.gain.mid >= 0 else round(1 - self.sure, 2)

    @property
    def firm(self) -> bool:
        return sureness_of(self.agreeing) == "sure"

    @property
    def word(self) -> Literal["right", "toss-up", "poor"]:
        """A bench is praised for any gain that the advice would tell apart, but blamed only for a loss that matters."""
        if sureness_of(self.agreeing) == "open":
            return "toss-up"
        if self.gain.mid < 0:
            return "poor" if matters(self.gain.mid, self.stakes) else "toss-up"
        return "toss-up" if size_of(self.gain.mid, self.stakes) == "nothing" else "right"


class Delay(NamedTuple):
    """A spell in which a switch was due, and the bench made none."""

    player: int
    first: MatchState
    until: Minute
    lineup: Lineup
    """What the best plan changed to."""
    cost: Span
    """What switching at its start would have gained."""
    ran_to_the_end: bool

    @property
    def is_guess(self) -> bool:
        """Whether the shape that the bench kept rests on one step between listed positions."""
        return self.first.benches[self.player].steps in (-1, 1)


class Grade(NamedTuple):
    comparison: Comparison
    """With its rival. The verdict follows from this alone, and the rest only says why."""
    rival: Rival
    instead: Lineup
    """The rival's."""
    worth: Span
    """Against keeping the tactic, which is most often the rival too."""
    is_switch: bool
    overdue: Delay | None = None

    @property
    def gain(self) -> Span:
        return self.comparison.gain

    @property
    def firm(self) -> bool:
        return self.is_switch and self.comparison.firm

    @property
    def verdict(self) -> Judgement:
        if not self.is_switch:
            return "no switch"
        match self.comparison.word, self.rival:
            case "right", _ if self.overdue:
                return "late"
            case "poor", "waiting":
                return "early"
            case "poor", "fewer players":
                return "too many"
        return self.comparison.word

    @property
    def is_telling(self) -> bool:
        return self.verdict in (*GOOD, *BAD)
