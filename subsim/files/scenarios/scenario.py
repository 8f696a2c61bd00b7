"""Scenarios from YAML, CSV, xlsx, a dict or a DataFrame, all through the same checks."""

from pathlib import Path

from subsim.errors import Place, Problems, SubsimError, warn
from subsim.files.kinds import SCENARIO, check_kind
from subsim.files.matches.layouts import refusing_matches
from subsim.files.model import chosen_model
from subsim.files.scenarios.bench import (
    BENCH_KEYS,
    names_subs,
    needs_standard_tactics,
    read_benches,
    with_usual_benches,
)
from subsim.files.scenarios.clock import check_extra_time, read_clock
from subsim.files.scenarios.grid import TABLE_COLUMNS
from subsim.files.scenarios.laws import LAW_KEYS, read_laws
from subsim.files.scenarios.moment import check_same_moment
from subsim.files.scenarios.overrides import NO_SETTINGS, overlaid
from subsim.files.scenarios.rows import one_table
from subsim.files.scenarios.settings import (
    Fields,
    read_aims,
    read_colours,
    read_labels,
    read_score,
    read_season,
    read_stakes,
    read_teams_state,
)
from subsim.files.scenarios.squad_table import with_squads_opened
from subsim.files.scenarios.standard import STANDARD_KEYS, read_standard
from subsim.files.scenarios.table import NamedTable, table_among, table_of_cells
from subsim.files.syntax.nodes import Entries, Node, fields_of, filled_keys, from_python, keys_of
from subsim.files.syntax.sheet import Sheet, is_sheet, read_sheet
from subsim.files.syntax.text import tidy
from subsim.files.syntax.values import check_version
from subsim.files.syntax.yaml_reader import read_yaml
from subsim.goals.model import GoalModel
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import AS_IS, TABLE_KINDS

UNNAMED = "Scenario"
SETTING_READERS = {
    read_labels: ("name", "source", "home", "away"),
    read_colours: ("colours",),
    read_standard: STANDARD_KEYS,
    read_laws: LAW_KEYS,
    read_clock: ("minute", "added_time", "extra_time"),
    read_score: ("score", "aggregate"),
    check_extra_time: (),
    read_stakes: ("points", "from_level"),
    read_aims: ("aims",),
    read_season: ("season",),
    read_teams_state: ("red_cards", "strength", "neutral"),
    read_benches: BENCH_KEYS,
}
_RESTS_ON = {
    check_extra_time: {read_clock, read_score},
    read_benches: {read_standard, read_laws, read_clock, read_score, read_teams_state},
}
"""A reader is skipped if one that it rests on has failed, since its errors might be false."""
SETTING_KEYS = (*(key for keys in SETTING_READERS.values() for key in keys), "version")
ALIASES = {"colors": "colours"}
_EXAMPLE = "the starter that subsim new writes"


def standard_scenario(settings: Node, model: GoalModel | None = None) -> Scenario:
    """From settings alone. Unless they hold a table, it has the standard tactics."""
    given = filled_keys(settings)
    if given.isdisjoint(TABLE_KINDS):
        if not given >= {"minute", "score"}:
            cure = "Give a file, or both the minute and the score."
            raise SubsimError("there is no situation to solve", cure, hint="Like --minute 70 --score 0-1.")
        settings = overlaid(from_python({"effects": "standard"}, Place("the standard tactics")), settings)
    return scenario_of(settings, UNNAMED, model, usual_benches=True)


def read_scenario(path: Path, settings: Node = NO_SETTINGS, model: GoalModel | None = None) -> Scenario:
    if is_sheet(path):
        with refusing_matches(path):
            sheet = read_sheet(path, TABLE_COLUMNS, ("table",))
        return sheet_scenario(sheet, tidy(path.stem), settings, model)
    document = read_document(path)
    merged = overlaid(document, settings) if isinstance(document, Entries) else document
    scenario = scenario_of(merged, tidy(path.stem), model)
    check_same_moment(scenario, document, settings)
    return scenario


def read_document(path: Path) -> Node:
    """A YAML scenario's keys, with the squad tables that it names in place."""
    return with_squads_opened(read_yaml(path), path.parent)


def is_scenario(document: Node) -> bool:
    """With named changes, a scenario may have a bench and no table."""
    return not keys_of(document).isdisjoint((*TABLE_KINDS, "bench"))


def scenario_of(
    document: Node, name: str, model: GoalModel | None = None, *, usual_benches: bool = False
) -> Scenario:
    """With `usual_benches` and the standard tactics, a bench has what real ones have left, unless that is typed."""
    check_kind(document, SCENARIO)
    fields = fields_of(document, "a scenario", (*TABLE_KINDS, *SETTING_KEYS), _EXAMPLE, ALIASES)
    check_version(fields.get("version"))
    table = table_among(fields)
    if table is None and needs_standard_tactics(fields):
        table = table_among({"effects": from_python("standard", fields["bench"].place)})
    if table is None and names_subs(fields):
        table = table_among({"effects": from_python({AS_IS: {AS_IS: [1, 1]}}, fields["bench"].place)})
    if table is None:
        cure = f"Add effects: standard, or a table of your own as one of: {', '.join(TABLE_KINDS)}."
        raise SubsimError("there is no table", cure, document.place)
    scenario = assembled(name, table, fields, model)
    return with_usual_benches(scenario, fields) if usual_benches else scenario


def sheet_scenario(sheet: Sheet, name: str, settings: Node, model: GoalModel | None) -> Scenario:
    fields = fields_of(settings, "a scenario's settings", SETTING_KEYS, _EXAMPLE, ALIASES)
    kind, cells = one_table(sheet)
    return assembled(name, table_of_cells(kind, cells, Place(sheet.file, sheet.header_line)), fields, model)


def assembled(name: str, typed: NamedTable, fields: Fields, model: GoalModel | None) -> Scenario:
    """A scenario from its table and its other keys."""
    tactics, table, place = typed
    scenario = Scenario(name=name, tactics=tactics, table=table, place=place, model=chosen_model(model))
    problems, understood = Problems(), set[object]()
    for read in SETTING_READERS:
        if understood >= _RESTS_ON.get(read, set()):
            with problems.gathered():
                scenario = read(scenario, fields)
                understood.add(read)
    problems.raise_any()
    if table.goals:
        scenario.needed_situation(f"a table of {table.kind}")
    words = {"red_cards": "a red card", "strength": "the teams' strength", "neutral": "a neutral ground"}
    unheeded = [key for key in words if key in fields]
    kinds = [table.kind, *(bench.belief.table.kind for bench in scenario.bench if bench.belief)]
    if unheeded and "effects" not in kinds:
        warn(
            f"{words[unheeded[0]]} does not change a table of {table.kind}, which stands as typed.",
            fields[unheeded[0]].place,
        )
    if table.chances and scenario.conditions.clock.extra_time:
        warn(
            f"the {table.kind} are read as those after extra time, so a draw is a shoot-out.",
            fields["extra_time"].place,
            "If they are for 90 minutes, leave out extra_time, and give from_level the chance of going through "
            "from level then.",
        )
    return scenario
