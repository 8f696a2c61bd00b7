"""A made-up league of named players with known output, played minute by minute."""

import datetime
from typing import NamedTuple

import numpy as np

from subsim.football.clock import Minute
from subsim.football.record import POSITIONS, Booking, Event, MatchRecord
from subsim.football.sides import SIDES, Sides

LINES = np.repeat([1, 2, 3], [7, 8, 5])
"""Each squad's outfield players, as places in `POSITIONS`."""
STARTING = [0, 1, 2, 3, 7, 8, 9, 10, 15, 16]
USUAL = np.array([0, 0.1, 0.25, 0.5])
STEP, FRESH, SENT_OFF = 0.05, 0.08, 0.002
"""Log goals scored for each net step, up to two, and for each substitute from 60. A booked player's risk."""
START, TEAMS, CHANGES, ASSISTED = datetime.date(2000, 1, 1), 40, 4, 0.7


class League(NamedTuple):
    matches: list[MatchRecord]
    form: np.ndarray
    per_90: list[float]
    """Of defenders, midfielders and forwards, from their true minutes."""


def named_league(rounds, output, seed=0):
    """The forward who comes on is the best on the bench, so going forward looks better than it is."""
    random = np.random.default_rng(seed)
    talents = random.gamma(12 * USUAL[LINES], 1 / 12, (TEAMS, len(LINES)))
    clubs = np.concatenate([random.permutation(TEAMS) for _ in range(rounds)])
    rows, talent = np.arange(len(clubs))[:, None], talents[clubs]
    shuffled = np.argsort(LINES + random.random(talent.shape))
    starters, bench = shuffled[:, STARTING], np.delete(shuffled, STARTING, axis=1)
    bench[:, -3:] = bench[:, -3:][rows, np.argsort(talent[rows, bench[:, -3:]])]
    off, on = (
        random.permuted(players, axis=1)[:, :CHANGES] for players in (starters, np.delete(bench, [-3, -2], 1))
    )
    when = random.integers(47, 86, on.shape)
    edge = talent - [talents[:, line == LINES].mean() for line in LINES]
    form = talent[rows, starters].sum(axis=1) / (1 + ASSISTED) / 90

    events = [[] for _ in range(len(clubs) // 2)]
    playing, minutes, credits = np.zeros(talent.shape, bool), np.zeros(talent.shape), np.zeros(4)
    playing[rows, starters] = True
    for minute in range(1, 91):
        made = when < minute
        steps = np.clip((made * (LINES[on] - LINES[off])).sum(axis=1), -2, 2)
        brought = made * (output * (edge[rows, on] - edge[rows, off]) + FRESH * (when >= 60))
        minutes += playing
        for row in np.flatnonzero(
            random.random(len(clubs)) < form * np.exp(STEP * steps + brought.sum(axis=1))
        ):
            shares = (talent[row] * playing[row]).cumsum()
            credited = shares.searchsorted(shares[-1] * random.random(1 + (random.random() < ASSISTED)))
            np.add.at(credits, LINES[credited], 1)
            scorer, helper, *_ = *(f"P{player}" for player in credited), ""
            events[row // 2].append(Event(Minute(minute), SIDES[row % 2], "goal", scorer, assist=helper))
        for row, change in np.argwhere(when == minute).tolist():
            pair = [on[row, change], off[row, change]]
            playing[row, pair] = True, False
            names, positions = [f"P{player}" for player in pair], [POSITIONS[line] for line in LINES[pair]]
            events[row // 2].append(Event(Minute(minute), SIDES[row % 2], "sub", "", *names, *positions))
    matches = [
        match_of(at // (TEAMS // 2), listed, teams=(f"T{home}", f"T{away}"))
        for at, (listed, (home, away)) in enumerate(zip(events, clubs.reshape(-1, 2), strict=True))
    ]
    return League(matches, form, [90 * credits[line] / minutes[:, line == LINES].sum() for line in (1, 2, 3)])


def booked_matches(count, seed=0):
    """In each, a player is booked. He may be sent off, is often taken off first, and has a namesake who is sent off."""
    random, matches = np.random.default_rng(seed), []
    for _ in range(count):
        booked, taken_off = random.integers(1, 80), random.integers(46, 120)
        red = booked + random.geometric(SENT_OFF)
        events = [Event(Minute(89), "away", "red", "Six")]
        if red <= min(taken_off, 90):
            events.append(Event(Minute(red), "home", "red", "Six"))
        elif taken_off <= 90:
            events.append(Event(Minute(taken_off), "home", "sub", on="Twelve", off="Six"))
        matches.append(match_of(0, sorted(events), bookings=(Booking(Minute(booked), "home", "Six"),)))
    return matches


def match_of(day, events, teams=("Reds", "Blues"), **more):
    score = Sides(*(sum(event.type == "goal" and event.side == side for event in events) for side in SIDES))
    return MatchRecord("", Sides(*teams), score, START + datetime.timedelta(day), tuple(events), **more)
