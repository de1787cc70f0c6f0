"""The secrets that a puzzle may still hide."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.db.word_arrays import Words
from solver.hangman.rules import BLANK, Puzzle


@dataclass(frozen=True)
class Fits:
    """A secret is any combination of its parts' words, or else a phrase that a category lists."""

    puzzle: Puzzle
    parts: list[Words]
    listed: Words

    @classmethod
    def of(cls, puzzle: Puzzle, fetched: list[Words]) -> "Fits":
        """From the words of `part_selections`."""
        if len(fetched) == 1:
            return cls(puzzle, fetched, fetched[0].take(np.arange(0)))
        return cls(puzzle, fetched[:-1], fetched[-1])

    @cached_property
    def unsolved(self) -> list[tuple[str, Words]]:
        """The parts that have a blank, unless only listed phrases fit."""
        pairs = zip(self.puzzle.parts, self.parts, strict=True)
        return [] if self._only_listed else [pair for pair in pairs if BLANK in pair[0]]

    @property
    def _only_listed(self) -> bool:
        return bool(self.listed) and not all(self.parts)

    @cached_property
    def chance_listed(self) -> float:
        """The chance that the secret is one of the listed phrases."""
        listed = float(self.listed.weights.sum())
        return listed and listed / (listed + math.prod(float(p.weights.sum()) for p in self.parts))

    @cached_property
    def count(self) -> int:
        if self._only_listed:
            return len(self.listed)
        combined = math.prod(len(words) for _, words in self.unsolved)
        return combined + int(np.count_nonzero(self._listed_as_combined == 0))

    @cached_property
    def _listed_as_combined(self) -> NDArray[np.float64]:
        """Each listed phrase's chance among the combinations, which is 0 if it is none of them."""
        phrases = [self._split(self.listed.word(row)) for row in range(len(self.listed))]
        chances = np.ones(len(phrases))
        for words, column in zip(self.parts, zip(*phrases, strict=True), strict=False):
            chances *= np.append(words.chances, 0)[words.rows_of(words.alike(column))]
        return chances

    def _split(self, letters: str) -> tuple[str, ...]:
        ends = np.cumsum([0, *map(len, self.puzzle.parts)]).tolist()
        return tuple(letters[start:end] for start, end in pairwise(ends))

    def as_one_word(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """Every secret's letters, less those of solved parts, as a row; and its weight."""
        parts = [words for _, words in self.unsolved]
        if len(self.parts) == 1:
            return parts[0].letters, parts[0].weights
        if not parts:
            return self.listed.letters, self.listed.weights
        picks = np.indices([len(words) for words in parts]).reshape(len(parts), -1)
        pairs = list(zip(parts, picks, strict=True))
        letters = np.hstack([words.letters[rows] for words, rows in pairs])
        chances = np.prod([words.chances[rows] for words, rows in pairs], axis=0)
        if not self.listed:
            return letters, chances
        is_open = [BLANK in part for part in self.puzzle.parts for _ in part]
        rows, same = np.unique(
            np.vstack([letters, self.listed.letters[:, is_open]]), axis=0, return_inverse=True
        )
        both = [chances * (1 - self.chance_listed), self.listed.chances * self.chance_listed]
        return rows, np.bincount(same.ravel(), np.concatenate(both))

    def after(self, letter: str, later: Puzzle) -> "Fits":
        """What still fits once a letter has been tried. SQL would find the same."""

        def narrowed(words: Words, part: str) -> Words:
            places = words.letters == ord(words.language.sort_key(letter))
            return words.take(np.flatnonzero((places == [x == letter for x in part]).all(axis=1)))

        parts = [narrowed(*pair) for pair in zip(self.parts, later.parts, strict=True)]
        return Fits(later, parts, narrowed(self.listed, "".join(later.parts)))
