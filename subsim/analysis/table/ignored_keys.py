"""Which of a scenario's bench keys a command takes no account of."""

from collections.abc import Collection

from subsim.errors import warn
from subsim.scenario.bench import NO_EFFECT
from subsim.scenario.scenario import Scenario


def unheeded_keys(scenario: Scenario, heeded: Collection[str] = ()) -> list[str]:
    """Of `injuries`, `fresh_legs`, `subs`, `habit` and `beliefs`, those that were typed and are not `heeded`."""
    typed = {
        "injuries": any(bench.injuries for bench in scenario.bench),
        "fresh_legs": any(bench.fresh_legs != NO_EFFECT for bench in scenario.bench),
        "subs": any(bench.subs for bench in scenario.bench),
        "habit": any(bench.habit is not None for bench in scenario.bench),
        "beliefs": any(bench.belief for bench in scenario.bench),
    }
    return [key for key, is_typed in typed.items() if is_typed and key not in heeded]


def warn_of_unheeded(scenario: Scenario, command: str, heeded: Collection[str] = ()) -> None:
    if keys := unheeded_keys(scenario, heeded):
        listed = f"{', '.join(keys[:-1])} or {keys[-1]}" if len(keys) > 1 else keys[0]
        cure = (
            "subsim match does."
            if scenario.table.shapes
            else "subsim match does, with a table of goal rates."
        )
        warn(f"{command} takes no account of {listed}.", cure=cure)
