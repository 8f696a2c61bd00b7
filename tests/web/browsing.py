"""What the browser tests do to the page, and expect of it."""

import pytest

import subsim
from subsim.football.sides import SIDES
from subsim.render.recommendation import advice_sentence, advice_terms, comparison_sentence, in_order
from tests.web.served import CHROMIUM

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect = pytest.importorskip("playwright.sync_api").expect
PATIENCE = 90_000
expect.set_options(timeout=PATIENCE)


def field(page, name):
    return page.locator(f'[name="{name}"]')


def cell(page, name):
    return [field(page, f"cell.{name}.{part}").input_value() for part in range(3)]


def at_rest(page):
    expect(page.locator(':is(#chances, #advice, #reasons)[aria-busy="false"]')).to_have_count(3)


def opened(page, path):
    with page.expect_request("**/outlook"):
        page.locator("#file").set_input_files(path)
    at_rest(page)


def standard(page, fields="minute=80&score.home=0&score.away=1"):
    with page.expect_request("**/outlook"):
        page.evaluate("(fields) => (location.hash = fields)", f"v=3&kind=standard&{fields}")
    at_rest(page)


def assert_shows(page, scenario):
    """The chances, and both benches' advice."""
    chances = scenario.chances[scenario.bench.home.playing][scenario.bench.away.playing]
    if not scenario.knockout:
        expect(page.locator(".chances dd")).to_have_text([f"{float(one):.1%}" for one in chances])
    both = subsim.solve(scenario).recommendation
    told = [advice_sentence(scenario, one) for one in in_order(both)]
    expect(page.locator(".bench h2")).to_have_text(told)
    for side, advice in zip(SIDES, both, strict=True):
        reason = comparison_sentence(scenario, advice, advice_terms(scenario, both))
        expect(page.locator(f".bench.{side} .reason")).to_contain_text(reason or "")


def saved(page, name, folder):
    with page.expect_download() as download:
        page.locator(f'[data-download="{name}"]').click()
    download.value.save_as(folder / name)
    return folder / name


def grab(page, name):
    """Presses the mouse on a slider's thumb. Returns what moves it to a value, or to some pixels from a mark."""
    slider = page.locator(f'[data-slider="{name}"]')
    slider.scroll_into_view_if_needed()
    track, thumb = slider.locator(".track").bounding_box(), slider.locator("input")
    low, high = (float(thumb.get_attribute(end)) for end in ("min", "max"))

    def drag_to(value=None, x=None):
        page.mouse.move(
            x or track["x"] + track["width"] * (value - low) / (high - low), track["y"] + 2, steps=3
        )

    drag_to(float(thumb.input_value()))
    page.mouse.down()
    return drag_to
