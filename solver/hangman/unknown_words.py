"""Guessing at a word that the dictionary lacks, from how its other words are spelled.

The n-grams that SQL counts become a smoothed model of the next letter. A beam search finds
the likeliest ways to fill the blanks, and a letter's chance is its share of those.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.letter_tallies import END, START, ngram_counts
from solver.rules.hangman import BLANK

#: How many partial words the search keeps.
_BEAM = 200
#: What each seen n-gram gives up to the shorter ones (Kneser-Ney's discount).
_DISCOUNT = 0.85
#: An n-gram must fit in so many bits: six letters of a Latin alphabet, fewer of a large one.
_GRAM_BITS = 31
#: A larger dictionary is sampled down to about this many words, so that a move stays quick.
_MOST_WORDS = 300_000


class SpellingModel:
    """A state is a run of letters that has been seen; each gives the next letter's chances."""

    def __init__(self, store: Store, dictionary: Dictionary) -> None:
        self.symbols = "".join(sorted(START + END + dictionary.profile.alphabet))
        size = len(self.symbols)
        order = min(6, max(2, int(_GRAM_BITS / math.log2(size))))
        one_in = math.ceil(dictionary.word_count / _MOST_WORDS)
        joined, counts = store.rows(ngram_counts(dictionary.name, order, one_in))[0]
        number_of = np.zeros(ord(self.symbols[-1]) + 1, np.int32)
        number_of[_codes(self.symbols)] = np.arange(size)
        symbols = number_of[_codes(joined)].reshape(-1, order)
        grams = symbols @ size ** np.arange(order - 1, -1, -1)
        by_gram = np.argsort(grams)
        levels = [(grams[by_gram], np.array(counts, np.float32)[by_gram])]
        for length in range(order - 1, 0, -1):
            # A shorter n-gram counts once for each letter that it has been seen after.
            shorter, after = np.unique(levels[0][0] % size**length, return_counts=True)
            levels.insert(0, (shorter, after.astype(np.float32)))
        self._build(levels, size)

    def _build(self, levels: list[tuple[NDArray[Any], NDArray[Any]]], size: int) -> None:
        """Each level's states inherit from the state that is one letter shorter."""
        contexts, rows_of = zip(*(_runs(grams // size) for grams, _ in levels), strict=True)
        offsets = np.cumsum([0, *map(len, contexts)])
        self.chances = np.full((offsets[-1], size), 1 / size, np.float32)
        self.following = np.zeros((offsets[-1], size), np.int32)
        for level, (grams, counts) in enumerate(levels):
            rows = slice(offsets[level], offsets[level + 1])
            if level:
                suffixes = contexts[level] % size ** (level - 1)
                shorter = offsets[level - 1] + np.searchsorted(contexts[level - 1], suffixes)
                self.chances[rows] = self.chances[shorter]
                self.following[rows] = self.following[shorter]
            row, symbol = rows_of[level], grams % size
            totals = np.bincount(row, counts)
            self.chances[rows] *= (_DISCOUNT * np.bincount(row) / totals)[:, None]
            self.chances[rows][row, symbol] += (counts - _DISCOUNT) / totals[row]
            if level + 1 < len(levels):
                longer = contexts[level + 1]
                before = np.searchsorted(contexts[level], longer // size).clip(max=len(totals) - 1)
                seen = np.flatnonzero(contexts[level][before] == longer // size)
                self.following[rows][before[seen], longer[seen] % size] = offsets[level + 1] + seen
        # The padding sorts first, so the first of the longest states is the start of a word.
        self.start = offsets[-2]

    def letter_chances(self, part: str, tried: str) -> dict[str, float]:
        """Each untried letter's chance of being in one of the part's blanks."""
        untried = np.array(
            [at for at, s in enumerate(self.symbols) if s not in START + END + tried]
        )
        if not len(untried):
            return {}
        states, chances = np.array([self.start]), np.ones(1)
        holds = np.zeros((1, len(untried)), bool)
        for character in part + END:
            if character == BLANK:
                grown = (chances[:, None] * self.chances[states][:, untried]).ravel()
                kept = np.argpartition(-grown, min(_BEAM, len(grown)) - 1)[:_BEAM]
                rows, letters = np.divmod(kept, len(untried))
                states, chances = self.following[states[rows], untried[letters]], grown[kept]
                holds = holds[rows]
                holds[np.arange(len(rows)), letters] = True
            elif character in self.symbols:  # A cluster that no word has tells nothing.
                symbol = self.symbols.index(character)
                chances = chances * self.chances[states, symbol]
                states = self.following[states, symbol]
        shares = chances @ holds / chances.sum()
        return {self.symbols[at]: float(share) for at, share in zip(untried, shares, strict=True)}


def spelling_model(store: Store, dictionary: Dictionary) -> SpellingModel:
    return store.remembered((SpellingModel, dictionary), lambda: SpellingModel(store, dictionary))


def _runs(ascending: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The distinct values, and each value's place among them."""
    starts = np.diff(ascending, prepend=-1) > 0
    return ascending[starts], np.cumsum(starts) - 1


def _codes(text: str) -> NDArray[np.int32]:
    return np.frombuffer(text.encode("utf-32-le"), "<i4")
