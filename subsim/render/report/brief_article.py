"""One bench's plan on one page."""

import math
from typing import NamedTuple

from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.match.result import MatchResult
from subsim.analysis.report.brief import Brief, brief_of
from subsim.analysis.report.findings import LEADER, Findings
from subsim.analysis.scale import matters
from subsim.errors import fact_of
from subsim.football.clock import HALF_TIME, KICK_OFF
from subsim.render import plan_tables
from subsim.render import recommendation as advice_words
from subsim.render.common.coach_words import situation_sentence
from subsim.render.common.numbers import counted, listed
from subsim.render.common.scenario_words import given_name
from subsim.render.document import Block, Document, Paragraph, Section, Table, paragraph, section
from subsim.render.match import bench_words
from subsim.render.match.last_change import last_change_paragraph
from subsim.render.report.brief_names import by_surname
from subsim.render.report.brief_rows import card_table, cut_scores, score_table
from subsim.render.report.scenario_article import sources
from subsim.scenario.move import Swap
from subsim.scenario.scenario import Scenario


class _Extent(NamedTuple):
    windows_shown: tuple[int | None, ...]
    """At the present score, a goal away and two away. None is all."""
    card_reach: int


_EXTENTS = (
    _Extent((None, None, None), 1),
    _Extent((None, None, 1), 1),
    _Extent((None, None, 1), 0),
    _Extent((None, None), 0),
    _Extent((None, 1), 0),
    _Extent((1, 1), 0),
)
"""From the fullest brief to the shortest. The first that fits the page is used."""
PAGE_LINES, LINE_LETTERS, TABLE_LETTERS = 54, 110, 124
"""What a printed sheet holds under the title, in a wide typeface, on A4 or US Letter."""


def brief_article(findings: Findings, player: int) -> Document:
    scenario, bench, match = findings.scenario, findings.scenario.bench[player], findings.clock_match
    advice = findings.recommendation[player]
    brief = brief_of(match.solutions[player], advice) if match else None
    left = f"{counted(bench.changes, 'change')} in {counted(bench.windows, 'window')}"
    standfirst = f"{situation_sentence(scenario)} {scenario.teams[player]} have {left}."
    room = PAGE_LINES - sum(_lines(Paragraph(fact_of(note))) + 1 for note in scenario.notes)
    room -= 1.3 * (len(standfirst) // 85)
    shortened = brief and by_surname(brief, bench)
    for shown, extent in [(brief, _EXTENTS[0]), *((shortened, extent) for extent in _EXTENTS)]:
        parts = [
            section(*_advice(scenario, advice, brief), *_plan(scenario, advice, shown, extent)),
            _after_a_card(scenario, player, shown, extent) if shown and shown.cards else section(),
            *(_behind_the_plan(match, player) if match else []),
            sources(scenario),
        ]
        if sum(2 * bool(one.heading) + sum(map(_lines, one.blocks)) for one in parts) <= room:
            break
    return Document(
        [one for one in parts if one.blocks],
        title=f"The bench plan for {scenario.teams[player]}",
        kicker=given_name(scenario),
        standfirst=standfirst,
        one_page=True,
    )


def _advice(scenario: Scenario, advice: Recommendation, brief: Brief | None) -> list[Block | None]:
    terms = advice_words.advice_terms(scenario, [advice])
    comparison, condition = advice_words.reason_sentences(scenario, advice, terms)
    points = [terms.figure(option.points) for option in advice.options[:2]]
    figures = f"{terms.heading}: {' against '.join(points)}." if advice.size != "nothing" else None
    words = paragraph(
        advice_words.advice_sentence(scenario, advice, in_full=brief is None),
        comparison,
        figures if brief else None,
        condition,
        advice_words.stakes_sentence(scenario, [advice]),
        *_orders(scenario, advice.player),
        role="advice",
    )
    return [words, plan_tables.options_table(scenario, [advice], terms) if figures and not brief else None]


def _orders(scenario: Scenario, player: int) -> list[str]:
    """What the coach has said, which holds even once the match has left the table behind."""
    bench = scenario.bench[player]
    orders = [f"{name} must be off by {minute}" for name, minute in bench.off_by]
    waiting = {
        sub.on: sub.since for sub in bench.subs if sub.position and sub.since > (scenario.now or KICK_OFF)
    }
    orders += [f"{name} is not ready before {minute}" for name, minute in waiting.items()]
    if bench.keep_on:
        orders.append(f"{listed(bench.keep_on)} {'stay' if bench.keep_on[1:] else 'stays'} on")
    booked = f"{listed(bench.booked)} {'are' if bench.booked[1:] else 'is'} booked." if bench.booked else ""
    return [f"Whatever the score, {listed(orders)}." if orders else "", booked]


def _plan(scenario: Scenario, advice: Recommendation, brief: Brief | None, extent: _Extent) -> list[Block]:
    plans = (brief.present, *brief.others) if brief else ()
    if not (brief and any(plan.rows for plan in plans)):
        has_a_reply = any(reply.move for reply in advice.replies) or (advice.replies and advice.rival)
        return [plan_tables.replies_table(scenario, advice)] if has_a_reply else []
    player, shown = advice.player, extent.windows_shown
    table = score_table(scenario, player, brief, shown)
    breaks = [one for one in scenario.conditions.clock.minutes(scenario.now or KICK_OFF) if one.is_break]
    free = (
        "" if not breaks else ", and half-time is free" if breaks == [HALF_TIME] else ", and a break is free"
    )
    cut = cut_scores(brief, shown)
    swaps = [swap for plan in plans for row in plan.rows for swap in row.move.picks]
    how = paragraph(
        f"Changes made together use one window{free}.",
        "After a goal, go to the new score, skip anyone already on, and join rows if windows are short."
        if brief.others
        else None,
        f"For {listed(cut)}, only the first window is shown." if cut else None,
        "Where a row names several players, the choice is yours."
        if any(swap.on[1:] or swap.off[1:] for swap in swaps)
        else None,
        _output_sentence(swaps),
    )
    return [table, how]


def _output_sentence(swaps: list[Swap]) -> str | None:
    outputs = {
        name: output
        for swap in swaps
        for names, output in zip((swap.on, swap.off), swap.outputs, strict=True)
        for name in names
        if output is not None
    }
    best_first = sorted(outputs, key=lambda name: -outputs[name])
    figures = ", ".join(f"{name} {outputs[name]:.2f}" for name in best_first)
    return figures and f"Output is goals and assists per 90, and leaves out defending: {figures}."


def _after_a_card(scenario: Scenario, player: int, brief: Brief, extent: _Extent) -> Section:
    if not any(plan.rows for card in brief.cards for plan in card.scores):
        return section(paragraph("A red card for either side would call for no further change."))
    _, at, (plan, *_) = brief.cards[0]
    when = "just after the change that is due now" if plan.before else f"{at.phrase}, with no change yet made"
    return section(
        card_table(scenario, player, brief, extent.card_reach),
        paragraph(
            f"These suppose a card {when}.",
            "Limits on minutes still hold." if scenario.bench[player].off_by else None,
            "If we lose the keeper or a defender, fill that gap first: the numbers do not know who goes.",
        ),
        heading="The next change after another red card"
        if any(scenario.red_cards)
        else "The next change if we or they go down to ten",
    )


def _behind_the_plan(match: MatchResult, player: int) -> list[Section]:
    scenario, other, kept = match.scenario, match.scenario.teams[1 - player], match.last_change[player]
    is_worth_keeping = kept is not None and matters(kept.gain, scenario.points[player])
    expected = [*bench_words.habit_sentences(match, LEADER), *bench_words.belief_sentences(match, LEADER)]
    supposed = (
        "change as real benches do"
        if match.usual_play
        else "know these numbers, and make no mistakes with them"
    )
    return [
        section(
            last_change_paragraph(scenario, [kept]) if is_worth_keeping else None,
            paragraph(*expected),
            paragraph(
                None if expected else f"The plan supposes that {other} {supposed}.",
                *bench_words.assumption_sentences(match, full=False),
                role="source",
            ),
        )
    ]


def _lines(block: Block) -> float:
    """About how many lines it takes in print. The last two columns of a table share what the others leave."""
    if isinstance(block, Paragraph):
        letters, scale = len(block.text) + sum(map(len, block.links)), 0.8 if block.role == "source" else 1
        return scale * (0.35 + math.ceil(letters * scale / LINE_LETTERS))
    if not isinstance(block, Table):
        return 1
    *fixed, change, reason = (max(map(len, column)) for column in zip(block.header, *block.rows, strict=True))
    share = min(1, max(20, TABLE_LETTERS - sum(fixed) - 3 * len(block.header)) / (change + reason))
    wrapped = (
        max(
            1,
            *(
                math.ceil(len(cell) / (width * share * (1 if share == 1 else 0.95)))
                for cell, width in zip(row[-2:], (change, reason), strict=True)
            ),
        )
        for row in block.rows
    )
    return 1.8 + sum(0.2 + 0.87 * count for count in wrapped)
