"""Tables of results: football-data.co.uk's season files, with several bookmakers' prices, and other sites' layouts."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.league.cut_off import CutOff, awaits_teams, note_awaiting
from subsim.files.matches.checks import lines_of
from subsim.files.matches.dates import not_a_date, read_dates
from subsim.files.matches.rows import score_in, yes_or_no
from subsim.files.matches.status import check_statuses, is_cancelled, is_finished, is_not_played
from subsim.files.scenarios.prices import USUAL_BOOK, implied_chance
from subsim.files.syntax.nodes import Scalar
from subsim.files.syntax.sheet import Sheet
from subsim.files.syntax.sheet_cells import is_blank
from subsim.files.syntax.text import folded, tidy
from subsim.football.record import MatchRecord
from subsim.football.sides import SIDES, Sides
from subsim.football.vocabulary import bare, decoded

BOOKS = ("psc", "avgc", "b365c", "bfec", "ps", "p", "avg", "bbav", "b365", "bw", "wh", "vc", "iw", "lb", "gb")
"""The best informed first: closing prices before earlier ones, and Pinnacle's or the average before the rest."""
PINNACLE, PINNACLE_STALE_FROM = ("psc", "ps", "p"), datetime.date(2025, 7, 23)
"""The site calls Pinnacle's prices out of date from that day."""
_OWN_PRICES = ("home_odds", "draw_odds", "away_odds")
_PRICES = {"own": _OWN_PRICES} | {book: tuple(book + outcome for outcome in "hda") for book in BOOKS}
_LATER_BOOKS = sorted(_PRICES, key=PINNACLE.__contains__)
_DETAILS = (
    *("div", "competition", "division", "league", "country", "season", "stage", "round"),
    *("date", "status", "letter", "notes", "neutral", "extra_time"),
)
OPTIONAL_COLUMNS = (*_DETAILS, *(column for columns in _PRICES.values() for column in columns))
_CREDITS = {
    ("fthg", "ftag"): "data from football-data.co.uk",
    ("hg", "ag"): "data from football-data.co.uk",
    ("seasonendyear", "homegoals"): "data from FBref (Sports Reference), by way of worldfootballR",
    ("wk", "matchreport"): "data from FBref (Sports Reference)",
    ("visitor", "hgoal", "vgoal"): "data from James P. Curley's engsoccerdata",
}
"""By the headings that give a publisher away."""
_LETTERS = {"H": "H", "D": "D", "A": "A", "1": "H", "X": "D", "2": "A"}
_COUNT_IN_BRACKETS = re.compile(r"\s*\(W?[0-9]{1,2}\)$")
"""footballcsv has `Arsenal FC (12)` for a team's twelfth match, and `(W32)` after a date for its week."""
_DOUBTFUL_PRICES = "Some prices were not real ones."


def read_football_data(sheet: Sheet, goals: Sequence[str], cut_off: CutOff) -> list[MatchRecord]:
    """Its matches and fixtures, with a season only where a column gives one. `goals` are the score's columns."""
    rows = {line: _by_name(dict(zip(sheet.columns, cells, strict=True))) for line, cells in sheet.rows}
    dates, matches = read_dates((cells["date"] for cells in rows.values()), sheet.file), []
    cut_off.check_order(dates, sheet.file)
    statuses: list[tuple[str, Place]] = []
    spellings: dict[str, str] = {}
    competitions: dict[str, str] = {}
    awaiting: list[Place] = []
    credit = next(
        (
            credit
            for marks, credit in _CREDITS.items()
            if set(marks) <= set(map(bare, sheet.headings.values()))
        ),
        "",
    )
    for line, cells in rows.items():
        day, place = dates.get(cells["date"]), Place(sheet.file, line)
        names = [_COUNT_IN_BRACKETS.sub("", cells[column]) for column in SIDES]
        if not any(names) and not day:
            if any(cells[column] for column in goals):
                warn("this row names no team and no day, so it is left out.", place)
            continue
        with cut_off.faults_on(day).at(place):
            teams = Sides(*(spellings.setdefault(folded(name), tidy(name)) for name in names))
            score = cut_off.score_on(
                day, score_in, {tidy(sheet.headings[column]): cells[column] for column in goals}
            )
            if not score and awaits_teams(teams):
                awaiting.append(place)
                continue
            if score and not day and (dates or cells["date"]):
                raise not_a_date(cells["date"])
            if score and not cut_off.is_past(day):
                statuses.append((cells["status"], place))
            competition = competitions.setdefault(folded(name := _competition(cells)), name)
            match = MatchRecord(
                str(line), teams, score, day, competition=competition, credit=credit, place=place
            )
            if not cut_off.is_past(day):
                _check_letter(cells, score)
            matches.append(_match(cells, goals, match))
    note_awaiting(awaiting)
    check_statuses(statuses)
    if noted := [
        match for match in matches if _DOUBTFUL_PRICES in match.notes and not cut_off.is_past(match.date)
    ]:
        warn(f"prices that no bookmaker would offer are not used{lines_of(noted)}.", Place(sheet.file))
    return matches


def _by_name(cells: dict[str, str]) -> dict[str, str]:
    """A missing column is blank."""
    return dict.fromkeys(_DETAILS, "") | cells | {"date": _COUNT_IN_BRACKETS.sub("", cells.get("date", ""))}


def _check_letter(cells: Any, score: Sides[int] | None) -> None:
    letter = _LETTERS.get(cells["letter"].upper())
    if not letter or not is_finished(cells["status"]) or is_not_played(cells["notes"]):
        return
    if not score:
        cause = f"the result is {quoted(cells['letter'])}, but there are no goals"
        raise SubsimError(cause, "Fill them in, or clear the result if the match is still to play.")
    if letter != _letter(score):
        cause = (
            f"the result is {quoted(cells['letter'])}, which contradicts the goals, {score.home}-{score.away}"
        )
        raise SubsimError(cause, "Correct one of them.")


def _match(cells: Any, goals: Sequence[str], match: MatchRecord) -> MatchRecord:
    """With what the row's other columns say."""
    if not all(match.teams) or match.teams.home == match.teams.away:
        raise SubsimError("a match needs two different teams", "Fill them in.")
    odds, doubtful = _best_odds(cells, match)
    cancelled = any(is_cancelled(cells[column]) for column in ("status", "notes", *goals))
    is_result = is_finished(cells["status"]) and not is_not_played(cells["notes"])
    return replace(
        match,
        score=match.score if is_result else None,
        season=tidy(cells["season"]),
        stage=tidy(" ".join(cells[name] for name in ("stage", "round") if not is_blank(cells[name]))),
        cancelled=cancelled,
        neutral=bool(yes_or_no(cells["neutral"], "neutral")),
        extra_time=bool(yes_or_no(cells["extra_time"], "extra_time")),
        odds=odds,
        notes=(_DOUBTFUL_PRICES,) if doubtful else (),
    )


def _competition(cells: Any) -> str:
    """With its country, since others have a Premier League too."""
    if cells["league"] and not cells["div"]:
        return decoded(tidy(f"{cells['country']} {cells['league']}"), "soccerdata")
    if not (named := cells["div"] or cells["competition"]) and cells["division"][:1].isdigit():
        return f"Division {tidy(cells['division'])}"
    return decoded(tidy(named or cells["division"]), "football-data", "soccerdata")


def _letter(score: Sides[int]) -> str:
    return "H" if score.home > score.away else "D" if score.home == score.away else "A"


def _best_odds(cells: Any, match: MatchRecord) -> tuple[tuple[float, float, float] | None, bool]:
    """The first full set of prices that makes a real book, and whether one before it did not."""
    doubtful = False
    for book in _LATER_BOOKS if match.date and match.date >= PINNACLE_STALE_FROM else _PRICES:
        if any(is_blank(cells.get(column, "")) for column in _PRICES[book]):
            continue
        try:
            home, draw, away = (implied_chance(Scalar(cells[one], Place("")), one) for one in _PRICES[book])
        except SubsimError:
            doubtful = True
            continue
        if min(home, draw, away) and USUAL_BOOK[0] <= home + draw + away <= USUAL_BOOK[1]:
            return (float(1 / home), float(1 / draw), float(1 / away)), doubtful
        doubtful = True
    return None, doubtful
