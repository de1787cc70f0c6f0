"""The `best` strategy on several boards.

Each board needs one winning guess, so a game's length is its boards plus its misses: the
guesses that win no board. This estimates the misses to come. The constants were tuned by
playing Dueto and Quarteto.
"""

from collections.abc import Sequence

import numpy as np

from solver.wordle.best_one_board import LOSS, cost_of_rank, refusal_costs
from solver.wordle.partitions import rank_costs
from solver.wordle.patterns import Floats, patterns
from solver.wordle.pools import Effort, Guesses, Secrets

#: The share of a board's own misses that it still costs with a second board open, whose
#: guesses give it marks for nothing. Each further board multiplies the share by SHARE_DECAY.
SHARE = 0.4
SHARE_DECAY = 0.8
#: The weight of the chance that no board's likeliest word is right next turn.
STALL = 0.6
#: How much rarer each further miss is than the one before.
MISS_DECAY = 0.05


def several_board_costs(guesses: Guesses, boards: Sequence[Secrets], left: int, effort: Effort) -> Floats:
    """The expected guesses from here for each guess, itself included, with the penalties."""
    own_misses, doubt = np.zeros((2, len(boards), len(guesses)))
    for board, secrets in enumerate(boards):
        misses = cost_of_rank(len(secrets), left=99, hard=False) - 1
        costs = rank_costs(
            patterns(guesses.letters, secrets.letters),
            secrets.weights,
            np.column_stack([misses, misses > 0]),
        )
        own_misses[board], doubt[board] = costs.T
    win = 1 - np.prod(1 - guesses.chances, axis=0)
    later = (1 - win) * _later_misses(own_misses, doubt)
    for board, chance in enumerate(guesses.chances):
        others = np.arange(len(boards)) != board
        share = chance * win / guesses.chances.sum(axis=0).clip(1e-12)
        later += share * _later_misses(own_misses[others], doubt[others])
    spare = left - len(boards)
    risk = win * _risk(later, spare) + (1 - win) * _risk(later, spare - 1)
    total: Floats = len(boards) + (1 - win) + later + LOSS * risk + refusal_costs(guesses)
    return total


def _later_misses(own_misses: Floats, doubt: Floats) -> Floats:
    if len(doubt) == 1:
        return own_misses[0]
    share = SHARE * SHARE_DECAY ** (len(doubt) - 2)
    misses: Floats = share * own_misses.sum(axis=0) + STALL * doubt.prod(axis=0)
    return misses


def _risk(later: Floats, spare: int) -> Floats:
    """The chance of more misses than there are guesses to spare."""
    if spare < 0:
        return np.ones_like(later)
    return (1 - np.exp(-later)) * (MISS_DECAY * later.clip(max=1 / MISS_DECAY)) ** spare
