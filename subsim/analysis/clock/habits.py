"""A bench's habit as a policy."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from subsim.analysis.clock.benches import HOLD, BenchStates, Menu
from subsim.analysis.clock.decision import Choices
from subsim.analysis.clock.game import MatchGame
from subsim.analysis.clock.induction import Policy
from subsim.football.clock import END_OF_NORMAL_TIME, Minute
from subsim.games.tables.table import seen_by
from subsim.scenario.bench import LIKE_FOR_LIKE, STANDINGS, HabitRule

PASSED_OVER, ALREADY_PLAYING = -1, -2
BETWEEN_WINDOWS = 10
"""The minutes between the windows of a like-for-like habit."""


def habit_policy(game: MatchGame, player: int, rules: Sequence[HabitRule]) -> Policy:
    """The first rule that holds says what to play. If none does, or the change is not open, the bench holds.

    A bench that is playing what a rule says may still change like for like by a later one.
    """
    own, other = seen_by(player, game.benches)
    standings = np.array(STANDINGS)[np.sign(game.bounds[player].own_leads) + 1]
    shape = len(own.states), len(other.states), len(game.leads)

    @cache
    def choices_under(current: tuple[tuple[HabitRule, int], ...], menu: Menu) -> Choices:
        choices, like_for_like = np.full((2, *shape), HOLD, np.uint8)
        # Last to first, so that an earlier rule overwrites a later one.
        for rule, due in reversed(current):
            wanted = np.array([choice_for(rule, own, menu, state, due) for state in range(len(own.states))])
            facing = np.array([rule.against in {None, *other.names_in(one.lineup)} for one in other.states])
            in_standing = np.isin(standings, rule.when)
            acts, rests = (
                np.ix_(one, facing, in_standing) for one in (wanted >= HOLD, wanted == ALREADY_PLAYING)
            )
            choices[acts], choices[rests] = wanted[wanted >= HOLD, None, None], like_for_like[rests]
            if LIKE_FOR_LIKE in rule.play:
                like_for_like[acts] = choices[acts]
        return np.ascontiguousarray(choices.swapaxes(0, player))

    return [choices_under(_current(rules, own, now), own.menu(now)) for now in game.minutes]


def within_habit(bench: BenchStates) -> BenchStates:
    """The bench with only those states that its habit, if it has one, and injuries can lead to."""
    if bench.bench.habit is None:
        return bench
    reached = {bench.start(count) for count in bench.counts}
    for now in bench.minutes:
        menu = bench.menu(now)
        if now == END_OF_NORMAL_TIME:
            reached |= set(bench.extended[list(reached)].tolist())
        choices = (
            (state, choice_for(rule, bench, menu, state, due))
            for rule, due in _current(bench.bench.habit, bench, now)
            for state in reached
        )
        reached |= {int(menu.leads_to[state, choice]) for state, choice in list(choices) if choice > HOLD}
        if bench.injury_rate:
            reached |= set(bench.injured(now)[list(reached)].tolist())
        if bench.bench.booked:
            reached |= set(bench.sent_off[list(reached)].tolist())
    return replace(bench, only=frozenset(bench.states[state] for state in reached))


def _current(
    rules: Sequence[HabitRule], bench: BenchStates, now: Minute
) -> tuple[tuple[HabitRule, int], ...]:
    """The rules whose minute has come, each with the changes that are due by it."""
    holding = (rule for rule in rules if now == rule.since or (now > rule.since and not rule.once))
    return tuple((rule, _changes_due(rule, bench, now)) for rule in holding)


def _changes_due(rule: HabitRule, bench: BenchStates, now: Minute) -> int:
    """How many changes a like-for-like habit has made by now. It shares them among its windows, the last fullest."""
    if LIKE_FOR_LIKE not in rule.play or rule.once:
        return 0
    changes, windows = bench.bench.changes, max(1, min(bench.bench.changes, bench.bench.windows))
    reached = 1 + (now.played - max(rule.since, bench.minutes[0]).played) // BETWEEN_WINDOWS
    return changes * min(reached, windows) // windows


def choice_for(rule: HabitRule, bench: BenchStates, menu: Menu, state: int, due: int = 0) -> int:
    """The smallest change that does as the rule says. A rule about players is passed over once it cannot act."""
    if LIKE_FOR_LIKE in rule.play:
        made = bench.bench.changes - bench.states[state].changes
        return _like_for_like(bench, menu, state, 1 if rule.once else due - made)
    wanted = set(rule.play)
    is_tactic, is_met = wanted <= set(bench.tactics), wanted <= bench.names_in(bench.states[state].lineup)
    if not is_met or (rule.once and not bench.bench.subs):
        for choice, option in enumerate(menu.options[state], 1):
            if wanted <= bench.names_in(bench.states[option].lineup):
                return choice
    if not is_tactic:
        return PASSED_OVER
    return ALREADY_PLAYING if is_met else HOLD


def _like_for_like(bench: BenchStates, menu: Menu, state: int, changes: int) -> int:
    before = bench.states[state]
    for choice, option in enumerate(menu.options[state], 1):
        after = bench.states[option]
        is_alike = after.lineup.tactic == before.lineup.tactic and {*after.lineup.subs} <= {
            *before.lineup.subs
        }
        if is_alike and before.changes - after.changes == changes:
            return choice
    return PASSED_OVER
