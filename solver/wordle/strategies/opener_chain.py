"""A chain of openers that share no letter, for the strategies that compare words in pairs."""

from collections.abc import Sequence

import numpy as np

from solver.db.situation import Situation
from solver.wordle.arrays.choice import OPENER, Guesses, Secrets, lowest
from solver.wordle.arrays.marks import Integers, marks_matrix, winning_marks
from solver.wordle.arrays.screening import promising
from solver.wordle.results import ScoredWord
from solver.wordle.strategies.part_scores import PartScore

#: How many words are tried in all, when looking whether a chain can still be completed.
_MOST_TRIES = 30_000


def chain_of_openers(
    start: Situation, firsts: Sequence[ScoredWord], part_score: PartScore, count: int
) -> list[ScoredWord]:
    """Each word splits best together with those before, of those that leave room for the rest."""
    probes, board = start.probes, start.candidates[0].words
    guesses, secrets = Guesses.among(probes, [board]), Secrets.among(board).thinned(OPENER.secrets)
    first_letters, rows = (
        probes.alike([each.word for each in firsts]).letters,
        np.arange(len(probes)),
    )
    first, count = _Room(probes.letters).choose(first_letters, rows, count)
    chain, last = [firsts[first]], first_letters[first]
    parts, radix = np.zeros(len(secrets), np.int64), winning_marks(start.state.rules.length) + 1
    while len(chain) < count and len(rows := _apart(probes.letters, rows, last)):
        marks = marks_matrix(last[None], secrets.letters)[0]
        parts = np.unique(parts * radix + marks, return_inverse=True)[1]
        tried = rows[promising(guesses.take(rows), [secrets], OPENER.cells // len(secrets))]
        scores = part_score(
            parts * radix + marks_matrix(probes.letters[tried], secrets.letters), secrets
        )
        order = lowest(-scores, len(scores))
        at, _ = _Room(probes.letters).choose(probes.letters[tried[order]], rows, count - len(chain))
        row, score = int(tried[order[at]]), round(float(scores[order[at]]), 6)
        chain.append(ScoredWord(probes.word(row), probes.displays[row], score))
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
