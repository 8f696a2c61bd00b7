"""A league forecast as JSON and as rows."""

from typing import Any

from subsim.analysis.league.aims import Aim
from subsim.analysis.league.forecast import Forecast, WithGain
from subsim.analysis.league.table import League
from subsim.football.chances import OUTCOMES
from subsim.football.sides import Sides
from subsim.render.league import rule_words, words

Json = dict[str, Any]


def league_json(found: Forecast) -> Json:
    league, stakes = found.league, found.stakes
    return {
        "name": league.name,
        "as_of": league.as_of and league.as_of.isoformat(),
        "seasons": found.seasons,
        "seed": found.seed,
        "source": words.source_line(found),
        "tie_breakers": list(rule_words.TIE_BREAKERS[league.rules.tie_break]),
        "rules": _rules(found),
        "fixtures_inferred": league.inferred,
        "to_go": league.to_go,
        "level": [[league.teams[team] for team in tie] for tie in league.unbroken_ties],
        "matches_with_odds": found.ratings.with_odds,
        "teams": [_team(found, team) | {"places": found.places[team].tolist()} for team in league.order],
        "fixtures": [_fixture(found, fixture) for fixture in range(len(league.fixtures))],
        "with_gain": found.with_gain and _with_gain(found, found.with_gain),
        "match": stakes and _fixture(found, stakes.fixture) | {"aims": Sides(*map(_aim, stakes.aims))},
        "stakes": stakes and Sides(*(_by_outcome(own) for own in stakes.chances)),
        "notes": _notes(league),
    }


def _rules(found: Forecast) -> Json:
    rules, zones = found.league.rules, found.zones
    known = {"tie_break": rules.tie_break, "top": zones.top_is_known, "relegated": zones.drop_is_known}
    return {
        "meetings": rules.meetings,
        "meetings_from": rules.basis,
        "win_points": rules.win_points,
        "split": [group.teams for group in rules.split],
        "decides_title": zones.is_final,
        "top": zones.top,
        "relegated": zones.relegated,
        "play_off": zones.play_off,
        "assumed": [rule for rule, is_known in known.items() if not is_known],
    }


def _notes(league: League) -> list[str]:
    is_plain = not league.inferred and league.rules.ending == "final"
    schedule = (
        []
        if is_plain
        else [" ".join([*rule_words.schedule_sentences(league), rule_words.venues_sentence(league)]).strip()]
    )
    return schedule + [f"{words.tie_sentence(league, tie)}." for tie in league.unbroken_ties]


def team_rows(found: Forecast) -> list[Json]:
    return [
        _team(found, team)
        | {f"place_{at}": chance for at, chance in enumerate(found.places[team].tolist(), 1)}
        | ({"source": found.league.credit} if found.league.credit else {})
        for team in found.league.order
    ]


def _by_outcome(chances: Any) -> Json:
    return dict(zip(OUTCOMES, map(float, chances), strict=True))


def _team(found: Forecast, team: int) -> Json:
    league, standings = found.league, found.league.standings
    return {
        "team": league.teams[team],
        "played": int(standings.played[team]),
        "points": int(standings.points[team]),
        "goal_difference": int(standings.goal_difference[team]),
        "goals": int(standings.goals[team]),
        "deducted": league.deductions.get(league.teams[team], 0),
        "expected_points": float(found.expected_points[team]),
    }


def _fixture(found: Forecast, fixture: int) -> Json:
    home, away = (found.league.teams[team] for team in found.league.fixtures[fixture])
    return {"home": home, "away": away, "chances": _by_outcome(found.chances[fixture])}


def _aim(aim: Aim) -> Json:
    return {"aim": aim.name, "first": aim.first, "last": aim.last}


def _with_gain(found: Forecast, gain: WithGain) -> Json:
    return {
        "team": found.league.teams[gain.team],
        "gain": gain.points,
        "expected_points": gain.expected_points,
        "places": gain.places.tolist(),
        "aims": [
            _aim(one.aim)
            | {
                "without": one.before,
                "with": one.after,
                "change": one.difference,
                "standard_error": one.error,
            }
            for one in found.shifts
        ],
    }
