"""A team sheet's players as the solver sees them: who can come on, who can go off, and what each adds."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from subsim.football.clock import KICK_OFF, Minute
from subsim.football.players import Player
from subsim.football.record import Position
from subsim.goals.players import PlayerEffects
from subsim.scenario.bench import Bench

OUTFIELD: tuple[Position, ...] = ("DF", "MF", "FW")
UNKNOWN_ELEVEN = {"DF": 4, "MF": 4, "FW": 3}
"""Where the eleven is not given. It is one too many, so that it allows all that a 4-4-2 or a 4-3-3 would."""
UNKNOWN_BENCH = {"DF": 3, "MF": 4, "FW": 3}
PLACES = 3
"""Outputs that agree to these decimals are the same figures."""


class Substitute(NamedTuple):
    name: str
    """Empty if no substitutes are listed."""
    position: Position | None
    """None if he has a typed effect."""
    edge: float = 0.0
    per_90: float | None = None
    """His output, if he has a record."""
    since: Minute = KICK_OFF
    only_for: int | None = None
    """The one starter whom he may replace."""


class Starter(NamedTuple):
    name: str
    """Empty if the eleven is not given."""
    position: Position
    edge: float = 0.0
    per_90: float | None = None
    is_booked: bool = False
    limit: Minute | None = None
    is_open: bool = True
    """Whether any substitute may replace him."""

    @property
    def has_cause(self) -> bool:
        """Whether there is a reason of his own to take him off."""
        return self.is_booked or self.limit is not None


def starters_of(bench: Bench, effects: PlayerEffects, shape: int) -> list[Starter]:
    """`shape` is how many steps up the pitch the side is now.

    The numbers see goals and assists and not defending, so a midfielder or defender counts at the mean of his line.
    """
    players, limits = list(bench.starters), dict(bench.off_by)
    known = {player.name for player in players}
    reserved = {sub.off: sub.off_position for sub in bench.subs if sub.off and sub.off not in known}
    players += [Player(name, position) for name, position in reserved.items() if position]
    if not bench.has_eleven:
        lines = Counter(UNKNOWN_ELEVEN)
        lines.subtract(player.position for player in players)
        if shape:
            lines[OUTFIELD[0 if shape > 0 else -1]] -= 1
            lines[OUTFIELD[shape if shape > 0 else shape - 1]] += 1
        players += [Player("", position) for position in OUTFIELD for _ in range(lines[position])]

    def edge(player: Player) -> float:
        if player.position == "FW":
            return effects.edge(player.position, player.record)
        line = [
            other
            for other in players
            if other.position == player.position and other.name not in bench.keep_on
        ]
        return fmean(effects.edge(other.position, other.record) for other in line or [player])

    return [
        Starter(
            player.name,
            player.position,
            round(edge(player), PLACES),
            effects.per_90(player.position, player.record)
            if player.record and player.position == "FW"
            else None,
            player.name in bench.booked,
            limits.get(player.name),
            is_open=player.name not in (*bench.keep_on, *reserved),
        )
        for player in players
    ]


def substitutes_of(
    bench: Bench, effects: PlayerEffects, starters: list[Starter], now: Minute, *, is_whole: bool
) -> list[Substitute]:
    """In the order of the bench's list. Unless that is the whole bench, unnamed players follow."""
    places = {starter.name: place for place, starter in enumerate(starters) if starter.name}
    listed = [
        Substitute(
            sub.on,
            sub.position,
            round(effects.edge(sub.position, sub.record), PLACES) if sub.position else 0.0,
            effects.per_90(sub.position, sub.record) if sub.position and sub.record else None,
            max(sub.since, now),
            places.get(sub.off or ""),
        )
        for sub in bench.subs
    ]
    unnamed = [Substitute("", position) for position in OUTFIELD for _ in range(UNKNOWN_BENCH[position])]
    return listed if is_whole else listed + unnamed
