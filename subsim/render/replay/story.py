"""The sentences about the match itself."""

from collections import defaultdict

from subsim.analysis.replay.highlights import Swing, biggest_swing, extreme_of, goals_behind
from subsim.analysis.replay.result import Replay
from subsim.football.record import Event
from subsim.football.sides import SIDES
from subsim.render.common.numbers import listed, percent
from subsim.render.replay import names
from subsim.render.replay.names import possessive, when


def goal_sentences(replay: Replay) -> list[str]:
    """Who scored and who was sent off, starting with the side that scored first."""
    events, teams = replay.record.events or (), replay.scenario.teams
    goals = [event for event in events if event.type == "goal"]
    sentences = [] if goals else ["There were no goals."]
    for side in dict.fromkeys(goal.side for goal in goals):
        own, team = [goal for goal in goals if goal.side == side], teams[SIDES.index(side)]
        if all(goal.player for goal in own):
            sentences.append(f"{team} scored through {listed(_scorers(own))}.")
        elif len(own) == 1:
            sentences.append(f"{team} scored {when(own[0].minute)}.")
        else:
            sentences.append(f"{team} scored in minutes {listed([str(goal.minute) for goal in own])}.")
    sentences += (_loss_sentence(teams[SIDES.index(one.side)], one) for one in events if one.type == "red")
    return sentences


def _loss_sentence(team: str, event: Event) -> str:
    player = event.player or "a player"
    then = when(event.minute) if event.minute_known else "at a minute that the record does not give"
    if event.is_card:
        return f"{team} had {player} sent off {then}."
    return f"{team} lost {player} to injury {then}, and played on a player short."


def _scorers(goals: list[Event]) -> list[str]:
    """`Mbappé (80 pen, 81)`"""
    minutes = defaultdict(list)
    for goal in goals:
        scorer = f"an own goal by {goal.player}" if goal.own_goal else goal.player
        minutes[scorer].append(f"{goal.minute} pen" if goal.penalty else str(goal.minute))
    return [f"{scorer} ({', '.join(own)})" for scorer, own in minutes.items()]


def extreme_title(replay: Replay) -> str:
    if (found := extreme_of(replay)) is None:
        return ""
    team, chance = replay.scenario.teams[found.player], names.a_share(found.chance)
    if found.is_low:
        return f"{team} {names.success(replay)} from {chance} chance"
    return f"{team} had {chance} chance of {names.aim(replay)}, {_level_ending(replay, found.player)}"


def _level_ending(replay: Replay, player: int) -> str:
    if (kicks := replay.record.shoot_out) is None:
        return "but finished level"
    return "but needed penalties" if kicks[player] > kicks[1 - player] else "but lost on penalties"


def swing_sentences(replay: Replay) -> list[str]:
    """The furthest that the odds went, and the goal that moved them most."""
    teams, sentences = replay.scenario.teams, []
    if found := extreme_of(replay):
        state = names.standing(replay.chronicle, found.player, replay.chronicle.after(found.now))
        sentences.append(
            f"{possessive(teams[found.player])} chance of {names.aim(replay)} {'fell' if found.is_low else 'rose'} "
            f"to {percent(found.chance, 0)} when they were {state} {found.now.phrase}."
        )
    if swing := biggest_swing(replay):
        sentences.append(
            f"The biggest swing was {_goal_words(replay, swing)} {when(swing.now)}, "
            f"which took {possessive(teams[swing.player])} chance{'' if found else f' of {names.aim(replay)}'} from "
            f"{percent(swing.before, 0)} to {percent(swing.after, 0)}."
        )
    return sentences


def _goal_words(replay: Replay, swing: Swing) -> str:
    match goals_behind(replay, swing):
        case [goal] if goal.player:
            return f"{possessive(goal.player)} {'own goal' if goal.own_goal else 'goal'}"
        case [_, _, *_]:
            return "the goals"
    return "the goal"


def hindsight_sentence(replay: Replay) -> str:
    events = replay.record.events or ()
    came_on = {(event.side, event.on) for event in events if event.on}
    goals = (one for one in events if one.type == "goal" and not one.own_goal)
    scorers = list(dict.fromkeys(goal.player for goal in goals if (goal.side, goal.player) in came_on))
    if not scorers:
        return ""
    return f"{listed(scorers)} scored after coming on, but that earns nobody a better grade."
