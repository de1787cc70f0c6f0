"""What a guess promises, and how it turned out, in figures for the player."""

from collections.abc import Sequence

import numpy as np

from solver.db.word_arrays import Words
from solver.wordle.arrays.marks import marks_matrix, marks_text, winning_marks
from solver.wordle.results import ScoredWord, Suggestion


def with_outlook(scored: Sequence[ScoredWord], boards: Sequence[Words]) -> list[Suggestion]:
    guesses = boards[0].alike([each.word for each in scored]).letters
    miss, left = np.ones(len(scored)), np.zeros(len(scored))
    for board in boards:
        for at, row in enumerate(marks_matrix(guesses, board.letters)):
            wins = row == winning_marks(guesses.shape[1])
            miss[at] *= 1 - board.chances[wins].sum()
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


def _rounded(value: float) -> float:
    return round(float(value), 9)
