"""10,000 situations, each with odds of its own, beside a loop over `baseline`."""

import time

import numpy as np
import pandas as pd

import subsim
from subsim.api.baselines import baselines

ROWS, LOOPED = 10_000, 40

random = np.random.default_rng(0)
draw = random.uniform(0.2, 0.3, ROWS)
win = (1 - draw) * random.uniform(0.15, 0.85, ROWS)
frame = pd.DataFrame(
    {
        "minute": random.integers(0, 90, ROWS),
        "score": [f"{home}-{away}" for home, away in random.poisson(0.7, (ROWS, 2))],
        "red_cards": random.choice(["0-0", "0-1", "1-0"], ROWS, p=[0.9, 0.05, 0.05]),
        "home_odds": (0.95 / win).round(2),
        "draw_odds": (0.95 / draw).round(2),
        "away_odds": (0.95 / (1 - win - draw)).round(2),
    }
)
subsim.baseline(0, "0-0")
start = time.process_time()
for row in frame[:LOOPED].itertuples():
    odds = [row.home_odds, row.draw_odds, row.away_odds]
    assert subsim.baseline(row.minute, row.score, red_cards=row.red_cards, strength={"odds": odds}).chances
looped = (time.process_time() - start) / LOOPED
start = time.process_time()
baselines(frame)
seconds = time.process_time() - start
print(
    f"loop {looped:.3f} s a row; {ROWS:,} rows at once {seconds:.2f} s; {looped * ROWS / seconds:.0f} times"
)
