"""All that has been worked out about one scenario, and the figures that show it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from subsim.football.season import SeasonResult
from subsim.football.verdict import Result
from subsim.match.result import MatchResult
from subsim.render.figures.cards import draw_cards, draw_in_hand
from subsim.render.figures.flip_map import draw_map
from subsim.render.figures.frame import Chart
from subsim.render.figures.line import draw_line
from subsim.render.figures.orders import draw_orders
from subsim.render.figures.season import draw_season
from subsim.render.figures.sureness import draw_sureness
from subsim.render.figures.table import draw_table
from subsim.render.figures.theme import Look
from subsim.render.figures.trees import draw_trees
from subsim.sweep.maps import FlipMap
from subsim.sweep.nearest import NearestFlips
from subsim.sweep.segments import LineSweep
from subsim.sweep.uncertainty import Uncertainty


@dataclass(frozen=True)
class Study:
    result: Result
    flips: NearestFlips
    line: LineSweep
    cell_map: FlipMap
    direction_map: FlipMap
    sureness: Uncertainty
    season: SeasonResult | None
    match: MatchResult | None
    why_no_match: str

    def figures(self) -> dict[str, Callable[[Look], Chart]]:
        """By the name that each is saved under."""
        figures: dict[str, Callable[[Look], Chart]] = {
            "table": partial(draw_table, self.result),
            "trees": partial(draw_trees, self.result),
            "orders": partial(draw_orders, self.result),
            "sweep": partial(draw_line, self.line),
            "cell-map": partial(draw_map, self.cell_map),
            "direction-map": partial(draw_map, self.direction_map),
            "uncertainty": partial(draw_sureness, self.sureness),
        }
        if self.season:
            figures["season"] = partial(draw_season, self.season)
        if self.match:
            figures["bench-cards"] = partial(draw_cards, self.match, 0)
            figures["change-in-hand"] = partial(draw_in_hand, self.match, 0)
        return figures
