"""Finding words by a pattern or by their tiles. The macro `find_words` does the same in SQL."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import column, func, select

from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, LENGTH, WEIGHT, WORD, Column, Query
from solver.db.words import Predicate, Selection, banned_words, constraint_predicates
from solver.errors import SolverError, check_range
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages.games import Say
from solver.rules.constraints import Facts
from solver.schema import words

_ZIPF: Column = column("zipf")


@dataclass(frozen=True)
class FoundWord:
    word: str
    display: str
    #: 3 is once in a million words, 6 once in a thousand. None if unknown.
    zipf: float | None


@dataclass(frozen=True)
class Search:
    """Each field is the parameter of `Database.find` that has its name."""

    dictionary: Dictionary
    pattern: str
    anagram: str
    rack: str
    letters: str
    contains: str
    length: int | None

    def query(self) -> Query:
        """The commonest first."""
        alphabetical = Selection(self.dictionary, 0).alphabetical()
        query = select(WORD, DISPLAY, _ZIPF).select_from(words).where(*self._predicates())
        return query.order_by(_ZIPF.desc().nulls_last(), WEIGHT.desc(), alphabetical)

    def _predicates(self) -> Iterator[Predicate]:
        check_range("length", self.length, 1, MAX_WORD_LENGTH)
        language = self.dictionary.profile
        yield DICTIONARY == self.dictionary.name
        if self.length:
            yield LENGTH == self.length
        if self.pattern:
            yield WORD.like(_tiles(language, self.pattern, "_*").replace("*", "%"))
        if self.anagram:
            yield LENGTH == len(_tiles(language, self.anagram, "_"))
        for text in filter(None, (self.anagram, self.rack)):
            tiles = _tiles(language, text, "_")
            yield func.solver_core.can_spell(WORD, tiles.replace("_", ""), tiles.count("_"))
        if self.letters:
            yield func.trim(WORD, _tiles(language, self.letters)) == ""
        needed = language.listed(_tiles(language, self.contains))
        yield from constraint_predicates(Facts().extended(language, 0, contains=needed).present)
        yield WORD.not_in(banned_words(self.dictionary.name))


def fetch_found(store: Store, search: Search, count: int | None) -> list[FoundWord]:
    check_range("count", count, 1)
    return [FoundWord(*row) for row in store.rows(search.query().limit(count))]


def _tiles(language: Language, text: str, signs: str = "") -> str:
    """Commas and spaces only part the tiles. A blank may be _, ? or a full stop."""
    tiles = re.sub(r"[\s,]", "", re.sub("[?.]", "_", language.normalise(text)))
    for tile in tiles:
        if tile not in signs and not language.is_letter(tile):
            raise SolverError(Say.unfindable(text=text, letter=tile, language=language.code))
    return tiles
