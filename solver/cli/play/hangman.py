"""solver hangman: one hint, or playing along a line at a time."""

import copy
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import typer

from solver import Hangman, SolverError, UsageError
from solver.cli import options, terminal
from solver.cli.options import Category, Dictionary, dictionary_named
from solver.cli.output import fields
from solver.cli.play.gallows import category_line, show_candidates, show_hangman
from solver.cli.prompt import Prompt, command_of, is_no, is_yes, plain, word_for
from solver.cli.voice import _, locale
from solver.messages.hangman import typed_name


def hangman(
    context: typer.Context,
    pattern: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATTERN", help="The word so far, with _ . ? or * for each blank."),
    ] = None,
    missed: Annotated[
        list[str] | None, typer.Option(metavar="LETTERS", help="The letters that missed.")
    ] = None,
    wrong: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="A word that was called and was wrong. It costs a life."),
    ] = None,
    category: Category = None,
    dictionary: Dictionary = None,
    lives: options.Lives = 5,
    strategy: Annotated[
        str, typer.Option(metavar="NAME", help="best, presence or occurrences.")
    ] = "best",
    listing: Annotated[
        bool, typer.Option("--list", help="Show the likeliest words instead of letters.")
    ] = False,
    show_sql: options.ShowSql = False,
    count: options.Count = 5,
    form: options.Format = "table",
) -> None:
    """Suggest a letter for hangman; with no pattern, play along.

    \b
    Examples:
      solver hangman
      solver hangman _a_a_ --missed eo
      solver hangman 6 --category animal
      solver hangman "_o_ _ia"
      solver hangman -d tr ı_ı_
    """
    database = options.open_database(context)
    dictionary = dictionary_named(database, dictionary)

    def start(
        shown: str, calls: list[str] | None = wrong, category: str | None = category
    ) -> Hangman:
        game = database.new_hangman(
            shown,
            ",".join(missed or ()),
            dictionary=dictionary,
            lives=lives,
            strategy=strategy,
            category=category,
        )
        for called in calls or ():
            game.wrong_call(called)
        return game

    if pattern:
        game = start(" ".join(pattern))
        if show_sql:
            terminal.show(terminal.safe(game.candidates_sql()))
        elif listing:
            show_candidates(game.candidates(count), form)
        else:
            show_hangman(game, game.hint(count), form)
    elif show_sql:
        raise UsageError(_("--show-sql needs a pattern, as in: solver hangman _a_a_ --show-sql"))
    elif listing:
        raise UsageError(_("--list needs a pattern, as in: solver hangman _a_a_ --list"))
    else:
        categories = [typed_name(each.name) for each in database.categories(dictionary)]
        _play_along(context, Session(start, start("_", []), categories, count, form))


def _play_along(context: typer.Context, session: "Session") -> None:
    try:
        session.play()
    except (EOFError, KeyboardInterrupt) as stop:
        if (game := session.game) and not game.solved:
            # A slash parts words as a space does, and needs no quotes.
            pattern = game.pattern.replace(" ", "/")
            words = ["hangman", "/" * pattern.startswith("-") + pattern]
            words += ["--missed", game.missed] if game.missed else []
            words += [each for called in game.wrong_calls for each in ("--wrong", called)]
            words += ["--category", game.category] if game.category else []
            line = options.command_line(context, *words, flags=("dictionary", "lives", "strategy"))
            session.say(_("To resume:\n{command}", command=line))
        if isinstance(stop, KeyboardInterrupt):
            raise


_COMMANDS = ("quit", "undo", "help", "sql", "list", "no", "yes")
#: What players also say of a letter, without accents.
_REPLIES = {
    "no": ("miss", "-", "0", "nope", "none", "nada", "errou", "nenhum", "nao tem", "degil"),
    "yes": ("hit", "ok", "tem", "acertou", "certo", "var", "tamam"),
}
#: Scripts type these, so they are commands even where they could be the secret.
_ALWAYS_COMMANDS = ("quit", "exit", "undo", "help", "sql", "no", "miss")
#: By locale. In forca and adam asmaca, the "hint" is the category.
_CATEGORY_WORDS = {
    "en": ("category",),
    "pt": ("categoria", "tema", "dica"),
    "tr": ("kategori", "ipucu"),
}
_MOVE = re.compile(r"([^\d\s:,_.?*…]*)[\s:]*([0-9]{1,3}(?:[\s,]+[0-9]{1,3})*)?")
_LISTED = 20


class Session:
    def __init__(
        self,
        start: Callable[..., Hangman],
        blank: Hangman,
        categories: list[str],
        count: int,
        form: str,
    ) -> None:
        self._start, self._categories, self._count, self._form = start, categories, count, form
        self.game: Hangman | None = None
        # It refuses a wrong option before any question, and holds the category until the pattern.
        self._blank = blank
        self._prompt = Prompt()
        self._offered = ""
        #: A line that came in place of an answer, and is obeyed next.
        self._waiting: list[str] = []
        self._not_the_secret: set[str] = set()

    def say(self, text: str) -> None:
        (terminal.show if self._form == "table" else terminal.note)(text)

    def play(self) -> None:
        """Raises EOFError if the player stops before the game's end."""
        self._tell(_("Type the word's length, or its pattern, such as _____ or ___ ___."))
        if self._categories and not self._blank.category:
            self._tell(_("If the game tells a category, type it first, as in: animal"))
        while True:
            line = self._waiting.pop() if self._waiting else self._prompt.ask(self._question())
            if self._over and (not line or _command(line) == "quit"):
                return
            try:
                if line:
                    self._obey(line)
            except UsageError:
                raise
            except SolverError as error:
                terminal.error(error.message, at_prompt=True)

    def _tell(self, sentences: str) -> None:
        self.say(terminal.wrapped(terminal.safe(sentences)))

    @property
    def _over(self) -> bool:
        return bool(self.game and (self.game.solved or self.game.lost))

    def _question(self) -> str:
        if not self.game:
            return _("pattern> ")
        if self._over:
            return _("{undo}, or Enter to finish> ", undo=word_for("undo"))
        return _("where is {letter}?> ", letter=self._offered)

    def _obey(self, line: str) -> None:
        game, command = self.game, _command(line)
        if game and self._is_the_secret(game, line, command):
            game.reveal(line)
        elif game and not command and (called := _wrong_call(game, line)):
            game.wrong_call(called)
        elif command == "quit":
            raise EOFError
        elif command == "help" or (game and line == "?"):
            return self.say(_help())
        elif command == "category":
            (game or self._blank).set_category(
                "".join(line.split(maxsplit=1)[1:]) or self._ask_category()
            )
        elif not game:
            self._begin(line)
        elif command == "list":
            return show_candidates(game.candidates(max(_LISTED, self._count)), self._form)
        elif command == "sql":
            return self.say(terminal.safe(game.candidates_sql()))
        else:
            self._move(game, line, command)
        return self._advise()

    def _ask_category(self) -> str:
        if self._categories:
            self._tell(_("The categories are: {names}.", names=self._categories))
        return self._prompt.ask(_("category, or Enter for none> "))

    def _begin(self, line: str) -> None:
        """Takes a pattern, a category, or lengths and then a category."""
        if not re.search(r"[_.?*…0-9]|--", line):
            self._take_as_category(line)
            return
        self.game = self._start(line, category=self._blank.category)
        self._tell(
            _(
                "Type its positions, the new pattern, or {no}; "
                "also {list}, {undo}, {help}, {quit}.",
                **_words(),
            )
        )

    def _take_as_category(self, line: str) -> None:
        try:
            self._blank.set_category(line)
        except SolverError:
            no_pattern = _(
                "{text!r} has no blank. Type the word's length, or a _ for each letter.", text=line
            )
            known = _("The categories are: {names}.", names=self._categories)
            raise SolverError(no_pattern + f" {known}" * bool(self._categories)) from None

    def _move(self, game: Hangman, line: str, command: str | None) -> None:
        move = _MOVE.fullmatch(line)
        if command == "undo":
            game.undo()
        elif command == "no":
            game.play(self._offered)
        elif command == "yes":
            raise SolverError(_("Type where it is, as in 2 4, or the whole new pattern."))
        elif move and len(game.language.normalise(move[1])) <= 1:
            positions = [int(number) for number in re.findall("[0-9]+", move[2] or "")]
            game.play(move[1] or self._offered, positions)
        elif _finished(game, line):
            told = _(
                "Nothing was played. If you called it and lost a life, type: {no} {word}",
                no=word_for("no"),
                word=line,
            )
            raise SolverError(told)
        else:
            game.reveal(line)

    def _advise(self) -> None:
        if not self.game:
            self._tell(category_line(self._blank) or _("No category."))
            return
        hint = self.game.hint(self._count)
        self.say("")
        show_hangman(self.game, hint, self._form)
        self._offered = hint.suggestions[0].letter if hint.suggestions else ""

    def _is_the_secret(self, game: Hangman, line: str, command: str | None) -> bool:
        """Whether the line is the whole secret. Where it might mean something else, it asks."""
        finished = _finished(game, line)
        if not finished:
            return False
        is_next_move = finished.pattern == game.pattern.replace("_", self._offered)
        is_known = bool(finished.candidates(1))
        if command:
            is_settled = line.lower() in _ALWAYS_COMMANDS or plain(line) in self._not_the_secret
            is_doubtful = is_next_move or (is_known and not is_settled)
            return is_doubtful and self._confirms(line, by_default=False)
        is_expected = is_next_move or (is_known and not sys.stdin.isatty())
        return is_expected or self._confirms(line, by_default=True)

    def _confirms(self, word: str, *, by_default: bool) -> bool:
        """`by_default` is what Enter means."""
        question = (
            _("Is {word} the secret? (Y/n)> ", word=word)
            if by_default
            else _("Is {word} the secret itself? (y/N)> ", word=word)
        )
        try:
            answer = self._prompt.ask(terminal.safe(question))
        except EOFError:
            return False
        if is_yes(answer) or (by_default and not answer):
            return True
        self._not_the_secret.add(plain(word))
        self._waiting += [answer] if answer and not is_no(answer) else []
        return False


def _command(line: str) -> str | None:
    said = plain(line)
    if any(said.partition(" ")[0] in words for words in _CATEGORY_WORDS.values()):
        return "category"
    if (command := command_of(line)) in _COMMANDS:
        return command
    return next((reply for reply, words in _REPLIES.items() if said in words), None)


def _wrong_call(game: Hangman, line: str) -> str | None:
    """What a line such as `no casa` or `kedi değil` denies, unless it is the new pattern."""
    words = line.replace(",", " ").split()
    if len(words) < 2 or re.search(r"[_*\d]", line) or _finished(game, line):
        return None
    for said, rest in (words[0], words[1:]), (words[-1], words[:-1]):
        if (_command(said) == "no" or said == "not") and len("".join(rest)) > 1:
            return " ".join(rest)
    return None


def _finished(game: Hangman, line: str) -> Hangman | None:
    """The game as it would be if the line were its whole secret, and None if it cannot be."""
    trial = copy.copy(game)
    with suppress(SolverError):
        trial.reveal(line)
        # One letter alone is a letter that missed.
        if trial.solved and len(game.language.normalise(line)) > 1:
            return trial
    return None


def _words() -> dict[str, str]:
    """The words that screens teach, as fields for a text."""
    return {
        "no": word_for("no"),
        "list": word_for("list"),
        "undo": word_for("undo"),
        "help": word_for("help"),
        "quit": word_for("quit"),
    }


def _help() -> str:
    return fields(
        [
            (word_for("no"), _("the suggested letter missed")),
            ("2 4", _("it is at these positions, counting letters from 1")),
            ("_a_a_", _("or type the whole pattern as it now stands")),
            ("e", _("another letter missed")),
            ("e 2 4", _("another letter hit")),
            (_("{no} WORD", no=word_for("no")), _("you called that word, and lost a life")),
            (word_for("list"), _("the likeliest words")),
            (_CATEGORY_WORDS[locale()][0], _("tell the category, such as animal or food")),
            (word_for("undo"), _("take the last move back")),
            (word_for("sql"), _("the query that finds the words that fit")),
            (word_for("quit"), _("stop, and print the command that resumes")),
        ]
    )
