"""What a source's word for an event means, in a log or a table alike."""

import re
from functools import lru_cache

from subsim.football.record import EventType, Reason
from subsim.football.vocabulary import bare, meaning

YELLOW, SECOND_YELLOW, OWN_GOAL, PENALTY = "yellow", "second yellow", "own goal", "penalty"
DEPARTURE = "off injured"
"""A player leaves for good, and nobody comes on."""
KICK = "shoot-out goal"
NOTHING = "nothing"
"""A corner or a missed penalty, which leaves the score and the sides as they were."""
TYPES: dict[str, EventType] = {
    **dict.fromkeys(("goal", OWN_GOAL, PENALTY, KICK), "goal"),
    **dict.fromkeys(("red", YELLOW, SECOND_YELLOW, DEPARTURE), "red"),
    **dict.fromkeys(("sub", "injury sub", "concussion sub"), "sub"),
}
_INJURY = re.compile(
    r"\b(injur|stretcher|(forced|hurt|ill|illness|sick|knock|cramps?|strain|muscle|hamstring|groin|calf|knee|ankle)\b)"
)


@lru_cache(maxsize=1024)
def kind_of(typed: str) -> str:
    """A key of `TYPES`, or `NOTHING`. A word that is not understood comes back as it is."""
    return meaning("events", bare(typed).removesuffix("card")) or typed


@lru_cache(maxsize=1024)
def reason_in(*typed: str) -> Reason | None:
    """What forced a change, if its type, tactic or reason says."""
    words = " ".join(typed).casefold()
    if "concuss" in words:
        return "concussion"
    return "injury" if _INJURY.search(words) else None
