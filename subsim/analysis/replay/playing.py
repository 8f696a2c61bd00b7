"""A match record played through under its laws."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from subsim.analysis.clock.assumptions import fresh_from
from subsim.analysis.replay.chronicle import Chronicle, own_lead
from subsim.analysis.replay.purpose import PENALTIES_NEAR, force_of, purpose_of
from subsim.analysis.replay.states import Dugout, Force, MatchState, Purpose, Window
from subsim.errors import Place, SubsimError, located
from subsim.football.clock import END_OF_NORMAL_TIME, KICK_OFF, Minute
from subsim.football.record import Event, MatchRecord
from subsim.football.sides import SIDES, Sides
from subsim.football.stakes import PlayedFor
from subsim.games.tables.table import PLAYERS
from subsim.scenario.scenario import Scenario


def chronicle_of(
    record: MatchRecord, scenario: Scenario, places: Mapping[Event, Place], stakes: PlayedFor | None = None
) -> Chronicle:
    """`places` says where events stand in a typed log. With no `stakes`, the scenario's are all there is to know."""
    stakes = stakes or PlayedFor(first_leg=scenario.first_leg)
    match, whole = _Match(record, scenario, stakes), record.place or Place(record.name)
    stoppages = {one[0]: one for player in PLAYERS for one in _stoppages(record, scenario, player)}
    for event in record.events or ():
        changes = stoppages.pop(event, ())
        with located(places.get(next((one for one in changes if one.tactic), event), whole)):
            if event.minute.in_extra_time:
                match.go_to_extra_time(is_needed=True)
            if changes:
                match.change(changes)
            elif event.type == "red" and event.minute_known:
                match.lose_a_player(event)
            elif event.type == "goal":
                match.score(event)
                if scenario.laws.goal_ends_match(event.minute):
                    break
    match.go_to_extra_time(is_needed=False)
    return Chronicle(record, scenario, stakes, tuple(match.windows), tuple(match.moments))


class _Match:
    def __init__(self, record: MatchRecord, scenario: Scenario, stakes: PlayedFor) -> None:
        self.record, self.scenario, self.stakes, self.laws = record, scenario, stakes, scenario.laws
        in_doubt = self.laws.changes - record.sure_laws.changes
        # A bench that was given other changes than the laws' is as typed.
        benches = (
            Dugout(
                one.playing,
                True,
                one.changes,
                one.windows,
                in_doubt if one.changes == self.laws.changes else 0,
            )
            for one in scenario.bench
        )
        self.moments = [MatchState(KICK_OFF, Sides(0, 0), Sides(0, 0), Sides(*benches))]
        self.windows: list[Window] = []
        self._last_in_play: dict[int, Window] = {}
        self._had_a_concussion: set[int] = set()

    def _at(self, now: Minute) -> MatchState:
        return self.moments[-1]._replace(now=now)

    def lose_a_player(self, event: Event) -> None:
        moment = self._at(event.minute)
        self.moments.append(moment._replace(red_cards=_one_more(moment.red_cards, event)))

    def score(self, event: Event) -> None:
        moment = self._at(event.minute)
        moment = moment._replace(score=_one_more(moment.score, event))
        for player, bench in enumerate(moment.benches):
            # Positions do not show that a side went on defending once behind, or attacking once ahead.
            if bench.steps and bench.steps * own_lead(self.stakes, player, moment) > 0:
                lapsed = bench._replace(
                    tactic=self.scenario.bench[player].playing, is_known=False, steps=None
                )
                moment = moment.with_bench(player, lapsed)
        self.moments.append(moment)

    def go_to_extra_time(self, *, is_needed: bool) -> None:
        if self.moments[-1].now.in_extra_time:
            return
        moment = self._at(END_OF_NORMAL_TIME)
        is_level = own_lead(self.stakes, 0, moment) == 0
        if is_level and self.scenario.conditions.clock.extra_time:
            is_in_doubt = self.laws.extra_time_change and not self.record.sure_laws.extra_time_change
            benches = (
                one.having(self.laws.entering_extra_time(one)).doubting(is_in_doubt, is_in_doubt)
                for one in moment.benches
            )
            self.moments.append(moment._replace(benches=Sides(*benches)))
        elif is_needed:
            why = "extra time is off" if is_level else "the sides were not level after 90 minutes"
            cure = "Write added time like 90+3, and check the goals. For a second leg, add first_leg: H-A."
            raise SubsimError(f"{self.record.name} has events in extra time, but {why}", cure)

    def change(self, events: tuple[Event, ...]) -> None:
        before, player = self._at(events[0].minute), SIDES.index(events[0].side)
        now, bench, other = before.now, before.benches[player], before.benches[1 - player]
        counted = list(events)
        concussed = next((event for event in events if event.reason == "concussion"), None)
        if concussed and self.laws.concussion_substitutes and player not in self._had_a_concussion:
            self._had_a_concussion.add(player)
            counted.remove(concussed)
            other = other.having(self.laws.after_concussion(bench, other, now)[1])
            if not self.record.sure_laws.concussion_substitutes:
                bench, other = (
                    bench.doubting(1, 0 if counted else self.laws.windows_used(now)),
                    other.doubting(1, 1),
                )
        named = _named_subs(self.scenario, player, events)
        force = force_of(
            events, is_short=before.red_cards[player] > 0, are_penalties_near=self._are_penalties_near(before)
        )
        if len(named) == len(events) and force == "perhaps injury":
            force = None
        purpose = self._purpose(player, before, events, force, are_named=len(named) == len(events))
        after = _playing(bench, purpose)._replace(
            brought_on=(*bench.brought_on, *(one.on for one in events)),
            fresh=bench.fresh + len(events) * (now >= fresh_from(self.scenario, player)),
            subs=tuple(sorted({*bench.subs, *named})),
        )
        if counted:
            after = after.having(self.laws.after_changes(bench, now, len(counted)))
        uses_a_window = bool(counted and self.laws.windows_used(now))
        last = self._last_in_play.get(player)
        number = last.number + (not uses_a_window or not _follows_on(last.now, now)) if last else 1
        is_allowed = not counted or self.laws.may_change(bench, now)
        self.windows.append(Window(player, events, before, after, number, purpose, force, is_allowed))
        if uses_a_window:
            self._last_in_play[player] = self.windows[-1]
        self.moments.append(before.with_bench(player, after).with_bench(1 - player, other))

    def _are_penalties_near(self, moment: MatchState) -> bool:
        """With no extra time, only the record's shoot-out shows that a level tie would not be replayed."""
        has_extra_time = self.scenario.conditions.clock.extra_time
        is_late = moment.now >= PENALTIES_NEAR[has_extra_time]
        return (
            is_late
            and not own_lead(self.stakes, 0, moment)
            and (has_extra_time or bool(self.record.shoot_out))
        )

    def _purpose(
        self,
        player: int,
        before: MatchState,
        events: Sequence[Event],
        force: Force | None,
        *,
        are_named: bool,
    ) -> Purpose | None:
        """A forced change keeps the shape. Any made beside it still show what the side did next."""
        if force == "shoot-out":
            return None
        chosen = [one for one in events if not one.is_forced or (one.tactic and not one.reason)]
        if not chosen:
            return Purpose("typed" if any(one.reason for one in events) else "positions")
        if are_named and not any(one.tactic for one in chosen):
            return Purpose("table")
        if force == "perhaps injury" and all(one.shift is not None for one in events):
            return Purpose("positions")
        lead = own_lead(self.stakes, player, before)
        return purpose_of(self.scenario, player, before.benches[player], chosen, lead)


def _playing(bench: Dugout, purpose: Purpose | None) -> Dugout:
    if purpose is None:
        return bench._replace(is_known=False)
    if purpose.tactic is None:
        return bench
    return bench._replace(tactic=purpose.tactic, is_known=True, steps=purpose.steps)


def _one_more(counts: Sides[int], event: Event) -> Sides[int]:
    return Sides(*(count + (side == event.side) for side, count in zip(SIDES, counts, strict=True)))


def _stoppages(record: MatchRecord, scenario: Scenario, player: int) -> list[tuple[Event, ...]]:
    """A side's changes, by window. Those a minute apart were made together, if the laws leave no room for more."""
    changes = (one for one in record.events or () if one.type == "sub" and one.side == SIDES[player])
    by_minute = [(now, tuple(run)) for now, run in groupby(changes, lambda event: event.minute)]
    laws, bench = scenario.laws, scenario.bench[player]
    in_play = [
        now
        for now, events in by_minute
        if laws.windows_used(now) and any(one.reason != "concussion" for one in events)
    ]
    in_extra_time = any(now.in_extra_time for now in in_play)
    allowed = laws.entering_extra_time(bench).windows if in_extra_time else bench.windows
    following_on = [now for before, now in pairwise(in_play) if _follows_on(before, now)]
    joined = following_on[: max(0, len(in_play) - allowed)]
    stoppages: list[tuple[Event, ...]] = []
    for now, events in by_minute:
        stoppages.append(stoppages.pop() + events if now in joined else events)
    return stoppages


def _follows_on(before: Minute, now: Minute) -> bool:
    return before.period == now.period and sum(now) - sum(before) <= 1


def _named_subs(scenario: Scenario, player: int, events: Sequence[Event]) -> list[int]:
    found = []
    for event in events:
        subs = scenario.bench[player].subs
        fitting = [
            at for at, sub in enumerate(subs) if sub.on.casefold() == event.on.casefold() and not sub.position
        ]
        exact = [at for at in fitting if (subs[at].off or "").casefold() == event.off.casefold()]
        found += (exact or fitting)[:1]
    return found
