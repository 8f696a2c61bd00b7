"""A league forecast in an analyst's words."""

import math

from subsim.analysis.league.aims import Aim, spelt
from subsim.analysis.league.findings import DrawKind, draw_worth, tie_winners, title_race
from subsim.analysis.league.forecast import AimShift, Forecast, WithGain
from subsim.analysis.league.rules import Ending
from subsim.analysis.league.table import League
from subsim.render.common.numbers import counted, fixed, listed, ordinal, percent
from subsim.render.league.rule_words import on_condition

SCENARIO_COMMENTS = (
    "Try: subsim run THIS-FILE --minute 70 --score 0-0",
    "The points are each side's chance of its aim after its own win, draw and loss.",
    "The odds are chances from the ratings, not a bookmaker's.",
)
_FINISHED: dict[Ending, str] = {
    "final": "finished",
    "plays on": "finished the regular season",
    "cut short": "are",
    "unknown": "are",
}
_STAKES: dict[DrawKind, str] = {
    "nothing at stake": "For {team}, this match makes next to no difference to {aim}.",
    "backwards": "For {team}, a worse result can raise the chance of {aim}: an aim usually starts at place 1.",
    "need the win": "{team} need the win: for {aim}, a draw is worth {share:.0%} of a win.",
    "less": "{team} should value a draw less than usual: for {aim}, it is worth {share:.0%} of a win.",
    "usual": "{team} have about the usual stakes: for {aim}, a draw is worth {share:.0%} of a win.",
    "more": "{team} should value a draw more than usual: for {aim}, it is worth {share:.0%} of a win.",
    "need a draw": "{team} need only a draw: for {aim}, it is worth {share:.0%} of a win.",
}


def chance_text(found: Forecast, team: int, aim: Aim) -> str:
    """What happened in every season simulated, or in none, is still not certain."""
    share = found.chance(team, aim)
    return percent(min(max(share, 1e-9), 1 - 1e-9) if found.settled(team, aim) is None else share, 0)


def place_cell(found: Forecast, team: int, place: int) -> str:
    """In percent, or "=" where a finished season leaves the team level for that place."""
    reach, shown = found.league.reach(team), fixed(100 * found.places[team, place - 1], 0)
    if len(reach) > 1 and not found.league.to_go:
        return "=" if place in reach else ""
    return {"0": "", "100": "99+" if len(reach) > 1 else "100"}.get(shown, shown)


def _dated_name(league: League) -> str:
    return f"{league.name}, before {league.as_of.day} {league.as_of:%B %Y}" if league.as_of else league.name


def setting(league: League) -> str:
    played = counted(len(league.results), "match", "matches")
    return f"{_dated_name(league)}: {played} played, {league.to_go:,} to go"


def title_sentence(found: Forecast) -> str:
    (kind, *teams), league, aim = title_race(found), found.league, found.zones.title
    if kind == "tied":
        return tie_sentence(league, league.unbroken_ties[0])
    first, second = (league.printed[team] for team in teams)
    ours, theirs = (chance_text(found, team, aim) for team in teams)
    points = _points_now(found, teams[0])
    topped = f"{first} topped the regular season" if league.rules.ending == "plays on" else f"{first} are top"
    will_top = "will be top after these matches" if league.rules.is_open_ended else "are sure of first place"
    prize = "top place after these matches" if league.rules.ending == "unknown" else aim.name
    return {
        "won": on_condition(league, f"{first} are champions"),
        "first": on_condition(league, f"{first} {will_top}" if league.to_go else f"{topped}, with {points}"),
        "unrated": "With no results to go on, no team is favourite",
        "close": f"{first} and {second} are neck and neck for {prize}: {ours} and {theirs}",
        "led": f"{first} are favourites for {prize}: {ours}, to {theirs} for {second}",
    }[kind]


def tie_sentence(league: League, teams: list[int]) -> str:
    points = counted(int(league.standings.points[teams[0]]), "point")
    verb = _FINISHED[league.rules.ending]
    level = f"{listed([league.printed[team] for team in teams])} {verb} level on {points}"
    if not league.rules.tie_break:
        return f"{level}, and the tie-break is not known"
    if any(league.order.index(teams[0]) + 1 == place for place in league.rules.deciders):
        return f"{level}, which a play-off settles"
    return f"{level}, and on every tie-break that is counted here"


def tie_break_sentence(league: League, teams: list[int]) -> str:
    """Whom each of the usual rules favours, where the league's own is not known."""
    on_goals, on_meetings = (
        None if team is None else league.printed[team] for team in tie_winners(league, teams)
    )
    if league.rules.tie_break or not (on_goals or on_meetings):
        return ""
    if on_goals == on_meetings:
        return f"{on_goals} would win the tie on both goal difference and head-to-head."
    if on_goals and on_meetings:
        return f"{on_goals} would win the tie on goal difference, and {on_meetings} on head-to-head."
    rule, other = ("goal difference", "head-to-head") if on_goals else ("head-to-head", "goal difference")
    return f"{on_goals or on_meetings} would win the tie on {rule}, and {other} does not settle it."


def level_sentence(league: League, ties: list[list[int]]) -> str:
    if league.rules.tie_break or len(ties) < 2:
        return " ".join(
            f"{tie_sentence(league, tie)}. {tie_break_sentence(league, tie)}".strip() for tie in ties
        )
    places = listed([ordinal(league.order.index(tie[0]) + 1) for tie in ties])
    return f"Teams are level on points for {places}, and the tie-break is not known."


def relegation_sentence(found: Forecast) -> str:
    at_risk, names, zones = found.in_danger, found.league.printed, found.zones
    if not at_risk:
        return ""
    bottom = "last" if zones.relegated == 1 else f"in the bottom {spelt(zones.relegated)}"
    sure = listed([names[team] for team in at_risk if found.settled(team, zones.going_down)])
    in_doubt = [team for team in at_risk if not found.settled(team, zones.going_down)]
    risks = listed([f"{names[team]} ({chance_text(found, team, zones.going_down)})" for team in in_doubt])
    sentences, finish = [], "will finish" if found.league.to_go else "finished"
    if sure and not found.league.to_go and found.league.rules.length_is_guessed and not zones.drop_is_known:
        # True whether or not the season is over, so it needs no condition.
        sentences.append(f"{sure} are {bottom}.")
    elif sure:
        claim = f"{sure} are relegated." if zones.drop_is_known else f"{sure} {finish} {bottom}."
        follows_condition = title_race(found).kind == "won"
        sentences.append(claim if follows_condition else on_condition(found.league, claim))
    if risks and found.league.to_go:
        fate = "join them" if sure else "go down" if zones.drop_is_known else f"finish {bottom}"
        sentences.append(f"Likeliest to {fate}: {risks}.")
    return " ".join(sentences)


def team_sentence(found: Forecast, team: int) -> str:
    league, name, aim = found.league, found.league.printed[team], found.team_aims[0]
    if not league.to_go:
        if ties := [tie for tie in league.unbroken_ties if team in tie]:
            return tie_sentence(league, ties[0])
        verb = _FINISHED[league.rules.ending]
        place = ordinal(league.order.index(team) + 1)
        return on_condition(league, f"{name} {verb} {place}, with {_points_now(found, team)}")
    proviso = ", provided that as many go down as is assumed" if found.zones.rests_on_a_guess(aim) else ""
    return {
        True: on_condition(league, f"{name} are sure of {aim.name}{proviso}"),
        False: on_condition(league, f"{name} have no chance of {aim.name}{proviso}"),
        None: f"The chance of {aim.name} for {name} is {chance_text(found, team, aim)}",
    }[found.settled(team, aim)]


def outlook_sentence(found: Forecast, team: int) -> str:
    if not found.league.to_go:
        return " ".join(
            tie_break_sentence(found.league, tie) for tie in found.league.unbroken_ties if team in tie
        )
    return (
        f"They have {_points_now(found, team)} and can expect {fixed(found.expected_points[team], 1)}. "
        f"Nine times in ten they finish {_likely_places(found, team)}."
    )


def _points_now(found: Forecast, team: int) -> str:
    return counted(int(found.league.standings.points[team]), "point")


def _likely_places(found: Forecast, team: int) -> str:
    return " to ".join(map(ordinal, dict.fromkeys(found.likely_places(team))))


def shift_decimals(shift: AimShift) -> int:
    """The decimals of a percentage that show it to two figures."""
    return min(4, max(1, 1 - math.floor(math.log10(100 * abs(shift.difference))))) if shift.difference else 1


def gain_sentence(found: Forecast, gain: WithGain) -> str:
    shift, name = found.shifts[0], found.league.printed[gain.team]
    if not gain.points and found.from_season:
        return f"Moving second adds no points for {name} in the matches left, so it moves nothing"
    left = counted(int(found.league.matches_left[gain.team]), "match", "matches")
    left = "match" if found.league.matches_left[gain.team] == 1 else left
    span = f"the {left} before the split" if found.league.awaits_split else f"the last {left}"
    points = f"{fixed(abs(gain.points), 2)} {'fewer' if gain.points < 0 else 'more'} points from {span}"
    subject = f"Moving second, worth {points}," if found.from_season else f"Taking {points}"
    chance = f"the chance of {shift.aim.name} for {name}, now {chance_text(found, gain.team, shift.aim)}"
    if not shift.stands_out:
        return f"{subject} makes no measurable difference to {chance}"
    size = fixed(100 * abs(shift.difference), shift_decimals(shift))
    return f"{subject} {'lifts' if shift.difference > 0 else 'cuts'} {chance}, by {size} percentage points"


def gain_size_sentence(shift: AimShift) -> str:
    if not shift.error:
        return "It decided that in none of the seasons played."
    if not shift.stands_out:
        return "The difference is too small to tell from the noise of the simulation."
    return f"It decides about one season in {float(f'{1 / abs(shift.difference):.2g}'):,.0f}."


def stakes_sentence(league: League, team: int, aim: Aim, chances: tuple[float, ...]) -> str:
    win, draw, loss = chances
    kind, share = draw_worth(win, draw, loss, league.rules.draw_share)
    return _STAKES[kind].format(team=league.printed[team], aim=aim.name, share=share)


def usual_stakes_sentence(league: League) -> str:
    return f"In league points, a draw is worth {league.rules.draw_share:.0%} of a win."


def odds_sentence(found: Forecast, fixture: int) -> str:
    win, draw, loss = (percent(chance, 0) for chance in found.chances[fixture])
    return f"A home win is {win} likely, a draw {draw} and an away win {loss}."


def stakes_source(found: Forecast) -> str:
    return f"stakes and strength from {found.seasons:,} simulations of {_dated_name(found.league)}"


def ratings_sentence(found: Forecast) -> str:
    league, with_odds = found.league, found.ratings.with_odds
    credit = f"; {league.credit}" if league.credit else ""
    if not league.to_go:
        return f"The table counts {counted(len(league.results), 'result')}{credit}."
    if league.is_unrated:
        return "With no results, all teams are rated alike. Give last season's file too."
    earlier = f" ({len(league.earlier):,} from earlier seasons)" if league.earlier else ""
    odds = f" and the odds of {with_odds:,}" if with_odds else ", with no odds"
    results = counted(len(league.results) + len(league.earlier), "result")
    return f"Ratings are fitted to {results}{earlier}{odds}{credit}."


def short_ratings_sentence(found: Forecast) -> str:
    league = found.league
    if not league.to_go or league.is_unrated:
        return ratings_sentence(found)
    evidence = "results and odds" if found.ratings.with_odds else "results alone"
    return (
        f"Ratings come from {evidence}; {league.credit}."
        if league.credit
        else f"Ratings come from {evidence}."
    )


def simulation_sentence(found: Forecast) -> str:
    if not found.league.to_go:
        return ""
    return (
        f"The rest is played {counted(found.seasons, 'time')}, allowing for the ratings' own uncertainty, "
        f"on a goal model of {found.ratings.source}."
    )


def source_line(found: Forecast) -> str:
    return f"{ratings_sentence(found)} {simulation_sentence(found)}".strip()
