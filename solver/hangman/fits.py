"""The secrets that a puzzle may still hide."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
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
        parts = fetched[:-1]
        for call in puzzle.wrong:
            parts = _without(parts, call.split(), puzzle)
        return cls(puzzle, parts, fetched[-1])

    @cached_property
    def unsolved(self) -> list[tuple[str, Words]]:
        """The parts that have a blank, unless only listed phrases fit."""
        pairs = zip(self.puzzle.parts, self.parts, strict=True)
        return [] if self._only_listed else [pair for pair in pairs if BLANK in pair[0]]

    @property
    def _only_listed(self) -> bool:
        return bool(self.listed) and not all(self.parts)

    def weight(self, unknown: Callable[[str], float] = lambda _: 0) -> float:
        """Of all the secrets, given what the dictionary's missing words weigh for each part."""
        pairs = zip(self.puzzle.parts, self.parts, strict=True)
        combined = math.prod(float(words.weights.sum()) + unknown(part) for part, words in pairs)
        return float(self.listed.weights.sum() + combined * (1 - self.called.weights.sum()))

    @cached_property
    def chance_listed(self) -> float:
        """The chance that the secret is one of the listed phrases."""
        listed = float(self.listed.weights.sum())
        return listed and listed / self.weight()

    @cached_property
    def called(self) -> Words:
        """The wrong calls that are still among the combinations, each weighing its chance there."""
        calls = self.listed.alike([call.replace(" ", "") for call in self.puzzle.wrong])
        chances = self._as_combined(calls)
        return replace(calls, weights=chances).take(np.flatnonzero(chances))

    @property
    def mixes(self) -> list[tuple[Words, float]]:
        """Shares to mix with the combinations, in order: wrong calls out, and listed phrases in."""
        called = float(self.called.weights.sum())
        mixes = (self.called, -called / max(1 - called, 1e-9)), (self.listed, self.chance_listed)
        return [(wholes, share) for wholes, share in mixes if share]

    def words_of(self, part: int) -> Words:
        """A part's words, each weighing the chance of all the secrets that have it there."""
        words = self.parts[part]
        for wholes, share in self.mixes:
            theirs = words.alike([self._split(whole)[part] for whole in wholes.all_words()])
            both = words.joined(theirs)
            chances = np.bincount(both.rows_of(theirs), wholes.chances * share, len(both))
            np.add.at(chances, both.rows_of(words), words.chances * (1 - share))
            words = replace(both, weights=chances.clip(0))
        return words

    @cached_property
    def count(self) -> int:
        if self._only_listed:
            return len(self.listed)
        combined = math.prod(len(words) for _, words in self.unsolved) - len(self.called)
        return combined + int(np.count_nonzero(self._as_combined(self.listed) == 0))

    def _as_combined(self, wholes: Words) -> NDArray[np.float64]:
        """Each phrase's chance among the combinations, which is 0 if it is none of them."""
        phrases = list(map(self._split, wholes.all_words()))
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
        is_open = [BLANK in part for part in self.puzzle.parts for _ in part]
        for call in self.called.letters[:, is_open]:
            is_other = (letters != call).any(axis=1)
            letters, chances = letters[is_other], chances[is_other] / chances[is_other].sum()
        if not self.listed:
            return letters, chances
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


def _without(parts: list[Words], call: list[str], puzzle: Puzzle) -> list[Words]:
    """A wrong call rules a part's word out only where the other parts have no choice."""
    rows = [words.rows_of(words.alike([word]))[0] for words, word in zip(parts, call, strict=True)]
    open_parts = [at for at, part in enumerate(puzzle.parts) if BLANK in part]
    with_choice = [at for at in open_parts if len(parts[at]) > 1]
    is_shown = all(BLANK in part or part == x for part, x in zip(puzzle.parts, call, strict=True))
    if len(with_choice) > 1 or not is_shown or any(rows[at] < 0 for at in open_parts):
        return parts
    return [
        words.take(np.arange(len(words)) != rows[at])
        if at in (with_choice or open_parts)
        else words
        for at, words in enumerate(parts)
    ]
