"""How sure the answer is, in whole sentences for a screen or a figure. A headline has no full stop."""

from fractions import Fraction

from subsim.analysis.sweep.advice_lines import is_settled
from subsim.analysis.sweep.ranking import RangeWeight
from subsim.analysis.sweep.uncertainty import Uncertainty
from subsim.analysis.table.noise import Noise
from subsim.analysis.table.switches import open_switches
from subsim.games.tables.table import PLAYERS
from subsim.games.tables.verdict import Verdict
from subsim.render.common.numbers import counted, fixed, percent
from subsim.render.common.terms import terms_of
from subsim.render.sweep.order_words import LITTLE_AT_STAKE, PREFERENCES, pairing, stance
from subsim.render.sweep.typed_words import range_label, switch_text

_MISJUDGED: dict[Verdict, str] = {"second": "pays for", "either": "is a toss-up for", "first": "costs"}


def _nothing_to_doubt(found: Uncertainty) -> str | None:
    if found.noise.over_ranges and is_settled(found.scenario, found.advised):
        return LITTLE_AT_STAKE
    has_no_order = found.scenario.table.shapes or max(map(len, found.scenario.tactics)) == 1
    if has_no_order and found.advice and all(advice.action == "none" for advice in found.advice):
        return "Neither bench can change, so there is no advice to doubt"
    return None


def uncertainty_headline(found: Uncertainty) -> str:
    scenario, (home, away) = found.scenario, found.scenario.teams
    if reason := _nothing_to_doubt(found):
        return reason
    tables = "the plausible tables" if found.noise.over_ranges else "the tables close to this one"
    if found.about_switches and found.advised:
        advice, *others = found.advised
        team, share = scenario.teams[advice.player], percent(advice.sure, 0)
        holds = f"The advice to {team} holds in {share} of tests"
        return holds + "".join(f", and the advice to {away} in {percent(one.sure, 0)}" for one in others)
    if found.about_switches:
        choosers = [player for player in PLAYERS if open_switches(scenario, player)]
        return f"Among {tables}, {', and '.join(_switch_clause(found, player) for player in choosers)}"
    verdicts = found.typed_verdict
    first, second = (percent(found.sides[player].shares[verdicts[player]], 0) for player in PLAYERS)
    if verdicts.home == verdicts.away and first == second:
        return f"{stance(verdicts, scenario.teams)} in {first} of {tables}"
    if "either" in verdicts and verdicts.home != verdicts.away:
        carer = 1 - verdicts.index("either")
        return (
            f"{scenario.teams[carer]} {PREFERENCES[verdicts[carer]]} in {(first, second)[carer]} of {tables}"
        )
    other = away if verdicts.home == verdicts.away else f"{away} {PREFERENCES[verdicts.away]}"
    return f"{home} {PREFERENCES[verdicts.home]} in {first} of {tables}, and {other} in {second}"


def _switch_clause(found: Uncertainty, player: int) -> str:
    shares, team = found.sides[player].tactics, found.scenario.teams[player]
    likeliest = switch_text(found.scenario, player, shares.index(max(shares)))
    return f"{likeliest} pays for {team} in {percent(max(shares), 0)}"


def noise_sentence(noise: Noise) -> str:
    if noise.over_ranges:
        return "Each number is assumed to lie anywhere in its range."
    if noise.spread is not None:
        return f"Each chance is assumed to be out by up to {counted(noise.spread, 'percentage point')}."
    return (
        f"Each set of chances is assumed to come from {counted(noise.sample_size or 0, 'match', 'matches')}."
    )


def tried(found: Uncertainty) -> str:
    """What the headline's shares are shares of."""
    return "tests" if found.about_switches and found.advised else "the tables"


def tried_sentence(found: Uncertainty) -> str:
    """To follow the headline, and say what it counts."""
    noise, is_tested = found.noise, tried(found) == "tests"
    opening = "Each test redraws every {}," if is_tested else "In those tables, every {} is"
    if found.misjudged or _nothing_to_doubt(found):
        return noise_sentence(noise)
    if noise.over_ranges:
        return f"{opening.format('number')} assumed to lie anywhere in its range."
    if noise.spread is not None:
        return f"{opening.format('chance')} assumed to be out by up to {counted(noise.spread, 'percentage point')}."
    return noise_sentence(noise)


def error_sentence(found: Uncertainty) -> str:
    shares = (share for spread in found.sides for share in spread.shares.values())
    start = f"With {counted(found.draws, 'draw')} (seed {found.seed})"
    if worst := max(map(found.share_error, shares)):
        return (
            f"{start} the Monte Carlo error of a share is at most {fixed(worst * 100, 2)} percentage points."
        )
    return f"{start} none disagreed, so other orders are rarer than about {min(100, 300 / found.draws):.2g}%."


def interval_text(found: Uncertainty, player: int, times: Fraction | int = 1) -> str:
    spread, terms = found.sides[player], terms_of(found.scenario).rounded
    return " to ".join(dict.fromkeys(terms.figure(end * times) for end in (spread.low, spread.high)))


def ranking_sentence(found: Uncertainty) -> str | None:
    if found.by_range:
        if not any(map(found.moves_the_advice, range(len(found.ranges)))):
            return "No one number makes much difference."
        return f"The biggest unknown is {found.range_ranking[0].range.name}."
    if found.about_switches:
        # Cells are ranked by what they do to the order of play, which says nothing of the advice.
        return None
    if (top := found.most_telling) is None:
        return "Pinning down any one number would settle little."
    if isinstance(top, RangeWeight):
        name = range_label(top.range, found.scenario)
    else:
        name = f"what happens in {pairing(found.scenario, top.cell)}"
    return f"The biggest unknown is {name}."


def idle_sentence(found: Uncertainty) -> str | None:
    """Of the numbers that the screen leaves out."""
    moving = [found.moves_the_advice(at) for at in range(len(found.ranges))]
    if not found.by_range or all(moving) or not any(moving):
        return None
    return "Numbers not shown barely alter these gains, but may make another change better."


def misjudged_sentence(found: Uncertainty) -> str | None:
    """Whether moving second pays when each bench goes by a table of its own."""
    if found.misjudged is None:
        return None
    (home, away), (first, second) = found.scenario.teams, (_MISJUDGED[one.prefers] for one in found.misjudged)
    both = f"{first} both" if first == second else f"{first} {home} and {second} {away}"
    return f"If each bench misjudges the table in its own way, moving second {both}."
