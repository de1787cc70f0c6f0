"""Practice: the solver keeps the secret, and marks the player's moves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.api.boundary import public
from solver.api.hangman import Hangman
from solver.errors import SolverError, UsageError
from solver.messages import Message, games
from solver.messages.practice import Say
from solver.rules.turns import Turn

if TYPE_CHECKING:
    from solver.api.game import Game


class Practice:
    """Start one with `Game.practice`. Its `game` shows the boards, nudges and reviews."""

    def __init__(self, game: "Game", secrets: Sequence[str]) -> None:
        if len(secrets) != (boards := game.rules.boards):
            about = {"game": game.rules.game, "count": boards, "given": len(secrets)}
            raise UsageError(games.Say.secret_count(**about))
        self.game, self.secrets = game, [game.word(each) for each in secrets]
        told = game._state.starting_with(game._word(secrets[0])[0])
        game._state = replace(told, is_practice=True)
        if game._state.given.broken_by(game._word(secrets[0])):
            raise SolverError(
                games.Say.other_first_letter(guess=secrets[0], letter=game.first_letter)
            )

    @public
    def takes(self, text: str) -> bool:
        """Whether the text is a word that can be played: a secret, or one of the dictionary."""
        try:
            return self.game.word(text) in self.secrets or not self.game.check_word(text)
        except SolverError:
            return False

    @public
    def play(self, guess: str) -> Turn:
        game = self.game
        if game.word(guess) in (turn.guess for turn in game.turns):
            raise SolverError(Say.played_already(word=guess))
        if not self.takes(guess):
            raise SolverError(Say.not_a_word(guess=guess, dictionary=game.rules.dictionary))
        return game.play(guess, [game.feedback(guess, secret) for secret in self.secrets])


class HangmanPractice:
    """`Database.practice_hangman` starts one. It can also be made of a game and its secret."""

    def __init__(self, game: Hangman, secret: str) -> None:
        self.game, self.secret = game, secret

    @property
    def places(self) -> dict[str, list[int]]:
        """Each letter of the secret, with its positions."""
        return {x: self.game.feedback(x, self.secret) for x in self._letters(self.secret)}

    @public
    def is_secret(self, text: str) -> bool:
        return self._letters(text) == self._letters(self.secret)

    @public
    def play(self, text: str) -> None:
        """Tries a letter, or calls the whole secret."""
        if self.is_secret(text):
            places = self.places
            self.game._fill_in({letter: places[letter] for letter in self._hidden()})
        elif len(self._letters(text)) > 1:
            raise SolverError(Say.not_the_answer())
        else:
            self.game.play(text, self.game.feedback(text, self.secret))

    @public
    def nudge(self, step: int = 1) -> Message:
        """Step 1 counts the words that fit, and step 2 names a letter, unless it is the last."""
        hint = self.game.hint(1)
        if step == 1 and len(hint.parts) == 1:
            return Say.words_that_fit(count=hint.parts[0].candidates)
        if len(self._hidden()) <= 1:
            return Say.last_letter()
        return Say.would_try(letter=hint.suggestions[0].letter)

    def _hidden(self) -> set[str]:
        return set(self._letters(self.secret)) - set(self.game.language.tiles(self.game.pattern))

    def _letters(self, text: str) -> list[str]:
        language = self.game.language
        return [language.written(x) for x in language.normalise(text) if x in language.alphabet]
