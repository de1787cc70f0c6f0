"""The process that runs users' SQL. It is started as a script, and imports only DuckDB.

It reads pickled requests, each the name of a method of `Session` with its arguments. It answers
with pickled pairs: any number of ("columns", names) and ("rows", batch), then ("done", None)
or ("error", (kind, DuckDB's words)).
"""

import os
import pickle
import sys
import threading
from collections.abc import Iterator
from queue import SimpleQueue
from typing import IO, Any

Reply = tuple[str, Any]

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
    "csv": "FROM read_csv(?, sample_size = -1, hive_partitioning = false)",
    "parquet": "FROM read_parquet(?, hive_partitioning = false)",
    "list": r"""SELECT word FROM (
        SELECT trim(unnest(split(content, chr(10))), ' "' || chr(9)) AS word FROM read_text(?)
    ) WHERE word != ''""",
}
_QUERIES = ("SELECT", "EXPLAIN", "CALL", "PRAGMA", "EXECUTE")
_BATCH = 2048


class Session:
    def open(self, path: str, settings: dict[str, Any], most_bytes: int) -> Iterator[Reply]:
        import duckdb

        self._connection, self._most_bytes = duckdb.connect(path, True, settings), most_bytes
        yield from self._set(_QUIET)

    def load(self, name: str, kind: str, path: str) -> Iterator[Reply]:
        """Only before `lock`, which comes before any text of the user's."""
        self._connection.execute(f'CREATE TEMP TABLE "{name}" AS {_READERS[kind]}', [path])
        yield from ()

    def lock(self) -> Iterator[Reply]:
        yield from self._set(_LOCKED_DOWN)

    def close(self) -> Iterator[Reply]:
        self._connection.close()
        yield from ()

    def kinds(self, query: str) -> Iterator[Reply]:
        yield "columns", [each.type.name for each in self._connection.extract_statements(query)]

    def run(self, query: str, parameters: Any, limit: int | None, every: bool) -> Iterator[Reply]:
        """The result of the last statement, and with `every` those of the queries before it."""
        self._size = 0
        statements = self._connection.extract_statements(query)
        for statement in statements[:-1]:
            cursor = self._connection.execute(statement)
            if every and statement.type.name in _QUERIES:
                yield from self._result(cursor, limit)
        if statements:
            yield from self._result(self._connection.execute(statements[-1], parameters), limit)

    def _set(self, settings: tuple[str, ...]) -> Iterator[Reply]:
        for setting in settings:
            self._connection.execute(setting)
        yield from ()

    def _result(self, cursor: Any, limit: int | None) -> Iterator[Reply]:
        yield "columns", [description[0] for description in cursor.description]
        wanted = sys.maxsize if limit is None else limit
        while wanted and (batch := cursor.fetchmany(min(_BATCH, wanted))):
            # The caller keeps every row, so their size counts against the limit.
            self._size += len(batch) * (_size(batch[0]) + _size(batch[-1])) // 2
            if self._size > self._most_bytes:
                raise MemoryError
            wanted -= len(batch)
            yield "rows", batch


def _size(value: Any) -> int:
    parts = value.values() if isinstance(value, dict) else value
    inner = sum(map(_size, parts)) if isinstance(value, tuple | list | dict) else 0
    return sys.getsizeof(value) + inner


def _listen(stream: IO[bytes], requests: SimpleQueue[Any]) -> None:
    """Ends the process when its parent goes, even in the middle of a query."""
    try:
        while True:
            requests.put(pickle.load(stream))
    finally:
        os._exit(0)


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Some queries make DuckDB print, which must not reach the replies.
    # The parent's search path finds its DuckDB however that was installed.
    sys.path[:] = sys.argv[1:]
    # DuckDB looks for pandas once for each bound value, and nothing here needs it.
    sys.modules["pandas"] = None  # type: ignore[assignment]
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, requests), daemon=True).start()
    session = Session()
    while True:
        method, arguments = requests.get()
        try:
            for reply in getattr(session, method)(*arguments):
                replies.write(pickle.dumps(reply))
            last: Reply = "done", None
        except Exception as error:  # Whatever a query causes is its author's to hear of.
            last = "error", (type(error).__name__, str(error))
        replies.write(pickle.dumps(last))
        replies.flush()


if __name__ == "__main__":
    main()
