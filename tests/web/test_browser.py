"""The page in Chromium. Its answers are checked against the library's."""

import re
import signal
from itertools import combinations
from pathlib import Path

import pytest

import subsim
from subsim.football.sides import SIDES
from subsim.render.drawing.typeset import SMALL
from tests.support import LEAD, SCENARIOS
from tests.web.browsing import (
    assert_shows,
    at_rest,
    cell,
    expect,
    field,
    grab,
    needs_chromium,
    opened,
    saved,
    standard,
)
from tests.web.served import explore

pytestmark = needs_chromium


def test_it_follows_the_keyboard_the_address_and_back(page):
    standard(page)
    assert_shows(page, start := subsim.load(minute=80, score="0-1"))
    field(page, "red.away").press("ArrowUp")
    field(page, "minute").press("ArrowUp")
    field(page, "windows.home").fill("0")
    changed = subsim.load(minute=81, score="0-1", red_cards="0-1", bench={"home": {"windows": 0}})
    assert_shows(page, changed)
    page.reload()
    assert_shows(page, changed)
    page.evaluate("history.go(-3)")
    assert_shows(page, start)
    expect(field(page, "red.away")).to_have_value("")


def test_the_standard_tactics_lead_with_the_answer_and_it_flips_in_view_at_a_mark(page, tmp_path):
    page.allow("marks")
    standard(page)
    expect(page.locator(".editor .slider:visible")).to_have_count(6)
    before = page.locator(".bench.home h2").text_content()
    assert "attack" in before
    drag_to = grab(page, "does.attack.scored")
    expect(page.locator("#flips")).to_contain_text("Down to")
    mark = page.locator('[data-slider="does.attack.scored"] .flip.next').first.bounding_box()
    drag_to(x=mark["x"] - 4)
    expect(page.locator(".bench.home h2")).not_to_have_text(before)
    page.mouse.up()
    for part in (
        ".bench.home h2",
        ".bench.away h2",
        ".chances dl",
        "#flips",
        '[name="does.fresh_legs.conceded"]',
    ):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    typed = {"attack": {"scored": field(page, "does.attack.scored").input_value()}}
    scenario = subsim.load(saved(page, "scenario.yaml", tmp_path))
    assert scenario == subsim.load(minute=80, score="0-1", change_effects=typed)
    assert_shows(page, scenario)


def test_dragging_a_chance_past_a_mark_flips_what_the_foot_bar_says(page, tmp_path):
    page.allow("marks")
    drag_to = grab(page, "cell.0.0.0")
    expect(page.locator("#flips")).to_contain_text("Up to 70.5")
    drag_to(69)
    at_rest(page)
    expect(page.locator("#ticker")).to_contain_text("both benches would rather move second")
    drag_to(72)
    expect(page.locator('[data-text="order"]')).not_to_contain_text("both benches")
    page.mouse.up()
    win, draw, loss = map(float, cell(page, "0.0"))
    assert (win + draw, loss) == (87, 13)
    assert_shows(page, subsim.load(saved(page, "scenario.yaml", tmp_path)))


def test_dragging_never_undoes_what_was_typed(page):
    field(page, "cell.0.0.0").fill("75")
    expect(field(page, "cell.0.0.0")).to_have_attribute("aria-invalid", "true")
    grab(page, "cell.0.0.2")(5)
    page.mouse.up()
    win, draw, loss = cell(page, "0.0")
    assert (win, draw, float(loss)) == ("75", "20", pytest.approx(5, abs=1))
    field(page, "minute").fill("seventy")
    field(page, "cell.1.1.0").click(click_count=3)
    for typed in ("50", "Tab", "35", "Tab", "15"):
        page.keyboard.press(typed) if typed == "Tab" else page.keyboard.type(typed)
    assert cell(page, "1.1") == ["50", "35", "15"]
    grab(page, "cell.1.1.2")(10)
    page.mouse.up()
    win, draw, loss = map(float, cell(page, "1.1"))
    assert (win, draw + loss, loss) == (50, 50, pytest.approx(10, abs=1))


def test_a_spreadsheet_and_the_standard_tactics_leave_what_was_typed_within_reach(page):
    field(page, "home").fill("Ashby")
    field(page, "cell.0.0.0").fill("66.5")
    opened(page, SCENARIOS / "70min-lead-table.csv")
    expect(page.locator("#answer .kicker")).to_contain_text("Ashby 1-0 Away after 70 minutes")
    page.locator("#table-kind").select_option("aside")
    expect(field(page, "cell.0.0.0")).to_have_value("66.5")
    page.locator("#table-kind").select_option("standard")
    expect(page.locator("#said")).to_contain_text("put aside")
    expect(field(page, "source")).to_have_value("")


def test_a_rename_that_more_names_survives_a_reload_and_names_stay_text(page, tmp_path):
    opened(page, SCENARIOS / "habit.yaml")
    name = "<img src=x onerror=alert(1)>"
    field(page, "tactic.away.1").fill(name)
    page.route("**/table/names", lambda route: route.fulfill(json={"fields": {}}))
    assert subsim.load(saved(page, "scenario.yaml", tmp_path)).bench.away.habit[0].play == (name,)
    page.reload()
    expect(page.locator(".bench.away h2")).to_contain_text(name)
    expect(field(page, "more")).to_have_value(re.compile("play: <img"))
    assert page.locator("form img[src=x]").count() == 0
    page.locator('[data-edit="add"][data-side="home"]').click()
    expect(field(page, "tactic.home.2")).to_be_focused()


def test_substitutes_are_named_without_yaml(page):
    standard(page)
    page.get_by_role("button", name="Substitutes").click()
    for at, (name, position) in enumerate([("Nine", "FW"), ("Six", "MF")], 1):
        page.get_by_label(f"Home substitute {at}", exact=True).fill(name)
        page.get_by_label(f"Home substitute {at}, position").select_option(position)
    assert_shows(
        page, subsim.load(minute=80, score="0-1", bench={"home": {"subs": ["Nine (FW)", "Six (MF)"]}})
    )


def test_a_bad_value_is_marked_and_kept(page, write):
    field(page, "minute").fill("seventy")
    for _ in ("typed", "reloaded"):
        expect(field(page, "minute")).to_have_accessible_description(re.compile('"seventy"'))
        page.reload()
    expect(field(page, "minute")).to_have_value("seventy")
    expect(field(page, "minute")).to_have_attribute("aria-invalid", "true")
    at_rest(page)
    page.locator("#file").set_input_files(write("mine.yaml", "minute: ["))
    expect(page.get_by_role("alert")).to_contain_text("mine.yaml, line")
    expect(page.locator("#said")).to_contain_text("Nothing on the page has changed")
    expect(field(page, "minute")).to_have_value("seventy")


def test_chances_for_another_moment_are_refused_and_can_be_carried_over(page):
    field(page, "minute").fill("89")
    field(page, "score.away").fill("3")
    expect(page.locator(".offer:visible")).to_contain_text("typed for 1-0, minute 70")
    at_rest(page)
    page.reload()
    expect(field(page, "minute")).to_have_value("89")
    expect(page.locator(".offer:visible")).to_be_visible()
    page.get_by_role("button", name="Carry them over").click()
    expect(page.locator(".chances .away dd")).to_have_text(re.compile(r"9\d\.\d%"))
    field(page, "stakes").select_option("cup")
    expect(page.locator(".chances dt")).to_have_text([f"{side.title()} go through" for side in SIDES])


def test_a_late_reply_never_replaces_a_newer_one(page):
    opened(page, SCENARIOS / "real-70min-lead.yaml")
    held = []
    page.route("**/outlook", lambda route: route.continue_() if held else held.append(route))
    field(page, "minute").fill("10")
    field(page, "minute").fill("80")
    expect(page.locator("#answer .kicker")).to_contain_text("80 minutes")
    with page.expect_request_finished(
        lambda request: '"minute":"10"' in request.post_data and "outlook" in request.url
    ):
        held[0].continue_()
    page.evaluate("fetch('/').then((reply) => reply.text())")
    assert "80 minutes" in page.locator("#answer .kicker").text_content()


def test_a_slow_part_shows_progress_and_drops_a_stale_reply(page, tmp_path):
    opened(page, SCENARIOS / "real-70min-lead.yaml")
    held = []
    page.route("**/text/baseline", lambda route: route.continue_() if held else held.append(route))
    page.allow("figure/break-even")
    text = page.locator('[data-panel="text/baseline"]')
    with page.expect_request("**/text/baseline"):
        page.get_by_role("button", name="The clock", exact=True).click()
    expect(text).to_have_attribute("aria-busy", "true")
    field(page, "minute").fill("85")
    with page.expect_request("**/text/baseline"):
        held[0].fulfill(json={"html": "stale"})
    assert "stale" not in text.text_content()
    expect(text).to_contain_text(f"{float(subsim.baseline(85, '1-0').chances.win):.1%}")
    assert saved(page, "break-even.png", tmp_path).read_bytes().startswith(b"\x89PNG")


def test_a_replay_can_be_read_and_picked_from_on_a_phone(page, tmp_path):
    page.set_viewport_size({"width": 390, "height": 800})
    page.allow("text/replay")
    opened(page, SCENARIOS / "belgium-japan.yaml")
    assert subsim.load(saved(page, "scenario.yaml", tmp_path)).teams == ("Belgium", "Japan")
    page.reload()
    verdict = page.locator('[data-panel="text/replay"] td[data-column="Verdict"]').first
    verdict.scroll_into_view_if_needed()
    expect(verdict).to_be_in_viewport(ratio=0.99)
    minute = page.locator('.timeline [data-moment="85"]')
    assert minute.bounding_box()["width"] >= 24
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    minute.click()
    assert_shows(page, subsim.replay("belgium-japan.yaml").at(85))
    page.go_back()
    expect(page.locator(".timeline")).to_be_visible()


def test_it_fits_a_phone_and_has_a_dark_theme(page):
    page.set_viewport_size({"width": 340, "height": 700})
    field(page, "away").fill("Borussia Mönchengladbach" * 3)
    expect(page.locator(".bench.away h2")).to_contain_text("Borussia")
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 24, 29)")


def test_it_carries_on_by_itself_when_the_server_is_back(page):
    page.allow("text/baseline")
    text = page.locator('[data-panel="text/baseline"]')
    with explore(LEAD) as (process, own):
        page.goto(own)
        at_rest(page)
        process.send_signal(signal.SIGINT)
        process.wait()
    page.get_by_role("button", name="The clock", exact=True).click()
    expect(text).to_contain_text("not answering")
    with explore("--port", own.rstrip("/").rpartition(":")[2]):
        expect(text).to_contain_text("Home win")
        expect(page.locator("body")).not_to_contain_text("not answering")


def test_a_file_that_replaces_typed_work_says_so_and_back_restores_it(page):
    field(page, "home").fill("Ashby")
    opened(page, SCENARIOS / "habit.yaml")
    expect(page.locator("#said")).to_contain_text("Back")
    page.go_back()
    expect(field(page, "home")).to_have_value("Ashby")


def test_typing_while_the_table_is_remade_loses_neither(page):
    held = []
    page.route("**/table/add", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/table/add"):
        page.locator('[data-edit="add"][data-side="home"]').click()
    field(page, "home").fill("Ashby")
    held[0].continue_()
    expect(field(page, "tactic.home.2")).to_be_visible()
    expect(field(page, "home")).to_have_value("Ashby")


def test_the_teams_keep_their_names_while_a_field_is_wrong(page):
    for name, text in (("home", "Ashby"), ("away", "Elmton"), ("minute", "seventy")):
        field(page, name).fill(text)
    page.reload()
    expect(field(page, "minute")).to_have_attribute("aria-invalid", "true")
    assert not re.search("home|away", page.locator("form").inner_text(), re.IGNORECASE)
    for name in ("odds", "red", "changes", "windows"):
        for side, team in (("home", "Ashby"), ("away", "Elmton")):
            expect(page.locator(".own", has=field(page, f"{name}.{side}")).get_by_text(team)).to_be_visible()


def test_named_changes_get_a_plan_and_no_table(page):
    opened(page, SCENARIOS / "named-changes.yaml")
    expect(page.locator(".bench.home h2")).to_contain_text("Striker")
    assert "as is" not in page.locator("form").inner_text()
    assert field(page, "minute").evaluate("(input) => input.scrollWidth <= input.clientWidth")


def test_each_event_opens_at_its_own_score_and_a_folded_table_says_what_is_in_play(page, write):
    events = [
        "60, side: home, type: sub, tactic: defend",
        "85, side: home, type: goal",
        "85, side: away, type: goal",
    ]
    opened(
        page,
        write("log.yaml", "home: Ashby\nevents:\n" + "".join(f"- {{minute: {one}}}\n" for one in events)),
    )
    for score in ("1-0", "1-1"):
        page.get_by_role("button", name="Replay").click()
        page.locator(".events button", has_text=score).click()
        expect(page.locator("#answer .kicker")).to_contain_text(f"Ashby {score} Away after 85")
    expect(page.locator("#full-table > summary")).to_contain_text('Ashby are playing "defend"')


def test_no_marker_on_the_timeline_hides_another(page, write):
    events = [
        (60, "away", "sub"),
        (60, "away", "goal"),
        (60, "home", "sub"),
        (60, "away", "red"),
        (61, "away", "sub"),
    ]
    lines = "".join(f"- {{minute: {minute}, side: {side}, type: {kind}}}\n" for minute, side, kind in events)
    opened(page, write("log.yaml", f"events:\n{lines}"))
    expect(page.locator(".timeline i")).to_have_count(len(events))
    for width in (1366, 390):
        page.set_viewport_size({"width": width, "height": 800})
        for first, second in combinations(
            (mark.bounding_box() for mark in page.locator(".timeline i").all()), 2
        ):
            assert max(abs(first[way] - second[way]) for way in "xy") >= 11


def test_a_figure_fits_a_phone_with_type_that_can_be_read(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.allow("figure/replay")
    opened(page, SCENARIOS / "belgium-japan.yaml")
    figure = page.locator('[data-panel="figure/replay"] img')
    box = figure.bounding_box()
    assert (box["x"], box["width"]) == (0, 390)
    pixels_a_point = figure.evaluate("(image) => (4 / 3) * image.width / image.naturalWidth")
    assert SMALL.size * pixels_a_point >= 12


def test_a_field_and_more_that_disagree_are_both_kept_and_marked(page):
    page.locator('[aria-controls="more"]').click()
    field(page, "more").fill(more := "strength: {expected_goals: [1.5, 1.1]}")
    for result, price in (("home", "2"), ("draw", "3.4"), ("away", "4")):
        field(page, f"odds.{result}").fill(price)
    for name in ("more", "odds.home"):
        expect(field(page, name)).to_have_accessible_description(re.compile("Clear one of the two"))
    expect(field(page, "more")).to_have_value(more)


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_address_opens_whole(version, page, address, tmp_path):
    stored = Path(__file__).parent / f"version-{version}"
    page.goto("about:blank")
    page.goto(f"{address}#{(stored / 'every-key.txt').read_text().strip()}")
    at_rest(page)
    assert subsim.load(saved(page, "scenario.yaml", tmp_path)) == subsim.load(stored / "every-key.yaml")


def test_a_mended_mistake_leaves_the_foot_bar_whichever_reply_comes_first(page):
    field(page, "cell.0.0.0").fill("75")
    expect(page.locator("#ticker")).to_contain_text("108%")
    held = []
    page.route("**/outlook", lambda route: held.append(route))
    field(page, "cell.0.0.0").fill("67")
    expect(page.locator("#advice")).to_have_attribute("aria-busy", "false")
    held[0].continue_()
    at_rest(page)
    expect(page.locator("#ticker")).not_to_contain_text("108%")
    expect(page.locator("#headline")).to_be_visible()
