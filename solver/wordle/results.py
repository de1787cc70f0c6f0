"""What a game tells its player."""

from dataclasses import dataclass

from solver.db.word_arrays import LikelyWord


@dataclass(frozen=True)
class ScoredWord:
    word: str
    #: The word in its real spelling.
    display: str
    #: Higher is better. The unit depends on the strategy.
    score: float


@dataclass(frozen=True)
class Suggestion(ScoredWord):
    #: The chance that this guess is the secret, of any open board.
    chance: float
    #: How many candidates it is expected to leave, over all open boards.
    expected_left: float


@dataclass(frozen=True)
class BoardState:
    solved: bool
    #: How many words fit.
    candidates: int
    likely: list[LikelyWord]
    #: Whether none of the marked answers fits, so that all words count.
    widened: bool


@dataclass(frozen=True)
class Hint:
    suggestions: list[Suggestion]
    boards: list[BoardState]
    guesses_left: int
    notes: list[str]


@dataclass(frozen=True)
class LetterCount:
    letter: str
    occurrences: int
    #: How many words hold the letter.
    words: int


@dataclass(frozen=True)
class Play:
    """One game, as a benchmark or a tree plays it."""

    secrets: list[str]
    guesses: list[str]
    refused: list[str]
    won: bool
