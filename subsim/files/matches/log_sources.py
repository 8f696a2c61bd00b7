"""Any source of matches as logs: records, with the keys that a log or the command line adds to them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from subsim.errors import SubsimError
from subsim.files.matches.log import LAW_KEYS, LOG_ALIASES, LOG_KEYS, RECORD_KEYS, Log, is_log, read_log
from subsim.files.matches.seasons import with_unlisted_changes_marked
from subsim.files.scenarios.overrides import is_table
from subsim.files.scenarios.settings import yes_or_no
from subsim.files.syntax.nodes import Node, fields_of
from subsim.files.syntax.text import ending
from subsim.files.syntax.values import whole_number_of
from subsim.football.law_history import with_laws
from subsim.football.record import MatchRecord

if TYPE_CHECKING:
    from subsim.files.matches.transfermarkt import Pick

_OF_ONE_MATCH = ("home", "away", "strength", "expected_goals", "ratings", "aggregate", "first_leg")
MOST_CHANGES = 15
"""The most substitutes that may be named."""
_KEYS = [key for key in LOG_KEYS if key not in (*RECORD_KEYS, "score")]


def read_logs(
    source: Any,
    settings: Node,
    events: Any,
    skip_bad: bool,
    on_progress: Callable[[float], None],
    pick: "Pick | None" = None,
) -> list[Log]:
    """A typed log is read without loading pandas."""
    if isinstance(source, Mapping) or (isinstance(source, Path) and _is_meant_as_log(source)):
        return _under_their_laws([read_log(source, settings)])
    from subsim.files.matches.sources import read_matches

    fields = fields_of(settings, "the settings for these matches", _KEYS, "changes=3", LOG_ALIASES)
    records = read_matches(
        source, events=events, skip_bad=skip_bad, salvage=True, on_progress=on_progress, pick=pick
    )
    # A log among other sources has keys that its record has no place for.
    typed = {file: read_log(file, settings) for file in filter(is_log, _whole_files(records))}
    logs = _under_their_laws(
        [typed.get(record.place.file if record.place else "") or Log(record, fields) for record in records]
    )
    marked = with_unlisted_changes_marked([log.record for log in logs])
    return [
        log if log.places else replace(log, record=record) for log, record in zip(logs, marked, strict=True)
    ]


def _under_their_laws(logs: list[Log]) -> list[Log]:
    """A bare result is never replayed, so it needs none."""
    whole = [log for log in logs if log.record.events is not None]
    records = with_laws([log.record for log in whole], [_typed_laws(log) for log in whole])
    ruled = {
        log: Log(record, {key: node for key, node in log.fields.items() if key not in LAW_KEYS}, log.places)
        for log, record in zip(whole, records, strict=True)
    }
    return [ruled.get(log, log) for log in logs]


def _typed_laws(log: Log) -> dict[str, int]:
    typed: dict[str, int] = {
        key: yes_or_no(log.fields[key], key)
        for key in ("extra_time_change", "golden_goal")
        if key in log.fields
    }
    if node := log.fields.get("changes"):
        typed["changes"] = whole_number_of(node, "changes", 0, MOST_CHANGES)
    goals = [one for one in log.record.events or () if one.type == "goal" and one.minute.in_extra_time]
    if typed.get("golden_goal") and goals[1:]:
        cause = f"{log.record.name} has a goal ({goals[1].minute}) after the golden goal ({goals[0].minute})"
        place = log.places.get(goals[1], log.fields["golden_goal"].place)
        raise SubsimError(cause, "Correct the minutes, or leave out golden_goal.", place)
    return typed


def refuse_keys_of_one_match(settings: Node) -> None:
    for key, node in fields_of(settings, "the settings", LOG_KEYS, "changes=3", LOG_ALIASES).items():
        if key in _OF_ONE_MATCH or (key == "odds" and not is_table(node)):
            cure = "Choose one with --match. Each match's odds can go in columns of matches.csv."
            raise SubsimError(f"{key} is for one match, and there are several", cure, node.place)


def _is_meant_as_log(path: Path) -> bool:
    return (ending(path) in (".yaml", ".yml") and path.is_file()) or is_log(path)


def _whole_files(records: list[MatchRecord]) -> set[str]:
    return {record.place.file for record in records if record.place and record.place.line is None}
