"""Writing files: whole or not at all, never over an input, and never two outputs in one file.

`read_bytes` tells this module of every file that it opens, and every output goes through `write_files`, so a
command need not list its inputs.
"""

import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from subsim.errors import Place, SubsimError, quoted

YAML_ENDINGS = (".yaml", ".yml")
# A Python program may load a model or a game and save it back under the same name.
_SAVED_BACK = (".json", ".efg", ".nfg")

_Identity = tuple[int, int, int] | str


@dataclass
class _Ledger:
    """The files met so far, each with the name that it was given by."""

    read: dict[_Identity, Path] = field(default_factory=dict)
    promised: dict[_Identity, Path] = field(default_factory=dict)
    written: dict[_Identity, Path] = field(default_factory=dict)


_PROGRAM = _Ledger()
_COMMAND: ContextVar[_Ledger | None] = ContextVar("command", default=None)


@contextmanager
def one_command() -> Iterator[None]:
    """Inside this, no file that is read may be written, and no file may be prepared or written twice.

    Outside it, a Python program may also write again what it wrote before, and save a model or a game back.
    """
    token = _COMMAND.set(_COMMAND.get() or _Ledger())
    try:
        yield
    finally:
        _COMMAND.reset(token)


def protect_input(path: Path) -> None:
    """Keep outputs off this file. Only a file that a library opens for itself needs the call."""
    ledger, identity = _COMMAND.get() or _PROGRAM, _identity(path)
    if identity in ledger.promised:
        raise _replaces_input(ledger.promised[identity], path)
    ledger.read[identity] = path


def _identity(path: Path) -> _Identity:
    """The same for every path and link to a file, whether or not it exists yet."""
    with suppress(OSError):
        status = path.stat()
        if status.st_ino:
            # The time tells a deleted file from a new one that was given its number.
            return status.st_dev, status.st_ino, status.st_mtime_ns
    real = os.path.realpath(path)
    return real.casefold() if sys.platform in ("darwin", "win32") else real


def _replaces_input(output: Path, source: Path) -> SubsimError:
    cause = "writing here would replace the input" + ("" if output == source else f" {source}")
    return SubsimError(cause, "Choose another name.", Place(str(output)))


def _claim(path: Path, taken: dict[_Identity, Path]) -> None:
    identity = _identity(path)
    if identity in taken:
        alias = "" if taken[identity] == path else f", which is also {taken[identity]}"
        cause = f"two outputs would go in this one file{alias}"
        raise SubsimError(cause, "Give each a name of its own.", Place(str(path)))
    taken[identity] = path


def _check_replaceable(path: Path) -> None:
    place, command, identity = Place(str(path)), _COMMAND.get(), _identity(path)
    if path.is_dir():
        raise SubsimError("this is a folder", "Give the name of a file, or move the folder away.", place)
    if source := (command or _PROGRAM).read.get(identity):
        saved_back = path.suffix == source.suffix and path.suffix.lower() in _SAVED_BACK
        if command or not (saved_back or identity in _PROGRAM.written):
            raise _replaces_input(path, source)
    if path.exists() and not os.access(path, os.W_OK):
        raise SubsimError("the file is read-only", "Choose another name, or allow writing.", place)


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


def prepare_file(path: Path, suffixes: Collection[str], *, force: bool = False) -> None:
    """Check an output before the work starts: its ending, and that it may be written. Call it once for each.

    A YAML file may hold what someone typed, so only `force` lets one be replaced.
    """
    if path.suffix.lower() not in suffixes:
        cause = f"the ending {quoted(path.suffix)} is not one that can be written here"
        raise SubsimError(cause, f"End the name in {' or '.join(suffixes)}.", Place(str(path)))
    with _writing(path):
        _check_replaceable(path)
        if command := _COMMAND.get():
            _claim(path, command.promised)
        if path.suffix.lower() in YAML_ENDINGS and path.exists() and not force:
            cure = "Nothing was overwritten. Choose another name, or add --force to replace it."
            raise SubsimError("this file already exists", cure, Place(str(path)))
    prepare_folder(path.parent)


def write_files(contents: Mapping[Path, bytes | str]) -> None:
    """Write every file beside its place first, so that a failure or Ctrl-C leaves the old ones as they were."""
    command = _COMMAND.get()
    taken = dict(command.written) if command else {}
    for path in contents:
        with _writing(path):
            _check_replaceable(path)
            _claim(path, taken)
    with ExitStack() as cleanup:
        drafts = {}
        for path, content in contents.items():
            with _writing(path):
                _real(path).parent.mkdir(parents=True, exist_ok=True)
                # A folder, since a file made by tempfile would be private to its owner, whatever the umask.
                folder = tempfile.TemporaryDirectory(prefix=".subsim-", dir=_real(path).parent)
                drafts[path] = Path(cleanup.enter_context(folder), "draft")
                drafts[path].write_bytes(content.encode() if isinstance(content, str) else content)
                if path.exists():
                    shutil.copymode(path, drafts[path])
        for path, draft in drafts.items():
            with _writing(path):
                _put_in_place(draft, _real(path))
            (command or _PROGRAM).written[_identity(path)] = path


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _put_in_place(draft: Path, target: Path) -> None:
    """A rename is all or nothing, but would part a file from its hard links, its owner or its device."""
    with suppress(FileNotFoundError):
        old, new = target.stat(), draft.stat()
        if (
            old.st_nlink > 1
            or not stat.S_ISREG(old.st_mode)
            or (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid)
        ):
            target.write_bytes(draft.read_bytes())
            return
    os.replace(draft, target)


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
