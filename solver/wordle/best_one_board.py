"""The `best` strategy on one board: first do not lose, then finish soon.

Everything is a cost in guesses. The constants were tuned by playing Termo, Wordle Türkçe and
Wordle; results change little within a factor of two of each.
"""

import numpy as np

from solver.wordle.partitions import rank_costs, ranked
from solver.wordle.patterns import Floats, Integers, patterns, winning_pattern
from solver.wordle.pools import Effort, Guesses, Secrets, lowest

#: A lost game counts as this many further guesses.
LOSS = 100.0
#: A guess that the game refuses spends no turn, but is worth this much to avoid.
REFUSAL = 0.5
#: What doubling a word's rank in its part adds to the guesses that find it.
GROWTH = 0.17


def cost_of_rank(count: int, left: int, hard: bool) -> Floats:
    """The further guesses that find the first, second, ... likeliest word of a part."""
    rank = np.arange(1, count + 1)
    guesses = np.minimum(rank, 2 + GROWTH * np.log2(rank / 2))
    # Trying the words in order finds the first `left` in time. Beyond them, each further
    # guess sorts out about five times as many words, or twice as many in hard mode.
    reach = (2.5 if hard else 6.0) ** (left - 1)
    beyond = np.maximum(rank - left, 0)
    risk = (rank > left) if left < 2 else 1 - np.exp(-((beyond / (1.5 * reach)) ** 1.5))
    costs: Floats = guesses + LOSS * risk
    return costs


def refusal_costs(guesses: Guesses) -> Floats:
    # A word that turns out to be the secret is accepted, whatever the estimate said.
    costs: Floats = REFUSAL * (1 - guesses.acceptance) * (1 - guesses.chances.max(axis=0))
    return costs


def one_board_costs(
    guesses: Guesses, secrets: Secrets, left: int, hard: bool, effort: Effort
) -> Floats:
    """The expected guesses from here for each guess, itself included, with the penalties."""
    matrix = patterns(guesses.letters, secrets.letters)
    wins = matrix == winning_pattern(guesses.letters.shape[1])
    refusals = refusal_costs(guesses)
    after = cost_of_rank(len(secrets), left - 1, hard)
    costs = 1 + refusals + rank_costs(matrix, secrets.weights, after)
    costs -= after[0] * (wins @ secrets.weights)
    if left < 2 or len(secrets) < 3:
        return costs
    shortlist = lowest(costs, effort.shortlist)
    follow_ups = _follow_ups(costs, wins, hard, effort)
    look_ahead = _LookAhead(
        matrix[follow_ups], wins[follow_ups], refusals[follow_ups], secrets.weights, left - 1, hard
    )
    deeper = [1 + refusals[row] + look_ahead.cost(matrix[row], wins[row]) for row in shortlist]
    return with_deeper(costs, shortlist, np.array(deeper))


def with_deeper(costs: Floats, shortlist: Integers, deeper: Floats) -> Floats:
    """The costs with better figures for the shortlist, which stays ahead of the rest."""
    rest = np.delete(costs, shortlist)
    costs = costs + max(0.0, deeper.max() + 1e-6 - rest.min(initial=np.inf))
    costs[shortlist] = deeper
    return costs


def _follow_ups(costs: Floats, wins: Integers, hard: bool, effort: Effort) -> Integers:
    """The candidates, and as many of the best other guesses as there is time for."""
    is_candidate = wins.any(axis=1)
    if hard:
        # A probe that is legal now is rarely legal after one more row.
        return np.flatnonzero(is_candidate)
    room = effort.look_ahead_cells // (effort.shortlist * wins.shape[1])
    return lowest(np.where(is_candidate, 0, costs), max(room, int(is_candidate.sum())))


class _LookAhead:
    """What the parts of a guess cost when each gets its own best follow-up."""

    def __init__(
        self,
        matrix: Integers,
        wins: Integers,
        refusals: Floats,
        weights: Floats,
        left: int,
        hard: bool,
    ) -> None:
        self._matrix, self._wins, self._refusals = matrix, wins, refusals
        self._weights, self._hard = weights, hard
        self._patterns = int(matrix.max(initial=0)) + 1
        self._in_order = cost_of_rank(len(weights), left, hard)
        self._after = cost_of_rank(len(weights), left - 1, hard)

    def cost(self, row: Integers, won: Integers) -> float:
        columns = np.flatnonzero(~won)
        columns = columns[np.argsort(row[columns], kind="stable")]
        _, firsts, sizes = np.unique(row[columns], return_index=True, return_counts=True)
        # One or two words are best tried in order, so they need no search.
        small = np.repeat(sizes < 3, sizes)
        ranks = np.arange(len(columns)) - np.repeat(firsts, sizes)
        cost = self._weights[columns[small]] @ self._in_order[ranks[small]]
        if not small.all():
            cost += self._best_follow_ups(columns[~small], sizes[sizes >= 3]).sum()
        return float(cost)

    def _best_follow_ups(self, columns: Integers, sizes: Integers) -> Floats:
        """The cost of each part. The columns list the parts one after another."""
        firsts = np.cumsum(sizes) - sizes
        weights = self._weights[columns]
        # With the part in the pattern's high digits, one pass ranks all the parts at once.
        parts = self._matrix[:, columns] + np.repeat(np.arange(len(sizes)), sizes) * self._patterns
        costs = np.outer(1 + self._refusals, np.add.reduceat(weights, firsts))
        for rows, sorted_columns, ranks in ranked(parts):
            by_secret = weights.take(sorted_columns) * self._after.take(ranks)
            costs[rows] += np.add.reduceat(by_secret, firsts, axis=1)
        rows, won = np.nonzero(self._wins[:, columns])
        part = np.searchsorted(firsts, won, side="right") - 1
        costs[rows, part] -= self._after[0] * weights[won]
        if self._hard:
            legal = np.full_like(costs, np.inf)
            legal[rows, part] = costs[rows, part]
            in_order = self._in_order[np.arange(len(columns)) - np.repeat(firsts, sizes)]
            fallback = np.add.reduceat(weights * in_order, firsts)
            best = legal.min(axis=0, initial=np.inf)
            return np.where(np.isfinite(best), best, fallback)
        return costs.min(axis=0)
