"""What a benchmark of a word game found."""

from dataclasses import dataclass

from solver.wordle.results import Play


@dataclass(frozen=True)
class WordleBench:
    strategy: str
    games: int
    won: int
    #: Over the games that were finished, however late. None if there was none.
    average: float | None
    #: How many games took each number of guesses.
    distribution: dict[int, int]
    #: Games that could not be finished, as the dictionary or the game lacks a secret.
    unsolved: int
    games_with_refusals: int
    plays: list[Play]
