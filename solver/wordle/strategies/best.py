"""The `best` strategy: first do not lose, then finish soon."""

import numpy as np

from solver.db.word_arrays import Words
from solver.wordle.arrays.choice import PRECISION, TURN, Choice, Guesses, Secrets, likeliest_first
from solver.wordle.arrays.marks import Floats, Integers
from solver.wordle.strategies.look_ahead import PLENTY, Board, refusal_costs

# These were tuned by playing Dueto and Quarteto.
#: The share of a board's own misses that it still costs with a second board open, whose
#: guesses give it marks for nothing. Each further board multiplies the share by SHARE_DECAY.
SHARE = 0.65
SHARE_DECAY = 0.8
#: The weight of the chance that no board's likeliest word is right next turn.
STALL = 0.2
#: Each guess narrows every board, so while much is unknown they need little more than one board
#: would: this many more misses for each doubling of the boards.
CROWDING = 0.25
#: How much rarer each further miss is than the one before.
MISS_DECAY = 0.08

#: A plain choice is looked for among so many candidates, if the first is at least so likely.
_RIVALS, _PLAIN_CHANCE = 12, 0.1
#: How many times over its estimate may have fallen short, in what it adds to its floor.
_CAUTION = 3


def guesses_to_spare(choice: Choice) -> Floats:
    """The guesses left, less those expected to be needed and the penalties for risks."""
    costs = _one_board(choice) if len(choice.boards) == 1 else _several_boards(choice)
    return choice.left - costs


def plain_choice(words: Words, left: int, hard: bool) -> int | None:
    """The row of a board's candidate that no other guess can beat, if one is plain to see.

    A guess costs itself, one more for the likeliest word of each part, and at least two more for
    any other word. If one candidate's estimate is below that floor for all others, search is idle.
    """
    if len(words) == 1:
        return 0
    rows = likeliest_first(words)
    if words.chances[rows[0]] < _PLAIN_CHANCE or len(words) > TURN.secrets:
        return None
    secrets, rivals = Secrets.among(words), rows[:_RIVALS]
    rivals = rivals[~words.offensive[rivals] | (rivals == rows[0])]
    guesses = Guesses(words.take(rivals), words.chances[None, rivals])
    choice = Choice(guesses, guesses, [secrets], left, hard, TURN)
    board, this_guess = (
        Board(choice, secrets, left if left > 0 else PLENTY),
        1 + refusal_costs(guesses),
    )
    costs = (this_guess + board.estimates).round(PRECISION)
    best = int(costs.argmin())
    # Any guess beyond the rivals finds at once no more than the next likeliest word.
    beyond = 2 - secrets.weights[_RIVALS : _RIVALS + 1].sum()
    floors = this_guess + board.floors
    at_worst = costs[best] + _CAUTION * (costs[best] - floors[best])
    others = np.append(np.delete(floors, best), beyond)
    return int(rivals[best]) if at_worst < others.min() - 10.0**-6 else None


def _one_board(choice: Choice) -> Floats:
    # Past the limit the game is lost anyway, and only finishing soon is left to play for.
    left = choice.left if choice.left > 0 else PLENTY
    board = Board(choice, choice.boards[0], left)
    this_guess = 1 + refusal_costs(choice.guesses) + choice.loss * board.idle
    return choice.rounds(
        this_guess + board.estimates,
        lambda rows, depth: this_guess[rows] + board.looked_ahead(rows, depth),
    )


def _several_boards(choice: Choice) -> Floats:
    """Each board needs one winning guess, so a game's length is its boards plus its misses."""
    boards = choice.for_each_board(lambda secrets: Board(choice, secrets, PLENTY))
    doubt = np.array([board.doubt for board in boards])
    idle = np.all([board.idle for board in boards], axis=0)
    chances, refusals = choice.guesses.chances, refusal_costs(choice.guesses) + choice.loss * idle
    estimates = np.array([board.estimates for board in boards])

    def deeper(rows: Integers, depth: int) -> Floats:
        ahead = {board: board.looked_ahead(rows, depth) for board in set(boards)}
        further = np.array([ahead[board] for board in boards])
        combined = _combined(further, doubt[:, rows], chances[:, rows], choice)
        costs: Floats = refusals[rows] + combined
        return costs

    return choice.rounds(refusals + _combined(estimates, doubt, chances, choice), deeper)


def _combined(further: Floats, doubt: Floats, chances: Floats, choice: Choice) -> Floats:
    """The cost of all the boards, from the further guesses that each would need alone."""
    # A board's misses to come, and its doubt, given that this guess does not win it.
    unsolved = (1 - chances).clip(1e-9)
    own_misses, doubt = (further / unsolved - 1).clip(0), doubt / unsolved
    spare = choice.left - len(chances) if choice.left >= len(chances) else PLENTY
    miss = np.prod(1 - chances, axis=0)
    later = _later_misses(own_misses, doubt)
    total: Floats = len(chances) + miss * (1 + later + choice.loss * _risk(later, spare - 1))
    for board, chance in enumerate(chances):
        others = np.arange(len(chances)) != board
        later = _later_misses(own_misses[others], doubt[others])
        wins = chance * (1 - miss) / chances.sum(axis=0).clip(1e-12)
        total += wins * (later + choice.loss * _risk(later, spare))
    return total


def _later_misses(own_misses: Floats, doubt: Floats) -> Floats:
    share = SHARE * SHARE_DECAY ** (len(doubt) - 2)
    shared = share * own_misses.sum(axis=0) + STALL * doubt.prod(axis=0)
    together = own_misses.mean(axis=0) + CROWDING * np.log2(len(doubt))
    misses: Floats = own_misses[0] if len(doubt) == 1 else np.minimum(shared, together)
    return misses


def _risk(later: Floats, spare: int) -> Floats:
    """The chance of more misses than there are guesses to spare."""
    if spare < 0:
        return np.ones_like(later)
    risk: Floats = (1 - np.exp(-later)) * (MISS_DECAY * later).clip(max=0.5) ** spare
    return risk
