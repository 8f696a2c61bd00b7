"""The record of a real match: what every reader makes, and what fitting, replays and leagues take."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from subsim.errors import Place
from subsim.football.clock import BREAKS, Minute
from subsim.football.laws import TODAYS_LAWS, Laws
from subsim.football.sides import SIDES, Side, Sides

EventType = Literal["goal", "red", "sub"]
Position = Literal["GK", "DF", "MF", "FW"]
POSITIONS: tuple[Position, ...] = ("GK", "DF", "MF", "FW")
"""From the back to the front."""
Reason = Literal["injury", "concussion"]
LawBasis = Literal["typed", "competition", "date", "season", "match", "assumed"]
"""How a law is known: `season` and `match` mean from the changes and goals that their records show."""
SEASON_STARTS = 8
"""The month in which a season is taken to start, where a source does not name it."""
_FINAL = re.compile(
    r"\bfinal\b(?! (round|day|stage|group|phase|four|tournament))|\b(third|3rd) place\b"
    r"|\b(community|charity) shield|\bsuper ?cup"
)
_NOT_THE_FINAL = re.compile(r"(semi|quarter|eighth|1/[0-9]+) finals?\b|\b(first|1st) leg\b")


class LawsFrom(NamedTuple):
    changes: LawBasis = "assumed"
    extra_time_change: LawBasis = "assumed"
    golden_goal: LawBasis = "assumed"


class Event(NamedTuple):
    """A goal, a player lost, or one player replacing another. Unknown names are empty."""

    minute: Minute
    """As reports print it: 69:30 is 70. A change in a break has the break, such as `HALF_TIME`."""
    side: Side
    """For a goal, the side credited."""
    type: EventType
    player: str = ""
    """Who scored or was sent off."""
    on: str = ""
    off: str = ""
    on_position: Position | None = None
    off_position: Position | None = None
    tactic: str = ""
    """What a change was for, where the user typed it."""
    own_goal: bool = False
    penalty: bool = False
    reason: Reason | None = None
    """What forced a change. A `red` with a reason is no card, but a player who left for good with nobody to come on."""
    minute_known: bool = True
    """If not, `minute` is only the earliest that it can have been."""
    assist: str = ""
    """Who set up a goal."""
    by_choice: bool = False
    """Whether a log says that a change was tactical, so that an early one is not taken for an injury."""

    @property
    def is_card(self) -> bool:
        return self.type == "red" and self.reason is None

    @property
    def is_forced(self) -> bool:
        """A goalkeeper comes on or goes off through injury, a red card or for a shoot-out, and never as a tactic."""
        return self.reason is not None or "GK" in (self.on_position, self.off_position)

    @property
    def shift(self) -> int | None:
        """How many lines forward a change moves its side: 2 for a forward replacing a defender."""
        if self.on_position is None or self.off_position is None:
            return None
        return POSITIONS.index(self.on_position) - POSITIONS.index(self.off_position)


class Booking(NamedTuple):
    """A named player's first yellow card. A second is a `red` among the events."""

    minute: Minute
    side: Side
    player: str


@dataclass(frozen=True, slots=True)
class MatchRecord:
    """One match or fixture, with names as its source spells them."""

    id: str
    teams: Sides[str]
    score: Sides[int] | None
    """After any extra time and before any shoot-out. None for a fixture that has not been played."""
    date: datetime.date | None = None
    events: tuple[Event, ...] | None = None
    """In order of play, with goals that add up to the score. None where the source has only results."""
    competition: str = ""
    season: str = ""
    neutral: bool = False
    hosts_second: bool = False
    """Whether a tournament's hosts are listed as the away side. The ground is then marked neutral."""
    extra_time: bool = False
    """Whether a level score led, or would have led, to extra time."""
    shoot_out: Sides[int] | None = None
    odds: tuple[float, float, float] | None = None
    """Decimal prices of a home win, a draw and an away win."""
    notes: tuple[str, ...] = ()
    """Sentences on whatever was left out of this match, or not read just as it stood."""
    credit: str = ""
    """Who published it, where the layout shows that."""
    place: Place | None = None
    links: tuple[str, ...] = ()
    """Addresses of the publisher and its licence."""
    terms: str = ""
    """A sentence on what the publisher asks of work made from it."""
    stage: str = ""
    """The stage or round, as the source names it."""
    cancelled: bool = False
    """Called off for good, so neither a result nor a fixture."""
    laws: Laws = TODAYS_LAWS
    """As `with_laws` settles them, like the next two."""
    sure_laws: Laws = TODAYS_LAWS
    """The least that each bench surely had."""
    laws_from: LawsFrom = field(default_factory=LawsFrom)
    missing_from: Minute | None = None
    """A change or a card that is not among the events may have come at any time from this minute."""
    no_chances_from: Minute | None = None
    """From this minute the source lacks something that the chances need, such as a red card."""
    rows_lost: int = 0
    """The changes and red cards that are listed, but could not be read."""
    in_fixture_list: bool = False
    """Whether its source lists a season's matches before they are played."""
    bookings: tuple[Booking, ...] = ()
    """In order of play. They stand apart from the events, since they leave the score and the sides as they were."""
    managers: Sides[str] = Sides("", "")  # noqa: RUF009
    """Empty where the source does not name them."""

    @property
    def unsure_from(self) -> Minute | None:
        """The first minute at which the players on the pitch, or the changes left, are not known."""
        unknown = [event.minute for event in self.events or () if not event.minute_known]
        return min(filter(None, [self.missing_from, self.no_chances_from, *unknown]), default=None)

    @property
    def chances_end(self) -> Minute | None:
        """The first minute for which true chances cannot be worked out. None if they can throughout."""
        undated = [event.minute for event in self.events or () if not event.minute_known]
        return min(filter(None, [self.no_chances_from, *undated]), default=None)

    @property
    def is_final(self) -> bool:
        """Whether the winners go on to no further round: a final, or a match for third place."""
        words = re.sub(r"[\s_‐‑–-]+", " ", f"{self.competition}, {self.stage}".casefold())
        return bool(_FINAL.search(words)) and not _NOT_THE_FINAL.search(words)

    @property
    def season_key(self) -> tuple[str, str]:
        """The same for all of a competition's season, whether or not the source names it."""
        if self.season or self.date is None:
            return self.competition, self.season
        return self.competition, str(self.date.year - (self.date.month < SEASON_STARTS))

    @property
    def full_credit(self) -> str:
        """All that its publisher asks to be said, on one line."""
        return " ".join(
            filter(None, (self.credit and f"{self.credit.rstrip('.')}.", self.terms, *self.links))
        )

    @property
    def played(self) -> bool:
        return self.score is not None

    @property
    def name(self) -> str:
        return f"{self.teams.home} v {self.teams.away}"

    @property
    def went_to_extra_time(self) -> bool:
        return self.extra_time and any(event.minute.in_extra_time for event in self.events or ())

    def count(self, event_type: EventType, until: Minute | None = None) -> Sides[int]:
        """Each side's goals, red cards or changes, in the whole match or once `until` has been played."""
        so_far = (event for event in self.events or () if until is None or event.minute <= until)
        return _count(so_far, event_type)


def means_shoot_out(typed: str) -> bool:
    """Whether a change's tactic or reason says that it was made for one."""
    return bool(re.fullmatch("(for )?(the )?((penalty )?shoot[ -]?out|penalties|pens)", typed.casefold()))


def goals_of(events: Iterable[Event]) -> Sides[int]:
    return _count(events, "goal")


def _count(events: Iterable[Event], event_type: EventType) -> Sides[int]:
    sides = [event.side for event in events if event.type == event_type]
    return Sides(*(sides.count(side) for side in SIDES))


_BREAK_BEFORE = {Minute(pause.played + 1): pause for pause in BREAKS}


def change_minute(reported: Minute) -> Minute:
    """Reports give a change made in a break the first minute after it: 46 is half-time."""
    return _BREAK_BEFORE.get(reported, reported)


def readable(name: str) -> str:
    """Some sources give `tottenham-hotspur` and `fc-chelsea`, which no writer would print."""
    if not re.fullmatch("[a-z0-9]+([-_][a-z0-9]+)+", name):
        return name
    initials = re.compile("[^aeiouy]+|a?[afsc]c|a[sz]|us")
    words = re.split("[-_]", name)
    return " ".join(word.upper() if initials.fullmatch(word) else word.capitalize() for word in words)
