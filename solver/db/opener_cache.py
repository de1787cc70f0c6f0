"""First guesses, which take seconds to work out, kept under a key that cannot go stale."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import delete, func, insert, select

from solver.db.selection import Selection
from solver.db.store import Store
from solver.db.tables import ACCEPTANCE, IS_ANSWER, WEIGHT, WORD, opener_cache
from solver.errors import DatabaseError


def fingerprint(store: Store, words: Selection) -> str:
    """Changes with any of the words, even when another program has edited the table."""
    return str(store.value(words.query(func.sum(func.hash(WORD, WEIGHT, ACCEPTANCE, IS_ANSWER)))))


def cached_openers(store: Store, dictionary: str, key: str) -> list[tuple[str, float]]:
    cache = opener_cache.c
    query = select(cache.word, cache.score).where(cache.dictionary == dictionary, cache.key == key)
    return [(word, score) for word, score in store.rows(query.order_by(cache.rank))]


def cache_openers(
    store: Store, dictionary: str, key: str, openers: Sequence[tuple[str, float]]
) -> None:
    """Stores them if it can: a busy or read-only file only means working them out again."""
    cache = opener_cache.c
    rows = [(dictionary, key, rank, *opener) for rank, opener in enumerate(openers, 1)]
    with suppress(DatabaseError), store.writing(patience=0.5) as connection:
        connection.execute(
            delete(opener_cache).where(cache.dictionary == dictionary, cache.key == key)
        )
        connection.execute(insert(opener_cache).values(rows))
