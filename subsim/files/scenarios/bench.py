"""The keys of a scenario that describe its benches."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from subsim.errors import Problems, SubsimError, quoted, warn
from subsim.files.model import warn_of_borrowed_players
from subsim.files.scenarios.bench_beliefs import read_beliefs
from subsim.files.scenarios.bench_habit import habit_of
from subsim.files.scenarios.bench_line_up import LINE_UP_KEYS, with_line_up
from subsim.files.scenarios.bench_players import is_team_sheet, minute_from, multipliers_of, subs_of
from subsim.files.scenarios.settings import Fields, names_sides
from subsim.files.syntax.nodes import Entries, Node, Scalar, entries_of, fields_of, text_of
from subsim.files.syntax.text import folded_key
from subsim.files.syntax.values import index_of, number_of, per_side, whole_number_of
from subsim.football.sides import SIDES, Sides
from subsim.scenario.bench import USUAL_TIRING, Bench
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

BENCH_KEYS = ("bench", "fresh_legs", "injuries", "short_handed", "beliefs")
MOST_INJURIES = Fraction(1, 10)
_SIDE_KEYS = ("playing", "changes", "windows", "costs", "subs", "habit", *LINE_UP_KEYS)
_EXAMPLE = "{home: {playing: keep going, changes: 1, windows: 3}}"


def read_benches(scenario: Scenario, fields: Fields) -> Scenario:
    given = _bench_fields(fields)
    benches, problems = list(scenario.bench), Problems()
    for read in (_with_changes, _with_subs, _with_habit, _with_fresh_legs, _with_injuries):
        for player in (0, 1):
            with problems.gathered():
                benches[player] = read(
                    replace(scenario, bench=Sides(*benches)), player, given[player], fields
                )
        problems.raise_any()
        if read is _with_changes and has_line_up(fields):
            scenario = with_usual_benches(replace(scenario, bench=Sides(*benches)), fields)
            benches = list(scenario.bench)
    scenario = replace(scenario, bench=Sides(*benches))
    if has_line_up(fields):
        _note_borrowed_figures(scenario)
    return read_beliefs(scenario, fields["beliefs"]) if "beliefs" in fields else scenario


def _note_borrowed_figures(scenario: Scenario) -> None:
    records = [one.record for bench in scenario.bench for one in bench.starters]
    records += [sub.record for bench in scenario.bench for sub in bench.subs]
    has_bookings = any(bench.booked for bench in scenario.bench)
    warn_of_borrowed_players(scenario.model, has_records=any(records), has_bookings=has_bookings)


def with_usual_benches(scenario: Scenario, fields: Fields) -> Scenario:
    """On the standard tactics, each bench has what real ones have left, unless that is typed."""
    typed, benches = _bench_fields(fields), []
    for player, (bench, keys) in enumerate(zip(scenario.bench, typed, strict=True)):
        usual = scenario.usual_bench(player, bench.changes if "changes" in keys else None)
        if usual is None:
            return scenario
        windows = bench.windows if "windows" in keys else usual.windows
        benches.append(replace(bench, changes=usual.changes, windows=windows))
    assumed = Sides(*("changes" not in keys for keys in typed))
    return replace(scenario, bench=Sides(*benches), bench_assumed=assumed)


def has_line_up(fields: Fields) -> bool:
    return any(given.keys() & LINE_UP_KEYS for given in _bench_fields(fields))


def names_subs(fields: Fields) -> bool:
    return any("subs" in given for given in _bench_fields(fields))


def needs_standard_tactics(fields: Fields) -> bool:
    """Whether a bench has a line-up, or a substitute with no effect typed."""
    sheets = ("subs" in given and is_team_sheet(given["subs"]) for given in _bench_fields(fields))
    return has_line_up(fields) or any(sheets)


def _bench_fields(fields: Fields) -> Sides[Fields]:
    def read(node: Node, player: int) -> Fields:
        aliases = {"habits": "habit", "substitutes": "subs"}
        return fields_of(node, f"the {SIDES[player]} bench", _SIDE_KEYS, "{changes: 1, windows: 3}", aliases)

    return per_side(fields["bench"], "bench", _EXAMPLE, read, {}) if "bench" in fields else Sides({}, {})


def _for_side(fields: Fields, key: str, player: int) -> Node | None:
    """A key that gives one value for both sides, or one under `home` and `away`."""
    node = fields.get(key)
    if node is None or not names_sides(node):
        return node
    return fields_of(node, key, SIDES, "{home: ..., away: ...}").get(SIDES[player])


def _with_changes(scenario: Scenario, player: int, given: Fields, _: Fields) -> Bench:
    bench, tactics, what = scenario.bench[player], scenario.tactics[player], f"{SIDES[player]} tactic"
    most = scenario.laws.allowance(scenario.now)
    if "playing" in given:
        bench = replace(bench, playing=index_of(given["playing"], tactics, what))
    if "changes" in given:
        bench = replace(bench, changes=whole_number_of(given["changes"], "changes", 0, most.changes))
    if "windows" in given:
        bench = replace(bench, windows=whole_number_of(given["windows"], "windows", 0, most.windows))
    if "costs" in given:
        costs = {
            index_of(tactic, tactics, what): whole_number_of(
                cost, "the cost of a switch", 1, scenario.laws.changes
            )
            for tactic, cost in entries_of(given["costs"], "costs", "{all-out: 2}")
        }
        bench = replace(bench, costs=tuple(costs.get(index, 1) for index in range(len(tactics))))
    return bench


def _with_subs(scenario: Scenario, player: int, given: Fields, _: Fields) -> Bench:
    if given.keys() & LINE_UP_KEYS:
        return with_line_up(scenario, player, given)
    bench = scenario.bench[player]
    return replace(bench, subs=subs_of(given["subs"], scenario, player)) if "subs" in given else bench


def _with_habit(scenario: Scenario, player: int, given: Fields, _: Fields) -> Bench:
    bench = scenario.bench[player]
    return replace(bench, habit=habit_of(given["habit"], scenario, player)) if "habit" in given else bench


def _with_fresh_legs(scenario: Scenario, player: int, _: Fields, fields: Fields) -> Bench:
    bench, node = scenario.bench[player], _for_side(fields, "fresh_legs", player)
    if node is None:
        return bench
    if isinstance(scenario.table, StandardTactics):
        # With a minute set, even [1, 1] counts as typed, and so stands in for the fitted effect.
        bench = replace(bench, tired_from=USUAL_TIRING)
    if isinstance(node, Entries):
        example = "{effect: [1.03, 0.98], from: 60}"
        given = fields_of(node, "fresh_legs", ("effect", "scored", "conceded", "from"), example)
        if "from" in given:
            bench = replace(bench, tired_from=minute_from(given["from"], scenario))
        rest = Entries(tuple(one for one in node.entries if folded_key(one[0].text) != "from"), node.place)
        node = given["effect"] if "effect" in given and len(rest.entries) == 1 else rest
    return replace(bench, fresh_legs=multipliers_of(node, "fresh_legs", "[1.03, 0.98]", 2))


def _with_injuries(scenario: Scenario, player: int, _: Fields, fields: Fields) -> Bench:
    bench, model = scenario.bench[player], scenario.model
    if short := _for_side(fields, "short_handed", player):
        bench = replace(bench, short_handed=multipliers_of(short, "short_handed", "[0.55, 1.65]", 10))
    node = _for_side(fields, "injuries", player)
    if node is None:
        if short and not player and "injuries" not in fields and not scenario.table.roles:
            warn("short_handed counts only with injuries, such as injuries: real.", short.place)
        return bench
    rate = _injury_rate(node)
    if rate == "real" and not (model and model.injury_rate is not None):
        cure = "Type the chance a minute, like injuries: 0.003, or use the bundled model."
        raise SubsimError("this model has no estimate of injuries", cure, node.place)
    return replace(bench, injuries=rate)


def _injury_rate(node: Node) -> Fraction | Literal["real"]:
    text = text_of(node, "injuries")
    if text.lower() in ("real", "true", "yes", "on"):
        return "real"
    if text.lower() in ("none", "false", "no", "off"):
        return Fraction(0)
    cure = "Give each side's chance in one minute, up to 0.1, like 0.004 or 0.4%; or real, or none."
    if not any(map(str.isdigit, text)):
        raise SubsimError(f"injuries is {quoted(text)}", cure, node.place)
    scale = 100 if text.endswith("%") else 1
    return (
        number_of(Scalar(text.rstrip("% "), node.place), "injuries", 0, MOST_INJURIES * scale, cure) / scale
    )
