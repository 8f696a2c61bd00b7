"""The JSON of `subsim sweep`."""

from collections.abc import Iterable, Sequence

from subsim.analysis.advice.flips import Told
from subsim.analysis.sweep.advice_lines import AdviceLine, Spell
from subsim.analysis.sweep.dials import Dial
from subsim.analysis.sweep.directions import cell_keys, cell_name
from subsim.analysis.sweep.maps import FlipMap
from subsim.analysis.sweep.nearest import NearestFlips
from subsim.analysis.sweep.segments import LineSweep, Stretch
from subsim.analysis.sweep.situations import SituationMap
from subsim.analysis.sweep.typed import TypedFlip, ranked_flips
from subsim.analysis.table.orders import ORDER_KEYS
from subsim.football.sides import SIDES, Sides
from subsim.games.tables.verdict import kind_of
from subsim.render.sweep.advice_words import gist_words, spell_text, timed_words
from subsim.render.verdict.json_keys import scenario_json
from subsim.render.verdict.table_json import Json
from subsim.scenario.scenario import Scenario


def nearest_json(found: NearestFlips) -> Json:
    scenario = found.scenario
    return scenario_json(scenario) | {
        "prefers": found.prefers,
        "nearest": [
            cell_keys(scenario, flip.cell)
            | {
                "side": SIDES[flip.player],
                "prefers": flip.prefers,
                "distance": flip.distance,
                "example": [chance * 100 for chance in flip.example],
                "exact": {
                    "distance": str(flip.distance),
                    "example": [str(one * 100) for one in flip.example],
                },
                "whole_example": flip.whole_example and [int(chance * 100) for chance in flip.whole_example],
                "whole_count": flip.whole_count,
                "reason": flip.reason,
            }
            for flip in found.flips
        ],
        "typed": [_typed_flip_json(scenario, flip) for flip in found.typed_flips],
        "never": [
            cell_keys(scenario, cell) | {"side": SIDES[player], "prefers": verdict}
            for cell, player, verdict in found.never
        ],
    }


def _dial_json(dial: Dial, key: str, value: float) -> Json:
    """A value of the dial, with what it stands for if that is not plain."""
    found: Json = {key: dial.number(value)}
    if dial.minutes:
        found[f"{key}_clock"] = str(dial.minutes[round(value)])
    if dial.kind == "strength":
        found[f"{key}_expected_goals"] = Sides((dial.total_goals + value) / 2, (dial.total_goals - value) / 2)
    return found


def _stretch_json(sweep: LineSweep, first: Stretch, last: Stretch) -> Json:
    ends: Json = {
        "from": first.start,
        "to": last.end,
        "exact": {"from": str(first.start), "to": str(last.end)},
    }
    if dial := sweep.dial:
        ends = (
            _dial_json(dial, "from", float(first.start))
            | _dial_json(dial, "to", float(last.end))
            | {"exact": None}
        )
    return ends | {
        "includes_from": first.includes_start,
        "includes_to": last.includes_end,
        "hold_value": Sides(*zip(first.hold_at_start, last.hold_at_end, strict=True)),
    }


def _moves_json(scenario: Scenario, piece: Stretch) -> Json:
    return {order: cell_keys(scenario, cell) for order, cell in zip(ORDER_KEYS, piece.cells, strict=True)}


def _typed_flip_json(scenario: Scenario, flip: TypedFlip) -> Json:
    return {
        "vary": flip.dial.name,
        **_dial_json(flip.dial, "typed", flip.dial.typed),
        **_dial_json(flip.dial, "at", flip.at),
        "change": flip.change,
        "plausible": flip.plausible,
        "flips_verdict": True,
        "prefers": flip.after.prefers,
        "kind": kind_of(*flip.after.prefers),
        "best_tactic": flip.best_tactic,
        **_moves_json(scenario, flip.after),
    }


def typed_rows(found: NearestFlips) -> list[Json]:
    """A row for each typed number's nearest flip either way."""
    return [
        {"vary": flip.dial.name, "typed": flip.dial.number(flip.dial.typed)}
        | {
            "at": flip.dial.number(flip.at),
            "until": flip.dial.number(flip.until),
            "plausible": flip.plausible,
        }
        | {f"prefers_{side}": verdict for side, verdict in zip(SIDES, flip.after.prefers, strict=True)}
        | {f"best_tactic_{side}": tactic for side, tactic in zip(SIDES, flip.best_tactic, strict=True)}
        for flip in found.typed_flips
    ]


def line_json(sweep: LineSweep) -> Json:
    scenario, direction = sweep.scenario, sweep.direction
    if isinstance(direction, Dial):
        flips = [_typed_flip_json(scenario, flip) for flip in ranked_flips([sweep])]
        about = {
            "direction": direction.name,
            **_dial_json(direction, "typed", direction.typed),
            "flips": flips,
        }
    else:
        about = {"direction": direction.name(scenario)}
    segments = [
        _stretch_json(sweep, run[0], run[-1])
        | {
            "prefers": run[0].prefers,
            "kind": kind_of(*run[0].prefers),
            "pieces": [_stretch_json(sweep, piece, piece) | _moves_json(scenario, piece) for piece in run],
        }
        for run in sweep.segments()
    ]
    return scenario_json(scenario) | about | {"segments": segments}


def map_json(found: FlipMap) -> Json:
    scenario = found.scenario
    return scenario_json(scenario) | {
        "axes": [direction.name(scenario) for direction in found.directions] or ["win", "draw"],
        "cell": None if found.directions else cell_name(scenario, found.cells[0]),
        "today": found.today,
        "outline": found.outline,
        "shares": found.kind_shares(),
        "regions": [
            {"kind": one.kind, "prefers": one.prefers, "share": one.share, "polygons": one.shapes}
            for one in found.regions
        ],
    }


def situations_json(found: SituationMap) -> Json:
    return scenario_json(found.scenario) | {
        "situations": [
            {key: row[key] for key in ("minute", "clock", "home_lead", "kind", "times")}
            | {
                key: {side: row[f"{key}_{side}"] for side in SIDES}
                for key in ("prefers", "hold_value", "best_tactic")
            }
            for row in found.rows()
        ]
    }


def many_tables_json(rows: Sequence[Json]) -> Json:
    return {"tables": [_table_json(row) for row in rows]}


def _table_json(row: Json) -> Json:
    table = {"table": row["table"], "kind": row["kind"], "equilibria": row["equilibria"]}
    for key in ("prefers", "hold_value", "simultaneous"):
        table[key] = {"home": row[key + "_home"], "away": row[key + "_away"]}
    for order in ORDER_KEYS:
        table[order] = {key: row[f"{order}_{key}"] for key in ("home_tactic", "away_tactic", *SIDES)}
    return table


def advice_json(lines: Iterable[AdviceLine]) -> list[Json]:
    return [
        _stretch_keys(line, spell)
        | {side: _gist_keys(told) for side, told in zip(SIDES, spell.told, strict=True)}
        for line in lines
        for spell in line.spells
    ]


def advice_rows(lines: Iterable[AdviceLine]) -> list[Json]:
    """A row for each stretch, with the words of the screen."""
    rows = []
    for line in lines:
        words = gist_words if line.home_lead is None else timed_words
        for spell in line.spells:
            row = {key: value for key, value in _stretch_keys(line, spell).items() if "_expected" not in key}
            row["values"] = spell_text(line.dial, spell)
            for side, told in zip(SIDES, spell.told, strict=True):
                row |= {
                    f"{key}_{side}": value
                    for key, value in {"advice": words(told), **_gist_keys(told)}.items()
                }
            rows.append(row)
    return rows


def _stretch_keys(line: AdviceLine, spell: Spell) -> Json:
    lead = {} if line.home_lead is None else {"home_lead": line.home_lead}
    ends = _dial_json(line.dial, "from", spell.low) | _dial_json(line.dial, "to", spell.high)
    return {"vary": line.dial.name, **lead, **ends}


def _gist_keys(told: Told) -> Json:
    return {"action": told.gist.action, "tactic": told.gist.tactic}
