"""What each bundled file is, and the command that opens it."""

from typing import NamedTuple

from subsim.files.bundled import bundled_files
from subsim.files.scenarios.grid import TABLE_COLUMNS
from subsim.files.syntax.nodes import entries_of, text_of
from subsim.files.syntax.sheet import is_sheet, read_sheet
from subsim.files.syntax.yaml_reader import read_yaml

MAIN_EXAMPLE = "70min-lead.yaml"
_COMMAND_BY_KEY = {
    "events": "replay",
    "situations": "season",
    "players": "game",
    "tree": "game",
    "bench": "match",
}
_ORDER = ("run", "match", "replay", "season", "sweep", "game")


class Example(NamedTuple):
    file: str
    command: str
    name: str

    @property
    def is_classic(self) -> bool:
        """Whether it is a textbook game, and not football."""
        return self.file.startswith("classics/")


def catalogue() -> list[Example]:
    examples = []
    for file, path in bundled_files().items():
        if path.stem.endswith("-squad"):
            continue
        if is_sheet(path):
            many = "table" in read_sheet(path, TABLE_COLUMNS, ("table",)).columns
            about = (
                ("sweep", "Several tables in one file")
                if many
                else ("run", "A table as a spreadsheet saves it")
            )
            examples.append(Example(file, *about))
            continue
        fields = {key.text: value for key, value in entries_of(read_yaml(path), file, "name: ...")}
        command = next((command for key, command in _COMMAND_BY_KEY.items() if key in fields), "run")
        examples.append(Example(file, command, text_of(fields["name"], "the name")))
    return sorted(examples, key=lambda one: (_ORDER.index(one.command), one.is_classic, _is_minor(one)))


def _is_minor(example: Example) -> tuple[bool, bool]:
    """The main example leads its group, and spreadsheets close theirs."""
    return example.file != MAIN_EXAMPLE, not example.file.endswith(".yaml")
