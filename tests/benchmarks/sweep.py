"""A first-half sweep of the advice, beside another checkout: python -m tests.benchmarks.sweep PATH"""

import sys
from contextlib import chdir

from tests.benchmarks.measure import in_a_process
from tests.support import ROOT

REPEATS = 3


def measured(checkout):
    """`python -m` imports from the working directory first."""
    with chdir(checkout):
        return in_a_process("-m", "subsim", "sweep", "--minute", 30, "--score", "0-1")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    turns = [[*measured(ROOT), *measured(sys.argv[1])] for _ in range(REPEATS)]
    seconds, memory, other_seconds, other_memory = map(min, zip(*turns, strict=True))
    print(
        f"time: {seconds:.1f} s here, {other_seconds:.1f} s there, {seconds / other_seconds:.2f} times as long"
    )
    print(
        f"memory: {memory:.0f} MB here, {other_memory:.0f} MB there, {memory / other_memory:.2f} times as much"
    )
