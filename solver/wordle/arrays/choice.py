"""What a strategy chooses from: secrets and guesses, cut down to what a turn has time for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from solver.db.word_arrays import Words
from solver.wordle.arrays.marks import Floats, Integers

#: Weights are rounded before they are compared, so that the last bits of a sum decide nothing.
PRECISION = 9

#: A lost game counts as this many further guesses: in choosing, where to lose is the last thing
#: wanted; and in rating, as in SQL's score, where at 100 one sampled secret would move skill by 17.
LOSS, RATED_LOSS = 100.0, 30.0

Result = TypeVar("Result")


@dataclass(frozen=True)
class Secrets:
    """A board's candidates, likeliest first. The weights add up to 1."""

    letters: Integers
    weights: Floats
    #: How many candidates each one stands for: 1, unless they have been thinned.
    counts: Floats

    @classmethod
    def among(cls, words: Words) -> "Secrets":
        order = likeliest_first(words)
        return cls(words.letters[order], words.chances[order], np.ones(len(order)))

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

    words: Words
    #: Each word's chance of being the secret, with one row for each open board.
    chances: Floats

    @classmethod
    def among(cls, words: Words, boards: Sequence[Words]) -> "Guesses":
        rows = [board.rows_of(words) for board in boards]
        chances = [board.chances[at] * (at >= 0) for board, at in zip(boards, rows, strict=True)]
        return cls(words, np.array(chances))

    def __len__(self) -> int:
        return len(self.words)

    @property
    def letters(self) -> Integers:
        return self.words.letters

    @property
    def acceptance(self) -> Floats:
        return self.words.acceptance

    def take(self, rows: Integers) -> "Guesses":
        return Guesses(self.words.take(rows), self.chances[:, rows])


@dataclass(frozen=True)
class Effort:
    """How much pairwise work a turn may take, counted in words and cells, not in seconds."""

    secrets: int
    #: Guesses times secrets, for scoring one guess ahead.
    cells: int
    #: Rounds of looking ahead: how many of the best guesses so far, and how many turns on.
    rounds: tuple[tuple[int, int], ...]
    #: How many later guesses there are to choose from, and how many are tried for each part.
    follow_ups: int
    tried: int


#: Some tens of milliseconds, which keeps `hint` close to the time of its imports.
TURN = Effort(secrets=600, cells=600_000, rounds=((10, 1), (3, 3)), follow_ups=1500, tried=80)
#: Each board adds its own work, so each gets less.
SEVERAL_BOARDS = replace(TURN, secrets=400, rounds=((10, 1),), tried=60)
#: A few seconds, since an opener is worked out once and then cached.
OPENER = Effort(secrets=6000, cells=6_000_000, rounds=((80, 1), (16, 4)), follow_ups=6000, tried=90)


@dataclass(frozen=True)
class Choice:
    """What a strategy chooses from, and what it knows."""

    guesses: Guesses
    #: A larger pool, for the guess after.
    follow_ups: Guesses
    #: The open boards. Boards that show the same marks are the same object.
    boards: Sequence[Secrets]
    #: The guesses left, this one included.
    left: int
    hard: bool
    effort: Effort
    #: The rows to look ahead from, in place of the best few.
    shortlist: Integers | None = None
    loss: float = LOSS

    def for_each_board(self, work: Callable[[Secrets], Result]) -> list[Result]:
        """The work's result for each board, done once for boards that are the same."""
        distinct = {id(secrets): secrets for secrets in self.boards}
        results = {key: work(secrets) for key, secrets in distinct.items()}
        return [results[id(secrets)] for secrets in self.boards]

    def rounds(self, costs: Floats, deeper: Callable[[Integers, int], Floats]) -> Floats:
        """The costs after each round has put `deeper` ones in for its rows, ahead of the rest."""
        for count, depth in self.effort.rounds:
            rows = lowest(costs, count) if self.shortlist is None else self.shortlist
            found, rest = deeper(rows, depth), np.delete(costs, rows)
            costs = costs + max(0.0, found.max(initial=0) + 1e-4 - rest.min(initial=np.inf))
            costs[rows] = found
        return costs


def likeliest_first(words: Words) -> Integers:
    return np.argsort(-words.chances, kind="stable")


def lowest(costs: Floats, count: int) -> Integers:
    """The rows with the lowest costs, the earlier row first where they tie."""
    return np.argsort(costs.round(PRECISION), kind="stable")[:count]
