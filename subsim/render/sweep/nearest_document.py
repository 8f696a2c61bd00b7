"""What `subsim sweep` says with no option: the nearest flips."""

from collections.abc import Iterator, Sequence

from subsim.analysis.sweep.directions import all_cells, cell_name
from subsim.analysis.sweep.nearest import Flip, NearestFlips
from subsim.analysis.sweep.typed import TypedFlip
from subsim.analysis.table.switches import little_at_stake
from subsim.render.common.coach_words import column_names
from subsim.render.common.numbers import chances_text, listed
from subsim.render.common.terms import named
from subsim.render.document import Document, Section, Table, paragraph, section
from subsim.render.sweep import typed_words
from subsim.render.sweep.advice_documents import ranges_document
from subsim.render.sweep.example_words import example_text, supposed, won_and_lost
from subsim.render.sweep.order_words import LITTLE_AT_STAKE, WISHES, consequence, pairing, stance
from subsim.render.sweep.screen import MOST_ROWS, cut_short, screen
from subsim.render.sweep.words import distance_text
from subsim.scenario.scenario import Scenario

FIRST_ROWS, MOST_CELLS_NAMED = 5, 6


def nearest_document(found: NearestFlips) -> Document:
    if found.advice_lines:
        return ranges_document(found.scenario, found.advice_lines, lambda: _working(found))
    return screen(found.scenario, _answer(found), working=lambda: _working(found))


def _answer(found: NearestFlips) -> Section:
    scenario, today = found.scenario, stance(found.prefers, found.scenario.teams)
    if little_at_stake(scenario):
        return section(paragraph(f"{LITTLE_AT_STAKE}, so a flip would not matter.", role="answer"))
    if len(all_cells(scenario)) == 1:
        return section(
            paragraph("Each side has just one tactic, so there is no order of play to flip.", role="answer"),
            paragraph("--vary minute follows the advice through the match.", role="hint")
            if scenario.goal_cells
            else None,
        )
    close = "but a small error could change that" if set(found.prefers) == {"either"} else "but only just"
    opening = paragraph(f"{today}, {close}." if found.is_close else f"{today}.", role="answer")
    if found.typed_flips:
        nearest = typed_words.typed_flip_headline(found.typed_flips[0], scenario)
        table = _typed_table(scenario, _telling(found.typed_flips))
        return section(opening, paragraph(f"{nearest}.", role="answer"), table)
    if not found.flips:
        return section(
            opening, paragraph("No error in any one pair of tactics can alter that.", role="answer")
        )
    flips = list({(flip.cell, flip.example): flip for flip in found.flips}.values())
    return section(
        opening,
        paragraph(*_flip_sentences(scenario, flips), role="answer"),
        _cell_table(scenario, flips[:FIRST_ROWS]),
    )


def _flip_sentences(scenario: Scenario, flips: Sequence[Flip]) -> Iterator[str]:
    """The nearest flip, and the nearest in the same cell that makes a bench want the other order."""
    nearest, *further = flips
    home, typed = scenario.teams.home, scenario.chances[nearest.cell[0]][nearest.cell[1]]
    yield f"Take {pairing(scenario, nearest.cell)}."
    yield f"If {home} {supposed(typed, nearest.example)}, {consequence(nearest.at_example, scenario.teams)}."
    outright = (flip for flip in further if flip.cell == nearest.cell and flip.prefers != "either")
    if nearest.prefers == "either" and (flip := next(outright, None)):
        team = scenario.teams[flip.player]
        yield f"If they {won_and_lost(flip.example)}, {team} would rather {WISHES[flip.prefers]}."


def _cell_table(scenario: Scenario, flips: Sequence[Flip]) -> Table:
    rows = [
        [
            cell_name(scenario, flip.cell),
            chances_text(scenario.chances[flip.cell[0]][flip.cell[1]]),
            example_text(flip.example),
            consequence(flip.at_example, scenario.teams),
        ]
        for flip in flips
    ]
    home, away = column_names(scenario)
    return Table([f"{home}/{away} play", "Win/draw/loss", "If it were", "Then"], rows, (1, 2))


def _telling(flips: Sequence[TypedFlip]) -> list[TypedFlip]:
    """The nearest change in the most telling numbers, in the minute and in strength."""
    nearest = {flip.dial.name: flip for flip in reversed(flips)}.values()
    goals = [flip for flip in flips if flip in nearest and flip.dial.is_goals][: FIRST_ROWS - 2]
    return [flip for flip in flips if flip in goals or (flip in nearest and not flip.dial.is_goals)]


def _typed_table(scenario: Scenario, flips: Sequence[TypedFlip]) -> Table:
    rows = [
        [
            typed_words.row_label(flip.dial, scenario),
            typed_words.value_text(flip.dial, flip.dial.typed),
            typed_words.values_text(flip.dial, flip.at, flip.until),
            consequence(flip.after.prefers, scenario.teams),
        ]
        for flip in flips
    ]
    return Table(["Number", "As given", "If it were", "Then"], rows, (1, 2))


def _working(found: NearestFlips) -> Iterator[Section]:
    scenario, flips = found.scenario, found.flips[:MOST_ROWS]
    goals = [flip for flip in found.typed_flips if flip.dial.is_goals]
    yield section(
        _typed_table(scenario, [*goals[:MOST_ROWS], *found.typed_flips[len(goals) :]]),
        cut_short(len(goals), "goal numbers' flips"),
        heading="Each number's nearest flips",
    )
    rows = [
        [
            cell_name(scenario, flip.cell),
            distance_text(flip.distance),
            example_text(flip.example),
            chances_text(flip.whole_example, 0) if flip.whole_example else "none",
            f"{scenario.teams[flip.player]}: {WISHES[flip.prefers]}",
            flip.reason,
        ]
        for flip in flips
    ]
    yield section(
        Table(["Tactics", "Error", "For example", "In whole percents", "Better for", "Why"], rows, (1, 2, 3)),
        cut_short(len(found.flips), "flips"),
        paragraph("The error is how far the most-moved of the three chances must go, in percentage points."),
        paragraph(*_never_sentences(found)),
        heading="Each cell's nearest flips",
    )


def _never_sentences(found: NearestFlips) -> Iterator[str]:
    scenario = found.scenario
    for player, verdict in sorted({(player, verdict) for _, player, verdict in found.never}):
        cells = [named(cell_name(scenario, cell)) for cell, *goal in found.never if goal == [player, verdict]]
        if len(cells) == len(all_cells(scenario)):
            cells = ["any one cell"]
        elif len(cells) > MOST_CELLS_NAMED:
            cells[MOST_CELLS_NAMED - 1 :] = [f"{len(cells) - MOST_CELLS_NAMED + 1} other cells"]
        wish = "indifferent to the order" if verdict == "either" else f"want to {WISHES[verdict]}"
        yield f"No change to {listed(cells, 'or')} can make {scenario.teams[player]} {wish}."
