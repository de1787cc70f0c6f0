"""A SQLAlchemy dialect that is just enough for reading.

duckdb-sqlalchemy, which writes and migrates, builds on PostgreSQL's dialect. Importing that and
asking DuckDB what it can do would add a sixth to the time of a hint.
"""

from typing import Any

import duckdb
from sqlalchemy.engine.default import DefaultDialect


class ReadingDialect(DefaultDialect):
    name = "duckdb"
    supports_native_boolean = supports_statement_cache = True

    def __init__(self, **options: Any) -> None:
        options["paramstyle"] = "numeric_dollar"
        super().__init__(**options)

    @classmethod
    def import_dbapi(cls) -> Any:
        return duckdb

    def initialize(self, connection: Any) -> None:
        """There is nothing to find out."""

    def do_rollback(self, dbapi_connection: Any) -> None:
        """Each read is a transaction of its own."""


class ReadingConnection:
    """DuckDB's own cursor is a new connection, which would not have this one's settings."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection, self.close = connection, connection.close

    def cursor(self) -> "_Cursor":
        return _Cursor(self._connection)


class _Cursor:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    def close(self) -> None:
        """The connection stays open."""
