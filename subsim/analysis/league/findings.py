"""What a forecast amounts to: who is ahead, and what a draw is worth."""

from typing import Literal, NamedTuple

from subsim.analysis.league.forecast import LEAST_AT_STAKE, Forecast
from subsim.analysis.league.table import League

CLOSE_WITHIN = 0.01
DrawKind = Literal["nothing at stake", "backwards", "need the win", "less", "usual", "more", "need a draw"]


class TitleRace(NamedTuple):
    kind: Literal["won", "first", "tied", "unrated", "close", "led"]
    first: int
    second: int


class DrawWorth(NamedTuple):
    kind: DrawKind
    share: float = 0.0
    """Of a win, counting from a loss."""


def title_race(found: Forecast) -> TitleRace:
    first, second = sorted(range(found.zones.teams), key=lambda team: -found.places[team, 0])[:2]
    if found.zones.title.is_met(found.league.reach(first)):
        return TitleRace("won" if found.zones.is_final else "first", first, second)
    if any(
        first in tie and found.league.reach(first) == range(1, len(tie) + 1)
        for tie in found.league.unbroken_ties
    ):
        return TitleRace("tied", first, second)
    if found.league.is_unrated:
        return TitleRace("unrated", first, second)
    is_close = found.places[first, 0] - found.places[second, 0] < CLOSE_WITHIN
    return TitleRace("close" if is_close else "led", first, second)


def ties_that_matter(found: Forecast) -> list[list[int]]:
    """Unbroken ties that leave the top group or the drop open. One for the title is the `title_race`'s."""
    zones, ties = found.zones, found.league.unbroken_ties
    aims = [*zones.usual_aims, zones.going_down] if zones.relegated else zones.usual_aims
    others = ties[1:] if title_race(found).kind == "tied" else ties
    return [tie for tie in others if any(aim.is_met(found.league.reach(tie[0])) is None for aim in aims)]


def tie_winners(league: League, tie: list[int]) -> tuple[int | None, int | None]:
    """The best of them on goal difference, and on head-to-head. None where that does not single one out."""
    if len(league.reach(tie[0])) > len(tie):
        # Another team may yet draw level with them.
        return None, None

    def best(records: list[int]) -> int | None:
        return tie[records.index(max(records))] if records.count(max(records)) == 1 else None

    return (
        best([league.standings.goal_difference[team] for team in tie]),
        best([league.mutual_merits[team, tie].sum() for team in tie]),
    )


def draw_worth(win: float, draw: float, loss: float, usual: float) -> DrawWorth:
    """`usual` is a draw's share of a win in league points."""
    if abs(win - loss) < LEAST_AT_STAKE:
        return DrawWorth("nothing at stake")
    if not win >= draw >= loss:
        return DrawWorth("backwards")
    share = (draw - loss) / (win - loss)
    if not 0.2 <= share <= 0.8:
        return DrawWorth("need the win" if share < usual else "need a draw", share)
    if abs(share - usual) < 0.05:
        return DrawWorth("usual", share)
    return DrawWorth("more" if share > usual else "less", share)
