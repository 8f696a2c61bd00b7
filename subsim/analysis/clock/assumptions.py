"""The numbers that a bench takes from the model, or by default, where none are typed."""

import math

from subsim.errors import SubsimError
from subsim.football.clock import HALF_TIME, KICK_OFF, Minute
from subsim.goals.changes import FRESH_FROM, ChangeEffects
from subsim.goals.hazard import MEN_TERMS
from subsim.scenario.bench import NO_EFFECT, USUAL_TIRING, Bench
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics


def injury_rate(scenario: Scenario, player: int) -> float:
    """The side's chance a minute of a forced change."""
    typed = scenario.bench[player].injuries
    if typed is not None and typed != "real":
        return float(typed)
    real = scenario.model.injury_rate if scenario.model else None
    if typed is None:
        return (real or 0) if scenario.table.roles and _fitted_short_handed(scenario) else 0
    if real is None:
        cure = "Type the chance a minute, like injuries: 0.003, or use the bundled model."
        raise SubsimError("this model has no estimate of injuries", cure)
    return real


def short_handed(scenario: Scenario, player: int) -> tuple[float, float]:
    """What being one short multiplies the side's goals scored and conceded by."""
    if typed := scenario.bench[player].short_handed:
        return float(typed[0]), float(typed[1])
    if fitted := _fitted_short_handed(scenario):
        return fitted
    raise SubsimError(
        "this model could not estimate what a missing player costs",
        "Type it, like short_handed: [0.55, 1.65].",
    )


def _fitted_short_handed(scenario: Scenario) -> tuple[float, float] | None:
    model = scenario.model
    if model is None or not model.knows_red_cards:
        return None
    scored, conceded = (math.exp(model.known_teams.get(term, 0)) for term in MEN_TERMS)
    return scored, conceded


def fresh_legs(scenario: Scenario, player: int, changes: ChangeEffects | None) -> tuple[float, float]:
    """What each substitute multiplies the side's goals scored and conceded by: as typed, or else as fitted."""
    bench = scenario.bench[player]
    if changes and not _has_typed_legs(bench):
        return changes.per_substitute
    return float(bench.fresh_legs[0]), float(bench.fresh_legs[1])


def _has_typed_legs(bench: Bench) -> bool:
    return bench.fresh_legs != NO_EFFECT or bench.tired_from is not None


def fresh_from(scenario: Scenario, player: int) -> Minute:
    """The minute from which a player must come on to bring fresh legs. Typed ones count whenever he came on."""
    is_fitted = isinstance(scenario.table, StandardTactics) and not _has_typed_legs(scenario.bench[player])
    return FRESH_FROM if is_fitted else KICK_OFF


def tired_from(scenario: Scenario, player: int) -> Minute:
    """The minute from which fresh legs help. A model that knows nothing of real benches assumes no tiring."""
    if isinstance(scenario.table, StandardTactics) and not _has_typed_legs(scenario.bench[player]):
        return HALF_TIME
    is_real = scenario.table.kind == "effects" and scenario.model and scenario.model.bench_timing
    usual = USUAL_TIRING if is_real else KICK_OFF
    return scenario.bench[player].tired_from or usual
