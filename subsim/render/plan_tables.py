"""A recommendation as tables: its options side by side, its plan by score and minute, and its replies."""

from collections.abc import Sequence
from itertools import groupby

from subsim.analysis.advice.recommendation import WAIT, Option, PlanRow, Recommendation
from subsim.football.clock import HALF_TIME
from subsim.football.sides import SIDES
from subsim.render.common.scenario_words import lead_label
from subsim.render.common.terms import Terms
from subsim.render.document import Table
from subsim.render.move_words import minute_words, move_in_full, move_words
from subsim.render.substitutes import off_words, on_words, why
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import AS_IS, ATTACK, DEFEND

MOST_OPTIONS = 4
SAME_SHAPE, NO_CHANGE_HEADING, USUAL_BENCH = "Same shape", "No change", "A usual bench"
_STANDARD_HEADINGS = {ATTACK: "Attack", AS_IS: "Usual shape", DEFEND: "Defend"}
_MIXED_HEADINGS = (SAME_SHAPE, *_STANDARD_HEADINGS.values(), NO_CHANGE_HEADING, USUAL_BENCH)
"""For benches whose options differ, as they do from different shapes."""


def options_table(
    scenario: Scenario, both: Sequence[Recommendation], terms: Terms, usual: Sequence[float] = ()
) -> Table:
    """A row for each bench that has a choice. `usual` adds a usual bench's points.

    Options that both benches have head the columns. Otherwise each cell names its own, best first.
    """
    columns = {advice.player: _columns(scenario, advice) for advice in both if advice.rival}
    for player in columns if usual else ():
        columns[player][USUAL_BENCH] = usual[player]
    headings = list(max(columns.values(), key=len, default=()))
    is_standard = bool(scenario.table.shapes) and all(advice.basis == "clock" for advice in both)
    if is_standard and not all(own.keys() <= set(headings) for own in columns.values()):
        headings = [one for one in _MIXED_HEADINGS if any(one in own for own in columns.values())]
    if is_standard or all(own.keys() == set(headings) for own in columns.values()):
        cells = [
            [terms.figure(own[heading]) if heading in own else "" for heading in headings]
            for own in columns.values()
        ]
        numbers = range(1, len(headings) + 1)
    else:
        cells = [
            [f"{name} {terms.figure(points)}" for name, points in own.items()] for own in columns.values()
        ]
        cells = [row + [""] * (len(headings) - len(row)) for row in cells]
        headings, numbers = ["Best", "Next best", "Third", "Fourth", "Fifth"][: len(headings)], range(0)
    rows = [[scenario.teams[player], *row] for player, row in zip(columns, cells, strict=True)]
    return Table([terms.heading, *headings], rows, numbers, role="options")


def _columns(scenario: Scenario, advice: Recommendation) -> dict[str, float]:
    """The standard tactics keep one order, from attack to defence. Others come best first."""
    points = {_heading(scenario, advice, option): option.points for option in advice.options[:MOST_OPTIONS]}
    if not scenario.table.shapes or advice.basis == "table":
        return points
    names, playing = scenario.tactics[advice.player], scenario.bench[advice.player].playing
    if NO_CHANGE_HEADING in points:
        points.setdefault(SAME_SHAPE, points[NO_CHANGE_HEADING])
    order = [
        SAME_SHAPE if tactic == playing else _STANDARD_HEADINGS.get(names[tactic], names[tactic])
        for tactic in sorted(range(len(names)), key=lambda tactic: -scenario.table.shapes[tactic])
    ]
    return {heading: points[heading] for heading in (*order, NO_CHANGE_HEADING) if heading in points}


def _heading(scenario: Scenario, advice: Recommendation, option: Option) -> str:
    playing = scenario.tactics[advice.player][scenario.bench[advice.player].playing]
    if option.move is None and option.option == WAIT:
        return WAIT
    if option.move is None:
        return playing if advice.basis == "table" else NO_CHANGE_HEADING
    if option.option == playing:
        return SAME_SHAPE
    return _STANDARD_HEADINGS.get(option.option, option.option) if option.move.steps else option.option


def swaps_table(scenario: Scenario, advice: Recommendation) -> Table:
    """Who comes on in the advised change, for whom and why. It is empty unless a team sheet names someone."""
    move = None if advice.forecast else advice.move
    rows = [[on_words(swap), off_words(swap), why(swap)] for swap in (move.swaps if move else ())]
    is_named = move and any(swap.on or swap.off for swap in move.picks)
    header = [f"On for {scenario.teams[advice.player]}", "Off", "Why"]
    return Table(header, rows if is_named else [], role="plan", side=SIDES[advice.player])


def plan_table(scenario: Scenario, advice: Recommendation, *, in_full: bool = False) -> Table:
    """By score and minute, the present score first. It is empty, and so not shown, if it adds nothing.

    In short, it has only the first change after a goal either way. Once the last change is made, no goal matters.
    """
    present, team = _own_lead(scenario, advice.player), scenario.teams[advice.player]
    reach = 0 if scenario.now and scenario.laws.goal_ends_match(scenario.now) else 2 if in_full else 1
    if advice.action == "now" and len(advice.plan) == 1 and advice.plan[0].is_last:
        reach = 0
    said = {}
    for lead in range(present - reach, present + reach + 1):
        rows = [row for row in advice.plan if row.lead == lead][: None if in_full or lead == present else 1]
        said[lead] = [_row_cells(scenario, row, is_present=lead == present) for row in rows] or [
            ("", "make no further change" if advice.action == "now" else "make no change")
        ]
    others = [lead for lead in said if lead != present]
    runs = [list(run) for _, run in groupby(others, lambda lead: (lead > present, said[lead]))]
    cells = []
    for leads in [[present], *sorted(runs, key=lambda leads: min(abs(lead - present) for lead in leads))]:
        score = " or ".join(map(lead_label, sorted(leads, key=lambda lead: abs(lead - present))))
        score = f"then {score}" if advice.action == "now" and leads != [present] else score
        cells += [["" if number else score, *row] for number, row in enumerate(said[leads[0]])]
    standing = f"If, on aggregate, {team} are" if scenario.carried_lead else f"If {team} are"
    shown = sum(abs(row.lead - present) <= reach for row in advice.plan)
    names_more = advice.move is not None and bool(advice.move.picks or advice.last != advice.at)
    header = [standing, "When", "They will" if advice.forecast else "They should"]
    has_news = shown > (advice.move is not None) or (names_more and advice.basis == "clock")
    return Table(header, cells if has_news else [], role="plan", side=SIDES[advice.player])


def _own_lead(scenario: Scenario, player: int) -> int:
    lead = scenario.situation.lead + scenario.carried_lead if scenario.situation else 0
    return -lead if player else lead


def _row_cells(scenario: Scenario, row: PlanRow, *, is_present: bool) -> tuple[str, str]:
    move, action = row.move, move_in_full(row.move)
    if move.like_for_like and not move.picks:
        action += ", in the same shape"
    if row.is_last and move.like_for_like and move.changes == 1 and not move.picks:
        is_kept = not (row.at_once or row.is_bound)
        action = (
            "make the last change, kept until then for an injury or a goal"
            if is_kept
            else "make the last change"
        )
    return _when(row, is_present), action


def _when(row: PlanRow, is_present: bool) -> str:
    if row.at_once:
        opening = "now" if is_present else "at once"
        return opening if row.first == row.last else f"{opening}, or by {row.last}"
    if row.is_bound:
        return f"by {row.last}"
    if row.first == HALF_TIME < row.last:
        return f"{row.first}, or by {row.last}"
    return str(row.first) if row.first == row.last else f"{row.first} to {row.last}"


def replies_table(scenario: Scenario, advice: Recommendation) -> Table:
    """What to do if the other bench changes first."""
    team, other = scenario.teams[advice.player], scenario.teams[1 - advice.player]
    rows = [
        [
            move_words(theirs, off=False),
            move_in_full(ours, f"from {minute_words(minute)}" if minute else "at once")
            if ours
            else "make no change",
        ]
        for theirs, ours, minute in advice.replies
    ]
    header = [f"If {other} first", f"{team} will" if advice.forecast else f"{team} should"]
    return Table(header, rows, role="plan", side=SIDES[advice.player])
