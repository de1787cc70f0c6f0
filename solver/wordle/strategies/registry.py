"""The strategies by name. A new one is a scoring function and a line here."""

from solver.db import scoring
from solver.errors import UsageError
from solver.messages.games import Say
from solver.wordle.strategies import part_scores
from solver.wordle.strategies.best import guesses_to_spare, plain_choice
from solver.wordle.strategies.letter_values import LetterValueStrategy
from solver.wordle.strategies.pairwise import PairwiseStrategy
from solver.wordle.strategies.protocol import Strategy

BEST = PairwiseStrategy("best", part_scores.guesses_saved, guesses_to_spare, plain_choice)
_LISTED: tuple[Strategy, ...] = (
    BEST,
    PairwiseStrategy("entropy", part_scores.bits),
    PairwiseStrategy("minimax", part_scores.ruled_out_at_worst),
    LetterValueStrategy("positional", scoring.positional_values),
    LetterValueStrategy("frequency", scoring.frequency_values),
    LetterValueStrategy("letter-rank", scoring.rank_values, opening_turns=3),
    LetterValueStrategy("letter-table", scoring.table_values),
)
STRATEGIES = {strategy.name: strategy for strategy in _LISTED}


def strategy_named(name: str) -> Strategy:
    if name not in STRATEGIES:
        raise UsageError(Say.unknown_strategy(name=name, strategies=list(STRATEGIES)))
    return STRATEGIES[name]
