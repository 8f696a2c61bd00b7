"""Benches that disagree about the table, in words and as JSON."""

from subsim.analysis.table.beliefs import Beliefs
from subsim.analysis.table.orders import ORDER_KEYS
from subsim.football.sides import Sides
from subsim.games.tables.sequential import Sequential
from subsim.games.tables.table import PLAYERS
from subsim.render.common.numbers import Number, listed
from subsim.render.common.terms import named, terms_of
from subsim.render.verdict.table_json import Json
from subsim.scenario.scenario import Scenario


def who_believes_sentence(scenario: Scenario) -> str:
    wrong = [team for team, bench in zip(scenario.teams, scenario.bench, strict=True) if bench.belief]
    who = (
        f"{wrong[0]} would go by a table of their own"
        if len(wrong) == 1
        else "Each bench goes by a table of its own"
    )
    knows = (
        "each knows the other's" if scenario.bench.home.aware else "each thinks that the other shares its own"
    )
    return f"{who}, and {knows} numbers; the main table scores the outcome."


def error_sentence(scenario: Scenario, player: int, costs: tuple[Number, Number]) -> str:
    """`costs` is what each side would gain if this bench had the right numbers."""
    terms, names = terms_of(scenario), scenario.teams
    effects = [
        f"{'costs' if cost > 0 else 'gives'} {who} {terms.amount(abs(cost))}"
        for who, cost in (("them", float(costs[player])), (names[1 - player], float(costs[1 - player])))
        if abs(cost) > 1e-9
    ]
    return f"{names[player]}'s error {listed(effects) or 'changes nothing'}."


def order_sentences(scenario: Scenario, beliefs: Beliefs, leader: int) -> list[str]:
    """What happens in one order of play, who is surprised, and what each error costs."""
    names, terms, played = scenario.teams, terms_of(scenario), beliefs.really.led_by[leader]

    def tactic(cell: tuple[int, int], player: int) -> str:
        return named(scenario.tactics[player][cell[player]])

    move, reply = tactic(played.cell, leader), tactic(played.cell, 1 - leader)
    sentences = [f"If {names[leader]} must commit first: {move}, met by {reply}."]
    for player, expected in enumerate(beliefs.expects[leader]):
        if beliefs.surprised(leader, player):
            sentences.append(
                f"That surprises {names[player]}, who expected {tactic(expected.cell, 1 - player)}."
            )
        elif terms.level(expected.points) != terms.level(played.payoffs[player]):
            hoped, real = terms.level(expected.points), terms.level(played.payoffs[player])
            sentences.append(f"{names[player]} would count on {hoped}, and really get {real}.")
    costs = enumerate(beliefs.error_costs[leader])
    return sentences + [error_sentence(scenario, player, cost) for player, cost in costs if cost]


def beliefs_json(scenario: Scenario, beliefs: Beliefs | None) -> Json:
    """The keys `if_agreed` and `beliefs`."""
    if beliefs is None:
        return {"if_agreed": None, "beliefs": None}

    def tactics(cell: tuple[int, int]) -> Json:
        return {"home_tactic": scenario.tactics.home[cell[0]], "away_tactic": scenario.tactics.away[cell[1]]}

    def play(led: Sequential) -> Json:
        row, column = led.cell
        return tactics(led.cell) | {
            "chances": scenario.chances[row][column],
            "home": led.payoffs[0],
            "away": led.payoffs[1],
        }

    def order(leader: int) -> Json:
        return {
            "expects": Sides(
                *(tactics(one.cell) | {"points": one.points} for one in beliefs.expects[leader])
            ),
            "surprised": Sides(*(beliefs.surprised(leader, player) for player in PLAYERS)),
            "error_costs": beliefs.error_costs[leader],
        }

    agreed = beliefs.if_agreed
    return {
        "if_agreed": dict(zip(ORDER_KEYS, map(play, agreed.led_by), strict=True))
        | {"hold_value": Sides(*agreed.hold_values), "prefers": Sides(*agreed.prefers)},
        "beliefs": {"aware": scenario.bench.home.aware}
        | dict(zip(ORDER_KEYS, map(order, PLAYERS), strict=True)),
    }
