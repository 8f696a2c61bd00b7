"""The write-up of one replayed match."""

from collections.abc import Iterator, Sequence
from functools import partial

from subsim.analysis.replay.highlights import main_story, telling_changes
from subsim.analysis.replay.result import JudgedWindow, Replay
from subsim.render.common.numbers import listed
from subsim.render.document import Document, Figure, Paragraph, paragraph, section
from subsim.render.replay import method, names, story, words
from subsim.render.replay.figure import draw_timeline

MOST_MISSED = 2


def replay_article(replay: Replay) -> Document:
    title = story.extreme_title(replay) or "How the odds moved"
    sections = [
        section(
            paragraph(*story.goal_sentences(replay), *story.swing_sentences(replay)),
            Figure("timeline", partial(draw_timeline, replay, title=title)) if replay.before else None,
        ),
        section(*_changes(replay), heading="The changes"),
        section(
            paragraph(story.hindsight_sentence(replay), *method.caveat_sentences(replay)),
            heading="How sure is this?",
        ),
        section(*method.working(replay), heading="How it was worked out", folded=True),
        section(*method.sources([replay])),
    ]
    return Document(
        sections,
        title=words.headline(replay),
        kicker=" · ".join(names.setting_parts(replay.chronicle)),
        standfirst=" ".join(words.standfirst(replay)),
    )


def _changes(replay: Replay) -> Iterator[Paragraph]:
    """A paragraph for each that mattered, and one for all the rest of each side's."""
    told, lead = telling_changes(replay), main_story(replay)
    for change in told:
        yield _told_in_full(replay, change, is_in_standfirst=change is lead)
    for player in replay.players:
        rest = [change for change in replay.changes_of(player) if change not in told]
        if rest:
            is_untold = rest[0].is_first and rest[0] is not lead
            yield paragraph(
                *_shared_sentences(replay, player, rest),
                words.first_change_sentence(replay, rest[0]) if is_untold else "",
                words.all_fresh_legs_sentence(replay, player),
            )
    missed = sorted((due for due in replay.due if due is not lead), key=lambda due: -due.cost.mid)
    sentences = (sentence for due in missed[:MOST_MISSED] for sentence in words.due_sentences(replay, due))
    yield paragraph(*sentences, words.unused_sentence(replay))


def _told_in_full(replay: Replay, change: JudgedWindow, *, is_in_standfirst: bool) -> Paragraph:
    assert change.grade is not None
    grounds = [words.state_sentence(replay, change), *words.worth_sentences(replay, change, change.grade)]
    return paragraph(
        words.swap_sentence(change),
        *([] if is_in_standfirst else grounds),
        words.doubt_sentence(replay.scenario, change, change.grade),
        words.timing_sentence(replay, change),
        words.answer_sentence(replay, change),
        label=f"{words.verdict_clause(replay, change, change.grade)}.",
    )


def _shared_sentences(replay: Replay, player: int, changes: Sequence[JudgedWindow]) -> Iterator[str]:
    """Changes of one kind share a sentence."""
    by_purpose: dict[str, list[str]] = {}
    for change in changes:
        arrivals = f"{listed(names.players_on(change.window))} {names.in_brackets(change.now)}"
        by_purpose.setdefault(words.purpose_phrase(replay, change), []).append(arrivals)
    subject = replay.scenario.teams[player]
    for purpose, arrivals_alike in by_purpose.items():
        yield f"{subject} {purpose} {listed(arrivals_alike, 'and then')}."
        subject = "They"
