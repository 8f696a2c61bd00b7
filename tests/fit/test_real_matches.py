"""The expected figures are those published with the match data."""

import datetime
import math

import numpy as np
import pytest

from reports.real_substitutions import DataSet, write_up
from subsim.files.matches.sources import read_matches
from subsim.files.model import bundled_model
from subsim.football.clock import Minute
from subsim.goals.changes import with_ranges
from subsim.goals.fit.evaluation import evaluate
from subsim.goals.fit.history import history_of
from subsim.goals.fit.model import fit_history
from tests.support import ROOT, SHARED, needs_shared

pytestmark = needs_shared
PUBLISHED = {
    "home": ((0.223, 0.006), (0.263, 0.029)),
    "one_goal_down": ((0.060, 0.009), (0.033, 0.043)),
    "one_goal_up": ((-0.045, 0.009), (-0.107, 0.042)),
    "a_man_down": ((-0.602, 0.024), (-0.404, 0.113)),
    "a_man_up": ((0.498, 0.014), (0.487, 0.073)),
    "own_attacking": ((0.076, 0.011), (0.119, 0.049)),
    "own_defensive": ((-0.030, 0.013), (-0.147, 0.059)),
    "opponent_attacking": ((0.000, 0.011), (0.135, 0.048)),
    "opponent_defensive": ((-0.008, 0.012), (-0.001, 0.056)),
}


@pytest.fixture(scope="module")
def leagues():
    return read_matches([SHARED / "matches/leagues", SHARED / "matches/leagues-2023-24"])


@pytest.fixture(scope="module")
def data_sets(leagues):
    return {"Leagues": DataSet.read(leagues), "Wyscout": DataSet.read([SHARED / "matches/wyscout"])}


def test_the_effects_agree_with_the_published_ones(data_sets):
    models = [one.model for one in data_sets.values()]
    for name, columns in PUBLISHED.items():
        for model, (estimate, error) in zip(models, columns, strict=True):
            assert model.effects[name].estimate == pytest.approx(
                estimate, abs=2 * max(error, model.effects[name].se)
            ), name
            assert math.isclose(model.effects[name].se, error, rel_tol=0.2), name


def test_the_bundled_model_is_current(data_sets):
    fresh, bundled = data_sets["Leagues"].model, bundled_model()
    assert (fresh.situations, fresh.bench_timing) == (bundled.situations, bundled.bench_timing)
    for part in ("unknown_teams", "known_teams", "stance_terms", "added_time", "injury_rate"):
        assert getattr(fresh, part) == pytest.approx(getattr(bundled, part), abs=1e-4)
    assert fresh.usual_changes == bundled.usual_changes
    assert bundled.injury_rate * 47 == pytest.approx(0.12, abs=0.005)


def test_the_bundled_figures_for_changes_and_players_are_current():
    fresh, bundled = fit_history(history_of(read_matches(SHARED / "matches/leagues-named"))), bundled_model()
    for name, pair in fresh.change_estimates.items():
        assert np.array(pair) == pytest.approx(np.array(bundled.change_estimates[name]), abs=1e-4)
    for ours, stored in zip(fresh.player_estimates, bundled.player_estimates, strict=True):
        assert ours == pytest.approx(stored, rel=1e-3)
    assert fresh.known_teams == pytest.approx(bundled.known_teams, abs=0.002)


def test_ranges_from_earlier_seasons_hold_a_later_season_and_other_labels(leagues, data_sets):
    earlier, later = (fit_history(history_of(part)) for part in (leagues[:32_423], leagues[32_423:]))
    for model, most_outside in ((later, 1), (data_sets["Wyscout"].model, 4)):
        misses = [
            max(math.log(low) - estimate, estimate - math.log(high)) / error
            for name, pair in earlier.change_estimates.items()
            for (low, _, high), (estimate, error) in zip(
                with_ranges(name, pair), model.change_estimates[name], strict=True
            )
        ]
        assert (len(misses), max(misses) < 0.9) == (10, True)
        assert sum(miss > 0 for miss in misses) <= most_outside


def test_forecasts_of_a_later_season(leagues):
    test = evaluate(history_of(leagues), datetime.date(2023, 7, 1))
    assert (test.matches, test.with_form.gain > 0.05, test.teams_unknown.gain > 0) == (3595, True, True)
    assert test.baseline_miss[0] < 0.021
    assert 1 - test.late_draws[Minute(90, 4)].observed == pytest.approx(0.078, abs=5e-4)
    assert [group.forecast - group.observed < 0.015 for group in test.late_draws.values()] == [True] * 3


def test_the_write_up_is_current(data_sets, tmp_path):
    text = write_up(data_sets, tmp_path)[0]
    assert text.read_text() == (ROOT / "reports" / text.name).read_text()
