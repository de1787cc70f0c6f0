"""The words that fit each part of a hangman pattern. The macro `hangman_words` weighs them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Integer, column, func, select

from solver.db import tables
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.opener_cache import cached_openers
from solver.db.selection import Predicate, Selection, banned_words, constraint_predicates
from solver.db.tables import DICTIONARY, DISPLAY, LENGTH, WEIGHT, WORD, Query, macro
from solver.db.word_arrays import Words
from solver.rules.constraints import Constraints
from solver.rules.hangman import Puzzle

_WEIGHT_IN_PHRASE: tables.Column = column("weight_in_phrase")
_ZIPF: tables.Column = column("zipf")
_ROW = column("rowid", Integer)
#: A larger dictionary is sampled down to about this many words, so that a move stays quick.
_MOST_EXAMPLES = 300_000
#: A lexicon's 50,000 or so words in use teach nearly as much as all its inflected forms do.
_LEAST_EXAMPLE_ZIPF = 2.5


@dataclass(frozen=True)
class PartSelection:
    """The words that fit a part; or, if the part has spaces, the listed phrases that do."""

    dictionary: Dictionary
    category: str | None
    part: str
    #: The whole puzzle's tried letters, and whether it has other parts.
    tried: str = ""
    in_phrase: bool = False

    @property
    def weight(self) -> ColumnElement[Any]:
        return _WEIGHT_IN_PHRASE if self.in_phrase else WEIGHT

    def query(self, *columns: Any) -> Query:
        words = macro(
            "hangman_words", self.dictionary.name, length=len(self.part), category=self.category
        )
        return select(*columns).select_from(words).where(*self._predicates())

    def _predicates(self) -> Iterator[Predicate]:
        known = Puzzle(self.part, self.tried).constraints(self.part)
        for position, letter in sorted(known.hits):
            yield func.substr(WORD, position, 1) == letter
        most = known.most | {(" ", self.part.count(" "))}
        yield from constraint_predicates(Constraints(most=most))

    def alphabetical(self) -> ColumnElement[str]:
        return Selection(self.dictionary, len(self.part)).alphabetical()

    def likeliest_first(self) -> Query:
        weight = self.weight.label("weight") if self.in_phrase else WEIGHT
        return self.query(WORD, DISPLAY, weight).order_by(weight.desc(), self.alphabetical())


def part_selections(
    dictionary: Dictionary, category: str | None, puzzle: Puzzle
) -> list[PartSelection]:
    """One for each part. For a phrase, a last one is for the whole of it."""
    in_phrase = len(puzzle.parts) > 1
    parts = puzzle.parts + [" ".join(puzzle.parts)] * in_phrase
    return [PartSelection(dictionary, category, part, puzzle.tried, in_phrase) for part in parts]


def fetch_parts(store: Store, selections: list[PartSelection]) -> list[Words]:
    with store.reading():
        if not selections[0].tried:
            # The first move's search may be cached, and another connection would take time.
            cached_openers(store, selections[0].dictionary.name)
        return [fetch_part(store, selection) for selection in selections]


def fetch_part(store: Store, selection: PartSelection) -> Words:
    """A listed phrase's key has its letters without the spaces."""
    return store.remembered(selection, lambda: _fetched(store, selection))


def _fetched(store: Store, selection: PartSelection) -> Words:
    columns: list[Any] = [
        func.string_agg(selection.alphabetical(), ""),
        func.string_agg(DISPLAY, "\n"),
        func.list(selection.weight),
    ]
    joined, displays, weights = store.rows(selection.query(*columns))[0]
    letters = (joined or "").replace(" ", "").encode("utf-32-le")
    keys = np.frombuffer(letters, f"<U{len(selection.part.replace(' ', ''))}")
    unordered = Words(
        selection.dictionary.profile,
        keys,
        np.array(displays.split("\n") if displays else [], object),
        np.array(weights or [], float),
        acceptance=np.ones(len(keys)),
        offensive=np.zeros(len(keys), bool),
    )
    return unordered.take(np.argsort(keys, kind="stable"))


def fetch_own_words(store: Store, dictionary: Dictionary, length: int | None) -> list[str]:
    """The dictionary's words that are not banned, by length and then in alphabetical order."""
    query = select(func.string_agg(WORD, " ")).select_from(tables.words)
    kept = [DICTIONARY == dictionary.name, WORD.not_in(banned_words(dictionary.name, None))]
    joined = store.value(query.where(*kept, *[LENGTH == length] * (length is not None)))
    keys = sorted(sorted(dictionary.profile.sort_key(joined or "").split()), key=len)
    return dictionary.profile.from_sort_key(" ".join(keys)).split()


def fetch_examples(store: Store, dictionary: Dictionary) -> str:
    """Words to learn the dictionary's spelling from, with spaces between."""
    ours = select(WORD).select_from(tables.words).where(DICTIONARY == dictionary.name)
    if dictionary.bundled:
        examples = ours.where(_ZIPF >= _LEAST_EXAMPLE_ZIPF)
    else:
        # Words are stored in order, so every so many of them are an even sample.
        first = ours.with_only_columns(func.min(_ROW)).correlate(None).scalar_subquery()
        one_in = math.ceil(dictionary.word_count / _MOST_EXAMPLES)
        examples = ours.where((_ROW - first) % max(one_in, 1) == 0)
    return store.value(select(func.string_agg(WORD, " ")).select_from(examples.subquery())) or ""
