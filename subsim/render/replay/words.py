"""The sentences about one match's changes. None of them credits a change with anything that came after it."""

from subsim.analysis.clock.benches import Lineup
from subsim.analysis.replay.highlights import (
    Extreme,
    Idle,
    Unspent,
    chance_of_aim,
    comeback_of,
    main_story,
    second_half_goal_before,
    told_as_a_call,
)
from subsim.analysis.replay.result import JudgedWindow, NoGrade, Pace, Replay
from subsim.analysis.replay.states import Dugout, Force
from subsim.analysis.replay.verdicts import Delay, Grade, Judgement, Rival
from subsim.goals.break_even import ATTACK as MORE_GOALS
from subsim.goals.break_even import DEFEND as FEWER_GOALS
from subsim.render.baseline.words import change_text
from subsim.render.common.numbers import listed, percent
from subsim.render.common.terms import named
from subsim.render.move_words import doing_words, minute_words
from subsim.render.replay import names
from subsim.render.replay.names import a_share, possessive, spelt, units, when
from subsim.scenario.move import Move
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import AS_IS, ATTACK, DEFEND

_JUDGEMENTS: dict[Judgement, tuple[str, str]] = {
    "right": ("was the right call", "was probably the right call"),
    "late": ("was right, but came late", "was probably right, but late"),
    "early": ("came too early", "probably came too early"),
    "too many": ("left too little on the bench", "probably left too little on the bench"),
    "poor": ("was a poor call", "was probably a poor call"),
    "toss-up": ("hardly moved the odds", "was a toss-up"),
}
"""If it is firm, and if not."""
_RIVALS: dict[Rival, str] = {
    "same tactic": "playing on as they were",
    "waiting": "waiting",
    "fewer players": "using fewer players",
}
_PACES: dict[Pace | None, str] = {
    "after a red card": "after a red card",
    "first half": "earlier than most benches",
    "earlier": "earlier than most benches",
    "usual": "at about the usual time",
    "later": "later than most benches",
}
_STOPS = {1: "first", 2: "second", 3: "third"}
_NO_GRADES: dict[NoGrade, str] = {
    "injury": "It was for an injury, so it has no grade.",
    "concussion": "It was for a concussion, so it has no grade.",
    "goalkeeper": "A goalkeeper came on or off, so it has no grade.",
    "perhaps injury": "It may have been for an injury, so it has no grade.",
    "match ungraded": "",
    "beyond the laws": "It was beyond the changes or windows that are known to have been allowed, so it has no grade.",
    "record unsure": "The record may be missing a red card or a change by then, so it has no grade.",
    "tactics unknown": "It was like for like, but the side's tactics by then are not known, so it has no grade.",
    "purpose unknown": "What it was for is not known, so it has no grade.",
}
_STANDARD_PURPOSES = {
    AS_IS: "went back to their usual game with",
    ATTACK: "pushed forward with",
    DEFEND: "dropped back with",
}
_FORCED_PURPOSES: dict[Force, str] = {
    "injury": "covered for injury with",
    "concussion": "covered for concussion with",
    "goalkeeper": "changed in goal with",
    "perhaps injury": "brought on",
}


def headline(replay: Replay) -> str:
    teams, story = replay.scenario.teams, main_story(replay)
    if story is None:
        if not any(bench.changes for bench in replay.scenario.bench):
            return "No changes were allowed"
        return _no_change_clause(replay)
    team = teams[story.player]
    if isinstance(story, Idle):
        return f"{team} made no change in 90 minutes"
    if isinstance(story, Extreme):
        return _comeback_clause(replay, story)
    if isinstance(story, Unspent):
        unused = f"{spelt(replay.unused[story.player], 'change')} unused"
        return (
            f"{team} lost with at least {unused}"
            if replay.may_have_had_more
            else f"{team} lost with {unused}"
        )
    if isinstance(story, Delay):
        return f"{team} needed a change from {minute_words(story.first.now)}, and did not make it"
    if grade := told_as_a_call(story):
        return verdict_clause(replay, story, grade)
    if replay.record.missing_from is not None:
        return f"{team} made a change {when(story.now)}, and the source may lack others"
    if story.is_slow:
        return f"{team} waited until {names.until(story.now)} to make a change"
    if story.window.force == "perhaps injury":
        return f"{team} made no tactical change after the break"
    if not story.window.has_a_choice:
        return f"{team} made no tactical change"
    if not story.is_first:
        verb = "changed again"
    else:
        verb = "moved first," if replay.first_mover == story.player else "first changed"
    return ", ".join(filter(None, [f"{team} {verb} {when(story.now)}", _PACES.get(story.pace)]))


def _no_change_clause(replay: Replay) -> str:
    """A bench is said to have made none only where the other's show that the source lists changes."""
    only, record = replay.scenario.teams[replay.players[0]], replay.record
    if replay.chronicle.windows and record.missing_from is None:
        return f"{only} made no change"
    whose = f" by {only}" if replay.chronicle.windows else ""
    return f"The source lists no changes{whose}{' that can be read' if record.rows_lost else ''}"


def opening(replay: Replay) -> tuple[list[str], list[str]]:
    """A screen's answer, and what it rests on. A comeback goes before the winners' own call, and after all else."""
    story, low = main_story(replay), comeback_of(replay)
    came_back = f"{_comeback_clause(replay, low)} of {names.aim(replay)}." if low else ""
    if isinstance(story, Extreme):
        return [came_back], [f"They were {_low_point_words(replay, story)}.", unused_sentence(replay)]
    if isinstance(story, Idle):
        # The table has their first change, which leaves room for what the wait cost.
        wait = [_behind_sentence(story), _custom_sentence(replay, story), _wait_sentence(replay, story)]
        return [f"{headline(replay)}."], [*wait, came_back or unused_sentence(replay)]
    if not (
        low
        and isinstance(story, JudgedWindow)
        and story.player == low.player
        and (grade := told_as_a_call(story))
    ):
        unused = "" if isinstance(story, Unspent) else unused_sentence(replay)
        return [f"{headline(replay)}."], [*standfirst(replay), came_back, unused]
    state = names.standing(replay.chronicle, story.player, story.window.before)
    call = f"Their {_call_words(story, grade)}."
    worth = worth_sentences(replay, story, grade)
    # What a wait cost takes the room of the lesser facts.
    return [came_back, call], worth if worth[1:] else [f"They were {state}.", *worth, unused_sentence(replay)]


def _comeback_clause(replay: Replay, low: Extreme) -> str:
    return f"{replay.scenario.teams[low.player]} came back from {a_share(low.chance)} chance"


def _call_words(change: JudgedWindow, grade: Grade) -> str:
    return f"{names.size_name(change.window)} {when(change.now)} {_JUDGEMENTS[grade.verdict][not grade.firm]}"


def verdict_clause(replay: Replay, change: JudgedWindow, grade: Grade) -> str:
    return f"{possessive(replay.scenario.teams[change.player])} {_call_words(change, grade)}"


def standfirst(replay: Replay) -> list[str]:
    """What the headline rests on."""
    story = main_story(replay)
    if story is None:
        return []
    if isinstance(story, Idle):
        return _idle_sentences(replay, story)
    if isinstance(story, Extreme):
        return [
            f"That was their chance of {names.aim(replay)} when they were {_low_point_words(replay, story)}."
        ]
    if isinstance(story, Unspent):
        return [_last_change_sentence(replay, story.player)]
    if isinstance(story, Delay):
        return due_sentences(replay, story)
    if grade := told_as_a_call(story):
        return [state_sentence(replay, story), *worth_sentences(replay, story, grade)]
    if not story.window.has_a_choice:
        return []
    if story.pace == "usual":
        return [state_sentence(replay, story)]
    return [state_sentence(replay, story), timing_sentence(replay, story)]


def _low_point_words(replay: Replay, low: Extreme) -> str:
    then = replay.chronicle.after(low.now)
    state, made = names.standing(replay.chronicle, low.player, then), then.benches[low.player].made
    return f"{state} {low.now.phrase}, and had made {spelt(made, 'change')}"


def _idle_sentences(replay: Replay, idle: Idle) -> list[str]:
    sentences = [_behind_sentence(idle), _custom_sentence(replay, idle)]
    if later := replay.changes_of(idle.player):
        state = names.standing(replay.chronicle, idle.player, later[0].window.before)
        team = possessive(replay.scenario.teams[idle.player])
        sentences.append(f"{team} first came {when(later[0].now)}, when they were {state}.")
    return list(filter(None, [*sentences, _wait_sentence(replay, idle)]))


def _behind_sentence(idle: Idle) -> str:
    return (
        f"They were behind for {spelt(idle.minutes_behind)} of those minutes." if idle.minutes_behind else ""
    )


def _custom_sentence(replay: Replay, idle: Idle) -> str:
    if idle.usual:
        alike = names.opened(names.benches_at(idle.lead_at_the_break))
        return f"{alike} typically make their first change {when(idle.usual)}."
    theirs = replay.record.count("sub", replay.chronicle.end_of_normal_time.now)[1 - idle.player]
    return f"{replay.scenario.teams[1 - idle.player]} made {spelt(theirs, 'change')} in the 90."


def _wait_sentence(replay: Replay, idle: Idle) -> str:
    team = replay.scenario.teams[idle.player]
    if (due := idle.costliest) is None:
        return f"The numbers cannot say whether waiting cost {team} anything."
    move = move_words(replay.scenario, due.player, due.first.benches[due.player], due.lineup)
    cost = units(replay.scenario).amount(due.cost.mid)
    return f"Not {move} from {minute_words(due.first.now)} cost {team} {cost}, on what was known then."


def _last_change_sentence(replay: Replay, player: int) -> str:
    if not (changes := replay.changes_of(player)):
        return "They made none at all."
    state = names.standing(replay.chronicle, player, changes[-1].window.before)
    return f"Their last came {when(changes[-1].now)}, when they were {state}."


def state_sentence(replay: Replay, change: JudgedWindow) -> str:
    team = replay.scenario.teams[change.player]
    state = names.standing(replay.chronicle, change.player, change.window.before)
    if change.chances is None:
        return f"{team} were {state}."
    chance = a_share(chance_of_aim(replay, change.player, change.chances))
    return f"{team} were {state}, with {chance} chance of {names.aim(replay)}."


def swap_sentence(change: JudgedWindow) -> str:
    """A record may not say who replaced whom. A name may end in a full stop."""
    on, off = [event.on for event in change.window.events], [event.off for event in change.window.events]
    if not all(on):
        return ""
    if not all(off):
        return f"{listed(on)} came on."
    return f"{listed(on)} came on, and {listed(off)} came off."


def first_change_sentence(replay: Replay, change: JudgedWindow) -> str:
    """Nothing unless it came unusually early or late."""
    if change.pace not in ("earlier", "later"):
        return ""
    return _against_custom(replay, change)


def _benches_alike(replay: Replay, change: JudgedWindow) -> str:
    return names.benches_at(replay.chronicle.own_lead(change.player, change.window.before))


def _against_custom(replay: Replay, change: JudgedWindow) -> str:
    """A late change may only look late because the score was new."""
    assert change.usual is not None
    is_late = change.pace == "later"
    share = round(100 * (change.usual.share_earlier if is_late else 1 - change.usual.share_earlier))
    count, stop = "nearly all" if share == 100 else f"{share} in 100", _STOPS[change.window.number]
    changes = "first changes" if change.window.number == 1 else f"{stop} rounds of changes"
    own = possessive(replay.scenario.teams[change.player])
    sentence = f"Of {changes} by {_benches_alike(replay, change)}, {count} come "
    sentence += f"{'sooner' if is_late else 'later'} than {own}"
    if is_late and (since := second_half_goal_before(replay, change)):
        score = change.window.before.score
        return f"{sentence}, though it had been {max(score)}-{min(score)} only since {names.until(since)}."
    return f"{sentence}."


def timing_sentence(replay: Replay, change: JudgedWindow) -> str:
    alike = _benches_alike(replay, change)
    if change.half_time_share is not None:
        return f"Of {alike} at the break, {percent(change.half_time_share, 0)} make a change then."
    if change.usual is None or change.pace not in ("earlier", "usual", "later"):
        return ""
    if change.pace == "usual":
        return f"The timing was usual for {alike}."
    return _against_custom(replay, change)


def answer_sentence(replay: Replay, change: JudgedWindow) -> str:
    other = replay.scenario.teams[1 - change.player]
    return f"{other} responded with a substitution {when(change.answered)}." if change.answered else ""


def _effect_words(replay: Replay, worth: float, hedge: str = "") -> str:
    """`added 0.3 percentage points to their chance of going through`"""
    amount = units(replay.scenario).amount(abs(worth))
    if hedge and not amount.startswith("under"):
        amount = f"{hedge} {amount}"
    if worth < 0:
        return f"cut {amount} from {names.measure(replay)}"
    return f"added {amount} to {names.measure(replay)}"


def fresh_legs_sentence(replay: Replay, change: JudgedWindow) -> str:
    if (worth := change.fresh_legs) is None:
        return ""
    return f"The fresh legs may have {_effect_words(replay, worth.mid)}, or made no difference."


def all_fresh_legs_sentence(replay: Replay, player: int) -> str:
    if (worth := replay.fresh_legs(player)) is None:
        return ""
    return f"In all, fresh legs may have {_effect_words(replay, worth)}, or made no difference."


def break_even_sentences(change: JudgedWindow) -> list[str]:
    attack, defend = change.break_even
    if not change.is_sure or change.window.is_forced or (attack is None and defend is None):
        return []
    risk = "any risk" if attack is None else f"conceding up to {change_text(attack)}"
    caution = (
        "could not pay" if defend is None else f"paid only if they conceded at least {change_text(defend)}"
    )
    return [
        f"From there, scoring {change_text(MORE_GOALS)} was worth {risk}.",
        f"Scoring {change_text(FEWER_GOALS)} {caution}.",
    ]


def move_words(scenario: Scenario, player: int, old: Dugout, new: Lineup) -> str:
    """`attacking`, `switching to "push" and bringing on Striker`."""
    coming = tuple(scenario.bench[player].subs[at] for at in new.subs if at not in old.subs)
    if not coming and new.tactic == old.tactic:
        return "changing like for like"
    move = Move(
        tactic=scenario.tactics[player][new.tactic], switches=new.tactic != old.tactic, changes=1, subs=coming
    )
    return doing_words(move)


def purpose_phrase(replay: Replay, change: JudgedWindow) -> str:
    """To stand between a side and the players that it brought on."""
    window = change.window
    if window.force:
        return _FORCED_PURPOSES[window.force] if len(window.events) == 1 else "brought on"
    if window.is_like_for_like:
        return "changed like for like with"
    if window.reading == "positions":
        return _STANDARD_PURPOSES[ATTACK if window.shift > 0 else DEFEND]
    if not (tactic := names.tactic_name(replay.chronicle, window)):
        return "brought on"
    plain = _STANDARD_PURPOSES.get(tactic) if replay.scenario.table.shapes else None
    return plain or f"played {named(tactic)} with"


def worth_sentences(replay: Replay, change: JudgedWindow, grade: Grade) -> list[str]:
    """The gain that a verdict follows from, and how sure it is."""
    window, scenario, terms = change.window, replay.scenario, units(replay.scenario)
    made = Lineup(window.after.tactic, subs=window.after.subs)
    move = move_words(scenario, change.player, window.bench_before, made)
    if window.reading == "positions":
        move = "pushing forward" if window.shift > 0 else "dropping back"
    effect, rival = _effect_words(replay, grade.gain.mid, "about"), _rival_words(scenario, change, grade)
    sentences = [f"On what was known then, {move} {effect}, compared with {rival} ({_how_sure(grade)})."]
    if grade.overdue:
        since, cost = minute_words(grade.overdue.first.now), terms.amount(grade.overdue.cost.mid)
        sentences.append(f"It had been due since {since}, and the wait cost {cost}.")
    return sentences


def _how_sure(grade: Grade) -> str:
    return f"{percent(grade.comparison.agreeing, 0)} sure"


def _rival_words(scenario: Scenario, change: JudgedWindow, grade: Grade) -> str:
    if grade.rival == "another switch":
        return move_words(scenario, change.player, change.window.bench_before, grade.instead)
    return _RIVALS[grade.rival]


def grade_sentences(replay: Replay, change: JudgedWindow) -> list[str]:
    window, grade, scenario = change.window, change.grade, replay.scenario
    if grade is None:
        return [_NO_GRADES[change.why_no_grade]]
    if grade.is_switch:
        return [*worth_sentences(replay, change, grade), doubt_sentence(scenario, change, grade)]
    what = "It was like for like." if window.is_like_for_like else "It kept to the same tactic."
    if grade.comparison.word != "poor":
        return [what]
    rival, loss = names.opened(_rival_words(scenario, change, grade)), units(scenario).amount(-grade.gain.mid)
    return [what, f"{rival} was better by {loss} ({_how_sure(grade)})."]


def doubt_sentence(scenario: Scenario, change: JudgedWindow, grade: Grade) -> str:
    terms = units(scenario)
    low, high = (
        f"a {'loss' if end < 0 else 'gain'} of {terms.bare(abs(end))}"
        for end in (grade.gain.low, grade.gain.high)
    )
    margin = f"The margin of error on that runs from {low} to {high} {terms.unit}."
    if change.window.bench_before.is_known:
        return margin
    return f"{margin} It is not known how they were playing before, so their last known tactic is assumed."


def due_sentences(replay: Replay, due: Delay) -> list[str]:
    scenario, bench = replay.scenario, due.first.benches[due.player]
    move = move_words(scenario, due.player, bench, due.lineup)
    until = "the end" if due.ran_to_the_end else minute_words(due.until)
    state = names.standing(replay.chronicle, due.player, due.first)
    return [
        f"From {minute_words(due.first.now)} until {until}, {scenario.teams[due.player]} were {state} with "
        f"a change in hand.",
        f"Not {move} cost {units(scenario).amount(due.cost.mid)}.",
    ]


def unused_sentence(replay: Replay) -> str:
    left = [(replay.scenario.teams[player], replay.unused[player]) for player in replay.players]
    verb = "left at least" if replay.may_have_had_more else "left"
    match [(team, count) for team, count in left if count]:
        case [(team, count)]:
            return f"{team} {verb} {spelt(count, 'change')} unused."
        case [(_, count), (_, other_count)] if count == other_count:
            return f"Each side {verb} {spelt(count, 'change')} unused."
        case [(team, count), (other, other_count)]:
            return f"{team} {verb} {spelt(count, 'change')} unused, and {other} {spelt(other_count)}."
    return ""
