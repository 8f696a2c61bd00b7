"""What a competition's name and a date tell of its rules."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from subsim.football.record import MatchRecord

T = TypeVar("T")
ANY = ""
WORLD_CUP = "(fifa )?((men|women) ?s )?world cup"
EURO = "(uefa )?((men|women) ?s )?(euros?|european championship)"
PREMIER_LEAGUE = "(english |england |eng |barclays |fa )?premier league|epl"
_OTHER_COMPETITION = re.compile(r"qualif|women s (?!world|euro)|\bu ?[12][0-9]\b|\bunder|youth|league 2\b")


class Rule(NamedTuple, Generic[T]):
    """It holds from this day, until the next for the same competition. One for `ANY` holds where no other does."""

    competition: str
    since: date
    value: T


_ENGLISH = rf"{PREMIER_LEAGUE}|english|england|eng|efl|(the )?football league|e[0-3]"
_ITALIAN = "(italian |italy |ita )?serie [ab]|i[12]"
_FRENCH = "(fra )?ligue [12]|french|france|f[12]"
_SCOTTISH = "scottish|scotland|sc[0-3]"
_LAST_TO_CHANGE = (
    "([a-z12]+ )?(bundesliga|la ?liga|eredivisie|primeira liga)|german|germany|spanish|spain|dutch|netherlands"
    "|portuguese|portugal|d[12]|sp[12]|n1|p1"
)
_WIN_POINTS: tuple[Rule[int | None], ...] = (
    Rule(_ENGLISH, date(1981, 7, 1), 3),
    Rule(_FRENCH, date.min, 2),
    Rule(_FRENCH, date(1988, 7, 1), 3),
    Rule(_FRENCH, date(1989, 7, 1), 2),
    Rule(f"{_ITALIAN}|{_SCOTTISH}|{WORLD_CUP}|{EURO}|{_LAST_TO_CHANGE}", date.min, 2),
    Rule(f"{_ITALIAN}|{_FRENCH}|{_SCOTTISH}", date(1994, 7, 1), 3),
    Rule(f"{WORLD_CUP}|{EURO}", date(1994, 6, 1), 3),
    Rule(_LAST_TO_CHANGE, date(1995, 7, 1), 3),
    Rule(ANY, date.min, 2),
    Rule(ANY, date(1981, 7, 1), None),
    Rule(ANY, date(1995, 7, 1), 3),
)


def win_points(record: MatchRecord) -> int | None:
    """The points for a win in this match's competition: 2 or 3, and 3 if nothing dates it.

    None where the date leaves it open. Leagues changed one by one, from England in 1981 to nearly all in 1995.
    """
    day = day_of(record)
    return 3 if day is None else in_force(_WIN_POINTS, record.competition, day).value


def in_force(rules: Sequence[Rule[T]], competition: str, day: date) -> Rule[T]:
    """The competition's own latest rule, or else the latest for any."""
    holding = [rule for rule in rules if rule.since <= day]
    own = [rule for rule in holding if rule.competition and is_one_of(rule.competition, competition)]
    return (own or [rule for rule in holding if not rule.competition])[-1]


def day_of(record: MatchRecord) -> date | None:
    """Its date, or else a day in the year that its season or competition names."""
    return record.date or _day_in(record.season) or _day_in(record.competition)


@cache
def _day_in(season: str) -> date | None:
    """From `World Cup 1998` or `2018-19`: the summer of a tournament, or the winter of a season."""
    if not (found := re.search(r"\b((?:18|19|20)[0-9]{2})\b(\s*[-/–]\s*[0-9]{2})?", season)):
        return None
    return date(int(found[1]), 12, 1) if found[2] else date(int(found[1]), 6, 15)


@cache
def is_one_of(names: str, competition: str) -> bool:
    """Whether the pattern `names` fits. A year may come before, and anything but another competition's words after."""
    words = " ".join(re.findall(r"[^\W_]+", competition.casefold()))
    return bool(re.match(rf"([0-9 ]{{5,10}})?({names})\b", words)) and not _OTHER_COMPETITION.search(words)
