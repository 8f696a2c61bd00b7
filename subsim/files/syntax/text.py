"""From a path to text, however it was saved."""

import gzip
import re
import unicodedata
import zlib
from io import BufferedIOBase, BufferedReader
from os import PathLike
from pathlib import Path

import chardet

from subsim.errors import Place, SubsimError, TooLargeError
from subsim.files.output import protect_input

PathArgument = str | PathLike[str]
MEGABYTE = 1_000_000
MOST_BYTES = MEGABYTE

# Offered every encoding, the library would take a short table for one that no football file is in.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "mac-roman", "cp932"),
)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff\ud800-\udfff]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def ending(path: PathArgument) -> str:
    """Its suffix in lower case, past any `.gz`."""
    return Path(Path(path).name.lower().removesuffix(".gz")).suffix


def unpacked(file: BufferedReader) -> BufferedIOBase:
    """The file as it is, or its contents if it is gzipped."""
    return gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file


def read_start(path: PathArgument, count: int) -> bytes:
    """At most `count` bytes, unpacked."""
    place = Place(str(path))
    try:
        with Path(path).open("rb") as file:
            data = unpacked(file).read(count)
    except FileNotFoundError:
        raise SubsimError("there is no such file", "Check the name and the folder.", place) from None
    except IsADirectoryError:
        raise SubsimError("this is a folder", "Give the name of a file in it.", place) from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise SubsimError("the gzipped file is damaged", "Compress it again.", place) from None
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise SubsimError(
            f"it cannot be read ({reason})", "Check the name, and that you may open it.", place
        ) from None
    protect_input(Path(path))
    return data


def read_bytes(path: PathArgument, most_bytes: int = MOST_BYTES) -> bytes:
    """The whole file, unpacked if it is gzipped."""
    if len(data := read_start(path, most_bytes + 1)) <= most_bytes:
        return data
    if 0 < Path(path).stat().st_size <= most_bytes:
        raise unpacks_too_large(str(path), most_bytes)
    raise TooLargeError(
        f"the file is larger than the limit of {most_bytes / MEGABYTE:g} MB",
        "Check that it is the right file, or cut it down.",
        Place(str(path)),
    )


def decode(data: bytes, file: str) -> str:
    """The text, with plain line ends."""
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        cause = "this is a binary file, or has control characters in it"
        raise SubsimError(cause, "Save it as plain text, in UTF-8.", Place(file, 1))
    text = data.decode(encoding, "replace").lstrip("\ufeff").rstrip("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("```"):
        # Pasted from a chat or a README. The fences become blank lines, so that line numbers hold.
        text = re.sub(r"(?m)^ *```[\w ]*$", "", text)
    if not text.strip():
        raise empty_file(file)
    return text


def unpacks_too_large(file: str, limit: int) -> TooLargeError:
    cause = f"the file unpacks to more than the limit of {limit / MEGABYTE:g} MB"
    return TooLargeError(cause, "Keep only the table in it.", Place(file))


def empty_file(file: str) -> SubsimError:
    return SubsimError(
        "the file is empty", "Fill it in and save it; subsim examples lists files to copy.", Place(file, 1)
    )


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def read_text(path: PathArgument, most_bytes: int = MOST_BYTES) -> str:
    return decode(read_bytes(path, most_bytes), str(path))


def tidy(text: str) -> str:
    """A name on one line, free of anything that a terminal would obey or a reader could not see."""
    if not text.isprintable():
        text = _CONTROLS.sub(" ", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def folded(name: str) -> str:
    """What two spellings of the same name have in common."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def folded_key(key: str) -> str:
    """As `folded`, for our own keys and columns: `Added Time` is `added_time`."""
    return folded(key).replace(" ", "_").replace("-", "_")
