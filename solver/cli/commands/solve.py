"""solver solve: playing along, turn by turn."""

import re
from typing import TYPE_CHECKING

import typer

from solver import NoCandidatesError, SolverError
from solver.cli import options, terminal
from solver.cli.board_view import boards_view, show_hint, show_review
from solver.cli.game_options import GameOptions, with_game_options
from solver.cli.output import counted
from solver.cli.prompt import Prompt
from solver.cli.voice import _

if TYPE_CHECKING:
    from solver import Game

_RULE_FLAGS = ("game", "dictionary", "length", "boards", "guesses", "hard", "strategy")
_LISTED = 60
_MARKS_HELP = "G or 2 is green, Y or 1 is yellow, B or 0 is grey"
_HELP = f"""\
  MARKS         you played the suggestion, and got these marks
  WORD MARKS    you played another word
  r [WORD]      the game refused the suggestion, or that word
  undo          take the last turn back
  list [BOARD]  the words that fit
  sql [BOARD]   the query that finds them
  quit          stop, and print the command that resumes
Marks: {_MARKS_HELP}.
Pasted squares work too. With several boards, give a group for each open one."""


@with_game_options()
def solve(
    context: typer.Context,
    setup: GameOptions,
    count: options.Count = 3,
    form: options.Format = "table",
) -> None:
    """Play along with a game, turn by turn.

    Play the suggestion, then type the marks that it got.

    \b
    Examples:
      solver solve
      solver solve --game quarteto
      solver solve --game wordle-tr --hard
    """
    session = _Session(setup.start(context), count, form)
    try:
        session.play()
    except (EOFError, KeyboardInterrupt) as stop:
        playing = session.game
        if not playing.solved:
            words = ["hint", *map(str, playing.turns)]
            words += ["--refused", ",".join(playing.refused)] if playing.refused else []
            session.say(f"To resume:\n{options.command_line(context, *words, flags=_RULE_FLAGS)}")
        if isinstance(stop, KeyboardInterrupt):
            raise


def _is_mostly_marks(game: "Game", text: str) -> bool:
    return sum(not game.is_marks(character) for character in text) <= 1


class _Session:
    def __init__(self, game: "Game", count: int, form: str) -> None:
        self.game, self._count, self._form = game, count, form
        self.say = terminal.show if form == "table" else terminal.note
        self._prompt = Prompt()
        #: The word that marks alone are taken to be for.
        self._offered: tuple[str, str] | None = None

    def play(self) -> None:
        rules = self.game.rules
        boards = f", {rules.boards} boards" if rules.boards > 1 else ""
        title = f"{rules.game}: {rules.length} letters{boards}, {rules.guesses} guesses"
        self.say(title + (", hard mode." if rules.hard else "."))
        self.say(f"Marks: {_MARKS_HELP}.")
        self.say("Type MARKS, or WORD MARKS; also r (refused), undo, list, sql, help, quit.")
        self._show()
        while True:
            line = self._prompt.ask(self._question())
            try:
                if self._obey(line):
                    return
            except SolverError as error:
                terminal.error(error.message, at_prompt=True)

    @property
    def _over(self) -> bool:
        return self.game.solved or self.game.lost

    def _question(self) -> str:
        if self._over:
            return "review, undo, or Enter to finish> "
        turn = f"{len(self.game.turns) + 1}/{self.game.rules.guesses}"
        return f"{turn} marks for {self._offered[1]}> " if self._offered else f"{turn} undo?> "

    def _obey(self, line: str) -> bool:
        """Returns whether the session has ended."""
        command, _space, rest = line.lower().replace("ı", "i").partition(" ")
        # A word of the game may be spelled like a command, but is then followed by its marks.
        plain = not rest or not self.game.is_marks(rest) or len(rest) < self.game.rules.length
        if self._over and command in ("", "n", "no", "q", "quit", "exit"):
            return True
        if not rest and command in ("q", "quit", "exit"):
            raise EOFError
        if not rest and (command == "review" or (self._over and command in ("y", "yes"))):
            show_review(self.game, self.game.review(), self._form)
            return self._over
        if not rest and command in ("u", "undo"):
            self.say(f"Took back {self.game.undo()}.")
            self._show()
        elif not rest and command in ("h", "help", "?"):
            self.say(_HELP)
        elif plain and command in ("l", "list", "sql"):
            self._look(command, rest.strip())
        elif plain and command in ("r", "refused"):
            self._refuse(line.partition(" ")[2].strip())
        elif line:
            self._play(line)
        return False

    def _play(self, line: str) -> None:
        game, first = self.game, re.split(r"[\s:,]", line)[0]
        # Marks with a typo in them are still marks, so that the error is about the typo.
        if game.is_marks(line) or (
            ":" not in line and _is_mostly_marks(game, first) and not self._is_turn(line)
        ):
            game.play(self._offer(), line)
        elif first != line:
            game.play(line)
        else:
            guess = game.word(line)
            self._offered = guess, guess
            return
        self._show()

    def _is_turn(self, line: str) -> bool:
        """Whether a word that looks like marks, such as bobby, has marks of its own after it."""
        word, *marks = line.split()
        return not self.game.is_marks(word) and len(marks) == self.game.rules.boards

    def _offer(self) -> str:
        if not self._offered:
            raise SolverError(_("There is no suggestion. Type undo, or a word and its marks."))
        return self._offered[0]

    def _refuse(self, word: str) -> None:
        word = word or self._offer()
        try:
            for text in self.game.refuse(word, remember=True):
                terminal.note(text)
            game = self.game.rules.game
            self.say(f"Banned {terminal.safe(word)} in {game}. To undo that: solver words unban")
        finally:
            self._show()

    def _look(self, command: str, board: str) -> None:
        if board and not (board.isascii() and board.isdecimal()):
            raise SolverError(
                _(
                    "{text!r} is not a board's number. Type: {command} 1",
                    text=board,
                    command=command,
                )
            )
        number = int(board[:4]) if board else None
        if command == "sql":
            self.say(terminal.safe(self.game.candidates_sql(number)))
            return
        found = self.game.candidates(number)
        more = f" and {counted(len(found) - _LISTED, 'other')}" if len(found) > _LISTED else ""
        words = " ".join(word.display for word in found[:_LISTED])
        self.say(terminal.wrapped(terminal.safe(words + more)))

    def _show(self) -> None:
        self._offered = None
        self.say("")
        try:
            hint = self.game.hint(self._count)
        except NoCandidatesError as error:
            if not self.game.turns:
                raise
            self.say(boards_view(self.game))
            terminal.note(error.message)
            terminal.note(_("Type undo to take the last turn back."))
            return
        show_hint(self.game, hint, self._form)
        if hint.suggestions:
            self._offered = hint.suggestions[0].word, terminal.safe(hint.suggestions[0].display)
