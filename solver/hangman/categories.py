"""Hangman's categories."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, Double, cast, delete, func, insert, literal, select
from sqlalchemy import column as named

from solver.db.file.store import Store
from solver.db.tables import (
    DICTIONARY,
    DISPLAY,
    EVERY_COLUMN,
    WEIGHT,
    WORD,
    Column,
    category_entries,
    macro,
    unnested,
)
from solver.errors import SolverError
from solver.hangman.rules import secret_of
from solver.language import Language
from solver.messages import Message
from solver.messages.hangman import CATEGORY_LABELS, Say, typed_name
from solver.schema import word_categories

#: The `source` of the entries that a user has added.
OWN = "user"

#: With no category told, a list weighs this much beside the dictionary's 1, as a bundled one does.
_LIST_WEIGHT = 0.03
#: The entries of a shorter list weigh no more than those of one this long.
_USUAL_SIZE = 300

_CATEGORY: Column = named("category")
_SOURCE: Column = named("source")


@dataclass(frozen=True)
class Category:
    """What a game of hangman may tell about its secret."""

    name: str
    label: Message
    word_count: int


class Entry(NamedTuple):
    """A word or a phrase of a category. Everyday words have none."""

    word: str
    display: str
    category: str | None
    source: str
    #: What it adds to the word's weight in a game that tells no category.
    weight: float


def categories_of(store: Store, dictionary: str) -> list[Category]:
    """Those that come with the package in their usual order, and then the user's."""
    query = select(_CATEGORY, func.count()).select_from(word_categories)
    held = query.where(DICTIONARY == dictionary).group_by(_CATEGORY)
    counts = dict(store.rows(held.order_by(_CATEGORY)))
    return [
        Category(name, CATEGORY_LABELS.get(name) or Say.own_category(name=name), counts[name])
        for name in dict.fromkeys([*CATEGORY_LABELS, *counts])
        if name in counts
    ]


def category_called(store: Store, dictionary: str, name: str) -> str | None:
    """The category that answers to this name, in any of its languages."""
    asked = select(
        literal(dictionary).label("dictionary"),
        literal(name.encode(errors="replace").decode()).label("category"),
    )
    query = select(EVERY_COLUMN).select_from(macro("category_called", "asked"))
    found: str | None = store.value(query.add_cte(asked.cte("asked")))
    return found


def chosen_category(store: Store, dictionary: str, name: str | None) -> str | None:
    """The same, but a name that is given must be known."""
    if not name:
        return None
    if found := category_called(store, dictionary, name):
        return found
    names = [typed_name(category.name) for category in categories_of(store, dictionary)]
    told = Say.unknown_category if names else Say.no_categories
    raise SolverError(told(dictionary=dictionary, name=name, categories=names))


def category_words(store: Store, dictionary: str, category: str) -> list[str]:
    query = select(WORD).select_from(word_categories).order_by(WORD)
    return [w for (w,) in store.rows(query.where(DICTIONARY == dictionary, _CATEGORY == category))]


def own_entries(store: Store, dictionary: str) -> Sequence[tuple[str, str]]:
    """Each one's category and spelling."""
    query = select(_CATEGORY, DISPLAY).select_from(category_entries).order_by(_CATEGORY, DISPLAY)
    return store.rows(query.where(DICTIONARY == dictionary, _SOURCE == OWN))


def store_entries(connection: Connection, dictionary: str, entries: Sequence[Entry]) -> None:
    if entries:
        words, displays, categories, sources, weights = zip(*entries, strict=True)
        rows = select(
            literal(dictionary),
            unnested(words),
            unnested(displays),
            func.nullif(unnested(category or "" for category in categories), ""),
            unnested(sources),
            cast(unnested(weights), Double),
        )
        connection.execute(insert(category_entries).from_select(list(category_entries.c), rows))


def replace_own_entries(
    connection: Connection, dictionary: str, category: str, spellings: Sequence[tuple[str, str]]
) -> int:
    """Puts these words in place of what the user had in the category. Returns how many that was."""
    own = DICTIONARY == dictionary, _CATEGORY == category, _SOURCE == OWN
    count = connection.scalar(select(func.count()).select_from(category_entries).where(*own))
    connection.execute(delete(category_entries).where(*own))
    weight = _LIST_WEIGHT / max(len(spellings), _USUAL_SIZE)
    store_entries(connection, dictionary, [Entry(*x, category, OWN, weight) for x in spellings])
    return int(count or 0)


def replace_bundled_entries(
    connection: Connection, dictionary: str, entries: Sequence[Entry]
) -> None:
    connection.execute(delete(category_entries).where(DICTIONARY == dictionary, _SOURCE != OWN))
    store_entries(connection, dictionary, entries)


def keep_own_categories(connection: Connection, dictionary: str, language: Language) -> None:
    """For a dictionary that is replaced. Its folds may be new, so each word is made again.

    An entry that the new alphabet cannot spell is kept with no word, for a later list that can.
    """
    own = select(DISPLAY, _CATEGORY, WEIGHT).select_from(category_entries).where(_SOURCE == OWN)
    entries = [
        Entry(secret_of(display, language) or "", display, category, OWN, weight)
        for display, category, weight in connection.execute(own.where(DICTIONARY == dictionary))
    ]
    connection.execute(delete(category_entries).where(DICTIONARY == dictionary))
    store_entries(connection, dictionary, entries)
