"""Writing files: whole or not at all, with the user's text kept as text."""

import csv
import io
import os
import re
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from subsim.errors import Place, SubsimError, quoted


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        reason = "a file stands where a folder is needed" if in_the_way else error.strerror
        cause = f"it cannot be written ({reason})"
        raise SubsimError(cause, "Choose a place that you may write to.", Place(str(path))) from None


def prepare_folder(folder: Path) -> None:
    """Make the folder and prove it writable, so that a long job does not fail at its end."""
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


def prepare_file(path: Path, suffixes: Collection[str], inputs: Iterable[Path] = ()) -> None:
    """Check an output's ending, that it is not one of the inputs, and that it can be written."""
    place = Place(str(path))
    if path.suffix.lower() not in suffixes:
        cause = f"the ending {quoted(path.suffix)} is not one that can be written here"
        raise SubsimError(cause, f"End the name in {' or '.join(suffixes)}.", place)
    with _writing(path):
        if path.is_dir():
            raise SubsimError("this is a folder", "Give the name of a file.", place)
        if path.exists() and any(one.exists() and path.samefile(one) for one in inputs):
            raise SubsimError("writing here would replace the input", "Choose another name.", place)
        if path.exists() and not os.access(path, os.W_OK):
            raise SubsimError("the file is read-only", "Choose another name, or allow writing.", place)
    prepare_folder(path.parent)


def write_files(contents: Mapping[Path, bytes | str]) -> None:
    """Write every file beside its place first, so that a failure or Ctrl-C leaves the old ones as they were."""
    drafts: dict[Path, Path] = {}
    try:
        for number, (path, content) in enumerate(contents.items()):
            with _writing(path):
                if path.is_dir():
                    raise SubsimError("a folder has this name", "Move it away.", Place(str(path)))
                path.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = path.with_name(f".subsim-{os.getpid()}-{number}.part")
                drafts[path].write_bytes(content.encode() if isinstance(content, str) else content)
        for path, draft in drafts.items():
            with _writing(path):
                draft.replace(path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def write_new_file(path: Path, text: str) -> None:
    """Write a file that must not exist yet."""
    prepare_folder(path.parent)
    with _writing(path):
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            cure = "Nothing was overwritten. Choose another name."
            raise SubsimError("this file already exists", cure, Place(str(path))) from None
    try:
        write_files({path: text})
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def csv_text(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """CSV in which no name can run as a spreadsheet formula."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow(map(_inert, columns))
    writer.writerows(map(_inert, row) for row in rows)
    text = buffer.getvalue()
    # Excel reads accents rightly only after a byte-order mark.
    return text if text.isascii() else "\ufeff" + text


def _inert(value: object) -> object:
    if isinstance(value, float) and value != value:
        return ""
    if isinstance(value, str) and re.match(r"\s*[=+\-@]", value) and not re.fullmatch(r"-[0-9./]+", value):
        return "'" + value
    return value
