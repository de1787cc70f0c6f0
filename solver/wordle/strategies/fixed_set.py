"""The best set of first guesses that are played whatever their marks."""

from collections.abc import Sequence

import numpy as np

from solver.db.word_arrays import Words
from solver.messages.games import Say
from solver.progress import Progress
from solver.wordle.arrays.choice import PRECISION, Guesses, Secrets, lowest
from solver.wordle.arrays.marks import Floats, Integers, marks_matrix, rank_costs, ranked
from solver.wordle.arrays.shortlist import promising
from solver.wordle.results import ScoredWord
from solver.wordle.situation import Situation
from solver.wordle.strategies.look_ahead import cost_of_rank

# These take a few seconds. Sets of about equal worth abound, so more effort gains under 1%.
_SECRETS, _GUESSES, _CLIMBS = 4000, 6000, 64
#: Every guess is tried on so many pairs of secrets, and the best few then on all the secrets.
_PAIRS, _FINALISTS = 1500, 24


def best_set(
    start: Situation, count: int, kept: Sequence[str], progress: Progress
) -> list[ScoredWord]:
    """Each score is the chance that the next guess solves a board, after the words so far."""
    board, probes = start.candidates[0].words, start.probes
    secrets = Secrets.among(board).thinned(_SECRETS)
    words = probes.alike(kept).joined(
        probes.take(promising(Guesses.among(probes, [board]), [secrets], _GUESSES))
    )
    fixed = words.rows_of(words.alike(kept)).tolist()
    search, count = _Search(words, secrets), min(count, len(words))
    firsts = search.best_with(fixed, _CLIMBS * 3)[::3]
    found = []
    for done, first in enumerate(firsts):
        progress(Say.finding_set(), done / len(firsts))
        found.append(search.climbed([*fixed, first][:count], count, len(fixed)))
    rows = min(found, key=search.cost, default=fixed)
    ordered, free = list(fixed), set(rows) - set(fixed)
    while free:  # The most telling first, for the player who stops early.
        ordered.append(min(sorted(free), key=lambda row: search.cost([*ordered, row])))
        free.remove(ordered[-1])
    return _scored(words.take(np.array(ordered, int)), board, start.probes)


def _scored(chosen: Words, board: Words, listed: Words) -> list[ScoredWord]:
    secrets, rows = Secrets.among(board), listed.rows_of(chosen)
    marks, is_next = marks_matrix(chosen.letters, secrets.letters), np.arange(len(secrets)) == 0
    return [
        ScoredWord(
            word,
            listed.displays[rows[at]] if rows[at] >= 0 else word,
            round(float(rank_costs(_parts(marks[: at + 1])[None], secrets.weights, is_next)[0]), 6),
        )
        for at, word in enumerate(chosen.all_words())
    ]


def _parts(marks: Integers) -> Integers:
    """A number for each secret, which is the same for those that all the rows mark alike."""
    parts = np.zeros(marks.shape[1], np.int64)
    for row in marks:
        parts = np.unique(parts * (int(row.max()) + 1) + row, return_inverse=True)[1]
    return parts


class _Search:
    """Hill-climbing: one word at a time gives way to the best that goes with the others."""

    def __init__(self, words: Words, secrets: Secrets) -> None:
        self._marks, self._weights = marks_matrix(words.letters, secrets.letters), secrets.weights
        self._by_secret = np.ascontiguousarray(self._marks.T)
        self._rank_cost = cost_of_rank(len(secrets))
        self._answers: dict[frozenset[int], int] = {}

    def cost(self, rows: Sequence[int]) -> float:
        """The further guesses that are expected after these."""
        return float(self._costs(_parts(self._marks[list(rows)])[None])[0])

    def climbed(self, rows: list[int], count: int, fixed: int) -> list[int]:
        while len(rows) < count:
            rows.append(self._best(rows))
        while True:
            swaps = (rows[:at] + rows[at + 1 :] for at in range(fixed, count))
            better = ([*others, self._best(others)] for others in swaps)
            if not (found := next((s for s in better if self.cost(s) < self.cost(rows)), None)):
                return rows
            rows = found

    def best_with(self, rows: Sequence[int], count: int) -> list[int]:
        parts = _parts(self._marks[list(rows)])
        confused = self._confused(parts)
        confused[list(rows)] = np.inf
        tried = lowest(confused, min(max(count, _FINALISTS), len(confused) - len(rows)))
        costs = self._costs(parts * (int(self._marks.max()) + 1) + self._marks[tried])
        return list(map(int, tried[lowest(costs, count)]))

    def _best(self, rows: Sequence[int]) -> int:
        if (key := frozenset(rows)) not in self._answers:
            self._answers[key] = self.best_with(rows, 1)[0]
        return self._answers[key]

    def _confused(self, parts: Integers) -> Floats:
        """For each guess, how many of the likeliest neighbours within a part it marks alike."""
        ((_, (columns,), (ranks,)),) = ranked(parts[None])
        later = np.flatnonzero(ranks)
        later = later[lowest(-self._weights[columns[later]], _PAIRS)]
        alike = self._by_secret[columns[later]] == self._by_secret[columns[later - 1]]
        counts: Floats = alike.sum(axis=0, dtype=np.uint16).astype(float)
        return counts

    def _costs(self, parts: Integers) -> Floats:
        return rank_costs(parts, self._weights, self._rank_cost).round(PRECISION)
