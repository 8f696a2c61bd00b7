"""Slow work runs in other processes: matplotlib is not safe in threads, and the quick answer must not wait for it.

A pool of `multiprocessing` would run the caller's main script again, and hang on a worker that dies.
"""

import importlib
import os
import pickle
import queue
import subprocess
import sys
import tempfile
import traceback
import warnings
from contextlib import suppress
from typing import Any, Self

from subsim.errors import SubsimError

_LANES = {
    "advice": "advice",
    "reasons": "reasons",
    "marks": "marks",
    "panels": "panels",
    "logs": "panels",
    "uploads": "panels",
}
"""Which workers take each module's jobs, so that the advice never waits behind a figure."""
_NICENESS = {"advice": 0, "reasons": 5, "marks": 12, "panels": 10}
"""When processors are short, the advice comes first."""
Process = subprocess.Popen[bytes]


class Workers:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="subsim-", ignore_cleanup_errors=True)
        self._started: list[Process] = []
        self._is_stopped = False
        # The one used last is the likeliest to remember the result that is wanted.
        self._idle = {lane: queue.LifoQueue[Process | None]() for lane in _LANES.values()}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        for process in self._started:
            process.wait()
        self._folder.cleanup()

    def start(self) -> None:
        """Each lane has a spare, which is started only if a job would have to wait. The marks always need it."""
        for lane, idle in self._idle.items():
            idle.put(self._start(lane) if lane == "marks" else None)
            idle.put(self._start(lane))

    def _start(self, lane: str) -> Process:
        surroundings = {
            "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
            "TMPDIR": self._folder.name,
            "OPENBLAS_NUM_THREADS": "1",
        }
        # In a group of its own, it does not hear the terminal's Ctrl-C.
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, lane],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | surroundings,
            process_group=0 if os.name == "posix" else None,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._started.append(process)
        return process

    def run(self, job: str, *arguments: Any) -> Any:
        """`job` names a function, like `panels.text_html`, so that only the workers load what it needs."""
        lane = _LANES[job.partition(".")[0]]
        process = self._idle[lane].get()
        try:
            if self._is_stopped:
                raise EOFError
            process = process or self._start(lane)
            assert process.stdin is not None
            assert process.stdout is not None
            pickle.dump((job, arguments), process.stdin)
            process.stdin.flush()
            outcome = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            process = None
            if self._is_stopped:
                raise ConnectionAbortedError("the server is stopping") from None
            raise SubsimError("the work was stopped before it was done", "Try a smaller scenario.") from None
        finally:
            self._idle[lane].put(process)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def kill(self) -> None:
        """Requests that are waiting for a worker end too. It takes no lock, so a signal's handler may call it."""
        self._is_stopped = True
        for process in self._started:
            process.kill()


def _outcome(job: str, arguments: tuple[Any, ...]) -> Any:
    module, _, function = job.partition(".")
    try:
        return getattr(importlib.import_module(f"subsim.web.{module}"), function)(*arguments)
    except SubsimError as error:
        return error
    except Exception:
        return RuntimeError(traceback.format_exc())


def _work(lane: str) -> None:
    jobs, outcomes, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    # The page shows a result's notes itself.
    warnings.simplefilter("ignore")
    if hasattr(os, "nice"):
        os.nice(_NICENESS[lane])
    importlib.import_module(f"subsim.web.{lane}")
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_outcome(*pickle.load(jobs)), outcomes)
            outcomes.flush()


if __name__ == "__main__":
    _work(sys.argv[1])
