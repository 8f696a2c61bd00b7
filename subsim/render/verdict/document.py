"""What `subsim run` says."""

from collections.abc import Iterator
from functools import partial

from subsim.analysis.advice.recommendation import Recommendation
from subsim.analysis.table.orders import Result
from subsim.analysis.table.tactic_gaps import TacticGap, tactic_gaps
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS, seen_by
from subsim.render import plan_tables
from subsim.render import recommendation as advice_words
from subsim.render.baseline.words import assumption_sentences, change_text
from subsim.render.common import scenario_words
from subsim.render.common.coach_words import changes_left_sentence, column_names, situation_sentence
from subsim.render.common.numbers import chances_text
from subsim.render.common.terms import Terms, named, terms_of
from subsim.render.document import Document, Paragraph, Section, Table, paragraph, section
from subsim.render.move_words import move_words
from subsim.render.verdict import order_words, table_blocks
from subsim.render.verdict.beliefs_output import order_sentences, who_believes_sentence
from subsim.scenario.scenario import Scenario

_OTHER_QUESTION = "Suppose instead that each bench picks one tactic now, and keeps it to the end."


def run_document(result: Result, both: Sides[Recommendation], why_no_minutes: str | None = None) -> Document:
    scenario, by_table = result.scenario, both.home.basis == "table"
    # The order of play is part of the answer only where both benches are free to pick, and is no news otherwise.
    tells_order = result.every_switch_is_open and (
        by_table or not scenario.table.shapes or any(result.hold_value)
    )
    terms = advice_words.advice_terms(scenario, both, order_words.order_pairs(result) if tells_order else ())
    joint = _joint_advice(scenario, both) if tells_order else None
    advice = (
        [paragraph(joint, role="advice")] if joint else advice_words.advice_paragraphs(scenario, both, terms)
    )
    order = paragraph(
        None if by_table else _OTHER_QUESTION,
        order_words.order_sentence(result, terms),
        "The question is now or never." if any(side.commits for side in both) else None,
        *order_words.order_limits(result),
        role="answer",
        shorter=[]
        if by_table
        else [("If tactics were for good:", order_words.order_sentence(result, terms))],
    )
    closing = paragraph(
        order_words.season_sentence(result) if by_table else None,
        order_words.order_sure_sentence(result) if joint else None,
        shorter=[(order_words.season_sentence(result) if by_table else None,)],
    )
    changes_left = changes_left_sentence(scenario) if any(scenario.bench_assumed) else None
    options = section(plan_tables.options_table(scenario, both, terms))
    sections = [
        section(paragraph(situation_sentence(scenario), changes_left, role="situation")),
        section(
            *advice,
            order if tells_order and by_table else None,
            advice_words.stakes_paragraph(scenario, both),
        ),
        options,
        section(order if tells_order and not by_table else None),
        section(
            _orders_table(result, terms) if tells_order else None,
            _chances_table(scenario) if tells_order or by_table else None,
            detail="first screen",
        ),
        section(closing if tells_order else None),
        section(
            paragraph(
                order_words.far_off_sentence(result), role="note", shorter=[()] if why_no_minutes else ()
            ),
            paragraph(why_no_minutes, role="note"),
            paragraph(scenario_words.origin_sentence(scenario), role="source"),
            paragraph("--details has the working.", role="hint"),
            detail="first screen",
        ),
    ]
    return Document(sections, partial(_working, result, both, bool(joint)))


def _joint_advice(scenario: Scenario, both: Sides[Recommendation]) -> str | None:
    """For two benches that are told the same thing about the order of play."""
    if all(map(advice_words.waits, both)):
        return "Both benches should wait, because whoever commits first can be answered."
    home, away = ((advice_words.action_words(scenario, advice), advice.options[0].answer) for advice in both)
    if home != away or not all(advice.commits and advice.sureness != "open" for advice in both):
        return None
    action, answer = home
    then = f" The other then does best to {move_words(answer)}." if answer else ""
    return (
        f"Each bench should {action}{'' if both.home.move else ' first'}, and be seen to stick with it.{then}"
    )


def _orders_table(result: Result, terms: Terms) -> Table:
    teams, rows = column_names(result.scenario), []
    for leader, play in enumerate((result.home_first, result.away_first)):
        move, reply = seen_by(leader, (named(play.home_tactic), named(play.away_tactic)))
        points = terms.level(play.home), terms.level(play.away)
        rows.append([f"{teams[leader]} first", *points, f"{move}, answered by {reply}"])
    ways = result.simultaneous
    by_side = [[one.home for one in ways], [one.away for one in ways]]
    spans = [terms.span(min(points), max(points), levels=True) for points in by_side]
    first, *more = order_words.at_once_lines(ways, teams)
    rows.append(["At once, if agreed" if result.beliefs else "At once", *spans, first])
    rows += [["", "", "", line] for line in more]
    return Table([terms.measure.capitalize(), *teams, "What happens"], rows, (1, 2))


def _chances_table(scenario: Scenario) -> Table:
    whole = all(
        (chance * 100).denominator == 1 for row in scenario.chances for cell in row for chance in cell
    )
    rows = [
        [tactic, *(chances_text(cell, 0 if whole else 1) for cell in row)]
        for tactic, row in zip(scenario.tactics.home, scenario.chances, strict=True)
    ]
    home, away = column_names(scenario)
    return Table([f"Win/draw/loss % for {home} if {away} play", *scenario.tactics.away], rows)


def _working(result: Result, both: Sides[Recommendation], has_said_how_sure: bool) -> Iterator[Section]:
    scenario, analysis, terms = result.scenario, result.analysis, terms_of(result.scenario)
    yield section(
        *(advice_words.working_paragraph(scenario, one) for one in both),
        *(plan_tables.plan_table(scenario, one, in_full=True) for one in both),
        *(plan_tables.replies_table(scenario, one) for one in both),
        heading="The advice in full",
    )
    yield section(_gaps_table(scenario), heading="If the other bench never answers")
    yield section(
        paragraph(
            None
            if result.every_switch_is_open
            else "This part supposes that both benches could pick any tactic.",
            None if has_said_how_sure else order_words.order_sure_sentence(result),
        ),
        paragraph(*order_words.season_working(result), label="Season"),
        *_belief_paragraphs(result),
        *table_blocks.reasoning_paragraphs(analysis, terms),
        *table_blocks.orders_blocks(analysis, terms),
        heading="The order of play",
    )
    home, away = scenario.teams
    yield section(
        paragraph(
            f"Each cell has the win/draw/loss % for {home}, then the {terms.measure} for {home} and {away}.",
            "A star marks a side's best reply.",
            *scenario_words.stakes_sentences(scenario),
        ),
        table_blocks.starred_table(
            analysis, terms, [list(map(chances_text, row)) for row in scenario.chances]
        ),
        heading="The table",
    )
    assumed = assumption_sentences(scenario.conditions) if scenario.table.kind == "effects" else []
    yield section(
        paragraph(*order_words.reality_sentences(result)),
        paragraph(scenario_words.figure_source(scenario), *assumed, role="source"),
    )


def _belief_paragraphs(result: Result) -> list[Paragraph]:
    if result.beliefs is None:
        return []
    orders = (order_sentences(result.scenario, result.beliefs, leader) for leader in PLAYERS)
    agreed = "The rest, and play at once, are for benches that both know the main table."
    sentences = [who_believes_sentence(result.scenario), *(one for order in orders for one in order), agreed]
    return [paragraph(*sentences, label="Beliefs")]


def _gaps_table(scenario: Scenario) -> Table:
    terms, gaps = terms_of(scenario), tactic_gaps(scenario)
    has_rates = any(gap.conceded is not None for own in gaps for gap in own)
    rows = [
        [
            team,
            gap.tactic,
            "pays" if gap.pays else "does not pay",
            terms.signed(gap.gain),
            *(_price(gap) if has_rates else ()),
        ]
        for team, own in zip(scenario.teams, gaps, strict=True)
        for gap in own
    ]
    header = ["Bench", "Switch", "Verdict", terms.unit.capitalize()]
    return Table(
        [*header, "Scores", "Concedes", "Pays if it concedes at most"] if has_rates else header, rows, (3,)
    )


def _price(gap: TacticGap) -> list[str]:
    return ["" if one is None else change_text(one) for one in (gap.scored, gap.conceded, gap.break_even)]
