"""One comparison over the plausible numbers: where the gain may lie, and how sure it is to be a gain.

Both courses are held fixed. Each range is tried at its two ends, and the effects of several are taken to add up.
A number with no range is off by the spread that `uncertainty` assumes, for as long as it is in play.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from subsim.analysis.table.draws import DRAWS, SEED, across_range
from subsim.analysis.table.noise import USUAL_SPREAD, Noise
from subsim.arrays import Floats
from subsim.football.chances import Chances, Stakes
from subsim.games.tables.table import seen_by
from subsim.scenario.bench import NO_EFFECT
from subsim.scenario.table import GoalsTable

if TYPE_CHECKING:
    from subsim.analysis.clock.forwards import Course, Played
    from subsim.analysis.clock.game import MatchGame
    from subsim.analysis.clock.scoring import Scoring
    from subsim.analysis.clock.solution import Solution

TIE = 1e-10
RANGE_ENDS = (0.05, 0.95)


class Doubt(NamedTuple):
    sure: float = 1.0
    """The share of the plausible numbers in which the gain stays a gain."""
    low: float = 0.0
    high: float = 0.0
    """Nine in ten of them put the gain between these."""
    by_range: tuple[tuple[float, float], ...] = ()
    """The gain at the low and at the high end of each of the table's ranges."""


class Unranged(NamedTuple):
    """A number that was typed with no range."""

    chances: Chances
    stakes: Stakes
    """Both are the bench's own."""
    share: float
    """How much more of the play it has on the first course than on the second."""


def doubt_over(gain: float, gains: Floats) -> Doubt:
    """From the gain at the middle figures, and in each draw. A tie bears out nothing but a tie."""
    low, high = np.quantile(gains, RANGE_ENDS).tolist()
    return Doubt(float(np.mean(gains > (TIE if gain > TIE else -TIE))), low, high)


def doubt_of(gain: float, shifts: Floats, unranged: Iterable[Unranged] = ()) -> Doubt:
    """`shifts` is [range, low or high]: how far each end of a range moves the gain."""
    ends, random = shifts.round(10).tolist(), np.random.default_rng(SEED)
    # In order of size, so that a match and its mirror image get the same draws.
    gains = gain + np.ravel(sorted(ends)) @ _towards_ends(len(ends))
    random.bit_generator.advance(len(ends) * DRAWS)  # type: ignore[attr-defined]
    for chances, stakes, share in unranged:
        errors = Noise(USUAL_SPREAD, None).sampler(chances)(random, DRAWS) - np.array(chances, float)[:, None]
        gains += share * (np.array(stakes, float) @ errors)
    return doubt_over(gain, gains)._replace(by_range=tuple((gain + low, gain + high) for low, high in ends))


@lru_cache(maxsize=4)
def _towards_ends(ranges: int) -> Floats:
    """[end of a range, draw]: how far each draw goes towards it. A season's replay uses the same draws many times."""
    places = np.random.default_rng(SEED).random((ranges, 1, DRAWS))
    return across_range(places, *np.eye(2)[..., None]).reshape(-1, DRAWS)


@lru_cache(maxsize=4)
def _at_range_ends(table: GoalsTable) -> tuple[GoalsTable, ...]:
    return tuple(table.at_range_ends())


def plausible_rates(game: "MatchGame") -> list["Scoring"]:
    """The true goal rates, and then those at the low and at the high end of each range. Players' output comes last."""
    table, truth = game.scenario.table, game.truth
    rates = [truth, *map(truth.under, _at_range_ends(table) if isinstance(table, GoalsTable) else ())]
    has_records = any(lineup.output for bench in game.benches for lineup in bench.lineups)
    return rates + [replace(truth, output_end=end) for end in (0, 2) if has_records]


def played_in_doubt(solution: "Solution", first: "Course", second: "Course") -> "Played":
    """Two courses under `plausible_rates`. Only the gaps between them are wanted, so rare places can be left out."""
    from subsim.analysis.clock.forwards import UNREACHED_IN_LARGE_GAMES, Trial, play_forwards

    rates = plausible_rates(solution.game)
    return play_forwards(solution, [Trial(first), Trial(second)], rates, UNREACHED_IN_LARGE_GAMES)


def shifts_in(game: "MatchGame", player: int, played: "Played") -> Floats:
    """For `doubt_of`, from two courses that were played under `plausible_rates`."""
    ours, theirs = game.points(played.chances, player)[:2]
    middle, *ends = ours - theirs
    return np.reshape(ends, (-1, 2)) - float(middle)


def unranged_in(game: "MatchGame", player: int, played: "Played") -> Iterator[Unranged]:
    """For `doubt_of`: each typed cell, named change and pair of fresh legs."""
    scenario, (own, other), stakes = (
        game.scenario,
        seen_by(player, game.benches),
        game.scenario.points[player],
    )
    shares = (played.time_shares[0] - played.time_shares[1]).swapaxes(0, player)
    if not scenario.table.ranges:
        by_cell = np.zeros((len(own.table_tactics), len(other.table_tactics)))
        tactics = ([bench.in_the_table(lineup.tactic) for lineup in bench.lineups] for bench in (own, other))
        np.add.at(by_cell, np.ix_(*tactics), shares)
        for (ours, theirs), share in np.ndenumerate(by_cell):
            row, column = seen_by(player, (ours, theirs))
            yield Unranged(scenario.chances[row][column].for_side(player), stakes, float(share))
    if not any(bench.subs or bench.fresh_legs != NO_EFFECT for bench in scenario.bench):
        return
    standing = scenario.chances[scenario.bench.home.playing][scenario.bench.away.playing].for_side(player)
    for side, by_lineup in ((own, shares.sum(axis=1)), (other, shares.sum(axis=0))):
        for at, sub in enumerate(side.bench.subs):
            if not sub.position:
                yield Unranged(
                    standing, stakes, float(by_lineup @ [at in lineup.subs for lineup in side.lineups])
                )
        # The fitted fresh legs have ranges, which are counted already.
        if side.bench.fresh_legs != NO_EFFECT:
            yield Unranged(standing, stakes, float(by_lineup @ [lineup.fresh for lineup in side.lineups]))
