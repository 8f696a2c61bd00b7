"""People's words for events and positions, in a log or a table alike."""

import re
from functools import lru_cache

from subsim.files.syntax.text import folded
from subsim.football.record import EventType, Position, Reason

YELLOW = "yellow"
SECOND_YELLOWS = ("second yellow", "2nd yellow", "yellow red", "second booking", "two yellows")
OWN_GOALS = ("own goal", "og", "o g", "goal og")
PENALTIES = ("penalty", "pen", "penalty goal", "goal penalty", "goal pen")
DEPARTURES = ("off injured", "left injured", "player off")
"""A player leaves for good, and nobody comes on."""
_FORCED_CHANGES = [
    f"{why} {sub}" for why in ("injury", "concussion") for sub in ("sub", "substitute", "substitution")
]
TYPES: dict[str, EventType] = {
    **dict.fromkeys(("goal", *OWN_GOALS, *PENALTIES), "goal"),
    **dict.fromkeys(("red", "sent off", "sending off", YELLOW, *SECOND_YELLOWS, *DEPARTURES), "red"),
    **dict.fromkeys(("sub", "subs", "substitution", "substitute", "change", *_FORCED_CHANGES), "sub"),
}
_SEPARATORS = (
    r"\s*[;&]\s*",
    r"\s+(?:[/+|]|and)\s+",
    r"(?<=[\w)])\s*[/|]\s*(?=\w)",
    r"(?<=[^\W\d]|\))\+(?=[^\W\d])",
)
BETWEEN_PLAYERS = re.compile(rf"(?:{'|'.join(_SEPARATORS)})(?![^()]*\))")
"""Not inside brackets, where a slash parts two positions."""
_COMMA_BETWEEN_NAMES = re.compile(r",(?![^()]*\))(?!\s*(?:(?:[^\W\d]\b[.\s-]*)+|[JS]n?r\.?|)\s*(?:$|\())")
_INJURY = re.compile(
    r"\b(injur|stretcher|(forced|hurt|ill|illness|sick|knock|cramps?|strain|muscle|hamstring|groin|calf|knee|ankle)\b)"
)
LINES: dict[str, Position] = {
    **dict.fromkeys(("GK", "KEEPER", "GOALKEEPER"), "GK"),
    **dict.fromkeys(("DF", "DEF", "CB", "LB", "RB", "WB", "LWB", "RWB"), "DF"),
    **dict.fromkeys(("MF", "MID", "CM", "DM", "CDM", "AM", "CAM", "LM", "RM"), "MF"),
    **dict.fromkeys(("FW", "FWD", "ST", "CF", "LW", "RW"), "FW"),
}


@lru_cache(maxsize=1024)
def kind_of(typed: str) -> str:
    """As `TYPES` spells it."""
    return re.sub(r"[\s_/.()-]+", " ", folded(typed)).strip().removesuffix(" card")


def may_be_two(name: str) -> bool:
    """Whether it has a comma that is followed by more than initials."""
    return bool(_COMMA_BETWEEN_NAMES.search(name))


@lru_cache(maxsize=1024)
def reason_in(*typed: str) -> Reason | None:
    """What forced a change, if its type, tactic or reason says."""
    words = " ".join(typed).casefold()
    if "concuss" in words:
        return "concussion"
    return "injury" if _INJURY.search(words) else None
