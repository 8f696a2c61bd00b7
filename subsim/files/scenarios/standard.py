"""The keys of a scenario that size and name the standard tactics."""

from dataclasses import replace

from subsim.errors import SubsimError, quoted, warn
from subsim.files.model import real_changes, real_players
from subsim.files.scenarios.settings import Fields
from subsim.files.scenarios.table import range_ends
from subsim.files.syntax.nodes import Node, fields_of, name_of, text_of
from subsim.files.syntax.text import folded, folded_key
from subsim.files.syntax.values import number_of, per_side
from subsim.football.sides import SIDES, Sides
from subsim.goals.changes import ADJUSTABLE, GOAL_ENDS, ChangeEffects, Multiplier
from subsim.goals.model import GoalModel
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import STANDARD_TACTICS, StandardTactics, TypedTable, standard_table

STANDARD_KEYS = ("change_effects", "tactics", "ranges")
LARGEST = {"attack": 4, "defend": 4, "fresh_legs": 2}
_EXAMPLE = "{attack: {scored: 1.2}, defend: {conceded: 0.8 to 1}}"
_NAMES_EXAMPLE = "{home: {attack: two up front}}"


def standard_table_of(model: GoalModel | None = None) -> StandardTactics:
    return standard_table(*real_changes(model), real_players(model))


def read_standard(scenario: Scenario, fields: Fields) -> Scenario:
    table = scenario.table
    if "change_effects" in fields and not isinstance(table, StandardTactics):
        cause = "change_effects sizes the standard tactics, and this scenario has a table of its own"
        raise SubsimError(cause, "Remove it, or write effects: standard.", fields["change_effects"].place)
    if isinstance(table, StandardTactics):
        fitted, usual = real_changes(scenario.model)
        effects = _as_typed(fitted, fields["change_effects"]) if "change_effects" in fields else fitted
        table = replace(
            standard_table(effects, usual, real_players(scenario.model)), changes_typed=effects != fitted
        )
        return replace(scenario, table=table, tactics=_names(fields))
    if "ranges" in fields:
        return replace(scenario, table=_with_ranges(scenario, fields))
    if "tactics" in fields:
        cause = "tactics renames the standard tactics, and this scenario has a table of its own"
        raise SubsimError(cause, "Remove it: the table names its tactics.", fields["tactics"].place)
    return scenario


def _as_typed(effects: ChangeEffects, node: Node) -> ChangeEffects:
    for change, ends in fields_of(node, "change_effects", ADJUSTABLE, _EXAMPLE).items():
        given = fields_of(ends, f"the effect of {change}", GOAL_ENDS, "{scored: 1.2, conceded: 1.1}")
        for end in GOAL_ENDS:
            if end in given:
                typed = _multiplier(given[end], f"{change}'s multiplier on goals {end}", LARGEST[change])
                if isinstance(typed, float):
                    typed = effects.multiplier(change, end).moved_to(typed)
                effects = effects.with_multiplier(change, end, typed)
    return effects


def _multiplier(node: Node, what: str, largest: int) -> Multiplier | float:
    cure = f"Give a multiplier from {1 / largest:g} to {largest}, like 1.2 for 20% more, or a range like 1.1 to 1.4."
    ends = [float(number_of(end, what, 0, 2 * largest, cure)) for end in range_ends(node, what)]
    middle = ends[1] if len(ends) == 3 else round((ends[0] + ends[-1]) / 2, 9)
    if not 1 / largest <= middle <= largest or not ends[0]:
        raise SubsimError(f"{what} is {middle if ends[0] else 0:g}", cure, node.place)
    if ends != sorted(ends):
        raise SubsimError(f"the range of {what} is out of order", "Give the lowest first.", node.place)
    return middle if len(ends) == 1 else Multiplier(ends[0], middle, ends[-1])


def _names(fields: Fields) -> Sides[tuple[str, ...]]:
    """What each side calls the standard tactics, in their order."""
    keys = [folded_key(name) for name in STANDARD_TACTICS]

    def read(node: Node, player: int) -> tuple[str, ...]:
        given = fields_of(node, f"the {SIDES[player]} tactics", keys, "{attack: two up front}")
        names = tuple(
            name_of(given[key], "a tactic") if key in given else usual
            for key, usual in zip(keys, STANDARD_TACTICS, strict=True)
        )
        if twice := [name for name in names if list(map(folded, names)).count(folded(name)) > 1]:
            raise SubsimError(f"two tactics are called {quoted(twice[0])}", "Rename one.", node.place)
        return names

    if "tactics" not in fields:
        return Sides(STANDARD_TACTICS, STANDARD_TACTICS)
    return per_side(fields["tactics"], "tactics", _NAMES_EXAMPLE, read, STANDARD_TACTICS)


def _with_ranges(scenario: Scenario, fields: Fields) -> TypedTable:
    node = fields["ranges"]
    if scenario.table.kind != "effects" or text_of(node, "ranges").lower() != "standard":
        cure = "Type other ranges in the cells, like 1.1 to 1.4."
        raise SubsimError("ranges can only be standard, beside an effects table", cure, node.place)
    roles = []
    for names, tactics in zip(_names(fields), scenario.tactics, strict=True):
        role_of = dict(zip(map(folded, names), STANDARD_TACTICS, strict=True))
        roles.append(tuple(role_of.get(folded(tactic)) for tactic in tactics))
    table = scenario.needed_goals_table().with_standard_ranges(Sides(*roles), real_changes(scenario.model)[0])
    if table.roles is None:
        warn("no tactic is called attack or defend, so the standard ranges apply to nothing.", node.place)
    return table
