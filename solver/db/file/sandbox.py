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
import weakref
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from queue import Empty, Queue
from typing import Any, NamedTuple

from solver.db.file import store as stores
from solver.db.file.failures import explained, is_busy
from solver.db.file.store import Store
from solver.errors import SolverError, UsageError, check_range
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
    #: The results of the queries before the last statement, if they were asked for.
    earlier: "list[SqlResult]" = field(default_factory=list, repr=False)


class OwnTable(NamedTuple):
    """A user's file that is to be a temporary table."""

    name: str
    #: What to call the file in messages.
    file: str
    #: csv, parquet or list.
    kind: str
    path: str


class _Refusal(Exception):
    """An error in the child: the name of its class, and its text."""


class Sandbox:
    """A child process, which holds the file read-only until the `with` block ends.

    One that `is_reused` then lets go of the file but lives on, for as long as this object does.
    """

    def __init__(
        self,
        store: Store,
        megabytes: int | None = None,
        tables: Sequence[OwnTable] = (),
        *,
        is_reused: bool = False,
    ) -> None:
        check_range("megabytes", megabytes, 1)
        self._path, self._tables, self._is_reused = store.path, tables, is_reused
        self._most_megabytes = megabytes or MEMORY_MB
        self._end: weakref.finalize[Any, Any] | None = None

    def __enter__(self) -> "Sandbox":
        if not (self._end and self._end.alive):
            self._start()
        try:
            self._open()
            for table in self._tables:
                self._load(table)
            self._ask("lock", (), _STARTUP_SECONDS)
        except BaseException as error:
            self.__exit__(type(error))
            raise
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._is_reused and not failure:
            self._ask("close", (), _STARTUP_SECONDS)
        elif self._end:
            self._end()

    def run(
        self,
        query: str,
        parameters: Any = None,
        timeout: float = 30,
        limit: int | None = None,
        every: bool = False,
    ) -> SqlResult:
        """The result of the query's last statement, and with `every` those of earlier queries."""
        if not 0 < timeout < math.inf:
            raise UsageError(Say.bad_timeout(timeout=timeout))
        check_range("limit", limit, 0)
        results = self._answer("run", (_encodable(query), parameters, limit, every), timeout)
        if not results:
            raise SolverError(Say.no_query())
        return replace(results[-1], earlier=results[:-1])

    def kinds_of(self, query: str) -> list[str]:
        """What each statement is, such as SELECT. None of them is run."""
        (kinds,) = self._answer("kinds", (_encodable(query),), _STARTUP_SECONDS)
        return kinds.columns

    def _start(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-S", _CHILD, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._replies: Queue[tuple[str, Any]] = Queue()
        listener = threading.Thread(target=_listen, args=(self._child, self._replies), daemon=True)
        listener.start()
        self._end = weakref.finalize(self, _end, self._child, listener)

    def _open(self) -> None:
        settings = stores.OFFLINE | {"memory_limit": f"{self._most_megabytes}MB"}
        arguments = str(self._path), settings, self._most_megabytes * 10**6
        deadline = time.monotonic() + stores.PATIENCE
        while True:
            try:
                self._ask("open", arguments, _STARTUP_SECONDS)
                return
            except _Refusal as refusal:
                if not is_busy(reason := refusal.args[1]) or time.monotonic() > deadline:
                    raise explained(self._path, reason) from None
            time.sleep(stores.RETRY_SECONDS)

    def _load(self, table: OwnTable) -> None:
        try:
            self._ask("load", (table.name, table.kind, table.path), _STARTUP_SECONDS)
        except _Refusal as refusal:
            reason = refusal.args[1].replace(table.path, table.file).partition("\n")[0]
            raise SolverError(Say.table_unreadable(file=table.file, reason=reason)) from None

    def _answer(self, method: str, arguments: tuple[Any, ...], timeout: float) -> list[SqlResult]:
        try:
            return self._ask(method, arguments, timeout)
        except _Refusal as refusal:
            kind, reason = refusal.args
            raise SolverError(_explanation(kind, reason, self._most_megabytes)) from None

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
            if (
                method in ("run", "load")
                and kind == "waiting"
                and self._megabytes() > self._most_megabytes
            ):
                raise self._stopped(Say.query_too_large(megabytes=self._most_megabytes))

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


def _listen(child: "subprocess.Popen[bytes]", replies: Queue[tuple[str, Any]]) -> None:
    assert child.stdout
    with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
        while True:
            replies.put(pickle.load(child.stdout))
    replies.put(("ended", None))


def _end(child: "subprocess.Popen[bytes]", listener: threading.Thread) -> None:
    child.kill()
    child.wait()
    for pipe in (child.stdin, child.stdout):
        with suppress(OSError):
            assert pipe
            pipe.close()
    listener.join()


def _encodable(query: str) -> str:
    """Text from a terminal may hold bytes that are not UTF-8, which DuckDB cannot be given."""
    return query.encode(errors="replace").decode()


def _explanation(kind: str, reason: str, megabytes: int) -> Message:
    if kind in ("OutOfMemoryException", "MemoryError") or "Out of Memory" in reason:
        return Say.query_too_large(megabytes=megabytes)
    headline = reason.partition("\n")[0]
    if "read-only mode" in headline:
        return Say.query_writes()
    if kind == "PermissionException" or "configuration has been locked" in headline:
        return Say.query_reaches_out()
    # What a macro says with error() is a whole message already.
    return Say.query_failed(reason=reason.removeprefix("Invalid Input Error: "))
