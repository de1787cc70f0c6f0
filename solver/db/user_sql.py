"""Users' own SQL: read-only, shut off from files and the network, and limited."""

import sys
import threading
from dataclasses import dataclass
from typing import Any

import duckdb

from solver.db.store import Store
from solver.errors import SolverError, UsageError

MEMORY_MB = 1000

# read_only alone would still let COPY write files, and let a big sort spill to disk.
_LOCKED_DOWN = [
    "SET temp_directory = ''",
    f"SET memory_limit = '{MEMORY_MB}MB'",
    "SET python_enable_replacements = false",
    "SET enable_external_access = false",
    "SET lock_configuration = true",
]
_BATCH = 2048


@dataclass(frozen=True)
class SqlResult:
    columns: list[str]
    rows: list[tuple[Any, ...]]


def run_sql(store: Store, query: str, parameters: Any, timeout: float) -> SqlResult:
    """The result of the query's last statement."""
    if not 0 < timeout <= threading.TIMEOUT_MAX:
        raise UsageError(f"--timeout must be a number of seconds above 0, not {timeout}.")
    # Text from a terminal may hold bytes that are not UTF-8, which DuckDB cannot be given.
    query = query.encode(errors="replace").decode()
    with store.native() as connection:
        for setting in _LOCKED_DOWN:
            connection.execute(setting)
        expired = threading.Event()

        def stop() -> None:
            expired.set()
            connection.interrupt()

        timer = threading.Timer(timeout, stop)
        timer.start()
        try:
            if not connection.extract_statements(query):
                raise SolverError("There is no query. Try: SELECT * FROM dictionaries")
            return _result(connection.execute(query, parameters), expired)
        except (duckdb.Error, OverflowError) as error:
            if expired.is_set():
                raise SolverError(
                    f"The query was stopped after {timeout:g} s. Narrow it, or raise --timeout."
                ) from None
            raise SolverError(_explanation(error)) from None
        except RuntimeError as error:
            connection.interrupt()
            raise KeyboardInterrupt from error
        finally:
            timer.cancel()
            timer.join()


def _result(connection: duckdb.DuckDBPyConnection, expired: threading.Event) -> SqlResult:
    columns = [description[0] for description in connection.description]
    rows: list[tuple[Any, ...]] = []
    size = 0
    # DuckDB's memory limit does not cover the rows that it has handed over.
    while batch := connection.fetchmany(_BATCH):
        rows += batch
        size += len(batch) * (_size(batch[0]) + _size(batch[-1])) // 2
        if size > MEMORY_MB * 1e6:
            raise duckdb.OutOfMemoryException
        if expired.is_set():
            raise duckdb.InterruptException
    return SqlResult(columns, rows)


def _size(value: Any) -> int:
    parts = value.values() if isinstance(value, dict) else value
    inner = sum(map(_size, parts)) if isinstance(value, tuple | list | dict) else 0
    return sys.getsizeof(value) + inner


def _explanation(error: Exception) -> str:
    text = str(error)
    if isinstance(error, duckdb.OutOfMemoryException) or "Out of Memory" in text:
        return f"The query needs over the memory limit of {MEMORY_MB} MB. Narrow it, or add LIMIT."
    if "read-only" in text:
        return "SQL here is read-only. Change words with solver ingest and solver words."
    if isinstance(error, duckdb.PermissionException) or "configuration has been locked" in text:
        return (
            "SQL here is read-only, and cannot reach files, extensions or settings. "
            "To save a result, use --format csv > FILE."
        )
    return text
