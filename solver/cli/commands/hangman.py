"""solver hangman: one hint, or playing along."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from solver import SolverError, UsageError
from solver.cli import options, terminal
from solver.cli.hangman_view import show_hangman
from solver.cli.prompt import Prompt
from solver.cli.voice import _

if TYPE_CHECKING:
    from solver import Hangman

_QUIT = ("quit", "exit")
_HELP = """\
  no        the suggested letter missed
  2 4       it is at these positions, counting letters from 1
  _a_a_     or type the whole pattern as it now stands
  e         another letter missed
  e 2 4     another letter hit
  undo      take the last move back
  sql       the query that finds the words that fit
  quit      stop, and print the command that resumes"""


def hangman(
    context: typer.Context,
    pattern: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATTERN", help="The word so far, with _ . ? or * for each blank."),
    ] = None,
    missed: Annotated[
        list[str] | None, typer.Option(metavar="LETTERS", help="The letters that missed.")
    ] = None,
    dictionary: options.HangmanDictionary = "pt",
    lives: options.Lives = 5,
    strategy: Annotated[
        str, typer.Option(metavar="NAME", help="best, presence or occurrences.")
    ] = "best",
    show_sql: options.ShowSql = False,
    count: options.Count = 5,
    form: options.Format = "table",
) -> None:
    """Suggest a letter for hangman; with no pattern, play along.

    \b
    Examples:
      solver hangman
      solver hangman _a_a_ --missed eo
      solver hangman "_o_ _ia"
      solver hangman -d tr ı_ı_
    """
    start = partial(
        options.open_database(context).new_hangman,
        missed="".join(missed or ()),
        dictionary=dictionary,
        lives=lives,
        strategy=strategy,
    )
    if pattern:
        game = start(" ".join(pattern))
        if show_sql:
            terminal.show(terminal.safe(game.candidates_sql()))
        else:
            show_hangman(game, game.hint(count), form)
    elif show_sql:
        raise UsageError(_("--show-sql needs a pattern, as in: solver hangman _a_a_ --show-sql"))
    else:
        start("_")  # A wrong option should be refused before any question is asked.
        _play_along(context, _Session(start, count, form))


def _play_along(context: typer.Context, session: "_Session") -> None:
    try:
        session.play()
    except (EOFError, KeyboardInterrupt) as stop:
        if (game := session.game) and not game.solved:
            # A slash parts words as a space does, and needs no quotes.
            words = ["hangman", game.pattern.replace(" ", "/")]
            words += ["--missed", game.missed] if game.missed else []
            flags = ("dictionary", "lives", "strategy")
            session.say(f"To resume:\n{options.command_line(context, *words, flags=flags)}")
        if isinstance(stop, KeyboardInterrupt):
            raise


class _Session:
    def __init__(self, start: Callable[[str], "Hangman"], count: int, form: str) -> None:
        self._start, self._count, self._form = start, count, form
        self.say = terminal.show if form == "table" else terminal.note
        self.game: Hangman | None = None
        self._prompt = Prompt()
        self._offered = ""

    def play(self) -> None:
        self.say("Type the word's length, or its pattern, such as _____ or ___ ___.")
        while True:
            line = self._prompt.ask(self._question())
            if self._over and line.lower() in ("", *_QUIT):
                return
            if line.lower() in _QUIT:
                raise EOFError
            try:
                if line:
                    self._obey(line)
            except UsageError:
                raise
            except SolverError as error:
                terminal.error(error.message, at_prompt=True)

    @property
    def _over(self) -> bool:
        return bool(self.game and (self.game.solved or self.game.lost))

    def _question(self) -> str:
        if not self.game:
            return "pattern> "
        return "undo, or Enter to finish> " if self._over else f"where is {self._offered}?> "

    def _obey(self, line: str) -> None:
        game, command = self.game, line.lower()
        if command == "help" or (game and command == "?"):
            self.say(_HELP)
            return
        if not game:
            game = self.game = self._start(line)
            self.say("Type its positions, the new pattern, or no; also undo, help, quit.")
        elif command == "sql":
            self.say(terminal.safe(game.candidates_sql()))
            return
        elif command == "undo":
            game.undo()
        elif command in ("no", "miss", "-", "0") and not self._completes(game, command):
            game.play(self._offered)
        elif move := re.fullmatch(
            r"([^\W\d_][\u0300-\u036f]?)?[\s:]*([0-9]{1,3}([\s,]+[0-9]{1,3})*)?", line
        ):
            letter = move[1] or self._offered
            game.play(letter, [int(number) for number in re.findall("[0-9]+", move[2] or "")])
        else:
            game.reveal(line)
        hint = game.hint(self._count)
        self.say("")
        show_hangman(game, hint, self._form)
        self._offered = hint.suggestions[0].letter if hint.suggestions else ""

    def _completes(self, game: "Hangman", word: str) -> bool:
        """Whether the word is the secret itself, with the suggested letter in its blanks."""
        return game.pattern.replace("_", self._offered) == word
