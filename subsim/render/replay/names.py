"""What a replay calls a match, a minute, a window and a verdict."""

import re
from collections.abc import Sequence

from subsim.analysis.replay.chronicle import Chronicle
from subsim.analysis.replay.result import JudgedWindow, Replay
from subsim.analysis.replay.states import MatchState, Window
from subsim.analysis.replay.verdicts import Judgement
from subsim.football.clock import END_OF_NORMAL_TIME, EXTRA_TIME_INTERVAL, Minute
from subsim.football.record import Event, readable
from subsim.football.sides import SIDES
from subsim.render.common.numbers import Number, ordinal, percent
from subsim.render.common.scenario_words import score_text
from subsim.render.common.terms import Terms, terms_of
from subsim.scenario.scenario import Scenario

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_INITIALS_LAST = re.compile(r"([^.,]{2,}),? (?![JS]n?r\.)((?:[ -]?[^\W\d]{1,3}\.)+)")
_SIZES = {1: "change", 2: "double change", 3: "triple change"}
_LABELS: dict[Judgement, tuple[str, str]] = {
    "right": ("right call", "probably right"),
    "late": ("right, but late", "probably late"),
    "early": ("too early", "probably early"),
    "too many": ("too many", "probably too many"),
    "poor": ("poor call", "probably poor"),
    "toss-up": ("toss-up", "toss-up"),
}
"""If it is firm, and if not."""


def spelt(count: int, noun: str = "", plural: str = "") -> str:
    word = _COUNTS[count] if count < len(_COUNTS) else f"{count:,}"
    return f"{word} {noun if count == 1 else plural or noun + 's'}" if noun else word


def opened(sentence: str) -> str:
    """With a capital. Not for a sentence that starts with a name."""
    return sentence[:1].upper() + sentence[1:]


def player_name(name: str) -> str:
    """Some sources write `Havertz K.`, and a paper `K. Havertz`."""
    found = _INITIALS_LAST.fullmatch(name)
    return f"{found[2]} {found[1]}" if found else name


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def units(scenario: Scenario) -> Terms:
    """One rounding, wherever a replay gives what something was worth."""
    return terms_of(scenario).rounded


def measure(replay: Replay) -> str:
    """What a worth is added to, or taken off."""
    if replay.scenario.knockout:
        return f"their chance of {aim(replay)}"
    return "their chance of their aim" if replay.scenario.aims else "their expected result"


def a_share(share: Number) -> str:
    """`a 3%`, `an 80%`, `under a 1%`."""
    whole = round(100 * float(share))
    if (whole == 0 and share > 0) or (whole == 100 and share < 1):
        return "over a 99%" if whole else "under a 1%"
    return f"{'an' if whole in (8, 11, 18, *range(80, 90)) else 'a'} {percent(share, 0)}"


def leads_on(replay: Replay) -> bool:
    return replay.scenario.knockout and not replay.record.is_final


def aim(replay: Replay) -> str:
    return "going through" if leads_on(replay) else "winning"


def success(replay: Replay) -> str:
    return "went through" if leads_on(replay) else "won"


def benches_at(lead: int) -> str:
    if not lead:
        return "benches that are level"
    margin = "a goal" if abs(lead) == 1 else "two or more goals"
    return f"benches that are {margin} {'up' if lead > 0 else 'down'}"


def when(now: Minute) -> str:
    """`in the 65th minute`, `in added time (90+2)`, `at half-time`."""
    if now == END_OF_NORMAL_TIME:
        return "at the start of extra time"
    if now == EXTRA_TIME_INTERVAL:
        return "midway through extra time"
    if now.is_break or not now.played:
        return now.phrase
    return f"in added time ({now})" if now.added else f"in the {ordinal(now.played)} minute"


def until(now: Minute) -> str:
    """`the 81st minute`, `90+2`. Not for a break."""
    return str(now) if now.added else f"the {ordinal(now.played)} minute"


def marked(now: Minute) -> str:
    """`65'`, `90+4'`, `HT`."""
    if now == END_OF_NORMAL_TIME:
        return "Before ET"
    return now.label if now.is_break else f"{now}'"


def high_first(score: Sequence[int]) -> str:
    return f"{max(score)}-{min(score)}"


def players_left(lost: int) -> str:
    return spelt(11 - lost)


def score_line(chronicle: Chronicle) -> str:
    (home, away), record = chronicle.scenario.teams, chronicle.record
    line = f"{home} {score_text(chronicle.end.score)} {away}"
    if chronicle.ended_by_a_goal:
        line += " by a golden goal"
    elif chronicle.has_extra_time:
        line += " after extra time"
    return line + (f", {score_text(record.shoot_out)} on penalties" if record.shoot_out else "")


def is_on_aggregate(chronicle: Chronicle) -> bool:
    return bool(chronicle.scenario.carried_lead or chronicle.stakes.away_goals)


def setting_parts(chronicle: Chronicle) -> list[str]:
    record, scenario = chronicle.record, chronicle.scenario
    parts = [score_line(chronicle)]
    lead = chronicle.own_lead(0, chronicle.end)
    if chronicle.is_on_away_goals(chronicle.end):
        parts.append(f"{scenario.teams[lead < 0]} won on away goals")
    elif is_on_aggregate(chronicle):
        parts.append(
            f"{scenario.teams[lead < 0]} {abs(lead)} up on aggregate" if lead else "level on aggregate"
        )
    day = f"{record.date.day} {record.date:%B %Y}" if record.date else ""
    stage = record.stage[:-1] if record.stage.casefold().endswith("-finals") else record.stage
    return [part for part in (*parts, readable(record.competition), stage, day) if part]


def standing(chronicle: Chronicle, player: int, moment: MatchState) -> str:
    """`2-0 down`, `level at 1-1 with ten men`, from one side's point of view."""
    lead, high, low = chronicle.own_lead(player, moment), max(moment.score), min(moment.score)
    direction = "up" if lead > 0 else "down"
    if chronicle.is_on_away_goals(moment):
        words = f"{'ahead' if lead > 0 else 'behind'} on away goals"
    elif is_on_aggregate(chronicle):
        words = f"{spelt(abs(lead))} {direction} on aggregate" if lead else "level on aggregate"
    else:
        words = f"{high}-{low} {direction}" if lead else f"level at {high}-{low}"
    own, other = moment.red_cards[player], moment.red_cards[1 - player]
    if own:
        words += f" with {players_left(own)} players"
    if other:
        words += f" against {players_left(other)}"
    return words


def size_name(window: Window) -> str:
    count = len(window.events)
    return _SIZES.get(count) or f"{spelt(count)}-player change"


def names_on(events: Sequence[Event]) -> list[str]:
    """Where nobody is named, positions stand in, or else a count."""
    if all(event.on for event in events):
        return [player_name(event.on) for event in events]
    if all(event.on_position and event.off_position for event in events) and not any(
        one.on for one in events
    ):
        return [f"{event.on_position} for {event.off_position}" for event in events]
    named = [player_name(event.on) for event in events if event.on]
    return [*named, spelt(len(events) - len(named), "other" if named else "change")]


def players_on(window: Window) -> list[str]:
    """For a sentence."""
    named = [player_name(event.on) for event in window.events if event.on]
    if unnamed := len(window.events) - len(named):
        named.append(spelt(unnamed, "other" if named else "player"))
    return named


def tactic_name(chronicle: Chronicle, window: Window) -> str | None:
    """What the side played afterwards, if that is known."""
    return chronicle.scenario.tactics[window.player][window.after.tactic] if window.after.is_known else None


def purpose_label(chronicle: Chronicle, change: JudgedWindow) -> str:
    window = change.window
    if window.force == "perhaps injury" and window.events[1:]:
        return "reason unknown"
    if window.force:
        return "penalties near" if window.force == "shoot-out" else window.force
    if window.reading == "table" and not window.is_like_for_like:
        return ""
    if window.reading == "positions" and not window.is_like_for_like:
        return (
            f"{'perhaps' if window.is_guess else 'more'} {'attacking' if window.shift > 0 else 'defensive'}"
        )
    return "like for like" if window.is_like_for_like else tactic_name(chronicle, window) or ""


def verdict_label(change: JudgedWindow) -> str:
    """Empty unless the change was a graded switch."""
    grade = change.grade
    return _LABELS[grade.verdict][not grade.firm] if grade and grade.is_switch else ""


def moment_sentences(chronicle: Chronicle, minute: Minute) -> list[str]:
    """To head the moment's scenario."""
    moment, teams = chronicle.facing(minute), chronicle.scenario.teams
    pending = chronicle.changes_facing(minute)
    when_then = (
        moment.now.phrase if moment.now.is_break or minute.played > moment.now.played else minute.phrase
    )
    setting = f"{teams.home} {score_text(moment.score)} {teams.away} {when_then}"
    sentences = [f"{setting}, before the changes made then." if pending else f"{setting}."]
    for window in pending:
        if not window.before.same_state_as(moment):
            state = standing(chronicle, window.player, window.before)
            sentences.append(
                f"{teams[window.player]} changed earlier in that minute, when they were {state}."
            )
    for event in chronicle.record.events or ():
        if event.type == "red" and not event.is_card and event.minute <= moment.now:
            team = teams[SIDES.index(event.side)]
            sentences.append(f"{team} had lost a player to injury, which a scenario counts as a red card.")
    if not chronicle.is_sure_of(moment.now):
        sentences.append("The record may be missing a red card or a change that had come by then.")
    if any(bench.in_doubt for bench in moment.benches):
        sentences.append("The laws are assumed, so a bench may have had fewer changes than these.")
    for team, own, bench in zip(teams, chronicle.scenario.tactics, moment.benches, strict=True):
        if bench.changes > (most := chronicle.scenario.laws.allowance(moment.now).changes):
            sentences.append(
                f"{team} had {spelt(bench.changes, 'change')} left after the concussion, "
                f"but a scenario holds only {spelt(most)}."
            )
        if bench.is_known and bench.steps in (-1, 1):
            sentences.append(
                f'That {team} were playing "{own[bench.tactic]}" is a guess from listed positions.'
            )
        if not bench.is_known:
            sentences.append(
                f'{possessive(team)} tactics are not known, so they are set to "{own[bench.tactic]}".'
            )
    return sentences
