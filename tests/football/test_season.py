from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

import subsim
from tests.support import LEAD, SCENARIOS


def test_the_total_and_each_share(cli):
    answer = cli("season", "season.yaml", "--json").json
    assert [one["hold_value"] for one in answer["situations"]] == [0.196, 0.105]
    assert answer["hold_value"] == 0.301
    assert "worth 0.301 points a season" in cli("season", "season.yaml").words


def test_the_distribution_against_listing_every_season(write):
    situations = (
        "- {scenario: a/b.yaml, side: home, times: 2}\n- {scenario: a/b.yaml, side: AWAY, times: 1.25}"
    )
    write("a/b.yaml", LEAD.read_text())
    result = subsim.solve_season(subsim.load_season(write("s.yaml", f"situations:\n{situations}")))
    for found, home, away in (
        (result.holding_back, (70, 18, 12), (13, 20, 67)),
        (result.moving_first, (67, 20, 13), (12, 18, 70)),
    ):
        expected = Counter()
        for matches, chance in (
            ([home] * 2 + [away], Fraction(3, 4)),
            ([home] * 2 + [away] * 2, Fraction(1, 4)),
        ):
            for results in product(*(zip((3, 1, 0), match, strict=True) for match in matches)):
                expected[sum(points for points, _ in results)] += chance * prod(
                    Fraction(p, 100) for _, p in results
                )
        assert dict(found.outcomes) == expected


def test_the_gain_is_the_gap_between_the_means():
    result = subsim.solve_season(subsim.load_season(SCENARIOS / "season.yaml"))
    assert result.holding_back.mean - result.moving_first.mean == result.hold_value
    assert result.distribution_df()["holding_back"].sum() == pytest.approx(1)
    assert result.situations_df()["per_match"].tolist() == [0.07, 0.05]


@pytest.mark.parametrize(
    ("situation", "cause"),
    [
        ("{scenario: gone.yaml, side: home, times: 1}", "no file called gone.yaml"),
        ("{scenario: 70min-lead.yaml, side: hom, times: 1}", 'Did you mean "home"'),
        ("{scenario: 70min-lead.yaml, side: home, times: -1}", "negative"),
        ("{scenario: 70min-lead.yaml, times: 1}", "no side"),
        ("{scenario: 70min-lead-table.csv, side: home}", "how often"),
    ],
)
def test_refusals(cli, write, situation, cause):
    write("s.yaml", f"matches: 38\nsituations:\n  - {situation}")
    message = cli("season", "s.yaml").refusal
    assert "s.yaml, line 3" in message
    assert cause in message
