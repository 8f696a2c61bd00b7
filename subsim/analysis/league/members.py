"""Which teams make up a league, and the names that only seem to."""

import datetime
from collections import Counter
from itertools import combinations, groupby
from statistics import median_low

from subsim.analysis.league.names import are_alike
from subsim.analysis.league.seasons import Records, is_after
from subsim.analysis.league.stages import linked_teams, matches_each
from subsim.errors import SubsimError, TooLargeError, quoted, warn
from subsim.football.record import MatchRecord

MOST_TEAMS, MOST_MATCHES = 40, 2000
FEW_TEAMS = 5


def check_size(teams: int, matches: int, most_teams: int = MOST_TEAMS) -> None:
    if teams > most_teams or matches > MOST_MATCHES:
        cause = f"there are {teams:,} teams and {matches:,} matches"
        cure = f"Give one season of one league, with at most {MOST_TEAMS} teams and {MOST_MATCHES:,} matches."
        raise TooLargeError(cause, cure)


def of_the_league(matches: Records, as_of: datetime.date | None) -> list[MatchRecord]:
    """The matches among the league's own teams. A name that is likely a mistake is refused."""
    playing = matches_each(match for match in matches if not match.cancelled).keys()
    if not playing:
        raise SubsimError("every match is cancelled", "Give a season's results.")
    for team in sorted(matches_each(matches).keys() - playing):
        warn(f"all the matches of {quoted(team)} were cancelled, so they are left out.")
    kept = [match for match in matches if playing >= {*match.teams}]
    check_size(len(playing), len(kept))
    for without_doubtful in (_without_misspellings, _without_rare_names, _without_second_name):
        kept = without_doubtful(kept, as_of)
    for match in kept:
        if match.teams.home == match.teams.away:
            raise SubsimError(f"{quoted(match.teams.home)} plays itself", "Correct one name.", match.place)
    _refuse_groups(kept)
    return kept


def _refuse_groups(matches: Records) -> None:
    """A league may fall into parts for its first few rounds, but seldom into parts of one size."""
    groups = sorted(set(linked_teams(matches, MOST_TEAMS).values()), key=min)
    if len(groups) < 2:
        return
    sizes = [len(group) for group in groups]
    rounds_to_tell = 3 if max(sizes) - min(sizes) <= 1 else 4
    if min(matches_each(matches).values()) >= rounds_to_tell:
        cause = f"{quoted(min(groups[0]))} and {quoted(min(groups[1]))} are in groups that never meet, as in a cup"
        raise SubsimError(cause, "Give one league or group at a time.")


def _without_misspellings(matches: list[MatchRecord], as_of: datetime.date | None) -> list[MatchRecord]:
    """Two real clubs with like names play on the same days, or have too many matches to be one."""
    counts = matches_each(matches)
    for usual, rare in combinations([team for team, _ in counts.most_common()], 2):
        # A slip adds a team. With an even number, Genk and Gent may both be waiting for their second match.
        is_suspect = len(counts) % 2 or 2 < counts[usual] + counts[rare] <= median_low(counts.values())
        if is_suspect and _could_be_one_club(usual, rare, counts, matches) and are_alike(usual, rare):
            cause = f"{quoted(rare)} looks like another spelling of {quoted(usual)}"
            cure = "Give the club one name. If they are two clubs, list a fixture between them."
            matches = _without(rare, matches, as_of, cause, cure)
    return matches


def _without_rare_names(matches: list[MatchRecord], as_of: datetime.date | None) -> list[MatchRecord]:
    (busiest, most), *counts = matches_each(matches).most_common()
    for team, count in counts:
        if count < most / 2 and most - count >= 4:
            cause = f"{quoted(team)} is in {count} of the matches and {quoted(busiest)} in {most}"
            cure = "Check that name's spelling, and give all of one league's results."
            matches = _without(team, matches, as_of, cause, cure)
    return matches


def _without_second_name(matches: list[MatchRecord], as_of: datetime.date | None) -> list[MatchRecord]:
    """A club under two unlike names shows as two teams that share one season's matches."""
    counts = matches_each(matches)
    if len(counts) < FEW_TEAMS:
        return matches
    *others, (idle, first), (idlest, second) = counts.most_common()
    if not _could_be_one_club(idle, idlest, counts, matches):
        return matches
    in_turn = (team for match in matches for team in match.teams if team in (idle, idlest))
    _, newer, *changes = (name for name, _ in groupby(in_turn))
    was_renamed = second >= 3 and not changes
    # Postponements would leave other teams short too.
    stands_out = len(counts) % 2 and (second >= 3 or 3 <= first + second <= others[-1][1])
    if not (was_renamed or stands_out):
        return matches
    cause = (
        f"{quoted(idle)} and {quoted(idlest)} never meet, and have only {first + second} matches between them"
    )
    cure = "If they are one club, give it one name. Otherwise add the matches that are missing."
    return _without(newer, matches, as_of, cause, cure)


def _could_be_one_club(team: str, other: str, counts: Counter[str], matches: Records) -> bool:
    """Whether they have one team's matches between them, and never meet or play on the same day."""
    between_them = counts[team] + counts[other]
    if between_them > max(counts.values()):
        return False
    days = {match.date or id(match) for match in matches if team in match.teams or other in match.teams}
    return len(days) == between_them


def _without(
    team: str, matches: list[MatchRecord], as_of: datetime.date | None, cause: str, cure: str
) -> list[MatchRecord]:
    """The other teams' matches, if this name first comes after the day. One that comes before it is refused."""
    if first := next((match for match in matches if team in match.teams), None):
        if not is_after(first, as_of):
            raise SubsimError(cause, cure, first.place)
        warn(f"{cause}, so the rows with {quoted(team)} are left out.", first.place, cure)
    return [match for match in matches if team not in match.teams]
