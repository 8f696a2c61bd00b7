"""Bench cards: the advice at each minute and score, and what a change in hand is worth there."""

import math
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from subsim.analysis.advice.courses import Courses
from subsim.analysis.advice.plan import row_of, timings
from subsim.analysis.advice.recommendation import forecast_of
from subsim.analysis.clock.solution import Solution
from subsim.analysis.scale import size_of
from subsim.arrays import Floats
from subsim.football.clock import Minute
from subsim.football.sides import SIDES, Sides
from subsim.games.tables.table import PLAYERS
from subsim.scenario.move import Move
from subsim.scenario.scenario import Scenario

HOLD, TOSS_UP = "hold", "toss-up"


class Entry(NamedTuple):
    """One minute and lead."""

    move: Move | None
    """The change that is due. None is to hold."""
    gain: float | None
    """Of the bench's next change, due or not, over making none until a goal. None if it has no choice."""
    shown: str
    """What a card says: hold, the name of a change, or toss-up for one that gains next to nothing."""


@dataclass(frozen=True)
class Card:
    """Indexed [step, lead], for benches that have not changed yet."""

    entries: list[list[Entry]]
    in_hand: Floats | None


@dataclass(frozen=True)
class Cards:
    scenario: Scenario
    minutes: tuple[Minute, ...]
    leads: range
    """The home side's, on aggregate in a second leg."""
    lead_now: int
    sides: Sides[Card]

    def in_usual_time(self) -> "Cards":
        """Without the added minutes that most matches never reach."""
        usual = max(self.scenario.added_time, 0 if self.minutes[0].is_break else self.minutes[0].added + 1)
        kept = [at for at, now in enumerate(self.minutes) if now.is_break or now.added <= usual]
        sides = (
            Card([card.entries[at] for at in kept], None if card.in_hand is None else card.in_hand[kept])
            for card in self.sides
        )
        return replace(self, minutes=tuple(self.minutes[at] for at in kept), sides=Sides(*sides))

    def rows(self) -> list[dict[str, object]]:
        places = product(PLAYERS, range(len(self.minutes)), range(len(self.leads)))
        return [self._row(*place) for place in places]

    def _row(self, player: int, at: int, column: int) -> dict[str, object]:
        card, playing = self.sides[player], self.scenario.bench[player].playing
        move, gain, shown = card.entries[at][column]
        return {
            "side": SIDES[player],
            "minute": self.minutes[at].number,
            "home_lead": self.leads[column],
            "tactic": move.tactic if move else self.scenario.tactics[player][playing],
            "changes": move.changes if move else 0,
            "change_in_hand": None if card.in_hand is None else float(card.in_hand[at, column]),
            "clock": str(self.minutes[at]),
            "on": " + ".join(" or ".join(swap.on) for swap in move.swaps if swap.on) if move else "",
            "margin": gain,
            "card": shown,
        }


def bench_cards(solutions: Sides[Solution], valued_in: Sides[Solution]) -> Cards:
    """Each bench's advice is from its own solution, and its change in hand from the one in `valued_in`."""
    game, cards = solutions.home.game, []
    for player, solution in enumerate(solutions):
        by_lead = [entries_at(Courses(solution, lead)) for lead in game.card_leads]
        held = valued_in[player].in_hand_as_it_stands(player)
        columns = [valued_in[player].game.leads.index(lead) for lead in game.card_leads]
        cards.append(
            Card(
                [list(row) for row in zip(*by_lead, strict=True)], None if held is None else held[:, columns]
            )
        )
    leads = range(game.card_leads.start - game.level, game.card_leads.stop - game.level)
    return Cards(game.scenario, game.minutes, leads, game.situation.lead - game.level, Sides(*cards))


def entries_at(courses: Courses) -> list[Entry]:
    """One lead, through the steps."""
    scenario, entries = courses.game.scenario, []
    is_forecast = forecast_of(scenario, courses.player) is not None
    for at in range(len(courses.game.steps)):
        timing = next(timings(courses, courses.start(at), is_forecast=is_forecast), None)
        gain: float | None = timing.best.gain if timing else 0.0
        gain = None if is_forecast or gain == math.inf else gain
        if timing is None or timing.first.at != at:
            entries.append(Entry(None, gain, HOLD))
            continue
        move = row_of(courses, timing).move
        is_slight = gain is not None and size_of(gain, scenario.points[courses.player]) == "nothing"
        entries.append(Entry(move, gain, TOSS_UP if is_slight else move.name))
    return entries
