"""`subsim match`: when to change, and what a change in hand is worth."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Unpack

from subsim.analysis.match import result as analysis
from subsim.analysis.match import simulation as playing
from subsim.analysis.table.ignored_keys import warn_of_unheeded
from subsim.api.answer import Answer, Drawn, Json, Lettering, Records, style
from subsim.api.progress import stage
from subsim.errors import gathered_notes
from subsim.files.style import ThemeArgument
from subsim.football.sides import SIDES
from subsim.render.advice_json import recommendation_json
from subsim.render.document import Document
from subsim.render.match.document import match_document
from subsim.render.match.json_keys import match_json
from subsim.scenario.implied import unreal_scoring
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle


@dataclass(frozen=True)
class MatchResult(Answer, analysis.MatchResult):
    """The rest of a match, solved minute by minute, as `solve_match` returns it."""

    leader: str = field(default="home", kw_only=True)
    simulation: playing.Simulation | None = field(default=None, kw_only=True, repr=False)

    def json(self) -> Json:
        return match_json(self, self.simulation) | recommendation_json(self.recommendation)

    def document(self) -> Document:
        return match_document(self, analysis.player_called(self.leader), self.simulation)

    def records(self) -> Records:
        if self.unreal_scoring:
            return [
                {"side": side, "option": option.option, "points": option.points}
                for side, advice in zip(SIDES, self.recommendation, strict=True)
                for option in advice.options
            ]
        return self.cards(analysis.player_called(self.leader)).rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.match.cards_figure import draw_cards

        return draw_cards(self, analysis.player_called(self.leader), look, ax)

    def draw_in_hand(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.match.cards_figure import draw_in_hand

        return draw_in_hand(self, analysis.player_called(self.leader), look, ax)


@dataclass(frozen=True)
class Simulation(Answer, playing.Simulation):
    """Matches played at random, as `simulate_match` returns them. Its JSON and text are `match --simulate`'s."""

    match: MatchResult = field(kw_only=True, repr=False, compare=False)

    def json(self) -> Json:
        return self.match.json()

    def document(self) -> Document:
        return self.match.document()

    def records(self) -> Records:
        return [
            {"home_result": key, "share": one.mean, "error": one.error} for key, one in self.results.items()
        ]

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        return self.match.draw(look, ax)


def solve_match(scenario: Scenario, *, leader: str = "home") -> MatchResult:
    """Play the rest of the match out minute by minute, with both benches free to change.

    Args:
        scenario: One with a minute and a score.
        leader: Who decides first within each minute, for the text and the table. Both orders are solved.

    >>> match = subsim.solve_match(subsim.load("70min-lead.yaml", bench={"away": {"changes": 0}}))
    >>> round(match.home_first.change_in_hand.home, 2)
    0.16
    """
    analysis.player_called(leader)  # Refuses a side that is none.
    with gathered_notes(scenario) as notes:
        found = analysis.solve_match_with_progress(scenario, stage("Solving"))
        if unreal_scoring(scenario):
            warn_of_unheeded(scenario, "advice by the table", heeded=("beliefs", "habit"))
    return MatchResult.of(found, notes, leader=leader)


def simulate_match(
    result: MatchResult, matches: int, *, seed: int = 0, rules: Iterable[str] | str = (), leader: str = "home"
) -> Simulation:
    """Play matches out. A bench with no rule follows its solved plan, which does not know of the other's rule.

    Args:
        result: From `solve_match`.
        matches: How many to play.
        seed: The same seed gives the same result.
        rules: Fixed rules, like `away: all-out from 80 when behind` or `home: never`. The first that holds is followed.
        leader: Who decides first within each minute.

    >>> match = subsim.solve_match(subsim.load("70min-lead.yaml"))
    >>> subsim.simulate_match(match, 1000, rules="change at 75").changed.home.mean
    1.0
    """
    texts = [rules] if isinstance(rules, str) else rules
    with gathered_notes(result) as notes:
        found = playing.simulate(
            result.plans(analysis.player_called(leader)), matches, seed, texts, stage("Simulating")
        )
    return Simulation.of(found, notes, match=MatchResult.of(result, notes, leader=leader, simulation=found))


def plot_change_in_hand(
    result: MatchResult,
    ax: "Axes | None" = None,
    *,
    leader: str = "home",
    theme: ThemeArgument = "light",
    size: str = "article",
    **lettering: Unpack[Lettering],
) -> Drawn:
    """Draw the value of a change in hand by minute and score.

    Args:
        result: From `solve_match`.
        leader: Who decides first within each minute.
        ax, theme, size, lettering: As for `plot_table`.

    >>> figure, ax = subsim.plot_change_in_hand(subsim.solve_match(subsim.load("habit.yaml")))
    """
    return replace(result, leader=leader).draw_in_hand(style(theme, size, **lettering), ax)[:2]
