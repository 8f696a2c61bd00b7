from pathlib import Path

import numpy as np
import pytest

import subsim
from subsim.analysis.table.tactic_gaps import tactic_gaps
from tests.support import LEAD, scenario_of

FIRST_MODEL = subsim.load_model(Path(__file__).with_name("first-model.json"))
"""The coefficients of the model that the first release bundled, without its counts."""


@pytest.mark.parametrize(
    ("minute", "score", "attack", "defend"),
    [
        (70, "1-0", 1.04, 0.96),
        (70, "0-0", 1.15, 0.84),
        (45, "0-1", 1.23, 0.76),
        (70, "0-1", 1.36, 0.61),
        (85, "0-1", 1.73, 0.2),
    ],
)
def test_the_specified_break_evens(minute, score, attack, defend):
    assert subsim.baseline(minute, score, model=FIRST_MODEL).break_even.home == pytest.approx(
        (attack, defend), abs=0.005
    )


@pytest.mark.parametrize(
    "keys",
    [
        {"minute": 60, "score": "0-1", "strength": {"odds": [1.5, 4.2, 7]}, "red_cards": "1-0"},
        {"minute": 85, "score": "1-0", "aggregate": "1-1", "extra_time": True, "from_level": 0.7},
        {"minute": 30, "score": "1-1", "points": {"home": [1, 1, 0], "away": [1, 0, 0]}, "neutral": True},
    ],
)
def test_a_table_at_the_break_even_leaves_the_points_as_they_were(keys):
    home, away = subsim.baseline(**keys).break_even
    cells = [[1, 1], [1.1, home.attack], [0.9, home.defend], [away.attack, 1.1], [away.defend, 0.9]]
    as_is, *others = subsim.solve(scenario_of([cells], "effects", **keys)).table
    assert [one.home for one in others[:2]] == pytest.approx([as_is.home] * 2, abs=1e-7)
    assert [one.away for one in others[2:]] == pytest.approx([as_is.away] * 2, abs=1e-7)


def test_there_is_none_where_even_a_clean_sheet_would_not_pay(cli):
    keys = {"minute": "90+2", "score": "0-1"}
    as_is, shut = subsim.solve(scenario_of([[[1, 1], [0.9, 0]]], "effects", **keys)).table
    assert shut.home < as_is.home
    arguments = ("baseline", "--minute", "90+2", "--score", "0-1")
    assert cli(*arguments, "--json").json["break_even"]["home"]["defend"] is None
    assert "cannot pay" in cli(*arguments).words
    assert subsim.baseline(70, "0-0", points=[1, 1, 1]).break_even.home == (None, None)


def test_the_card_holds_each_situations_break_even():
    card = subsim.baseline(10, "0-0").card
    row, column = list(map(str, card.minutes)).index("70"), card.leads.index(-1)
    assert card.conceded[..., row, column] == pytest.approx(np.array(subsim.baseline(70, "0-1").break_even))


def test_a_tactic_pays_just_when_it_concedes_less_than_its_break_even():
    sized = {"change_effects": {"defend": {"scored": 0.72, "conceded": 0.8}}}
    home, away = tactic_gaps(subsim.from_dict({"effects": "standard", "minute": 70, "score": "0-1", **sized}))
    assert [gap.tactic for gap in (*home, *away) if gap.gain > 0] == ["attack", "defend"]
    assert all((gap.gain > 0) == (gap.conceded < (gap.break_even or 0)) for gap in (*home, *away))
    assert float(tactic_gaps(subsim.load(LEAD)).home[0].gain) == 3 * 0.03 + 0.04
