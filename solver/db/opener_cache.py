"""First guesses, which take seconds to work out, kept under a key that cannot go stale."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from sqlalchemy import Connection, delete, func, insert, literal, select

from solver.db.file.store import Store
from solver.db.tables import opener_cache, unnested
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
    with suppress(DatabaseError), store.writing(patience=0) as connection:
        store_openers(connection, dictionary, {key: openers})
    cached_openers(store, dictionary)[key] = list(openers)


def store_openers(
    connection: Connection, dictionary: str, by_key: Mapping[str, Sequence[Opener]]
) -> None:
    for key, openers in by_key.items():
        connection.execute(
            delete(opener_cache).where(_CACHE.dictionary == dictionary, _CACHE.key == key)
        )
        words, scores = zip(*openers, strict=True)
        ranks = unnested(range(1, len(openers) + 1))
        rows = select(literal(dictionary), literal(key), ranks, unnested(words), unnested(scores))
        connection.execute(insert(opener_cache).from_select(list(_CACHE), rows))
