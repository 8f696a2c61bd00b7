"""The seasons of matches whose source does not name them."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from subsim.football.record import MatchRecord

SHORTEST_BREAK_DAYS, LONGEST_PAUSE_DAYS, DAYS_A_YEAR = 28, 55, 365

Spell = list[MatchRecord]
"""Dated matches of one competition, in order, with no summer or winter break among them."""


def with_seasons(sources: Sequence[Sequence[MatchRecord]]) -> list[MatchRecord]:
    """Every source's matches, each with its season. A source may hold several, and a season may span sources."""
    unnamed = [source for source in sources if not any(match.season for match in source)]
    campaigns: dict[str, list[Spell]] = defaultdict(list)
    for spell in sorted((spell for source in unnamed for spell in _spells(source)), key=_opening):
        own = campaigns[spell[0].competition]
        if own and _carries_on(own[-1], spell):
            own[-1] += spell
        else:
            own.append(spell)
    labels = {id(match): _label(spell) for own in campaigns.values() for spell in own for match in spell}
    for source in unnamed:
        # A fixture with no date yet belongs to its source's latest season.
        latest = {match.competition: labels[id(match)] for match in _dated(source)}
        labels |= {id(match): latest.get(match.competition, "") for match in source if not match.date}
    return [
        replace(match, season=labels.get(id(match), match.season)) for source in sources for match in source
    ]


def _day(match: MatchRecord) -> datetime.date:
    return match.date or datetime.date.max


def _opening(spell: Spell) -> datetime.date:
    return _day(spell[0])


def _dated(matches: Iterable[MatchRecord]) -> list[MatchRecord]:
    return sorted((match for match in matches if match.date), key=_day)


def _label(spell: Spell) -> str:
    year = _opening(spell).year
    return f"{year}-{(year + 1) % 100:02}" if _opening(spell).month > 6 else str(year)


def _spells(matches: Iterable[MatchRecord]) -> list[Spell]:
    spells: dict[str, list[Spell]] = defaultdict(list)
    for match in _dated(matches):
        own = spells[match.competition]
        if not own or _follows_a_break(_day(match), own[-1]):
            own.append([])
        own[-1].append(match)
    return [spell for own in spells.values() for spell in own]


def _follows_a_break(day: datetime.date, spell: Spell) -> bool:
    """Winter leagues start again from July to September, and summer ones in the next spring."""
    gap, is_new_year = (day - _day(spell[-1])).days, day.year > _opening(spell).year
    if 7 <= day.month <= 9:
        return gap > (SHORTEST_BREAK_DAYS if is_new_year else LONGEST_PAUSE_DAYS)
    is_summer_league = _opening(spell).month <= 6
    return gap > DAYS_A_YEAR or (is_summer_league and is_new_year and gap > LONGEST_PAUSE_DAYS)


def _carries_on(campaign: Spell, spell: Spell) -> bool:
    """Whether the same teams go on to fixtures that they have yet to play. A new season would repeat some."""
    if (_opening(spell) - _day(campaign[-1])).days > DAYS_A_YEAR:
        return False
    fixtures = {match.teams for match in campaign}
    if any(match.teams in fixtures for match in spell):
        return False
    teams, later_teams = ({team for match in part for team in match.teams} for part in (campaign, spell))
    has_barely_begun = len(campaign) < len(teams)
    return later_teams <= teams or (has_barely_begun and bool(later_teams & teams))
