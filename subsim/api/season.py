"""`subsim season`: what it adds up to."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from subsim.analysis.season import totals as analysis
from subsim.analysis.season.building import USUAL_MOMENT, season_at_every_score
from subsim.analysis.season.totals import Season
from subsim.analysis.table.ignored_keys import warn_of_unheeded
from subsim.api.answer import Answer, Json, Records
from subsim.api.loading import load, with_notes
from subsim.api.progress import stage
from subsim.errors import gathered_notes
from subsim.files.bundled import find_file
from subsim.files.scenarios import season as season_file
from subsim.files.syntax.text import PathArgument
from subsim.goals.model import GoalModel
from subsim.render.document import Document
from subsim.render.season.document import season_document
from subsim.render.season.json_keys import season_json

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle


@dataclass(frozen=True)
class SeasonResult(Answer, analysis.SeasonResult):
    """What `solve_season`, `solve_season_in_hand` and `solve_season_last_change` return."""

    def json(self) -> Json:
        return season_json(self)

    def document(self) -> Document:
        return season_document(self)

    def records(self) -> Records:
        return self.situation_rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.season.figure import draw_season

        return draw_season(self, look, ax)


def load_season(path: PathArgument, *, model: GoalModel | None = None) -> Season:
    """Read a season file.

    Args:
        path: A YAML list of situations; a bundled one, if no such file is there.
        model: Your own model of real matches, in place of the bundled one.

    >>> subsim.load_season("season.yaml").matches
    38
    """
    return with_notes(season_file.load_season, find_file(path), model=model)


def solve_season(season: Season) -> SeasonResult:
    """Sum the value of moving second over a season's situations.

    Args:
        season: From `load_season` or `season_of`.

    >>> scenario = subsim.load("70min-lead.yaml", season={"times": 3})
    >>> subsim.solve_season(subsim.season_of(scenario)).hold_value
    Fraction(21, 100)
    """
    with gathered_notes(season, *(entry.scenario for entry in season.entries)) as notes:
        # A scenario played at every score has one pair of benches, which needs just one note.
        for scenario in {entry.scenario.bench: entry.scenario for entry in season.entries}.values():
            warn_of_unheeded(scenario, "moving second", heeded=("beliefs",))
        return SeasonResult.of(analysis.solve_season(season), notes)


def solve_season_in_hand(season: Season) -> SeasonResult:
    """Sum the value of a change in hand over a season's situations, with home leading within each minute.

    Args:
        season: From `load_season` or `season_of`.

    >>> subsim.solve_season_in_hand(subsim.season_of(subsim.load("real-70min-lead.yaml"))).measure
    'change_in_hand'
    """
    from subsim.analysis.season import on_the_clock

    stage("Solving each situation")
    with gathered_notes(season, *(entry.scenario for entry in season.entries)) as notes:
        return SeasonResult.of(on_the_clock.solve_season_in_hand(season), notes)


def solve_season_last_change(season: Season | None = None) -> SeasonResult:
    """Sum what keeping the last change gains against making it at once, at the scores where that pays.

    Args:
        season: From `load_season` or `season_of`, on the standard tactics. Default: every score after 70 minutes,
            in all 38 matches.

    >>> kept = subsim.solve_season_last_change(subsim.season_of(subsim.load(minute=70, score="0-1")))
    >>> abs(sum(kept.split) - kept.hold_value) < 1e-6
    True
    """
    from subsim.analysis.season import on_the_clock

    season = season or season_at_every_score(load(minute=USUAL_MOMENT["minute"], score=USUAL_MOMENT["score"]))
    stage("Solving each situation")
    with gathered_notes(season, *(entry.scenario for entry in season.entries)) as notes:
        return SeasonResult.of(on_the_clock.solve_season_last_change(season), notes)
