"""solver solve: playing along, turn by turn.

Programs pipe their lines in, so no question here takes a line that could be a move.
"""

import copy
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import ne
from typing import Annotated, NamedTuple

import typer

from solver import Game, NoCandidatesError, SolverError
from solver.cli import options, system, terminal
from solver.cli.notation import settle_marks
from solver.cli.options import GameOptions, command_for
from solver.cli.play.boards import SOLVED, boards_view, is_just_over, share_view
from solver.cli.play.hint import (
    nudges_up_to,
    nudges_view,
    paragraphs,
    show_hint,
    show_nudge,
    show_tried,
)
from solver.cli.play.pasted import Pasted
from solver.cli.play.recording import Recorder
from solver.cli.play.review import show_review
from solver.cli.play.solve_texts import (
    advise_on,
    did_you_play,
    help_view,
    listing,
    offer_to_fix,
    offer_to_mark,
    opening,
)
from solver.cli.play.typed_line import Line, read_line
from solver.cli.prompt import Command, Prompt, at_terminal, is_no, is_yes, plain, word_for
from solver.cli.settings import setting
from solver.cli.shared_options import with_options
from solver.cli.voice import _, worded
from solver.messages import Marks


@with_options()
def solve(
    context: typer.Context,
    setup: GameOptions,
    nudge: Annotated[
        bool, typer.Option("--nudge", help="Name no word: you choose, and ask for nudges.")
    ] = False,
    green: options.Green = None,
    image: options.Picture = None,
    opener: options.Openers = None,
    save: Annotated[
        bool | None,
        typer.Option(
            "--save/--no-save", help="Put the game into your record. Default: a terminal asks."
        ),
    ] = None,
    day: options.Day = None,
    count: options.Count = 3,
    form: options.Format = "table",
) -> None:
    """Play along with a game, turn by turn.

    Play the suggestion, then type the marks that it got.

    \b
    Examples:
      solver solve
      solver solve --nudge
      solver solve --game quarteto
      solver solve --game wordle-tr --hard
    """
    game = setup.start(context, image, opener, **options.facts_given(green=green))
    while game.rules.first_letter and not game.first_letter:
        try:
            game = _with_first_letter(context, setup, game, opener)
        except SolverError as error:
            terminal.error(error.message, at_prompt=True)
        except EOFError:
            return
    if save is None:
        usual = {"on": True, "off": False}.get(setting("record") or "") if at_terminal() else False
        save = True if day else usual
    recorder = partial(Recorder, options.open_database(context), game, day, save)
    session = Session(game, count, form, recorder, spoils=not nudge)
    try:
        session.play()
    except (EOFError, KeyboardInterrupt) as stop:
        if not game.solved:
            session.tell(_("To resume:"))
            flags = ("strategy", "nudge", "opener", "green", "save", "day")
            session.say(command_for(context, game, "solve", *flags))
        if isinstance(stop, KeyboardInterrupt):
            raise
        if not game.solved:
            return
    session.tell(_("To review this game later:"))
    told = ["--secret", ",".join(session.secrets)] if session.secrets else []
    session.say(" ".join([command_for(context, game, "review"), *map(system.quoted, told)]))


def _with_first_letter(
    context: typer.Context, setup: GameOptions, game: Game, opener: list[str] | None
) -> Game:
    """Asks for the letter, which may have the day's length after it, or a dot for each blank."""
    question = _("first letter, and the length if it is not {length}", length=game.rules.length)
    told = re.fullmatch(r"([^\s\d._,]+)[\s,]*(\d{0,3})([\s._]*)", Prompt().ask(question + "> "))
    if told and plain(told[1]) in ("quit", "exit", plain(word_for("quit"))):
        raise EOFError
    if not told or len(game.language.normalise(told[1])) != 1:
        raise SolverError(_("Type one letter, such as m. For a word of 7 letters, type: m 7"))
    blanks = len(re.findall("[._]", told[3]))
    length = int(told[2]) if told[2] else blanks + 1 if blanks > 1 else setup.length
    started = replace(setup, length=length).start(context, None, opener, green=f"1{told[1]}")
    context.params |= {"length": length, "green": f"1{told[1]}"}  # For the command that resumes.
    return started


class _Offer(NamedTuple):
    """The word that marks alone are taken to be for."""

    word: str
    display: str


class Session:
    def __init__(
        self, game: Game, count: int, form: str, recorder: Callable[..., Recorder], *, spoils: bool
    ) -> None:
        self._recorder = recorder(self.tell)
        self._game, self._count, self._form, self._spoils = game, count, form, spoils
        self.say = terminal.show if form == "table" else terminal.note
        self._prompt = Prompt()
        self._offer: _Offer | None = None
        #: The marks of the first open boards, while they are typed one board at a time.
        self._entered: list[str] = []
        #: A line that may have been a word, and what was on offer before it.
        self._unsure: tuple[Line, _Offer | None] | None = None
        #: How far this turn's nudges have gone, by the board that was asked about.
        self._steps: dict[int | None, int] = {}
        self._typos_told: set[str] = set()
        self._explained: set[str] = set()
        self._pasted: Pasted | None = None
        #: The words that were refused here, each with how many turns had been played.
        self._refusals: list[tuple[int, str]] = []
        self._are_marks_settled = False
        self._commands: dict[Command, Callable[[str], None]] = {
            "help": lambda _argument: self.say(help_view(game, spoils)),
            "undo": lambda _argument: self._undo(),
            "review": lambda _argument: self._review(),
            "show": lambda _argument: self._show(spoils=True),
            "used": lambda _argument: self._mark_used(),
            "list": lambda board: self.tell(*listing(game, _number("list", board))),
            "sql": lambda board: self.say(
                terminal.safe(game.candidates_sql(_number("sql", board)))
            ),
            "save": lambda answers: self._recorder.save(options.listed([answers])),
            "nudge": self._nudge,
            "try": self._try,
            "fix": self._fix,
            "refused": self._refuse,
        }

    @property
    def secrets(self) -> list[str]:
        """A lost game's answers, once the player has told them."""
        return [] if self._game.solved else self._recorder.secrets

    def tell(self, *texts: str) -> None:
        self.say(paragraphs(texts))

    def play(self) -> None:
        """Returns once a game is over and done with. Leaving before that raises EOFError."""
        self.tell(*opening(self._game, self._spoils))
        self._show()
        while True:
            text = self._prompt.ask(self._question())
            try:
                if self._hears_share(text):
                    continue
                if self._recorder.hears(text) or self._hears_answer(text):
                    continue
                if self._over and self._closes(text):
                    return
                self._hear(text)
            except SolverError as error:
                terminal.error(error.message, at_prompt=True)
                advise_on(error.message)

    # Asking, and making sense of the answer

    @property
    def _over(self) -> bool:
        return self._game.solved or self._game.lost

    def _question(self) -> str:
        game = self._game
        if self._pasted:
            return self._pasted.question() + "> "
        if self._recorder.question:
            return self._recorder.question + "> "
        if self._over and not (self._entered or self._unsure):
            words = {"review": word_for("review"), "undo": word_for("undo")}
            if self._recorder.lacks_answer:
                return _("answer, {review}, {undo}, or Enter", **words) + "> "
            return _("{review}, {undo}, or Enter to finish", **words) + "> "
        if not self._offer:
            asked = _("word and marks")
        elif self._entered:
            board = game.open_boards[len(self._entered)]
            asked = _("{word} on board {board}", word=self._offer.display, board=board)
        else:
            asked = _("marks for {word}", word=self._offer.display)
        return f"{len(game.turns) + 1}/{game.rules.guesses} {terminal.safe(asked)}> "

    def _hears_answer(self, text: str) -> bool:
        """Whether the line was a lost game's secrets. With marks after it, a word plays on."""
        if not self._recorder.lacks_answer or self._entered or self._unsure:
            return False
        words = options.listed([text])
        line = read_line(self._game, text) if words else None
        if not line or line.command or is_yes(text) or is_no(text) or ":" in text:
            return False
        if self._game.is_marks(words[-1]) and not line.is_also_a_word:
            return False
        self._recorder.save(words)
        return True

    def _closes(self, text: str) -> bool:
        if self._unsure or self._entered:
            return False
        command = read_line(self._game, text).command if text else "quit"
        if command == "review" or is_yes(text):
            self._review()
            return True
        return command == "quit" or (is_no(text) and not command)

    def _hear(self, text: str) -> None:
        line = read_line(self._game, text) if text else None
        if self._unsure:
            (unsure, earlier), self._unsure = self._unsure, None
            if is_yes(text):
                return
            if not line or _insists(line, unsure):
                self._offer = earlier
                self._obey(unsure)
                return
            self._offer = earlier if line.is_also_a_word else self._offer
        if line and line.is_also_a_word and not (self._entered or self._game.solved):
            self._ask_if_played(line)
        elif line:
            self._obey(line)
        elif not (self._spoils or self._entered):
            self._nudge("")

    def _ask_if_played(self, line: Line) -> None:
        """Marks say that it was, so a program that played it need not know of the question."""
        self._unsure, self._offer = (line, self._offer), self._own(line.text)
        terminal.note(did_you_play(line))

    def _obey(self, line: Line) -> None:
        if line.command == "quit":
            raise EOFError
        if line.command:
            self._commands[line.command](line.argument)
        elif line.marks:
            self._play(self._own(line.guess) if line.guess else self._offered(), line)
        else:
            self._offer, self._entered = self._own(line.guess), []
            self._tell_of_typo(line.guess)

    def _note(self, message: str) -> None:
        terminal.note(worded(message, at_prompt=True))
        advise_on(message)

    # Share texts

    def _hears_share(self, text: str) -> bool:
        """Whether the line was a share text, a part of one, or what that lacks."""
        if self._pasted and "\n" not in text:
            pasted = self._pasted
            if not pasted.takes(text):
                return self._hears_words(pasted, text)
            if pasted.has_no_marks():
                self._pasted = None
                pasted.rows()  # Raises the reason.
            return True
        if self._game.solved or not self._game.is_share(text):
            return False
        pasted, self._pasted = Pasted(self._game, text), None
        if "\n" in text and not pasted.rows():
            raise SolverError(_("Every turn of that share text is already played."))
        self._pasted, self._unsure, self._entered = pasted, None, []
        self.tell(
            _(
                "A share text has no words. After it, type the words that you played, on one line "
                "or one by one. To drop it, type {undo}.",
                undo=word_for("undo"),
            )
        )
        return True

    def _hears_words(self, pasted: Pasted, text: str) -> bool:
        line = read_line(self._game, text)
        if line.command == "undo" and not line.is_also_a_word:
            self._pasted = pasted if pasted.words else None
            del pasted.words[-1:]
            return True
        if line.command and not (line.is_also_a_word or line.argument):
            return False
        if not pasted.has_squares():
            # Either more of a header, or else a move that shows that there was no share text.
            is_move = bool(line.marks) and self._game.is_marks(line.marks)
            self._pasted = None if is_move else pasted
            return not is_move
        self._pasted = None  # A text that cannot be read is dropped, with its error.
        rows = pasted.rows()
        self._pasted = pasted
        for word in pasted.add_words(text):
            self._tell_of_typo(word)
        if len(pasted.words) == len(rows):
            self._pasted = None
            for word, marks in zip(pasted.words, rows, strict=True):
                self._game.play(word, marks)
            self._show()
        return True

    # Moves

    def _own(self, text: str) -> _Offer:
        self._game.word(text)
        return _Offer(text, self._game.language.spelling(text))

    def _offered(self) -> _Offer:
        if not self._offer:
            raise SolverError(_("No word is suggested. Type the word that you played first."))
        return self._offer

    def _play(self, offer: _Offer, line: Line) -> None:
        game = self._game
        self._settle_marks(f"{offer.word}:{line.marks}")
        groups, open_boards = game.split_marks(line.marks), game.open_boards
        if len(groups) != 1 or len(open_boards) <= 1:
            game.play(offer.word, line.marks)
        else:
            entered = [*([] if line.guess else self._entered), *groups]
            given = dict(zip(open_boards, entered, strict=False))
            # The boards still to come count as all grey, so that a slip is caught where it is made.
            grey = dict.fromkeys(open_boards, "0" * game.rules.length)
            marks = [(grey | given).get(at + 1, SOLVED) for at in range(game.rules.boards)]
            if len(entered) < len(open_boards):
                copy.copy(game).play(offer.word, marks)
                self._offer, self._entered = offer, entered
                return
            game.play(offer.word, marks)
        self.say("")
        self._tell_of_typo(offer.word)
        self._show(spaced=False)

    def _settle_marks(self, turn: str) -> None:
        self._are_marks_settled = self._are_marks_settled or settle_marks(self._game, [turn])

    def _tell_of_typo(self, text: str) -> None:
        game = self._game
        if game.word(text) in self._typos_told or not (typo := game.check_word(text)):
            return
        self._typos_told.add(game.word(text))
        # The word that was meant may be the secret.
        if self._spoils or "words" not in typo.fields:
            self._note(typo)
        else:
            self._note(_("{guess} is not in {dictionary}. Check its spelling.", **typo.fields))
        if game.turns and game.turns[-1].guess == game.word(text):
            self._note(_("If it was mistyped, type {undo}.", undo=word_for("undo")))

    def _undo(self) -> None:
        if self._entered:
            self._entered.pop()
            return
        if self._refusals and self._refusals[-1][0] == len(self._game.turns):
            self._game.allow(word := self._refusals.pop()[1])
            self.tell(_("Took back the refusal of {word}.", word=word))
            self._show()
            return
        turn = self._game.undo()
        self._typos_told.discard(turn.guess)
        marks = Marks(",".join(turn.marks))
        self.tell(_("Took back {guess}:{marks}.", guess=turn.guess, marks=marks))
        self._show()

    def _fix(self, argument: str) -> None:
        game, (digits, typed) = self._game, [*argument.split(maxsplit=1), "", ""][:2]
        if not re.fullmatch(r"[0-9]{1,2}\.?", digits):
            raise SolverError(
                _(
                    "Give a correction's number, as in {fix} 1. Or retype a turn: {fix} 1 {turn}",
                    fix=word_for("fix"),
                    turn=" ".join([_("WORD"), _("MARKS")]),
                )
            )
        number = int(digits.rstrip("."))
        if typed and 0 < number <= len(game.turns):
            line, old = read_line(game, typed), game.turns[number - 1]
            # Either may be given alone. The other then stays.
            guess = line.guess or (typed if not line.marks else old.guess)
            typed = f"{guess}:{line.marks or old.portable.partition(':')[2]}"
            self._settle_marks(f"{guess}:{line.marks}")
        earlier = game.turns
        turn = game.fix(number, typed)
        at = number if typed else [*map(ne, earlier, game.turns)].index(True) + 1
        marks = Marks(",".join(turn.marks))
        self.tell(_("Turn {turn} is now {guess}:{marks}.", turn=at, guess=turn.guess, marks=marks))
        self._show()

    def _refuse(self, word: str) -> None:
        word = word or self._offered().word
        self._game.word(word)
        self._refusals.append((len(self._game.turns), word))
        try:
            for text in self._game.refuse(word, remember=True):
                self._note(text)
            self.tell(
                _(
                    "Banned {word} in {game}, for later games too, unless you {undo} it now. "
                    "To allow it again: solver words unban {word} -d {name} --game {game}",
                    name=self._game.rules.dictionary,
                    undo=word_for("undo"),
                    word=word,
                    game=self._game.rules.game,
                )
            )
        finally:
            self._show()

    def _mark_used(self) -> None:
        marked = self._game.mark_used()
        self.tell(_("Marked as used in {game}: {words}.", game=self._game.rules.game, words=marked))
        for text in marked.notes:
            self._note(text)

    # Looking

    def _review(self) -> None:
        if not (self._spoils or self._over):
            raise SolverError(_("A review names words, so it waits until the game is over."))
        rated = self._game.review(self.secrets, spoilers=self._spoils or bool(self.secrets))
        show_review(rated, self._form)
        for text in rated.notes:
            self._note(text)

    def _try(self, word: str) -> None:
        if not word:
            raise SolverError(_("Type your word after {command}.", command=word_for("try")))
        show_tried(self._game.try_word(word), self._form)

    def _nudge(self, board: str) -> None:
        number = _number("nudge", board)
        step = self._steps.get(number, 1)
        if step == self._game.nudge(step, number).steps:
            self.tell(
                _("That was the last nudge. For the words, type {show}.", show=word_for("show"))
            )
            return
        nudge = self._game.nudge(step + 1, number)
        self._steps[number] = nudge.step
        if self._form == "table":
            self.say(nudges_view(self._game, [nudge]))
        else:
            show_nudge(nudge, self._form)

    def _show(self, *, spoils: bool = False, spaced: bool = True) -> None:
        game = self._game
        self._offer, self._entered, self._steps = None, [], {}
        if spaced:
            self.say("")
        try:
            if spoils or self._spoils or game.solved:
                self._show_hint()
            else:
                self._show_counts()
        except NoCandidatesError as error:
            if not game.turns:
                raise
            self._show_dead_end(error)
        if is_just_over(game):
            self.say(share_view(game) + "\n")
        if not self._recorder.follow() and game.solved:
            self.tell(offer_to_mark(game))

    def _show_hint(self) -> None:
        hint = self._game.hint(self._count)
        for typo in hint.typos:
            self._tell_of_typo(typo.fields["guess"])
        show_hint(self._game, hint, self._form, self._explained)
        self._offer_to_fix(hint.warnings)
        if hint.suggestions:
            self._offer = _Offer(hint.suggestions[0].word, hint.suggestions[0].display)

    def _offer_to_fix(self, messages: Sequence[str]) -> None:
        for text in offer_to_fix(messages):
            self._note(text)

    def _show_counts(self) -> None:
        game = self._game
        if self._form != "table":
            show_nudge(game.nudge(), self._form)
            return
        nudges = nudges_up_to(game, 1)
        counts = nudges_view(game, nudges)
        self.say(f"{boards_view(game)}\n\n{counts}" if game.turns else counts)
        self._offer_to_fix(nudges[0].warnings)
        if game.lost:
            self.tell(_("No guess is left. For the words, type {show}.", show=word_for("show")))

    def _show_dead_end(self, error: NoCandidatesError) -> None:
        self.say(boards_view(self._game))
        self._note(error.message)
        self._offer_to_fix([error.message])
        self._note(_("Type {undo} to take the last turn back, or play on.", undo=word_for("undo")))
        if (spellings := error.fields.get("spellings")) and not error.fields["corrections"]:
            self._offer = self._own(spellings[0])


def _number(command: Command, board: str) -> int | None:
    if board and not (board.isascii() and board.isdecimal()):
        raise SolverError(
            _(
                "{text!r} is not a board's number. Type: {command} 1",
                text=board,
                command=word_for(command),
            )
        )
    return int(board[:4]) if board else None


def _insists(answer: Line, unsure: Line) -> bool:
    """Whether the answer says that a line was no word: by a no, or by repeating it."""
    if answer.command:
        return answer.command == unsure.command and not answer.argument
    return is_no(answer.text) or plain(answer.text) == plain(unsure.text)
