"""Which of a source's matches are in question: one competition, its latest seasons, and one name for each club."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter

from subsim.analysis.league.names import find_team, name_words
from subsim.errors import SubsimError, quoted, suggestion, warn
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides
from subsim.football.vocabulary import competitions_meant, decoded, usual_name

MOST_STRAYS, NEAR_DAYS, STRAY_AFTER_DAYS = 2, 10, 120

Records = Sequence[MatchRecord]


def is_after(match: MatchRecord, as_of: datetime.date | None) -> bool:
    """Whether it falls on or after the day, so that its result is not to be known."""
    return as_of is not None and (match.date is None or match.date >= as_of)


def is_result(match: MatchRecord, as_of: datetime.date | None) -> bool:
    return match.played and not is_after(match, as_of)


def in_competition(records: Records, typed: str | None) -> list[MatchRecord]:
    """The matches of the one competition that a name fits, loosely. With no name, all of them.

    A source that names no competition is taken to be the one asked for.
    """
    if typed is None:
        return list(records)
    names = sorted({one.competition for one in records})
    if names == [""]:
        return [
            replace(one, competition=decoded(typed.strip(), "football-data", "soccerdata")) for one in records
        ]
    meant = [name for name in names if usual_name(name) in competitions_meant(typed)]
    try:
        chosen = meant[0] if len(meant) == 1 else names[find_team(typed, names)]
    except SubsimError:
        raise SubsimError(f"{quoted(typed)} is not one competition here", suggestion(typed, names)) from None
    return [one for one in records if one.competition == chosen]


def seasons_until(records: Records, as_of: datetime.date | None) -> tuple[list[list[MatchRecord]], bool]:
    """Oldest first, up to the one in progress or next to start, and whether a later one follows it."""
    if not records:
        raise SubsimError("there are no matches", "Give a season's results.")
    begun = {one.competition for one in records if not is_after(one, as_of)}
    if len(begun) == 1:
        records = [one for one in records if one.competition in begun]
    if len(names := sorted({one.competition for one in records})) > 1:
        cure = f"Choose one with --competition: {', '.join(names[:30])}."
        raise SubsimError(f"these matches are from {len(names)} competitions", cure)
    if as_of and (undated := next((one for one in records if one.played and not one.date), None)):
        cure = "Give every result its date, or leave out --as-of."
        raise SubsimError(f"{undated.name} has no date, so it may be after {as_of}", cure, undated.place)
    _check_years(records, as_of)
    by_label: dict[str, list[MatchRecord]] = {}
    for match in sorted(records, key=_in_order_of_play):
        by_label.setdefault(match.season, []).append(match)
    seasons = _without_mislabelled(list(by_label.values()))
    for at, (season, following) in enumerate(pairwise(seasons)):
        starts, ends = following[0].date, season[-1].date
        if as_of and starts and ends and (as_of <= ends or as_of - ends < starts - as_of):
            return seasons[: at + 1], len(following) > MOST_STRAYS
    return seasons, False


def _without_mislabelled(seasons: list[list[MatchRecord]]) -> list[list[MatchRecord]]:
    """A match or two under a label of their own, on the dates of another season, belong to that one."""
    real = [season for season in seasons if len(season) > MOST_STRAYS]
    for strays in [season for season in seasons if len(season) <= MOST_STRAYS]:
        for season in real:
            if all(_is_during(stray, season) for stray in strays):
                label = season[0].season
                warn(
                    f"the season {quoted(strays[0].season)} is read as {quoted(label)}, by its date.",
                    strays[0].place,
                )
                season += [replace(stray, season=label) for stray in strays]
                season.sort(key=_in_order_of_play)
                seasons.remove(strays)
                break
    return seasons


def _is_during(match: MatchRecord, season: Records) -> bool:
    return any(match.date and one.date and abs((match.date - one.date).days) <= NEAR_DAYS for one in season)


def _in_order_of_play(match: MatchRecord) -> tuple[datetime.date, tuple[str, ...]]:
    """Undated matches stay as they are listed."""
    return (match.date, match.teams) if match.date else (datetime.date.max, ())


def _check_years(records: Records, as_of: datetime.date | None) -> None:
    """A mistyped year would make a season of one match, and take that match out of its own."""
    runs: list[list[MatchRecord]] = []
    last_day = datetime.date.min
    for day, match in sorted(((one.date, one) for one in records if one.date), key=itemgetter(0)):
        if (day - last_day).days > STRAY_AFTER_DAYS:
            runs.append([])
        runs[-1].append(match)
        last_day = day
    for run in runs:
        teams, pairs = {team for one in run for team in one.teams}, {one.teams for one in run}
        # A small group of qualifiers plays a whole round in one or two matches, months from the last.
        few = [other for other in runs if len(other) <= MOST_STRAYS and len(other) < len(teams) // 2]
        for stray in (match for other in few for match in other if is_result(match, as_of)):
            if len(run) > len(teams) and teams.issuperset(stray.teams) and stray.teams not in pairs:
                cause = f"{stray.name} is dated {stray.date}, months from the season that lacks it"
                raise SubsimError(cause, "Check its year.", stray.place)


def with_one_name_each(seasons: Sequence[Records]) -> list[list[MatchRecord]]:
    """`Ashby FC` and `Ashby` are one club, under the last season's first spelling, unless they play as two."""
    spellings: dict[tuple[str, ...], list[str]] = {}
    for team in dict.fromkeys(
        team for season in reversed(seasons) for match in season for team in match.teams
    ):
        spellings.setdefault(tuple(name_words(team)), []).append(team)
    played = [match for season in seasons for match in season if match.played]
    names = {
        other: first
        for first, *others in spellings.values()
        for other in others
        if not _are_two_clubs({first, other}, played)
    }
    if renamed := [one for one in names if any(one in match.teams for match in seasons[-1])]:
        more = f", and likewise for {len(renamed) - 1} more" if len(renamed) > 1 else ""
        warn(f"{quoted(renamed[0])} and {quoted(names[renamed[0]])} are taken to be one club{more}.")
    return [
        [replace(match, teams=Sides(*(names.get(team, team) for team in match.teams))) for match in season]
        for season in seasons
    ]


def _are_two_clubs(names: set[str], played: Records) -> bool:
    """Whether they meet, or play on the same day."""
    days = Counter(match.date or id(match) for match in played for team in match.teams if team in names)
    return max(days.values(), default=0) > 1
