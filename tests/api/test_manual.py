"""The names that the manual shows are there: functions, their keywords, results' attributes and JSON keys.

They are read from the manual itself, so a name that it shows cannot go without this failing.
"""

import inspect
import re
import shlex
from functools import cache

import pytest

import subsim
from tests.support import ROOT

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
API = (ROOT / "docs/api.md").read_text()
LEAD, REAL, STANDARD = "70min-lead.yaml", "real-70min-lead.yaml", "--minute 80 --score 0-1"
DIRECTION = "'keep going/patient/draw-to-win'"
FIRM = "{attack: {scored: [1.6, 1.6], conceded: [1.1, 1.1]}}"
"""Effects under which a side that trails is surely due a change."""


def section(page, heading):
    return re.search(rf"(?ms)^#+ [^\n]*{heading}[^\n]*\n(.*?)(?=^#+ |\Z)", page)[1]


def rows(text):
    return [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("| ")]


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


CALLS = re.findall(r"`(?!print|help)(\w+)\(([^`]*)\)`", API)
METHODS_OF = (subsim, subsim.Result, subsim.TreeBuilder)


@pytest.mark.parametrize(("name", "arguments"), [call for call in CALLS if not call[0].endswith("_df")])
def test_each_call_names_a_function_and_its_keywords(name, arguments):
    function = next(getattr(owner, name) for owner in METHODS_OF if hasattr(owner, name))
    parameters = inspect.signature(function).parameters
    open_ended = [each for each in parameters.values() if each.kind == each.VAR_KEYWORD]
    known = {*parameters}
    if "lettering" in parameters:
        known |= {"title", "subtitle", "credit", "font"}
    elif open_ended:
        known |= {"minute", "score"}
    assert set(re.findall(r"(\w+)=", arguments)) <= known


def test_the_public_names_are_those_on_the_page():
    assert [name for name in subsim.__all__ if f"`{name}" not in API] == []
    functions = [name for cells in rows(section(API, "More figures"))[1:] for name in quoted(cells[0])]
    assert sorted(functions) == sorted(name for name in subsim.__all__ if name.startswith("plot_"))


@cache
def match():
    return subsim.solve_match(subsim.load(REAL))


RESULTS = {
    "Result": lambda: subsim.solve(subsim.load(LEAD)),
    "MatchResult": match,
    "Recommendation": lambda: match().recommendation.home,
    "Simulation": lambda: subsim.simulate_match(match(), 100),
    "UncertaintyResult": lambda: subsim.assess_uncertainty(subsim.load(LEAD), draws=500),
    "SeasonResult": lambda: subsim.solve_season(subsim.load_season("season.yaml")),
    "BaselineResult": lambda: subsim.baseline(70, "1-0"),
    "FittedModel": lambda: subsim.fit_model("my-league"),
    "GameResult": lambda: subsim.solve_game(subsim.load_game("classics/entry.yaml")),
}
ATTRIBUTES = {
    kind.strip("`"): quoted(names)
    for kind, names in rows(API.partition("| result | also has |")[2].partition("\n\n")[0])
}


@pytest.mark.parametrize("kind", ATTRIBUTES)
def test_each_result_has_the_attributes_shown(kind):
    result = RESULTS[kind]()
    assert type(result) is getattr(subsim, kind)
    for shown in ATTRIBUTES[kind]:
        value = getattr(result, shown.partition("(")[0])
        assert not callable(value) or len(value()) > 0, shown


COMMANDS = {
    "verdict": [f"run {LEAD}", f"run {REAL}", "run beliefs.yaml", f"run {STANDARD}"],
    "match": [
        f"match {STANDARD}",
        "match --minute 70 --score 1-0",
        f"match {REAL} --simulate 500 --rule 'away: change at 75'",
        f"match {LEAD}",
        "match habit.yaml",
        "match injury-cover.yaml",
        "match beliefs.yaml",
        f"match {STANDARD} --set 'bench.home.subs=[Nine (FW), Ten (FW), Four (DF)]'",
    ],
    "season": [
        "season season.yaml",
        "season --minute 70 --score 0-1",
        "season injury-cover.yaml --measure change-in-hand --minute 85",
    ],
    "sweeps": [
        f"sweep {LEAD}",
        f"sweep {LEAD} --vary {DIRECTION}",
        f"sweep {LEAD} --cell 'shut up shop/all-out'",
        f"sweep {REAL}",
        f"sweep {REAL} --situations",
        f"sweep {STANDARD}",
        "sweep many-tables.csv",
        f"uncertainty {LEAD} --draws 500 --misjudge",
        f"uncertainty {STANDARD} --draws 500",
    ],
    "break-even": ["baseline --minute 70 --score 1-0", f"run {REAL}"],
    "games": [f"game classics/{name}.yaml" for name in ("entry", "chicken", "quantities")]
    + ["game hidden-shape.yaml"],
    "league": [
        "league league.csv --meetings 2 --seasons 2000 --team Ashby --gain 0.1",
        "league league.csv --meetings 2 --seasons 2000 --match 'Oakham v Ashby'",
    ],
    "replay": ["replay belgium-japan.yaml", f"replay idle.yaml --set 'change_effects={FIRM}'"],
}
"""For each page with a table of JSON keys, commands that give them all between them."""


def keys_in(value):
    if isinstance(value, dict):
        return {*value, *keys_in(list(value.values()))}
    return {key for item in value for key in keys_in(item)} if isinstance(value, list) else set()


def keys_shown(page):
    """Those that head a row of its JSON table, and those listed in braces."""
    header, *table = rows(
        section((ROOT / f"docs/{page}.md").read_text(), "JSON").partition("\n\n| what |")[0]
    )
    named = [name for cells in table for name in quoted(cells[header.index("key")].partition(", in ")[0])]
    listed = [names for cells in table for names in re.findall(r"`\{([\w, ]+)\}`", cells[-1])]
    return {key for key in re.findall(r"\w+", " ".join(named + listed)) if key.islower()}


@pytest.mark.parametrize("page", COMMANDS)
def test_each_json_key_shown_is_given(page, cli, write):
    write(
        "idle.yaml",
        "home: A\naway: B\nchanges: 5\nevents: [{minute: 9, side: B, type: goal}, {minute: 89, side: A, type: sub}]",
    )
    given = keys_in([cli(*shlex.split(line), "--json").json for line in COMMANDS[page]])
    assert len(keys_shown(page)) > 10
    assert keys_shown(page) - given == set()
