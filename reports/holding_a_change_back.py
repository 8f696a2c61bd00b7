"""Rebuild holding-a-change-back.md and its figure: python -m reports.holding_a_change_back"""

from pathlib import Path
from typing import Any

import subsim
from subsim.analysis.advice.courses import Courses
from subsim.analysis.advice.last_change import LastChange, kept_from_now
from subsim.analysis.clock.opponents import games_of
from subsim.analysis.clock.solution import solve
from subsim.goals.changes import FRESH_FROM
from subsim.render.common.numbers import fixed
from subsim.render.drawing.caption import Caption, KeyItem
from subsim.render.drawing.frame import Chart
from subsim.render.drawing.look import figure_style
from subsim.render.drawing.pair import paired_frame
from subsim.render.drawing.panel import TICK_ROOM, Panel, padded

NAME, MINUTE, MINUTES = "holding-a-change-back", 70, range(50, 90, 5)
CREDIT = (
    "[schochastics/football-data](https://github.com/schochastics/football-data) "
    "([ODC-By 1.0](https://opendatacommons.org/licenses/by/1-0/))"
)
CASES = {
    "One up": ("1-0", "as is"),
    "Level": ("0-0", "as is"),
    "One down, already attacking": ("0-1", "attack"),
}
"""Each has a score, and the tactic that the side is playing."""


def even_match(score: str, playing: str, minute: int = MINUTE, **keys: Any) -> subsim.Scenario:
    bench = {"home": {"changes": 1, "playing": playing}}
    return subsim.load(minute=minute, score=score, neutral=True, bench=bench, **keys)


def kept(case: str, minute: int = MINUTE, **keys: Any) -> LastChange | None:
    """None if the change is best made at once."""
    solution = solve(games_of(even_match(*CASES[case], minute, **keys)).home, 0)
    return kept_from_now(Courses(solution, solution.game.situation.lead))


def when(change: LastChange | None) -> str:
    return "at once" if change is None else str(change.turns_at or "never")


def signed(points: float, places: int = 3) -> str:
    return f"{points:+z.{places}f}"


def draw(source: str) -> Chart:
    look = figure_style("light", "article")
    theme = look.theme
    curves = [{now: change for now in MINUTES if (change := kept(case, now))} for case in CASES]
    band = theme.tint(theme.in_hand, 0.05)
    caption = Caption(
        "After the hour, keeping the last substitute back is worth very little",
        "Points gained in a match by keeping the last change, against making it at that minute. "
        "A line ends where keeping stops paying.",
        f"Two even teams on neutral ground. Source: subsim, from {source}.",
        [KeyItem("Best estimate", theme.in_hand, "line"), KeyItem("Plausible range", band)],
    )
    frame, boxes = paired_frame(
        look, None, caption, list(CASES), [theme.ink] * len(CASES), 100, "Minutes played"
    )
    bounds = [
        [(now, change.doubt.low) for now, change in curve.items()]
        + [(now, change.doubt.high) for now, change in reversed(curve.items())]
        for curve in curves
    ]
    limits = padded([gain for outline in bounds for _, gain in outline])
    for box, curve, outline in zip(boxes, curves, bounds, strict=True):
        panel = Panel(frame, box.inset(30, 12, 6, TICK_ROOM), (MINUTES[0], MINUTES[-1]), limits)
        panel.fill([outline], band)
        panel.level()
        panel.curve([(now, change.gain) for now, change in curve.items()], theme.in_hand)
        panel.y_ticks()
        panel.x_ticks()
    return frame.chart()


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def write_up(folder: Path) -> Path:
    scenario = even_match("0-1", "as is")
    model, changes = scenario.model, scenario.table.changes
    needed = subsim.solve_match(scenario).recommendation.home
    found = {case: kept(case) for case in CASES}
    up = found["One up"]
    season = subsim.solve_season_last_change(
        subsim.season_of(subsim.load(minute=MINUTE, score="0-0"), "both")
    )
    from_half_time = {"fresh_legs": {"effect": [1.015, 0.985], "from": "half-time"}}
    up_otherwise, early = kept("One up", **from_half_time), [kept(case, MINUTES[0]) for case in CASES]
    others = {
        "As fitted": {},
        "Fresh legs count from half-time, at 1.5%": from_half_time,
        "Injuries are half as common": {"injuries": model.injury_rate / 2},
        "A substitute scores 3% more and concedes 3% less": {
            "change_effects": {"fresh_legs": {"scored": 1.03, "conceded": 0.97}}
        },
    }
    # The prose below holds only while these do.
    assert (needed.action, needed.tactic) == ("now", "attack")
    assert all(change.doubt.low < 0 < change.gain < 0.015 for change in found.values())
    assert all(change.split.cover > change.split.answer for change in found.values())
    assert found["Level"].gain < 0.001
    assert all(change.gain > found[case].gain for case, change in zip(CASES, early, strict=True))
    assert 0 < up_otherwise.gain < 0.015
    assert season.range[0] < 0 < season.hold_value < season.range[1] < 1

    draw(model.source).figure.savefig(folder / f"{NAME}-minutes.png")
    worth = "\n".join(
        row(
            case,
            signed(change.gain),
            f"{signed(change.doubt.low)} to {signed(change.doubt.high)}",
            when(change),
        )
        for case, change in found.items()
    )
    parts = "\n".join(row(case, *map(signed, (*change.split, change.gain))) for case, change in found.items())
    turns = "\n".join(
        row(label, *(when(kept(case, **keys)) for case in CASES)) for label, keys in others.items()
    )
    scored, conceded = (f"{factor - 1:+.1%}" for factor in changes.per_substitute)
    gain, matches = fixed(up.gain, 3), fixed(round(1 / up.gain, -1), 0)
    total, loss, most = (fixed(abs(one), 2) for one in (season.hold_value, *season.range))
    least_early, most_early = (fixed(pick(change.gain for change in early), 2) for pick in (min, max))
    luck, between_injuries = fixed(season.holding_back.sd, 0), fixed(round(1 / model.injury_rate, -1), 0)
    text = f"""# What is it worth to hold a substitute back?

Very little. A manager who is a goal up after {MINUTE} minutes gains {gain} points by keeping the last
substitute on the bench. That is one point in about {matches} such matches, and the evidence is too thin to
rule out a small loss. With the score level, it makes no difference by then.

There is one time not to wait. A side that is a goal down, and needs its last change to go on the attack,
should have made it by then.

Before the hour, waiting is worth more: {least_early} to {most_early} points at minute {MINUTES[0]}. Most of that is
because a substitute who comes on so soon is taken to bring no fresh legs, which is less certain than the bands show.

![After the hour, keeping the last substitute back is worth very little]({NAME}-minutes.png)

| After {MINUTE} minutes | Keeping the last change gains, in points | Plausible range | Make it from minute |
|---|---|---|---|
{worth}

## Why it is so close

A substitute in reserve is insurance. If a player is hurt and nobody can replace him, his side finishes with ten men.
The reserve also leaves the manager free to answer a goal. The price is that a tired player stays on.

| After {MINUTE} minutes | Cover for an injury | The chance to answer a goal | Fresh legs given up | In all |
|---|---|---|---|---|
{parts}

The insurance is the larger gain, and it runs out with the clock: there is less time to be hurt in, and less time to be
a man short. So the balance turns late in the match.

## Over a season

A side that kept its last change after {MINUTE} minutes whenever that paid would, over 38 matches,
gain {total} points on one that always made it then. The plausible range is from a loss of {loss} to a gain of
{most}. Luck moves a season by about {luck} points either way, so no league table could show the difference.

## How far to trust it

This is evidence, not proof. The figures come from what follows a change in real matches, and managers choose when to
make one. A substitute who comes on from minute {FRESH_FROM} is taken to change goals scored by {scored} and goals
conceded by {conceded}, and may do nothing at all.

The data is not firm about that minute, but the main finding stands without it. If every substitute from half-time on
is worth 1.5% at each end, a side that is a goal up after {MINUTE} minutes gains {fixed(up_otherwise.gain, 3)} points
by waiting.

The minute is much less certain than the size:

| Make it from minute, if | {" | ".join(CASES)} |
|---|---|---|---|
{turns}

The ranges leave out two doubts. A side is taken to lose a player once in {between_injuries} minutes, which is
how often real benches make a change in the first half, though some of those are tactical. Playing with ten is
taken to cost what a red card does, though a hurt player often stays on. Either could make the insurance look
better than it is.

<details>
<summary>Method</summary>

The match is played out minute by minute between two even teams on neutral ground. One has a single change left, and
the other changes as real benches do.

A change that is kept is still made at once for an injury, and at the best moment after a goal. If neither comes, it is
made within a few minutes of the one shown.

The plausible range holds nine in ten draws over the [fitted ranges](../docs/standard-tactics.md) of what attacking,
defending and fresh legs do. The three parts add up before rounding. [Seasons](../docs/season.md) defines them.

For your own match, run `subsim match --minute 70 --score 1-0 --details`. For the season, run
`subsim season --minute 70 --score 0-0 --side both`.

</details>

Match data: {CREDIT}.
"""
    (folder / f"{NAME}.md").write_text(text, encoding="utf-8")
    return folder / f"{NAME}.md"


if __name__ == "__main__":
    print(write_up(Path(__file__).resolve().parent))
