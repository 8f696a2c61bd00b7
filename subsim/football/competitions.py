"""What a competition's name and a date tell of its rules."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Generic, Literal, NamedTuple, TypeVar

from subsim.football.record import MatchRecord
from subsim.football.vocabulary import usual_name

T = TypeVar("T")
ANY = ""
WORLD_CUP = "(fifa )?((men|women) ?s )?world cup"
EURO = "(uefa )?((men|women) ?s )?(euros?|european championship)"
PREMIER_LEAGUE = "(english |england |eng |barclays |fa )?premier league|epl"
UEFA_CUPS = (
    "(uefa )?(champions league|europa league|(europa )?conference league|cup winners cup)|uefa cup"
    "|european (champions? (clubs )?)?cup|ucl|uel"
)
FA_CUP = "(the |english |emirates )?fa cup"
LEAGUE_CUP = "(english |football )?league cup|(efl|carabao) cup"
FOOTBALL_LEAGUE = "(efl |english |england |sky bet )?(championship|league (one|two))"
_SHIELD = "(fa )?(community|charity) shield"
_ALL_KNOCK_OUT = (
    f"{FA_CUP}|{LEAGUE_CUP}|{_SHIELD}|scottish cup|dfb pokal|copa del rey|coppa italia|coupe de france"
    "|knvb (beker|cup)|taça de portugal|([a-z]+ )?super ?(cup|copa|coppa)"
)
_KNOCK_OUT_ROUND = re.compile(
    r"(round of|last) (8|16|32|64|eight|sixteen)\b|(semi|quarter|eighth) ?finals?\b|\b1 (2|4|8|16) finals?\b"
    r"|\bfinal\b(?! (round|day|stage|group|phase|four|tournament))|(third|3rd) place|\bknock ?out\b|\b(r16|qf|sf)\b"
)
_CUP = re.compile(r"\b(cup|copa|coppa|coupe|pokal|beker|trophy)\b")
_LEAGUE = re.compile(r"league|liga\b|\bligue\b|\bserie\b|divisi|premiership|ekstraklasa")
_LEG = re.compile(r"\b(?:(first|1st)|second|2nd|return) leg\b|\bleg (?:(1)|2)\b")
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
_AWAY_GOALS: tuple[Rule[bool | None], ...] = (
    Rule(UEFA_CUPS, date(1971, 7, 1), True),
    Rule(UEFA_CUPS, date(2021, 6, 1), False),
    Rule(FOOTBALL_LEAGUE, date(2000, 1, 1), False),
    Rule(LEAGUE_CUP, date(2018, 7, 1), False),
    # These did not drop the rule when UEFA did.
    Rule("afc|caf|concacaf|(copa )?(libertadores|sudamericana)|coppa italia", date(1965, 7, 1), None),
    Rule("(copa )?(libertadores|sudamericana)|coppa italia", date(2022, 7, 1), False),
    Rule(ANY, date.min, False),
    Rule(ANY, date(1965, 7, 1), None),
    Rule(ANY, date(2021, 7, 1), False),
)
_SINGLE_LEGS_OF_2020 = date(2020, 8, 10), date(2020, 8, 31)


def win_points(record: MatchRecord) -> int | None:
    """The points for a win in this match's competition: 2 or 3, and 3 if nothing dates it.

    None where the date leaves it open. Leagues changed one by one, from England in 1981 to nearly all in 1995.
    """
    day = day_of(record)
    return 3 if day is None else in_force(_WIN_POINTS, record.competition, day).value


def away_goals_rule(record: MatchRecord) -> bool | None:
    """Whether away goals counted in this match's competition. None where the date leaves it open."""
    day = day_of(record)
    return day is not None and in_force(_AWAY_GOALS, record.competition, day).value


def is_tournament(competition: str) -> bool:
    """Whether it is played in a host country, with ties of one leg."""
    return is_one_of(WORLD_CUP, competition) or is_one_of(EURO, competition)


def is_womens(record: MatchRecord) -> bool:
    return "women" in record.competition.casefold()


def is_knock_out(record: MatchRecord) -> bool:
    """Whether its stage or competition shows that it was a cup tie, or a leg of one."""
    return _is_knock_out(record.competition, record.stage)


@cache
def _is_knock_out(competition: str, stage: str) -> bool:
    words = _words(f"{competition} {stage}")
    if "group" in words:
        return False
    # The World Cup's numbered rounds, and its qualifiers', have mostly been groups.
    is_cup_round = _CUP.search(words) and re.search(r"\b(round|replay)\b", words) and "world cup" not in words
    is_uefa_tie = re.search("play ?off|qualif", words) and re.match(UEFA_CUPS, words)
    is_named = _KNOCK_OUT_ROUND.search(words) or _LEG.search(words)
    return bool(is_named or is_cup_round or is_uefa_tie or is_one_of(_ALL_KNOCK_OUT, competition))


def is_league(record: MatchRecord) -> bool:
    """Whether its stage or competition shows that it could not have had extra time."""
    words = _words(f"{record.competition} {record.stage}")
    may_be_a_tie = (
        is_knock_out(record) or _CUP.search(words) or re.search(f"play ?off|{UEFA_CUPS}|nations", words)
    )
    return "group" in words or bool(_LEAGUE.search(words) and not may_be_a_tie)


def leg_of(record: MatchRecord) -> Literal["first", "second", "either"] | None:
    """Which of two legs it was. `either` is for a round that had two, and None for any other match."""
    words = _words(f"{record.competition} {record.stage}")
    if leg := _LEG.search(words):
        return "first" if leg[1] or leg[2] else "second"
    if record.is_final or not is_knock_out(record):
        return None
    if record.date and _SINGLE_LEGS_OF_2020[0] <= record.date <= _SINGLE_LEGS_OF_2020[1]:
        return None
    has_two = "champions league|libertadores|sudamericana|" + UEFA_CUPS
    has_two_in_semi_finals = f"{LEAGUE_CUP}|{FOOTBALL_LEAGUE}|copa del rey|coppa italia"
    is_semi_final = "semi" in words and is_one_of(has_two_in_semi_finals, record.competition)
    return "either" if is_semi_final or re.search(rf"\b({has_two})\b", words) else None


def has_extra_time(record: MatchRecord) -> bool:
    """Whether it is a knock-out match that, if level, went to extra time before any replay or shoot-out."""
    if not is_knock_out(record) or is_one_of(_SHIELD, record.competition):
        return False
    words, day = _words(f"{record.competition} {record.stage}"), day_of(record) or date.max
    if is_one_of("copa am[eé]rica", record.competition):
        return record.is_final and "place" not in words
    if record.is_final or "semi" in words or "replay" in words:
        return True
    if is_one_of(FA_CUP, record.competition):
        return day >= date(2024, 7, 1) or ("quarter" in words and day >= date(2016, 7, 1))
    return not (is_one_of(LEAGUE_CUP, record.competition) and day >= date(2018, 7, 1))


def in_force(rules: Sequence[Rule[T]], competition: str, day: date) -> Rule[T]:
    """The competition's own latest rule, or else the latest for any."""
    holding = [rule for rule in rules if rule.since <= day]
    own = [rule for rule in holding if rule.competition and is_one_of(rule.competition, competition)]
    return (own or [rule for rule in holding if not rule.competition])[-1]


def day_of(record: MatchRecord) -> date | None:
    """Its date, or else a day in the year that its season or competition names."""
    return record.date or _day_in(record.season) or _day_in(record.competition)


def season_name(code: str, day: date | None) -> str:
    """soccerdata's `2526` is 2025-26, given a day in it. Anything else comes back as it is."""
    for year in (day.year - 1, day.year) if day else ():
        if code.zfill(4) == f"{year % 100:02}{(year + 1) % 100:02}":
            return f"{year}-{(year + 1) % 100:02}"
    return code


@cache
def _day_in(season: str) -> date | None:
    """From `World Cup 1998` or `2018-19`: the summer of a tournament, or the winter of a season."""
    if not (found := re.search(r"\b((?:18|19|20)[0-9]{2})\b(\s*[-/–]\s*[0-9]{2})?", season)):
        return None
    return date(int(found[1]), 12, 1) if found[2] else date(int(found[1]), 6, 15)


@cache
def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.casefold()))


@cache
def is_one_of(names: str, competition: str) -> bool:
    """Whether the pattern `names` fits. A year may come before, and anything but another competition's words after."""
    words = _words(usual_name(competition))
    return bool(re.match(rf"([0-9 ]{{5,10}})?({names})\b", words)) and not _OTHER_COMPETITION.search(words)
