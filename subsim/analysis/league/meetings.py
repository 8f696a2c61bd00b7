"""How often each pair meets: as given, as listed, as the competition or an earlier season has it, or twice if large."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import comb
from statistics import mean

from subsim.analysis.league.ranking import DRAW_POINTS
from subsim.analysis.league.rules import Group, Rules
from subsim.analysis.league.seasons import Records, is_after
from subsim.analysis.league.stages import (
    Stages,
    beyond,
    comes_last,
    fall_into_groups,
    is_knockout,
    is_round_robin,
    matches_each,
    meetings_each,
    meetings_seen,
    whole_groups,
)
from subsim.errors import Place, SubsimError
from subsim.football.record import MatchRecord

MOST_IN_GROUPS = 0.55
"""The largest share of pairs that a split leaves together."""
USUAL_SIZES = range(14, 25)
"""In leagues of these sizes pairs nearly always meet twice. In smaller ones they often meet more."""
LIST_FIXTURES = "list every fixture of the season, with no score for those not played"


def cannot_tell(why: str, place: Place | None = None) -> SubsimError:
    cure = f"Say how often each pair meets with --meetings N, adding --split N if the table splits; or {LIST_FIXTURES}."
    return SubsimError(f"{why}, so the file does not show how long the season is", cure, place)


def listed_twice(again: MatchRecord, season: Records) -> SubsimError:
    first = next(match for match in season if {*match.teams} == {*again.teams})
    first = next((match for match in season if match.teams == again.teams and match is not again), first)
    where = f" (first on line {first.place.line})" if first.place and first.place.line else ""
    cure = (
        "If that row is a repeat, remove it, and tell seasons apart with a season column. Otherwise say how often "
        "each pair meets with --meetings N: later matches are then left out as play-offs, or are those of a --split N."
    )
    return SubsimError(f"{again.name} is listed twice{where}", cure, again.place)


def points_each(matches: Records, win_points: int) -> Counter[str]:
    points: Counter[str] = Counter()
    for match in matches:
        if match.score:
            for team, own, other in zip(match.teams, match.score, reversed(match.score), strict=True):
                points[team] += win_points if own > other else DRAW_POINTS if own == other else 0
    return points


def leader_plays_on(counted: Records, later: Records, win_points: int) -> bool:
    """Play-offs for lesser prizes leave out the top team, so those that have it are for the title."""
    return any(leader in matches_each(later) for leader, _ in points_each(counted, win_points).most_common(1))


def named_split(stages: Stages) -> tuple[Group, ...]:
    """From the top. A team that is in no group keeps its place."""
    # The groups come in the same order whatever a win is worth.
    points, teams = points_each(stages.regular, win_points=3), matches_each(stages.regular).keys()
    groups = {frozenset(matches_each(group)): max(meetings_each(group).values()) for group in stages.groups}
    idle = teams - {team for group in groups for team in group}
    if sum(map(len, groups)) + len(idle) > len(teams) or (
        idle and not all(map(is_round_robin, stages.groups))
    ):
        return ()
    groups |= {frozenset([team]): 0 for team in idle}
    in_order = sorted(groups, key=lambda group: -mean(points[team] for team in group))
    return tuple(Group(len(group), groups[group]) for group in in_order) if stages.groups else ()


def is_listed(matches: Records) -> bool:
    """Whether the season's fixtures are there, and not just a postponed match or the coming weekend's."""
    last_day = max((one.date for one in matches if one.played and one.date), default=datetime.date.min)
    to_come = [one for one in matches if not one.played and (one.date is None or one.date >= last_day)]
    teams = len(matches_each(matches))
    if not all(one.in_fixture_list for one in matches):
        # A table of results often ends with the next few rounds, which stop short of a second round robin.
        if not to_come:
            return False
        stops_short = meetings_seen(matches) < 2 and not has_conferences(matches)
        if teams <= max(USUAL_SIZES) and stops_short and not is_round_robin(matches):
            return False
    if len(to_come) > teams // 2 or any(one.stage for one in to_come):
        return True
    return _has_run_its_course(matches) if all(one.played for one in matches) else is_round_robin(matches)


def _has_run_its_course(matches: Records) -> bool:
    """Whether every team has played as often, and more than it takes to meet all the others."""
    counts = matches_each(matches)
    return len({*counts.values()}) == 1 and min(counts.values()) >= len(counts)


def has_conferences(matches: Records) -> bool:
    """Many pairs have met again while many others have yet to meet, as no round robin would have it."""
    meetings, teams = meetings_each(matches), len(matches_each(matches))
    again, pairs = sum(count > 1 for count in meetings.values()), comb(teams, 2)
    many = max(2, len(meetings) / 4) if teams <= max(USUAL_SIZES) else teams / 2
    return again > many and pairs - len(meetings) > max(2, pairs / 4)


def uneven_season(matches: Records, has_ended: bool) -> tuple[list[MatchRecord], list[MatchRecord]]:
    """The regular season and the play-offs of a league that is no round robin, if the file plainly holds it all."""
    counts, played, regular, later = matches_each(matches), Counter[str](), [], []
    length = min(counts.values())
    for match in matches:
        if all(played[team] >= length for team in match.teams):
            later.append(match)
        else:
            regular.append(match)
            played.update(match.teams)
    shows_its_end = (
        has_ended or max(counts.values()) >= length + 3 or (not later and all(one.stage for one in matches))
    )
    if set(played.values()) != {length} or not shows_its_end:
        cause = "only matches played are listed, and not every pair meets equally often"
        raise SubsimError(
            f"{cause}, so the file does not show which are left", f"To forecast it, {LIST_FIXTURES}."
        )
    return regular, later


def rules_from_file(
    stages: Stages,
    earlier: Sequence[Stages],
    has_ended: bool,
    as_of: datetime.date | None,
    splits: bool,
    win_points: int,
) -> Rules:
    """For a competition that is not known. `splits` is whether the user says that it does."""
    matches, seen = stages.regular, meetings_seen(stages.regular)
    teams, past = len(matches_each(matches)), _latest_whole(earlier)
    past_split = named_split(past) if past and len(matches_each(past.regular)) == teams else ()
    if seen and stages.groups:
        return Rules(seen, "listed")
    has_ended = has_ended or any(one.date and comes_last(one, matches) for one in stages.play_offs)
    if is_listed(matches):
        regular, rest = beyond(matches, seen)
        groups = whole_groups(rest, teams) if seen and fall_into_groups(rest) else []
        split = named_split(Stages(regular, groups, [])) or past_split
        if seen and (splits or split):
            return Rules(seen, "listed", unknown_split=split)
        return _as_listed(matches, past, has_ended, win_points)
    if has_conferences(matches):
        return Rules(None, "listed", ending="unknown")
    if has_ended and (seen > 1 or (teams > 2 and is_round_robin(matches))):
        return Rules(seen, "listed")
    if past and (rules := _as_before(past, teams, splits, win_points)) and seen <= (rules.meetings or 0):
        return replace(rules, unknown_split=past_split)
    return _from_results(matches, as_of, splits)


def _from_results(matches: Records, as_of: datetime.date | None, splits: bool) -> Rules:
    """Where only this season's results speak: what they show, or twice in a league of a usual size."""
    seen, teams = meetings_seen(matches), len(matches_each(matches))
    rest = beyond(matches, seen)[1]
    # What follows the round robins shows that they are over. Few leagues have more than four, or three and a split.
    has_moved_on = (seen > 1 and is_knockout(rest, teams)) or (seen and splits and fall_into_groups(rest))
    if has_moved_on or seen >= (3 if splits else 4):
        return Rules(seen, "seen", ending="unknown" if seen % 2 and not splits else "final")
    if seen == 3 or (seen == 2 and _third_round_is_coming(rest, teams, as_of)):
        raise cannot_tell("pairs meet three times, and a fourth meeting or a split may follow")
    if seen == 1 and len(whole_groups(rest, teams)) > 1:
        raise cannot_tell("the second meetings fall into separate groups, as after a split")
    so_far = [match for match in matches if not is_after(match, as_of)]
    may_be_play_offs = seen == 2 and len(matches_each(rest)) <= teams * 2 / 3
    if seen < 2 or not (may_be_play_offs or splits):
        _check_grounds(so_far)
    if teams < min(USUAL_SIZES):
        raise cannot_tell(f"in a league of {teams} teams, pairs may meet two, three or four times")
    if teams > max(USUAL_SIZES) and seen < 2:
        raise cannot_tell(
            f"meeting twice would give each team {2 * (teams - 1)} matches, more than most leagues play"
        )
    # A match or two more may be a play-off, or the start of a third round of meetings.
    is_unclear = may_be_play_offs and not splits and not all(is_after(match, as_of) for match in rest)
    return Rules(2, "assumed", ending="unknown" if is_unclear else "final")


def _as_listed(matches: Records, past: Stages | None, has_ended: bool, win_points: int) -> Rules:
    seen, teams = meetings_seen(matches), len(matches_each(matches))
    rest = beyond(matches, seen)[1]
    if seen > 1 and is_knockout(rest, teams):
        return Rules(seen, "listed")
    is_even = bool(seen) and not rest
    rules = Rules(seen if is_even else None, "listed")
    if past and not past.groups and leader_plays_on(past.regular, past.play_offs, win_points):
        return replace(rules, ending="plays on")
    if has_conferences(matches) or (seen and fall_into_groups(rest)):
        return replace(rules, ending="unknown")
    if has_ended or (is_even and seen % 2 == 0) or (past and len(past.regular) == len(matches)):
        return rules
    # An odd number of meetings is just what comes before a split, and an uneven list may be part of a season.
    return replace(rules, ending="unknown")


def _third_round_is_coming(rest: Records, teams: int, as_of: datetime.date | None) -> bool:
    """Whether the rows after the day show the whole league meeting again."""
    is_everyone = len(matches_each(rest)) > teams * 2 / 3 and not fall_into_groups(rest)
    return is_everyone and all(is_after(match, as_of) for match in rest)


def _latest_whole(earlier: Sequence[Stages]) -> Stages | None:
    for stages in reversed(earlier):
        counts = matches_each(stages.regular)
        misspelt = {team for team, count in counts.items() if count < max(counts.values()) / 2}
        past = stages._replace(
            regular=[match for match in stages.regular if misspelt.isdisjoint(match.teams)]
        )
        if meetings_seen(past.regular) > 1 or is_round_robin(past.regular) or has_conferences(past.regular):
            return past if len(past.regular) > 1 else None
    return None


def _as_before(past: Stages, teams: int, splits: bool, win_points: int) -> Rules | None:
    """None where a league of another size met twice, as most do."""
    meetings, size = meetings_seen(past.regular), len(matches_each(past.regular))
    regular, rest = beyond(past.regular, meetings)
    went_on = len(matches_each(rest)) > size * 2 / 3 or leader_plays_on(
        regular, [*rest, *past.play_offs], win_points
    )
    if not meetings or (went_on and len(meetings_each(rest)) > MOST_IN_GROUPS * comb(size, 2)):
        raise cannot_tell("the season before did not have each pair meet equally often")
    if size == teams:
        return Rules(meetings, "earlier season", ending="plays on" if went_on and not splits else "final")
    if meetings != 2 or went_on or past.groups:
        raise cannot_tell(f"the season before had {size} teams, and was no double round robin")
    return None


def _check_grounds(matches: Records) -> None:
    """A second match at one ground speaks against a double round robin."""
    hosted, repeats = set(), []
    for match in matches:
        if match.teams in hosted:
            repeats.append(match)
        hosted.add(match.teams)
    if len(repeats) > 1:
        raise cannot_tell(f"{repeats[0].name} is played more than once at that ground", repeats[0].place)
    if repeats:
        raise listed_twice(repeats[0], matches)
