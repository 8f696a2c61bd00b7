"""The expected results are the textbook ones."""

import numpy as np
import pytest

import subsim
from tests.support import SCENARIOS


@pytest.fixture
def solved(cli):
    return lambda name, *options: cli("game", f"{name}.yaml", *options, "--json").json


def first_payoffs(answer):
    return [answer["first"][player]["payoffs"] for player in answer["players"]]


@pytest.mark.parametrize(
    ("name", "kind", "payoffs"),
    [
        ("dating", "race", [[10, 6], [6, 10]]),
        ("chicken", "race", [[1, -1], [-1, 1]]),
        ("hawk-dove", "race", [[4, 0], [0, 4]]),
        ("stag-hunt", "order does not matter", [[2, 2], [2, 2]]),
        ("matching-pennies", "stand-off", [[-1, 1], [1, -1]]),
        ("rock-paper-scissors", "stand-off", [[-1, 1], [1, -1]]),
        ("penalty", "stand-off", [[70, 30], [90, 10]]),
        ("sarah-and-paul", "stand-off", [[6, 13], [9, 8]]),
        ("agreed-order", "agreed order", [[9, 11], [3, 9]]),
    ],
)
def test_tables(solved, name, kind, payoffs):
    answer = solved(f"classics/{name}")
    assert (answer["kind"], first_payoffs(answer)) == (kind, payoffs)


def test_a_keeper_who_sees_has_four_strategies_and_envelopes_give_the_table(solved):
    assert len(solved("penalty-seen")["strategic_form"]["strategies"][1]) == 4
    sealed, table = solved("sealed-envelopes"), solved("penalty")
    assert sealed["nash"] == table["nash"]
    assert sealed["subgame_perfect"][0]["plan"]["Kicker"] == {
        "at the start": {"left": 4 / 11, "right": 7 / 11}
    }
    assert table["maximin"]["Kicker"]["mixed_value"] == 870 / 11


def test_a_believed_threat_gets_row_ten(solved):
    answer = solved("agreed-order-threat")
    (empty,) = [one for one in answer["pure_nash"] if not one["subgame_perfect"]]
    assert answer["subgame_perfect"][0]["payoffs"] == [3, 9]
    assert (empty["payoffs"][0], empty["rests_on"]["move"], empty["rests_on"]["gain"]) == (
        10,
        "wreck the game",
        7,
    )


def test_dominance_leaves_the_cell_played_in_every_order(solved):
    answer = solved("dominance")
    (row,), (column,) = answer["iterated_dominance"]["left"].values()
    assert [play["moves"] for play in answer["first"].values()] == [[row, column]] * 2
    assert [one["strategies"] for one in answer["pure_nash"]] == [[row, column]]
    assert len(answer["nash"]) == 1


def test_the_centipede_stops_at_once(solved):
    (result,) = solved("centipede")["subgame_perfect"]
    assert result["payoffs"] == [1, 0]
    assert {move for plan in result["plan"].values() for move in plan.values()} == {"stop"}


def test_the_caterpillar(solved):
    answer = solved("caterpillar")
    assert [list(plan.values()) for plan in answer["subgame_perfect"][0]["plan"].values()] == [
        ["quit", "take"],
        ["quit"],
    ]
    (share,) = [threat for threat in answer["threats"] if threat["move"] == "share"]
    assert (share["kind"], share["credible"], share["gain"]) == ("promise", False, 100)


def test_entry(solved):
    perfect, empty = sorted(solved("entry")["pure_nash"], key=lambda one: not one["subgame_perfect"])
    assert (perfect["strategies"], empty["strategies"]) == (["enter", "accommodate"], ["stay out", "fight"])
    assert (
        empty["rests_on"].items()
        >= {"kind": "threat", "move": "fight", "credible": False, "gain": 200}.items()
    )


def test_quantities(solved):
    answer = solved("quantities")
    (together,), leading = answer["simultaneous"], answer["first"]["Firm 1"]
    assert together["choices"] + together["payoffs"] == pytest.approx([4, 4, 16, 16], abs=1e-6)
    assert leading["choices"] + leading["payoffs"] == pytest.approx([6, 3, 18, 9], abs=1e-6)
    curve = answer["reply_curves"]["Firm 2"]
    assert curve["reply"] == pytest.approx(np.maximum(0, 6 - np.array(curve["against"]) / 2), abs=1e-6)


def test_quantities_from_a_list(solved):
    answer = solved("quantities-table")
    plan, form = answer["first"]["Firm 1"]["plan"], answer["strategic_form"]
    assert plan == {"2": "5", "4": "4", "6": "3"}
    assert [form["payoffs"][3 * row + int(reply) - 3][0] for row, reply in enumerate(plan.values())] == [
        10,
        16,
        18,
    ]


def test_a_scenario_as_a_tree_gives_what_run_gives(solved):
    assert solved("70min-lead", "--first", "away")["subgame_perfect"][0]["payoffs"] == [2.28, 0.54]
    assert solved("70min-lead")["nash"][0]["payoffs"] == [67 / 30, 554 / 975]


def test_two_changes_by_hand(solved):
    # Level, Home's striker is met by the counter (1.30, 1.18); ahead, the back five by long shots (2.60, 0.23).
    expected = [0.17 * 1.30 + 0.83 * 2.60, 0.17 * 1.18 + 0.83 * 0.23]
    assert solved("two-changes")["subgame_perfect"][0]["payoffs"] == pytest.approx(expected)


def test_the_hidden_shape_is_mixed_to_leave_away_indifferent():
    plans = subsim.solve_game(subsim.load_game(SCENARIOS / "hidden-shape.yaml")).plans_df()
    three = plans.query("move == 'back three'")["probability"].item()
    assert three * 1.27 + (1 - three) * 1.05 == pytest.approx(three * 1.01 + (1 - three) * 1.26)
