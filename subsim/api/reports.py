"""Every figure of a scenario, and its write-up, as files."""

from collections.abc import Callable
from pathlib import Path

from subsim.errors import SubsimError
from subsim.files.output import prepare_file, write_files
from subsim.files.text import PathArgument
from subsim.football.reality import season_times
from subsim.football.scenario import Scenario
from subsim.football.season import season_of_one, solve_season
from subsim.football.verdict import solve
from subsim.match.result import solve_match
from subsim.render.figures.theme import look_of
from subsim.render.report.publish import REPORT_SUFFIXES, report_files
from subsim.render.report.scenario_piece import scenario_piece
from subsim.render.report.study import Study
from subsim.sweep.choices import telling_directions
from subsim.sweep.maps import map_cell, map_directions
from subsim.sweep.nearest import find_nearest_flips
from subsim.sweep.noise import Noise, noise_model
from subsim.sweep.segments import sweep_line
from subsim.sweep.uncertainty import assess


def study_scenario(
    scenario: Scenario, noise: Noise, on_progress: Callable[[float], None] = lambda _: None
) -> Study:
    result = solve(scenario)
    flips = find_nearest_flips(scenario, lambda done: on_progress(done / 2))
    first, second = telling_directions(flips)
    season = None
    if season_times(scenario) and not scenario.knockout:
        only_away_minds = result.hold_value.away and not result.hold_value.home
        season = solve_season(season_of_one(scenario, "away" if only_away_minds else "home"))
    try:
        match, why_no_match = solve_match(scenario), ""
    except SubsimError as error:
        match, why_no_match = None, error.cause
    return Study(
        result,
        flips,
        sweep_line(scenario, first),
        map_cell(scenario, first.cell),
        map_directions(scenario, first, second),
        assess(scenario, noise, on_progress=lambda done: on_progress((1 + done) / 2)),
        season,
        match,
        why_no_match,
    )


def write_report(
    scenario: Scenario,
    path: PathArgument,
    *,
    spread: float | None = None,
    sample_size: float | None = None,
    theme: str = "light",
    size: str = "article",
) -> list[Path]:
    """Write the scenario up as HTML or Markdown, by the path's ending. Returns the files written."""
    look, noise = look_of(theme, size), noise_model(spread, sample_size)
    prepare_file(Path(path), REPORT_SUFFIXES)
    study = study_scenario(scenario, noise)
    files = report_files(scenario_piece(study), study.figures(), look, Path(path))
    write_files(files)
    return list(files)
