"""In Chromium: nothing typed is lost, nothing is filled in unseen, and a mistake is in view and can be cleared."""

import re
import signal

import pytest

import subsim
from tests.support import LEAD, SCENARIOS
from tests.web.browsing import (
    assert_shows,
    at_rest,
    expect,
    field,
    needs_chromium,
    opened,
    saved,
    standard,
)
from tests.web.served import explore

pytestmark = needs_chromium
# The greatest opacity of anything with a figure in it that the server worked out, and that can be seen.
STRONGEST_OLD_NUMBER = """() => Math.max(0, ...[...document.querySelectorAll("main :is([data-text], [data-html], .at)")]
    .filter((part) => /\\d/.test(part.textContent) && part.checkVisibility({ visibilityProperty: true }))
    .map((part) => {
        let strength = 1;
        for (; part; part = part.parentElement) strength *= getComputedStyle(part).opacity;
        return strength;
    }))"""


def choose(page, kind):
    with page.expect_request("**/outlook"):
        page.locator("#table-kind").select_option(kind)
    at_rest(page)


def test_a_files_title_is_in_sight_and_in_the_download_at_any_minute(page, tmp_path):
    opened(page, SCENARIOS / "habit.yaml")
    field(page, "minute").fill("80")
    title = subsim.load(SCENARIOS / "habit.yaml").name
    expect(page.get_by_label("Title")).to_have_value(title)
    expect(page.get_by_label("Title")).to_be_in_viewport()
    assert subsim.load(saved(page, "scenario.yaml", tmp_path)).name == title


def test_usual_benches_follow_the_minute_whatever_tables_were_tried(page):
    standard(page, "minute=70&score.home=0&score.away=1")
    usual = subsim.load(minute=85, score="0-1")
    assert usual.bench.home.changes != subsim.load(minute=70, score="0-1").bench.home.changes
    for kind in ("chances", "standard", "effects"):
        choose(page, kind)
    field(page, "minute").fill("85")
    expect(field(page, "changes.home")).to_have_attribute("placeholder", str(usual.bench.home.changes))
    choose(page, "standard")
    expect(field(page, "changes.home")).to_have_value("")
    assert_shows(page, usual)


def test_up_and_down_go_on_from_what_was_typed_while_another_field_is_wrong(page):
    standard(page, "minute=70&score.home=0&score.away=1")
    field(page, "odds.home").fill("2")
    expect(page.locator("#problem")).to_contain_text("all three prices")
    cases = [("minute", "55", "56"), ("minute", "half", "half"), ("does.attack.scored", "2.5", "2.51")]
    for _ in ("typed", "reloaded"):
        for name, typed, stepped in cases:
            field(page, name).fill(typed)
            field(page, name).press("ArrowUp")
            expect(field(page, name)).to_have_value(stepped)
        page.reload()
        at_rest(page)


def test_the_page_catches_up_with_a_step_back_that_was_taken_with_no_server(page):
    with explore(LEAD) as (process, own):
        page.goto(own)
        at_rest(page)
        field(page, "home").fill("Ashby")
        expect(page.locator("#answer .kicker")).to_contain_text("Ashby")
        process.send_signal(signal.SIGINT)
        process.wait()
    page.go_back()
    expect(page.locator("#problem")).to_contain_text("not answering")
    assert page.evaluate(STRONGEST_OLD_NUMBER) < 0.5
    with explore("--port", own.rstrip("/").rpartition(":")[2]):
        expect(field(page, "home")).to_have_value("")
        assert_shows(page, subsim.load(LEAD))
        assert "Ashby" not in page.url
        expect(page.locator("#problem")).to_be_hidden()


def test_moved_chances_get_no_advice_and_no_download_until_they_are_carried_over(page, tmp_path):
    field(page, "minute").fill("85")
    expect(page.locator(".offer:visible")).to_contain_text("typed for 1-0, minute 70")
    for part in ("#advice", "#chances"):
        expect(page.locator(part)).to_be_hidden()
    for name in ("scenario.yaml", "report.html"):
        with page.expect_response(f"**/download/{name}") as refused:
            page.locator(f'[data-download="{name}"]').click()
        assert refused.value.status == 422
    page.get_by_role("button", name="Carry them over").click()
    expect(page.locator("#answer .kicker")).to_contain_text("after 85")
    assert subsim.load(saved(page, "scenario.yaml", tmp_path)).table.kind == "rates"


@pytest.mark.parametrize("cure", ["Remove home tactic 4", "Undo", "Go back to the standard tactics"])
def test_a_tactic_added_beside_a_team_sheet_is_an_error_in_view_that_can_be_cleared(cure, page):
    sheet = "sub.home.0.on=Gloves&sub.home.0.on.position=GK&sub.home.1.on=Nine&sub.home.1.on.position=FW"
    standard(page, f"minute=85&score.home=0&score.away=1&does.attack.scored=1.2&{sheet}")
    page.get_by_text("The full table").click()
    page.locator('[data-edit="add"][data-side="home"]').click()
    expect(page.locator("#problem")).to_contain_text("Go back to the standard tactics")
    expect(page.locator("#problem")).to_be_in_viewport(ratio=1)
    assert page.evaluate(STRONGEST_OLD_NUMBER) < 0.5
    page.get_by_role("button", name=cure).click()
    expect(page.locator("#problem")).to_be_hidden()
    bench, effects = {"home": {"subs": ["Gloves (GK)", "Nine (FW)"]}}, {"attack": {"scored": 1.2}}
    assert_shows(page, subsim.load(minute=85, score="0-1", bench=bench, change_effects=effects))


def test_show_me_leads_to_a_mistake_that_is_out_of_sight(page):
    page.set_viewport_size({"width": 390, "height": 700})
    standard(page, "minute=85&score.home=0&score.away=1")
    field(page, "odds.home").fill("2")
    expect(page.locator("#problem")).to_contain_text("all three prices")
    assert page.evaluate(STRONGEST_OLD_NUMBER) < 0.5
    page.get_by_role("button", name="Replay").click()
    page.get_by_role("button", name="Show me").click()
    expect(field(page, "odds.draw")).to_be_focused()
    expect(page.locator("#error-odds")).to_be_in_viewport(ratio=1)


def test_how_sure_and_the_sliders_agree_on_where_the_advice_holds(page):
    page.allow("marks")
    page.allow("text/sweep")
    standard(page, "minute=60&score.home=0&score.away=0&changes.home=2&changes.away=2")
    expect(page.locator("#numbers .slider.marked")).to_have_count(6)
    flips = {
        dial.locator("input[name]").get_attribute("aria-label").lower(): dial.locator(
            ".at"
        ).all_text_contents()
        for dial in page.locator("#numbers .dial").all()
    }
    page.get_by_role("button", name="How sure").click()
    holding = page.locator('[data-panel="text/sweep"] table', has_text="The advice stands from").first
    expect(holding).to_be_visible()
    for row in holding.locator("tbody tr").all():
        name, _, span = row.locator("td").all_text_contents()
        ends = [
            1 + int(size) / (100 if way == "more" else -100)
            for size, way in re.findall(r"(\d+)% (more|less)", span)
        ]
        assert len(ends) == 2
        assert not [flip for flip in flips[name] if ends[0] <= float(flip) <= ends[1]]
