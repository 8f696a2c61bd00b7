"""A bench: what it is playing, the changes that it has left, and how it goes about making them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from subsim.errors import SubsimError, quoted
from subsim.football.clock import KICK_OFF, Minute
from subsim.football.laws import TODAYS_LAWS
from subsim.football.players import Player, Record
from subsim.football.record import POSITIONS, Position
from subsim.football.sides import Sides
from subsim.scenario.table import TypedTable

MOST_SUBS = 15
MOST_RULES = 20
USUAL_TIRING = Minute(60)
"""When fresh legs start to help on a baseline of real matches, unless a minute is typed. It is assumed."""
LIKE_FOR_LIKE = "like for like"
"""What a habit plays to bring on fresh players in the same shape."""

Multipliers = tuple[Fraction, Fraction]
"""On a side's own goals scored and conceded."""
NO_EFFECT: Multipliers = (Fraction(1), Fraction(1))
Standing = Literal["behind", "level", "ahead"]
STANDINGS: tuple[Standing, ...] = ("behind", "level", "ahead")
_STANDING_WORDS = {
    "losing": "behind",
    "trailing": "behind",
    "drawing": "level",
    "winning": "ahead",
    "leading": "ahead",
}


@dataclass(frozen=True)
class Sub:
    """A named change. It can be made once, and is never undone."""

    on: str
    off: str | None
    effect: Multipliers
    since: Minute = KICK_OFF
    is_early: bool = False
    """Whether it was typed with a minute in the first half, when plans on the standard tactics make no others."""
    position: Position | None = None
    """Set if the player is known by his position alone. He then does what real substitutes do, and has no `effect`."""
    off_position: Position | None = None
    record: Record | None = None

    @property
    def steps(self) -> tuple[int, ...]:
        """How far up the pitch he can move the side. A keeper comes on only when one is hurt."""
        if self.position is None or "GK" in (self.position, self.off_position):
            return ()
        replaced = [self.off_position] if self.off_position else POSITIONS[1:]
        return tuple(POSITIONS.index(self.position) - POSITIONS.index(one) for one in replaced)

    def shares_a_player(self, other: "Sub") -> bool:
        return bool({self.on, self.off} & {other.on, other.off} - {None})


@dataclass(frozen=True)
class HabitRule:
    """What a bench plays whenever all of these conditions hold."""

    play: tuple[str, ...]
    """A tactic, players to bring on, or both; or `LIKE_FOR_LIKE` alone."""
    since: Minute = KICK_OFF
    when: tuple[Standing, ...] = STANDINGS
    against: str | None = None
    """A tactic that the other side is playing, or a player that it has brought on."""
    once: bool = False
    """Whether it holds in its first minute only."""

    def hides(self, later: "HabitRule") -> bool:
        """Whether this holds wherever `later` does."""
        in_time = later.once and self.since == later.since if self.once else self.since <= later.since
        return in_time and set(later.when) <= set(self.when) and self.against in (None, later.against)


def first_hidden(rules: Sequence[HabitRule], tactics: Sequence[str]) -> int | None:
    """The first rule that can never apply. Only tactics hide a rule, and they leave like-for-like changes open."""
    for at, rule in enumerate(rules):
        if LIKE_FOR_LIKE not in rule.play and any(
            earlier.hides(rule) and set(earlier.play) <= set(tactics) for earlier in rules[:at]
        ):
            return at
    return None


def standings_of(text: str) -> tuple[Standing, ...]:
    """From `behind`, `level or behind` or `not ahead`."""
    words = text.lower().replace(",", " ").split()
    named = {_STANDING_WORDS.get(word, word) for word in words if word not in ("or", "and", "not")}
    if not named or not named <= set(STANDINGS) or "not" in words[1:]:
        raise SubsimError(
            f"when is {quoted(text)}", "Write behind, level or ahead, or several with or between."
        )
    return tuple(standing for standing in STANDINGS if (standing in named) != (words[0] == "not"))


class Belief(NamedTuple):
    """The table that a bench takes to be true, and the minute and score that it was typed for."""

    table: TypedTable
    now: Minute | None
    score: Sides[int] | None


@dataclass(frozen=True)
class Bench:
    playing: int = 0
    """The tactic on the pitch now, as an index."""
    changes: int = 1
    windows: int = TODAYS_LAWS.windows
    costs: tuple[int, ...] = ()
    """The changes it takes to switch to each tactic; empty means one each."""
    fresh_legs: Multipliers = NO_EFFECT
    """What each change made from now on multiplies this side's goals scored and conceded by."""
    tired_from: Minute | None = None
    """When fresh legs start to help, if that was typed."""
    injuries: Fraction | Literal["real"] | None = None
    """The chance a minute of a forced change. None means real with the standard tactics, and otherwise none."""
    short_handed: Multipliers | None = None
    """The effect of being one short; None means as the model has it."""
    subs: tuple[Sub, ...] = ()
    starters: tuple[Player, ...] = ()
    """The players on the pitch who are known: the eleven, or else those whom the keys below name."""
    has_eleven: bool = False
    booked: tuple[str, ...] = ()
    keep_on: tuple[str, ...] = ()
    """Those who are never taken off by choice."""
    off_by: tuple[tuple[str, Minute], ...] = ()
    """Those with a limit on their minutes."""
    habit: tuple[HabitRule, ...] | None = None
    """With no rules, the bench never changes by choice. None means that it plays its best."""
    belief: Belief | None = None
    """None means that it believes the scenario's table."""
    aware: bool = False
    """Whether it knows the other bench's numbers, rather than thinking that they are its own."""

    @property
    def has_team_sheet(self) -> bool:
        return bool(self.starters) or any(sub.position for sub in self.subs)

    def cost_of(self, tactic: int) -> int:
        return self.costs[tactic] if self.costs else 1


USUAL_BENCHES = Sides(Bench(), Bench())
