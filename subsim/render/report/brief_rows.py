"""The tables of a brief: a line for each change, with its score, window, minutes, players and reason."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from subsim.analysis.advice.recommendation import PlanRow
from subsim.analysis.report.brief import Brief, ScorePlan
from subsim.football.sides import SIDES
from subsim.render.baseline.words import change_text
from subsim.render.common.numbers import Number
from subsim.render.common.scenario_words import lead_label
from subsim.render.document import Table
from subsim.render.move_words import move_words
from subsim.render.substitutes import fresh_players, named_subs, off_words, on_words, who_comes_on, why
from subsim.scenario.move import Move, Swap
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import AS_IS

Line = list[str]


def score_table(scenario: Scenario, player: int, brief: Brief, windows_shown: Sequence[int | None]) -> Table:
    """The present score first. `windows_shown` has how many to show there, a goal away and so on; None is all."""
    table = list[Line]()
    for plan in filter(None, (brief.present, *brief.others, brief.turned)):
        if (distance := _distance(plan, brief)) >= len(windows_shown):
            continue
        windows, lines = (
            _windows(scenario, player, [*plan.before, *plan.rows])[len(plan.before) :],
            list[Line](),
        )
        for row, window in list(zip(plan.rows, windows, strict=True))[: windows_shown[distance]]:
            minutes = _minutes(row if window else row._replace(last=row.first), is_present=not distance)
            changes = _change_lines(scenario, player, row.move, is_close=plan.is_close)
            lines += _led_by([str(window or "free"), minutes], changes)
        score = _scores(plan.leads)
        if plan is brief.turned:
            score += " after " + ("attacking" if plan.before[0].move.steps > 0 else "defending")
        elif plan.before:
            score = f"then {score}"
        table += _led_by([score], lines or [["", "", _no_change(plan), ""]])
    return _table(["Aggregate" if scenario.carried_lead else "Score", "Window", "Minutes"], table, player)


def cut_scores(brief: Brief, windows_shown: Sequence[int | None]) -> list[str]:
    """Those that `score_table` shows without all their windows."""
    limits = dict(enumerate(windows_shown))
    return [
        _scores(plan.leads)
        for plan in (brief.present, *brief.others)
        if (most := limits.get(_distance(plan, brief))) and plan.rows[most:]
    ]


def card_table(scenario: Scenario, player: int, brief: Brief, reach: int) -> Table:
    """The next change after a red card, at scores within `reach` goals of the present one."""
    by_loser = {
        loser: _card_lines(scenario, player, brief, scores, reach) for loser, _, scores in brief.cards
    }
    table = [
        line
        for loser, lines in by_loser.items()
        for line in _led_by(["ours" if loser == player else "theirs"], lines)
    ]
    if by_loser.get(0) == by_loser.get(1):
        table = _led_by(["either side's"], by_loser[0])
    return _table(["Red card", "Score", "Minutes"], table, player)


def _card_lines(
    scenario: Scenario, player: int, brief: Brief, scores: Sequence[ScorePlan], reach: int
) -> list[Line]:
    found = list[Line]()
    for plan in (plan for plan in scores if _distance(plan, brief) <= reach):
        lines = [["", _no_change(plan), ""]]
        for row in plan.rows:
            changes = _change_lines(scenario, player, row.move, is_close=plan.is_close)
            lines = _led_by([_minutes(row, is_present=False)], changes)
        found += _led_by([_scores(plan.leads)], lines)
    return found


def _distance(plan: ScorePlan, brief: Brief) -> int:
    return min(abs(lead - brief.present.leads[0]) for lead in plan.leads)


def _no_change(plan: ScorePlan) -> str:
    return "no further change" if plan.before else "no change"


def _scores(leads: Sequence[int]) -> str:
    """`1 down`, `1 or 2 up`, `1 down or level`, `1 down to 1 up`."""
    first, last = lead_label(leads[0]), lead_label(leads[-1])
    if len(leads) == 1:
        return first
    link = "or" if len(leads) == 2 else "to"
    if leads[0] * leads[-1] > 0:
        fewest, most = sorted((leads[0], leads[-1]), key=abs)
        return f"{abs(fewest)} {link} {lead_label(most)}"
    return f"{first} {link} {last}"


def _table(first_headings: Line, lines: list[Line], player: int) -> Table:
    """Without any column that is empty."""
    header = [*first_headings, "Change", "Why"]
    kept = [at for at in range(len(header)) if any(line[at] for line in lines)]
    rows = [[line[at] for at in kept] for line in lines]
    return Table([header[at] for at in kept], rows, role="plan", side=SIDES[player])


def _led_by(cells: Line, lines: list[Line]) -> list[Line]:
    """The cells stand before the first line only."""
    return [[*([""] * len(cells) if at else cells), *line] for at, line in enumerate(lines)]


def _windows(scenario: Scenario, player: int, rows: list[PlanRow]) -> list[int]:
    """Each row's number among the windows, or 0 if it must be made in a break, which uses none."""
    in_play = [scenario.laws.windows_used(row.first) for row in rows]
    spare, used, numbers = scenario.bench[player].windows - sum(in_play), 0, []
    for row, needs in zip(rows, in_play, strict=True):
        may_run_on = not needs and row.last != row.first and spare > 0
        spare, used = spare - may_run_on, used + (needs or may_run_on)
        numbers.append(used if needs or may_run_on else 0)
    return numbers


def _minutes(row: PlanRow, *, is_present: bool) -> str:
    """A minute that only the bound on plans sets is never given as one to wait for."""
    if row.at_once and is_present:
        return "now" if row.first == row.last else f"now to {row.last}"
    if row.at_once:
        return "at once"
    if row.is_bound:
        return f"by {row.last}"
    return str(row.first) if row.first == row.last else f"{row.first} to {row.last}"


def _change_lines(scenario: Scenario, player: int, move: Move, *, is_close: bool = False) -> list[Line]:
    """Who comes on for whom, and why."""
    switch, close = move_words(replace(move, subs=())), " (a close call)" if is_close else ""
    purpose = f"to {'restore the shape' if move.tactic == AS_IS else switch}{close}"
    lines, fresh = list[Line](), move.changes - len(move.picks) - len(move.subs)
    if move.steps and not move.picks:
        needed = min(fresh, (abs(move.steps) + 1) // 2)
        lines.append([who_comes_on(replace(move, changes=needed, subs=())), purpose])
        fresh -= needed
    elif move.switches and not move.steps:
        lines.append([switch, _tactics_effect(scenario, player, move.tactic) + close])
        fresh = 0
    for swap, same in groupby(pick._replace(some_used=False) for pick in move.picks):
        lines.append([_players(move, tuple(same)), _reason(swap, purpose if swap.steps else "")])
    lines += [[named_subs(replace(move, subs=(sub,)), off=True), _effect(*sub.effect)] for sub in move.subs]
    return [*lines, [f"{fresh_players(fresh)}, like for like", "fresh legs"]] if fresh > 0 else lines


def _players(move: Move, swaps: tuple[Swap, ...]) -> str:
    """For changes that are all the same."""
    if len(swaps) > 1:
        return who_comes_on(replace(move, changes=len(swaps), picks=swaps, subs=()))
    return f"{on_words(swaps[0])} for {off_words(swaps[0])}"


def _reason(swap: Swap, purpose: str) -> str:
    """The figures for output stand once, under the table."""
    shift = (
        " ({} for {})".format(*swap.positions) if purpose and swap.positions and swap.on and swap.off else ""
    )
    reasons, (ours, theirs) = [purpose.replace(" a little", "") + shift if shift else purpose], swap.outputs
    if swap.is_booked or swap.limit is not None or not purpose:
        line = swap.positions and (swap.positions[0], swap.positions[0])
        reasons.append(why(swap._replace(positions=line, outputs=(None, None))))
    if not purpose and swap.limit is None and ours is not None and theirs is not None and ours > theirs:
        reasons.append("more output")
    return "; ".join(filter(None, reasons))


def _tactics_effect(scenario: Scenario, player: int, tactic: str) -> str:
    """Against what both sides are playing now. Empty if the table does not give goal rates."""
    cells, playing = scenario.goal_cells, [bench.playing for bench in scenario.bench]
    if (new := scenario.tactics[player].index(tactic)) == playing[player]:
        return "to restore the shape"
    if cells is None:
        return ""
    before = cells[playing[0]][playing[1]]
    after = cells[playing[0]][new] if player else cells[new][playing[1]]
    if not all(before):
        return ""
    return _effect(after[player] / before[player], after[1 - player] / before[1 - player])


def _effect(scored: Number, conceded: Number) -> str:
    return f"we score {change_text(float(scored))} and concede {change_text(float(conceded))}"
