"""What a game tells its player."""

from dataclasses import dataclass

from solver.db.trees import TreeNode
from solver.db.word_arrays import LikelyWord
from solver.messages import Message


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
    notes: list[Message]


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


@dataclass(frozen=True)
class ReviewedTurn:
    guess: str
    marks: list[str]
    #: How many words fitted the open boards before the guess, and after it.
    before: int
    after: int
    best: str
    #: 100 for a guess as good as the best, down to 0 for one that costs a whole guess more.
    skill: float
    #: How many in 100 of the possible outcomes would have been worse; equal ones count half.
    luck: float


@dataclass(frozen=True)
class Review:
    turns: list[ReviewedTurn]
    won: bool
    #: The averages over the turns.
    skill: float
    luck: float


@dataclass(frozen=True)
class RankedOpener:
    word: str
    total_guesses: int
    average: float


@dataclass(frozen=True)
class Tree:
    opener: str
    #: The guesses over all secrets, each counted once whatever its weight.
    total_guesses: int
    #: The expected guesses, by weight. This is what the search minimises.
    average: float
    #: Whether no tree is better: with this opener if one was given, else with any.
    proven: bool
    interrupted: bool
    openers: list[RankedOpener]
    #: Each node comes before those that follow from it.
    nodes: list[TreeNode]
    plays: list[Play]
