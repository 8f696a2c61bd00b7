"""Keeping the last change in one match: its sentences and its JSON."""

from collections.abc import Iterable

from subsim.analysis.advice.last_change import LastChange
from subsim.analysis.scale import sureness_of
from subsim.football.sides import Sides
from subsim.render.common.numbers import listed
from subsim.render.common.terms import terms_of
from subsim.render.document import Block, Paragraph, Table, paragraph
from subsim.render.move_words import minute_words
from subsim.render.season.words import PARTS
from subsim.render.verdict.table_json import Json
from subsim.scenario.scenario import Scenario


def last_change_paragraph(scenario: Scenario, both: Iterable[LastChange | None]) -> Paragraph:
    """Until when each plan keeps its last change, and why. Empty if neither does."""
    return paragraph(*(_sentence(scenario, kept) for kept in both if kept))


def _sentence(scenario: Scenario, kept: LastChange) -> str:
    until = f"about {minute_words(kept.turns_at)}" if kept.turns_at else "the whistle"
    reason = (
        "as cover for an injury" if kept.split.cover >= kept.split.answer else "as a chance to answer a goal"
    )
    team, gain = scenario.teams[kept.player], terms_of(scenario).amount(kept.gain)
    return f"At this score, {team} keep their last change until {until}, mostly {reason}. That gains {gain}."


def last_change_blocks(scenario: Scenario, both: Sides[LastChange | None]) -> list[Block]:
    """For the details: the parts and the range. Empty if neither plan keeps its last change."""
    held, terms = [kept for kept in both if kept], terms_of(scenario)
    if not held:
        return []
    parts = [map(terms.adding_up(kept.split).signed, kept.split) for kept in held]
    rows = [list(row) for row in zip(PARTS, *parts, strict=True)]
    rows += [
        ["In all, the gain from keeping it", *(terms.signed(kept.gain) for kept in held)],
        [
            "Likely range of that gain (90%)",
            *(f"{terms.signed(kept.doubt.low)} to {terms.signed(kept.doubt.high)}" for kept in held),
        ],
    ]
    header = [f"Keeping the last change, in {terms.unit}", *(scenario.teams[kept.player] for kept in held)]
    unsure = listed([scenario.teams[kept.player] for kept in held if sureness_of(kept.doubt.sure) == "open"])
    method = paragraph(
        unsure and f"For {unsure} it is too close to call.",
        "This is set against making it with the plan's change before it, or now if there is none.",
        "A change that is kept is still used after an injury or a goal.",
    )
    return [Table(header, rows, (1, 2)), method]


def last_change_json(kept: LastChange) -> Json:
    return {
        "gain": kept.gain,
        "low": kept.doubt.low,
        "high": kept.doubt.high,
        "turns_at": kept.turns_at and str(kept.turns_at),
        "split": {
            "cover": kept.split.cover,
            "answer": kept.split.answer,
            "fresh_legs": kept.split.fresh_legs,
        },
    }
