"""The courses open to a bench while one score stands, and their points.

A course's points are the solution's, less what each of its choices gives up against the best, weighted by the chance
of getting that far with no goal and no injury. So any two courses are measured with one yardstick.
"""

import math
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.forwards import Change, Course
from subsim.analysis.clock.solution import Solution
from subsim.arrays import Floats, Indices
from subsim.games.tables.table import seen_by

LEAST_GAIN, LEAST_GAIN_IN_LARGE_GAMES = 1e-11, 5e-6
"""Anything less is rounding, and no reason to change."""


class Place(NamedTuple):
    """A step, and the states of the bench and its opponent as that step begins."""

    at: int
    own: int
    other: int


class Kind(NamedTuple):
    """What makes two changes the same one, however many fresh players come on with them."""

    tactic: int
    typed_subs: tuple[int, ...]


class Offer(NamedTuple):
    loss: float
    """Against the best choice at its place, if the new tactic is then kept until a goal."""
    to: int


class Wait(NamedTuple):
    """A place that a bench comes to by making no change."""

    place: Place
    chance: float
    lost: float
    """What waiting until then has given up."""

    def loss_with(self, loss_then: float) -> float:
        return self.lost + self.chance * loss_then


class Courses:
    """Those of a solution's leader, at one of the home side's leads."""

    def __init__(self, solution: Solution, lead: int) -> None:
        self.solution, self.game, self.player, self.lead = solution, solution.game, solution.leader, lead
        self.bench, self.other = seen_by(self.player, self.game.benches)
        self.column = self.game.leads.index(lead)
        self.least_gain = LEAST_GAIN_IN_LARGE_GAMES if self.game.is_large else LEAST_GAIN
        self._points = [points[..., self.game.advised_leads.index(lead)] for points in solution.points]
        self.offers, self._step = cache(self._offers), cache(self._uncached_step)
        self.kind = cache(self._kind)

    @property
    def own_lead(self) -> int:
        """The bench's own, on aggregate."""
        lead = self.lead - self.game.level
        return -lead if self.player else lead

    def start(self, at: int = 0) -> Place:
        """With neither bench having changed before then."""
        return Place(at, *seen_by(self.player, self.game.starts(self.game.minutes[at])))

    def after(self, place: Place, to: int) -> Place | None:
        """Where the next step begins if the bench moves to a state, or None if the whistle is sure to go."""
        return self._step(place, to)[2]

    def waits(self, place: Place) -> tuple[list[Wait], float]:
        """Each place from this one on, and the loss from making no change in any of them.

        They end at a limit on a player's minutes, and to make no change is then not open at any price.
        """
        waits, chance, lost = list[Wait](), 1.0, 0.0
        following: Place | None = place
        while following:
            waits.append(Wait(following, chance, lost))
            if not self.game.bounds[self.player].at(self.game.minutes[following.at]).may_hold[place.own]:
                return waits, math.inf
            loss, quiet, following = self._step(following, place.own)
            lost, chance = lost + chance * loss, chance * quiet
        return waits, lost

    def walk(self, place: Place, course: Course) -> Iterator[tuple[Place, int]]:
        """Each place along a course, with the state that the bench moves to there or stays in."""
        targets = dict(course)
        following: Place | None = place
        while following:
            yield following, (to := targets.get(following.at, following.own))
            following = self.after(following, to)

    def points(self, course: Course, place: Place | None = None) -> float:
        """From now, or from this place."""
        place = place or self.start()
        points, chance = float(self._best(*place)), 1.0
        for step in self.walk(place, course):
            loss, quiet, _ = self._step(*step)
            points, chance = points - chance * loss, chance * quiet
        return points

    def solved(self, place: Place | None) -> Course:
        """What the bench's own policy does. That is a forecast if it has a habit or wrong numbers."""
        changes = []
        while place:
            if (to := int(self._chosen(*place))) != place.own:
                changes.append(Change(place.at, to))
            place = self.after(place, to)
        return tuple(changes)

    def loss(self, place: Place, to: int) -> float:
        """Of moving to a state and keeping its tactic until a goal, whether or not a plan may make that change."""
        return float(self._best(*place) - self._keeping[place.at][to, place.other])

    def kept(self, place: Place, to: int) -> Course:
        """The course that `loss` is for."""
        (at, own, other), changes, solution = place, [], self.solution
        while True:
            if to != own:
                changes.append(Change(at, to))
            if self.game.steps[at].whistle == 1:
                return tuple(changes)
            other = solution.act(at, 1 - self.player, *seen_by(self.player, (to, other)), self.lead)
            at, own = at + 1, to
            targets, firsts = (
                self.game.bounds[self.player].at(self.game.minutes[at]).keeping_tactic(self.column)
            )
            targets = targets[firsts[own] : firsts[own + 1] if own + 1 < len(firsts) else None]
            to = int(targets[self._keeping[at][targets, other].argmax()])

    def step_loss(self, place: Place, to: int) -> float:
        """Of moving to a state or staying in it, with the best play from the next step on."""
        return self._step(place, to)[0]

    def _kind(self, state: int) -> Kind:
        lineup, subs = self.bench.states[state].lineup, self.bench.bench.subs
        return Kind(lineup.tactic, tuple(sub for sub in lineup.subs if not subs[sub].position))

    def _offers(self, place: Place) -> dict[Kind, Offer]:
        """The best change of each kind that a plan may make here. Of equal ones, it is the smallest."""
        changes, offers = self.game.bounds[self.player].at(self.game.minutes[place.at]), dict[Kind, Offer]()
        targets = changes.menu.leads_to[place.own, 1:][changes.is_open[place.own, 1:, self.column]]
        losses = self._best(*place) - self._keeping[place.at][targets, place.other]
        for to, loss in zip(targets.tolist(), losses.tolist(), strict=True):
            if (kind := self.kind(to)) not in offers or loss < offers[kind].loss - self.least_gain:
                offers[kind] = Offer(loss, to)
        return offers

    def _uncached_step(self, place: Place, to: int) -> tuple[float, float, Place | None]:
        """What a choice gives up, the chance that the step then passes quietly, and the place that follows."""
        loss = float(self._best(*place) - self._points[place.at][to, place.other])
        reply, quiet = self._onward(place.at, to, place.other)
        return loss, float(quiet), Place(place.at + 1, to, int(reply)) if quiet else None

    @cached_property
    def _keeping(self) -> list[Floats]:
        """For each step, [own state, other's state]: the points from there with the tactic kept until a goal."""
        if len(self.bench.tactics) == 1:
            return self._points
        own, other = np.arange(len(self.bench.states))[:, None], np.arange(len(self.other.states))
        keeping, later_loss = [], np.zeros((len(own), len(other)), self._points[0].dtype)
        for at, now in reversed(list(enumerate(self.game.minutes))):
            reply, quiet = self._onward(at, own, other)
            points = self._points[at] - (quiet * later_loss[own, reply]).astype(later_loss.dtype)
            targets, firsts = self.game.bounds[self.player].at(now).keeping_tactic(self.column)
            later_loss = self._best(at, own, other) - np.maximum.reduceat(points[targets], firsts)
            keeping.append(points)
        return keeping[::-1]

    def _chosen(self, at: int, own: Indices | int, other: Indices | int) -> Indices:
        choices = self.solution.policies[self.player][at][(*seen_by(self.player, (own, other)), self.column)]
        return np.asarray(self.bench.menu(self.game.minutes[at]).leads_to[own, choices])

    def _best(self, at: int, own: Indices | int, other: Indices | int) -> Floats:
        return np.asarray(self._points[at][self._chosen(at, own, other), other])

    def _onward(self, at: int, own: Indices | int, other: Indices | int) -> tuple[Indices, Floats]:
        """The other bench's state once it has replied, and the chance of no goal, injury or whistle in the step."""
        game, step = self.game, self.game.steps[at]
        choices = self.solution.policies[1 - self.player][at][
            (*seen_by(self.player, (own, other)), self.column)
        ]
        reply = self.other.menu(step.start).leads_to[other, choices]
        home, away = seen_by(self.player, (self.bench.lineup_of[own], self.other.lineup_of[reply]))
        factors, baseline = (
            game.truth.factors_of(step.start, home, away),
            game.truth.baseline(step.start, game.leads),
        )
        quiet = np.exp(-factors[0] * baseline[0, self.column] - factors[1] * baseline[1, self.column])
        for side, _, risks in game.mishaps[step.start]:
            quiet = quiet * (1 - risks[own if side == self.player else reply])
        return reply, quiet * (1 - step.whistle)
