"""SQLAlchemy's dialect for DuckDB, as far as this project and its users' queries need one.

No library's will do: duckdb-sqlalchemy requires DuckDB 1, and duckdb-engine cannot reflect under
SQLAlchemy 2.1.
"""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

import duckdb
from sqlalchemy import Connection, func, text, types
from sqlalchemy.dialects import registry
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.exc import NoSuchTableError
from sqlalchemy.sql.compiler import SQLCompiler

#: It leaves `duckdb://` to any dialect that a user has installed.
URL = "duckdb+solver://"

registry.register("duckdb.solver", __name__, "Dialect")

_TABLES = text(
    """SELECT table_name FROM information_schema.tables
    WHERE table_schema = coalesce(:schema, 'main') AND table_type = :kind ORDER BY ALL"""
)
_COLUMNS = text(
    """SELECT column_name, data_type, is_nullable FROM information_schema.columns
    WHERE table_schema = coalesce(:schema, 'main') AND table_name = :name
    ORDER BY ordinal_position"""
)
_TYPES: dict[str, Any] = {
    "VARCHAR": types.String,
    "INTEGER": types.Integer,
    "BIGINT": types.BigInteger,
    "DOUBLE": types.Double,
    "BOOLEAN": types.Boolean,
    "DATE": types.Date,
}

#: Runs a statement with its parameters, and gives the names of its columns and all its rows.
Run = Callable[[str, Sequence[Any]], tuple[Sequence[str], list[Any]]]


class _Compiler(SQLCompiler):
    def visit_empty_set_expr(self, element_types: Any, **_: Any) -> str:
        return f"SELECT {', '.join(['NULL'] * max(len(element_types), 1))} WHERE false"

    def limit_clause(self, select: Any, **kw: Any) -> str:
        return str(super().limit_clause(select, **kw)).replace(" LIMIT -1", "").replace("\n ", "\n")  # type: ignore[no-untyped-call]

    def visit_regexp_match_op_binary(self, binary: Any, operator: Any, **kw: Any) -> str:
        return self.process(func.regexp_matches(binary.left, binary.right), **kw)

    def visit_not_regexp_match_op_binary(self, binary: Any, operator: Any, **kw: Any) -> str:
        return f"NOT {self.visit_regexp_match_op_binary(binary, operator, **kw)}"

    def visit_getitem_binary(self, binary: Any, operator: Any, **kw: Any) -> str:
        return self.process(func.list_extract(binary.left, binary.right), **kw)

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
        return bool(connection.execute(_COLUMNS, {"name": table_name, "schema": schema}).all())

    def get_table_names(
        self, connection: Connection, schema: str | None = None, **_: Any
    ) -> list[str]:
        return list(connection.scalars(_TABLES, {"schema": schema, "kind": "BASE TABLE"}))

    def get_view_names(
        self, connection: Connection, schema: str | None = None, **_: Any
    ) -> list[str]:
        return list(connection.scalars(_TABLES, {"schema": schema, "kind": "VIEW"}))

    def get_columns(
        self, connection: Connection, table_name: str, schema: str | None = None, **_: Any
    ) -> list[Any]:
        if not (rows := connection.execute(_COLUMNS, {"name": table_name, "schema": schema}).all()):
            raise NoSuchTableError(table_name)
        return [
            {
                "name": name,
                "type": _TYPES.get(kind, types.NullType)(),
                "nullable": null == "YES",
                "default": None,
            }
            for name, kind, null in rows
        ]

    def get_pk_constraint(self, *_: Any, **__: Any) -> Any:
        """Keys and indexes are not reflected. Our own tables have none."""
        return {"name": None, "constrained_columns": []}

    def get_foreign_keys(self, *_: Any, **__: Any) -> list[Any]:
        return []

    get_indexes = get_foreign_keys


class Link:
    """What SQLAlchemy takes for a connection.

    DuckDB's own will not do: its cursor is a new connection, outside the transaction.
    """

    def __init__(
        self, run: Run, close: Callable[[], object] = tuple, commit: Callable[[], object] = tuple
    ) -> None:
        self._run, self.close, self.commit = run, close, commit

    @classmethod
    def to(cls, connection: duckdb.DuckDBPyConnection) -> "Link":
        def run(statement: str, parameters: Sequence[Any]) -> tuple[list[str], list[Any]]:
            described = connection.execute(statement, parameters).description
            return [each[0] for each in described or ()], connection.fetchall()

        # DuckDB would draw its own bar on stdout, among the results.
        connection.execute("SET enable_progress_bar = false")
        return cls(run, connection.close, connection.commit)

    def cursor(self) -> "_Cursor":
        return _Cursor(self._run)


class _Cursor:
    rowcount = -1

    def __init__(self, run: Run) -> None:
        self._run = run

    def execute(self, statement: str, parameters: Sequence[Any] = ()) -> None:
        names, rows = self._run(statement, parameters)
        self.description = [(name, *[None] * 6) for name in names] or None
        self._rows = iter(rows)

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchmany(self, size: int = 1) -> list[Any]:
        return list(islice(self._rows, size))

    def fetchall(self) -> list[Any]:
        return list(self._rows)

    def close(self) -> None:
        """The connection stays open."""
