"""Which teams make up a league, and the names that only seem to."""

import datetime
from collections import Counter
from itertools import combinations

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
    # After three rounds, a league does not fall into groups that have never met.
    groups = sorted(map(min, set(linked_teams(kept, MOST_TEAMS).values())))
    if len(groups) > 1 and min(matches_each(kept).values()) >= 3:
        cause = f"{quoted(groups[0])} and {quoted(groups[1])} are in groups that never meet, as in a cup"
        raise SubsimError(cause, "Give one league or group at a time.")
    return kept


def _without_misspellings(matches: list[MatchRecord], as_of: datetime.date | None) -> list[MatchRecord]:
    """Two real clubs with like names play on the same days, or have too many matches to be one."""
    counts = matches_each(matches)
    for usual, rare in combinations([team for team, _ in counts.most_common()], 2):
        if _could_be_one_club(usual, rare, counts, matches) and are_alike(usual, rare):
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
    # With so few matches it might be postponements, but those would leave other teams short too.
    stands_out = len(counts) % 2 and first + second >= 3 and others[-1][1] >= first + second
    if not (second >= 3 or stands_out) or not _could_be_one_club(idle, idlest, counts, matches):
        return matches
    earliest = next(match for match in matches if {idle, idlest} & {*match.teams})
    newer = idlest if idle in earliest.teams else idle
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
