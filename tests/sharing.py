"""Lets one read after another share DuckDB's open database, which saves a third of the time.

Opening a file costs far more than most queries. So a spare read-only connection is kept to the file
that was read last. It goes before anything that it could hinder or hide: a write, other settings,
a change on disk, or another process. Tests that are marked `unshared` have DuckDB as it is.
"""

import sys
import threading
from pathlib import Path

import duckdb

_connect, _lock, _spare = duckdb.connect, threading.RLock(), {}


def release():
    with _lock:
        while _spare:
            _spare.popitem()[1].close()


def connect(database=":memory:", read_only=False, config=None):
    if database == ":memory:":
        return _connect(config=config or {})
    with _lock:
        status = Path(database).stat() if read_only and Path(database).is_file() else None
        key = status and (str(database), status.st_ino, status.st_mtime_ns, repr(config or {}))
        if key not in _spare:
            release()
        connection = _connect(database, read_only, config or {})
        if key and not _spare:
            _spare[key] = _connect(database, True, config or {})
        return connection


sys.addaudithook(lambda event, _: release() if event == "subprocess.Popen" else None)
