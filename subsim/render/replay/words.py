"""The sentences about one match's changes. None of them credits a change with anything that came after it."""

from subsim.analysis.clock.benches import Lineup
from subsim.analysis.replay.highlights import (
    Idle,
    Unspent,
    chance_of_aim,
    main_story,
    second_half_goal_before,
    told_as_a_call,
)
from subsim.analysis.replay.purpose import FULL_SWITCH
from subsim.analysis.replay.result import JudgedWindow, NoGrade, Pace, Replay
from subsim.analysis.replay.states import Dugout
from subsim.analysis.replay.verdicts import Delay, Grade, Judgement, Rival
from subsim.goals.break_even import ATTACK as MORE_GOALS
from subsim.goals.break_even import DEFEND as FEWER_GOALS
from subsim.render.baseline.words import change_text
from subsim.render.common.numbers import listed, percent
from subsim.render.move_words import doing_words, minute_words
from subsim.render.replay import names
from subsim.render.replay.names import a_share, possessive, spelt, units, when
from subsim.scenario.move import Move
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import ATTACK, DEFEND, STANDARD_TACTICS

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
_PACES: dict[Pace | None, str] = {"earlier": "earlier than most benches", "later": "later than most benches"}
_STOPS = {1: "first", 2: "second", 3: "third"}
_NO_GRADES: dict[NoGrade, str] = {
    "injury": "It was for an injury, so it has no grade.",
    "concussion": "It was for a concussion, so it has no grade.",
    "goalkeeper": "A goalkeeper came on or off, so it has no grade.",
    "perhaps injury": "It may have been for an injury, so it has no grade.",
    "shoot-out": "It may have been made for a shoot-out, so it has no grade.",
    "match ungraded": "",
    "beyond the laws": "It was beyond the changes or windows that are known to have been allowed, so it has no grade.",
    "record unsure": "The record may be missing a red card or a change by then, so it has no grade.",
    "tactics unknown": "It was like for like, but the side's tactics by then are not known, so it has no grade.",
    "purpose unknown": "What it was for is not known, so it has no grade.",
}


def lead_sentence(replay: Replay) -> str:
    """What stood out in the benches' work. Empty if nothing did."""
    if (story := main_story(replay)) is None:
        return "" if replay.changes else _no_change_sentence(replay)
    team = replay.scenario.teams[story.player]
    if isinstance(story, Idle):
        return f"{team} made no change in 90 minutes."
    if isinstance(story, Unspent):
        least = "at least " * replay.may_have_had_more
        return f"{team} lost with {least}{spelt(replay.unused[story.player], 'change')} unused."
    if isinstance(story, Delay):
        return f"{team} needed a change from {minute_words(story.first.now)}, and did not make it."
    if grade := told_as_a_call(replay, story):
        return f"{possessive(team)} {names.size_name(story.window)} {when(story.now)} {_judgement(grade)}."
    if story.is_slow:
        return f"{team} waited until {names.until(story.now)} to make a change."
    return f"{team} first changed {when(story.now)}, {_PACES[story.pace]}."


def _no_change_sentence(replay: Replay) -> str:
    """A bench is said to have made none only where the other's show that the source lists changes."""
    only, record = replay.scenario.teams[replay.players[0]], replay.record
    if not any(bench.changes for bench in replay.scenario.bench):
        return "No changes were allowed."
    if replay.chronicle.windows and record.missing_from is None:
        return f"{only} made no change."
    whose = f" by {only}" if replay.chronicle.windows else ""
    return f"The source lists no changes{whose}{' that can be read' if record.rows_lost else ''}."


def _judgement(grade: Grade) -> str:
    return _JUDGEMENTS[grade.verdict][not grade.firm]


def lead_grounds(replay: Replay) -> list[str]:
    """What the lead sentence rests on."""
    story = main_story(replay)
    if story is None:
        return []
    if isinstance(story, Idle):
        return idle_sentences(replay, story)
    if isinstance(story, Unspent):
        return [_last_change_sentence(replay, story.player)]
    if isinstance(story, Delay):
        return due_sentences(replay, story)
    if grade := told_as_a_call(replay, story):
        return worth_sentences(replay, story, grade)
    return [timing_sentence(replay, story)]


def call_sentences(replay: Replay, change: JudgedWindow, grade: Grade) -> list[str]:
    """For a piece that has just told the change, and what came of it."""
    team, other = replay.scenario.teams[change.player], _rival_words(replay.scenario, change, grade)
    move, effect = _move_made(replay, change), _effect_words(replay, grade.gain.mid, "about")
    sentences = [f"Judged only on what {team} knew at the time, the change {_judgement(grade)}."]
    if change.window.reading == "positions":
        way = "an attacking" if change.window.shift > 0 else "a defensive"
        sentences.append(f"Going by the players' usual positions, it was {way} one.")
    return [*sentences, f"{names.opened(move)} {effect}, compared with {other}.", *_overdue(replay, grade)]


def idle_sentences(replay: Replay, idle: Idle) -> list[str]:
    return [_behind_sentence(idle), _custom_sentence(replay, idle), _wait_sentence(replay, idle)]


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
        return ""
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


def slow_sentence(replay: Replay, change: JudgedWindow) -> str:
    """Nothing unless it was the first change of a bench that was not ahead, and very late for so old a score."""
    is_ahead = replay.chronicle.own_lead(change.player, change.window.before) > 0
    if not change.is_slow or is_ahead or second_half_goal_before(replay, change):
        return ""
    alike, team = _benches_alike(replay, change), possessive(replay.scenario.teams[change.player])
    return f"{team} first change came late: at least nine in ten {alike} act sooner."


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
        score = names.high_first(change.window.before.score)
        return f"{sentence}, though it had been {score} only since {names.until(since)}."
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
    shapes = {ATTACK: FULL_SWITCH, DEFEND: -FULL_SWITCH}
    steps = 0
    if scenario.table.shapes:
        steps = shapes.get(STANDARD_TACTICS[new.tactic], 0) - shapes.get(STANDARD_TACTICS[old.tactic], 0)
    move = Move(
        tactic=scenario.tactics[player][new.tactic],
        switches=new.tactic != old.tactic,
        changes=1,
        subs=coming,
        steps=steps,
    )
    return doing_words(move)


def _move_made(replay: Replay, change: JudgedWindow) -> str:
    window = change.window
    if window.reading == "positions":
        return "pushing forward" if window.shift > 0 else "dropping back"
    made = Lineup(window.after.tactic, subs=window.after.subs)
    return move_words(replay.scenario, change.player, window.bench_before, made)


def worth_sentences(replay: Replay, change: JudgedWindow, grade: Grade) -> list[str]:
    """The gain that a verdict follows from, and how sure it is."""
    effect, rival = (
        _effect_words(replay, grade.gain.mid, "about"),
        _rival_words(replay.scenario, change, grade),
    )
    opening = f"On what was known then, {_move_made(replay, change)}"
    if change.window.is_guess:
        opening = (
            f"If it was meant as {'an attacking' if change.window.shift > 0 else 'a defensive'} change, it"
        )
    return [f"{opening} {effect}, compared with {rival} ({_how_sure(grade)}).", *_overdue(replay, grade)]


def _overdue(replay: Replay, grade: Grade) -> list[str]:
    if (delay := grade.overdue) is None:
        return []
    cost = units(replay.scenario).amount(delay.cost.mid)
    return [f"It had been due since {minute_words(delay.first.now)}, and the wait cost {cost}."]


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
        f"From {minute_words(due.first.now)} until {until}, {scenario.teams[due.player]} were {state}, "
        "and had a change in hand.",
        f"Not {move} cost {units(scenario).amount(due.cost.mid)}.",
    ]


def missed_sentences(replay: Replay, due: Delay) -> list[str]:
    """The same, for a reader who needs the cost explained."""
    move = move_words(replay.scenario, due.player, due.first.benches[due.player], due.lineup)
    effect = _effect_words(replay, due.cost.mid, "about")
    return [
        due_sentences(replay, due)[0],
        f"Judged only on what they knew at the time, {move} at the start of that spell would have {effect}.",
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
