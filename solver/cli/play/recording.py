"""Keeping the record in step with a game at the prompt of `solve`."""

from collections.abc import Sequence
from datetime import date

from solver import Database, Game, PlayedGame, UsageError
from solver.cli.voice import _, _n
from solver.messages.games import Say


class Recorder:
    """A game is saved as soon as it is over, so that closing the terminal loses nothing."""

    def __init__(self, database: Database, game: Game, day: date | None) -> None:
        if day and day > date.today():  # Better now than when the game is over.
            raise UsageError(Say.day_to_come(day=str(day)))
        self._database, self._game, self._day = database, game, day
        self._earlier = {each.id for each in database.history()}
        self._saved: PlayedGame | None = None
        self._turns = 0

    @property
    def lacks_answer(self) -> bool:
        return bool(self._saved and not all(self._saved.secrets))

    @property
    def secrets(self) -> list[str]:
        return [word for word in (self._saved.secrets if self._saved else ()) if word]

    def follow(self) -> list[str]:
        """Saves a game that has ended, or takes out one whose end was undone, and says so."""
        game, told = self._game, []
        if self._saved and len(game.turns) < self._turns:
            if self._saved.id not in self._earlier:
                self._database.delete_played(self._saved.id)
                told.append(_("The game was taken out of your record."))
            self._saved = None
        if (game.lost and not self._saved) or (game.solved and len(game.turns) != self._turns):
            told += self.save(())
        self._turns = len(game.turns)
        return told

    def save(self, secrets: Sequence[str]) -> list[str]:
        game = self._game
        was_saved, saved = self._saved, game.save(secrets, day=self._day)
        self._saved = saved
        if was_saved:
            return [_("Marked as used in {game}: {words}.", game=saved.game, words=saved.secrets)]
        (stats,) = self._database.stats(saved.game)
        told = _(
            "Saved in your record: {wins} won of {games}, and {streak} in a row.",
            wins=stats.wins,
            games=stats.games,
            streak=stats.streak,
        )
        question = _n(
            "What was the answer? Type it, to have it count as a past answer.",
            "What were the {count} answers? Type them in their boards' order, on one line.",
            count=len(game.open_boards),
        )
        return [told, question] if self.lacks_answer else [told]
