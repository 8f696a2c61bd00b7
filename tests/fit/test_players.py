"""Players' output and a booking's risk, on matches simulated with known answers."""

import json
import math
from dataclasses import replace

import numpy as np
import pytest

import subsim
from subsim.files.model import bundled_model, real_players, warn_of_borrowed_players
from subsim.football.clock import Minute
from subsim.football.players import Record
from subsim.football.record import Event
from subsim.goals.changes import STEP_NAMES, STEPS
from subsim.goals.fit.changes import fit_changes
from subsim.goals.fit.history import SUB, history_of
from subsim.goals.fit.model import changes_and_players
from subsim.goals.fit.players import output_of, sent_off_rate
from subsim.goals.hazard import Effect
from subsim.goals.players import PlayerEffects
from tests.fit.league import league, saved
from tests.fit.squads import FRESH, SENT_OFF, STEP, booked_matches, match_of, named_league
from tests.screens import assert_reads_at_once

OUTPUT = 0.6


@pytest.fixture(scope="module")
def named():
    return named_league(500, OUTPUT)


@pytest.fixture(scope="module")
def history(named):
    return history_of(named.matches)


@pytest.fixture(scope="module")
def small():
    return named_league(15, OUTPUT).matches


def misses(changes):
    truth = dict(zip(STEP_NAMES, STEP * np.array(STEPS), strict=True)) | {"fresh_legs": FRESH}
    return {name: (changes[name][0].estimate - value) / changes[name][0].se for name, value in truth.items()}


def test_output_is_recovered_and_is_not_also_counted_in_the_changes(named, history):
    changes, players = changes_and_players(history, named.form)
    assert players.output.estimate == pytest.approx(OUTPUT, rel=0.2)
    assert players.output.se < 0.04
    assert max(map(abs, misses(changes).values())) < 3
    # Fitted alone, going forward takes the credit for the better forward who comes on.
    alone = fit_changes(history, named.form).changes
    assert alone["two_steps_forward"][0].estimate > changes["two_steps_forward"][0].estimate + 0.02


def test_output_that_does_nothing_is_not_found():
    named = named_league(150, 0, seed=1)
    estimate, error = changes_and_players(history_of(named.matches), named.form)[1].output
    assert abs(estimate) < 3 * error < 0.25


def test_the_usual_output_is_per_90_true_minutes(named, history):
    assert output_of(history).usual == pytest.approx([0, *named.per_90], abs=0.03)


def test_a_record_holds_earlier_matches_only_and_no_penalties_or_own_goals(small):
    def gained(*goals):
        change = Event(Minute(45), "home", "sub", "", "New", "Old", "FW", "FW")
        history = history_of([*small, match_of(100, [change, *goals]), match_of(101, [change])])
        output = output_of(history)
        return output.gained[history.event_type == SUB][-2:], output.usual[-1]

    goal = Event(Minute(70), "home", "goal", "New")
    assert gained()[0] == pytest.approx([0, 0])
    for idle in (goal._replace(penalty=True), goal._replace(own_goal=True), goal._replace(side="away")):
        assert gained(idle)[0] == pytest.approx([0, 0])
    for credit in (goal, goal._replace(player="Other", assist="New")):
        # One in half a match, pulled on by twelve more.
        assert gained(credit)[0] == pytest.approx([0, 1 / 12.5], abs=0.001)


def test_goals_without_assists_give_no_output(small):
    bare = [
        replace(match, events=tuple(event._replace(assist="") for event in match.events)) for match in small
    ]
    assert output_of(history_of(small)) is not None
    assert output_of(history_of(bare)) is None


def test_matches_without_names_leave_the_usual_output_alone(small):
    nameless = [match_of(50, [Event(Minute(9), "home", "goal"), Event(Minute(70), "home", "sub")])] * 200
    assert output_of(history_of(small + nameless)).usual == output_of(history_of(small)).usual


def test_a_booked_player_s_risk_is_recovered():
    history = history_of(booked_matches(15_000))
    assert sent_off_rate(history, np.ones(len(history))) == pytest.approx(SENT_OFF, rel=0.1)
    assert sent_off_rate(history.first(100), np.ones(100)) is None


def test_a_short_record_is_pulled_towards_the_usual():
    players = PlayerEffects((0, 0.1, 0.2), 0.001, (0, 0.1, 0.2, 0.4))
    assert players.edge("FW", None) == pytest.approx(players.edge("FW", Record(900, 5, 1, 2))) == 0
    assert players.per_90("FW", Record(1080, 12)) == pytest.approx(0.7)


def test_the_bundled_figures_agree_with_the_published_ones():
    players = subsim.load(minute=70, score="0-1").table.players
    low, middle, high = players.output
    assert (0 < low < middle, high >= 0.21) == (True, True)
    assert middle == pytest.approx(0.11, abs=0.02)
    assert 0.00059 < players.sent_off < 0.00092


def test_the_screen_has_the_figures_of_the_json():
    model = subsim.load_model(subsim.files.model.BUNDLED)
    effects, screen = model.to_dict()["player_effects"], " ".join(str(model).split())
    assert effects == {"output": list(real_players(None).output), "sent_off": real_players(None).sent_off}
    assert f"{math.expm1(effects['output'][1] / 5):+.1%}" in screen
    assert f"{1 - (1 - effects['sent_off']) ** 30:.1%}" in screen
    assert_reads_at_once(model)


def test_a_source_with_no_names_fits_and_borrows(cli, tmp_path):
    answer = cli("fit", saved(tmp_path / "data", *league(rounds=8)), "--out", "m.json", "--json").json
    assert answer["player_effects"] == {"output": None, "sent_off": None}
    assert answer["not_estimated"]["output"] == "the data names no players"
    model = subsim.load_model("m.json")
    assert real_players(model) == real_players(None)
    warn_of_borrowed_players(model, has_records=False, has_bookings=False)
    with pytest.warns(subsim.SubsimWarning, match="figures for a booked player's risk"):
        warn_of_borrowed_players(model, has_records=False, has_bookings=True)


def test_a_rough_figure_for_output_gives_way_and_the_model_keeps_its_own_scale():
    rough = bundled_model().player_estimates._replace(
        output=Effect(-0.2, 0.2), usual_output=(0, 0.1, 0.3, 0.6)
    )
    used = real_players(replace(bundled_model(), player_estimates=rough))
    assert (used.output, used.usual_output) == (real_players(None).output, rough.usual_output)


@pytest.mark.parametrize(
    "damage",
    [{"sent_off": 2}, {"usual_output": None}, {"output": {"estimate": 9, "se": 0.1}}, {"output": 0.1}],
)
def test_damaged_figures_are_refused(damage, tmp_path):
    stored = json.loads(subsim.files.model.BUNDLED.read_text())
    stored["player_estimates"] |= damage
    (tmp_path / "m.json").write_text(json.dumps(stored))
    with pytest.raises(subsim.SubsimError, match="player_estimates is missing or damaged"):
        subsim.load_model(tmp_path / "m.json")
