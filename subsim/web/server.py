"""Listening on this machine only, until Ctrl-C."""

import errno
import logging
import signal
import socket
import warnings
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from waitress.server import create_server

from subsim.errors import SubsimError, SubsimWarning, warn
from subsim.web.app import MOST_REQUEST_BYTES, build_app
from subsim.web.form import START
from subsim.web.uploads import first_form
from subsim.web.workers import Workers

HOST = "127.0.0.1"
USUAL_PORT = 8790
"""Always the same while it is free, so that bookmarks work."""
THREADS = 8


def serve(file: Path | None, port: int | None, on_ready: Callable[[str], None]) -> None:
    """`on_ready` is given the page's address. With no `port`, the usual one is taken, or else any."""
    start = START if file is None else first_form(file)
    with listening(port) as listener, warnings.catch_warnings(action="ignore", category=SubsimWarning):
        port = listener.getsockname()[1]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        with suppress(KeyboardInterrupt), Workers() as workers:
            _stop_on_signals(workers)
            workers.start()
            server = create_server(
                build_app(start, port, workers),
                sockets=[listener],
                threads=THREADS,
                max_request_body_size=MOST_REQUEST_BYTES,
            )
            on_ready(f"http://{HOST}:{port}/")
            server.run()
        # As Python exits it drops its handlers, and one more Ctrl-C would then count as a kill.
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _stop_on_signals(workers: Workers) -> None:
    """Ctrl-C, `kill` or a closed terminal. Any that follow the first must not cut the tidying short."""
    signals = count()

    def stop(*_: object) -> None:
        if next(signals) == 0:
            workers.kill()
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, stop)
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        # Each system has only some of them, and nohup asks that one be ignored.
        if hasattr(signal, name) and signal.getsignal(signal.Signals[name]) != signal.SIG_IGN:
            signal.signal(signal.Signals[name], stop)


def listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used"
        if port is not None:
            raise SubsimError(f"port {port} {reason}", "Give another, or leave out --port.") from None
    warn(
        f"port {USUAL_PORT} {reason}, so the page has another. A bookmark needs the port that it was made on."
    )
    return socket.create_server((HOST, 0))
