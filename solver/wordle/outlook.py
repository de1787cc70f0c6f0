"""What a guess promises, and what a board looks like, in figures for the player."""

from collections.abc import Sequence

import numpy as np

from solver.db.word_arrays import LikelyWord, letters_of
from solver.wordle.patterns import patterns, winning_pattern
from solver.wordle.position import Candidates, Position
from solver.wordle.results import BoardState, ScoredWord, Suggestion


def with_outlook(position: Position, scored: Sequence[ScoredWord]) -> list[Suggestion]:
    length, language = position.rules.length, position.dictionary.profile
    keys = np.array([language.sort_key(each.word) for each in scored], f"<U{length}")
    miss, left = np.ones(len(scored)), np.zeros(len(scored))
    for board in position.candidates:
        for at, row in enumerate(patterns(letters_of(keys), board.words.letters)):
            wins = row == winning_pattern(length)
            miss[at] *= 1 - board.chances[wins].sum()
            left[at] += (board.chances * np.bincount(row)[row])[~wins].sum()
    return [
        Suggestion(each.word, each.display, each.score, _rounded(1 - missed), _rounded(words))
        for each, missed, words in zip(scored, miss, left, strict=True)
    ]


def open_board(board: Candidates) -> BoardState:
    likely = board.words.likeliest(board.chances)
    return BoardState(False, len(board.words), likely, board.widened)


def solved_board(word: str, display: str) -> BoardState:
    return BoardState(True, 1, [LikelyWord(word, display, 1.0)], False)


def _rounded(value: float) -> float:
    return round(float(value), 9)
