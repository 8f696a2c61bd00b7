"""The terms of the goal hazard: a side's log goals per minute is the sum of coefficients times these."""

from functools import cache
from typing import NamedTuple

from subsim.football.clock import HALF, NORMAL_TIME, PERIOD_ENDS, WITH_EXTRA_TIME, Minute


class Band(NamedTuple):
    name: str
    first: int
    last: int
    """Minutes are ordinal, so 69:30 is 70."""
    usual_length: int = 0
    """Only for added time, whose real length is not recorded. Its rate is per minute of this length."""


BANDS = (
    Band("minutes_1_2", 1, 2),
    Band("minutes_3_15", 3, 15),
    Band("minutes_16_30", 16, 30),
    Band("minutes_31_45", 31, 45),
    Band("first_half_added_time", 45, 45, 2),
    Band("minute_46", 46, 46),
    Band("minutes_47_60", 47, 60),
    Band("minutes_61_75", 61, 75),
    Band("minutes_76_90", 76, 90),
    Band("second_half_added_time", 90, 90, 5),
)
REFERENCE_BAND = 2
ADDED_BANDS = FIRST_HALF_ADDED, SECOND_HALF_ADDED = (4, 9)
MOST_LEAD = 3
MOST_MEN = 2
"""The widest gap in players that a fit tells apart. In a forecast, each further player counts as much again."""
MOST_MEN_SHORT = 4
"""A side of fewer than seven cannot play on."""
MEN_TERMS = ("a_man_down", "a_man_up")

_LEADS = {-2: "two_goals_down", -1: "one_goal_down", 1: "one_goal_up", 2: "two_goals_up"}
_BIG_LEADS = {-3: "three_goals_down", 3: "three_goals_up"}
STANCES = {1: "attacking", -1: "defensive"}
STANCE_TERMS = (
    *(f"{who}_{stance}" for who in ("own", "opponent") for stance in STANCES.values()),
    *(f"own_{own}_x_opponent_{other}" for own in STANCES.values() for other in STANCES.values()),
)
SHARED_TERMS = (
    "home",
    *_LEADS.values(),
    *MEN_TERMS,
    "intercept",
    *(band.name for at, band in enumerate(BANDS) if at != REFERENCE_BAND),
)
FINER_TERMS = (
    *_BIG_LEADS.values(),
    *(f"{name}_x_clock" for name in ("home", *_LEADS.values(), *_BIG_LEADS.values())),
    *(
        f"{name}_x_{what}"
        for name in (*_LEADS.values(), *_BIG_LEADS.values())
        for what in ("last_minutes", "home")
    ),
)
"""How the score's effect changes with clock and venue: needed to forecast, but they would blur reported effects."""


class Effect(NamedTuple):
    """A log rate ratio and its standard error."""

    estimate: float
    se: float


class Stretch(NamedTuple):
    """A stretch of play from one side's point of view."""

    band: int
    home: float
    """1 at home, 0 away, and a half at a neutral ground."""
    lead: int
    men: int
    """Its players less the opponent's."""
    own_stance: int = 0
    opponent_stance: int = 0


def active_terms(moment: Stretch) -> dict[str, float]:
    """The terms that apply. Two goals means two or more, and the three-goal terms add to it."""
    band, lead = BANDS[moment.band], max(-MOST_LEAD, min(MOST_LEAD, moment.lead))
    clock, last_minutes = (band.first + band.last) / NORMAL_TIME - 1, float(moment.band == SECOND_HALF_ADDED)
    terms = {"intercept": 1.0, band.name: 1.0, "home": moment.home, "home_x_clock": moment.home * clock}
    for name in filter(None, (_LEADS.get(max(-2, min(2, lead))), _BIG_LEADS.get(lead))):
        terms[name] = 1.0
        terms[f"{name}_x_clock"] = clock
        terms[f"{name}_x_last_minutes"] = last_minutes
        terms[f"{name}_x_home"] = moment.home
    if moment.men:
        terms["a_man_up" if moment.men > 0 else "a_man_down"] = min(MOST_MEN_SHORT, abs(moment.men))
    own, other = STANCES.get(moment.own_stance), STANCES.get(moment.opponent_stance)
    stances = (
        own and f"own_{own}",
        other and f"opponent_{other}",
        own and other and f"own_{own}_x_opponent_{other}",
    )
    return terms | dict.fromkeys(filter(None, stances), 1.0)


@cache
def bands_in_step(start: Minute) -> tuple[tuple[int, int], ...]:
    """(band, its minutes) for the step of the clock from `start`.

    The 45th minute carries the first half's added time. League matches have no extra time, so that is assumed to
    go as their minutes 61 to 90 do.
    """
    if start.played in PERIOD_ENDS and not start.is_break:
        if start.played == HALF:
            return ((FIRST_HALF_ADDED, max(1, BANDS[FIRST_HALF_ADDED].usual_length - start.added)),)
        return ((SECOND_HALF_ADDED, 1),)
    minute = start.played + 1 - (WITH_EXTRA_TIME - NORMAL_TIME) * start.in_extra_time
    return tuple(
        (at, band.usual_length or 1)
        for at, band in enumerate(BANDS[:-1])
        if band.first <= minute <= band.last
    )
