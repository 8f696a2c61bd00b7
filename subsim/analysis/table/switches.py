"""Which switch a table favours: the one rule, for one table or for many at once.

A bench may commit to any tactic that is open to it, the one in play included, and is then answered. It waits if the
other bench's committing first would leave it better off than any of those. Payoffs are whole numbers, indexed
[home tactic, away tactic, table]. The rule only ever compares two of them, which lets sweeps find its flips exactly.
"""

from typing import NamedTuple

import numpy as np

from subsim.analysis.scale import bands
from subsim.arrays import Codes, Floats, Mask
from subsim.games.batch.orders import pick_best
from subsim.games.tables.table import PLAYERS, seen_by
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
        return Endings(
            own[cells], other[cells], np.array(ours, np.int8)[rows], np.array(theirs, np.int8)[columns]
        )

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


def _seen_from(player: int, payoffs: Payoffs, ours: list[int], theirs: list[int]) -> list[Floats]:
    """The bench's own and the other side's, as [own open tactic, other's open tactic, table]."""
    return [side.swapaxes(0, player)[np.ix_(ours, theirs)] for side in seen_by(player, payoffs)]


class Switches(NamedTuple):
    tactics: Codes
    """[side, table]: the switch that pays, or the present tactic if none does."""
    gains: Floats
    """[side, table]: what the best switch gains over the better of staying and waiting."""

    def toss_ups(self, scenario: Scenario, unit: float) -> Mask:
        least = np.array([[bands(stakes)[1]] for stakes in scenario.points], float)
        return np.asarray(np.abs(self.gains) < least * unit)


def paying_switches(scenario: Scenario, home: Floats, away: Floats) -> Switches:
    found = Switches(np.empty((2, home.shape[-1]), np.int8), np.zeros((2, home.shape[-1])))
    for player in PLAYERS:
        answered, waiting = commitments(scenario, player, (home, away))
        _, best, _, tactic = pick_best(answered.own, answered.other, answered.tactic)
        staying = answered.own[0] if waiting is None else np.maximum(answered.own[0], waiting.own)
        found.tactics[player] = np.where(best >= staying, tactic, answered.tactic[0])
        if len(answered.own) > 1:
            found.gains[player] = answered.own[1:].max(axis=0) - staying
    return found


def little_at_stake(scenario: Scenario) -> bool:
    """Whether the whole table is a toss-up for both sides, so that a flip would mean nothing."""
    table = scenario.payoff_table()
    if len(table.rows) == len(table.columns) == 1:
        return False
    spans = (max(map(max, own)) - min(map(min, own)) for own in map(table.own_payoffs, PLAYERS))
    return all(span < bands(stakes)[1] for span, stakes in zip(spans, scenario.points, strict=True))
