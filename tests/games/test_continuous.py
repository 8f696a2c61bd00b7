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


def test_equilibria_inside_stretches_of_indifference():
    # x is content within 0.3 of y, and y at 0.2 or more from x; each one's tie-break runs from the other.
    answer = solved("-max(abs(x - y) - 0.3, 0)", "min(abs(x - y), 0.2)")
    gaps = [abs(x - y) for x, y in (one["choices"] for one in answer["simultaneous"])]
    assert gaps
    assert all(0.2 - 1e-6 <= gap <= 0.3 + 1e-6 for gap in gaps)
    assert "only some" in answer["notes"][0]


def test_a_tie_on_a_plateau_is_broken_between_grid_points():
    # y is content anywhere up to 1/3, and the very end of that hurts x most.
    answer = solved("-y - (x - 0.5)^2", "-max(y - 1 / 3, 0)")
    assert answer["first"]["x"]["choices"] == pytest.approx((0.5, 1 / 3), abs=1e-6)


def test_an_indifferent_player_makes_the_whole_reply_curve_equilibria():
    answer = solved("y", "-(y - sqrt(x / 3))^2")
    xs, ys = zip(*(one["choices"] for one in answer["simultaneous"]), strict=True)
    assert (min(xs), max(xs)) == (0, 1)
    assert ys == pytest.approx([math.sqrt(x / 3) for x in xs], abs=1e-6)
    assert "only some" in answer["notes"][0]


def test_a_lone_equilibrium_is_listed_beside_a_range_of_them():
    # Cournot's (4, 4), and any pair from 12 up, where the price is zero whatever one firm does.
    answer = solved("max(12 - x - y, 0) * x", "max(12 - x - y, 0) * y", (0, 20))
    lone, *flooded = (one["choices"] for one in answer["simultaneous"])
    assert lone == pytest.approx((4, 4), abs=1e-6)
    assert len(flooded) > 1
    assert all(min(pair) >= 12 - 1e-6 for pair in flooded)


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
