"""The article about a scenario. It is put together from what the commands say, so it cannot differ from them."""

from collections.abc import Sequence

from subsim.analysis.report.findings import LEADER, Findings
from subsim.analysis.table.switches import open_switches
from subsim.football.chances import LEAGUE_STAKES
from subsim.games.tables.table import PLAYERS
from subsim.render import plan_tables
from subsim.render import recommendation as advice_words
from subsim.render.baseline.words import change_text
from subsim.render.common import scenario_words
from subsim.render.common.coach_words import chances_sentence, changes_left_sentence, situation_sentence
from subsim.render.common.numbers import listed, percent
from subsim.render.common.terms import named, terms_of
from subsim.render.document import Block, Document, Paragraph, Section, Table, paragraph, section
from subsim.render.match import bench_words, hand_words, tables
from subsim.render.match.last_change import last_change_blocks, last_change_paragraph
from subsim.render.report.figures import figure
from subsim.render.report.method_section import is_legible, method
from subsim.render.sweep.nearest_document import nearest_document
from subsim.render.uncertainty.document import uncertainty_document
from subsim.render.verdict import order_words
from subsim.render.verdict.beliefs_output import order_sentences, who_believes_sentence
from subsim.render.verdict.words import play_sentence
from subsim.scenario.scenario import Scenario

_ONLY_ONE = {
    "stand-off": "Only one of them can have that gain, and only if the other gives way and commits.",
    "race": "Only one of them can have that gain: whichever is quicker.",
}
_WAITING = (
    "To commit is to rule out any later switch, and a tactic's figure allows for the other bench's best answer.",
    "Waiting brings its figure only if the other bench commits first.",
)


def scenario_article(findings: Findings) -> Document:
    scenario = findings.scenario
    parts = (_answer, _plan, _in_hand, _order_of_play, _named_changes, _hangs_on, _how_sure, method)
    return Document(
        [*(part(findings) for part in parts), sources(scenario)],
        title=advice_words.headline(scenario, findings.recommendation),
        kicker=scenario_words.given_name(scenario),
        standfirst=f"{situation_sentence(scenario)} {chances_sentence(scenario)}",
    )


def sources(scenario: Scenario) -> Section:
    links = scenario.model.links if scenario.model and scenario.situation else ()
    return section(
        paragraph(scenario_words.source_line(scenario), role="source"),
        Paragraph("Match data and licence:", links=links, role="source") if links else None,
    )


def _typed_table(findings: Findings) -> list[Block | None]:
    """The tactics that a writer typed, their table, and where its numbers come from. A reader has seen none."""
    scenario = findings.scenario
    if scenario.table.shapes or max(map(len, scenario.tactics)) == 1:
        return []
    is_drawn = findings.clock_match is None and is_legible(scenario)
    return [
        paragraph(*(_choice_sentence(scenario, player) for player in PLAYERS)),
        figure(findings, "table") if is_drawn else None,
        paragraph(scenario_words.origin_sentence(scenario), _reality_sentence(findings), role="note"),
    ]


def _choice_sentence(scenario: Scenario, player: int) -> str:
    names = [named(tactic) for tactic in scenario.tactics[player]]
    playing = f"{scenario.teams[player]} are playing {names[scenario.bench[player].playing]}"
    others = [names[tactic] for tactic in open_switches(scenario, player)]
    return f"{playing}, and could switch to {listed(others, 'or')}." if others else f"{playing}."


def _reality_sentence(findings: Findings) -> str | None:
    reality, home = findings.result.reality, findings.scenario.teams.home
    if reality is None or not reality.far_off:
        return None
    win, draw, loss = (percent(chance, 0) for chance in reality.chances)
    return f"Real matches are very different: a side in {home}'s place wins {win}, draws {draw} and loses {loss}."


def _answer(findings: Findings) -> Section:
    scenario, both = findings.scenario, findings.recommendation
    terms, usual = (
        advice_words.advice_terms(scenario, both),
        findings.clock_match and findings.clock_match.usual_play,
    )
    choices, table, origin = _typed_table(findings) or [None] * 3
    return section(
        choices,
        origin,
        *advice_words.advice_paragraphs(scenario, both, terms),
        paragraph("The question is now or never.") if any(advice.commits for advice in both) else None,
        plan_tables.options_table(scenario, both, terms, usual.points if usual else ()),
        paragraph(advice_words.stakes_sentence(scenario, findings.recommendation)),
        paragraph(*_unit_sentences(scenario), *_WAITING * any(map(advice_words.waits, both)), role="note"),
        table,
    )


def _unit_sentences(scenario: Scenario) -> list[str]:
    """What the figures are counted in, for a reader who meets them for the first time."""
    if scenario.knockout:
        return scenario_words.stakes_sentences(scenario)
    if scenario.points == LEAGUE_STAKES:
        return ["Gains are in league points, on average over many such matches."]
    return [
        f"Gains are in a side's {terms_of(scenario).measure}.",
        *scenario_words.stakes_sentences(scenario),
    ]


def _plan(findings: Findings) -> Section:
    scenario, both, match = findings.scenario, findings.recommendation, findings.clock_match
    if match is None:
        replies = (plan_tables.replies_table(scenario, one) for one in both)
        return section(*replies, heading="If the other bench moves first")
    plans = [table for one in both if (table := plan_tables.plan_table(scenario, one))]
    return section(
        paragraph(changes_left_sentence(scenario)) if plans else None,
        *plans,
        tables.usual_play_table(match),
        paragraph(*bench_words.habit_sentences(match, LEADER)),
        paragraph(*bench_words.belief_sentences(match, LEADER)),
        figure(findings, "bench-cards") if findings.cards_say_something else None,
        heading="The plan",
    )


def _in_hand(findings: Findings) -> Section:
    match = findings.clock_match
    if match and any(match.last_change):
        return section(
            last_change_paragraph(findings.scenario, match.last_change),
            *last_change_blocks(findings.scenario, match.last_change),
            heading="What holding a change back is worth",
        )
    if match is None or not any(match.orders[LEADER].change_in_hand):
        return section()
    return section(
        paragraph(
            hand_words.in_hand_sentence(match, LEADER, terms_of(findings.scenario).rounded),
            "That is what a bench would lose with one change fewer.",
        ),
        figure(findings, "change-in-hand") if findings.matters(match.orders[LEADER].change_in_hand) else None,
        heading="What a change in hand is worth",
    )


def _order_of_play(findings: Findings) -> Section:
    result, scenario = findings.result, findings.scenario
    if not findings.has_rival_tactics or (findings.clock_match and not any(result.hold_value)):
        return section()
    terms, beliefs = order_words.order_terms(result), []
    if result.beliefs and findings.clock_match is None:
        orders = (order_sentences(scenario, result.beliefs, leader) for leader in PLAYERS)
        beliefs = [paragraph(who_believes_sentence(scenario)), *(paragraph(*one) for one in orders)]
    return section(
        paragraph(
            "Suppose that each bench picks one tactic for the rest of the match.",
            "One commits first. The other waits, sees that choice and moves second.",
            *(
                ()
                if result.beliefs
                else (play_sentence(result.analysis, leader, terms) for leader in PLAYERS)
            ),
        ),
        paragraph(
            order_words.order_sentence(result, terms),
            _ONLY_ONE.get(result.kind),
            *order_words.order_limits(result),
            order_words.season_sentence(result),
        ),
        *beliefs,
        figure(findings, "orders") if findings.matters(result.hold_value) else None,
        heading="Who should commit first",
    )


def _named_changes(findings: Findings) -> Section:
    by_team = [
        Table(
            [f"For {team}", "Scores", "Concedes", "Pays if it concedes at most"],
            [
                [
                    sub.on,
                    *(change_text(float(one)) for one in sub.effect),
                    "never" if limit is None else change_text(limit),
                ]
                for sub, limit in gaps
            ],
        )
        for team, gaps in zip(findings.scenario.teams, findings.sub_gaps, strict=True)
        if gaps
    ]
    intro = "The plan is only as good as the effects given to each player. Here each is taken alone, at this score."
    return section(paragraph(intro) if by_team else None, *by_team, heading="The substitutes")


def _hangs_on(findings: Findings) -> Section:
    if not findings.is_tested:
        return section()
    drawn = figure(findings, "sweep") if findings.has_a_near_flip else None
    return section(*_body(nearest_document(findings.flips)), drawn, heading="What it hangs on")


def _how_sure(findings: Findings) -> Section:
    if not findings.is_tested:
        return section()
    drawn = figure(findings, "uncertainty") if findings.draws_differ else None
    return section(*_body(uncertainty_document(findings.uncertainty)), drawn, heading="How sure it is")


def _body(screen: Document) -> Sequence[Block]:
    """A command's first screen, without what the article has said already or says at its foot."""
    return list(screen.shown(details=False).without_role("situation", "source", "hint").blocks())
