"""A real match at kick-off as a scenario: from its record, and any keys of its log or the command line."""

from dataclasses import replace
from fractions import Fraction

from subsim.errors import Place, SubsimError, warn
from subsim.files.matches.log import Log
from subsim.files.scenarios.bench import names_subs
from subsim.files.scenarios.overrides import is_table, nested, overlaid
from subsim.files.scenarios.scenario import assembled
from subsim.files.scenarios.settings import Fields
from subsim.files.scenarios.table import NamedTable, table_among
from subsim.files.syntax.nodes import Node, Scalar, from_python
from subsim.files.syntax.values import score_of
from subsim.football.clock import END_OF_NORMAL_TIME, KICK_OFF
from subsim.football.clubs import club_name
from subsim.football.record import MatchRecord
from subsim.football.sides import SIDES, Sides
from subsim.football.situation import score_with_lead
from subsim.goals.model import GoalModel
from subsim.scenario.implied import implied_rates
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import AS_IS, GoalsTable

LEVEL = Sides(0, 0)


def kick_off(log: Log, model: GoalModel | None) -> Scenario:
    """`log` is from `read_logs`, which settles its laws."""
    record, typed = log.record, _in_full(log.fields, log.record)
    place = record.place or Place(record.name)
    if "red_cards" in typed:
        cure = "List each under events, like {minute: 57, side: away, type: red}."
        raise SubsimError("red_cards does not say when they came", cure, typed["red_cards"].place)
    teams = Sides(*map(club_name, record.teams))
    if teams.home.casefold() == teams.away.casefold():
        teams = record.teams
    from_record = {
        "name": " v ".join(teams),
        "source": " ".join([record.credit, *record.links]) or None,
        "home": teams.home,
        "away": teams.away,
        "neutral": record.neutral or None,
        "extra_time": record.extra_time or None,
        "strength": {"odds": record.odds} if record.odds else None,
        "added_time": "real",
        "from_level": 0.5 if record.shoot_out and "points" not in typed else None,
        "aggregate": None if log.places or "aggregate" in typed else _implied_first_leg(record),
        "bench": {side: {"changes": record.laws.changes} for side in SIDES},
    }
    fields = {key: from_python(value, place) for key, value in from_record.items() if value is not None}
    for key, node in typed.items():
        fields[key] = overlaid(fields[key], node) if key == "bench" else node
    table = table_among(fields) or table_among({"effects": _usual_table(fields, place)})
    assert table is not None
    if table.table.chances:
        table = _as_goal_rates(table, record, fields, model)
    elif "minute" in typed:
        warn(
            "minute is ignored, as the whole match is replayed.",
            typed["minute"].place,
            "--at picks a moment.",
        )
    start = {"minute": Scalar(str(KICK_OFF), place), "score": from_python(LEVEL, place)}
    scenario = assembled(record.name, table, fields | start, model)
    most = max(record.laws.changes, *(bench.changes for bench in scenario.bench))
    return replace(scenario, laws=replace(record.laws, changes=most))


def _usual_table(fields: Fields, place: Place) -> Node:
    """As in a scenario, named subs need no tactics."""
    return from_python({AS_IS: {AS_IS: [1, 1]}} if names_subs(fields) else "standard", place)


def _in_full(typed: Fields, record: MatchRecord) -> dict[str, Node]:
    """The short keys of a log, as a scenario has them. Its aggregate becomes that at kick-off."""
    fields = dict(typed)
    for key in ("odds", "expected_goals"):
        if key in fields and not is_table(prices := fields[key]):
            if "strength" in fields:
                raise SubsimError(f"{key} rates the teams a second time", "Rate them once.", prices.place)
            fields["strength"] = nested(fields.pop(key), key)
    if node := fields.pop("first_leg", None):
        if "aggregate" in fields:
            raise SubsimError("first_leg and aggregate say the same", "Remove one of them.", node.place)
        fields["aggregate"] = from_python(score_of(node, "first_leg"), node.place)
    elif node := fields.get("aggregate"):
        fields["aggregate"] = from_python(_first_leg(node, record), node.place)
    return fields


def _first_leg(aggregate: Node, record: MatchRecord) -> Sides[int]:
    """An aggregate counts this match's goals, unless it has too few for that."""
    total, score = score_of(aggregate, "the aggregate"), record.count("goal")
    before = Sides(total.home - score.home, total.away - score.away)
    reading, before = ("the final one", before) if min(before) >= 0 else ("that at kick-off", total)
    if any(score):
        warn(
            f"the aggregate is read as {reading}, so the first leg's goals were {record.teams.home} "
            f"{before.home}, {record.teams.away} {before.away}.",
            aggregate.place,
            f"To say so, write first_leg: {before.home}-{before.away} instead.",
        )
    return before


def _implied_first_leg(record: MatchRecord) -> Sides[int] | None:
    """A published match that went to extra time or penalties from an uneven score was a second leg."""
    if not (record.went_to_extra_time or record.shoot_out):
        return None
    home, away = record.count("goal", END_OF_NORMAL_TIME)
    if home == away:
        return None
    warn(
        f"{record.name} went on after 90 minutes at {home}-{away}, so it is read as a second leg, level on aggregate."
    )
    return score_with_lead(away - home)


def _as_goal_rates(
    typed: NamedTable, record: MatchRecord, fields: Fields, model: GoalModel | None
) -> NamedTable:
    """Chances hold for one minute and score. The goal rates that they imply hold for all."""
    if "minute" not in fields:
        cause = f"a table of {typed.table.kind} holds for one minute only, and the log does not say which"
        raise SubsimError(cause, "Add it, like minute: 70, or use a rates or effects table.", typed.place)
    keys = {key: fields[key] for key in ("minute", "added_time", "extra_time", "aggregate") if key in fields}
    then = assembled(record.name, typed, keys | {"score": from_python(LEVEL, typed.place)}, model)
    then = replace(then, score=record.count("goal", then.now))
    rates = tuple(
        tuple(Sides(*(round(Fraction(rate), 6) for rate in cell)) for cell in row)
        for row in implied_rates(then)
    )
    warn(
        f"the {typed.table.kind} are turned into the goal rates that they imply at that minute.", typed.place
    )
    return typed._replace(table=GoalsTable("rates", rates))
