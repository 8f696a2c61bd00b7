"""Moves that another move always matches or beats."""

from dataclasses import dataclass

from subsim.games.table import PLAYERS, Table


@dataclass(frozen=True)
class Dominated:
    player: int
    move: int
    by: int
    strictly: bool
    """Always worse, as against never better and sometimes worse."""


def dominated_moves(table: Table, player: int) -> tuple[Dominated, ...]:
    """Each dominated move once, with a move that strictly dominates it where there is one."""
    payoffs = table.own_payoffs(player)
    found = []
    for move, line in enumerate(payoffs):
        better = [
            (all(a > b for a, b in zip(other, line, strict=True)), sum(other), -by)
            for by, other in enumerate(payoffs)
            if all(a >= b for a, b in zip(other, line, strict=True)) and other != line
        ]
        if better:
            strictly, _, negated_by = max(better)
            found.append(Dominated(player, move, -negated_by, strictly))
    return tuple(found)


@dataclass(frozen=True)
class Elimination:
    """Rounds of removal and the moves left, all as indices into the whole table."""

    rounds: tuple[tuple[Dominated, ...], ...]
    rows: list[int]
    columns: list[int]


def eliminate_dominated(table: Table, *, weakly: bool = False) -> Elimination:
    """Remove both players' dominated moves at once, round after round."""
    left = [list(range(len(table.moves(player)))) for player in PLAYERS]
    rounds: list[tuple[Dominated, ...]] = []
    while True:
        remaining = table.restricted(left[0], left[1])
        removed = tuple(
            Dominated(player, left[player][found.move], left[player][found.by], found.strictly)
            for player in PLAYERS
            for found in dominated_moves(remaining, player)
            if weakly or found.strictly
        )
        if not removed:
            return Elimination(tuple(rounds), left[0], left[1])
        rounds.append(removed)
        for found in removed:
            left[found.player].remove(found.move)
