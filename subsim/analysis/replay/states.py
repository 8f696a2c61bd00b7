"""A real match at one moment, and the changes that a bench made then."""

from typing import Literal, NamedTuple

from subsim.football.clock import Minute
from subsim.football.laws import Allowance
from subsim.football.record import Event
from subsim.football.sides import Sides

Reading = Literal["typed", "positions", "table"]
"""How a change's purpose is known."""
Force = Literal["injury", "concussion", "goalkeeper", "perhaps injury", "shoot-out"]
"""Why a change was not a tactical choice."""


class Dugout(NamedTuple):
    """A bench at some moment. In extra time, the counts include any extra change and window."""

    tactic: int
    """The last one known."""
    is_known: bool
    changes: int
    windows: int
    in_doubt: int = 0
    """How many of those changes it may not have had."""
    windows_in_doubt: int = 0
    brought_on: tuple[str, ...] = ()
    """A name, or an empty one, for each change made."""
    fresh: int = 0
    """How many of those came on late enough to bring fresh legs."""
    subs: tuple[int, ...] = ()
    """The scenario's named subs that have come on, of those with effects of their own."""
    steps: int | None = None
    """How far up the pitch the side has moved, if its tactic was only read from positions."""

    @property
    def made(self) -> int:
        return len(self.brought_on)

    @property
    def surely(self) -> "Dugout":
        return self._replace(
            changes=max(0, self.changes - self.in_doubt),
            windows=max(0, self.windows - self.windows_in_doubt),
            in_doubt=0,
            windows_in_doubt=0,
        )

    def doubting(self, changes: int, windows: int) -> "Dugout":
        """With so many more of its changes and windows in doubt."""
        return self._replace(
            in_doubt=self.in_doubt + changes, windows_in_doubt=self.windows_in_doubt + windows
        )

    def having(self, allowance: Allowance) -> "Dugout":
        return self._replace(changes=allowance.changes, windows=allowance.windows)


class MatchState(NamedTuple):
    now: Minute
    score: Sides[int]
    red_cards: Sides[int]
    """With any player who left and was not replaced."""
    benches: Sides[Dugout]

    @property
    def lead(self) -> int:
        return self.score.home - self.score.away

    def same_state_as(self, other: "MatchState") -> bool:
        """Whether no goal or red card came between the two."""
        return self.score == other.score and self.red_cards == other.red_cards

    def with_bench(self, player: int, bench: Dugout) -> "MatchState":
        return self._replace(benches=self.benches._replace(**{self.benches._fields[player]: bench}))


class Purpose(NamedTuple):
    reading: Reading
    tactic: int | None = None
    """The one switched to."""
    steps: int | None = None


class Window(NamedTuple):
    """The changes that one bench made in one minute or break."""

    player: int
    events: tuple[Event, ...]
    before: MatchState
    after: Dugout
    number: int
    """Which of the bench's windows it was. For one that used none, the next."""
    purpose: Purpose | None
    force: Force | None
    is_allowed: bool
    """False for one that the bench had no change left for."""

    @property
    def now(self) -> Minute:
        return self.before.now

    @property
    def bench_before(self) -> Dugout:
        return self.before.benches[self.player]

    @property
    def reading(self) -> Reading | None:
        return self.purpose.reading if self.purpose else None

    @property
    def shift(self) -> int:
        """How many lines forward its outfield changes moved the side, as far as positions show."""
        return sum(event.shift or 0 for event in self.events if not event.is_forced)

    @property
    def is_guess(self) -> bool:
        """Whether its purpose rests on one step between listed positions, which may be a wing-back for a wing-back."""
        return self.reading == "positions" and not self.is_like_for_like and abs(self.shift) == 1

    @property
    def is_forced(self) -> bool:
        return self.force is not None

    @property
    def has_a_choice(self) -> bool:
        """True too where a player came on by choice beside a forced change."""
        is_explained = self.force in ("perhaps injury", "shoot-out")
        return not is_explained and not all(event.is_forced for event in self.events)

    @property
    def is_like_for_like(self) -> bool:
        same_subs = self.after.subs == self.bench_before.subs
        return self.purpose is not None and self.purpose.tactic is None and same_subs

    @property
    def is_switch(self) -> bool:
        """Whether it is known to have changed the side's tactic, or brought on a named sub, by choice."""
        old, new = self.bench_before, self.after
        is_new = (
            new.tactic != old.tactic or new.steps != old.steps or new.subs != old.subs or not old.is_known
        )
        return self.purpose is not None and not self.is_forced and not self.is_like_for_like and is_new
