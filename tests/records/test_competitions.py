"""What a competition's name and date tell of what a match was played for."""

from datetime import date

import pytest

from subsim.football.competitions import win_points
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides


def match(competition="", day=None, **more):
    day = day and date.fromisoformat(day)
    return MatchRecord("1", Sides("Ashby", "Elmton"), Sides(0, 0), day, competition=competition, **more)


@pytest.mark.parametrize(
    ("competition", "day", "points"),
    [
        ("", "1975-03-01", 2),
        ("English First Division", "1981-05-02", 2),
        ("English First Division", "1981-08-29", 3),
        ("Premier League", "1992-08-15", 3),
        ("First Division", "1985-09-01", None),
        ("Serie A", "1994-05-01", 2),
        ("Serie A", "1994-09-04", 3),
        ("Ligue 1", "1988-09-01", 3),
        ("Ligue 1", "1993-09-01", 2),
        ("Ligue 1", "1994-07-29", 3),
        ("Bundesliga", "1995-06-17", 2),
        ("Bundesliga", "1995-08-11", 3),
        ("1990 FIFA Men's World Cup", None, 2),
        ("1994 FIFA Men's World Cup", "1994-06-17", 3),
        ("", "1995-08-19", 3),
        ("", None, 3),
    ],
)
def test_points_for_a_win(competition, day, points):
    assert win_points(match(competition, day)) == points
