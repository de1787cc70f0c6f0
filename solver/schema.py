"""The public tables and views, for queries that are built with SQLAlchemy.

>>> from solver.schema import words
>>> Database().sql(select(words.c.display).where(words.c.l1 == "c"))

The migrations and solver/sql/ define them. Those that the first release lacked are named in the
schema `solver_core`, where they cannot meet a table of the user's own.
"""

from typing import Any

from sqlalchemy import (
    ARRAY,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    Integer,
    MetaData,
    String,
    Table,
)

from solver.language.profile import MAX_WORD_LENGTH

__all__ = [
    "category_names",
    "dictionaries",
    "games",
    "history",
    "letter_frequency",
    "metadata",
    "spellings",
    "tree_nodes",
    "trees",
    "used_words",
    "word_categories",
    "word_edits",
    "word_letters",
    "words",
]

metadata = MetaData()

_CORE = "solver_core"
_TYPES: dict[str, Any] = {
    "": String,
    "int": Integer,
    "big": BigInteger,
    "double": Double,
    "bool": Boolean,
    "date": Date,
    "list": ARRAY(String),
}


def _table(name: str, columns: str, schema: str | None = None) -> Table:
    """Each column is written as its name, with a colon and its type unless that is text."""
    typed = (each.partition(":") for each in columns.split())
    return Table(name, metadata, *(Column(n, _TYPES[kind]) for n, _, kind in typed), schema=schema)


words = _table(
    "words",
    "dictionary word display length:int zipf:double weight:double is_answer:bool acceptance:double"
    f" sources {' '.join(f'l{at + 1}' for at in range(MAX_WORD_LENGTH))} tiles:list",
)
dictionaries = _table(
    "dictionaries",
    "name language source licence word_count:big answer_count:big bundled:bool profile",
)
word_edits = _table("word_edits", "dictionary word display action game")
word_letters = _table("word_letters", "dictionary word position:big letter")
letter_frequency = _table(
    "letter_frequency", "dictionary length:int letter occurrences:big words:big"
)
trees = _table(
    "trees",
    "id:int dictionary game length:int guesses:int hard:bool opener total_guesses:big"
    " average:double proven:bool",
)
tree_nodes = _table(
    "tree_nodes", "tree:int path turn:int guess candidates:int is_candidate:bool average:double"
)
games = _table("games", "name dictionary length:int boards:int guesses:int", _CORE)
history = _table("history", "game day:date turns:list secrets:list won:bool", _CORE)
used_words = _table("used_words", "dictionary word display game", _CORE)
spellings = _table("spellings", "dictionary word display zipf:double", _CORE)
word_categories = _table("word_categories", "dictionary word category", _CORE)
category_names = _table("category_names", "category name", _CORE)
