"""Guessing at a word that the dictionary lacks, from how its other words are spelled.

Their n-grams become a smoothed model of the next letter. A beam search finds
the likeliest ways to fill the blanks, and a letter's chance is its share of those.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.hangman.rules import BLANK
from solver.hangman.words import fetch_examples

#: What marks the start and the end of a word in an n-gram. Both sort before every letter.
START, END = "\x01", "\x02"
#: How many partial words the search keeps.
_BEAM = 200
#: What each seen n-gram gives up to the shorter ones (Kneser-Ney's discount).
_DISCOUNT = 0.85
#: An n-gram must fit in so many bits: six letters of a Latin alphabet, fewer of a large one.
_GRAM_BITS = 31
#: What the words that a dictionary lacks weigh in all, beside its own words' 1. This and the next
#: two fit real games' secrets best, of which the bundled dictionaries lack one in fifty.
UNKNOWN_WEIGHT = 0.01
#: Against such a word, how often a try misses; and the most blanks that each risk all the lives.
_MISS, _RISKY_BLANKS = 0.75, 3


def chance_by_spelling(blanks: int, lives: int) -> float:
    """Roughly, the chance of winning against a word that the dictionary lacks."""
    return float((1 - _MISS**lives) ** min(blanks, _RISKY_BLANKS))


class SpellingModel:
    """A state is a run of letters that has been seen; each gives the next letter's chances."""

    def __init__(self, alphabet: str, words: str) -> None:
        """`words` has a space between each two."""
        self.symbols = "".join(sorted(START + END + alphabet))
        size = len(self.symbols)
        order = min(6, max(2, int(_GRAM_BITS / math.log2(size))))
        grams, counts = np.unique(self._grams(words, order), return_counts=True)
        levels = [(grams.astype(np.int64), counts.astype(np.float32))]
        for length in range(order - 1, 0, -1):
            # A shorter n-gram counts once for each letter that it has been seen after.
            shorter, after = np.unique(levels[0][0] % size**length, return_counts=True)
            levels.insert(0, (shorter, after.astype(np.float32)))
        self._build(levels, size)

    def _grams(self, words: str, order: int) -> NDArray[Any]:
        """Every run of `order` symbols of the padded words, as a number with a digit for each."""
        padding = START * (order - 1)
        number_of = np.zeros(ord(self.symbols[-1]) + 1, np.uint32)
        number_of[_codes(self.symbols)] = np.arange(len(self.symbols))
        text = number_of[_codes(padding + words.replace(" ", END + padding) + END)]
        grams = np.zeros(len(text) - order + 1, np.uint32)
        for place in range(order):
            grams *= len(self.symbols)
            grams += text[place : place + len(grams)]
        # A run that ends in padding lies across two words.
        within: NDArray[Any] = grams[text[order - 1 :] != number_of[ord(START)]]
        return within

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
        return self._filled(part, tried)[0]

    def chance_of(self, part: str, tried: str) -> float:
        """The share of all words, known or not, that fit the part."""
        return self._filled(part, tried)[1]

    def _filled(self, part: str, tried: str) -> tuple[dict[str, float], float]:
        untried = np.array(
            [at for at, s in enumerate(self.symbols) if s not in START + END + tried]
        )
        if not len(untried):
            return {}, 0
        states, chances = np.array([self.start]), np.ones(1)
        holds = np.zeros((1, len(untried)), bool)
        for character in part + END:
            if character == BLANK:
                grown = (chances[:, None] * self.chances[states][:, untried]).ravel()
                kept = np.argpartition(-grown, min(_BEAM, len(grown)) - 1)[:_BEAM]
                rows, letters = np.divmod(kept, len(untried))
                states, chances = self.following[states[rows], untried[letters]], grown[kept]
                # The kept fillings stand for the dropped ones too.
                chances *= grown.sum() / chances.sum()
                holds = holds[rows]
                holds[np.arange(len(rows)), letters] = True
            elif character in self.symbols:  # A cluster that no word has tells nothing.
                symbol = self.symbols.index(character)
                chances = chances * self.chances[states, symbol]
                states = self.following[states, symbol]
        shares = chances @ holds / chances.sum()
        pairs = zip(untried, shares.tolist(), strict=True)
        return {self.symbols[at]: share for at, share in pairs}, float(chances.sum())


def spelling_model(store: Store, dictionary: Dictionary) -> SpellingModel:
    return store.remembered(
        (SpellingModel, dictionary),
        lambda: SpellingModel(dictionary.profile.alphabet, fetch_examples(store, dictionary)),
    )


def _runs(ascending: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The distinct values, and each value's place among them."""
    starts = np.diff(ascending, prepend=-1) > 0
    return ascending[starts], np.cumsum(starts) - 1


def _codes(text: str) -> NDArray[np.int32]:
    return np.frombuffer(text.encode("utf-32-le"), "<i4")
