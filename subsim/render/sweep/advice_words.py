"""Sweeps of the recommendation, in plain words. A headline has no full stop."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from subsim.analysis.advice.flips import Told
from subsim.analysis.advice.recommendation import Recommendation, forecast_of
from subsim.analysis.sweep.advice_lines import (
    AdviceFlip,
    AdviceLine,
    Spell,
    by_own_lead,
    is_settled,
    nearest_advice_flips,
    percent_change,
)
from subsim.analysis.sweep.dials import Dial
from subsim.games.tables.table import PLAYERS
from subsim.goals.changes import FRESH_LEGS
from subsim.render.common.numbers import listed, plain, spelled
from subsim.render.common.scenario_words import lead_label
from subsim.render.move_words import doing_words, minute_words, move_words
from subsim.render.recommendation import waits
from subsim.render.sweep import typed_words
from subsim.render.sweep.order_words import LITTLE_AT_STAKE
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics

MORE_THAN_WHAT = '"More" and "less" compare with not making that change.'
_DOES = {"scored": "scores", "conceded": "concedes"}
_WHEN = {"attack": "when attacking", "defend": "when defending", FRESH_LEGS: "with each substitute"}


def change_words(advice: Recommendation) -> str:
    """What kind of change it is, however many come on."""
    move = advice.move
    if move is None:
        if advice.action == "none":
            return "play on"
        return (
            "wait"
            if waits(advice)
            else "commit to the tactic in play"
            if advice.commits
            else "make no change"
        )
    if move.subs:
        return move_words(replace(move, changes=1), off=False)
    if move.switches:
        return move_words(replace(move, changes=1, subs=(), picks=()))
    return "bring on fresh legs"


def gist_words(told: Told) -> str:
    """`attack`, `attack later`, `switch to "press" now`, `make no change`."""
    change = change_words(told.advice)
    return f"{change} {told.gist.action}" if told.gist.action in ("now", "later") else change


def timed_words(told: Told) -> str:
    """`attack now`, `attack from minute 75`. A minute that only the bound on plans sets is never given."""
    advice, change = told.advice, change_words(told.advice)
    if advice.at is None or advice.last is None:
        return gist_words(told)
    if advice.action == "now" and not advice.is_unhurried:
        return f"{change} now"
    if advice.action == "now" or advice.is_bound:
        return f"{change} by {minute_words(advice.last)}"
    return f"{change} from {minute_words(advice.at)}"


def _signed(value: float, places: int) -> str:
    rounded = round(value, places)
    return f"+{plain(rounded, places)}" if rounded > 0 else plain(rounded, places)


def change_text(multiplier: float) -> str:
    return f"{_signed(100 * (multiplier - 1), 1)}%"


def value_text(dial: Dial, value: float) -> str:
    """Short enough for an axis."""
    if dial.minutes:
        return str(dial.minutes[round(value)])
    if dial.scorer or dial.shift:
        return f"{plain(value, 1)}%" if dial.shift else plain(value)
    return _signed(value, 1) if dial.kind == "strength" else f"{_signed(percent_change(value), 0)}%"


def more_or_less(*multipliers: float) -> str:
    """`7% more`, `3% to 5% less`, `2% less to 1% more`."""
    low, high = percent_change(min(multipliers)), percent_change(max(multipliers))
    if low < 0 < high:
        return f"{-low}% less to {high}% more"
    if low == high == 0:
        return "the same"
    (near, far), way = sorted((abs(low), abs(high))), "more" if high > 0 else "less"
    if near == far:
        return f"{far}% {way}"
    return f"{near}% to {far}% {way}" if near else f"up to {far}% {way}"


def values_text(dial: Dial, *ends: float) -> str:
    return (
        more_or_less(*ends)
        if dial.kind == "assumption"
        else " to ".join(dict.fromkeys(value_text(dial, end) for end in ends))
    )


def spell_text(dial: Dial, spell: Spell) -> str:
    return values_text(dial, spell.low, spell.high)


def whole_text(line: AdviceLine) -> str:
    return values_text(line.dial, line.spells[0].low, line.spells[-1].high)


def subject(scenario: Scenario, dial: Dial) -> str:
    return dial.name if dial.kind == "assumption" else typed_words.dial_label(dial, scenario)


def consequence(scenario: Scenario, flip: AdviceFlip) -> str:
    told, team = flip.spell.told[flip.player], scenario.teams[flip.player]
    then = f"{team} {should(scenario, flip.player)} {gist_words(told)}"
    advice, before = told.advice, flip.line.as_it_stands[flip.player].advice.move
    if before and before.switches and advice.move and not advice.move.switches:
        return f"{then} without {doing_words(replace(before, changes=1, subs=(), picks=()))}"
    return then


def flip_headline(scenario: Scenario, flip: AdviceFlip) -> str:
    dial, then = flip.line.dial, consequence(scenario, flip)
    if dial.range and dial.range.key:
        change, end = dial.range.key
        return f"If a side {_DOES[end]} {spell_text(dial, flip.spell)} {_WHEN[change]}, {then}"
    near, far = sorted((flip.spell.low, flip.spell.high), key=lambda end: abs(end - dial.typed))
    return f"{typed_words.supposing(dial, scenario, near, far, closed=True)}, {then}"


def estimate_sentence(scenario: Scenario, dial: Dial) -> str | None:
    if dial.minutes:
        return None
    if dial.range and dial.range.key:
        return f"The estimate is that it {_DOES[dial.range.key[1]]} {more_or_less(dial.typed)}."
    return f"As given, {subject(scenario, dial)} is {value_text(dial, dial.typed)}."


def defending_sentence(scenario: Scenario, lines: Sequence[AdviceLine]) -> str | None:
    """A fitted figure that a reader would take for a slip."""
    for dial in (line.dial for line in lines):
        is_fitted = (
            dial.range
            and dial.range.key == ("defend", "conceded")
            and isinstance(scenario.table, StandardTactics)
            and not scenario.table.changes_typed
        )
        if is_fitted and percent_change(dial.typed) >= 0:
            return "Surprisingly, real sides that defend are not seen to concede less."
    return None


def nothing_to_test(scenario: Scenario, lines: Sequence[AdviceLine]) -> str | None:
    if all(told.gist.action == "none" for line in lines for spell in line.spells for told in spell.told):
        return "Neither bench can change, so no number makes any difference"
    return LITTLE_AT_STAKE if is_settled(scenario, (told.advice for told in lines[0].as_it_stands)) else None


def lines_headline(scenario: Scenario, lines: Sequence[AdviceLine]) -> str:
    if len(lines) > 1:
        if reason := nothing_to_test(scenario, lines):
            return reason
        numbers = f"the {spelled(len(lines))} numbers {'behind it' if scenario.table.shapes else 'tried'}"
        count = sum(len(line.spells) > 1 for line in lines)
        if not count:
            return f"The advice survives a plausible error in any one of {numbers}"
        if count == 1:
            return f"The advice could change with a plausible error in just one of {numbers}"
        return f"The advice could change with a plausible error in any one of {spelled(count)} numbers"
    if flips := nearest_advice_flips(lines):
        return flip_headline(scenario, flips[0])
    if lines[0].dial.minutes:
        return f"At this score, the next change is the same at any minute from {whole_text(lines[0])}"
    return f"The advice is the same wherever {subject(scenario, lines[0].dial)} lies, from {whole_text(lines[0])}"


def should(scenario: Scenario, player: int) -> str:
    return "would" if forecast_of(scenario, player) else "should"


def situations_headline(scenario: Scenario, lines: Sequence[AdviceLine]) -> str:
    """The next change when behind, level and ahead: for both benches if they agree, or else for one."""
    plans = [_by_lead(scenario, lines, player) for player in PLAYERS]
    if plans[0] == plans[1]:
        return f"In the second half, either side {plans[0]}"
    player = int(bool(forecast_of(scenario, 0)))
    return f"In the second half, {scenario.teams[player]} {plans[player]}"


def _by_lead(scenario: Scenario, lines: Sequence[AdviceLine], player: int) -> str:
    leads_by_change: dict[str, list[str]] = {}
    mostly = []
    for lead, line in by_own_lead(lines, player).items():
        changes = Counter(change_words(spell.told[player].advice) for spell in line.spells)
        leads_by_change.setdefault(changes.most_common(1)[0][0], []).append(lead_label(lead))
        if len(changes) > 1:
            mostly = ["mostly"]
    *first, last = (f"{change} when {listed(leads, 'or')}" for change, leads in leads_by_change.items())
    return " ".join([should(scenario, player), *mostly, f"{', '.join(first)}, and {last}" if first else last])
