"""What happened in a match, in a headline and in the lines under it."""

from collections import Counter
from collections.abc import Iterator

from subsim.analysis.replay.course import early_reshuffles
from subsim.analysis.replay.deeds import Deeds
from subsim.analysis.replay.result import Replay
from subsim.football.clock import Minute
from subsim.football.sides import SIDES
from subsim.render.common.numbers import listed
from subsim.render.replay import names
from subsim.render.replay.names import player_name, spelt, when

LATE = Minute(85)
LONG_SHORT_HANDED = Minute(70)
"""A side that was a player short from before this minute was so for long enough to say."""
HAT_TRICK, BIG_LEAD = 3, 2
_SCORED = {1: "scored", 2: "scored twice", HAT_TRICK: "scored a hat-trick"}


def scored(goals: int) -> str:
    return _SCORED.get(goals) or f"scored {spelt(goals)} times"


def headline(replay: Replay) -> str:
    """The result, after the most remarkable thing that came with it."""
    player, course = _subject(replay), replay.course
    result = _result_clause(replay, player)
    if max(course.deficits) >= BIG_LEAD:
        return result
    return next(_angles(replay, player, result), result)


def _subject(replay: Replay) -> int:
    """The winners or, in a draw, the side that came from furthest behind, or else that equalised."""
    course = replay.course
    if course.winner is not None:
        return course.winner
    if max(course.deficits) >= BIG_LEAD and len(set(course.deficits)) > 1:
        return course.deficits.index(max(course.deficits))
    return course.decider.player if course.decider else 0


def _result_clause(replay: Replay, player: int) -> str:
    course, team = replay.course, replay.scenario.teams[player]
    own, theirs = course.deficits[player], course.deficits[1 - player]
    verb, past, rest = _outcome(replay, player)
    if own >= BIG_LEAD:
        return f"{team} came from {spelt(own)} goals down to {verb} {rest}"
    if theirs >= BIG_LEAD:
        return f"{team} let {_a_lead(theirs)} slip, but {past} {rest}"
    if own and not course.is_level:
        return f"{team} came from behind to {verb} {rest}"
    if replay.record.shoot_out and not names.is_on_aggregate(replay.chronicle):
        return f"{team} {past} {rest} after {_a_draw(replay)}"
    return f"{team} {past} {rest}"


def _a_lead(goals: int) -> str:
    return f"{'an' if goals in (8, 11) else 'a'} {spelt(goals)}-goal lead"


def _a_draw(replay: Replay) -> str:
    goals = replay.chronicle.end.score.home
    return f"a {goals}-{goals} draw" if goals else "a goalless draw"


def _outcome(replay: Replay, player: int) -> tuple[str, str, str]:
    """A verb, its past tense, and what follows it."""
    chronicle, kicks, other = replay.chronicle, replay.record.shoot_out, replay.scenario.teams[1 - player]
    score, is_tie = names.high_first(chronicle.end.score), names.is_on_aggregate(chronicle)
    if kicks:
        return "beat", "beat", f"{other} {names.high_first(kicks)} on penalties"
    if replay.course.is_level:
        if is_tie:
            return "finish", "finished", f"level with {other} on aggregate"
        return "draw", "drew", f"{score} with {other}"
    if is_tie:
        by = "away goals" if chronicle.is_on_away_goals(chronicle.end) else "aggregate"
        return "beat", "beat", f"{other} on {by}"
    return "beat", "beat", f"{other} {score}{' after extra time' if chronicle.has_extra_time else ''}"


def _angles(replay: Replay, player: int, result: str) -> Iterator[str]:
    """Every headline that is true of the match, the best first."""
    decider, own = replay.course.decider, [one for one in replay.deeds if one.change.side == SIDES[player]]
    scorers = sorted((one for one in own if one.goals), key=lambda one: -len(one.goals))
    # Ahead of a shoot-out, the other side may have had the last goal.
    goal = decider.event if decider and decider.player == player else None
    did = "equalised" if replay.course.is_level else "scored the winner"
    what = "equaliser" if replay.course.is_level else "winner"
    late = f" {_lateness(goal.minute)}" if goal and goal.minute >= LATE else ""
    if scorers and scorers[0].goals[1:]:
        yield f"Substitute {player_name(scorers[0].name)} {scored(len(scorers[0].goals))} as {result}"
    yield from (
        f"Substitute {player_name(one.name)} {did}{late} as {result}" for one in own if goal in one.goals
    )
    goals = (one.event for one in replay.incidents if one.player == player and one.event.type == "goal")
    tally = Counter(one.player for one in goals if one.player and not one.own_goal)
    yield from (
        f"{player_name(name)} {scored(count)} as {result}"
        for name, count in tally.items()
        if count >= HAT_TRICK
    )
    if replay.record.shoot_out:
        return
    if goal and late and goal.player and not goal.own_goal:
        yield f"{player_name(goal.player)} {did}{late} as {result}"
    elif goal and late:
        kind = "an own goal" if goal.own_goal else "a goal"
        yield f"{result}{', after' if replay.course.is_level else ' with'} {kind}{late}"
    elif _won_late(replay):
        yield f"{result} with late goals"
    yield from _early_changes(replay, player, result)
    if scorers[1:]:
        yield f"{names.opened(spelt(len(scorers)))} substitutes scored as {result}"
    yield from (
        f"Substitute {player_name(one.name)} set up the {what} as {result}"
        for one in own
        if goal in one.assists
    )
    if short := _short_handed(replay, player):
        yield f"{result} despite going down to {short} players"
    yield from (f"Substitute {player_name(one.name)} scored as {result}" for one in scorers)
    yield from (
        f"{player_name(name)} {scored(count)} as {result}" for name, count in tally.items() if count > 1
    )
    if goal and goal.player and not goal.own_goal:
        yield f"{player_name(goal.player)} {did} as {result}"


def _won_late(replay: Replay) -> bool:
    """Whether the winners, by two or more, were not yet ahead with five minutes left."""
    chronicle, winner = replay.chronicle, replay.course.winner
    if winner is None or chronicle.has_extra_time or replay.record.unsure_from is not None:
        return False
    return chronicle.own_lead(winner, chronicle.after(LATE)) <= 0 and not replay.course.decider


def _lateness(now: Minute) -> str:
    return "in added time" if now.added else when(now)


def _early_changes(replay: Replay, player: int, result: str) -> Iterator[str]:
    teams, score = replay.scenario.teams, names.high_first(replay.chronicle.end.score)
    for window in early_reshuffles(replay.chronicle):
        made = f"{teams[window.player]} made a {names.size_name(window)} before half-time"
        if window.player == player:
            yield f"{made} and{result.removeprefix(teams[player])}"
        elif not names.is_on_aggregate(replay.chronicle):
            ending = f"drew {score} with" if replay.course.is_level else f"lost {score} to"
            yield f"{made} and {ending} {teams[player]}"


def _short_handed(replay: Replay, player: int) -> str:
    """`ten`, if the side had fewer players than the other for long, and to the end."""
    lost, by_then = replay.chronicle.end.red_cards, replay.chronicle.after(LONG_SHORT_HANDED).red_cards
    is_told = lost[player] and not lost[1 - player] and by_then == lost and replay.record.unsure_from is None
    return names.players_left(lost[player]) if is_told else ""


def bench_facts(replay: Replay) -> list[str]:
    """What substitutes scored or set up, and any early reshuffle, less what the headline has said."""
    title, teams, sentences = headline(replay), replay.scenario.teams, []
    for window in early_reshuffles(replay.chronicle):
        if f"{teams[window.player]} made a " not in title:
            state = names.standing(replay.chronicle, window.player, window.before)
            size = names.size_name(window)
            sentences.append(
                f"{teams[window.player]} made a {size} before half-time, when they were {state}."
            )
    for side, team in zip(SIDES, teams, strict=True):
        own = [one for one in replay.deeds if one.change.side == side]
        untold = [one for one in own if not title.startswith(f"Substitute {player_name(one.name)} ")]
        if scorers := [one for one in untold if one.goals]:
            sentences.append(_from_the_bench(team, scorers))
        elif not any(one.goals for one in own) and (makers := [one for one in untold if one.assists]):
            goals = sum(len(one.assists) for one in makers)
            count = spelt(goals, "goal") if goals > 1 else "a goal"
            sentences.append(f"{_named(makers)} came off the bench to set up {count} for {team}.")
    return sentences


def _from_the_bench(team: str, scorers: list[Deeds]) -> str:
    if scorers[1:]:
        return f"{_named(scorers)} came off the bench to score for {team}."
    return f"{_named(scorers)} came off the bench and {scored(len(scorers[0].goals))} for {team}."


def _named(deeds: list[Deeds]) -> str:
    return listed([player_name(one.name) for one in deeds])
