"""From the words in play to the guesses and secrets that a turn has time to compare.

To choose which guesses are worth scoring, each tile's mark is treated as if it were independent
of the others. That costs a few operations a word, where real scoring costs one for each secret.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from solver.db.word_arrays import Words
from solver.wordle.arrays.choice import (
    OPENER,
    SEVERAL_BOARDS,
    TURN,
    Choice,
    Guesses,
    Secrets,
    lowest,
)
from solver.wordle.arrays.marks import Floats, Integers
from solver.wordle.situation import Situation

_FEWEST_GUESSES = 200
#: An opener is played in every game, and only a bundled list's acceptance was fitted on its own
#: game. So any other list opens with one of so many words, its surest.
_OPENERS = 500


def choice_in(situation: Situation, count: int = 1, compared: Sequence[str] = ()) -> Choice:
    """At least `count` guesses, if there are so many. Any `compared` are the ones looked into."""
    state, boards = situation.state, [each.words for each in situation.candidates]
    effort = OPENER if state.is_opening else TURN if len(boards) == 1 else SEVERAL_BOARDS
    # With no guess to spare, or nothing left to learn, only a candidate makes sense.
    must_hit = 0 < state.left <= len(boards) or max(map(len, boards)) == 1
    polite = [without_offence(board) for board in dict.fromkeys(boards)]
    guesses = unplayed_guesses(
        situation, polite if must_hit else [*polite, situation.probes], compared
    )
    thinned = {
        board: Secrets.among(board).thinned(effort.secrets) for board in dict.fromkeys(boards)
    }
    distinct = list(thinned.values())
    most = max(count, _FEWEST_GUESSES, effort.cells // sum(map(len, distinct)))
    rows, follow_ups = (promising(guesses, distinct, n) for n in (most, effort.follow_ups))
    if state.is_opening and not situation.playable.dictionary.bundled:
        surest = _surest(guesses, max(count, _OPENERS))
        rows = surest[promising(guesses.take(surest), distinct, most)]
    wanted = guesses.words.rows_of(guesses.words.alike(compared))
    rows = np.union1d(rows, wanted) if compared else rows
    secrets = [thinned[board] for board in boards]
    choice = Choice(
        guesses.take(rows), guesses.take(follow_ups), secrets, state.left, state.rules.hard, effort
    )
    return replace(choice, shortlist=np.searchsorted(rows, wanted)) if compared else choice


def _surest(guesses: Guesses, count: int) -> Integers:
    """With all that tie, so that a game's own list loses none."""
    return np.flatnonzero(guesses.acceptance >= np.sort(guesses.acceptance)[-count:].min(initial=1))


def without_offence(board: Words) -> Words:
    """The candidates that may be suggested: an offensive one only while it is the likeliest."""
    fit = ~board.offensive
    fit[board.weights.argmax()] = True
    return board if fit.all() else board.take(fit)


def unplayed_guesses(
    situation: Situation, sources: Sequence[Words], extra: Sequence[str] = ()
) -> Guesses:
    """The sources' words that have not been played, and `extra` ones, which count as accepted."""
    alike = situation.probes.alike
    words = alike(extra).joined(*sources)
    played = alike([turn.guess for turn in situation.state.turns if turn.guess not in extra])
    rows = words.rows_of(played)
    unplayed = words.take(np.delete(np.arange(len(words)), rows[rows >= 0]))
    return Guesses.among(unplayed, [each.words for each in situation.candidates])


def promising(guesses: Guesses, boards: Sequence[Secrets], most: int) -> Integers:
    """The rows of the guesses that are worth scoring, in their own order."""
    if len(guesses) <= most:
        return np.arange(len(guesses))
    letters = np.vstack([secrets.letters for secrets in boards])
    weights = np.concatenate([secrets.weights for secrets in boards])
    board_of = np.repeat(np.arange(len(boards)), [len(secrets) for secrets in boards])
    bits = TileBits(guesses.letters, letters).by_part(slice(None), weights, board_of).sum(axis=1)
    # The likeliest secrets always get a hearing, however little they would tell.
    chance = guesses.chances.sum(axis=0)
    promise = bits * guesses.acceptance
    promise[lowest(-chance, min(most // 4, int(np.count_nonzero(chance))))] = np.inf
    return np.sort(lowest(-promise, most))


class TileBits:
    def __init__(self, guesses: Integers, secrets: Integers) -> None:
        alphabet = np.flatnonzero(np.bincount(np.concatenate([guesses, secrets]).ravel()))
        number = np.zeros(alphabet[-1] + 1, np.intp)
        number[alphabet] = np.arange(len(alphabet))
        self._shape = length, letters = guesses.shape[1], len(alphabet)
        tiles = np.arange(length) * letters
        self._secret_tiles = tiles + number[secrets]
        self._secret_firsts = ~_repeats(secrets)
        #: Each guess's tiles as rows of a table: by first or later copy, position and letter.
        self._guess_tiles = _repeats(guesses) * length * letters + tiles + number[guesses]

    def by_part(self, secrets: Integers | slice, weights: Floats, part_of: Integers) -> Floats:
        """For each guess (row), the bits that its tiles give about each part of the secrets."""
        (length, letters), parts = self._shape, int(part_of.max()) + 1
        shares = (weights / np.bincount(part_of, weights)[part_of])[:, None]
        cells = (self._secret_tiles[secrets] * parts + part_of[:, None]).ravel()

        def summed(by_tile: Floats) -> Floats:
            flat = np.bincount(cells, by_tile.ravel(), length * letters * parts)
            return flat.reshape(length, letters, parts)

        green = summed(np.repeat(shares, length, axis=1))
        present = summed(shares * self._secret_firsts[secrets]).sum(axis=0)
        first_copy = _bits(green) + _bits(present - green) + _bits(1 - present)
        later_copy = _bits(green) + _bits(1 - green)
        table = np.concatenate([first_copy, later_copy]).reshape(-1, parts).astype(np.float32)
        bits: Floats = table[self._guess_tiles[:, 0]]
        for tile in range(1, length):
            bits += table[self._guess_tiles[:, tile]]
        return bits


def _repeats(words: Integers) -> Integers:
    """Whether each tile's letter came earlier in its word."""
    repeats = np.zeros(words.shape, bool)
    for tile in range(words.shape[1] - 1):
        repeats[:, tile + 1 :] |= words[:, tile + 1 :] == words[:, tile, None]
    return repeats


def _bits(chance: Floats) -> Floats:
    chance = chance.clip(1e-12)
    bits: Floats = -chance * np.log2(chance)
    return bits
