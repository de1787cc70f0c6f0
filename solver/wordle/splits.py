"""Ways to rate how guesses split the secrets. Each takes a guess-by-secret pattern matrix."""

from collections.abc import Callable

import numpy as np

from solver.wordle.look_ahead import cost_of_rank
from solver.wordle.partitions import part_weights, rank_costs
from solver.wordle.patterns import Floats, Integers
from solver.wordle.pools import Secrets

#: Higher is better.
SplitScore = Callable[[Integers, Secrets], Floats]


def bits(matrix: Integers, secrets: Secrets) -> Floats:
    """The entropy of the marks."""
    scores = np.empty(len(matrix))
    for rows, row_starts, parts in part_weights(matrix, secrets.weights):
        scores[rows] = np.add.reduceat(-parts * np.log2(parts.clip(1e-300)), row_starts)
    return scores


def ruled_out_at_worst(matrix: Integers, secrets: Secrets) -> Floats:
    """How many candidates are outside the largest part."""
    scores = np.empty(len(matrix))
    for rows, row_starts, parts in part_weights(matrix, secrets.counts):
        scores[rows] = secrets.counts.sum() - np.maximum.reduceat(parts, row_starts)
    return scores


def guesses_saved(matrix: Integers, secrets: Secrets) -> Floats:
    """The estimated further guesses, as a negative number."""
    return -rank_costs(matrix, secrets.weights, cost_of_rank(len(secrets)))
