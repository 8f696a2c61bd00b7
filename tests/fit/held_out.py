"""Which form of fresh legs best forecasts a season left out: python -m tests.fit.held_out LEAGUES_DIR"""

import datetime
import sys

import numpy as np

from subsim.football.clock import HALF, NORMAL_TIME, Minute
from subsim.football.record import SEASON_STARTS
from subsim.goals.fit.changes import fit_changes, on_the_pitch
from subsim.goals.fit.exposure import exposure_of
from subsim.goals.fit.history import ADDED_SLOTS, HALF_SLOTS, SUB
from subsim.goals.fit.newton import maximise
from subsim.goals.fit.players import output_of
from subsim.goals.fit.teams import team_design
from subsim.goals.hazard import SHARED_TERMS, STANCE_TERMS
from tests.fit.league import read_history

NEVER = Minute(NORMAL_TIME, 1)


def compare(history):
    form = maximise(exposure_of(history), [*SHARED_TERMS, *STANCE_TERMS], team_design(history)).team_factors
    output = on_the_pitch(history, output_of(history).gained)
    minute = np.where(history.event_slot < HALF_SLOTS, 0, history.event_slot + 1 - ADDED_SLOTS)
    dates = map(datetime.date.fromordinal, history.days.tolist())
    season = np.array([date.year - (date.month < SEASON_STARTS - 1) for date in dates])[history.event_match]

    def net_effects(weights):
        """For each weight on the substitutes, log goals scored less log goals conceded, and its error."""
        own = (on_the_pitch(history, (history.event_type == SUB) * weight) for weight in weights)
        nets = [(amount - amount[:, ::-1]) / 2 for amount in own]
        return np.array(fit_changes(history, form, [output, *nets], NEVER).amounts[1:]).T

    spells = [(0, HALF), (46, 59), (60, 69), (70, 79), (80, NORMAL_TIME)]
    found = net_effects([(first <= minute) & (minute <= last) for first, last in spells])
    for spell, (estimate, error) in zip(spells, found.T, strict=True):
        print(f"came on in minutes {spell}: {estimate:+.3f} ({error:.3f})")

    forms = {f"step at {first}": minute >= first for first in (46, 55, 58, 60, 62, 65, 70)}
    gains = {}
    for name, weight in (forms | {"slope": np.maximum(0, minute / HALF - 1)}).items():
        estimates, errors = net_effects([weight * (season == year) for year in np.unique(season)])
        precision = errors**-2
        from_others = (precision @ estimates - precision * estimates) / (precision.sum() - precision)
        # Near its peak, a season's log-likelihood is a parabola about its own estimate.
        gains[name] = precision * (estimates**2 - (estimates - from_others) ** 2) / 2
    for name, gain in gains.items():
        error = (gain - gains["step at 60"]).std(ddof=1) * np.sqrt(len(gain))
        print(
            f"{name}: log-likelihood {gain.sum():+.1f}; the error of its gap to the step at 60 is {error:.1f}"
        )


if __name__ == "__main__":
    compare(read_history(sys.argv[1:]))
