"""The internal tables, and the columns that queries name. solver/schema.py has the public tables.

Columns stand alone, without their table's name, so that the SQL that users see reads well.
"""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import (
    Boolean,
    ColumnClause,
    ColumnElement,
    FromClause,
    Integer,
    Select,
    String,
    TableClause,
    column,
    func,
    literal_column,
    table,
)

Query = Select[*tuple[Any, ...]]
Column = ColumnClause[Any]


def _table(name: str, columns: str, schema: str | None = None) -> TableClause:
    return table(name, *map(column, columns.split()), schema=schema)


STORED_COLUMNS = "word display length zipf weight is_answer acceptance sources"

bundled_editions = _table("bundled_editions", "name edition")
opener_cache = _table("opener_cache", "dictionary key rank word score")
game_rules = _table("game_rules", "name dictionary length answers_recur", "solver_core")
played = _table(
    "played", "id game dictionary day turns secrets won opener skill luck marked", "solver_core"
)
category_entries = _table("category_entries", "dictionary word display category", "solver_core")
count_totals = _table("count_totals", "dictionary total", "solver_core")

DICTIONARY = column("dictionary", String)
WORD = column("word", String)
DISPLAY = column("display", String)
LENGTH = column("length", Integer)
WEIGHT: Column = column("weight")
IS_ANSWER = column("is_answer", Boolean)
ACCEPTANCE: Column = column("acceptance")
LETTER = column("letter", String)
POSITION = column("position", Integer)
EVERY_COLUMN: Column = literal_column("*")
SOURCES = column("sources", String)


def macro(name: str, *arguments: Any, **options: Any) -> FromClause:
    """A call of a table macro from solver/sql/. Options that are None are left out."""
    named = [
        literal_column(option).op(":=", precedence=100)(value)
        for option, value in options.items()
        if value is not None
    ]
    call: FromClause = getattr(func.solver_core, name)(*arguments, *named)
    return call


def letter_at(position: int) -> ColumnClause[str]:
    """The generated column for a position, counted from 1."""
    return column(f"l{position}", String)


def unnested(texts: Iterable[object]) -> ColumnElement[Any]:
    """The texts as rows. DuckDB binds one joined string hundreds of times faster than a list."""
    return func.unnest(func.string_split("\n".join(map(str, texts)), "\n"))
