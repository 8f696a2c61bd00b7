"""The JSON of `subsim uncertainty`."""

from fractions import Fraction

from subsim.analysis.sweep.misjudging import Misjudged
from subsim.analysis.sweep.uncertainty import Uncertainty
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import verdict_of
from subsim.render.advice_json import recommendation_json
from subsim.render.verdict.json_keys import scenario_json
from subsim.render.verdict.table_json import Json


def _misjudged_json(sides: Sides[Misjudged]) -> Json:
    return {
        "prefers": Sides(*(side.shares for side in sides)),
        "hold_value": Sides(*({"mean": side.mean, "low": side.low, "high": side.high} for side in sides)),
        "pays": Sides(*(side.mean > 0 for side in sides)),
        "home_first": Sides(sides.home.first, sides.away.second),
        "away_first": Sides(sides.home.second, sides.away.first),
        "if_agreed": {
            "prefers": Sides(*(verdict_of(side.if_agreed) for side in sides)),
            "hold_value": Sides(*(side.if_agreed for side in sides)),
        },
        "monte_carlo_error": Sides(*(side.mean_error for side in sides)),
    }


def uncertainty_json(found: Uncertainty) -> Json:
    def intervals(times: Fraction | int) -> Sides[dict[str, float | None]]:
        return Sides(*(found.interval(player, times) for player in PLAYERS))

    tactics = [
        dict(zip(names, side.tactics, strict=True))
        for names, side in zip(found.scenario.tactics, found.sides, strict=True)
    ]
    errors = [
        {key: found.share_error(share) for key, share in spread.shares.items()} for spread in found.sides
    ]
    advice = recommendation_json(found.advice) if found.advice else {"recommendation": None}
    return (
        scenario_json(found.scenario)
        | advice
        | {
            "draws": found.draws,
            "seed": found.seed,
            "noise": {"spread": found.noise.spread, "sample_size": found.noise.sample_size},
            "prefers": Sides(*(side.shares for side in found.sides)),
            "hold_value": intervals(1),
            "season": {
                "every_match": intervals(found.scenario.matches),
                "expected": None if found.times is None else intervals(found.times),
            },
            "simultaneous": found.at_once.means,
            "simultaneous_draws": found.at_once.draws,
            "monte_carlo_error": {
                "prefers": Sides(*errors),
                "hold_value": Sides(*(side.mean_error for side in found.sides)),
                "simultaneous": found.at_once.errors,
            },
            "cells": found.ranking_rows(),
            "cells_draws": found.ranking_draws,
            "ranges": found.range_rows(),
            "best_tactic": Sides(*tactics) if any(found.sides.home.tactics) else None,
            "misjudged": found.misjudged and _misjudged_json(found.misjudged),
        }
    )
