"""The minute-by-minute solver: whole benches, its growth, and plain recursion.

Give the path of another checkout to time the same commands there too.
"""

import json
import os
import sys
import time
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import subsim
from subsim.analysis.clock.opponents import games_of
from subsim.analysis.clock.solution import solve
from tests.benchmarks.measure import in_a_process, side_by_side
from tests.benchmarks.plain_solver import plain_solver
from tests.support import ROOT, SCENARIOS

PATH, NAMED = SCENARIOS / "full-match.yaml", SCENARIOS / "named-changes.yaml"
CHECKOUTS = [ROOT, *(Path(path).resolve() for path in sys.argv[1:2])]
SHEET = [
    f"Player {at} ({position})"
    for at, position in enumerate(["GK", "DF", "DF", "MF", "MF", "MF", "FW", "FW", "FW"])
]
TYPED = [[1.2, 1.25], [1.1, 1.02], [1.05, 1.03], [0.85, 0.8], [0.8, 0.8]]
CHASES = {"play": "attack", "from": 60, "when": "behind"}
BENCHES = {
    "nine substitutes a side": (
        {"subs": SHEET},
        {"subs": SHEET, "habit": [CHASES, {"play": "like for like", "from": 60}]},
    ),
    "five typed effects": (
        {"subs": [{"on": f"On {at}", "off": f"Off {at}", "effect": one} for at, one in enumerate(TYPED)]},
        {"habit": [CHASES | {"when": "not ahead"}, {"play": "defend", "from": 60, "when": "ahead"}]},
    ),
}


def from_kick_off(path, home, away):
    """Five changes each on the standard tactics, which have injuries."""
    bench = {"home": home | {"changes": 5}, "away": away | {"changes": 5}}
    keys = {"minute": 0, "score": "0-0", "strength": {"odds": [4.5, 4, 1.75]}, "effects": "standard"}
    path.write_text(json.dumps(keys | {"bench": bench}))
    return path


def rated_bench():
    """Saturday's, with no limits."""
    bench = subsim.load(SCENARIOS / "saturday.yaml").bench.home
    return {
        "squad": str(SCENARIOS / "saturday-squad.csv"),
        "eleven": [player.name for player in bench.starters],
        "subs": [sub.on for sub in bench.subs],
    }


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def cpu_and_memory(checkout, *arguments):
    before = sum(os.times()[2:4])
    with chdir(checkout):
        _, memory = in_a_process("-m", "subsim", "match", *arguments, "--json")
    return sum(os.times()[2:4]) - before, memory


with TemporaryDirectory() as folder:
    commands = {
        "full-match.yaml": (PATH,),
        "named-changes.yaml": (NAMED,),
        "usual benches at minute 70": ("--minute", 70, "--score", "0-1"),
        "usual benches from kick-off": ("--minute", 0, "--score", "0-0"),
        "nine positions": (from_kick_off(Path(folder, "positions.yaml"), {"subs": SHEET}, {}),),
        **{name: (from_kick_off(Path(folder, f"{name}.yaml"), *both),) for name, both in BENCHES.items()},
    }
    for name, arguments in commands.items():
        runs = [[cpu_and_memory(checkout, *arguments) for checkout in CHECKOUTS] for _ in range(2)]
        (seconds, memory), *others = map(min, zip(*runs, strict=True))
        beside = "".join(
            f"; {seconds / theirs:.2f} of the other's time, which takes {size:.0f} MB"
            for theirs, size in others
        )
        print(f"{name}: {seconds:.1f} s of CPU, {memory:.0f} MB{beside}")

    jobs = (
        (ROOT, from_kick_off(Path(folder, "rated.yaml"), rated_bench(), {})),
        (CHECKOUTS[-1], *commands["nine positions"]),
    )
    runs = [[cpu_and_memory(*job) for job in jobs] for _ in range(3)]
    (seconds, memory), (theirs, _) = map(min, zip(*runs, strict=True))
    print(
        f"eleven and nine rated players: {seconds:.1f} s, {memory:.0f} MB; {seconds / theirs:.2f} of nine positions"
    )

for minute in (45, 0):
    for legs in ([1, 1], [1.02, 0.99]):
        game = games_of(subsim.load(PATH, minute=minute, fresh_legs=legs)).home
        (seconds,) = side_by_side(partial(solve, game, 0), repeats=3)
        print(f"{game.state_count:,} states, legs {legs}: {seconds / game.state_count * 1e9:.0f} ns each")

scenario = subsim.load(PATH)
value, bench = plain_solver(np.array(scenario.goal_cells, float).tolist(), costs=({1: 2}, {})), (0, 5, 3, 0)
# From the last minutes back, so that the recursion stays shallow; the cache makes it the same work.
theirs = cpu_seconds(lambda: [value(minute, 0, bench, bench) for minute in (60, 30, 0)])
ours = min(cpu_seconds(lambda: solve(games_of(scenario, values_a_change=True).home, 0)) for _ in range(5))
assert abs(subsim.solve_match(scenario).home_first.home - value(0, 0, bench, bench)[0]) < 1e-8
print(
    f"whole match, one order: {ours:.2f} s; plain recursion {theirs:.0f} s; {theirs / ours:.0f} times faster"
)
