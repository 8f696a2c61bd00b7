"""The screen for one replayed match."""

from collections.abc import Iterator

from subsim.analysis.replay.deeds import Deeds
from subsim.analysis.replay.highlights import Unspent, main_story
from subsim.analysis.replay.result import JudgedWindow, Pace, Replay
from subsim.render.common.numbers import clipped, counted
from subsim.render.common.scenario_words import score_text
from subsim.render.document import Document, Section, Table, paragraph, section
from subsim.render.replay import method, names, story, words
from subsim.render.replay.headline import bench_facts, headline

LONGEST_TEAM = 18
_COLUMNS = ("When", "Side", "Verdict", "Score", "Change", "Timing", "Fresh legs", "Players")
_TIMINGS: dict[Pace | None, str] = {"earlier": "early", "usual": "usual", "later": "late"}


def replay_document(replay: Replay) -> Document:
    extreme = f"{title}." if (title := story.extreme_title(replay)) else ""
    facts, grounds = bench_facts(replay), words.lead_grounds(replay)
    unused = "" if isinstance(main_story(replay), Unspent) else words.unused_sentence(replay)
    opening = [
        section(paragraph(", ".join(names.setting_parts(replay.chronicle)), role="situation")),
        section(
            paragraph(f"{headline(replay)}.", role="answer"),
            paragraph(extreme, *facts, shorter=[[extreme, *facts], [extreme, *facts[:1]], [extreme]]),
            paragraph(words.lead_sentence(replay), role="answer"),
            paragraph(*grounds, unused, shorter=[grounds, grounds, grounds, grounds[-1:], []]),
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
            what = "red card" if incident.event.is_card else "off injured"
            rows.append(row | {"Change": what, "Players": names.player_name(incident.event.player)})
    header = [name for name in _COLUMNS if any(row.get(name) for row in rows)]
    return Table(header, [[row.get(name, "") for name in header] for row in rows], numbers=[0])


def _change_cells(replay: Replay, change: JudgedWindow) -> dict[str, str]:
    own = {names.player_name(one.name): one for one in replay.deeds if one.change in change.window.events}
    cells = {
        "Verdict": _verdict_cell(change) if replay.has_verdicts else "",
        "Change": names.purpose_label(replay.chronicle, change),
        "Timing": _TIMINGS.get(change.pace, ""),
        "Players": ", ".join(
            _with_deeds(own.get(name)) or name for name in names.names_on(change.window.events)
        ),
    }
    if change.fresh_legs and not replay.has_verdicts:
        terms = names.units(replay.scenario)
        cells["Fresh legs"] = f"{terms.signed(change.fresh_legs.mid)} {terms.unit}"
    return cells


def _with_deeds(deeds: Deeds | None) -> str:
    """`Chadli (goal)`. Empty for a player who neither scored nor set up a goal."""
    counts = {"goal": len(deeds.goals), "assist": len(deeds.assists)} if deeds else {}
    done = ", ".join(counted(count, what) if count > 1 else what for what, count in counts.items() if count)
    return f"{names.player_name(deeds.name)} ({done})" if deeds and done else ""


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
    return section(
        paragraph(
            *story.goal_sentences(replay), story.extreme_sentence(replay), story.swing_sentence(replay)
        ),
        detail="details",
    )


def _method(replay: Replay) -> Section:
    return section(paragraph(*method.caveat_sentences(replay)), *method.working(replay), detail="details")
