"""A slider's marks, against the answer that the page gets when the slider is put there."""

import pytest

import subsim
from subsim.web.form import START, read_form
from subsim.web.sliders import sliders_of
from tests.support import LEAD, SCENARIOS

BELIEFS = """
beliefs:
  away:
    chances:
      keep going: {patient: [67, 20, 13], all-out: [80, 10, 10]}
      shut up shop: {patient: [70, 24, 6], all-out: [60, 22, 18]}
"""


def moved(form, field, value):
    return {**form, **sliders_of(form, read_form(form))[field].written_at(value)}


def told(form):
    """Fresh legs are the same advice at any minute, and a wait for the bound on plans alone is no wait."""
    result = subsim.solve(read_form(form))
    advice = [
        (one.tactic, one.action == "later" and not (one.is_bound or one.move.like_for_like))
        + (() if one.move else (one.action, one.options[0].option, one.commits))
        for one in result.recommendation
    ]
    return advice, form["kind"] == "standard" or result.prefers


def stretches_of(site, form, field):
    return site.ask("marks", form, fields=[field])["marks"][field]["stretches"]


@pytest.mark.parametrize(
    ("file", "typed", "field"),
    [
        ("70min-lead.yaml", {}, "cell.0.0.0"),
        ("70min-lead.yaml", {}, "cell.1.1.1"),
        ("70min-lead.yaml", {"more": BELIEFS}, "cell.1.1.0"),
        ("cup-tie.yaml", {}, "cell.0.1.2"),
        ("real-70min-lead.yaml", {"minute": "85"}, "cell.1.1.1"),
        (None, {"minute": "80"}, "does.attack.scored"),
        (None, {"minute": "80"}, "minute"),
    ],
)
def test_the_advice_flips_at_each_mark_and_holds_between(file, typed, field, site):
    form = (site.open(SCENARIOS / file) if file else site.ask("form", {})["form"]) | typed
    slider, stretches = sliders_of(form, read_form(form))[field], stretches_of(site, form, field)
    assert any(one["below"] or one["above"] for one in stretches)
    for one in stretches:
        inside = [stop for stop in slider.stops() if one["from"] <= stop <= one["to"]]
        # By the clock, a flip that lasts only a few stops may be missed, so only the ends are sure.
        tried = {inside[0], inside[-1], *(inside[::7] if form["kind"] == "chances" else ())}
        here, *others = (told(moved(form, field, stop)) for stop in tried)
        assert others == [here] * len(others)
        for flip in filter(None, (one["below"], one["above"])):
            assert told(moved(form, field, flip["value"])) != here
        if slider.value in inside:
            assert told(form) == here


def test_a_sweep_and_a_slider_find_the_same_flips(site):
    form = site.ask("form", {})["form"] | {"minute": "80", "score": "0-1"}
    lines = {line.dial.range.key: line for line in subsim.sweep(read_form(form)).advice_lines}
    for key in (("attack", "scored"), ("attack", "conceded"), ("defend", "conceded")):
        line, (marked,) = lines[key], stretches_of(site, form, "does." + ".".join(key))
        tried = line.spells[0].low, line.spells[-1].high
        assert (max(marked["from"], tried[0]), min(marked["to"], tried[1])) == pytest.approx(
            line.today[:2], abs=0.005
        )
    assert any(len(line.spells) > 1 for line in lines.values())


def test_the_minutes_stretch_ends_where_the_page_would_refuse_the_match(site):
    limit = {"player.home.0.name": "Nine", "player.home.0.position": "FW", "player.home.0.off_by": "80"}
    form = (
        START | limit | {"minute": "half-time", "windows.home": "0", "changes.home": "1", "changes.away": "0"}
    )
    (stretch,) = stretches_of(site, form, "minute")
    assert "cannot be as typed" in stretch["above"]["words"]
    assert site.problems(form | {"minute": stretch["above"]["at"]})


def test_a_number_between_two_stops_is_in_the_stretch_that_has_its_advice(site):
    form = site.open(LEAD) | {"cell.0.0.0": "71.8", "cell.0.0.1": "15.2"}
    for field in ("cell.0.0.0", "cell.0.0.1"):
        value = float(form[field])
        (here,) = [one for one in stretches_of(site, form, field) if one["from"] <= value <= one["to"]]
        assert told(moved(form, field, here["from"])) == told(form) == told(moved(form, field, here["to"]))
        assert told(moved(form, field, here["above"]["value"])) != told(form)


def test_a_mark_stands_where_the_sums_put_it(site):
    # Against "patient", "keep going" pays Home 2.21, and "shut up shop" with a loss of L pays 2.10 + (0.30 - L).
    stretches = stretches_of(site, site.open(LEAD), "cell.1.0.2")
    assert stretches[-1]["from"] == 19


def test_a_typed_range_moves_with_its_slider(site, write):
    form = site.open(write("a.yaml", "minute: 70\nscore: 0-0\neffects: {a: {b: [0.9 to 1.1, 1]}}"))
    assert moved(form, "cell.0.0.0", 2)["cell.0.0.0"] == "1.8 to 2.2"
