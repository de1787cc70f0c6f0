"""The words that a query selects, as arrays, for the work that compares words in pairs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import func

from solver.db.selection import Selection
from solver.db.store import Store
from solver.db.tables import ACCEPTANCE, DISPLAY, WEIGHT
from solver.language import Language

_LIKELY = 5


@dataclass(frozen=True)
class LikelyWord:
    word: str
    display: str
    probability: float


@dataclass(frozen=True)
class Words:
    """Words of one length, in alphabetical order."""

    language: Language
    #: The words' sort keys. A key swaps each letter for one other, so it gives the same marks
    #: as its word, and NumPy's own order is then the language's.
    keys: NDArray[np.str_]
    weights: NDArray[np.float64]
    acceptance: NDArray[np.float64]
    _displays: str
    _order: NDArray[np.intp]

    def __len__(self) -> int:
        return len(self.keys)

    @property
    def letters(self) -> NDArray[np.int32]:
        return letters_of(self.keys)

    def word(self, row: int) -> str:
        return self.language.from_sort_key(str(self.keys[row]))

    def all_words(self) -> list[str]:
        return self.language.from_sort_key(" ".join(self.keys.tolist())).split()

    def display(self, row: int) -> str:
        return self._display_list[int(self._order[row])]

    def row_of(self, word: str) -> int | None:
        key = self.language.sort_key(word)
        row = int(np.searchsorted(self.keys, key))
        return row if row < len(self) and self.keys[row] == key else None

    def likeliest(self, weights: NDArray[Any]) -> list[LikelyWord]:
        total = weights.sum()
        return [
            LikelyWord(self.word(row), self.display(row), round(float(weights[row] / total), 9))
            for row in np.argsort(-weights, kind="stable")[:_LIKELY]
        ]

    @cached_property
    def _display_list(self) -> list[str]:
        return self._displays.split("\n")


def letters_of(keys: NDArray[np.str_]) -> NDArray[np.int32]:
    """One row of code points for each word."""
    return keys.view(np.int32).reshape(len(keys), keys.itemsize // 4)


def fetch_words(store: Store, words: Selection) -> Words:
    # One row of aggregates crosses into Python several times faster than a row for each word.
    columns: list[Any] = [
        func.string_agg(words.alphabetical(), ""),
        func.string_agg(DISPLAY, "\n"),
        func.list(WEIGHT),
        func.list(ACCEPTANCE),
    ]
    joined, displays, weights, acceptance = store.rows(words.query(*columns))[0]
    keys = np.frombuffer((joined or "").encode("utf-32-le"), f"<U{words.length}")
    order = np.argsort(keys, kind="stable")
    return Words(
        words.dictionary.profile,
        keys[order],
        np.array(weights or [], float)[order],
        np.array(acceptance or [], float)[order],
        displays or "",
        order,
    )
