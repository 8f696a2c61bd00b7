"""The baseline for a whole column of situations."""

from typing import TYPE_CHECKING, Any

import numpy as np

from subsim.errors import SubsimError
from subsim.files.model import chosen_model
from subsim.files.scenarios.situation import situation_scenario
from subsim.football.chances import OUTCOMES
from subsim.goals.baseline import many_baselines
from subsim.goals.model import GoalModel
from subsim.goals.strength import strength_factors

if TYPE_CHECKING:
    import pandas as pd

SHARED_KEYS = ("added_time", "extra_time", "neutral", "points", "from_level")


def baselines(situations: "pd.DataFrame", *, model: GoalModel | None = None, **keys: Any) -> "pd.DataFrame":
    """What real matches give from each of many situations, far faster than a loop over `baseline`.

    It returns floats on the same index: the home side's `win`, `draw` and `loss`, `home_points` and `away_points`
    expected, and `home_goals_to_come` and `away_goals_to_come`.

    Args:
        situations: A row for each, with `minute` and `score`, and if you have them `red_cards` and pre-match
            `odds`, written as in a scenario. In place of those three it may have `home_goals, away_goals`,
            `home_red_cards, away_red_cards` and `home_odds, draw_odds, away_odds`. Blank odds mean unknown teams.
        model: Your own model of real matches, in place of the bundled one.
        keys: `added_time`, `extra_time`, `neutral`, `points` or `from_level`, for every row.

    >>> import pandas as pd
    >>> late = pd.DataFrame({"minute": [70, "90+2"], "score": ["1-0", "1-0"]})
    >>> (subsim.baselines(late)["win"] > 0.9).tolist()
    [False, True]
    """
    import pandas as pd

    from subsim.files.scenarios.situation_frame import read_situations

    if unknown := keys.keys() - SHARED_KEYS:
        raise SubsimError(
            f"{min(unknown)} cannot be set for every row", f"Choose from: {', '.join(SHARED_KEYS)}."
        )
    model = chosen_model(model)
    shared = situation_scenario({"minute": 0, "score": "0-0", **keys}, model)
    rows = read_situations(situations, shared.conditions.clock)
    factors, priced = np.full((len(situations), 2), np.nan), np.flatnonzero(~np.isnan(rows.odds[:, 0]))
    distinct, which = np.unique(rows.odds[priced], axis=0, return_inverse=True)
    factors[priced] = strength_factors(model, distinct, neutral=shared.conditions.neutral)[which.ravel()]
    chances, goals = many_baselines(
        model, shared.conditions, rows.minutes, rows.leads, rows.home_extra_men, factors
    )
    points = chances @ np.array([shared.points.home, shared.points.away[::-1]], float).T
    columns = [*OUTCOMES, "home_points", "away_points", "home_goals_to_come", "away_goals_to_come"]
    return pd.DataFrame(np.hstack([chances, points, goals]), situations.index, columns)
