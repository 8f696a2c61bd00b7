"""Timing and memory for the benchmarks. Run each from the checkout: python -m tests.benchmarks.NAME"""

import math
import os
import subprocess
import sys
import time


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(*works, repeats=5):
    """The best time of each, taking turns so that all meet the same load."""
    best = [math.inf] * len(works)
    for _ in range(repeats):
        best = [min(so_far, seconds(work)) for so_far, work in zip(best, works, strict=True)]
    return best


def in_a_process(*arguments):
    """The wall time in seconds and the peak memory in MB of a fresh Python."""
    start = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"failed: {arguments}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def report(label, *arguments):
    print("{}: {:.1f} s, {:.0f} MB".format(label, *in_a_process(*arguments)))
