from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from scipy.stats import poisson

import subsim
from subsim.analysis.season.building import Meeting, season_in_fixtures
from subsim.analysis.season.totals import add_up, moving_second_and_first
from subsim.files.model import bundled_model
from subsim.football.chances import from_floats
from subsim.football.clock import KICK_OFF, Clock, Minute
from subsim.football.situation import Strength
from subsim.goals.process import play_out, scores_at
from subsim.goals.rates import STEADY, GoalRates
from tests.support import LEAD, SCENARIOS


def test_the_total_and_each_share(cli):
    answer = cli("season", "season.yaml", "--json").json
    assert [one["hold_value"] for one in answer["situations"]] == [0.196, 0.105]
    assert answer["hold_value"] == 0.301
    assert "worth 0.30" in cli("season", "season.yaml").words


def test_the_distribution_against_listing_every_season(write):
    situations = (
        "- {scenario: a/b.yaml, side: home, times: 2}\n- {scenario: a/b.yaml, side: AWAY, times: 1.25}"
    )
    write("a/b.yaml", LEAD.read_text())
    result = subsim.solve_season(subsim.load_season(write("s.yaml", f"situations:\n{situations}")))
    for found, home, away in (
        (result.holding_back, (70, 18, 12), (13, 20, 67)),
        (result.moving_first, (67, 20, 13), (12, 18, 70)),
    ):
        expected = Counter()
        for matches, chance in (
            ([home] * 2 + [away], Fraction(3, 4)),
            ([home] * 2 + [away] * 2, Fraction(1, 4)),
        ):
            for results in product(*(zip((3, 1, 0), match, strict=True) for match in matches)):
                expected[sum(points for points, _ in results)] += chance * prod(
                    Fraction(p, 100) for _, p in results
                )
        assert dict(found.outcomes) == expected


def test_the_gain_is_the_gap_between_the_means():
    result = subsim.solve_season(subsim.load_season(SCENARIOS / "season.yaml"))
    assert result.holding_back.mean - result.moving_first.mean == result.hold_value
    assert result.distribution_df()["holding_back"].sum() == pytest.approx(1)
    assert result.situations_df()["per_match"].tolist() == [0.07, 0.05]


@pytest.mark.parametrize(
    ("situation", "cause"),
    [
        ("{scenario: gone.yaml, side: home, times: 1}", "no file called gone.yaml"),
        ("{scenario: 70min-lead.yaml, side: hom, times: 1}", 'Did you mean "home"'),
        ("{scenario: 70min-lead.yaml, side: home, times: -1}", "negative"),
        ("{scenario: 70min-lead.yaml, times: 1}", "no side"),
        ("{scenario: 70min-lead-table.csv, side: home}", "how often"),
    ],
)
def test_refusals(cli, write, situation, cause):
    write("s.yaml", f"matches: 38\nsituations:\n  - {situation}")
    message = cli("season", "s.yaml").refusal
    assert "s.yaml, line 3" in message
    assert cause in message


TACTICS = {
    "keep going": {"patient": [1, 1], "all-out": [1.7, 1.15]},
    "shut up shop": {"patient": [0.6, 0.75], "all-out": [0.8, 1.15]},
}
OUTSIDER = {"odds": [9, 5.5, 1.3]}


def derby(**keys):
    return subsim.from_dict({"minute": 70, "score": "1-0", "effects": TACTICS} | keys)


def solved(scenario, side="home"):
    return subsim.solve_season(subsim.season_of(scenario, side))


@pytest.mark.parametrize("side", ["home", "away"])
def test_with_no_tactics_a_season_gives_the_points_of_its_odds(side):
    win, draw, loss = map(float, subsim.baseline(0, "0-0", strength=OUTSIDER).chances)
    result = solved(derby(strength=OUTSIDER, effects={"as is": {"as is": [1, 1]}}), side)
    expected = 19 * (3 * (win if side == "home" else loss) + draw)
    assert float(result.holding_back.mean) == pytest.approx(expected, abs=0.01)
    assert sum(share.entry.times for share in result.shares) == 19
    assert {share.entry.origin for share in result.shares} == {"strength"}


@pytest.mark.parametrize("keys", [{}, {"strength": OUTSIDER}, {"strength": OUTSIDER, "red_cards": "0-1"}])
def test_run_counts_a_situation_as_often_as_season_does(keys):
    scenario = derby(**keys)
    (share,) = [one for one in solved(scenario).shares if one.entry.scenario.score == (1, 0)]
    line = subsim.solve(scenario).season
    assert (line.times, line.expected.home) == (share.entry.times, share.total)


@pytest.mark.filterwarnings("ignore:.*stands as typed")
def test_a_weak_side_seldom_leads_whatever_its_table():
    typed = {"minute": 70, "score": "1-0", "chances": {"a": {"b": [70, 20, 10]}}}
    usual, weak = (
        subsim.solve(subsim.from_dict(typed | keys)).season.times for keys in ({}, {"strength": OUTSIDER})
    )
    assert weak < usual / 2


def test_both_sides_are_the_home_matches_and_the_away_ones():
    home, away, both = (solved(derby(), side) for side in ("home", "away", "both"))
    assert both.hold_value == home.hold_value + away.hold_value
    assert both.holding_back.sd**2 == pytest.approx(home.holding_back.sd**2 + away.holding_back.sd**2)
    assert [one.season.counted for one in (home, away, both)] == [(19, 0), (0, 19), (19, 19)]


def test_a_weak_side_is_weaker_still_away():
    home, both = (solved(derby(strength=OUTSIDER), side).holding_back.mean for side in ("home", "both"))
    assert home / 3 < both - home < home


def test_scores_agree_with_poisson_goals_and_with_the_leads():
    clock, ninety = Clock(((0, 1.0),)), [(1.5, 0.7)]
    chances = scores_at(STEADY, clock, Minute(60), ninety)[..., 0]
    assert chances[2, 1] == pytest.approx(poisson.pmf(2, 1.0) * poisson.pmf(1, 0.7 * 2 / 3), rel=1e-5)
    model = bundled_model()
    rates = GoalRates(model, teams_known=True)
    draw = play_out(rates, model.clock(), [KICK_OFF], 0, ninety).chances[0, 1]
    assert scores_at(rates, model.clock(), None, ninety)[..., 0].trace() == pytest.approx(draw, rel=1e-5)


def test_a_fixtures_tables_played_out_together_are_those_of_each_alone():
    scenario = subsim.load(SCENARIOS / "real-70min-lead.yaml", strength={"odds": [3.4, 3.7, 2.05]})
    meetings = [Meeting("home", scenario.strength, opponent="Elm"), Meeting("away", None, opponent="Oak")]
    season = season_in_fixtures(scenario, "Ash", meetings)
    alone = add_up(season, "hold_value", moving_second_and_first).hold_value
    assert alone > 0
    assert float(subsim.solve_season(season).hold_value) == pytest.approx(float(alone), abs=1e-10)


ONE_EACH = {"home": {"changes": 1}, "away": {"changes": 1}}


def kept_by_score(result):
    return {tuple(share.entry.scenario.score): float(share.per_match) for share in result.shares}


def test_a_seasons_last_change_is_that_of_each_match_and_nothing_where_it_is_due_now():
    """One down, the last change is needed to attack."""
    result = subsim.solve_season_last_change(
        subsim.season_of(subsim.load(minute=75, score="0-0", bench=ONE_EACH))
    )
    ahead, behind = (
        subsim.solve_match(subsim.load(minute=75, score=score, bench=ONE_EACH)) for score in ("1-0", "0-1")
    )
    assert kept_by_score(result)[1, 0] == pytest.approx(
        ahead.to_dict()["last_change"]["home"]["gain"], abs=1e-6
    )
    assert (behind.recommendation.home.action, kept_by_score(result)[0, 1]) == ("now", 0)
    assert sum(result.split) == pytest.approx(float(result.hold_value), abs=1e-5)
    assert "only at scores where that pays" in str(result)


def test_a_bench_with_one_window_keeps_its_changes_together():
    """At four times the usual risk of an injury, cover is worth more than two pairs of fresh legs."""
    scenario = subsim.load(
        minute=75, score="0-0", injuries=0.01, bench={"home": {"changes": 2, "windows": 1}}
    )
    assert kept_by_score(subsim.solve_season_last_change(subsim.season_of(scenario)))[0, 0] > 0


def test_a_squad_at_both_venues_has_the_gain_of_each_and_a_range_round_it():
    """Only some of these matches have a range for players' output."""
    scenario = subsim.load(
        SCENARIOS / "saturday.yaml", minute=85, changes="2-1", bench={"home": {"off_by": None}}
    )
    home, both = (
        subsim.solve_season_last_change(subsim.season_of(scenario, side)) for side in ("home", "both")
    )
    at_home = sum(share.total for share in both.shares if share.entry.side == "home")
    assert float(at_home) == pytest.approx(float(home.hold_value))
    assert both.range[0] < both.hold_value < both.range[1]


def test_a_leagues_shared_solves_stay_close_to_solving_every_fixture():
    scenario = subsim.load(minute=75, score="0-0")
    odds = {"Elm": (0.25, 0.27, 0.48), "Oak": (0.45, 0.27, 0.28), "Yew": (0.65, 0.21, 0.14)}
    meetings = [Meeting("home", Strength(odds=from_floats(*odds[team])), opponent=team) for team in odds]
    shared, *alone = (
        subsim.solve_season_last_change(season_in_fixtures(scenario, "Ash", some))
        for some in (meetings, *([meeting] for meeting in meetings))
    )
    assert float(shared.hold_value) == pytest.approx(float(sum(each.hold_value for each in alone)), rel=0.02)
    assert float(shared.holding_back.mean) == pytest.approx(
        float(sum(each.holding_back.mean for each in alone)), rel=0.01
    )


def test_a_small_leagues_rules_are_asked_for_and_can_be_given(cli, write):
    write(
        "small.csv", "home,away,home_goals,away_goals\nAsh,Elm,2,0\nOak,Yew,1,1\nElm,Oak,1,2\nYew,Ash,0,1\n"
    )
    arguments = ("season", "real-70min-lead.yaml", "--league", "small.csv", "--team", "ash")
    assert "--meetings" in cli(*arguments).refusal
    assert cli(*arguments, "--meetings", 4, "--json").json["counted"] == {"home": 6, "away": 6}
    assert "[2, 1, 0]" in cli(*arguments, "--meetings", 2, "--win-points", 2).refusal
    assert "--league and --team" in cli("season", "season.yaml", "--meetings", 2).refusal
