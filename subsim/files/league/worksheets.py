"""A workbook whose sheets may be leagues, seasons, or parts of one season."""

import datetime
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from subsim.errors import SubsimError
from subsim.files.syntax.text import tidy
from subsim.football.record import MatchRecord
from subsim.football.vocabulary import decoded

_SEASON = re.compile(r"(19|20)[0-9]{2}( ?[-–_] ?([0-9]{2}){1,2})?")


def joined_sheets(sheets: Mapping[str, Sequence[MatchRecord]]) -> list[MatchRecord]:
    """The matches of all the sheets, each once. A title stands in for a season or competition that no column gives."""
    leagues: dict[str, list[MatchRecord]] = {}
    for title, listed in sheets.items():
        matches = list(listed)
        if (season := _SEASON.search(title)) and not any(match.date or match.season for match in matches):
            matches = [replace(match, season=season[0]) for match in matches]
        name = next((name for name, league in leagues.items() if _are_one_league(league, matches)), title)
        leagues[name] = _each_once(leagues.get(name, []), matches)
    titles = {name: decoded(tidy(name), "football-data") if len(leagues) > 1 else "" for name in leagues}
    return [
        replace(match, competition=match.competition or titles[name])
        for name, league in leagues.items()
        for match in league
    ]


def _key(match: MatchRecord) -> object:
    return match.competition, match.season, match.date, match.teams


def _are_one_league(league: Sequence[MatchRecord], sheet: Sequence[MatchRecord]) -> bool:
    """Whether they share most of their teams. The same clubs' men and women play through the same months."""
    teams, sheet_teams = ({team for match in part for team in match.teams} for part in (league, sheet))
    if len(teams & sheet_teams) <= min(len(teams), len(sheet_teams)) / 2:
        return False
    shared = set(map(_key, league)) & set(map(_key, sheet))
    days: list[list[datetime.date]] = [
        [match.date for match in part if match.date and match.played] for part in (league, sheet)
    ]
    repeats = {match.teams for match in league} & {match.teams for match in sheet}
    return bool(shared) or not repeats or not all(days) or max(map(min, days)) >= min(map(max, days))


def _each_once(league: Sequence[MatchRecord], sheet: Sequence[MatchRecord]) -> list[MatchRecord]:
    """A match on two sheets counts once, and its result outranks its fixture."""
    matches, position = list(league), {_key(match): at for at, match in enumerate(league)}
    for match in sheet:
        if (at := position.get(_key(match))) is None:
            matches.append(match)
        elif not matches[at].played:
            matches[at] = match
        elif match.played and match.score != matches[at].score:
            cause = f"{match.name} has another score in {matches[at].place}"
            cure = (
                "Correct one, or hide the sheet that should not count. If both were played, give their dates."
            )
            raise SubsimError(cause, cure, match.place)
    return matches
