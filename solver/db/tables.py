"""The internal tables, and the columns that queries name. solver/schema.py has the public tables.

Columns stand alone, without their table's name, so that the SQL that users see reads well.
"""

import glob
from collections.abc import Iterable
from functools import partial
from pathlib import Path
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


_core = partial(_table, schema="solver_core")

STORED_COLUMNS = "word display length zipf weight is_answer acceptance sources"

bundled_editions = _table("bundled_editions", "name edition")
opener_cache = _table("opener_cache", "dictionary key rank word score")
game_rules = _core("game_rules", "name dictionary length answers_recur")
marked_words = _core("marked_words", "dictionary word display game")
played = _core(
    "played",
    "id game dictionary day turns secrets won opener skill luck answers "
    "length boards guess_limit hard",
)
count_totals = _core("count_totals", "dictionary total")
shared_words = _core("shared_words", "dictionary word display zipf")
category_entries = _core("category_entries", "dictionary word display category source weight")
hangman_extras = _core("hangman_extras", "dictionary word display length zipf")
hangman_terms = _core("hangman_terms", "dictionary trait value constant linear square")

#: The `sources` of a word that is in a dictionary only because it was added.
ADDED = "added"

DICTIONARY = column("dictionary", String)
WORD = column("word", String)
DISPLAY = column("display", String)
LENGTH = column("length", Integer)
ZIPF: Column = column("zipf")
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


def parquet_file(path: Path) -> FromClause:
    """Left to itself, DuckDB takes a path for a pattern, and a folder word=x for a column."""
    return func.read_parquet(glob.escape(str(path)), literal_column("hive_partitioning = false"))
