"""The examples in the docs: named YAML blocks are saved, then console and Python blocks run, page by page."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.fit.league import league, saved
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "reports/README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text())


@pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_examples(page, cli, tmp_path):
    names = {}
    if "my-league" in page.read_text():
        saved(tmp_path / "my-league", *league(rounds=120))
    for language, text in blocks(page):
        if language == "yaml":
            Path(text.split()[1]).write_text(text)
        elif language == "python":
            exec(text, names)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
        elif language == "console":
            for command, expected in re.findall(r"(?m)^\$ subsim (.*)\n((?:(?!\$).*\n)*)", text):
                ran = cli(*shlex.split(command))
                assert ran.code == 0, ran.err
                assert doctest.OutputChecker().check_output(expected, ran.out, doctest.ELLIPSIS), ran.out


def test_links_lead_somewhere():
    links = [
        (page, link) for page in PAGES for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text())
    ]
    for page, link in links:
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.is_file(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings], link


def test_ci_runs_the_readmes_test_command():
    (command,) = [text for language, text in blocks(PAGES[0]) if language == "sh" and "pytest" in text]
    assert command in (ROOT / ".ci/run").read_text()
