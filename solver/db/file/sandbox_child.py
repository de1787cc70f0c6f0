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
    "SET enable_progress_bar = false",
    "SET temp_directory = ''",
    "SET python_enable_replacements = false",
    "SET enable_external_access = false",
    "SET disabled_filesystems = 'LocalFileSystem'",
    "SET lock_configuration = true",
)
_BATCH = 2048


class Session:
    def open(self, path: str, settings: dict[str, Any], most_bytes: int) -> Iterator[Reply]:
        import duckdb

        self._connection, self._most_bytes = duckdb.connect(path, True, settings), most_bytes
        for setting in _LOCKED_DOWN:
            self._connection.execute(setting)
        yield from ()

    def run(self, query: str, parameters: Any) -> Iterator[Reply]:
        """The result of the last statement, if there is one."""
        if self._connection.extract_statements(query):
            yield from self._result(self._connection.execute(query, parameters))

    def _result(self, cursor: Any) -> Iterator[Reply]:
        yield "columns", [description[0] for description in cursor.description]
        size = 0
        while batch := cursor.fetchmany(_BATCH):
            # The caller keeps every row, so their size counts against the limit.
            size += len(batch) * (_size(batch[0]) + _size(batch[-1])) // 2
            if size > self._most_bytes:
                raise MemoryError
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
