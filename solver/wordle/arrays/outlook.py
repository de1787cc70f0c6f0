"""What a guess promises, and how it turned out, in figures for the player."""

from collections.abc import Sequence

import numpy as np

from solver.db.word_arrays import Words
from solver.wordle.arrays.marks import marks_matrix, marks_text, winning_marks
from solver.wordle.results import ScoredWord, Suggestion

#: The likely words are the fewest that have this share of the weight between them.
_LIKELY_SHARE = 0.95


def with_outlook(
    scored: Sequence[ScoredWord], boards: Sequence[Words], trust: Sequence[float] = ()
) -> list[Suggestion]:
    """`trust` is each board's chance that its secret is one of its words."""
    guesses = boards[0].alike([each.word for each in scored]).letters
    miss, left = np.ones(len(scored)), np.zeros(len(scored))
    for board, trusted in zip(boards, trust or [1] * len(boards), strict=True):
        for at, row in enumerate(marks_matrix(guesses, board.letters)):
            wins = row == winning_marks(guesses.shape[1])
            miss[at] *= 1 - trusted * board.chances[wins].sum()
            left[at] += (board.chances * np.bincount(row)[row])[~wins].sum()
    return [
        Suggestion(each.word, each.display, each.score, _rounded(1 - missed), _rounded(words))
        for each, missed, words in zip(scored, miss, left, strict=True)
    ]


def luck(guess: str, marks: str, board: Words) -> float:
    """The share of outcomes that would have left more of the weight. A win leaves none."""
    row = marks_matrix(board.alike([guess]).letters, board.letters)[0]
    outcomes, outcome_of = np.unique(row, return_inverse=True)
    chances = np.bincount(outcome_of, board.chances).round(12)
    leaves = np.where(outcomes == winning_marks(len(guess)), 0, chances)
    came = [at for at, each in enumerate(outcomes) if marks_text(int(each), len(guess)) == marks]
    if not came:
        return 0.0  # The secret was none of the candidates.
    actual = leaves[came[0]]
    return float(chances[leaves > actual].sum() + chances[leaves == actual].sum() / 2)


def likely_count(board: Words) -> int:
    """Words of equal weight are all likely, or all obscure."""
    chances = np.sort(board.chances)[::-1]
    last = min(int(np.searchsorted(chances.cumsum(), _LIKELY_SHARE)), len(chances) - 1)
    return int((chances >= chances[last]).sum())


def letter_shares(board: Words) -> dict[str, float]:
    """Each letter's chance of being in the secret, in alphabetical order."""
    letters = board.letters
    return {
        _letter(board, code): _rounded(board.chances[(letters == code).any(axis=1)].sum())
        for code in np.unique(letters)
    }


def tile_shares(board: Words, position: int) -> dict[str, float]:
    """Each letter's chance of being at a position, counted from 1, in alphabetical order."""
    codes, code_of = np.unique(board.letters[:, position - 1], return_inverse=True)
    shares = np.bincount(code_of, board.chances)
    return {_letter(board, code): _rounded(each) for code, each in zip(codes, shares, strict=True)}


def one_slip_from(guess: str, words: Words) -> Words:
    """The words that differ from a guess in one letter, or by two neighbours changing places."""
    typed = words.alike([guess]).letters[0]
    differs = words.letters != typed
    swaps = (words.letters[:, :-1] == typed[1:]) & (words.letters[:, 1:] == typed[:-1])
    swapped = (swaps & differs[:, 1:]).any(axis=1) & (differs.sum(axis=1) == 2)
    return words.take(np.flatnonzero((differs.sum(axis=1) == 1) | swapped))


def _letter(board: Words, code: int) -> str:
    return board.language.from_sort_key(chr(code))


def _rounded(value: float) -> float:
    return round(float(value), 9)
