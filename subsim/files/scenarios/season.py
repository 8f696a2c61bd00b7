"""Season files: situations, each with a side and how often it arises."""

from pathlib import Path

from subsim.analysis.season.totals import Season, SeasonEntry, usual_entry
from subsim.errors import Problems, SubsimError, TooLargeError, located, quoted, suggestion
from subsim.files.bundled import find_file
from subsim.files.kinds import SEASON, check_kind
from subsim.files.scenarios.scenario import is_scenario, read_scenario
from subsim.files.scenarios.settings import matches_of, prose_of
from subsim.files.syntax.nodes import Items, Node, fields_of, text_of
from subsim.files.syntax.sheet import is_sheet
from subsim.files.syntax.text import PathArgument, folded, tidy
from subsim.files.syntax.values import check_version, number_of
from subsim.files.syntax.yaml_reader import read_yaml
from subsim.football.sides import SIDES
from subsim.football.situation import USUAL_MATCHES
from subsim.goals.model import GoalModel
from subsim.scenario.scenario import Scenario

MOST_SITUATIONS = 100
MOST_TIMES = 200
_EXAMPLE = "{scenario: 70min-lead.yaml, side: home, times: 2.8}"


def load_season(path: PathArgument, *, model: GoalModel | None = None) -> Season:
    """Read a season file; a bundled one, if no such file is there."""
    path = find_file(path)
    document = read_yaml(path)
    check_kind(document, SEASON)
    keys = ("matches", "situations", "name", "source", "version")
    fields = fields_of(document, "a season", keys, f"situations: [{_EXAMPLE}]")
    check_version(fields.get("version"))
    matches = matches_of(fields["matches"]) if "matches" in fields else USUAL_MATCHES
    listed = fields.get("situations", document)
    if not isinstance(listed, Items) or listed is document or not listed.items:
        raise SubsimError("there is no list of situations", f"Give each a line: - {_EXAMPLE}.", listed.place)
    if len(listed.items) > MOST_SITUATIONS:
        cause = f"there are more than the limit of {MOST_SITUATIONS} situations"
        raise TooLargeError(cause, "Split the file.", listed.place)
    problems = Problems()
    scenarios: dict[str, Scenario] = {}
    entries = []
    for item in listed.items:
        with problems.gathered():
            entries.append(_entry(item, path.parent, matches, scenarios, model))
    problems.raise_any()
    if sum(entry.times for entry in entries) > MOST_TIMES:
        cause = f"the times add up to more than the limit of {MOST_TIMES}"
        raise TooLargeError(cause, "List fewer situations.", listed.place)
    if len({entry.scenario.points[SIDES.index(entry.side)] for entry in entries}) > 1:
        cause = "the situations use different points, which cannot be added up"
        raise SubsimError(cause, "Give each kind a season file of its own.", listed.place)
    name, source = (
        prose_of(fields[key], f"the {key}") if key in fields else None for key in ("name", "source")
    )
    return Season(name or tidy(path.stem), matches, tuple(entries), source, place=listed.place)


def holds_scenario(path: Path) -> bool:
    return is_sheet(path) or is_scenario(read_yaml(path))


def _entry(
    node: Node, folder: Path, matches: int, scenarios: dict[str, Scenario], model: GoalModel | None
) -> SeasonEntry:
    given = fields_of(node, "a situation", ("scenario", "side", "times"), _EXAMPLE)
    for key in ("scenario", "side"):
        if key not in given:
            raise SubsimError(f"the situation has no {key}", f"Write it like {_EXAMPLE}.", node.place)
    name = text_of(given["scenario"], "the scenario").replace("\\", "/")
    if name not in scenarios:
        with located(given["scenario"].place):
            found = find_file(name, folder)
        scenarios[name] = read_scenario(found, model=model)
    scenario = scenarios[name]
    typed = text_of(given["side"], "the side")
    sides = {folded(team): side for team, side in zip(scenario.teams, SIDES, strict=True)}
    sides |= {side: side for side in SIDES}
    if folded(typed) not in sides:
        raise SubsimError(f"{quoted(typed)} is not a side", suggestion(typed, SIDES), given["side"].place)
    side = sides[folded(typed)]
    if "times" not in given:
        return usual_entry(scenario, side, matches, node.place)
    return SeasonEntry(scenario, side, number_of(given["times"], "times", 0, matches))
