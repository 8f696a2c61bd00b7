import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import subsim
from reports.rebuild import PIECES
from subsim.files.model import bundled_model
from subsim.render.drawing import frame
from subsim.render.writers.markdown import escaped
from tests.render.legibility import words_of
from tests.screens import THEORY
from tests.support import LEAD, ROOT, SCENARIOS, lead_with, scenario_of

HOSTILE = "<script>alert(1)</script> [x](http://a.b) *b* | {{c}} $d$"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def rendered(markdown):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "a.yaml"
    path.write_text(lead_with("patient", f"'{HOSTILE}'") + f"home: '{HOSTILE}'")
    return subsim.load(path, name=HOSTILE)


@pytest.fixture(scope="module")
def html_file(hostile, tmp_path_factory):
    (path,) = subsim.write_report(hostile, tmp_path_factory.mktemp("html") / "new folder" / "piece.html")
    return path


def test_html_is_one_file_with_names_as_text(html_file):
    page = Page(html_file.read_text())
    images = [attrs for tag, attrs in page.tags if tag == "img"]
    assert len(images) >= 5
    assert all(len(image["alt"]) > 40 for image in images)
    fetched = [attrs for tag, attrs in page.tags if tag != "a"]
    assert {attrs[key][:5] for attrs in fetched for key in ("src", "href") if key in attrs} == {"data:"}
    assert "script" not in {tag for tag, _ in page.tags}
    assert [attrs["href"] for tag, attrs in page.tags if tag == "a"] == list(bundled_model().links)
    assert HOSTILE in page.text


def chromium(folder, *arguments):
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    flags += " disable-sync allow-file-access-from-files"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " no-sandbox"
    command = ["chromium", *(f"--{flag}" for flag in flags.split()), f"--user-data-dir={folder / 'profile'}"]
    return subprocess.run([*command, *arguments], capture_output=True, text=True, timeout=120).stdout


def test_html_fits_a_phone_in_chromium(html_file, tmp_path):
    (tmp_path / "phone.html").write_text(
        f'<iframe src="{html_file.as_uri()}" width="360" height="700" onload="const d = this.contentDocument;'
        ' document.title = [d.documentElement.scrollWidth <= 360, [...d.images].every(i => i.naturalWidth)]"></iframe>'
    )
    assert "<title>true,true</title>" in chromium(tmp_path, "--dump-dom", (tmp_path / "phone.html").as_uri())


def test_the_brief_prints_on_one_page(tmp_path):
    page = ROOT / "reports/pre-match-brief.html"
    chromium(tmp_path, f"--print-to-pdf={tmp_path / 'brief.pdf'}", page.as_uri())
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "brief.pdf").read_bytes())) == 1


def test_the_theory_is_folded_away_with_its_words_even_in_alt_text(html_file):
    before, after = re.sub(r'src="[^"]*"|\(\d+/\d+\)', "", html_file.read_text()).split("<details>")
    assert not THEORY.search(before)
    assert "equilibrium" in after.partition("</details>")[0]


def test_markdown_has_its_images_beside_it_and_names_as_text(hostile, tmp_path):
    text, *images = subsim.write_report(hostile, tmp_path / "my piece.md")
    page = rendered(text.read_text())
    assert [attrs["src"] for tag, attrs in page.tags if tag == "img"] == [
        one.name.replace(" ", "%20") for one in images
    ]
    assert all(image.stat().st_size for image in images)
    assert "script" not in {tag for tag, _ in page.tags}
    assert [tag for tag, _ in page.tags].count("details") == 1
    assert [attrs["href"] for tag, attrs in page.tags if tag == "a"] == list(bundled_model().links)
    assert HOSTILE in page.text


@given(st.text("\\`*_[]()<>#|~$&!{}-+=.:1a ", min_size=1).map(str.strip).filter(bool))
def test_markdown_escaping_keeps_any_text(text):
    page = rendered(escaped(text))
    assert ([tag for tag, _ in page.tags], page.text.strip()) == (["p"], text)


@pytest.mark.parametrize("name", PIECES)
def test_the_committed_write_ups_are_current(name, tmp_path):
    text, *images = PIECES[name](tmp_path / name)
    assert text.read_text() == (ROOT / "reports" / name).read_text(), "run: python -m reports.rebuild"
    assert all((ROOT / "reports" / image.name).exists() for image in images)


def test_plot_writes_every_figure(cli, tmp_path):
    files = cli("plot", LEAD, "--out", "a/b", "--format", "svg", "--theme", "dark", "--json").json["files"]
    assert len(files) >= 8
    assert sorted(files) == sorted(f"a/b/{path.name}" for path in (tmp_path / "a/b").iterdir())


@pytest.mark.parametrize(
    "arguments",
    [("plot", "--out", "file/x"), ("report", "--out", "file/x.md"), ("sweep", "--plot", "file/x.png")],
)
def test_an_unwritable_place_is_refused(cli, write, arguments):
    write("file", "")
    assert "cannot be written" in cli(arguments[0], LEAD, *arguments[1:]).refusal


def test_a_writers_title_heads_the_article_and_a_note_is_repeated_in_it(tmp_path):
    with pytest.warns(subsim.SubsimWarning):
        scenario = scenario_of([[[60, 25, 15], [50, 30, 20]]], minute=70, score="1-0", red_cards={"away": 1})
    subsim.write_report(scenario, tmp_path / "piece.md", title="My title", subtitle="My standfirst")
    text = (tmp_path / "piece.md").read_text()
    assert text.startswith("# My title\n")
    assert "**My standfirst**" in text
    assert text.count("My title") == 1
    assert "which stands as typed" in text
    assert "piece-break-even.png" in text
    assert "<https://opendatacommons.org/licenses/by/1-0/>" in text


def test_a_title_heads_a_set_of_figures_but_replaces_the_headline_of_one(tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr(frame, "figure_bytes", lambda figure, _: said.append(words_of(figure.axes[0])) or b"")
    subsim.write_figures(subsim.load(LEAD), tmp_path, only="orders, table", title="Derby day")
    subsim.write_figures(subsim.load(LEAD), tmp_path, only=["orders"], title="Derby day")
    assert [("Derby day" in one, "A stand-off" in one) for one in said] == [
        (True, True),
        (True, False),
        (True, False),
    ]


def test_plot_says_what_it_leaves_out_and_refuses_it_by_name(cli):
    table = SCENARIOS / "70min-lead-table.csv"
    assert (
        "the minute and score are not given"
        in cli("plot", table, "--out", "a", "--only", "break-even").refusal
    )
    assert 'Did you mean "orders"' in cli("plot", table, "--out", "a", "--only", "order").refusal
    notes = cli("plot", table, "--out", "a", "--format", "svg", "--json").json["notes"]
    assert notes[0].startswith("the bench-cards, change-in-hand and break-even figures are left out")


def test_report_tells_a_match_log_from_a_scenario(cli, write, tmp_path):
    log = write("log.yaml", "home: A\naway: B\nevents: [{minute: 80, side: A, type: goal, player: Nine}]")
    assert cli("report", log, "--out", "log.md").code == 0
    assert "Nine" in (tmp_path / "log.md").read_text()
    assert "has its own minutes" in cli("report", log, "--minute", "70", "--out", "x.md").refusal
    assert "for a scenario" in cli("report", log, "--brief", "home", "--out", "x.md").refusal
    assert "real matches" in cli("report", "--team", "A", "--out", "x.md").refusal
    scenario = write("one.json", '{"chances": {"a": {"b": [50, 30, 20]}}}')
    assert cli("report", scenario, "--out", "one.md").code == 0
    assert (tmp_path / "one.md").read_text().startswith("# Neither bench can change now")


def test_a_log_of_your_own_beats_a_bundled_scenario_of_that_name(cli, write, tmp_path):
    write("habit.yml", "home: A\naway: B\nevents: [{minute: 80, side: A, type: goal, player: Nine}]")
    assert cli("report", "habit", "--out", "log.md").code == 0
    assert "Nine" in (tmp_path / "log.md").read_text()
