"""The sentences that open every screen, figure and page."""

from subsim.football.chances import LEAGUE_STAKES, Chances, expected_points
from subsim.football.clock import KICK_OFF
from subsim.football.sides import Sides
from subsim.render.common.numbers import clipped, counted, listed, percent, plain
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

LONGEST_HEADING = 14


def situation_sentence(scenario: Scenario) -> str:
    """`Home 1-0 Away after 70 minutes.`, with the aggregate, red cards, ground and stakes where they apply."""
    home, away = names = scenario.teams
    match = (
        f"{home} v {away}"
        if scenario.score is None
        else f"{home} {scenario.score[0]}-{scenario.score[1]} {away}"
    )
    parts = [f"{match} {scenario.now.phrase}" if scenario.now is not None else match]
    if scenario.carried_lead and scenario.score is not None:
        lead = scenario.score.home - scenario.score.away + scenario.carried_lead
        parts.append(f"{f'{names[lead < 0]} {abs(lead)} up' if lead else 'level'} on aggregate")
    if any(scenario.red_cards):
        short = zip(names, scenario.red_cards, strict=True)
        parts.append(listed([f"{team} down to {11 - cards}" for team, cards in short if cards]))
    if scenario.conditions.neutral:
        parts.append("neutral ground")
    if scenario.knockout:
        parts.append("a cup tie with extra time" if scenario.conditions.clock.extra_time else "a cup tie")
    elif aims := scenario.aims:
        each = "aims: " + listed([f"{aim} for {team}" for team, aim in zip(names, aims, strict=True)])
        parts.append(f"the aim for both is {aims.home}" if aims.home == aims.away else each)
    elif scenario.points != LEAGUE_STAKES:
        own, other = ("/".join(map(plain, stakes)) for stakes in scenario.points)
        worth = own if own == other else f"{own} to {home} and {other} to {away}"
        parts.append(f"win/draw/loss worth {worth}")
    return "; ".join(parts) + "."


def changes_left_sentence(scenario: Scenario) -> str:
    """It says so where a number is not typed, but is what real benches usually have."""
    (home, away), (ours, theirs) = scenario.teams, (bench.changes for bench in scenario.bench)
    left = f"{counted(ours, 'change')} left" if ours else "no changes left"
    has_begun = scenario.now is not None and scenario.now > KICK_OFF
    is_usual = [has_begun and assumed for assumed in scenario.bench_assumed]
    if is_usual[0] != is_usual[1]:
        as_usual = [", as is usual by now" if one else "" for one in is_usual]
        return f"{home} have {left}{as_usual[0]}. {away} have {theirs}{as_usual[1]}."
    both = f"each bench has {left}" if ours == theirs else f"{home} have {left} and {away} {theirs}"
    if all(is_usual):
        return f"As is usual by now, {both}."
    return f"Each bench has {left}." if ours == theirs else f"{both}."


def standing_chances(scenario: Scenario) -> Chances:
    """With both sides playing on as they are or, on the standard tactics, changing as real benches do."""
    return scenario.chances[scenario.bench.home.playing][scenario.bench.away.playing]


def standing_words(scenario: Scenario) -> str:
    """To follow "if": what `standing_chances` supposes."""
    return "both benches change as usual" if isinstance(scenario.table, StandardTactics) else "nobody changes"


def chances_sentence(scenario: Scenario) -> str:
    """`If nobody changes, the chances for Home are: win 67.0%, draw 20.0%, loss 13.0%.`"""
    chances = standing_chances(scenario)
    win, draw, loss = map(percent, chances)
    level = "draw (shoot-out)" if scenario.conditions.clock.extra_time else "draw"
    sentence = (
        f"If {standing_words(scenario)}, the chances for {scenario.teams.home} are: "
        f"win {win}, {level} {draw}, loss {loss}"
    )
    if scenario.carried_lead:
        sentence += " on aggregate"
    if scenario.knockout or scenario.aims:
        aim = "go through" if scenario.knockout else "its aim"
        sentence += f"; {aim} {percent(expected_points(chances, scenario.points).home)}"
    return f"{sentence}."


def column_names(scenario: Scenario) -> Sides[str]:
    """The teams' names, cut to head a column unless that would make them alike."""
    cut = Sides(*(clipped(team, LONGEST_HEADING) for team in scenario.teams))
    return scenario.teams if cut.home == cut.away else cut
