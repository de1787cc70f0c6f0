"""Installing the views, macros and comments of solver/sql/, again whenever their text changes.

Views and macros are made in the schema `solver_core`, and call each other there. One that has a
COMMENT is public, and gets a twin in `main`, unless the user has that name in use. A table of
`solver_core` that has a COMMENT gets a view there. A twin is ours for as long as it is like its
original; once the user has changed it, it is theirs and is left alone.
"""

import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import duckdb
from sqlalchemy import Connection, text

from solver.db.file.sql_text import literal, quoted
from solver.db.file.store import Store

SCHEMA = "solver_core"

_FOLDER = Path(__file__).parents[2] / "sql"
_KINDS = "MACRO TABLE|MACRO|VIEW|TABLE"
_SUBJECT = re.compile(rf"^(?:CREATE|COMMENT ON) ({_KINDS}|COLUMN) {SCHEMA}\.(\w+)", re.M)
_PUBLIC = re.compile(rf"^COMMENT ON ({_KINDS}) {SCHEMA}\.(\w+)", re.M)
#: The row of `installed` that holds the digest of all the files. The others are for comments.
_EVERYTHING = "*"
_OBJECTS = text(
    """SELECT schema_name, 'TABLE', table_name, '', comment FROM duckdb_tables()
    UNION ALL SELECT schema_name, 'VIEW', view_name, sql[instr(sql, ' AS ') + 4:], comment
    FROM duckdb_views() WHERE NOT internal
    UNION ALL SELECT schema_name, if(function_type = 'macro', 'MACRO', 'MACRO TABLE'),
        function_name, list_sort(list((parameters, macro_definition)))::VARCHAR, min(comment)
    FROM duckdb_functions() WHERE NOT internal GROUP BY ALL"""
)
_COLUMN_COMMENTS = text(
    """SELECT table_name, column_name, comment FROM duckdb_columns()
    WHERE schema_name = 'main' AND comment IS NOT NULL AND NOT internal"""
)


class _Object(NamedTuple):
    schema: str
    kind: str
    name: str
    definition: str
    comment: str | None


@cache
def _source() -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(_FOLDER.glob("*.sql")))


def _digest(source: str) -> str:
    return sha256(source.encode()).hexdigest()[:16]


def are_installed(store: Store) -> bool:
    query = text(f"SELECT digest FROM {SCHEMA}.installed WHERE name = '{_EVERYTHING}'")
    return bool(store.value(query) == _digest(_source()))


def install(connection: Connection) -> list[str]:
    """Returns the public names that the user's own objects have too."""
    before = _objects(connection)
    earlier = {
        tuple(row)
        for row in connection.execute(text(f"SELECT name, digest FROM {SCHEMA}.installed"))
    }
    own_comments = {
        subject: comment
        for subject, comment in _comments(connection, before).items()
        if (subject, _digest(comment)) not in earlier
    }
    own = _uninstall(connection, before)
    taken = {(_namespace(each.kind), each.name.lower()) for each in own}
    public = {name: kind for kind, name in _PUBLIC.findall(_source())}
    twins = {name: kind for name, kind in public.items() if (_namespace(kind), name) not in taken}
    for statement in _statements(twins):
        connection.exec_driver_sql(statement)
    refresh_steps(connection)
    written = _comments(connection, _objects(connection))
    for subject, comment in own_comments.items():
        if written.pop(subject, comment) != comment:
            connection.exec_driver_sql(f"COMMENT ON {subject} IS {literal(comment)}")
    _record(connection, written | {_EVERYTHING: _source()})
    return sorted(public.keys() & {name for _, name in taken})


def refresh_steps(connection: Connection) -> None:
    """Writes each dictionary's profile into the macro `steps_for`. Call it when one changes.

    `normalise` cannot look a profile up: with a subquery in its ON, a join tries every pair.
    """
    query = f"SELECT listed__, {SCHEMA}.steps_of(profile__)::JSON::VARCHAR FROM {SCHEMA}.profiles"
    cases = "".join(
        f" WHEN name__ = {literal(name)} THEN {literal(steps)}::JSON::VARCHAR[][]"
        for name, steps in connection.exec_driver_sql(query).all()
    )
    connection.exec_driver_sql(
        f"CREATE OR REPLACE MACRO {SCHEMA}.steps_for(name__) AS CASE{cases}"
        f" WHEN name__ IS NULL THEN NULL::VARCHAR[][] ELSE {SCHEMA}.no_dictionary(name__) END"
    )


def _statements(twins: dict[str, str]) -> Iterator[str]:
    """All that the files say, and the same again in `main` for these names, of these kinds."""
    for name, kind in twins.items():
        if kind == "TABLE":
            yield f"CREATE VIEW main.{name} AS {_whole_table(name)}"
    for statement in duckdb.connect().extract_statements(_source()):
        yield statement.query
        if (subject := _SUBJECT.search(statement.query)) and subject[2] in twins:
            in_main = subject[0].replace(SCHEMA, "main").replace("ON TABLE", "ON VIEW")
            yield statement.query.replace(subject[0], in_main, 1)


def _uninstall(connection: Connection, objects: list[_Object]) -> list[_Object]:
    """Drops what an earlier install made and nobody has changed. Returns the rest of `main`."""
    originals = {
        (each.name, _whole_table(each.name) if each.kind == "TABLE" else each.definition)
        for each in objects
        if each.schema == SCHEMA
    }
    own = []
    for each in objects:
        if each.schema == "main" and (each.name, each.definition) not in originals:
            own.append(each)
        elif each.schema in ("main", SCHEMA) and each.kind != "TABLE":
            connection.exec_driver_sql(f"DROP {each.kind} {each.schema}.{quoted(each.name)}")
    return own


def _objects(connection: Connection) -> list[_Object]:
    return [_Object(*row) for row in connection.execute(_OBJECTS)]


def _comments(connection: Connection, objects: list[_Object]) -> dict[str, str]:
    """The comments in `main`, each under what COMMENT ON calls its subject."""
    return {
        f"{each.kind} main.{quoted(each.name)}": each.comment
        for each in objects
        if each.schema == "main" and each.comment
    } | {
        f"COLUMN main.{quoted(table)}.{quoted(column)}": comment
        for table, column, comment in connection.execute(_COLUMN_COMMENTS)
    }


def _record(connection: Connection, texts: dict[str, str]) -> None:
    rows = (f"({literal(name)}, '{_digest(each)}')" for name, each in texts.items())
    connection.exec_driver_sql(f"DELETE FROM {SCHEMA}.installed")
    connection.exec_driver_sql(f"INSERT INTO {SCHEMA}.installed VALUES {', '.join(rows)}")


def _whole_table(name: str) -> str:
    """A query, as DuckDB writes it back in a view's definition."""
    return f"SELECT * FROM {SCHEMA}.{name};"


def _namespace(kind: str) -> str:
    """Tables and views cannot share a name. A macro may have the name of either."""
    return "TABLE" if kind == "VIEW" else kind
