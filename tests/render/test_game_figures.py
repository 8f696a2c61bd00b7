import numpy as np
import pytest

import subsim
from tests.render.artists import drawn
from tests.render.legibility import assert_legible, words_of
from tests.render.worked import LIGHT
from tests.support import SCENARIOS, centipede


def plotted(name):
    return subsim.solve_game(subsim.load_game(SCENARIOS / f"{name}.yaml")).plot()


def test_a_tree_picks_out_the_moves_played_and_their_payoffs():
    page = drawn(plotted("classics/entry"))
    branches = [line for line in page.lines if len(line.points) > 2]
    for move, mover, played in (
        ("stay out", 0, False),
        ("enter", 0, True),
        ("accommodate", 1, True),
        ("fight", 1, False),
    ):
        label = page.label(move)
        branch = min(branches, key=lambda line: abs(line.points[-1, 1] - label.y))
        assert (branch.colour == LIGHT.ink) == played
        assert label.colour == page.key_colour(("entrant", "incumbent")[mover]) == LIGHT.teams[mover]
    payoffs = sorted((one for one in page.labels if one.text.isdigit()), key=lambda one: (one.y, one.x))
    assert [one.text for one in payoffs] == ["100", "400", "200", "200", "0", "0"]
    assert [one.colour for one in payoffs] == list(LIGHT.teams) * 3
    assert [one.text for one in payoffs if page.colour_at(one.x, one.y) == LIGHT.faint] == ["200", "200"]


def test_a_dotted_line_joins_what_the_mover_cannot_tell_apart():
    page = drawn(plotted("classics/sealed-envelopes"))
    (arc,) = [line for line in page.lines if line.dotted and line.colour == LIGHT.teams.away]
    keeper = [(dot.x, dot.y) for dot in page.dots if dot.colour == LIGHT.teams.away]
    assert arc.points[[0, -1]] == pytest.approx(np.array(keeper))


def test_reply_curves_are_the_textbooks():
    (panel,) = drawn(plotted("classics/quantities")).panels
    for player, colour in enumerate(LIGHT.teams):
        (curve,) = [line.points for line in panel.lines if line.colour == colour]
        assert curve[:, player] == pytest.approx(np.maximum(0, 6 - curve[:, 1 - player] / 2), abs=1e-3)
    marks = {dot.colour: (round(dot.x, 2), round(dot.y, 2)) for dot in panel.dots}
    assert marks == {LIGHT.teams.home: (6, 3), LIGHT.teams.away: (3, 6), LIGHT.ink: (4, 4)}


@pytest.mark.parametrize(
    "name", ["two-changes", "hidden-shape", "push-up", "classics/dominance", "classics/centipede"]
)
def test_nothing_overlaps(name):
    assert_legible(*plotted(name))


def test_a_large_tree_is_cut_to_a_stated_depth():
    figure, axes = subsim.solve_game(centipede(3000)).plot(size="wide")
    assert_legible(figure, axes)
    assert "cut to a depth of 6 moves" in words_of(axes)
