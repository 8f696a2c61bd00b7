"""The sentences about the match itself."""

from collections.abc import Iterator

from subsim.analysis.replay.highlights import Swing, biggest_swing, chance_of_aim, extreme_of
from subsim.analysis.replay.result import Replay
from subsim.analysis.replay.timeline import Incident
from subsim.football.record import Event
from subsim.football.sides import SIDES
from subsim.games.tables.table import PLAYERS
from subsim.render.common.numbers import percent
from subsim.render.replay import names
from subsim.render.replay.names import player_name, possessive, spelt, when


def result_sentences(replay: Replay) -> list[str]:
    """Who won, and how."""
    chronicle, course, teams, kicks = (
        replay.chronicle,
        replay.course,
        replay.scenario.teams,
        replay.record.shoot_out,
    )
    home, away = chronicle.end.score
    first, second = (teams.away, teams.home) if away > home else teams
    score = names.high_first(chronicle.end.score)
    played = f"{first} and {second} drew {score}" if home == away else f"{first} beat {second} {score}"
    if chronicle.ended_by_a_goal:
        played += " with a golden goal"
    elif chronicle.has_extra_time:
        played += " after extra time"
    if names.is_on_aggregate(chronicle):
        played += " in the second leg"
    if course.winner is None:
        return [f"{played}, and finished level on aggregate." if home != away else f"{played}."]
    winner, onward = teams[course.winner], _prize(replay)
    if kicks:
        return [f"{played}.", f"{winner} won the shoot-out {names.high_first(kicks)}{onward}."]
    if names.is_on_aggregate(chronicle):
        margin = spelt(chronicle.own_lead(course.winner, chronicle.end), "goal")
        by = "on away goals" if chronicle.is_on_away_goals(chronicle.end) else f"by {margin} on aggregate"
        return [f"{played}.", f"{winner} won the tie {by}."]
    return [f"{played}{onward}."]


def _prize(replay: Replay) -> str:
    record = replay.record
    if names.leads_on(replay):
        return " and went through"
    is_the_final = record.is_final and "final" in f"{record.competition} {record.stage}".casefold()
    is_for_third = "place" in f"{record.competition} {record.stage}".casefold()
    return " to take the trophy" if is_the_final and not is_for_third and replay.scenario.knockout else ""


def goal_sentences(replay: Replay) -> list[str]:
    """The goals and the players lost, in order of play."""
    sentences = list(_first_leg(replay))
    incidents = [one for one in replay.incidents if one.event.type != "sub"]
    is_in_order = all(one.event.minute_known for one in incidents)
    opener: Event | None = None
    for incident in incidents:
        event, team = incident.event, replay.scenario.teams[incident.player]
        is_behind = incident.score[incident.player] < incident.score[1 - incident.player]
        then = f"{'with a penalty ' * event.penalty}{when(incident.now)}"
        if event.type == "red":
            sentences.append(_loss_sentence(team, event))
        elif not is_in_order:
            sentences.append(f"{player_name(event.player) or 'A player'} scored for {team}.")
        elif (
            opener
            and opener.side == event.side
            and bool(opener.player) == bool(event.player)
            and not is_behind
        ):
            # Two goals in a row for one side share a sentence, and one scorer's share a subject.
            is_same = (opener.player, opener.own_goal) == (event.player, event.own_goal)
            subject = "" if is_same else _scorer(replay, event, opens=False) or team
            clause = f"{subject} made it {names.high_first(incident.score)} {then}".strip()
            sentences[-1] = f"{sentences[-1].removesuffix('.')}, and {clause}."
        else:
            sentences.append(f"{_goal_clause(replay, incident)} {then}.")
            opener = event
            continue
        opener = None
    undated = (one for one in replay.record.events or () if one.type == "red" and not one.minute_known)
    return sentences + [_loss_sentence(replay.scenario.teams[SIDES.index(one.side)], one) for one in undated]


def _first_leg(replay: Replay) -> Iterator[str]:
    if lead := replay.scenario.carried_lead:
        team, state = replay.scenario.teams[lead < 0], spelt(abs(lead), "goal")
        yield f"{team} began {state} ahead from the first leg."


def _goal_clause(replay: Replay, incident: Incident) -> str:
    """By the day's score, whatever the first leg's was."""
    goal, team, score = (
        incident.event,
        replay.scenario.teams[incident.player],
        names.high_first(incident.score),
    )
    lead = incident.score[incident.player] - incident.score[1 - incident.player]
    today = " on the day" if names.is_on_aggregate(replay.chronicle) else ""
    scorer = _scorer(replay, goal)
    if lead == 1:
        ahead = "ahead" if sum(incident.score) == 1 else f"{score} ahead"
        return f"{scorer} put {team} {ahead}{today}" if scorer else f"{team} went {ahead}{today}"
    if lead > 1:
        return f"{scorer} made it {score} to {team}" if scorer else f"{team} made it {score}"
    if lead == 0:
        level = f"made it {score}" if today else "equalised"
        return f"{scorer} {level} for {team}" if scorer else f"{team} {level}"
    return f"{scorer} pulled one back for {team}" if scorer else f"{team} pulled one back"


def _scorer(replay: Replay, goal: Event, *, opens: bool = True) -> str:
    """The subject of a clause. Empty for a plain goal by nobody named."""
    if goal.own_goal:
        words = "an own goal by" if goal.player else "an own goal"
    else:
        words = "substitute" * any(goal in one.goals[:1] for one in replay.deeds)
    return f"{names.opened(words) if opens else words} {player_name(goal.player)}".strip()


def _loss_sentence(team: str, event: Event) -> str:
    player, then = (
        player_name(event.player) or "a player",
        f" {when(event.minute)}" if event.minute_known else "",
    )
    if event.is_card:
        return f"{team} had {player} sent off{then}."
    return f"{team} lost {player} to injury{then}, and played on a player short."


def extreme_title(replay: Replay) -> str:
    if (found := extreme_of(replay)) is None:
        return ""
    team, chance = replay.scenario.teams[found.player], names.a_share(found.chance)
    if found.is_low:
        return f"{team} {names.success(replay)} from {chance} chance"
    return f"{team} at one point had {chance} chance of {names.aim(replay)}, {_level_ending(replay, found.player)}"


def _level_ending(replay: Replay, player: int) -> str:
    if replay.course.winner is None:
        return "but finished level"
    return "but needed penalties" if replay.course.winner == player else "but lost on penalties"


def extreme_sentence(replay: Replay) -> str:
    """The furthest that the odds went from the result."""
    if (found := extreme_of(replay)) is None:
        return ""
    team, chance = replay.scenario.teams[found.player], names.a_share(found.chance)
    state = names.standing(replay.chronicle, found.player, replay.chronicle.after(found.now))
    moment = f"{names.opened(when(found.now))}, {team} were {state}"
    return f"{moment} and had {'only ' * (found.is_low and chance[0] == 'a')}{chance} chance of {names.aim(replay)}."


def kick_off_sentence(replay: Replay) -> str:
    """For a match with no goal, in which the chances never jumped."""
    if any(replay.chronicle.end.score) or replay.before is None or not replay.scenario.strength:
        return ""
    (home, away), aim = replay.scenario.teams, names.aim(replay)
    own, theirs = (names.a_share(chance_of_aim(replay, player, replay.before)) for player in PLAYERS)
    return f"At kick-off, {home} had {own} chance of {aim}, and {away} {theirs} chance."


def swing_sentence(replay: Replay) -> str:
    """The goal or card that moved either side's chance most."""
    if (swing := biggest_swing(replay)) is None:
        return ""
    before, after = percent(swing.before, 0), percent(swing.after, 0)
    if before == after:
        return ""
    team, cause = replay.scenario.teams[swing.player], f"{_cause(replay, swing)} {when(swing.now)}"
    effect = f"took {possessive(team)} chance of {names.aim(replay)} from {before} to {after}"
    if sum(one.event.type != "sub" for one in replay.incidents) == len(swing.causes):
        return f"{cause if cause[:4] != 'the ' else names.opened(cause)} {effect}."
    return f"The biggest swing came with {cause}, which {effect}."


def _cause(replay: Replay, swing: Swing) -> str:
    goals = sum(one.event.type == "goal" for one in swing.causes)
    if swing.causes[1:]:
        others = len(swing.causes) - goals
        counts = (spelt(goals, "goal") if goals else "", spelt(others, "lost player") if others else "")
        return f"the {' and '.join(filter(None, counts))}"
    event = swing.causes[0].event
    what = goal_name(replay, event) if goals else "red card" if event.is_card else "injury"
    return f"{possessive(player_name(event.player))} {what}" if event.player else f"the {what}"


def goal_name(replay: Replay, goal: Event) -> str:
    """`winner`, `equaliser`, `own goal`, `penalty` or `goal`."""
    if goal.own_goal:
        return "own goal"
    if not names.is_on_aggregate(replay.chronicle) and goal.minute_known:
        decider = replay.course.decider
        if decider and decider.event is goal and not replay.course.is_level:
            return "winner"
        if any(one.event is goal and one.score.home == one.score.away for one in replay.incidents):
            return "equaliser"
    return "penalty" if goal.penalty else "goal"
