"""What `subsim uncertainty` says."""

from collections.abc import Iterator
from fractions import Fraction

from subsim.analysis.sweep.directions import cell_name
from subsim.analysis.sweep.misjudging import Misjudged
from subsim.analysis.sweep.uncertainty import Uncertainty
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import Verdict
from subsim.render.common.numbers import fixed, percent, plain
from subsim.render.common.scenario_words import how_often
from subsim.render.common.terms import terms_of
from subsim.render.document import Block, Document, Section, Table, paragraph, section
from subsim.render.recommendation import advice_terms, bench_headline, option_words, waits
from subsim.render.sweep.advice_words import MORE_THAN_WHAT, more_or_less
from subsim.render.sweep.screen import screen
from subsim.render.sweep.typed_words import switch_text
from subsim.render.uncertainty import words

MOST_RANKED, MOST_SWITCHES = 12, 3
_SHARE_LABELS: dict[Verdict, str] = {
    "second": "Better to move second",
    "either": "No difference",
    "first": "Better to commit first",
}


def uncertainty_document(found: Uncertainty) -> Document:
    headline = words.misjudged_sentence(found) or f"{words.uncertainty_headline(found)}."
    opening = [paragraph(headline, role="answer"), paragraph(words.tried_sentence(found))]
    if found.misjudged:
        answer = section(*opening, _misjudged_table(found, found.misjudged))
    elif not found.about_switches:
        # For benches that wait, the advice is the order of play.
        advice = [] if all(map(waits, found.advised)) else [_advice_table(found)]
        answer = section(*opening, *_order_blocks(found), *advice)
    elif found.advised:
        answer = section(*opening, _advice_table(found), *_range_blocks(found))
    else:
        answer = section(*opening, _switch_table(found))
    ranking = words.ranking_sentence(found)
    doubt = section(
        paragraph(
            ranking,
            words.idle_sentence(found),
            shorter=[(ranking, words.idle_sentence(found)), (ranking,), ()],
        ),
        paragraph("Leave out --spread and --sample-size to test the advice itself.", role="hint")
        if found.advice is None and not found.about_switches
        else None,
    )
    return screen(found.scenario, answer, doubt, working=lambda: _working(found))


def _advice_table(found: Uncertainty) -> Table:
    scenario, terms = found.scenario, advice_terms(found.scenario, found.advised)
    rows = [
        [
            bench_headline(scenario, one),
            option_words(scenario, one, one.rival).ing if one.rival else "",
            terms.bare(
                terms.printed_gap(one.options[0].points, one.rival.points) if one.rival and one.worth else 0
            ),
            f"{percent(one.sure, 0)} of {words.tried(found)}",
        ]
        for one in found.advised
    ]
    return Table(["The advice", "It beats", f"By, in {terms.unit}", "It holds in"], rows, (2, 3))


def _range_blocks(found: Uncertainty) -> list[Block]:
    scenario, terms = found.scenario, terms_of(found.scenario).rounded
    rows = [
        [
            "" if end else number.name,
            label,
            more_or_less(float(value)) if number.key else plain(value),
            *(terms.signed(found.gains(one)[at][end]) for one in found.by_range),
        ]
        for at, number in enumerate(found.ranges)
        if found.moves_the_advice(at)
        for end, (label, value) in enumerate((("low", number.low), ("high", number.high)))
    ]
    gains = (f"For {scenario.teams[one.player]}" for one in found.by_range)
    lead_in = f"The advice gains this much, in {terms.unit}, at each end of a range."
    table = Table(["Number", "End", "If it were", *gains], rows, (2, 3, 4))
    return (
        [paragraph(lead_in, MORE_THAN_WHAT if scenario.table.roles else None, shorter=[(lead_in,)]), table]
        if rows
        else []
    )


def _order_blocks(found: Uncertainty) -> list[Block]:
    rows = [
        [label, *(percent(side.shares[one], 0) for side in found.sides)]
        for one, label in _SHARE_LABELS.items()
    ]
    scales: dict[str, Fraction | int] = {f"Gain from moving second, in {terms_of(found.scenario).unit}": 1}
    if found.times is not None:
        scales[f"Over a season, if this comes up {how_often(found.times)}"] = found.times
    for label, times in scales.items():
        rows.append([label, *(words.interval_text(found, player, times) for player in PLAYERS)])
    covers = paragraph("Those ranges cover nine of the tables in ten.")
    return [Table(["", *found.scenario.teams], rows, (1, 2)), covers]


def _switch_table(found: Uncertainty) -> Table:
    rows = []
    for player, side in enumerate(found.sides):
        likeliest = sorted(range(len(side.tactics)), key=side.tactics.__getitem__, reverse=True)
        for tactic in filter(side.tactics.__getitem__, likeliest[:MOST_SWITCHES]):
            switch = switch_text(found.scenario, player, tactic)
            rows.append([found.scenario.teams[player], switch, percent(side.tactics[tactic], 0)])
    return Table(["Bench", "What pays", "Share of the tables"], rows, (2,))


def _misjudged_table(found: Uncertainty, sides: Sides[Misjudged]) -> Table:
    terms = terms_of(found.scenario).rounded
    rows = [
        [label, *(percent(side.shares[one], 0) for side in sides)] for one, label in _SHARE_LABELS.items()
    ]
    rows.append([f"Moving second on average, {terms.unit}", *(terms.signed(side.mean) for side in sides)])
    rows.append(["The same, if both knew the table", *(terms.signed(side.if_agreed) for side in sides)])
    return Table(["", *found.scenario.teams], rows, (1, 2))


def _working(found: Uncertainty) -> Iterator[Section]:
    scenario, terms, at_once = found.scenario, terms_of(found.scenario), found.at_once
    if found.misjudged or found.about_switches:
        yield section(*_order_blocks(found), heading="The order of play, if both benches know the table")
    if (
        found.advice is None
        and any(found.sides.home.tactics)
        and (found.misjudged or not found.about_switches)
    ):
        yield section(_switch_table(found), heading="The switch that pays")
    rows = [
        ["Moving second", *(terms.figure(side.mean) for side in found.sides)],
        [f"Playing at once, in {at_once.draws:,} draws", *map(terms.level, at_once.means)],
    ]
    if not scenario.knockout:
        ceilings = (terms.figure(side.mean * scenario.matches) for side in found.sides)
        rows.insert(1, [f"Moving second in all {scenario.matches} matches", *ceilings])
    yield section(Table([f"On average, in {terms.unit}", *scenario.teams], rows, (1, 2)))
    settled = paragraph(
        '"Doubt settled" is how much less the answer would vary if that row were known exactly.'
    )
    yield section(_ranking_table(found), settled, paragraph(words.error_sentence(found)))


def _ranking_table(found: Uncertainty) -> Table:
    if found.range_ranking:
        rows = [
            [
                one.range.name,
                *(fixed(end, 2) for end in (one.range.low, one.range.mid, one.range.high)),
                percent(one.settles, 0),
            ]
            for one in found.range_ranking[:MOST_RANKED]
        ]
        return Table(["Number", "Low", "Middle", "High", "Doubt settled"], rows, range(1, 5))
    rows = [
        [
            cell_name(found.scenario, one.cell),
            *(percent(share, 0) for share in (one.settles, *one.if_as_typed)),
        ]
        for one in found.ranking[:MOST_RANKED]
    ]
    holds = (f"If it is exact, {team}'s order holds in" for team in found.scenario.teams)
    return Table(["Tactics", "Doubt settled", *holds], rows, (1, 2, 3))
