"""First guesses, which take seconds to work out, kept under a key that cannot go stale."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import delete, func, insert, select

from solver.db.file.store import Store
from solver.db.tables import opener_cache
from solver.errors import DatabaseError

#: A word and its score.
Opener = tuple[str, float]

_CACHE = opener_cache.c


def cached_openers(store: Store, dictionary: str) -> dict[str, list[Opener]]:
    """Each key's openers, the best first."""

    def fetched() -> dict[str, list[Opener]]:
        ranked = func.list(func.row(_CACHE.word, _CACHE.score)).aggregate_order_by(_CACHE.rank)
        query = select(_CACHE.key, ranked).where(_CACHE.dictionary == dictionary)
        return dict(store.rows(query.group_by(_CACHE.key)))

    return store.remembered((opener_cache.name, dictionary), fetched)


def cache_openers(store: Store, dictionary: str, key: str, openers: Sequence[Opener]) -> None:
    """Stores them if it can. With a busy or read-only file, only this process remembers them."""
    rows = [(dictionary, key, rank, *opener) for rank, opener in enumerate(openers, 1)]
    with suppress(DatabaseError), store.writing(patience=0) as connection:
        ours = _CACHE.dictionary == dictionary, _CACHE.key == key
        connection.execute(delete(opener_cache).where(*ours))
        connection.execute(insert(opener_cache).values(rows))
    cached_openers(store, dictionary)[key] = list(openers)
