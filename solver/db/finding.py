"""Finding words by a pattern or by their tiles, with the macro `find_words`."""

import re
from dataclasses import dataclass
from typing import TypedDict

from sqlalchemy import column, func, select

from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, EVERY_COLUMN, WORD, ZIPF, Query, macro
from solver.errors import SolverError, check_range
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages.games import Say
from solver.schema import spellings

#: What may stand among the tiles, besides the commas, spaces and hyphens that part them.
_SIGNS = {"pattern": "_?.*", "anagram": "_?.", "rack": "_?."}


@dataclass(frozen=True)
class FoundWord:
    word: str
    display: str
    #: 3 is once in a million words, 6 once in a thousand. None if unknown.
    zipf: float | None


class FoundWords(list[FoundWord]):
    #: How many there would be without `count`.
    total = 0


class Search(TypedDict, total=False):
    pattern: str
    anagram: str
    rack: str
    letters: str
    contains: str
    length: int | None


def finding(dictionary: Dictionary, search: Search) -> Query:
    """The macro checks its arguments too, but can say so only in English."""
    check_range("length", search.get("length"), 1, MAX_WORD_LENGTH)
    for name, text in search.items():
        if isinstance(text, str):
            _check_tiles(dictionary.profile, text, _SIGNS.get(name, ""))
    given = {name: value for name, value in search.items() if value}
    return select(EVERY_COLUMN).select_from(macro("find_words", dictionary.name, **given))


def fetch_found(
    store: Store, dictionary: Dictionary, search: Search, count: int | None
) -> FoundWords:
    check_range("count", count, 1)
    numbered = finding(dictionary, search).add_columns(func.row_number().over().label("place"))
    counted = select(EVERY_COLUMN, func.count().over()).select_from(numbered.subquery())
    rows = store.rows(counted.order_by(column("place")).limit(count))
    found = FoundWords(FoundWord(*row[:3]) for row in rows)
    found.total = rows[0][-1] if rows else 0
    return found


def spellings_of(store: Store, dictionary: str, word: str) -> list[str]:
    """The commonest first. Empty for a word that the dictionary lacks."""
    query = select(DISPLAY).select_from(spellings).where(DICTIONARY == dictionary, WORD == word)
    return [row[0] for row in store.rows(query.order_by(ZIPF.desc().nulls_last(), DISPLAY))]


def _check_tiles(language: Language, text: str, signs: str) -> None:
    for tile in re.sub(r"[\s,-]", "", language.normalise(text)):
        if tile not in signs and not language.is_letter(tile):
            letter = language.written(tile)
            raise SolverError(Say.unfindable(text=text, letter=letter, language=language.code))
