"""A scenario as YAML that reads back to the same result."""

import textwrap
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import product
from typing import Any

import numpy as np

from subsim.errors import Place
from subsim.files.model import real_changes
from subsim.files.syntax.nodes import from_python
from subsim.files.syntax.text import tidy
from subsim.files.syntax.yaml_writer import yaml_text
from subsim.football.chances import LEAGUE_STAKES, Chances
from subsim.football.clock import KICK_OFF, USUAL_ADDED_TIME
from subsim.football.laws import TODAYS_LAWS, Laws
from subsim.football.players import Player, Record
from subsim.football.record import Position
from subsim.football.sides import SIDES, Sides
from subsim.football.situation import USUAL_MATCHES, score_with_lead
from subsim.goals.changes import ADJUSTABLE, GOAL_ENDS
from subsim.scenario.bench import LIKE_FOR_LIKE, MOST_SUBS, NO_EFFECT, STANDINGS, Bench, HabitRule, Sub
from subsim.scenario.scenario import DEFAULT_TEAMS, Scenario
from subsim.scenario.table import StandardTactics, TypedTable, standard_table

Keys = dict[str, Any]
LARGEST_BOOK = Fraction(13, 10)


def scenario_yaml(scenario: Scenario, comments: Iterable[str] = ()) -> str:
    """The whole file, headed by the comments. The model is not part of it."""
    head = "".join(f"# {line}\n" for comment in comments for line in textwrap.wrap(tidy(comment), 108))
    return head + yaml_text(from_python(scenario_keys(scenario), Place(scenario.name)))


def scenario_keys(scenario: Scenario) -> Keys:
    """The keys of its file, as `from_dict` takes them. Those at their defaults are left out."""
    teams = zip(scenario.teams, DEFAULT_TEAMS, strict=True)
    season = {
        "matches": None if scenario.matches == USUAL_MATCHES else scenario.matches,
        "times": None if scenario.times is None else _number(scenario.times),
    }
    keys = {
        "name": scenario.name,
        "source": scenario.source,
        **_by_side(team if team != default else None for team, default in teams),
        "colours": _by_side(scenario.colours),
        **_situation_keys(scenario),
        **_law_keys(scenario.laws),
        **_stakes_keys(scenario),
        "aims": scenario.aims and _by_side(scenario.aims),
        "season": _given(season),
        **_table_keys(scenario.table, scenario.tactics),
        **_standard_keys(scenario),
        **_bench_keys(scenario),
    }
    return _given(keys)


def _given(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value is not None and value != {}}


def _by_side(values: Iterable[Any]) -> Keys:
    return _given(dict(zip(SIDES, values, strict=True)))


def _shared(values: Iterable[Any]) -> Any:
    """One value if the sides have the same."""
    home, away = values
    return home if home == away else _by_side((home, away))


def _number(value: Fraction | float) -> str:
    """A decimal wherever that is exact."""
    exact = Fraction(str(value))
    decimal = Decimal(exact.numerator) / exact.denominator
    return f"{decimal:f}" if Fraction(decimal) == exact else str(exact)


def _numbers(values: Iterable[Fraction | float]) -> list[str]:
    return [_number(value) for value in values]


def _pair(counts: Sequence[int]) -> str:
    return f"{counts[0]}-{counts[1]}"


def _prices(chances: Chances) -> list[str]:
    """A bookmaker's decimal prices that give just these chances, if there are any; or else the chances."""
    likeliest = max(chances)
    if all(chances):
        for thousandths in range(int(1000 / likeliest), max(1000, int(1000 / likeliest / LARGEST_BOOK)), -1):
            prices = [Fraction(thousandths, 1000) * likeliest / chance for chance in chances]
            if all(100 % price.denominator == 0 for price in prices):
                return _numbers(prices)
    return [f"{_number(100 * chance)}%" for chance in chances]


def _situation_keys(scenario: Scenario) -> Keys:
    score, carried, strength = scenario.score, scenario.carried_lead, scenario.strength
    keys: Keys = {
        "minute": None if scenario.now is None else str(scenario.now),
        "score": None if score is None else _pair(score),
        "added_time": _added_time(scenario),
        "extra_time": "true" if scenario.conditions.clock.extra_time else None,
        "neutral": "true" if scenario.conditions.neutral else None,
        "red_cards": _by_side(count or None for count in scenario.red_cards),
    }
    first_leg = scenario.first_leg
    if first_leg is None or first_leg.home - first_leg.away != carried:
        first_leg = score_with_lead(carried) if carried else None
    if first_leg and score is not None:
        keys["aggregate"] = _pair((score.home + first_leg.home, score.away + first_leg.away))
    if strength and strength.odds:
        keys["strength"] = {"odds": _prices(strength.odds)}
    elif strength and strength.expected_goals:
        keys["strength"] = {"expected_goals": _numbers(strength.expected_goals)}
    return keys


def _added_time(scenario: Scenario) -> Any:
    clock, real_by_default = scenario.conditions.clock, scenario.table.kind == "effects"
    if clock.real:
        return None if real_by_default else "real"
    if len(clock.added_time) > 1:
        return {minutes: _number(chance) for minutes, chance in clock.added_time}
    is_default = clock.longest_added_time == USUAL_ADDED_TIME and not real_by_default
    return None if is_default else clock.longest_added_time


def _stakes_keys(scenario: Scenario) -> Keys:
    if scenario.knockout:
        return {"from_level": _number(scenario.points.home.draw)}
    is_cup = scenario.conditions.clock.extra_time or scenario.carried_lead or scenario.first_leg
    if scenario.points == LEAGUE_STAKES and not is_cup:
        return {}
    return {"points": _shared(map(_numbers, scenario.points))}


def _law_keys(laws: Laws) -> Keys:
    return {
        "changes_allowed": None if laws.changes == TODAYS_LAWS.changes else laws.changes,
        "extra_time_change": None if laws.extra_time_change else "false",
        "golden_goal": "true" if laws.golden_goal else None,
    }


def _standard_keys(scenario: Scenario) -> Keys:
    """What the standard tactics are called, and those of their numbers that are not the model's."""
    table, typed = scenario.table, dict[str, Keys]()
    if table.roles is None:
        return {}
    if isinstance(table, StandardTactics) and _has_standard_cells(table):
        fitted, _ = real_changes(scenario.model)
        for change, end in product(ADJUSTABLE, GOAL_ENDS):
            own, usual = table.changes.multiplier(change, end), fitted.multiplier(change, end)
            if own != usual:
                in_proportion = own == usual.moved_to(own.middle)
                typed.setdefault(change, {})[end] = _number(own.middle) if in_proportion else _numbers(own)
    names = (
        {role: name for role, name in zip(roles, tactics, strict=True) if role and role != name.lower()}
        for roles, tactics in zip(table.roles, scenario.tactics, strict=True)
    )
    return {"change_effects": typed, "tactics": _by_side(names)}


def _has_standard_cells(table: StandardTactics) -> bool:
    """A replay's moment may have named players' effects folded into them."""
    return np.allclose(
        np.array(table.goals, float),
        np.array(standard_table(table.changes, table.usual, table.players).goals, float),
    )


def _table_keys(table: TypedTable, tactics: Sides[tuple[str, ...]]) -> Keys:
    if isinstance(table, StandardTactics) and _has_standard_cells(table):
        return {"effects": "standard"}
    cells: list[list[list[Any]]]
    if table.chances is not None:
        write = _prices if table.kind == "odds" else _chances
        cells = [[list(write(cell)) for cell in row] for row in table.chances]
    else:
        cells = [[list(_numbers(cell)) for cell in row] for row in table.goals or ()]
    for one in table.ranges:
        if not one.key:
            row, column, side = one.scales[0]
            cells[row][column][side] = _numbers((one.low, one.mid, one.high))
    rows = (dict(zip(tactics.away, row, strict=True)) for row in cells)
    keys: Keys = {table.kind: dict(zip(tactics.home, rows, strict=True))}
    return keys | {"ranges": "standard"} if table.roles else keys


def _chances(chances: Chances) -> list[str]:
    percentages = _numbers(100 * chance for chance in chances)
    return _numbers(chances) if any("/" in one for one in percentages) else percentages


def _bench_keys(scenario: Scenario) -> Keys:
    benches = scenario.bench
    # Beside a team sheet, a bench that is left out would be read as a usual one.
    has_sheet = any(one.has_team_sheet for one in benches)
    beliefs = _by_side(one.belief and _table_keys(one.belief.table, scenario.tactics) for one in benches)
    return {
        "injuries": _shared(
            _number(one.injuries) if isinstance(one.injuries, Fraction) else one.injuries for one in benches
        ),
        "short_handed": _shared(one.short_handed and _numbers(one.short_handed) for one in benches),
        "fresh_legs": _shared(_fresh_legs(one) for one in benches),
        "bench": _by_side(
            _bench(one, tactics) if one != Bench() or has_sheet else None
            for one, tactics in zip(benches, scenario.tactics, strict=True)
        ),
        "beliefs": beliefs | {"aware": "true"} if any(one.aware for one in benches) else beliefs,
    }


def _fresh_legs(bench: Bench) -> Any:
    if bench.fresh_legs == NO_EFFECT and bench.tired_from is None:
        return None
    scored, conceded = _numbers(bench.fresh_legs)
    if bench.tired_from is None:
        return [scored, conceded]
    return {"effect": [scored, conceded], "from": str(bench.tired_from)}


def _bench(bench: Bench, tactics: tuple[str, ...]) -> Keys:
    # So many can only have come as the rest of a squad, which is how they are read again.
    subs = bench.subs if len(bench.subs) <= MOST_SUBS else ()
    squad = _squad(bench)
    names = {one.name: _player(one.name, one.position, squad) for one in bench.starters}
    keys = {
        "playing": tactics[bench.playing],
        "changes": bench.changes,
        "windows": bench.windows,
        "costs": dict(zip(tactics, bench.costs, strict=True)) if bench.costs else None,
        "squad": squad,
        "eleven": list(names.values()) if bench.has_eleven else None,
        "subs": [_sub(sub, squad) for sub in subs] if subs or (squad and not bench.subs) else None,
        "booked": [names[name] for name in bench.booked] or None,
        "keep_on": [names[name] for name in bench.keep_on] or None,
        "off_by": {names[name]: str(minute) for name, minute in bench.off_by},
        "habit": None if bench.habit is None else [_rule(rule) for rule in bench.habit] or "never",
    }
    return _given(keys)


def _squad(bench: Bench) -> Keys:
    """Everyone who is known by position, if names alone could not say all."""
    offs = [Player(sub.off, sub.off_position) for sub in bench.subs if sub.off and sub.off_position]
    ons = [Player(sub.on, sub.position, sub.record) for sub in bench.subs if sub.position]
    players = {one.name: one for one in (*offs, *bench.starters, *ons)}
    if len(bench.subs) <= MOST_SUBS and not any(one.record for one in players.values()):
        return {}
    return {name: {"position": one.position, **_record(one.record)} for name, one in players.items()}


def _record(record: Record | None) -> Keys:
    figures = record._asdict() if record else {}
    return {key: _number(figure) for key, figure in figures.items() if figure or key != "penalties"}


def _player(name: str, position: Position | None, squad: Keys) -> str:
    return name if squad else f"{name} ({position})"


def _sub(sub: Sub, squad: Keys) -> Keys:
    since = None if sub.since == KICK_OFF and not sub.is_early else str(sub.since)
    if sub.position:
        off = sub.off and _player(sub.off, sub.off_position, squad)
        return _given({"on": _player(sub.on, sub.position, squad), "off": off, "from": since})
    return _given({"on": sub.on, "off": sub.off, "effect": _numbers(sub.effect), "from": since})


def _rule(rule: HabitRule) -> Keys:
    keys = {
        "play": rule.play[0] if len(rule.play) == 1 else list(rule.play),
        "from": None if rule.since == KICK_OFF and LIKE_FOR_LIKE not in rule.play else str(rule.since),
        "when": None if rule.when == STANDINGS else " or ".join(rule.when),
        "against": rule.against,
    }
    return _given(keys)
