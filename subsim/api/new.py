"""`subsim new`: a starter scenario."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from subsim.api.answer import Answer, Json, Records
from subsim.api.loading import load
from subsim.errors import SubsimError, quoted, suggestion
from subsim.files.bundled import bundled_files, bundled_match
from subsim.files.output import prepare_file, write_new_file
from subsim.files.scenarios.starter import starter_text
from subsim.files.syntax.text import PathArgument, read_text
from subsim.goals.model import GoalModel
from subsim.render.document import Document, Verbatim, section


@dataclass(frozen=True)
class Starter(Answer):
    file: Path

    def json(self) -> Json:
        return {"file": str(self.file)}

    def document(self) -> Document:
        wrote = Verbatim(f"Wrote {self.file}. Put in your own match, then:", role="answer")
        return Document(
            [section(wrote, Verbatim(f"subsim match {shlex.quote(str(self.file))}", role="hint"))]
        )

    def records(self) -> Records:
        return [self.json()]


def new_scenario(
    path: PathArgument = "scenario.yaml",
    *,
    example: str | None = None,
    minute: int | str | None = None,
    score: str | None = None,
    changes: str | int | None = None,
    windows: str | int | None = None,
    model: GoalModel | None = None,
) -> Starter:
    """Write a commented starter scenario. Nothing is ever overwritten.

    Args:
        path: The file to make.
        example: A bundled example to copy instead.
        minute, score: Together, a situation to build the starter on.
        changes, windows: What each bench has left, like "3-2". By default, what real benches usually have.
        model: Your own model of real matches, in place of the bundled one.

    >>> subsim.load(subsim.new_scenario("late.yaml", minute=75, score="0-1").file).minute
    75
    """
    file, suffixes = Path(path), [".yaml", ".yml"]
    notes: tuple[str, ...] = ()
    squad = None
    if (minute is None) != (score is None):
        raise SubsimError("--minute and --score go together", "Give both, or neither.")
    if example is not None and (minute, changes, windows) != (None, None, None):
        raise SubsimError(
            "--from copies an example as it stands", "Leave out the minute, score, changes and windows."
        )
    if example is None:
        now = {"minute": 70, "score": "1-0"} if minute is None else {"minute": minute, "score": score}
        scenario = load(model=model, changes=changes, windows=windows, **now)
        text, notes = starter_text(scenario), scenario.notes
    else:
        if not (original := bundled_match(example)):
            raise SubsimError(
                f"{quoted(example)} is not a bundled example", suggestion(example, bundled_files())
            )
        text, suffixes = read_text(original), suffixes if original.suffix in suffixes else [original.suffix]
        squad = bundled_match(f"{original.stem}-squad")
    if not file.suffix and not file.is_dir():
        file = file.with_suffix(suffixes[0])
    # A starter has no --force to offer: write_new_file refuses in its own words.
    prepare_file(file, suffixes, force=True)
    write_new_file(file, text)
    if squad and not (beside := file.with_name(squad.name)).exists():
        write_new_file(beside, read_text(squad))
        notes = (f"its squad table is {beside}.",)
    return Starter(file, notes=notes)
