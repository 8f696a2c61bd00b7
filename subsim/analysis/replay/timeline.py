"""The chances through a real match, by the baseline."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from subsim.analysis.replay.away_goals import chances_with_away_goals
from subsim.analysis.replay.chronicle import Chronicle
from subsim.analysis.replay.states import MatchState
from subsim.football.chances import Chances, from_floats
from subsim.football.clock import Minute
from subsim.football.record import Event
from subsim.football.sides import SIDES, Sides
from subsim.goals.process import play_out
from subsim.goals.rates import GoalRates
from subsim.goals.strength import rates_under
from subsim.scenario.scenario import Scenario


class TimelinePoint(NamedTuple):
    """The home side's chances once a minute has been played. With extra time, a draw is a shoot-out."""

    now: Minute
    score: Sides[int]
    red_cards: Sides[int]
    chances: Chances | None
    """None where true chances cannot be worked out."""


def baseline_rates(scenario: Scenario, red_cards: Sides[int]) -> GoalRates:
    assert scenario.model is not None
    rates = rates_under(replace(scenario.conditions, red_cards=red_cards), scenario.model)
    return rates.under(scenario.laws, scenario.carried_lead)


def chances_at(chronicle: Chronicle, moments: Sequence[MatchState]) -> list[Chances]:
    """The home side's at each of these moments."""
    found: list[Chances] = []
    scenario, clock, stakes = chronicle.scenario, chronicle.scenario.conditions.clock, chronicle.stakes
    for red_cards, alike in groupby(moments, lambda moment: moment.red_cards):
        run, rates = list(alike), baseline_rates(scenario, red_cards)
        if stakes.away_goals and stakes.first_leg:
            found += chances_with_away_goals(rates, clock, stakes.first_leg, run)
        else:
            starts, leads = [moment.now for moment in run], [moment.lead for moment in run]
            outlook = play_out(rates, clock, starts, leads, carried_lead=scenario.carried_lead)
            found += [outlook.exact_chances(case) for case in range(len(run))]
    return found


def timeline_of(chronicle: Chronicle) -> list[TimelinePoint]:
    moments = [chronicle.after(now) for now in chronicle.minutes]
    known = [moment for moment in moments[:-1] if chronicle.has_chances(moment.now)]
    chances = chances_at(
        chronicle, [moment._replace(now=chronicle.resumes_at(moment.now)) for moment in known]
    )
    lead = chronicle.own_lead(0, moments[-1])
    unknown = [None] * (len(moments) - len(known) - 1)
    by_minute = [*chances, *unknown, from_floats(lead > 0, lead == 0, lead < 0)]
    return [
        TimelinePoint(moment.now, moment.score, moment.red_cards, then)
        for moment, then in zip(moments, by_minute, strict=True)
    ]


class Incident(NamedTuple):
    """A goal, a player lost, or the changes that one bench made together."""

    events: tuple[Event, ...]
    score: Sides[int]
    """Just after it, whatever else that minute brought."""
    red_cards: Sides[int]
    """Likewise, with any player who left and was not replaced."""

    @property
    def event(self) -> Event:
        return self.events[0]

    @property
    def now(self) -> Minute:
        return self.event.minute

    @property
    def player(self) -> int:
        return SIDES.index(self.event.side)


def incidents_of(chronicle: Chronicle) -> list[Incident]:
    """In order of play. One whose minute is not known is left out."""
    incidents, score, lost = [], [0, 0], [0, 0]
    windows = {window.events[0]: window.events for window in chronicle.windows}
    for event in chronicle.record.events or ():
        score[SIDES.index(event.side)] += event.type == "goal"
        lost[SIDES.index(event.side)] += event.type == "red" and event.minute_known
        together = windows.pop(event, ()) if event.type == "sub" else (event,)
        if together and (event.minute_known or event.type != "red"):
            incidents.append(Incident(together, Sides(*score), Sides(*lost)))
    return incidents
