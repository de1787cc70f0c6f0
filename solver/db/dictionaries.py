"""Finding, storing and removing dictionaries."""

from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Connection, column, delete, func, insert, literal, select, update

from solver.db import tables
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, IS_ANSWER, STORED_COLUMNS
from solver.db.trees import drop_trees
from solver.language import Language


@dataclass(frozen=True)
class Dictionary:
    """A named list of words."""

    name: str
    language: str
    source: str
    licence: str | None
    word_count: int
    #: How many words are marked as the possible secrets; 0 if any word may be one.
    answer_count: int
    #: Whether it came with the package, and so is replaced by a newer release's list.
    bundled: bool
    profile: Language = field(repr=False, compare=False)


def is_stored(connection: Connection, name: str) -> bool:
    listed = tables.dictionaries
    return bool(connection.scalar(select(func.count()).where(listed.c.name == name)))


def store_words(connection: Connection, dictionary: Dictionary, parquet: Path) -> None:
    """Puts a Parquet file's words in place of the dictionary's. Edits and trees stay."""
    _delete_words(connection, dictionary.name)
    entry = vars(dictionary) | {"profile": dictionary.profile.to_json()}
    connection.execute(insert(tables.dictionaries).values(entry))
    names = STORED_COLUMNS.split()
    rows: tables.Query = select(literal(dictionary.name), *map(column, names))
    connection.execute(
        insert(tables.words).from_select(
            ["dictionary", *names], rows.select_from(func.read_parquet(str(parquet)))
        )
    )


def remove_dictionary(store: Store, name: str) -> None:
    with store.writing() as connection:
        _delete_words(connection, name)
        connection.execute(delete(tables.word_edits).where(DICTIONARY == name))
        drop_trees(connection, tables.trees.c.dictionary == name)


def _delete_words(connection: Connection, name: str) -> None:
    connection.execute(delete(tables.dictionaries).where(tables.dictionaries.c.name == name))
    for table in (tables.words, tables.opener_cache):
        connection.execute(delete(table).where(DICTIONARY == name))


def recount(connection: Connection, name: str) -> None:
    counts = select(func.count(), func.count().filter(IS_ANSWER)).select_from(tables.words)
    word_count, answer_count = connection.execute(counts.where(DICTIONARY == name)).one()
    connection.execute(
        update(tables.dictionaries)
        .where(tables.dictionaries.c.name == name)
        .values(word_count=word_count, answer_count=answer_count)
    )
