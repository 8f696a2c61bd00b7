"""What each course open to a bench was worth, by the match game, for the moments of many matches at once.

A game is solved once for each set of numbers, and only for the benches' states that were asked about.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.benches import BenchStates, Lineup, State, state_of
from subsim.analysis.clock.game import (
    RARE_IN_LARGE_GAMES,
    MatchGame,
    joint_game,
    with_usual_bench,
    within_limits,
)
from subsim.analysis.clock.habits import habit_policy
from subsim.analysis.clock.induction import Conduct, stages
from subsim.analysis.replay.states import Dugout, MatchState
from subsim.football.clock import Minute
from subsim.football.sides import Sides
from subsim.games.tables.table import seen_by
from subsim.scenario.bench import NO_EFFECT
from subsim.scenario.scenario import DEFAULT_TEAMS, NO_COLOURS, Scenario
from subsim.scenario.table import SINGLE_STEPS, STANDARD_STEPS, StandardTactics

Corner = tuple[float, ...]
"""A value for each of the table's ranges. With none, the table stands at its middle."""
MIDDLE: Corner = ()
SHAPES = (*STANDARD_STEPS, *SINGLE_STEPS.values())
"""The steps up the pitch of each tactic that a bench has in the standard game."""
_AS_USUAL = State(Lineup(0), 0, 0)


@dataclass(frozen=True, eq=False)
class Rules:
    """All that matches must have in common to share solved games."""

    scenario: Scenario

    @cached_property
    def minutes(self) -> tuple[Minute, ...]:
        return self.scenario.conditions.clock.minutes()

    def step_of(self, now: Minute) -> Minute:
        """The clock has no steps in some added time, so a change then counts as made in the minute before."""
        return self.minutes[bisect_right(self.minutes, now) - 1]

    @cached_property
    def _breaks(self) -> list[Minute]:
        return [minute for minute in self.minutes if minute.is_break]

    @cached_property
    def state(self) -> Callable[[int, Minute, Dugout], State]:
        """A season asks for the same few again and again."""
        return cache(self._state)

    def _state(self, player: int, now: Minute, position: Dugout) -> State:
        bench, changes = self.scenario.bench[player], position.changes
        if isinstance(self.scenario.table, StandardTactics):
            shape = position.tactic if position.steps is None else SHAPES.index(position.steps)
            return state_of(Lineup(shape, position.made, position.subs), changes, position.windows)
        legs_matter = bench.fresh_legs != NO_EFFECT
        if not (legs_matter or bench.subs):
            # Changes that no window or break is left for are worth nothing, and would only add states.
            to_come = (pause for pause in self._breaks if pause >= now)
            chances = self.scenario.laws.chances_to_change(position, to_come)
            changes = min(changes, chances * max(bench.costs, default=1))
        lineup = Lineup(position.tactic, position.made if legs_matter else 0, position.subs)
        return state_of(lineup, changes, position.windows)

    def in_the_table(self, lineup: Lineup) -> Lineup:
        """A single step counts as the tactic that it leads towards."""
        if (
            isinstance(self.scenario.table, StandardTactics)
            and (steps := SHAPES[lineup.tactic]) not in STANDARD_STEPS
        ):
            return lineup._replace(tactic=STANDARD_STEPS.index(2 * steps))
        return lineup


def rules_of(scenarios: Iterable[Scenario]) -> list[Rules]:
    """The same object for matches that differ only in their names."""
    shared = cache(Rules)
    return [
        shared(replace(one, name="", source=None, teams=DEFAULT_TEAMS, colours=NO_COLOURS))
        for one in scenarios
    ]


class Setting(NamedTuple):
    """What one solved game is for."""

    rules: Rules
    corner: Corner
    home_extra_men: int
    in_extra_time: bool
    habit_of: int | None
    """The other bench, if it has a habit. The bench that is judged is always compared with its best."""
    as_usual: int | None
    """The other bench, if it is taken to change as real ones do. On the standard tactics that hardly matters."""


class Question(NamedTuple):
    setting: Setting
    player: int
    now: Minute
    lead: int
    states: tuple[State, State]


class Weighing(NamedTuple):
    """A bench's expected points from each thing that it could do now, with best play from the next minute on."""

    hold: float
    changes: dict[State, float]


def question(
    rules: Rules, corner: Corner, player: int, moment: MatchState, own: Dugout | None = None
) -> Question:
    """About a bench at this moment, or had it been in the position `own`."""
    now, other = rules.step_of(moment.now), 1 - player
    is_standard, has_habit = (
        isinstance(rules.scenario.table, StandardTactics),
        rules.scenario.bench[other].habit is not None,
    )
    is_usual = is_standard and not has_habit
    states = (
        rules.state(player, now, own or moment.benches[player]),
        _AS_USUAL if is_usual else rules.state(other, now, moment.benches[other]),
    )
    setting = Setting(
        rules,
        corner,
        home_extra_men=moment.red_cards.away - moment.red_cards.home,
        in_extra_time=now.in_extra_time and not is_standard,
        habit_of=other if has_habit else None,
        as_usual=other if is_usual else None,
    )
    return Question(setting, player, now, moment.lead, seen_by(player, states))


def answers(questions: Iterable[Question], on_progress: Callable[[float], None]) -> dict[Question, Weighing]:
    by_setting: dict[Setting, set[Question]] = defaultdict(set)
    for one in questions:
        by_setting[one.setting].add(one)
    found: dict[Question, Weighing] = {}
    benches = _SharedBenches(by_setting)
    for done, (setting, alike) in enumerate(by_setting.items()):
        on_progress(done / len(by_setting))
        found |= _solved(_game(setting, alike, benches), setting, alike)
    return found


class _SharedBenches:
    """Laying out a bench's states takes longer than a game against a usual one, so those games share them."""

    def __init__(self, by_setting: Mapping[Setting, set[Question]]) -> None:
        self._asked: dict[object, set[State]] = defaultdict(set)
        self._made: dict[object, BenchStates] = {}
        for setting, questions in by_setting.items():
            for one in questions:
                self._asked[self._key(setting, one.player)].add(one.states[one.player])

    def _key(self, setting: Setting, player: int) -> object:
        scenario = setting.rules.scenario
        return scenario.bench[player], scenario.laws, scenario.conditions.clock, scenario.tactics[player]

    def of(self, setting: Setting, player: int, plain: BenchStates) -> BenchStates:
        if (key := self._key(setting, player)) not in self._made:
            self._made[key] = replace(plain, single_steps=True, others=tuple(self._asked[key]))
        return self._made[key]


def _solved(game: MatchGame, setting: Setting, questions: set[Question]) -> dict[Question, Weighing]:
    found, earliest = {}, min(one.now for one in questions)
    by_minute: dict[Minute, list[Question]] = defaultdict(list)
    for one in questions:
        by_minute[one.now].append(one)
    conducts: list[Conduct] = [game.truth, game.truth]
    if (follower := setting.habit_of) is not None:
        conducts[follower] = habit_policy(game, follower, setting.rules.scenario.bench[follower].habit or ())
    for stage in stages(game, 0, Sides(*conducts), game.truth):
        now = game.minutes[stage.at]
        for one in by_minute.get(now, ()):
            bench, other = seen_by(one.player, game.benches)
            own_state, other_state = seen_by(one.player, one.states)
            other_state = other.states[0] if setting.as_usual is not None else other_state
            choices = [bench.index[own_state], *bench.menu(now).options[bench.index[own_state]]]
            column = min(max(one.lead - game.leads[0], 0), len(game.leads) - 1)
            home, away = seen_by(one.player, (np.array(choices), np.array(other.index[other_state])))
            hold, *points = game.points(stage.before_play[:, home, away, column], one.player).tolist()
            found[one] = Weighing(
                hold, dict(zip((bench.states[at] for at in choices[1:]), points, strict=True))
            )
        if now == earliest:
            break
    return found


def _game(setting: Setting, questions: set[Question], shared: _SharedBenches) -> MatchGame:
    scenario, men = setting.rules.scenario, setting.home_extra_men
    habits = [bench.habit if side == setting.habit_of else None for side, bench in enumerate(scenario.bench)]
    scenario = replace(
        scenario,
        table=scenario.needed_goals_table().fixed_at(setting.corner) if setting.corner else scenario.table,
        conditions=replace(scenario.conditions, red_cards=Sides(max(0, -men), max(0, men))),
        bench=Sides(
            *(
                replace(bench, belief=None, habit=habit)
                for bench, habit in zip(scenario.bench, habits, strict=True)
            )
        ),
    )
    # The standard game starts at kick-off, since it reckons from there what a usual bench would have done.
    if not isinstance(scenario.table, StandardTactics):
        spent = Sides(*(replace(bench, changes=0) for bench in scenario.bench))
        scenario = replace(scenario, now=min(one.now for one in questions), bench=spent)
    game = joint_game(scenario)
    if setting.as_usual is not None:
        player = 1 - setting.as_usual
        benches = seen_by(
            player, (shared.of(setting, player, game.benches[player]), game.benches[1 - player])
        )
        return with_usual_bench(replace(game, benches=Sides(*benches)), 1 - player)
    asked = (
        replace(
            bench, single_steps=bool(bench.shapes), others=tuple({one.states[player] for one in questions})
        )
        for player, bench in enumerate(game.benches)
    )
    return within_limits(replace(game, benches=Sides(*asked), rarity=RARE_IN_LARGE_GAMES))
