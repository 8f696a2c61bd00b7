import gzip
import re

import numpy as np
import pytest
from scipy.optimize import minimize

import subsim
from subsim.goals.fit.evaluation import forecasts_from, ranked_probability_scores
from subsim.goals.fit.exposure import exposure_of
from subsim.goals.fit.model import fit_history
from subsim.goals.fit.newton import WIDE_SD, maximise, moment_design
from subsim.goals.fit.teams import team_design
from tests.fit.league import TRUTH, league, read_history, saved

MATCHES, EVENTS = league(rounds=12, teams=8)


def test_the_parameters_are_recovered_within_their_errors(tmp_path):
    effects = subsim.fit_model(saved(tmp_path, *league(rounds=600))).effects
    misses = np.array([(effects[name].estimate - truth) / effects[name].se for name, truth in TRUTH.items()])
    assert np.abs(misses).max() < 3.3
    assert 0.3 < (misses**2).mean() < 2.3
    assert effects["home"].se < 0.02


def test_newton_agrees_with_a_general_optimiser(tmp_path):
    history, terms = read_history(saved(tmp_path, MATCHES, EVENTS)), ["intercept", "home", "one_goal_up"]
    exposure, teams = exposure_of(history), team_design(history)
    design, minutes, goals = (
        moment_design(exposure, terms),
        exposure.minutes.toarray(),
        exposure.goals.toarray(),
    )

    def loss(x):
        rate = (teams.loadings @ x[3:])[:, None] + design @ x[:3]
        return (minutes * np.exp(rate) - goals * rate).sum() + (
            x[3:] @ teams.precision @ x[3:] + x[1:3] @ x[1:3] / WIDE_SD**2
        ) / 2

    best = minimize(loss, np.r_[-4, np.zeros(2 + teams.precision.shape[0])], method="BFGS")
    assert maximise(exposure, terms, teams).values == pytest.approx(best.x[:3], abs=1e-4)


def test_one_bare_season_says_what_it_could_not_estimate(cli, tmp_path):
    folder = saved(tmp_path / "data", *league(rounds=38, details=False))
    answer = cli("fit", folder, "--out", "m.json", "--json").json
    assert answer["effects"]["home"]["estimate"] == pytest.approx(
        0.25, abs=3 * answer["effects"]["home"]["se"]
    )
    assert {"a_man_up", "own_attacking"} <= answer["not_estimated"].keys() - answer["effects"].keys()
    assert "Not estimated, since the data has no red cards" in cli("fit", folder).words
    situation = ("baseline", "--minute", 0, "--score", "0-0", "--model", "m.json")
    assert cli(*situation, "--json").json["seen"] == 380
    assert "could not estimate red cards" in cli(*situation, "--red-cards", "0-1").refusal
    assert "380 matches" in cli("run", "real-70min-lead.yaml", "--model", "m.json", "--details").words


def test_later_matches_and_a_matchs_own_ending_do_not_leak(tmp_path):
    matches, events = league(rounds=60, teams=10)
    last = matches.splitlines()[251].split(",")
    altered = matches.replace(",".join(last), ",".join([*last[:6], str(int(last[6]) + 5), last[7]]))
    before, after = (
        read_history(saved(tmp_path / name, *texts))
        for name, texts in (
            ("a", (matches, events)),
            ("b", (altered, events + "250,2,90,4,home,goal,,\n" * 5)),
        )
    )
    one, other = (
        forecasts_from(history, fit_history(history.first(200)), 200) for history in (before, after)
    )
    assert one[:55] == pytest.approx(other[:55], abs=1e-12)
    assert np.abs(one[55:] - other[55:]).max() > 1e-3


def test_the_ranked_probability_score_by_hand():
    assert ranked_probability_scores(np.array([[0.5, 0.3, 0.2]]), np.array([[0, 0, 1]])) == pytest.approx(
        [(0.25 + 0.64) / 2]
    )


def test_a_forward_test_draws_its_calibration(cli, tmp_path):
    answer = cli(
        "fit", saved(tmp_path / "data", *league(rounds=200)), "--test-from", "01/09/2021", "--json"
    ).json
    assert answer["rps"]["model"] < answer["rps"]["by_lead"]
    assert (tmp_path / "calibration.png").read_bytes().startswith(b"\x89PNG")
    assert "no matches from" in cli("fit", "data", "--test-from", "2030-01-01").refusal


def test_files_as_people_save_them(tmp_path):
    clean = subsim.fit_model(saved(tmp_path / "a", MATCHES, EVENTS))
    day_first = re.sub(r"(\d{4})-(\d\d)-(\d\d)", r"\3/\2/\1", MATCHES)
    typed = re.sub(
        r"(?m)^(\d+),\d,(\d+),(\d),", lambda m: f"00{m[1]},{m[2]}{f'+{m[3]}' * (m[3] != '0')}',", EVENTS
    )
    folder = saved(tmp_path / "b", "Our league\n\n" + day_first.replace(",", ";"), "")
    (folder / "events.csv").unlink()
    text = typed.replace("period,minute,added", "Minute").replace("home", "Home").replace("\n", "\r\n")
    (folder / "events.csv.gz").write_bytes(gzip.compress(text.encode("utf-16")))
    assert vars(subsim.fit_model(folder)) == vars(clean)


def test_bad_rows_are_reported_and_skipped_only_on_request(cli, tmp_path):
    saved(tmp_path / "d", MATCHES, EVENTS + "3,2,80,0,home,goal,,\n999,1,5,0,away,goal,,\n")
    message, last = cli("fit", "d").refusal, EVENTS.count("\n") + 2
    assert f'events.csv, line {last}: the event is of an unknown match, "999"' in message
    assert 'matches.csv, line 5: match "3" ended' in message
    ran = cli("fit", "d", "--skip-bad", "--json")
    assert (ran.json["matches"], ran.err.count("left out")) == (47, 2)


def test_a_model_survives_saving_and_damage_is_refused(tmp_path):
    model, path = subsim.fit_model(saved(tmp_path, MATCHES, EVENTS)), tmp_path / "m.json"
    subsim.save_model(model, path)
    assert vars(subsim.load_model(path)) == vars(model)
    text = path.read_text()
    for damaged, cause in (
        (text[:500], "not valid JSON"),
        (text.replace('"version": 4', '"version": 5'), "Upgrade"),
        (text.replace('"0-0":', '"nil":'), "situations is missing or damaged"),
    ):
        path.write_text(damaged)
        with pytest.raises(subsim.SubsimError, match=cause):
            subsim.load_model(path)
