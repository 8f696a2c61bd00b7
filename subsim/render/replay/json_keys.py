"""A replay and a review as JSON, and as rows."""

from collections.abc import Iterable
from typing import Any

from subsim.analysis.replay.result import JudgedWindow, Replay
from subsim.analysis.replay.review import BenchReview, GradedWindow, Review
from subsim.analysis.replay.verdicts import Delay, Span
from subsim.football.chances import expected_points
from subsim.football.clock import Minute
from subsim.football.sides import SIDES
from subsim.render.common.scenario_words import source_line
from subsim.render.replay import names
from subsim.render.replay.headline import headline

Json = dict[str, Any]


def replay_json(replay: Replay) -> Json:
    scenario, record = replay.scenario, replay.record
    return {
        **_match(replay),
        "headline": headline(replay),
        "timeline": [
            {
                "minute": str(point.now),
                "score": point.score,
                "red_cards": point.red_cards,
                "chances": point.chances,
                "expected_points": expected_points(point.chances, scenario.points)
                if point.chances and not replay.chronicle.stakes.unsettled
                else None,
            }
            for point in replay.timeline
        ],
        "events": [
            {
                "minute": str(event.minute),
                "side": event.side,
                "type": event.type,
                "player": event.player or None,
                "assist": event.assist or None,
                "penalty": event.penalty,
                "own_goal": event.own_goal,
                "reason": event.reason,
                "minute_known": event.minute_known,
            }
            for event in record.events or ()
            if event.type != "sub"
        ],
        "bookings": [
            {"minute": str(one.minute), "side": one.side, "player": one.player} for one in record.bookings
        ],
        "knockout": scenario.knockout,
        "source": source_line(scenario),
        "links": _links(replay),
        "terms": record.terms or None,
    }


def review_json(review: Review) -> Json:
    return {
        "team": review.team or review.club,
        "benches": [_whose(review, bench) | _bench(bench) for bench in review.benches],
        "matches": [_match(replay) | {"notes": replay.record.notes} for replay in review.replays],
        "source": source_line(review.replays[0].scenario),
        "links": list(dict.fromkeys(link for replay in review.replays for link in _links(replay))),
        "terms": " ".join(dict.fromkeys(filter(None, (one.record.terms for one in review.replays)))) or None,
    }


def _links(replay: Replay) -> list[str]:
    return [*replay.record.links, *(replay.scenario.model.links if replay.scenario.model else ())]


def _match(replay: Replay) -> Json:
    record, first, stakes = replay.record, replay.first_mover, replay.chronicle.stakes
    return {
        "id": record.id,
        "date": record.date and record.date.isoformat(),
        "competition": record.competition or None,
        "teams": record.teams,
        "score": record.count("goal"),
        "extra_time": replay.chronicle.has_extra_time,
        "shoot_out": record.shoot_out,
        "before": replay.before,
        "laws": {
            "changes": replay.scenario.laws.changes,
            "extra_time_change": replay.scenario.laws.extra_time_change,
            "golden_goal": replay.scenario.laws.golden_goal,
            "away_goals": None if stakes.unsettled == "away goals" else stakes.away_goals,
            "from": record.laws_from._asdict(),
        },
        "ungraded": replay.chronicle.why_ungraded,
        "subs": record.count("sub"),
        "red_cards": record.count("red"),
        "unused": replay.unused,
        "moved_first": None if first is None else SIDES[first],
        "changes": [_change(replay, change) for change in replay.changes],
        "due": [_due(replay, due) for due in replay.due],
    }


def _span(span: Span | None) -> Json | None:
    return {"low": span.low, "mid": span.mid, "high": span.high} if span else None


def _text(minute: Minute | None) -> str | None:
    return None if minute is None else str(minute)


def _change(replay: Replay, change: JudgedWindow) -> Json:
    window, grade, usual = change.window, change.grade, change.usual
    bench = window.bench_before
    return {
        "minute": str(change.now),
        "side": SIDES[change.player],
        "on": [event.on or None for event in window.events],
        "off": [event.off or None for event in window.events],
        "score": window.before.score,
        "red_cards": window.before.red_cards,
        "chances": change.chances,
        "changes_left": bench.changes,
        "windows_left": bench.windows,
        "break_even": {"attack": change.break_even.attack, "defend": change.break_even.defend},
        "usual": usual
        and {
            "window": window.number,
            "median": str(usual.median),
            "middle_half": [str(minute) for minute in usual.middle_half],
            "share_earlier": usual.share_earlier,
            "share_at_half_time": change.half_time_share,
            "seen": usual.seen,
        },
        "moved_first": replay.first_mover == change.player and window is replay.chronicle.windows[0],
        "answers": _text(change.answers),
        "answered": _text(change.answered),
        "tactic": names.tactic_name(replay.chronicle, window),
        "tactic_from": window.reading,
        "forced": window.is_forced,
        "gain": _span(grade and grade.gain),
        "sure": grade and grade.comparison.sure,
        "against": grade and grade.rival,
        "worth": _span(grade and grade.worth),
        "fresh_legs": _span(change.fresh_legs),
        "verdict": grade and grade.verdict,
        "firm": grade and grade.firm,
        "overdue": _due(replay, grade.overdue) if grade and grade.overdue else None,
    }


def _due(replay: Replay, due: Delay) -> Json:
    return {
        "side": SIDES[due.player],
        "from": str(due.first.now),
        "until": str(due.until),
        "score": due.first.score,
        "tactic": replay.scenario.tactics[due.player][due.lineup.tactic],
        "cost": _span(due.cost),
    }


def _whose(review: Review, bench: BenchReview) -> Json:
    return (
        {"manager": bench.team, "team": "; ".join(bench.clubs)} if review.by_manager else {"team": bench.team}
    )


def _bench(bench: BenchReview) -> Json:
    def calls(found: list[GradedWindow]) -> list[Json]:
        return [{"match": call.replay.record.id, **_change(call.replay, call.change)} for call in found]

    ranked = bench.ranked
    low, high = (ranked and ranked.interval) or (None, None)
    return {
        "rank": ranked and ranked.rank,
        "could_rank": ranked and ranked.places,
        "sub_minutes": ranked and ranked.minutes,
        "extra_minutes": ranked and {"low": low, "mid": ranked.extra, "high": high},
        "fresh_legs": _span(bench.fresh_legs),
        "matches": len(bench.appearances),
        "subs": bench.subs,
        "sub_goals": bench.sub_goals,
        "sub_assists": bench.sub_assists,
        "windows": len(bench.changes),
        "at_half_time": bench.at_half_time,
        "unused": bench.unused,
        "unused_in_defeat": bench.unused_in_defeat,
        "moved_first": bench.moved_first,
        "first_change": _text(bench.first_change),
        "minutes_late": bench.minutes_late,
        "share_graded": bench.share_graded,
        "verdicts": dict(bench.verdicts),
        "due": len(bench.due),
        "best": calls(bench.best),
        "worst": calls(bench.worst),
    }


def bench_rows(review: Review) -> list[Json]:
    """The table of benches, in order of rank."""
    rows = []
    for bench in review.in_rank_order:
        ranked = bench.ranked
        low, high = (ranked and ranked.interval) or (None, None)
        best, worst = ranked.places if ranked else (None, None)
        rows.append(
            {
                "rank": ranked and ranked.rank,
                **_whose(review, bench),
                "matches": len(bench.appearances),
                "sub_minutes": ranked and ranked.minutes,
                "extra_minutes": ranked and ranked.extra,
                "extra_low": low,
                "extra_high": high,
                "best_rank": best,
                "worst_rank": worst,
                "first_change": bench.first_change and bench.first_change.number,
                "minutes_late": bench.minutes_late,
                "fresh_legs": bench.fresh_legs and bench.fresh_legs.mid,
                "subs": bench.subs,
                "unused": bench.unused,
                "windows": len(bench.changes),
                "share_graded": bench.share_graded,
                "right": bench.right,
                "wrong": bench.wrong,
                "sub_goals": bench.sub_goals,
                "sub_assists": bench.sub_assists,
            }
        )
    return rows


COLUMNS = (
    *("match_id", "date", "home", "away", "team", "side", "minute", "clock", "on", "off", "changes"),
    *("goals_for", "goals_against", "win", "draw", "loss", "break_even_attack", "break_even_defend"),
    *("usual_minute", "share_earlier", "moved_first", "answered", "tactic", "tactic_from"),
    *("gain_low", "gain_mid", "gain_high", "worth_low", "worth_mid", "worth_high"),
    *("verdict", "firm", "unused", "forced", "fresh_legs", "sure", "against"),
)


def change_rows(replays: Iterable[Replay]) -> list[Json]:
    """One for each window. Goals and chances are the side's own."""
    return [row for replay in replays for row in _rows_of(replay)]


def _rows_of(replay: Replay) -> list[Json]:
    record, teams, rows = replay.record, replay.record.teams, []
    for change in replay.changes:
        player, window, grade, usual = change.player, change.window, change.grade, change.usual
        cells = (
            *(record.id, record.date and record.date.isoformat(), *teams, teams[player], SIDES[player]),
            *(change.now.number, str(change.now)),
            "; ".join(event.on for event in window.events if event.on),
            "; ".join(event.off for event in window.events if event.off),
            *(len(window.events), window.before.score[player], window.before.score[1 - player]),
            *(map(float, change.chances.for_side(player)) if change.chances else [None] * 3),
            *change.break_even,
            *((usual.median.number, usual.share_earlier) if usual else (None, None)),
            replay.first_mover == player and window is replay.chronicle.windows[0],
            *(_text(change.answered), names.tactic_name(replay.chronicle, window), window.reading),
            *((*grade.gain, *grade.worth, grade.verdict, grade.firm) if grade else [None] * 8),
            *(replay.unused[player], window.is_forced, change.fresh_legs and change.fresh_legs.mid),
            *((grade.comparison.sure, grade.rival) if grade else (None, None)),
        )
        rows.append(dict(zip(COLUMNS, cells, strict=True)))
    return rows
