"""What a source's status says of a match: finished, still to play, or cancelled."""

from collections.abc import Sequence

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.syntax.sheet_cells import is_blank
from subsim.football.vocabulary import bare, meaning


def is_cancelled(status: str) -> bool:
    return _meaning(status) == "cancelled"


def is_not_played(status: str) -> bool:
    """Some sources give such a match the score 0-0."""
    return _meaning(status) in ("cancelled", "unfinished")


def is_finished(status: str) -> bool:
    """With no status, a score speaks for itself."""
    return is_blank(status) or _meaning(status) == "finished"


def check_statuses(scored: Sequence[tuple[str, Place]]) -> None:
    """Notes an unknown status beside a score, or refuses it where it may be the file's word for finished."""
    unknown = [
        (status, place) for status, place in scored if not is_finished(status) and not is_not_played(status)
    ]
    if not unknown:
        return
    status, place = unknown[0]
    fact, cure = (
        f"the status {quoted(status)} is not known to mean finished",
        "Write FT for a finished match.",
    )
    if not any(_meaning(status) == "finished" for status, _ in scored):
        raise SubsimError(fact, cure, place)
    warn(f"{fact}, so such matches ({len(unknown)}) count as still to play.", place, cure)


def _meaning(cell: str) -> str | None:
    return meaning("statuses", bare(cell).removeprefix("match").removeprefix("status"))
