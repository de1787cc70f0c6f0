"""Tiles of several characters, past answers, hangman's own words, and categories.

New tables go into a schema of their own, where they cannot meet the names of a user's tables.
Views and macros are not here: solver/sql/ defines them, and they are installed after this.
"""

import re
from typing import Any

from alembic import context, op
from sqlalchemy import Connection

revision = "0002"
down_revision = "0001"

_TABLES = [
    "CREATE SCHEMA solver_core",
    """CREATE TABLE solver_core.used_words (
        dictionary VARCHAR NOT NULL,
        word VARCHAR NOT NULL,
        display VARCHAR NOT NULL,
        game VARCHAR
    )""",
    """CREATE TABLE solver_core.hangman_extras (
        dictionary VARCHAR NOT NULL,
        word VARCHAR NOT NULL,
        display VARCHAR NOT NULL,
        length INTEGER NOT NULL,
        zipf DOUBLE NOT NULL
    )""",
    """CREATE TABLE solver_core.hangman_terms (
        dictionary VARCHAR NOT NULL,
        trait VARCHAR NOT NULL,
        value VARCHAR NOT NULL,
        constant DOUBLE NOT NULL,
        linear DOUBLE NOT NULL,
        square DOUBLE NOT NULL
    )""",
    """CREATE TABLE solver_core.category_entries (
        dictionary VARCHAR NOT NULL,
        word VARCHAR NOT NULL,
        display VARCHAR NOT NULL,
        category VARCHAR,
        source VARCHAR NOT NULL,
        weight DOUBLE NOT NULL
    )""",
    "CREATE TABLE solver_core.installed (name VARCHAR NOT NULL, digest VARCHAR NOT NULL)",
]


_APOSTROPHE = "'"
#: The name of a generated column, in a table's definition as DuckDB writes it.
_GENERATED = re.compile(r'[(,] ?("(?:[^"]|"")+"|\w+) [\w\[\]]+(?:\([\d, ]+\))? GENERATED ALWAYS')


def upgrade() -> None:
    for statement in _TABLES:
        op.execute(statement)
    _add_tiles(op.get_bind())
    _copy_released_definitions()


def _copy_released_definitions() -> None:
    """The installer replaces a view or macro of `main` that is like its namesake in solver_core.

    So the first release's are put there, and those that the user has not changed become ours.
    """
    first = context.script.get_revision(down_revision).module
    for statement in first._STATEMENTS:
        if not statement.startswith("CREATE TABLE"):
            op.execute(re.sub(r"^CREATE \w+ ", r"\g<0>solver_core.", statement))


def _add_tiles(connection: Connection) -> None:
    """Makes l1 to l32 read `tiles`. A generated column cannot be altered, so the table is remade.

    It is remade from its own definition, with the columns, indexes and comments that users added.
    """

    def about_words(what: str, catalogue: str) -> list[Any]:
        ours = "table_name = 'words' AND schema_name = 'main'"
        return list(connection.exec_driver_sql(f"SELECT {what} FROM {catalogue}() WHERE {ours}"))

    indexes = about_words("sql, index_name, comment", "duckdb_indexes")
    if ("tiles",) in about_words("lower(column_name)", "duckdb_columns"):
        for _, name, _ in indexes:  # An index stops its table's columns from being renamed.
            connection.exec_driver_sql(f"DROP INDEX main.{_quoted(name)}")
        op.execute("ALTER TABLE main.words RENAME COLUMN tiles TO own_tiles")
        context.config.attributes["renamed"].append(("words.tiles", "words.own_tiles"))
    ((definition, comment),) = about_words("sql, comment", "duckdb_tables")
    columns = about_words("column_name, comment", "duckdb_columns")
    stored = f"* EXCLUDE ({', '.join(_GENERATED.findall(definition))})"
    definition = re.sub(
        r"THEN \(word\[(\d+)\]\)", r"THEN coalesce(tiles[\1], word[\1])", definition
    )
    for statement in (
        f"CREATE TEMP TABLE earlier_words AS SELECT {stored} FROM main.words",
        "DROP TABLE main.words",
        definition.removesuffix(");") + ", tiles VARCHAR[])",
        *_commenting("TABLE main", [("words", comment)]),
        *_commenting("COLUMN main.words", columns),
        *(re.sub(r"(?i)(?<=[( ])tiles(?=[,)])", "own_tiles", index.sql) for index in indexes),
        *_commenting("INDEX main", [index[1:] for index in indexes]),
        "INSERT INTO main.words BY NAME FROM earlier_words",
        "DROP TABLE earlier_words",
    ):
        connection.exec_driver_sql(statement)


def _commenting(holder: str, comments: list[Any]) -> list[str]:
    """The statements that put each comment on the thing of that name."""
    return [
        f"COMMENT ON {holder}.{_quoted(name)} IS {_quoted(comment, _APOSTROPHE)}"
        for name, comment in comments
        if comment
    ]


def _quoted(text: str, mark: str = '"') -> str:
    return mark + text.replace(mark, mark * 2) + mark
