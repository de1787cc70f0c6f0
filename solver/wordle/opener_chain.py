"""A chain of openers that share no letter, for the strategies that compare words in pairs."""

from collections.abc import Sequence

import numpy as np

from solver.db.word_arrays import letters_of
from solver.wordle.patterns import Integers, patterns, winning_pattern
from solver.wordle.pools import OPENER, lowest
from solver.wordle.position import Position
from solver.wordle.results import ScoredWord
from solver.wordle.screening import promising
from solver.wordle.splits import SplitScore

#: How many words are tried in all, when looking whether a chain can still be completed.
_MOST_TRIES = 30_000


def chain_of_openers(
    position: Position, firsts: Sequence[ScoredWord], split_score: SplitScore, count: int
) -> list[ScoredWord]:
    """Each word splits best together with those before, of those that leave room for the rest."""
    probes = position.fetch(position.probes)
    _, guesses = position.pool([probes])
    secrets = position.candidates[0].secrets.thinned(OPENER.secrets)
    keys = np.array([probes.language.sort_key(first.word) for first in firsts])
    rows = np.arange(len(probes))
    first, count = _Room(probes.letters).choose(letters_of(keys), rows, count)
    chain, last = [firsts[first]], letters_of(keys)[first]
    parts, radix = np.zeros(len(secrets), np.int64), winning_pattern(position.rules.length) + 1
    while len(chain) < count and len(rows := _apart(probes.letters, rows, last)):
        marks = patterns(last[None], secrets.letters)[0]
        parts = np.unique(parts * radix + marks, return_inverse=True)[1]
        tried = rows[promising(guesses.take(rows), [secrets], OPENER.cells // len(secrets))]
        scores = split_score(
            parts * radix + patterns(probes.letters[tried], secrets.letters), secrets
        )
        order = lowest(-scores, len(scores))
        at, _ = _Room(probes.letters).choose(probes.letters[tried[order]], rows, count - len(chain))
        row, score = int(tried[order[at]]), round(float(scores[order[at]]), 6)
        chain.append(ScoredWord(probes.word(row), probes.display(row), score))
        last = probes.letters[row]
    return chain


def _apart(words: Integers, rows: Integers, word: Integers) -> Integers:
    """The rows whose words have none of the word's letters."""
    apart: Integers = rows[~(words[rows, :, None] == word).any(axis=(1, 2))]
    return apart


class _Room:
    """Finds how long a chain a word can start. The best words often use up the vowels."""

    def __init__(self, words: Integers) -> None:
        self._words, self._tries = words, 0

    def choose(self, choices: Integers, rows: Integers, wanted: int) -> tuple[int, int]:
        """The first of the choices to start the longest chain, and its length, up to `wanted`."""
        chosen, longest = 0, 1
        for at, word in enumerate(choices):
            if longest == wanted or self._tries > _MOST_TRIES:
                break
            self._tries += 1
            rest = _apart(self._words, rows, word)
            length = 1 + (self.choose(self._words[rest], rest, wanted - 1)[1] if len(rest) else 0)
            if length > longest:
                chosen, longest = at, length
        return chosen, longest
