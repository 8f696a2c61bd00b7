"""A real match at kick-off as a scenario: from its record, and any keys of its log or the command line."""

from dataclasses import replace
from fractions import Fraction

from subsim.errors import Place, SubsimError, warn
from subsim.files.matches.log import TIE_KEYS, Log
from subsim.files.scenarios.bench import has_line_up, names_subs
from subsim.files.scenarios.overrides import is_table, nested, overlaid
from subsim.files.scenarios.scenario import assembled
from subsim.files.scenarios.settings import Fields, yes_or_no
from subsim.files.scenarios.table import NamedTable, table_among
from subsim.files.syntax.nodes import Node, Scalar, from_python
from subsim.files.syntax.values import score_of
from subsim.football.clock import END_OF_NORMAL_TIME, KICK_OFF
from subsim.football.clubs import club_name
from subsim.football.competitions import leg_of
from subsim.football.laws import TODAYS_LAWS
from subsim.football.record import MatchRecord
from subsim.football.sides import SIDES, Sides
from subsim.football.stakes import PlayedFor, played_for, tie_lead
from subsim.goals.model import GoalModel
from subsim.scenario.implied import implied_rates
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import AS_IS, GoalsTable

LEVEL = Sides(0, 0)


def stakes_of(log: Log) -> PlayedFor:
    """What the match was played for, by its keys and else by its record."""
    record, fields = log.record, log.fields
    first_leg = _first_leg(log)
    away_goals = yes_or_no(fields["away_goals"], "away_goals") if "away_goals" in fields else None
    if away_goals and first_leg is None:
        cure = "Add its goals, with today's home side first, like first_leg: 1-2."
        raise SubsimError("away goals count, but there is no first leg", cure, fields["away_goals"].place)
    if away_goals and first_leg and record.shoot_out and tie_lead(first_leg, record.count("goal"), True):
        cause = "there is a shoot-out, but away goals had settled the tie"
        raise SubsimError(cause, "Check first_leg, or write away_goals: false.", fields["away_goals"].place)
    is_tie = "from_level" in fields or (
        "extra_time" in fields and yes_or_no(fields["extra_time"], "extra_time")
    )
    return played_for(record, first_leg, away_goals, has_points="points" in fields, is_typed_tie=is_tie)


def kick_off(log: Log, model: GoalModel | None, stakes: PlayedFor | None = None) -> Scenario:
    """`log` is from `read_logs`, which settles its laws. `stakes` are its own, if they are already worked out."""
    record, typed, stakes = log.record, _in_full(log.fields), stakes or stakes_of(log)
    place = record.place or Place(record.name)
    if "red_cards" in typed:
        cure = "List each under events, like {minute: 57, side: away, type: red}."
        raise SubsimError("red_cards does not say when they came", cure, typed["red_cards"].place)
    if has_line_up(typed):
        cause = "a log's bench cannot have a squad, an eleven, bookings or limits, which change as it goes on"
        raise SubsimError(cause, "Save one moment as a scenario, and add them there.", typed["bench"].place)
    teams = Sides(*map(club_name, record.teams))
    if teams.home.casefold() == teams.away.casefold():
        teams = record.teams
    from_record = {
        "name": " v ".join(teams),
        "source": " ".join([record.credit, *record.links]) or None,
        "home": teams.home,
        "away": teams.away,
        "neutral": record.neutral or None,
        "extra_time": record.extra_time or stakes.extra_time or None,
        "strength": {"odds": record.odds} if record.odds else None,
        "added_time": "real",
        "points": [stakes.win_points, 1, 0] if stakes.win_points else None,
        "from_level": 0.5 if stakes.is_tie and "points" not in typed else None,
        "aggregate": stakes.first_leg,
        "bench": {side: {"changes": min(record.laws.changes, TODAYS_LAWS.changes)} for side in SIDES},
    }
    fields = {key: from_python(value, place) for key, value in from_record.items() if value is not None}
    for key, node in typed.items():
        # A name stays as typed, unless it is a source's `newcastle-united`, as in a saved match.
        if not (
            key in SIDES and isinstance(node, Scalar) and node.text in record.teams and node.text.islower()
        ):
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
    if most > TODAYS_LAWS.changes:
        benches = (replace(bench, changes=most, windows=record.laws.windows) for bench in scenario.bench)
        scenario = replace(scenario, bench=Sides(*benches))
    return replace(scenario, laws=replace(record.laws, changes=most))


def _usual_table(fields: Fields, place: Place) -> Node:
    """As in a scenario, named subs need no tactics."""
    return from_python({AS_IS: {AS_IS: [1, 1]}} if names_subs(fields) else "standard", place)


def _in_full(typed: Fields) -> dict[str, Node]:
    """The short keys of a log as a scenario has them, and without those of a second leg."""
    fields = {key: node for key, node in typed.items() if key not in (*TIE_KEYS, "aggregate")}
    for key in ("odds", "expected_goals"):
        if key in fields and not is_table(prices := fields[key]):
            if "strength" in fields:
                raise SubsimError(f"{key} rates the teams a second time", "Rate them once.", prices.place)
            fields["strength"] = nested(fields.pop(key), key)
    if (ratings := fields.pop("ratings", None)) and "strength" not in fields:
        fields["strength"] = nested(ratings, "odds")
    return fields


def is_rated(log: Log) -> bool:
    """Whether its teams' strength is that of saved ratings, which any odds or expected goals replace."""
    others = {key: node for key, node in log.fields.items() if key != "ratings"}
    return "ratings" in log.fields and "strength" not in _in_full(others)


def _first_leg(log: Log) -> Sides[int] | None:
    fields = log.fields
    if node := fields.get("first_leg"):
        if "aggregate" in fields:
            raise SubsimError("first_leg and aggregate say the same", "Remove one of them.", node.place)
        return score_of(node, "first_leg")
    if node := fields.get("aggregate"):
        return _before_this_match(node, log.record)
    return _implied_first_leg(log.record, is_typed=bool(log.places))


def _before_this_match(aggregate: Node, record: MatchRecord) -> Sides[int]:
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


def _implied_first_leg(record: MatchRecord, *, is_typed: bool) -> Sides[int] | None:
    """For a second leg that went on after 90 minutes: the score that left it level, even on away goals."""
    if not (record.went_to_extra_time or record.shoot_out):
        return None
    home, away = record.count("goal", END_OF_NORMAL_TIME)
    if home == away:
        return Sides(away, home) if leg_of(record) else None
    # In a typed log an uneven score is as likely to be a goal left out.
    if is_typed:
        return None
    warn(
        f"{record.name} went on after 90 minutes at {home}-{away}, so it is read as a second leg, level on aggregate."
    )
    return Sides(away, home)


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
