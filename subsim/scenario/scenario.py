"""A scenario: a moment in a match, each bench's tactics, and what each pair of them leads to."""

from dataclasses import MISSING, dataclass, field, fields, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from subsim.errors import Place, SubsimError
from subsim.football.chances import LEAGUE_STAKES, Stakes, expected_points
from subsim.football.clock import Clock, Minute
from subsim.football.laws import TODAYS_LAWS, Allowance, Laws
from subsim.football.sides import Sides
from subsim.football.situation import USUAL_MATCHES, Conditions, Situation, Strength
from subsim.games.tables.table import Table
from subsim.goals.model import GoalModel
from subsim.goals.process import play_from
from subsim.goals.rates import STEADY, GoalRates
from subsim.goals.strength import rates_under
from subsim.scenario.bench import USUAL_BENCHES, Bench
from subsim.scenario.table import (
    ChancesGrid,
    ChancesTable,
    GoalsTable,
    PairGrid,
    TableKind,
    TypedTable,
    table_of,
)

MOST_TACTICS = 12
DEFAULT_TEAMS = Sides("Home", "Away")
NO_COLOURS: Sides[str | None] = Sides(None, None)
NEITHER = Sides(False, False)
USUAL_CONDITIONS = Conditions()


@dataclass(frozen=True, init=False)
class Scenario:
    """A moment in a match and its table of tactics. Made by `load`, `from_dict` or `from_frame`.

    It holds only what was typed, so `dataclasses.replace` cannot leave anything stale. Besides the fields, that
    takes `minute`, `added_time`, `chances`, `table_kind`, `goal_cells` and the fields of `conditions`.

    >>> import dataclasses
    >>> ahead = subsim.from_dict({"minute": 70, "score": "1-0", "rates": {"a": {"b": [1.5, 1.2]}}})
    >>> later = dataclasses.replace(ahead, minute=85)
    >>> later.chances[0][0].win > ahead.chances[0][0].win
    True
    """

    name: str
    tactics: Sides[tuple[str, ...]]
    table: TypedTable
    source: str | None = None
    teams: Sides[str] = DEFAULT_TEAMS
    colours: Sides[str | None] = NO_COLOURS
    points: Sides[Stakes] = LEAGUE_STAKES
    knockout: bool = False
    """Whether the points are the chance of going through."""
    aims: Sides[str] | None = None
    """What each side is playing for, if its points are its chance of that."""
    now: Minute | None = None
    score: Sides[int] | None = None
    conditions: Conditions = USUAL_CONDITIONS
    first_leg: Sides[int] | None = field(default=None, compare=False)
    """Today's sides' goals in it, if an aggregate was given. Only their difference, `carried_lead`, counts."""
    laws: Laws = TODAYS_LAWS
    matches: int = USUAL_MATCHES
    times: Fraction | None = None
    bench: Sides[Bench] = USUAL_BENCHES
    bench_assumed: Sides[bool] = field(default=NEITHER, compare=False)
    """Whether each bench's changes were not given, and are those that real benches usually have left."""
    model: GoalModel | None = field(default=None, compare=False, repr=False)
    place: Place | None = field(default=None, compare=False, repr=False)
    """Where the table stands in its file, for errors found later."""
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """What was said about the input when it was read."""

    def __init__(self, **given: Any) -> None:
        given = _with_parts_gathered(given)
        for one in fields(self):
            if (value := given.pop(one.name, one.default)) is MISSING:
                raise TypeError(f"a Scenario needs {one.name}")
            object.__setattr__(self, one.name, value)
        if given:
            raise TypeError(f"a Scenario has no {', '.join(given)}")

    @property
    def table_kind(self) -> TableKind:
        return self.table.kind

    @property
    def goal_cells(self) -> PairGrid | None:
        return self.table.goals

    @property
    def minute(self) -> int | None:
        return None if self.now is None else self.now.number

    @property
    def added_time(self) -> float:
        """The minutes added after 90, or their mean if the whistle is unknown."""
        clock = self.conditions.clock
        return clock.longest_added_time if len(clock.added_time) == 1 else clock.mean_added_time

    def usually_reaches(self, minute: Minute) -> bool:
        """False for added time past the usual whistle."""
        return minute.is_break or minute.added <= self.added_time

    @property
    def carried_lead(self) -> int:
        return self.conditions.carried_lead

    @property
    def red_cards(self) -> Sides[int]:
        return self.conditions.red_cards

    @property
    def strength(self) -> Strength | None:
        return self.conditions.strength

    @property
    def situation(self) -> Situation | None:
        return None if self.now is None or self.score is None else self.conditions.at(self.now, self.score)

    @property
    def rates(self) -> GoalRates:
        """What a cell of a `rates` or `effects` table multiplies."""
        rates = (
            rates_under(self.conditions, self.model)
            if self.model and self.table.kind == "effects"
            else STEADY
        )
        return rates.under(self.laws, self.carried_lead)

    @cached_property
    def chances(self) -> ChancesGrid:
        """Each cell's chances, with both tactics held to the end."""
        if self.table.chances is not None:
            return self.table.chances
        cells, situation = self.needed_goal_cells(), self.needed_situation(f"a table of {self.table.kind}")
        distinct = list({cell: None for row in cells for cell in row})
        outlook = play_from(situation, self.rates, [tuple(map(float, cell)) for cell in distinct])
        worked_out = {cell: outlook.exact_chances(case) for case, cell in enumerate(distinct)}
        return tuple(tuple(worked_out[cell] for cell in row) for row in cells)

    def needed_situation(self, purpose: str) -> Situation:
        if self.situation is None:
            raise SubsimError(
                f"{purpose} needs the minute and the score",
                "Add them.",
                self.place,
                hint="Write minute: 70 and score: 1-0, or pass --minute 70 --score 1-0.",
            )
        return self.situation

    def needed_goal_cells(self) -> PairGrid:
        return self.needed_goals_table().goals

    def needed_goals_table(self) -> GoalsTable:
        if not isinstance(self.table, GoalsTable):
            raise SubsimError(
                f"a table of {self.table.kind} holds for one minute and score only",
                "Use a rates or effects table, which carries over to any other.",
                self.place,
            )
        return self.table

    def payoff_table(self) -> Table:
        payoffs = tuple(tuple(expected_points(cell, self.points) for cell in row) for row in self.chances)
        return Table(self.teams, *self.tactics, payoffs)

    def at(self, now: Minute | int, score: Sides[int]) -> "Scenario":
        """The same `rates` or `effects` table at another minute and score."""
        self.needed_goal_cells()
        now = now if isinstance(now, Minute) else self.conditions.clock.decision_at(Minute(now))
        moved = replace(self, now=now, score=score, times=None)
        return replace(moved, bench=Sides(*(self._bench_in(moved, player) for player in (0, 1))))

    def usual_bench(self, player: int, changes: int | None = None) -> Allowance | None:
        """What a real bench usually has left here, or with so many changes left. None without the standard tactics."""
        if self.table.usual is None or self.situation is None:
            return None
        lead = -self.situation.lead if player else self.situation.lead
        return self.table.usual.left(self.situation.now, lead, self.laws, changes)

    def _bench_in(self, moved: "Scenario", player: int) -> Bench:
        """What was assumed of a bench follows the minute and the score."""
        bench, here, there = self.bench[player], self.usual_bench(player), moved.usual_bench(player)
        if not (self.bench_assumed[player] and here and there):
            return bench
        windows = there.windows if bench.windows == here.windows else bench.windows
        return replace(bench, changes=there.changes, windows=windows)


def _with_parts_gathered(given: dict[str, Any]) -> dict[str, Any]:
    """Put keywords that name a piece of the conditions, the minute or the table where they belong."""
    conditions = given.get("conditions", USUAL_CONDITIONS)
    pieces = {one.name: given.pop(one.name) for one in fields(Conditions) if one.name in given}
    if "added_time" in given:
        pieces["clock"] = Clock(((int(given.pop("added_time")), 1.0),), conditions.clock.extra_time)
    given["conditions"] = conditions = replace(conditions, **pieces)
    if "minute" in given:
        minute = given.pop("minute")
        given["now"] = None if minute is None else conditions.clock.decision_at(Minute(minute))
    if given.keys() & {"chances", "table_kind", "goal_cells"}:
        old = given.get("table", ChancesTable("chances", ()))
        chances = given.pop("chances", None) or None
        goals = given.pop("goal_cells", None if chances else old.goals)
        kind = given.pop(
            "table_kind", old.kind if bool(goals) == bool(old.goals) else "rates" if goals else "chances"
        )
        given["table"] = table_of(kind, chances or old.chances, goals)
    return given
