"""A season made from one scenario, or through one team's fixtures: which situations arise, and how often."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from subsim.analysis.season.totals import Season, SeasonEntry, usual_entry
from subsim.analysis.table.real_matches import score_shares
from subsim.errors import SubsimError
from subsim.football.clock import KICK_OFF
from subsim.football.sides import SIDES, Side, Sides
from subsim.football.situation import NO_RED_CARDS, Strength
from subsim.goals.process import play_out
from subsim.goals.strength import rates_under
from subsim.scenario.scenario import Scenario

USUAL_MOMENT = {"minute": "70", "score": "0-0"}
"""What a season is made from when nothing is given. Its score is just one of all those that are counted."""


class Meeting(NamedTuple):
    """Matches that a team plays at one venue, with the home and away sides' strength."""

    side: Side
    strength: Strength | None
    matches: Fraction = Fraction(1)
    opponent: str | None = None


def season_of(scenario: Scenario, side: Side | Literal["both"] = "home") -> Season:
    """A season of one scenario. A rates or effects table meets every score at its minute.

    Each score comes up as often as the scenario's `strength` implies or, with none, as in real matches.

    Args:
        scenario: Any scenario with a minute and a score, or with `season.times`.
        side: "home" counts the home side's home matches, and "away" the away side's away matches. "both" counts
            all of the home side's: away, it sits on the away bench and meets the same opponent.

    >>> season = subsim.season_of(subsim.load("real-70min-lead.yaml"), "both")
    >>> int(sum(entry.times for entry in season.entries))
    38
    """
    if side not in (*SIDES, "both"):
        raise SubsimError(f"{side!r} is not a side", "Give home, away or both.")
    half = Fraction(scenario.matches, 2)
    if side != "both":
        return _season_through(scenario, [Meeting(side, scenario.strength, half)])
    meetings = [Meeting("home", scenario.strength, half), Meeting("away", _in_return_match(scenario), half)]
    return _season_through(scenario, meetings)


def season_at_every_score(scenario: Scenario, side: Side | Literal["both"] = "both") -> Season:
    """As `season_of`, for a scenario whose own score is of no more interest than the others."""
    return replace(season_of(scenario, side), name="Every score", scenario=None)


def season_in_fixtures(typed: Scenario | Season, team: str, meetings: Sequence[Meeting]) -> Season:
    """The same situations through a team's own fixtures. Typed frequencies are scaled to their number."""
    if isinstance(typed, Scenario):
        season = _season_through(typed, meetings)
    else:
        entries = [
            _entry_at(entry, meeting, typed.matches)
            for entry in typed.entries
            for meeting in meetings
            if meeting.side == entry.side
        ]
        season = replace(typed, entries=tuple(entries))
    sides = [meeting.side for meeting in meetings]
    return replace(season, matches=len(meetings), team=team, fixtures=Sides(*map(sides.count, SIDES)))


def _in_return_match(scenario: Scenario) -> Strength | None:
    """The strength of the same two teams at the other's ground."""
    if scenario.strength is None or scenario.model is None:
        return None
    rates = rates_under(replace(scenario.conditions, red_cards=NO_RED_CARDS), scenario.model)
    swapped = replace(rates, factors=(rates.factors[1], rates.factors[0]))
    return Strength(odds=play_out(swapped, scenario.model.clock(), [KICK_OFF], 0).exact_chances())


def _season_through(scenario: Scenario, meetings: Sequence[Meeting]) -> Season:
    entries = []
    if scenario.goal_cells is None or scenario.knockout or not score_shares(scenario):
        for meeting in meetings:
            usual = usual_entry(scenario, meeting.side, scenario.matches, scenario.place)
            entries.append(_entry_at(usual, meeting, scenario.matches))
        return Season(scenario.name, scenario.matches, tuple(entries), scenario=scenario)
    for meeting in meetings:
        against = replace(_at_strength(scenario, meeting), times=None)
        for score, share in score_shares(against).items():
            met = replace(
                against, score=score, name=f"{score.home}-{score.away} after {scenario.minute} minutes"
            )
            entries.append(SeasonEntry(met, meeting.side, share * meeting.matches, True, meeting.opponent))
    name = f"{scenario.name}: the same tactics at every score"
    return Season(name, scenario.matches, tuple(entries), exclusive=True, scenario=scenario)


def _at_strength(scenario: Scenario, meeting: Meeting) -> Scenario:
    return replace(scenario, conditions=replace(scenario.conditions, strength=meeting.strength))


def _entry_at(entry: SeasonEntry, meeting: Meeting, matches: int) -> SeasonEntry:
    """The part of an entry, written for a season of `matches`, that falls in this meeting."""
    met = _at_strength(entry.scenario, meeting)
    share = entry.times / Fraction(matches, 2)
    if entry.times_are_fitted and met.score is not None:
        share = score_shares(met).get(met.score, Fraction(0))
    return replace(entry, scenario=met, times=share * meeting.matches, opponent=meeting.opponent)
