"""Named substitutes, a row of fields for each."""

import re
from collections.abc import Iterable

from subsim.errors import SubsimError, quoted
from subsim.files.scenarios.bench_players import sub_fields
from subsim.files.syntax.nodes import Items, Node, Scalar, text_of
from subsim.files.syntax.values import parts_of
from subsim.football.record import POSITIONS
from subsim.football.sides import Side
from subsim.scenario.bench import MOST_SUBS
from subsim.web.fields import NEEDS_STANDARD, Field, Form, kind_of, mapping, several, typed

_EFFECT = ("scored", "conceded")
_WITH_A_POSITION = re.compile(rf"(.+) \(({'|'.join(POSITIONS)})\)")


def subs_typed(form: Form, side: Side, from_squad: Node | None, *, has_squad: bool) -> Items | None:
    """As a file lists them, after those ticked in the squad. A blank row is no substitute."""
    rows = (_sub(form, f"sub.{side}.{at}", has_squad) for at in range(MOST_SUBS))
    subs = (*(from_squad.items if isinstance(from_squad, Items) else ()), *filter(None, rows))
    return Items(subs, Field(f"sub.{side}")) if subs else None


def _sub(form: Form, row: str, has_squad: bool) -> Node | None:
    on, off = _player(form, f"{row}.on"), _player(form, f"{row}.off")
    rest = {"off": off, "effect": several(form, row, _EFFECT, blank="1"), "from": typed(form, f"{row}.from")}
    if on is None:
        if any(rest.values()):
            raise SubsimError("this change has nobody coming on", "Name a player.", Field(f"{row}.on"))
        return None
    if rest["effect"] is None and kind_of(form) != "standard":
        cause = f"{quoted(form[f'{row}.on'].strip())} has no effect typed, and the table is now your own"
        cure = 'Go back to the standard tactics, or fill in "Scores ×" and "Lets in ×" for each substitute.'
        raise SubsimError(cause, cure, Field(NEEDS_STANDARD))
    for part, player in (("on", on), ("off", off)):
        if player and rest["effect"] is None and not has_squad and "(" not in player.text:
            cure = 'Choose one, or fill in "Scores ×" and "Lets in ×".'
            raise SubsimError(f"{quoted(player.text)} has no position", cure, Field(f"{row}.{part}.position"))
    if not any(rest.values()):
        return on
    return mapping({"on": on, **rest}, row)


def _player(form: Form, field: str) -> Scalar | None:
    name, position = typed(form, field), typed(form, f"{field}.position")
    if position and not name:
        raise SubsimError("this player has a position but no name", "Type one.", Field(field))
    return Scalar(f"{name.text} ({position.text})", name.place) if name and position else name


def subs_fields(subs: Iterable[Node], side: Side, *, has_squad: bool = False) -> dict[str, str]:
    """The rows that hold a list of substitutes, which is known to be good."""
    fields: dict[str, str] = {}
    for at, sub in enumerate(subs):
        for key, value in sub_fields(sub, has_squad=has_squad).items():
            fields |= {f"sub.{side}.{at}.{part}": text for part, text in _parts(key, value).items()}
    return fields


def _parts(key: str, value: Node) -> dict[str, str]:
    if key == "effect":
        numbers = parts_of(value, "an effect", _EFFECT, "[1.15, 1.10]")
        return {part: text_of(number, part) for part, number in zip(_EFFECT, numbers, strict=True)}
    text = text_of(value, key)
    if player := _WITH_A_POSITION.fullmatch(text):
        return {key: player[1], f"{key}.position": player[2]}
    return {key: text}
