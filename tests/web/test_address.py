"""Addresses of each released version, each beside the scenario file that that page downloaded from it."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import subsim
from subsim.web.form import read_form

HERE = Path(__file__).parent
STORED = HERE / "version-1"


def address(name, folder=STORED):
    return dict(parse_qsl((folder / f"{name}.txt").read_text().strip(), keep_blank_values=True))


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("version-*/*.yaml")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_an_old_address_opens_whole_and_stays_so(file, site):
    old, downloaded = address(file.stem, file.parent), subsim.load(file)
    form = site.ask("form", old)["form"]
    # Version 2 left a file's title out of a download once the match had been edited.
    assert read_form(form) == replace(downloaded, name=old.get("name.file", downloaded.name))
    assert site.ask("form", form)["form"] == form


def test_its_benches_move_from_more_to_their_fields(site):
    form = site.ask("form", address("subs"))["form"]
    assert (form["windows.home"], form["sub.away.4.on"], form["sub.away.4.from"]) == ("3", "Wing-back", "60")
    assert form["more"] == ""


def test_its_log_still_replays_beside_its_scenario(site):
    form = site.ask("form", address("log"))["form"]
    assert "Haraguchi" in site.ask("moments", form)["html"]
    assert read_form(form) == subsim.load(STORED / "lead.yaml")


def test_version_2_keeps_its_log_its_title_and_the_table_that_was_put_aside(site):
    log, habit, aside = (
        site.ask("form", address(name, HERE / "version-2"))["form"] for name in ("log", "habit", "aside")
    )
    assert "Haraguchi" in site.ask("moments", log)["html"]
    assert read_form(habit | {"minute": "80"}).name.startswith("1-0 up, against")
    assert site.ask("table/kind", aside, kind="aside")["form"]["cell.0.0.0"] == "67"


def test_one_with_a_mistake_keeps_it_for_mending(site):
    assert site.ask("form", {**address("lead"), "more": "bench: ["})["form"]["more"] == "bench: ["


def test_a_newer_one_is_refused(site):
    assert "newer subsim" in site.post("form", {**address("lead"), "v": "4"}).text
