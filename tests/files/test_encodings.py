import pytest

import subsim
from tests.support import SCENARIOS, lead_with

pytestmark = pytest.mark.filterwarnings("error::subsim.SubsimWarning")
CSV = (SCENARIOS / "70min-lead-table.csv").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("name", ["patient", "défense – basse", "Śląsk", "атака", "守り", "הפועל", "⚽"])
def test_unicode_is_read_with_no_note(write, encoding, name):
    for file, text in (("a.yaml", lead_with("patient", name)), ("a.csv", CSV.replace("patient", name))):
        assert subsim.load(write(file, text.encode(encoding))).tactics.away == (name, "all-out")


def test_a_very_short_utf_8_file_is_not_taken_for_a_code_page(write):
    assert subsim.load(write("a.csv", "home,away,win,draw,loss\nатака,x,50,30,20\n")).tactics.home == (
        "атака",
    )


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ("Köln", "São Paulo")),
        ("cp1252", ("don’t – rush", "½ press")),
        ("cp1250", ("Śląsk Wrocław", "Łódź")),
        ("cp1251", ("атака", "оборона")),
        ("cp1253", ("επίθεση", "άμυνα")),
        ("cp1254", ("Beşiktaş", "Kasımpaşa")),
        ("cp932", ("守りを固める", "総攻撃をかける")),
        ("mac_roman", ("Köln", "Mühlbach")),
    ],
)
def test_older_code_pages_are_read(write, encoding, names):
    text = CSV.replace("patient", names[0]).replace("all-out", names[1])
    assert subsim.load(write("a.csv", text.encode(encoding))).tactics.away == names


def test_the_whole_file_is_looked_at(write):
    text = "# nothing here\n" * 20_000 + lead_with("patient", "défense")
    assert subsim.load(write("a.yaml", text.encode("cp1252"))).tactics.away[0] == "défense"


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfea", b"\x89PNG\r\n\x1a\n\0\0", CSV.encode("utf-16")[:-4] + b"3"]
)
def test_an_empty_binary_or_cut_off_file_is_refused(cli, write, content):
    assert "a.csv, line" in cli("run", write("a.csv", content)).refusal
