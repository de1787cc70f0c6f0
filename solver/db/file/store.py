"""The one owner of this process's connections to a database file.

A process that writes locks all others out, and one that reads locks writers out. So a
connection lives for one fetch or one transaction, and never while anything is computed.
Nothing may open the file as bytes meanwhile: closing any descriptor drops the process's lock.
"""

import errno
import os
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

import duckdb
from platformdirs import user_data_path
from sqlalchemy import Connection, Engine, Executable, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from solver.children import Child, Failed
from solver.db.file.dialect import URL, Link
from solver.db.file.failures import OPEN_HERE, explained, is_busy
from solver.db.file.sandbox_child import Session
from solver.errors import DatabaseError, UsageError
from solver.messages.database import Say
from solver.resources import user_path

Fetched = TypeVar("Fetched")

#: How long to wait for another program to let go of the file, and between tries, in seconds.
PATIENCE = 5.0
RETRY_SECONDS = 0.05

OFFLINE = {"autoinstall_known_extensions": "false", "autoload_known_extensions": "false"}
#: Files stay in this storage format whichever DuckDB writes them, so that older ones open them.
STORAGE = "v1.4.0"
WRITER = OFFLINE | {"storage_compatibility_version": STORAGE, "memory_limit": "400MB"}
_MOST_REMEMBERED = 32

_stores: WeakValueDictionary[Path, "Store"] = WeakValueDictionary()
_stores_lock = threading.Lock()


def store_at(path: str | os.PathLike[str] | None) -> "Store":
    """The file's store, which all of the process shares."""
    if "\0" in str(path):
        raise DatabaseError(Say.unusable_path(path=repr(path), reason=os.strerror(errno.EINVAL)))
    # An absolute path cannot be taken for :memory: or a remote database.
    real = Path(os.path.realpath(user_path(path or _default_path())))
    with _stores_lock:
        return _stores.get(real) or _stores.setdefault(real, Store(real))


def _default_path() -> Path:
    if named := os.environ.get("SOLVER_DB"):
        return Path(named)
    return user_data_path("word-solver", appauthor=False) / "words.duckdb"


class Store:
    """Get one from `store_at`. Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._gate, self._thread = Gate(), threading.local()
        self._remembered: OrderedDict[Hashable, Any] = OrderedDict()
        self._memory_lock = threading.Lock()
        self._is_duckdb = False
        self._reader = _engine(self._open_to_read)
        self._writer = _engine(lambda: Link.to(duckdb.connect(path, config={**WRITER})))
        #: For users. It holds the file only while a statement runs.
        self.engine = _engine(lambda: Link(self._run_alone))
        self._child: Child | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return store_at, (self.path,)

    def rows(self, query: Executable) -> Sequence[Any]:
        with self.reading() as connection:
            return connection.execute(query).all()

    def value(self, query: Executable) -> Any:
        """The first value of the first row, or None if there is no row."""
        rows = self.rows(query)
        return rows[0][0] if rows else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Lets this thread's reads inside share a connection, and so one version of the file."""
        if shared := getattr(self._thread, "connection", None):
            yield shared
            return
        with self._connected(self._reader, PATIENCE) as connection:
            self._thread.connection = connection
            try:
                yield connection
            finally:
                self._thread.connection = None

    @contextmanager
    def writing(self, patience: float | None = None) -> Iterator[Connection]:
        """One transaction: all of it is stored, or none."""
        patience = PATIENCE if patience is None else patience
        try:
            with self._connected(self._writer, patience) as connection, connection.begin():
                connection.exec_driver_sql("BEGIN")
                yield connection
        finally:
            self.forget()

    def remembered(self, key: Hashable, fetch: Callable[[], Fetched]) -> Fetched:
        """What `fetch` gave for this key, as long as the file is still at that version."""
        versioned = self._version(), key
        with self._memory_lock:
            if versioned in self._remembered:
                self._remembered.move_to_end(versioned)
                return cast(Fetched, self._remembered[versioned])
        fetched = fetch()
        with self._memory_lock:
            self._remembered[versioned] = fetched
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.popitem(last=False)
        return fetched

    def forget(self) -> None:
        with self._memory_lock:
            self._remembered.clear()

    def _version(self) -> Hashable:
        """Changes with every write by any program, and is found without opening the file."""
        stamps: list[Hashable] = []
        for path in (self.path, Path(f"{self.path}.wal")):
            try:
                status = path.stat()
            except OSError:
                continue
            # Where times are kept in whole seconds, a recent one may yet cover another write.
            if status.st_mtime_ns % 10**9 == 0 and abs(time.time() - status.st_mtime) < 3:
                return object()
            stamps.append((status.st_ino, status.st_size, status.st_mtime_ns))
        return tuple(stamps)

    @contextmanager
    def _connected(self, engine: Engine, patience: float) -> Iterator[Connection]:
        deadline = time.monotonic() + patience
        with explaining(self.path):
            while True:
                # The gate is left between tries, so that a waiting writer stops no reader.
                with self._gate.shared() if engine is self._reader else self._gate.alone():
                    try:
                        connection = engine.connect()
                    except DBAPIError as error:
                        if not is_busy(str(error.orig)) or time.monotonic() >= deadline:
                            raise
                    else:
                        with connection:
                            yield connection
                        return
                time.sleep(RETRY_SECONDS)

    def _run_alone(self, statement: str, parameters: Sequence[Any]) -> tuple[list[str], list[Any]]:
        """An error in the statement stays DuckDB's own, as SQLAlchemy's users expect."""
        if any(each.type.name == "CREATE" for each in duckdb.extract_statements(statement)[-1:]):
            raise UsageError(Say.engine_keeps_nothing())
        with self.reading() as connection:
            try:
                result = connection.exec_driver_sql(statement, tuple(parameters))
            except DBAPIError as error:
                failure = error.orig or error
            else:
                return (
                    (list(result.keys()), [*map(tuple, result)])
                    if result.returns_rows
                    else ([], [])
                )
        raise failure

    def _open_to_read(self) -> Link:
        # For a SQLite file, DuckDB's default settings would download an extension. But only with
        # those can it share the file with a notebook's own connection.
        for settings in ({},) if self._is_duckdb else (OFFLINE, {}):
            try:
                connection = duckdb.connect(self.path, True, {**settings})
            except duckdb.ConnectionException as error:
                if OPEN_HERE not in str(error):
                    raise
            else:
                self._is_duckdb = True
                return Link.to(connection)
        return self._through_child()

    def _through_child(self) -> Link:
        """This process has the file open with other settings, as other dialects do.

        DuckDB then refuses it a second connection, and attaching would drop the first one's lock.
        """
        with self._memory_lock:
            child, self._child = self._child or Child(Session), None

        def asked(method: str, *arguments: Any) -> list[Any]:
            try:
                return child.ask(method, *arguments)
            except Failed as failure:
                is_ours = f"(PID {os.getpid()})" in failure.reason
                raise duckdb.Error(OPEN_HERE if is_ours else failure.reason) from None

        def run(statement: str, parameters: Sequence[Any]) -> tuple[Sequence[str], list[Any]]:
            names, *batches = asked("run", statement, parameters, None, False)
            return names, [row for batch in batches for row in batch]

        def close() -> None:
            asked("close")
            self._child = child

        asked("open", str(self.path), OFFLINE, sys.maxsize)
        return Link(run, close)


def _engine(connect: Callable[[], Link]) -> Engine:
    return create_engine(URL, creator=connect, poolclass=NullPool)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turns DuckDB's errors about the file into ours."""
    try:
        with interruptible():
            yield
    except (DBAPIError, duckdb.Error) as error:
        raise explained(path, str(getattr(error, "orig", error))) from error


@contextmanager
def interruptible() -> Iterator[None]:
    """DuckDB reports Ctrl-C during a query as an error of another kind."""
    try:
        yield
    except RuntimeError as error:
        if "interrupted" in str(error):
            raise KeyboardInterrupt from None
        raise


class Gate:
    """Lets in any number of readers, or one writer. A writer that waits goes first."""

    def __init__(self) -> None:
        self._entrance = threading.Lock()
        self._emptied = threading.Condition()
        self._readers = 0

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self._entrance, self._emptied:
            self._readers += 1
        try:
            yield
        finally:
            with self._emptied:
                self._readers -= 1
                self._emptied.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._entrance:
            with self._emptied:
                self._emptied.wait_for(lambda: not self._readers)
            yield
