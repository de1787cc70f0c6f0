"""What a file holds besides its words. It is small, and read once for each version."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sqlalchemy import text

from solver.db.dictionaries import Dictionary
from solver.db.file import migrate
from solver.db.file.store import Store
from solver.errors import SolverError
from solver.language import Language
from solver.messages.database import Say
from solver.progress import Progress

_CONTENTS = text(
    """SELECT (SELECT list(listed ORDER BY name) FROM dictionaries AS listed),
              (SELECT list((name, edition)) FROM bundled_editions),
              (SELECT list(DISTINCT (dictionary, game)) FROM (
                  SELECT dictionary, game FROM word_edits WHERE action = 'ban'
                  UNION ALL SELECT dictionary, game FROM solver_core.used_words)),
              (SELECT list(DISTINCT dictionary) FROM trees)"""
)


@dataclass(frozen=True)
class Contents:
    dictionaries: Mapping[str, Dictionary]
    #: The edition of each bundled lexicon that the file has been offered.
    editions: Mapping[str, int]
    #: (dictionary, game) for each scope that has a ban or a past answer. No game means every game.
    bans: frozenset[tuple[str, str | None]]
    with_trees: frozenset[str]

    def dictionary(self, name: str) -> Dictionary:
        if name not in self.dictionaries:
            told = Say.unknown_dictionary if self.dictionaries else Say.no_dictionaries
            raise SolverError(told(name=name, names=list(self.dictionaries)))
        return self.dictionaries[name]

    def has_bans(self, dictionary: str, game: str | None) -> bool:
        """Where there are none, queries leave the check out: they are faster, and read better."""
        return not self.bans.isdisjoint({(dictionary, None), (dictionary, game)})


def contents(store: Store) -> Contents:
    return store.remembered(Contents, lambda: _fetched(store))


def opened(store: Store, fill: Callable[[Store], None], progress: Progress) -> Contents:
    """The contents, once the file has been created, with `fill`, or upgraded if need be."""
    store.forget()
    if migrate.exists(store.path):
        with store.reading():
            if migrate.is_current(store):
                return contents(store)
    migrate.set_up(store, fill, progress)
    return contents(store)


def _fetched(store: Store) -> Contents:
    listed, editions, bans, trees = (each or [] for each in store.rows(_CONTENTS)[0])
    dictionaries = {
        row["name"]: Dictionary(**{**row, "profile": Language.from_json(row["profile"])})
        for row in listed
    }
    return Contents(dictionaries, dict(editions), frozenset(bans), frozenset(trees))
