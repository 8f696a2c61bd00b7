"""The write-up of one replayed match. Its body can be printed as it stands, so notes on the data are at its foot."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from subsim.analysis.replay.deeds import Deeds
from subsim.analysis.replay.highlights import Idle, is_full_log, main_story, telling_changes, told_as_a_call
from subsim.analysis.replay.result import JudgedWindow, Replay
from subsim.analysis.replay.states import Force
from subsim.analysis.replay.verdicts import Delay
from subsim.render.common.numbers import listed
from subsim.render.document import Document, Figure, Paragraph, paragraph, section
from subsim.render.replay import method, names, story, words
from subsim.render.replay.figure import draw_timeline
from subsim.render.replay.headline import bench_facts, headline, scored
from subsim.render.replay.names import player_name, possessive, spelt, when

MOST_IN_STANDFIRST = 3
GOALS_A_PARAGRAPH = 5
_REASONS: dict[Force | None, str] = {
    "injury": "after an injury",
    "concussion": "after a concussion",
    "goalkeeper": "a change of goalkeeper",
    "shoot-out": "with penalties looming",
}


def replay_article(replay: Replay, notes: Iterable[str] = ()) -> Document:
    title = story.extreme_title(replay) or "How the chances moved"
    goals = story.goal_sentences(replay)
    is_long = len(goals) > GOALS_A_PARAGRAPH
    sections = [
        section(
            paragraph(*story.result_sentences(replay), *([] if is_long else goals)),
            paragraph(*goals) if is_long else None,
            paragraph(
                story.kick_off_sentence(replay), story.extreme_sentence(replay), story.swing_sentence(replay)
            ),
            Figure("timeline", partial(draw_timeline, replay, title=title)) if replay.before else None,
        ),
        section(*_changes(replay), heading="The changes"),
        section(
            paragraph(*method.caveat_sentences(replay), method.unlisted_sentence(replay)),
            *method.working(replay),
            *method.note_paragraphs(notes),
            heading="How it was worked out",
            folded=True,
        ),
        section(*method.sources([replay])),
    ]
    return Document(
        sections,
        title=headline(replay),
        kicker=" · ".join(names.setting_parts(replay.chronicle)),
        standfirst=" ".join(_standfirst(replay)[:MOST_IN_STANDFIRST]),
    )


def _standfirst(replay: Replay) -> list[str]:
    extreme, lead = story.extreme_title(replay), main_story(replay)
    sentences = [f"{extreme}."] * bool(extreme) + bench_facts(replay)
    if isinstance(lead, Idle):
        sentences.append(words.lead_sentence(replay))
    return sentences or [_count_sentence(replay)]


def _count_sentence(replay: Replay) -> str:
    """For a match with little else to say."""
    windows, made = replay.chronicle.windows, sum(replay.record.count("sub"))
    if not is_full_log(replay):
        return ""
    return f"The two sides made {spelt(made, 'change')} between them, the first {when(windows[0].now)}."


def _changes(replay: Replay) -> Iterator[Paragraph]:
    """A paragraph for each that mattered, the biggest first, and one for all the rest."""
    told, lead = telling_changes(replay), main_story(replay)
    first_call = next((change for change in told if told_as_a_call(replay, change)), None)
    for change in told:
        yield paragraph(*_facts(replay, change))
        if grade := told_as_a_call(replay, change):
            yield paragraph(
                *words.call_sentences(replay, change, grade),
                method.evidence_sentence(replay) if change is first_call else "",
            )
    if isinstance(lead, Idle):
        yield paragraph(words.lead_sentence(replay), *words.idle_sentences(replay, lead))
    elif missed := _missed(replay):
        yield paragraph(*words.missed_sentences(replay, max(missed, key=lambda due: due.cost.mid)))
    yield paragraph(
        *(sentence for player in replay.players for sentence in _the_rest(replay, player, told)),
        words.unused_sentence(replay) if is_full_log(replay) and not replay.may_have_had_more else "",
    )


def _missed(replay: Replay) -> list[Delay]:
    """A short log may just have left a bench's changes out."""
    return [
        due
        for due in replay.due
        if not due.is_guess and (is_full_log(replay) or replay.changes_of(due.player))
    ]


def _facts(replay: Replay, change: JudgedWindow) -> list[str]:
    """The change, and what its players then did."""
    window, team = change.window, replay.scenario.teams[change.player]
    state = names.standing(replay.chronicle, change.player, window.before)
    off = [player_name(event.off) for event in window.events]
    swap = listed(names.players_on(window)) + (f" for {listed(off)}" if all(off) else "")
    if not any(event.on or event.off for event in window.events):
        made = f"made a {names.size_name(window)}"
    else:
        made = f"brought on {swap}"
    reason = f", {why}" if (why := _reason(change)) else ""
    return [
        f"{team} were {state} when they {made} {when(change.now)}{reason}.",
        words.slow_sentence(replay, change),
        *(_deeds_sentence(replay, one) for one in replay.deeds if one.change in window.events),
    ]


def _reason(change: JudgedWindow) -> str:
    """Only where it holds for every player of the change."""
    window = change.window
    is_shared = window.force == "shoot-out" or not window.has_a_choice
    return _REASONS.get(window.force, "") if is_shared else ""


def _deeds_sentence(replay: Replay, deeds: Deeds) -> str:
    done = []
    if deeds.goals[1:]:
        done.append(scored(len(deeds.goals)))
    elif deeds.goals:
        what = story.goal_name(replay, deeds.goals[0])
        done.append({"goal": "scored", "penalty": "scored a penalty"}.get(what, f"scored the {what}"))
    if deeds.assists[1:]:
        done.append(f"set up {spelt(len(deeds.assists), 'goal')}")
    elif deeds.assists:
        goal = deeds.assists[0]
        whose = possessive(player_name(goal.player)) if goal.player else "the"
        done.append(f"set up {whose} {story.goal_name(replay, goal)} {when(goal.minute)}")
    done += ["scored an own goal"] * bool(deeds.own_goals)
    if not done:
        return f"{player_name(deeds.name)} was later sent off."
    return f"{player_name(deeds.name)} later {listed(done + ['was sent off'] * bool(deeds.red_card))}."


def _the_rest(replay: Replay, player: int, told: Sequence[JudgedWindow]) -> Iterator[str]:
    own, team = replay.changes_of(player), replay.scenario.teams[player]
    if not (rest := [change for change in own if change not in told]):
        return
    also = "also " * (len(rest) < len(own))
    if all(any(event.on for event in change.window.events) for change in rest):
        arrivals = [f"{listed(names.players_on(one.window))} ({_in_brackets(one)})" for one in rest]
        yield f"{team} {also}brought on {listed(arrivals, 'and then')}."
    else:
        count = spelt(sum(len(one.window.events) for one in rest), "other change" if also else "change")
        yield f"{team} made {count} ({'; '.join(map(_in_brackets, rest))})."
    yield words.slow_sentence(replay, rest[0])


def _in_brackets(change: JudgedWindow) -> str:
    """`HT` would need explaining."""
    now = change.now
    return ", ".join(filter(None, (when(now) if now.is_break else names.marked(now), _reason(change))))
