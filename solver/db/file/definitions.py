"""Installing the views and macros of solver/sql/, again whenever their text changes.

All of them are made in the schema `solver_core`, and call each other there. One that has a
COMMENT is public, and is made a second time in `main`, unless the user has that name in use.
"""

import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

import duckdb
from sqlalchemy import Connection, text

from solver.db.file.store import Store

SCHEMA = "solver_core"

_FOLDER = Path(__file__).parents[2] / "sql"
_ABOUT = re.compile(
    rf"^(?:CREATE|COMMENT ON) (?:MACRO TABLE|MACRO|VIEW|COLUMN) {SCHEMA}\.(\w+)", re.M
)
#: The row of `installed` that holds the digest of all the files.
_EVERYTHING = "*"
_OBJECTS = text(
    """SELECT schema_name, table_name, 'TABLE', sql FROM duckdb_tables()
    UNION ALL SELECT schema_name, view_name, 'VIEW', sql FROM duckdb_views() WHERE NOT internal
    UNION ALL SELECT schema_name, function_name,
        if(function_type = 'macro', 'MACRO', 'MACRO TABLE'),
        string_agg(macro_definition ORDER BY macro_definition)
    FROM duckdb_functions() WHERE NOT internal GROUP BY ALL"""
)


@cache
def _source() -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(_FOLDER.glob("*.sql")))


def _digest(source: str) -> str:
    return sha256(source.encode()).hexdigest()[:16]


def are_installed(store: Store) -> bool:
    query = text(f"SELECT digest FROM {SCHEMA}.installed WHERE name = '{_EVERYTHING}'")
    return bool(store.value(query) == _digest(_source()))


def install(connection: Connection) -> list[str]:
    """Returns the public names that were left to the user's own objects."""
    taken = _uninstall(connection)
    statements = [each.query for each in duckdb.connect().extract_statements(_source())]
    public = set(
        re.findall(rf"^COMMENT ON (?:MACRO TABLE|MACRO|VIEW) {SCHEMA}\.(\w+)", _source(), re.M)
    )
    for statement in statements:
        connection.exec_driver_sql(statement)
        if (about := _ABOUT.search(statement)) and about[1] in public - taken:
            connection.exec_driver_sql(
                statement.replace(about[0], about[0].replace(SCHEMA, "main"), 1)
            )
    made = [
        (name, digest)
        for name, _, digest in _in_schema(connection, "main")
        if name in public - taken
    ]
    for name, digest in [*made, (_EVERYTHING, _digest(_source()))]:
        row = text(f"INSERT INTO {SCHEMA}.installed VALUES (:name, :digest)")
        connection.execute(row, {"name": name, "digest": digest})
    return sorted(public & taken)


def _uninstall(connection: Connection) -> set[str]:
    """Drops what an earlier install made and nobody has changed. Returns main's other names."""
    ours = {tuple(row) for row in connection.execute(text(f"FROM {SCHEMA}.installed"))}
    connection.execute(text(f"DELETE FROM {SCHEMA}.installed"))
    for name, kind, _ in list(_in_schema(connection, SCHEMA)):
        if kind != "TABLE":
            connection.exec_driver_sql(f'DROP {kind} {SCHEMA}."{name}"')
    taken = set()
    for name, kind, digest in list(_in_schema(connection, "main")):
        if (name, digest) in ours:
            connection.exec_driver_sql(f'DROP {kind} main."{name}"')
        else:
            taken.add(name.lower())
    return taken


def _in_schema(connection: Connection, schema: str) -> Iterator[tuple[str, str, str]]:
    """Each table, view and macro: its name, its kind, and a digest of its definition."""
    for holder, name, kind, definition in connection.execute(_OBJECTS):
        if holder == schema:
            yield name, kind, _digest(definition)
