"""What the choice of players adds to a change: their output, and a booked player's risk. These are associations."""

from typing import NamedTuple, TypeVar

from subsim.arrays import Floats
from subsim.football.clock import NORMAL_TIME
from subsim.football.players import Record
from subsim.football.record import POSITIONS, Position
from subsim.goals.changes import STANDARD_ERRORS
from subsim.goals.hazard import Effect

Amount = TypeVar("Amount", float, Floats)
PRIOR_MINUTES = 12 * NORMAL_TIME
"""A record is pulled towards the usual for its position by this much usual play."""
SHARE_SEEN = 0.5
"""Records made without line-ups show about this share of what output is worth when true minutes are known."""


def pulled_per_90(output: Amount, minutes: Amount, usual: Amount) -> Amount:
    return (output * NORMAL_TIME + usual * PRIOR_MINUTES) / (minutes + PRIOR_MINUTES)


def output_range(fitted: Effect) -> tuple[float, float, float]:
    """The 95% interval, reaching further up by what the lack of line-ups may hide."""
    middle, reach = fitted.estimate, STANDARD_ERRORS * fitted.se
    return round(middle - reach, 3), round(middle, 3), round(max(middle, middle / SHARE_SEEN) + reach, 3)


class PlayerEstimates(NamedTuple):
    """As fitted. Each is None where the data could not give it, and the first two come together."""

    output: Effect | None = None
    usual_output: tuple[float, ...] | None = None
    sent_off: float | None = None


class PlayerEffects(NamedTuple):
    output: tuple[float, float, float]
    """Low, middle and high: the log of the multiplier on goals scored, for each goal or assist per 90 gained."""
    sent_off: float
    """A booked player's chance a minute."""
    usual_output: tuple[float, ...]
    """Goals and assists per 90, without penalties, in the order of `POSITIONS`."""

    def per_90(self, position: Position, record: Record | None) -> float:
        """A player's output. With no record it is the usual for his position, which also pulls on a short one."""
        usual, record = self.usual_output[POSITIONS.index(position)], record or Record(0)
        return pulled_per_90(record.output, record.minutes, usual)

    def edge(self, position: Position, record: Record | None) -> float:
        """His output above the usual for his position. The steps of a change already hold the usual part."""
        return self.per_90(position, record) - self.per_90(position, None)
