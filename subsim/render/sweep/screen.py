"""What the documents of `sweep` and `uncertainty` share: the situation above, and the sources below."""

from collections.abc import Callable, Iterable

from subsim.render.common.coach_words import changes_left_sentence, situation_sentence
from subsim.render.common.scenario_words import credit_sentences, origin_sentence, source_line
from subsim.render.document import Document, Paragraph, Section, paragraph, section
from subsim.scenario.scenario import Scenario

MOST_ROWS, LONGEST_NAME = 20, 14
MORE = paragraph("--details has the working.", role="hint", detail="first screen")


def screen(scenario: Scenario, *sections: Section, working: Callable[[], Iterable[Section]]) -> Document:
    sources = section(
        paragraph(origin_sentence(scenario), *credit_sentences(scenario), role="source"),
        MORE,
        detail="first screen",
    )
    changes_left = changes_left_sentence(scenario) if any(scenario.bench_assumed) else None
    return Document(
        [
            section(paragraph(situation_sentence(scenario), changes_left, role="situation")),
            *sections,
            sources,
        ],
        lambda: [*working(), section(paragraph(source_line(scenario), role="source"))],
    )


def cut_short(total: int, noun: str) -> Paragraph | None:
    if total <= MOST_ROWS:
        return None
    return paragraph(f"The first {MOST_ROWS} of {total:,} {noun} are shown; --json gives all.", role="hint")
