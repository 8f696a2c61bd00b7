"""The solutions that real benches are judged in. They are `match`'s, but hold the moments of many matches at once."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from subsim.analysis.advice.courses import Place
from subsim.analysis.clock.benches import BenchStates, Lineup, State, state_of
from subsim.analysis.clock.game import RARE_IN_LARGE_GAMES, MatchGame, within_limits
from subsim.analysis.clock.opponents import games_of
from subsim.analysis.clock.solution import Solution, solve
from subsim.analysis.replay.states import Dugout, MatchState
from subsim.football.clock import Minute
from subsim.football.sides import Sides
from subsim.scenario.bench import NO_EFFECT
from subsim.scenario.scenario import DEFAULT_TEAMS, NO_COLOURS, Scenario
from subsim.scenario.table import SINGLE_STEPS


@dataclass(frozen=True, eq=False)
class KickOff:
    """All that matches must have in common to share solutions."""

    scenario: Scenario

    @cached_property
    def minutes(self) -> tuple[Minute, ...]:
        return self.scenario.conditions.clock.minutes()

    def step_of(self, now: Minute) -> Minute:
        """The clock has no steps in some added time, so a change then counts as made in the minute before."""
        return self.minutes[bisect_right(self.minutes, now) - 1]

    def state(self, player: int, now: Minute, position: Dugout) -> State:
        """A real bench as the match game sees it."""
        bench, changes, tactic = self.scenario.bench[player], position.changes, position.tactic
        if (shapes := self.scenario.table.shapes) and position.steps is not None:
            tactic = (*shapes, *SINGLE_STEPS.values()).index(position.steps)
        legs_matter = bool(shapes) or bench.fresh_legs != NO_EFFECT
        if not (legs_matter or bench.subs):
            # Changes that no window or break is left for are worth nothing, and would only add states.
            to_come = (pause for pause in self.minutes if pause.is_break and pause >= now)
            chances = self.scenario.laws.chances_to_change(position, to_come)
            changes = min(changes, chances * max(bench.costs, default=1))
        lineup = Lineup(tactic, position.fresh if legs_matter else 0, position.subs)
        return state_of(lineup, changes, position.windows)


def kick_offs(scenarios: Iterable[Scenario]) -> list[KickOff]:
    """The same object for matches that differ only in their names."""
    shared = cache(KickOff)
    return [
        shared(replace(scenario, name="", source=None, teams=DEFAULT_TEAMS, colours=NO_COLOURS))
        for scenario in scenarios
    ]


class Setting(NamedTuple):
    """What one solution is for."""

    kick_off: KickOff
    player: int
    home_extra_men: int
    in_extra_time: bool

    @classmethod
    def of(cls, kick_off: KickOff, player: int, moment: MatchState) -> "Setting":
        is_apart = moment.now.in_extra_time and not kick_off.scenario.table.usual
        return cls(kick_off, player, moment.red_cards.away - moment.red_cards.home, is_apart)

    def state(self, player: int, moment: MatchState) -> State:
        return self.kick_off.state(player, self.kick_off.step_of(moment.now), moment.benches[player])

    def place(self, game: MatchGame, moment: MatchState) -> Place:
        """Where a moment stands in this setting's game."""
        now = self.kick_off.step_of(moment.now)
        own, other = (
            game.benches[side].start(now=now)
            if side in game.plays_as_usual
            else game.benches[side].index[self.state(side, moment)]
            for side in (self.player, 1 - self.player)
        )
        return Place(game.minutes.index(now), own, other)


def solutions(asked: Mapping[Setting, list[MatchState]]) -> Iterator[Solution]:
    """For each setting in turn, a solution that holds all its moments."""
    games = {setting: _game(setting, moments) for setting, moments in asked.items()}
    # Laying out a bench's states takes longer than a solve against a usual bench, so those games share them.
    states: dict[tuple[object, int], set[State]] = defaultdict(set)
    for setting, game in games.items():
        for key, side in _layouts(setting, game):
            states[key, side].update(setting.state(side, moment) for moment in asked[setting])
    laid_out: dict[tuple[object, int], BenchStates] = {}
    for setting in asked:
        game = games.pop(setting)
        benches = list(game.benches)
        for key, side in _layouts(setting, game):
            # A real bench may have left its habit, so no state is ruled out.
            shapes, real = benches[side].shapes, (*states[key, side],)
            wider = replace(benches[side], single_steps=bool(shapes), others=real, only=None)
            benches[side] = laid_out.setdefault((key, side), wider)
        yield solve(within_limits(replace(game, benches=Sides(*benches))), setting.player)


def _layouts(setting: Setting, game: MatchGame) -> Iterator[tuple[object, int]]:
    """Each side whose real states count, with what decides who else may share them."""
    for side, bench in enumerate(game.benches):
        if side not in game.plays_as_usual:
            alike = bench.bench, bench.laws, bench.minutes, bench.tactics, bench.injury_rate
            yield alike if game.plays_as_usual else setting, side


def _game(setting: Setting, moments: list[MatchState]) -> MatchGame:
    """The judged bench is compared with its best, so only the other keeps its habit."""
    scenario, men = setting.kick_off.scenario, setting.home_extra_men
    benches = [
        replace(bench, belief=None, habit=None if side == setting.player else bench.habit)
        for side, bench in enumerate(scenario.bench)
    ]
    # What a usual bench would have done is reckoned from kick-off. Any other game can start later, and smaller.
    if not scenario.table.usual:
        benches = [replace(bench, changes=0) for bench in benches]
        scenario = replace(scenario, now=setting.kick_off.step_of(min(moment.now for moment in moments)))
    conditions = replace(scenario.conditions, red_cards=Sides(max(0, -men), max(0, men)))
    game = games_of(replace(scenario, conditions=conditions, bench=Sides(*benches)))[setting.player]
    return replace(game, rarity=RARE_IN_LARGE_GAMES, asked_leads=(*{moment.lead for moment in moments},))
