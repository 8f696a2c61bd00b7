"""Where a scenario's numbers come from, and what is at stake, in plain words."""

from pathlib import PurePath

from subsim.football.chances import LEAGUE_STAKES
from subsim.goals.changes import CHANGE_NAMES
from subsim.goals.model import GoalModel
from subsim.render.common.numbers import Number, counted, percent, plain
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

MOST_SOURCE_WORDS = 8
_ORIGINS = {
    "chances": "Chances are typed in",
    "odds": "Chances are implied by typed odds, less the margin",
    "rates": "Chances are implied by typed goal rates",
    "effects": "Chances are implied by typed effects on a fitted baseline",
}
FREQUENCIES = {
    "typed": "typed",
    "real matches": "counted in real matches",
    "strength": "implied by the teams' strength",
    "fixtures": "implied by the ratings in each fixture",
}


def origin_sentence(scenario: Scenario) -> str:
    """`source_line` for a first screen, without the baseline's credit. A long source is left to that."""
    # With the standard tactics, the source is that of the match, and not of the numbers.
    if isinstance(scenario.table, StandardTactics):
        return _what_changes_do(scenario.table, scenario.model)
    origin = _ORIGINS[scenario.table.kind]
    if not scenario.source or len(scenario.source.split()) > MOST_SOURCE_WORDS:
        return f"{origin}."
    return f"{origin} ({scenario.source.rstrip('.')})."


def _what_changes_do(table: StandardTactics, model: GoalModel | None) -> str:
    matches = f"{model.matches:,} real matches" if model and _has_own_changes(model) else "real matches"
    if table.changes_typed:
        return f"Some of what changes do is typed. The rest comes from {matches}: evidence, not proof."
    return f"What changes do comes from {matches}. That is evidence, not proof."


def _has_own_changes(model: GoalModel) -> bool:
    return model.change_estimates.keys() >= set(CHANGE_NAMES)


def credit_sentences(scenario: Scenario) -> list[str]:
    """The data behind an effects table, whose licence asks to be named."""
    table, model = scenario.table, scenario.model
    if table.kind != "effects" or model is None:
        return []
    if isinstance(table, StandardTactics) and _has_own_changes(model):
        # `origin_sentence` has just counted them, and a second count reads as a second set of matches.
        rest = model.source.partition(f"{model.matches:,} matches, ")[2]
        return [f"The real matches: {rest or model.source}."]
    return [f"Baseline: {model.source}."]


def source_line(scenario: Scenario) -> str:
    table, model = scenario.table, scenario.model
    origin = _ORIGINS[table.kind]
    if isinstance(table, StandardTactics) and model:
        origin = _standard_origin(model, is_typed=table.changes_typed)
    elif table.kind == "effects" and model:
        origin += f" of {model.source}"
    if scenario.source:
        origin = f"Source: {scenario.source.rstrip('.')}. {origin}"
    elif not isinstance(table, StandardTactics):
        origin += "; no source is given"
    if table.kind == "effects" and scenario.conditions.clock.extra_time:
        return f"{origin}. Extra time's goal rates are assumed."
    return f"{origin}."


def _standard_origin(model: GoalModel, *, is_typed: bool) -> str:
    fitted = f"Goal rates, and what follows a change, are fitted to {model.source}"
    if not _has_own_changes(model):
        fitted = f"Goal rates are fitted to {model.source}, and what follows a change to other real matches"
    if is_typed:
        return f"Some effects are typed. {fitted}: evidence, not proof"
    return f"{fitted}: evidence, not proof"


def given_name(scenario: Scenario) -> str:
    """Empty if the scenario has none, or only its file's."""
    stem = PurePath(scenario.place.file).stem if scenario.place else ""
    return "" if scenario.name.casefold() in ("scenario", stem.casefold()) else scenario.name


def figure_source(scenario: Scenario) -> str:
    """A figure travels alone, so its source line names the scenario too, if that has a name."""
    name = given_name(scenario)
    return f"{name.rstrip('.')}. {source_line(scenario)}" if name else source_line(scenario)


def score_text(score: tuple[int, int]) -> str:
    return f"{score[0]}-{score[1]}"


def lead_label(lead: int) -> str:
    return f"{abs(lead)} {'up' if lead > 0 else 'down'}" if lead else "level"


def stakes_sentences(scenario: Scenario) -> list[str]:
    if scenario.knockout:
        chance = percent(scenario.points.home.draw)
        if scenario.conditions.clock.extra_time:
            return [
                f"At stake is going through; {scenario.teams.home} would win a shoot-out {chance} of the time."
            ]
        return [
            f"At stake is going through; from level, {scenario.teams.home} would do so {chance} of the time."
        ]
    if scenario.points == LEAGUE_STAKES:
        return []
    home, away = (", ".join(map(plain, stakes)) for stakes in scenario.points)
    worth = home if home == away else f"{home} to {scenario.teams.home}, and {away} to {scenario.teams.away}"
    return [f"A win, draw and loss are worth {worth}."]


def how_often(times: Number) -> str:
    return counted(round(float(times), 1 if times >= 1 else 4), "time")
