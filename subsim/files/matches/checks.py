"""What every layout's matches must satisfy, and how bad ones are reported."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter

from subsim.errors import Place, Problems, SubsimError, quoted, warn
from subsim.files.matches.cards import on_the_pitch
from subsim.football.clock import Minute
from subsim.football.record import Event, EventType, MatchRecord
from subsim.football.sides import SIDES

SHARE_ALIKE = "Work made from these records carries the same licence."
MOST_GOALS = 99
STRAY_AFTER_DAYS = 400
MOST_STRAYS = 10
MOST_LINES_NAMED = 10


class Faults:
    """A bad row is an error, unless it is forgiven. Then it costs only what it spoils, and gets a note.

    `skip_bad` leaves out every bad row. `salvage` keeps what it can of each, and lists only the first few.
    """

    def __init__(self, skip_bad: bool = False, *, salvage: bool = False) -> None:
        self._skip_bad, self.salvage = skip_bad, salvage
        self._found: list[SubsimError] = []
        self._forgiven: list[SubsimError] = []

    def add(self, error: SubsimError, place: Place | None, *, forgiven: bool = False) -> None:
        """A publisher's rows are `forgiven`, since a user cannot mend them."""
        faults = self._forgiven if forgiven or self._skip_bad or self.salvage else self._found
        faults.append(SubsimError(error.cause, error.cure, place, error.hint))

    @contextmanager
    def at(self, place: Place | None, *, forgiven: bool = False) -> Iterator[None]:
        try:
            yield
        except SubsimError as error:
            self.add(error, error.place if error.place and error.place.file else place, forgiven=forgiven)

    def report(self, *, nothing_left: bool = False) -> None:
        """With `nothing_left` to go on with, the forgiven rows are errors after all."""
        if nothing_left and not self._skip_bad:
            self._found, self._forgiven = self._found + self._forgiven, []
        elif self._found:
            first = self._found[0]
            first.hint = f"{first.hint} Or pass --skip-bad to list every such row and leave it out.".strip()
        listed = self._forgiven if self._skip_bad else self._forgiven[:MOST_LINES_NAMED]
        for fault in listed:
            warn(f"left out, since {fault.cause}.", fault.place, "" if self._skip_bad else fault.cure)
        if more := len(self._forgiven) - len(listed):
            warn(f"more rows ({more:,}) are left out.", cure="--skip-bad lists them all.")
        problems = Problems()
        for fault in self._found:
            problems.add(fault)
        problems.raise_any()


def in_order(events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=attrgetter("minute"))


def with_events(match: MatchRecord, events: Iterable[Event], notes: Iterable[str] = ()) -> MatchRecord:
    """The finished record. Its goals must add up to its score."""
    kept, card_notes = on_the_pitch(in_order(events))
    counts = Counter(map(attrgetter("side", "type"), kept))
    goals = tuple(counts[side, "goal"] for side in SIDES)
    if match.score is not None and goals != match.score:
        stated, counted = (f"{home}-{away}" for home, away in (match.score, goals))
        cause = f"match {quoted(match.id)} ended {stated}, but its goals add up to {counted}"
        raise SubsimError(cause, "Correct the score or the events.", match.place)
    return replace(match, events=tuple(kept), notes=(*match.notes, *notes, *card_notes))


def without_events(match: MatchRecord, why: str) -> MatchRecord:
    """A match with bad events keeps its result and spoils no other."""
    return replace(match, notes=(*match.notes, f"Its events are left out: {why}."))


def with_gap(match: MatchRecord, since: Minute, note: str) -> MatchRecord:
    """A change or a card, at some time from `since`, is not among its events."""
    return replace(
        match,
        missing_from=min(since, match.missing_from or since),
        notes=tuple(dict.fromkeys((*match.notes, note))),
    )


def with_row_lost(
    match: MatchRecord, event_type: EventType, since: Minute, why: str, what: str = ""
) -> MatchRecord:
    """Only for a change or a red card. A lost goal shows in the score."""
    what = what or ("A change" if event_type == "sub" else "A red card")
    match = replace(match, rows_lost=match.rows_lost + 1)
    if event_type == "red":
        match = replace(match, no_chances_from=min(since, match.no_chances_from or since))
    return with_gap(match, since, f"{what} is left out, since {why}.")


def without_repeats(matches: Iterable[MatchRecord], faults: Faults | None = None) -> list[MatchRecord]:
    """Two teams meet once in a day. A repeat is a fault within a source, and is just left out across sources."""
    kept, repeats = [], []
    first_seen: dict[object, MatchRecord] = {}
    for match in matches:
        key = (match.date, *sorted(team.casefold() for team in match.teams))
        if match.date is None or not match.played or key not in first_seen:
            kept.append(match)
            if match.played:
                first_seen[key] = match
            continue
        cause = f"{match.name} on {match.date} is listed twice: also {_where(first_seen[key], match)}"
        repeats.append((SubsimError(cause, "Remove one, or correct its date."), match))
    if faults is not None:
        for error, match in repeats:
            faults.add(error, match.place, forgiven=bool(match.links))
    elif repeats:
        error, match = repeats[0]
        warn(f"{error.cause}. Matches in more than one source ({len(repeats):,}) count once.", match.place)
    return kept


def _where(first: MatchRecord, repeat: MatchRecord) -> str:
    if first.place and repeat.place and first.place.file == repeat.place.file:
        return f"on line {first.place.line}"
    return f"in {first.place or 'an earlier source'}"


def note_stray_dates(matches: Sequence[MatchRecord]) -> None:
    """Of matches in date order, name any few that stand more than a year from the rest."""
    # A publisher's matches may well be years apart.
    dated = [match for match in matches if match.date and not match.links]
    days = [match.date.toordinal() for match in dated if match.date]
    gaps = [at for at, (one, other) in enumerate(pairwise(days), 1) if other - one > STRAY_AFTER_DAYS]
    for first, end in pairwise([0, *gaps, len(dated)]):
        if end - first <= min(MOST_STRAYS, len(dated) / 10):
            for match in dated[first:end]:
                warn(
                    f"the date {match.date} is more than a year from the rest.",
                    match.place,
                    "Check its year.",
                )


def lines_of(matches: Sequence[MatchRecord]) -> str:
    """Where some matches stand, to follow a count of them: ` (lines 3, 8, 15 and more)`."""
    lines = sorted(match.place.line for match in matches if match.place and match.place.line)
    if len(lines) < 2:
        return f" (line {lines[0]})" if lines else ""
    shown = ", ".join(map(str, lines[:MOST_LINES_NAMED]))
    return f" (lines {shown} and more)" if len(lines) > MOST_LINES_NAMED else f" (lines {shown})"
