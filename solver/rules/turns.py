"""Turns, and reading them from what a player types or pastes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import SolverError
from solver.language import Language
from solver.language.profile import INVISIBLE
from solver.messages.games import Say
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT, feedback, is_win, why_impossible

SOLVED = "-"

_SYMBOLS = {HIT: "Gg2🟩🟧", ELSEWHERE: "Yy1🟨🟦", ABSENT: "Bb0⬛⬜🟥"}
_MARKS = {symbol: mark for mark, symbols in _SYMBOLS.items() for symbol in symbols}

#: A guess and its marks on one board.
Row = tuple[str, str]


@dataclass(frozen=True)
class Turn:
    """A guess and its marks on each board; `-` stands for a board solved earlier."""

    guess: str
    marks: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.guess}:{','.join(self.marks)}"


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


def is_marks(text: str) -> bool:
    """Whether the text is marks alone, with no guess."""
    symbols = "".join(_groups(text)).replace(SOLVED, "")
    return bool(symbols) and all(symbol in _MARKS for symbol in symbols)


def split_turn(text: str) -> tuple[str, str]:
    """The guess and the marks in `GUESS:MARKS` or `GUESS MARKS`."""
    match = re.fullmatch(r"([^\s:]+)[\s:]+([^\s:].*)", text.strip())
    if not match:
        raise SolverError(Say.unreadable_turn(text=text))
    return match[1], match[2]


def parse_guess(text: str, language: Language, length: int) -> str:
    guess = language.word(text)
    if len(guess) != length:
        raise SolverError(Say.word_length(text=text, count=len(guess), length=length))
    return guess


def parse_marks(text: str, guess: str, solutions: Sequence[str | None]) -> tuple[str, ...]:
    """One group of marks for each board. Boards that are solved may be left out."""
    groups = _groups(text)
    if len(groups) > len(solutions) and all(len(group) == 1 for group in groups):
        groups = ["".join(groups)]  # Tiles with spaces between them.
    if len(groups) == solutions.count(None) and SOLVED not in groups:
        given = iter(groups)
        groups = [SOLVED if solved else next(given) for solved in solutions]
    if len(groups) != len(solutions):
        example = ",".join(SOLVED if solved else ABSENT * len(guess) for solved in solutions)
        raise SolverError(
            Say.group_count(text=text, count=len(groups), example=f"{guess}:{example}")
        )
    return tuple(
        _board_marks(group, guess, solved, board)
        for board, (group, solved) in enumerate(zip(groups, solutions, strict=True), 1)
    )


def _groups(text: str) -> list[str]:
    return re.findall(r"[^,\s]+", INVISIBLE.sub("", text))


def _board_marks(group: str, guess: str, solved: str | None, board: int) -> str:
    if group == SOLVED:
        if not solved:
            raise SolverError(Say.board_not_solved(board=board))
        return SOLVED
    for symbol in group:
        if symbol not in _MARKS:
            raise SolverError(Say.not_a_mark(symbol=symbol, group=group))
    marks = "".join(_MARKS[symbol] for symbol in group)
    if len(marks) != len(guess):
        raise SolverError(
            Say.mark_count(guess=guess, length=len(guess), group=group, count=len(marks))
        )
    if solved:
        if marks != feedback(guess, solved):
            raise SolverError(Say.board_solved(board=board))
        return SOLVED
    if reason := why_impossible(guess, marks):
        raise SolverError(reason)
    return marks
