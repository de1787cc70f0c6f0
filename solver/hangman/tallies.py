"""Counting the letters of candidates, for one game or for many at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.db.word_arrays import Words

#: Shares are rounded, so that equal ones tie in whatever order they were added up.
_DECIMALS = 11
#: The search counts weights in whole parts of the heaviest.
WEIGHT_SCALE = 1 << 20


def whole_weights(weights: NDArray[Any]) -> NDArray[np.int64]:
    scaled: NDArray[Any] = np.rint(weights * (WEIGHT_SCALE / weights.max())).clip(1)
    return scaled.astype(np.int64)


class Tallies:
    """Words of one length. A tally has a column for each of `letters`, which are sort keys."""

    def __init__(self, words: Words) -> None:
        is_used = np.bincount(words.letters.ravel()) > 0
        self.code_points = np.flatnonzero(is_used)
        self.letters = "".join(map(chr, self.code_points))
        self._weights = words.weights
        #: For each position, each word's letter there, as a column.
        self._every_copy = (np.cumsum(is_used) - 1).take(words.letters.T)
        #: The same, with a letter's later copies in a spare column.
        self._first_copy = self._every_copy.copy()
        for position, letters in enumerate(self._every_copy):
            repeats = (self._every_copy[:position] == letters).any(axis=0)
            self._first_copy[position, repeats] = len(self.letters)

    def of_all(self, by: str) -> NDArray[Any]:
        """What `of_groups` gives for one group of all the words, but quicker."""
        tiles = self._every_copy if by == "occurrences" else self._first_copy
        amounts = self._weights if by == "weight" else None
        sums = sum(np.bincount(letters, amounts, len(self.letters) + 1) for letters in tiles)
        total = len(self._weights) if amounts is None else amounts.sum()
        shares: NDArray[Any] = (np.asarray(sums)[:-1] / total).round(_DECIMALS)
        return shares

    def of_groups(self, by: str, rows: NDArray[Any], groups: NDArray[Any]) -> NDArray[Any]:
        """A row for each group of words: each letter's `occurrences`, or the `words` or the
        `weight` that hold it, as a share of the group's."""
        tiles = (self._every_copy if by == "occurrences" else self._first_copy).take(rows, axis=1)
        amounts = self._weights[rows] if by == "weight" else None
        totals, width = np.bincount(groups, amounts), len(self.letters) + 1
        cells = (tiles + groups * width).ravel()
        repeated = None if amounts is None else np.tile(amounts, len(tiles))
        sums = np.bincount(cells, repeated, len(totals) * width).reshape(-1, width)
        shares: NDArray[Any] = (sums[:, :-1] / totals[:, None]).round(_DECIMALS)
        return shares
