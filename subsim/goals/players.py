"""What the choice of players adds to a change: their output, and a booked player's risk. These are associations."""

from typing import NamedTuple

from subsim.football.clock import NORMAL_TIME
from subsim.football.players import Record
from subsim.football.record import POSITIONS, Position

PRIOR_MINUTES = 12 * NORMAL_TIME
"""A record is pulled towards the usual for its position by this much usual play."""


class PlayerEffects(NamedTuple):
    output: tuple[float, float, float]
    """Low, middle and high: the log of the multiplier on goals scored, for each goal or assist per 90 gained."""
    sent_off: float
    """A booked player's chance a minute."""
    usual_output: tuple[float, ...]
    """Goals and assists per 90, without penalties, in the order of `POSITIONS`."""

    def per_90(self, position: Position, record: Record | None) -> float:
        """A player's output. With no record it is the usual for his position, and a short one is pulled towards that."""
        usual, record = self.usual_output[POSITIONS.index(position)], record or Record(0)
        return (record.output * NORMAL_TIME + usual * PRIOR_MINUTES) / (record.minutes + PRIOR_MINUTES)

    def edge(self, position: Position, record: Record | None) -> float:
        """His output above the usual for his position. The steps of a change already hold the usual part."""
        return self.per_90(position, record) - self.per_90(position, None)
