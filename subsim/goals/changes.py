"""What follows a change: multipliers on a side's goals, by net steps up the pitch and for each substitute.

A step is one line: a midfielder for a defender, or a forward for a midfielder. These are associations, since benches
choose when to change. docs/standard-tactics.md says how the ranges allow for that.
"""

import math
from typing import Literal, NamedTuple

from subsim.football.clock import Minute
from subsim.goals.hazard import Effect

GoalEnd = Literal["scored", "conceded"]
GOAL_ENDS: tuple[GoalEnd, GoalEnd] = ("scored", "conceded")
MOST_STEPS = 2
STEPS = (-2, -1, 1, 2)
FRESH_LEGS = "fresh_legs"
FRESH_FROM = Minute(60)
"""A substitute who comes on from this minute brings fresh legs for the rest of the match. An earlier one does not."""
CHANGE_KEYS = (*map(str, STEPS), FRESH_LEGS)
STEP_NAMES = ("two_steps_back", "one_step_back", "one_step_forward", "two_steps_forward")
CHANGE_NAMES = (*STEP_NAMES, FRESH_LEGS)
STANDARD_ERRORS = 1.96
DOUBT = {name: (0.04, 0.07 if name.endswith("back") else 0.04) for name in CHANGE_NAMES} | {
    FRESH_LEGS: (0.03, 0.03)
}
"""How far benches' own choices may have moved a log ratio, scored and conceded: see docs/standard-tactics.md."""
SPLIT_DOUBT = 0.015
"""What a fit holds fixed moves both ends of fresh legs by this much, the same way, and leaves their net alone."""
SHRINKAGE = 0.5
"""Listed positions are often wrong or missing, so a step's true figure may be this much larger than the one seen."""
MAY_DO_NOTHING = {(FRESH_LEGS, "scored"), (FRESH_LEGS, "conceded")} | {
    (name, "conceded") for name in CHANGE_NAMES if name.endswith("back")
}
"""Sides change after a bad spell and drop back under pressure, which could account for the whole of these."""


class Multiplier(NamedTuple):
    low: float
    middle: float
    high: float

    def times(self, factor: float) -> "Multiplier":
        return Multiplier(*(round(one * factor, 9) for one in self))

    def moved_to(self, middle: float) -> "Multiplier":
        """The range keeps its width, in proportion."""
        return self.times(middle / self.middle)._replace(middle=middle)


class GoalEffect(NamedTuple):
    """On the goals of the side that makes the change."""

    scored: Multiplier
    conceded: Multiplier

    @property
    def middles(self) -> tuple[float, float]:
        return self.scored.middle, self.conceded.middle


class ChangeEffects(NamedTuple):
    """Two steps stands for two or more. A step's effect comes on top of its substitute's fresh legs."""

    two_steps_back: GoalEffect
    one_step_back: GoalEffect
    one_step_forward: GoalEffect
    two_steps_forward: GoalEffect
    fresh_legs: GoalEffect

    def after(self, steps: int) -> tuple[float, float]:
        """On goals scored and conceded, this many steps forward of the shape that the side started with."""
        return self[STEPS.index(max(-MOST_STEPS, min(MOST_STEPS, steps)))].middles if steps else (1.0, 1.0)

    @property
    def per_substitute(self) -> tuple[float, float]:
        return self.fresh_legs.middles

    def by_key(self) -> dict[str, dict[str, Multiplier]]:
        return {key: effect._asdict() for key, effect in zip(CHANGE_KEYS, self, strict=True)}

    def multiplier(self, change: str, end: GoalEnd) -> Multiplier:
        """`change` is one of `ADJUSTABLE`."""
        return self[self._fields.index(ADJUSTABLE[change][0])][GOAL_ENDS.index(end)]

    def with_multiplier(self, change: str, end: GoalEnd, new: Multiplier) -> "ChangeEffects":
        """One step goes half as far as two, so it follows by the square root."""
        effects, (name, *followers) = self._asdict(), ADJUSTABLE[change]
        moved = math.sqrt(new.middle / self.multiplier(change, end).middle)
        effects[name] = effects[name]._replace(**{end: new})
        for name in followers:
            effects[name] = effects[name]._replace(**{end: getattr(effects[name], end).times(moved)})
        return ChangeEffects(**effects)


ADJUSTABLE = {
    "attack": ("two_steps_forward", "one_step_forward"),
    "defend": ("two_steps_back", "one_step_back"),
    FRESH_LEGS: (FRESH_LEGS,),
}
"""The changes whose numbers a user may set, each with the effect that it stands for and any that follows."""


def _evened(scored: Effect, conceded: Effect) -> tuple[Effect, Effect]:
    """The same net figure, shared more evenly between the two ends."""
    lean = max(-SPLIT_DOUBT, min(SPLIT_DOUBT, (scored.estimate + conceded.estimate) / 2))
    return Effect(scored.estimate - lean, scored.se), Effect(conceded.estimate - lean, conceded.se)


def with_ranges(name: str, estimates: tuple[Effect, Effect]) -> GoalEffect:
    """A range is the 95% interval, widened by the doubt about cause, and outwards by that about positions."""
    multipliers = []
    if name == FRESH_LEGS:
        estimates = _evened(*estimates)
    for end, (estimate, error), doubt in zip(GOAL_ENDS, estimates, DOUBT[name], strict=True):
        reach = STANDARD_ERRORS * error + doubt
        low, high = estimate - reach, estimate + reach
        if name in STEP_NAMES:
            low, high = low + SHRINKAGE * min(estimate, 0), high + SHRINKAGE * max(estimate, 0)
        if (name, end) in MAY_DO_NOTHING:
            low, high = min(low, 0), max(high, 0)
        multipliers.append(Multiplier(*(round(math.exp(one), 3) for one in (low, estimate, high))))
    return GoalEffect(*multipliers)
