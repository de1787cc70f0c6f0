"""Work in a child process, for libraries that can abort, or outgrow any limit of their own.

A worker is an object in the child. The parent sends the name of one of its methods, with the
arguments, and gets back all that the method yields. Everything goes through pipes, pickled.
"""

import math
import os
import pickle
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

# The parent's search path finds its packages however they were installed.
_START = "import sys; sys.path[:] = sys.argv[1:]; import solver.children as c; c.serve()"
#: How often the child's time and memory are looked at.
_WATCH_SECONDS = 0.005
_YIELDED, _RETURNED, _RAISED, _ENDED = range(4)


class Failed(Exception):
    """The worker raised an error."""

    def __init__(self, kind: str, reason: str) -> None:
        self.kind, self.reason = kind, reason


class Crashed(Exception):
    """The process died."""


class Overdue(Exception):
    """The process was stopped for its time."""


class Overgrown(Exception):
    """The process was stopped for its memory."""


class Child:
    """It lives until `end` is called, or for as long as this object does."""

    def __init__(self, worker: type) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-S", "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._replies: SimpleQueue[tuple[int, Any]] = SimpleQueue()
        listener = _listening(self._process.stdout, self._replies, lambda q: q.put((_ENDED, None)))
        self.end = weakref.finalize(self, _end, self._process, listener)
        self._send(worker)

    def ask(
        self,
        method: str,
        *arguments: Any,
        seconds: float = math.inf,
        megabytes: float = math.inf,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> list[Any]:
        self._send((method, arguments))
        yielded: list[Any] = []
        deadline = time.monotonic() + seconds
        while True:
            try:
                kind, content = self._replies.get(timeout=_WATCH_SECONDS)
            except Empty:
                if self._megabytes() > megabytes:
                    self.end()
                    raise Overgrown from None
            else:
                if kind == _RETURNED:
                    return yielded
                if kind == _RAISED:
                    raise Failed(*content)
                if kind == _ENDED:
                    self.end()
                    raise Crashed
                yielded.append(content)
            meanwhile()
            if time.monotonic() > deadline:
                self.end()
                raise Overdue

    def _send(self, request: Any) -> None:
        pickled = pickle.dumps(request)
        assert self._process.stdin
        with suppress(OSError):  # If the child has died, its replies end, and that is reported.
            self._process.stdin.write(pickled)
            self._process.stdin.flush()

    def _megabytes(self) -> float:
        import psutil  # Most commands start no child.

        with suppress(psutil.Error):
            child = psutil.Process(self._process.pid)
            # On Windows, a virtual environment's Python only starts the real one.
            family = [child, *(child.children() if psutil.WINDOWS else ())]
            return sum(process.memory_info().rss for process in family) / 1e6
        return 0


def _end(process: "subprocess.Popen[bytes]", listener: threading.Thread) -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
    listener.join()


def _listening(
    pipe: IO[bytes] | None, queue: SimpleQueue[Any], at_end: Callable[[SimpleQueue[Any]], None]
) -> threading.Thread:
    def listen() -> None:
        try:
            with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
                while pipe:
                    queue.put(pickle.load(pipe))
        finally:
            at_end(queue)

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    return listener


def serve() -> None:
    """The child's side. It ends when its parent goes, even in the middle of some work."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not reach the replies.
    # DuckDB looks for pandas once for each bound value, and nothing here needs it.
    sys.modules["pandas"] = None  # type: ignore[assignment]
    worker = pickle.load(sys.stdin.buffer)()
    requests: SimpleQueue[Any] = SimpleQueue()
    _listening(sys.stdin.buffer, requests, lambda _: os._exit(0))
    while True:
        method, arguments = requests.get()
        try:
            for item in getattr(worker, method)(*arguments) or ():
                replies.write(pickle.dumps((_YIELDED, item)))
            last: tuple[int, Any] = _RETURNED, None
        except BaseException as error:  # A panic in Rust is no Exception.
            last = _RAISED, (type(error).__name__, str(error))
        replies.write(pickle.dumps(last))
        replies.flush()
