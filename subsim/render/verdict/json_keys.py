"""What `subsim run --json` prints."""

from subsim.analysis.table.orders import ORDER_KEYS, Play, Result
from subsim.analysis.table.tactic_gaps import tactic_gaps
from subsim.football.sides import SIDES
from subsim.render.baseline.output import clock_json, gaps_json
from subsim.render.verdict.beliefs_output import beliefs_json
from subsim.render.verdict.table_json import Json, plan_json, reasoning_json
from subsim.scenario.scenario import Scenario


def scenario_json(scenario: Scenario) -> Json:
    """The keys that open every command's answer about a scenario."""
    return {
        "name": scenario.name,
        "source": scenario.source,
        "teams": scenario.teams,
        "table_kind": scenario.table_kind,
        "minute": scenario.minute,
        "score": scenario.score,
        "clock": None if scenario.now is None else str(scenario.now),
        **clock_json(scenario.conditions.clock),
    }


def play_json(play: Play) -> Json:
    return {
        "home_tactic": play.home_tactic,
        "away_tactic": play.away_tactic,
        "chances": play.chances,
        "home": play.home,
        "away": play.away,
    }


def run_json(result: Result) -> Json:
    check, season = result.reality, result.season
    plays = (result.home_first, result.away_first)
    return {
        **scenario_json(result.scenario),
        "points": {side: list(stakes) for side, stakes in zip(SIDES, result.scenario.points, strict=True)},
        "table": [play_json(play) for play in result.table],
        **{
            key: play_json(play) | plan_json(result.analysis, leader, SIDES)
            for leader, (key, play) in enumerate(zip(ORDER_KEYS, plays, strict=True))
        },
        "simultaneous": [
            {"home_mix": mixed.home_mix, "away_mix": mixed.away_mix, "home": mixed.home, "away": mixed.away}
            for mixed in result.simultaneous
        ],
        **reasoning_json(result.analysis, SIDES, "tactic"),
        **beliefs_json(result.scenario, result.beliefs),
        "tactic_gaps": gaps_json(tactic_gaps(result.scenario)),
        "season": {
            "matches": result.scenario.matches,
            "every_match": season.every_match,
            "expected": season.expected,
            "times": season.times,
        },
        "baseline": check
        and {"chances": check.chances, "source": check.source, "gap": check.gap, "far_off": check.far_off},
    }
