"""Saving a game at the terminal: the questions, and what is said once it is done."""

from collections.abc import Callable, Sequence
from datetime import date

from solver import Database, Game, PlayedGame, Turn
from solver.cli.prompt import at_terminal, is_no, is_yes, means, word_for
from solver.cli.voice import _, _n


class Recorder:
    """Whether to save is settled once. After that, only the command `save` changes the record."""

    def __init__(
        self,
        database: Database,
        game: Game,
        day: date | None,
        saves: bool | None,
        tell: Callable[..., None],
        *,
        listens: bool = True,
    ) -> None:
        """`saves` answers whether the first ending is to be saved. None has the player asked.

        Only one that `listens` asks for a lost game's answer.
        """
        self._database, self._game, self._day, self._saves = database, game, day, saves
        self._tell, self._listens = tell, listens
        #: What waits for an answer, if anything does.
        self.question = ""
        self._is_replacing = False
        self._secrets: Sequence[str] = ()
        #: What was saved, while the game on the screen still is that one.
        self._saved: PlayedGame | None = None
        self._saved_turns: Sequence[Turn] = ()
        self._turns: Sequence[Turn] | None = None

    @property
    def lacks_answer(self) -> bool:
        return bool(self._saved and not all(self._saved.secrets))

    @property
    def secrets(self) -> list[str]:
        """A saved game's, once all are known."""
        return [] if self.lacks_answer or not self._saved else [*filter(None, self._saved.secrets)]

    def follow(self) -> bool:
        """To be called after each move. Returns whether it has dealt with a game's end."""
        game, turns = self._game, self._game.turns
        self.question, self._is_replacing = "", False
        has_moved, self._turns = turns != self._turns, turns
        if self._saved and turns[: len(self._saved_turns)] != self._saved_turns:
            self._saved = None
            self._tell(_("Your record keeps the game as it was saved."))
        if not (game.solved or game.lost):
            return False
        if self._saves is None:
            self._tell(self._would_count())
            self.question = _("Was this today's game? (y/N)")
        elif self._saves or (self.lacks_answer and game.solved):
            self.save()
        elif has_moved and not self._saved and at_terminal():
            self._tell(_("To put this game in your record, type {save}.", save=word_for("save")))
        else:
            return bool(self._saved)
        return True

    def hears(self, text: str) -> bool:
        """Whether the line answered the question. Any other is left for the game."""
        keeps_both = self._is_replacing and means(text, "both")
        if not (self.question and (keeps_both or is_yes(text) or is_no(text) or not text)):
            return False
        was_replacing, self.question, self._is_replacing = self._is_replacing, "", False
        self._saves = False
        if not (keeps_both or is_yes(text)):
            self._tell(_("It was not saved."))
        elif was_replacing:
            self._store(replace=not keeps_both)
        else:
            self.save()
        return True

    def save(self, secrets: Sequence[str] = ()) -> None:
        standing = self._game.standing(secrets, day=self._day)
        self._saves, self._secrets, self.question = False, secrets, ""
        is_new = not standing.saved or standing.saved.day != (self._day or date.today())
        if is_new and (others := standing.others):
            about = [f"#{each.id} {secrets_of(each)}" for each in others]
            self._tell(_("Your record has another game for that day: {games}.", games=about))
            if at_terminal():
                self.question = _("Replace it? (y/N, or {both})", both=word_for("both"))
                self._is_replacing = True
                return
        self._store(replace=False)

    def _store(self, *, replace: bool) -> None:
        game, is_first = self._game, not self._saved
        earlier = game.standing(self._secrets, day=self._day)
        saved = self._saved = game.save(self._secrets, day=self._day, replace=replace)
        self._saved_turns = game.turns[: len(saved.turns)]
        (stats,) = self._database.stats(saved.game)
        figures = {"wins": stats.wins, "games": stats.games, "streak": stats.streak}
        told = [_("Saved in your record: {wins} won of {games}, and {streak} in a row.", **figures)]
        if is_first and earlier.saved and earlier.saved.id == saved.id and not earlier.is_current:
            was = " ".join(earlier.saved.turns)
            told.append(
                _("It takes the place of #{id}, which was {turns}.", id=saved.id, turns=was)
            )
        if saved.game not in (game.rules.game, game.rules.dictionary):
            told.append(_("Its rules are its own, so it is counted as {game}.", game=saved.game))
        if (known := [*filter(None, saved.secrets)]) and earlier.has_answers:
            told.append(
                _n(
                    "{words} now counts as a past answer.",
                    "{words} now count as past answers.",
                    count=len(known),
                    words=known,
                )
            )
        self._tell(
            *told, *([_asking_for_answers(game)] if self.lacks_answer and self._listens else [])
        )

    def _would_count(self) -> str:
        if not self._game.standing(day=self._day).has_answers:
            return _("You can save this game in your record.")
        return _n(
            "If you save this game in your record, its answer will count as a past one.",
            "If you save this game in your record, its answers will count as past ones.",
            count=self._game.rules.boards,
        )


def secrets_of(game: PlayedGame) -> str:
    return " ".join(secret or "?" for secret in game.secrets)


def _asking_for_answers(game: Game) -> str:
    return _n(
        "What was the answer? Type it, to have it count as a past answer.",
        "What were the {count} answers? Type them in their boards' order, on one line.",
        count=len(game.open_boards),
    )
