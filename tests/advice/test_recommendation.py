"""One recommendation: its figures against other calculations, and its words against its figures."""

import random
import re
from dataclasses import replace

import numpy as np
import pytest

import subsim
from subsim.analysis.clock.forwards import Trial, play_forwards
from subsim.render.common.terms import LEAGUE
from subsim.render.document import Table
from subsim.render.recommendation import advice_sentence
from subsim.render.verdict.words import headline
from tests.render.artists import drawn
from tests.screens import STRAINING, assert_reads_at_once, said
from tests.support import LEAD, SCENARIOS, scenario_of

SIDES = ("home", "away")


def advice_in(scenario):
    return subsim.solve(scenario).recommendation


def random_match(seed):
    """Keys for a match on a neutral ground, and for the same with the sides swapped."""
    pick = random.Random(seed)
    goals, changes = [pick.randint(0, 2) for _ in SIDES], [pick.randint(1, 2) for _ in SIDES]
    cells = [[[round(pick.uniform(0.6, 1.8), 2) for _ in SIDES] for _ in range(2)] for _ in range(2)]
    shared = {"minute": pick.randint(65, 85), "neutral": True, "extra_time": seed % 4 == 3}

    def keys(order):
        grid = (
            cells if order == 1 else [[cell[::-1] for cell in column] for column in zip(*cells, strict=True)]
        )
        table = {f"t{i}": {f"t{j}": cell for j, cell in enumerate(row)} for i, row in enumerate(grid)}
        return shared | {
            "effects": table if seed % 2 else "standard",
            "score": "-".join(map(str, goals[::order])),
            "bench": {side: {"changes": count} for side, count in zip(SIDES, changes[::order], strict=True)},
        }

    return keys(1), keys(-1)


def gist(advice):
    return advice.action, advice.tactic, advice.minute, round(advice.worth, 6), advice.sure, advice.plan


@pytest.mark.parametrize("seed", range(8))
def test_run_match_the_cards_and_the_mirror_image_agree(seed):
    scenario, mirrored = map(subsim.from_dict, random_match(seed))
    ran, match = subsim.solve(scenario), subsim.solve_match(scenario, leader=SIDES[seed // 4])
    assert list(map(gist, ran.recommendation)) == list(map(gist, match.recommendation))
    for side, advice in zip(SIDES, ran.recommendation, strict=True):
        opening = advice_sentence(scenario, advice)
        assert all(said(one, "advice", side=side, details=True).startswith(opening) for one in (ran, match))
    assert list(map(gist, ran.recommendation)) == list(map(gist, advice_in(mirrored)[::-1]))
    cards = match.cards(seed // 4)
    for card, advice in zip(cards.sides, ran.recommendation, strict=True):
        entry = card.entries[0][cards.leads.index(cards.lead_now)]
        assert entry.move == (advice.move if advice.action == "now" else None)
    assert_reads_at_once(ran)
    assert_reads_at_once(match)


@pytest.mark.parametrize("seed", range(6))
def test_mirroring_a_table_of_chances_mirrors_its_advice(seed):
    grid = np.random.default_rng(seed).multinomial(100, [0.45, 0.3, 0.25], (3, 2))
    here = advice_in(scenario_of(grid.tolist()))
    there = advice_in(scenario_of(grid.transpose(1, 0, 2)[..., ::-1].tolist()))[::-1]
    assert [(one.action, one.worth, one.sure) for one in here] == [
        (one.action, one.worth, one.sure) for one in there
    ]


@pytest.mark.parametrize("seed", range(4))
def test_each_options_points_are_what_playing_it_forwards_gives(seed):
    match = subsim.solve_match(subsim.from_dict(random_match(seed)[0]))
    for solution, advice in zip(match.solutions, match.recommendation, strict=True):
        played = play_forwards(solution, [Trial(option.course) for option in advice.options])
        points = solution.game.points(played.chances, advice.player)[:, 0]
        assert points == pytest.approx([option.points for option in advice.options], abs=1e-5)


def test_sure_on_the_clock_is_close_to_solving_every_drawn_table():
    """With one minute of choice and no answer open, a change pays just where its cell is the better one."""
    effects = {"a": {"x": [1, 1]}, "b": {"x": ["1.0 to 1.5", "1.0 to 2.2"]}}
    keys = {"minute": 89, "added_time": 1, "score": "0-0", "effects": effects, "points": [1, 0, -0.4]}
    scenario = subsim.from_dict(keys)
    advice, rng, pays = advice_in(scenario).home, np.random.default_rng(1), []
    for scored, conceded in zip(rng.uniform(1, 1.5, 400), rng.uniform(1, 2.2, 400), strict=True):
        stay, switch = (
            replace(scenario, table=scenario.table.fixed_at([scored, conceded])).payoff_table().payoffs
        )
        pays.append(switch[0][0] > stay[0][0])
    assert (advice.action, 0.5 < advice.sure < 0.9) == ("now", True)
    assert advice.sure == pytest.approx(np.mean(pays), abs=0.06)


def test_sure_on_a_table_is_the_share_of_close_tables_in_which_the_first_option_wins():
    """Against a bench that cannot answer, that is one cell against another, each off by up to three points."""
    advice = advice_in(scenario_of([[[40, 30, 30]], [[42, 28, 30]]])).home
    errors = np.random.default_rng(1).uniform(-3, 3, (2, 200_000, 2))
    kept = errors[:, (abs(errors.sum(axis=2)) <= 3).all(axis=0)] @ [3, 1]
    assert advice.sure == pytest.approx(np.mean(4 + kept[1] - kept[0] > 0), abs=0.015)


def test_worth_and_sure_are_two_things():
    """Three down, a switch that only adds goals for is certain to be right, and almost worthless."""
    effects = {"a": {"x": [1, 1]}, "b": {"x": ["1.2 to 1.4", 1]}}
    result = subsim.solve(subsim.from_dict({"minute": 65, "score": "0-3", "effects": effects}))
    advice = result.recommendation.home
    assert (advice.action, advice.sure, advice.size) == ("now", 1, "small")
    assert "almost surely beats making no change" in said(result, "advice", side="home")


def test_the_sentence_gives_the_stretch_of_a_later_change():
    result = subsim.solve_match(subsim.load(SCENARIOS / "full-match.yaml", minute=50, score="0-0"))
    advice, exact = result.recommendation.home, result.home_first.advice.home.if_no_goal
    assert (advice.action, advice.tactic) == ("later", exact.tactic)
    assert advice.at <= exact.now <= advice.last
    stretch = f"between minutes {advice.minute} and {advice.until}"
    assert f'switch to "{exact.tactic}" with two changes {stretch}' in said(result, "advice", side="home")


@pytest.mark.parametrize("player", [0, 1])
def test_a_plan_chases_when_behind_and_shuts_up_shop_when_ahead(player):
    own = {"as is": [1.3, 1.3], "chase": [2.4, 2.6], "shut": [0.5, 0.6]}
    rates = {name: {"as is": pair} for name, pair in own.items()}
    if player:
        rates = {"as is": {name: pair[::-1] for name, pair in own.items()}}
    result = subsim.solve_match(
        subsim.from_dict({"minute": 60, "score": "0-0", "rates": rates, "points": [1, 0.5, 0]})
    )
    (plan,) = result.document().shown(details=False).with_role("plan").blocks()
    assert plan.side == SIDES[player]
    assert {row[0]: row[2] for row in plan.rows} == {
        "level": "make no change",
        "1 down": 'switch to "chase"',
        "1 up": 'switch to "shut"',
    }


def test_a_change_that_waits_for_the_other_bench_says_so():
    rates = {"open": {"patient": [2, 1], "all-out": [2, 3]}, "shut": {"patient": [0.5, 1], "all-out": [2, 1]}}
    keys = {"minute": 70, "score": "0-0", "bench": {"away": {"habit": [{"play": "all-out", "from": 85}]}}}
    text = said(subsim.solve(subsim.from_dict(keys | {"rates": rates})), "advice", side="home")
    assert (
        'Home should switch to "shut" at minute 85' in text
        or 'This supposes that Away will switch to "all-out"' in text
    )


@pytest.mark.parametrize(("name", "opening"), [("habit", "By habit"), ("beliefs", "On their own numbers")])
def test_what_a_bench_will_do_is_not_called_advice(name, opening):
    text = said(subsim.solve(subsim.load(SCENARIOS / f"{name}.yaml")), "advice", side="away")
    assert text.startswith(opening)
    assert "should" not in text


def test_a_game_too_large_for_the_clock_goes_by_the_table(monkeypatch):
    monkeypatch.setattr("subsim.analysis.clock.game.MOST_STATES", 10)
    with pytest.warns(subsim.SubsimWarning, match="too large"):
        result = subsim.solve(subsim.load(SCENARIOS / "real-70min-lead.yaml"))
    assert {one.basis for one in result.recommendation} == {"table"}
    assert "goes by the table" in result.notes[-1]


@pytest.mark.parametrize("seed", range(12))
def test_the_order_and_the_switches_are_called_as_the_numbers_have_them(seed):
    grid = np.random.default_rng(seed).multinomial(100, [0.4, 0.3, 0.3], (2, 2))
    result = subsim.solve(scenario_of(grid.tolist()))
    first, second = result.home_first, result.away_first
    text = said(result, "answer")
    for team, by_waiting in (("Home", second.home - first.home), ("Away", first.away - second.away)):
        found = re.search(
            rf"(Committing first|Moving second) is worth [^A-Z]*?(?:Home and )?[^A-Z]* to {team}", text
        )
        expected = "Moving second" if by_waiting > 0 else "Committing first" if by_waiting else None
        found = found or re.search(
            r"(Committing first|Moving second) is worth \S+ points to either side", text
        )
        assert (found and found[1]) == expected
    for team, prefers in zip(("Home", "Away"), result.prefers, strict=True):
        title = headline(result.prefers, ("Home", "Away"), LEAGUE)
        assert prefers == "either" or re.search(
            rf"(both benches|{team})( would rather move)? {prefers}", title
        )
    blocks = result.document().shown(details=True).blocks()
    (gaps,) = [one for one in blocks if isinstance(one, Table) and "Verdict" in one.header]
    home, away = 3 * grid[..., 0] + grid[..., 1], 3 * grid[..., 2] + grid[..., 1]
    pays = [home[1, 0] > home[0, 0], away[0, 1] > away[0, 0]]
    assert [row[2] for row in gaps.rows] == ["pays" if one else "does not pay" for one in pays]


@pytest.mark.parametrize("name", STRAINING)
def test_runs_first_screen_reads_at_once(name):
    assert_reads_at_once(subsim.solve(subsim.from_dict(STRAINING[name])))


def test_a_result_draws_its_main_figure():
    figure, axes = subsim.solve(subsim.load(LEAD)).plot()
    assert "Moving second gains 0.07" in drawn((figure, axes)).words


@pytest.mark.parametrize("solve", [subsim.solve, subsim.solve_match])
@pytest.mark.parametrize(
    ("points", "action", "words"),
    [
        (
            [1, 1, 0],
            "stay",
            'The stakes change the advice. If this were for league points, Home would switch to "open" now.',
        ),
        ([6, 2, 0], "now", "The stakes do not change this advice"),
        ([3, 1, 0], "now", None),
    ],
)
def test_the_screen_says_whether_the_stakes_changed_the_advice(solve, points, action, words):
    """More goals at both ends suit a side that wants a win, and not one for which a draw is as good."""
    rates = {"as is": {"as is": [1, 1]}, "open": {"as is": [2, 2]}}
    result = solve(subsim.from_dict({"minute": 85, "score": "0-0", "rates": rates, "points": points}))
    assert result.recommendation.home.action == action
    assert words in said(result, "text") if words else "stakes" not in str(result)
