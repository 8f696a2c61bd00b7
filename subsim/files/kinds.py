"""What kind of YAML file a document is, so that one given to the wrong command is told where it belongs."""

from typing import NamedTuple

from subsim.errors import SubsimError
from subsim.files.syntax.nodes import Entries, Node
from subsim.files.syntax.text import folded_key


class Kind(NamedTuple):
    name: str
    marks: tuple[str, ...]
    """Keys that give it away."""
    use: str


LOG = Kind("a match log", ("events",), "Use subsim replay on it.")
SEASON = Kind("a season file", ("situations",), "Use subsim season on it.")
GAME = Kind("a game file", ("tree", "players"), "Use subsim game on it.")
SCENARIO = Kind(
    "a scenario", ("chances", "rates", "effects", "bench"), "Use subsim run or subsim match on it."
)
STYLE = Kind("a house style", ("base", "background", "text", "font", "logo"), "Give it to --theme.")
_IN_ORDER = (LOG, SEASON, GAME, SCENARIO, STYLE)
"""A log may have a scenario's keys too, so it comes first."""


def check_kind(document: Node, wanted: Kind) -> None:
    """Refuse a document whose keys show it to be of another kind."""
    keys = {folded_key(key.text): key for key, _ in document.entries} if isinstance(document, Entries) else {}
    for kind in _IN_ORDER:
        if mark := next((mark for mark in kind.marks if mark in keys), None):
            if kind is wanted:
                return
            cause = f"the key {mark} makes this {kind.name}, not {wanted.name}"
            raise SubsimError(cause, kind.use, keys[mark].place)
