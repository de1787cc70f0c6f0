"""word-solver's public Python API. Whatever is not named here may change.

>>> game = Database().new_game("termo")
>>> game.play("carro:GBGBG")
>>> game.suggestions()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from solver.errors import DatabaseError, NoCandidatesError, SolverError, UsageError

if TYPE_CHECKING:
    from solver.database import Database
    from solver.hangman.game import Hangman
    from solver.rules.feedback import feedback
    from solver.wordle.game import Game

__all__ = [
    "Database",
    "DatabaseError",
    "Game",
    "Hangman",
    "NoCandidatesError",
    "SolverError",
    "UsageError",
    "feedback",
]

# Imported on first use, so that a command loads only what it needs.
_MODULES = {
    "Database": "solver.database",
    "Game": "solver.wordle.game",
    "Hangman": "solver.hangman.game",
    "feedback": "solver.rules.feedback",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'solver' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
