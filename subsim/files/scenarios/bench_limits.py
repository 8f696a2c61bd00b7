"""Whether a bench can obey its limits on players' minutes."""

from collections.abc import Sequence
from itertools import combinations

from subsim.errors import SubsimError, quoted
from subsim.files.syntax.nodes import Node
from subsim.football.clock import KICK_OFF, Minute
from subsim.scenario.bench import Bench
from subsim.scenario.scenario import Scenario

Limits = dict[str, Minute]


def check_limits(bench: Bench, scenario: Scenario, names: Sequence[Node], *, is_assumed: bool) -> None:
    """`names` are where each of `off_by` was typed. A limit that has passed means now."""
    now = scenario.now or KICK_OFF
    limits: Limits = {}
    for (name, minute), node in sorted(zip(bench.off_by, names, strict=True), key=lambda pair: pair[0][1]):
        limits[name] = due = max(minute, now)
        left = scenario.laws.entering_extra_time(bench) if due.in_extra_time > now.in_extra_time else bench
        who = f"{quoted(name)} cannot be off by {minute}"
        if len(limits) > left.changes:
            cause = (
                f"off_by limits {len(bench.off_by)} player{'s' * (len(bench.off_by) > 1)}, and the bench "
                f"{'usually ' * is_assumed}has {bench.changes} change{'s' * (bench.changes != 1)} left"
            )
            raise SubsimError(cause, "Remove a limit, or type how many changes are left.", node.place)
        if not _has_replacements(bench, limits):
            cure = "List a substitute who can replace him, with no later from, or move the limit."
            raise SubsimError(f"{who}, since no substitute is ready for him by then", cure, node.place)
        breaks = [one for one in scenario.conditions.clock.minutes(now) if one.is_break]
        if not _fits_windows(bench, limits, left.windows, breaks):
            cure = "Check windows, or move the limit. A change at a break uses no window."
            raise SubsimError(f"{who}, since the bench has no window left for that", cure, node.place)


def _fits_windows(bench: Bench, limits: Limits, windows: int, breaks: list[Minute]) -> bool:
    """Later is never worse for being ready, so only the limits themselves need trying as stoppages."""
    in_play = sorted(set(limits.values()) - set(breaks))
    for stoppages in combinations(in_play, min(windows, len(in_play))):
        chances = {name: [one for one in (*breaks, *stoppages) if one <= due] for name, due in limits.items()}
        if all(chances.values()) and _has_replacements(
            bench, {name: max(at) for name, at in chances.items()}
        ):
            return True
    return False


def _has_replacements(bench: Bench, minutes: Limits) -> bool:
    """Whether each player has a substitute of his own who is ready. With none named, any will do."""
    keepers = {one.name for one in bench.starters if one.position == "GK"}
    replaces: dict[str, str] = {}

    def place(name: str, tried: set[str]) -> bool:
        for sub in bench.subs:
            suits = sub.off == name if sub.off else (sub.position == "GK") == (name in keepers)
            if suits and sub.since <= minutes[name] and sub.on not in tried:
                tried.add(sub.on)
                if sub.on not in replaces or place(replaces[sub.on], tried):
                    replaces[sub.on] = name
                    return True
        return False

    return not bench.subs or all(place(name, set()) for name in minutes)
