"""Choosing the letter that wins the most weight, by searching the games that could follow."""

import threading
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.hangman import kernel
from solver.hangman.kernel import EVERY_LETTER, Search
from solver.hangman.tallies import WEIGHT_SCALE, whole_weights

#: The search tries this many letters at each step, then starts again with the next number,
#: for as long as its budget lasts. The budget counts words looked at: about a third of a second.
WIDTHS = (1, 3, 5, EVERY_LETTER)
BUDGET = 3_000_000
#: Trying every letter takes the most work and seldom finds better, so it stops at this much in all.
#: On IME-USP's list, each search that did find better needed less than this.
_EVERY_LETTER_BUDGET = 1_000_000
_MOST_LETTERS = 128
_MOVE_MEMO_BITS, _PROOF_MEMO_BITS = 18, 23
_UNLIMITED = 1 << 60


class LookAhead:
    """Words of one length, as rows of code points, ready to have subsets of them searched."""

    def __init__(self, words: NDArray[Any], weights: NDArray[Any]) -> None:
        counts = np.bincount(words.ravel())
        found = np.flatnonzero(counts)
        self._letters = np.sort(found[np.argsort(-counts[found], kind="stable")[:_MOST_LETTERS]])
        column_of = np.full(len(counts), -1)
        column_of[self._letters] = np.arange(len(self._letters))
        # A multiple of eight columns suits vector instructions; the spare ones only miss.
        self._outcomes = np.zeros((len(words), -(-len(self._letters) // 8) * 8), np.int32)
        self._holds = np.zeros(len(words), np.int64)
        self._kinds_of_outcome = 1
        for columns in column_of[words.T]:
            rows = np.flatnonzero(columns >= 0)
            cells = rows * self._outcomes.shape[1] + columns[rows]
            # Each outcome so far, with this position added to it, is a new outcome.
            so_far = self._outcomes.take(cells)
            numbers = np.cumsum(np.bincount(so_far, minlength=1) > 0)
            self._outcomes.put(cells, self._kinds_of_outcome - 1 + numbers[so_far])
            self._kinds_of_outcome += int(numbers[-1])
            self._holds |= ((columns >= 0) & (columns < kernel.MASKED_LETTERS)) << (columns & 63)
        self._weights = weights
        self._hashes = np.random.default_rng(0).integers(-(2**63), 2**63 - 1, len(words))

    def best_letter(self, rows: NDArray[Any], lives: int) -> tuple[str | None, float]:
        """The letter and the chance of winning with it. It depends on those rows' words alone."""
        bits = min(_MOVE_MEMO_BITS, len(rows).bit_length() + 6)
        search = self._search(rows, bits)
        status, total = search.status, search.total
        letter, least, limit = None, total, total
        for salt, width in enumerate(WIDTHS, 1):
            # The narrowest search always finishes, so that there is an answer.
            status[kernel.BUDGET] = BUDGET if letter else _UNLIMITED
            if width == EVERY_LETTER:
                status[kernel.BUDGET] = _EVERY_LETTER_BUDGET
            status[[kernel.WIDTH, kernel.SALT, kernel.WAS_CUT]] = width, salt, 0
            loss = _least_loss(search, len(rows), lives, limit)
            if loss < limit:
                letter, least = chr(self._letters[status[kernel.CHOSEN]]), loss
                # A wider search may find that a likelier letter comes close enough.
                limit = least + int(status[kernel.MARGIN])
            if status[kernel.WORK] > BUDGET or not (least and status[kernel.WAS_CUT]):
                break
        return letter, 1 - least / total

    def stop(self) -> None:
        """Ends any long search in another thread. With a budget, none is long."""

    def _search(self, rows: NDArray[Any], memo_bits: int) -> Search:
        weights = whole_weights(self._weights[rows])
        count, letters = len(rows), self._outcomes.shape[1]
        stack = np.empty((count + 1) * (letters + 2), np.int32)
        stack[:count] = np.arange(count)
        return Search(
            outcomes=self._outcomes[rows],
            weights=weights,
            holds=self._holds[rows],
            hashes=self._hashes[:count],
            stack=stack,
            # Each step down tries a letter, or searches the same words with a life less.
            presence=np.empty((2 * letters + 32, letters), np.int64),
            parts=np.empty((len(stack), 3), np.int64),
            differs=np.empty(letters, np.int32),
            tally=np.zeros(self._kinds_of_outcome, np.int32),
            memo=np.zeros(((1 << memo_bits) + kernel.PROBES, 3), np.int64),
            status=np.zeros(7, np.int64),
            total=int(weights.sum()),
            spread=int(np.ptp(weights)),
        )


class ExactLookAhead(LookAhead):
    """Tries every letter at every step, for however long, and counts all words alike."""

    def __init__(self, words: NDArray[Any], weights: NDArray[Any]) -> None:
        super().__init__(words, np.ones(len(weights)))
        # One memo serves every move, so that a proof's later moves are looked up.
        self._shared = self._search(np.arange(len(words)), _PROOF_MEMO_BITS)
        self._shared.status[[kernel.BUDGET, kernel.WIDTH]] = _UNLIMITED, EVERY_LETTER
        self._one_at_a_time = threading.Lock()

    def best_letter(self, rows: NDArray[Any], lives: int) -> tuple[str | None, float]:
        search, total = self._shared, len(rows) * WEIGHT_SCALE
        with self._one_at_a_time:
            search.stack[: len(rows)] = rows
            loss = _least_loss(search, len(rows), lives, total)
            letter = chr(self._letters[search.status[kernel.CHOSEN]]) if loss < total else None
        return letter, 1 - loss / total

    def stop(self) -> None:
        self._shared.status[kernel.BUDGET] = 0


def _least_loss(search: Search, count: int, lives: int, limit: int) -> int:
    """The loss of the set at the bottom of the stack."""
    hashed = int(search.hashes[search.stack[:count]].sum())
    return kernel.least_loss(search, 0, 0, count, count, hashed, lives, limit)
