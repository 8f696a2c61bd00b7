"""What a coach is shown: the first screen and the cards."""

import re
from itertools import groupby

import pytest

import subsim
from tests.match.test_match import lead_as_rates
from tests.render.artists import drawn
from tests.render.legibility import assert_legible
from tests.screens import STRAINING, assert_reads_at_once, said
from tests.support import LEAD, SCENARIOS, scenario_of


def words(result, details=False):
    return " ".join(subsim.describe(result, details).split())


@pytest.mark.parametrize("name", STRAINING)
def test_the_first_screen_fits(name):
    result = subsim.solve_match(subsim.from_dict(STRAINING[name]))
    assert_reads_at_once(result)


@pytest.mark.parametrize("name", ["injury-cover", "named-changes", "habit", "beliefs", "pre-match"])
def test_each_bench_example_fits(name):
    result = subsim.solve_match(subsim.load(SCENARIOS / f"{name}.yaml", minute=70))
    assert_reads_at_once(result)


def test_a_switch_worth_next_to_nothing_is_no_order():
    text = said(subsim.solve_match(subsim.from_dict(STRAINING["rout"])), "advice")
    assert len(re.findall("too close to call|about as well", text)) == 2
    assert "beats" not in text


def test_only_unreal_scoring_takes_the_minutes_away():
    assert "No minutes are given" in words(subsim.solve_match(subsim.load(LEAD)))
    real = subsim.solve_match(scenario_of([[[77, 19, 4]], [[80, 17, 3]]], minute=70, score="1-0"))
    assert real.recommendation.home.basis == "clock"


def test_details_has_the_tables():
    result = subsim.solve_match(subsim.from_dict(lead_as_rates()))
    for row in ("Home deciding first 2.208 0.591", "patient 4.31 3.91"):
        assert row in words(result, details=True)


def test_no_row_of_a_card_flickers():
    effects = [
        [[1, 1], [1.15, 1.2], [0.8, 0.75]],
        [[1.2, 1.2], [1.4, 1.45], [0.95, 0.85]],
        [[0.7, 0.8], [0.8, 0.95], [0.55, 0.6]],
    ]
    bench = {"home": {"changes": 3}, "away": {"changes": 3}}
    keys = {"minute": 30, "score": "0-0", "strength": {"odds": [5, 4, 1.67]}, "fresh_legs": [1.03, 0.98]}
    rows = (
        subsim.solve_match(scenario_of(effects, "effects", bench=bench, **keys))
        .cards_df()
        .groupby(["side", "home_lead"])
    )

    def most_runs(columns):
        return max(len(list(groupby(row[columns].itertuples(index=False)))) for _, row in rows)

    assert most_runs(["card"]) <= 5


def test_the_card_draws_the_advice_from_each_sides_view():
    rates = {"as is": {"as is": [1.4, 1.2], "chase": [2.0, 2.0]}}
    scenario = subsim.from_dict({"minute": 30, "score": "1-0", "rates": rates})
    figure, axes = subsim.solve_match(scenario).plot()
    page = drawn((figure, axes))
    (away,) = page.panels
    assert away.colour_at(70.5, -1) == page.key_colour("chase")
    assert away.colour_at(85.5, 1) == page.key_colour("Hold")
    assert away.colour_at(93.5, -3) == page.key_colour("A change gains next to nothing")
    assert "Home can hold throughout" in page.words
    assert page.label("HT")
    assert_legible(figure, axes)


def test_a_habit_is_drawn_as_it_is_followed():
    page = drawn(subsim.solve_match(subsim.load(SCENARIOS / "habit.yaml")).plot())
    away = page.panels[-1]
    assert [away.colour_at(minute, -1) for minute in (84.5, 85.5)] == [
        page.key_colour(one) for one in ("Hold", "all-out")
    ]


def test_the_value_of_a_change_in_hand_is_drawn_where_it_is():
    result = subsim.solve_match(subsim.from_dict(lead_as_rates(bench={"away": {"changes": 0}})))
    page = drawn(subsim.plot_change_in_hand(result))
    (home,) = page.panels
    bands = [label.text for label in page.labels if re.fullmatch(r"[\d.]+ to [\d.]+", label.text)]
    (band,) = [text for text in bands if float(text.split()[0]) < 0.1597 < float(text.split()[-1])]
    assert home.colour_at(70.5, 1) == page.key_colour(band)
    assert home.colour_at(90.5, -3) == page.key_colour("Next to nothing")


@pytest.mark.parametrize("carried", [-1, 2])
def test_a_second_legs_card_goes_by_the_aggregate(carried):
    """Steady rates ignore the score, so a tie is just like a single match that stands at its aggregate."""
    rates = {
        "as is": {"as is": [1.4, 1.2], "chase": [2.0, 2.0]},
        "shut": {"as is": [0.6, 0.5], "chase": [1, 1.4]},
    }
    score = f"{max(carried, 0)}-{max(-carried, 0)}"
    keys = {"minute": 70, "rates": rates, "extra_time": True}
    single = subsim.solve_match(subsim.from_dict(keys | {"score": score}))
    tie = subsim.solve_match(subsim.from_dict(keys | {"score": "0-0", "aggregate": score}))
    columns = ["side", "clock", "home_lead", "tactic", "card"]
    assert tie.cards_df()[columns].equals(single.cards_df()[columns])
    assert tie.cards().lead_now == carried
    assert [one.plan for one in tie.recommendation] == [one.plan for one in single.recommendation]
    assert all(
        abs(row.lead - lead) <= 2
        for own, lead in zip(tie.recommendation, (carried, -carried), strict=True)
        for row in own.plan
    )
