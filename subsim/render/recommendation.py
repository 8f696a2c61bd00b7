"""A recommendation in a coach's words: the one set that screens, cards, reports and the page share."""

from collections.abc import Iterable, Sequence

from subsim.analysis.advice.recommendation import WAIT, Obstacle, Option, Recommendation
from subsim.analysis.scale import Sureness
from subsim.analysis.table.noise import USUAL_SPREAD
from subsim.football.clock import KICK_OFF
from subsim.football.sides import SIDES, Sides
from subsim.render.common.numbers import Number, listed, spelled
from subsim.render.common.terms import Terms, named, terms_of
from subsim.render.document import Paragraph, paragraph
from subsim.render.move_words import Verb, doing_words, minute_words, move_in_full, move_words, stretch_words
from subsim.scenario.scenario import Scenario

_OBSTACLES: dict[Obstacle, str] = {
    "no changes": "{} cannot change: no changes are left.",
    "no changes yet": "{} cannot change before extra time: no changes are left.",
    "no windows": "{} cannot change now: no windows are left.",
    "too few changes": "{} cannot switch: too few changes are left.",
    "no other tactic": "{} cannot switch: no other tactic is listed.",
    "not yet": "{} cannot bring on any of the listed players.",
}
_SURELY: dict[Sureness, str] = {"sure": "almost surely beats", "likely": "probably beats", "open": "may beat"}
_FORECASTS = {"habit": "By habit", "beliefs": "On their own numbers"}


def advice_terms(
    scenario: Scenario, both: Iterable[Recommendation], more: Iterable[tuple[Number, Number]] = ()
) -> Terms:
    """With the decimals at which each bench's gain, and each of `more`, is the gap between two printed numbers."""
    pairs = [
        (advice.options[0].points, advice.rival.points)
        for advice in both
        if advice.rival and advice.size != "nothing"
    ]
    return terms_of(scenario).showing([*pairs, *more])


def waits(advice: Recommendation) -> bool:
    """Whether it is told to let the other bench commit first."""
    return advice.options[0].option == WAIT and advice.move is None


def action_words(scenario: Scenario, advice: Recommendation) -> str:
    """In short, to follow "should": `attack now`, `defend between minutes 75 and 80`, `wait`."""
    if advice.move is None:
        return _staying_words(scenario, advice)
    if _is_a_starting_shape(advice):
        return f"start with {named(advice.move.tactic)}"
    return f"{move_words(advice.move, off=False)} {_when(advice)}"


def _staying_words(scenario: Scenario, advice: Recommendation) -> str:
    if advice.action == "none":
        return "play on"
    if waits(advice):
        return "wait"
    if advice.basis == "clock" or advice.forecast:
        return "make no change"
    playing = named(scenario.tactics[advice.player][scenario.bench[advice.player].playing])
    return f"commit to {playing}" if advice.commits else f"stick with {playing}"


def _when(advice: Recommendation) -> str:
    """A minute that only the bound on plans sets is never given as one to wait for."""
    first, last = advice.at, advice.last or advice.at
    if first is None or last is None:
        return "now"
    if advice.action == "now" and not advice.is_unhurried:
        return "now"
    if advice.action == "now" or advice.is_bound:
        return f"by about {minute_words(last)}"
    return stretch_words(first, last)


def _is_a_starting_shape(advice: Recommendation) -> bool:
    return advice.at == KICK_OFF and advice.move is not None and advice.move.switches and not advice.move.subs


def bench_headline(scenario: Scenario, advice: Recommendation) -> str:
    """`Leeds should attack now`: the first option, however sure. It has no figures and no full stop."""
    team = scenario.teams[advice.player]
    if advice.action == "none":
        return f"{team} cannot change now"
    return f"{team} {'will' if advice.forecast else _should(advice)} {action_words(scenario, advice)}"


def _should(advice: Recommendation) -> str:
    """A change that gains nothing over none is not urged."""
    is_idle = (
        advice.move is not None and advice.size == "nothing" and not (advice.rival and advice.rival.move)
    )
    return "can" if is_idle else "should"


def _shared_action(advice: Recommendation) -> str | None:
    """Where the advised switch cannot be told from another change: what the two have in common."""
    move = advice.move
    if not (move and move.switches and advice.rival and advice.rival.move and advice.is_too_close):
        return None
    if _is_a_starting_shape(advice):
        return None
    changes = "a change" if move.changes == 1 else f"{spelled(move.changes)} changes"
    return f"make {changes} {_when(advice)}"


def headline(scenario: Scenario, both: Sides[Recommendation]) -> str:
    """For both benches, short enough for a title, with no full stop."""
    if all(advice.action == "none" for advice in both):
        return "Neither bench can change now"
    actions = [_shared_action(advice) or action_words(scenario, advice) for advice in both]
    if actions[0] == actions[1] and all(
        not advice.forecast and _should(advice) == "should" for advice in both
    ):
        return f"{'Each bench' if both.home.commits else 'Both benches'} should {actions[0]}"
    return "; ".join(
        f"{scenario.teams[advice.player]} should {action}"
        if _shared_action(advice)
        else bench_headline(scenario, advice)
        for advice, action in zip(both, actions, strict=True)
    )


def advice_sentence(scenario: Scenario, advice: Recommendation, *, in_full: bool = True) -> str:
    """What to do, and when. In full, it says who comes on."""
    team, other, move = scenario.teams[advice.player], scenario.teams[1 - advice.player], advice.move
    if advice.obstacle:
        return _OBSTACLES[advice.obstacle].format(team)
    opening = (
        f"{_FORECASTS[advice.forecast]}, {team} will" if advice.forecast else f"{team} {_should(advice)}"
    )
    action = action_words(scenario, advice)
    if waits(advice):
        return f"{opening} wait, and answer whatever {other} commit to."
    if advice.commits and move:
        return f"{opening} {action}, before {other} commit."
    if advice.commits:
        return f"{opening} {action} first, and be seen to stick with it."
    if move is None and advice.basis == "clock":
        is_for_extra_time = any(row.first.in_extra_time and not row.lead for row in advice.plan[:1])
        return f"{opening} {action} {'before extra time' if is_for_extra_time else 'at this score'}."
    if move and in_full and not (_is_a_starting_shape(advice) or advice.forecast):
        action = move_in_full(move, _when(advice))
    action = _shared_action(advice) or action
    return (
        f"At this score, {opening} {action}."
        if advice.action == "later" and not advice.forecast
        else f"{opening} {action}."
    )


def option_words(scenario: Scenario, advice: Recommendation, option: Option) -> Verb:
    """A course, as it stands beside the bench's others."""
    if option.option == WAIT and option.move is None:
        return Verb("wait", "waiting")
    if option.move is None and advice.basis == "table":
        playing = named(scenario.tactics[advice.player][scenario.bench[advice.player].playing])
        return Verb(
            f"commit to {playing}",
            f"committing to {playing}" if waits(advice) else f"sticking with {playing}",
        )
    if option.move is None:
        return Verb("make no change", "making no change")
    if not option.move.switches and advice.move and advice.move.switches:
        return Verb("keep their shape", "keeping their shape")
    now = " now" if advice.move is None and (advice.basis == "clock" or waits(advice)) else ""
    return Verb(move_words(option.move, off=False) + now, doing_words(option.move) + now)


def comparison_sentence(scenario: Scenario, advice: Recommendation, terms: Terms) -> str | None:
    """The first option against the next best: how sure, and by how much."""
    if (rival := advice.rival) is None:
        return None
    best, theirs = option_words(scenario, advice, advice.options[0]), option_words(scenario, advice, rival)
    gain = terms.gap_amount(advice.options[0].points, rival.points)
    if not advice.is_too_close:
        by = "but only by" if advice.size == "small" else "by"
        return f"That {_SURELY[advice.sureness]} {theirs.ing}, {by} {gain}."
    if _shared_action(advice):
        return f"{_opening(best.ing)} is just ahead of {theirs.ing}, but that is too close to call."
    if rival.move and not (advice.move and advice.move.switches) and advice.size != "nothing":
        return f"Whether to {theirs.plain} is too close to call."
    if advice.size == "nothing":
        return f"{_opening(theirs.ing)} would do about as well."
    return f"That is {gain} ahead of {theirs.ing}, which is too close to call."


def _opening(words: str) -> str:
    return words[0].upper() + words[1:]


def condition_sentence(scenario: Scenario, advice: Recommendation) -> str | None:
    """What the other bench is expected to do, where the advice rests on that."""
    other, best, rival = scenario.teams[1 - advice.player], advice.options[0], advice.rival
    if advice.forecast or rival is None or waits(advice):
        return None
    if advice.follows:
        return f"This supposes that {other} will {move_words(advice.follows, off=False)} first."
    if advice.commits and best.answer:
        return f"{other} then do best to {move_words(best.answer, off=False)}."
    if advice.action == "stay" and rival.answer and rival.answer != best.answer:
        return f"{other} would answer that switch by {doing_words(rival.answer)}."
    return None


def share_words(share: float) -> str:
    """To come before "of": `about 8 in 10`."""
    tenths = round(share * 10)
    return {0: "hardly any", 5: "about half", 10: "nearly all"}.get(tenths, f"about {tenths} in 10")


def stakes_sentence(scenario: Scenario, both: Sequence[Recommendation]) -> str | None:
    """Whether stakes other than 3, 1 and 0 made a difference to these benches."""
    changes = {advice.stakes_change for advice in both} - {None}
    supposing = (
        "the aggregate were a league score" if scenario.carried_lead else "this were for league points"
    )
    if changes <= {"nothing"}:
        return (
            f"The stakes do not change this advice. It would be the same if {supposing}." if changes else None
        )
    what = "the advice" if "the advice" in changes else "the timing"
    otherwise = [
        f"{scenario.teams[advice.player]} would {action_words(scenario, usual)}"
        for advice in both
        if (usual := advice.for_league_points) and advice.stakes_change == what
    ]
    return f"The stakes change {what}. If {supposing}, {listed(otherwise)}."


def stakes_paragraph(scenario: Scenario, both: Sequence[Recommendation]) -> Paragraph:
    """That they make no difference is the first thing to drop from a full screen."""
    is_news = any(advice.stakes_change not in (None, "nothing") for advice in both)
    return paragraph(stakes_sentence(scenario, both), shorter=[] if is_news else [()])


def reason_sentences(scenario: Scenario, advice: Recommendation, terms: Terms) -> list[str | None]:
    """How sure the advice is, what it is worth, and what it rests on."""
    return [comparison_sentence(scenario, advice, terms), condition_sentence(scenario, advice)]


def advice_paragraph(scenario: Scenario, advice: Recommendation, terms: Terms) -> Paragraph:
    """What to do, and why."""
    action, short_action = (advice_sentence(scenario, advice, in_full=full) for full in (True, False))
    comparison, condition = reason_sentences(scenario, advice, terms)
    return paragraph(
        action,
        comparison,
        condition,
        role="advice",
        side=SIDES[advice.player],
        # The plan's table says who comes on.
        shorter=[
            (action, comparison, condition),
            (short_action, comparison, condition),
            (short_action, comparison),
        ],
    )


def advice_paragraphs(scenario: Scenario, both: Sides[Recommendation], terms: Terms) -> list[Paragraph]:
    return [advice_paragraph(scenario, advice, terms) for advice in in_order(both)]


def in_order(both: Sides[Recommendation]) -> list[Recommendation]:
    """A bench that is advised comes before one that is only forecast, or cannot change."""
    return sorted(both, key=lambda advice: bool(advice.forecast) or advice.action == "none")


def working_paragraph(scenario: Scenario, advice: Recommendation) -> Paragraph:
    """The two courses that are compared, with the figures behind the words."""
    if (rival := advice.rival) is None:
        return paragraph()
    terms, plausible = (
        terms_of(scenario),
        f"every chance being off by up to {USUAL_SPREAD:g} percentage points",
    )
    return paragraph(
        f"For {scenario.teams[advice.player]}, the next best course is {option_words(scenario, advice, rival).ing}.",
        f"The advice brings {terms.level(advice.options[0].points)} and that brings {terms.level(rival.points)}.",
        f"The advice stays the better of the two for {advice.sure:.0%} of the plausible numbers, going by "
        + ("the table's ranges." if scenario.table.ranges else f"{plausible}."),
        f"Nine in ten of them put its gain from {terms.signed(advice.doubt.low)} to {terms.signed(advice.doubt.high)}.",
        side=SIDES[advice.player],
    )
