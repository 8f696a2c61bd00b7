"""`subsim run`: change now or wait?"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Unpack

from subsim.analysis.advice.recommend import clock_games, recommend_on
from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.table import orders as analysis
from subsim.analysis.table.ignored_keys import warn_of_unheeded
from subsim.api.answer import Answer, Drawn, Json, Lettering, Records, style
from subsim.errors import gathered_notes
from subsim.files.style import ThemeArgument
from subsim.football.sides import Sides
from subsim.render.advice_json import recommendation_json
from subsim.render.document import Document
from subsim.render.verdict.document import run_document
from subsim.render.verdict.json_keys import play_json, run_json
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from subsim.analysis.clock.game import MatchGame
    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle


@dataclass(frozen=True)
class Result(Answer, analysis.Result):
    """A solved scenario, as `solve` returns it. Numbers are exact fractions; the DataFrames hold floats.

    Attributes:
        prefers, hold_value: For each side, whether it would sooner move first or second, and by how much.
        kind: The two preferences in a word.
        table, home_first, away_first, simultaneous: Every pair of tactics, and what is played in each order.
        season: The value of moving second, added up over a season.
        recommendation: For each side, what to do, what that is worth and how sure it is.

    >>> subsim.solve(subsim.load("70min-lead.yaml")).home_first.home_tactic
    'keep going'
    """

    games: "Sides[MatchGame] | None" = field(default=None, kw_only=True, repr=False, compare=False)

    @cached_property
    def recommendation(self) -> Sides[Recommendation]:
        return recommend_on(self.scenario, self.games)

    def json(self) -> Json:
        return run_json(self) | recommendation_json(self.recommendation)

    def document(self) -> Document:
        return run_document(self, self.recommendation)

    def records(self) -> Records:
        return [play_json(play) for play in self.table]

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.verdict.orders_figure import draw_orders

        return draw_orders(self, look, ax)


def solve(scenario: Scenario) -> Result:
    """Solve a scenario exactly in all three orders of play.

    Args:
        scenario: From `load`, `from_dict` or `from_frame`.

    >>> result = subsim.solve(subsim.load("70min-lead.yaml"))
    >>> result.prefers.home, result.hold_value.home
    ('second', Fraction(7, 100))
    """
    with gathered_notes(scenario) as notes:
        found, games = analysis.solve(scenario), clock_games(scenario)
        if games is None:
            warn_of_unheeded(scenario, "run", heeded=("beliefs", "habit"))
        return Result.of(found, notes, games=games)


def plot_table(
    result: Result,
    ax: "Axes | None" = None,
    *,
    theme: ThemeArgument = "light",
    size: str = "article",
    **lettering: Unpack[Lettering],
) -> Drawn:
    """Draw each cell's chances and points, with best replies marked. Returns the figure and the axes.

    Args:
        result: From `solve`.
        ax: The axes to draw in. Default: a new figure.
        theme: "light", "dark", the path of a house style's file, or its keys as a dictionary.
        size: "article", "square", "wide", or pixels, like "1200x675". It applies when there is no `ax`.
        lettering: Your own `title`, `subtitle`, `credit` line and `font`.

    >>> figure, ax = subsim.plot_table(subsim.solve(subsim.load("70min-lead.yaml")), title="Hold on")
    """
    from subsim.render.verdict.table_figure import draw_table

    return draw_table(result, style(theme, size, **lettering), ax)[:2]


def plot_trees(
    result: Result,
    ax: "Axes | None" = None,
    *,
    theme: ThemeArgument = "light",
    size: str = "article",
    **lettering: Unpack[Lettering],
) -> Drawn:
    """Draw the game tree for each bench moving first.

    Args:
        result: From `solve`.
        ax, theme, size, lettering: As for `plot_table`.

    >>> figure, ax = subsim.plot_trees(subsim.solve(subsim.load("70min-lead.yaml")))
    """
    from subsim.render.verdict.trees_figure import draw_trees

    return draw_trees(result, style(theme, size, **lettering), ax)[:2]
