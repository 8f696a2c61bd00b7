import stat
from pathlib import Path

import pytest

import subsim
from subsim.files.output import one_command, prepare_file, write_files
from subsim.files.syntax.text import read_text
from tests.support import LEAD, SCENARIOS

TABLE = (SCENARIOS / "70min-lead-table.csv").read_text()
SEASON = "situations:\n  - {scenario: table.csv, side: home, times: 2}\n"


def other_name(way, original):
    alias = original.with_name("alias" + original.suffix)
    if way == "detour":
        (original.parent / "folder").mkdir()
        return original.parent / "folder" / ".." / original.name
    if way == "symlink":
        alias.symlink_to(original)
    if way == "hard link":
        alias.hardlink_to(original)
    return original if way == "same" else alias


@pytest.mark.parametrize("way", ["same", "detour", "symlink", "hard link"])
def test_a_season_never_writes_over_a_table_that_it_names(cli, write, way):
    table = write("table.csv", TABLE)
    write("season.yaml", SEASON)
    assert "would replace the input" in cli("season", "season.yaml", "--out", other_name(way, table)).refusal
    assert table.read_text() == TABLE


def test_an_output_prepared_first_is_refused_as_soon_as_it_is_read(write):
    table = write("table.csv", TABLE)
    with one_command():
        prepare_file(table, [".csv"])
        with pytest.raises(subsim.SubsimError, match="would replace the input"):
            read_text(table)


@pytest.mark.parametrize("way", ["same", "detour", "symlink"])
def test_two_outputs_cannot_share_a_file(tmp_path, way):
    first = tmp_path / "a.png"
    second = other_name(way, first)
    with one_command():
        prepare_file(first, [".png"])
        with pytest.raises(subsim.SubsimError, match="two outputs"):
            prepare_file(second, [".png"])
        write_files({first: "one"})
        with pytest.raises(subsim.SubsimError, match="two outputs"):
            write_files({second: "two"})
    assert first.read_text() == "one"


def test_one_refusal_leaves_every_file_alone(write, tmp_path):
    old, linked = write("old.csv", "old"), write("linked.csv", "linked")
    with pytest.raises(subsim.SubsimError, match="two outputs"):
        write_files({old: "new", linked: "one", other_name("hard link", linked): "two"})
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == ["linked", "linked", "old"]


@pytest.mark.parametrize("way", ["same", "symlink", "hard link"])
def test_writing_keeps_links_and_mode(write, way):
    target = write("out.csv", "old")
    target.chmod(0o640)
    name = other_name(way, target)
    write_files({name: "new"})
    assert (target.read_text(), stat.S_IMODE(target.stat().st_mode)) == ("new", 0o640)
    assert name.samefile(target)
    assert name.is_symlink() == (way == "symlink")


def test_a_loop_of_links_is_a_message(tmp_path):
    (tmp_path / "a.csv").symlink_to("a.csv")
    with pytest.raises(subsim.SubsimError, match="cannot be written"):
        write_files({tmp_path / "a.csv": "new"})


def test_python_cannot_write_through_a_link_to_its_scenario(write, tmp_path):
    source = write("mine.yaml", LEAD.read_text())
    (tmp_path / "mine.nfg").symlink_to(source)
    with pytest.raises(subsim.SubsimError, match="would replace the input"):
        subsim.export_game(subsim.load(source), tmp_path / "mine.nfg")
    assert source.read_text() == LEAD.read_text()


def test_python_may_save_a_game_back_and_repeat_its_own_output(write, tmp_path):
    path = write("a.nfg", 'NFG 1 R "t" { "A" "B" } { 1 1 }\n3 4')
    subsim.export_game(subsim.load_game(path), path)
    assert path.read_text().split()[-2:] == ["3", "4"]
    for text in ("first", "second"):
        write_files({Path(tmp_path / "own.yaml"): text})
        assert read_text(tmp_path / "own.yaml") == text


@pytest.mark.parametrize("name", ["mine.yaml", "mine.YML"])
def test_a_yaml_file_is_replaced_only_by_force(write, name):
    mine = write(name, "typed by hand")
    with pytest.raises(subsim.SubsimError, match=r"already exists.*--force"):
        prepare_file(mine, [".yaml", ".yml"])
    prepare_file(mine, [".yaml", ".yml"], force=True)
    with one_command():
        assert read_text(mine) == "typed by hand"
        with pytest.raises(subsim.SubsimError, match="would replace the input"):
            prepare_file(mine, [".yaml", ".yml"], force=True)
