"""The sentences about a bench, or all the benches, over many matches."""

from collections import Counter
from collections.abc import Sequence

from subsim.analysis.replay.ranking import RankedBench
from subsim.analysis.replay.result import Replay
from subsim.analysis.replay.review import BenchReview, Review
from subsim.football.clubs import club_name
from subsim.football.record import readable
from subsim.render.common.numbers import counted, listed, ordinal, percent
from subsim.render.replay import names
from subsim.render.replay.names import when

MOST_NAMED = 3
ABOUT_USUAL = 1.5
"""In minutes."""
STANDINGS = {-1: "behind", 0: "level", 1: "ahead"}
MEASURE = "minutes a match given to substitutes, beyond what other benches gave at the same scores"
METHOD = (
    "Each player brought on by choice from half-time counts for the minutes left to 90.",
    "That is set against the competition's benches with as many changes, minute by minute, at the same lead.",
    "The 95% intervals come from how much benches vary between matches.",
    "A bench could hold any place of those that it cannot be told apart from.",
    "The ranking describes a habit, and does not show that it won matches.",
)
TABLE_KEY = (
    "A plus means more minutes a match for substitutes than is usual at the same scores, and a minus fewer.",
    "“Plausible rank” gives the places that a side could hold, allowing for luck.",
)
NO_SKILL = "Goals and assists by substitutes are what happened, not a measure of skill."


def setting(review: Review) -> str:
    dates = [replay.record.date for replay in review.replays if replay.record.date]
    months = " to ".join(dict.fromkeys(f"{date:%B %Y}" for date in (min(dates), max(dates)))) if dates else ""
    competitions = {replay.record.competition for replay in review.replays}
    subject = (
        club_name(team)
        if (team := review.team or review.club)
        else readable(competitions.pop())
        if len(competitions) == 1
        else ""
    )
    return ", ".join(filter(None, (subject, counted(len(review.replays), "match", "matches"), months)))


def headline(review: Review) -> str:
    ranked = review.ranking.benches
    if review.team is not None:
        return _bench_headline(review, review.benches[0])
    if not ranked:
        return "No bench can be ranked, since every match is missing some of its changes"
    if not ranked[1:]:
        return f"{ranked[0].team} is the only manager to rank in these matches"
    if not review.ranking.tells_any_apart:
        whom = "managers" if review.by_manager else "benches"
        return f"These {whom} cannot be told apart on how many minutes they gave to substitutes"
    return (
        f"Allowing for the score, {club_name(ranked[0].team)} gave substitutes the most time, "
        f"and {club_name(ranked[-1].team)} the least"
    )


def _bench_headline(review: Review, bench: BenchReview) -> str:
    team, ranked = club_name(bench.team), bench.ranked
    if ranked and review.leads_with_rank:
        place = f"{ordinal(ranked.rank)} of {len(review.ranking.benches)}"
        return f"{team} ranked {place} for the time given to substitutes"
    if (late := bench.minutes_late) is None:
        return f"{team} made {counted(bench.subs, 'change')}"
    return f"{team} changed {beside_the_usual(late)}"


def ranking_sentences(review: Review) -> list[str]:
    """How far the ends of the table can be trusted."""
    ranked = review.ranking.benches
    if not ranked:
        return []
    sentences = [f"The measure is {MEASURE}."]
    if review.ranking.competitions > 1:
        sentences.append("Each bench is set against its own competition.")
    return [*sentences, *doubt_sentences(review)] if ranked[1:] else sentences


def ends_sentences(review: Review) -> list[str]:
    """The measure, by way of the top and the foot of the table."""
    first, last = (review.ranking.benches[at] for at in (0, -1))
    return [
        f"Added together, {names.possessive(club_name(first.team))} substitutes were given "
        f"{counted(round(first.minutes), 'minute')} a match.",
        f"That is {_beside_rivals(first)} other sides gave theirs at the same scores.",
        f"{names.possessive(club_name(last.team))} had {round(last.minutes)} minutes, "
        f"which is {_beside_rivals(last)} usual.",
        "The score is allowed for because a side that is behind tends to change sooner.",
    ]


def _beside_rivals(bench: RankedBench) -> str:
    if not (extra := round(bench.extra)):
        return "as many as"
    return f"{abs(extra)} {'more' if extra > 0 else 'fewer'} than"


def scoring_sentences(review: Review) -> list[str]:
    if not (top := review.top_scoring):
        return sub_goals_sentences(review)
    whose = names.possessive(club_name(top[0].team))
    total = sum(bench.sub_goals or 0 for bench in review.benches)
    return [
        f"Substitutes scored {names.spelt(total, 'goal')} in all.",
        most_goals_sentence(review) if top[1:] else f"{whose} substitutes {_tally(top[0])}.",
        "These totals are what happened, not a measure of skill.",
        "In past seasons, good results after a side's changes did not last from one half of the season to the next. "
        "Its habit of changing early or late did.",
    ]


def doubt_sentences(review: Review) -> list[str]:
    ranked = review.ranking.benches
    if not review.ranking.tells_any_apart:
        return ["The differences between them could be chance.", _stray_sentence(ranked)]
    first, last = ranked[0], ranked[-1]
    closeness = _managers_closeness if review.by_manager else _closeness
    return [
        closeness(first, first.places[1] - first.rank, "below", "first"),
        closeness(last, last.rank - last.places[0], "above", "last"),
    ]


def _stray_sentence(ranked: Sequence[RankedBench]) -> str:
    if not (strays := sum(one.differs_from_the_rest for one in ranked)):
        return ""
    here = f"{names.spelt(strays)} of {names.spelt(len(ranked))} {'does' if strays == 1 else 'do'}"
    return f"Luck alone makes about one bench in 20 stand out, and here {here}."


def _closeness(bench: RankedBench, others: int, side: str, place: str) -> str:
    team = club_name(bench.team)
    if not others:
        return f"{team} are clearly {place}."
    benches = names.spelt(others, "bench", "benches") if others > 1 else "bench"
    return f"The gap between {team} and the {benches} {side} them could be luck."


def _managers_closeness(bench: RankedBench, others: int, side: str, place: str) -> str:
    """With the count of matches, since a caretaker's few can put him at either end."""
    who = f"{bench.team}, over {names.spelt(bench.matches, 'match', 'matches')},"
    if not others:
        return f"{who} is clearly {place}."
    managers = names.spelt(others, "manager") if others > 1 else "manager"
    return f"{who} cannot be told apart from the {managers} {side}."


def place_sentences(review: Review, bench: BenchReview) -> list[str]:
    if (ranked := bench.ranked) is None or not review.has_rivals:
        return []
    minutes = counted(abs(round(ranked.extra)), "minute")
    gap = (
        f"{minutes} a match {'more' if ranked.extra > 0 else 'less'} than"
        if round(ranked.extra)
        else "as much time as"
    )
    sentences = [f"They gave substitutes {gap} other benches did at the same scores."]
    best, worst = ranked.places
    if not review.ranking.tells_any_apart:
        sentences.append("That could be chance.")
    elif best != worst:
        sentences.append(f"Their true place could be anywhere from {ordinal(best)} to {ordinal(worst)}.")
    return sentences


def fresh_legs_sentence(review: Review, bench: BenchReview) -> str:
    if (worth := bench.fresh_legs) is None or not review.has_rivals:
        return ""
    amount = names.units(bench.appearances[0].replay.scenario).amount(abs(worth.mid))
    if worth.mid > 0:
        return f"The extra fresh legs may have been worth {amount} in all, or nothing."
    return f"Having fewer fresh legs may have cost {amount} in all, or nothing."


def _tally(bench: BenchReview) -> str:
    """`scored 21 goals and set up 9`"""
    goals = f"scored {names.spelt(bench.sub_goals or 0, 'goal')}"
    return (
        goals
        if bench.sub_assists is None
        else f"{goals} and set up {names.spelt(bench.sub_assists) if bench.sub_assists else 'none'}"
    )


def sub_goals_sentences(review: Review) -> list[str]:
    """One bench's tally, or whose was the highest, with what to make of it."""
    if all(bench.sub_goals is None for bench in review.benches):
        return []
    fact = f"Their substitutes {_tally(review.benches[0])}." if review.team else most_goals_sentence(review)
    if review.lacks_names:
        fact = f"{fact} Some players are not named, so substitutes' goals may be missing.".strip()
    return [fact, NO_SKILL]


def most_goals_sentence(review: Review) -> str:
    if not (top := review.top_scoring):
        return ""
    goals = top[0].sub_goals or 0
    if top[MOST_NAMED:]:
        return f"No bench's substitutes scored more than {names.spelt(goals, 'goal')}."
    whose = listed([names.possessive(club_name(bench.team)) for bench in top])
    return f"{whose} substitutes scored the most goals, {names.spelt(goals)}{' each' if top[1:] else ''}."


def laws_sentence(review: Review) -> str:
    """The laws that had to be assumed or, if there are none, those that were known."""
    assumed = Counter(
        replay.scenario.laws.changes
        for replay in review.replays
        if replay.record.laws_from.changes not in ("typed", "competition")
    )
    if not assumed:
        counts = sorted({replay.scenario.laws.changes for replay in review.replays})
        had = listed([*map(names.spelt, counts[:-1]), names.spelt(counts[-1], "change")], "or")
        return f"The benches were allowed {had}."
    if list(assumed.values()) == [len(review.replays)]:
        return f"This assumes {names.spelt(next(iter(assumed)), 'change')} a side."
    parts = [
        f"{names.spelt(changes, 'change')}{' a side' * bool(changes)} in {counted(count, 'match', 'matches')}"
        for changes, count in sorted(assumed.items())
    ]
    return f"This assumes {listed(parts)}."


def extra_minutes(minutes: float) -> str:
    return f"{minutes:+.0f}" if round(minutes) else "0"


def beside_the_usual(late: float) -> str:
    return "at about the usual time" if abs(late) < ABOUT_USUAL else f"{_gap_words(late)} than is usual"


def _gap_words(late: float) -> str:
    return f"{names.spelt(round(abs(late)), 'minute')} {'later' if late > 0 else 'earlier'}"


def timing_sentences(bench: BenchReview) -> list[str]:
    if bench.first_choice is None:
        return ["They made no tactical change after the break."]
    gaps = {standing: bench.minutes_late_when(sign) for sign, standing in STANDINGS.items()}
    unusual = [
        f"{_gap_words(late)} when {standing}"
        for standing, late in gaps.items()
        if late and abs(late) >= ABOUT_USUAL
    ]
    sentences = [f"Their first tactical change typically came {when(bench.first_choice)}."]
    if unusual:
        sentences.append(f"Beside other benches at the same score, they changed {listed(unusual)}.")
    elif bench.minutes_late is not None:
        sentences.append("They changed at about the usual times, whatever the score.")
    return sentences


def slow_sentence(bench: BenchReview) -> str:
    """What can be said of single calls with no tactics to go by."""
    cases = [
        f"{fixture(replay, change.player)} ({names.marked(change.now)}, "
        f"{names.standing(replay.chronicle, change.player, change.window.before)})"
        for replay, change, _ in bench.slowest_when_behind
    ]
    return (
        f"When behind, their slowest first {'changes' if cases[1:] else 'change'} came on {listed(cases)}."
        if cases
        else ""
    )


def unused_sentence(bench: BenchReview) -> str:
    if not bench.unused:
        return f"They made {counted(bench.subs, 'change')}."
    made = f"They made {counted(bench.subs, 'change')} and left {bench.unused} unused"
    if bench.unused == bench.unused_in_defeat:
        return f"{made}, in a defeat." if bench.unused == 1 else f"{made}, all in defeats."
    return f"{made}, {bench.unused_in_defeat} of them in defeats." if bench.unused_in_defeat else f"{made}."


def verdict_sentences(bench: BenchReview) -> list[str]:
    if not bench.calls or bench.share_graded is None:
        return [
            "No change has a grade, since the source does not show what any was for, or what was at stake."
        ]
    stops = counted(len(bench.changes), "stop")
    graded = f"Of their {stops} for changes, {percent(bench.share_graded, 0)} can be graded"
    if not (bench.right or bench.wrong):
        return [f"{graded}, and none of those stood out as right or wrong."]
    return [f"{graded}: {bench.right or 'none'} looked right and {bench.wrong or 'none'} wrong."]


def opponent(replay: Replay, player: int) -> str:
    is_away = player == 1 and not replay.record.neutral
    return f"{'at' if is_away else 'v'} {replay.scenario.teams[1 - player]}"


def fixture(replay: Replay, player: int) -> str:
    date = replay.record.date
    return f"{f'{date.day} {date:%b %Y}' if date else replay.record.id} {opponent(replay, player)}"
