"""A season, and what moving second adds up to over it, beside the luck of the same matches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING, Literal

from subsim.analysis.season.distribution import Distribution, Outcomes, total_distribution
from subsim.analysis.table.beliefs import solve_beliefs
from subsim.analysis.table.real_matches import season_times
from subsim.errors import Place, SubsimError, located
from subsim.football.chances import Chances, expected_points
from subsim.football.sides import SIDES, Side, Sides
from subsim.football.situation import Conditions
from subsim.games.tables.analysis import solve_orders
from subsim.goals.process import play_out
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import ChancesGrid, ChancesTable

if TYPE_CHECKING:
    import pandas as pd

    from subsim.analysis.advice.last_change import Split

Measure = Literal["hold_value", "change_in_hand", "last_change"]
Origin = Literal["typed", "real matches", "strength", "fixtures"]
Comparison = Callable[[Scenario, int], tuple[Chances, Chances]]
"""For a scenario and a player, the home side's chances with the thing valued and without it."""


@dataclass(frozen=True)
class SeasonEntry:
    """A situation that a team meets some number of times a season."""

    scenario: Scenario
    side: Side
    times: Fraction
    times_are_fitted: bool = False
    opponent: str | None = None
    """Set where the entry belongs to one fixture of a league."""

    @property
    def origin(self) -> Origin:
        """Where `times` comes from."""
        if not self.times_are_fitted:
            return "typed"
        if self.opponent is not None:
            return "fixtures"
        return "strength" if self.scenario.strength else "real matches"


@dataclass(frozen=True)
class Season:
    name: str
    matches: int
    entries: tuple[SeasonEntry, ...]
    source: str | None = None
    exclusive: bool = False
    """Whether each match meets just one of the entries, as with the scores at one minute."""
    notes: tuple[str, ...] = field(default=(), kw_only=True, compare=False)
    place: Place = field(default=Place("season"), compare=False, repr=False)
    team: str | None = None
    """Whose season it is, where it follows that team's fixtures in a league."""
    fixtures: Sides[int] | None = None
    """How many of those are at home, and how many away."""
    scenario: Scenario | None = field(default=None, compare=False, repr=False)
    """The one scenario that it was made from, if there is just one."""

    @property
    def counted(self) -> Sides[Fraction]:
        """The home matches and the away matches that the season's value is for."""
        sides = {entry.side for entry in self.entries}
        by_side: Sequence[int | Fraction] = self.fixtures or [Fraction(self.matches, 2)] * 2
        return Sides(*(Fraction(count) * (side in sides) for side, count in zip(SIDES, by_side, strict=True)))


@dataclass(frozen=True)
class Share:
    entry: SeasonEntry
    per_match: Fraction

    @property
    def total(self) -> Fraction:
        return self.per_match * self.entry.times


@dataclass(frozen=True)
class SeasonResult:
    season: Season = field(repr=False)
    measure: Measure
    hold_value: Fraction
    """The season's total of the measure."""
    shares: tuple[Share, ...] = field(repr=False)
    holding_back: Distribution = field(repr=False)
    moving_first: Distribution = field(repr=False)
    """For `change_in_hand`, the points with one change fewer. For `last_change`, with it made at once."""
    insurance: Fraction | None = field(default=None, kw_only=True)
    """With injuries, the part of a change in hand that is cover for them. The rest is tactics."""
    split: "Split | None" = field(default=None, kw_only=True)
    range: tuple[float, float] | None = field(default=None, kw_only=True)
    """For `last_change`: where nine in ten of the plausible numbers put the total. A league's fixtures have none."""

    @property
    def every_match(self) -> Fraction:
        """A ceiling: the situation that matters most, in every match."""
        count = max(self.season.matches, sum(share.entry.times for share in self.shares))
        return max((share.per_match for share in self.shares), key=abs) * count

    def situations_df(self) -> "pd.DataFrame":
        """Each situation's value in one match, and its share of the season's total."""
        import pandas as pd

        return pd.DataFrame(self.situation_rows())

    def situation_rows(self) -> list[dict[str, object]]:
        return [
            {
                "scenario": share.entry.scenario.name,
                "side": share.entry.side,
                "times": float(share.entry.times),
                "per_match": float(share.per_match),
                "hold_value": float(share.total),
            }
            for share in self.shares
        ]

    def distribution_df(self) -> "pd.DataFrame":
        """The chance of each total of points, moving second and committing first."""
        import pandas as pd

        held, first = dict(self.holding_back.outcomes), dict(self.moving_first.outcomes)
        rows = [(total, held.get(total, 0), first.get(total, 0)) for total in sorted(held | first)]
        return pd.DataFrame(rows, columns=["points", "holding_back", "moving_first"], dtype=float)


def usual_entry(scenario: Scenario, side: Side, matches: int, place: Place | None) -> SeasonEntry:
    """With the scenario's own frequency, or else the real one, scaled to a season of `matches`."""
    times = season_times(scenario)
    if times is None:
        raise SubsimError(
            "nothing says how often this situation arises",
            "Give times, like season: {times: 2.8}, or give a league scenario its minute and score.",
            place,
        )
    return SeasonEntry(scenario, side, times * matches / scenario.matches, scenario.times is None)


def season_of_one(scenario: Scenario, side: Side) -> Season:
    entry = usual_entry(scenario, side, scenario.matches, scenario.place)
    return Season(scenario.name, scenario.matches, (entry,), scenario=scenario)


def moving_second_and_first(scenario: Scenario, player: int) -> tuple[Chances, Chances]:
    beliefs = solve_beliefs(scenario)
    led_by = (beliefs.really if beliefs else solve_orders(scenario.payoff_table())).led_by
    second, first = (
        scenario.chances[row][column] for row, column in (led_by[1 - player].cell, led_by[player].cell)
    )
    return second, first


def solve_season(season: Season) -> SeasonResult:
    """Sum the value of moving second over a season's situations."""
    if not (season.team and season.exclusive) or any(
        bench.belief for bench in season.entries[0].scenario.bench
    ):
        return add_up(season, "hold_value", moving_second_and_first)
    # A league's season has hundreds of tables, so each fixture's are played out together.
    fixtures: dict[Conditions, list[Scenario]] = {}
    for entry in season.entries:
        fixtures.setdefault(entry.scenario.conditions, []).append(entry.scenario)
    tables = {conditions: _chances_by_lead(scenarios) for conditions, scenarios in fixtures.items()}

    def compare(scenario: Scenario, player: int) -> tuple[Chances, Chances]:
        chances = tables[scenario.conditions][scenario.needed_situation("a season").lead]
        return moving_second_and_first(replace(scenario, table=ChancesTable("chances", chances)), player)

    return add_up(season, "hold_value", compare)


def _chances_by_lead(scenarios: Sequence[Scenario]) -> dict[int, ChancesGrid]:
    """The tables of scenarios that differ only in the score."""
    situations = [scenario.needed_situation("a season") for scenario in scenarios]
    cells, first = scenarios[0].needed_goal_cells(), situations[0]
    leads = sorted({situation.lead for situation in situations})
    cases = list(product(leads, dict.fromkeys(cell for row in cells for cell in row)))
    factors = [tuple(map(float, cell)) for _, cell in cases]
    outlook = play_out(
        scenarios[0].rates, first.clock, [first.now], [lead for lead, _ in cases], factors, first.carried_lead
    )
    chances = {case: outlook.exact_chances(number) for number, case in enumerate(cases)}
    return {lead: tuple(tuple(chances[lead, cell] for cell in row) for row in cells) for lead in leads}


def add_up(season: Season, measure: Measure, compare: Comparison) -> SeasonResult:
    shares = []
    # Entries under one key are the same matches, so just one of them happens in each.
    same_matches: dict[object, list[tuple[list[Outcomes], Fraction]]] = {}
    solved: dict[object, tuple[Chances, Chances]] = {}
    for number, entry in enumerate(season.entries):
        player, stakes, score = SIDES.index(entry.side), entry.scenario.points, entry.scenario.score
        matches = (entry.side, entry.opponent) if season.exclusive else number
        # One table's chances depend on the lead, not on the score.
        case = (matches, score and score.home - score.away)
        if case not in solved:
            solved[case] = compare(entry.scenario, player)
        having, lacking = (expected_points(chances, stakes)[player] for chances in solved[case])
        shares.append(Share(entry, having - lacking))
        outcomes = [tuple(zip(stakes[player], one.for_side(player), strict=True)) for one in solved[case]]
        same_matches.setdefault(matches, []).append((outcomes, entry.times))
    with located(season.place):
        held, first = (
            total_distribution(
                _pooled([(outcomes[policy], times) for outcomes, times in entries])
                for entries in same_matches.values()
            )
            for policy in (0, 1)
        )
    total = sum((share.total for share in shares), Fraction(0))
    return SeasonResult(
        season, measure, total, _by_situation(shares) if season.team else tuple(shares), held, first
    )


def _by_situation(shares: list[Share]) -> tuple[Share, ...]:
    """One share for each situation and side, over all the fixtures, commonest first."""
    alike: dict[tuple[str, Side], list[Share]] = {}
    for share in shares:
        alike.setdefault((share.entry.scenario.name, share.entry.side), []).append(share)
    merged = []
    for group in alike.values():
        times = sum((share.entry.times for share in group), Fraction(0))
        per_match = sum(share.total for share in group) / times if times else group[0].per_match
        merged.append(Share(replace(group[0].entry, times=times), per_match))
    return tuple(sorted(merged, key=lambda share: -share.entry.times))


def _pooled(repeats: list[tuple[Outcomes, Fraction]]) -> tuple[Outcomes, Fraction]:
    if len(repeats) == 1:
        return repeats[0]
    total = sum((times for _, times in repeats), Fraction(0))
    chances: dict[Fraction, Fraction] = {}
    for outcomes, times in repeats:
        for points, chance in outcomes:
            chances[points] = chances.get(points, 0) + chance * times / total
    return tuple(chances.items()), total
