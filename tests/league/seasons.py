"""Made-up seasons, with known ratings, in the layouts that users hold."""

import datetime
import json

import numpy as np
import pandas as pd
from scipy.stats import skellam

import subsim

NAMES = ("Man United", "Man City", "Nott'm Forest", "Wolves", "Sheffield United", "Köln")
OPENING_DAY = datetime.date(2023, 8, 13)


def meeting_twice(source, **options):
    """A small league, whose results alone do not show how often its pairs meet."""
    return subsim.load_league(source, **{"meetings": 2} | options)


def rounds_of(count):
    """A double round robin by the circle method."""
    first = []
    for turn in range(count - 1):
        circle = [0, *np.roll(np.arange(1, count), turn).tolist()]
        pairs = [(circle[at], circle[-1 - at]) for at in range(count // 2)]
        first.append([pair[::-1] if turn % 2 else pair for pair in pairs])
    return first + [[pair[::-1] for pair in pairs] for pairs in first]


def qualities(count):
    return np.linspace(0.3, -0.3, count)


def season(names=NAMES, seed=1, played=None):
    """football-data.co.uk's columns. Goals are Poisson, and the odds are the true chances plus a 5% margin."""
    random, quality, rows = np.random.default_rng(seed), qualities(len(names)), []
    for week, pairs in enumerate(rounds_of(len(names))[:played]):
        for home, away in pairs:
            gap = quality[home] - quality[away]
            means = 1.5 * np.exp(gap), 1.2 * np.exp(-gap)
            chances = skellam.sf(0, *means), skellam.pmf(0, *means), skellam.cdf(-1, *means)
            day = f"{OPENING_DAY + datetime.timedelta(7 * week):%d/%m/%Y}"
            prices = [round(1 / chance / 1.05, 2) for chance in chances]
            rows.append(["E0", day, names[home], names[away], *random.poisson(means), *prices])
    columns = ["Div", "Date", "HomeTeam", "AwayTeam", "FTHG", "FTAG", "B365H", "B365D", "B365A"]
    return pd.DataFrame(rows, columns=columns)


def twenty_teams(seed=1, played=19):
    return season([f"Team {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"], seed, played)


def without_odds(frame):
    return frame.drop(columns=["B365H", "B365D", "B365A"])


def own_layout(frame):
    names = {
        "Date": "date",
        "HomeTeam": "home",
        "AwayTeam": "away",
        "FTHG": "home_goals",
        "FTAG": "away_goals",
    }
    return frame[list(names)].rename(columns=names)


def fixture_list(frame, played):
    """As openfootball publishes it, with scores for the first `played` matches."""
    matches = [
        {
            "round": "Matchday",
            "date": str(pd.to_datetime(row.Date, dayfirst=True).date()),
            "team1": row.HomeTeam,
            "team2": row.AwayTeam,
            "score": {"ft": [row.FTHG, row.FTAG]} if row.Index < played else {},
        }
        for row in frame.itertuples()
    ]
    return json.dumps({"name": "Made-up League 2023/24", "matches": matches}, indent=2, ensure_ascii=False)


CLUBS = ("Ashby", "Birchley", "Elmton", "Firwood", "Hazelby", "Larchfield", "Oakham", "Yewdale")


def round_robins(meetings, teams=CLUBS, seed=0, year=2024, first_week=0, stage="Matchday"):
    """Low scores between equal teams, so that ties are common. One round a week from August."""
    random, rounds, rows = np.random.default_rng(seed), rounds_of(len(teams)) * meetings, []
    for week, pairs in enumerate(rounds[: meetings * (len(teams) - 1)], first_week):
        day = datetime.date(year, 8, 1) + datetime.timedelta(7 * week)
        rows += [
            (f"{stage} {week + 1}", str(day), teams[h], teams[a], *random.poisson(1.1, 2)) for h, a in pairs
        ]
    return pd.DataFrame(rows, columns=["round", "date", "home", "away", "home_goals", "away_goals"])


def plain_order(matches, teams, head_to_head=False, upper=()):
    """Top first, from rows of home, away and their goals. Each team comes with what it is sorted by."""

    def record(team, among):
        points = difference = goals = 0
        for home, away, home_goals, away_goals in matches:
            if team in (home, away) and home in among and away in among:
                own, other = (home_goals, away_goals) if team == home else (away_goals, home_goals)
                points += 3 if own > other else 1 if own == other else 0
                difference, goals = difference + own - other, goals + own
        return points, difference, goals

    overall, keys = {team: record(team, teams) for team in teams}, {}
    for team, (points, difference, goals) in overall.items():
        level = [one for one in teams if overall[one][0] == points and (one in upper) == (team in upper)]
        keys[team] = (
            team in upper,
            points,
            record(team, level)[:2] if head_to_head else (),
            difference,
            goals,
        )
    return dict(sorted(keys.items(), key=lambda item: item[1], reverse=True))


def rows_of(frame):
    return frame[["home", "away", "home_goals", "away_goals"]].to_numpy().tolist()


def with_split(meetings=3, again=1, seed=0, year=2024, head_to_head=False):
    """Eight teams, whose top and bottom four then play on apart. Also gives the final order."""
    first = round_robins(meetings, seed=seed, year=year)
    order = list(plain_order(rows_of(first), CLUBS, head_to_head))
    halves = [
        round_robins(again, teams, seed + 1, year, 7 * meetings, f"{name}, Matchday")
        for name, teams in (("Championship", order[:4]), ("Relegation", order[4:]))
    ]
    whole = pd.concat([first, *halves]).sort_values("date", kind="stable", ignore_index=True)
    return whole, plain_order(rows_of(whole), CLUBS, head_to_head, order[:4])


def as_fixture_list(frame, played=None, name="Made-up League 2024/25", **by_row):
    """As openfootball has it. `by_row` gives further keys, each as a dict by row."""
    matches = [
        {"round": row.round, "date": row.date, "team1": row.home, "team2": row.away}
        | {"score": {"ft": [row.home_goals, row.away_goals]} if played is None or at < played else {}}
        | {key: values[at] for key, values in by_row.items() if at in values}
        for at, row in enumerate(frame.itertuples())
    ]
    return json.dumps({"name": name, "matches": matches}, indent=1)


def results(*lines):
    """From lines like `Ash 2-1 Elm`."""
    rows = [(home, away, *map(int, score.split("-"))) for home, score, away in map(str.split, lines)]
    return pd.DataFrame(rows, columns=["home", "away", "home_goals", "away_goals"])
