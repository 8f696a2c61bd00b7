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
    return f"{SUBJECTS[result.measure]} {_worth_a_season(result)}"


def _worth_a_season(result: SeasonResult) -> str:
    total = result.hold_value
    worth = f"{'costs' if total < 0 else 'is worth'} {terms_for(result.season).amount(abs(total))}"
    return f"{worth if total else 'is worth nothing over'} a season"


def at_one_score(season: Season) -> str:
    """For a total that leaves out the other scores, and so is less than that of `subsim season`."""
    scenario = one_scenario(season)
    return (
        f" at {score_text(scenario.score)} alone"
        if scenario and scenario.score and not season.exclusive
        else ""
    )


def is_of_every_score(season: Season) -> bool:
    """Whether it singles out no score and no team, as with `subsim season` alone."""
    return season.exclusive and season.scenario is None and season.team is None


def is_one_gain(result: SeasonResult) -> bool:
    """Whether it is the gain from moving second in one situation, which the answer can give in full."""
    is_one = len(result.shares) == 1 and result.season.team is None
    return is_one and result.measure == "hold_value" and result.hold_value > 0


def answer_sentences(result: SeasonResult) -> list[str | None]:
    season, terms = result.season, terms_for(result.season)
    if is_of_every_score(season):
        subject = (
            f"{SUBJECTS[result.measure]} {season.entries[0].scenario.needed_situation('a season').now.phrase}"
        )
        worth = _worth_a_season(result) if result.hold_value else "is worth nothing"
        return [f"{subject} {worth}, over {_matches_phrase(season)}.", _condition(result)]
    team = whose(season)
    if not is_one_gain(result):
        total = f"{season_headline(result)} for {team}." if team else f"{season_headline(result)}."
        return [total, _condition(result), _every_match_sentence(result)]
    (share,) = result.shares
    fine = terms_of(share.entry.scenario)
    is_round = float(terms.figure(share.per_match)) == float(fine.figure(share.per_match))
    each_time = (terms if is_round else fine).amount(share.per_match)
    total = (
        f"That is {terms.amount(result.hold_value)} a season if it comes up {how_often(share.entry.times)}"
    )
    if share.entry.times < season.matches:
        total += f", and {terms.bare(result.every_match)} if it came up in all {season.matches} matches"
    return [
        f"Holding a change back, so as to move second, is worth {each_time} each time to {team}.",
        f"{total}.",
        _condition(result),
    ]


def _every_match_sentence(result: SeasonResult) -> str | None:
    """For tables that were typed, whose authors tend to multiply by the length of the season."""
    season, top = result.season, max(result.shares, key=lambda share: abs(share.per_match))
    scenario, ceiling = top.entry.scenario, result.every_match
    if result.measure != "hold_value" or not ceiling or isinstance(scenario.table, StandardTactics):
        return None
    which = "the situation that matters most" if result.shares[1:] else "this"
    amount = terms_for(season).amount(abs(ceiling))
    worth = f"cost {amount}" if ceiling < 0 else f"be worth {amount}"
    return f"If {which} came up in all {season.matches} matches, it would {worth}."


def _condition(result: SeasonResult) -> str | None:
    if result.measure != "hold_value":
        return None
    always_gains = result.hold_value > 0 and all(share.total >= 0 for share in result.shares)
    best_case = ", so it is a best case" if always_gains else ""
    return f"This supposes that the other bench always commits first{best_case}."


def counted_sentence(result: SeasonResult) -> str | None:
    if is_one_gain(result):
        return None
    if is_of_every_score(result.season):
        return "The total counts every score, each as often as it comes up."
    return f"The total counts {counted_phrase(result.season)}."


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
    terms = terms_for(result.season)
    tactics = float(terms.printed_gap(result.hold_value, result.insurance))
    rest = f"tactics {'add' if tactics >= 0 else 'take away'} {terms.bare(abs(tactics))}"
    return f"Cover for injuries is worth {terms.bare(result.insurance)}, and {rest}."


def _matches_phrase(season: Season) -> str:
    matches = counted(sum(season.counted), "match", "matches")
    return (
        f"all {matches}"
        if all(season.counted)
        else f"the {matches} {'at home' if season.counted.home else 'away'}"
    )


def counted_phrase(season: Season) -> str:
    """Which matches and scores the total is for."""
    matches = _matches_phrase(season) + (", home and away" if all(season.counted) else "")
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
    if result.measure != "hold_value":
        yield "--measure moving-second makes one bench commit now, for good."
    elif all(entry.scenario.goal_cells for entry in season.entries):
        yield "--measure change-in-hand lets both benches wait and react to goals."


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
