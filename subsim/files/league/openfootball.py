"""Fixture lists of openfootball/football.json: every match of a season, with scores for those played."""

import re
from typing import Any

from subsim.errors import Place, SubsimError
from subsim.files.league.cut_off import CutOff, awaits_teams, note_awaiting
from subsim.files.matches.checks import MOST_GOALS
from subsim.files.matches.dates import not_a_date, read_dates
from subsim.files.matches.rows import whole_number
from subsim.files.matches.status import check_statuses, is_cancelled, is_finished, is_not_played
from subsim.files.syntax.json_reader import lines_with, parse_json
from subsim.files.syntax.text import tidy
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides

CREDIT = "data from openfootball (CC0)"
MARK = '"team1"'
_SEASON = re.compile(r"\s*\b([0-9]{4}(?:[/-][0-9]{2,4})?)$")
_TOURNAMENT = re.compile("apertura|clausura", re.IGNORECASE)
"""Latin American leagues play two in a year, each with its own table."""


def read_openfootball(text: str, file: str, cut_off: CutOff) -> list[MatchRecord]:
    document = parse_json(text, file, "Mend that line, or download the file again.", strict=False)
    listed = _listed(document, file)
    name = tidy(str(document.get("name") or ""))
    season = found[1] if (found := _SEASON.search(name)) else ""
    dates = read_dates((str(one.get("date") or "") for one in listed), file)
    lines, matches, awaiting = lines_with(text, MARK), [], []
    statuses: list[tuple[str, Place]] = []
    for number, one in enumerate(listed, 1):
        place = Place(file, lines[number - 1] if len(lines) == len(listed) else None)
        day, status = dates.get(str(one.get("date"))), str(one.get("status") or "")
        stage = tidy(f"{one.get('stage') or ''} {one.get('round') or ''}")
        tournament = _TOURNAMENT.search(stage)
        with cut_off.faults_on(day).at(place):
            teams = Sides(_team(one.get("team1")), _team(one.get("team2")))
            score = None if is_not_played(status) else cut_off.score_on(day, _score, one)
            if not score and awaits_teams(teams):
                awaiting.append(place)
                continue
            if score and dates and not day:
                raise not_a_date(str(one.get("date") or ""))
            if score and not cut_off.is_past(day):
                statuses.append((status, place))
            matches.append(
                MatchRecord(
                    str(number),
                    teams,
                    score if is_finished(status) else None,
                    day,
                    competition=_SEASON.sub("", name),
                    season=f"{season} {tournament[0]}" if tournament else season,
                    stage=stage,
                    cancelled=is_cancelled(status),
                    in_fixture_list=True,
                    credit=CREDIT,
                    place=place,
                )
            )
    note_awaiting(awaiting)
    check_statuses(statuses)
    return matches


def _listed(document: Any, file: str) -> list[dict[str, Any]]:
    """Older files hold their matches round by round."""
    try:
        rounds = document.get("rounds") or [{"matches": document["matches"]}]
        return [{"round": one.get("name")} | match for one in rounds for match in one["matches"]]
    except (AttributeError, KeyError, TypeError):
        cure = (
            'A fixture list is like {"matches": [{"date": ..., "team1": ..., "team2": ..., "score": ...}]}.'
        )
        raise SubsimError("there is no list of matches", cure, Place(file, 1)) from None


def _team(given: Any) -> str:
    name = given.get("name") if isinstance(given, dict) else given
    if not isinstance(name, str) or not tidy(name):
        raise SubsimError("a match lacks a team", "Give it a team1 and a team2.")
    return tidy(name)


def _score(match: dict[str, Any]) -> Sides[int] | None:
    given = match.get("score") or [match.get("score1"), match.get("score2")]
    goals = given.get("ft") if isinstance(given, dict) else given
    if not goals or goals == [None, None]:
        return None
    if not isinstance(goals, list) or len(goals) != 2:
        raise SubsimError("a score is not a pair of numbers", 'Write it like "score": {"ft": [2, 1]}.')
    return Sides(*(whole_number(str(count), "a score", 0, MOST_GOALS) for count in goals))
