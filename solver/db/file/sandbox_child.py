"""The worker that runs users' SQL in a child process. It imports only DuckDB, to start quickly."""

import glob
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb

from solver.db.file.temporaries import Temporaries

#: A result's column names come as a tuple, and then its rows in lists.
Reply = tuple[str, ...] | list[tuple[Any, ...]]

# Read-only alone would let COPY write files, and with external access off it could still
# overwrite the database itself. With no file system, only the open file can be read.
_LOCKED_DOWN = (
    "SET enable_external_access = false",
    "SET disabled_filesystems = 'LocalFileSystem'",
    "SET lock_configuration = true",
)
_QUIET = (
    "SET enable_progress_bar = false",
    "SET temp_directory = ''",
    "SET python_enable_replacements = false",
)
_READERS = {
    "parquet": "FROM read_parquet(?, hive_partitioning = false)",
    "json": """FROM read_json(?, format = 'newline_delimited', sample_size = -1,
        maximum_object_size = ?, hive_partitioning = false)""",
    "csv": """FROM read_csv(?, max_line_size = ?, columns = ?, auto_detect = false, header = false,
        delim = ',', quote = '"', escape = '"', new_line = '\\n', hive_partitioning = false)""",
}
_QUERIES = ("SELECT", "EXPLAIN", "CALL", "PRAGMA", "EXECUTE")
_BATCH = 2048


class Session:
    def open(self, path: str, settings: dict[str, Any], most_bytes: int) -> None:
        self._connection, self._most_bytes = duckdb.connect(path, True, settings), most_bytes
        self._connection.execute("; ".join(_QUIET))
        self._temporaries: Temporaries | None = None
        self._has_changed = False

    def load(self, name: str, kind: str, path: str, types: dict[str, str] | None) -> None:
        """Only before `lock`, which comes before any text of the user's."""
        reader, table = _READERS[kind], name.replace('"', '""')
        longest = 1 << 20
        if kind != "parquet":  # DuckDB's buffers are many times the longest line that it allows.
            with Path(path).open("rb") as file:
                longest += max(map(len, file), default=0)
        values = [glob.escape(path), longest, types][: reader.count("?")]
        self._connection.execute(f'CREATE TEMP TABLE "{table}" AS {reader}', values)
        self._has_changed = True

    def lock(self, kept: str | None) -> None:
        """`kept` is the file of a session's temporary objects."""
        self._temporaries = Temporaries(self._connection, kept) if kept else None
        self._connection.execute("; ".join(_LOCKED_DOWN))
        if self._temporaries:
            self._temporaries.restore()

    def keep(self) -> None:
        if self._temporaries and self._has_changed:
            self._temporaries.keep()

    def close(self) -> None:
        self._connection.close()

    def kinds(self, query: str) -> Iterator[str]:
        return (each.type.name for each in self._connection.extract_statements(query))

    def run(self, query: str, parameters: Any, limit: int | None, every: bool) -> Iterator[Reply]:
        """The result of the last statement, and with `every` those of the queries before it."""
        self._size = 0
        statements = self._connection.extract_statements(query)
        for statement in statements:
            is_last, kind = statement is statements[-1], statement.type.name
            cursor = self._connection.execute(statement, parameters if is_last else None)
            if is_last or (every and kind in _QUERIES):
                yield from self._result(cursor, limit)
            if self._temporaries and kind != "SELECT":
                self._has_changed = True
                self._temporaries.note(statement.query)

    def _result(self, cursor: Any, limit: int | None) -> Iterator[Reply]:
        yield tuple(description[0] for description in cursor.description)
        wanted = sys.maxsize if limit is None else limit
        while wanted and (batch := cursor.fetchmany(min(_BATCH, wanted))):
            # The caller keeps every row, so their size counts against the limit.
            self._size += len(batch) * (_size(batch[0]) + _size(batch[-1])) // 2
            if self._size > self._most_bytes:
                raise MemoryError
            wanted -= len(batch)
            yield batch


def _size(value: Any) -> int:
    parts = value.values() if isinstance(value, dict) else value
    inner = sum(map(_size, parts)) if isinstance(value, tuple | list | dict) else 0
    return sys.getsizeof(value) + inner
