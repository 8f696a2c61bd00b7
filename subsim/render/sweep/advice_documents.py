"""What `subsim sweep` says where it follows the recommendation."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from subsim.analysis.sweep.advice_lines import AdviceFlip, AdviceLine, by_own_lead, nearest_advice_flips
from subsim.analysis.sweep.segments import LineSweep
from subsim.analysis.sweep.situations import SituationMap
from subsim.render.common.numbers import clipped
from subsim.render.common.scenario_words import lead_label
from subsim.render.document import Document, Paragraph, Section, Table, paragraph, section
from subsim.render.recommendation import bench_headline
from subsim.render.sweep import advice_words as words
from subsim.render.sweep.documents import every_situation, every_stretch
from subsim.render.sweep.screen import LONGEST_NAME, screen
from subsim.render.sweep.typed_words import row_label
from subsim.scenario.scenario import Scenario

_METHOD = paragraph(
    "Each value is solved as run solves it, with the other numbers as they are.",
    "Advice differs if the change does, or if a switch that was due should wait, or the reverse.",
    "Two values with the same advice are taken to have no other between them.",
)


def ranges_document(
    scenario: Scenario, lines: Sequence[AdviceLine], by_the_table: Callable[[], Iterable[Section]]
) -> Document:
    flips = nearest_advice_flips(lines)
    answer = section(
        paragraph(f"{words.lines_headline(scenario, lines)}.", role="answer"),
        paragraph(f"As it stands, {_as_it_stands(scenario, lines[0])}."),
        _nearest_paragraph(scenario, flips[0]) if flips else None,
        *_range_tables(scenario, lines, flips),
        _reading_paragraph(scenario, lines),
    )
    if reason := words.nothing_to_test(scenario, lines):
        answer = section(paragraph(f"{reason}.", role="answer"))

    def working() -> Iterator[Section]:
        for line in lines:
            yield section(_spell_table(scenario, line))
        yield section(_METHOD)
        yield from by_the_table()

    return screen(scenario, answer, working=working)


def _nearest_paragraph(scenario: Scenario, flip: AdviceFlip) -> Paragraph:
    """The table says it too, so it may give way."""
    return paragraph(f"{words.flip_headline(scenario, flip)}.", role="answer", shorter=[()])


def _reading_paragraph(scenario: Scenario, lines: Sequence[AdviceLine]) -> Paragraph:
    compared = words.MORE_THAN_WHAT if scenario.table.shapes else None
    defending = words.defending_sentence(scenario, lines)
    return paragraph(compared, defending, shorter=[(compared, defending), (compared,), ()])


def _as_it_stands(scenario: Scenario, line: AdviceLine) -> str:
    return ", and ".join(bench_headline(scenario, told.advice) for told in line.as_it_stands)


def _range_tables(
    scenario: Scenario, lines: Sequence[AdviceLine], flips: Sequence[AdviceFlip]
) -> list[Table]:
    """The numbers that can change the advice, with each bench's nearest flip, and then those that cannot."""
    changing, standing = [], []
    for line in lines:
        start = [row_label(line.dial, scenario), words.values_text(line.dial, line.dial.typed)]
        own = [flip for flip in flips if flip.line is line]
        for flip in own[:1] + [flip for flip in own if flip.player != own[0].player][:1]:
            changing.append(
                [*start, words.spell_text(line.dial, flip.spell), words.consequence(scenario, flip)]
            )
            start = ["", ""]
        if not own:
            standing.append([*start, words.whole_text(line)])
    return [
        Table(["Number", "Estimate", "If it were", "Then"], changing, (1, 2)),
        Table(
            ["Other number" if changing else "Number", "Estimate", "The advice stands from"], standing, (1, 2)
        ),
    ]


def advice_line_document(order: LineSweep, line: AdviceLine) -> Document:
    scenario = order.scenario
    answer = paragraph(
        f"{words.lines_headline(scenario, [line])}.",
        words.estimate_sentence(scenario, line.dial),
        role="answer",
    )
    reading = _reading_paragraph(scenario, [line]) if line.dial.kind == "assumption" else None
    return screen(
        scenario,
        section(answer, _spell_table(scenario, line), reading),
        working=lambda: [section(_METHOD), every_stretch(order)],
    )


def _spell_table(scenario: Scenario, line: AdviceLine) -> Table:
    rows, given = [], "now" if line.dial.minutes else "as estimated"
    for spell in line.spells:
        values = words.spell_text(line.dial, spell)
        advice = map(words.gist_words, spell.told)
        rows.append([f"{values} ({given})" if spell is line.today else values, *advice])
    return Table(
        [
            row_label(line.dial, scenario),
            *(f"{team} {words.should(scenario, at)}" for at, team in enumerate(scenario.teams)),
        ],
        rows,
    )


def by_lead_document(found: SituationMap, lines: Sequence[AdviceLine]) -> Document:
    scenario = found.scenario

    def table(player: int, every: int) -> Table:
        own = by_own_lead(lines, player)
        columns = [line.spells[::every] for line in own.values()]
        rows = [
            [
                words.spell_text(lines[0].dial, spells[0]),
                *(words.timed_words(spell.told[player]) for spell in spells),
            ]
            for spells in zip(*columns, strict=True)
        ]
        team = clipped(scenario.teams[player], LONGEST_NAME)
        return Table(["Minute", *(f"{team} {lead_label(lead)}" for lead in own)], rows)

    answer = section(
        paragraph(f"{words.situations_headline(scenario, lines)}.", role="answer"),
        paragraph("This is the next change for a side that has kept its shape so far:"),
    )
    return screen(
        scenario,
        answer,
        section(table(0, 2), table(1, 2), detail="first screen"),
        working=lambda: [section(table(0, 1), table(1, 1)), every_situation(found)],
    )
