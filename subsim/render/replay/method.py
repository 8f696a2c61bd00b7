"""Where a replay's figures come from, and how they were worked out."""

from collections.abc import Iterable, Sequence

from subsim.analysis.replay.chronicle import Ungraded
from subsim.analysis.replay.highlights import told_as_a_call
from subsim.analysis.replay.result import Replay
from subsim.errors import fact_of
from subsim.football.laws import TODAYS_LAWS
from subsim.football.record import LawBasis
from subsim.render.baseline.words import assumption_sentences
from subsim.render.common.numbers import listed
from subsim.render.document import Detail, Paragraph, paragraph
from subsim.render.move_words import minute_words
from subsim.render.replay import names

_GROUNDS: dict[LawBasis, str] = {
    "date": "from the date",
    "season": "from that season's records",
    "match": "from the changes made",
    "assumed": "as no date is given",
}
_UNGRADED: dict[Ungraded, str] = {
    "first leg": "No change is graded, since a second leg was to come. The chances are for this match alone.",
    "other leg": "No change is graded, since the tie's other leg is not known.",
    "win points": "No change is graded, since the date leaves open what a win was worth.",
    "away goals": "There are no chances or grades, since it is not known whether away goals counted.",
    "counted away goals": "Away goals count in the chances. The grades cannot follow them, so there are none.",
    "more changes": "No change is graded, since the grades allow for five changes a side at most.",
}
_TO_SETTLE: dict[Ungraded | None, str] = {
    "other leg": "For a second leg, add --set first_leg=H-A. For a tie of one match, add --extra-time.",
    "win points": "Add --set points=2,1,0 or --set points=3,1,0.",
    "away goals": "Add --set away_goals=true or --set away_goals=false.",
}


def stakes_sentences(replay: Replay) -> list[str]:
    """What the match was played for, where that is not today's usual, and whatever cannot be worked out."""
    chronicle, stakes = replay.chronicle, replay.chronicle.stakes
    sentences = [_UNGRADED[chronicle.why_ungraded]] if chronicle.why_ungraded else []
    if stakes.win_points == 2:
        sentences.append("A win was worth two points.")
    if stakes.away_goals_from == "assumed":
        sentences.append("Away goals are taken not to have counted, as the tie went to penalties.")
    if (end := chronicle.record.chances_end) is not None:
        since = f" from {minute_words(end)}" if end.played else ""
        sentences.append(f"There are no chances{since}, as the record cannot give true ones.")
    return sentences


def stakes_hint(replay: Replay) -> str:
    return _TO_SETTLE.get(replay.chronicle.why_ungraded, "")


def credit(replay: Replay) -> str:
    """The publisher of the events, whole, as its licence may ask."""
    source = replay.record.credit or replay.scenario.source
    return f"Source: {source.rstrip('.')}." if source else ""


def model_sentence(replay: Replay) -> str:
    return f"The chances come from {model.source}." if (model := replay.scenario.model) else ""


def sources(replays: Sequence[Replay], model_detail: Detail = "always") -> list[Paragraph]:
    """Each publisher once."""
    by_credit, model = {credit(replay): replay.record for replay in replays}, replays[0].scenario.model
    blocks = [Paragraph(text, links=record.links, role="source") for text, record in by_credit.items()]
    blocks += (Paragraph(record.terms, role="source", detail=model_detail) for record in by_credit.values())
    if model:
        blocks.append(
            Paragraph(model_sentence(replays[0]), links=model.links, role="source", detail=model_detail)
        )
    return blocks


def _assumed_laws_sentence(replay: Replay) -> str:
    """Nothing if they were typed, or are those of the competition."""
    laws, known = replay.scenario.laws, replay.record.laws_from
    changes = f"{names.spelt(laws.changes, 'change')} a side"
    extra = "one more in extra time" if laws.extra_time_change else "no more in extra time"
    is_extra_assumed = replay.chronicle.has_extra_time and known.extra_time_change in _GROUNDS
    if known.changes == "match" and laws.changes > TODAYS_LAWS.changes:
        return f"The match allowed more than the usual five changes, as one side made {names.spelt(laws.changes)}."
    if known.changes in _GROUNDS:
        assumed = f"{changes}, and {extra}" if replay.chronicle.has_extra_time else changes
        return f"This assumes {assumed}, {_GROUNDS[known.changes]}."
    if is_extra_assumed:
        return f"This assumes {extra}, on top of {changes}, {_GROUNDS[known.extra_time_change]}."
    return ""


def laws_sentence(replay: Replay) -> str:
    return " ".join(filter(None, (_allowed_sentence(replay), _concussion_sentence(replay))))


def _concussion_sentence(replay: Replay) -> str:
    sides = {event.side for event in replay.record.events or () if event.reason == "concussion"}
    if not (sides and replay.scenario.laws.concussion_substitutes):
        return ""
    verb = "gave" if replay.record.sure_laws.concussion_substitutes else "may have given"
    return f"The concussion{'s' * (len(sides) > 1)} {verb} each side {names.spelt(len(sides))} more."


def _allowed_sentence(replay: Replay) -> str:
    if assumed := _assumed_laws_sentence(replay):
        return assumed
    *others, last = dict.fromkeys(bench.changes for bench in replay.scenario.bench)
    had = f"The benches were allowed {listed([*map(names.spelt, others), names.spelt(last, 'change')])}"
    has_extra = replay.chronicle.has_extra_time and replay.scenario.laws.extra_time_change
    return f"{had}, and one more in extra time." if has_extra else f"{had}."


def fewer_changes_sentence(replay: Replay) -> str:
    surely = replay.record.sure_laws.changes
    if not surely < replay.scenario.laws.changes <= TODAYS_LAWS.changes:
        return ""
    return f"They may have had only {names.spelt(surely)}." if surely else "They may have had none."


def laws_sentences(replay: Replay) -> list[str]:
    laws, sentences = replay.scenario.laws, [laws_sentence(replay)]
    if (surely := replay.record.sure_laws.changes) < laws.changes:
        sentences.append(f"Only the {names.spelt(surely)} that they surely had count as due or unused.")
    if laws.golden_goal and replay.scenario.conditions.clock.extra_time:
        sentences.append("The first goal of extra time ends the match.")
    return sentences


def effects_sentence(replay: Replay) -> str:
    table = replay.scenario.table
    if replay.has_verdicts and table.shapes:
        return "Verdicts rest on how such changes usually go in real matches. That is evidence, not proof."
    if replay.has_verdicts:
        return f"Verdicts rest on the {table.kind} that were typed."
    if any(change.fresh_legs for change in replay.changes):
        return "The worth of fresh legs comes from real matches, and may be nothing."
    return ""


def evidence_sentence(replay: Replay) -> str:
    """For the body of a piece, after its first verdict."""
    if replay.scenario.table.shapes:
        return "That estimate comes from how such changes usually go, and not from how this one turned out."
    return "That estimate rests on assumed numbers, and not on how this match turned out."


def unlisted_sentence(replay: Replay) -> str:
    if replay.scenario.knockout and replay.course.winner is None:
        return "The record does not say how the tie was settled."
    return ""


def strength_sentence(replay: Replay) -> str:
    if replay.chronicle.is_rated:
        return "The teams are rated from their earlier results."
    return "" if replay.scenario.strength else "Neither team is rated the stronger."


def caveat_sentences(replay: Replay) -> list[str]:
    sentences = (
        [] if replay.chronicle.why_ungraded else ["The record shows no switch of tactics that can be judged."]
    )
    if replay.has_verdicts:
        sentences = [
            "Each change is judged on what the bench knew then, not on how this match turned out.",
            effects_sentence(replay),
        ]
    if any(change.window.reading == "positions" for change in replay.changes):
        sentences += [
            "Whether a change was attacking or defensive is judged from the players' listed positions.",
            "They may have played elsewhere that day.",
        ]
    if any(one.goals or one.assists for one in replay.deeds) and replay.has_verdicts:
        sentences.append("What a substitute went on to do earns nobody a better grade.")
    if replay.has_verdicts and "group" in replay.record.stage.casefold():
        sentences.append("Grades go by this match's points, and not by what a side needed from its group.")
    return [*stakes_sentences(replay), *sentences, "The benches also knew who was tired or hurt."]


def note_paragraphs(notes: Iterable[str]) -> list[Paragraph]:
    """For the foot of a piece."""
    return [Paragraph(fact, "Note:", role="note") for fact in dict.fromkeys(map(fact_of, notes))]


def working(replay: Replay) -> list[Paragraph]:
    scenario = replay.scenario
    grading = paragraph(
        "The rest of the match is played out minute by minute, with the bench doing its best.",
        "A switch is weighed against the next best tactic, with each kept until a goal.",
        "Its fresh legs are counted apart, since any change brings them." if scenario.table.shapes else "",
        "How sure it is means the share of the plausible numbers that agree.",
        f"A loss of less than {names.units(scenario).amount(replay.toss_up)} counts as a toss-up.",
    )
    setting = paragraph(
        "The chances follow from the score, the time left and any red cards, at the goal rates of real matches.",
        *laws_sentences(replay),
        strength_sentence(replay),
        *assumption_sentences(scenario.conditions),
    )
    return [grading, setting] if replay.has_verdicts else [setting]


def figure_source(replay: Replay, *, is_brief: bool) -> str:
    """A brief one has the credits alone."""
    sentences = [credit(replay), *replay.record.links, model_sentence(replay)]
    if is_brief:
        return " ".join(filter(None, sentences))
    sentences.append(strength_sentence(replay))
    if replay.chronicle.stakes.away_goals:
        sentences.append("Away goals count.")
    if replay.scenario.conditions.clock.extra_time:
        sentences.append("Extra time's goal rates are assumed.")
    if any(told_as_a_call(replay, change) for change in replay.changes):
        sentences.append(effects_sentence(replay))
    return " ".join(filter(None, sentences))
