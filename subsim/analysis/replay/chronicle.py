"""A real match as it went: the score, the red cards and both benches at any moment, and each window used.

A minute has one meaning: the match once that minute has been played, with its goals and cards.
"""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from subsim.analysis.replay.states import MatchState, Window
from subsim.errors import SubsimError
from subsim.football.clock import (
    BREAKS,
    KICK_OFF,
    LATEST_PLAIN_MINUTE,
    NORMAL_TIME,
    PERIOD_ENDS,
    Minute,
    running_minute,
)
from subsim.football.laws import TODAYS_LAWS
from subsim.football.record import MatchRecord
from subsim.football.stakes import PlayedFor, Unsettled, tie_lead
from subsim.scenario.scenario import Scenario

Ungraded = Unsettled | Literal["counted away goals", "more changes"]
"""Why a whole match has no grades. The match game follows the lead alone, and up to five changes a side."""


@dataclass(frozen=True, eq=False)
class Chronicle:
    record: MatchRecord
    scenario: Scenario
    """At kick-off."""
    stakes: PlayedFor
    windows: tuple[Window, ...]
    _moments: tuple[MatchState, ...]
    """Kick-off, and after each thing that happened."""
    is_rated: bool = False
    """Whether the teams' strength comes from their earlier results."""

    @cached_property
    def minutes(self) -> list[Minute]:
        """All that were played, and the breaks. The last is the final whistle."""
        minutes = [KICK_OFF]
        for start, end in pairwise((0, *PERIOD_ENDS[: 4 if self.has_extra_time else 2])):
            minutes += [pause for pause in BREAKS if pause.played == start]
            minutes += [Minute(played) for played in range(start + 1, end + 1)]
            minutes += [Minute(end, extra) for extra in range(1, self._added_to(end) + 1)]
        return [now for now in minutes if now <= self._moments[-1].now] if self.ended_by_a_goal else minutes

    def _added_to(self, end: int) -> int:
        """No record gives added time, so it runs to its usual length or its last event. Play follows a change."""
        usual = round(self.scenario.conditions.clock.mean_added_time) if end == NORMAL_TIME else 0
        events = (
            one for one in self.record.events or () if one.minute.played == end and not one.minute.is_break
        )
        return max(
            [usual, *(one.minute.added + 1 if one.type == "sub" else one.minute.added for one in events)]
        )

    @cached_property
    def surely_until(self) -> Minute:
        """The last minute that is known to have been played."""
        return max(Minute(self.minutes[-1].played), self._moments[-1].now)

    @property
    def has_extra_time(self) -> bool:
        return self._moments[-1].now.in_extra_time

    @property
    def ended_by_a_goal(self) -> bool:
        last = self._moments[-1]
        return self.scenario.laws.goal_ends_match(last.now) and self.own_lead(0, last) != 0

    @property
    def end(self) -> MatchState:
        return self.after(self.minutes[-1])

    @property
    def end_of_normal_time(self) -> MatchState:
        return self.after(max(now for now in self.minutes if not now.in_extra_time))

    def is_sure_of(self, now: Minute) -> bool:
        """Whether the record has all that had happened by then."""
        return self.record.unsure_from is None or now < self.record.unsure_from

    @property
    def why_ungraded(self) -> Ungraded | None:
        if self.stakes.unsettled:
            return self.stakes.unsettled
        if self.stakes.away_goals:
            return "counted away goals"
        return "more changes" if self.scenario.laws.changes > TODAYS_LAWS.changes else None

    @cached_property
    def chances_end(self) -> Minute | None:
        """The first minute for which true chances cannot be worked out. None if they can throughout."""
        is_tie_unknown = self.stakes.unsettled is not None and self.scenario.knockout
        return (
            KICK_OFF if is_tie_unknown or self.stakes.unsettled == "away goals" else self.record.chances_end
        )

    def has_chances(self, now: Minute) -> bool:
        return self.chances_end is None or now < self.chances_end

    def after(self, now: Minute) -> MatchState:
        """Once this minute has been played, its changes included."""
        return self._moments[bisect_right(self._moments, now, key=lambda one: one.now) - 1]._replace(now=now)

    def resumes_at(self, now: Minute) -> Minute:
        """Where play goes on from, once this minute has been played: after a period's last, that is its break."""
        following = self.minutes[bisect_right(self.minutes, now)]
        return following if following.is_break else in_play(now)

    def facing(self, typed: Minute) -> MatchState:
        """As the benches faced it: with that minute's goals and cards, and before its changes."""
        now = self._minute_meant(typed)
        moment = self.after(now)._replace(now=in_play(now))
        for window in self.changes_facing(typed):
            moment = moment.with_bench(window.player, window.bench_before)
        return moment

    def changes_facing(self, typed: Minute) -> list[Window]:
        now = self._minute_meant(typed)
        return [window for window in self.windows if window.now == now]

    def _minute_meant(self, typed: Minute) -> Minute:
        """With no extra time, 92 is 90+2. The end of a period is its break."""
        is_running_on = not typed.added and not self.has_extra_time and typed.played <= LATEST_PLAIN_MINUTE
        now = running_minute(typed.played, NORMAL_TIME) if is_running_on else typed
        if now >= self.minutes[-1]:
            cause = f"the minute is {typed}, but the match was over by then"
            raise SubsimError(cause, f"Give a minute from 0 to {self.minutes[-2]}.")
        return resuming if not now.is_break and (resuming := self.resumes_at(now)).is_break else now

    def own_lead(self, player: int, moment: MatchState) -> int:
        return own_lead(self.stakes, player, moment)

    def is_on_away_goals(self, moment: MatchState) -> bool:
        """Whether only away goals part the sides."""
        return moment.lead + self.scenario.carried_lead == 0 and self.own_lead(0, moment) != 0


def own_lead(stakes: PlayedFor, player: int, moment: MatchState) -> int:
    """On aggregate, and then on any away goals."""
    lead = tie_lead(stakes.first_leg, moment.score, stakes.away_goals) if stakes.first_leg else moment.lead
    return -lead if player else lead


def in_play(now: Minute) -> Minute:
    """To the clock a plain 45, 105 or 120 is the end of its period. Here play went on."""
    return (
        Minute(now.played, 1)
        if not now.added and now.played in PERIOD_ENDS and now.played != NORMAL_TIME
        else now
    )
