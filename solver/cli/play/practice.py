"""solver practice: the solver keeps the secret, and marks the player's guesses."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

from solver import Game, Hangman, HangmanPractice, Practice, SolverError, UsageError
from solver.cli import options, terminal
from solver.cli.options import GameOptions
from solver.cli.output import percent, show_json, show_records, table
from solver.cli.play.boards import boards_view, share_view
from solver.cli.play.gallows import gallows_view
from solver.cli.play.hint import nudges_view, paragraphs, show_tried
from solver.cli.play.review import show_review
from solver.cli.prompt import Prompt, command_of, word_for
from solver.cli.shared_options import with_options
from solver.cli.voice import _


@with_options(but="turns strategy refused")
def practice(
    context: typer.Context,
    setup: GameOptions,
    secret: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="The secret; one for each board.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same number picks the same secret.")
    ] = None,
    category: options.Category = None,
    lives: options.Lives = 5,
    form: options.Format = "table",
) -> None:
    """Play against a secret that the solver keeps.

    For hangman, give --game forca, adam-asmaca or hangman. Practice is not saved in your record.

    \b
    Examples:
      solver practice
      solver practice --game quarteto
      solver practice --game forca --category animal
    """
    name, database = (setup.game or "").lower(), options.open_database(context)
    if name in ("hangman", *options.HANGMAN_NAMES):
        named = setup.dictionary or options.HANGMAN_NAMES.get(name)
        words = options.dictionary_named(database, named)
        kept = database.practice_hangman(
            " ".join(secret or ()), dictionary=words, lives=lives, category=category, seed=seed
        )
        _HangmanPractice(kept, form).play()
        return
    if category:
        raise UsageError(_("--category is for hangman. Add: --game forca"))
    secrets = options.listed(secret)
    _WordPractice(
        setup.start(context).practice(secrets, seed=seed), ", ".join(secrets), form
    ).play()


class _Practice(ABC):
    def __init__(self, game: Game | Hangman, answer: str, form: str) -> None:
        self._playable, self._answer, self._form = game, answer, form
        self._say = terminal.show if form == "table" else terminal.note
        #: How many nudges there have been since the last move.
        self._nudges = 0

    def play(self) -> None:
        self._tell(self._help())
        self._show()
        try:
            with suppress(EOFError):
                self._take_moves()
        except KeyboardInterrupt:
            self._tell(_("The answer: {answer}", answer=self._answer))
            raise
        if not self._playable.solved:
            self._tell(_("The answer: {answer}", answer=self._answer))
        self._review()

    def _take_moves(self) -> None:
        prompt, game = Prompt(), self._playable
        while not (game.solved or game.lost):
            text = prompt.ask(self._question() + "> ")
            command = None if self._is_move(text) else command_of(text.partition(" ")[0])
            try:
                if command in ("quit", "show") or (text.lower() == "q" and isinstance(game, Game)):
                    return
                if command == "help" or text == "?":
                    self._tell(self._help())
                elif command == "nudge" or not text:
                    self._nudges += 1
                    self._nudge()
                elif command == "undo":
                    raise SolverError(_("In practice, as in the game, a move stands."))
                elif self._move(text, command):
                    self._nudges = 0
                    self._show()
            except SolverError as error:
                terminal.error(error.message, at_prompt=True)

    def _tell(self, *texts: str) -> None:
        self._say(paragraphs(texts))

    @abstractmethod
    def _help(self) -> str: ...

    @abstractmethod
    def _question(self) -> str: ...

    @abstractmethod
    def _is_move(self, text: str) -> bool:
        """A word of the game is played, even if it is spelt like a command."""

    @abstractmethod
    def _move(self, text: str, command: str | None) -> bool:
        """Returns whether anything was played."""

    @abstractmethod
    def _nudge(self) -> None: ...

    @abstractmethod
    def _show(self) -> None: ...

    @abstractmethod
    def _review(self) -> None: ...


class _WordPractice(_Practice):
    def __init__(self, practice: Practice, answer: str, form: str) -> None:
        self._practice, self._game = practice, practice.game
        spelt = (" / ".join(self._game.spellings(secret)) for secret in practice.secrets)
        super().__init__(practice.game, answer or ", ".join(spelt), form)

    def _help(self) -> str:
        return _(
            "{game}: type a word of {length} letters. Press Enter for a nudge, type {judge} and a "
            "word to have it judged first, or q to give up.",
            game=self._game.rules.game,
            length=self._game.rules.length,
            judge=word_for("try"),
        )

    def _question(self) -> str:
        return f"{len(self._game.turns) + 1}/{self._game.rules.guesses}"

    def _is_move(self, text: str) -> bool:
        return self._practice.takes(text)

    def _move(self, text: str, command: str | None) -> bool:
        game = self._game
        if command == "try":
            show_tried(game.try_word(text.partition(" ")[2].strip()), "table")
            return False
        self._practice.play(text)
        return True

    def _nudge(self) -> None:
        game = self._game
        if self._nudges > game.nudge().steps:
            self._tell(_("That was the last nudge. To give up and see the answer, type q."))
        else:
            self._say(nudges_view(game, [game.nudge(self._nudges)]))

    def _show(self) -> None:
        game, language = self._game, self._game.language
        if game.first_letter and not game.turns:
            self._tell(
                _("The word starts with {letter}.", letter=language.upper(game.first_letter))
            )
        if game.turns:
            self._say(f"\n{boards_view(game)}\n")
        if game.turns and not (game.solved or game.lost):
            tried = {tile for turn in game.turns for tile in language.tiles(turn.guess)}
            tiles = language.tiles(language.written(language.alphabet))
            letters = " ".join(tile for tile in tiles if tile not in tried)
            self._tell(_("Not tried yet: {letters}", letters=letters))

    def _review(self) -> None:
        game = self._game
        if game.turns:
            rated = game.review(self._practice.secrets)
            show_review(replace(rated, lost=not rated.won), self._form)
        if game.solved or game.lost:
            self._say(share_view(game))


class _HangmanPractice(_Practice):
    def __init__(self, practice: HangmanPractice, form: str) -> None:
        self._practice, self._game = practice, practice.game
        super().__init__(practice.game, practice.secret, form)

    def _help(self) -> str:
        return _(
            "Type a letter, or the whole answer. Press Enter for a nudge, or type {quit} to give "
            "up.",
            quit=word_for("quit"),
        )

    def _question(self) -> str:
        return _("letter")

    def _is_move(self, text: str) -> bool:
        return self._practice.is_secret(text)

    def _move(self, text: str, command: str | None) -> bool:
        self._practice.play(text)
        return True

    def _nudge(self) -> None:
        self._tell(self._practice.nudge(self._nudges))

    def _show(self) -> None:
        self._say(f"\n{gallows_view(self._game)}\n")

    def _review(self) -> None:
        game, moves = self._game, self._game.review()
        if self._form == "json":
            show_json({"secret": self._answer, "won": game.solved, "moves": moves})
        elif self._form == "csv":
            show_records(moves, "letter hit probability best", self._form)
        elif moves:
            rows = [
                (x.letter, "+" if x.hit else "-", percent(x.probability), x.best) for x in moves
            ]
            self._say(table((_("letter"), "", _("chance of a hit"), _("best")), rows))
        if game.solved:
            self._tell(_("Solved: {word}", word=self._answer))
