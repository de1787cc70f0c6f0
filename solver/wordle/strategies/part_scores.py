"""Ways to rate how guesses split the secrets. Each takes a guess-by-secret matrix of marks."""

from collections.abc import Callable

import numpy as np

from solver.wordle.arrays.choice import Secrets
from solver.wordle.arrays.marks import Floats, Integers
from solver.wordle.arrays.parts import part_weights, rank_costs
from solver.wordle.strategies.look_ahead import cost_of_rank

#: Higher is better.
PartScore = Callable[[Integers, Secrets], Floats]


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
