"""The feedback rule for many guesses and secrets at once, and the parts that it splits them into.

Here marks are a number in base 3: grey 0, yellow 1, green 2, first tile lowest.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.rules.feedback import ABSENT, ELSEWHERE, HIT

# NumPy's stubs lose track of element types in arithmetic, so these names only inform the reader.
Integers = NDArray[Any]
Floats = NDArray[Any]

_DIGITS = (ABSENT, ELSEWHERE, HIT)


def winning_marks(length: int) -> int:
    return int(3**length) - 1


def marks_number(marks: str) -> int:
    return sum(_DIGITS.index(mark) * 3**tile for tile, mark in enumerate(marks))


def marks_text(marks: int, length: int) -> str:
    return "".join(_DIGITS[marks // 3**tile % 3] for tile in range(length))


def marks_matrix(guesses: Integers, secrets: Integers) -> Integers:
    """The marks of each guess (row) against each secret (column).

    What a letter adds to the marks depends only on where the guess and the secret have it.
    Guesses share a few hundred (letter, places) pairs, so each pair's row is worked out
    once, and a guess's row is the sum of those of its letters.
    """
    length = guesses.shape[1]
    places = _places(guesses)
    is_first_copy = places & -places == 1 << np.arange(length)
    pairs, pair_of = np.unique(
        np.where(is_first_copy, guesses.astype(np.int64) << length | places, 0), return_inverse=True
    )
    letters, letter_of = np.unique(pairs >> length, return_inverse=True)
    in_secrets = sum(
        (secrets[:, tile] == letters[:, None]).astype(np.uint16) << tile for tile in range(length)
    )
    guessed, guessed_of = np.unique(pairs & ((1 << length) - 1), return_inverse=True)
    actual, actual_of = np.unique(in_secrets, return_inverse=True)
    rows = _letter_marks(guessed, actual, length)[guessed_of[:, None], actual_of[letter_of]]
    total: Integers = rows[pair_of[:, 0]]
    for tile in range(1, length):
        total += rows[pair_of[:, tile]]
    return total


def _places(words: Integers) -> Integers:
    """For each tile, the tiles of its word that hold the same letter, as bits."""
    places = np.zeros(words.shape, np.int32)
    for tile in range(words.shape[1]):
        places |= (words == words[:, tile, None]).astype(np.int32) << tile
    return places


def _letter_marks(guessed: Integers, actual: Integers, length: int) -> Integers:
    """One letter's part of the marks, for each way that a guess and a secret hold it."""
    guessed, actual = guessed[:, None], actual[None, :].astype(np.int64)
    hits, open_tiles = guessed & actual, guessed & ~actual
    spare_copies = np.bitwise_count(actual & ~guessed)
    marks = np.zeros(hits.shape, np.int64)
    for tile in range(length):
        has_copy = np.bitwise_count(open_tiles & ((1 << tile) - 1)) < spare_copies
        marks += 3**tile * (2 * (hits >> tile & 1) + (open_tiles >> tile & 1) * has_copy)
    return marks.astype(np.min_scalar_type(winning_marks(length)))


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
