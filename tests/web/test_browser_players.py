"""In Chromium: squads, briefs and house styles, with no YAML typed."""

import subsim
from subsim.render.plan_tables import options_table, plan_table, swaps_table
from subsim.render.recommendation import advice_terms
from tests.support import SCENARIOS
from tests.web.browsing import (
    assert_shows,
    expect,
    field,
    needs_chromium,
    opened,
    saved,
    standard,
)

pytestmark = needs_chromium
SQUAD = SCENARIOS / "saturday-squad.csv"
ELEVEN = [
    "Gloves",
    "Overlap",
    "Rock",
    "Tower",
    "Shuttle",
    "Anchor",
    "Engine",
    "Playmaker",
    "Dribbler",
    "Target",
    "Sprinter",
]
PASTE = """(box, text) => {
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
}"""
DROP = """(target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
}"""


def tick(page, name, label):
    page.get_by_role("group", name=name, exact=True).get_by_label(label).check()


def test_a_pasted_squad_is_picked_from_and_gives_the_command_lines_tables_and_brief(page, tmp_path):
    standard(page)
    page.get_by_role("button", name="Squads").click()
    page.get_by_label("Home squad table").evaluate(PASTE, SQUAD.read_text().replace(",", "\t"))
    for name in ELEVEN:
        tick(page, name, "On the pitch")
    expect(page.locator("#problem")).to_contain_text("nobody on the bench")
    for name in ("Terrier", "Poacher"):
        tick(page, name, "On the bench")
    tick(page, "Engine", "Booked")
    page.reload()
    bench = {
        "squad": SQUAD.read_text(),
        "eleven": ELEVEN,
        "subs": ["Terrier", "Poacher"],
        "booked": ["Engine"],
    }
    scenario = subsim.load(minute=80, score="0-1", bench={"home": bench})
    assert_shows(page, scenario)
    both = subsim.solve(scenario).recommendation
    options = options_table(scenario, both, advice_terms(scenario, both))
    for table in (swaps_table(scenario, both.home), options, plan_table(scenario, both.home)):
        shown = page.locator(".plans table", has=page.get_by_text(table.header[0], exact=True))
        expect(shown.locator("td")).to_have_text([cell for row in table.rows for cell in row])
    (brief,) = subsim.write_report(scenario, tmp_path / "own.html", brief="home")
    assert saved(page, "brief-home.html", tmp_path).read_text() == brief.read_text()
    assert subsim.load(saved(page, "scenario.yaml", tmp_path)) == scenario


def test_a_squad_is_dropped_on_its_side_and_a_bad_one_is_kept_for_mending(page):
    page.set_viewport_size({"width": 390, "height": 700})
    standard(page)
    page.get_by_role("button", name="Squads").click()
    page.get_by_label("Home squad table").evaluate(PASTE, table := "Player,Pos\nNine,wizard")
    expect(page.get_by_role("alert")).to_contain_text('line 2: the position of "Nine" is "wizard"')
    expect(page.get_by_label("Home squad table")).to_have_value(table)
    page.get_by_label("Away squad table").evaluate(DROP, {"ours.csv": SQUAD.read_text()})
    expect(field(page, "player.away.19.name")).to_have_value("Prospect")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Swap the two").click()
    expect(field(page, "player.home.19.name")).to_have_value("Prospect")


def test_a_scenario_opens_only_the_squad_table_that_is_dropped_with_it(page):
    text = (
        (SCENARIOS / "saturday.yaml")
        .read_text()
        .replace("minute: 0", "minute: 85")
        .replace("Target: 70", "Target: 88")
    )
    page.locator("main").evaluate(DROP, {"ours.yaml": text})
    expect(page.get_by_role("alert")).to_contain_text("Drop the two files together")
    page.locator("main").evaluate(DROP, {SQUAD.name: SQUAD.read_text(), "ours.yaml": text})
    expect(page.locator(".squad.home .tally")).to_have_text("11 on the pitch, 9 on the bench")
    expect(page.locator(".bench.home h2")).to_contain_text("for Target")


def test_a_dropped_house_style_dresses_the_downloads_and_outlasts_a_match(page, tmp_path):
    page.allow("figure/orders")
    page.locator("main").evaluate(DROP, {"house.yaml": 'background: "#fff1e5"\nlogo: masthead.png'})
    expect(page.locator("#said")).to_contain_text("The logo is left out")
    opened(page, SCENARIOS / "cup-tie.yaml")
    page.reload()
    expect(page.locator("#house-style")).to_contain_text("house.yaml")
    assert "#fff1e5" in saved(page, "orders.svg", tmp_path).read_text()
    page.get_by_role("button", name="Remove the house style").click()
    assert "#fff1e5" not in saved(page, "orders.svg", tmp_path).read_text()
