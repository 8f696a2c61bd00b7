"""All that can be worked out about one scenario. Each part is worked out when first asked for."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from subsim.analysis.advice.cards import HOLD, TOSS_UP
from subsim.analysis.advice.recommend import clock_games, recommend_on
from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.match.result import MatchResult, solve_match_with_progress
from subsim.analysis.match.sub_gaps import SubGap, sub_gaps
from subsim.analysis.scale import matters
from subsim.analysis.season.totals import SeasonResult, season_of_one, solve_season
from subsim.analysis.sweep.choices import telling_cell, telling_directions, telling_line
from subsim.analysis.sweep.maps import FlipMap, map_cell, map_directions
from subsim.analysis.sweep.nearest import NearestFlips, find_nearest_flips
from subsim.analysis.sweep.segments import LineSweep
from subsim.analysis.sweep.uncertainty import Uncertainty, assess
from subsim.analysis.table.ignored_keys import warn_of_unheeded
from subsim.analysis.table.noise import Noise
from subsim.analysis.table.orders import Result, solve
from subsim.analysis.table.real_matches import season_times
from subsim.analysis.table.switches import little_at_stake, open_switches
from subsim.errors import SubsimError
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.scenario.implied import UnrealScoring, unreal_scoring
from subsim.scenario.scenario import Scenario

MOST_TELLING = 4
LEADER = 0
"""Who decides first within each minute."""
Stage = Callable[[str], Callable[[float], None]]
"""Told the name of the work that starts; returns a function to tell how much of it is done."""


@dataclass(frozen=True)
class Findings:
    scenario: Scenario
    noise: Noise
    stage: Stage = lambda _: lambda _: None

    @cached_property
    def result(self) -> Result:
        return solve(self.scenario)

    @cached_property
    def sub_gaps(self) -> Sides[list[SubGap]]:
        return Sides(*(sub_gaps(self.scenario, player) for player in PLAYERS))

    @cached_property
    def flips(self) -> NearestFlips:
        return find_nearest_flips(self.scenario, self.stage("Finding flips"))

    @cached_property
    def line(self) -> LineSweep:
        return telling_line(self.flips)

    @cached_property
    def cell_map(self) -> FlipMap:
        return map_cell(self.scenario, telling_cell(self.flips))

    @cached_property
    def direction_map(self) -> FlipMap:
        return map_directions(self.scenario, *telling_directions(self.flips))

    @cached_property
    def uncertainty(self) -> Uncertainty:
        return assess(self.scenario, self.noise, on_progress=self.stage("Drawing tables"))

    @cached_property
    def season(self) -> SeasonResult | None:
        """Moving second, for the home side unless only the away side minds. None with no known frequency."""
        if self.scenario.knockout or not season_times(self.scenario):
            return None
        home, away = self.result.hold_value
        return solve_season(season_of_one(self.scenario, "away" if away and not home else "home"))

    @cached_property
    def unreal_scoring(self) -> UnrealScoring | None:
        """Set if the typed chances imply goal rates, but not ones that real matches have."""
        with suppress(SubsimError):
            return unreal_scoring(self.scenario)
        return None

    @cached_property
    def played_out(self) -> MatchResult | SubsimError:
        """The match minute by minute, or why it cannot be played."""
        if self.unreal_scoring:
            return self.unreal_scoring.refusal(self.scenario)
        try:
            return solve_match_with_progress(self.scenario, self.stage("Playing the match out"))
        except SubsimError as error:
            return error

    @property
    def match(self) -> MatchResult:
        if isinstance(self.played_out, SubsimError):
            raise self.played_out
        return self.played_out

    @cached_property
    def clock_match(self) -> MatchResult | None:
        """The match minute by minute, if the advice goes by the clock."""
        return self.match if clock_games(self.scenario) else None

    @cached_property
    def recommendation(self) -> Sides[Recommendation]:
        if self.clock_match:
            return self.clock_match.recommendation
        warn_of_unheeded(self.scenario, "advice by the table", heeded=("beliefs", "habit"))
        return recommend_on(self.scenario, None)

    @property
    def cards_say_something(self) -> bool:
        """Whether any change matters within a goal of the present score."""
        if little_at_stake(self.scenario):
            return False
        cards = self.match.cards(LEADER)
        near = [column for column, lead in enumerate(cards.leads) if abs(lead - cards.lead_now) <= 1]
        entries = (row[column] for card in cards.sides for row in card.entries for column in near)
        return any(entry.shown not in (HOLD, TOSS_UP) for entry in entries)

    @property
    def has_habit(self) -> bool:
        return any(bench.habit is not None for bench in self.scenario.bench)

    @property
    def has_rival_tactics(self) -> bool:
        """Whether both sides have tactics to choose among, and are free to pick any."""
        return min(map(len, self.scenario.tactics)) > 1 and self.result.every_switch_is_open

    @property
    def is_tested(self) -> bool:
        """Whether flips and draws are worth showing. Most are about the order of play, which a habit settles."""
        can_switch = any(open_switches(self.scenario, player) for player in PLAYERS)
        return can_switch and not self.has_habit and not little_at_stake(self.scenario)

    @property
    def has_a_near_flip(self) -> bool:
        if self.flips.advice_lines:
            return True
        typed = self.flips.typed_flips
        return typed[0].plausible if typed else bool(self.flips.flips)

    @property
    def draws_differ(self) -> bool:
        """A figure of draws that all agree would be two plain bars."""
        return self.matters(self.result.hold_value) or any(
            max(side.tactics) < 1 for side in self.uncertainty.sides
        )

    @property
    def telling_figures(self) -> list[str]:
        """The few figures that carry this scenario's story, in the order of a write-up."""
        match = self.clock_match
        says_something = {
            "bench-cards": match and self.cards_say_something,
            "table": match is None,
            "orders": self.has_rival_tactics and self.matters(self.result.hold_value),
            "sweep": self.is_tested and self.has_a_near_flip,
            "uncertainty": self.is_tested and self.draws_differ,
            "change-in-hand": match and self.matters(match.orders[LEADER].change_in_hand),
            "break-even": self.scenario.situation and self.scenario.model,
        }
        return [name for name, does in says_something.items() if does][:MOST_TELLING]

    def matters(self, values: Iterable[Fraction | float | None]) -> bool:
        """Whether either side's value is more than a toss-up."""
        pairs = zip(values, self.scenario.points, strict=True)
        return any(matters(value or 0, stakes) for value, stakes in pairs)
