"""How a season is played and decided, and where each of those facts comes from."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

TieBreak = Literal["goal-difference", "head-to-head", "goal-difference alone"]
"""The last is for a league whose later tie-breaks are not followed here."""
Basis = Literal["listed", "given", "competition", "earlier season", "seen", "assumed"]
Ending = Literal["final", "plays on", "cut short", "unknown"]
"""Whether this table is the last word: play-offs may follow it, matches were cancelled, or the file cannot say."""


class Group(NamedTuple):
    """One part of a table that has split, and how many more times its pairs meet."""

    teams: int
    meetings: int = 1


class Places(NamedTuple):
    """A competition's own places. The last three counts are from the bottom."""

    top: int
    relegated: int
    play_off: int = 0
    promoted: bool = False
    """Whether the top group goes up."""


@dataclass(frozen=True)
class Rules:
    meetings: int | None = 2
    """Of each pair, before any split. None where the list of fixtures is all that is known."""
    basis: Basis = "assumed"
    split: tuple[Group, ...] = ()
    """From the top. Points are carried over, and no team leaves its group."""
    ending: Ending = "final"
    tie_break: TieBreak | None = None
    """None where nothing says."""
    deciders: tuple[int, ...] = ()
    """Places for which two teams that finish level on points play off."""
    places: Places | None = None
    unknown_split: tuple[Group, ...] = ()
    """One that the file shows, but not what becomes of the points. The table stops before it."""
    win_points: int = 3

    @property
    def draw_share(self) -> float:
        """What a draw is worth, as a share of a win."""
        return 1 / self.win_points

    @property
    def is_open_ended(self) -> bool:
        """Whether matches or rulings that the file lacks may yet reorder this table."""
        return self.ending in ("unknown", "cut short")

    @property
    def length_is_guessed(self) -> bool:
        return self.basis in ("assumed", "seen")
