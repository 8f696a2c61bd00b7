"""The figures of a scenario, by the names that they are saved under."""

from collections.abc import Callable, Mapping

from subsim.analysis.report.findings import LEADER, Findings
from subsim.analysis.season.totals import SeasonResult
from subsim.errors import SubsimError
from subsim.goals.baseline import baseline_at
from subsim.render.baseline.card_figure import draw_break_even
from subsim.render.document import Figure
from subsim.render.drawing.frame import Chart
from subsim.render.drawing.theme import FigureStyle
from subsim.render.match.cards_figure import draw_cards, draw_in_hand
from subsim.render.season.figure import draw_season
from subsim.render.sweep.advice_figure import draw_advice_lines
from subsim.render.sweep.line_figure import draw_line
from subsim.render.sweep.map_figure import draw_map
from subsim.render.uncertainty.figure import draw_uncertainty
from subsim.render.verdict.orders_figure import draw_orders
from subsim.render.verdict.table_figure import draw_table
from subsim.render.verdict.trees_figure import draw_trees
from subsim.scenario.scenario import Scenario

CLOCK_FIGURES = ("bench-cards", "change-in-hand")


def figures_of(findings: Findings) -> Mapping[str, Callable[[FigureStyle], Chart]]:
    """In the order of the article: the advice, what it hangs on, then the working. See `obstacle` first."""
    return {
        "bench-cards": lambda look: draw_cards(findings.match, LEADER, look),
        "change-in-hand": lambda look: draw_in_hand(findings.match, LEADER, look),
        "break-even": lambda look: _draw_break_even(findings.scenario, look),
        "table": lambda look: draw_table(findings.result, look),
        "sweep": lambda look: _draw_sweep(findings, look),
        "cell-map": lambda look: draw_map(findings.cell_map, look),
        "direction-map": lambda look: draw_map(findings.direction_map, look),
        "uncertainty": lambda look: draw_uncertainty(findings.uncertainty, look),
        "season": lambda look: draw_season(_season(findings), look),
        "orders": lambda look: draw_orders(findings.result, look),
        "trees": lambda look: draw_trees(findings.result, look),
    }


def figure(findings: Findings, name: str) -> Figure:
    return Figure(name, figures_of(findings)[name])


def obstacle(findings: Findings, name: str) -> SubsimError | None:
    """Why the scenario cannot give this figure."""
    scenario = findings.scenario
    if name in (*CLOCK_FIGURES, "break-even") and scenario.situation is None:
        return SubsimError(
            "the minute and score are not given", hint="Add them, like --minute 70 --score 1-0."
        )
    if name in CLOCK_FIGURES and isinstance(findings.played_out, SubsimError):
        return findings.played_out
    if name == "break-even" and scenario.model is None:
        return SubsimError("there is no model of real matches", "Load the scenario with one.")
    if name in ("cell-map", "direction-map") and any(bench.belief for bench in scenario.bench):
        return SubsimError(
            "a map is for benches that both know the table, and one has beliefs",
            "The sweep figure tests the advice, which heeds them.",
        )
    if name == "season" and scenario.knockout:
        return SubsimError("a cup tie does not add up over a season", "Choose another figure.")
    if name == "season" and findings.season is None:
        return SubsimError(
            "it is not known how often this arises", hint="Add --set season.times=3 or the like."
        )
    return None


def no_minutes_sentence(findings: Findings) -> str | None:
    """Why the figures of the clock are missing, where typed chances imply unreal scoring."""
    if findings.unreal_scoring is None:
        return None
    refusal = findings.unreal_scoring.refusal(findings.scenario)
    return f"No minutes are given, since {refusal.cause}."


def _draw_sweep(findings: Findings, look: FigureStyle) -> Chart:
    if findings.flips.advice_lines:
        return draw_advice_lines(findings.scenario, findings.flips.advice_lines, look)
    return draw_line(findings.line, look)


def _season(findings: Findings) -> SeasonResult:
    assert findings.season is not None
    return findings.season


def _draw_break_even(scenario: Scenario, look: FigureStyle) -> Chart:
    assert scenario.model is not None
    found = baseline_at(scenario.needed_situation("the break-even card"), scenario.model, scenario.points)
    return draw_break_even(found.card, found.break_even, scenario, look)
