"""A player, and his record."""

from typing import NamedTuple

from subsim.football.record import Position


class Record(NamedTuple):
    """What a player has done so far."""

    minutes: float
    goals: float = 0
    assists: float = 0
    penalties: float = 0
    """Those of his goals that were penalties."""

    @property
    def output(self) -> float:
        """Goals and assists, without penalties."""
        return self.goals - self.penalties + self.assists


class Player(NamedTuple):
    name: str
    position: Position
    record: Record | None = None
