"""Finding, storing and removing dictionaries."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    column,
    delete,
    func,
    insert,
    literal,
    select,
    table,
    update,
)

from solver.db import tables
from solver.db.categories import forget_hangman, keep_own_categories
from solver.db.file.definitions import refresh_steps
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, IS_ANSWER, STORED_COLUMNS, WORD, unnested
from solver.db.trees import drop_trees
from solver.language import Language
from solver.language.tiles import is_stand_in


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
    """Puts a Parquet file's words in place of the dictionary's. Edits and trees stay.

    In that file, `display` is NULL where it is the word itself.
    """
    _delete_words(connection, dictionary.name)
    keep_own_categories(connection, dictionary.name, dictionary.profile)
    entry = vars(dictionary) | {"profile": dictionary.profile.to_json()}
    connection.execute(insert(tables.dictionaries).values(entry))
    refresh_steps(connection)
    names = [*STORED_COLUMNS.split(), "tiles"]
    cells = (func.coalesce(DISPLAY, WORD) if name == "display" else column(name) for name in names)
    rows = select(literal(dictionary.name), *cells).select_from(func.read_parquet(str(parquet)))
    connection.execute(insert(tables.words).from_select(["dictionary", *names], rows))


def with_tiles_of(
    connection: Connection, dictionary: Dictionary, spellings: Iterable[str]
) -> Dictionary:
    """The dictionary as it is stored, with any cluster of these spellings that it had not met."""
    listed = tables.dictionaries
    ours = listed.c.name == dictionary.name
    stored = connection.scalar(select(listed.c.profile).where(ours))
    known = Language.from_json(stored) if stored else dictionary.profile
    if (language := known.with_tiles_of(spellings)) is not known:
        connection.execute(update(listed).where(ours).values(profile=language.to_json()))
        refresh_steps(connection)
    return replace(dictionary, profile=language)


def real_tiles(language: Language, words: Iterable[str]) -> ColumnElement[Any]:
    """The column `tiles` for these words, as rows."""
    spelt = ("\t".join(w) if any(map(is_stand_in, w)) else "" for w in words)
    listed = func.nullif(unnested(map(language.written, spelt)), "")
    return func.string_split(listed, "\t").label("tiles")


def remove_dictionary(store: Store, name: str) -> None:
    with store.writing() as connection:
        _delete_words(connection, name)
        refresh_steps(connection)
        for edits in (tables.word_edits, table("used_words", schema="solver_core")):
            connection.execute(delete(edits).where(DICTIONARY == name))
        forget_hangman(connection, name)
        drop_trees(connection, tables.trees.c.dictionary == name)


def _delete_words(connection: Connection, name: str) -> None:
    connection.execute(delete(tables.dictionaries).where(tables.dictionaries.c.name == name))
    for rows in (tables.words, tables.opener_cache):
        connection.execute(delete(rows).where(DICTIONARY == name))


def recount(connection: Connection, name: str) -> None:
    counts = select(func.count(), func.count().filter(IS_ANSWER)).select_from(tables.words)
    word_count, answer_count = connection.execute(counts.where(DICTIONARY == name)).one()
    connection.execute(
        update(tables.dictionaries)
        .where(tables.dictionaries.c.name == name)
        .values(word_count=word_count, answer_count=answer_count)
    )
