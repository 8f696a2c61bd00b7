"""`subsim game`: a tree, a table or continuous choices."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from subsim.api.answer import Answer, Json, Records
from subsim.api.progress import stage
from subsim.errors import Place, SubsimError, gathered_notes
from subsim.files.games.game import Game, scenario_game
from subsim.files.syntax.nodes import Scalar
from subsim.files.syntax.text import folded
from subsim.files.syntax.values import index_of
from subsim.football.sides import SIDES
from subsim.games.trees.solution import Solution, solve_strategic, solve_tree
from subsim.games.trees.strategic import StrategicGame, as_tree
from subsim.games.trees.subgame_perfect import Plan
from subsim.games.trees.tree import Payoffs, Tree
from subsim.render.document import Document
from subsim.render.game.json_keys import game_json
from subsim.render.game.screen import game_document
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from subsim.games.continuous.solution import ContinuousSolution
    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle

_PLAN_COLUMNS = ("result", "player", "at", "move", "probability")


@dataclass(frozen=True)
class GameResult(Answer):
    """A solved game, as `solve_game` returns it.

    Attributes:
        payoffs: For a tree, the subgame-perfect payoffs under the tie rule.
        notes: Why any part could not be solved. Such a part is None.

    >>> subsim.solve_game(subsim.load_game("classics/entry.yaml")).notes
    ()
    """

    _solution: "Solution | ContinuousSolution" = field(repr=False)

    @property
    def payoffs(self) -> Payoffs | None:
        plan = self._solution.plan if isinstance(self._solution, Solution) else None
        return plan.payoffs if plan else None

    def json(self) -> Json:
        if isinstance(self._solution, Solution):
            return game_json(self._solution)
        from subsim.render.game.continuous_output import continuous_json

        return continuous_json(self._solution)

    def to_dict(self) -> dict[str, Any]:
        """The keys of `subsim game --json`, with exact fractions for numbers."""
        return self.noted_json()

    def document(self) -> Document:
        if isinstance(self._solution, Solution):
            return game_document(self._solution)
        from subsim.render.game.continuous_output import continuous_document

        return continuous_document(self._solution)

    def records(self) -> Records:
        """A tree's plans; or else each order of play, with what it pays."""
        answer = self.to_dict()
        if answer["form"] == "tree":
            return [dict(zip(_PLAN_COLUMNS, row, strict=True)) for row in self._plan_rows()]
        outcomes = [(f"{player} first", one) for player, one in (answer["first"] or {}).items()]
        at_once = answer["nash"] or answer.get("pure_nash") or answer.get("simultaneous") or ()
        outcomes += [("at once", one) for one in at_once]
        columns = [f"payoff to {player}" for player in answer["players"]]
        return [
            {"order": order, **dict(zip(columns, one["payoffs"], strict=True))} for order, one in outcomes
        ]

    def plans_df(self) -> "pd.DataFrame":
        """For a tree, one row for each subgame-perfect result, information set and move played there."""
        import pandas as pd

        return pd.DataFrame(self._plan_rows(), columns=list(_PLAN_COLUMNS))

    def _plan_rows(self) -> list[tuple[int, str, str, str, float]]:
        answer = self.to_dict()
        results = answer["subgame_perfect"] or filter(None, [answer.get("fallback")])
        return [
            (number, player, at, move, float(chance))
            for number, result in enumerate(results, 1)
            for player, plan in result["plan"].items()
            for at, choice in plan.items()
            for move, chance in ({choice: 1} if isinstance(choice, str) else choice).items()
        ]

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.game.reply_figure import draw_reply_curves
        from subsim.render.game.tree_figure import draw_game_tree

        solution = self._solution
        if not isinstance(solution, Solution):
            return draw_reply_curves(solution, look, ax)
        if isinstance(solution.game, Tree):
            return draw_game_tree(solution.game, solution, solution.plan, look, ax)
        plan = None
        if solution.nash:
            plan = Plan(solution.nash[0].payoffs, list(solution.nash[0].mixes))
        elif solution.pure_nash:
            plan = Plan(solution.pure_nash[0].payoffs, list(solution.pure_nash[0].profile))
        return draw_game_tree(as_tree(solution.game), solution, plan, look, ax)


def in_turn(game: "Game | Scenario", first: str | None) -> Game:
    """A table as the tree in which this player moves first and is seen."""
    game = scenario_game(game) if isinstance(game, Scenario) else game
    if first is None:
        return game
    if not isinstance(game, StrategicGame):
        raise SubsimError(
            "only a table can be given a first mover", "Leave it out for trees and continuous choices."
        )
    if len(game.players) == 2 and folded(first) not in map(folded, game.players):
        first = dict(zip(map(str, SIDES), game.players, strict=True)).get(folded(first), first)
    return as_tree(game, index_of(Scalar(first, Place("the first mover")), game.players, "player"))


def solve_game(game: "Game | Scenario", *, first: str | None = None) -> GameResult:
    """Solve a tree, a table or continuous choices.

    Args:
        game: From `load_game`, `game_from_dict` or `TreeBuilder`; or a scenario.
        first: Turns a table into a tree in which this player leads: a name, or home or away.

    >>> subsim.solve_game(subsim.load("70min-lead.yaml"), first="away").payoffs[0]
    Fraction(57, 25)
    """
    stage("Solving")
    with gathered_notes(game) as notes:
        solution = _solved(in_turn(game, first))
    return GameResult(solution, notes=(*notes, *solution.notes))


def _solved(game: Game) -> "Solution | ContinuousSolution":
    if isinstance(game, Tree):
        return solve_tree(game)
    if isinstance(game, StrategicGame):
        return solve_strategic(game)
    from subsim.games.continuous.solution import solve_continuous

    return solve_continuous(game)
