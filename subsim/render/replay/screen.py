"""The screen for one replayed match."""

from collections.abc import Iterator

from subsim.analysis.replay.highlights import main_story
from subsim.analysis.replay.result import JudgedWindow, Pace, Replay
from subsim.render.common.numbers import clipped
from subsim.render.common.scenario_words import score_text
from subsim.render.document import Document, Section, Table, paragraph, section
from subsim.render.replay import method, names, story, words

LONGEST_TEAM = 18
_COLUMNS = ("When", "Side", "Verdict", "Score", "Change", "Timing", "Fresh legs", "Players")
_TIMINGS: dict[Pace | None, str] = {"earlier": "early", "usual": "usual", "later": "late"}


def replay_document(replay: Replay) -> Document:
    answer, grounds = words.opening(replay)
    opening = [
        section(paragraph(", ".join(names.setting_parts(replay.chronicle)), role="situation")),
        section(
            paragraph(*answer, role="answer"),
            paragraph(*grounds),
        ),
    ]
    foot = section(
        paragraph(
            *method.stakes_sentences(replay),
            method.laws_sentence(replay),
            method.fewer_changes_sentence(replay),
            method.effects_sentence(replay),
            role="source",
            detail="first screen",
        ),
        *method.sources([replay], model_detail="details"),
        paragraph(
            method.stakes_hint(replay), "--details explains each change.", role="hint", detail="first screen"
        ),
    )
    details = [*_each_change(replay), _the_match(replay), _method(replay)]
    return Document([*opening, section(_table(replay)), *details, foot])


def _table(replay: Replay) -> Table:
    """The changes, and any player lost. A column with nothing in it is left out."""
    judged = {change.window.events: change for change in replay.changes}
    rows = []
    for incident in replay.incidents:
        row = {
            "When": names.marked(incident.now),
            "Side": clipped(replay.scenario.teams[incident.player], LONGEST_TEAM),
            "Score": score_text(incident.score),
        }
        if change := judged.get(incident.events):
            rows.append(row | _change_cells(replay, change))
        elif incident.event.type == "red":
            what = "red card" if incident.event.is_card else "a player short"
            rows.append(row | {"Change": what, "Players": incident.event.player})
    header = [name for name in _COLUMNS if any(row.get(name) for row in rows)]
    return Table(header, [[row.get(name, "") for name in header] for row in rows], numbers=[0])


def _change_cells(replay: Replay, change: JudgedWindow) -> dict[str, str]:
    cells = {
        "Verdict": _verdict_cell(change) if replay.has_verdicts else "",
        "Change": names.purpose_label(replay.chronicle, change),
        "Timing": _TIMINGS.get(change.pace, ""),
        "Players": ", ".join(names.names_on(change.window.events)),
    }
    if change.fresh_legs and not replay.has_verdicts:
        terms = names.units(replay.scenario)
        cells["Fresh legs"] = f"{terms.signed(change.fresh_legs.mid)} {terms.unit}"
    return cells


def _verdict_cell(change: JudgedWindow) -> str:
    return names.verdict_label(change) or ("none: same tactics" if change.grade else "not judged")


def _each_change(replay: Replay) -> Iterator[Section]:
    for change in replay.changes:
        yield section(paragraph(*_in_full(replay, change), label=names.marked(change.now)), detail="details")
    missed = (due for due in replay.due if due is not main_story(replay))
    yield section(
        *(paragraph(*words.due_sentences(replay, due), label="Not made") for due in missed), detail="details"
    )


def _in_full(replay: Replay, change: JudgedWindow) -> list[str]:
    return [
        words.state_sentence(replay, change),
        words.swap_sentence(change),
        *words.grade_sentences(replay, change),
        words.fresh_legs_sentence(replay, change),
        words.timing_sentence(replay, change),
        words.answer_sentence(replay, change),
        *words.break_even_sentences(change),
    ]


def _the_match(replay: Replay) -> Section:
    return section(paragraph(*story.goal_sentences(replay), *story.swing_sentences(replay)), detail="details")


def _method(replay: Replay) -> Section:
    return section(paragraph(*method.caveat_sentences(replay)), *method.working(replay), detail="details")
