"""Rebuild holding-a-change-back.md and its figure: python -m reports.holding_a_change_back"""

from pathlib import Path
from typing import Any, NamedTuple

from subsim.analysis.match.holding import Holding, LastChange

import subsim
from subsim.api.season import solve_season_last_change
from subsim.football.clock import Minute
from subsim.render.common.numbers import fixed
from subsim.render.drawing.caption import Caption, KeyItem
from subsim.render.drawing.frame import Chart
from subsim.render.drawing.pair import paired_frame
from subsim.render.drawing.panel import TICK_ROOM, Panel, padded
from subsim.render.drawing.theme import figure_style
from subsim.render.drawing.typeset import SMALL_STRONG
from subsim.render.sweep.advice_words import change_text

NAME, MINUTE, MINUTES = "holding-a-change-back", Minute(70), range(46, 90)
CREDIT = (
    "[schochastics/football-data](https://github.com/schochastics/football-data) "
    "([ODC-By 1.0](https://opendatacommons.org/licenses/by/1-0/))"
)


class Case(NamedTuple):
    label: str
    lead: int
    has_others: bool
    """Whether the side took up the shape that it wants with earlier changes."""


UP, LEVEL = Case("One up", 1, True), Case("Level", 0, True)
DOWN, NEEDED = Case("One down, already attacking", -1, True), Case("One down, not yet attacking", -1, False)
CASES, DRAWN = (UP, LEVEL, DOWN, NEEDED), (UP, DOWN, NEEDED)


def even_match(**keys: Any) -> subsim.Scenario:
    return subsim.load(minute=MINUTE.played, score="0-0", neutral=True, **keys)


def holding(bench: LastChange, case: Case, now: Minute = MINUTE) -> Holding:
    return bench.at(now, case.lead, has_others=case.has_others)


def signed(points: float, places: int = 3) -> str:
    return f"{points:+z.{places}f}"


def draw(bench: LastChange, source: str) -> Chart:
    look = figure_style("light", "article")
    theme, curves = look.theme, [[holding(bench, case, Minute(now)) for now in MINUTES] for case in DRAWN]
    band = theme.tint(theme.in_hand, 0.05)
    caption = Caption(
        "Keeping the last substitute back is worth very little, either way",
        "Points gained in a match by keeping the last change, against making it at that minute.",
        f"Two even teams on neutral ground. Source: subsim, from {source}.",
        [KeyItem("Best estimate", theme.in_hand, "line"), KeyItem("Plausible range", band)],
    )
    labels = [case.label for case in DRAWN]
    frame, boxes = paired_frame(look, None, caption, labels, [theme.ink] * len(DRAWN), 100, "Minutes played")
    limits = padded([end for curve in curves for one in curve for end in one.range])
    for box, curve in zip(boxes, curves, strict=True):
        panel = Panel(frame, box.inset(30, 12, 6, TICK_ROOM), (MINUTES[0], MINUTES[-1]), limits)
        lows, highs = (
            [(now, one.range[end]) for now, one in zip(MINUTES, curve, strict=True)] for end in (0, 1)
        )
        panel.fill([lows + highs[::-1]], band)
        panel.level()
        panel.curve([(now, one.gain) for now, one in zip(MINUTES, curve, strict=True)], theme.in_hand)
        panel.y_ticks()
        panel.x_ticks()
        if turn := curve[0].turns_at:
            x = panel.x(min(turn.number, MINUTES[-1]))
            frame.line([(x, panel.box.y), (x, panel.box.bottom)], theme.ink, dotted=True)
            frame.text_near(
                x, panel.box.y - 6, f"Make it from minute {turn}", SMALL_STRONG, theme.ink, panel.box
            )
    return frame.chart()


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def write_up(folder: Path) -> Path:
    scenario = even_match()
    model, changes, bench = scenario.model, scenario.table.changes, LastChange(scenario, 0)
    assert model
    assert model.injury_rate
    assert changes
    found = {case: holding(bench, case) for case in CASES}
    up, down, needed = found[UP], found[DOWN], found[NEEDED]
    season = solve_season_last_change(
        subsim.season_of(subsim.load(minute=MINUTE.played, score="0-0"), "both")
    )
    assert season.range
    others = {
        "As fitted": bench,
        "Injuries are half as common": LastChange(even_match(injuries=model.injury_rate / 2), 0),
        "A substitute scores 3% more and concedes 3% less": LastChange(
            even_match(change_effects={"fresh_legs": {"scored": 1.03, "conceded": 0.97}}), 0
        ),
    }
    # The prose below holds only while these do.
    assert 0 < down.gain < up.gain < 0.015
    assert -0.025 < needed.gain < -0.01
    assert all(one.range[0] < 0 < one.range[1] for one in found.values())
    assert all(one.split.cover > one.split.answer for one in (up, down))
    assert season.range[0] < 0 < season.hold_value < season.range[1] < 1

    chart = draw(bench, model.source)
    chart.figure.savefig(folder / f"{NAME}-minutes.png")
    worth = "\n".join(
        row(case.label, signed(one.gain), " to ".join(map(signed, one.range)), one.turns_at)
        for case, one in found.items()
    )
    parts = "\n".join(row(case.label, *map(signed, (*one.split, one.gain))) for case, one in found.items())
    turns = "\n".join(
        row(label, *(holding(other, case, Minute(MINUTES[0])).turns_at for case in CASES))
        for label, other in others.items()
    )
    scored, conceded = map(change_text, changes.per_substitute)
    gain, cost, matches = fixed(up.gain, 3), fixed(-needed.gain, 3), fixed(round(1 / up.gain, -1), 0)
    total, loss, most = (fixed(abs(one), 2) for one in (season.hold_value, *season.range))
    luck, between_injuries = fixed(season.holding_back.sd, 0), fixed(round(1 / model.injury_rate, -1), 0)
    text = f"""# What is it worth to hold a substitute back?

Very little. A manager who is a goal up after {MINUTE} minutes gains {gain} points by keeping the last
substitute on the bench. That is one point in about {matches} such matches, and the evidence is too thin to
rule out a small loss.

There is one time not to wait. A side that is a goal down, and needs its last change to go on the attack,
should make it at about minute {needed.turns_at}. Still holding it after {MINUTE} minutes, in case of an injury,
costs {cost} points.

![Keeping the last substitute back is worth very little, either way]({NAME}-minutes.png)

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
a man short. So the balance turns late in the match. In the last row, the side also gives up its attack.

## Over a season

A side that kept its last change after {MINUTE} minutes in all 38 matches, and made it at the right time, would
gain {total} points on one that always made it then. The plausible range is from a loss of {loss} to a gain of
{most}. Luck moves a season by about {luck} points either way, so no league table could show the difference.

## How far to trust it

This is evidence, not proof. The figures come from what follows a change in real matches, and managers choose when to
make one. Each substitute is taken to change goals scored by {scored} and goals conceded by {conceded}, and may
do nothing at all.

The minute is much less certain than the size:

| Make it from minute, if | {" | ".join(case.label for case in CASES)} |
|---|---|---|---|---|
{turns}

The ranges leave out two doubts. A side is taken to lose a player once in {between_injuries} minutes, which is
how often real benches make a change in the first half, though some of those are tactical. Playing with ten is
taken to cost what a red card does, though a hurt player often stays on. Either could make the insurance look
better than it is.

<details>
<summary>Method</summary>

The match is played out minute by minute between two even teams on neutral ground. One has a single change left, and
the other changes as real benches do. In the first three rows the side has already taken up the shape that suits it.

A change that is kept is still made at once for an injury, and at the best moment after a goal. If neither comes, it is
made at the minute shown. After that minute, keeping it means keeping it to the whistle, which is why the lines drop.

The plausible range holds nine in ten draws over the [fitted ranges](../docs/standard-tactics.md) of what attacking,
defending and fresh legs do. The three parts add up before rounding. [Seasons](../docs/season.md) defines them.

For your own match, run `subsim match --minute 70 --score 0-1 --details`. For the season, run
`subsim season --minute 70 --score 0-0 --side both`.

</details>

Match data: {CREDIT}.
"""
    (folder / f"{NAME}.md").write_text(text, encoding="utf-8")
    return folder / f"{NAME}.md"


if __name__ == "__main__":
    print(write_up(Path(__file__).resolve().parent))
