"""Turns, and reading them from what a player types or pastes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import SolverError
from solver.language import Language
from solver.messages import Marks
from solver.messages.games import Say
from solver.rules.feedback import ABSENT, feedback, is_win, why_impossible
from solver.rules.notation import SOLVED, read_groups, unambiguous

#: A guess and its marks on one board.
Row = tuple[str, str]


@dataclass(frozen=True)
class Turn:
    """A guess and its marks on each board; `-` stands for a board solved earlier."""

    guess: str
    marks: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.guess}:{','.join(self.marks)}"

    @property
    def portable(self) -> str:
        """The turn as text that means the same in a game with Turkish marks and in any other."""
        return f"{self.guess}:{unambiguous(','.join(self.marks))}"


def rows_of(turns: Sequence[Turn], board: int) -> tuple[Row, ...]:
    """What one board, counted from 0, shows."""
    return tuple((turn.guess, turn.marks[board]) for turn in turns if turn.marks[board] != SOLVED)


def solution(rows: Sequence[Row]) -> str | None:
    """The secret of a board that is solved."""
    return rows[-1][0] if rows and is_win(rows[-1][1]) else None


def judged(guess: str, secrets: Sequence[str], earlier: Sequence[Turn]) -> Turn:
    """The turn that the game would show for a guess."""
    played = {turn.guess for turn in earlier}
    return Turn(guess, tuple(SOLVED if s in played else feedback(guess, s) for s in secrets))


def split_turn(text: str) -> tuple[str, str]:
    """The guess and the marks in `GUESS:MARKS` or `GUESS MARKS`."""
    match = re.fullmatch(r"([^\s:]+)[\s:]+([^\s:].*)", text.strip())
    if not match:
        raise SolverError(Say.unreadable_turn(text=text, example=Marks("GBYBG")))
    return match[1], match[2]


def parse_guess(text: str, language: Language, length: int) -> str:
    guess = language.word(text)
    if len(guess) != length:
        raise SolverError(Say.word_length(text=text, count=len(guess), length=length))
    return guess


def parse_marks(
    text: str, guess: str, solutions: Sequence[str | None], notation: str = "en"
) -> tuple[str, ...]:
    """One group of marks for each board. Boards that are solved may be left out."""
    groups = read_groups(text, len(guess), notation)
    if len(groups) == solutions.count(None) and SOLVED not in groups:
        given = iter(groups)
        groups = [SOLVED if solved else next(given) for solved in solutions]
    if len(groups) != len(solutions):
        example = ",".join(SOLVED if solved else ABSENT * len(guess) for solved in solutions)
        raise SolverError(
            Say.group_count(text=text, count=len(groups), guess=guess, example=Marks(example))
        )
    return tuple(
        _board_marks(group, guess, solved, board)
        for board, (group, solved) in enumerate(zip(groups, solutions, strict=True), 1)
    )


def _board_marks(marks: str, guess: str, solved: str | None, board: int) -> str:
    if marks == SOLVED:
        if not solved:
            raise SolverError(Say.board_not_solved(board=board))
        return SOLVED
    if len(marks) != len(guess):
        raise SolverError(
            Say.mark_count(guess=guess, length=len(guess), group=Marks(marks), count=len(marks))
        )
    if solved:
        # A shared grid fills a solved board's later rows with black squares.
        if marks not in (feedback(guess, solved), ABSENT * len(guess)):
            raise SolverError(Say.board_solved(board=board))
        return SOLVED
    if reason := why_impossible(guess, marks):
        raise SolverError(reason)
    return marks
