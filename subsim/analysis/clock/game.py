"""The rest of a match as a game: its steps, the states of both benches, the leads followed, and its limits."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from subsim.analysis.clock.assumptions import fresh_from, injury_rate, tired_from
from subsim.analysis.clock.benches import HOLD, BenchStates
from subsim.analysis.clock.bounds import Bounds
from subsim.analysis.clock.decision import Choices
from subsim.analysis.clock.scoring import Scoring
from subsim.analysis.clock.usual import UsualBench
from subsim.arrays import Floats, Indices
from subsim.errors import Place, TooLargeError, located
from subsim.football.clock import HALF_TIME, KICK_OFF, Minute, Step
from subsim.football.laws import Allowance
from subsim.football.sides import Sides
from subsim.football.situation import Situation
from subsim.games.tables.table import PLAYERS, seen_by
from subsim.goals.process import goal_chances
from subsim.scenario.bench import Belief, Bench
from subsim.scenario.implied import believed_cells, goal_cells
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

MOST_STATES = 150_000_000
MOST_WORK = 1_400_000_000
"""States times the changes open in each."""
MOST_EXACT_STATES = 6_000_000
SPARE_WORK = 120_000_000
LEADS_SHOWN = 3
PLANNED_GOALS = 2
"""A plan covers so many goals either way."""
STANDARD_MARGIN = 4
"""At the goal rates of real matches, so few sides come back from four down that more need not be told apart."""
MOST_LEADS = 240
RARE, RARE_IN_LARGE_GAMES = 1e-7, 1e-2
"""Leads are followed two goals past those that a side, at its highest rates, is this unlikely to score."""


class Mishap(NamedTuple):
    """An injury, or a booked player's red card. Arrays are by the side's state."""

    player: int
    leads_to: Indices
    chances: Floats


@dataclass(frozen=True, eq=False)
class MatchGame:
    scenario: Scenario
    situation: Situation
    benches: Sides[BenchStates]
    cells: Floats
    """[side, home tactic, away tactic]: goals per 90 minutes, or multipliers on the baseline."""
    rarity: float = RARE
    plays_as_usual: tuple[int, ...] = ()
    """The sides whose changes are left in the baseline."""
    asked_leads: tuple[int, ...] = ()
    """Further home leads at which advice is to be read."""

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return self.situation.clock.steps(self.situation.now)

    @cached_property
    def minutes(self) -> tuple[Minute, ...]:
        return tuple(step.start for step in self.steps)

    @cached_property
    def truth(self) -> Scoring:
        tiring = Sides(*(tired_from(self.scenario, player) for player in PLAYERS))
        usual = Sides(*(None if side in self.plays_as_usual else self.usual_bench(side) for side in PLAYERS))
        return Scoring(self.scenario, self.cells, self.benches, tiring, usual)

    def usual_bench(self, player: int) -> UsualBench | None:
        """Only the standard tactics have one."""
        scenario, bench = self.scenario, self.scenario.bench[player]
        if scenario.table.usual is None:
            return None
        return UsualBench(
            scenario.table.usual,
            scenario.rates,
            self.situation,
            scenario.laws,
            player,
            Allowance(bench.changes, bench.windows),
            injury_rate(scenario, player),
            fresh_from(scenario, player),
            self.leads,
        )

    @cached_property
    def bounds(self) -> Sides[Bounds]:
        usual, bounds = self.scenario.table.usual, []
        for player, bench in enumerate(self.benches):
            own_leads = tuple(self.level - lead if player else lead - self.level for lead in self.leads)
            opens_at = KICK_OFF if any(self.situation.red_cards) else tired_from(self.scenario, player)
            bounds.append(_bounds(bench, own_leads, usual, min(opens_at, HALF_TIME)))
        return Sides(*bounds)

    @cached_property
    def beliefs(self) -> Sides[Scoring]:
        """What each bench takes the goal rates to be."""
        return Sides(
            *(self._believed(one.belief) if one.belief else self.truth for one in self.scenario.bench)
        )

    def _believed(self, belief: Belief) -> Scoring:
        believed = replace(self.scenario, table=belief.table)
        return replace(self.truth, scenario=believed, cells=believed_cells(self.scenario, belief))

    @property
    def level(self) -> int:
        """The home lead in this match that makes a draw."""
        return -self.situation.carried_lead

    @cached_property
    def leads(self) -> range:
        """The home side's leads in this match that are followed. Goals past either end count as at it."""
        low, high = sorted((self.situation.lead, self.level))
        if isinstance(self.scenario.table, StandardTactics):
            return range(low - STANDARD_MARGIN, high + STANDARD_MARGIN + 1)
        nearby = range(low - LEADS_SHOWN, high + LEADS_SHOWN + 1)
        most_goals = max(
            sum(one.baseline(now, nearby).max() * one.factors(now).max() for now in self.minutes)
            for one in {self.truth, *self.beliefs}
        )
        scoring_more = 1 - goal_chances(np.array(most_goals), MOST_LEADS).cumsum()
        likely = scoring_more[LEADS_SHOWN + 1 :] > self.rarity
        margin = LEADS_SHOWN + 2 + int(likely.sum())
        return range(low - margin, high + margin + 1)

    @cached_property
    def card_leads(self) -> range:
        """The home leads in this match that a card shows: three either side of level, moved to take in the score."""
        now = self.situation.lead - self.level
        low = min(max(-LEADS_SHOWN, now - 2 * LEADS_SHOWN + 1), now - 1) + self.level
        return range(low, low + 2 * LEADS_SHOWN + 1)

    @cached_property
    def advised_leads(self) -> range:
        """The home leads at which advice can be read: those of the cards, and of the plan."""
        lead, cards = self.situation.lead, self.card_leads
        asked = map(self.followed, self.asked_leads)
        wanted = (cards[0], cards[-1], lead - PLANNED_GOALS, lead + PLANNED_GOALS, *asked)
        return range(min(wanted), max(wanted) + 1)

    def followed(self, lead: int) -> int:
        """The nearest lead that is followed."""
        return min(max(lead, self.leads[0]), self.leads[-1])

    @cached_property
    def shape(self) -> tuple[int, int, int]:
        return len(self.benches.home.states), len(self.benches.away.states), len(self.leads)

    @property
    def state_count(self) -> int:
        return int(np.prod(self.shape)) * len(self.steps)

    @property
    def is_large(self) -> bool:
        return self.state_count > MOST_EXACT_STATES

    @cached_property
    def is_rough(self) -> bool:
        """Whether it is solved in single precision, in half the time. The standard tactics' numbers are far rougher."""
        return self.is_large and isinstance(self.scenario.table, StandardTactics)

    @cached_property
    def no_choices(self) -> Choices:
        return np.full(self.shape, HOLD, np.uint8)

    @cached_property
    def work(self) -> int:
        rates = self.scenario.rates
        options = sum(np.mean([*map(len, one.menu(self.minutes[-1]).options)]) for one in self.benches)
        rate_changes = len({rates.goals(now, np.zeros(1, int)).tobytes() for now in self.minutes})
        matrices = len(self.benches.home.lineups) * len(self.benches.away.lineups) * rate_changes
        return int(self.state_count * (1 + options) + matrices * len(self.leads) * (len(self.leads) + 30))

    @cached_property
    def mishaps(self) -> dict[Minute, list[Mishap]]:
        """What may befall either side's players in each step. One in which no time passes has none."""
        return {now: self._mishaps(now) for now in self.minutes}

    def _mishaps(self, now: Minute) -> list[Mishap]:
        share, found = min(1, self.length(now)), []
        for player, bench in enumerate(self.benches if share else ()):
            if bench.injury_rate:
                found.append(
                    Mishap(
                        player,
                        bench.injured(now),
                        np.broadcast_to(bench.injury_rate * share, len(bench.states)),
                    )
                )
            if bench.red_card_rates is not None:
                found.append(Mishap(player, bench.sent_off, bench.red_card_rates * share))
        return found

    def length(self, now: Minute) -> float:
        """The minutes of play in the step."""
        return self._lengths[now]

    @cached_property
    def _lengths(self) -> dict[Minute, float]:
        rates = self.scenario.rates
        return {now: rates.length(now) for now in self.minutes}

    def starts(self, now: Minute | None = None) -> tuple[int, int]:
        """Both benches' states, had neither changed by `now`."""
        return self.benches.home.start(now=now), self.benches.away.start(now=now)

    def points(self, chances: Floats, player: int) -> Floats:
        """From the home side's chances [win or loss, ...] to a side's expected points."""
        over_a_draw, draw = self._stakes[player]
        points: Floats = over_a_draw.astype(chances.dtype) @ chances.reshape(2, -1)
        points += draw
        return points.reshape(chances.shape[1:])

    @cached_property
    def _stakes(self) -> list[tuple[Floats, float]]:
        """For each side, what a home win and a home loss add to a draw, and a draw's points."""
        return [
            (np.array(seen_by(player, (win - draw, loss - draw)), float), float(draw))
            for player, (win, draw, loss) in enumerate(self.scenario.points)
        ]

    def with_benches(self, **changes: object) -> "MatchGame":
        return replace(self, benches=Sides(*(replace(one, **changes) for one in self.benches)))  # type: ignore[arg-type]


def with_usual_bench(game: MatchGame, player: int) -> MatchGame:
    """A usual bench's changes are in the baseline, so it is played as one that makes none and has none taken out."""
    bench = game.benches[player]
    idle, tactics = Bench(bench.bench.playing, 0, 0), bench.table_tactics
    usual = _bench_states(
        idle, bench.laws, tactics, bench.minutes, (0,), table_shapes=bench.table_shapes, by_choice=False
    )
    benches = Sides(*seen_by(player, (usual, game.benches[1 - player])))
    return replace(game, benches=benches, plays_as_usual=(*game.plays_as_usual, player))


def joint_game(scenario: Scenario, *, values_a_change: bool = False) -> MatchGame:
    """Both benches as they are, whatever its size. To value a change in hand, it covers other counts of changes too."""
    situation = scenario.needed_situation("playing out the match")
    minutes, shapes, benches = situation.clock.minutes(situation.now), scenario.table.shapes, []
    for player, bench in enumerate(scenario.bench):
        played = {name for rule in bench.habit or () for name in rule.play}
        faced = {rule.against for rule in scenario.bench[1 - player].habit or () if rule.against}
        counts = set(range(bench.changes + 1))
        if shapes:
            counts &= {0, bench.changes - 1, bench.changes} if values_a_change else {bench.changes}
        benches.append(
            _bench_states(
                bench,
                scenario.laws,
                scenario.tactics[player],
                minutes,
                tuple(sorted(counts)),
                injury_rate(scenario, player),
                shapes,
                single_steps=bench.has_team_sheet,
                players=scenario.table.players if isinstance(scenario.table, StandardTactics) else None,
                fresh_from=fresh_from(scenario, player),
                watched=frozenset(sub.on for sub in bench.subs) & (played | faced),
            )
        )
    return MatchGame(scenario, situation, Sides(*benches), goal_cells(scenario))


_bench_states = lru_cache(maxsize=8)(BenchStates)
"""Sweeps solve the same benches again and again, and laying out their states takes longer than a solve."""
_bounds = lru_cache(maxsize=4)(Bounds)
"""Those of both benches in each one's game. Working them out is a third of a small solve."""


def within_limits(game: MatchGame) -> MatchGame:
    """The game, with fewer leads followed if it is large. One that is too large is refused."""
    # Habits and beliefs each take several solutions, which are held at once.
    share = 2 if any(one.habit is not None or one.belief for one in game.scenario.bench) else 1
    most_states, most_work = MOST_STATES // share, MOST_WORK // share
    if isinstance(game.scenario.table, StandardTactics):
        # Single precision and a first half with no choices save time and memory.
        most_states, most_work = min(MOST_STATES, most_states * 3 // 2), most_work * 3
    with located(game.scenario.place or Place("scenario")):
        # With subs or injuries, the highest goal rates are far above any that last for long.
        if game.work > SPARE_WORK or any(one.injury_rate or one.bench.subs for one in game.benches):
            game = replace(game, rarity=RARE_IN_LARGE_GAMES)
        if game.state_count > most_states or game.work > most_work or len(game.leads) > MOST_LEADS:
            raise TooLargeError(
                f"the game has {game.state_count:,} states and {game.work:,} steps; the limits are "
                f"{most_states:,} states, {most_work:,} steps and {MOST_LEADS} different leads",
                "Use fewer tactics, subs or changes, lower goal rates, or a later minute.",
            )
    return game
