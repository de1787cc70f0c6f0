from .api.database import Database
from .api.game import Game, feedback
from .api.hangman import Hangman
from .api.practice import HangmanPractice, Practice
from .api.sql import SqlSession
from .db.dictionaries import Dictionary
from .db.edits import ChangedWords, WordEdit
from .db.file.sandbox import SqlResult
from .db.finding import FoundWord, FoundWords
from .db.trees import TreeNode
from .db.word_arrays import LikelyWord
from .errors import DatabaseError, NoCandidatesError, SolverError, UsageError
from .files.options import Reading
from .hangman.advice import HangmanHint, LetterSuggestion, PartState, ReviewedLetter
from .hangman.bench import HangmanBench, LengthResult, Loss, LostLetter
from .hangman.categories import Category
from .ingest.options import IngestOptions
from .ingest.report import Change, FileReport, IngestReport, Skipped
from .language import Language
from .messages import Message
from .record.history import OpenerStats, PlayedGame, Stats
from .record.importing import ImportedGames
from .record.saving import Standing
from .rules.games import GAMES, Rules
from .rules.turns import Turn
from .shares.reading import ReadPicture
from .wordle.bench import WordleBench
from .wordle.results import (
    BoardState,
    Correction,
    Doubt,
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
    "Correction",
    "Database",
    "DatabaseError",
    "Dictionary",
    "Doubt",
    "FileReport",
    "FoundWord",
    "FoundWords",
    "Game",
    "Hangman",
    "HangmanBench",
    "HangmanHint",
    "HangmanPractice",
    "Hint",
    "ImportedGames",
    "IngestOptions",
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
    "Practice",
    "RankedOpener",
    "ReadPicture",
    "Reading",
    "Review",
    "ReviewedLetter",
    "ReviewedTurn",
    "Rules",
    "ScoredWord",
    "Skipped",
    "SolverError",
    "SqlResult",
    "SqlSession",
    "Standing",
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
