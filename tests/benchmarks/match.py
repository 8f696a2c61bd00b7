"""The minute-by-minute solver: whole benches against the release's times, its growth, and plain recursion.

Give a checkout of the release (15eb507) to compare with its times; else today's are used.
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
from subsim.analysis.clock.game import match_game
from subsim.analysis.clock.solution import solve_plans
from tests.benchmarks.measure import in_a_process, side_by_side
from tests.benchmarks.plain_solver import plain_solver
from tests.support import ROOT, SCENARIOS

PATH, NAMED = SCENARIOS / "full-match.yaml", SCENARIOS / "named-changes.yaml"
RELEASE = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT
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
        "the release, full-match.yaml": (RELEASE, PATH),
        "the release, named-changes.yaml": (RELEASE, NAMED),
        "full-match.yaml": (ROOT, PATH),
        "named-changes.yaml": (ROOT, NAMED),
        "usual benches at minute 70": (ROOT, "--minute", 70, "--score", "0-1"),
        "usual benches from kick-off": (ROOT, "--minute", 0, "--score", "0-0"),
    }
    for name, benches in BENCHES.items():
        commands[name] = ROOT, from_kick_off(Path(folder, f"{name}.yaml"), *benches)
    runs = [{name: cpu_and_memory(*command) for name, command in commands.items()} for _ in range(2)]
best = {name: min(run[name] for run in runs) for name in commands}
(whole_match, _), (named_changes, _), *_ = best.values()
for name, (seconds, memory) in best.items():
    ratios = f"{seconds / whole_match:.1f} times the first and {seconds / named_changes:.2f} times the second"
    print(f"{name}: {seconds:.1f} s of CPU, {ratios}, {memory:.0f} MB")

for minute in (45, 0):
    for legs in ([1, 1], [1.02, 0.99]):
        game = match_game(subsim.load(PATH, minute=minute, fresh_legs=legs))
        (seconds,) = side_by_side(partial(solve_plans, game, 0), repeats=3)
        print(f"{game.state_count:,} states, legs {legs}: {seconds / game.state_count * 1e9:.0f} ns each")

scenario = subsim.load(PATH)
value, bench = plain_solver(np.array(scenario.goal_cells, float).tolist(), costs=({1: 2}, {})), (0, 5, 3, 0)
# From the last minutes back, so that the recursion stays shallow; the cache makes it the same work.
theirs = cpu_seconds(lambda: [value(minute, 0, bench, bench) for minute in (60, 30, 0)])
ours = min(cpu_seconds(lambda: solve_plans(match_game(scenario), 0)) for _ in range(5))
assert abs(subsim.solve_match(scenario).home_first.home - value(0, 0, bench, bench)[0]) < 1e-8
print(
    f"whole match, one order: {ours:.2f} s; plain recursion {theirs:.0f} s; {theirs / ours:.0f} times faster"
)
