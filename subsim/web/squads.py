"""Each side's squad, a row of fields for each player: his record, where he is now, and what the coach says of him."""

import re
from collections.abc import Iterator

from subsim.errors import Problems, SubsimError, TooLargeError, fact_of, gathered_notes, quoted
from subsim.files.scenarios.bench_line_up import A_SIDE
from subsim.files.scenarios.squad import name_key, squad_of
from subsim.files.scenarios.squad_table import FIGURES, MOST_PLAYERS, SPELLINGS, squad_entries
from subsim.files.syntax.nodes import Entries, Items, Node, Scalar, text_of
from subsim.files.syntax.text import tidy
from subsim.football.clock import KICK_OFF
from subsim.football.players import Player
from subsim.football.sides import SIDES, Side
from subsim.scenario.bench import MOST_SUBS, Bench
from subsim.web.fields import Field, Form, mapping, typed
from subsim.web.more import by_key

PITCH, BENCH = "pitch", "bench"
"""A player's roles. With neither, he is not in today's plans."""
_CHOICES = ("role", "booked", "keep_on", "off_by", "from")
_ROW_FIELD = re.compile(r"player\.(home|away)\.([0-9]{1,2})\.(\w+)")
Row = dict[str, str]
"""One player's fields, by the last part of their names."""


def rows_of(form: Form, side: Side) -> dict[int, Row]:
    """By number, without the blank ones."""
    rows: dict[int, Row] = {}
    for name, text in form.items():
        if (found := _ROW_FIELD.fullmatch(name)) and found[1] == side and text.strip():
            rows.setdefault(int(found[2]), {})[found[3]] = text
    return dict(sorted(rows.items()))


def with_rows(form: Form, side: Side, rows: list[Row]) -> Form:
    rest = {name: text for name, text in form.items() if not name.startswith(f"player.{side}.")}
    return rest | {f"player.{side}.{at}.{part}": row[part] for at, row in enumerate(rows) for part in row}


def row_count(form: Form, side: Side) -> int:
    """A squad is shown with a blank row, for one more player."""
    last = max(rows_of(form, side), default=None)
    return 0 if last is None else max(last + 1, min(last + 2, MOST_PLAYERS))


def line_up_typed(form: Form, side: Side) -> dict[str, Node | None]:
    """The keys of a bench, as a file has them. `subs` holds those who are ticked for the bench."""
    rows = {f"player.{side}.{at}": row for at, row in rows_of(form, side).items()}
    if not rows:
        return {}
    place = Field(f"player.{side}")
    playing, waiting = ([one for one in rows if rows[one].get("role") == role] for role in (PITCH, BENCH))
    # What is ticked for a player who is not playing is kept, out of sight, in case he is picked again.
    marked = playing or [one for one in rows if one not in waiting]
    _check_rows(rows, marked)
    is_all_the_rest = bool(playing) and len(playing + waiting) == len(rows)
    # A file may leave its substitutes to be the rest of the squad, and only then have more than a list may hold.
    is_unlisted = (
        is_all_the_rest and len(waiting) > MOST_SUBS and not any("from" in rows[one] for one in waiting)
    )
    _check_eleven(form, side, [rows[one] for one in playing])
    if not is_unlisted:
        _check_bench(form, side, len(waiting), is_needed=bool(playing) and not is_all_the_rest)
    names = {one: Scalar(row["name"].strip(), Field(f"{one}.name")) for one, row in rows.items()}

    def listed(nodes: list[Node]) -> Items | None:
        return Items(tuple(nodes), place) if nodes else None

    def record(one: str) -> Node:
        return (
            mapping({part: typed(form, f"{one}.{part}") for part in ("position", *FIGURES)}, one)
            or names[one]
        )

    def substitute(one: str) -> Node:
        since = typed(form, f"{one}.from")
        return (since and mapping({"on": names[one], "from": since}, one)) or names[one]

    limits = tuple((names[one], limit) for one in marked if (limit := typed(form, f"{one}.off_by")))
    return {
        "squad": Entries(tuple((names[one], record(one)) for one in rows), place),
        "eleven": listed([names[one] for one in playing]),
        "subs": None if is_unlisted else listed(list(map(substitute, waiting))),
        **{key: listed([names[one] for one in marked if key in rows[one]]) for key in ("booked", "keep_on")},
        "off_by": Entries(limits, place) if limits else None,
    }


def _check_rows(rows: dict[str, Row], marked: list[str]) -> None:
    problems = Problems()
    for one, row in rows.items():
        if "name" not in row:
            problems.add(
                SubsimError("this player has no name", "Type one, or remove him.", Field(f"{one}.name"))
            )
        elif "position" not in row:
            cause = f"{quoted(tidy(row['name']))} has no position"
            problems.add(SubsimError(cause, "Choose one.", Field(f"{one}.position")))
        elif one in marked and row.keys() >= {"keep_on", "off_by"}:
            cause = f"{quoted(tidy(row['name']))} cannot both be kept on and be off by a minute"
            problems.add(SubsimError(cause, "Clear one of the two.", Field(f"{one}.off_by")))
    problems.raise_any()


def _team(form: Form, side: Side) -> str:
    return tidy(form.get(side, "")) or side.capitalize()


def _check_bench(form: Form, side: Side, waiting: int, *, is_needed: bool) -> None:
    """With none listed, a file's reader would put those who are marked as out on the bench."""
    team, place = _team(form, side), Field(f"player.{side}")
    if waiting > MOST_SUBS:
        cause = f"{team} have {waiting} on the bench, and the limit is {MOST_SUBS}"
        raise TooLargeError(cause, "Leave some out.", place)
    has_others = any(name.startswith(f"sub.{side}.") and text.strip() for name, text in form.items())
    if is_needed and not (waiting or has_others):
        raise SubsimError(f"{team} have nobody on the bench", "Pick those who can come on.", place)


def _check_eleven(form: Form, side: Side, playing: list[Row]) -> None:
    team, place = _team(form, side), Field(f"player.{side}")
    cards = form.get(f"red.{side}", "").strip() or "0"
    # Any other way of typing the cards is left to the scenario's reader.
    if not playing or not re.fullmatch("[0-4]", cards):
        return
    if len(playing) != (wanted := A_SIDE - int(cards)):
        cause = f"{team} have {len(playing)} on the pitch, not {wanted}"
        raise SubsimError(cause, "Pick everyone who is playing now, or check the red cards.", place)
    if (keepers := sum(row["position"] == "GK" for row in playing)) != 1:
        cause = f"{team} have {keepers or 'no'} keeper{'s' * (keepers > 1)} on the pitch"
        raise SubsimError(cause, "Only the player in goal has the position GK.", place)


def rows_in(table: str | bytes, file: str) -> tuple[list[Row], list[str]]:
    """The players of a squad table, and the notes raised in reading it."""
    with gathered_notes() as notes:
        rows = _squad_rows(squad_entries(table, file))
    return rows, list(map(fact_of, notes))


def _squad_rows(squad: Node) -> list[Row]:
    """With each figure as it was typed."""
    entries = squad_entries(squad.text, "the squad") if isinstance(squad, Scalar) else squad
    players, rows = squad_of(entries), []
    assert isinstance(entries, Entries)
    for player, (_, node) in zip(players, entries.entries, strict=True):
        given = {key.replace("_", ""): value for key, value in by_key(node).items()}
        figures = {key: text_of(given[one], key) for key in FIGURES for one in SPELLINGS[key] if one in given}
        rows.append({"name": player.name, "position": player.position, **figures})
    return rows


def with_squad(form: Form, side: Side, rows: list[Row]) -> Form:
    """In place of the side's last one. A player who is in both keeps all that was said of him."""
    before = {name_key(row.get("name", "")): row for row in rows_of(form, side).values()}
    said = (before.get(name_key(row["name"]), {}) for row in rows)
    merged = [
        row | {key: old[key] for key in _CHOICES if key in old} for row, old in zip(rows, said, strict=True)
    ]
    return with_rows(form, side, merged)


def likeliest_side(form: Form, rows: list[Row]) -> Side:
    """For a squad that came with none: the side that has most of its players, or else the first with no squad."""
    names = {name_key(row["name"]) for row in rows}

    def fit(side: Side) -> tuple[bool, bool]:
        known = {name_key(row.get("name", "")) for row in rows_of(form, side).values()}
        return 2 * len(known & names) > len(names), not known

    return max(SIDES, key=fit)


def with_squads_swapped(form: Form) -> Form:
    home, away = (list(rows_of(form, side).values()) for side in SIDES)
    return with_rows(with_rows(form, "home", away), "away", home)


def line_up_rows(bench: Bench, given: dict[str, Node]) -> tuple[list[Row], list[int]]:
    """A file's bench, which is known to be good: the eleven, the substitutes, then the rest of the squad.

    With them come the numbers of the subs that need a row of their own, having an effect or a player to replace.
    """
    squad = {row["name"]: row for row in (_squad_rows(given["squad"]) if "squad" in given else ())}
    subs = bench.subs
    ticked = {sub.on: sub for sub in subs if sub.position and not sub.off}
    rows = {}
    for name, position, _ in _named(bench):
        rows[name] = {**squad.get(name, {}), "name": name, "position": position}
    for starter in bench.starters if bench.has_eleven else ():
        rows[starter.name]["role"] = PITCH
    for sub in ticked.values():
        rows[sub.on] |= {"role": BENCH, "from": "" if sub.since == KICK_OFF else str(sub.since)}
    for key, names in (("booked", bench.booked), ("keep_on", bench.keep_on)):
        for name in names:
            rows[name][key] = "true"
    for name, limit in bench.off_by:
        rows[name]["off_by"] = str(limit)
    rest = [row for name, row in squad.items() if name not in rows]
    return [*rows.values(), *rest], [at for at, sub in enumerate(subs) if ticked.get(sub.on) is not sub]


def _named(bench: Bench) -> Iterator[Player]:
    """Each with the position that he plays today, which overrules the squad's."""
    yield from bench.starters
    for sub in bench.subs:
        if sub.position:
            yield Player(sub.on, sub.position)
        if sub.off and sub.off_position:
            yield Player(sub.off, sub.off_position)
