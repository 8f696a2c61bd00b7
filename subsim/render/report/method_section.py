"""The closing section of the article, which folds away: the method, its limits and the theory."""

from subsim.analysis.report.findings import LEADER, Findings
from subsim.render.baseline.words import assumption_sentences
from subsim.render.common.terms import terms_of
from subsim.render.document import Block, Bullets, Section, Subheading, paragraph, section
from subsim.render.match import bench_words
from subsim.render.report.figures import figure, no_minutes_sentence, obstacle
from subsim.render.verdict import order_words, table_blocks
from subsim.scenario.scenario import Scenario

MOST_TACTICS_DRAWN = 6
"""A larger table cannot be read at the width of an article."""
_BY_THE_CLOCK = (
    "The rest of the match is solved from the last minute back to the present one, for every score and every state "
    "of the two benches. Goals come at random, at the rates that the tactics give."
)
_BY_THE_TABLE = (
    "The advice comes from one table: what each pair of tactics brings if both are kept to the end. A switch is "
    "for good, and the other bench may answer it."
)


def is_legible(scenario: Scenario) -> bool:
    return max(map(len, scenario.tactics)) <= MOST_TACTICS_DRAWN


def method(findings: Findings) -> Section:
    return section(
        paragraph(_BY_THE_CLOCK if findings.clock_match else _BY_THE_TABLE, no_minutes_sentence(findings)),
        Bullets([one for one in map(paragraph, limit_sentences(findings)) if one]),
        *_break_even(findings),
        *_table(findings),
        heading="How this was worked out",
        folded=True,
    )


def limit_sentences(findings: Findings) -> list[str]:
    scenario, limits = findings.scenario, []
    if findings.clock_match:
        limits.append(" ".join(bench_words.assumption_sentences(findings.clock_match)))
    if scenario.table.kind == "effects":
        limits.append(" ".join(assumption_sentences(scenario.conditions)))
    else:
        limits.append(" ".join(order_words.reality_sentences(findings.result)))
    if findings.has_habit:
        limits.append("A habit is taken to be followed without fail.")
    elif findings.clock_match and findings.clock_match.solutions.home.game.plays_as_usual:
        limits += bench_words.opponent_sentences(findings.clock_match, LEADER)
    elif not any(bench.belief for bench in scenario.bench):
        limits.append("Both benches are taken to know the same numbers, and to make no mistakes with them.")
    return limits


def _break_even(findings: Findings) -> list[Block]:
    if obstacle(findings, "break-even"):
        return []
    return [
        Subheading("What any change must do to pay"),
        paragraph(
            "This needs no view on what a tactic does. It rests on how often real sides score from here."
        ),
        figure(findings, "break-even"),
    ]


def _table(findings: Findings) -> list[Block | None]:
    scenario, analysis, terms = findings.scenario, findings.result.analysis, terms_of(findings.scenario)
    if min(map(len, scenario.tactics)) < 2:
        return []
    is_drawn_above = findings.clock_match is None and not scenario.table.shapes
    return [
        Subheading("The table, and the theory"),
        figure(findings, "table") if is_legible(scenario) and not is_drawn_above else None,
        figure(findings, "trees") if findings.matters(findings.result.hold_value) else None,
        paragraph(
            "At once, neither bench sees the other's pick. An equilibrium is a way to play that neither regrets."
        ),
        *table_blocks.orders_blocks(analysis, terms),
        *table_blocks.reasoning_paragraphs(analysis, terms),
    ]
