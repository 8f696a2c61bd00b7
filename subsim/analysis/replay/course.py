"""How a match went: who won, from how far behind, and by which goal."""

from typing import NamedTuple

from subsim.analysis.replay.chronicle import Chronicle
from subsim.analysis.replay.states import Window
from subsim.analysis.replay.timeline import Incident, incidents_of
from subsim.football.clock import HALF_TIME
from subsim.football.sides import Sides


class Course(NamedTuple):
    """Leads are on aggregate, in a second leg."""

    winner: int | None
    """By a shoot-out too. None for a draw, or for a tie whose ending is not in the record."""
    is_level: bool
    """At the final whistle."""
    deficits: Sides[int]
    """The most that each side was behind by and then made up."""
    decider: Incident | None
    """The last goal, if it won the match or drew it."""


def course_of(chronicle: Chronicle) -> Course:
    goals = [one for one in incidents_of(chronicle) if one.event.type == "goal"]
    scores = (Sides(0, 0), *(goal.score for goal in goals))
    leads = [chronicle.own_lead(0, chronicle.end._replace(score=score)) for score in scores]
    kicks, final = chronicle.record.shoot_out, leads[-1]
    winner = int(final < 0) if final else int(kicks.home < kicks.away) if kicks else None
    if not all(goal.event.minute_known for goal in goals):
        return Course(winner, not final, Sides(0, 0), None)
    deficits = Sides(_made_up(leads), _made_up([-lead for lead in leads]))
    is_decider = bool(goals) and (final == 0 or leads[-2] * final <= 0)
    return Course(winner, not final, deficits, goals[-1] if is_decider else None)


def _made_up(own_leads: list[int]) -> int:
    return max((-lead for at, lead in enumerate(own_leads) if max(own_leads[at:]) >= 0 > lead), default=0)


def early_reshuffles(chronicle: Chronicle) -> list[Window]:
    """Two or more changes together before half-time, none of them known to be forced."""
    return [
        window
        for window in chronicle.windows
        if window.now < HALF_TIME and sum(not event.is_forced for event in window.events) > 1
    ]
