"""What a club plays for: a run of finishing places."""

import re
from numbers import Integral
from typing import NamedTuple

from subsim.analysis.league.rules import Places, Rules
from subsim.errors import SubsimError, quoted

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLACES = re.compile(r"([0-9]{1,3})(?:st|nd|rd|th)?(?:\s*(?:[-–—]|to|\.\.)\s*([0-9]{1,3})(?:st|nd|rd|th)?)?")
_TITLE = ("title", "the title", "champions", "win")
_SAFETY = ("stay up", "staying up", "survival", "survive", "safety", "avoid relegation")
_DROP = ("relegation", "go down", "going down")
SMALL_LEAGUE = 10


def spelt(count: int) -> str:
    return NUMBERS[count - 1] if 1 <= count <= len(NUMBERS) else str(count)


class Aim(NamedTuple):
    """Places count from 1, and both ends are in."""

    first: int
    last: int
    name: str
    heading: str

    @property
    def columns(self) -> slice:
        return slice(self.first - 1, self.last)

    def is_met(self, places: range) -> bool | None:
        """None if that depends on which of these places it is."""
        inside = {self.first <= place <= self.last for place in places}
        return inside.pop() if len(inside) == 1 else None


class Zones(NamedTuple):
    """How many teams a league has, how many make its top group, and how many go down."""

    teams: int
    top: int
    relegated: int
    play_off: int = 0
    """Places just above those, which must play off to stay up."""
    promoted: bool = False
    """Whether the top group goes up."""
    top_is_known: bool = False
    drop_is_known: bool = False
    is_final: bool = True
    """Whether first place is the title."""

    @property
    def last_safe(self) -> int:
        return self.teams - self.relegated - self.play_off

    @property
    def _safety_heading(self) -> str:
        if self.drop_is_known:
            return "Staying up"
        if not self.is_final:
            return f"Top {spelt(self.last_safe)}"
        return f"Stays up if {self.relegated} {'goes' if self.relegated == 1 else 'go'} down"

    def aim(self, first: int, last: int) -> Aim:
        if self.relegated and (first, last) == (self.teams - self.relegated + 1, self.teams):
            name = "going down automatically" if self.play_off else "going down"
            bottom = "Last" if self.relegated == 1 else f"Bottom {spelt(self.relegated)}"
            return Aim(first, last, name, "Down" if self.drop_is_known else bottom)
        if first > 1:
            name = f"place {first}" if first == last else f"places {first} to {last}"
        elif last == 1:
            return self.title
        elif last == self.last_safe < self.teams:
            if self.play_off:
                return Aim(1, last, "staying up without a play-off", "Safe")
            return Aim(1, last, "staying up", self._safety_heading)
        elif last > max(self.top, len(NUMBERS)):
            name = f"place {last} or better"
        else:
            return Aim(1, last, f"the top {spelt(last)}", f"Top {spelt(last)}")
        return Aim(first, last, name, name.capitalize())

    @property
    def title(self) -> Aim:
        return Aim(1, 1, "the title", "Title") if self.is_final else Aim(1, 1, "first place", "First")

    @property
    def going_down(self) -> Aim:
        return self.aim(self.teams - self.relegated + 1, self.teams)

    @property
    def usual_aims(self) -> list[Aim]:
        lasts = sorted({1, self.top, self.last_safe} - {self.teams})
        return [self.aim(1, last) for last in lasts]

    def rests_on_a_guess(self, aim: Aim) -> bool:
        """Whether its name is true only if as many go down as is assumed."""
        return (
            bool(self.relegated)
            and not self.drop_is_known
            and aim in (self.going_down, self.aim(1, self.last_safe))
        )

    def parse(self, typed: str) -> Aim:
        """`1-17`, `1`, `title`, `top 4` or `stay up`."""
        text = " ".join(typed.casefold().split())
        for number, word in enumerate(NUMBERS, 1):
            text = re.sub(rf"\b{word}\b", str(number), text)
        text = re.sub(r"^(?:the )?top[ -]?", "1-", text).replace("half", str(self.teams // 2))
        if text in _DROP and self.relegated:
            return self.going_down
        if text in _TITLE:
            return self.title
        if text in _SAFETY:
            return self.aim(1, self.last_safe)
        found = _PLACES.fullmatch(text)
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= self.teams:
            cure = f"Give places from 1 to {self.teams}, best first, like 1-{self.top}; or title, top 4 or stay up."
            raise SubsimError(f"the aim is {quoted(typed)}", cure)
        return self.aim(int(found[1]), int(found[2] or found[1]))


def zones_of(
    teams: int, top: int | None = None, relegated: int | None = None, rules: Rules | None = None
) -> Zones:
    """As given, or the competition's own. Otherwise four and three, as in England, or two and one if small."""
    for name, count, least in (("top", top, 1), ("relegated", relegated, 0)):
        if count is not None and not (isinstance(count, Integral) and least <= count < teams):
            raise SubsimError(f"{name} is {count}", f"Give a whole number from {least} to {teams - 1}.")
    rules = rules or Rules()
    usual = Places(4, 3) if teams > SMALL_LEAGUE else Places(min(2, teams - 1), int(teams > 3))
    split = rules.split or rules.unknown_split
    own = rules.places or Places(
        split[0].teams if split else usual.top,
        0 if rules.ending == "plays on" else usual.relegated,
    )
    is_final = rules.ending == "final"
    return Zones(
        teams,
        own.top if top is None else int(top),
        own.relegated if relegated is None else int(relegated),
        play_off=own.play_off if relegated is None else 0,
        promoted=own.promoted and top is None and is_final,
        top_is_known=top is not None or bool(rules.places or split),
        drop_is_known=(relegated is not None or bool(rules.places)) and is_final,
        is_final=is_final,
    )
