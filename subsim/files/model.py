"""Fitted models as versioned JSON."""

import json
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.output import prepare_file, write_files
from subsim.files.syntax.json_reader import parse_json
from subsim.files.syntax.text import MEGABYTE, PathArgument, line_at, read_text, tidy
from subsim.football.clock import MOST_ADDED_TIME, NORMAL_TIME, Minute
from subsim.football.laws import TODAYS_LAWS
from subsim.football.record import POSITIONS
from subsim.goals.changes import (
    CHANGE_NAMES,
    FRESH_FROM,
    FRESH_LEGS,
    GOAL_ENDS,
    STEP_NAMES,
    ChangeEffects,
    with_ranges,
)
from subsim.goals.hazard import FINER_TERMS, SHARED_TERMS, Effect
from subsim.goals.model import GoalModel
from subsim.goals.players import PlayerEffects, PlayerEstimates, output_range
from subsim.goals.timing import BenchTiming
from subsim.goals.usual import LAST_MINUTE, SPELL_STARTS, BenchCustom, UsualChanges

T = TypeVar("T")
FORMAT = "subsim-model"
VERSION = 4
"""Version 2 adds added_time, injury_rate, bench_timing and links.

Version 3 adds change_estimates, usual_changes and three_change_timing.

Version 4 adds player_estimates and fresh_from.
"""
BUNDLED = Path(__file__).resolve().parent.parent / "data" / "baseline.json"
WEB_ADDRESS = re.compile(r"https?://[\w.~:/?#@!$&*+,;=%-]+", re.ASCII)
ROUGH = 0.1
"""A standard error as large as the effects that it is of."""
ROUGH_OUTPUT = 0.05
"""Half of what output is seen to be worth. Any rougher, and the better player could come out as the worse."""
_REFIT = "Make it again with subsim fit."
_SITUATION = re.compile(r"[0-9]{1,3}-[0-9]{1,3}( [0-9]{1,3}-[0-9]{1,3})?")


@cache
def bundled_model() -> GoalModel:
    return load_model(BUNDLED)


def chosen_model(model: object) -> GoalModel:
    """What `model=` means: the bundled one, if none is given."""
    if model is None:
        return bundled_model()
    if not isinstance(model, GoalModel):
        cure = 'For a file, pass model=subsim.load_model("mine.json").'
        raise SubsimError(f"a {type(model).__name__} is not a model", cure)
    return model


def load_model(path: PathArgument) -> GoalModel:
    """Read a model that `subsim fit` or `save_model` wrote."""
    text, place = read_text(path, 5 * MEGABYTE), Place(str(path), 1)
    document = parse_json(text, str(path), _REFIT)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SubsimError("this is not a subsim model", "Give a file that subsim fit --out wrote.", place)
    if document.get("version") not in range(1, VERSION + 1):
        version = quoted(str(document.get("version")))
        cause = f"the model is in format version {version}, and this subsim reads up to {VERSION}"
        raise SubsimError(cause, "Upgrade subsim.", place)

    def part(key: str, read: Callable[[Any], T]) -> T:
        try:
            return read(document[key])
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
            line = line_at(text, max(0, text.rfind(f'"{key}"')))
            raise SubsimError(
                f"the model's {key} is missing or damaged", _REFIT, Place(str(path), line)
            ) from None

    def optional(key: str, read: Callable[[Any], T]) -> T | None:
        return None if document.get(key) is None else part(key, read)

    return GoalModel(
        part("source", tidy),
        part("matches", _count),
        part("effects", _effects),
        part("stance_terms", _reals),
        part("stance_covariance", lambda rows: {name: _reals(row) for name, row in rows.items()}),
        part("not_estimated", lambda reasons: {name: tidy(reason) for name, reason in reasons.items()}),
        part("unknown_teams", _coefficients),
        part("known_teams", _coefficients),
        part("situations", _situations),
        optional("added_time", _added_time),
        optional("injury_rate", _chance),
        optional("bench_timing", _bench_timing),
        optional("links", _links) or (),
        optional("change_estimates", _change_estimates) or {},
        optional("usual_changes", _usual_changes),
        optional("three_change_timing", _bench_timing),
        optional("player_estimates", _player_estimates) or PlayerEstimates(),
        optional("fresh_from", lambda minute: Minute(range(NORMAL_TIME).index(minute))),
    )


def real_changes(model: GoalModel | None) -> tuple[ChangeEffects, UsualChanges]:
    """What follows a change, and what benches usually do.

    What a model lacks, or has seen too little of to tell from luck, comes from the bundled one. So do fresh legs, if
    its figure is an average over substitutes who came on early as well.
    """
    bundled = bundled_model()
    model = model or bundled
    usual = model.usual_changes or bundled.usual_changes
    assert usual is not None
    own = {
        name: pair
        for name, pair in model.change_estimates.items()
        if all(error <= ROUGH for _, error in pair) and (name != FRESH_LEGS or model.fresh_from == FRESH_FROM)
    }
    lacking = {
        "what attacking and defending do": not own.keys() >= {*STEP_NAMES},
        "what fresh legs do": FRESH_LEGS not in own,
        "when benches usually change": model.usual_changes is None,
    }
    if borrowed := [what for what, lacks in lacking.items() if lacks]:
        if all(lacking.values()):
            borrowed = ["what changes do", "when benches make them"]
        warn(
            f"this model borrows the bundled one's figures for {' and for '.join(borrowed)}.",
            cure="A new fit has its own, given enough matches with five changes and players' positions.",
        )
    estimates = {**bundled.change_estimates, **own}
    return ChangeEffects(*(with_ranges(name, estimates[name]) for name in CHANGE_NAMES)), usual


def real_players(model: GoalModel | None) -> PlayerEffects:
    """What output and a booking are worth. What a model lacks comes from the bundled one."""
    bundled = bundled_model().player_estimates
    own = _sound_players(model) if model else bundled
    output, usual_output = own.output or bundled.output, own.usual_output or bundled.usual_output
    sent_off = own.sent_off or bundled.sent_off
    assert output is not None
    assert usual_output is not None
    assert sent_off is not None
    return PlayerEffects(output_range(output), sent_off, usual_output)


def warn_of_borrowed_players(model: GoalModel | None, *, has_records: bool, has_bookings: bool) -> None:
    """Only a scenario with players' records or bookings uses these figures, so only that needs the note."""
    own = _sound_players(model or bundled_model())
    lacking = {
        "what a player's output adds": has_records and not own.output,
        "a booked player's risk": has_bookings and not own.sent_off,
    }
    if borrowed := [what for what, lacks in lacking.items() if lacks]:
        warn(
            f"this model borrows the bundled one's figures for {' and for '.join(borrowed)}.",
            cure="A new fit has its own, given enough matches with players' names, assists and bookings.",
        )


def _sound_players(model: GoalModel) -> PlayerEstimates:
    own = model.player_estimates
    return own if own.output and own.output.se <= ROUGH_OUTPUT else own._replace(output=None)


def _real(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError
    return float(value)


def _reals(given: Any) -> dict[str, float]:
    return {name: _real(value) for name, value in given.items()}


def _effects(given: Any) -> dict[str, Effect]:
    return {name: Effect(_real(one["estimate"]), _real(one["se"])) for name, one in given.items()}


def _count(value: Any, least: int = 1) -> int:
    if type(value) is not int or not least <= value < 10**12:
        raise ValueError
    return value


def _coefficients(given: Any) -> dict[str, float]:
    found = _reals(given)
    known = found.keys() <= {*SHARED_TERMS, *FINER_TERMS}
    # Past this the goals in a minute would be absurd, and summing over them endless.
    if (
        not known
        or found["intercept"] + sum(max(0, x) for name, x in found.items() if name != "intercept") > 8
    ):
        raise ValueError
    return found


def _situations(minutes: Any) -> list[dict[str, int]]:
    keys = {key for counts in minutes for key in counts}
    if not minutes or not all(minutes[: NORMAL_TIME + 1]) or not all(map(_SITUATION.fullmatch, keys)):
        raise ValueError
    return [{key: _count(count) for key, count in counts.items()} for counts in minutes]


def _chance(value: Any) -> float:
    if not 0 <= value <= 1:
        raise ValueError
    return float(value)


def _added_time(given: Any) -> dict[int, float]:
    lengths = {int(minutes): _chance(chance) for minutes, chance in given.items()}
    if abs(sum(lengths.values()) - 1) > 0.01 or not 0 < min(lengths) <= max(lengths) <= MOST_ADDED_TIME:
        raise ValueError
    return lengths


def _bench_timing(given: Any) -> BenchTiming:
    by_minute = {
        (int(row["window"]), int(row["lead"])): tuple(_count(count, 0) for count in row["by_minute"])
        for row in given["windows"]
    }
    if any(len(counts) != NORMAL_TIME + 2 for counts in by_minute.values()):
        raise ValueError
    at_half_time = {
        int(row["lead"]): (_count(row["changed"], 0), _count(row["benches"], 0)) for row in given["half_time"]
    }
    return BenchTiming(_count(given["matches"]), by_minute, at_half_time)


def _change_estimates(given: Any) -> dict[str, tuple[Effect, Effect]]:
    by_end = {name: _effects(ends) for name, ends in given.items()}
    sound = all(
        abs(one.estimate) < 5 and 0 <= one.se < 5 for ends in by_end.values() for one in ends.values()
    )
    if not sound or not by_end.keys() <= {*CHANGE_NAMES}:
        raise ValueError
    return {name: (ends["scored"], ends["conceded"]) for name, ends in by_end.items()}


def _player_estimates(given: Any) -> PlayerEstimates:
    sent_off = None if given["sent_off"] is None else _chance(given["sent_off"])
    if given["output"] is None:
        return PlayerEstimates(sent_off=sent_off)
    output = Effect(_real(given["output"]["estimate"]), _real(given["output"]["se"]))
    usual = tuple(_real(given["usual_output"][position]) for position in POSITIONS)
    if not (abs(output.estimate) < 5 and all(0 <= figure < 5 for figure in (output.se, *usual))):
        raise ValueError
    return PlayerEstimates(output, usual, sent_off)


def _usual_changes(given: Any) -> UsualChanges:
    def grid(rows: Any, read: Callable[[Any], Any], *shape: int) -> Any:
        if not shape:
            return read(rows)
        if len(rows) != shape[0]:
            raise ValueError
        return tuple(grid(row, read, *shape[1:]) for row in rows)

    most, customs = TODAYS_LAWS.changes, []
    for standing in fields(UsualChanges):
        *counts, changing, steps = (given[standing.name][name] for name in BenchCustom._fields)
        by_minute = [grid(one, range(most + 1).index, LAST_MINUTE + 1) for one in counts]
        changing, steps = (
            grid(changing, _chance, len(SPELL_STARTS), most, most),
            grid(steps, _chance, len(SPELL_STARTS), 5),
        )
        if not all(map(any, steps)):
            raise ValueError
        customs.append(BenchCustom._make([*by_minute, changing, steps]))
    return UsualChanges(*customs)


def _links(given: Any) -> tuple[str, ...]:
    """A model may come from anyone, and reports turn these into links."""
    if not isinstance(given, list) or not all(map(WEB_ADDRESS.fullmatch, given)):
        raise ValueError
    return tuple(given)


def _timing_document(timing: BenchTiming) -> dict[str, Any]:
    return {
        "matches": timing.matches,
        "windows": [
            {"window": window, "lead": lead, "by_minute": counts}
            for (window, lead), counts in timing.by_minute.items()
        ],
        "half_time": [
            {"lead": lead, "changed": changed, "benches": benches}
            for lead, (changed, benches) in timing.at_half_time.items()
        ],
    }


def _players_document(players: PlayerEstimates) -> dict[str, Any]:
    return {
        "output": players.output and players.output._asdict(),
        "usual_output": players.usual_output and dict(zip(POSITIONS, players.usual_output, strict=True)),
        "sent_off": players.sent_off,
    }


def model_text(model: GoalModel) -> str:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "source": model.source,
        "links": model.links,
        "matches": model.matches,
        "effects": {name: one._asdict() for name, one in model.effects.items()},
        "stance_terms": model.stance_terms,
        "stance_covariance": model.stance_covariance,
        "not_estimated": model.not_estimated,
        "unknown_teams": model.unknown_teams,
        "known_teams": model.known_teams,
        "added_time": model.added_time,
        "injury_rate": model.injury_rate,
        "bench_timing": model.bench_timing and _timing_document(model.bench_timing),
        "three_change_timing": model.three_change_timing and _timing_document(model.three_change_timing),
        "change_estimates": {
            name: {end: one._asdict() for end, one in zip(GOAL_ENDS, pair, strict=True)}
            for name, pair in model.change_estimates.items()
        },
        "fresh_from": model.fresh_from and model.fresh_from.played,
        "player_estimates": _players_document(model.player_estimates),
        "usual_changes": model.usual_changes
        and {standing: custom._asdict() for standing, custom in vars(model.usual_changes).items()},
        "situations": model.situations,
    }
    return "{\n" + ",\n".join(f' "{key}": {_part_text(part)}' for key, part in document.items()) + "\n}\n"


def _part_text(part: Any) -> str:
    """A line for each entry, so that the counts do not drown the rest."""
    tight = partial(json.dumps, separators=(",", ":"))
    if isinstance(part, Mapping) and part:
        return "{\n" + ",\n".join(f"  {tight(str(key))}: {tight(one)}" for key, one in part.items()) + "\n }"
    if isinstance(part, list | tuple) and part:
        return "[\n" + ",\n".join(f"  {tight(one)}" for one in part) + "\n ]"
    return json.dumps(part)


def save_model(model: GoalModel, path: PathArgument) -> None:
    """Write a model as JSON, for `load_model` or `--model`."""
    prepare_file(Path(path), (".json",))
    write_files({Path(path): model_text(model)})
