"""Picking from made-up tables the size of Transfermarkt's, beside pandas reading them, in CPU time.

Picking ends with the chosen matches as records, under their laws. Give a folder to keep the tables in.
"""

import sys
import tempfile
import time
import warnings
from functools import partial
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd

import subsim
from subsim.api.replay import Choice
from subsim.files.matches.log_sources import read_logs
from subsim.files.scenarios.overrides import NO_SETTINGS

LEAGUES = ["GB1", "ES1", "IT1", "FR1", "L1", "NL1", "PO1", "TR1", "RU1", *(f"X{n}" for n in range(9))]
SEASONS, CLUBS, SQUAD = range(2012, 2025), 20, 100
ROLES = ["Centre-Back", "Left-Back", "Central Midfield", "Right Winger", "Centre-Forward"]
CHOICES = {
    "one match": {"match": "2400"},
    "one club": {"team": "Club 1003"},
    "one season of a league": {"competition": "Premier League", "season": "2018"},
    "one season of all 18": {"season": "2018"},
}


def made_up_games(rng):
    rows = [
        (
            code,
            season,
            1000 + at * CLUBS + home,
            1000 + at * CLUBS + away,
            7 * ((home + away) % 19 + 19 * (home < away)),
        )
        for at, code in enumerate(LEAGUES)
        for season in SEASONS
        for home, away in permutations(range(CLUBS), 2)
    ]
    games = pd.DataFrame(rows, columns=["competition_id", "season", "home_club_id", "away_club_id", "day"])
    games.insert(0, "game_id", games.index)
    games["round"] = (games.day // 7 + 1).astype(str) + ". Matchday"
    games["date"] = pd.to_datetime(games.season.astype(str) + "-08-10") + pd.to_timedelta(
        games.pop("day"), "D"
    )
    for side in ("home", "away"):
        club = games[f"{side}_club_id"].astype(str)
        games[f"{side}_club_goals"] = rng.poisson(1.4, len(games))
        games[f"{side}_club_position"] = rng.integers(1, 21, len(games))
        games[f"{side}_club_name"] = "Football Club " + club
        games[f"{side}_club_manager_name"] = "Manager " + club + "-" + (games.season // 3).astype(str)
        games[f"{side}_club_formation"] = "4-2-3-1"
    url = "https://example.org/spielbericht/index/spielbericht/" + games.game_id.astype(str)
    return games.assign(
        stadium="The Ground",
        attendance=30_000,
        referee="A Referee",
        url=url,
        aggregate="1:1",
        competition_type="league",
    )


def made_up_events(games, rng):
    """Four changes and two cards a side, and the goals."""
    parts = []
    for side in ("home", "away"):
        bench = games[["date", "game_id"]].assign(club_id=games[f"{side}_club_id"])
        first = bench.club_id * SQUAD
        goals = bench.loc[bench.index.repeat(games[f"{side}_club_goals"])]
        about = ", Right-footed shot, 2. Goal of the Season Assist: , Cross, 1. Assist of the Season"
        scorer, minutes = goals.club_id * SQUAD + 9, rng.integers(1, 91, len(goals))
        parts.append(
            goals.assign(
                minute=minutes, type="Goals", player_id=scorer, description=about, player_assist_id=scorer - 1
            )
        )
        for shirt in (1, 2):
            card = {"type": "Cards", "description": "1. Yellow card  , Foul", "player_id": first + shirt}
            parts.append(bench.assign(minute=rng.integers(1, 91, len(bench)), **card))
        for shirt in (3, 4, 5, 6):
            who = {
                "player_id": first + shirt,
                "player_in_id": first + 10 + 2 * shirt,
                "description": ", Tactical",
            }
            allowed = (games.season > 2021) | (shirt < 6)
            parts.append(
                bench.assign(minute=rng.integers(46, 91, len(bench)), type="Substitutions", **who)[allowed]
            )
    events = (
        pd.concat(parts).sort_values("game_id").astype({"player_in_id": "Int64", "player_assist_id": "Int64"})
    )
    ids = [f"{one:032x}" for one in rng.integers(2**63, size=len(events))]
    return events.assign(game_event_id=ids, club_name="Club " + events.club_id.astype(str))


def write_tables(folder):
    rng = np.random.default_rng(0)
    games = made_up_games(rng)
    ids = pd.Series(range(1000 * SQUAD, (1000 + len(LEAGUES) * CLUBS) * SQUAD))
    players = pd.DataFrame(
        {"player_id": ids, "name": "Player " + ids.astype(str), "sub_position": np.array(ROLES)[ids % 5]}
    )
    for name, table in (("games", games), ("game_events", made_up_events(games, rng)), ("players", players)):
        table.to_csv(folder / f"{name}.csv", index=False)


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(folder):
    if not (folder / "games.csv").exists():
        write_tables(folder)
    tables = sorted(folder.glob("*.csv"))
    print(", ".join(f"{path.name}: {len(pd.read_csv(path)):,} rows" for path in tables))

    def pick(choice):
        return read_logs(folder, NO_SETTINGS, None, False, lambda _: None, Choice(**choice).needs)

    jobs = {f"Picking {label}": partial(pick, choice) for label, choice in CHOICES.items()}
    jobs["Picking one match and replaying it"] = partial(subsim.replay, folder, **CHOICES["one match"])
    for label, job in jobs.items():
        pairs = [(seconds(lambda: [*map(pd.read_csv, tables)]), seconds(job)) for _ in range(3)]
        plain, ours = map(min, zip(*pairs, strict=True))
        print(f"{label}: {ours:.1f} s, {ours / plain:.1f} times pandas' {plain:.1f} s")


if __name__ == "__main__":
    warnings.simplefilter("ignore", subsim.SubsimWarning)
    with tempfile.TemporaryDirectory() as name:
        compare(Path(sys.argv[1] if sys.argv[1:] else name))
