"""A bench from names and positions alone, and the habit of changing like for like."""

import pytest

import subsim
from subsim.files.scenarios.writer import scenario_keys
from subsim.scenario.table import StandardTactics
from tests.match.test_standard_tactics import STRONG, schedule, solved, standard
from tests.support import scenario_of

SHEET = [
    "Keeper (GK)",
    "Stopper (DF)",
    "Back (LB)",
    "Anchor (MF)",
    "Runner (mf)",
    "Winger (FW)",
    "Striker (ST)",
]
NONE = {"changes": 0}


def named(move):
    return [(set(pick.on), 1, pick.steps) for pick in move.picks]


def first_move(subs, score="0-1", changes=1, minute=80, **keys):
    scenario = standard(minute, score, {"changes": changes, "subs": subs}, NONE, injuries="none", **keys)
    return schedule(solved(scenario), 0)[0][1]


def test_players_whom_the_numbers_cannot_tell_apart_are_all_named():
    chasing = first_move(SHEET)
    assert (chasing.tactic, named(chasing)) == ("attack", [({"Winger", "Striker"}, 1, 2)])
    holding = first_move(SHEET, "1-0", change_effects=STRONG)
    assert (holding.tactic, named(holding)) == ("defend", [({"Stopper", "Back"}, 1, -2)])


def test_a_full_sheet_is_worth_at_least_a_bench_with_no_names():
    with_names, without = (
        solved(standard(75, "0-1", {"changes": 2, **one}, NONE)) for one in ({"subs": SHEET}, {})
    )
    assert 0 <= with_names.expected.home - without.expected.home < 0.002


def test_a_side_goes_only_as_far_as_its_players_can_take_it():
    assert named(first_move(["Anchor (MF)", "Keeper (GK)"])) == [({"Anchor"}, 1, 1)]
    assert [pick.steps for pick in first_move(["Anchor (MF)", "Runner (MF)"], changes=2).picks] == [1, 0]
    assert not schedule(solved(standard(80, "0-1", {"subs": ["Stopper (DF)"]}, NONE, injuries="none")), 0)
    assert first_move([{"on": "Striker (FW)", "off": "Ten (MF)"}]).steps == 1


def test_a_sides_only_forward_comes_on_once():
    plans = solved(standard(60, "0-1", {"changes": 5, "subs": ["Striker (FW)", "A (DF)", "B (DF)"]}, NONE))
    bench = plans.game.benches.home
    spent = [
        at for at, one in enumerate(bench.states) if 0 in one.used.on and bench.shapes[one.lineup.tactic] == 0
    ]
    options = bench.menu(plans.game.minutes[0]).options
    reached = {bench.shapes[bench.states[to].lineup.tactic] for at in spent for to in options[at]}
    assert reached == {-1, -2}


def test_each_player_in_a_double_change_gets_a_step_that_he_can_make():
    """From attack to one step back is three steps. Stopper can only make two of them, so Back makes the third."""
    subs = ["Back (DF)", {"on": "Stopper (DF)", "off": "Ten (FW)"}]
    bench = {"home": {"changes": 2, "playing": "attack", "subs": subs}}
    keys = {"minute": 85, "score": "1-0", "effects": "standard", "bench": bench}
    options = subsim.solve_match(subsim.from_dict(keys)).home_first.advice.home.options
    (move,) = [one for one in options if one.steps == -3]
    assert {pick.on[0]: pick.steps for pick in move.picks} == {"Back": -1, "Stopper": -2}


def test_a_plan_brings_on_no_more_than_are_listed_and_ready():
    def present_rows(subs, changes):
        advice = subsim.solve(
            standard(70, "0-1", {"changes": changes, "subs": subs}, NONE)
        ).recommendation.home
        return [row for row in advice.plan if row.lead == -1]

    rows = present_rows(["Stopper (DF)", "Anchor (MF)", "Striker (FW)"], 5)
    names = [name for row in rows for swap in row.move.swaps for name in swap.on]
    assert sum(row.move.changes for row in rows) == len(names) == len(set(names)) <= 3
    late = present_rows([{"on": name, "from": 80} for name in ("Anchor (MF)", "Striker (FW)")], 3)
    assert min(row.first for row in late).number == 80


def test_a_player_is_not_named_before_his_minute():
    subs = ["Winger (FW)", "Striker (FW)", {"on": "Kid (FW)", "from": 88}]
    assert named(first_move(subs)) == [({"Winger", "Striker"}, 1, 2)]


def test_typed_effects_and_positions_mix():
    subs = [
        {"on": "Star (FW)", "off": "Ten (FW)", "effect": [1.5, 1]},
        "Winger (FW) for Ten (FW)",
        "Striker (FW)",
    ]
    move = first_move(subs, changes=2)
    assert ([sub.on for sub in move.subs], named(move)) == (["Star"], [({"Striker"}, 1, 2)])


def test_a_sheet_needs_no_table_and_is_written_as_it_was_read():
    subs = ["Striker (FW)", {"on": "Stopper (DF)", "off": "Ten (FW)", "from": 0}]
    habit = [{"play": "Striker (FW)", "when": "behind"}, {"play": "Like-for-like", "from": 0}]
    scenario = subsim.from_dict(
        {"minute": 80, "score": "0-1", "bench": {"home": {"subs": subs, "habit": habit}}}
    )
    assert isinstance(scenario.table, StandardTactics)
    assert subsim.from_dict(scenario_keys(scenario)).bench == scenario.bench
    assert named(schedule(solved(scenario), 0)[0][1]) == [({"Striker"}, 1, 0)]


@pytest.mark.parametrize(
    ("minute", "bench", "made"),
    [
        (50, {"changes": 5, "habit": "like for like from 60"}, [("60", 1), ("70", 2), ("80", 2)]),
        (50, {"changes": 2, "habit": "like for like"}, [("60", 1), ("70", 1)]),
        (75, {"changes": 3, "windows": 2, "habit": ["like for like"]}, [("75", 1), ("85", 2)]),
        (
            44,
            {"changes": 3, "habit": [{"play": "like for like", "from": 45}]},
            [("half-time", 1), ("55", 1), ("65", 1)],
        ),
    ],
)
@pytest.mark.parametrize("typed", [False, True])
def test_a_like_for_like_habit_spreads_its_changes(minute, bench, made, typed):
    scenario = standard(minute, "0-0", NONE, bench)
    if typed:
        scenario = scenario_of([[[1, 1]]], "rates", minute=minute, score="0-0", bench={"away": bench})
    planned = schedule(solved(scenario), 1)
    assert [(str(now), move.changes) for now, move in planned] == made
    assert all(move.like_for_like for _, move in planned)


def test_a_bench_that_has_taken_up_its_shape_goes_on_like_for_like():
    habit = [{"play": "attack", "from": 60, "when": "behind"}, {"play": "like for like", "from": 60}]
    planned = schedule(solved(standard(55, "1-0", NONE, {"changes": 5, "habit": habit})), 1)
    assert [(now.number, move.name) for now, move in planned] == [
        (60, "attack"),
        (70, "like for like"),
        (80, "like for like"),
    ]


def test_a_rule_may_be_like_for_like_but_not_one_of_several_alike():
    result = subsim.solve_match(standard(80, "0-1", {"changes": 1, "subs": SHEET}, NONE, injuries="none"))
    assert subsim.simulate_match(result, 10, rules="like for like at 85").first_change.home.mean == 85
    with pytest.raises(subsim.SubsimError, match="as its habit"):
        subsim.simulate_match(result, 10, rules="Striker at 85")


@pytest.mark.parametrize(
    ("bench", "cause"),
    [
        ("subs: [Striker]", '"Striker" has no position'),
        ("subs: [{on: Striker (FW), off: Ten}]", '"Ten" has no position'),
        ("subs: [Striker (9)]", 'the position of "Striker" is "9"'),
        ("subs: [A (FW), a (MF)]", "listed twice"),
        ("habit: [{play: [like for like, attack]}]", "like for like on its own"),
        ("habit: like for like from dawn", 'the minute is "dawn"'),
    ],
)
def test_a_bad_sheet_is_named_with_its_line(cli, write, bench, cause):
    write("a.yaml", f"minute: 80\nscore: 0-1\neffects: standard\nbench:\n  home:\n    {bench}\n")
    message = cli("match", "a.yaml").refusal
    assert cause in message
    assert "a.yaml, line 6" in message


def test_leaving_out_the_injuries_of_a_bench_with_a_habit_hardly_moves_the_answer(monkeypatch):
    habit = [{"play": "attack", "from": 60, "when": "behind"}, {"play": "like for like"}]
    scenario = standard(55, "1-0", {"changes": 4, "subs": SHEET}, {"changes": 5, "habit": habit})
    whole = subsim.solve_match(scenario)
    monkeypatch.setattr("subsim.analysis.clock.opponents.MOST_STATES_WITH_INJURIES", 0)
    cut = subsim.solve_match(scenario)
    assert cut.solutions.home.game.state_count < whole.solutions.home.game.state_count / 3
    ours, theirs = cut.recommendation.home, whole.recommendation.home
    assert (ours.action, ours.move) == (theirs.action, theirs.move)
    assert ours.worth == pytest.approx(theirs.worth, abs=0.001)
    assert cut.to_dict()["usual_play"]["gain"] == pytest.approx(
        whole.to_dict()["usual_play"]["gain"], abs=0.002
    )
