"""Addresses of version 1, each beside the scenario file that that page downloaded from it."""

from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import subsim
from subsim.web.form import read_form

STORED = Path(__file__).parent / "version-1"


def address(name):
    return dict(parse_qsl((STORED / f"{name}.txt").read_text().strip(), keep_blank_values=True))


@pytest.mark.parametrize("name", [path.stem for path in sorted(STORED.glob("*.yaml"))])
def test_an_old_address_opens_whole_and_stays_so(name, site):
    form = site.ask("form", address(name))["form"]
    assert read_form(form) == subsim.load(STORED / f"{name}.yaml")
    assert site.ask("form", form)["form"] == form


def test_its_benches_move_from_more_to_their_fields(site):
    form = site.ask("form", address("subs"))["form"]
    assert (form["windows.home"], form["sub.away.4.on"], form["sub.away.4.from"]) == ("3", "Wing-back", "60")
    assert form["more"] == ""


def test_its_log_still_replays_beside_its_scenario(site):
    form = site.ask("form", address("log"))["form"]
    assert "Haraguchi" in site.ask("moments", form)["html"]
    assert read_form(form) == subsim.load(STORED / "lead.yaml")


def test_one_with_a_mistake_keeps_it_for_mending(site):
    assert site.ask("form", {**address("lead"), "more": "bench: ["})["form"]["more"] == "bench: ["


def test_a_newer_one_is_refused(site):
    assert "newer subsim" in site.post("form", {**address("lead"), "v": "4"}).text
