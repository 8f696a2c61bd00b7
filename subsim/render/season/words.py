"""A season's value in plain words: whose it is, which matches it counts, and the luck beside it."""

from collections.abc import Iterator

from subsim.analysis.season.totals import Season, SeasonResult
from subsim.football.clock import KICK_OFF
from subsim.render.common.numbers import Number, counted, listed
from subsim.render.common.scenario_words import FREQUENCIES, given_name, how_often, score_text, source_line
from subsim.render.common.terms import LEAGUE, Terms, terms_of
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

POLICIES = {
    "hold_value": ("moving second", "committing first"),
    "change_in_hand": ("with a change in hand", "with one fewer"),
    "last_change": ("keeping it", "making it at once"),
}
SUBJECTS = {
    "hold_value": "Moving second",
    "change_in_hand": "A change in hand",
    "last_change": "Keeping the last change",
}
PARTS = ("Cover for an injury", "The chance to answer a goal", "Fresh legs given up")


def one_scenario(season: Season) -> Scenario | None:
    """The scenario that the whole season is about, if there is one. A league's fixtures each have their own."""
    if season.team:
        return None
    first = season.entries[0].scenario
    same = all(entry.scenario == first for entry in season.entries)
    return season.scenario or (first if same else None)


def terms_for(season: Season) -> Terms:
    used = {terms_of(entry.scenario) for entry in season.entries}
    return (used.pop() if len(used) == 1 else LEAGUE).rounded


def title(season: Season) -> str:
    if not season.team:
        return season.name
    is_unnamed = season.scenario is not None and not given_name(season.scenario)
    return f"{season.team}'s season" + ("" if is_unnamed else f": {season.name}")


def whose(season: Season) -> str | None:
    if season.team:
        return season.team
    if all(season.counted):
        # A team plays on both benches, and keeps the name that it has at home.
        named = {entry.scenario.teams.home for entry in season.entries if entry.side == "home"} - {"Home"}
    else:
        named = {entry.scenario.teams[entry.side == "away"] for entry in season.entries}
    return named.pop() if len(named) == 1 else None


def season_headline(result: SeasonResult) -> str:
    total = result.hold_value
    worth = f"{'costs' if total < 0 else 'is worth'} {terms_for(result.season).amount(abs(total))}"
    return f"{SUBJECTS[result.measure]} {worth if total else 'is worth nothing over'} a season"


def at_one_score(season: Season) -> str:
    """For a total that leaves out the other scores, and so is less than that of `subsim season`."""
    scenario = one_scenario(season)
    return (
        f" at {score_text(scenario.score)} alone"
        if scenario and scenario.score and not season.exclusive
        else ""
    )


def worth_sentence(result: SeasonResult) -> str:
    worth, team = season_headline(result), whose(result.season)
    if team:
        worth = f"{worth} for {team}"
    return (
        f"{worth}, if the other bench always commits first."
        if result.measure == "hold_value"
        else f"{worth}."
    )


def best_case_sentence(result: SeasonResult) -> str | None:
    always_gains = result.hold_value > 0 and all(one.total >= 0 for one in result.shares)
    if result.measure == "hold_value" and always_gains:
        return "This is a best case, since they may wait too."
    return None


def keeping_sentence(result: SeasonResult) -> str | None:
    if result.measure != "last_change":
        return None
    return "It is kept for an injury, a goal or a better minute, but only at scores where that pays."


def range_sentence(result: SeasonResult) -> str | None:
    terms = terms_for(result.season)
    if result.range is None or not any(float(terms.figure(end)) for end in result.range):
        return None
    low, high = (f"a {'loss' if end < 0 else 'gain'} of {terms.bare(abs(end))}" for end in result.range)
    return f"The plausible range is from {low} to {high}."


def split_sentence(result: SeasonResult) -> str | None:
    if result.insurance is None:
        return None
    terms, tactics = terms_for(result.season), result.hold_value - result.insurance
    rest = f"tactics {'add' if tactics >= 0 else 'take away'} {terms.bare(abs(tactics))}"
    return f"Cover for injuries is worth {terms.bare(result.insurance)}, and {rest}."


def counted_phrase(season: Season) -> str:
    """Which matches and scores the total is for."""
    matches = counted(sum(season.counted), "match", "matches")
    if all(season.counted):
        matches = f"all {matches}, home and away"
    else:
        matches = f"the {matches} {'at home' if season.counted.home else 'away'}"
    if season.exclusive and (now := season.entries[0].scenario.now):
        return matches if now == KICK_OFF else f"{matches}, at every score {now.phrase}"
    times = sum(entry.times for entry in season.entries)
    one = len({entry.scenario.name for entry in season.entries}) == 1
    return f"{matches}, where {'this comes' if one else 'these come'} up {how_often(times)}"


def hints(result: SeasonResult) -> Iterator[str]:
    """Why the total may differ from another that the reader has seen."""
    season, scenario = result.season, one_scenario(result.season)
    if scenario and scenario.score and season.exclusive and result.measure == "hold_value":
        yield f"subsim run counts {score_text(scenario.score)} alone."
    if season.scenario and not all(season.counted):
        yield "--side both counts all the matches."
    if result.measure == "hold_value":
        yield "--measure change-in-hand lets both benches wait and react to goals."
    else:
        yield "--measure moving-second makes one bench commit now, for good."


def last_change_hint(result: SeasonResult) -> str | None:
    if result.measure == "hold_value" and all(
        isinstance(entry.scenario.table, StandardTactics) for entry in result.season.entries
    ):
        return "Add --measure last-change to see what keeping the last change is worth."
    return None


def _rounded(times: Number) -> float:
    """As `how_often` rounds it."""
    return round(float(times), 1 if times >= 1 else 4)


def luck_sentence(result: SeasonResult) -> str:
    season, terms = result.season, terms_for(result.season)
    luck, gain = result.holding_back.sd, abs(float(result.hold_value))
    times = sum(season.counted) if season.exclusive else _rounded(sum(one.times for one in season.entries))
    matches = "that match" if times == 1 else f"those {counted(times, 'match', 'matches')}"
    sentence = f"Over {matches}, luck alone is worth about {terms.amount(luck)} either way"
    if float(terms.figure(gain)) and luck > 2 * gain:
        ratio, fate = float(f"{luck / gain:.2g}"), "lost" if result.hold_value < 0 else "gained"
        return f"{sentence}: {ratio:,.0f} times the {terms.figure(gain)} {fate}."
    return f"{sentence}."


def _frequency_origins(season: Season) -> list[str]:
    return sorted({FREQUENCIES[entry.origin] for entry in season.entries})


def frequency_sentence(season: Season) -> str:
    origins = ["typed in" if one == FREQUENCIES["typed"] else one for one in _frequency_origins(season)]
    return f"How often each situation comes up is {listed(origins, 'or')}."


def season_sources(result: SeasonResult) -> list[str]:
    season = result.season
    lines = [
        *dict.fromkeys(source_line(entry.scenario) for entry in season.entries),
        f"Frequencies are {listed(_frequency_origins(season), 'or')}.",
    ]
    return [f"Source: {season.source.rstrip('.')}.", *lines] if season.source else lines
