"""Turns, and reading them from what a player types or pastes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import SolverError
from solver.language import Language
from solver.language.profile import INVISIBLE
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT, feedback, is_win, why_impossible

SOLVED = "-"
MARKS_HELP = "G or 2 is green, Y or 1 is yellow, B or 0 is grey"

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
        raise SolverError(f"Cannot read the turn {text!r}. Write GUESS:MARKS, as in carro:GBYBG.")
    return match[1], match[2]


def parse_guess(text: str, language: Language, length: int) -> str:
    guess = language.word(text)
    if len(guess) != length:
        raise SolverError(
            f"{text!r} has {len(guess)} letters, and this game's words have {length}. "
            "Check the spelling, or set --length."
        )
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
            f"{text!r} has {len(groups)} group(s) of marks for {len(solutions)} board(s). "
            f"Give one for each, as in {guess}:{example}, or set --game or --boards."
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
            raise SolverError(f"Board {board} is not solved yet. Give its marks in place of -.")
        return SOLVED
    for symbol in group:
        if symbol not in _MARKS:
            raise SolverError(f"{symbol!r} in {group!r} is not a mark: {MARKS_HELP}.")
    marks = "".join(_MARKS[symbol] for symbol in group)
    if len(marks) != len(guess):
        raise SolverError(
            f"{guess} has {len(guess)} letters, but {group!r} has {len(marks)} marks. "
            "Give one mark for each letter."
        )
    if solved:
        if marks != feedback(guess, solved):
            raise SolverError(f"Board {board} is already solved. Give - in place of its marks.")
        return SOLVED
    if reason := why_impossible(guess, marks):
        raise SolverError(f"{guess}:{marks} cannot happen: {reason}. Check the tiles.")
    return marks
