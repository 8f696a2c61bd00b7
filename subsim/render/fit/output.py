"""What `subsim fit` prints."""

import math
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from subsim.football.clock import USUAL_ADDED_TIME
from subsim.goals.changes import CHANGE_KEYS, CHANGE_NAMES, FRESH_LEGS, Multiplier, with_ranges
from subsim.goals.hazard import BANDS, STANCE_TERMS
from subsim.goals.model import GoalModel
from subsim.goals.players import output_range
from subsim.render.common.numbers import counted, listed, percent
from subsim.render.document import Document, Paragraph, Section, Table, paragraph, section
from subsim.render.sweep.advice_words import more_or_less

if TYPE_CHECKING:
    from subsim.goals.fit.evaluation import Evaluation, Group, Skill

Json = dict[str, Any]
_BAND_NAMES = {band.name: f"minutes {band.first}-{band.last}" for band in BANDS if band.first < band.last}
_STATES = {
    "home": ("at home", "away"),
    "one_goal_down": ("one goal down", "level"),
    "one_goal_up": ("one goal up", "level"),
    "a_man_down": ("a man down", "eleven against eleven"),
    "a_man_up": ("a man up", "eleven against eleven"),
}
_CHANGES = {
    "two_steps_forward": "two steps forward (attack)",
    "one_step_forward": "one step forward",
    "one_step_back": "one step back",
    "two_steps_back": "two steps back (defend)",
    "fresh_legs": "each substitute (fresh legs)",
}
_PLAYER_TERMS = {"output": "players' output", "sent_off": "a booked player's risk"}
_USUAL_GAP, _BOOKED_MINUTES = 0.2, 30
_FINDINGS = {
    "two_steps_forward": "After a switch to attack",
    "two_steps_back": "After a switch to defend",
}
ASSOCIATION = (
    "Stance terms are associations, not effects: managers choose their stance for reasons that the data does not "
    "show, and listed positions are a noisy guide to it. They are not advice."
)


def fit_document(model: GoalModel, test: "Evaluation | None") -> Document:
    shown = (*CHANGE_NAMES, *_PLAYER_TERMS, *_STATES)
    gaps = {name: reason for name, reason in model.not_estimated.items() if name in shown}
    states = [
        [label, _signed_percent(math.exp(model.effects[name].estimate)), otherwise]
        for name, (label, otherwise) in _STATES.items()
        if name in model.effects
    ]
    return Document(
        [
            section(
                paragraph(f"Fitted on {model.source}.", role="answer"),
                paragraph(*_change_sentences(model), role="answer"),
                paragraph(_test_sentence(test), role="answer") if test else None,
            ),
            _changes_section(model),
            section(
                paragraph("Scoring also varies with the state of the match:", shorter=[()])
                if states
                else None,
                Table(["A side that is", "Goals scored", "Compared with"], states, numbers=[1]),
                detail="first screen",
            ),
            section(*(paragraph(one, role="note") for one in _gaps(gaps)), detail="first screen"),
        ],
        lambda: _working(model, test),
    )


def _change_sentences(model: GoalModel) -> Iterator[str]:
    for name, opening in _FINDINGS.items():
        if name in model.change_estimates:
            effect = with_ranges(name, model.change_estimates[name])
            yield f"{opening}, {_finding(*effect)}."


def _finding(scored: Multiplier, conceded: Multiplier) -> str:
    """A figure whose range takes in no difference is not left to stand as a fact."""
    seen = f"sides scored {more_or_less(scored[1])} and conceded {more_or_less(conceded[1])}"
    ends = {"the first figure": scored, "the second figure": conceded}
    doubtful = [name for name, (low, _, high) in ends.items() if low <= 1 <= high]
    if not doubtful:
        return seen
    return f"{seen}, but {'both figures' if len(doubtful) == 2 else doubtful[0]} could be chance"


def _changes_section(model: GoalModel) -> Section:
    rows = []
    for name, label in _change_labels(model).items():
        effect = with_ranges(name, model.change_estimates[name])
        rows.append([label, *(_with_range(end, 1 if name == FRESH_LEGS else 0) for end in effect)])
    output, _, sent_off = model.player_estimates
    if output:
        gained = Multiplier(*(math.exp(_USUAL_GAP * end) for end in output_range(output)))
        rows.append([f"{_USUAL_GAP} more goals and assists per 90", _with_range(gained, 1), ""])
    booked = None
    if sent_off:
        risk = 1 - (1 - sent_off) ** _BOOKED_MINUTES
        booked = paragraph(
            f"A booked player left on for {_BOOKED_MINUTES} second-half minutes is sent off {risk:.1%} of the time."
        )
    if not rows:
        return section(booked)
    return section(
        paragraph("A step forward is a midfielder on for a defender, or a forward for a midfielder."),
        Table(["After", "Goals scored (range)", "Goals conceded (range)"], rows),
        paragraph("Benches choose when to change, so this is evidence and not proof."),
        booked,
    )


def _change_labels(model: GoalModel) -> dict[str, str]:
    """For the kinds of change that the model has."""
    labels = _CHANGES | (
        {FRESH_LEGS: f"each substitute from minute {model.fresh_from}"} if model.fresh_from else {}
    )
    return {name: label for name, label in labels.items() if name in model.change_estimates}


def _with_range(multiplier: Multiplier, places: int) -> str:
    low, middle, high = (_signed_percent(one, places) for one in multiplier)
    return f"{middle} ({low} to {high})"


def _signed_percent(multiplier: float, places: int = 0) -> str:
    percentage = round(100 * (multiplier - 1), places)
    return f"{percentage:+.{places}f}%" if percentage else "0%"


def _test_sentence(test: "Evaluation") -> str:
    unknown, with_form = (
        f"{percent(abs(one.gain))} {'better' if one.gain >= 0 else 'worse'}"
        for one in (test.teams_unknown, test.with_form)
    )
    return (
        f"On {counted(test.matches, 'later match', 'later matches')}, its forecasts at minute 70 were {unknown} "
        f"than going by the lead alone. With the teams' form, they were {with_form}."
    )


def _working(model: GoalModel, test: "Evaluation | None") -> Iterator[Section]:
    stances = [name for name in model.effects if name in STANCE_TERMS]
    others = [name for name in model.effects if name not in (*stances, "intercept")]
    changes = [
        [label, *(f"{estimate:+.3f} ({error:.3f})" for estimate, error in model.change_estimates[name])]
        for name, label in _change_labels(model).items()
    ]
    if output := model.player_estimates.output:
        changes.append(["a goal or assist per 90 gained", f"{output.estimate:+.3f} ({output.se:.3f})", ""])
    yield section(
        Table(["Log ratio (std error), minutes 50 to 90", "Scored", "Conceded"], changes, numbers=(1, 2))
    )
    compared = (
        "Each term compares a side's goal rate with that of an away side, level, eleven against eleven, in minutes "
        "16 to 30, allowing for both teams' form."
    )
    yield section(paragraph(compared), _terms_table(model, "Term", others))
    yield section(_terms_table(model, "Stance", stances), paragraph(ASSOCIATION) if stances else None)
    yield section(*(paragraph(sentence, role="note") for sentence in _gaps(model.not_estimated)))
    yield section(paragraph(*_estimates(model)))
    if test:
        yield _test_section(test)
    if model.links:
        yield section(Paragraph("The data and its licence:", links=model.links, role="source"))


def _terms_table(model: GoalModel, heading: str, names: list[str]) -> Table:
    rows = []
    for name in names:
        estimate, error = model.effects[name]
        rows.append([_spelt(name), f"{estimate:+.3f}", f"{error:.3f}", f"{math.expm1(estimate):+z.0%}"])
    return Table([heading, "Log ratio", "Std error", "Goal rate"], rows, numbers=(1, 2, 3))


def _spelt(term: str) -> str:
    return (_BAND_NAMES | _PLAYER_TERMS).get(term, term.replace("_", " "))


def _gaps(not_estimated: Mapping[str, str]) -> list[str]:
    by_reason: dict[str, list[str]] = {}
    for name, reason in not_estimated.items():
        by_reason.setdefault(reason, []).append(_spelt(name))
    return [f"Not estimated, since {reason}: {listed(names)}." for reason, names in by_reason.items()]


def _estimates(model: GoalModel) -> list[str]:
    sentences = []
    if model.added_time:
        sentences.append(
            f"Added time after 90 averages {model.clock().mean_added_time:.1f} minutes, to judge by its goals."
        )
    else:
        sentences.append(
            f"Too few goals are marked in added time to tell its length, so it is {USUAL_ADDED_TIME} minutes."
        )
    if model.injury_rate:
        sentences.append(
            f"A side has a {model.injury_rate:.2%} chance a minute of a forced change, if first-half changes are "
            "all forced and that rate holds all match."
        )
    if usual := model.player_estimates.usual_output:
        _, defender, midfielder, forward = usual
        sentences.append(
            f"Without penalties, the usual goals and assists per 90 are {defender:.2f} for a defender, "
            f"{midfielder:.2f} for a midfielder and {forward:.2f} for a forward."
        )
    if model.bench_timing:
        allowed = counted(model.bench_timing.matches, "match", "matches")
        sentences.append(f"When benches usually change comes from the {allowed} that allowed five changes.")
    return sentences


def score_headline(test: "Evaluation") -> str:
    gain = test.with_form.gain
    return (
        f"With team form, forecasts at minute 70 score {percent(abs(gain))} {'better' if gain >= 0 else 'worse'} "
        "than a look-up by lead"
    )


def _test_section(test: "Evaluation") -> Section:
    skills = {
        "Teams unknown (the baseline)": test.teams_unknown,
        "Pre-match odds": test.with_odds,
        "Team form (this test only)": test.with_form,
    }
    rows = [
        [
            name,
            f"{one.matches:,}",
            f"{one.score:.4f}",
            f"{one.by_lead:.4f}",
            f"{one.gain:+z.1%}",
            f"{one.gain_error:.1%}",
        ]
        for name, one in skills.items()
        if one
    ]
    checks = []
    if test.baseline_miss:
        miss, luck = test.baseline_miss
        checks.append(
            f"With teams unknown, across {len(test.baseline)} minutes and leads, the baseline's chances miss by "
            f"{miss * 100:.1f} percentage points on average, where luck alone would give {luck * 100:.1f}."
        )
    if late := test.late_draws:
        checks.append(
            f"From level at {listed([str(minute) for minute in late])} it gives a winner "
            f"{listed([percent(1 - group.forecast) for group in late.values()])}; there was one in "
            f"{listed([percent(1 - group.observed) for group in late.values()])}, counting matches already over."
        )
    return section(
        paragraph(
            f"Forecasts at minute 70 of {counted(test.matches, 'match', 'matches')} from {test.test_from}, each from "
            "earlier matches only, beside a look-up by lead. All but the look-up know the red cards. "
            "Scores are ranked probability scores: lower is better."
        ),
        Table(
            ["Forecast from", "Matches", "Score", "Look-up", "Gain", "Std error"], rows, numbers=range(1, 6)
        ),
        paragraph(*checks),
    )


def fit_json(model: GoalModel, test: "Evaluation | None") -> Json:
    output, _, sent_off = model.player_estimates
    answer: Json = {
        "source": model.source,
        "links": model.links,
        "matches": model.matches,
        "effects": {name: one._asdict() for name, one in model.effects.items()},
        "associations": [name for name in model.effects if name in STANCE_TERMS],
        "notes": [ASSOCIATION] if model.stance_terms else [],
        "not_estimated": model.not_estimated,
        "added_time": model.added_time
        and {str(minutes): chance for minutes, chance in model.added_time.items()},
        "injury_rate": model.injury_rate,
        "change_effects": {
            key: with_ranges(name, model.change_estimates[name])._asdict()
            if name in model.change_estimates
            else None
            for key, name in zip(CHANGE_KEYS, CHANGE_NAMES, strict=True)
        },
        "player_effects": {"output": output and list(output_range(output)), "sent_off": sent_off},
    }
    if test:
        answer["rps"] = {"model": test.with_form.score, "by_lead": test.with_form.by_lead}
        answer["test"] = {
            "from": test.test_from.isoformat(),
            "matches": test.matches,
            "gain": test.with_form.gain,
            "with_form": _skill_json(test.with_form),
            "teams_unknown": _skill_json(test.teams_unknown),
            "with_odds": test.with_odds and _skill_json(test.with_odds),
            "calibration": [_group_json(group) for group in test.calibration],
            "baseline": [
                {"minute": minute, "clock": str(minute), "home_lead": lead, **_group_json(group)}
                for (minute, lead), groups in test.baseline.items()
                for group in groups
            ],
            "added_time": [
                {"minute": minute.number, "clock": str(minute), "home_lead": 0, **_group_json(group)}
                for minute, group in test.late_draws.items()
            ],
        }
    return answer


def _skill_json(skill: "Skill") -> Json:
    return {
        "matches": skill.matches,
        "rps": skill.score,
        "by_lead": skill.by_lead,
        "gain": skill.gain,
        "gain_se": skill.gain_error,
    }


def _group_json(group: "Group") -> Json:
    return {
        "outcome": group.outcome,
        "matches": group.matches,
        "forecast": group.forecast,
        "observed": group.observed,
    }
