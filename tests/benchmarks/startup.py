"""The whole `subsim run` process beside importing Nashpy."""

from functools import partial

from tests.benchmarks.measure import in_a_process, side_by_side

for name in ("70min-lead.yaml", "real-70min-lead.yaml", "--minute 70 --score 0-1 --odds 1.8,3.6,4.5"):
    run, peer = (
        partial(in_a_process, "-m", "subsim", "run", *name.split()),
        partial(in_a_process, "-c", "import nashpy"),
    )
    ours, theirs = side_by_side(run, peer, repeats=9)
    print(f"run {name}: {ours:.3f} s; import nashpy: {theirs:.3f} s; ratio {ours / theirs:.2f}")
