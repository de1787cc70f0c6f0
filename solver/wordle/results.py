"""What a game tells its player."""

from dataclasses import dataclass, field

from solver.db.trees import TreeNode
from solver.db.word_arrays import LikelyWord
from solver.messages import Message

#: Beside a word with this chance, the others are not worth naming.
ALL_BUT_SURE = 0.999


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
    #: How many of the words that fit are likely. The rest, together, have a chance of 5% at most.
    likely_count: int = 1
    #: Once it is solved: each real spelling of its word, the commonest first.
    spellings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Correction:
    """Marks that differ in one tile from those given. Turns and boards count from 1."""

    turn: int
    board: int
    guess: str
    marks: str
    #: The word that they lead to, in its real spelling.
    likeliest: str


@dataclass(frozen=True)
class Doubt:
    """What explains the marks better than the words that fit, each list the likeliest first."""

    corrections: list[Correction]
    #: Words in use that fit, and that the dictionary lacks.
    spellings: list[str]


@dataclass(frozen=True)
class Hint:
    suggestions: list[Suggestion]
    boards: list[BoardState]
    guesses_left: int
    notes: list[Message]
    #: Why a word that cannot be the secret is suggested, or why a sure word is not.
    why: Message | None = None
    #: "Did you mean", for each guess that the dictionary lacks. Show these before the advice.
    typos: list[Message] = field(default_factory=list)
    #: If there is one, every chance here allows for it, and `warnings` has it in words.
    doubt: Doubt | None = None

    @property
    def warnings(self) -> list[Message]:
        """The notes that are about `doubt`. Show these before the advice."""
        return [note for note in self.notes if note.code.startswith("doubt_")]

    @property
    def worth_showing(self) -> list[Suggestion]:
        """The suggestions, less those that only fill the list where a word or two are left."""
        if all(board.likely[0].probability > ALL_BUT_SURE for board in self.boards):
            least = 1 - ALL_BUT_SURE
        elif all(board.candidates <= 2 or len(board.likely) == 1 for board in self.boards):
            least = 0
        else:
            return self.suggestions
        return [each for at, each in enumerate(self.suggestions) if each.chance > least or not at]

    @property
    def other_notes(self) -> list[Message]:
        """The notes, less the `warnings`, and those that `typos` says better."""
        return [n for n in self.notes if n.code != "guess_not_listed" and n not in self.warnings]


@dataclass(frozen=True)
class Nudge:
    """Help that names no word: how many words fit, then a letter, then one tile."""

    step: int
    steps: int
    #: The board that it is about, counted from 1.
    board: int
    message: Message
    candidates: int
    likely_count: int
    #: The letter of steps 2 and 3, if there is one, and its position at step 3.
    letter: str | None = None
    position: int | None = None
    #: As a hint has them, but naming no word.
    warnings: list[Message] = field(default_factory=list)


@dataclass(frozen=True)
class TriedWord:
    """A verdict on a player's own idea. It names no other word that may be the secret."""

    word: str
    display: str
    #: Whether it fits all the marks of an open board.
    fits: bool
    #: Whether the dictionary has it.
    listed: bool
    #: False if hard mode forbids it.
    legal: bool
    #: As in a review: 100 for a guess as good as the best.
    skill: float
    #: How many candidates it is expected to leave, and how many the best guess is.
    expected_left: float
    best_expected_left: float
    #: All of that in sentences, with the reason if it does not fit.
    messages: list[Message]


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
    #: Empty in a review without spoilers, if it may be a secret.
    best: str
    #: 100 for a guess as good as the best, down to 0 for one that costs a whole guess more.
    skill: float
    #: How many in 100 of the possible outcomes would have been worse; equal ones count half.
    luck: float
    #: The real spellings of `guess` and `best`.
    display: str = ""
    best_display: str = ""
    #: `before` and `after` for each board. A solved board has 0.
    boards_before: list[int] = field(default_factory=list)
    boards_after: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Review:
    turns: list[ReviewedTurn]
    won: bool
    #: The averages over the turns.
    skill: float
    luck: float
    #: A game that is neither won nor lost is still open.
    lost: bool = False
    notes: list[Message] = field(default_factory=list)


@dataclass(frozen=True)
class RankedOpener:
    word: str
    total_guesses: int
    average: float
    display: str = ""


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
    #: The share of the secrets' weight that the tree is for.
    coverage: float = 1.0
