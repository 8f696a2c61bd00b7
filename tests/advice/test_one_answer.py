"""Each claim of a result, read against the others, over minutes, scores, benches, team sheets and random tables."""

import random
import re
from itertools import pairwise, product

import pytest

import subsim
from subsim.analysis.scale import sureness_of
from subsim.football.clock import parse_minute
from subsim.render.document import Table
from tests.screens import assert_reads_at_once, said
from tests.support import SCENARIOS

SIDES = ("home", "away")
IN_THE_TABLE = {"one step forward": "attack", "one step back": "defend"}


def sheet(draw, minute):
    players = [f"P{number} ({draw.choice(['DF', 'MF', 'FW'])})" for number in range(draw.randint(1, 5))]
    return [{"on": name, "from": min(minute + 8, 89)} if draw.random() < 0.25 else name for name in players]


def random_keys(seed):
    draw, kind = random.Random(seed), ("usual", "typed bench", "sheet", "rates", "habit")[seed % 5]
    minute = draw.choice([30, 46, 55, 60, 62, 65, 70, 75, 80, 83, 88])
    keys = {"minute": minute, "score": [draw.randint(0, 2), draw.randint(0, 2)], "effects": "standard"}
    bench = {side: {"changes": draw.randint(1, 4), "windows": draw.randint(1, 3)} for side in SIDES}
    if kind == "sheet":
        bench["home"]["subs"] = sheet(draw, minute)
    if kind == "habit":
        keys["minute"] = max(minute, 60)
        bench["away"]["habit"] = [{"play": "attack", "from": 75, "when": "behind"}, "like for like"]
    if kind == "rates":
        cell = lambda: [round(draw.uniform(0.6, 2.4), 2) for _ in SIDES]  # noqa: E731
        keys["effects"] = {f"h{row}": {f"a{column}": cell() for column in range(2)} for row in range(3)}
    return keys if kind == "usual" else keys | {"bench": bench}


def can_all_differ(choices):
    return any(len(set(picked)) == len(picked) for picked in product(*choices))


def assert_options_hold(advice):
    names, points = ([option[key] for option in advice["options"]] for key in ("option", "points"))
    assert len(set(names)) == len(names)
    assert all(better > worse - 1e-8 for better, worse in pairwise(points))
    assert advice["worth"] == pytest.approx(points[0] - points[1] if points[1:] else 0, abs=1e-8)
    if advice["tactic"]:
        assert names[0] == IN_THE_TABLE.get(advice["tactic"], advice["tactic"])
    else:
        assert names[0] in ("no change", "wait")
        assert advice["minute"] is advice["until"] is None


def assert_plan_holds(advice, bench, lead, now):
    present = [row for row in advice["plan"] if row["lead"] == lead]
    assert advice["plan"][: len(present)] == present
    assert bool(present) == (advice["action"] in ("now", "later"))
    if present:
        first = present[0]
        assert (first["tactic"], first["from"], first["until"]) == (
            advice["tactic"],
            advice["minute"],
            advice["until"],
        )
        assert (advice["action"] == "now") == (first["from"] == now)
    ready = {sub.on: sub.since for sub in bench.subs}
    for other in {row["lead"] for row in advice["plan"]}:
        rows = [row for row in advice["plan"] if row["lead"] == other]
        rows = present[:1] + rows if other != lead and advice["action"] == "now" else rows
        starts = [parse_minute(row["from"]) for row in rows]
        assert starts == sorted(set(starts))
        assert all(start <= parse_minute(row["until"]) for start, row in zip(starts, rows, strict=True))
        assert sum(row["changes"] for row in rows) <= bench.changes
        assert sum(not start.is_break for start in starts) <= bench.windows
        assert all(len(row["swaps"]) == row["changes"] for row in rows)
        if ready:
            assert can_all_differ([swap["on"] for row in rows for swap in row["swaps"]])
            for start, row in zip(starts, rows, strict=True):
                assert all(ready[name] <= start for swap in row["swaps"] for name in swap["on"])


def assert_last_change_holds(kept, advice, bench, lead, now):
    rows = [row for row in advice["plan"] if row["lead"] == lead]
    is_spent = sum(row["changes"] for row in rows) == bench.changes
    if is_spent and (rows[-1]["from"] == now or rows[-1]["changes"] > 1):
        assert kept is None
    if kept:
        assert kept["turns_at"] == (rows[-1]["from"] if is_spent else None)
        assert kept["low"] <= kept["gain"] <= kept["high"]
        assert kept["gain"] >= 0
        assert sum(kept["split"].values()) == pytest.approx(kept["gain"])


@pytest.mark.parametrize("seed", range(40))
def test_every_claim_agrees_with_the_others(seed):
    scenario = subsim.from_dict(random_keys(seed))
    match, now = subsim.solve_match(scenario), str(scenario.now)
    answer, ran, cards = match.to_dict(), subsim.solve(scenario).to_dict(), match.cards()
    assert "advice" not in ran
    assert_reads_at_once(match)
    for player, side in enumerate(SIDES):
        advice, bench = answer["recommendation"][side], scenario.bench[player]
        lead = (scenario.score.home - scenario.score.away) * (-1 if player else 1)
        assert {key: value for key, value in advice.items() if key not in ("options", "worth")} == {
            key: value
            for key, value in ran["recommendation"][side].items()
            if key not in ("options", "worth")
        }
        assert advice["worth"] == pytest.approx(ran["recommendation"][side]["worth"], abs=1e-6)
        assert_options_hold(advice)
        assert_plan_holds(advice, bench, lead, now)
        card = cards.sides[player].entries[0][cards.leads.index(cards.lead_now)]
        assert (card.move and card.move.tactic) == (advice["tactic"] if advice["action"] == "now" else None)
        if usual := answer.get("usual_play"):
            assert_last_change_holds(answer["last_change"][side], advice, bench, lead, now)
            own = "loss" if player else "win"
            with_plan, without = (
                3 * it[own] + it["draw"] for it in (usual["with_plan"][side], usual["chances"])
            )
            assert with_plan == pytest.approx(advice["options"][0]["points"], abs=1e-4)
            assert usual["gain"][side] == pytest.approx(with_plan - without, abs=1e-4)
            first = answer[f"{side}_first"]["advice"][side]["if_no_goal"]
            assert (first and first["clock"]) == advice["minute"]


@pytest.mark.parametrize("seed", range(40, 60))
def test_the_screen_says_what_the_numbers_do(seed):
    match = subsim.solve_match(subsim.from_dict(random_keys(seed)))
    tables = [
        block
        for block in match.document().shown(False).with_role("options").blocks()
        if isinstance(block, Table)
    ]
    rows = {row[0]: re.findall(r"\d\.\d+", " ".join(row[1:])) for table in tables for row in table.rows}
    assert "wait until" not in str(match)
    for side, team, advice in zip(SIDES, match.scenario.teams, match.recommendation, strict=True):
        text = said(match, "advice", side=side, details=True)
        if advice.rival is None:
            continue
        is_told_apart = advice.sure >= 0.65 and advice.worth > 0.0005
        assert ("probably beats" in text) == (is_told_apart and advice.sure < 0.9)
        assert ("almost surely beats" in text) == (is_told_apart and advice.sure >= 0.9)
        assert bool(re.search("too close to call|about as well", text)) != is_told_apart
        if gain := re.search(r"by (\d\.\d+) points", text):
            best, second = (f"{option.points:.{len(gain[1]) - 2}f}" for option in advice.options[:2])
            assert {best, second} <= set(rows[team])
            assert float(best) - float(second) == pytest.approx(float(gain[1]))


@pytest.mark.parametrize(
    ("share", "word"), [(0.55, "open"), (0.64, "open"), (0.65, "likely"), (0.89, "likely"), (0.9, "sure")]
)
def test_the_lines_for_probably_and_almost_surely(share, word):
    assert sureness_of(share) == word


def test_a_side_one_down_is_told_to_attack_at_every_minute_from_the_hour():
    told = [
        subsim.solve(subsim.load(minute=minute, score="0-1")).recommendation.home for minute in range(60, 86)
    ]
    assert {(advice.action, advice.tactic) for advice in told} == {("now", "attack")}


def test_chances_that_imply_unreal_scoring_get_no_minutes(cli):
    answer = cli("match", SCENARIOS / "70min-lead.yaml", "--json").json
    assert (
        answer["recommendation"] == cli("run", SCENARIOS / "70min-lead.yaml", "--json").json["recommendation"]
    )
    assert answer["home_first"]["home"] == pytest.approx(2.2081, abs=5e-5)
    for flags in ([], ["--details"]):
        assert not re.search(r"minute \d|Warning", cli("match", SCENARIOS / "70min-lead.yaml", *flags).words)
    assert (
        "Type a rates or effects table"
        in cli("match", SCENARIOS / "70min-lead.yaml", "--plot", "a.png").refusal
    )
