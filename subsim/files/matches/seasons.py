"""What a season's matches, taken together, show about how their source writes them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from subsim.errors import Place, warn
from subsim.files.matches.checks import in_order, with_gap
from subsim.football.clock import EXTRA_TIME_INTERVAL, HALF, HALF_TIME, KICK_OFF, Minute
from subsim.football.law_history import THREE
from subsim.football.record import MatchRecord

_BREAK_AFTER = {Minute(pause.played): pause for pause in (HALF_TIME, EXTRA_TIME_INTERVAL)}
_AROUND_THE_BREAK = {Minute(HALF - 2), Minute(HALF - 1), Minute(HALF), HALF_TIME}


def _by_season(matches: Iterable[MatchRecord]) -> Iterable[list[MatchRecord]]:
    seasons = defaultdict(list)
    for match in matches:
        if match.events is not None:
            seasons[match.season_key].append(match)
    return seasons.values()


def with_half_time_read(matches: list[MatchRecord]) -> list[MatchRecord]:
    """Some sources write a change at half-time as 45, and not as 46."""
    seasons = [season for season in _by_season(matches) if _writes_45_for_half_time(season)]
    if not seasons:
        return matches
    place = seasons[0][0].place
    warn(
        "changes at 45 are read as made at half-time, since so few are at 46.",
        place and Place(place.file),
        "Write one made just before the break as 45+1.",
    )
    moved = {id(match): _at_the_breaks(match) for season in seasons for match in season}
    return [moved.get(id(match), match) for match in matches]


def _writes_45_for_half_time(season: Sequence[MatchRecord]) -> bool:
    """In 36,018 league matches, half-time saw 80 times the changes of the 45th minute, which was like the 44th."""
    windows = {
        (at, event.side, event.minute)
        for at, match in enumerate(season)
        for event in match.events or ()
        if event.type == "sub" and event.minute in _AROUND_THE_BREAK
    }
    counts = Counter(minute for _, _, minute in windows)
    at_45, just_before = counts[Minute(HALF)], counts[Minute(HALF - 2)] + counts[Minute(HALF - 1)]
    return at_45 > max(1, just_before) and 4 * at_45 >= counts[HALF_TIME]


def _at_the_breaks(match: MatchRecord) -> MatchRecord:
    events = (
        event._replace(minute=_BREAK_AFTER.get(event.minute, event.minute)) if event.type == "sub" else event
        for event in match.events or ()
    )
    return replace(match, events=tuple(in_order(events)))


def with_unlisted_changes_marked(matches: Sequence[MatchRecord]) -> list[MatchRecord]:
    """With three changes or more, a match in which neither side makes any is all but unknown."""
    note = "The source lists no changes for either side, so they seem to be missing."
    return [with_gap(match, KICK_OFF, note) if _lacks_its_changes(match) else match for match in matches]


def _lacks_its_changes(match: MatchRecord) -> bool:
    lists_none = match.events is not None and not any(match.count("sub")) and not match.rows_lost
    return lists_none and match.laws.changes >= THREE
