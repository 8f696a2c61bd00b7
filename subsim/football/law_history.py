"""The laws that a real match was played under: as typed, else by its date and competition, else by its season."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from subsim.football.clock import END_OF_NORMAL_TIME
from subsim.football.competitions import (
    ANY,
    EURO,
    FA_CUP,
    FOOTBALL_LEAGUE,
    LEAGUE_CUP,
    PREMIER_LEAGUE,
    UEFA_CUPS,
    WORLD_CUP,
    Rule,
    day_of,
    in_force,
    is_one_of,
)
from subsim.football.laws import TODAYS_LAWS, Laws
from subsim.football.record import LawBasis, LawsFrom, MatchRecord
from subsim.football.sides import SIDES

THREE, FIVE = 3, TODAYS_LAWS.changes
FIVE_ALLOWED = date(2020, 5, 8)
FIVE_USUAL = date(2022, 7, 1)
CONCUSSION_TRIALS = date(2021, 1, 1)
ENOUGH_TO_TELL = 10
"""The matches that show the most changes that a season allowed."""
FEWEST_SHOWING = 3
"""Fewer matches with so many changes may be down to concussion, or to errors."""

_FIVE_FROM_THE_START = "([a-z1]+ )?(bundesliga|la ?liga|serie a|ligue 1|eredivisie|primeira liga)"
_NATIONAL_LEAGUE = "(english |england |vanarama )?national league"
_WOMENS_EURO = "(uefa )?women ?s (euros?|european championship)"


class Ruling(NamedTuple):
    """One law. A change in extra time, or a golden goal, counts as 1."""

    likely: int
    surely: int
    basis: LawBasis


FACTS: dict[str, tuple[Rule[tuple[int, int]], ...]] = {
    "changes": (
        Rule(WORLD_CUP, date.min, (0, 0)),
        Rule(WORLD_CUP, date(1970, 1, 1), (2, 2)),
        # The third had to be a goalkeeper.
        Rule(WORLD_CUP, date(1994, 1, 1), (3, 2)),
        Rule(WORLD_CUP, date(1996, 1, 1), (3, 3)),
        Rule(f"{WORLD_CUP}|{EURO}|{PREMIER_LEAGUE}|{_FIVE_FROM_THE_START}", FIVE_ALLOWED, (5, 5)),
        Rule(UEFA_CUPS, date(2020, 8, 1), (5, 5)),
        Rule(PREMIER_LEAGUE, date(2020, 8, 1), (3, 3)),
        Rule(f"{PREMIER_LEAGUE}|{FOOTBALL_LEAGUE}|{FA_CUP}|{LEAGUE_CUP}", FIVE_USUAL, (5, 5)),
        Rule(_NATIONAL_LEAGUE, FIVE_USUAL, (3, 3)),
        Rule(_NATIONAL_LEAGUE, date(2023, 7, 1), (5, 3)),
        Rule(ANY, date.min, (0, 0)),
        Rule(ANY, date(1958, 7, 1), (1, 0)),
        Rule(ANY, date(1967, 7, 1), (2, 1)),
        Rule(ANY, date(1988, 7, 1), (2, 2)),
        Rule(ANY, date(1995, 7, 1), (3, 3)),
        # Five are only the most that a competition may allow.
        Rule(ANY, FIVE_ALLOWED, (5, 3)),
    ),
    "extra_time_change": (
        Rule(WORLD_CUP, date.min, (0, 0)),
        # These three were trials.
        Rule("(rio )?olympics?|rio", date(2016, 1, 1), (1, 0)),
        Rule(FA_CUP, date(2017, 3, 1), (1, 0)),
        Rule(_WOMENS_EURO, date(2017, 1, 1), (1, 0)),
        Rule(WORLD_CUP, date(2018, 1, 1), (1, 1)),
        Rule(f"{UEFA_CUPS}|{FA_CUP}", date(2018, 8, 1), (1, 1)),
        Rule(EURO, FIVE_ALLOWED, (1, 1)),
        Rule(ANY, date.min, (0, 0)),
        Rule(ANY, date(2018, 6, 1), (1, 0)),
    ),
    "golden_goal": (
        Rule(WORLD_CUP, date.min, (0, 0)),
        Rule(WORLD_CUP, date(1998, 1, 1), (1, 1)),
        Rule(WORLD_CUP, date(2004, 1, 1), (0, 0)),
        Rule(EURO, date(1996, 1, 1), (1, 1)),
        Rule(EURO, date(2002, 1, 1), (0, 0)),
        Rule(ANY, date.min, (0, 0)),
    ),
    "concussion_substitutes": (
        Rule(PREMIER_LEAGUE, date(2021, 2, 6), (1, 1)),
        Rule(WORLD_CUP, date(2022, 1, 1), (1, 1)),
        Rule(EURO, date.min, (0, 0)),
        Rule(EURO, date(2022, 1, 1), (1, 0)),
        Rule(ANY, date.min, (0, 0)),
        Rule(ANY, CONCUSSION_TRIALS, (1, 0)),
    ),
}
"""For each law, what a bench likely had and what it surely had."""
_UNDATED = {
    "changes": Ruling(FIVE, THREE, "assumed"),
    "extra_time_change": Ruling(1, 0, "assumed"),
    "golden_goal": Ruling(0, 0, "assumed"),
    "concussion_substitutes": Ruling(1, 0, "assumed"),
}


def with_laws(records: Sequence[MatchRecord], typed: Sequence[Mapping[str, int]]) -> list[MatchRecord]:
    """`records` are in date order, and `typed` has the keys that were given for each."""
    made = [_most_changes(record, in_all=False) for record in records]
    seasons = defaultdict(list)
    for at, record in enumerate(records):
        if record.events is not None:
            seasons[*record.season_key, bool(record.date and record.date >= FIVE_ALLOWED)].append(at)
    shown: dict[int, int | None] = {}
    for season in seasons.values():
        shown.update(zip(season, _shown_by([made[at] for at in season]), strict=True))
    return [_with_laws(record, typed[at], made[at], shown.get(at)) for at, record in enumerate(records)]


def had_golden_goals(record: MatchRecord) -> bool:
    """By its competition and date alone."""
    return bool(_ruling("golden_goal", record).likely)


def _with_laws(record: MatchRecord, typed: Mapping[str, int], made: int, shown: int | None) -> MatchRecord:
    def as_typed(law: str) -> Ruling | None:
        return Ruling(typed[law], typed[law], "typed") if law in typed else None

    concussion = _ruling("concussion_substitutes", record)
    has_concussion = bool(concussion.likely)
    changes = as_typed("changes") or _changes(_ruling("changes", record), made, shown, has_concussion)
    extra = as_typed("extra_time_change") or _extra_time_change(record, changes, made)
    golden = as_typed("golden_goal") or _golden_goal(record)
    laws = Laws(
        changes.likely,
        # A match that allowed more than five had rules of its own, so its windows are not known.
        windows=changes.likely if changes.likely > FIVE else TODAYS_LAWS.windows,
        extra_time_change=bool(extra.likely),
        concussion_substitutes=has_concussion,
        golden_goal=bool(golden.likely),
    )
    return replace(
        _without_silver_goals(_ended_by_golden_goal(record, laws)),
        laws=laws,
        sure_laws=replace(
            laws,
            changes=changes.surely,
            extra_time_change=bool(extra.surely),
            concussion_substitutes=bool(concussion.surely),
        ),
        laws_from=LawsFrom(changes.basis, extra.basis, golden.basis),
    )


def _ruling(law: str, record: MatchRecord) -> Ruling:
    if (day := day_of(record)) is None:
        return _UNDATED[law]
    return _ruling_on(law, record.competition, day)


@lru_cache(maxsize=4096)
def _ruling_on(law: str, competition: str, day: date) -> Ruling:
    rule = in_force(FACTS[law], competition, day)
    return Ruling(*rule.value, "competition" if rule.competition else "date")


def _most_changes(record: MatchRecord, *, in_all: bool) -> int:
    """By either side, in normal time or `in_all`, less those that a marked concussion gave it."""
    changes = [event for event in record.events or () if event.type == "sub"]
    sides = [event.side for event in changes if in_all or not event.minute.in_extra_time]
    concussions = sum(event.reason == "concussion" for event in changes)
    return max(0, max(map(sides.count, SIDES)) - concussions)


def _shown_by(made: Sequence[int]) -> list[int | None]:
    """The changes allowed in each match of a season. Some leagues went to five in the middle of one."""
    # Under five, four matches in five have a side that passes three; under three, next to none do.
    for_three = [0, *accumulate(-4 if count > THREE else 1 for count in made)]
    switch = for_three.index(max(for_three))
    before, after = made[:switch], made[switch:]
    if len(before) >= ENOUGH_TO_TELL and _kept_to(after) == FIVE:
        return [_kept_to(before)] * len(before) + [FIVE] * len(after)
    return [_kept_to(made)] * len(made)


def _kept_to(made: Sequence[int]) -> int | None:
    """The most changes that were at all common. None if the matches are too few to tell."""
    often = max(FEWEST_SHOWING, len(made) // ENOUGH_TO_TELL)
    if len(made) < often:
        return None
    common = sorted(made)[-often]
    if common > THREE:
        return FIVE
    return common if len(made) >= ENOUGH_TO_TELL else None


def _changes(known: Ruling, made: int, shown: int | None, has_concussion: bool) -> Ruling:
    """`made` in this match and `shown` by its season settle what is not `known`, or overrule what they disprove."""
    is_open = known.basis != "competition" or known.likely - known.surely > 1
    if shown is not None:
        if shown == known.surely == known.likely:
            return known
        fits = is_open and shown >= min(known.surely, THREE)
        return Ruling(shown, shown, "season") if fits or shown > known.likely else known
    if made > FIVE and (is_open or made > known.likely + 2):
        return Ruling(made, known.surely, "match")
    # One change more than the rest may be a concussion substitute that is not marked.
    proven = made if made == FIVE else made - has_concussion
    if proven > known.likely and known.likely < FIVE:
        return Ruling(FIVE if made > THREE else made, min(proven, FIVE), "match")
    if not is_open or min(proven, known.likely) <= known.surely:
        return known
    return Ruling(known.likely, min(proven, known.likely), "match" if made >= known.likely else known.basis)


def _extra_time_change(record: MatchRecord, changes: Ruling, made: int) -> Ruling:
    known = _ruling("extra_time_change", record)
    is_open = not known.surely and (known.likely or known.basis != "competition")
    if is_open and record.went_to_extra_time and _most_changes(record, in_all=True) > changes.likely >= made:
        return Ruling(1, int(not _ruling("concussion_substitutes", record).likely), "match")
    return known


def _golden_goal(record: MatchRecord) -> Ruling:
    known = _ruling("golden_goal", record)
    if (
        known.likely
        and sum(one.type == "goal" and one.minute.in_extra_time for one in record.events or ()) > 1
    ):
        return Ruling(0, 0, "match")
    return known


def _without_silver_goals(record: MatchRecord) -> MatchRecord:
    """At Euro 2004 a lead at extra time's interval ended the match, which the clock cannot follow."""
    day = day_of(record)
    if not (record.went_to_extra_time and day and day.year == 2004 and is_one_of(EURO, record.competition)):
        return record
    note = "Extra time has no chances or grades, since a silver goal could end it."
    return replace(record, no_chances_from=END_OF_NORMAL_TIME, notes=(*record.notes, note))


def _ended_by_golden_goal(record: MatchRecord, laws: Laws) -> MatchRecord:
    """The goal becomes the last event. Nothing after it was part of the match."""
    events = record.events or ()
    goal = next((one for one in events if one.type == "goal" and laws.goal_ends_match(one.minute)), None)
    if goal is None:
        return record
    before = [one for one in events if one.minute <= goal.minute and one is not goal]
    notes = record.notes
    if len(before) + 1 < len(events):
        notes += (f"What is listed after the golden goal ({goal.minute}) is left out.",)
    return replace(record, events=(*before, goal), notes=notes)
