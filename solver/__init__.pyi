from .api.database import Database
from .api.game import Game, feedback
from .api.hangman import Hangman
from .db.dictionaries import Dictionary
from .db.edits import ChangedWords, WordEdit
from .db.file.sandbox import SqlResult
from .db.finding import FoundWord
from .db.trees import TreeNode
from .db.word_arrays import LikelyWord
from .errors import DatabaseError, NoCandidatesError, SolverError, UsageError
from .hangman.advice import HangmanHint, LetterSuggestion, PartState
from .hangman.bench import HangmanBench, LengthResult, Loss, LostLetter
from .hangman.categories import Category
from .ingest.report import Change, FileReport, IngestReport, Skipped
from .language import Language
from .messages import Message
from .record.history import OpenerStats, PlayedGame, Stats
from .rules.games import GAMES, Rules
from .rules.turns import Turn
from .shares.reading import ReadPicture
from .wordle.bench import WordleBench
from .wordle.results import (
    BoardState,
    Hint,
    LetterCount,
    Nudge,
    Play,
    RankedOpener,
    Review,
    ReviewedTurn,
    ScoredWord,
    Suggestion,
    Tree,
    TriedWord,
)
from .wordle.strategies.registry import STRATEGIES

__all__ = [
    "GAMES",
    "STRATEGIES",
    "BoardState",
    "Category",
    "Change",
    "ChangedWords",
    "Database",
    "DatabaseError",
    "Dictionary",
    "FileReport",
    "FoundWord",
    "Game",
    "Hangman",
    "HangmanBench",
    "HangmanHint",
    "Hint",
    "IngestReport",
    "Language",
    "LengthResult",
    "LetterCount",
    "LetterSuggestion",
    "LikelyWord",
    "Loss",
    "LostLetter",
    "Message",
    "NoCandidatesError",
    "Nudge",
    "OpenerStats",
    "PartState",
    "Play",
    "PlayedGame",
    "RankedOpener",
    "ReadPicture",
    "Review",
    "ReviewedTurn",
    "Rules",
    "ScoredWord",
    "Skipped",
    "SolverError",
    "SqlResult",
    "Stats",
    "Suggestion",
    "Tree",
    "TreeNode",
    "TriedWord",
    "Turn",
    "UsageError",
    "WordEdit",
    "WordleBench",
    "feedback",
]
