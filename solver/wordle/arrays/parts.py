"""How guesses split the secrets: into parts that give the same marks."""

from collections.abc import Iterator

import numpy as np

from solver.wordle.arrays.marks import Floats, Integers

#: Rows are worked on in blocks of about this many cells. Larger temporary arrays would each be
#: fetched from the operating system, which takes several times as long as filling them.
_BLOCK_CELLS = 15_000


def ranked(parts: Integers) -> Iterator[tuple[slice, Integers, Integers]]:
    """Blocks of rows, each row's columns grouped by part, with each one's rank in its part.

    A part keeps its columns in order, so with the likeliest secret first, rank 0 is the
    word that a player would try next.
    """
    count = parts.shape[1]
    bits = count.bit_length()
    key_type = np.int32 if int(parts.max(initial=0)).bit_length() + bits < 32 else np.int64
    columns = np.arange(count, dtype=key_type)
    step = max(1, _BLOCK_CELLS // count)
    for first in range(0, len(parts), step):
        rows = slice(first, first + step)
        keys = parts[rows].astype(key_type) << bits | columns
        keys.sort(axis=1)
        part = keys >> bits
        starts = np.zeros_like(keys)
        np.multiply(part[:, 1:] != part[:, :-1], columns[1:], out=starts[:, 1:])
        yield rows, keys & ((1 << bits) - 1), columns - np.maximum.accumulate(starts, axis=1)


def rank_costs(parts: Integers, weights: Floats, cost_of_rank: Floats) -> Floats:
    """For each row, the sum over secrets of weight times the cost of the secret's rank.

    `cost_of_rank` may have several columns, which gives as many sums for each row.
    """
    by_rank = cost_of_rank.reshape(len(cost_of_rank), -1)
    costs = np.empty((len(parts), 1, by_rank.shape[1]))
    for rows, columns, ranks in ranked(parts):
        costs[rows] = weights.take(columns)[:, None, :] @ by_rank.take(ranks, axis=0)
    return costs.reshape(len(parts), *cost_of_rank.shape[1:])


def part_weights(parts: Integers, weights: Floats) -> Iterator[tuple[slice, Integers, Floats]]:
    """Blocks of rows, with the weight of each part, and where each row's parts begin."""
    for rows, columns, ranks in ranked(parts):
        firsts = np.flatnonzero(ranks == 0)
        row_starts = np.flatnonzero(firsts % parts.shape[1] == 0)
        yield rows, row_starts, np.add.reduceat(weights.take(columns).ravel(), firsts)
