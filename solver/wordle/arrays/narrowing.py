"""Handing a situation's candidates down to the next turn's, which spares benchmarks a query."""

from dataclasses import replace
from functools import cache

from solver.db.situation import Candidates, Situation
from solver.db.word_arrays import Words
from solver.rules.constraints import from_row
from solver.rules.state import GameState
from solver.wordle.arrays.marks import Integers, marks_matrix, marks_number


class Narrowing:
    """Games that played one guess from one situation share the work of marking its words."""

    def __init__(self) -> None:
        self._earned = cache(_earned)

    def handed_down(self, earlier: Situation, state: GameState) -> Situation | None:
        """The situation one turn later, or None if it takes words that the earlier one lacks."""
        if state.rules.hard or earlier.tree_node or state.rewound(-1) != earlier.state:
            return None
        turn, still_open = state.turns[-1], state.open_boards
        rows = [
            (candidates, turn.marks[board])
            for board, candidates in zip(earlier.state.open_boards, earlier.candidates, strict=True)
            if board in still_open
        ]
        narrowed = {(c.words, marks): self._narrowed(c, turn.guess, marks) for c, marks in rows}
        # With no marked answer left, the search widens to words that were never fetched.
        if not all(candidates.words for candidates in narrowed.values()):
            return None
        return replace(earlier, state=state, candidates=[narrowed[c.words, m] for c, m in rows])

    def _narrowed(self, candidates: Candidates, guess: str, marks: str) -> Candidates:
        words = candidates.words.take(self._earned(candidates.words, guess) == marks_number(marks))
        selection = candidates.selection.fitting(from_row(guess, marks))
        return replace(candidates, selection=selection, words=words)


def _earned(words: Words, guess: str) -> Integers:
    return marks_matrix(words.alike([guess]).letters, words.letters).ravel()
