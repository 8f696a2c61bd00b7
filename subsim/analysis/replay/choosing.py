"""The matches of a source that the user asked for."""

import difflib
import re
from collections.abc import Sequence

from subsim.analysis.league.names import VERSUS, find_team
from subsim.errors import SubsimError, quoted, suggestion
from subsim.football.record import MatchRecord

MOST_LISTED = 6
MOST_TEAMS_LISTED = 40
_DATED = re.compile(r"(.*?)[\s,]*(?:on\s+)?([0-9]{4}-[0-9]{2}-[0-9]{2})")


def team_named(typed: str, records: Sequence[MatchRecord]) -> str:
    teams = sorted({team for record in records for team in record.teams})
    try:
        return teams[find_team(typed, teams)]
    except SubsimError as error:
        if "could be" in error.cause:
            raise
    if len(teams) > MOST_TEAMS_LISTED:
        teams = difflib.get_close_matches(typed[:200], teams, MOST_LISTED, 0)
    raise SubsimError(f"{quoted(typed)} is not a team in these matches", suggestion(typed, teams))


def of_season(typed: str | None, records: Sequence[MatchRecord]) -> list[MatchRecord]:
    if typed is None:
        return list(records)
    seasons = sorted({record.season for record in records} - {""})
    # A tournament may be filed under the season that ends in its year, and soccerdata writes 2025-26 as 2526.
    fitting = (
        [one for one in seasons if one == typed]
        or [one for one in seasons if one.startswith(typed[:4])]
        or [one for one in seasons if one[2:].replace("-", "") == typed]
        or _played_within(typed, records)
    )
    if len(fitting) != 1:
        cure = (
            suggestion(typed, fitting or seasons)
            if seasons
            else "These matches name no season, so leave it out."
        )
        raise SubsimError(f"{quoted(typed)} is not one of the seasons", cure)
    return [record for record in records if record.season == fitting[0]]


def _played_within(year: str, records: Sequence[MatchRecord]) -> list[str]:
    """The seasons that have no match in another year."""
    others = {record.season for record in records if str(record.date)[:4] != year}
    return sorted({record.season for record in records} - others - {""})


def match_named(typed: str, records: Sequence[MatchRecord]) -> MatchRecord:
    """By its id, by `HOME v AWAY` with or without a date after it, or by its date alone."""
    typed = typed.strip()
    found = [record for record in records if record.id.casefold() == typed.casefold()] or _described(
        typed, records
    )
    if len(found) > 1:
        cure = f"Give its id, or add its date, like '{found[0].name} {found[0].date}'. {_listed(found)}"
        raise SubsimError(f"{quoted(typed)} could be any of {len(found)} matches", cure)
    return found[0]


def _described(typed: str, records: Sequence[MatchRecord]) -> list[MatchRecord]:
    dated = _DATED.fullmatch(typed)
    fixture, day = dated.groups() if dated else (typed, None)
    found, parts = list(records), VERSUS.split(fixture)
    if len(parts) == 2:
        teams = tuple(team_named(part, records) for part in parts)
        found = [record for record in records if record.teams == teams]
        # On a neutral ground, nobody remembers who was listed first.
        found = found or [record for record in records if record.neutral and record.teams == teams[::-1]]
        if not found:
            near = sorted(records, key=lambda record: -len(set(teams) & set(record.teams)))
            raise SubsimError(f"there is no match {teams[0]} v {teams[1]}", _listed(near, "The nearest are"))
    elif fixture or not day:
        by_id = {record.id: record for record in records}
        near = [by_id[one] for one in difflib.get_close_matches(typed[:200], by_id, MOST_LISTED, 0)]
        cure = f"Give an id, or 'HOME v AWAY'. {_listed(near, 'The nearest are')}"
        raise SubsimError(f"{quoted(typed)} is not one of the matches", cure)
    if day and not (on_the_day := [record for record in found if str(record.date) == day]):
        raise SubsimError(f"there is no such match on {day}", _listed(found))
    return on_the_day if day else found


def _listed(records: Sequence[MatchRecord], opening: str = "Choose from") -> str:
    shown = [
        f"{one.id} ({one.name}, {one.date})" if one.date else f"{one.id} ({one.name})"
        for one in records[:MOST_LISTED]
    ]
    return f"{opening}: {'; '.join(shown)}."
