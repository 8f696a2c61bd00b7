"""Courses played forwards against the other bench's plan, under several sets of goal rates at once.

Only the states that they can reach are followed, so this costs a small part of solving the game.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.scoring import Scoring
from subsim.analysis.clock.solution import Plans
from subsim.arrays import Floats, Indices
from subsim.football.clock import END_OF_NORMAL_TIME, Minute
from subsim.goals.process import swing_chances

UNREACHED, UNREACHED_IN_LARGE_GAMES = 1e-11, 1e-7
"""Places less likely than this are not followed. The first leaves errors of under a millionth of a point."""
LEAD, ON_COURSE, TRIAL = 2, 3, 4
"""Rows of `_Spread.places`, after the two benches' states."""
NO_CHANGE = -1


class Change(NamedTuple):
    at: int
    """The step in which it is made."""
    to: int
    """The bench's state afterwards."""


Course = tuple[Change, ...]
"""All that a bench does until a goal or an injury comes. From then on it follows its solved plan."""


class Start(NamedTuple):
    """A step, with both benches' states and the home side's lead as it begins."""

    at: int
    home: int
    away: int
    lead: int


class Trial(NamedTuple):
    course: Course | None
    """None is the solved plan from the start."""
    injuries: bool = True
    """Whether the bench's own players can be hurt or sent off."""
    reacts: bool = True
    """Without this, it keeps to its course whatever the score."""
    start: Start | None = None
    """None is the game's own."""


class Played(NamedTuple):
    chances: Floats
    """[win or loss, trial, set of rates]: the home side's."""
    time_shares: Floats
    """[trial, home line-up, away line-up]: of the play to come, by the first set of rates."""


class _Spread(NamedTuple):
    """Where the match may stand."""

    places: Indices
    """[row, place]"""
    chances: Floats
    """[place, set of rates]"""


def play_forwards(
    plans: Plans, trials: Sequence[Trial], scorings: Sequence[Scoring] = (), unreached: float | None = None
) -> Played:
    """The trials are of the plans' leader. With no `scorings`, the true goal rates are used."""
    return _Forwards(plans, trials, scorings or [plans.game.truth], unreached).played()


class _Forwards:
    def __init__(
        self, plans: Plans, trials: Sequence[Trial], scorings: Sequence[Scoring], unreached: float | None
    ) -> None:
        self.plans, self.game, self.trials, self.scorings = plans, plans.game, trials, scorings
        self.unreached = unreached or (UNREACHED_IN_LARGE_GAMES if self.game.is_large else UNREACHED)
        self.targets = np.full((len(self.game.steps), len(trials)), NO_CHANGE)
        for number, trial in enumerate(trials):
            for change in trial.course or ():
                self.targets[change.at, number] = change.to
        self.keeps_on = np.array([not trial.reacts for trial in trials])
        self.can_be_hurt = np.array([trial.injuries for trial in trials])
        self.starts: dict[int | None, list[list[int]]] = {}
        for number, trial in enumerate(trials):
            at, home, away, lead = trial.start or Start(0, *self.game.starts(), self.game.situation.lead)
            place = [home, away, self.game.leads.index(lead), trial.course is not None, number]
            self.starts.setdefault(at, []).append(place)

    def played(self) -> Played:
        game, count = self.game, len(self.trials)
        level, spread = game.leads.index(game.level), self._starting(None)
        results = np.zeros((3, count, len(self.scorings)))
        time = np.zeros((count, *(len(bench.lineups) for bench in game.benches)))
        extra_time: list[_Spread] = []
        for at, step in enumerate(game.steps):
            if at and step.start == END_OF_NORMAL_TIME:
                spread = self._merged([self._starting(None), *extra_time])
            if at in self.starts:
                spread = self._merged([spread, self._starting(at)])
            if not len(spread.chances):
                continue
            self._choose(at, spread.places)
            home, away = (bench.lineup_of[spread.places[side]] for side, bench in enumerate(game.benches))
            np.add.at(
                time, (spread.places[TRIAL], home, away), spread.chances[:, 0] * game.length(step.start)
            )
            outcomes = self._outcomes(step.start, home, away, spread.places[LEAD])
            spread = self._merged(self._after_mishaps(step.start, self._after_goals(spread, *outcomes)))
            if step.whistle:
                leads, ended = spread.places[LEAD], spread.chances * step.whistle
                np.add.at(results, (np.sign(leads - level), spread.places[TRIAL]), ended)
                if step.extra_time_if_level:
                    extra_time.append(self._extended(spread.places[:, leads == level], ended[leads == level]))
                spread = _Spread(spread.places, spread.chances - ended)
        return Played(results[1:], time / np.maximum(time.sum(axis=(1, 2), keepdims=True), self.unreached))

    def _starting(self, at: int | None) -> _Spread:
        """The trials that start in a step."""
        places = np.array(self.starts.get(at, []), int).reshape(-1, TRIAL + 1)
        return _Spread(places.T, np.ones((len(places), len(self.scorings))))

    def _choose(self, at: int, places: Indices) -> None:
        leader, now = self.plans.leader, self.game.minutes[at]
        for mover in (leader, 1 - leader):
            choices = self.plans.policies[mover][at][places[0], places[1], places[LEAD]]
            states = self.game.benches[mover].menu(now).leads_to[places[mover], choices]
            if mover == leader:
                targets = self.targets[at, places[TRIAL]]
                on_course = np.where(targets == NO_CHANGE, places[mover], targets)
                states = np.where(places[ON_COURSE], on_course, states)
            places[mover] = states

    def _outcomes(self, now: Minute, home: Indices, away: Indices, leads: Indices) -> tuple[Indices, Floats]:
        """How far each outcome of the step moves the lead, and its chances, [outcome, place, set of rates].

        The first is that nobody scores. Many places share their line-ups and lead, and so their rates.
        """
        game = self.game
        keys = np.ravel_multi_index(
            (home, away, leads), [*(len(own.lineups) for own in game.benches), len(game.leads)]
        )
        _, firsts, alike = np.unique(keys, return_index=True, return_inverse=True)
        factors = np.stack(
            [rates.factors_of(now, home[firsts], away[firsts]) for rates in self.scorings], axis=-1
        )
        goals = factors * game.truth.baseline(now, game.leads)[:, leads[firsts], None]
        swings, no_goal = swing_chances(goals), np.exp(-goals.sum(axis=0))
        swings[len(swings) // 2] -= no_goal
        possible = np.flatnonzero(swings[..., 0].max(axis=1) > self.unreached)
        return np.append(0, possible - len(swings) // 2), np.concatenate([no_goal[None], swings[possible]])[
            :, alike
        ]

    def _after_goals(self, spread: _Spread, swings: Indices, chances: Floats) -> _Spread:
        outcome, place = np.nonzero(chances[..., 0] * spread.chances[:, 0] > self.unreached)
        places = spread.places[:, place]
        places[LEAD] = np.clip(places[LEAD] + swings[outcome], 0, len(self.game.leads) - 1)
        places[ON_COURSE] &= (outcome == 0) | self.keeps_on[places[TRIAL]]
        return _Spread(places, spread.chances[place] * chances[outcome, place])

    def _after_mishaps(self, now: Minute, spread: _Spread) -> list[_Spread]:
        parts = [spread]
        for side, leads_to, risks in self.game.mishaps[now]:
            for number, (places, chances) in enumerate(list(parts)):
                risk = risks[places[side], None] * (
                    self.can_be_hurt[places[TRIAL], None] | (side != self.plans.leader)
                )
                if not risk.any():
                    continue
                hurt = places.copy()
                hurt[side] = leads_to[hurt[side]]
                hurt[ON_COURSE] &= self.keeps_on[hurt[TRIAL]]
                parts[number] = _Spread(places, chances * (1 - risk))
                parts.append(_Spread(hurt, chances * risk))
        return parts

    def _extended(self, places: Indices, chances: Floats) -> _Spread:
        for side, bench in enumerate(self.game.benches):
            places[side] = bench.extended[places[side]]
        places[ON_COURSE] = 0
        return _Spread(places, chances)

    def _merged(self, parts: Sequence[_Spread]) -> _Spread:
        """With each place once, and none that is all but out of reach."""
        places, chances = (
            np.hstack([part.places for part in parts]),
            np.vstack([part.chances for part in parts]),
        )
        reached = np.flatnonzero(chances[:, 0] > self.unreached)
        if not len(reached):
            return _Spread(places[:, reached], chances[reached])
        keys = np.ravel_multi_index(tuple(places[:, reached]), places.max(axis=1) + 1)
        order = np.argsort(keys, kind="stable")
        firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        return _Spread(places[:, reached[order[firsts]]], np.add.reduceat(chances[reached[order]], firsts))
