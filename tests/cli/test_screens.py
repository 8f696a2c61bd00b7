"""What holds for every first screen, and what `run` and `season` must say alike."""

import io
import random
import re
import sys
from fractions import Fraction

import pytest

import subsim
from subsim.analysis.season.totals import Season, SeasonEntry
from subsim.cli.common.console import show
from subsim.render.common.scenario_words import figure_source
from subsim.render.common.terms import terms_of
from subsim.render.season.words import at_one_score
from tests.screens import LONG_NAMES, STRAINING, assert_reads_at_once, said
from tests.support import LEAD, SCENARIOS, scenario_of

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
TACTICS = ("keep the back four", "five at the back", "go for the throat")


def screen(result):
    assert_reads_at_once(result)
    return " ".join(subsim.describe(result).split())


@pytest.mark.parametrize("name", STRAINING)
def test_straining_scenarios_fit(name):
    scenario = subsim.from_dict(STRAINING[name] | {"season": {"times": 2}})
    # On the standard tactics the order of play makes no difference here, and is left to the details.
    assert ("At once" in screen(subsim.solve(scenario))) == ("rates" in STRAINING[name])
    assert "The total counts" in screen(subsim.solve_season(subsim.season_of(scenario, "both")))


@pytest.mark.parametrize("seed", range(15))
def test_random_tables_with_long_names_fit(seed):
    draw = random.Random(seed)

    def rate():
        low = draw.randint(5, 25) / 10
        return [low, low + 0.5] if seed % 2 else low

    rates = {own: {other: [rate(), rate()] for other in TACTICS} for own in TACTICS}
    keys = [LONG_NAMES, {"home": "Sheffield United", "away": "Leicester City"}, {}][seed % 3]
    cup = {"extra_time": True, "red_cards": "1-0"} if seed % 5 == 0 else {}
    words = screen(
        subsim.solve(subsim.from_dict({"minute": 85, "score": "1-1", "rates": rates, **keys, **cup}))
    )
    assert bool(re.search("Home|Away", words)) == (not keys)


def test_a_rout_orders_nothing():
    assert not re.search(
        "should (attack|defend|switch)", screen(subsim.solve(subsim.from_dict(STRAINING["rout"])))
    )


def test_a_bench_with_no_changes_is_not_told_to_make_one():
    result = subsim.solve(subsim.load(LEAD, bench={"away": {"changes": 0}}))
    assert "no changes are left" in said(result, "advice", side="away")


def test_a_verdict_that_rests_on_a_tie_says_so():
    """After the first row, Away gets 1.1 points either way, and Home 1.7 or 1.4."""
    tied = [[[50, 20, 30], [30, 50, 20]], [[45, 25, 30], [40, 30, 30]]]
    assert "rests on how a tie" in screen(subsim.solve(scenario_of(tied)))
    assert "a tie" not in screen(subsim.solve(subsim.load(LEAD)))


def test_run_and_season_agree_and_say_what_they_count():
    scenario = subsim.load(SCENARIOS / "real-70min-lead.yaml")
    run, season = subsim.solve(scenario), subsim.solve_season(subsim.season_of(scenario))
    alone = terms_of(scenario).bare(run.season.expected.home)
    run_words, season_words = (" ".join(subsim.describe(one, details=True).split()) for one in (run, season))
    assert f"(counted in real matches), moving second is worth {alone} points" in run_words
    assert re.search(rf"1-0 after 70 minutes home, 1 up \S+ \S+ {float(alone):.2f}", season_words)
    assert "the 19 matches at home, at every score after 70 minutes" in screen(season)
    assert "ODC-By" in run_words
    assert "ODC-By" in season_words
    assert "all 38 matches, home and away" in screen(subsim.solve_season(subsim.season_of(scenario, "both")))


def test_what_a_wrong_belief_costs_is_in_the_details(cli):
    assert (
        "Away's error costs them 0.116 points and gives Home 0.167"
        in cli("run", "beliefs.yaml", "--details").words
    )


def test_a_habit_that_is_left_out_is_named_once(cli):
    assert cli("season", "habit.yaml").err.count("takes no account of habit") == 1
    assert "takes no account" not in cli("run", "habit.yaml").err


def test_with_one_tactic_a_seasons_change_in_hand_is_all_insurance(cli):
    arguments = ("season", "injury-cover.yaml", "--measure", "change-in-hand", "--set", "minute=85")
    answer = cli(*arguments, "--json").json
    assert answer["hold_value"] > 0
    assert answer["split"] == pytest.approx({"insurance": answer["hold_value"], "tactics": 0})
    assert "Cover for injuries" in cli(*arguments).words


def test_frequencies_from_strength_are_not_called_real(cli):
    arguments = (SCENARIOS / "real-70min-lead.yaml", "--set", "strength={odds: [3.4, 3.7, 2.05]}")
    for command in ("run", "season"):
        assert "implied by the teams' strength" in cli(command, *arguments, "--details").words
    assert cli("season", *arguments, "--side", "away", "--json").json["counted"] == {"home": 0, "away": 19}


@pytest.mark.parametrize(
    ("keys", "level", "amount"),
    [
        ({}, "2.210", "0.070 points"),
        ({"points": [300, 100, 0]}, "221.0", "7.0 points"),
        ({"from_level": "50%"}, "77.0%", "2.0 percentage points"),
    ],
)
def test_one_number_style(keys, level, amount):
    result = subsim.solve(subsim.load(LEAD, **keys))
    terms = terms_of(result.scenario)
    assert (terms.level(result.table[0].home), terms.amount(result.hold_value.home)) == (level, amount)
    assert terms.bare(1e-9).startswith("under 0.")


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_gets_emphasis_and_the_same_words(monkeypatch):
    result = subsim.solve(subsim.load(LEAD, home="[bold]:smile:[/x]"))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stdout", Terminal())
    show(result, as_json=False)
    shown = sys.stdout.getvalue()
    assert "\x1b[1mBoth benches should wait" in shown
    assert re.sub("\x1b.*?m", "", shown) == f"{result}\n"


def test_figures_say_what_they_count_and_name_no_unnamed_scenario():
    effects = {"on": {"same": [1, 1]}, "push": {"same": [1.3, 1.2]}}
    scenario = subsim.from_dict({"minute": 70, "score": "1-0", "effects": effects})
    assert "Scenario" not in figure_source(scenario)
    assert at_one_score(Season("One", 38, (SeasonEntry(scenario, "home", Fraction(2)),))) == " at 1-0 alone"
