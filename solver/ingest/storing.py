"""Putting staged words into the user's database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection

from solver.db.dictionaries import Dictionary, is_stored, store_words
from solver.db.edits import Edit, apply_edits
from solver.db.file.store import Store


@contextmanager
def stored(
    store: Store, dictionary: Dictionary, rows: Path, edits: Sequence[Edit] = ()
) -> Iterator[tuple[Connection, bool]]:
    """Puts the words in place of the dictionary's, and says whether it had been there.

    The transaction ends with the `with` block, so an error inside takes all of it back.
    """
    with store.writing() as connection:
        existed = is_stored(connection, dictionary.name)
        store_words(connection, dictionary, rows)
        apply_edits(connection, dictionary, edits)
        yield connection, existed
