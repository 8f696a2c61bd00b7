"""The tables in the working of `subsim match`."""

from subsim.analysis.match.orders import OrderResult
from subsim.analysis.match.result import MatchResult
from subsim.analysis.match.simulation import Estimate, Simulation
from subsim.football.chances import Chances, expected_points
from subsim.football.clock import Minute
from subsim.render.common.coach_words import standing_chances, standing_words
from subsim.render.common.numbers import chances_text, percent
from subsim.render.common.terms import terms_of
from subsim.render.document import Detail, Table
from subsim.scenario.scenario import Scenario

MOST_RATES = 16
RATE_ORIGINS = {
    "chances": "implied by the typed chances",
    "odds": "implied by the typed odds",
    "rates": "as typed",
    "effects": "from here on at this score",
}


def outlook_table(result: MatchResult) -> Table:
    scenario, terms = result.scenario, terms_of(result.scenario)

    def row(label: str, chances: Chances) -> list[str]:
        return [label, *map(terms.level, expected_points(chances, scenario.points)), chances_text(chances)]

    rows = [row(f"If {standing_words(scenario)}", standing_chances(scenario))]
    for team, order in zip(scenario.teams, result.orders, strict=True):
        rows.append(row(f"On both plans, {team} deciding first", order.chances))
    header = [terms.measure.capitalize(), *scenario.teams, f"Win/draw/loss % for {scenario.teams.home}"]
    return Table(header, rows, (1, 2, 3))


def usual_play_table(result: MatchResult) -> Table | None:
    """What the advice does for the chances of each bench that is given any."""
    if (usual := result.usual_play) is None:
        return None
    rows = [
        [
            team,
            *(chances_text(chances.for_side(player)) for chances in (usual.chances, usual.with_plan[player])),
        ]
        for player, team in enumerate(result.scenario.teams)
        if result.recommendation[player].rival
    ]
    return Table(["Win/draw/loss %", "With the usual changes", "With the advice"], rows, (1, 2))


def in_hand_table(scenario: Scenario, order: OrderResult) -> Table:
    values, terms = [advice.in_hand_by_other_changes for advice in order.advice], terms_of(scenario)
    count = max(map(len, values))
    rows = [
        [
            f"{terms.unit} to {team}",
            *(terms.figure(line[at]) if at < len(line) else "" for at in range(count)),
        ]
        for team, line in zip(scenario.teams, values, strict=True)
        if line
    ]
    return Table(["Changes left to the other bench", *map(str, range(count))], rows, range(1, count + 1))


def habit_table(result: MatchResult, leader: int) -> Table | None:
    if (answer := result.habit_answers[leader]) is None:
        return None
    terms, team = terms_of(result.scenario), result.scenario.teams[answer.player]
    otherwise = "usual changes" if result.usual_play else "perfect play"
    points = {
        "The answer to the habit": (answer.answer_against_habit, answer.answer_against_perfect),
        f"The plan for {otherwise}": (answer.usual_against_habit, answer.usual_against_perfect),
    }
    header = [f"{terms.measure.capitalize()} for {team}", "Against the habit", f"Against {otherwise}"]
    return Table(header, [[label, *map(terms.level, pair)] for label, pair in points.items()], (1, 2))


def rates_table(result: MatchResult) -> Table:
    rows = [
        [f"{one['home_tactic']} against {one['away_tactic']}", f"{one['home']:.2f}", f"{one['away']:.2f}"]
        for one in result.rate_rows()
    ]
    if len(rows) > MOST_RATES:
        rows[MOST_RATES:] = [[f"and {len(rows) - MOST_RATES} more", "", ""]]
    return Table(
        [f"Goals per 90, {RATE_ORIGINS[result.scenario.table_kind]}", *result.scenario.teams], rows, (1, 2)
    )


def simulation_table(simulation: Simulation, scenario: Scenario, detail: Detail) -> Table:
    def shown(one: Estimate | None, scale: int = 100, places: int = 1) -> str:
        return f"{one.mean * scale:.{places}f} ± {one.error * scale:.{places}f}" if one else "-"

    def commonest(shares: dict[Minute, Estimate]) -> str:
        top = sorted(shares, key=lambda minute: -shares[minute].mean)[:2]
        return ", ".join(f"{minute.label} ({percent(shares[minute].mean)})" for minute in top) or "-"

    results, terms = simulation.results, terms_of(scenario)
    rows = [
        ["Wins, %", shown(results["win"]), shown(results["loss"])],
        ["Draws, %", shown(results["draw"]), shown(results["draw"])],
        [terms.heading, *(shown(one, terms.scale, terms.places or 0) for one in simulation.points)],
        ["Made a change, %", *map(shown, simulation.changed)],
    ]
    if any(one.mean for one in simulation.short_handed):
        rows.append(["Left one short, %", *map(shown, simulation.short_handed)])
    if detail == "details":
        rows.append(["Mean minute of the first change", *(shown(one, 1) for one in simulation.first_change)])
        rows.append(["Commonest minutes", *map(commonest, simulation.change_clock)])
    return Table(["± one standard error", *scenario.teams], rows, (1, 2), detail=detail)
