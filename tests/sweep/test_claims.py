"""What the screens and headlines of sweep, uncertainty and season claim, against tables solved by brute force."""

import re
from fractions import Fraction

import numpy as np
import pytest

import subsim
from subsim.render.recommendation import bench_headline
from tests.render.artists import drawn
from tests.render.worked import LEAD_TABLE, moving_second, verdicts
from tests.screens import said
from tests.support import SCENARIOS, scenario_of

TEAMS = ("Ash", "Elm")
ORDERS = {
    "commit first": "first",
    "move second": "second",
    "either": "either",
    "not mind the order": "either",
}
ORDER = "|".join(ORDERS)


def mirrored(grid):
    return [[cell[::-1] for cell in column] for column in zip(*grid, strict=True)]


def one_table_of_each_kind():
    random = np.random.default_rng(0)
    found = {}
    for cuts in np.sort(random.integers(5, 96, (600, 2, 2, 2))):
        grid = np.diff(cuts, prepend=0, append=100).tolist()
        found.setdefault(verdicts(grid), grid)
    return [LEAD_TABLE, *found.values()]


GRIDS = [one for grid in one_table_of_each_kind() for one in (grid, mirrored(grid))]
every_kind = pytest.mark.parametrize("grid", GRIDS, ids=lambda grid: "-".join(verdicts(grid)))


def match(grid, **keys):
    return scenario_of(grid, home=TEAMS[0], away=TEAMS[1], **keys)


def claimed(text):
    """The pair of verdicts that a clause gives."""
    if re.search("order (of play does|would) not matter", text):
        return ("either", "either")
    if both := re.search(f"[Bb]oth (?:benches )?would rather ({ORDER})", text):
        return (ORDERS[both[1]],) * 2
    own = [re.search(f"{team} (?:would (?:rather )?)?({ORDER})", text) for team in TEAMS]
    assert any(own), text
    return tuple(ORDERS[one[1]] if one else "either" for one in own)


def tables_of(result):
    return [block for block in result.document().shown(False).blocks() if hasattr(block, "rows")]


def with_cell(grid, name, chances):
    row, column = map(int, re.findall(r"[ha](\d)", name))
    changed = [list(line) for line in grid]
    changed[row][column] = chances
    return changed


def typed_in(text):
    return [Fraction(chance) for chance in text.split("/")]


def chances_supposed(text, typed):
    """A sentence settles two of the three chances, and the last takes what is left."""
    results = ("won", "drew", "lost")
    known = {verb: Fraction(chance) for verb, chance in re.findall(r"(won|drew|lost) ([\d.]+)%", text)}
    known |= {verb: typed[results.index(verb)] for verb in re.findall(r"(\w+) as often", text)}
    assert len(known) == 2
    return [known.get(verb, 100 - sum(known.values())) for verb in results]


def test_the_tables_cover_races_stand_offs_and_agreed_orders():
    assert {("first", "first"), ("second", "second"), ("first", "second")} < set(map(verdicts, GRIDS))


@every_kind
def test_the_nearest_flips_hold_when_typed_in(grid):
    result = subsim.sweep(match(grid))
    opening, flip = result.document().with_role("answer").paragraphs()
    assert claimed(opening.text) == verdicts(grid)
    assert (", but " in opening.text) == (result.to_dict()["nearest"][0]["distance"] <= 3)
    cell, *claims = flip.text.removesuffix(".").split(". ")
    row, column = map(int, re.findall(r"[ha](\d)", cell))
    for claim in (one for one in claims if "about" not in one):
        supposed, then = re.match(r"If (.*?(?:as before|lost \S+%)), (.*)", claim).groups()
        there = verdicts(with_cell(grid, cell, chances_supposed(supposed, grid[row][column])))
        named = [0, 1] if claim == claims[0] else [TEAMS.index(then.split()[0])]
        assert all(claimed(then)[side] == there[side] for side in named)
    for name, now, example, then in tables_of(result)[0].rows:
        assert np.array_equal(with_cell(grid, name, typed_in(now)), grid)
        if "about" not in example:
            assert claimed(then) == verdicts(with_cell(grid, name, typed_in(example)))


@every_kind
def test_a_lines_example_and_stretches_hold(grid):
    win, draw, loss = grid[0][0]

    def winning(chance):
        return verdicts(with_cell(grid, "h0/a0", [chance, win + draw - chance, loss]))

    result = subsim.sweep(match(grid), vary="h0/a0/draw-to-win")
    headline = said(result, "answer")
    if found := re.match(
        rf"If Ash's chance of winning (rose|fell) from {win}% to (?:exactly )?([\d.]+)%, (.*)", headline
    ):
        example, then = Fraction(found[2]), found[3]
        assert (example > win) == (found[1] == "rose")
        named = [side for side, team in enumerate(TEAMS) if team in then] or [0, 1]
        assert all(winning(example)[side] == claimed(then)[side] for side in named)
    elif "about" not in headline:
        assert claimed(headline) == winning(0) == winning(win + draw)
    for stretch, then in tables_of(result)[0].rows:
        ends = [Fraction(end) for end in re.findall(r"[\d.]*\d", stretch)]
        if len(set(ends)) == 2:
            assert winning(sum(ends) / 2) == claimed(then)


@every_kind
def test_a_map_names_the_verdict_of_each_region(grid):
    result = subsim.sweep(match(grid), cell="h0/a1", whole_range=True)
    headline, _, example = said(result, "answer").partition("Take ")
    assert claimed(headline) == verdicts(grid)
    assert bool(example) == (len(result.regions) > 1)
    if example and "about" not in example:
        supposed, then = re.search(r"If (.*?(?:as before|lost \S+%)), (.*)", example).groups()
        assert claimed(then) == verdicts(with_cell(grid, "h0/a1", chances_supposed(supposed, grid[0][1])))
    shown = [one for one in result.regions if one.share or one.prefers == verdicts(grid)]
    for (label, *_), region in zip(tables_of(result)[0].rows, shown, strict=True):
        corners = max(region.shapes, key=len)
        win, draw = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
        assert claimed(label) == verdicts(with_cell(grid, "h0/a1", (win, draw, 100 - win - draw)))


@pytest.mark.parametrize("grid", [grid for grid in GRIDS if "either" not in verdicts(grid)])
def test_uncertainty_gives_each_verdict_its_share(grid):
    result = subsim.assess_uncertainty(match(grid), spread=1e-3, draws=50)
    assert re.findall(r"(\d+)%", said(result, "answer"))[:2] in (["100"], ["100", "100"])
    orders = [ORDERS[one] for one in re.findall(ORDER, said(result, "answer"))]
    assert (orders[0], orders[-1]) == verdicts(grid)
    labels = {"first": "Better to commit first", "second": "Better to move second", "either": "No difference"}
    rows = {label: shares for label, *shares in tables_of(result)[0].rows}
    assert [rows[labels[one]][side] for side, one in enumerate(verdicts(grid))] == ["100%", "100%"]


@pytest.mark.parametrize("keys", [{"minute": 70, "score": "0-1"}, {"path": SCENARIOS / "level-race.yaml"}])
def test_uncertainty_is_as_sure_of_the_same_advice_as_run(keys):
    scenario = subsim.load(**keys)
    tables = tables_of(subsim.assess_uncertainty(scenario, draws=100))
    (rows,) = [table.rows for table in tables if table.header[0] == "The advice"]
    for (advice, *_, share), run in zip(rows, subsim.solve(scenario).recommendation, strict=True):
        assert advice == bench_headline(scenario, run)
        assert share.startswith(f"{run.sure:.0%} of ")


@every_kind
def test_misjudging_says_whom_moving_second_pays(grid):
    text = said(subsim.assess_uncertainty(match(grid), spread=1e-3, draws=50, misjudge=True), "answer")
    for team, value in zip(TEAMS, moving_second(grid), strict=True):
        verb = "is a toss-up for" if abs(value) < 0.01 else "pays for" if value > 0 else "costs"
        assert re.search(f"{verb} ({team}|both)", text)


@every_kind
@pytest.mark.parametrize("side", [0, 1])
def test_a_season_gains_or_costs_as_its_matches_do(grid, side):
    result = subsim.solve_season(subsim.season_of(match(grid, season={"times": 2}), ("home", "away")[side]))
    verb, amount = re.search(
        r"(That is|is worth|costs) ([\d.]+|nothing) (?:points|over) a season", said(result, "answer")
    ).groups()
    worth = 0 if amount == "nothing" else float(amount) * (-1 if verb == "costs" else 1)
    assert worth == pytest.approx(2 * moving_second(grid)[side], abs=0.005)
    assert re.search(f"(for|to) {TEAMS[side]}.* the other bench always commits first", said(result, "answer"))
    assert ("best case" in said(result, "answer")) == (moving_second(grid)[side] > 1e-9)


@pytest.mark.parametrize("kind", [("first", "first"), ("second", "second")])
def test_each_figure_is_headed_as_its_screen_is(kind):
    scenario = match(next(grid for grid in GRIDS if verdicts(grid) == kind), season={"times": 2})
    for result in (
        subsim.sweep(scenario, cell="h0/a0"),
        subsim.sweep(scenario, vary="h0/a0/draw-to-win"),
        subsim.assess_uncertainty(scenario, draws=200),
        subsim.solve_season(subsim.season_of(scenario, "both")),
    ):
        assert " ".join(said(result, "answer").split()[:7]) in drawn(result.plot()).words


STAND_OFF = [[[1.4, 1.0], [2.2, 1.3]], [[1.0, 0.5], [0.7, 1.3]]]


@pytest.mark.parametrize(
    "rates", [STAND_OFF, mirrored(STAND_OFF), [[[1, 1], [0.2, 0.1]], [[0.1, 0.2], [4, 4]]]]
)
def test_the_situations_headline_holds_at_its_own_minute_and_score(rates):
    result = subsim.sweep(match(rates, kind="rates", minute=70, score="0-0"), situations=True)
    pattern = r"(Moving second|Committing first) is worth most to (\w+) when (level|\d \w+) (.*): ([\d.]+)"
    order, team, lead, when, amount = re.match(pattern, said(result, "answer")).groups()
    side, goals = TEAMS.index(team), 0 if lead == "level" else int(lead[0])
    score = f"{goals}-0" if ("up" in lead) == (side == 0) else f"0-{goals}"
    minute = re.search(r"[\d+]+|half-time", when)
    there = match(rates, kind="rates", minute=minute[0] if minute else 0, score=score)
    value = moving_second([[[100 * one for one in cell] for cell in row] for row in there.chances])[side]
    assert value == pytest.approx(float(amount) * (1 if order == "Moving second" else -1), abs=0.005)


@pytest.mark.parametrize(
    ("name", "score"),
    [
        ("h0/a0/home-goals", "1-0"),
        ("h0/a0/away-goals", "0-1"),
        ("h0/a1/away-goals", "1-0"),
        ("h1/a0/home-goals", "0-1"),
    ],
)
def test_a_typed_numbers_example_holds_and_one_percent_less_does_not(name, score):
    rates = STAND_OFF if score == "1-0" else mirrored(STAND_OFF)
    result = subsim.sweep(match(rates, kind="rates", minute=70, score=score), vary=name)
    percent, way, then = re.search(
        r"scored (\d+)% (more|fewer) goals in .*?, (.*)", said(result, "answer")
    ).groups()

    def holds(value):
        cell = list(rates[int(name[1])][int(name[4])])
        cell["away" in name] = value
        there = subsim.sweep(
            match(with_cell(rates, name, cell), kind="rates", minute=70, score=score), vary=name
        )
        return claimed(then) == there.today.prefers

    one_percent = result.dial.typed / (100 if way == "more" else -100)
    assert holds(round(result.dial.typed + int(percent) * one_percent, 6))
    assert not holds(round(result.dial.typed + (int(percent) - 1) * one_percent, 6))
