"""Connections to the database file.

A process that writes locks all others out, and one that reads locks writers out. So a
connection lives for one piece of work, and is read-only unless that work writes.
"""

import os
import re
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
from duckdb_sqlalchemy import ConnectionWrapper
from sqlalchemy import Connection, Executable, NullPool, create_engine
from sqlalchemy.dialects import registry
from sqlalchemy.exc import DBAPIError

from solver.errors import DatabaseError

#: How long to wait for another program to let go of the file, in seconds.
PATIENCE = 5.0

_OFFLINE = {"autoinstall_known_extensions": "false", "autoload_known_extensions": "false"}
# Files stay in this storage format whichever DuckDB writes them, so older ones can open them.
_WRITER = _OFFLINE | {"storage_compatibility_version": "v1.5.0", "memory_limit": "400MB"}

# Naming the dialect saves SQLAlchemy a search through every installed package.
registry.register("duckdb", "duckdb_sqlalchemy", "Dialect")


def _default_path() -> Path:
    if named := os.environ.get("SOLVER_DB"):
        return Path(named)
    from platformdirs import user_data_path

    return user_data_path("word-solver", appauthor=False) / "words.duckdb"


class Store:
    """One database file, and a path to it wherever one is wanted."""

    def __init__(self, path: str | os.PathLike[str] | None) -> None:
        # An absolute path cannot be taken for :memory: or a remote database.
        self.path = Path(os.path.realpath(os.path.expanduser(path or _default_path())))  # noqa: PTH111
        self._reader: Connection | None = None
        self._holds = 0
        self._turn = threading.RLock()
        self._patience = PATIENCE
        self._reading, self._writing = (
            create_engine("duckdb://", creator=creator, poolclass=NullPool)
            for creator in (
                # With default settings, it can share the file with a notebook's own connection.
                lambda: ConnectionWrapper(self._connect(read_only=True, config={})),
                lambda: ConnectionWrapper(self._connect(read_only=False, config=_WRITER)),
            )
        )

    def __fspath__(self) -> str:
        return str(self.path)

    def rows(self, query: Executable) -> Sequence[Any]:
        with self.held(), self._explained():
            if self._reader is None:
                self._reader = self._reading.connect()
            return self._reader.execute(query).all()

    def value(self, query: Executable) -> Any:
        """The first value of the first row, or None if there is no row."""
        rows = self.rows(query)
        return rows[0][0] if rows else None

    @contextmanager
    def held(self) -> Iterator[None]:
        """Lets the reads inside share one connection. Never wait for a person inside."""
        with self._turn:
            self._holds += 1
            try:
                yield
            finally:
                self._holds -= 1
                if not self._holds:
                    self.release()

    def release(self) -> None:
        """Lets go of the file before long work. The next read connects again."""
        if self._reader is not None:
            reader, self._reader = self._reader, None
            with self._explained():
                reader.close()

    @contextmanager
    def writing(self, patience: float = PATIENCE) -> Iterator[Connection]:
        """One transaction: all of it is stored, or none."""
        with self._turn:
            self.release()
            self._patience = patience
            try:
                with self._explained(), self._writing.begin() as connection:
                    yield connection
            finally:
                self._patience = PATIENCE

    @contextmanager
    def native(self) -> Iterator[duckdb.DuckDBPyConnection]:
        """A read-only connection of DuckDB's own, for SQL that comes as text."""
        with self._turn:
            self.release()
            with self._explained():
                connection = self._connect(read_only=True, config=_OFFLINE)
            with connection:
                yield connection

    def _connect(self, *, read_only: bool, config: Mapping[str, str]) -> duckdb.DuckDBPyConnection:
        deadline = time.monotonic() + self._patience
        while True:
            try:
                connection = duckdb.connect(self.path, read_only, {**config})
            except duckdb.Error as error:
                if not _is_busy(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)
            else:
                # DuckDB would draw its own bar on stdout, among the results.
                connection.execute("SET enable_progress_bar = false")
                return connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, duckdb.Error) as error:
            raise DatabaseError(_explanation(self.path, getattr(error, "orig", error))) from error
        except RuntimeError as error:
            # This is how DuckDB reports Ctrl-C during a query.
            if "interrupted" in str(error):
                raise KeyboardInterrupt from None
            raise


def _is_busy(error: BaseException) -> bool:
    signs = ("Could not set lock", "used by another process", "different configuration")
    return any(sign in str(error) for sign in signs)


def _explanation(path: Path, error: BaseException) -> str:
    reason = str(error).partition("\n")[0]
    if _is_busy(error):
        holder = re.search(r"(?:held|open) in\s+(.+?\(PID \d+\))", str(error), re.S)
        who = holder[1] if holder else "another connection"
        return f"{path} is in use by {who}. Close that, or let it finish, and try again."
    if re.search("No space left|File too large|quota exceeded|not enough space", reason):
        return f"There is no room to write {path}, so nothing changed. Free some disk space."
    if re.search("Permission denied|Read-only file system", reason):
        return f"{path} may not be opened for this. Change its permissions, or give another --db."
    if isinstance(error, duckdb.OutOfMemoryException):
        return f"Memory ran out while using {path}, and nothing changed. Try fewer words at once."
    if "newer version" in str(error):
        return f"{path} comes from a newer release. Upgrade word-solver, or give another --db."
    return (
        f"{path} cannot be used, and may be damaged; it was left as it is. Restore a copy, "
        f"or move it away to start afresh. DuckDB says: {reason}"
    )
