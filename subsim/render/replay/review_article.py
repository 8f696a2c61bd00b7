"""The write-up of many matches: of one bench, or of them all."""

from collections.abc import Iterable
from functools import partial

from subsim.analysis.replay.highlights import told_as_a_call
from subsim.analysis.replay.review import CALLS_SHOWN, GradedWindow, Review
from subsim.errors import SubsimError
from subsim.render.document import Document, Figure, Paragraph, Section, paragraph, section
from subsim.render.replay import method, names, review_words, words
from subsim.render.replay.review_figure import MOST_ROWS, draw_ranking, draw_windows
from subsim.render.replay.review_screen import ranking_table


def review_article(review: Review, notes: Iterable[str] = ()) -> Document:
    return _one_bench(review, notes) if review.team else _all_benches(review, notes)


def _working(review: Review, notes: Iterable[str], *caveats: str) -> list[Section]:
    return [
        section(
            paragraph(*review_words.METHOD, review_words.laws_sentence(review)),
            paragraph(*caveats),
            *method.note_paragraphs(notes),
            heading="How it was worked out",
            folded=True,
        ),
        section(*method.sources(review.replays)),
    ]


def _all_benches(review: Review, notes: Iterable[str]) -> Document:
    if not review.ranking.benches[1:]:
        raise SubsimError(
            "there are too few benches here to rank", "Add --match 'HOME v AWAY', or --team NAME."
        )
    most = review_words.most_goals_sentence(review)
    sections = [
        section(
            paragraph(*review_words.ends_sentences(review)),
            paragraph(
                *review_words.doubt_sentences(review),
                "The ranking shows a habit, and not who made better changes.",
            ),
            Figure("ranking", partial(draw_ranking, review, title="Time given to substitutes")),
        ),
        section(paragraph(*review_words.scoring_sentences(review)), heading="Goals from the bench"),
        section(
            ranking_table(review.in_rank_order, review.by_manager, on_screen=False),
            paragraph(*review_words.TABLE_KEY[: 1 + review.ranking.tells_any_apart]),
            heading="The table",
        ),
        *_working(review, notes),
    ]
    return Document(
        sections, title=review_words.headline(review), kicker=review_words.setting(review), standfirst=most
    )


def _one_bench(review: Review, notes: Iterable[str]) -> Document:
    bench = review.benches[0]
    ranking = Figure("ranking", partial(draw_ranking, review, title="Time given to substitutes"))
    figure = Figure("windows", partial(draw_windows, review, title="When each change came"))
    missed = (
        paragraph(*words.missed_sentences(replay, due), label=f"{review_words.fixture(replay, due.player)}.")
        for replay, due in [spell for spell in bench.due if not spell[1].is_guess][:CALLS_SHOWN]
    )
    best, worst = (
        [one for one in calls if told_as_a_call(one.replay, one.change)][:CALLS_SHOWN]
        for calls in (bench.good_calls, bench.bad_calls)
    )
    caveats = method.caveat_sentences(told[0].replay) if (told := best + worst) else []
    sections = [
        section(
            paragraph(review_words.fresh_legs_sentence(review, bench), review_words.unused_sentence(bench)),
            paragraph(*review_words.sub_goals_sentences(review)),
            ranking if review.has_rivals and bench.ranked else None,
            paragraph(*review_words.timing_sentences(bench), review_words.slow_sentence(bench)),
            figure if len(review.replays) <= MOST_ROWS else None,
            paragraph(*review_words.verdict_sentences(bench)) if bench.calls else None,
        ),
        section(*map(_call, best), heading="The best calls"),
        section(*map(_call, worst), heading="The worst calls"),
        section(*missed, heading="The changes that never came"),
        *_working(review, notes, *caveats),
    ]
    return Document(
        sections,
        title=review_words.headline(review),
        kicker=review_words.setting(review),
        standfirst=" ".join(review_words.place_sentences(review, bench)),
    )


def _call(call: GradedWindow) -> Paragraph:
    replay, change = call.replay, call.change
    return paragraph(
        words.state_sentence(replay, change),
        words.swap_sentence(change),
        *words.worth_sentences(replay, change, call.grade),
        label=f"{review_words.fixture(replay, change.player)}, {names.marked(change.now)}.",
    )
