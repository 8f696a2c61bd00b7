"""The rules that a forecast goes by, and whether each is known or assumed."""

from subsim.analysis.league.aims import Zones, spelt
from subsim.analysis.league.rules import Basis, Ending, Rules, TieBreak
from subsim.analysis.league.table import League
from subsim.render.common.numbers import listed, ordinal

_MEETINGS: dict[Basis, str] = {
    "listed": "Each pair meets {times}, as listed.",
    "given": "Each pair meets {times}, as given.",
    "competition": "Each pair meets {times} in this competition.",
    "earlier season": "Each pair meets {times}, going by an earlier season.",
    "seen": "Each pair meets {times}, going by the results.",
    "assumed": "Each pair is assumed to meet {times}, in a double round robin.",
}
_ENDINGS: dict[Ending, str] = {
    "final": "",
    "plays on": "This regular season does not decide the title.",
    "cut short": "With matches cancelled, the league may settle its places another way.",
    "unknown": "The file does not show whether the season ends there.",
}
_UNKNOWN_SPLIT = "This table stops at the split, where some leagues halve the points."
_HEAD_TO_HEAD = ("head-to-head points", "head-to-head goal difference")
TIE_BREAKERS: dict[TieBreak | None, tuple[str, ...]] = {
    None: ("goal difference", "goals scored", "lots"),
    "goal-difference": ("goal difference", "goals scored", "lots"),
    "head-to-head": (*_HEAD_TO_HEAD, "goal difference", "goals scored", "lots"),
    "goal-difference alone": ("goal difference", "lots"),
}


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{spelt(count)} times")


def schedule_sentences(league: League) -> list[str]:
    rules = league.rules
    meetings = (
        _MEETINGS[rules.basis].format(times=_times(rules.meetings))
        if rules.meetings
        else "The fixtures are those listed."
    )
    ending = _UNKNOWN_SPLIT if rules.unknown_split else _ENDINGS[rules.ending]
    points = (
        "" if rules.win_points == Rules.win_points else f"A win is worth {spelt(rules.win_points)} points."
    )
    return list(filter(None, [meetings, _split_sentence(rules), _unlisted_sentence(league), ending, points]))


def _unlisted_sentence(league: League) -> str:
    if not league.inferred:
        return ""
    if league.inferred == 1:
        return f"That adds 1 unlisted fixture, {' v '.join(league.printed[team] for team in league.unlisted[0])}."
    return f"That adds {league.inferred:,} unlisted fixtures."


def venues_sentence(league: League) -> str:
    is_odd = league.inferred and (league.rules.meetings or 0) % 2
    return "The venues of fixtures that are not listed are guessed." if is_odd or league.awaits_split else ""


def on_condition(league: League, claim: str) -> str:
    """A claim of certainty, which must not rest on a guess at the rules without saying so."""
    rules = league.rules
    if not rules.meetings or not rules.length_is_guessed or rules.is_open_ended:
        return claim
    if not league.to_go:
        return f"If the file holds the whole season, {claim}"
    return f"If each pair meets {_times(rules.meetings)}, {claim}"


def _split_sentence(rules: Rules) -> str:
    if not rules.split:
        return ""
    if len(rules.split) == 2:
        return f"Then the top {spelt(rules.split[0].teams)} and the rest play on apart, and cannot cross."
    sizes = listed([spelt(group.teams) for group in rules.split if group.meetings])
    return f"Then groups of {sizes} play on apart, and cannot cross."


def zones_sentence(zones: Zones) -> str:
    count = spelt(zones.top)
    if zones.promoted:
        top = f"The top {count} go up"
    else:
        teams = f"{count} {'team' if zones.top == 1 else 'teams'}"
        top = f"The top group is {teams}" if zones.top_is_known else f"The top group is taken as {teams}"
    return f"{top}. {_drop_sentence(zones)}"


def _drop_sentence(zones: Zones) -> str:
    is_one = zones.relegated == 1
    bottom = f"The bottom {'team' if is_one else spelt(zones.relegated)}"
    go_down = f"{bottom} {'goes' if is_one else 'go'} down"
    if zones.play_off and zones.is_final:
        automatically = go_down if zones.relegated else "No team goes straight down"
        return f"{automatically}, and {ordinal(zones.last_safe + 1)} plays off to stay up."
    if not zones.relegated:
        return "No team is counted as going down."
    return (
        f"{go_down}." if zones.drop_is_known else f"{bottom} {'is' if is_one else 'are'} assumed to go down."
    )


def ties_sentence(league: League) -> str:
    order = ", then ".join(TIE_BREAKERS[league.rules.tie_break])
    if league.rules.tie_break:
        return f"The forecast splits teams that are level on points by {order}."
    if league.unbroken_ties:
        return (
            f"The tie-break is not known, so half the seasons played go by head-to-head, and half by {order}."
        )
    return f"The tie-break is not known, so the chances assume {order}."


def deductions_sentence(league: League) -> str:
    taken = [
        f"{points} from {league.printed[league.teams.index(team)]}"
        for team, points in league.deductions.items()
    ]
    return f"Points deducted: {listed(taken)}." if taken else ""


def options_hint(league: League, zones: Zones) -> str:
    """The options that would replace a guess."""
    rules = league.rules
    if rules.unknown_split:
        return f"If all points carry over, give --split {rules.unknown_split[0].teams} for the whole season."
    guesses = {
        "--meetings": rules.length_is_guessed or rules.ending == "unknown",
        "--split": rules.ending == "unknown"
        or (rules.ending == "plays on" and rules.basis == "earlier season"),
        "--tie-break": not rules.tie_break,
        "--top": not zones.top_is_known,
        "--relegated": zones.is_final and not zones.drop_is_known,
    }
    options = [option for option, is_guessed in guesses.items() if is_guessed]
    if options:
        return f"Set the rules with {listed(options if league.deductions else [*options, '--deduct'])}."
    return "" if league.deductions else "Give any points deductions with --deduct."
