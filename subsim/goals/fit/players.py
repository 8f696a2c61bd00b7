"""What named players did: their output going into each change, and how often a booked one was sent off.

Sources give no line-ups, so a player's minutes are known only in matches in which he came on or went off.
"""

from typing import NamedTuple

import numpy as np

from subsim.arrays import Floats, Integers
from subsim.football.clock import NORMAL_TIME
from subsim.football.record import POSITIONS
from subsim.goals.fit.exposure import slot_lengths
from subsim.goals.fit.history import GOAL, HALF_SLOTS, RED, SLOTS, SUB, UNKNOWN, History
from subsim.goals.players import pulled_per_90

OUTFIELD_PLAYERS = 10
FEWEST_OUTPUT = 20
"""Goals and assists in each outfield position, in matches that show the player's minutes."""
FEWEST_ASSISTS = 0.4
"""For each goal. Sources that list assists have about 0.7, and output from goals alone is on another scale."""
FEWEST_SENT_OFF = 20
_KEEPER, _MIDFIELD = POSITIONS.index("GK"), POSITIONS.index("MF")


class Output(NamedTuple):
    usual: tuple[float, ...]
    """Goals and assists per 90 true minutes, in the order of `POSITIONS`."""
    gained: Floats
    """[event]: for a change, the edge of the player coming on less that of the player going off."""


class _Outings(NamedTuple):
    """The matches that show a player's minutes, by player and then date."""

    keys: Integers
    minutes: Floats
    output: Floats


def output_of(history: History) -> Output | None:
    """None without the names of scorers, of those who assisted and of those changed, or without positions."""
    scorers, helpers = (history.event_players[history.event_type == GOAL] != UNKNOWN).sum(axis=0)
    changes = (history.event_type == SUB) & (history.event_players != UNKNOWN).all(axis=1)
    if not changes.any() or helpers < FEWEST_ASSISTS * scorers:
        return None
    keys = _keys(history, history.event_players, history.event_match[:, None])
    named = np.isin(history.event_match, history.event_match[changes])
    credited = keys[((history.event_type == GOAL) & named)[:, None] & (history.event_players != UNKNOWN)]
    outings = _outings(history, keys, np.unique(keys[changes]), credited)
    players = outings.keys // len(history)

    # One more group holds the players whose position is never given.
    positions, groups = history.event_positions[changes], len(POSITIONS) + 1
    group = np.full(history.event_players.max() + 1, len(POSITIONS))
    group[history.event_players[changes][positions != UNKNOWN]] = positions[positions != UNKNOWN]
    shown, minutes = (
        np.bincount(group[players], amounts, groups) for amounts in (outings.output, outings.minutes)
    )
    if shown[_KEEPER + 1 : len(POSITIONS)].min() < FEWEST_OUTPUT:
        return None
    # The minutes shown are not typical ones. They are stretched until all the output fits the time really played.
    whole = np.bincount(group[credited // len(history)], minlength=groups)
    implied = np.delete(minutes * whole / np.maximum(shown, 1), _KEEPER).sum()
    stretch = 2 * OUTFIELD_PLAYERS * NORMAL_TIME * len(np.unique(history.event_match[changes])) / implied
    usual = (NORMAL_TIME * shown / np.maximum(stretch * minutes, 1))[: len(POSITIONS)].round(3)
    # The few changes that list a keeper are often of his namesake.
    usual[_KEEPER] = 0

    at, debut = np.searchsorted(outings.keys, keys[changes]), np.searchsorted(players, players)
    before = [amounts.cumsum() - amounts for amounts in (outings.output, stretch * outings.minutes)]
    output, played = (total[at] - total[debut[at]] for total in before)
    # As in the fit of the steps, a change with a position unknown is like for like.
    positions = np.where(positions == UNKNOWN, positions[:, ::-1], positions)
    expected = usual[np.where(positions == UNKNOWN, _MIDFIELD, positions)]
    gained = np.zeros(len(changes))
    gained[changes] = (pulled_per_90(output, played, expected) - expected) @ [1, -1]
    return Output(tuple(usual.tolist()), gained)


def _outings(history: History, keys: Integers, shown: Integers, credited: Integers) -> _Outings:
    clock = _clock(history)
    came_on, left = _on_pitch(history, keys, shown)
    minutes = np.maximum(0, clock[left] - clock[came_on]) * NORMAL_TIME / clock[-1]
    output = np.bincount(np.searchsorted(shown, credited[np.isin(credited, shown)]), minlength=len(shown))
    return _Outings(shown, minutes, output.astype(float))


def sent_off_rate(history: History, weights: Floats) -> float | None:
    """A booked player's chance a minute of a red card, in the second half and while he stays on."""
    match, slot, player = history.bookings.T
    keys, clock = _keys(history, history.event_players, history.event_match[:, None]), _clock(history)
    booked, first = np.unique(_keys(history, player, match), return_index=True)
    came_on, left = _on_pitch(history, keys, booked)
    since = np.maximum(slot[first] + 1, np.maximum(came_on, HALF_SLOTS))
    at_risk = left > since
    reds = keys[(history.event_type == RED) & (history.event_players[:, 1] != UNKNOWN), 1]
    sent_off, weight = np.isin(booked[at_risk], reds), weights[match[first]][at_risk]
    if sent_off.sum() < FEWEST_SENT_OFF:
        return None
    return round(float(weight @ sent_off / (weight @ (clock[left] - clock[since])[at_risk])), 6)


def _keys(history: History, players: Integers, matches: Integers) -> Integers:
    """One number for a player in a match, which sorts by player and then date."""
    return players.astype(np.int64) * len(history) + matches


def _clock(history: History) -> Floats:
    """The minutes played going into each slot, and at the end."""
    return np.append(0, slot_lengths(history).cumsum())


def _on_pitch(history: History, keys: Integers, wanted: Integers) -> tuple[Integers, Integers]:
    """For sorted keys, the first slot on the pitch and the first off it. With no sign of either, the whole match."""
    came_on, left = np.zeros(len(wanted), int), np.full(len(wanted), SLOTS)
    for column, slots, happens in (
        (0, came_on, history.event_type == SUB),
        (1, left, history.event_type != GOAL),
    ):
        events = happens & np.isin(keys[:, column], wanted)
        # Backwards, so that a player shown a red card on the bench keeps the minute of his change.
        slots[np.searchsorted(wanted, keys[events, column])[::-1]] = history.event_slot[events][::-1] + 1
    return came_on, left
