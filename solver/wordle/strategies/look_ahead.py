"""What a guess costs on one board: estimated from its parts, or by playing on.

Everything is a cost in guesses. The constants were tuned by playing Termo, Wordle Türkçe and
Wordle; results change little within a factor of two of each.
"""

from functools import cache, cached_property

import numpy as np

from solver.threads import in_threads
from solver.wordle.arrays.choice import PRECISION, Choice, Guesses, Secrets
from solver.wordle.arrays.marks import (
    Floats,
    Integers,
    marks_matrix,
    rank_costs,
    ranked,
    winning_marks,
)
from solver.wordle.arrays.shortlist import TileBits

#: A guess that the game refuses spends no turn, but is worth this much to avoid.
REFUSAL = 0.5
#: What doubling a word's rank in its part adds to the guesses that find it.
GROWTH = 0.17
#: About how many times as many words one more guess can sort out, normally and in hard mode.
REACH, HARD_REACH = 18.0, 5.0
#: So many guesses left that none of the words is at risk.
PLENTY = 99
#: With fewer secrets, NumPy's calls are too short for threads to overlap.
_WORTH_THREADS = 1000


def cost_of_rank(count: int, left: int = PLENTY, hard: bool = False, loss: float = 0) -> Floats:
    """The further guesses that find the first, second, ... likeliest word of a part."""
    rank = np.arange(1, count + 1)
    guesses = np.minimum(rank, 2 + GROWTH * np.log2(rank / 2))
    # Trying the words in order finds the first `left` in time.
    beyond = np.maximum(rank - left, 0)
    reach = (HARD_REACH if hard else REACH) ** (left - 1.0)
    risk = (rank > left) if left < 2 else 1 - np.exp(-((beyond / reach) ** 2))
    costs: Floats = guesses + loss * risk
    return costs


def refusal_costs(guesses: Guesses) -> Floats:
    # A word that turns out to be the secret is accepted, whatever the estimate said.
    costs: Floats = REFUSAL * (1 - guesses.acceptance) * (1 - guesses.chances.max(axis=0))
    return costs


class Board:
    """The guesses that one board needs after each guess, with the penalty for losing."""

    def __init__(self, choice: Choice, secrets: Secrets, left: int) -> None:
        self._choice, self._secrets, self._left = choice, secrets, left
        guesses, count = choice.guesses, len(secrets)
        self._matrix = marks_matrix(guesses.letters, secrets.letters)
        winners, won = _wins(self._matrix, secrets)
        next_costs = cost_of_rank(count, left - 1, choice.hard, choice.loss)
        by_rank = np.column_stack([next_costs, np.arange(count) > 0])
        #: `doubt` is the chance that the likeliest word after the guess is not the secret.
        self.estimates, self.doubt = rank_costs(self._matrix, secrets.weights, by_rank).T
        self.estimates[winners] -= next_costs[0] * secrets.weights[won]
        #: Whether a guess gives the same marks for every secret, and wins none.
        self.idle = (self._matrix == self._matrix[:, :1]).all(axis=1) & ~guesses.chances.any(axis=0)

    @property
    def floors(self) -> Floats:
        """What each guess would cost if one more always told the words of a part apart."""
        weights, by_rank = self._secrets.weights, np.arange(1.0, len(self._secrets) + 1).clip(max=2)
        floors = rank_costs(self._matrix, weights, by_rank)
        winners, won = _wins(self._matrix, self._secrets)
        floors[winners] -= weights[won]
        return floors

    def looked_ahead(self, rows: Integers, depth: int) -> Floats:
        """Better figures than `estimates` for a few guesses, by playing so many more turns."""
        if len(self._secrets) < 3:
            return np.take(self.estimates, rows)
        columns, follow_ups = np.arange(len(self._secrets)), self._follow_ups

        def cost(row: int) -> float:
            return follow_ups.cost(columns, 0, self._matrix[row], self._left - 1, depth)

        each = in_threads if len(columns) >= _WORTH_THREADS else map
        return np.array(list(each(cost, rows.tolist())))

    @cached_property
    def _follow_ups(self) -> "_FollowUps":
        return _FollowUps(self._choice, self._secrets)


def _wins(matrix: Integers, secrets: Secrets) -> tuple[Integers, Integers]:
    """The rows and columns where a guess is the secret."""
    winning = winning_marks(secrets.letters.shape[1])
    return np.divmod(np.flatnonzero(matrix == winning), matrix.shape[1])


class _FollowUps:
    """What a guess's parts cost when each gets its own best next guess."""

    def __init__(self, choice: Choice, secrets: Secrets) -> None:
        guesses, count = choice.follow_ups, len(secrets)
        self._secrets, self._hard = secrets, choice.hard
        self._winning = winning_marks(secrets.letters.shape[1])
        self._tried = choice.effort.tried
        self._matrix = marks_matrix(guesses.letters, secrets.letters)
        self._refusals = refusal_costs(guesses)
        self._tile_bits = TileBits(guesses.letters, secrets.letters)
        self._cost_of_rank = cache(lambda left: cost_of_rank(count, left, choice.hard, choice.loss))
        #: Each secret's own row among the guesses, or -1.
        self._row_of = np.full(count, -1)
        rows, columns = _wins(self._matrix, secrets)
        self._row_of[columns] = rows

    def cost(
        self, columns: Integers, parts: Integers | int, marks: Integers, left: int, depth: int
    ) -> float:
        """The further cost of some secrets, which were in these parts and then got these marks."""
        unsolved = marks != self._winning
        labels = (np.int64(self._winning + 1) * parts + marks)[unsolved]
        order = np.argsort(labels, kind="stable")
        columns = columns[unsolved][order]
        _, firsts, sizes = np.unique(labels[order], return_index=True, return_counts=True)
        ranks = np.arange(len(columns)) - np.repeat(firsts, sizes)
        estimates = self._secrets.weights[columns] * self._cost_of_rank(left)[ranks]
        # One or two words are best tried in order, so the estimate is exact for them.
        large = np.repeat(sizes > 2, sizes)
        if left < 2 or not large.any():
            return float(estimates.sum())
        columns, sizes = columns[large], sizes[sizes > 2]
        rows, costs = self._best_guesses(columns, sizes, left)
        parts = np.repeat(np.arange(len(sizes)), sizes)
        # In hard mode, a part none of whose words are among the guesses keeps its estimate.
        played = np.isfinite(costs)[parts]
        large[np.flatnonzero(large)] = played
        columns, parts, costs = columns[played], parts[played], costs[np.isfinite(costs)]
        if depth > 1:
            rows = rows[parts]
            further = self.cost(columns, parts, self._matrix[rows, columns], left - 1, depth - 1)
            costs = self._secrets.weights[columns] @ (1 + self._refusals[rows]) + further
        return float(estimates[~large].sum() + costs.sum())

    def _best_guesses(
        self, columns: Integers, sizes: Integers, left: int
    ) -> tuple[Integers, Floats]:
        """Each part's next guess, and its cost. The columns list the parts one after another."""
        after = self._cost_of_rank(left - 1)
        weights, firsts = self._secrets.weights[columns], np.cumsum(sizes) - sizes
        part_of = np.repeat(np.arange(len(sizes), dtype=np.uint32), sizes)
        totals = np.add.reduceat(weights, firsts)
        tried = self._worth_trying(columns, weights / totals[part_of], part_of)
        matrix = self._matrix.take(np.repeat(tried * len(self._row_of), sizes, axis=1) + columns)
        costs = (1 + self._refusals[tried]) * totals
        # With the part in the marks' high digits, one pass ranks all the parts at once.
        for rows, sorted_columns, ranks in ranked(matrix + part_of * (self._winning + 1)):
            by_secret = weights.take(sorted_columns) * after.take(ranks)
            costs[rows] += np.add.reduceat(by_secret, firsts, axis=1)
        winners, won = _wins(matrix, self._secrets)
        costs[winners, part_of[won]] -= after[0] * weights[won]
        if self._hard:
            # A probe that is legal now is rarely legal after one more row.
            members = np.full_like(costs, np.inf)
            members[winners, part_of[won]] = costs[winners, part_of[won]]
            costs = members
        best = costs.round(PRECISION + 3).argmin(axis=0), np.arange(len(sizes))
        return tried[best], costs[best]

    def _worth_trying(self, columns: Integers, shares: Floats, part_of: Integers) -> Integers:
        """Rows of second guesses, with a column of them for each part."""
        guesses, parts = len(self._matrix), int(part_of[-1]) + 1
        if guesses <= self._tried:
            return np.repeat(np.arange(guesses)[:, None], parts, axis=1)
        promise = self._tile_bits.by_part(columns, shares, part_of)
        # A part's likely words are always tried, as the bits say nothing of winning at once.
        listed = self._row_of[columns] >= 0
        sure = (shares * self._tried > 2) | self._hard
        promise[self._row_of[columns][listed], part_of[listed]] += (4 * shares + 99 * sure)[listed]
        return np.argpartition(-promise.T, self._tried - 1, axis=1)[:, : self._tried].T
