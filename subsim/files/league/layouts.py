"""How tables of results head their columns, and what football-data.co.uk's codes stand for."""

from typing import NamedTuple


class Layout(NamedTuple):
    teams: tuple[str, str]
    goals: tuple[str, ...]
    """A column for each side, or one for the score."""
    credit: str = ""

    @property
    def columns(self) -> tuple[str, ...]:
        return (*self.teams, *self.goals)


CREDIT = "data from football-data.co.uk"
MAIN_LAYOUT = Layout(("hometeam", "awayteam"), ("fthg", "ftag"), CREDIT)
_TEAMS = (
    ("home", "away"),
    ("home_team", "away_team"),
    MAIN_LAYOUT.teams,
    ("team1", "team2"),
    ("team_1", "team_2"),
    ("ht", "at"),
    ("home", "visitor"),
)
_GOALS = (
    ("home_goals", "away_goals"),
    ("homegoals", "awaygoals"),
    ("hgoal", "vgoal"),
    ("home_score", "away_score"),
    ("score1", "score2"),
    ("score_1", "score_2"),
    ("ft",),
    ("score",),
    ("result",),
)
LAYOUTS = (
    *(Layout(teams, goals, CREDIT) for goals in (MAIN_LAYOUT.goals, ("hg", "ag")) for teams in _TEAMS),
    *(Layout(teams, goals) for goals in _GOALS for teams in _TEAMS),
)
HEADINGS = {
    "competition": ("div", "competition", "competition_name", "tournament"),
    "division": ("division", "tier"),
    "status": ("status", "match_status", "status_short"),
    "letter": ("ftr", "res"),
    **{name: (name,) for name in ("date", "country", "league", "season", "stage", "round", "notes")},
    **{name: (name,) for name in ("neutral", "extra_time")},
}
"""The optional columns, each with its spellings. The first that is filled in counts."""
_DIVISIONS = {
    "E0": "Premier League",
    "E1": "Championship",
    "E2": "League One",
    "E3": "League Two",
    "SC0": "Scottish Premiership",
    "SC1": "Scottish Championship",
    "SC2": "Scottish League One",
    "SC3": "Scottish League Two",
    "D1": "Bundesliga",
    "D2": "2. Bundesliga",
    "SP1": "La Liga",
    "I1": "Serie A",
    "F1": "Ligue 1",
    "N1": "Eredivisie",
    "B1": "Belgian Pro League",
    "P1": "Primeira Liga",
    "G1": "Greek Super League",
}


def division_name(code: str) -> str:
    """`E0` is the Premier League. Any other name comes back as it is."""
    return _DIVISIONS.get(code.upper(), code)
