"""Many matches replayed, and what each bench did over them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median_grouped, median_low
from typing import NamedTuple

import numpy as np

from subsim.analysis.replay.deeds import Deeds, Named, may_hide_deeds, named_in, share_named
from subsim.analysis.replay.ranking import RankedBench, Ranking
from subsim.analysis.replay.result import JudgedWindow, Replay
from subsim.analysis.replay.verdicts import BAD, GOOD, Delay, Grade, Judgement, Span
from subsim.football.clock import HALF_TIME, NORMAL_TIME, Minute
from subsim.football.record import MatchRecord
from subsim.football.sides import SIDES
from subsim.games.tables.table import seen_by

CALLS_SHOWN = 3
WELL_NAMED = 0.95


class Appearance(NamedTuple):
    """One bench in one match."""

    replay: Replay
    player: int

    @property
    def changes(self) -> list[JudgedWindow]:
        return self.replay.changes_of(self.player)

    @property
    def score(self) -> tuple[int, int]:
        """Its own goals first."""
        return seen_by(self.player, self.replay.chronicle.end.score)

    @property
    def final_lead(self) -> int:
        return self.replay.chronicle.own_lead(self.player, self.replay.chronicle.end)

    @property
    def unused(self) -> int:
        return self.replay.unused[self.player]


class GradedWindow(NamedTuple):
    replay: Replay
    change: JudgedWindow
    grade: Grade


class Timed(NamedTuple):
    replay: Replay
    change: JudgedWindow
    lead: int
    """The side's own, as it made the change."""


@dataclass(frozen=True, eq=False)
class BenchReview:
    team: str
    """Or its manager, in a review by manager."""
    appearances: tuple[Appearance, ...]
    ranked: RankedBench | None
    """None if none of its matches lists all its changes."""
    named: Named

    @cached_property
    def deeds(self) -> list[Deeds]:
        return [
            deeds
            for one in self.appearances
            for deeds in one.replay.deeds
            if deeds.change.side == SIDES[one.player]
        ]

    @property
    def sub_goals(self) -> int | None:
        """By players after they came on. None, like the assists, if the source lacks the names."""
        return self._counted(sum(len(one.goals) for one in self.deeds)) if self.named.goals else None

    @property
    def sub_assists(self) -> int | None:
        return self._counted(sum(len(one.assists) for one in self.deeds)) if self.named.assists else None

    def _counted(self, count: int) -> int | None:
        """A count of nothing is no fact where a substitute with no name may have scored."""
        in_doubt = (may_hide_deeds(one.replay.record, SIDES[one.player]) for one in self.appearances)
        return None if not count and any(in_doubt) else count

    @property
    def clubs(self) -> list[str]:
        """The teams that it sat for, in order."""
        return list(dict.fromkeys(one.replay.record.teams[one.player] for one in self.appearances))

    @cached_property
    def changes(self) -> list[JudgedWindow]:
        return [change for one in self.appearances for change in one.changes]

    @cached_property
    def calls(self) -> list[GradedWindow]:
        """The graded changes, best first."""
        calls = (
            GradedWindow(one.replay, change, change.grade)
            for one in self.appearances
            for change in one.changes
            if change.grade
        )
        return sorted(calls, key=lambda call: -call.grade.gain.mid)

    @property
    def verdicts(self) -> Counter[Judgement]:
        return Counter(call.grade.verdict for call in self.calls)

    @property
    def right(self) -> int:
        return len(self.good_calls)

    @property
    def wrong(self) -> int:
        return len(self.bad_calls)

    @property
    def share_graded(self) -> float | None:
        return len(self.calls) / len(self.changes) if self.changes else None

    @property
    def fresh_legs(self) -> Span | None:
        """What its extra minutes for substitutes were worth, in points over all its matches."""
        valued = [(one.fresh_legs, one.window) for one in self.changes if one.fresh_legs]
        minutes = sum(len(window.events) * max(0, NORMAL_TIME - window.now.played) for _, window in valued)
        if not (self.ranked and minutes) or any(one.replay.scenario.knockout for one in self.appearances):
            return None
        a_minute = np.sum([worth for worth, _ in valued], axis=0) / minutes
        return Span(*sorted((a_minute * self.ranked.extra * self.ranked.matches).tolist()))

    @property
    def good_calls(self) -> list[GradedWindow]:
        """The best first."""
        return [call for call in self.calls if call.grade.verdict in GOOD]

    @property
    def bad_calls(self) -> list[GradedWindow]:
        """The worst first."""
        return [call for call in reversed(self.calls) if call.grade.verdict in BAD]

    @property
    def best(self) -> list[GradedWindow]:
        return self.good_calls[:CALLS_SHOWN]

    @property
    def worst(self) -> list[GradedWindow]:
        return self.bad_calls[:CALLS_SHOWN]

    @property
    def due(self) -> list[tuple[Replay, Delay]]:
        """The dearest first."""
        spells = (
            (one.replay, due)
            for one in self.appearances
            for due in one.replay.due
            if due.player == one.player
        )
        return sorted(spells, key=lambda spell: -spell[1].cost.mid)

    @property
    def subs(self) -> int:
        return sum(len(change.window.events) for change in self.changes)

    @property
    def unused(self) -> int:
        return sum(one.unused for one in self.appearances)

    @property
    def unused_in_defeat(self) -> int:
        return sum(one.unused for one in self.appearances if one.final_lead < 0)

    @property
    def moved_first(self) -> int:
        return sum(one.replay.first_mover == one.player for one in self.appearances)

    @property
    def at_half_time(self) -> int:
        return sum(change.now == HALF_TIME for change in self.changes)

    @property
    def first_change(self) -> Minute | None:
        """The median, over the matches in which it made one."""
        minutes = [one.changes[0].now for one in self.appearances if one.changes]
        return median_low(minutes) if minutes else None

    @property
    def first_choice(self) -> Minute | None:
        """The same, for the changes that the ranking counts: those made by choice, from half-time."""
        chosen = (
            [change.now for change in one.changes if change.window.has_a_choice and change.now >= HALF_TIME]
            for one in self.appearances
        )
        minutes = [own[0] for own in chosen if own]
        return median_low(minutes) if minutes else None

    @property
    def minutes_late(self) -> float | None:
        """The median gap to real benches at the same lead and window. Early is negative."""
        return _median_lateness(self.changes)

    def minutes_late_when(self, standing: int) -> float | None:
        """The same, for changes made when behind (-1), level (0) or ahead (1)."""
        return _median_lateness(self.timed_when(standing))

    def timed_when(self, standing: int) -> list[JudgedWindow]:
        """The changes that those minutes rest on."""
        return _with_a_custom([timed.change for timed in self._timed if np.sign(timed.lead) == standing])

    @property
    def slowest_when_behind(self) -> list[Timed]:
        """Its first changes that came later than three in four real benches' at that deficit, the latest first."""
        late = (
            timed
            for timed in self._timed
            if timed.lead < 0 and timed.change.is_first and timed.change.pace == "later"
        )
        return sorted(late, key=lambda timed: timed.change.now, reverse=True)[:CALLS_SHOWN]

    @cached_property
    def _timed(self) -> list[Timed]:
        return [
            Timed(one.replay, change, one.replay.chronicle.own_lead(one.player, change.window.before))
            for one in self.appearances
            for change in one.changes
        ]


def _with_a_custom(changes: Sequence[JudgedWindow]) -> list[JudgedWindow]:
    return [one for one in changes if one.usual and not (one.now.is_break or one.window.is_forced)]


def _median_lateness(changes: Sequence[JudgedWindow]) -> float | None:
    gaps = [one.now.number - one.usual.median.number for one in _with_a_custom(changes) if one.usual]
    return median_grouped(gaps) if gaps else None


@dataclass(frozen=True, eq=False, repr=False)
class Review:
    replays: tuple[Replay, ...]
    team: str | None
    """The one bench that is judged, if one was chosen."""
    ranking: Ranking
    """Of all the benches that played in these competitions and seasons, judged or not."""
    by_manager: bool = False
    club: str | None = None
    """The one team whose managers are compared, if one was chosen."""

    @cached_property
    def benches(self) -> list[BenchReview]:
        """In alphabetical order."""
        by_team: dict[str, list[Appearance]] = {}
        for replay in self.replays:
            for player in replay.players:
                if name := (replay.record.managers if self.by_manager else replay.record.teams)[player]:
                    by_team.setdefault(name, []).append(Appearance(replay, player))
        # One bench's few matches may have no assist, so the question is asked of its whole season.
        seasons: dict[tuple[str, str], list[MatchRecord]] = {}
        for replay in self.replays:
            seasons.setdefault(replay.record.season_key, []).append(replay.record)
        named = {key: named_in(records) for key, records in seasons.items()}

        def named_for(team: str) -> Named:
            own = (named[one.replay.record.season_key] for one in by_team[team])
            return Named(*map(any, zip(*own, strict=True)))

        return [
            BenchReview(team, tuple(by_team[team]), self.ranking.of(team), named_for(team))
            for team in sorted(by_team, key=str.casefold)
        ]

    @property
    def in_rank_order(self) -> list[BenchReview]:
        return sorted(self.benches, key=lambda one: one.ranked.rank if one.ranked else np.inf)

    @cached_property
    def lacks_names(self) -> bool:
        """Whether so many players have no name that substitutes' goals may well be undercounted."""
        return share_named(replay.record for replay in self.replays) < WELL_NAMED

    @property
    def top_scoring(self) -> list[BenchReview]:
        """Those whose substitutes scored most. Empty if none is known to have, or too many may be missing."""
        most = max(bench.sub_goals or 0 for bench in self.benches)
        return [
            bench for bench in self.in_rank_order if most and bench.sub_goals == most and not self.lacks_names
        ]

    @property
    def has_grades(self) -> bool:
        return any(bench.calls for bench in self.benches)

    @property
    def leads_with_rank(self) -> bool:
        """One bench's review does so only if its place means something."""
        is_placed = self.has_rivals and self.ranking.tells_any_apart and self.benches[0].ranked is not None
        return self.team is None or is_placed

    @property
    def has_rivals(self) -> bool:
        """False for one club's own matches, in which each other bench is seen only once or twice."""
        counts = [one.matches for one in self.ranking.benches]
        return bool(counts) and 2 * max(counts) < sum(counts) and 4 * median_low(counts) >= max(counts)
