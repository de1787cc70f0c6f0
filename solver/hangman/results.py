"""What a game of hangman tells its player."""

from dataclasses import dataclass, field

from solver.db.word_arrays import LikelyWord
from solver.messages import Message


@dataclass(frozen=True)
class LetterSuggestion:
    letter: str
    #: The chance of a hit.
    probability: float


@dataclass(frozen=True)
class PartState:
    """One word of the pattern."""

    pattern: str
    candidates: int
    likely: list[LikelyWord]


@dataclass(frozen=True)
class HangmanHint:
    #: How many words fit; for a phrase, how many combinations of words.
    candidates: int
    suggestions: list[LetterSuggestion]
    #: The word or phrase, once only one fits.
    word: str | None
    #: With `best`, the chance of winning if the secret is in the dictionary.
    win_probability: float | None
    parts: list[PartState]
    lives_left: int
    notes: list[Message]
    #: The likeliest whole secrets.
    likely: list[LikelyWord] = field(default_factory=list)
