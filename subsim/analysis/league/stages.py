"""What each match of a season is: part of the league proper, of a group after a split, or a play-off."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable
from math import comb
from statistics import median_high, median_low
from typing import NamedTuple

from subsim.analysis.league.seasons import Records
from subsim.errors import SubsimError, quoted
from subsim.football.record import MatchRecord

NEARLY_ALL = 0.9
MOST_PLAY_OFFS, SMALLEST_CUP, SMALLEST_GROUP = 6, 8, 3
_CUP = re.compile(
    r"\b(cup|cupen|copa|coppa|coupe|pokal|puchar|ta[cç]a|beker|trophy|libertadores|uefa"
    r"|(champions|europa|conference) league)\b",
    re.I,
)
_HOME_AND_AWAY = re.compile("qualif|nations league", re.I)
"""Such a group is a league, whatever cup it leads to."""
_KNOCKOUT = re.compile(r"finals?\b(?! (round|day))|finale\b|round of|last \d|\bleg\b|barrage", re.I)
_PLAY_OFF = re.compile(r"play[- ]?(off|out)|promotion|post[- ]?season", re.I)
_GROUP = re.compile(
    r"champion|relegation|europ|conference league|meister|qualifi|abstieg|upper|lower|top |bottom", re.I
)
_NUMBERED = re.compile(r"(matchday|round|week|runde)\W*\d+|\d+\W*(matchday|round|runde)|\W+\d+$", re.I)


class Stages(NamedTuple):
    regular: list[MatchRecord]
    groups: list[list[MatchRecord]]
    """Those that the rounds name, in no order."""
    play_offs: list[MatchRecord]


def matches_each(matches: Iterable[MatchRecord]) -> Counter[str]:
    return Counter(team for match in matches for team in match.teams)


def meetings_each(matches: Iterable[MatchRecord]) -> Counter[frozenset[str]]:
    return Counter(frozenset(match.teams) for match in matches)


def meetings_seen(matches: Records) -> int:
    """How often nearly every pair has met. Sources lose a match now and then."""
    pairs, counts = comb(len(matches_each(matches)), 2), sorted(meetings_each(matches).values(), reverse=True)
    needed = pairs - int((1 - NEARLY_ALL) * pairs)
    return counts[needed - 1] if 0 < needed <= len(counts) else 0


def is_round_robin(matches: Records) -> bool:
    meetings = meetings_each(matches)
    return len(meetings) == comb(len(matches_each(matches)), 2) and len(set(meetings.values())) == 1


def is_knockout(matches: Records, teams: int) -> bool:
    """Some teams play on, round after round or leg after leg, while a third of the league has stopped."""
    counts = matches_each(matches)
    return max(counts.values(), default=0) > 1 and len(counts) <= teams * 2 / 3


def comes_last(match: MatchRecord, league: Records) -> bool:
    """Whether both its teams had played all their league matches."""
    own = (one.date for one in league if one.date and {*one.teams} & {*match.teams})
    return match.date is None or match.date > max(own, default=datetime.date.min)


def refuse_cup(season: Records) -> None:
    name = season[0].competition
    if _CUP.search(words := name.replace("-", " ")) and not _HOME_AND_AWAY.search(words):
        raise SubsimError(f"{quoted(name)} is a cup, not a home-and-away league", "Give a league season.")
    ties = sum(match.neutral or match.extra_time or bool(_KNOCKOUT.search(match.stage)) for match in season)
    if ties > len(season) / 2 or _only_winners_go_on(season):
        cause = "these are cup ties or matches on neutral grounds, not a home-and-away league"
        raise SubsimError(cause, "Give a league season.")


def _only_winners_go_on(season: Records) -> bool:
    margins: dict[str, Counter[str]] = {}
    for match in season:
        lead = match.score.home - match.score.away if match.score else 0
        margins.setdefault(match.teams.home, Counter())[match.teams.away] += lead
        margins.setdefault(match.teams.away, Counter())[match.teams.home] -= lead
    went_on = [list(ties.values()) for ties in margins.values() if len(ties) > 1]
    behind_them = [margin for ties in went_on for margin in ties[:-1]]
    # Some ties are drawn and go to penalties.
    won = behind_them and min(behind_them) >= 0 and median_low(behind_them) > 0
    if len(margins) < SMALLEST_CUP or len(went_on) > len(margins) * 2 / 3 or not won:
        return False
    return len(went_on) >= len(margins) / 2 or any(len(ties) > 2 for ties in went_on)


def stages_of(season: Records) -> Stages:
    season = _without_rearranged(season)
    if stages := _split_by_any_name(season):
        return stages
    by_stage: dict[str, list[MatchRecord]] = {}
    for match in season:
        is_later = any(words.search(match.stage) for words in (_KNOCKOUT, _PLAY_OFF, _GROUP))
        by_stage.setdefault(_NUMBERED.sub("", match.stage) if is_later else "", []).append(match)
    # Where every round is a later one, the first is the league: "Championship, Matchday 1".
    regular = by_stage.pop("" if "" in by_stage else next(iter(by_stage)))
    regular, play_offs = _without_guests(regular)
    groups, teams = [], matches_each(regular).keys()
    for stage, listed in by_stage.items():
        play_offs += [match for match in listed if not teams >= {*match.teams}]
        matches = [match for match in listed if teams >= {*match.teams}]
        is_group = len(matches_each(matches)) >= SMALLEST_GROUP and not _KNOCKOUT.search(stage)
        if whole := whole_groups(matches, len(teams)):
            groups += whole
        elif is_group and not _PLAY_OFF.search(stage):
            groups += _parts(matches) if fall_into_groups(matches) else [matches]
        elif is_group and is_round_robin(matches):
            groups.append(matches)
        else:
            play_offs += matches
    return Stages(regular, groups, play_offs)


def _split_by_any_name(season: Records) -> Stages | None:
    """A whole round robin under one name, and then only whole smaller ones under others, like `Group A`."""
    opening = _NUMBERED.sub("", season[0].stage)
    regular = [match for match in season if _NUMBERED.sub("", match.stage) == opening]
    later = [match for match in season if _NUMBERED.sub("", match.stage) != opening]
    teams = matches_each(regular).keys()
    if not is_round_robin(regular) or teams != matches_each(later).keys():
        return None
    groups = whole_groups(later, len(teams))
    return Stages(regular, groups, []) if groups else None


def _parts(matches: Records) -> list[list[MatchRecord]]:
    """The matches of each set of teams that plays only among itself."""
    linked, parts = linked_teams(matches, 2 * len(matches)), dict[frozenset[str], list[MatchRecord]]()
    for match in matches:
        parts.setdefault(linked[match.teams.home], []).append(match)
    return list(parts.values())


def fall_into_groups(matches: Records) -> bool:
    sizes = [len(matches_each(part)) for part in _parts(matches)]
    return len(sizes) > 1 and min(sizes) >= SMALLEST_GROUP


def whole_groups(matches: Records, teams: int) -> list[list[MatchRecord]]:
    """The round robins, each smaller than the league, that these matches make. Empty unless they all do."""
    parts = _parts(matches)
    are_whole = all(
        SMALLEST_GROUP <= len(matches_each(part)) < teams and is_round_robin(part) for part in parts
    )
    return parts if are_whole else []


def _without_rearranged(season: Records) -> list[MatchRecord]:
    """A match that was put off may be listed twice, which gives both its teams one too many."""
    counts, kept = matches_each(season), []
    usual = median_high(counts.values())
    last_day = max((one.date for one in season if one.played and one.date), default=datetime.date.min)
    last_listed = {match.teams: match for match in season}
    for match in season:
        was_put_off = not match.played and (match.cancelled or (match.date and match.date < last_day))
        if (
            was_put_off
            and last_listed[match.teams] is not match
            and min(counts[one] for one in match.teams) > usual
        ):
            counts.subtract(match.teams)
        else:
            kept.append(match)
    return kept


def _without_guests(matches: Records) -> tuple[list[MatchRecord], list[MatchRecord]]:
    """The league, and any play-offs with clubs from another division. A misspelt name leaves a gap, and stays."""
    counts = matches_each(matches)
    usual = median_high(count for count in counts.values() if count > max(counts.values()) / 3)
    guests = {team for team, count in counts.items() if count <= MOST_PLAY_OFFS and count < usual / 2}
    league = [match for match in matches if guests.isdisjoint(match.teams)]
    ties = [match for match in matches if not guests.isdisjoint(match.teams)]
    if ties and meetings_seen(league):
        played = matches_each(league)
        hosts = matches_each(ties).keys() - guests
        if all(played[team] >= median_high(played.values()) for team in hosts) and all(
            comes_last(tie, league) for tie in ties
        ):
            return league, ties
    return list(matches), []


def beyond(matches: Records, meetings: int) -> tuple[list[MatchRecord], list[MatchRecord]]:
    """Each pair's first meetings, and the rest. Of too many, those that overuse one ground go first."""
    total, taken, hosted = meetings_each(matches), meetings_each(()), Counter[tuple[str, str]]()
    within, rest = [], []
    for match in matches:
        pair = frozenset(match.teams)
        if total[pair] <= meetings or (taken[pair] < meetings and hosted[match.teams] < meetings / 2):
            taken[pair] += 1
            hosted[match.teams] += 1
            within.append(match)
        else:
            total[pair] -= 1
            rest.append(match)
    return within, rest


def linked_teams(matches: Records, most: int) -> dict[str, frozenset[str]]:
    """Each team's set of those that it is linked to by matches. A match that would link too many is passed over."""
    linked = {team: frozenset([team]) for team in matches_each(matches)}
    for home, away in (match.teams for match in matches):
        if len(joined := linked[home] | linked[away]) <= most:
            linked.update(dict.fromkeys(joined, joined))
    return linked
