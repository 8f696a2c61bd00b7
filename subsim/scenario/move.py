"""A change in football's terms."""

from dataclasses import dataclass
from typing import NamedTuple

from subsim.scenario.bench import LIKE_FOR_LIKE, Sub


class Pick(NamedTuple):
    """So many substitutes from a team sheet, out of players whom the numbers cannot tell apart."""

    players: tuple[Sub, ...]
    how_many: int
    steps: int
    """How far up the pitch each moves the side. He replaces a player so many lines behind his own."""
    some_used: bool = False
    """Whether some of these players came on earlier in the plan, so that it means those who are left."""

    def one_by_one(self) -> list[tuple[Sub, ...]]:
        """For each change, the players who would do equally well."""
        if self.how_many == len(self.players):
            return [(player,) for player in self.players]
        return [self.players] * self.how_many


class Swap(NamedTuple):
    """One change. Each side of it lists the names that would do equally well, and is empty if nobody is named."""

    on: tuple[str, ...] = ()
    off: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Move:
    """All that a bench does in one window."""

    tactic: str
    """What it plays afterwards."""
    changes: int
    switches: bool
    subs: tuple[Sub, ...]
    """Those with a typed effect."""
    picks: tuple[Pick, ...] = ()
    steps: int = 0
    """On the standard tactics, how far up the pitch it moves the side."""

    @property
    def swaps(self) -> tuple[Swap, ...]:
        groups = [
            *((sub,) for sub in self.subs),
            *(group for pick in self.picks for group in pick.one_by_one()),
        ]
        named = [
            Swap(tuple(sub.on for sub in group), tuple(sub.off for sub in group if sub.off))
            for group in groups
        ]
        return (*named, *[Swap()] * (self.changes - len(named)))

    @property
    def like_for_like(self) -> bool:
        return not self.switches and not self.subs

    @property
    def name(self) -> str:
        """The new tactic and the players who come on."""
        players = [sub.on for sub in self.subs]
        return " + ".join([self.tactic, *players] if self.switches else players) or LIKE_FOR_LIKE
