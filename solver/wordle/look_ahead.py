"""What a guess costs on one board: estimated from its parts, or by trying a second guess.

Everything is a cost in guesses. The constants were tuned by playing Termo, Wordle Türkçe and
Wordle; results change little within a factor of two of each.
"""

import numpy as np

from solver.wordle.partitions import rank_costs, ranked
from solver.wordle.patterns import Floats, Integers, patterns, winning_pattern
from solver.wordle.pools import Guesses, Secrets, lowest

#: A lost game counts as this many further guesses.
LOSS = 100.0
#: A guess that the game refuses spends no turn, but is worth this much to avoid.
REFUSAL = 0.5
#: What doubling a word's rank in its part adds to the guesses that find it.
GROWTH = 0.17
REACH, GAIN, HARD_GAIN = 9.0, 10.0, 4.0
#: So many guesses left that none of the words is at risk.
PLENTY = 99


def cost_of_rank(count: int, left: int = PLENTY, hard: bool = False) -> Floats:
    """The further guesses that find the first, second, ... likeliest word of a part."""
    rank = np.arange(1, count + 1)
    guesses = np.minimum(rank, 2 + GROWTH * np.log2(rank / 2))
    # Trying the words in order finds the first `left` in time. Beyond them, each further
    # guess sorts out about six times as many words, and far fewer in hard mode.
    reach = REACH * (HARD_GAIN if hard else GAIN) ** (left - 2)
    beyond = np.maximum(rank - left, 0)
    risk = (rank > left) if left < 2 else 1 - np.exp(-((beyond / reach) ** 1.5))
    costs: Floats = guesses + LOSS * risk
    return costs


def refusal_costs(guesses: Guesses) -> Floats:
    # A word that turns out to be the secret is accepted, whatever the estimate said.
    costs: Floats = REFUSAL * (1 - guesses.acceptance) * (1 - guesses.chances.max(axis=0))
    return costs


def _where(matrix: Integers) -> tuple[Integers, Integers]:
    """As np.nonzero, which is several times slower in two dimensions."""
    return np.divmod(np.flatnonzero(matrix), matrix.shape[1])


class Board:
    """The guesses that one board needs after each guess, with the penalty for losing."""

    def __init__(self, guesses: Guesses, secrets: Secrets, left: int, hard: bool) -> None:
        self._matrix = patterns(guesses.letters, secrets.letters)
        self._winning = winning_pattern(guesses.letters.shape[1])
        self._refusals = refusal_costs(guesses)
        self._weights, self._left, self._hard = secrets.weights, left, hard
        self._next = cost_of_rank(len(secrets), left - 1, hard)
        self._after_next = cost_of_rank(len(secrets), left - 2, hard)
        self._winners, won = _where(self._matrix == self._winning)
        by_rank = np.column_stack([self._next, np.arange(len(secrets)) > 0])
        #: `doubt` is the chance that the likeliest word after the guess is not the secret.
        self.estimates, self.doubt = rank_costs(self._matrix, secrets.weights, by_rank).T
        self.estimates[self._winners] -= self._next[0] * secrets.weights[won]
        #: Whether a guess gives the same marks for every secret, and wins none.
        self.idle = (self._matrix == self._matrix[:, :1]).all(axis=1) & ~guesses.chances.any(axis=0)

    def looked_ahead(self, rows: Integers, cells: int) -> Floats:
        """Better figures than `estimates` for a few guesses, in about `cells` cells each."""
        if self._left < 2 or len(self._weights) < 3:
            return np.take(self.estimates, rows)
        # A probe that is legal now in hard mode is rarely legal after one more row.
        room = max(len(self._winners), 0 if self._hard else cells // len(self._weights))
        order = self.estimates + self._refusals
        order[self._winners] = -1
        follow_ups = lowest(order, room)
        matrix, refusals = self._matrix[follow_ups], self._refusals[follow_ups]
        return np.array([self._cost(self._matrix[row], matrix, refusals) for row in rows])

    def _cost(self, row: Integers, matrix: Integers, refusals: Floats) -> float:
        """The cost of a guess's parts when each gets its own best follow-up."""
        columns = np.flatnonzero(row != self._winning)
        columns = columns[np.argsort(row[columns], kind="stable")]
        _, firsts, sizes = np.unique(row[columns], return_index=True, return_counts=True)
        ranks = np.arange(len(columns)) - np.repeat(firsts, sizes)
        costs = np.add.reduceat(self._weights[columns] * self._next[ranks], firsts)
        # One or two words are best tried in order, so the estimate is exact for them.
        large = sizes > 2
        if large.any():
            searched = columns[np.repeat(large, sizes)]
            found = self._best_follow_ups(
                matrix[:, searched], refusals, self._weights[searched], sizes[large]
            )
            costs[large] = np.where(np.isfinite(found), found, costs[large])
        return float(costs.sum())

    def _best_follow_ups(
        self, matrix: Integers, refusals: Floats, weights: Floats, sizes: Integers
    ) -> Floats:
        """The cost of each part. The columns list the parts one after another."""
        firsts = np.cumsum(sizes) - sizes
        part_of = np.repeat(np.arange(len(sizes), dtype=np.uint32), sizes)
        costs = np.outer(1 + refusals, np.add.reduceat(weights, firsts))
        # With the part in the pattern's high digits, one pass ranks all the parts at once.
        for rows, columns, ranks in ranked(matrix + part_of * (self._winning + 1)):
            by_secret = weights.take(columns) * self._after_next.take(ranks)
            costs[rows] += np.add.reduceat(by_secret, firsts, axis=1)
        winners, won = _where(matrix == self._winning)
        costs[winners, part_of[won]] -= self._after_next[0] * weights[won]
        if self._hard:
            members = np.full_like(costs, np.inf)
            members[winners, part_of[won]] = costs[winners, part_of[won]]
            costs = members
        return np.asarray(costs.min(axis=0, initial=np.inf))
