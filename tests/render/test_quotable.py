"""What a writer will quote: gaps that add up, flips with examples that work, and one figure for a season."""

import random
import re
from fractions import Fraction

import pytest

import subsim
from subsim.football.sides import Sides
from subsim.render.common.terms import LEAGUE
from subsim.render.sweep.example_words import round_value
from tests.render.legibility import words_of
from tests.render.worked import LEAD_TABLE
from tests.support import LEAD, SCENARIOS, scenario_of

REAL = SCENARIOS / "real-70min-lead.yaml"
NUMBER = r"\d+\.\d+"


def said(result):
    return " ".join(str(result).split())


def near_the_lead(seed):
    draw = random.Random(seed)

    def moved(win, level, _):
        win, level = win + Fraction(draw.randint(-9, 9), 10), level + Fraction(draw.randint(-9, 9), 10)
        return [win, level, 100 - win - level]

    return scenario_of([[moved(*cell) for cell in row] for row in LEAD_TABLE])


@pytest.mark.parametrize("scenario", [subsim.load(REAL), *map(near_the_lead, range(6))])
def test_the_gap_in_the_figure_of_orders_is_that_of_its_labels(scenario):
    text = words_of(subsim.solve(scenario).plot()[1])
    sides = re.findall(
        rf"Committing first ({NUMBER}) .*? Moving second ({NUMBER}) Moving second gains ({NUMBER})", text
    )
    assert sides
    assert all(Fraction(second) - Fraction(first) == Fraction(gap) for first, second, gap in sides)


def test_parts_get_a_decimal_more_only_if_they_would_not_add_up():
    # 0.28 + 0.08 - 0.22 is 0.14, and the total is 0.1341.
    assert LEAGUE.rounded.adding_up([0.283, 0.076, -0.2249]).places == 3
    assert LEAGUE.rounded.adding_up([0.281, 0.072, -0.221]).places == 2


@pytest.mark.parametrize(
    ("near", "far", "closed", "text"),
    [
        (70.5, 72, False, "71"),
        (71, 72, False, "71.1"),
        (71, 72, True, "71"),
        (-8.6, -100, False, "9"),
        (68.3, 68.1, False, "68.2"),
        (70.5, 70.5, False, "70.5"),
        (1 / 3, 1 / 3, False, "about 0.33"),
    ],
)
def test_an_example_is_round_and_inside_its_stretch(near, far, closed, text):
    assert round_value(near, far, closed=closed) == text


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("over", [{"cell": "h0/a0"}, {"vary": ["h0/a0/draw-to-win", "h1/a1/loss-to-draw"]}])
def test_a_maps_example_gives_the_verdict_that_it_says(seed, over):
    scenario = near_the_lead(seed)
    names = dict(zip(("h0", "h1", "a0", "a1"), (*scenario.tactics.home, *scenario.tactics.away), strict=True))

    def named(text):
        return re.sub(r"[ha][01]", lambda found: names[found[0]], text)

    found = subsim.sweep(
        scenario,
        **{key: named(text) if key == "cell" else list(map(named, text)) for key, text in over.items()},
    )
    distance, region = found.nearest_flip()
    grid = [list(row) for row in scenario.chances]
    for (row, column), chances in found.example_in(region).items():
        assert (
            max(abs(new - old) for new, old in zip(chances, grid[row][column], strict=True)) * 100
            < distance + 1
        )
        grid[row][column] = chances
    typed_back = scenario_of([[[100 * chance for chance in cell] for cell in row] for row in grid])
    assert subsim.solve(typed_back).prefers == region.prefers != found.prefers_today
    assert "If Home " in said(found)


def test_a_goal_numbers_headline_can_be_typed_back():
    headline = 'If Away scored 9% fewer goals in "keep going" against "patient", the order would not matter.'
    assert headline in said(subsim.sweep(subsim.load(REAL)))
    for multiplier, verdict in ((0.92, "second"), (0.91, "either")):
        scenario = subsim.load(REAL, effects={"keep going": {"patient": [1, multiplier]}})
        assert subsim.solve(scenario).prefers == (verdict, verdict)


def played_now(scenario):
    both = zip(subsim.solve(scenario).recommendation, scenario.tactics, strict=True)
    home, away = (advice.tactic if advice.action == "now" else names[0] for advice, names in both)
    return {"home": home, "away": away}


@pytest.mark.parametrize("path", [REAL, SCENARIOS / "second-leg.yaml"])
def test_the_best_tactic_in_a_situation_is_that_of_run(path):
    scenario = subsim.load(path)
    rows = subsim.sweep(scenario, situations=True).to_dict()["situations"]
    assert all(all(row["best_tactic"].values()) for row in rows)
    tried = [row for row in rows if row["clock"] in ("60", "87") and abs(row["home_lead"]) < 3]
    for row in tried:
        score = Sides(max(row["home_lead"], 0), max(-row["home_lead"], 0))
        assert row["best_tactic"] == played_now(scenario.at(row["minute"], score))
    assert len({tuple(row["best_tactic"].values()) for row in tried}) > 1


def test_the_best_tactic_at_a_typed_flip_is_that_of_run():
    found = subsim.sweep(subsim.load(REAL))
    flips = [flip for flip in found.to_dict()["typed"] if flip["vary"] == "minute"]
    assert flips
    for flip in flips:
        assert flip["best_tactic"] == played_now(subsim.load(REAL, minute=flip["at_clock"]))
    assert {"best_tactic_home", "best_tactic_away"} <= set(found.to_frame())


def test_maps_are_left_out_where_a_bench_has_beliefs(tmp_path):
    scenario = subsim.load(SCENARIOS / "beliefs.yaml")
    with pytest.raises(subsim.SubsimError, match=r"cell-map cannot be drawn, since .* one has beliefs"):
        subsim.write_figures(scenario, tmp_path, only="cell-map")


def test_season_alone_is_every_score_after_70_minutes_in_all_matches(cli):
    both = subsim.solve_season_last_change(subsim.season_of(subsim.load(minute=70, score="2-1"), "both"))
    total = f"{float(both.hold_value):.2f}"
    assert cli("season").out.startswith(
        f"Keeping the last change after 70 minutes is worth {total} points a season, over all 38 matches."
    )
    assert float(subsim.solve_season_last_change().hold_value) == pytest.approx(float(both.hold_value))


def test_a_typed_tables_first_screen_has_the_figure_for_every_match():
    # 38 matches at 2.28 - 2.21 each.
    scenario = subsim.load(LEAD)
    season = said(subsim.solve_season(subsim.season_of(scenario)))
    assert "0.20 points a season if it comes up 2.8 times, and 2.66 if it came up in all 38 matches" in season
    assert "If it came up in all 38 matches, it would add 2.66." in said(subsim.solve(scenario))
    assert "all 38 matches of a season, moving second would add 2.66" in said(
        subsim.solve(scenario_of(LEAD_TABLE))
    )


def test_a_change_in_hand_is_refused_on_unreal_scoring(cli):
    ran = cli("season", str(LEAD), "--measure", "change-in-hand")
    assert (ran.code, "imply 8.2 goals a match" in ran.err) == (2, True)
