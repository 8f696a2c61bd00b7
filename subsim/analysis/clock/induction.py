"""Backward induction over the steps of the clock, on all states at once.

What is carried back is the home side's chances, as [win or loss, home state, away state, lead]. Within a step the
leader chooses, the other bench sees that and chooses, the minute is played, mishaps are drawn, and the whistle may go.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.decision import Choices, after_choices, best_choices
from subsim.analysis.clock.game import MatchGame
from subsim.analysis.clock.scoring import Play, Scoring
from subsim.arrays import Floats, Indices
from subsim.football.clock import END_OF_NORMAL_TIME, Minute, Step
from subsim.football.sides import Sides

Policy = Sequence[Choices]
"""A bench's choices in each step, as [home state, away state, lead]."""
Conduct = Policy | Scoring
"""A bench follows a policy, or does its best by these goal rates."""
Outlooks = dict[Scoring, Floats]
"""The chances by the true goal rates, and by any others that a bench believes."""


class Stage(NamedTuple):
    """One step, solved. The chances are the true ones."""

    at: int
    choices: Sides[Choices]
    before_choices: Floats
    before_reply: Floats
    before_play: Floats


def stages(game: MatchGame, leader: int, conducts: Sides[Conduct], truth: Scoring) -> Iterator[Stage]:
    """From the last step back to the first."""
    plays = {one: Play(one, game.leads) for one in (truth, *conducts) if isinstance(one, Scoring)}
    leads = np.array(game.leads)
    final = np.array([leads > game.level, leads < game.level], np.float32 if game.is_rough else float)[
        :, None, None
    ]
    following = extra_time = dict.fromkeys(plays, np.broadcast_to(final, (2, *game.shape)))
    for at, step in reversed(list(enumerate(game.steps))):
        before_play = {}
        for one, play in plays.items():
            after_play = _before_whistle(game, step, following[one], final, extra_time[one])
            before_play[one] = play.before(step.start, _before_mishaps(game, step.start, after_play))
        reply, before_reply = _turn(game, at, 1 - leader, conducts, before_play)
        lead, following = _turn(game, at, leader, conducts, before_reply)
        if step.start == END_OF_NORMAL_TIME:
            extra_time = following
        choices = Sides(reply, lead) if leader else Sides(lead, reply)
        yield Stage(at, choices, following[truth], before_reply[truth], before_play[truth])


def _before_whistle(
    game: MatchGame, step: Step, playing_on: Floats, final: Floats, extra_time: Floats
) -> Floats:
    if not step.whistle:
        return playing_on
    chances = playing_on * (1 - step.whistle) + final * step.whistle
    if step.extra_time_if_level:
        level, (home, away) = game.leads.index(game.level), game.benches
        chances[..., level] += step.whistle * extra_time[..., level][:, home.extended][:, :, away.extended]
    return chances


def _before_mishaps(game: MatchGame, now: Minute, chances: Floats) -> Floats:
    for player, leads_to, risks in reversed(game.mishaps[now]):
        mixed = chances.take(leads_to, axis=1 + player)
        mixed -= chances
        mixed *= risks.astype(chances.dtype).reshape(-1, *(1,) * (2 - player))
        mixed += chances
        chances = mixed
    return chances


def _turn(
    game: MatchGame, at: int, player: int, conducts: Sides[Conduct], after: Outlooks
) -> tuple[Choices, Outlooks]:
    """A bench's choices, and the chances before it makes them."""
    now, conduct, other = game.minutes[at], conducts[player], conducts[1 - player]
    if isinstance(conduct, Scoring):
        theirs = after[other if isinstance(other, Scoring) else conduct]
        choices = _best(game, now, player, after[conduct], theirs)
    else:
        choices = conduct[at]
    menu = game.benches[player].menu(now)
    return choices, {one: after_choices(menu, choices, player, values) for one, values in after.items()}


def _best(game: MatchGame, now: Minute, player: int, own: Floats, theirs: Floats) -> Choices:
    """From the chances as each of the two benches sees them."""
    if not (groups := game.bounds[player].at(now).groups):
        return game.no_choices

    def others_points(states: Indices, cases: Indices) -> Floats:
        facing, leads = np.divmod(cases, len(game.leads))
        return game.points(theirs.swapaxes(1, 1 + player)[:, states, facing, leads], 1 - player)

    # The deciding bench's states go first, so that picking them out copies whole blocks.
    points = game.points(own, player).swapaxes(0, player)
    choices = best_choices(groups, points.reshape(len(points), -1), None if game.is_rough else others_points)
    return np.ascontiguousarray(choices.reshape(points.shape).swapaxes(0, player))
