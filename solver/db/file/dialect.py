"""SQLAlchemy's dialect for DuckDB, as far as this project and its users' queries need one.

No library's will do: duckdb-sqlalchemy requires DuckDB 1, and duckdb-engine cannot reflect under
SQLAlchemy 2.1.
"""

from typing import Any

import duckdb
from sqlalchemy import Connection, text
from sqlalchemy.dialects import registry
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.sql.compiler import SQLCompiler

#: It leaves `duckdb://` to any dialect that a user has installed.
URL = "duckdb+solver://"

registry.register("duckdb.solver", __name__, "Dialect")

_HAS_TABLE = text(
    """SELECT count(*) FROM information_schema.tables
    WHERE table_name = :name AND table_schema = coalesce(:schema, 'main')"""
)


class _Compiler(SQLCompiler):
    def visit_empty_set_expr(self, element_types: Any, **_: Any) -> str:
        return f"SELECT {', '.join(['NULL'] * max(len(element_types), 1))} WHERE false"

    def update_from_clause(
        self, update_stmt: Any, from_table: Any, extra_froms: Any, from_hints: Any, **kw: Any
    ) -> str:
        return "FROM " + ", ".join(self.process(each, asfrom=True, **kw) for each in extra_froms)


class Dialect(DefaultDialect):
    name, driver = "duckdb", "solver"
    statement_compiler = _Compiler
    supports_native_boolean = supports_native_decimal = supports_statement_cache = True
    supports_sane_rowcount = postfetch_lastrowid = div_is_floordiv = False

    def __init__(self, **options: Any) -> None:
        # The default style of parameters would double each % in a name.
        options["paramstyle"] = "numeric_dollar"
        super().__init__(**options)

    @classmethod
    def import_dbapi(cls) -> Any:
        return duckdb

    def initialize(self, connection: Connection) -> None:
        """There is nothing to find out."""

    def do_rollback(self, dbapi_connection: Any) -> None:
        """A connection is never used again, and closing it takes an open transaction back."""

    def has_table(
        self, connection: Connection, table_name: str, schema: str | None = None, **_: Any
    ) -> bool:
        return bool(connection.scalar(_HAS_TABLE, {"name": table_name, "schema": schema}))


class OneConnection:
    """DuckDB's own cursor is a new connection, without this one's settings and transaction."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        # DuckDB would draw its own bar on stdout, among the results.
        self._connection = connection.execute("SET enable_progress_bar = false")
        self.close, self.commit = connection.close, connection.commit

    def cursor(self) -> "_Cursor":
        return _Cursor(self._connection)


class _Cursor:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    def close(self) -> None:
        """The connection stays open."""
