"""The brief: what its rows say, and that it fits one page."""

import re
from functools import cache

import pandas as pd
import pytest
from scipy.stats import skellam

import subsim
from subsim.analysis.report.findings import Findings
from subsim.analysis.table.noise import noise_model
from subsim.api.answer import style
from subsim.render.document import Table
from subsim.render.report.brief_article import brief_article
from subsim.render.report.brief_names import surnames
from subsim.render.writers.publish import html_text
from tests.render.test_reports import chromium
from tests.screens import THEORY
from tests.support import SCENARIOS

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")

SATURDAY = SCENARIOS / "saturday.yaml"
SQUAD = pd.read_csv(SCENARIOS / "saturday-squad.csv")
SHEET = [
    f"{name} ({line})" for name, line in zip("ABCDEFG", ["DF"] * 2 + ["MF"] * 3 + ["FW"] * 2, strict=True)
]
HABIT = {"away": {"changes": 2, "habit": [{"play": "defend", "from": 70, "when": "ahead"}]}}


def with_long_names():
    full = {name: f"Maximilian {name}-Smith" for name in SQUAD["name"]}
    eleven = [full[one.name] for one in subsim.load(SATURDAY).bench.home.starters]
    home = {"squad": SQUAD.replace({"name": full}), "eleven": eleven, "booked": [full["Engine"]]}
    return subsim.load(minute=55, score="0-0", home="Wolverhampton Wanderers", bench={"home": home})


CASES = {
    "nine rated substitutes": lambda: subsim.load(SATURDAY),
    "mid-match": lambda: subsim.load(SATURDAY, minute=62, score="0-1", bench={"home": {"booked": "Engine"}}),
    "positions only": lambda: subsim.load(minute=0, score="0-0", bench={"home": {"subs": SHEET}}),
    "no names": lambda: subsim.load(minute=0, score="0-0"),
    "the last window": lambda: subsim.load(minute=78, score="1-0", changes=2, windows=1),
    "typed effects": lambda: subsim.load(SCENARIOS / "pre-match.yaml"),
    "against a habit": lambda: subsim.load(SATURDAY, minute=60, bench=HABIT),
    "long names": with_long_names,
}


def findings_of(scenario):
    return Findings(scenario, noise_model(None, None))


@cache
def brief_for(case):
    findings = findings_of(CASES[case]())
    return findings, brief_article(findings, 0).with_notes(findings.scenario.notes)


def tables(brief):
    """Each line by heading, with the cells that stand on a first line only filled down."""
    found = []
    for table in (block for block in brief.blocks() if isinstance(block, Table)):
        lines, above = [], {}
        for row in table.rows:
            above = {key: cell or above.get(key, "") for key, cell in zip(table.header, row, strict=True)}
            lines.append(above)
        found.append(lines)
    return found


def words(brief):
    cells = (cell for table in tables(brief) for line in table for cell in line.values())
    return " ".join([brief.standfirst, *(one.text for one in brief.paragraphs()), *cells])


@pytest.mark.parametrize("case", CASES)
def test_it_prints_on_one_page(case, tmp_path):
    (page := tmp_path / "brief.html").write_text(
        html_text(brief_for(case)[1], style("light", "article")), "utf-8"
    )
    chromium(tmp_path, f"--print-to-pdf={tmp_path / 'brief.pdf'}", page.as_uri())
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "brief.pdf").read_bytes())) == 1


@pytest.mark.parametrize("case", CASES)
def test_it_keeps_to_the_windows_and_covers_both_red_cards(case):
    findings, brief = brief_for(case)
    scores, cards = tables(brief)
    windows = findings.scenario.bench.home.windows
    assert f"in {windows} window" in brief.standfirst
    assert {line["Window"] for line in scores} <= {"free", *map(str, range(1, windows + 1))}
    assert {line["Red card"] for line in cards} in ({"ours", "theirs"}, {"either side's"})


def test_each_row_names_both_players_and_obeys_the_coach():
    findings, brief = brief_for("nine rated substitutes")
    bench, (scores, cards) = findings.scenario.bench.home, tables(brief)
    for line in scores + cards:
        on, off = (set(re.split(", | or ", names)) for names in line["Change"].split(" for "))
        assert on <= {sub.on for sub in bench.subs} - {"Understudy"}
        assert off <= {one.name for one in bench.starters} - {"Anchor", "Gloves"}
        assert line["Why"]
    assert "Prospect is not ready before 75" in words(brief)
    limited = [line for line in scores if line["Change"].endswith("for Target")]
    assert len(limited) >= 3
    assert all("off by 70" in line["Why"] and int(line["Minutes"].split()[-1]) <= 70 for line in limited)


@pytest.mark.parametrize(("side", "label"), [("home", "ours"), ("away", "theirs")])
def test_a_red_cards_row_is_the_advice_with_that_card(side, label):
    keys = {"minute": 50, "score": "0-0", "changes": 3, "windows": 2}
    subs = [
        {"on": "Striker", "off": "Back", "effect": [1.3, 1.3], "from": 60},
        {"on": "Stopper", "off": "Nine", "effect": [0.6, 0.6], "from": 60},
    ]
    keys |= {"effects": {"as is": {"as is": [1, 1]}}, "bench": {"home": {"subs": subs}}}
    _, cards = tables(brief_article(findings_of(subsim.load(**keys)), 0))
    (line,) = [line for line in cards if line["Red card"] == label and "level" in line["Score"]]
    (swap,) = subsim.solve_match(subsim.load(**keys, red_cards={side: 1})).recommendation.home.move.swaps
    assert line["Change"] == f"{swap.on[0]} for {swap.off[0]}"
    assert swap.on == (("Stopper",) if side == "home" else ("Striker",))


def test_the_away_brief_mirrors_the_home_one():
    keys = {"minute": 65, "neutral": True, "changes": 3, "windows": 2}
    home = brief_article(findings_of(subsim.load(score="0-1", **keys)), 0)
    assert tables(brief_article(findings_of(subsim.load(score="1-0", **keys)), 1)) == tables(home)


def test_with_one_window_left_other_scores_still_have_a_change():
    scores, _ = tables(brief_for("the last window")[1])
    assert "to attack" in {line["Why"] for line in scores if "down" in line["Score"]}


def test_surnames_never_confuse_two_players():
    names = ["Al Stone (FW)", "Bo Stone (MF)", "Cy van Dam (DF)", "Sub 12 (MF)", "Solo (FW)"]
    bench = subsim.load(minute=60, score="0-0", bench={"home": {"subs": names}}).bench.home
    assert surnames(bench) == {"Cy van Dam": "van Dam", "Solo": "Solo"}


@pytest.mark.parametrize("player", [0, 1])
def test_the_brief_is_worth_what_a_plain_recursion_says(player):
    rates = {"as is": (1.4, 1.2), "chase": (2.2, 2.4), "hold": (0.5, 0.7)}
    table = {name: {"only": list(cell)} for name, cell in rates.items()}
    if player:
        table = {"only": {name: list(cell[::-1]) for name, cell in rates.items()}}
    findings = findings_of(subsim.from_dict({"rates": table, "minute": 60, "score": "0-0"}))
    steps = {
        name: {goals: skellam.pmf(goals, own / 90, other / 90) for goals in range(-4, 5)}
        for name, (own, other) in rates.items()
    }

    @cache
    def points(minute, lead, playing, may_change):
        if minute == 95:
            return 3 if lead > 0 else lead == 0
        outcomes = steps[playing].items()
        staying = sum(
            chance * points(minute + 1, lead + goals, playing, may_change) for goals, chance in outcomes
        )
        return max([staying, *(points(minute, lead, other, False) for other in rates if may_change)])

    planned, idle = (points(60, 0, "as is", may_change) for may_change in (True, False))
    brief = brief_article(findings, player)
    best, idle_now = map(
        float, re.search(r"points: ([0-9.]+) against ([0-9]+\.[0-9]+)", words(brief)).groups()
    )
    assert best == pytest.approx(planned, abs=0.005)
    # Making no change at this score still leaves the change for after a goal.
    assert idle < idle_now <= best
    (plan,) = tables(brief)
    told = {line["Score"]: (line["Change"], line["Why"]) for line in plan}
    assert told["1 or 2 down"] == ('switch to "chase"', "we score 57% more and concede 100% more")
    assert told["1 or 2 up"] == ('switch to "hold"', "we score 64% less and concede 42% less")


def test_the_brief_has_players_the_habit_and_injuries():
    text = words(brief_for("typed effects")[1])
    assert all(
        words in text for words in ("Stopper for Nine", "from minute 70 when behind", "Injuries force")
    )
    assert not THEORY.search(text)
