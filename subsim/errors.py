"""The one exception and the one warning that subsim raises on purpose."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

MOST_PROBLEMS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Place:
    """Where in the user's input something stands."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}, line {self.line}"


class SubsimError(ValueError):
    """Input that cannot be used: what is wrong, how to put it right, and where."""

    def __init__(self, cause: str, cure: str = "", place: Place | None = None) -> None:
        super().__init__(cause, cure, place)
        self.cause = cause
        self.cure = cure
        self.place = place
        self.others: tuple[SubsimError, ...] = ()

    def __str__(self) -> str:
        text = f"{self.cause.removesuffix('.')}. {self.cure}".strip()
        lines = [f"{self.place}: {text}" if self.place else text]
        lines += [str(other) for other in self.others[: MOST_PROBLEMS_SHOWN - 1]]
        if len(self.others) >= MOST_PROBLEMS_SHOWN:
            lines.append(f"... and {len(self.others) - MOST_PROBLEMS_SHOWN + 1} more.")
        return "\n".join(lines)


class TooLargeError(SubsimError):
    """A request past a stated limit."""


class SubsimWarning(UserWarning):
    """Input that was used, but not quite as it stood."""


def warn(message: str, place: Place | None = None) -> None:
    warnings.warn(f"{place}: {message}" if place else message, SubsimWarning, stacklevel=2)


@contextmanager
def located(place: Place, about: str = "") -> Iterator[None]:
    """Give a place, and a subject, to errors from code that knows neither."""
    try:
        yield
    except SubsimError as error:
        if error.place is None:
            error.place = place
            error.cause = f"{about}: {error.cause}" if about else error.cause
        raise


class Problems:
    """Gathers errors, so that one run shows the user all of them."""

    def __init__(self) -> None:
        self._found: list[SubsimError] = []

    def add(self, error: SubsimError) -> None:
        self._found += [error, *error.others]
        error.others = ()

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except SubsimError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self._found:
            first, *others = self._found
            first.others = tuple(others)
            raise first


def quoted(text: str, longest: int = 60) -> str:
    """The user's text, cut short enough for a message."""
    return f'"{text}"' if len(text) <= longest else f'"{text[:longest]}..."'


def suggestion(typed: str, valid: Iterable[str]) -> str:
    """A cure for a mistyped name: the nearest valid one, then all of them."""
    import difflib

    by_fold = {name.casefold(): name for name in valid}
    nearest = difflib.get_close_matches(typed[:200].strip().casefold(), by_fold, n=1)
    guess = f"Did you mean {quoted(by_fold[nearest[0]])}? " if nearest else ""
    return f"{guess}Choose from: {', '.join(by_fold.values())}."
