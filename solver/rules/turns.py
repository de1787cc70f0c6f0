"""Turns, and reading them from what a player types or pastes.

Marks may be digits, squares, or the colours' initials in three languages.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import SolverError
from solver.language import Language
from solver.language.profile import INVISIBLE
from solver.messages import Marks
from solver.messages.games import Say
from solver.rules.colours import COLOUR_OF, USUAL, square_marks, with_squares
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT, feedback, is_win, why_impossible

#: What stands in place of the marks of a board that was solved earlier.
SOLVED = "-"
#: Whose letters Y and G are: yellow and green, or yeşil and gri.
NOTATIONS = ("en", "tr")


def _symbols(green: str, yellow: str, grey: str) -> dict[str, str]:
    colours = {HIT: green, ELSEWHERE: yellow, ABSENT: grey}
    return {symbol: mark for mark, symbols in colours.items() for symbol in symbols}


_DIGITS = _symbols("2", "1", "0")
_ENGLISH = _symbols("Gg", "Yy", "Bb")
#: Verde, amarelo, and cinza or preto.
_PORTUGUESE = _symbols("Vv", "Aa", "CcPp")
#: Yeşil, sarı and gri.
_TURKISH = _symbols("Yy", "Ss", "Gg")


def is_marks(text: str, notation: str = "en") -> bool:
    """Whether the text is marks alone. Letters of two languages, as in acaba, make a word."""
    symbols = set("".join(_groups(text))) - {SOLVED}
    letters = symbols - set(_DIGITS) - set(COLOUR_OF)
    languages = (_own_letters(text, notation), _PORTUGUESE)
    return bool(symbols) and any(letters <= set(known) for known in languages)


def is_ambiguous(text: str) -> bool:
    """Whether the marks have Y or G and no other letter, and so may be English or Turkish."""
    return {symbol for symbol in text.lower() if symbol.isalpha()} in ({"y"}, {"g"}, {"y", "g"})


def read_groups(text: str, length: int, notation: str = "en", colours: str = USUAL) -> list[str]:
    """Each board's marks, as G, Y and B. Only the symbols are checked."""
    groups = _groups(text)
    known = _DIGITS | _PORTUGUESE | _own_letters(text, notation)
    known |= square_marks(colours, "".join(groups))
    if len(groups) >= length and all(len(group) == 1 for group in groups) and SOLVED not in groups:
        groups = ["".join(groups)]  # Tiles with spaces between them.
    if len(groups) == 1 and len(run := groups[0]) % length == 0:
        groups = [run[at : at + length] for at in range(0, len(run), length)]
    return [group if group == SOLVED else _read(group, known, notation) for group in groups]


def unambiguous(marks: str) -> str:
    """Marks that every notation reads alike: letters if a B shows whose they are, else digits."""
    return marks if ABSENT in marks else marks.replace(HIT, "2").replace(ELSEWHERE, "1")


def _own_letters(text: str, notation: str) -> dict[str, str]:
    """Turkish has no B, so marks with a B and no S are English, as in a printed command."""
    letters = with_squares(text).lower()
    is_english = "b" in letters and "s" not in letters
    return _TURKISH if notation == "tr" and not is_english else _ENGLISH


def _groups(text: str) -> list[str]:
    return re.findall(r"[^,|\s]+", with_squares(INVISIBLE.sub("", text)))


def _read(group: str, known: dict[str, str], notation: str) -> str:
    for symbol in group:
        if symbol in _TURKISH and symbol not in known and notation != "tr":
            raise SolverError(Say.turkish_mark(group=group))
        if symbol not in known:
            colours = {"green": Marks(HIT), "yellow": Marks(ELSEWHERE), "grey": Marks(ABSENT)}
            raise SolverError(Say.not_a_mark(symbol=symbol, group=group, **colours))
    return "".join(known[symbol] for symbol in group)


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
    # A square's name may share its first colon with the turn, so the guess is taken off first.
    match = re.fullmatch(r"([^\s:]+)([\s:].*)", text.strip())
    marks = re.sub(r"^[\s:]+", "", with_squares(match[2])) if match else ""
    if not (match and marks):
        raise SolverError(Say.unreadable_turn(text=text, example=Marks("GBYBG")))
    return match[1], marks


def parse_guess(text: str, language: Language, length: int) -> str:
    guess = language.word(text)
    if len(guess) != length:
        raise SolverError(Say.word_length(text=text, count=len(guess), length=length))
    return guess


def parse_marks(
    text: str,
    guess: str,
    solutions: Sequence[str | None],
    notation: str = "en",
    colours: str = USUAL,
) -> tuple[str, ...]:
    """One group of marks for each board. Boards that are solved may be left out."""
    groups = read_groups(text, len(guess), notation, colours)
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
