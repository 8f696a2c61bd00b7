"""What the baseline says of each moment, with no match game. All the matches that share their rates go together."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from subsim.analysis.replay.chronicle import Chronicle, in_play
from subsim.analysis.replay.states import MatchState
from subsim.analysis.replay.timeline import chances_at
from subsim.analysis.replay.verdicts import Span
from subsim.arrays import Floats
from subsim.football.chances import Chances, Stakes
from subsim.football.sides import Sides
from subsim.football.situation import Conditions
from subsim.goals.break_even import ATTACK, DEFEND, BreakEven, affordable
from subsim.goals.model import GoalModel
from subsim.goals.process import play_out
from subsim.goals.rates import GoalRates
from subsim.goals.strength import no_such_strength, strength_factors
from subsim.scenario.table import StandardTactics

_NO_BREAK_EVEN = BreakEven(None, None)


class Asked(NamedTuple):
    chronicle: Chronicle
    moment: MatchState
    player: int | None = None
    """None asks for the chances alone."""
    fresh_players: int = 0


class Facts(NamedTuple):
    chances: Chances | None
    """None where true chances cannot be worked out."""
    break_even: BreakEven
    fresh_legs: Span | None
    """What the fresh players add to the side's points, on the standard tactics."""


def facts_of(asked: Sequence[Asked]) -> list[Facts]:
    strengths = _strengths(list(dict.fromkeys(one.chronicle for one in asked)))
    alike: dict[tuple[GoalRates, Conditions, Sides[Stakes], bool], list[int]] = defaultdict(list)
    for at, one in enumerate(asked):
        scenario, cards = one.chronicle.scenario, one.moment.red_cards
        conditions = replace(scenario.conditions, strength=None)
        rates = GoalRates(
            scenario.model, bool(scenario.strength), cards.away - cards.home, conditions.neutral
        )
        rates = rates.under(scenario.laws, scenario.carried_lead)
        alike[rates, conditions, scenario.points, one.player is None].append(at)
    found: dict[int, Facts] = {}
    for (rates, conditions, stakes, _), places in alike.items():
        cases = [asked[at] for at in places]
        factors = np.array([strengths.get(one.chronicle, (1.0, 1.0)) for one in cases])
        found.update(zip(places, _facts(rates, conditions, stakes, cases, factors), strict=True))
    return [_as_far_as_true(case, found[at]) for at, case in enumerate(asked)]


def _as_far_as_true(asked: Asked, facts: Facts) -> Facts:
    """Without whatever rests on stakes or chances that are not known, or on the lead alone where away goals count."""
    chronicle, moment = asked.chronicle, asked.moment
    if not chronicle.has_chances(moment.now):
        return Facts(None, _NO_BREAK_EVEN, None)
    if chronicle.stakes.away_goals:
        return Facts(
            chances_at(chronicle, [moment._replace(now=in_play(moment.now))])[0], _NO_BREAK_EVEN, None
        )
    return Facts(facts.chances, _NO_BREAK_EVEN, None) if chronicle.stakes.unsettled else facts


def _strengths(chronicles: Sequence[Chronicle]) -> dict[Chronicle, Floats]:
    """Multipliers on both sides' rates, for the matches whose teams are rated."""
    alike: dict[tuple[GoalModel, bool, int], dict[Chronicle, Sequence[object]]] = defaultdict(dict)
    for chronicle in chronicles:
        scenario, strength = chronicle.scenario, chronicle.scenario.strength
        if strength and scenario.model and (stated := strength.odds or strength.expected_goals):
            alike[scenario.model, scenario.conditions.neutral, len(stated)][chronicle] = stated
    found: dict[Chronicle, Floats] = {}
    for (model, neutral, _), stated_for in alike.items():
        factors = strength_factors(model, np.array([*stated_for.values()], float), neutral=neutral)
        if np.isnan(factors).any():
            raise no_such_strength()
        found.update(zip(stated_for, factors, strict=True))
    return found


def _fresh_legs(asked: Asked) -> Floats:
    """[worst, middle or best; scored or conceded]: what all the fresh players multiply their side's goals by."""
    if not isinstance(table := asked.chronicle.scenario.table, StandardTactics):
        return np.ones((3, 2))
    changes = table.changes
    each = np.column_stack([changes.fresh_legs.scored, changes.fresh_legs.conceded[::-1]])
    return np.asarray(each**asked.fresh_players)


def _facts(
    rates: GoalRates, conditions: Conditions, stakes: Sides[Stakes], cases: Sequence[Asked], strengths: Floats
) -> list[Facts]:
    starts, leads = [in_play(one.moment.now) for one in cases], [one.moment.lead for one in cases]
    outlook = play_out(rates, conditions.clock, starts, leads, strengths, conditions.carried_lead)
    if cases[0].player is None:
        return [Facts(outlook.exact_chances(at), _NO_BREAK_EVEN, None) for at in range(len(cases))]
    players = np.array([one.player for one in cases])
    own_stakes = np.array([stakes.home, stakes.away[::-1]], float)[players]

    def gains(legs: Floats) -> Floats:
        """From multipliers [case, scored or conceded]."""
        factors = strengths * np.where(players[:, None], legs[:, ::-1], legs)
        chances = play_out(rates, conditions.clock, starts, leads, factors, conditions.carried_lead).chances
        return np.asarray(((chances - outlook.chances) * own_stakes).sum(axis=1))

    by_end = np.array([_fresh_legs(one) for one in cases])
    legs = np.column_stack([gains(one) for one in by_end.swapaxes(0, 1)]).tolist()
    attack, defend = (
        affordable(
            conditions, rates, stakes, starts, leads, players, np.full(len(cases), scored), strengths
        ).tolist()
        for scored in (ATTACK, DEFEND)
    )
    return [
        Facts(
            outlook.exact_chances(at),
            BreakEven(*(None if np.isnan(one) else one for one in (attack[at], defend[at]))),
            Span(*legs[at]) if case.fresh_players and case.chronicle.scenario.table.shapes else None,
        )
        for at, case in enumerate(cases)
    ]
