"""How far each named change is from paying."""

import math
from typing import NamedTuple

from subsim.goals.break_even import affordable
from subsim.scenario.bench import Sub
from subsim.scenario.scenario import Scenario


class SubGap(NamedTuple):
    sub: Sub
    break_even: float | None
    """The most that its multiplier on goals conceded could be with the change still paying, if there is a most."""


def sub_gaps(scenario: Scenario, player: int) -> list[SubGap]:
    """Each change with a typed effect, alone and never answered, made as soon as it is open, at the present score."""
    subs = [sub for sub in scenario.bench[player].subs if not sub.position]
    cells, situation = scenario.goal_cells, scenario.situation
    if not subs or cells is None or situation is None:
        return [SubGap(sub, None) for sub in subs]
    minutes = situation.clock.minutes(situation.now)
    starts = [next((now for now in minutes if now >= sub.since), minutes[-1]) for sub in subs]
    playing = cells[scenario.bench.home.playing][scenario.bench.away.playing]
    limits = affordable(
        situation,
        scenario.rates.scaled(*map(float, playing)),
        scenario.points,
        starts,
        [situation.lead] * len(subs),
        [player] * len(subs),
        [float(sub.effect[0]) for sub in subs],
    )
    return [
        SubGap(sub, None if math.isnan(limit) else float(limit))
        for sub, limit in zip(subs, limits, strict=True)
    ]
