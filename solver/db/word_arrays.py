"""The words that a query selects, as arrays, for the work that compares words in pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import func

from solver.db.file.store import Store
from solver.db.tables import ACCEPTANCE, DISPLAY, SOURCES, WEIGHT, WORD
from solver.db.words import Selection
from solver.language import Language

_LIKELY = 5
#: In a list of likely words, an offensive one comes after those with this share of its chance.
_ABOUT_EQUAL = 0.5


@dataclass(frozen=True)
class LikelyWord:
    word: str
    display: str
    probability: float


@dataclass(frozen=True, eq=False)
class Words:
    """Words of one length, in alphabetical order. Games share them, so nothing changes them."""

    language: Language
    #: The words' sort keys. A key swaps each letter for one other, so it gives the same marks
    #: as its word, and NumPy's own order is then the language's.
    keys: NDArray[np.str_]
    displays: NDArray[np.object_]
    weights: NDArray[np.float64]
    acceptance: NDArray[np.float64]
    #: Such a word is never a probe, and is suggested only as a board's likeliest candidate.
    offensive: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.keys)

    @property
    def letters(self) -> NDArray[np.int32]:
        return letters_of(self.keys)

    @cached_property
    def chances(self) -> NDArray[np.float64]:
        """Each word's chance of being the secret, given that one of these is."""
        chances: NDArray[np.float64] = self.weights / (self.weights.sum() or 1)
        return chances

    def word(self, row: int) -> str:
        return self.language.from_sort_key(str(self.keys[row]))

    def all_words(self) -> list[str]:
        return self.language.from_sort_key(" ".join(self.keys.tolist())).split()

    def likeliest(self, count: int = _LIKELY) -> list[LikelyWord]:
        standing = self.chances * np.where(self.offensive, _ABOUT_EQUAL, 1)
        return [
            LikelyWord(self.word(row), self.displays[row], round(float(self.chances[row]), 9))
            for row in np.argsort(-standing, kind="stable")[:count]
        ]

    def take(self, rows: NDArray[Any]) -> "Words":
        return Words(self.language, *(column[rows] for column in self._columns))

    def alike(self, words: Sequence[str]) -> "Words":
        """Any words of this language and length, in the order given, as sure to be accepted."""
        keys = np.array([self.language.sort_key(word) for word in words], self.keys.dtype)
        ones, offensive = np.ones(len(words)), np.zeros(len(words), bool)
        return Words(self.language, keys, np.array(words, object), ones, ones, offensive)

    def joined(self, *others: "Words") -> "Words":
        """Each word once, as the first list to have it gives it."""
        columns = zip(self._columns, *(other._columns for other in others), strict=True)
        whole = Words(self.language, *map(np.concatenate, columns))
        return whole.take(np.unique(whole.keys, return_index=True)[1])

    def rows_of(self, others: "Words") -> NDArray[np.intp]:
        """Where each of the other words is among these, or -1."""
        if not len(self):
            return np.full(len(others), -1)
        rows = np.searchsorted(self.keys, others.keys).clip(max=len(self) - 1)
        return np.where(self.keys[rows] == others.keys, rows, -1)

    @property
    def _columns(self) -> tuple[NDArray[Any], ...]:
        return self.keys, self.displays, self.weights, self.acceptance, self.offensive


def letters_of(keys: NDArray[np.str_]) -> NDArray[np.int32]:
    """One row of code points for each word."""
    return keys.view(np.int32).reshape(len(keys), keys.itemsize // 4)


def fetch_words(store: Store, words: Selection) -> Words:
    return store.remembered(words, lambda: _fetched(store, words))


def _fetched(store: Store, words: Selection) -> Words:
    # One row of aggregates crosses into Python several times faster than a row for each word.
    columns: list[Any] = [
        words.alphabetical(func.string_agg(WORD, "")),
        func.string_agg(DISPLAY, "\n"),
        func.list(WEIGHT),
        func.list(ACCEPTANCE),
        func.list(func.solver_core.is_offensive(SOURCES)),
    ]
    joined, displays, weights, acceptance, offensive = store.rows(words.query(*columns))[0]
    keys = np.frombuffer((joined or "").encode("utf-32-le"), f"<U{words.length}")
    unordered = Words(
        words.dictionary.profile,
        keys,
        np.array(displays.split("\n") if displays else [], object),
        np.array(weights or [], float),
        np.array(acceptance or [], float),
        np.array(offensive or [], bool),
    )
    return unordered.take(np.argsort(keys, kind="stable"))
