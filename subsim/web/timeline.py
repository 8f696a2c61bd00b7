"""A replayed match on the page: the chances minute by minute, and the goals, cards and changes."""

from typing import Any

from subsim.analysis.replay.timeline import Incident, TimelinePoint
from subsim.api.replay import ReplayResult
from subsim.football.record import Event
from subsim.render.common.scenario_words import score_text
from subsim.render.replay import names
from subsim.web.outlook import result_shares
from subsim.web.templating import html, team_colours

_AXIS_STEP = 15


def timeline_html(result: ReplayResult) -> str:
    """Each opens its moment as a scenario, but for the final whistle, when there is nothing left to decide."""
    scenario, whistle = result.scenario, result.timeline[-1]
    return html(
        "moments",
        heading=result.document().shown(details=False).with_role("situation", "answer"),
        legend=result_shares(scenario, result.before) if result.before else [],
        colours=team_colours(scenario),
        minutes=[_minute(result, point) for point in result.timeline],
        final_score=score_text(whistle.score),
        incidents=[_incident(result, one) for one in result.incidents],
    )


def _minute(result: ReplayResult, point: TimelinePoint) -> dict[str, Any]:
    now, shares = point.now, result_shares(result.scenario, point.chances) if point.chances else []
    chances = " / ".join(one.shown for one in shares) or "no chances"
    return {
        "minute": str(now),
        "can_open": now < result.timeline[-1].now,
        "axis": "" if now.added or now.played % _AXIS_STEP else now.label,
        "shares": shares,
        "words": f"{names.marked(now)}, {score_text(point.score)}: {chances}",
        "marks": [_mark(one.event) for one in result.incidents if one.now == now],
    }


def _incident(result: ReplayResult, incident: Incident) -> dict[str, Any]:
    players = ", ".join(filter(None, (one.on or one.player for one in incident.events)))
    return {
        "minute": str(incident.now),
        "marked": names.marked(incident.now),
        "can_open": incident.now < result.timeline[-1].now,
        "mark": _mark(incident.event),
        "words": _words(incident.event, result.scenario.teams[incident.player], players),
        "score": score_text(incident.score),
        "cards": score_text(incident.red_cards),
    }


def _mark(event: Event) -> str:
    """The classes of its symbol."""
    return f"{event.side} {'injury' if event.type == 'red' and not event.is_card else event.type}"


def _words(event: Event, team: str, players: str) -> str:
    if event.type == "red" and not event.is_card:
        return f"Off injured for {team}: {players}" if players else f"Off injured for {team}"
    if event.own_goal:
        return f"Own goal by {players}, for {team}" if players else f"Own goal, for {team}"
    what = {"goal": "Penalty" if event.penalty else "Goal", "red": "Red card", "sub": "Change"}[event.type]
    return f"{what} for {team}: {players}" if players else f"{what} for {team}"
