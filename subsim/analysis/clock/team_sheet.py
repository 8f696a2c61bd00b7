"""Who comes on for whom: the best pairings of a team sheet for each shape and number of changes.

More output is better at every score, so only the best pairing is kept for each shape and each choice among the booked,
the limited and the named. The solver weighs those against each other.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from subsim.analysis.clock.roster import PLACES, Starter, Substitute
from subsim.analysis.clock.squad import Opening, Squad, Subs, Used, Way
from subsim.football.clock import Minute
from subsim.football.record import POSITIONS
from subsim.scenario.move import Swap

FEWEST = {"DF": 3, "MF": 2, "FW": 1}
"""No plan takes a line below this."""
_SPENT_FIRST = {"MF": 0, "FW": 1, "DF": 2}
"""Among equals. Forwards and defenders are spared, since they can change the shape the most."""
MOST_EARLY = 2
"""Changes by choice before they bring fresh legs. Few real benches make more, and each one multiplies the states."""
NOBODY = -1
"""In place of the starter, for a typed sub who names none."""


class _Pair(NamedTuple):
    on: int
    off: int
    steps: int
    output: float
    is_booked: bool
    asked_for: frozenset[int]
    """What sets it apart from better pairs: a named sub's place, or minus one less than a limited starter's."""


class _Part(NamedTuple):
    """A window that is being filled."""

    used: Used
    pairs: tuple[_Pair, ...] = ()
    output: float = 0.0
    shifts: int = 0
    """How many of its pairs change the shape."""


@dataclass(frozen=True, eq=False)
class TeamSheet(Squad):
    starters: list[Starter]
    substitutes: list[Substitute]
    watched: frozenset[str]
    """Players that a habit names."""
    _pairs_found: dict[object, list[_Pair]] = field(default_factory=dict, init=False, repr=False)
    _needs: dict[object, list[tuple[set[int], int]]] = field(default_factory=dict, init=False, repr=False)

    def ways(self, tactic: int, subs: Subs, used: Used, opening: Opening, most: int) -> list[Way]:
        key = tactic, subs, used, opening.ready, opening.has_fresh_legs
        if not opening.has_fresh_legs and self.bench.habit is None:
            most = min(most, max(MOST_EARLY, len(self._limits)) - len(used.on))
        if (*key, most) not in self._ways:
            # States with one line-up differ in the changes that they have left, so each reuses those of the last.
            longer = next(
                (self._ways[*key, more] for more in range(most + 1, 7) if (*key, more) in self._ways), None
            )
            found = self._filled(tactic, subs, used, opening, most) if longer is None else longer
            self._ways[*key, most] = [way for way in found if way.changes <= most]
        return self._ways[*key, most]

    def swaps(self, way: Way, before: Used) -> tuple[Swap, ...]:
        """Each with all who would do equally well."""
        pairs = sorted(
            (pair for pair in way.pairs if self.substitutes[pair[0]].position),
            key=lambda pair: -abs(self._steps(self.substitutes[pair[0]], self.starters[pair[1]])),
        )
        return tuple(self._swap(on, off, pairs, before) for on, off in pairs)

    def limits(self, used: Used) -> list[Minute]:
        return [limit for place, limit in self._limits.items() if place not in used.off]

    def can_meet_limits(self, used: Used) -> bool:
        """A line that had a substitute for its limited players must still have one."""
        needs = self._needs_of(tuple(place for place in self._limits if place not in used.off))
        return all(len(could.difference(used.on)) >= count for could, count in needs)

    def lasting(self, used: Used) -> Used:
        return Used((), tuple(place for place in used.off if place in self._limits))

    @cached_property
    def named(self) -> set[int]:
        subs = enumerate(self.bench.subs)
        return {place for place, sub in subs if not sub.position or sub.on in self.watched or sub.is_early}

    @cached_property
    def goes_like_for_like(self) -> bool:
        return True

    def _needs_of(self, waiting: tuple[int, ...]) -> list[tuple[set[int], int]]:
        """For these limited starters, and those of them in each line: who could replace them, and how many must."""
        if waiting not in self._needs:
            needs = self._needs[waiting] = []
            for line in (None, *POSITIONS):
                if limits := [
                    self._limits[at] for at in waiting if line in (None, self.starters[at].position)
                ]:
                    subs = enumerate(self.substitutes)
                    could = {
                        at for at, sub in subs if line in (None, sub.position) and sub.since <= max(limits)
                    }
                    needs.append((could, min(len(could), len(limits))))
        return self._needs[waiting]

    def _filled(self, tactic: int, subs: Subs, used: Used, opening: Opening, most: int) -> Iterator[Way]:
        """Fewest changes first. The pairs of one window all move the side the same way, if at all."""
        tactics = {self.shapes[new] - self.shapes[tactic]: new for new in self.open_tactics(tactic)}
        lowest, highest, order = min(tactics), max(tactics), list(tactics)
        parts = {(0, 0, frozenset[int]()): _Part(used._replace(on=tuple(sorted({*used.on, *subs}))))}
        for changes in range(1, most + 1):
            shorter, parts = parts, {}
            for (shift, booked, asked_for), part in shorter.items():
                for pair in self._pairs(part.used, opening):
                    if pair.steps * shift < 0 or not lowest <= shift + pair.steps <= highest:
                        continue
                    key = shift + pair.steps, booked + pair.is_booked, asked_for | pair.asked_for
                    output, shifts = round(part.output + pair.output, PLACES), part.shifts + bool(pair.steps)
                    if key not in parts or (output, -shifts) > (parts[key].output, -parts[key].shifts):
                        after = Used(_with(part.used.on, pair.on), _with(part.used.off, pair.off))
                        parts[key] = _Part(after, (*part.pairs, pair), output, shifts)
            for key in sorted(
                (key for key in parts if key[0] in tactics), key=lambda key: order.index(key[0])
            ):
                part, named = parts[key], tuple(sub for sub in parts[key].used.on if sub in self.named)
                pairs = tuple((pair.on, pair.off) for pair in part.pairs)
                yield Way(changes, tactics[key[0]], named, part.used, pairs, part.output, key[1])

    def _pairs(self, used: Used, opening: Opening) -> list[_Pair]:
        """The single changes worth weighing, the one to prefer among equals first."""
        if (key := (used, opening.ready, opening.has_fresh_legs)) not in self._pairs_found:
            free, lines = self._free(used, opening), self._lines(used)
            left, going = Counter(self.substitutes[sub].position for sub in free), self._first_to_go(used)
            pairs = [
                pair
                for on in self._first_to_come(free)
                for off in self._whom_for(on, going, used)
                if (pair := self._pair(on, off, lines, opening))
            ]

            def preference(pair: _Pair) -> tuple[bool, int, int]:
                position = self.substitutes[pair.on].position
                is_defender = pair.off != NOBODY and self.starters[pair.off].position == "DF"
                return is_defender, -left[position], _SPENT_FIRST.get(position or "", 0)

            self._pairs_found[key] = sorted(pairs, key=preference)
        return self._pairs_found[key]

    def _pair(self, on: int, off: int, lines: Counter[str], opening: Opening) -> _Pair | None:
        """None if it makes no sense as football."""
        sub, named = self.substitutes[on], frozenset({on} & self.named)
        if off == NOBODY:
            return _Pair(on, off, 0, 0.0, False, named)
        starter = self.starters[off]
        steps, output = self._steps(sub, starter), sub.edge - starter.edge if sub.position else 0.0
        is_asked_for = bool(named) or self.bench.habit is not None
        if "GK" in (sub.position, starter.position) and (steps or starter.limit is None):
            return None
        if steps and lines[starter.position] <= FEWEST[starter.position]:
            return None
        if not (steps or starter.has_cause or is_asked_for):
            is_a_defender = starter.position == "DF" and sub.only_for is None
            if is_a_defender or (output <= 0 and not opening.has_fresh_legs):
                return None
        limited = {NOBODY - off} if starter.limit is not None else set()
        return _Pair(on, off, steps, output, starter.is_booked, named | limited)

    def _free(self, used: Used, opening: Opening) -> list[int]:
        listed = len(self.bench.subs)
        ready = [sub for sub in opening.ready if self.clashes[sub].isdisjoint(used.on)]
        return ready + [sub for sub in range(listed, len(self.substitutes)) if sub not in used.on]

    def _first_to_come(self, free: list[int]) -> list[int]:
        """The best in each position, and any who is named or is tied to one starter."""
        best: dict[object, int] = {}
        for place in sorted(free, key=lambda place: -self.substitutes[place].edge):
            sub = self.substitutes[place]
            best.setdefault(place if place in self.named or sub.only_for is not None else sub.position, place)
        return list(best.values())

    def _first_to_go(self, used: Used) -> list[int]:
        """In each line the next limited player, a booked one and the weakest, who waits for them unless a forward."""
        first: dict[tuple[str, str], int] = {}
        for place in self._by_turn:
            starter = self.starters[place]
            if place not in used.off:
                cause = "limit" if starter.limit is not None else "booked" if starter.is_booked else ""
                first.setdefault((starter.position, cause), place)
        with_cause = {position for position, cause in first if cause} - {"FW"}
        return [place for (position, cause), place in first.items() if cause or position not in with_cause]

    def _whom_for(self, on: int, going: list[int], used: Used) -> list[int]:
        sub = self.substitutes[on]
        if sub.only_for is None:
            return going if sub.position else [NOBODY]
        is_kept = self.starters[sub.only_for].name in self.bench.keep_on
        return [] if is_kept or sub.only_for in used.off else [sub.only_for]

    def _lines(self, used: Used) -> Counter[str]:
        """How many are on the pitch in each."""
        lines = Counter[str](
            starter.position for place, starter in enumerate(self.starters) if place not in used.off
        )
        lines.update(self.substitutes[sub].position or self._replaced_line(sub) for sub in used.on)
        return lines

    def _replaced_line(self, sub: int) -> str:
        """A player with a typed effect is taken to play where the one that he replaces did."""
        place = self.substitutes[sub].only_for
        return "" if place is None else self.starters[place].position

    def _swap(self, on: int, off: int, pairs: list[tuple[int, int]], before: Used) -> Swap:
        sub, starter = self.substitutes[on], self.starters[off]
        comers = [place for place, kind in enumerate(self._kinds_on) if kind == self._kinds_on[on]]
        goers = [place for place, kind in enumerate(self._kinds_off) if kind == self._kinds_off[off]]
        # Where the window needs them all, each is given one job.
        if len(comers) == sum(self._kinds_on[other] == self._kinds_on[on] for other, _ in pairs):
            comers = [on]
        if len(goers) == sum(self._kinds_off[other] == self._kinds_off[off] for _, other in pairs):
            goers = [off]
        assert sub.position
        return Swap(
            tuple(filter(None, (self.substitutes[place].name for place in comers))),
            tuple(filter(None, (self.starters[place].name for place in goers))),
            (sub.position, starter.position),
            (sub.per_90, starter.per_90),
            starter.is_booked,
            starter.limit,
            some_used=not set(comers).isdisjoint(before.on),
        )

    def _steps(self, sub: Substitute, starter: Starter) -> int:
        return POSITIONS.index(sub.position) - POSITIONS.index(starter.position) if sub.position else 0

    @cached_property
    def _by_turn(self) -> list[int]:
        """The starters whom anyone may replace: the soonest limit first, and then the least output."""
        places = (place for place, starter in enumerate(self.starters) if starter.is_open)
        return sorted(
            places, key=lambda place: (self.starters[place].limit or Minute(0), self.starters[place].edge)
        )

    @cached_property
    def _limits(self) -> dict[int, Minute]:
        return {
            place: starter.limit for place, starter in enumerate(self.starters) if starter.limit is not None
        }

    @cached_property
    def _kinds_on(self) -> list[object]:
        """Equal for substitutes whom the numbers cannot tell apart."""
        subs = enumerate(self.substitutes)
        return [place if place in self.named else sub._replace(name="", per_90=None) for place, sub in subs]

    @cached_property
    def _kinds_off(self) -> list[object]:
        tied = {sub.only_for for sub in self.substitutes if sub.position}
        is_apart = [not starter.is_open or starter.limit is not None for starter in self.starters]
        return [
            place if is_apart[place] or place in tied else starter._replace(name="", per_90=None)
            for place, starter in enumerate(self.starters)
        ]


def _with(places: tuple[int, ...], place: int) -> tuple[int, ...]:
    return places if place == NOBODY else tuple(sorted((*places, place)))
