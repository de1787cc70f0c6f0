"""A seeded player who mixes good, ordinary and poor guesses, as people do."""

import random
from collections.abc import Iterator

from solver import Game


class CarelessPlayer:
    def __init__(self, game: Game, seed: int = 0) -> None:
        """`game` has no turn yet. It is played again and again."""
        self._game, self._random = game, random.Random(seed)
        self._everyday = self._likely(2000)
        self._poor = [word for word in self._everyday if len(set(word)) < len(word) - 1]

    def ideas(self) -> list[str]:
        """Three words that fit, an everyday word, and one that repeats letters."""
        others = [self._random.choice(words) for words in (self._everyday, self._poor)]
        return self._likely(3) + others * (not (self._game.rules.hard and self._game.turns))

    def turns(self) -> Iterator[list[str]]:
        """Plays one game to its end, and yields the ideas before each turn."""
        game = self._game
        game.restart()
        secrets = self._random.sample(self._everyday, game.rules.boards)
        while not (game.solved or game.lost):
            yield (ideas := self.ideas())
            guess = self._random.choice(ideas)
            game.play(guess, [game.feedback(guess, secret) for secret in secrets])

    def _likely(self, count: int) -> list[str]:
        board = self._random.choice(self._game._situation().candidates).words
        return self._random.choices(board.all_words(), board.chances.tolist(), k=count)
