"""The game of `QUICK`, by a plain recursion."""

import math
from functools import cache

from tests.replay.logs import TABLE

END = 94


def swings(tactic):
    home, away = (rate / 90 for rate in TABLE[tactic]["same"])
    for scored in range(5):
        for conceded in range(5):
            chance = math.exp(-home - away) * home**scored * away**conceded
            yield scored - conceded, chance / math.factorial(scored) / math.factorial(conceded)


@cache
def playing(minute, lead, tactic, windows):
    """The home side's points in the second half, if it plays this minute so, and its best from the next."""
    if minute == END or abs(lead) > 9:
        return 3 if lead > 0 else lead == 0
    return sum(chance * best(minute + 1, lead + swing, tactic, windows) for swing, chance in swings(tactic))


@cache
def best(minute, lead, tactic, windows):
    switches = [playing(minute, lead, other, windows - 1) for other in TABLE if other != tactic and windows]
    return max([playing(minute, lead, tactic, windows), *switches])


@cache
def kept(minute, lead, tactic, windows):
    """Its points if it plays so until a goal, and its best from then."""
    if minute == END:
        return playing(minute, lead, tactic, windows)
    later = kept(minute + 1, lead, tactic, windows) - best(minute + 1, lead, tactic, windows)
    return playing(minute, lead, tactic, windows) + goalless(tactic) * later


def goalless(tactic):
    return math.exp(-sum(TABLE[tactic]["same"]) / 90)


def cost_of_waiting(start, end, lead):
    """What each minute on the usual tactic gives away, by the chance of no goal before it."""
    return sum(
        goalless("usual") ** (now - start) * (best(now, lead, "usual", 3) - playing(now, lead, "usual", 3))
        for now in range(start, end)
    )
