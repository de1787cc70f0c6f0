"""What a line that was typed in `solve` is: a command, marks, a word, or a word with its marks."""

import re
from dataclasses import dataclass

from solver import Game, SolverError
from solver.cli.prompt import Command, command_of, plain

#: These are commands even in a game that has them as words, where marks must follow the word.
_ALWAYS_COMMANDS: dict[str, Command] = {
    **{"q": "quit", "u": "undo", "h": "help", "?": "help", "l": "list", "r": "refused"},
    **{"quit": "quit", "exit": "quit", "undo": "undo", "help": "help", "list": "list"},
    **{"sql": "sql", "review": "review", "refused": "refused"},
}
_TAKE_AN_ARGUMENT = ("list", "sql", "nudge", "refused", "try", "save", "fix")


@dataclass(frozen=True)
class Line:
    text: str
    command: Command | None = None
    argument: str = ""
    guess: str = ""
    marks: str = ""
    #: Whether this command, or these marks, may instead be a word that was played.
    is_also_a_word: bool = False


def read_line(game: Game, text: str) -> Line:
    return _as_command(game, text) or _as_move(game, text)


def _as_command(game: Game, text: str) -> Line | None:
    first, rest = [*text.split(maxsplit=1), ""][:2]
    is_certain = plain(first) in _ALWAYS_COMMANDS
    command = _ALWAYS_COMMANDS.get(plain(first)) or command_of(first)
    if command in (None, "yes", "no", "both"):
        return None
    if not rest:
        return Line(text, command, is_also_a_word=not is_certain and _is_listed(game, first))
    # A word of the game may be spelled like a command, but is then followed by its marks.
    if command == "fix" and re.match(r"\d\d?\b(?! \d\b)", rest):
        return Line(text, command, rest)
    has_marks = len(rest) >= game.rules.length and (game.is_marks(rest) or command == "list")
    if command not in _TAKE_AN_ARGUMENT or (has_marks and _could_be_played(game, first)):
        return None
    return Line(text, command, rest)


def _as_move(game: Game, text: str) -> Line:
    first, gap, rest = [*re.split(r"([\s:,]+)", text, maxsplit=1), "", ""][:3]
    marks, turn = Line(text, marks=text), Line(text, guess=first, marks=rest)
    if ":" in gap or not _resembles_marks(game, first):
        return turn
    is_listed, boards = _is_listed(game, first), (len(game.open_boards), game.rules.boards)
    if not game.is_marks(text):
        # Marks with a typo in them are still marks, so that the error is about the typo.
        has_own_marks = not game.is_marks(first) and len(rest.replace(",", " ").split()) in boards
        return turn if is_listed or has_own_marks else marks
    if not rest:
        return Line(text, marks=text, is_also_a_word=is_listed)
    return turn if is_listed and len(game.split_marks(text)) not in boards else marks


def _resembles_marks(game: Game, text: str) -> bool:
    """Whether it is marks, or would be but for one symbol, or has only the Turkish ones."""
    if game.is_marks(text) or text == "-" or (text and set(text.lower()) <= set("ysg")):
        return True
    shorter = (text[:at] + text[at + 1 :] for at in range(len(text)))
    return len(text) == game.rules.length and any(map(game.is_marks, shorter))


def _could_be_played(game: Game, text: str) -> bool:
    try:
        return bool(game.word(text))
    except SolverError:
        return False


def _is_listed(game: Game, text: str) -> bool:
    return _could_be_played(game, text) and game.check_word(text) is None
