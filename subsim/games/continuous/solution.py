"""Two players who each pick a number in a range.

A leader picks the best point on the other's reply curve (von Stackelberg, Marktform und Gleichgewicht, 1934), and
play at once settles where the two curves cross (Cournot, 1838).
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import brentq

from subsim.arrays import Floats
from subsim.errors import Place, SubsimError
from subsim.games.continuous.peak_search import best_points, lowest_of_tied, lowest_point, reaches
from subsim.games.tables.table import PLAYERS, seen_by
from subsim.games.tables.verdict import Verdict, verdict_of

REPLY_GRID = 2001
LEADER_GRID = 281
MOST_EQUILIBRIA = 12
SAME = 1e-6
TIED = 1e-9
MISSED = 1e-3
"""A payoff this much above the best found would show on the screen."""

Formula = Callable[[Floats, Floats], Floats]
Numbers = tuple[float, float]
Curves = tuple[tuple[Floats, Floats], ...]


@dataclass(frozen=True)
class Range:
    variable: str
    low: float
    high: float

    def grid(self, count: int) -> Floats:
        return np.linspace(self.low, self.high, count)

    def near_edges(self) -> Floats:
        """Points ever closer to each end and to zero, where all the play is if a range is far too wide."""
        gaps = self.width * np.geomspace(1e-9, 1e-2, 15)
        points = np.add.outer([self.low, 0, self.high], np.concatenate([gaps, -gaps])).ravel()
        return np.unique(points[(points > self.low) & (points < self.high)])

    @property
    def width(self) -> float:
        return self.high - self.low


@dataclass(frozen=True)
class ContinuousGame:
    players: tuple[str, str]
    ranges: tuple[Range, Range]
    formulas: tuple[Formula, Formula] = field(repr=False)
    """Each player's payoff, from the first player's number and the second's."""
    name: str = ""
    source: str = ""
    place: Place | None = field(default=None, repr=False)

    def payoff(self, player: int, mover: int, own: Floats | float, other: Floats | float) -> Floats:
        """With the mover's number first. Where a formula is undefined, nobody would choose to be."""
        first, second = np.broadcast_arrays(*seen_by(mover, (own, other)))
        with np.errstate(all="ignore"):
            values = self.formulas[player](first, second) + np.zeros(first.shape)
        return np.where(np.isfinite(values), values, -np.inf)

    def reply(self, player: int, against: float) -> float:
        grid = self.ranges[player].grid(REPLY_GRID)

        def curve(own: Floats) -> Floats:
            return self.payoff(player, player, own, against)

        best = best_points(curve, grid, curve(grid), 1e-14)
        return lowest_of_tied(best, curve, lambda own: self.payoff(1 - player, player, own, against), grid)

    def replies(self, player: int, against: Floats) -> Floats:
        return np.array([self.reply(player, float(other)) for other in against])

    def outcome(self, mover: int, own: float, other: float) -> "ChoicePair":
        first, second = (float(self.payoff(player, mover, own, other)) for player in PLAYERS)
        return ChoicePair(seen_by(mover, (own, other)), (first, second))


@dataclass(frozen=True)
class ChoicePair:
    choices: Numbers
    payoffs: Numbers


@dataclass(frozen=True)
class ContinuousSolution:
    game: ContinuousGame
    led_by: tuple[ChoicePair, ChoicePair]
    equilibria: tuple[ChoicePair, ...]
    curves: Curves = field(repr=False)
    """For each player, the other's numbers and the replies to them."""
    notes: tuple[str, ...]

    @property
    def hold_values(self) -> Numbers:
        """Zero where the difference is within the search's precision."""
        gaps = [
            [self.led_by[leader].payoffs[player] for leader in (1 - player, player)] for player in PLAYERS
        ]
        row, column = (0.0 if abs(a - b) <= 1e-7 * max(abs(a), abs(b), 1e-2) else a - b for a, b in gaps)
        return row, column

    @property
    def prefers(self) -> tuple[Verdict, Verdict]:
        return verdict_of(self.hold_values[0]), verdict_of(self.hold_values[1])


def solve_continuous(game: ContinuousGame) -> ContinuousSolution:
    grids = [one.grid(LEADER_GRID) for one in game.ranges]
    curves = tuple((grids[1 - player], game.replies(player, grids[1 - player])) for player in PLAYERS)
    first, second = (_led_by(game, leader, *curves[1 - leader]) for leader in PLAYERS)
    if not np.isfinite([first.payoffs, second.payoffs]).all():
        cure = "Check for division by zero, and logs or roots of negative numbers, over the whole of both ranges."
        raise SubsimError("a payoff is undefined or infinite where the game ends up", cure, game.place)
    for leader, found in enumerate((first, second)):
        _check_fine_enough(game, leader, found)
    crossings, level = _equilibria(game, curves)
    listed = _spread(crossings, MOST_EQUILIBRIA)
    listed += _spread(level, MOST_EQUILIBRIA - len(listed))
    notes = []
    if not listed:
        notes.append("No pure equilibrium of simultaneous play was found; mixed ones are not searched for.")
    elif len(listed) < len(crossings) + len(level):
        notes.append("The equilibria are many or form a range, so only some are listed.")
    equilibria = tuple(game.outcome(0, *point) for point in sorted(listed))
    return ContinuousSolution(game, (first, second), equilibria, curves, tuple(notes))


def _check_fine_enough(game: ContinuousGame, leader: int, found: ChoicePair) -> None:
    """Refuse ranges so wide that the scans stepped over a better move, or a better reply to one."""
    follower = 1 - leader
    moves, answers = game.ranges[leader].near_edges(), game.ranges[follower].near_edges()
    replies = game.replies(follower, moves)
    by_answer = game.payoff(follower, leader, moves[:, None], answers)
    checks = (
        (follower, by_answer.max(axis=1), game.payoff(follower, leader, moves, replies)),
        (leader, game.payoff(leader, leader, moves, replies), np.array(found.payoffs[leader])),
    )
    for player, tried, best in checks:
        if ((tried > best) & ~np.isclose(tried, best, rtol=MISSED, atol=MISSED)).any():
            cause = f"the range of {game.ranges[player].variable} is too wide for its best value to be found"
            raise SubsimError(cause, "Narrow it to the numbers that a player might choose.", game.place)


def _led_by(game: ContinuousGame, leader: int, grid: Floats, replies: Floats) -> ChoicePair:
    def curve(own: Floats) -> Floats:
        return game.payoff(leader, leader, own, game.replies(1 - leader, own))

    best = best_points(curve, grid, game.payoff(leader, leader, grid, replies), 1e-11)
    answers = game.replies(1 - leader, best)
    pick = game.payoff(1 - leader, leader, best, answers).argmin()
    return game.outcome(leader, float(best[pick]), float(answers[pick]))


def _equilibria(game: ContinuousGame, curves: Curves) -> tuple[list[Numbers], list[Numbers]]:
    """Those where the reply curves cross, and further ones where a player is indifferent."""
    rejoinders = [game.replies(player, curves[1 - player][1]) for player in PLAYERS]
    firsts, seconds = (
        _fixed_points(game, player, curves[1 - player][0], rejoinders[player]) for player in PLAYERS
    )
    candidates = [(x, game.reply(1, x)) for x in firsts] + [(game.reply(0, y), y) for y in seconds]
    # Where a reply jumps its player is indifferent, and two such jumps can meet in an equilibrium.
    candidates += [(x, y) for x in firsts[:MOST_EQUILIBRIA] for y in seconds[:MOST_EQUILIBRIA]]
    crossings = _new_equilibria(game, candidates, [])
    return crossings, _new_equilibria(game, _level_points(game, curves, rejoinders), crossings)


def _new_equilibria(game: ContinuousGame, candidates: list[Numbers], known: list[Numbers]) -> list[Numbers]:
    widths = np.array([one.width for one in game.ranges])
    found = list(known)
    for point in candidates:
        is_new = not found or (np.abs(np.array(found) - point) / widths).max(axis=1).min() > 10 * SAME
        if is_new and all(_has_no_regret(game, player, *seen_by(player, point)) for player in PLAYERS):
            found.append(point)
    return found[len(known) :]


def _level_points(game: ContinuousGame, curves: Curves, rejoinders: list[Floats]) -> list[Numbers]:
    """A spread of the scanned pairs that neither can better: a reply curve holds only one of tied replies."""
    (ys, x_replies), (xs, y_replies) = curves
    best_for_x, best_for_y = game.payoff(0, 0, x_replies, ys), game.payoff(1, 1, y_replies, xs)
    on_grid = reaches(game.payoff(0, 0, xs[:, None], ys), best_for_x)
    on_grid &= reaches(game.payoff(1, 1, ys, xs[:, None]), best_for_y[:, None])
    points = [(float(xs[row]), float(ys[column])) for row, column in np.argwhere(on_grid)]
    for player in PLAYERS:
        own, others = curves[1 - player]
        best = game.payoff(player, player, rejoinders[player], others)
        level = reaches(game.payoff(player, player, own, others), best)
        points += [
            seen_by(player, (float(a), float(b))) for a, b in zip(own[level], others[level], strict=True)
        ]
    return _spread(points, MOST_EQUILIBRIA + 1)


def _spread(points: list[Numbers], most: int) -> list[Numbers]:
    ordered = sorted(set(points))
    return [ordered[round(at)] for at in np.linspace(0, len(ordered) - 1, min(most, len(ordered)))]


def _has_no_regret(game: ContinuousGame, player: int, own: float, other: float) -> bool:
    best, now = game.payoff(player, player, np.array([game.reply(player, other), own]), other)
    return bool(np.isfinite(now) and best - now <= TIED * max(abs(best), 1e-2))


def _fixed_points(game: ContinuousGame, player: int, grid: Floats, rejoinders: Floats) -> list[float]:
    """Numbers at which the reply to the reply comes back to the start, or jumps across it."""

    def gap(own: float) -> float:
        return game.reply(player, game.reply(1 - player, own)) - own

    gaps, width = rejoinders - grid, game.ranges[player].width
    gaps[np.abs(gaps) < TIED * width] = 0
    points: list[float] = grid[gaps == 0].tolist()
    for at in np.flatnonzero(gaps[:-1] * gaps[1:] < 0)[: 2 * MOST_EQUILIBRIA]:
        points.append(float(brentq(gap, grid[at], grid[at + 1], xtol=1e-12 * width, disp=False)))
    size = np.abs(gaps)
    touches = (
        (size[1:-1] < size[:-2]) & (size[1:-1] < size[2:]) & (gaps[:-2] * gaps[2:] > 0) & (size[1:-1] > 0)
    )
    for at in np.flatnonzero(touches & (size[1:-1] < width / LEADER_GRID))[:MOST_EQUILIBRIA]:
        nearest = lowest_point(lambda own: abs(gap(own)), grid[at], grid[at + 2], 1e-10 * width)
        if abs(gap(nearest)) < TIED * width:
            points.append(nearest)
    return points
