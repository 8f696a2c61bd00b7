"""The screen for many matches: one bench's review, or all the benches side by side."""

from collections.abc import Callable, Sequence
from itertools import compress

from subsim.analysis.replay.ranking import RankedBench
from subsim.analysis.replay.review import CALLS_SHOWN, Appearance, BenchReview, GradedWindow, Review
from subsim.football.clubs import club_name
from subsim.render.common.numbers import clipped, counted, fixed, percent
from subsim.render.common.scenario_words import score_text
from subsim.render.document import Document, Section, Table, paragraph, section
from subsim.render.replay import method, names, review_words, words

MOST_BENCHES_SHOWN, LONGEST_TEAM = 24, 26
_SHORTER = {
    "Subs' minutes v usual": "Minutes v usual",
    "Subs' goals": "Sub goals",
    "Subs' assists": "Assists",
}


def review_document(review: Review) -> Document:
    bench = review.benches[0]
    grounds = (
        review_words.place_sentences(review, bench) if review.team else review_words.ranking_sentences(review)
    )
    return Document(
        [
            section(paragraph(review_words.setting(review), role="situation")),
            section(
                paragraph(f"{review_words.headline(review)}.", role="answer"),
                paragraph(*grounds, shorter=[grounds[:2], grounds[:1]]),
                None if review.team else paragraph(*review_words.sub_goals_sentences(review)),
            ),
            *(_one_bench(review, bench) if review.team else _all_benches(review)),
            section(paragraph(*review_words.METHOD), detail="details"),
            section(
                paragraph(review_words.laws_sentence(review), role="source"),
                *method.sources(review.replays, model_detail="details"),
                None if review.team else paragraph(_hint(review), role="hint"),
            ),
        ]
    )


def _hint(review: Review) -> str:
    if review.by_manager:
        return "--details names their teams, and --match picks one match."
    if any(any(replay.record.managers) for replay in review.replays):
        return (
            "--by manager ranks managers. --competition, --team and --match pick one league, bench or match."
        )
    if review.ranking.competitions > 1:
        return "--competition picks one league, --team one bench and --match one match."
    return "--team picks one bench, and --match one match."


def _one_bench(review: Review, bench: BenchReview) -> list[Section]:
    missed = (
        paragraph(f"{review_words.fixture(replay, due.player)}.", *words.due_sentences(replay, due))
        for replay, due in bench.due[:CALLS_SHOWN]
    )
    return [
        section(
            paragraph(
                review_words.fresh_legs_sentence(review, bench), detail="details" if bench.calls else "always"
            ),
            paragraph(review_words.unused_sentence(bench), *review_words.sub_goals_sentences(review)),
            paragraph(*review_words.verdict_sentences(bench), detail="always" if bench.calls else "details"),
        ),
        section(_timing(bench)),
        section(_calls(bench) or _slowest(bench)),
        section(paragraph(*review_words.timing_sentences(bench)), *missed, detail="details"),
        section(_appearances(bench), detail="details"),
    ]


def _timing(bench: BenchReview) -> Table:
    rows = [
        [standing, review_words.beside_the_usual(late), counted(len(bench.timed_when(sign)), "stop")]
        for sign, standing in review_words.STANDINGS.items()
        if (late := bench.minutes_late_when(sign)) is not None
    ]
    return Table(["When they were", "They changed", "Judged on"], rows)


def _slowest(bench: BenchReview) -> Table:
    rows = [
        [
            review_words.fixture(replay, change.player),
            names.marked(change.now),
            names.standing(replay.chronicle, change.player, change.window.before),
        ]
        for replay, change, _ in bench.slowest_when_behind
    ]
    return Table(["Slowest first changes when behind", "When", "Score"], rows, numbers=[1])


def _calls(bench: BenchReview) -> Table:
    def row(call: GradedWindow) -> list[str]:
        replay, change = call.replay, call.change
        return [
            review_words.fixture(replay, change.player),
            names.verdict_label(change),
            names.marked(change.now),
            names.standing(replay.chronicle, change.player, change.window.before),
            names.purpose_label(replay.chronicle, change),
        ]

    header = ["Best and worst calls", "Verdict", "When", "Score", "Change"]
    return Table(header, [row(call) for call in (*bench.best, *bench.worst)], numbers=[2])


def _appearances(bench: BenchReview) -> Table:
    def row(one: Appearance) -> list[str]:
        return [
            review_words.fixture(one.replay, one.player),
            score_text(one.score),
            " ".join(names.marked(change.now) for change in one.changes),
            str(one.unused),
        ]

    return Table(["Match", "Result", "Changes", "Unused"], [*map(row, bench.appearances)], numbers=[3])


def _all_benches(review: Review) -> list[Section]:
    benches, ends = review.in_rank_order, MOST_BENCHES_SHOWN // 2 - 2
    listing = [
        [one.record.id, str(one.record.date or ""), names.score_line(one.chronicle)] for one in review.replays
    ]
    sections = [section(ranking_table(benches, review.by_manager))]
    if len(benches) > MOST_BENCHES_SHOWN:
        between = paragraph(
            f"--details has the {counted(len(benches) - 2 * ends, 'bench', 'benches')} between.", role="hint"
        )
        sections = [
            section(
                ranking_table([*benches[:ends], None, *benches[-ends:]], review.by_manager),
                between,
                detail="first screen",
            ),
            section(ranking_table(benches, review.by_manager), detail="details"),
        ]
    return [
        *sections,
        section(_habits(benches, review.by_manager, with_grades=review.has_grades), detail="details"),
        section(Table(["Id", "Date", "Result"], listing), detail="details"),
    ]


def ranking_table(
    benches: Sequence[BenchReview | None], by_manager: bool, *, on_screen: bool = True
) -> Table:
    """None stands for those left out. On a screen goals take the room of the first change.

    A piece leaves the intervals to its figure.
    """

    def row(bench: BenchReview, ranked: RankedBench) -> list[str]:
        interval, (best, worst) = ranked.interval, ranked.places
        return [
            str(ranked.rank),
            clipped(club_name(bench.team), LONGEST_TEAM),
            *[str(ranked.matches)] * by_manager,
            review_words.extra_minutes(ranked.extra),
            " to ".join(map(review_words.extra_minutes, interval or ())),
            str(best) if best == worst else f"{best} to {worst}",
            names.marked(bench.first_choice) if bench.first_choice else "",
            *("" if count is None else str(count) for count in (bench.sub_goals, bench.sub_assists)),
        ]

    whose, first = (
        (["Manager", "Matches"], "First change") if by_manager else (["Team"], "Usual first change")
    )
    header = [
        "Rank",
        *whose,
        "Subs' minutes v usual",
        "95% interval",
        "Plausible rank",
        first,
        "Subs' goals",
        "Subs' assists",
    ]
    gap = ["...", *[""] * (len(header) - 1)]
    rows = [row(one, one.ranked) if one and one.ranked else gap for one in benches if not one or one.ranked]
    idle = {
        name
        for at, name in enumerate(header)
        if name.startswith("Subs'") and not any(row[at] for row in rows)
    }
    if len({one.ranked.places for one in benches if one and one.ranked}) == 1:
        idle.add("Plausible rank")
    if on_screen and "Subs' goals" not in idle:
        idle.add(first)
    if not on_screen:
        idle.add("95% interval")
    kept = [name not in idle for name in header]
    header, *rows = (list(compress(cells, kept)) for cells in (header, *rows))
    if on_screen and first in idle:
        header = [_SHORTER.get(name, name) for name in header]
    return Table(header, rows, numbers=[0, *range(2, len(header))])


def _habits(benches: Sequence[BenchReview], by_manager: bool, *, with_grades: bool) -> Table:
    columns: dict[str, Callable[[BenchReview], str]] = {
        **({"Manager": lambda bench: clipped(bench.team, LONGEST_TEAM)} if by_manager else {}),
        "Team": lambda bench: clipped(", ".join(map(club_name, bench.clubs)), LONGEST_TEAM),
        "Matches": lambda bench: str(len(bench.appearances)),
        "Changes a match": lambda bench: fixed(bench.subs / len(bench.appearances), 1),
        "First change": lambda bench: names.marked(bench.first_choice) if bench.first_choice else "",
        "Unused": lambda bench: str(bench.unused),
    }
    if with_grades:
        columns |= {
            "Graded": lambda bench: "" if bench.share_graded is None else percent(bench.share_graded, 0),
            "Right": lambda bench: str(bench.right),
            "Wrong": lambda bench: str(bench.wrong),
        }
    else:
        columns["Points from fresh legs"] = lambda bench: (
            f"{bench.fresh_legs.mid:+z.2f}" if bench.fresh_legs else ""
        )
    rows = [[cell(bench) for cell in columns.values()] for bench in benches]
    return Table(list(columns), rows, numbers=range(1 + by_manager, len(columns)))
