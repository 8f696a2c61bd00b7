"""What a source's status says of a match: finished, still to play, or cancelled."""

from collections.abc import Sequence

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.rows import is_blank
from subsim.files.syntax.text import folded

_CANCELLED = ("cancelled", "canceled", "canc", "cancl", "void", "annulled")
_UNFINISHED = (
    *("postponed", "postp", "ppd", "pst", "scheduled", "timed", "not started", "notstarted", "ns", "tbd"),
    *(
        "fixture",
        "upcoming",
        "incomplete",
        "abandoned",
        "abd",
        "aban",
        "suspended",
        "susp",
        "interrupted",
        "int",
    ),
    *("live", "in play", "in progress", "inprogress", "playing", "paused", "1h", "ht", "2h", "et", "bt"),
    *("first half", "half time", "halftime", "second half", "delayed"),
)
_FINISHED = (
    *("ft", "f", "full time", "fulltime", "finished", "final", "ended", "complete", "completed", "closed"),
    *(
        "played",
        "result",
        "done",
        "awarded",
        "awd",
        "wo",
        "walkover",
        "walk over",
        "forfeit",
        "technical loss",
    ),
    *("aet", "ap", "pen", "ft pen", "after extra time", "after penalties"),
    *("finished after extra time", "finished after penalty"),
)


def is_cancelled(status: str) -> bool:
    return _bare(status) in _CANCELLED


def is_not_played(status: str) -> bool:
    """Some sources give such a match the score 0-0."""
    return _bare(status) in (*_CANCELLED, *_UNFINISHED)


def is_finished(status: str) -> bool:
    """With no status, a score speaks for itself."""
    return is_blank(status) or _bare(status) in _FINISHED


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
    if not any(_bare(status) in _FINISHED for status, _ in scored):
        raise SubsimError(fact, cure, place)
    warn(f"{fact}, so such matches ({len(unknown)}) count as still to play.", place, cure)


def _bare(cell: str) -> str:
    return (
        folded(cell)
        .strip(" .[]")
        .replace("_", " ")
        .replace("-", " ")
        .removeprefix("match ")
        .removeprefix("status ")
    )
