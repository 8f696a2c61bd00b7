"""What `subsim plot` and `subsim report` say: the files written, and which figures to use."""

from collections.abc import Sequence
from pathlib import Path

from subsim.render.document import Document, Table, Verbatim, paragraph, section

_SHOWS = {
    "bench-cards": "When each bench should change, at each score",
    "change-in-hand": "What keeping a change is worth, by minute and score",
    "break-even": "What a change must do to pay, from real matches alone",
    "table": "The chances for each pair of tactics",
    "orders": "What moving first or second is worth",
    "sweep": "The smallest change in the numbers that flips the answer",
    "uncertainty": "How sure the answer is",
}


def files_document(paths: Sequence[Path], telling: Sequence[Path], why_no_minutes: str | None) -> Document:
    opening = "For a write-up, use these figures." if len(telling) > 1 else "For a write-up, use this figure."
    advice = section(
        paragraph(opening, role="answer"),
        Table(["File", "What it shows"], [[path.name, _SHOWS[path.stem]] for path in telling]),
        paragraph("The others are for checking the working.", why_no_minutes),
    )
    written = section(*(Verbatim(f"Wrote {path}") for path in paths))
    return Document([advice, written] if telling else [written])
