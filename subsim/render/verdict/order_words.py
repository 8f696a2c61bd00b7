"""Who should commit first, what that adds up to, and how far each switch is from paying."""

import math
from collections.abc import Sequence
from fractions import Fraction

from subsim.analysis.table.orders import MixedPlay, Result
from subsim.games.tables.table import PLAYERS
from subsim.render.common.numbers import chances_text, counted, percent, plain
from subsim.render.common.scenario_words import FREQUENCIES, how_often
from subsim.render.common.terms import AIM, Terms, named, terms_of
from subsim.render.recommendation import share_words
from subsim.render.verdict.words import worth_to_both

_ORDERS = {"first": "Committing first", "second": "Moving second"}


def order_pairs(result: Result) -> list[tuple[Fraction, Fraction]]:
    """Each side's points in the order that it prefers, and in the other."""
    first, second = result.home_first, result.away_first
    return [(max(pair), min(pair)) for pair in ((first.home, second.home), (first.away, second.away))]


def order_terms(result: Result) -> Terms:
    """With the decimals at which the value of the order is the gap between two printed numbers."""
    return terms_of(result.scenario).showing(order_pairs(result))


def order_sentence(result: Result, terms: Terms) -> str:
    """Which order each bench would rather have, and what that is worth to it."""
    teams = result.scenario.teams
    gaps = [terms.printed_gap(*pair) for pair in order_pairs(result)]
    minding = [
        (_ORDERS[prefers], value, team)
        for prefers, value, team in zip(result.prefers, gaps, teams, strict=True)
        if prefers != "either"
    ]
    if not minding:
        return "It makes no difference who commits first."
    if result.kind in ("race", "stand-off"):
        both = (
            f"is worth {terms.amount(gaps[0])} to either side"
            if gaps[0] == gaps[1]
            else worth_to_both(gaps, teams, terms)
        )
        return f"{_ORDERS[result.prefers.home]} {both}."
    return " ".join(f"{order} is worth {terms.amount(value)} to {team}." for order, value, team in minding)


def order_limits(result: Result) -> list[str]:
    """What the value of the order takes for granted."""
    sentences = []
    if any(result.hold_value) and not result.every_switch_is_open:
        sentences.append("That supposes that both could pick any tactic.")
    if result.hangs_on_a_tie:
        sentences.append("That rests on how a tie between tactics is broken.")
    return sentences


def order_sure_sentence(result: Result) -> str | None:
    if result.kind not in ("race", "stand-off") or result.beliefs:
        return None
    order, share = _ORDERS[result.prefers.home], share_words(result.share_same_order)
    return f"{order} stays better for both in {share} of the tables close to this one."


def at_once_lines(ways: tuple[MixedPlay, ...], teams: Sequence[str]) -> list[str]:
    """What each bench plays when neither sees the other's choice, and how often."""
    both = ways[0].home_mix, ways[0].away_mix
    mixes = [{named(tactic): chance for tactic, chance in mix.items() if chance} for mix in both]
    if all(len(mix) == 1 for mix in mixes):
        lines = [" against ".join(tactic for mix in mixes for tactic in mix)]
    else:
        lines = [_how_often(team, mix) for team, mix in zip(teams, mixes, strict=True)]
    return [*lines, "That is one of several ways it can go."] if len(ways) > 1 else lines


def _how_often(team: str, mix: dict[str, Fraction]) -> str:
    first, *others = (f"{tactic} {percent(chance, 0)}" for tactic, chance in mix.items())
    return ", ".join([f"{team} pick {first} of the time", *others])


def season_sentence(result: Result) -> str | None:
    """What the better order adds up to as often as the situation comes up, if that is known, and in every match."""
    scenario, season, terms = result.scenario, result.season, terms_of(result.scenario).rounded
    is_one_off = scenario.knockout and not season.times
    if is_one_off or not any(result.hold_value) or terms.measure == AIM.measure:
        return None
    player = max(PLAYERS, key=lambda side: abs(result.hold_value[side]))
    order, team = _ORDERS[result.prefers[player]].lower(), scenario.teams[player]
    every_match, always = abs(season.every_match[player]), f"came up in all {scenario.matches} matches"
    if season.expected is None or not season.times:
        return f"If this {always} of a season, {order} would add {terms.amount(every_match)} for {team}."
    total, often = terms.amount(abs(season.expected[player])), how_often(season.times)
    expected = f"If this comes up {often} a season, {order} adds {total} for {team}."
    if season.times >= scenario.matches or scenario.knockout:
        return expected
    return f"{expected} If it {always}, it would add {terms.bare(every_match)}."


def season_working(result: Result) -> list[str]:
    scenario, season, terms = result.scenario, result.season, terms_of(result.scenario)
    if scenario.knockout and scenario.times is None:
        return []
    if not any(result.hold_value):
        return ["Over a season it adds up to nothing, however often the situation arises."]
    every_match = worth_to_both(season.every_match, scenario.teams, terms)
    ceiling = f"As a ceiling, if it came up in all {scenario.matches} matches, moving second {every_match}."
    if season.expected is None or season.times is None:
        return [ceiling]
    if scenario.times is None:
        origin = FREQUENCIES["strength" if scenario.strength else "real matches"]
        matches = f"in a season's {plain(Fraction(scenario.matches, 2))} home (or away) matches ({origin})"
    else:
        matches = "a season (typed)"
    expected = worth_to_both(season.expected, scenario.teams, terms)
    return [f"At {counted(season.times, 'time')} {matches}, moving second {expected}.", ceiling]


def far_off_sentence(result: Result) -> str | None:
    if result.reality is None or not result.reality.far_off:
        return None
    return f"Real matches give {chances_text(result.reality.chances, 0)} from here, far from this table."


def reality_sentences(result: Result) -> list[str]:
    check, scenario = result.reality, result.scenario
    if check is None:
        return []
    given = "with teams of this strength" if scenario.strength else "with the teams unknown"
    # The source line of an effects table already names the model.
    if scenario.table_kind != "effects":
        given += f", by a model of {check.source}"
    giver = "Real matches"
    if scenario.conditions.clock.extra_time:
        giver = "League goal rates, assumed to carry on through extra time,"
    sentences = [f"{giver} give {chances_text(check.chances)} from here, {given}."]
    if check.far_off:
        # Rounded down, or the claim would be false.
        gap = plain(Fraction(math.floor(check.gap * 1000), 10), 1)
        sentences.append(f"The table is far off: no cell comes within {gap} percentage points of that.")
    return sentences
