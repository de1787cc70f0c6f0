"""Users' own SQL: read-only, shut off from files and the network, and limited.

It runs in a child process, because DuckDB's own limits on time and memory do not reach inside
one function call, and some calls abort the process.
"""

import math
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, Queue
from typing import Any

from solver.db.file import store as stores
from solver.db.file.failures import explained, is_busy
from solver.db.file.store import Store
from solver.errors import SolverError, UsageError
from solver.messages import Message
from solver.messages.sql import Say

MEMORY_MB = 1000

_CHILD = Path(__file__).with_name("sandbox_child.py")
#: How often the child's time and memory are looked at.
_WATCH_SECONDS = 0.01
_STARTUP_SECONDS = 60


@dataclass(frozen=True)
class SqlResult:
    columns: list[str]
    rows: list[tuple[Any, ...]]


class _Refusal(Exception):
    """An error in the child: the name of its class, and its text."""


class Sandbox:
    """A child process, which holds the file read-only until the `with` block ends."""

    def __init__(self, store: Store) -> None:
        self._path = store.path
        self._replies: Queue[tuple[str, Any]] = Queue()

    def __enter__(self) -> "Sandbox":
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-S", _CHILD, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        try:
            self._open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill()
        self._child.wait()
        for pipe in (self._child.stdin, self._child.stdout):
            with suppress(OSError):
                assert pipe
                pipe.close()
        self._listener.join()

    def run(self, query: str, parameters: Any = None, timeout: float = 30) -> SqlResult:
        """The result of the query's last statement."""
        if not 0 < timeout < math.inf:
            raise UsageError(Say.bad_timeout(timeout=timeout))
        # Text from a terminal may hold bytes that are not UTF-8, which DuckDB cannot be given.
        query = query.encode(errors="replace").decode()
        try:
            results = self._ask("run", (query, parameters), timeout)
        except _Refusal as refusal:
            raise SolverError(_explanation(*refusal.args)) from None
        if not results:
            raise SolverError(Say.no_query())
        return results[-1]

    def _open(self) -> None:
        settings = stores.OFFLINE | {"memory_limit": f"{MEMORY_MB}MB"}
        deadline = time.monotonic() + stores.PATIENCE
        while True:
            try:
                self._ask("open", (str(self._path), settings, MEMORY_MB * 10**6), _STARTUP_SECONDS)
                return
            except _Refusal as refusal:
                if not is_busy(reason := refusal.args[1]) or time.monotonic() > deadline:
                    raise explained(self._path, reason) from None
            time.sleep(stores.RETRY_SECONDS)

    def _ask(self, method: str, arguments: tuple[Any, ...], timeout: float) -> list[SqlResult]:
        try:
            request = pickle.dumps((method, arguments))
        except (pickle.PicklingError, TypeError, AttributeError) as error:
            raise SolverError(Say.bad_parameter(reason=str(error))) from None
        with suppress(OSError):  # If the child has died, its replies end, and that is reported.
            assert self._child.stdin
            self._child.stdin.write(request)
            self._child.stdin.flush()
        results: list[SqlResult] = []
        deadline = time.monotonic() + timeout
        while True:
            try:
                kind, content = self._replies.get(timeout=_WATCH_SECONDS)
            except Empty:
                kind, content = "waiting", None
            match kind:
                case "done":
                    return results
                case "error":
                    raise _Refusal(*content)
                case "ended":
                    raise SolverError(Say.query_crashed())
                case "columns":
                    results.append(SqlResult(content, []))
                case "rows":
                    results[-1].rows.extend(content)
            if time.monotonic() > deadline:
                raise self._stopped(Say.query_timed_out(seconds=timeout))
            if method != "open" and kind == "waiting" and self._megabytes() > MEMORY_MB:
                raise self._stopped(Say.query_too_large(megabytes=MEMORY_MB))

    def _stopped(self, why: Message) -> SolverError:
        self._child.kill()
        return SolverError(why)

    def _megabytes(self) -> float:
        import psutil

        with suppress(psutil.Error):
            child = psutil.Process(self._child.pid)
            # On Windows, a virtual environment's Python only starts the real one.
            family = [child, *(child.children() if psutil.WINDOWS else ())]
            return sum(process.memory_info().rss for process in family) / 1e6
        return 0

    def _listen(self) -> None:
        assert self._child.stdout
        with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
            while True:
                self._replies.put(pickle.load(self._child.stdout))
        self._replies.put(("ended", None))


def _explanation(kind: str, reason: str) -> Message:
    if kind in ("OutOfMemoryException", "MemoryError") or "Out of Memory" in reason:
        return Say.query_too_large(megabytes=MEMORY_MB)
    headline = reason.partition("\n")[0]
    if "read-only mode" in headline:
        return Say.query_writes()
    if kind == "PermissionException" or "configuration has been locked" in headline:
        return Say.query_reaches_out()
    return Say.query_failed(reason=reason)
