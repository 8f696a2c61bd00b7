"""Which switch a table favours: the one rule, for one table or for many at once.

A bench may commit to any tactic that is open to it, the one in play included, and is then answered. It waits if the
other bench's committing first would leave it better off than any of those. Payoffs are whole numbers, indexed
[home tactic, away tactic, table]. The rule only ever compares two of them, which lets sweeps find its flips exactly.
"""

from typing import NamedTuple

import numpy as np

from subsim.analysis.scale import bands
from subsim.analysis.table.beliefs import believed_table
from subsim.analysis.table.whole import WholePayoffs
from subsim.arrays import Codes, Floats
from subsim.games.batch.orders import pick_best
from subsim.games.tables.table import PLAYERS, Table, seen_by
from subsim.scenario.bench import STANDINGS, HabitRule
from subsim.scenario.scenario import Scenario

Payoffs = tuple[Floats, Floats]
"""Home's and away's."""


def open_switches(scenario: Scenario, player: int) -> list[int]:
    """The tactics that the bench has the changes, and a window, to switch to."""
    bench, tactics = scenario.bench[player], range(len(scenario.tactics[player]))
    others = (tactic for tactic in tactics if tactic != bench.playing)
    return [
        tactic for tactic in others if scenario.laws.may_change(bench, scenario.now, bench.cost_of(tactic))
    ]


def by_habit(scenario: Scenario, player: int, against: int) -> tuple[int, HabitRule | None]:
    """The tactic that a habit comes to at this score against one of the other side's, and the rule that says so."""
    bench, names = scenario.bench[player], scenario.tactics[player]
    lead = (scenario.score.home - scenario.score.away if scenario.score else 0) + scenario.carried_lead
    standing = STANDINGS[int(np.sign(-lead if player else lead)) + 1]
    for rule in bench.habit or ():
        if standing in rule.when and rule.against in (None, scenario.tactics[1 - player][against]):
            for tactic in (bench.playing, *open_switches(scenario, player)):
                if names[tactic] in rule.play:
                    return tactic, rule
    return bench.playing, None


class Endings(NamedTuple):
    """Where play ends up, from one bench. Each is [..., table]."""

    own: Floats
    other: Floats
    tactic: Codes
    other_tactic: Codes


class Commitments(NamedTuple):
    answered: Endings
    """[open tactic, table]: of committing to each. The one in play comes first."""
    waiting: Endings | None
    """Of letting the other bench commit first. None if it has no choice to make."""


def commitments(
    scenario: Scenario, player: int, payoffs: Payoffs, believed: Payoffs | None = None
) -> Commitments:
    """The other bench goes by `believed`, if that is given, or by its habit."""
    ours, theirs = (
        [scenario.bench[side].playing, *open_switches(scenario, side)] for side in seen_by(player, PLAYERS)
    )
    own, other = _seen_from(player, payoffs, ours, theirs)
    own_to_them, other_to_them = _seen_from(player, believed, ours, theirs) if believed else (own, other)

    def ending(rows: Codes, columns: Codes) -> Endings:
        cells = rows, columns, np.arange(own.shape[-1])
        return Endings(own[cells], other[cells], _named(ours, rows), _named(theirs, columns))

    each_tactic = np.broadcast_to(np.arange(len(ours), dtype=np.int8)[:, None], own[:, 0].shape)
    if scenario.bench[1 - player].habit is not None:
        fixed = [theirs.index(by_habit(scenario, 1 - player, tactic)[0]) for tactic in ours]
        return Commitments(ending(each_tactic, np.array(fixed, np.int8)[each_tactic]), None)
    answered = ending(each_tactic, pick_best(other_to_them.swapaxes(0, 1), own_to_them.swapaxes(0, 1))[0])
    if len(theirs) == 1:
        return Commitments(answered, None)
    _, for_us, for_them, _ = pick_best(own_to_them, other_to_them)
    first, our_answers = pick_best(for_them, for_us)[0], pick_best(own, other)[0]
    return Commitments(answered, ending(np.take_along_axis(our_answers, first[None], axis=0)[0], first))


def _named(tactics: list[int], places: Codes) -> Codes:
    return places if _is_in_order(tactics) else np.array(tactics, np.int8)[places]


def _is_in_order(tactics: list[int]) -> bool:
    """Whether each tactic is its own place in the list, as most are, so that nothing need be copied."""
    return tactics == list(range(len(tactics)))


def _seen_from(player: int, payoffs: Payoffs, ours: list[int], theirs: list[int]) -> list[Floats]:
    """The bench's own and the other side's, as [own open tactic, other's open tactic, table]."""
    in_order = _is_in_order(ours) and _is_in_order(theirs)
    cells = np.s_[: len(ours), : len(theirs)] if in_order else np.ix_(ours, theirs)
    return [side.swapaxes(0, player)[cells] for side in seen_by(player, payoffs)]


def paying_switches(scenario: Scenario, home: Floats, away: Floats) -> list[Codes]:
    """For each side, [table]: the tactic that it is told to switch to, or its present one."""
    if not any(bench.habit is not None or bench.belief for bench in scenario.bench):
        return _between_equals(scenario, (home, away))
    found = [np.full(home.shape[-1], bench.playing, np.int8) for bench in scenario.bench]
    # A habit answers whatever the other bench is told to do, so it comes last.
    for player in sorted(PLAYERS, key=lambda side: scenario.bench[side].habit is not None):
        if scenario.bench[player].habit is None:
            found[player] = _advised(scenario, player, (home, away))
            continue
        other, faced = scenario.bench[1 - player], range(len(scenario.tactics[1 - player]))
        answers = np.array([by_habit(scenario, player, tactic)[0] for tactic in faced], np.int8)
        found[player][:] = answers[found[1 - player] if other.habit is None else other.playing]
    return found


def _between_equals(scenario: Scenario, payoffs: Payoffs) -> list[Codes]:
    """In half the time, since what one bench gets by waiting is what the other's best commitment leaves it."""
    open_to = [[scenario.bench[side].playing, *open_switches(scenario, side)] for side in PLAYERS]
    firsts = []
    for player in PLAYERS:
        own, other = _seen_from(player, payoffs, *seen_by(player, (open_to[0], open_to[1])))
        _, to_them, to_us, _ = pick_best(other.swapaxes(0, 1), own.swapaxes(0, 1))
        firsts.append(pick_best(to_us, to_them))
    return [
        _named(open_to[player], place * (points >= firsts[1 - player][2]))
        for player, (place, points, _, _) in enumerate(firsts)
    ]


def _advised(scenario: Scenario, player: int, payoffs: Payoffs) -> Codes:
    answered, waiting = commitments(scenario, player, payoffs, believed_ranks(scenario, 1 - player))
    _, best, _, tactic = pick_best(answered.own, answered.other, answered.tactic)
    return tactic if waiting is None else np.where(best >= waiting.own, tactic, answered.tactic[0])


def believed_ranks(scenario: Scenario, player: int) -> Payoffs | None:
    """The table that a bench goes by, if that is not the main one."""
    return ranks(believed_table(scenario, player)) if scenario.bench[player].belief else None


def ranks(table: Table) -> Payoffs:
    """Each exact payoff's place in order, which compares as the payoff does."""
    payoffs = np.array(table.payoffs, object)
    places = np.unique(payoffs, return_inverse=True)[1].reshape(payoffs.shape).astype(float)
    return places[..., 0, None], places[..., 1, None]


def tries_for_a_cell(scenario: Scenario, cell: tuple[int, int], chances: Floats) -> list[int]:
    """For each of `chances`, [value, win draw loss], in one cell of a table. These tries miss no flip.

    The table's advice only ever compares payoffs, so it can change only where the cell's pass another's.
    """
    whole = WholePayoffs(scenario.points)
    fixed = whole.of(np.array(scenario.chances, float)[..., None])
    moving = whole.of(chances.T[None, None], chances.sum(axis=1))
    gaps = []
    for own, others in zip(moving, fixed, strict=True):
        rest = np.delete(others.reshape(-1), np.ravel_multi_index(cell, others.shape[:2]))
        gaps.append(own.reshape(1, -1) - rest.reshape(-1, 1))
    passes = np.flatnonzero(np.diff(np.sign(np.concatenate(gaps))).any(axis=0))
    return sorted({0, *passes.tolist(), *(passes + 1).tolist(), len(chances) - 1})


def little_at_stake(scenario: Scenario) -> bool:
    """Whether the whole table is a toss-up for both sides, so that a flip would mean nothing."""
    table = scenario.payoff_table()
    if len(table.rows) == len(table.columns) == 1:
        return False
    spans = (max(map(max, own)) - min(map(min, own)) for own in map(table.own_payoffs, PLAYERS))
    return all(span < bands(stakes)[1] for span, stakes in zip(spans, scenario.points, strict=True))
