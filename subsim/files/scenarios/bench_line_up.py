"""A bench's players: the squad, the eleven, the substitutes, and what the coach says of them."""

import re
from dataclasses import replace

from subsim.errors import Problems, SubsimError, quoted, warn
from subsim.files.scenarios.bench_limits import check_limits
from subsim.files.scenarios.bench_players import items_of, minute_from, sub_fields, sub_items, subs_of
from subsim.files.scenarios.roster import Roster, nearest, without_position
from subsim.files.scenarios.settings import Fields
from subsim.files.scenarios.squad import name_key, squad_of
from subsim.files.scenarios.squad_table import MOST_PLAYERS
from subsim.files.syntax.nodes import Items, Node, Scalar, entries_of, is_blank, name_of
from subsim.football.players import Player
from subsim.football.sides import SIDES
from subsim.scenario.bench import NO_EFFECT, Bench, Sub
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

LINE_UP_KEYS = ("squad", "eleven", "booked", "keep_on", "off_by")
A_SIDE = 11
_BETWEEN_NAMES = re.compile(r"[,;\n](?![^()]*\))")


def with_line_up(scenario: Scenario, player: int, given: Fields) -> Bench:
    """For a bench that has any of `LINE_UP_KEYS`."""
    if not isinstance(scenario.table, StandardTactics):
        key = next(key for key in LINE_UP_KEYS if key in given)
        cause = f"{key} needs the standard tactics, and this scenario has a table of its own"
        raise SubsimError(cause, "Remove one of them, or write effects: standard.", given[key].place)
    limits = _limits(given["off_by"]) if "off_by" in given else []
    lists = {key: _names(given[key], key) if key in given else [] for key in ("eleven", "booked", "keep_on")}
    lists["off_by"] = [name for name, _ in limits]
    changes = [sub_fields(item, has_squad="squad" in given) for item in sub_items(given.get("subs"))]
    in_changes = [change[key] for change in changes for key in ("on", "off") if key in change]
    roster = Roster(
        squad_of(given["squad"]) if "squad" in given else (),
        [*(node for nodes in lists.values() for node in nodes), *in_changes],
    )
    eleven = _players(lists.pop("eleven"), "eleven", roster)
    if "eleven" in given:
        _check_eleven(list(eleven), scenario, player, given["eleven"])
    problems, named, subs = Problems(), dict[str, dict[Player, Node]](), tuple[Sub, ...]()
    for key, nodes in lists.items():
        with problems.gathered():
            named[key] = _players(nodes, key, roster, tuple(eleven))
    with problems.gathered():
        offs = [change["off"] for change in changes if "off" in change]
        for node in offs if eleven else ():
            _on_the_pitch(node, "off", roster, tuple(eleven))
        subs = subs_of(given["subs"], scenario, player, roster) if "subs" in given else ()
    problems.raise_any()
    rated_offs = [
        one for sub in subs if sub.off_position and (one := roster.find(sub.off or "")) and one.record
    ]
    known = [*(one for players in named.values() for one in players), *rated_offs]
    bench = replace(
        scenario.bench[player],
        subs=subs if "subs" in given else _rest_of_squad(roster, tuple(eleven), scenario, player, given),
        starters=tuple(eleven or dict.fromkeys(known)),
        has_eleven=bool(eleven),
        booked=tuple(one.name for one in named["booked"]),
        keep_on=tuple(one.name for one in named["keep_on"]),
        off_by=tuple(
            (one.name, minute_from(limit, scenario))
            for one, (_, limit) in zip(named["off_by"], limits, strict=True)
        ),
    )
    _check_agreement(bench, named, changes)
    if limits:
        check_limits(bench, scenario, lists["off_by"], is_assumed=scenario.bench_assumed[player])
    return bench


def _names(node: Node, key: str) -> list[Node]:
    """A list, or names on one line with commas between."""
    if isinstance(node, Scalar):
        parts = _BETWEEN_NAMES.split(node.text[:10_000].strip("[] "))
        node = Items(tuple(Scalar(part, node.place) for part in parts if part.strip()), node.place)
    if not isinstance(node, Items):
        raise SubsimError(
            f"{key} should be a list of names", f"Write it like {key}: [Six, Nine].", node.place
        )
    return [item for item in items_of(node, key, "Six", MOST_PLAYERS) if not is_blank(item)]


def _limits(node: Node) -> list[tuple[Scalar, Node]]:
    parts = items_of(node, "off_by", "{Nine: 70}", A_SIDE) if isinstance(node, Items) else (node,)
    limits = [entry for part in parts for entry in entries_of(part, "off_by", "{Nine: 70}")]
    for name, limit in limits:
        if is_blank(limit):
            cure = "Give the minute by which he must be off, like {Nine: 70}."
            raise SubsimError(f"{quoted(name.text)} has no minute in off_by", cure, name.place)
    return limits


def _players(
    nodes: list[Node], key: str, roster: Roster, eleven: tuple[Player, ...] = ()
) -> dict[Player, Node]:
    """Each with where he is named. Given an eleven, they must be in it."""
    problems, players = Problems(), dict[Player, Node]()
    for node in nodes:
        with problems.gathered():
            one = _on_the_pitch(node, key, roster, eleven) if eleven else roster.player(node)
            if one in players:
                raise SubsimError(f"{quoted(one.name)} is listed twice in {key}", "Remove one.", node.place)
            players[one] = node
    problems.raise_any()
    return players


def _on_the_pitch(node: Node, key: str, roster: Roster, eleven: tuple[Player, ...]) -> Player:
    name = name_of(node, "a player")
    one = roster.player(node) if roster.has_squad else roster.find(name)
    if one and one in eleven:
        return one
    name = without_position(name)
    guess = "" if roster.has_squad else nearest(name, (starter.name for starter in eleven))
    cure = f"{guess} Name a player in the eleven, which is who is on the pitch now.".lstrip()
    raise SubsimError(f"{key} names {quoted(name)}, who is not on the pitch", cure, node.place)


def _check_eleven(eleven: list[Player], scenario: Scenario, player: int, node: Node) -> None:
    cards = scenario.red_cards[player]
    if len(eleven) != A_SIDE - cards:
        after = f", after {cards} red card{'s' * (cards > 1)}" if cards else ""
        cause = f"the eleven has {len(eleven)} player{'s' * (len(eleven) != 1)}, not {A_SIDE - cards}{after}"
        cure = "List everyone who is on the pitch now"
        if cards:
            cure += ", without those sent off"
        elif len(eleven) < A_SIDE:
            cure += f". If one was sent off, add red_cards: {{{SIDES[player]}: 1}}"
        raise SubsimError(cause, f"{cure}.", node.place)
    keepers = [one.name for one in eleven if one.position == "GK"]
    if not keepers:
        raise SubsimError("the eleven has no keeper", "Write (GK) after whoever is in goal.", node.place)
    if keepers[1:]:
        cause = f"the eleven has {len(keepers)} keepers: {' and '.join(map(quoted, keepers))}"
        raise SubsimError(cause, "Keep one, and check the others' positions.", node.place)


def _rest_of_squad(
    roster: Roster, eleven: tuple[Player, ...], scenario: Scenario, player: int, given: Fields
) -> tuple[Sub, ...]:
    if not roster.has_squad:
        return ()
    team, place = scenario.teams[player], given.get("eleven", given["squad"]).place
    if not eleven:
        warn(
            f"the squad does not say who is on the bench for {team}, so no substitute is named.",
            place,
            "Add eleven or subs.",
        )
        return ()
    rest = [one for one in roster.players if one not in eleven]
    if rest:
        fact = f"the bench for {team} is taken to be the rest of the squad, {len(rest)} in all."
        warn(fact, place, "If some cannot come on, list the others under subs.")
    return tuple(Sub(one.name, None, NO_EFFECT, position=one.position, record=one.record) for one in rest)


def _check_agreement(bench: Bench, named: dict[str, dict[Player, Node]], changes: list[Fields]) -> None:
    """What one key says of a player, no other may deny."""
    problems = Problems()
    for one, node in named["off_by"].items():
        if one in named["keep_on"]:
            cause = f"{quoted(one.name)} is in both keep_on and off_by"
            problems.add(SubsimError(cause, "Take him out of one of them.", node.place))
    playing = {name_key(one.name) for one in bench.starters}
    for sub, change in zip(bench.subs, changes, strict=False):
        keys = [key for key, players in named.items() if any(one.name == sub.on for one in players)]
        if bench.has_eleven and name_key(sub.on) in playing:
            cause = f"{quoted(sub.on)} is in the eleven and on the bench"
            problems.add(SubsimError(cause, "Take him out of one of them.", change["on"].place))
        elif name_key(sub.on) in playing:
            cause = f"{(*keys, 'off')[0]} names {quoted(sub.on)}, who is on the bench and not on the pitch"
            problems.add(SubsimError(cause, "If he has come on, take him out of subs.", change["on"].place))
        if sub.off in bench.keep_on:
            cause = f"{quoted(sub.on)} is to replace {quoted(sub.off or '')}, who is in keep_on"
            problems.add(SubsimError(cause, "Change one of them.", change["off"].place))
    problems.raise_any()
