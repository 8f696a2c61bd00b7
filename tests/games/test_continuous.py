import math

import pytest

import subsim


def game(first, second, span=(0, 1)):
    choices = {
        name: {"variable": name, "range": span, "payoff": payoff}
        for name, payoff in (("x", first), ("y", second))
    }
    return subsim.game_from_dict({"players": ["x", "y"], "choices": choices})


def solved(*arguments):
    return subsim.solve_game(game(*arguments)).to_dict()


def test_a_contest_that_is_undefined_at_zero():
    # Tullock's contest for prizes of 3 and 2: at once (18/25, 12/25); led by x, (9/8, 3/8).
    answer = solved("3 * x / (x + y) - x", "2 * y / (x + y) - y", (0, 3))
    assert [one["choices"] for one in answer["simultaneous"]] == [pytest.approx((0.72, 0.48), abs=1e-6)]
    assert answer["first"]["x"]["choices"] == pytest.approx((9 / 8, 3 / 8), abs=1e-6)


def test_a_narrow_peak_beats_a_broad_one():
    answer = solved("max(0.9 - (x - 0.2)^2, 1 - 50 * abs(x - sqrt(0.5)))", "-(y - x)^2")
    assert answer["first"]["x"]["choices"] == pytest.approx([math.sqrt(0.5)] * 2, abs=1e-6)
    assert answer["prefers"] == {"x": "either", "y": "either"}


def test_no_pure_equilibrium_is_said():
    answer = solved("(x - y)^2", "-(x - y)^2")
    assert answer["simultaneous"] == []
    assert "No pure equilibrium" in answer["notes"][0]


def test_an_equilibrium_where_both_are_indifferent():
    answer = solved("(x - 0.5) * (y - 0.33)", "(0.41 - x) * (y - 0.5)")
    assert [one["choices"] for one in answer["simultaneous"]] == [pytest.approx((0.41, 0.33), abs=1e-6)]


@pytest.mark.parametrize(
    "formula",
    [
        "open('a')",
        "x.real",
        "[x]",
        "x if y else 1",
        "lambda: 1",
        "z",
        "2x",
        "'a'",
        "max()",
        "x" + "+x" * 249,
        "-" * 400 + "x",
    ],
)
def test_only_arithmetic_is_read(formula):
    with pytest.raises(subsim.SubsimError, match="dict"):
        game(formula, "y")


def test_an_overflow_is_an_error_not_a_hang():
    with pytest.raises(subsim.SubsimError, match="undefined or infinite"):
        solved("9^9^9^9", "y")
