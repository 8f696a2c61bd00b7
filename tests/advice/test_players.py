"""Who comes on for whom: against trying every pairing, and against what the coach has said."""

import math
import random
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from statistics import fmean

import pytest

import subsim
from subsim.football.clock import parse_minute
from tests.screens import assert_reads_at_once, said

LINES = {"DF": 0, "MF": 1, "FW": 2}
ELEVEN = {"Keeper": "GK"} | {
    f"{line}{number}": line for line, count in (("DF", 4), ("MF", 4), ("FW", 2)) for number in range(count)
}
BENCH = {"Back": "DF", "Runner": "MF", "Passer": "MF", "Winger": "FW", "Striker": "FW"}


def squad_of(seed, players=ELEVEN | BENCH):
    draw = random.Random(seed)
    return {
        name: {
            "position": line,
            "minutes": draw.randint(300, 3000),
            "goals": draw.randint(0, 2 + 6 * LINES.get(line, 0)),
        }
        for name, line in players.items()
    }


def scenario(minute, score, squad=None, keys=(), **bench):
    plain = {name: {"position": line} for name, line in (ELEVEN | BENCH).items()}
    home = {"squad": squad or plain, "eleven": list(ELEVEN), "subs": list(BENCH), **bench}
    return subsim.from_dict({"minute": minute, "score": score, "bench": {"home": home}, **dict(keys)})


def rows_at_each_score(advice):
    """Each score's rows, after the change that is due now."""
    now = advice["plan"][:1] if advice["action"] == "now" else []
    for lead in {row["lead"] for row in advice["plan"]}:
        rows = [row for row in advice["plan"] if row["lead"] == lead]
        yield rows if now and now[0] is rows[0] else now + rows


def advice_in(match):
    return subsim.solve(match).to_dict()["recommendation"]["home"]


def every_pairing(match, squad, booked):
    """The points of each way to use the last window now, by a recursion over the lead and the red card alone."""
    game, table = subsim.solve_match(match).solutions.home.game, match.table
    players, ten_men = (
        table.players,
        [math.exp(match.model.known_teams[term]) for term in ("a_man_down", "a_man_up")],
    )

    def edge(name):
        record, usual = squad[name], players.usual_output[1 + LINES[squad[name]["position"]]]
        return (record["goals"] * 90 + usual * 1080) / (record["minutes"] + 1080) - usual

    def edge_off(name):
        line = [other for other in ELEVEN if ELEVEN[other] == ELEVEN[name]]
        return edge(name) if ELEVEN[name] == "FW" else fmean(map(edge, line))

    @cache
    def points(at, lead, factors, risk):
        step, total = game.steps[at], 0
        ours, theirs = game.truth.baseline(step.start, game.leads)[:, game.leads.index(lead)] * factors
        for scored, conceded in product(range(4), repeat=2):
            chance = (
                ours**scored
                * theirs**conceded
                * math.exp(-ours - theirs)
                / math.factorial(scored)
                / math.factorial(conceded)
            )
            then = game.followed(lead + scored - conceded)
            total += chance * step.whistle * (3 if then > 0 else then == 0)
            if step.whistle < 1:
                short = (
                    points(at + 1, then, (factors[0] * ten_men[0], factors[1] * ten_men[1]), 0) if risk else 0
                )
                total += (
                    chance
                    * (1 - step.whistle)
                    * ((1 - risk) * points(at + 1, then, factors, risk) + risk * short)
                )
        return total

    found = {}
    for count in range(1, match.bench.home.changes + 1):
        for on, off in product(combinations(BENCH, count), combinations(list(ELEVEN)[1:], count)):
            lines = (
                Counter(ELEVEN.values())
                - Counter(ELEVEN[name] for name in off)
                + Counter(BENCH[name] for name in on)
            )
            steps = sum(LINES[BENCH[name]] for name in on) - sum(LINES[ELEVEN[name]] for name in off)

            def is_sensible(comers, off=off, steps=steps):
                each = [
                    LINES[BENCH[comer]] - LINES[ELEVEN[goer]] for comer, goer in zip(comers, off, strict=True)
                ]
                idle = [goer for goer, step in zip(off, each, strict=True) if not step]
                same_way = all(step * steps > 0 for step in each if step)
                return same_way and all(ELEVEN[goer] != "DF" or goer in booked for goer in idle)

            if 0 <= steps <= 2 and lines["DF"] >= 3 and any(map(is_sensible, permutations(on))):
                output = math.exp(players.output[1] * (sum(map(edge, on)) - sum(map(edge_off, off))))
                shape, legs = table.changes.after(steps), table.changes.per_substitute
                factors = shape[0] * legs[0] ** count * output, shape[1] * legs[1] ** count
                risk = players.sent_off * len(set(booked) - set(off))
                found[on, off] = points(
                    0, match.situation.lead, tuple(round(end, 5) for end in factors), risk
                )
    return found


@pytest.mark.parametrize(("seed", "booked"), [(0, []), (1, ["MF2"]), (2, ["DF1"]), (3, ["FW0", "DF3"])])
def test_the_choice_of_players_against_every_pairing(seed, booked):
    squad, keys = squad_of(seed), {"injuries": "none", "added_time": 3}
    match = scenario(82, "0-1", squad, keys, changes=2, windows=1, booked=booked)
    advice, found = advice_in(match), every_pairing(match, squad, booked)
    assert advice["options"][0]["points"] == pytest.approx(max(found.values()), abs=5e-5)
    swaps = advice["plan"][0]["swaps"]
    named = [
        points
        for (on, off), points in found.items()
        if all(
            any(
                all(name in swap[end] for name, swap in zip(order, swaps, strict=False))
                for order in permutations(names)
            )
            for end, names in (("on", on), ("off", off))
        )
        if len(on) == len(swaps)
    ]
    assert named == pytest.approx([max(found.values())] * max(1, len(named)), abs=5e-5)


@pytest.mark.parametrize(("minute", "score"), [(62, "0-1"), (75, "1-0")])
def test_positions_alone_give_the_advice_of_a_squad_with_no_figures(minute, score):
    sheet = {"subs": [f"{name} ({line})" for name, line in BENCH.items()], "changes": 3, "windows": 2}
    by_position = advice_in(subsim.from_dict({"minute": minute, "score": score, "bench": {"home": sheet}}))
    with_squad = advice_in(scenario(minute, score, changes=3, windows=2))
    assert with_squad["options"][0] == pytest.approx(by_position["options"][0])
    assert [with_squad[key] for key in ("tactic", "minute", "until")] == [
        by_position[key] for key in ("tactic", "minute", "until")
    ]


def test_output_chooses_who_comes_on_and_which_forward_goes_off_but_no_midfielder():
    squad = {name: {"position": line} for name, line in (ELEVEN | BENCH).items()}
    for name, goals in {
        "Striker": 20,
        "Winger": 2,
        "FW0": 15,
        "FW1": 1,
        "MF0": 0,
        "MF1": 12,
        "Passer": 12,
    }.items():
        squad[name] |= {"minutes": 1800, "goals": goals}
    advice = advice_in(scenario(80, "1-0", squad, {"injuries": "none"}, changes=2, windows=1))
    assert advice["plan"][0]["swaps"] == [
        {"on": ["Striker"], "off": ["FW1"]},
        {"on": ["Passer"], "off": ["MF0", "MF1", "MF2", "MF3"]},
    ]


def test_a_short_record_counts_for_little():
    squad = {name: {"position": line} for name, line in (ELEVEN | BENCH).items()}
    squad["Winger"] |= {"minutes": 45, "goals": 1}
    squad["Striker"] |= {"minutes": 2700, "goals": 24}
    assert advice_in(scenario(80, "0-1", squad, changes=1))["plan"][0]["swaps"][0]["on"] == ["Striker"]


def test_a_booked_player_is_the_one_who_goes_and_the_screen_says_why():
    result = subsim.solve_match(scenario(65, "1-0", changes=3, booked=["MF2"]))
    assert ("MF2",) in [swap.off for swap in result.recommendation.home.move.swaps]
    assert "MF2 is booked" in str(result)
    assert_reads_at_once(result)
    clean = subsim.solve_match(scenario(65, "1-0", changes=3))
    assert (
        clean.recommendation.home.options[-1].points > result.recommendation.home.options[-1].points + 0.002
    )


def test_fresh_legs_wait_for_the_hour():
    for score in ("0-0", "1-0"):
        advice = advice_in(scenario(45, score, changes=5))
        assert (advice["action"], parse_minute(advice["minute"]).played >= 55) == ("later", True)
    assert "half-time" not in said(subsim.solve_match(scenario(45, "1-0", changes=5)), "advice", side="home")


@pytest.mark.parametrize("seed", range(10))
def test_what_the_coach_has_said_is_obeyed_and_the_side_can_be_fielded(seed):
    draw = random.Random(seed)
    minute, outfield = draw.choice([20, 50, 62, 70]), draw.sample(list(ELEVEN)[1:], 5)
    limits = {name: minute + draw.randint(0, 18) for name in outfield[: draw.randint(1, 2)]}
    keys = {
        "changes": draw.randint(2, 3),
        "windows": draw.randint(1, 2),
        "keep_on": outfield[2:4],
        "booked": outfield[3:],
    }
    match = scenario(minute, [draw.randint(0, 3), draw.randint(0, 2)], squad_of(seed), off_by=limits, **keys)
    for rows in rows_at_each_score(advice_in(match)):
        lines, swaps = Counter(ELEVEN.values()), [(row, swap) for row in rows for swap in row["swaps"]]
        for name, limit in match.bench.home.off_by:
            (row,) = [row for row, swap in swaps if swap["off"] == [name]]
            assert parse_minute(row["until"]) <= limit
        for row in rows:
            for swap in row["swaps"]:
                assert set(swap["off"]).isdisjoint(keys["keep_on"])
                on, off = BENCH[swap["on"][0]], ELEVEN[swap["off"][0]]
                assert not on == off == "DF" or swap["off"][0] in (*limits, *keys["booked"])
                lines.update({on: 1} if on != off else {})
                lines.subtract({off: 1} if on != off else {})
            assert lines["GK"] == 1
            assert lines["DF"] >= 3
            assert lines["FW"] >= 1


def test_a_back_three_attacks_without_losing_a_defender():
    eleven = {**ELEVEN, "DF3": "MF"}
    squad = {name: {"position": line} for name, line in (eleven | BENCH).items()}
    advice = advice_in(scenario(75, "0-1", squad, changes=2, windows=1))
    assert advice["tactic"] == "attack"
    assert {eleven[name] for swap in advice["plan"][0]["swaps"] for name in swap["off"]} == {"MF"}


def test_a_defender_whose_limit_falls_in_the_first_half_is_replaced_by_a_defender_at_every_score():
    plan = advice_in(scenario(20, "0-0", squad_of(1), changes=3, off_by={"DF0": 30}))["plan"]
    early = [row["swaps"] for row in plan if row["from"] == "30"]
    assert early == [[{"on": ["Back"], "off": ["DF0"]}]] * 5


def test_equal_forwards_are_all_named_for_each_job_in_a_window():
    squad = {name: {"position": line} for name, line in (ELEVEN | {"A": "FW", "B": "FW", "C": "FW"}).items()}
    advice = advice_in(scenario(82, "0-1", squad, subs=["A", "B", "C"], changes=2, windows=1))
    assert [swap["on"] for swap in advice["plan"][0]["swaps"]] == [["A", "B", "C"]] * 2


def test_a_side_that_is_behind_may_attack_as_it_meets_a_limit_that_has_passed():
    advice = advice_in(scenario(72, "0-1", squad_of(1), off_by={"FW0": 70}))
    assert (advice["action"], advice["tactic"]) == ("now", "attack")
    assert ["FW0"] in [swap["off"] for swap in advice["plan"][0]["swaps"]]


def test_a_named_bench_whose_habit_is_never_to_change_stays():
    assert advice_in(scenario(72, "0-1", habit="never"))["action"] == "stay"
