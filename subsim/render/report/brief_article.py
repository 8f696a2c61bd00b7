"""One bench's plan on one page."""

from subsim.analysis.match.result import MatchResult
from subsim.analysis.report.findings import LEADER, Findings
from subsim.render import plan_tables
from subsim.render import recommendation as advice_words
from subsim.render.common.coach_words import situation_sentence
from subsim.render.common.numbers import counted
from subsim.render.common.scenario_words import given_name
from subsim.render.document import Document, Section, paragraph, section
from subsim.render.match import bench_words
from subsim.render.match.last_change import last_change_paragraph
from subsim.render.report.scenario_article import sources
from subsim.scenario.bench import Bench

HOW_TO_READ = (
    "Find the score, and make each change once its minute has come. After a goal, go to the new score's rows. Cross "
    "off one player for each that you have already brought on, and use your next change to put the shape right."
)


def brief_article(findings: Findings, player: int) -> Document:
    scenario, advice, match = findings.scenario, findings.recommendation[player], findings.clock_match
    bench, plan = scenario.bench[player], plan_tables.plan_table(scenario, advice, in_full=True)
    terms, usual = advice_words.advice_terms(scenario, [advice]), match and match.usual_play
    sections = [
        section(
            advice_words.advice_paragraph(scenario, advice, terms),
            plan_tables.options_table(scenario, [advice], terms, usual.points if usual else ()),
            paragraph(advice_words.stakes_sentence(scenario, [advice])),
            plan,
            paragraph(HOW_TO_READ, _alike_sentence(bench)) if plan else None,
        ),
        section(plan_tables.replies_table(scenario, advice)) if not plan else section(),
        *(_behind_the_plan(match, player) if match else []),
        sources(scenario),
    ]
    left = f"{counted(bench.changes, 'change')} in {counted(bench.windows, 'window')}"
    return Document(
        sections,
        title=f"The bench plan for {scenario.teams[player]}",
        kicker=given_name(scenario),
        standfirst=f"{situation_sentence(scenario)} {scenario.teams[player]} have {left}.",
        one_page=True,
    )


def _alike_sentence(bench: Bench) -> str | None:
    if not bench.has_team_sheet:
        return None
    return "Players in the same position count as equal, so the choice among them is yours."


def _behind_the_plan(match: MatchResult, player: int) -> list[Section]:
    scenario, other = match.scenario, match.scenario.teams[1 - player]
    expected = [*bench_words.habit_sentences(match, LEADER), *bench_words.belief_sentences(match, LEADER)]
    supposed = (
        "change as real benches do"
        if match.usual_play
        else "know these numbers, and make no mistakes with them"
    )
    return [
        section(last_change_paragraph(scenario, [match.last_change[player]]), heading="The last change"),
        section(
            paragraph(*expected or [f"The plan supposes that {other} {supposed}."]),
            heading=f"What to expect from {other}",
        ),
        section(paragraph(*bench_words.assumption_sentences(match), role="source")),
    ]
