"""A match log on the page. The address carries the file itself, packed, so a replay needs nothing kept here."""

import base64
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from subsim.api.replay import Choice, ReplayResult, replay_source
from subsim.errors import SubsimError
from subsim.files.matches.log import is_log
from subsim.files.output import one_command
from subsim.files.scenarios.overrides import NO_SETTINGS
from subsim.files.syntax.sheet import is_sheet
from subsim.files.syntax.text import MOST_BYTES, read_bytes
from subsim.football.clock import Minute
from subsim.football.sides import SIDES
from subsim.web.fields import Form
from subsim.web.form import START
from subsim.web.opening import as_a_file, scenario_form
from subsim.web.timeline import timeline_html

LOG, LOG_NAME = "log", "log.name"
_AN_HOUR = Minute(60)


class Opened(NamedTuple):
    form: Form
    notes: list[str]
    is_table: bool = False
    """Whether the file holds a table and nothing else."""


def opened(path: Path) -> Opened:
    """A log that cannot be replayed is refused now. With one that can, the other views take up a moment of it."""
    if not is_log(path):
        form, notes = scenario_form(path)
        return Opened({**form, "view": "now"}, notes, is_sheet(path))
    result = _replay(path)
    log = {LOG: base64.urlsafe_b64encode(zlib.compress(read_bytes(path))).decode(), LOG_NAME: path.name}
    open_to_us = [point.now for point in result.timeline[:-1]]
    # Where no scenario can hold what the match was played for, the other views start as they do with no file.
    form = START
    with suppress(SubsimError):
        form = _moment(result, str(max(now for now in open_to_us if now <= _AN_HOUR))).form
    return Opened({**form, **log, "view": "replay"}, [])


def replay_of(form: Form) -> ReplayResult:
    return _unpacked(form.get(LOG, ""), form.get(LOG_NAME, ""))


@lru_cache(maxsize=2)
def _unpacked(packed: str, name: str) -> ReplayResult:
    try:
        data = zlib.decompressobj().decompress(base64.urlsafe_b64decode(packed), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise SubsimError("the match log in this address is damaged", "Open its file again.") from None
    with as_a_file(name, data) as path:
        return _replay(path)


def _replay(path: Path) -> ReplayResult:
    result = replay_source(path, Choice(one_only=True), NO_SETTINGS, None)
    assert isinstance(result, ReplayResult)
    return result


def moment_form(form: Form, minute: str, score: str = "", cards: str = "") -> Opened:
    """An event has a `score` and `cards` of its own, which nothing later in the same minute may take the place of."""
    fields, notes, _ = _moment(replay_of(form), minute)
    followed = []
    for group, counts, what in (("score", score, "a goal"), ("red", cards, "the loss of a player")):
        then = (
            dict(zip((f"{group}.{side}" for side in SIDES), counts.split("-"), strict=False))
            if counts
            else {}
        )
        if any(fields.get(name, "0") != count for name, count in then.items()):
            fields = {**fields, **then}
            followed.append(what)
    if followed:
        state = f"It was {fields['score.home']}-{fields['score.away']} at that point."
        notes = [f"{state} {' and '.join(followed).capitalize()} followed in the same minute.", *notes[1:]]
    return Opened({**form, **fields, "view": "now"}, notes)


def _moment(result: ReplayResult, minute: str) -> Opened:
    """Through the file that `replay --at` writes, so that the two cannot differ."""
    with TemporaryDirectory() as folder, one_command():
        path = Path(folder, "moment.yaml")
        path.write_text(result.scenario_text(minute), encoding="utf-8")
        fields, notes = scenario_form(path)
    return Opened(fields, [" ".join(result.moment_notes(minute)), *notes])


def moments_html(form: Form) -> str:
    return timeline_html(replay_of(form))
