"""A change in football's terms."""

from dataclasses import dataclass
from typing import NamedTuple

from subsim.football.clock import Minute
from subsim.football.record import POSITIONS, Position
from subsim.scenario.bench import LIKE_FOR_LIKE, Sub


class Swap(NamedTuple):
    """One player for another. Each end lists the names that would do equally well, and is empty if nobody is named."""

    on: tuple[str, ...] = ()
    off: tuple[str, ...] = ()
    positions: tuple[Position, Position] | None = None
    """Of the player who comes on and of the one who goes off, if they come from a team sheet."""
    outputs: tuple[float | None, float | None] = (None, None)
    """Their goals and assists per 90, where a record helped to choose them."""
    is_booked: bool = False
    limit: Minute | None = None
    """Both are about the player who goes off."""
    some_used: bool = False
    """Whether some of `on` came on earlier in the plan, so that it means those who are left."""

    @property
    def steps(self) -> int:
        """How far up the pitch it moves the side."""
        return (
            POSITIONS.index(self.positions[0]) - POSITIONS.index(self.positions[1]) if self.positions else 0
        )


@dataclass(frozen=True, kw_only=True)
class Move:
    """All that a bench does in one window."""

    tactic: str
    """What it plays afterwards."""
    changes: int
    switches: bool
    subs: tuple[Sub, ...]
    """Those with a typed effect."""
    picks: tuple[Swap, ...] = ()
    """Those from a team sheet."""
    steps: int = 0
    """On the standard tactics, how far up the pitch it moves the side."""

    @property
    def swaps(self) -> tuple[Swap, ...]:
        """One for each change."""
        named = (*self.picks, *(Swap((sub.on,), (sub.off,) if sub.off else ()) for sub in self.subs))
        return (*named, *[Swap()] * (self.changes - len(named)))

    @property
    def like_for_like(self) -> bool:
        return not self.switches and not self.subs

    @property
    def name(self) -> str:
        """The new tactic and the players who come on."""
        players = [sub.on for sub in self.subs]
        return " + ".join([self.tactic, *players] if self.switches else players) or LIKE_FOR_LIKE
