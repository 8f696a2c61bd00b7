"""A squad: each player's position and record."""

import re

from subsim.errors import Place, Problems, SubsimError, quoted, warn
from subsim.files.scenarios.squad_table import (
    A_PLAYER,
    FIGURES,
    SPELLINGS,
    check_size,
    is_file_name,
    not_from_here,
    squad_entries,
)
from subsim.files.syntax.nodes import Entries, Node, Scalar, fields_of, is_blank, name_of, text_of
from subsim.files.syntax.text import folded
from subsim.files.syntax.values import whole_number_of
from subsim.football.players import Player, Record
from subsim.football.record import POSITIONS, Position
from subsim.football.vocabulary import bare, position_of

MOST_MINUTES = 100_000
MOST_OUTPUT = 2_000
_ALIASES = {other: key for key, others in SPELLINGS.items() for other in others}
_THOUSANDS = re.compile(r"([1-9][0-9]{0,2})[,.'’ ]([0-9]{3})")
_RUN_TOGETHER = re.compile(f"({'|'.join(POSITIONS)})(?: ?(?:{'|'.join(POSITIONS)}))+", re.IGNORECASE)
# Unicode does not count these as a plain letter with an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def name_key(name: str) -> str:
    """What spellings of a player's name have in common, whatever their case, accents or spacing."""
    return bare(name).translate(_PLAIN_LETTERS) or folded(name)


def read_squad(table: str | bytes, file: str = "the squad") -> tuple[Player, ...]:
    """The players in a table's text, or in the bytes of a CSV, TSV or xlsx file. Errors call it `file`."""
    return squad_of(squad_entries(table, file))


def squad_of(node: Node) -> tuple[Player, ...]:
    """From a mapping of names, or a table's text."""
    if is_file_name(node):
        raise not_from_here(node.place)
    if isinstance(node, Scalar):
        return read_squad(node.text, f"the squad table in {node.place}")
    if not isinstance(node, Entries):
        cure = f"Name a sheet, or write it like squad: {{Nine: {A_PLAYER}}}."
        raise SubsimError("squad is a list", cure, node.place)
    check_size(len(node.entries), node.place)
    if not node.entries:
        raise SubsimError("the squad has no players", "Give each a name and a position.", node.place)
    problems, players, places = Problems(), list[Player](), dict[str, Place]()
    for key, value in node.entries:
        with problems.gathered():
            name = name_of(key, "a player")
            if earlier := places.get(name_key(name)):
                too = f" (he is on line {earlier.line} too)" if earlier.line else ""
                cure = (
                    "Add up his figures in one row. If they are two players, tell them apart by an initial."
                )
                raise SubsimError(f"{quoted(name)} is listed twice in the squad{too}", cure, key.place)
            places[name_key(name)] = key.place
            players.append(_player(name, value))
    problems.raise_any()
    _note_missing_figures(node)
    return tuple(players)


def line_in(text: str) -> Position | None:
    """As `position_of`. FBref's CSV also writes `FW,MF` as `FWMF`."""
    together = _RUN_TOGETHER.fullmatch(text)
    return position_of(together[1] if together else text)


def _fields(name: str, node: Node) -> dict[str, Node]:
    if isinstance(node, Scalar):
        return {} if is_blank(node) else {"position": node}
    return fields_of(node, f"the player {quoted(name)}", ("position", *FIGURES), A_PLAYER, _ALIASES)


def _player(name: str, node: Node) -> Player:
    given = _fields(name, node)
    if "position" not in given:
        raise SubsimError(f"{quoted(name)} has no position", "Give GK, DF, MF or FW.", node.place)
    typed = text_of(given["position"], "a position")
    if (position := line_in(typed)) is None:
        cause = f"the position of {quoted(name)} is {quoted(typed)}"
        raise SubsimError(cause, "Write GK, DF, MF or FW.", given["position"].place)
    counts = {key: _count(given[key], key, name) for key in FIGURES if key in given}
    record = Record(**{"minutes": 0, **counts})
    if record.penalties > record.goals:
        cause = f"{quoted(name)} has more penalties than goals"
        raise SubsimError(
            cause, "Count only the penalties that he scored, and count them as goals too.", node.place
        )
    if "minutes" in counts and record.goals + record.assists > _most_output(record.minutes):
        cause = f"{quoted(name)} has {record.goals + record.assists} goals and assists in {record.minutes} minutes"
        raise SubsimError(
            cause, "Check the figures: minutes are all that he has played, not matches.", node.place
        )
    # Minutes alone do not say that he has never scored.
    is_known = record.minutes and counts.keys() & {"goals", "assists"}
    return Player(name, position, record if is_known else None)


def _most_output(minutes: float) -> float:
    """Far past any real record: a hat-trick in a cameo, and then one in every fifteen minutes."""
    return 3 + minutes / 15 if minutes else 0


def _count(node: Node, key: str, name: str) -> int:
    what = f"the number of {key} of {quoted(name)}"
    text = text_of(node, what).rstrip("'’′")
    # These are whole numbers, so 1,500 and 1.500 can only be fifteen hundred.
    if key == "minutes" and (thousands := _THOUSANDS.fullmatch(text)):
        text = "".join(thousands.groups())
    return whole_number_of(
        Scalar(text, node.place), what, 0, MOST_MINUTES if key == "minutes" else MOST_OUTPUT
    )


def _note_missing_figures(squad: Entries) -> None:
    given = {key.text: _fields(key.text, value).keys() for key, value in squad.entries}
    with_output = [name for name, keys in given.items() if keys & {"goals", "assists"}]
    if untimed := [name for name in with_output if "minutes" not in given[name]]:
        others = f" and {len(untimed) - 1} more" if untimed[1:] else ""
        fact = f"with no minutes, the goals and assists of {quoted(untimed[0])}{others} are not used."
        warn(fact, squad.place, "Give the minutes played.")
    for key in ("goals", "assists"):
        if len(with_output) > len(untimed) and not any(key in keys for keys in given.values()):
            warn(f"the squad has no {key}, so each record counts as having none.", squad.place)
