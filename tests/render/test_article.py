"""What the article and the brief say, without drawing their figures."""

import re
from functools import cache

import pytest
from hypothesis import given, settings

import subsim
from subsim.analysis.report.findings import Findings
from subsim.analysis.table.noise import noise_model
from subsim.render.recommendation import advice_paragraphs, advice_terms, headline
from subsim.render.report.scenario_article import scenario_article
from subsim.render.writers.html import Image
from subsim.render.writers.markdown import markdown_article
from tests.screens import LONG_NAMES, STRAINING, THEORY
from tests.support import SCENARIOS, chance_grids, scenario_of

FILES = (
    "70min-lead",
    "real-70min-lead",
    "level-race",
    "second-leg",
    "habit",
    "beliefs",
    "injury-cover",
    "pre-match",
)
LEAK = re.compile(r"\bnan\b|None|Fraction|[^|]  |\.\.|(?<!-)--\w|subsim \w+|season\.times")


pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")


def findings_of(scenario):
    return Findings(scenario, noise_model(None, None))


def names_of(article):
    return [figure.name for figure in article.figures()]


def text_of(article):
    return markdown_article(article.shown(False), dict.fromkeys(names_of(article), Image("a.png", "")))


def scenario_for(case):
    return subsim.load(SCENARIOS / f"{case}.yaml") if case in FILES else subsim.from_dict(STRAINING[case])


@cache
def article_on(case):
    return scenario_article(findings_of(scenario_for(case)))


@pytest.mark.parametrize("case", [*FILES, "standard", "cup tie", "rout"])
def test_the_theory_is_folded_away_and_nothing_meant_for_a_terminal_gets_in(case):
    text = text_of(article_on(case))
    assert text.count("<details>") == 1
    assert not THEORY.search(text.partition("<details>")[0])
    assert not LEAK.search(text)


@pytest.mark.parametrize("case", [*FILES, "standard", "cup tie"])
def test_the_article_opens_with_the_advice_that_run_gives(case):
    article, run = article_on(case), subsim.solve(scenario_for(case))
    assert article.title == headline(run.scenario, run.recommendation)
    opening = [block.text for block in article.sections[0].blocks if block.role == "advice"]
    terms = advice_terms(run.scenario, run.recommendation)
    assert opening == [told.text for told in advice_paragraphs(run.scenario, run.recommendation, terms)]


def test_long_names_are_written_in_full(tmp_path):
    subsim.write_report(scenario_of([[[50, 30, 20]]], **LONG_NAMES), tmp_path / "piece.md")
    assert not re.search("Home|Away", (tmp_path / "piece.md").read_text())


def test_figures_that_would_say_nothing_are_left_out():
    assert not {"orders", "trees", "season"} & set(names_of(article_on("standard")))
    assert set(names_of(article_on("rout"))) <= {"break-even", "table"}
    assert {"orders", "sweep", "trees"} <= set(names_of(article_on("70min-lead")))


def test_a_table_of_chances_gets_no_second_opinion_from_the_clock():
    assert not {"bench-cards", "change-in-hand"} & set(names_of(article_on("level-race")))


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("70min-lead", "Moving second is worth 0.07 points to Home and 0.05 to Away"),
        (
            "injury-cover",
            "A change in hand is worth 0.03 points",
        ),  # 1.3885 with the change, less 1.3543 without
        ("70min-lead", "No minutes are given, since the chances"),
        ("level-race", "The question is now or never."),
        ("pre-match", "City's habit: "),
        ("beliefs", "Away's error costs"),
        ("pre-match", "| Striker | 25% more | 30% more |"),
    ],
)
def test_what_each_case_must_say(case, said):
    assert said in text_of(article_on(case))


@settings(max_examples=20)
@given(chance_grids(step=20))
def test_the_headline_follows_the_advice_on_tied_tables(grid):
    scenario = scenario_of(grid)
    article = scenario_article(findings_of(scenario))
    for team, advice in zip(scenario.teams, subsim.solve(scenario).recommendation, strict=True):
        named = re.search(rf'{team} (?:should|can) switch to "(\w+)"', article.title)
        assert (named and named[1]) == advice.tactic
    assert not LEAK.search(text_of(article))


def test_a_named_change_at_its_break_even_gains_nothing():
    moment = {"minute": 70, "score": "0-1"}
    bench = {"away": {"subs": [{"on": "Nine", "effect": [1.2, 1.3]}]}}
    (gap,) = findings_of(scenario_of([[[1.5, 1.2]]], "rates", bench=bench, **moment)).sub_gaps.away
    as_is, changed = subsim.solve(
        scenario_of([[[1.5, 1.2], [1.5 * gap.break_even, 1.2 * 1.2]]], "rates", **moment)
    ).table
    assert float(changed.away) == pytest.approx(float(as_is.away), abs=1e-6)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("pre-match.yaml", "--brief", "Rover"), 'Did you mean "Rovers"'),
        (("pre-match.yaml", "--brief", "city"), "is given a habit"),
        (("70min-lead.yaml", "--brief", "home", "--set", "bench.home.changes=0"), "no changes left"),
    ],
)
def test_a_brief_that_cannot_be_written_is_refused(cli, tmp_path, arguments, cause):
    assert cause in cli("report", *arguments, "--out", "brief.html").refusal
    assert not (tmp_path / "brief.html").exists()


@pytest.mark.parametrize("bench", [{"changes": 0}, {"habit": "never"}])
def test_there_is_no_order_of_play_against_a_bench_that_cannot_answer(bench):
    scenario = subsim.load(SCENARIOS / "70min-lead.yaml", bench={"away": bench})
    assert "Who should commit first" not in text_of(scenario_article(findings_of(scenario)))
