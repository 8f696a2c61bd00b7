"""What `subsim match` says."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from subsim.analysis.match.result import MatchResult
from subsim.analysis.match.simulation import Simulation
from subsim.render import plan_tables
from subsim.render import recommendation as advice_words
from subsim.render.baseline.words import assumption_sentences
from subsim.render.common import scenario_words
from subsim.render.common.coach_words import changes_left_sentence, situation_sentence
from subsim.render.common.terms import terms_of
from subsim.render.document import Document, Section, paragraph, section
from subsim.render.match import bench_words, hand_words, tables
from subsim.render.match.last_change import last_change_blocks, last_change_paragraph
from subsim.render.verdict.document import run_document


def match_document(result: MatchResult, leader: int = 0, simulation: Simulation | None = None) -> Document:
    scenario, both = result.scenario, result.recommendation
    simulated = [_simulated(result, simulation)] if simulation else []
    if result.unreal_scoring:
        by_table = run_document(result.table, both, why_no_minutes=bench_words.no_minutes_sentence(result))
        return replace(by_table, sections=[*by_table.sections[:-1], *simulated, by_table.sections[-1]])
    terms, usual = advice_words.advice_terms(scenario, both), result.usual_play
    advised = [advice for advice in both if not advice.forecast]
    in_hand = None if usual else hand_words.in_hand_sentence(result, leader, terms_of(scenario).rounded)
    sections = [
        section(paragraph(situation_sentence(scenario), changes_left_sentence(scenario), role="situation")),
        section(
            *advice_words.advice_paragraphs(scenario, both, terms),
            advice_words.stakes_paragraph(scenario, both),
        ),
        section(*(plan_tables.swaps_table(scenario, advice) for advice in both)),
        section(plan_tables.options_table(scenario, both, terms, usual.points if usual else ())),
        section(
            *(plan_tables.plan_table(scenario, advice) for advice in advised or both), detail="first screen"
        ),
        section(paragraph(in_hand, shorter=[()]), detail="first screen"),
        *simulated,
        section(
            paragraph(scenario_words.origin_sentence(scenario), role="source"),
            paragraph("--details has the working.", role="hint"),
            detail="first screen",
        ),
    ]
    return Document(sections, partial(_working, result, leader))


def _simulated(result: MatchResult, simulation: Simulation) -> Section:
    scenario = result.scenario
    opening = paragraph(bench_words.rules_sentence(simulation, scenario))
    if result.unreal_scoring:
        return section(opening, tables.simulation_table(simulation, scenario, "always"))
    return section(
        opening,
        tables.simulation_table(simulation, scenario, "first screen"),
        tables.simulation_table(simulation, scenario, "details"),
        paragraph(*bench_words.best_answer_sentences(simulation, scenario)),
    )


def _working(result: MatchResult, leader: int) -> Iterator[Section]:
    scenario, both = result.scenario, result.recommendation
    yield section(
        *(advice_words.working_paragraph(scenario, advice) for advice in both),
        *(plan_tables.plan_table(scenario, advice, in_full=True) for advice in both),
        *(plan_tables.replies_table(scenario, advice) for advice in both),
        tables.usual_play_table(result),
        heading="The advice in full",
    )
    yield section(
        last_change_paragraph(scenario, result.last_change),
        *last_change_blocks(scenario, result.last_change),
        heading="Holding the last change back",
    )
    yield section(
        paragraph(
            hand_words.in_hand_sentence(result, leader, terms_of(scenario)),
            *hand_words.in_hand_working(result, leader),
        ),
        None if result.usual_play else tables.in_hand_table(scenario, result.orders[leader]),
        heading="What one change fewer would cost",
    )
    yield section(
        paragraph(*bench_words.habit_sentences(result, leader)),
        tables.habit_table(result, leader),
        paragraph(*bench_words.belief_sentences(result, leader)),
        heading="Habits and beliefs",
    )
    yield section(
        paragraph(bench_words.bench_sentence(scenario), *scenario_words.stakes_sentences(scenario)),
        paragraph(*bench_words.opponent_sentences(result, leader)),
        None if result.usual_play else tables.outlook_table(result),
        tables.rates_table(result),
        heading="The match from here",
    )
    assumed = assumption_sentences(scenario.conditions) if scenario.table.kind == "effects" else []
    origins = [scenario_words.figure_source(scenario), *assumed, *bench_words.assumption_sentences(result)]
    yield section(paragraph(*origins, role="source"))
