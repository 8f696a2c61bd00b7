import numpy as np
import pandas as pd
import pytest

import subsim
from subsim.api.baselines import baselines

RESULTS = ["win", "draw", "loss"]


def test_rows_agree_with_single_calls():
    random = np.random.default_rng(1)
    draw = random.uniform(0.18, 0.3, 100)
    win = (1 - draw) * random.uniform(0.1, 0.9, 100)
    frame = pd.DataFrame(
        {
            "Minute": random.integers(0, 93, 100),
            "home_odds": 1 / win,
            "draw_odds": 1 / draw,
            "away_odds": 1 / (1 - win - draw),
        },
        index=range(500, 400, -1),
    ).round(2)
    frame[["home_goals", "away_goals", "home_red_cards", "away_red_cards"]] = random.integers(0, 2, (100, 4))
    frame.iloc[0, 1:4] = np.nan
    found = baselines(frame)
    assert found.index.equals(frame.index)
    assert (found.dtypes == "float64").all()
    for label, (minute, *odds, home, away, home_reds, away_reds) in frame[:6].iterrows():
        strength = None if np.isnan(odds[0]) else {"odds": odds}
        one = subsim.baseline(minute, [home, away], red_cards=[home_reds, away_reds], strength=strength)
        assert found.loc[label, RESULTS].tolist() == pytest.approx(one.chances, abs=1e-5)
        assert found.loc[label, "away_points"] == pytest.approx(
            3 * one.chances.loss + one.chances.draw, abs=1e-4
        )


def test_cells_are_written_as_in_a_scenario():
    frame = pd.DataFrame(
        {"minute": ["90+2", 100], "score": ["1:1", (0, 1)], "odds": ["+150, +230, +190", None]}
    )
    found = baselines(frame, extra_time=True, neutral=True)[RESULTS].to_numpy()
    first = subsim.baseline("90+2", "1-1", strength={"odds": [2.5, 3.3, 2.9]}, extra_time=True, neutral=True)
    second = subsim.baseline(100, "0-1", extra_time=True, neutral=True)
    assert found == pytest.approx(np.array([first.chances, second.chances], float))
    assert baselines(frame[:0]).shape == (0, 7)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"minute": [70, 150]}, "row 1: the minute is 150"),
        ({"score": ["1-0", None]}, "row 1: the score is"),
        ({"home_odds": 2}, "but not draw_odds, away_odds"),
        ({"odds_h": 2}, '"odds_h" is not one that is read'),
        ({"odds": [[2, 3.4, 4], [2, 5000, 2]]}, "row 1: .*draw"),
    ],
)
def test_a_bad_row_is_named(columns, message):
    with pytest.raises(subsim.SubsimError, match=message):
        baselines(pd.DataFrame({"minute": [70, 80], "score": "1-0"} | columns))
