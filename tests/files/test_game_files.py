import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import subsim
from subsim.games.trees.solution import strategic_form
from subsim.games.trees.tree import Tree
from tests.support import LEAD, SCENARIOS, SHARED, needs_shared

EFG = """EFG 2 R "A \\"toy\\"" { "A" "B" } "two
lines"
c "" 1 "" { "h" 1/3 "t" 2/3 } 1 "fee" { -1, 0 }
p "" 2 1 "" { "l" "r" } 0
t "" 2 "" { 4 1 }
t "" 0
p "" 2 1 0
t "" 2
t "" 3 "" { 1.5e1, .5 }
"""
NFG = 'NFG 1 R "" { "A" "B" }\n{ 2 2 }\n1 2 3 4\n5 6 7 8\n'
OUTCOME_NFG = 'NFG 1 D "" { "A" "B" } { { "x" "x" } { "" } } ""\n{ { "" 1, 2 } }\n1 0\n'
YAML = (SCENARIOS / "hidden-shape.yaml").read_text()
ANSWERS = json.loads((SHARED / "games/gambit-answers.json").read_text()) if SHARED.is_dir() else []


def substance(game):
    if isinstance(game, Tree):
        return (
            game.set_at,
            game.payoffs_at,
            [(at.player, len(at.moves), at.probabilities) for at in game.sets],
        )
    return game.payoffs


def distinct(results):
    return {tuple(map(Fraction, result)) for result in results}


@needs_shared
@pytest.mark.parametrize("case", ANSWERS, ids=lambda case: case["file"])
def test_gambits_samples(case, tmp_path):
    game = subsim.load_game(SHARED / "games/gambit" / case["file"])
    subsim.export_game(game, tmp_path / case["file"])
    assert substance(subsim.load_game(tmp_path / case["file"])) == substance(game)
    result = subsim.solve_game(game)
    answer = result.to_dict()
    assert str(result)
    if isinstance(game, Tree):
        assert [answer[key] for key in ("nodes", "perfect_recall")] == [case["nodes"], case["perfect_recall"]]
    for ours, theirs in (("nash", "nash_payoffs"), ("subgame_perfect", "pure_spe_payoffs")):
        if case.get(theirs) is not None:
            assert distinct(one["payoffs"] for one in answer[ours]) == distinct(case[theirs])


def test_an_efg_with_inner_outcomes_and_omitted_descriptions(write):
    game = subsim.load_game(write("a.efg", EFG))
    assert (game.name, game.source) == ('A "toy"', "two lines")
    assert list(strategic_form(game).game.payoffs.values()) == [(3, 1), (9, Fraction(1, 3))]


def test_the_first_player_varies_fastest_in_an_nfg(write):
    assert subsim.load_game(write("a.nfg", NFG)).as_table().payoffs == (((1, 2), (5, 6)), ((3, 4), (7, 8)))
    game = subsim.load_game(write("b.nfg", OUTCOME_NFG))
    assert (game.strategies, list(game.payoffs.values())) == ((("x", "x (2)"), ("1",)), [(1, 2), (0, 0)])


@pytest.mark.parametrize("ending", ["efg", "nfg"])
def test_exports_are_ascii_and_keep_the_equilibria(cli, write, tmp_path, ending):
    write(
        "a.yaml", LEAD.read_text().replace("patient", "défense").replace("all-out", "defense") + "home: 東京"
    )
    before = cli("game", "a.yaml", "--export", f"a.{ending}", "--json").json
    assert (tmp_path / f"a.{ending}").read_bytes().isascii()
    assert cli("game", f"a.{ending}", "--json").json["nash"] == before["nash"]


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.efg", EFG.replace("{ 4 1 }", "{ 4 }"), 5, "1 payoffs for 2 players"),
        ("a.efg", EFG.replace("2/3", "0.66"), 3, "total 0.993"),
        ("a.efg", EFG.rsplit("t ", 1)[0], 8, "cut short"),
        ("a.efg", EFG.replace("2 1 0", '2 1 "" { "l" } 0'), 7, "inconsistent"),
        ("a.efg", EFG + 't "" 0', 10, "after the tree is complete"),
        ("a.nfg", NFG[:-3], 4, "cut short"),
        ("a.nfg", NFG + "9", 5, "more than the 8 payoffs"),
        ("a.nfg", NFG.replace("2 2", "99999 99999"), 2, "limit"),
        ("a.yaml", YAML.replace("go narrow: [34", "go long: [34"), 18, "inconsistent"),
        ("a.yaml", YAML.replace("[36, 34, 30]", "[1]"), 9, "1 payoffs for 2 players"),
        ("a.yaml", YAML.replace("player: Home", "player: Hom", 1), 5, 'Did you mean "Home"'),
        ("a.yaml", "players: [a]\ntree:\n  chance: {x: {probability: 0.5, then: [1]}}", 3, "total 0.5"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_refusals_name_the_line(cli, write, name, content, line, cause):
    write(name, content)
    message = cli("game", name).refusal
    assert f"{name}, line {line}: " in message
    assert cause in message


SEEDS = [
    ("efg", EFG),
    ("nfg", NFG),
    ("nfg", OUTCOME_NFG),
    *(
        ("yaml", (SCENARIOS / f"{name}.yaml").read_text())
        for name in ("hidden-shape", "two-changes", "push-up", "classics/dating")
    ),
]
PIECES = [
    *'{}[]",:\\\n &*-^()0123cpt',
    "1/0",
    "1e999",
    "-1",
    "99999999999999999999",
    "é",
    "\x00",
    "²",
    "player",
    "moves",
]


@pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
@pytest.mark.parametrize(("ending", "text"), SEEDS, ids=range(len(SEEDS)))
@settings(max_examples=200)
@given(data=st.data())
def test_fuzzed_files_raise_only_our_error(tmp_path, ending, text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.sampled_from(range(len(text) + 1)))
        patch = "".join(data.draw(st.lists(st.sampled_from(PIECES), max_size=3)))
        text = text[:start] + patch + text[start + data.draw(st.sampled_from([0, 1, 2, 9, 999])) :]
    (path := tmp_path / f"a.{ending}").write_text(text)
    try:
        outcome = subsim.load_game(path).players
    except subsim.SubsimError as error:
        outcome = error.place and error.place.line
    assert outcome


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('p "" 1 1 "" { "a" } 0\n' + 'p "" 1 1 0\n' * 5, "line 7: .* 5 nodes"),
        ('t "" 1 "" { 1 2 3 4 5 6 }', "line 2: .* 5 payoffs"),
        ('p "" 1 1 "" { "a" "b" "c" "d" "e" } 0', "line 2: .* 5 listed names"),
    ],
    ids=["nodes", "payoffs", "names"],
)
def test_a_tree_is_refused_as_soon_as_it_passes_a_limit(write, monkeypatch, body, message):
    monkeypatch.setattr("subsim.files.games.gambit_tokens.MOST_OF_EACH", 5)
    with pytest.raises(subsim.SubsimError, match=message):
        subsim.load_game(write("a.efg", 'EFG 2 R "t" { "A" }\n' + body))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.efg", 'EFG 2 R "t" { "A" } p "" 1 1 "" { "a" "b" "c" "d" "e" } 0' + ' t "" 1 "" { 7 }' * 5),
        ("a.nfg", 'NFG 1 R "t" { "A" "B" } { 3 2 }' + " 7" * 12),
    ],
    ids=["efg", "nfg"],
)
def test_the_refusal_names_an_option_that_lifts_the_limit(cli, write, monkeypatch, name, content):
    path = write(name, content)
    expected = subsim.solve_game(subsim.load_game(path)).to_dict()
    monkeypatch.setattr("subsim.files.games.gambit_tokens.MOST_OF_EACH", 5)
    monkeypatch.setattr("subsim.files.games.nfg.MOST_PAYOFFS", 5)
    with pytest.raises(subsim.SubsimError, match=r"--no-limit.*no_limit=True"):
        subsim.load_game(path)
    assert subsim.solve_game(subsim.load_game(path, no_limit=True)).to_dict() == expected
    assert cli("game", name, "--no-limit", "--json").json["players"]


def test_a_mistyped_count_is_refused_even_with_no_limit(write):
    with pytest.raises(subsim.SubsimError, match="too short"):
        subsim.load_game(write("a.nfg", 'NFG 1 R "t" { "A" "B" } { 3000000000 2 } 1 2'), no_limit=True)


@pytest.mark.parametrize("high", [1000, 10**4, 10**5])
def test_a_wide_range_gives_stackelbergs_answer_or_is_refused(cli, write, high):
    choices = "".join(
        f'  {name}: {{variable: {name}, range: [0, {high}], payoff: "{name} * max(0, 12 - x - y)"}}\n'
        for name in "xy"
    )
    ran = cli("game", write("a.yaml", f"players: [x, y]\nchoices:\n{choices}"), "--json")
    if high <= 1000:
        assert ran.json["first"]["x"]["choices"] == pytest.approx([6, 3], abs=1e-3)
    else:
        assert "too wide" in ran.refusal


def test_equilibria_that_are_too_many_to_list_are_not_said_to_be_none(cli, write):
    names = " ".join(f'"{name}"' for name in "abc")
    flat = write("a.nfg", f'NFG 1 R "t" {{ {names} }} {{ 47 47 47 }}\n' + "0 " * 3 * 47**3)
    assert "too many to list" in cli("game", flat).words
