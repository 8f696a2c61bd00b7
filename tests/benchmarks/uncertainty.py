"""`uncertainty` at ten million draws, beside another checkout: python -m tests.benchmarks.uncertainty PATH"""

import os
import resource
import subprocess
import sys

from tests.support import LEAD, ROOT

REPEATS = 7


def processor_seconds(checkout, *options):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    command = [sys.executable, "-m", "subsim", "uncertainty", LEAD, "--draws", "10000000", *options]
    before = used()
    subprocess.run(
        command, cwd=checkout, env=os.environ | {"PYTHONPATH": "."}, check=True, capture_output=True
    )
    return used() - before


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    for label, options in (("screen", ()), ("JSON", ("--json",)), ("a spread of 2", ("--spread", "2"))):
        turns = [[processor_seconds(one, *options) for one in (ROOT, sys.argv[1])] for _ in range(REPEATS)]
        here, there = map(min, zip(*turns, strict=True))
        print(f"{label}: {here:.1f} s here, {there:.1f} s there, {here / there:.2f} times as long")
