"""What one bench is told. Screens, cards, reports and the page only put this into words."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from subsim.analysis.advice.doubt import Doubt
from subsim.analysis.scale import Size, Sureness, size_of, sureness_of
from subsim.football.chances import Stakes
from subsim.football.clock import Minute
from subsim.scenario.move import Move
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    from subsim.analysis.clock.forwards import Course

Action = Literal["now", "later", "stay", "none"]
Basis = Literal["clock", "table"]
Forecast = Literal["habit", "beliefs"]
Obstacle = Literal[
    "no changes", "no changes yet", "no windows", "too few changes", "no other tactic", "not yet"
]
NO_CHANGE, WAIT = "no change", "wait"
PLACES = 9
"""Points are rounded to these decimals, so that float noise cannot pass for a preference."""


@dataclass(frozen=True)
class Option:
    option: str
    """A tactic, `NO_CHANGE` or, by the table, `WAIT`."""
    points: float
    move: Move | None = field(default=None, repr=False)
    """Its first change."""
    answer: Move | None = field(default=None, repr=False)
    """The other bench's first change on this course."""
    course: "Course" = field(default=(), repr=False, compare=False)


class PlanRow(NamedTuple):
    lead: int
    """The bench's own, on aggregate in a second leg."""
    first: Minute
    last: Minute
    """The change is nearly at its best from the first of these minutes to the last."""
    move: Move
    at_once: bool
    """Whether it is due as soon as that is the score."""
    is_bound: bool
    """Whether its first minute comes from the bound on plans, and not from the numbers."""
    is_last: bool
    """Whether it leaves the bench with no changes."""


class Reply(NamedTuple):
    """What to do if the other bench changes first."""

    to: Move
    move: Move | None
    minute: Minute | None
    """None is at once."""


@dataclass(frozen=True, kw_only=True)
class Recommendation:
    """What one bench should do, as the `recommendation` of `solve` and `solve_match` gives it for each side.

    Attributes:
        action: "now", "later", "stay", or "none" when no change is open.
        tactic: What the side plays after the change; None for "stay" and "none".
        minute, until: The first and the last minute at which the change is nearly at its best.
        options: The courses open to it, best first, each with its name in `option` and its `points`.
        worth: The first option's points less the second's.
        sure: The share of the plausible numbers that leave the first the better of those two.
        plan: Its changes by score, each with its `lead`, its `first` and `last` minute, and its `move`.
        basis: "clock" or "table".
    """

    player: int
    basis: Basis
    action: Action
    options: tuple[Option, ...]
    stakes: Stakes = field(repr=False)
    move: Move | None = None
    at: Minute | None = None
    last: Minute | None = None
    is_bound: bool = False
    """Whether only the bound on plans keeps the change from being made now."""
    follows: Move | None = None
    """The other bench's change that this one waits for."""
    commits: bool = False
    """By the table: whether going first is better, so that the question is now or never."""
    forecast: Forecast | None = None
    """Set if this is what the bench will do, and not what it should."""
    obstacle: Obstacle | None = None
    """Why no change is open."""
    find_plan: Callable[[], tuple[PlanRow, ...]] = field(default=tuple, repr=False, compare=False)
    find_replies: Callable[[], tuple[Reply, ...]] = field(default=tuple, repr=False, compare=False)
    find_doubt: Callable[[], Doubt] = field(default=Doubt, repr=False, compare=False)
    find_for_league_points: Callable[[], "Recommendation"] | None = field(
        default=None, repr=False, compare=False
    )

    @property
    def tactic(self) -> str | None:
        return self.move.tactic if self.move else None

    @property
    def minute(self) -> str | None:
        if self.move is None:
            return None
        return "now" if self.at is None else str(self.at)

    @property
    def until(self) -> str | None:
        return None if self.last is None else str(self.last)

    @property
    def rival(self) -> Option | None:
        """The next best option."""
        return self.options[1] if len(self.options) > 1 else None

    @property
    def worth(self) -> float:
        return max(0.0, round(self.options[0].points - self.rival.points, PLACES)) if self.rival else 0.0

    @property
    def size(self) -> Size:
        return size_of(self.worth, self.stakes)

    @cached_property
    def plan(self) -> tuple[PlanRow, ...]:
        return self.find_plan()

    @cached_property
    def replies(self) -> tuple[Reply, ...]:
        return self.find_replies()

    @cached_property
    def doubt(self) -> Doubt:
        return self.find_doubt() if self.rival else Doubt()

    @property
    def sure(self) -> float:
        return round(self.doubt.sure, 2)

    @property
    def sureness(self) -> Sureness:
        return sureness_of(self.sure)

    @property
    def is_unhurried(self) -> bool:
        """Whether it is fresh legs alone, with a stretch of open play to bring them on in."""
        if self.move is None or self.at is None:
            return False
        return self.move.like_for_like and self.last not in (None, self.at) and not self.at.is_break

    @property
    def is_too_close(self) -> bool:
        """Whether the first two options cannot be told apart."""
        return self.rival is not None and (self.size == "nothing" or self.sureness == "open")

    @cached_property
    def for_league_points(self) -> "Recommendation | None":
        """What the bench would be told if both sides played for 3, 1 and 0. None if they do, or it is not advised."""
        return self.find_for_league_points() if self.find_for_league_points else None

    @property
    def stakes_change(self) -> Literal["nothing", "the timing", "the advice"] | None:
        if (usual := self.for_league_points) is None:
            return None
        if (usual.move and usual.move.name) != (self.move and self.move.name):
            return "the advice"
        return "nothing" if usual.action == self.action else "the timing"


def forecast_of(scenario: Scenario, player: int) -> Forecast | None:
    """A habit, or a plan made on wrong numbers, says what the bench will do and not what it should."""
    if scenario.bench[player].habit is not None:
        return "habit"
    return "beliefs" if scenario.bench[player].belief else None


def obstacle_of(scenario: Scenario, player: int) -> Obstacle:
    """For a bench that has no change open."""
    bench, now, laws = scenario.bench[player], scenario.now, scenario.laws
    if not bench.changes:
        to_come = scenario.conditions.clock.extra_time and not (now and now.in_extra_time)
        return "no changes yet" if to_come and laws.entering_extra_time(bench).changes else "no changes"
    if not laws.has_window(bench, now):
        return "no windows"
    if bench.subs:
        return "not yet"
    return "too few changes" if len(scenario.tactics[player]) > 1 else "no other tactic"
