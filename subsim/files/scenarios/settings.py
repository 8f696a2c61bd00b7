"""The keys of a scenario other than its table."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from subsim.errors import SubsimError, located, quoted
from subsim.files.model import bundled_model
from subsim.files.scenarios.cells import pre_match_odds_of, rates_of, stakes_of
from subsim.files.syntax.nodes import (
    Entries,
    Node,
    entries_of,
    fields_of,
    is_blank,
    keys_of,
    name_of,
    text_of,
)
from subsim.files.syntax.text import folded
from subsim.files.syntax.values import (
    colour_of,
    number_of,
    parts_of,
    per_side,
    probability_of,
    score_of,
    whole_number_of,
)
from subsim.football.chances import LEAGUE_POINTS, Stakes, knockout_stakes
from subsim.football.sides import SIDES, Sides
from subsim.football.situation import Strength
from subsim.goals.hazard import MOST_MEN_SHORT
from subsim.goals.strength import rates_under
from subsim.scenario.scenario import Scenario

MOST_MATCHES = 100
MOST_RED_CARDS = MOST_MEN_SHORT
LONGEST_TEXT = 500

Fields = Mapping[str, Node]


def read_labels(scenario: Scenario, fields: Fields) -> Scenario:
    teams = Sides(
        *(
            name_of(fields[side], f"the {side} team") if side in fields else default
            for side, default in zip(SIDES, scenario.teams, strict=True)
        )
    )
    if folded(teams.home) == folded(teams.away):
        place = (fields.get("away") or fields["home"]).place
        raise SubsimError(f"both teams are called {quoted(teams.home)}", "Rename one.", place)
    name, source = (
        prose_of(fields[key], f"the {key}") if key in fields else None for key in ("name", "source")
    )
    return replace(scenario, name=name or scenario.name, source=source, teams=teams)


def prose_of(node: Node, what: str) -> str:
    text = text_of(node, what)
    if len(text) > LONGEST_TEXT:
        raise SubsimError(f"{what} is too long", f"Use at most {LONGEST_TEXT} characters.", node.place)
    return text


def yes_or_no(node: Node, what: str) -> bool:
    text = text_of(node, what)
    for answer, words in ((True, ("true", "yes", "y", "on", "1")), (False, ("false", "no", "n", "off", "0"))):
        if text.lower() in words:
            return answer
    raise SubsimError(f"{what} is {quoted(text)}", "Write true or false.", node.place)


def read_colours(scenario: Scenario, fields: Fields) -> Scenario:
    if "colours" not in fields:
        return scenario
    example = '{home: "#c8102e", away: navy}'
    for _, value in entries_of(fields["colours"], "colours", example):
        if is_blank(value):
            cure = f"Put quotes round a code, since # starts a comment: {example}."
            raise SubsimError("a colour is blank", cure, value.place)
    colours: Sides[str | None] = per_side(
        fields["colours"], "colours", example, lambda n, _: colour_of(n), None
    )
    return replace(scenario, colours=colours)


def read_score(scenario: Scenario, fields: Fields) -> Scenario:
    score = score_of(fields["score"]) if "score" in fields else None
    if "aggregate" not in fields:
        return replace(scenario, score=score)
    total, place = score_of(fields["aggregate"], "the aggregate"), fields["aggregate"].place
    if score is None:
        raise SubsimError(
            "there is an aggregate but no score", "Add this match's score, like score: 1-0.", place
        )
    if total.home < score.home or total.away < score.away:
        cure = "Give the total over both legs, this match's goals included, with today's home side first."
        raise SubsimError("the aggregate has fewer goals than the score", cure, place)
    first_leg = Sides(total.home - score.home, total.away - score.away)
    conditions = replace(scenario.conditions, carried_lead=first_leg.home - first_leg.away)
    return replace(scenario, score=score, first_leg=first_leg, conditions=conditions)


def read_stakes(scenario: Scenario, fields: Fields) -> Scenario:
    if "points" in fields:
        if "from_level" in fields:
            cause = "points and from_level both say what the results are worth"
            raise SubsimError(cause, "Remove one of them.", fields["points"].place)
        return replace(scenario, points=points_of(fields["points"]))
    if not (fields.keys() & {"from_level", "aggregate"} or scenario.conditions.clock.extra_time):
        return scenario
    typed = fields.get("from_level")
    from_level = probability_of(typed, "the chance of going through from level") if typed else Fraction(1, 2)
    return replace(scenario, points=knockout_stakes(from_level), knockout=True)


def read_aims(scenario: Scenario, fields: Fields) -> Scenario:
    if "aims" not in fields:
        return scenario
    node, example = fields["aims"], "{home: stay up, away: top four}"
    aims = Sides(*(name_of(part, "an aim") for part in parts_of(node, "aims", SIDES, example)))
    if "points" not in fields or not all(
        0 <= one <= 1 for stakes in points_of(fields["points"]) for one in stakes
    ):
        cure = "Give points as each side's chance of its aim after its own win, draw and loss, from 0 to 1."
        raise SubsimError("there are aims, but the points are not chances", cure, node.place)
    return replace(scenario, aims=aims)


def points_of(node: Node) -> Sides[Stakes]:
    if not names_sides(node):
        return Sides(stakes := stakes_of(node), stakes)
    example = "{home: [3, 1, 0], away: [1, 1, 0]}"
    return per_side(node, "points", example, lambda n, at: stakes_of(n, f"{SIDES[at]} points"), LEAGUE_POINTS)


def names_sides(node: Node) -> bool:
    return not keys_of(node).isdisjoint(SIDES)


def read_season(scenario: Scenario, fields: Fields) -> Scenario:
    if "season" not in fields:
        return scenario
    season = fields_of(fields["season"], "season", ("matches", "times"), "{matches: 38, times: 2.8}")
    matches = matches_of(season["matches"]) if "matches" in season else scenario.matches
    times = number_of(season["times"], "times", 0, matches) if "times" in season else None
    return replace(scenario, matches=matches, times=times)


def matches_of(node: Node) -> int:
    return whole_number_of(node, "matches", 1, MOST_MATCHES)


def read_teams_state(scenario: Scenario, fields: Fields) -> Scenario:
    conditions = scenario.conditions
    if "neutral" in fields:
        conditions = replace(conditions, neutral=yes_or_no(fields["neutral"], "neutral"))
    # Each is tried now, while its line is known.
    if node := fields.get("red_cards"):
        conditions = replace(conditions, red_cards=red_cards_of(node))
        with located(node.place):
            rates_under(conditions, scenario.model or bundled_model())
    if node := fields.get("strength"):
        conditions = replace(conditions, strength=strength_of(node))
        with located(node.place):
            rates_under(conditions, scenario.model or bundled_model())
    return replace(scenario, conditions=conditions)


def red_cards_of(node: Node) -> Sides[int]:
    """`{away: 1}`, `[0, 1]` or `0-1`."""
    if isinstance(node, Entries):
        cards = per_side(
            node, "red_cards", "{away: 1}", lambda n, _: whole_number_of(n, "red_cards", 0, 11), 0
        )
    else:
        cards = score_of(node, "the count of red cards")
    if max(cards) > MOST_RED_CARDS:
        cause = f"a side with {max(cards)} red cards cannot play on"
        raise SubsimError(cause, f"Give at most {MOST_RED_CARDS} a side.", node.place)
    return cards


def strength_of(node: Node) -> Strength:
    example = "{odds: [1.8, 3.6, 4.5]} or {expected_goals: [1.7, 1.0]}"
    given = fields_of(node, "strength", ("odds", "expected_goals"), example, {"xg": "expected_goals"})
    if len(given) != 1:
        raise SubsimError(
            "strength takes either odds or expected_goals", f"Write it like {example}.", node.place
        )
    if "odds" in given:
        return Strength(odds=pre_match_odds_of(given["odds"], "the pre-match odds"))
    goals = rates_of(given["expected_goals"], "expected_goals")
    if not all(Fraction(1, 20) <= mean <= 10 for mean in goals):
        cure = "Give each side's goals for the whole match, from 0.05 to 10."
        raise SubsimError("expected_goals is out of range", cure, node.place)
    return Strength(expected_goals=goals)
