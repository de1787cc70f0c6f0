"""The strategies by name. A new one is a scoring function and a line here."""

from solver.db import scoring
from solver.errors import UsageError
from solver.messages.games import Say
from solver.wordle.strategies import part_scores
from solver.wordle.strategies.best import guesses_to_spare, plain_choice
from solver.wordle.strategies.files import FileStrategy, OwnStrategy
from solver.wordle.strategies.letter_values import LetterValueStrategy
from solver.wordle.strategies.macro import MacroStrategy
from solver.wordle.strategies.pairwise import PairwiseStrategy
from solver.wordle.strategies.protocol import Strategy

BEST = PairwiseStrategy("best", part_scores.guesses_saved, guesses_to_spare, plain_choice)
_LISTED: tuple[Strategy, ...] = (
    BEST,
    PairwiseStrategy("entropy", part_scores.bits),
    PairwiseStrategy("minimax", part_scores.ruled_out_at_worst),
    MacroStrategy("sql"),
    FileStrategy("positional"),
    FileStrategy("frequency"),
    LetterValueStrategy("letter-rank", scoring.rank_values, opening_turns=3),
    LetterValueStrategy("letter-table", scoring.table_values),
)
_BY_NAME = {strategy.name: strategy for strategy in _LISTED}
#: The names of the built-in strategies. Any other that a game takes is the path of a .sql file.
STRATEGIES = tuple(_BY_NAME)


def strategy_named(name: str) -> Strategy:
    """A file is read afresh each time, so that an edit shows in the next hint."""
    if name in _BY_NAME:
        return _BY_NAME[name]
    if name.lower().endswith(".sql"):
        return OwnStrategy(name)
    raise UsageError(Say.unknown_strategy(name=name, strategies=list(STRATEGIES)))
