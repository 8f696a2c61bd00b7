"""A solved match: both benches' policies, and the points behind the choices of the bench that decides first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.game import MatchGame
from subsim.analysis.clock.habits import habit_policy
from subsim.analysis.clock.induction import Conduct, Policy, Stage, stages
from subsim.analysis.clock.scoring import Scoring
from subsim.arrays import Floats
from subsim.football.chances import Chances, from_floats
from subsim.football.clock import END_OF_NORMAL_TIME, HALF_TIME
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS, seen_by

OnStep = Callable[[], None]
Habits = Sides[Policy | None]


class Turn(NamedTuple):
    at: int
    player: int
    states: tuple[int, int]
    """Home's and away's, before the turn."""
    to: int


@dataclass(frozen=True, eq=False)
class Plans:
    """What both benches do in every state of a game."""

    game: MatchGame
    leader: int
    """The bench that decides first within each minute."""
    policies: Sides[Policy]

    def act(self, at: int, player: int, home: int, away: int, lead: int) -> int:
        """The state that a bench moves to in a step, or stays in."""
        game = self.game
        choice = self.policies[player][at][home, away, game.leads.index(lead)]
        return int(game.benches[player].menu(game.minutes[at]).leads_to[(home, away)[player], choice])

    def quiet_turns(
        self, states: tuple[int, int], lead: int, since: int = 0, after: int | None = None
    ) -> Iterator[Turn]:
        """Both benches' turns from a step on, with no goal, injury or early whistle. `after` has had its turn."""
        game, movers = self.game, seen_by(self.leader, (0, 1))
        for at in range(since, len(game.steps)):
            if at and game.minutes[at] == END_OF_NORMAL_TIME:
                if lead != game.level:
                    return
                states = (
                    int(game.benches.home.extended[states[0]]),
                    int(game.benches.away.extended[states[1]]),
                )
            for player in movers[movers.index(after) + 1 :] if at == since and after is not None else movers:
                to = self.act(at, player, *states, lead)
                yield Turn(at, player, states, to)
                states = seen_by(player, (to, states[1 - player]))

    def policy_in(self, game: MatchGame, player: int) -> Policy:
        """A bench's policy in a game with another opponent, whom it takes for one that has not changed."""
        if game.benches == self.game.benches:
            return self.policies[player]
        unchanged = (self.game.benches[1 - player].start(now=now) for now in game.minutes)
        return [
            np.broadcast_to(choices.take([state], axis=1 - player), game.shape)
            for choices, state in zip(self.policies[player], unchanged, strict=True)
        ]


@dataclass(frozen=True, eq=False)
class Solution(Plans):
    """Advice is read from it for its leader, since no bench can count on seeing the other's move in time."""

    points: list[Floats]
    """For each step, [own state, other's state, advised lead]: the leader's, once it has chosen that state."""
    by_counts: Floats
    """[step, win or loss, home count, away count, lead]: the home side's chances, for benches that have made no
    change and have each of their `counts` left."""
    opening: Stage

    @property
    def chances(self) -> Chances:
        """The home side's, now."""
        return exact_chances(self._now(self.game.benches[self.leader].bench.changes, self.leader))

    @property
    def expected(self) -> Sides[float]:
        """Both sides' points now."""
        now = self._now(self.game.benches[self.leader].bench.changes, self.leader)
        return Sides(*(float(self.game.points(now, player)) for player in PLAYERS))

    def in_hand(self, player: int) -> Floats | None:
        """[step, the other's count, lead]: the bench's points, less those with one change fewer."""
        if not (changes := self.game.scenario.bench[player].changes):
            return None
        having, lacking = (
            self.game.points(self._with(count, player), player) for count in (changes, changes - 1)
        )
        return without_noise(having - lacking)

    def in_hand_as_it_stands(self, player: int) -> Floats | None:
        """[step, lead], against the changes that the other bench has."""
        held = self.in_hand(player)
        return None if held is None else held[:, self._count_of(1 - player)]

    def with_one_change_fewer(self, player: int) -> Chances:
        """The home side's chances now."""
        return exact_chances(self._now(self.game.scenario.bench[player].changes - 1, player))

    def _with(self, changes: int, player: int) -> Floats:
        """[win or loss, step, the other's count, lead]"""
        count = self.game.benches[player].counts.index(changes)
        return np.swapaxes(self.by_counts.take(count, axis=2 + player), 0, 1)

    def _now(self, changes: int, player: int) -> Floats:
        column = self.game.leads.index(self.game.situation.lead)
        return self._with(changes, player)[:, 0, self._count_of(1 - player), column]

    def _count_of(self, player: int) -> int:
        bench = self.game.benches[player]
        return bench.counts.index(bench.bench.changes)


def exact_chances(win_and_loss: Floats) -> Chances:
    win, loss = win_and_loss.tolist()
    return from_floats(win, max(0, 1 - win - loss), loss)


def without_noise(values: Floats) -> Floats:
    """Gains too small to change for add up, minute by minute, to no more than this."""
    return values * (abs(values) > 2e-10) + 0.0


def solve(
    game: MatchGame,
    leader: int,
    on_step: OnStep | None = None,
    *,
    beliefs: Sides[Scoring] | None = None,
    habits: Habits | None = None,
) -> Solution:
    """Each bench follows its habit, or plans for the game that it thinks it is in. The true rates score the outcome.

    `beliefs` and `habits` stand in for the scenario's own.
    """
    beliefs, habits = beliefs or game.beliefs, habits or habits_in(game)
    seen = [as_seen(game, player, beliefs, habits) for player in PLAYERS]
    if any(habits) or seen[0] == seen[1]:
        return play_out(game, leader, Sides(*(seen[player][player] for player in PLAYERS)), on_step=on_step)
    policies = (play_out(game, leader, seen[side], beliefs[side], on_step).policies[side] for side in PLAYERS)
    return play_out(game, leader, Sides(*policies), on_step=on_step)


def habits_in(game: MatchGame) -> Habits:
    habits = (bench.bench.habit if bench.by_choice else None for bench in game.benches)
    return Sides(
        *(None if rules is None else habit_policy(game, side, rules) for side, rules in enumerate(habits))
    )


def as_seen(game: MatchGame, player: int, beliefs: Sides[Scoring], habits: Habits) -> Sides[Conduct]:
    """How this bench thinks that both will behave."""
    aware = game.scenario.bench[player].aware
    return Sides(*(habits[side] or beliefs[side if aware else player] for side in PLAYERS))


def play_out(
    game: MatchGame,
    leader: int,
    conducts: Sides[Conduct],
    truth: Scoring | None = None,
    on_step: OnStep | None = None,
) -> Solution:
    """Backward induction, with each bench following a policy or doing its best by some goal rates."""
    choices, points, by_counts = [], [], []
    advised = slice(game.leads.index(game.advised_leads[0]), game.leads.index(game.advised_leads[-1]) + 1)
    for stage in stages(game, leader, conducts, truth or game.truth):
        choices.append(stage.choices)
        own = game.points(stage.before_reply[..., advised], leader).swapaxes(0, leader)
        own = own.astype(np.float32 if game.is_large else float, copy=False)
        # Only differences within a step count, and where no choice is open there are none worth the memory.
        is_idle = (
            stage.at > 0 and stage.choices[leader] is game.no_choices and game.minutes[stage.at] < HALF_TIME
        )
        points.append(np.broadcast_to(own.dtype.type(0), own.shape) if is_idle else own)
        home, away = (
            [bench.start(count, game.minutes[stage.at]) for count in bench.counts] for bench in game.benches
        )
        by_counts.append(stage.before_choices[:, np.array(home)[:, None], away])
        if on_step:
            on_step()
    policies = Sides[Policy](*([both[player] for both in reversed(choices)] for player in PLAYERS))
    return Solution(game, leader, policies, points[::-1], np.array(by_counts[::-1], float), stage)


def injuries_only(game: MatchGame) -> Solution | None:
    """The same match with both sides playing on as they are, and changing only when an injury forces them to."""
    if not any(bench.injury_rate for bench in game.benches):
        return None
    idle = game.with_benches(by_choice=False)
    return play_out(idle, 0, Sides(idle.truth, idle.truth))
