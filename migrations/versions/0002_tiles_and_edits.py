"""Tiles of several characters, past answers, hangman's own words, and categories.

New tables go into a schema of their own, where they cannot meet the names of a user's tables.
Views and macros are not here: solver/sql/ defines them, and they are installed after this.
"""

import re

from alembic import op
from sqlalchemy import text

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
    """CREATE TABLE solver_core.hangman_words (
        dictionary VARCHAR NOT NULL,
        word VARCHAR NOT NULL,
        display VARCHAR NOT NULL,
        length INTEGER NOT NULL,
        weight DOUBLE NOT NULL
    )""",
    """CREATE TABLE solver_core.category_entries (
        dictionary VARCHAR NOT NULL,
        word VARCHAR NOT NULL,
        display VARCHAR NOT NULL,
        category VARCHAR NOT NULL,
        source VARCHAR NOT NULL
    )""",
    "CREATE TABLE solver_core.installed (name VARCHAR NOT NULL, digest VARCHAR NOT NULL)",
]


def upgrade() -> None:
    for statement in _TABLES:
        op.execute(statement)
    _add_tiles()


def _add_tiles() -> None:
    """Makes l1 to l32 read `tiles`. A generated column cannot be altered, so the table is remade.

    It is remade from its own definition, which keeps any column or index that a user has added.
    """
    connection = op.get_bind()
    ours = "WHERE table_name = 'words' AND schema_name = 'main' AND NOT temporary"
    definition = connection.scalar(text(f"SELECT sql FROM duckdb_tables() {ours}"))
    indexes = connection.scalars(
        text("SELECT sql FROM duckdb_indexes() WHERE table_name = 'words' AND schema_name = 'main'")
    ).all()
    definition = re.sub(
        r"THEN \(word\[(\d+)\]\)", r"THEN coalesce(tiles[\1], word[\1])", definition
    )
    letters = ", ".join(f"l{at}" for at in range(1, 33))
    for statement in (
        f"CREATE TEMP TABLE earlier_words AS SELECT * EXCLUDE ({letters}) FROM main.words",
        "DROP TABLE main.words",
        definition.removesuffix(");") + ", tiles VARCHAR[])",
        "INSERT INTO main.words BY NAME FROM earlier_words",
        "DROP TABLE earlier_words",
        *indexes,
    ):
        connection.exec_driver_sql(statement)
