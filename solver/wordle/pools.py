"""Words as arrays, and cutting them down to what a turn has time for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from solver.wordle.patterns import Floats, Integers

#: Weights are rounded before they are compared, so that the last bits of a sum decide nothing.
PRECISION = 9

Result = TypeVar("Result")


@dataclass(frozen=True)
class Secrets:
    """A board's candidates, likeliest first. The weights add up to 1."""

    letters: Integers
    weights: Floats
    #: How many candidates each one stands for: 1, unless they have been thinned.
    counts: Floats

    def __len__(self) -> int:
        return len(self.weights)

    def thinned(self, most: int) -> "Secrets":
        """At most so many: the likely ones, and evenly spaced others that stand for the rest."""
        if len(self) <= most:
            return self
        rest = np.cumsum(self.weights[::-1])[::-1][:most]
        # The first word that is no heavier than an equal share of itself and all after it.
        kept = int(np.argmax(self.weights[:most] * (most - np.arange(most)) <= rest))
        share = rest[kept] / (most - kept)
        steps = (np.arange(most - kept) + 0.5) * share
        sampled = kept + np.searchsorted(np.cumsum(self.weights[kept:]), steps)
        rows = np.concatenate([np.arange(kept), sampled])
        weights = np.concatenate([self.weights[:kept], np.full(most - kept, share)])
        return Secrets(self.letters[rows], weights, np.diff(rows, append=len(self)).astype(float))


@dataclass(frozen=True)
class Guesses:
    """The words that may be suggested."""

    letters: Integers
    #: How likely the game is to accept each word.
    acceptance: Floats
    #: Each word's chance of being the secret, with one row for each open board.
    chances: Floats

    def __len__(self) -> int:
        return len(self.acceptance)

    def take(self, rows: Integers) -> "Guesses":
        return Guesses(self.letters[rows], self.acceptance[rows], self.chances[:, rows])


@dataclass(frozen=True)
class Effort:
    """How much pairwise work a turn may take, counted in words and cells, not in seconds."""

    secrets: int
    #: Guesses times secrets, for scoring one guess ahead.
    cells: int
    #: How many of the best guesses are looked at two guesses ahead, and in how many cells.
    shortlist: int
    look_ahead_cells: int


#: About 30 ms, which keeps `hint` close to the time of its imports.
TURN = Effort(secrets=300, cells=500_000, shortlist=12, look_ahead_cells=800_000)
#: A few seconds, since an opener is worked out once and then cached.
OPENER = Effort(secrets=5500, cells=6_000_000, shortlist=16, look_ahead_cells=90_000_000)


@dataclass(frozen=True)
class Choice:
    """What a strategy chooses from, and what it knows."""

    guesses: Guesses
    #: The open boards. Boards that show the same marks are the same object.
    boards: Sequence[Secrets]
    #: The guesses left, this one included.
    left: int
    hard: bool
    effort: Effort
    #: The rows to look ahead from, in place of the best few.
    shortlist: Integers | None = None

    def for_each_board(self, work: Callable[[Secrets], Result]) -> list[Result]:
        """The work's result for each board, done once for boards that are the same."""
        distinct = {id(secrets): secrets for secrets in self.boards}
        results = {key: work(secrets) for key, secrets in distinct.items()}
        return [results[id(secrets)] for secrets in self.boards]

    def looked_at(self, costs: Floats) -> Integers:
        return lowest(costs, self.effort.shortlist) if self.shortlist is None else self.shortlist


def lowest(costs: Floats, count: int) -> Integers:
    """The rows with the lowest costs, the earlier row first where they tie."""
    return np.argsort(costs.round(PRECISION), kind="stable")[:count]


def promising(guesses: Guesses, boards: Sequence[Secrets], most: int) -> Integers:
    """The rows of the guesses that are worth scoring, in their own order.

    Each tile's mark is treated as if it were independent of the others, which costs a few
    operations a word where real scoring costs one for each secret.
    """
    if len(guesses) <= most:
        return np.arange(len(guesses))
    bits = sum(_tile_bits(guesses.letters, secrets) for secrets in boards)
    # The likeliest secrets always get a hearing, however little they would tell.
    chance = guesses.chances.sum(axis=0)
    likeliest = lowest(-chance, min(most // 4, int(np.count_nonzero(chance))))
    promise = bits * guesses.acceptance
    promise[likeliest] = np.inf
    return np.sort(lowest(-promise, most))


def _tile_bits(guesses: Integers, secrets: Secrets) -> Floats:
    alphabet = np.flatnonzero(np.bincount(secrets.letters.ravel()))
    found = secrets.letters[:, :, None] == alphabet
    green = np.einsum("s,sta->ta", secrets.weights, found)
    present = np.einsum("s,sa->a", secrets.weights, found.any(axis=1))
    first_copy = _bits(green) + _bits(present - green) + _bits(1 - present)
    later_copy = _bits(green) + _bits(1 - green)
    bits = np.zeros(len(guesses))
    for tile, letters in enumerate(guesses.T):
        letter = np.searchsorted(alphabet, letters).clip(max=len(alphabet) - 1)
        repeated = (guesses[:, :tile] == letters[:, None]).any(axis=1)
        told = np.where(repeated, later_copy[tile, letter], first_copy[tile, letter])
        bits += told * (alphabet[letter] == letters)
    return bits


def _bits(chance: Floats) -> Floats:
    chance = chance.clip(1e-12)
    return -chance * np.log2(chance)
