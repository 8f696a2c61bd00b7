"""Rebuild late-season.md, its figure and its scenario: python -m reports.late_season MATCHES.csv"""

import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd

import subsim
from subsim.files.matches.sources import read_matches
from subsim.football.clubs import club_name
from subsim.football.sides import Sides
from subsim.render.recommendation import action_words

LAST_DAY, MINUTE = "2020-07-26", 70
CREDIT = (
    "[schochastics/football-data](https://github.com/schochastics/football-data) "
    "([ODC-By 1.0](https://opendatacommons.org/licenses/by/1-0/))"
)


def write_up(source: Path, folder: Path) -> None:
    every_league = pd.read_csv(source)
    matches = [
        replace(
            match, teams=Sides(*map(club_name, match.teams)), credit="schochastics/football-data (ODC-By 1.0)"
        )
        for match in read_matches(every_league[every_league.competition == "Premier League"])
    ]
    league = subsim.load_league(matches, as_of=LAST_DAY)
    aims = {"Leicester": "top 4", "Man Utd": "top 4"}
    found = subsim.forecast_league(league, team="Leicester", match="Leicester v Man Utd", aims=aims)
    found.write_scenario(folder / "late-season.yaml", force=True)
    found.plot()[0].savefig(folder / "late-season-places.png")

    for_places = subsim.load(folder / "late-season.yaml", minute=MINUTE, score="0-0")
    advised = subsim.solve_match(for_places).recommendation
    usual = [one.for_league_points for one in advised]
    # The prose below holds only while these do.
    assert [one.tactic for one in usual] == ["attack", "attack"]
    assert [one.tactic for one in advised] == ["attack", "as is"]
    assert advised.away.size in ("small", "nothing")
    home_plans, away_plans = (
        " | ".join(action_words(for_places, one) for one in pair) for pair in zip(usual, advised, strict=True)
    )
    limits = [
        subsim.baseline(
            MINUTE,
            "0-0",
            strength={"odds": (1 / found.chances[found.stakes.fixture]).tolist()},
            points=points,
        ).break_even
        for points in ([3, 1, 0], dict(zip(("home", "away"), map(list, found.stakes.chances), strict=True)))
    ]
    leicester, united = (" | ".join(f"{chance:.0%}" for chance in own) for own in found.stakes.chances)
    home_limits, away_limits = (
        " | ".join(f"{one[side].attack - 1:.0%} more" for one in limits) for side in (0, 1)
    )
    text = f"""\
# The last day, when a draw was not worth one point

Leicester City v Manchester United, 26 July 2020, 0-0 after {MINUTE} minutes. Played for league points, both benches
should use their last change to attack. Played for the top four, as it was, **Leicester should still attack, and United
should keep their shape**.

## The stakes

Before the last round United and Chelsea had 63 points, and Leicester 62. Two of the three would finish in the top
four. With the round played {found.seasons:,} times, on ratings from earlier results only:

| chance of the top four | after a win | a draw | a loss |
|---|---|---|---|
| Leicester | {leicester} |
| United | {united} |

For United a draw was as good as a win. For Leicester it would do only if Chelsea lost to Wolves, and United could
survive a loss only in that same case.

![Each team's chance of each place before the last round](late-season-places.png)

## The advice

| at 0-0 after {MINUTE} minutes, with one change left each | for 3, 1 and 0 points | for the top four |
|---|---|---|
| Leicester | {home_plans} |
| United | {away_plans} |
| To score 10% more, Leicester can afford to concede | {home_limits} |
| To score 10% more, United can afford to concede | {away_limits} |

- United's stakes are far from the usual ones. A goal gains them nothing but cover, so they can afford little risk
  for it. Their change is best kept in case of an injury.
- Leicester's are nearer the usual. Attacking adds {100 * advised.home.worth:.1f} percentage points to their chance,
  and is the better course for {advised.home.sure:.0%} of the plausible numbers.

## What this cannot say

- What attacking does comes from [real matches](../docs/standard-tactics.md), and is evidence, not proof. The last two
  rows of the table do not depend on it.
- The stakes are those before kick-off. In play the benches could follow Chelsea, who won 2-0. With Chelsea
  sure not to lose, a draw is worth nothing to Leicester, and a loss nothing to United.
- United won 2-0. One result neither proves nor refutes the advice.

To try other moments: `subsim match reports/late-season.yaml --minute 80 --score 0-0`. The method is in
[leagues](../docs/league.md). Match data: {CREDIT}.
"""
    (folder / "late-season.md").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write_up(Path(sys.argv[1]), Path(__file__).resolve().parent)
